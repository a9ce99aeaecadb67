"""A cast list's standing orders."""

from collections.abc import Mapping

from engine.files.importers.rosters.cast_equipment import one_of, spelt
from engine.myst.state import MystRules, OrderKind, StandingOrder, set_rules
from engine.play import Table, msg, name_of

_ORDERS: dict[str, OrderKind | None] = spelt(
    {
        "attack": "attack attackthenearest attacca attaccailpiuvicino",
        "shoot": "shoot shootandkeepaway tira tiraerestaadistanza",
        "guard": "guard guardaplace presidia presidiaunpunto",
        "flee": "flee scappa fuggi",
        None: "none no nessuna nessuno",
    }
)


def standing_order(text: str) -> OrderKind | None:
    """Raises ValueError."""
    return one_of(_ORDERS, text)


def give_orders(table: Table, kinds: Mapping[int, OrderKind]) -> None:
    """A guard's post is where it stands. The players' figures take no orders."""
    rules = table.state.rules
    if not kinds or not isinstance(rules, MystRules):
        return
    orders = dict(rules.standing_orders)
    for key, kind in kinds.items():
        figure = table.figure(key)
        if table.mat.side(figure.side).players:
            table.log(msg("myst.no.players_figure", name=name_of(figure)), "warning")
        elif kind == "guard":
            orders[key] = StandingOrder(kind, figure.at, figure.z)
        else:
            orders[key] = StandingOrder(kind)
    set_rules(table, standing_orders=orders)
