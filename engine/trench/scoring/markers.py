"""A scenario's markers: the tokens, zones and whole pieces that have a name or are objectives.

Rules call them by name, so that one rule serves every "Cache", and those placed in play.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Mat, Piece, Point, Thing, Token, Zone, landscape
from engine.mat.derived import derived, shared
from engine.mat.editing.grouping import groups
from engine.mat.geometry.outlines import united
from engine.play import Message, State, msg, place_name, verbatim
from engine.trench.measure import within
from engine.trench.state import rules_of


@dataclass(frozen=True)
class Marker:
    parts: Sequence[Token | Zone | Piece]
    name: str
    bottom: float
    top: float

    @cached_property
    def thing(self) -> Token | Zone | Piece:
        """It stands for the whole, as in an event."""
        return self.parts[0]

    @property
    def id(self) -> int:
        return self.thing.id

    @cached_property
    def shape(self) -> BaseGeometry:
        if isinstance(self.thing, Token):
            return shapely.Point(self.thing.at)
        drawn = [part for part in self.parts if not isinstance(part, Token)]
        shape = united(part.shape() for part in drawn)
        lines = [part.points for part in drawn if isinstance(part, Piece) and not part.area]
        # What walls stand round is inside the piece. A flattened outline is still somewhere.
        if shape.is_empty or (lines and (len(drawn) > 1 or lines[0][0] == lines[0][-1])):
            return shapely.MultiPoint([at for part in drawn for at in part.points]).convex_hull
        return shape

    @cached_property
    def _bounds(self) -> tuple[float, float, float, float]:
        return self.shape.bounds

    @cached_property
    def at(self) -> Point:
        inside = self.shape.representative_point()
        return inside.x, inside.y

    @cached_property
    def is_objective(self) -> bool:
        thing = self.thing
        return thing.objective is not None or _is_flag(thing)

    def gap(self, model: Figure) -> float:
        if isinstance(self.thing, Token):
            apart = math.dist(self.thing.at, model.at)
        else:
            apart = float(self.shape.distance(shapely.Point(model.at)))
        level = max(0.0, apart - model.radius)
        return math.hypot(level, max(0.0, self.bottom - model.z, model.z - self.top))

    def reaches(self, model: Figure, inches: float) -> bool:
        """With 0, the centre of its base is in it or on it. A token or a line has no inside."""
        (x, y), (left, top, right, bottom) = model.at, self._bounds
        most = inches + model.radius + EPSILON
        if not (left - most <= x <= right + most and top - most <= y <= bottom + most):
            return False
        if not inches and self.shape.area and not shapely.intersects_xy(self.shape, *model.at):
            return False
        return within(self.gap(model), inches)

    def bears(self, model: Figure) -> bool:
        """Whether it stands on it: above its foot, unless it is flat or dug."""
        solids = [p for p in self.parts if isinstance(p, Piece) and p.thickness]
        foot = min((part.bottom for part in solids), default=-math.inf)
        return self.reaches(model, 0) and model.z > foot + EPSILON


def _is_flag(thing: Thing) -> bool:
    return isinstance(thing, Token) and thing.kind == "objective"


def title_of(mat: Mat, marker: Marker) -> Message:
    if marker.name:
        return verbatim(marker.name)
    return msg("trench.objective.at", place=place_name(mat, marker.at))


def is_called(name: str, wanted: str) -> bool:
    """ "Cache" also stands for "cache 2" and "Cache by the well"."""
    words = wanted.casefold().split()
    return name.casefold().split()[: len(words)] == words


def answers_to(marker: Marker, wanted: str) -> bool:
    """With no name, any objective does."""
    return is_called(marker.name, wanted) if wanted.strip() else marker.is_objective


def markers(state: State, wanted: str) -> list[Marker]:
    return [each for each in all_markers(state) if answers_to(each, wanted)]


def all_markers(state: State) -> list[Marker]:
    removed = rules_of(state).ledger.removed
    layers = {layer.id for layer in state.mat.layers if layer.in_play}
    found = on_any_layer(state.mat)
    return [each for each in found if each.thing.layer in layers and each.id not in removed]


@derived
def on_any_layer(mat: Mat) -> list[Marker]:
    """They are kept while only figures move."""
    known = _known(mat, landscape(mat), mat.tokens, mat.zones)
    if not known:
        tokens = (
            t for t in mat.tokens if t.kind != "note" and (t.label or t.objective or _is_flag(t))
        )
        zones = (zone for zone in mat.zones if zone.label or zone.objective)
        things: tuple[Token | Zone, ...] = (*tokens, *zones)
        known[:] = [marker_of(mat, thing) for thing in things]
    return [*known, *_pieces(mat, mat.terrain)]


@shared
def _known(*parts: object) -> list[Marker]:
    return []


def marker_of(mat: Mat, thing: Token | Zone | Piece) -> Marker:
    """It need not be on the mat any more."""
    if isinstance(thing, Token):
        z = landscape(mat).elevation(thing.at, thing.z)
        return Marker((thing,), thing.label, z, z)
    if isinstance(thing, Zone):
        bottom = thing.z if thing.z > 0 else -math.inf
        return Marker((thing,), thing.label, bottom, math.inf)
    return _whole(groups(mat).get(thing.group.id, [thing]) if thing.group else [thing])


@shared
def _pieces(terrain: tuple[Piece, ...]) -> list[Marker]:
    together: dict[int, list[Piece]] = {}
    for piece in terrain:
        together.setdefault(-piece.group.id if piece.group else piece.id, []).append(piece)
    return [_whole(parts) for parts in together.values() if _name(parts[0]) or parts[0].objective]


def _name(piece: Piece) -> str:
    return (piece.group or piece).name


def _whole(parts: Sequence[Piece]) -> Marker:
    bottom = min(part.bottom - part.depth for part in parts)
    return Marker(parts, _name(parts[0]), bottom, max(part.height for part in parts))


def told_apart(state: State, marker: Marker) -> Message:
    """Its title, with its place if another has the same name."""
    title = title_of(state.mat, marker)
    if marker.name and any(m.name == marker.name and m.id != marker.id for m in all_markers(state)):
        return msg("trench.marker.at", name=title, place=place_name(state.mat, marker.at))
    return title
