"""What Trench Crusade says where a shared string speaks of rounds, metres or characters."""

from myst_desktop.i18n.wording import noop

OWN_WORDS = {
    "Height in metres": noop("Height in inches"),
    "Import a map or a cast…": noop("Import a map or a warband…"),
    "Characters see": noop("Models see"),
    "How far the characters see": noop("How far the models see"),
    "Character": noop("Model"),
    "Characters": noop("Models"),
    "Groups": noop("Warbands"),
    "Group of {count}": noop("Warband of {count}"),
    "Drag an entry to the mat, or a weapon to a figure.": noop(
        "Drag an entry to the mat, or a weapon or an ability to a figure."
    ),
    "Cooldown": noop("Counter"),
    "Rounds": noop("Turns"),
    "Rounds left": noop("Turns left"),
    "Round {round}.": noop("Turn {round}."),
    "in round ": noop("in turn "),
    "{scene}, round {round}": noop("{scene}, turn {round}"),
    "Round {round}, {count} {count:figure|figures}": noop(
        "Turn {round}, {count} {count:model|models}"
    ),
    "Click a figure, a template or the mat. Rounds may be dice, such as 3d10.": noop(
        "Click a model, a template or the mat. Turns may be dice, such as 1d6."
    ),
    "No counters or conditions yet. Press K and click a figure, a template or the mat. "
    "Counters fall by one as each round ends.": noop(
        "No counters or conditions yet. Press K and click a model, a template or the mat. "
        "Counters fall by one as each turn ends."
    ),
    "Next round. Red needs no roll; hatched amber shows the chance in %.": noop(
        "Next turn. Red needs no roll; hatched amber shows the chance in %."
    ),
    "{side} cannot do that anywhere next round.": noop("{side} cannot do that anywhere next turn."),
    "The mat shows the rounds to each spot.": noop("The mat shows the turns to each spot."),
    "The sides can meet in round {n}.": noop("The sides can meet in turn {n}."),
}
