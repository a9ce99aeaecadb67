"""Where a base may stand, and snapping it into contact with what is near."""

import math
from collections.abc import Callable, Iterable, Iterator

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Mat, Piece, Point, bearing, landscape, towards
from engine.mat.geometry.terrain_index import touching
from engine.mat.model.units import MM_PER_INCH
from engine.play import Message, msg, name_of
from engine.trench.measure import overlap, share_a_level
from engine.trench.profiles import profile_of
from engine.trench.routes.nearby_models import figures_round

FREE_STEP = 1.0 + EPSILON
"""Anything up to this high is crossed for nothing."""
SNAP = 0.2
# Routes follow polygons that cut a little inside each arc.
_GRAZE = 0.98


def clearance(model: Figure) -> float:
    """How near to terrain its centre may come. An oval base turns to fit."""
    return min(model.radius, profile_of(model).oval_mm / MM_PER_INCH / 2 or math.inf)


def is_barrier(piece: Piece, level: float) -> bool:
    """Whether a base at that height cannot simply walk over or through the piece."""
    if piece.height == 0:
        return level == 0 and (piece.going == "impassable" or piece.depth > 0)
    if piece.area and piece.going == "impassable" and piece.access == "none":
        return piece.height > max(level, 0)
    solid = piece.going == "impassable" or piece.access != "free" or piece.sight == "blocks"
    return solid and piece.height - max(level, 0) > FREE_STEP


def keeps_bases_off(piece: Piece, level: float) -> bool:
    """Whether a base at that height may not rest over it. It may overlap the foot of a hill."""
    if piece.going == "impassable" and piece.height > max(level, 0):
        return True
    return is_barrier(piece, level) and not piece.can_be_stood_on


def lies_open(piece: Piece, drawn_later: Iterable[Piece]) -> bool:
    """Ground lies on a roof that it was drawn over, and under one that was drawn over it."""
    return not any(roof.can_be_stood_on and roof.height > piece.height for roof in drawn_later)


def level_at(mat: Mat, point: Point) -> float:
    """The height of the surface: a roof, the table, or the bottom of a gap."""
    return landscape(mat).elevation(point)


def moved(mat: Mat, model: Figure, point: Point) -> Figure:
    return replace(model, at=point, z=level_at(mat, point))


def no_room(mat: Mat, model: Figure, *, in_gap: bool = False) -> Message | None:
    """Why the model cannot stand where it is. Only one that has fallen may be `in_gap`."""
    (x, y), radius = model.at, clearance(model) * _GRAZE
    if min(x, y, mat.width - x, mat.height - y) < radius:
        return msg("trench.room.off_table")
    level = model.z if in_gap else max(model.z, 0.0)
    near = landscape(mat).around(model.at, model.radius)
    solid = [(piece, shape) for piece, shape in near if keeps_bases_off(piece, level)]
    for piece, _ in touching(solid, model.at, radius):
        return msg("trench.room.terrain", piece=name_of(piece))
    for other in figures_round(mat, model.at, model.radius):
        if other.id != model.id and overlap(model, other):
            return msg("trench.room.base", name=name_of(other))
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
    mat: Mat, model: Figure, farthest: float, suits: Callable[[Figure], bool]
) -> Figure | None:
    """The model at the nearest place that has room for it and suits."""
    for spot in spots_around(model.at, farthest):
        there = moved(mat, model, spot)
        if suits(there) and no_room(mat, there, in_gap=model.z < 0) is None:
            return there
    return None


def snapped(mat: Mat, model: Figure, point: Point) -> Point:
    """`point`, or the place near it where the base touches terrain, a base or the table's edge."""
    radius, around = clearance(model), 2 * model.radius + SNAP
    there = moved(mat, model, _on_table(mat, point, radius))
    level = there.z if model.z < 0 else max(there.z, 0.0)
    touchable: list[tuple[BaseGeometry, float, bool]] = [
        (shapely.Point(other.at), model.radius + other.radius, True)
        for other in figures_round(mat, there.at, around)
        if other.id != model.id and share_a_level(there, other) and other.holds(there.at, around)
    ]
    for piece, shape in touching(landscape(mat).around(there.at, around), there.at, around):
        solid = keeps_bases_off(piece, level)
        if solid or (piece.sight != "open" and piece.height > level):
            touchable.append((shape, radius, solid or not piece.area))
    spot = there.at
    # In a corner each push can undo a little of the last, so there are a few passes.
    for attract in (True, False, False, False) if touchable else ():
        before = spot
        for shape, distance, repels in touchable:
            spot = _in_contact(spot, shape, distance, attract=attract, repel=repels)
        if spot == before:
            break
    return (
        _on_table(mat, spot, radius) if math.dist(spot, there.at) <= 2 * model.radius else there.at
    )


def _on_table(mat: Mat, point: Point, radius: float) -> Point:
    x, y = point
    return (max(radius, min(x, mat.width - radius)), max(radius, min(y, mat.height - radius)))


def _in_contact(
    point: Point, shape: BaseGeometry, distance: float, *, attract: bool, repel: bool
) -> Point:
    centre = shapely.points(point)
    apart = shape.distance(centre)
    if apart > distance + (SNAP if attract else 0):
        return point
    inside = apart == 0 and shape.area > 0 and shape.contains(centre)
    line = shapely.shortest_line(shape.boundary if inside else shape, centre)
    (x, y), apart = line.coords[0], -line.length if inside else line.length
    if (repel and apart < distance) or (attract and abs(apart - distance) <= SNAP):
        return towards((x, y), bearing((x, y), point) + 180 * inside, distance + EPSILON)
    return point
