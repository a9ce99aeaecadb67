"""What a success roll is made of, and its odds."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from msgspec import Struct

from engine.mat import Figure
from engine.play import Message, State, msg, name_of
from engine.play.sentences.clauses import Occasion
from engine.trench.clauses.modifiers import (
    Dice,
    Ignore,
    InjuryDice,
    InjuryPoints,
    Modifies,
    Reroll,
    Risk,
)
from engine.trench.clauses.multiples import Times
from engine.trench.dice import Outcome, outcome_odds, rerolled
from engine.trench.modifiers_for import Bearing, Context, line_key, modifiers_for, rule_name
from engine.trench.profiles import MAX_BONUS
from engine.trench.state import rules_of

_REROLLED: dict[str, tuple[str, ...]] = {
    "success": ("success", "critical"),
    "up_to_minor": ("none", "minor"),
    "up_to_down": ("none", "minor", "down"),
    "from_down": ("down", "out"),
}


class Modifier(Struct, frozen=True):
    """So many dice, or points, for a reason. The GM can switch each one off."""

    key: str
    reason: Message
    amount: int


@dataclass(frozen=True)
class Pool:
    modifiers: Sequence[Modifier]
    risky: bool = False
    forgiven_by: tuple[str, ...] = ()
    """The lines that keep a RISKY failure from ending the activation."""
    keeps_blood: bool = False
    """None of the model's blood may be spent on it."""
    passed: bool = False
    """An ability spares it the roll."""
    again: tuple[tuple[str, str], ...] = ()
    """Each outcome that is rolled again, with the line that says so."""

    def odds(self, net: int | None = None) -> dict[Outcome, float]:
        """With no markers spent, unless the net dice are given."""
        if self.passed:
            return {"failure": 0.0, "success": 1.0, "critical": 0.0}
        plain = outcome_odds(sum_of(self.modifiers) if net is None else net)
        return rerolled(plain, {result for result, _ in self.again})

    @property
    def chance(self) -> float:
        odds = self.odds()
        return odds["success"] + odds["critical"]


def present(*modifiers: Modifier) -> list[Modifier]:
    return [modifier for modifier in modifiers if modifier.amount]


def sum_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def with_abilities(
    bearing: Bearing, built_in: Iterable[Modifier], kind: type[Dice | InjuryDice | InjuryPoints]
) -> list[Modifier]:
    """Less those that are ignored, and with a line for each sentence that adds that kind."""
    if not (bearing.own or bearing.theirs):
        return present(*built_in)
    ignored = {each.modifier for _, each in bearing.on_the_roll(Ignore)}
    added: dict[str, Modifier] = {}
    for cause, each in _amounts(bearing, kind):
        before = added.get(line_key(cause))
        amount = each + (before.amount if before else 0)
        added[line_key(cause)] = Modifier(line_key(cause), rule_name(cause), amount)
    return present(*(each for each in built_in if each.key not in ignored), *added.values())


def _amounts(
    bearing: Bearing, kind: type[Dice | InjuryDice | InjuryPoints]
) -> Iterator[tuple[Occasion, int]]:
    for cause, each in bearing.on_the_roll(Modifies):
        if isinstance(each, kind):
            times = (t.count(cause) for t in cause.sentence.effects if isinstance(t, Times))
            yield cause, max(-MAX_BONUS, min(MAX_BONUS, each.amount * math.prod(times)))


def rolled_again(bearing: Bearing, among: Sequence[str]) -> tuple[tuple[str, str], ...]:
    return tuple(
        (result, line_key(cause))
        for cause, each in bearing.on_the_roll(Reroll)
        for result in _REROLLED.get(each.result, (each.result,))
        if result in among
    )


def success_roll(state: State, context: Context, *, risky: bool) -> Context:
    """With the kinds that every success roll of a model's is. Shaken makes them all RISKY."""
    model = context.roller
    if model is None:
        return context
    risky = risky or rules_of(state).warband(model.side).shaken
    return replace(context, rolls=(*context.rolls, "any", *["risky"] * risky))


def weigh_pool(
    state: State, context: Context, given: Iterable[Modifier] = (), *, standing_up: bool = False
) -> Pool:
    """Of a `success_roll`. `standing_up` is for a model that will no longer be Down by then."""
    bearing, model, modifiers = modifiers_for(state, context), context.roller, list(given)
    if model is None:
        bearing = bearing.for_this_roll_only()
    else:
        down = rules_of(state).status(model.id).down and not standing_up
        modifiers.append(Modifier("down", msg("trench.dice.down"), -down))
        # An attack counts the model's own +/- DICE with its weapon's.
        if "attack" not in context.rolls:
            own = bearing.of_roller(model).keywords().count("DICE")
            modifiers.append(Modifier("keyword", name_of(model), own))
    risks = [(each.change, line_key(cause)) for cause, each in bearing.on_the_roll(Risk)]
    changes = {change for change, _ in risks}
    return Pool(
        with_abilities(bearing, modifiers, Dice),
        risky=("risky" in context.rolls or "risky" in changes) and "safe" not in changes,
        forgiven_by=tuple(key for change, key in risks if change == "forgiven"),
        keeps_blood=model is not None and bearing.of_roller(model).may("blood_spent"),
        passed="passed" in changes,
        again=rolled_again(bearing, ("failure", "success", "critical")),
    )


def chance_to_pass(state: State, model: Figure, kind: str) -> float:
    """A RISKY roll on its way, with no markers spent."""
    context = success_roll(state, Context(model, (kind,)), risky=True)
    return weigh_pool(state, context, standing_up=True).chance
