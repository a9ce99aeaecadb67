"""When a scenario's rule fires: at a count, at a marker, or when the GM ticks it."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec import Struct

from engine.mat import Figure, Objective, Thing, Token
from engine.mat.model.objectives import Held, Reach
from engine.play import State
from engine.play.sentences.clauses import Event, Occasion, Use, When
from engine.trench.clauses.actions import Action
from engine.trench.events import Cause
from engine.trench.scoring.clauses.at_markers import TakeUp
from engine.trench.scoring.clauses.blanks import (
    SCENARIO,
    MarkerName,
    is_unknown,
    marker_meant,
    sides_in_battle,
)
from engine.trench.scoring.counting import Counted
from engine.trench.scoring.hits import MARKER_HIT
from engine.trench.scoring.markers import answers_to, markers
from engine.trench.scoring.objectives import holding
from engine.trench.scoring.reaching import COMES_NEAR, Watches
from engine.trench.state import rules_of
from engine.trench.turn.sides import in_turn_order, taking_part

TICKED, LEAVES = "ticked", "leaves"
"""Kinds of event."""


def _sides(state: State, when: Counted) -> list[int]:
    """From the first player."""
    rules, present = rules_of(state), sides_in_battle(state)
    sides = (side for side in in_turn_order(state, rules.first) if side in present)
    return [side for side in sides if when.moment != "victory" or side == rules.winner]


class EachSide(Counted, frozen=True, tag="trench.when.each_side"):
    def events(self, state: State) -> Iterator[Event]:
        return (Event(repr(self), detail=Cause(side=side)) for side in _sides(state, self))


class EachModel(Counted, frozen=True, tag="trench.when.each_model"):
    which: Literal["on_table", "out", "not_out"] = "on_table"

    def events(self, state: State) -> Iterator[Event]:
        for side in _sides(state, self):
            for model in taking_part(state, side):
                out = rules_of(state).status(model.id).out
                if {"on_table": model.on_mat, "out": out, "not_out": not out}[self.which]:
                    yield Event(repr(self), model)


class EachMarker(Counted, frozen=True, tag="trench.when.each_marker"):
    marker: MarkerName = ""

    def names_nothing(self, state: State) -> bool:
        return is_unknown(state, self.marker)

    def events(self, state: State) -> Iterator[Event]:
        return (Event(repr(self), thing=each.thing) for each in markers(state, self.marker))


class SideHolds(EachMarker, frozen=True, tag="trench.when.holds"):
    held: Held = "majority"
    reach: Reach = 1.0

    def events(self, state: State) -> Iterator[Event]:
        way, sides = Objective(held=self.held, reach=self.reach), _sides(state, self)
        for each in markers(state, self.marker):
            for side in holding(state, each, way).sides:
                if side in sides:
                    yield Event(repr(self), thing=each.thing, detail=Cause(side=side))


class AtMarker(Action, frozen=True, tag="trench.when.at_marker"):
    uses: ClassVar[tuple[Use, ...]] = SCENARIO

    marker: MarkerName = ""
    reach: Reach = 1.0

    def names_nothing(self, state: State) -> bool:
        return is_unknown(state, self.marker)

    def matches(self, occasion: Occasion) -> bool:
        event = occasion.event
        if not (Action.matches(self, occasion) and event.actor and event.thing):
            return False
        lifts = any(isinstance(each, TakeUp) for each in occasion.sentence.effects)
        if lifts and not isinstance(event.thing, Token):
            return False
        return any(each.id == event.thing.id for each in self.things(occasion.state, event.actor))

    def things(self, state: State, model: Figure) -> list[Thing]:
        return [m.thing for m in markers(state, self.marker) if m.reaches(model, self.reach)]


class OfMarker(Struct, When, frozen=True, kw_only=True):
    uses: ClassVar[tuple[Use, ...]] = SCENARIO

    marker: MarkerName = ""

    def names_nothing(self, state: State) -> bool:
        return is_unknown(state, self.marker)

    def is_its_marker(self, occasion: Occasion) -> bool:
        marker = marker_meant(occasion)
        return marker is not None and answers_to(marker, self.marker)


class ComesNear(OfMarker, Watches, frozen=True, tag="trench.when.comes_near"):
    """The move halts there, and goes on if the model still can."""

    reach: Reach = 1.0

    def matches(self, occasion: Occasion) -> bool:
        event = occasion.event
        at_its_reach = event.kind == COMES_NEAR and event.detail == Cause(inches=self.reach)
        return at_its_reach and self.is_its_marker(occasion)


class MarkerHit(OfMarker, frozen=True, tag="trench.when.marker_hit"):
    """A token can be attacked in just those ways that the sentence's conditions allow."""

    def matches(self, occasion: Occasion) -> bool:
        return occasion.event.kind == MARKER_HIT and self.is_its_marker(occasion)


class Leaves(Struct, When, frozen=True, tag="trench.when.leaves"):
    """It is still where it stood, with what it carries."""

    uses: ClassVar[tuple[Use, ...]] = SCENARIO

    def matches(self, occasion: Occasion) -> bool:
        return occasion.event.kind == LEAVES


class Ticked(Struct, When, frozen=True, tag="trench.when.ticked"):
    """For what the app cannot notice. It is a tick-box on the scoreboard."""

    uses: ClassVar[tuple[Use, ...]] = SCENARIO

    def matches(self, occasion: Occasion) -> bool:
        return occasion.event.kind == TICKED and occasion.rule.name in occasion.event.facts
