"""Where a base may stand, and snapping it into contact with what is near."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Mat, Piece, Point, bearing, landscape, towards
from engine.mat.derived import derived
from engine.mat.geometry.terrain_index import touching
from engine.mat.model.units import MM_PER_INCH
from engine.play import Message, msg, name_of
from engine.trench.measure import overlap, share_a_level
from engine.trench.profiles import profile_of
from engine.trench.routes.nearby_models import figures_round
from engine.trench.routes.route import Route
from engine.trench.routes.stance import (
    Stance,
    ceiling_over,
    decks_over,
    is_dug_out,
    lintels_lowered,
    stance_at,
)

SNAP = 0.2
# Routes follow polygons that cut a little inside each arc.
_GRAZE = 0.98


def clearance(model: Figure) -> float:
    """How near to terrain its centre may come. An oval base turns to fit."""
    return min(model.radius, profile_of(model).oval_mm / MM_PER_INCH / 2 or math.inf)


def moved(mat: Mat, model: Figure, point: Point, level: float | None = None) -> Figure:
    """Set down there from `level`, or else from its own height."""
    z = landscape(mat).elevation(point, model.z if level is None else level)
    return replace(model, at=point, z=z)


def levels_in_view(mat: Mat, model: Figure, point: Point, level: float | None) -> list[float]:
    """The heights that pointing there may mean while that storey is in view, likeliest first.

    One storey may have several, such as a low walkway and the ground under it.
    """
    land, storey = landscape(mat), mat.storey_at(model.z if level is None else level)
    first = land.elevation(point, model.z if mat.storey_at(model.z) == storey else storey.level)
    if not any(piece.bottom for piece, _ in land.around(point) if piece.area):
        return [first]
    return [
        first,
        *(z for z in land.surfaces.at(point) if z != first and mat.storey_at(z) == storey),
    ]


def at_end_of(mat: Mat, model: Figure, route: Route) -> Figure:
    return moved(mat, model, route.end, route.end_level(model.z))


def is_in_a_gap(mat: Mat, model: Figure) -> bool:
    return model.z < mat.storeys[0].level


def _stance(mat: Mat, model: Figure, *, in_gap: bool) -> Stance:
    land = landscape(mat)
    if is_in_a_gap(mat, model) and not (in_gap or _trenches_round(mat, model)):
        return stance_at(land, land.levels[0], model.height)
    return stance_at(land, model.z, model.height)


def _trenches_round(mat: Mat, model: Figure) -> list[Piece]:
    """The deep ones whose bottom it stands on."""
    under = landscape(mat).under(model.at) if is_in_a_gap(mat, model) else ()
    return [p for p in under if is_dug_out(p) and p.bottom - p.depth == model.z]


def _is_decked(mat: Mat, ground: Piece, point: Point) -> bool:
    decks = () if ground.thickness else decks_over(landscape(mat), ground)
    return any(shapely.intersects_xy(deck, *point) for deck in decks)


def no_room(mat: Mat, model: Figure, *, in_gap: bool = False) -> Message | None:
    """Why the model cannot stand where it is. Only one that has fallen may be `in_gap`."""
    return _no_room(mat, model, in_gap)


@derived
def _no_room(mat: Mat, model: Figure, in_gap: bool) -> Message | None:
    """Kept, since a move asks about its end again for each of its legs."""
    (x, y), radius, land = model.at, clearance(model) * _GRAZE, landscape(mat)
    if min(x, y, mat.width - x, mat.height - y) < radius:
        return msg("trench.room.off_table")
    stance = _stance(mat, model, in_gap=in_gap)
    near = lintels_lowered(land.around(model.at, model.radius))
    solid = [(piece, shape) for piece, shape in near if stance.keeps_off(piece)]
    for piece, _ in touching(solid, model.at, radius):
        if stance.is_under(piece):
            return msg("trench.room.overhead", piece=name_of(piece))
        if not _is_decked(mat, piece, model.at):
            return msg("trench.room.terrain", piece=name_of(piece))
    for trench in _trenches_round(mat, model):
        if trench.shape().boundary.dwithin(shapely.Point(model.at), radius):
            return msg("trench.room.terrain", piece=name_of(trench))
    too_tall = ceiling_over(land, stance.feet) < stance.head - EPSILON
    if too_tall and not any(p.is_gap and stance.feet < p.bottom <= 0 for p in land.under(model.at)):
        return msg("trench.room.ceiling")
    other = base_under(mat, model)
    return None if other is None else msg("trench.room.base", name=name_of(other))


def base_under(mat: Mat, model: Figure) -> Figure | None:
    """Another model that it overlaps."""
    for other in figures_round(mat, model.at, model.radius):
        if other.id != model.id and overlap(model, other):
            return other
    return None


def spots_around(point: Point, farthest: float) -> Iterator[Point]:
    """The point, then rings of points round it."""
    yield point
    distance = 0.25
    while distance <= farthest:
        count = min(48, math.ceil(distance * 16))
        yield from (towards(point, 360 * turn / count, distance) for turn in range(count))
        distance += max(0.25, distance / 8)


def nearest_room(
    mat: Mat,
    model: Figure,
    farthest: float,
    suits: Callable[[Figure], bool],
    level: float | None = None,
) -> Figure | None:
    """The model at the nearest place that has room for it and suits, set down from `level`."""
    for spot in spots_around(model.at, farthest):
        there = moved(mat, model, spot, level)
        if suits(there) and no_room(mat, there, in_gap=is_in_a_gap(mat, model)) is None:
            return there
    return None


def snapped(mat: Mat, model: Figure, point: Point, level: float | None = None) -> Point:
    """`point`, or the place near it where the base touches terrain, a base or the table's edge."""
    radius, around = clearance(model), 2 * model.radius + SNAP
    there = moved(mat, model, _on_table(mat, point, radius), level)
    stance = _stance(mat, there, in_gap=is_in_a_gap(mat, model))
    touchable = [
        _Touchable(shapely.points(other.at), model.radius + other.radius, True)
        for other in figures_round(mat, there.at, around)
        if other.id != model.id and share_a_level(there, other) and other.holds(there.at, around)
    ]
    for piece, shape in landscape(mat).around(there.at, around):
        solid = stance.keeps_off(piece) and not _is_decked(mat, piece, there.at)
        beside = piece.height > stance.feet and not stance.is_under(piece)
        if solid or (piece.sight != "open" and beside):
            touchable.append(_Touchable(shape, radius, solid or not piece.area))
    for trench in _trenches_round(mat, there):
        touchable.append(_Touchable(trench.shape().boundary, radius, True))
    spot = _settled(there.at, touchable) if touchable else there.at
    return (
        _on_table(mat, spot, radius) if math.dist(spot, there.at) <= 2 * model.radius else there.at
    )


