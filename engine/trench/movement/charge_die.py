"""The die that is added to a charge, and the chance that it is enough."""

from engine.mat import Figure
from engine.mat.derived import derived
from engine.play import Message, State, distribution
from engine.trench.actions.legality import charge_inches
from engine.trench.clauses.modifiers import Dice
from engine.trench.measure import within
from engine.trench.modifiers_for import Context, modifiers_for
from engine.trench.pools import Modifier, sum_of, with_abilities
from engine.trench.routes.mover import SLACK


def charge_roll(model: Figure) -> Context:
    return Context(model, ("charge",))


def why_not_charged(state: State, model: Figure, target: Figure) -> Message | None:
    bearing = modifiers_for(state, Context(model, ("charge",), target))
    return bearing.of_target(target).why_not_aimed_at("charge")


def charge_dice(state: State, model: Figure) -> list[Modifier]:
    """What is "always" added to a model's success rolls is not added to this."""
    bearing = modifiers_for(state, charge_roll(model))
    return with_abilities(bearing.for_this_roll_only(), (), Dice)


def charge_odds(state: State, model: Figure, added: int = 0) -> list[tuple[float, float]]:
    """Each face's inches, with its chance. Of several dice the best or the worst counts."""
    return _odds(state, model, added)


@derived
def _odds(state: State, model: Figure, added: int) -> list[tuple[float, float]]:
    net = sum_of(charge_dice(state, model))
    faces = distribution(1 + abs(net), 6, 1, highest=net >= 0)
    return [(charge_inches(state, model, face + added), float(p)) for face, p in faces.items()]


def chance_to_reach(state: State, model: Figure, needed: float, added: int = 0) -> float:
    odds = charge_odds(state, model, added)
    return round(sum(p for inches, p in odds if within(needed, inches + 2 * SLACK)), 12)
