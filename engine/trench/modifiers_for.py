"""Which sentences bear on a roll. The prompt, the odds and the analyses all ask here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from engine.mat import Figure
from engine.mat.derived import derived
from engine.play import Message, State, msg, name_of, verbatim
from engine.play.sentences.clauses import Event, Occasion
from engine.play.sentences.firing import as_ticked, key_of, occasions
from engine.trench.clauses.prices import Paying
from engine.trench.clauses.weighed import INJURED, INJURING, ROLLING, TARGETED, Always, rolls_to
from engine.trench.events import UNCAUSED, Cause
from engine.trench.kit import loads
from engine.trench.traits import D, Traits, each_once, effects_of, rules_weighed, ticked

LINE = "rule "
"""What the key of a sentence's line in a prompt begins with."""


@dataclass(frozen=True)
class Context:
    """A roll, as a sentence sees it. The models need not be where the mat has them."""

    roller: Figure | None
    rolls: tuple[str, ...]
    """Every kind of roll that it is."""
    target: Figure | None = None
    cause: Cause = UNCAUSED
    injury: bool = False
    ticks: Mapping[str, bool] = field(default_factory=dict)
    """The lines of the roll to hit, which last through its injury roll."""

    def has_paid_for(self, cause: Occasion) -> bool:
        return self.ticks.get(line_key(cause), False)

    def events(self, state: State) -> tuple[list[Event], list[Event]]:
        """For whoever makes it, and for its target. A warband's roll is each of its models'."""
        facts, cause = self.cause.facts.union(map(rolls_to, self.rolls)), self.cause
        own, theirs = (INJURING, INJURED) if self.injury else (ROLLING, TARGETED)
        rollers = [self.roller] if self.roller else []
        if "morale" in self.rolls:
            rollers = [each for each in state.mat.figures_in_play() if each.side == cause.side]
        targets = [self.target] if self.target else []
        return (
            [Event(own, each, self.target, facts=facts, detail=cause) for each in rollers],
            [Event(theirs, each, self.roller, facts=facts, detail=cause) for each in targets],
        )


class Bearing(Struct, frozen=True):
    """The sentences that count on a roll."""

    state: State
    own: Sequence[Occasion] = ()
    theirs: Sequence[Occasion] = ()

    def of_roller(self, model: Figure) -> Traits:
        return Traits(model, self.own, loads(self.state, model))

    def of_target(self, model: Figure) -> Traits:
        return Traits(model, self.theirs)

    def for_this_roll_only(self) -> "Bearing":
        return Bearing(self.state, list(filter(_is_for_this_roll, self.own)), self.theirs)

    def on_the_roll(self, kind: type[D]) -> Iterator[tuple[Occasion, D]]:
        """What a model "always" does to rolls, it does to its own."""
        return effects_of(kind, (*self.own, *filter(_is_for_this_roll, self.theirs)))

    def on_the_result(self, kind: type[D]) -> Iterator[tuple[Occasion, D]]:
        """What it "always" does to results, it does to those that it suffers."""
        return effects_of(kind, (*filter(_is_for_this_roll, self.own), *self.theirs))


def _is_for_this_roll(cause: Occasion) -> bool:
    return not isinstance(cause.sentence.when, Always)


def modifiers_for(state: State, context: Context) -> Bearing:
    if not rules_weighed(state):
        return Bearing(state)
    own, theirs = _called_on(state, context)
    return Bearing(state, ticked(own), ticked(theirs))


def on_offer(state: State, context: Context) -> list[Occasion]:
    """With the optional ones, which count only once they are ticked."""
    if not rules_weighed(state):
        return []
    own, theirs = _called_on(state, context)
    return each_once([*own, *theirs])


@derived
def _called_on(state: State, context: Context) -> tuple[list[Occasion], list[Occasion]]:
    def found(events: list[Event]) -> list[Occasion]:
        every = (each for event in events for each in occasions(state, event, rules_weighed(state)))
        return each_once([c for c in every if context.has_paid_for(c) or _can_pay(c)])

    own, theirs = context.events(state)
    return found(own), found(theirs)


def _can_pay(cause: Occasion) -> bool:
    return all(price.is_open(cause) for _, price in effects_of(Paying, [cause]))


def with_lines(state: State, ticks: Mapping[str, bool]) -> State:
    """To weigh a roll in, with those lines of its prompt ticked or not."""
    return as_ticked(state, {key.removeprefix(LINE): on for key, on in ticks.items()})


def line_key(cause: Occasion) -> str:
    return LINE + key_of(cause)


def rule_name(cause: Occasion) -> Message:
    """With its owner's, unless it is the ability of whoever is rolling."""
    owner, event = cause.owner, cause.event
    roller = event.other if event.kind in (TARGETED, INJURED) else event.actor
    if owner is None or (roller is not None and roller.id == owner.id):
        return verbatim(cause.rule.name)
    return msg("trench.rule.of", rule=cause.rule.name, name=name_of(owner))
