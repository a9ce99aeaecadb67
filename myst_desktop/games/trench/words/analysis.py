"""What Trench Crusade's analyses count."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "trench.analysis.inches": noop("{inches}″"),
    "trench.analysis.pace": noop(
        "At {inches}″ a turn on foot, with no Dash, the doors open and every climb made."
    ),
    "trench.analysis.no_room": noop("{name} cannot stand there. {why}"),
    "trench.analysis.threat": noop(
        "An estimate for the best single model, with its Dash, climbs and charge die, or its roll"
        " to hit. Cover counts for the enemy's models, but not for the shaded cells."
    ),
}
