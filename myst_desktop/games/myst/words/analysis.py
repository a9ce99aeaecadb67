"""What Myst's analyses count."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "myst.analysis.pace": noop(
        "At {pm} PM a round with no sprint and the doors open, until next to an objective or "
        "inside the enemy's zone."
    ),
    "myst.analysis.threat": noop(
        "A character moves up to {pm} PM and then attacks; a sprinter cannot. Only those with a "
        "loaded ranged weapon shoot."
    ),
}
