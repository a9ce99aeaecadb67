"""A move that comes into a marker's reach: which markers wait for one, and telling their rules."""

from typing import NamedTuple

from engine.mat import Figure
from engine.mat.derived import derived
from engine.play import State, Table, name_of
from engine.play.sentences.clauses import Event, When
from engine.play.sentences.firing import fire
from engine.trench.events import Cause
from engine.trench.scoring.markers import Marker, all_markers, markers, title_of
from engine.trench.state import rules_of

COMES_NEAR = "comes_near"


class Watches(When):
    """It waits for a model to come so near to a marker of that name."""

    __slots__ = ()

    marker: str
    reach: float


class Watched(NamedTuple):
    marker: Marker
    reach: float

    def event(self, model: Figure) -> Event:
        return Event(COMES_NEAR, model, thing=self.marker.thing, detail=Cause(inches=self.reach))


@derived
def watched(state: State) -> list[Watched]:
    whens = (each.when for rule in rules_of(state).scenario.rules for each in rule.sentences)
    found = {
        (marker.id, when.reach): Watched(marker, when.reach)
        for when in whens
        if isinstance(when, Watches)
        for marker in markers(state, when.marker)
    }
    return list(found.values())


def come_near(table: Table, model: Figure, watch: Watched) -> None:
    """Nothing happens if the marker has gone since the move was planned."""
    if any(each.id == watch.marker.id for each in all_markers(table.state)):
        marker = title_of(table.mat, watch.marker)
        table.say("trench.marker.reached", name=name_of(model), inches=watch.reach, marker=marker)
        fire(table, watch.event(model))
