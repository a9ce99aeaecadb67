"""The GM's figures that are not in the fight yet: those in unseen rooms, and those in hiding."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.mat import Figure, Mat
from engine.mat.derived import derived
from engine.myst.computer.aims import runs_away
from engine.myst.computer.seeing import in_sight
from engine.myst.computer.weighing import usable
from engine.myst.computer.whose_go import lies_in_wait
from engine.myst.measure import enemies_beside, metres_between
from engine.myst.order.declarations import Declare
from engine.myst.order.ordering import Declaration
from engine.myst.sheet import sheet_of
from engine.myst.standing_orders.planner import STRIKING_DISTANCE
from engine.myst.state import myst
from engine.play import Edit, State, msg, name_of
from engine.play.contest import Choice


def is_asleep(state: State, figure: Figure) -> bool:
    """It has been left out of the order."""
    ordering = myst(state).ordering
    return ordering is not None and figure.id in ordering.left_out


@derived
def stirring(state: State) -> tuple[Choice, ...]:
    """What the GM does about them while the round is being declared."""
    rules = myst(state)
    return () if rules.ordering is None or rules.ticking else tuple(_stirring(state))


def _stirring(state: State) -> Iterator[Choice]:
    mat = state.mat
    for figure in mat.fighters():
        if mat.side(figure.side).players:
            continue
        if lies_in_wait(state, figure):
            if not runs_away(state, figure) and _can_strike(mat, figure):
                shown = Edit((replace(figure, hidden=False),))
                yield Choice(shown, msg("myst.computer.shows_itself", name=name_of(figure)))
        elif is_asleep(state, figure) and _is_roused(state, figure):
            joins = Declare(figure.id, Declaration())
            yield Choice(joins, msg("myst.computer.wakes", name=name_of(figure)))


def _is_roused(state: State, figure: Figure) -> bool:
    at_the_start = state.start and state.start.mat.find(figure.id)
    hurt = isinstance(at_the_start, Figure) and sheet_of(at_the_start) != sheet_of(figure)
    return hurt or _nearest_seen(state.mat, figure) is not None


def _can_strike(mat: Mat, figure: Figure) -> bool:
    if (metres := _nearest_seen(mat, figure)) is None:
        return False
    in_range = any(weapon.carries(metres) for weapon in usable(figure, ranged=True))
    return in_range or metres <= STRIKING_DISTANCE * mat.scale


def _nearest_seen(mat: Mat, figure: Figure) -> float | None:
    """In metres. One who stands beside it is noticed even in smoke."""
    foes = mat.enemies_of(figure)
    seen = (*in_sight(mat, figure, foes), *enemies_beside(mat, figure))
    return min((metres_between(mat, figure, foe) for foe in seen), default=None)
