"""Standing orders in the window: giving them, their marks, and the plans that they propose."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QPainter

from engine.mat import Figure
from engine.myst.standing_orders.commands import ORDERS, FollowOrders, GiveOrder
from engine.myst.standing_orders.proposals import (
    Proposal,
    each_in_turn,
    may_propose,
    proposals,
    waiting,
)
from engine.myst.state import OrderKind, myst
from engine.play import State
from myst_desktop.core.actions import Action
from myst_desktop.core.session import Session
from myst_desktop.games.myst.shading import is_in_view, paint_plan
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.marks import StateMark, paint_mark
from myst_desktop.painting.paint import DOTTED, draw_line, saved

_ICONS = {"attack": "move-up-right", "shoot": "crosshair", "guard": "flag", "flee": "signpost"}
_COLOUR = "#5d5a53"
_FAINT = 0.55


def order_marks(state: State, figure: Figure) -> tuple[StateMark, ...]:
    order = myst(state).standing_orders.get(figure.id)
    return (_mark(order.kind),) if order and not figure.is_out else ()


def _mark(kind: OrderKind) -> StateMark:
    return StateMark(_ICONS[kind], word(ORDERS[kind]), _COLOUR, minor=True)


def has_proposals(state: State) -> bool:
    return next(proposals(state), None) is not None


def order_actions(session: Session) -> Iterator[Action]:
    def chosen() -> tuple[int, ...]:
        figures = (each for each in session.selected if isinstance(each, Figure))
        return tuple(each.id for each in figures if not session.mat.side(each.side).players)

    def all_have(kind: OrderKind | None) -> bool:
        orders = myst(session.state).standing_orders
        return {orders[key].kind if key in orders else None for key in chosen()} == {kind}

    def give(kind: OrderKind | None) -> None:
        session.do(GiveOrder(chosen(), kind))

    names = [*((kind, word(name)) for kind, name in ORDERS.items()), (None, tr("No order"))]
    for number, (kind, name) in enumerate(names, start=1):
        yield Action(
            f"myst.order:{kind or 'none'}",
            name,
            partial(give, kind),
            (f"Alt+{number}",),
            submenu=tr("Standing order"),
            enabled=lambda: session.idle and bool(chosen()),
            checked=partial(all_have, kind),
            on_selection=True,
        )
    yield Action(
        "myst.follow_orders",
        tr("Accept the proposed plans"),
        lambda: session.do(FollowOrders()),
        under=tr("The order and plans"),
        enabled=lambda: session.idle and may_propose(session.state),
    )


class ProposedPlans:
    """Faint and dashed. They are worked out between frames, one figure at a time."""

    def __init__(self, state: State, *, proposes: bool) -> None:
        self._state, self._coming = state, each_in_turn(state)
        self._found: list[Proposal] = []
        self.to_come = len(waiting(state)) if proposes else 0

    def find_one(self) -> None:
        self.to_come -= 1
        if proposal := next(self._coming):
            self._found.append(proposal)

    def paint(self, painter: QPainter, level: float) -> None:
        mat, orders = self._state.mat, myst(self._state).standing_orders
        with saved(painter):
            painter.setOpacity(_FAINT)
            for figure in mat.fighters():
                post = orders[figure.id].post if figure.id in orders else None
                if post and post != figure.at and is_in_view(mat, orders[figure.id].level, level):
                    draw_line(painter, [figure.at, post], _COLOUR, 1.2, DOTTED)
                    paint_mark(painter, _mark("guard"), post, 0.3)
            for each in self._found:
                figure = mat.figure(each.figure)
                paint_plan(painter, self._state, figure, each.plan, level, dashed=True)
