"""Who still needs a plan in an ordered round, read from the state alone."""

from engine.mat import Figure
from engine.mat.derived import derived
from engine.myst.computer.weighing import usable
from engine.myst.items import ATTACK_PM, Movement
from engine.myst.order.plans import pm_unplanned
from engine.myst.order.round_flow import is_declaring
from engine.myst.state import myst
from engine.play import State


def lies_in_wait(state: State, figure: Figure) -> bool:
    return figure.hidden and not state.mat.side(figure.side).players


def can_plan(state: State, figure: Figure) -> bool:
    """As under a standing order, one who is stunned or hidden starts nothing."""
    rules = myst(state)
    if "stunned" in figure.conditions or lies_in_wait(state, figure):
        return False
    return not rules.opponents(figure.id) and rules.pm_left(figure) > 0


def may_still_shoot(state: State, figure: Figure) -> bool:
    """Its plan is a move that leaves the PM for a shot. A shot or a wait completes it."""
    rules = myst(state)
    plan = rules.status(figure.id).plan
    moves = bool(plan) and all(isinstance(item, Movement) for item in plan)
    return moves and pm_unplanned(rules, figure) >= ATTACK_PM and bool(usable(figure, ranged=True))


@derived
def unplanned(state: State) -> tuple[Figure, ...]:
    rules = myst(state)

    def is_due(figure: Figure) -> bool:
        declaration, status = rules.declaration(figure.id), rules.status(figure.id)
        if declaration is None or not declaration.moves or declaration.intent == "sprint":
            return False
        open_to = may_still_shoot(state, figure) if status.planned else not status.acted
        return open_to and can_plan(state, figure)

    return tuple(filter(is_due, state.mat.fighters())) if is_declaring(state) else ()
