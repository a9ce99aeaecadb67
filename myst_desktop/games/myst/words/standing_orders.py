"""The English for standing orders."""

from myst_desktop.i18n.wording import noop

WORDS = {
    "myst.standing.attack": noop("Attack the nearest"),
    "myst.standing.shoot": noop("Shoot and keep away"),
    "myst.standing.guard": noop("Guard a place"),
    "myst.standing.flee": noop("Flee"),
    "myst.standing.where": noop("The place to guard: {names}"),
    "myst.standing.where_hint": noop("Click a cell, or press Enter."),
    "myst.standing.here": noop("Where they stand"),
    "myst.trouble.instead": noop("Attack {target} instead"),
    "myst.no.players_figure": noop("{name} is a player's, and takes no standing order."),
    "myst.no.post_off_the_mat": noop("The place to guard must be on the mat."),
    "myst.no.proposals": noop("No standing order has a plan to propose."),
}
