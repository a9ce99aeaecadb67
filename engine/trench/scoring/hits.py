"""Telling a scenario's rules that an attack has hit a token."""

import math

from msgspec.structs import replace

from engine.mat import Figure, Token
from engine.play import Table
from engine.play.sentences.clauses import Event
from engine.play.sentences.firing import fire, occasions
from engine.trench.events import Cause
from engine.trench.measure import within
from engine.trench.scoring.markers import Marker, all_markers, title_of
from engine.trench.state import rules_of

MARKER_HIT = "marker_hit"


def as_target(spot: Figure, marker: Marker) -> Figure:
    """A point that is aimed at has an id under 0. This one's says which marker lies there."""
    return replace(spot, id=-1 - marker.id, name=marker.name)


def is_a_marker(target: Figure) -> bool:
    return target.id < -1


def hit_event(marker: Marker, cause: Cause) -> Event:
    return Event(MARKER_HIT, cause.by, thing=marker.thing, facts=cause.facts, detail=cause)


def hit_markers(table: Table, cause: Cause, centre: Figure, radius: float = 0.0) -> None:
    """The one that was aimed at, and each token under a blast."""
    for marker in all_markers(table.state) if rules_of(table).scenario.rules else ():
        apart = math.dist((*marker.at, marker.top), (*centre.at, centre.z))
        covered = radius and isinstance(marker.thing, Token) and within(apart, radius)
        if not (covered or as_target(centre, marker).id == centre.id):
            continue
        event = hit_event(marker, cause.adding(blast=radius > 0))
        if rules_of(table).phase != "over" and table.mat.find(marker.id):
            if any(occasions(table.state, event)):
                table.say("trench.marker.hit", marker=title_of(table.mat, marker))
            fire(table, event)
