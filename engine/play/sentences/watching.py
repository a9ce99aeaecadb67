"""Sentences that fire on what has changed, whichever command changed it.

States are compared, so no rule has to report a move. Their effects never ask anything.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import ClassVar

from msgspec import Struct

from engine.mat import Figure, Thing
from engine.play.sentences.clauses import Event, Occasion, When
from engine.play.sentences.firing import fire, occasions
from engine.play.state import State
from engine.play.table import Table

Passed = Mapping[int, Sequence[Figure]]
"""By its id, a figure at each place on its way between two states."""


class Change(Struct, frozen=True):
    before: State
    after: State
    passed: Passed = {}


class Seen(Struct, frozen=True):
    actor: Figure | None = None
    thing: Thing | None = None
    step: int = 0
    """How far along the actor's way. What comes sooner fires first."""


class Watched(When):
    __slots__ = ()

    may_ask: ClassVar[bool] = False

    def seen_in(self, change: Change) -> Iterable[Seen]:
        raise NotImplementedError

    def event(self, seen: Seen) -> Event:
        return Event("seen", seen.actor, thing=seen.thing, detail=self)

    def matches(self, occasion: Occasion) -> bool:
        return occasion.event.detail == self


def watched(state: State) -> list[Watched]:
    """Nothing is, in Prepare."""
    rules = state.rules.named_rules(state.mat) if state.playing else ()
    whens = (sentence.when for _, rule in rules for sentence in rule.sentences)
    return list(dict.fromkeys(when for when in whens if isinstance(when, Watched)))


def notice(
    table: Table, passed: Passed | None = None, first: Callable[[], None] = lambda: None
) -> bool:
    """Fires what has happened since the last call. True if anything fired, after `first`."""
    change, table.noticed = Change(table.noticed, table.state, passed or {}), table.state
    found = [
        (seen.step, when.event(seen))
        for when in watched(table.state)
        for seen in when.seen_in(change)
    ]
    fired = table.firings
    for _, event in sorted(found, key=itemgetter(0)):
        if next(occasions(table.state, event), None):
            first()
        fire(table, event)
    return table.firings > fired