class _Touchable(NamedTuple):
    shape: BaseGeometry
    distance: float
    """From the centre of a base that touches it."""
    repels: bool


def _settled(spot: Point, touchable: list[_Touchable]) -> Point:
    shapes = np.fromiter((each.shape for each in touchable), object, len(touchable))
    gaps = shapely.distance(shapes, centre := shapely.points(spot)).tolist()
    # In a corner each push can undo a little of the last, so there are a few passes.
    for attract in (True, False, False, False):
        before = spot
        for number, each in enumerate(touchable):
            near = gaps[number] <= each.distance + SNAP * attract
            if near and (pushed := _in_contact(spot, centre, each, gaps[number], attract=attract)):
                spot, centre = pushed, shapely.points(pushed)
                gaps = shapely.distance(shapes, centre).tolist()
        if spot == before:
            break
    return spot


def _on_table(mat: Mat, point: Point, radius: float) -> Point:
    x, y = point
    return (max(radius, min(x, mat.width - radius)), max(radius, min(y, mat.height - radius)))


def _in_contact(
    point: Point, centre: BaseGeometry, other: _Touchable, apart: float, *, attract: bool
) -> Point | None:
    """None if it stays at `point`, which is `centre`, and so far `apart` from the other."""
    shape, distance, repels = other
    inside = apart == 0 and shape.area > 0 and shape.contains(centre)
    line = shapely.shortest_line(shape.boundary if inside else shape, centre)
    x, y = shapely.get_coordinates(line)[0].tolist()
    apart = -math.dist((x, y), point) if inside else apart
    if (repels and apart < distance) or (attract and abs(apart - distance) <= SNAP):
        return towards((x, y), bearing((x, y), point) + 180 * inside, distance + EPSILON)
    return None
