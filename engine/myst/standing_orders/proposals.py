"""The plans that standing orders propose, each made knowing those before it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.mat.derived import derived
from engine.mat.geometry.sites import (
    site_of,
)
from engine.myst.items import Item
from engine.myst.measure import straight_between
from engine.myst.order.declarations import Declare, undiscovered
from engine.myst.order.ordering import Declaration
from engine.myst.order.plans import after_plan
from engine.myst.standing_orders.planner import Commands, Planner
from engine.myst.state import myst, set_declaration
from engine.play import Refused, State, Table
from engine.play.table import Asked


class Proposal(Struct, frozen=True):
    figure: int
    commands: Commands
    plan: tuple[Item, ...]
    """What the referee makes of them."""


def awaits_a_plan(state: State, figure: Figure) -> bool:
    """Whether its standing order speaks for it: the GM has done nothing else with its round."""
    rules, mat = myst(state), state.mat
    status, declaration = rules.status(figure.id), rules.declaration(figure.id)
    if figure.id not in rules.standing_orders or not state.playing or rules.exploring:
        return False
    if mat.side(figure.side).players or figure.hidden or "stunned" in figure.conditions:
        return False
    if status.plan or status.planned or status.acted or status.sprinted:
        return False
    if rules.opponents(figure.id) or not rules.pm_left(figure):
        return False
    if rules.ordering is None:
        return not status.spent and not undiscovered(state, figure)
    return declaration is not None and declaration.intent not in ("deed", "sprint")


@derived
def waiting(state: State) -> tuple[Figure, ...]:
    """Those nearest the enemy choose first, so that the rest fall in behind."""
    mat = state.mat

    def distance(figure: Figure) -> float:
        return min(
            (straight_between(mat, figure, foe) for foe in mat.enemies_of(figure)), default=0
        )

    return tuple(sorted((f for f in mat.fighters() if awaits_a_plan(state, f)), key=distance))


@derived
def _found(state: State) -> dict[int, tuple[Proposal | None, State]]:
    """By place among the `waiting`: the proposal, and the state with it and all before planned."""
    return {}


def each_in_turn(state: State) -> Iterator[Proposal | None]:
    """Worked out as they are asked for, and kept. None for one who has nothing to do."""
    found, planned = _found(state), state
    for number, figure in enumerate(waiting(state)):
        if number not in found:
            found[number] = propose(planned, figure)
        proposal, planned = found[number]
        yield proposal


def proposals(state: State) -> Iterator[Proposal]:
    return filter(None, each_in_turn(state))


def may_propose(state: State) -> bool:
    """It works no plan out, and so is exact only once the first proposal has been asked for."""
    found = _found(state)
    return len(found) < len(waiting(state)) or any(proposal for proposal, _ in found.values())


def propose(state: State, figure: Figure) -> tuple[Proposal | None, State]:
    """The first choice that the referee takes with no objection, and the state with it planned."""
    rules, start = myst(state), Table(state)
    declaration = rules.declaration(figure.id)
    if declaration is None:
        # In free order commands act at once. With a declaration they only plan.
        set_declaration(start, figure.id, Declaration())
    planner = Planner(start.state, figure)
    for commands in filter(None, planner.choices(rules.standing_orders[figure.id])):
        table = Table(start.state)
        try:
            for command in commands:
                command.run(table)
        except (Asked, Refused):
            continue
        if planner.is_free(site_of(table.mat, after_plan(table.mat, myst(table), figure))):
            return Proposal(figure.id, commands, myst(table).status(figure.id).plan), table.state
    if declaration and declaration.intent != "none" and not rules.ticking:
        # Otherwise the action that it declared last round would be asked about.
        rests = Declare(figure.id, replace(declaration, intent="none", name=""))
        return Proposal(figure.id, (rests,), ()), state
    return None, state
