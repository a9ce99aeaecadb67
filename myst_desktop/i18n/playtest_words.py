"""The words for a playtest."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "playtest.no_player": noop("The computer cannot play this game."),
    "playtest.endless": noop("That action asks one question after another, and never ends."),
    "playtest.no_such_player": noop('There is no player called "{name}": choose from {known}.'),
    "playtest.players_and_sides": noop(
        "{players} players are named, but the scenario has {sides} {sides:side|sides}."
    ),
    "playtest.no_workers": noop("The processes that play the games cannot start: {why}."),
    "playtest.worker_died": noop(
        "A process that was playing games ended unexpectedly, with exit code {code}."
    ),
    "playtest.zone.labelled": noop('the zone "{label}"'),
    "playtest.zone.of": noop("the starting place of {side}"),
    "playtest.zone.north": noop("the north zone"),
    "playtest.zone.south": noop("the south zone"),
    "playtest.zone.east": noop("the east zone"),
    "playtest.zone.west": noop("the west zone"),
    "playtest.game.typical": noop("A typical game"),
    "playtest.game.best": noop("The best for {side}"),
    "playtest.game.shortest": noop("The shortest"),
    "playtest.game.longest": noop("The longest"),
    "playtest.game.unfinished": noop("One that did not finish"),
}
