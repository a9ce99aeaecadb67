"""The ground that a figure can see, on its own storey and on the others."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import Flags, Floats, Indices, cross, lengths
from engine.mat.geometry.outlines import mitred, polygons_of, united, valid
from engine.mat.geometry.surfaces import LEAST_HEADROOM
from engine.mat.geometry.terrain_index import ROUGHLY, Edges, Landscape, landscape
from engine.mat.model.figures import Figure
from engine.mat.model.limits import MAX_FIGURES
from engine.mat.model.mat import Mat
from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON, Point
from engine.mat.sight.sweep import hidden_by, sweep

Shapes = NDArray[np.object_]
_FIRST_BATCH = 64
_SLIVER = 0.004
_INTO_A_SOLID = 2.0
_FEW_CHANGES = 50


class _Look(NamedTuple):
    eye: Point
    eye_z: float
    heads: float
    level: float
    limit: float
    width: int
    height: int


def field_of_view(
    mat: Mat, figure: Figure, limit: float = 0.0, level: float | None = None
) -> BaseGeometry:
    """Where it would see a head as high as its own: on its storey, or on the one at `level`.

    The sides of trees and buildings are for `with_solids` to add.
    """
    eye_z, own = figure.z + figure.height, mat.level_of(figure)
    level = own if level is None else level
    heads = eye_z if level == own else level + figure.height
    look = _Look(figure.at, eye_z, heads, level, limit, mat.width, mat.height)
    known = _known_fields(land := landscape(mat))
    if look not in known:
        if len(known) >= 2 * MAX_FIGURES:
            known.clear()
        known[look] = _field(land, look)
    return known[look]


def changes_between(before: Landscape, after: Landscape) -> BaseGeometry | None:
    """The pieces that have come or gone. None if any view at all may have been altered."""
    old, new = ({id(piece): piece for piece in land.pieces} for land in (before, after))
    changed = [old.get(key) or new[key] for key in old.keys() ^ new.keys()]
    # Stairs also cut openings in other pieces.
    if before.levels != after.levels or changed[_FEW_CHANGES:] or any(p.ramp for p in changed):
        return None
    return shapely.GeometryCollection([piece.shape() for piece in changed])


def is_unaltered(field: BaseGeometry, eye: Point, changes: BaseGeometry) -> bool:
    """Of a view on its own storey, from before the changes or after: they are out of its sight."""
    return field.intersects(shapely.Point(eye)) and not field.dwithin(changes, 3 * ROUGHLY)


def carry_fields_over(before: Landscape, after: Landscape, changes: BaseGeometry) -> None:
    for look, field in _known_fields(before).items():
        if look.heads == look.eye_z and is_unaltered(field, look.eye, changes):
            _known_fields(after).setdefault(look, field)


@derived
def _known_fields(land: Landscape) -> dict[_Look, BaseGeometry]:
    return {}


def _field(land: Landscape, look: _Look) -> BaseGeometry:
    eye, eye_z, heads, level, limit, width, height = look
    spot = shapely.Point(eye)
    view: BaseGeometry = shapely.box(0, 0, width, height)
    if limit:
        view &= spot.buffer(math.sqrt(max(0.0, limit**2 - (heads - eye_z) ** 2)), quad_segs=12)
    if heads != eye_z:
        view = view & _floors(land, level) if level > 0 else view
        view = _past_faces(land, view, eye, eye_z, heads)
    if not view.area:
        return shapely.Polygon()
    # An eye this near to a wall might be on the wrong side of its rough outline.
    by_a_wall = len(land.sight_edges.tree.query(spot, "dwithin", 2 * ROUGHLY)) > 0
    edges = land.sight_edges if by_a_wall else land.rough_sight_edges
    between = shapely.linestrings([view.bounds[:2], view.bounds[2:], eye])
    near, (low, high) = edges.tree.query(between), sorted((eye_z, heads))
    near = near[edges.blocks[near] & (edges.height[near] >= low) & (edges.bottom[near] < high)]
    distances = _distances(edges.ends[near] - eye)
    near = near[np.argsort(distances)][np.count_nonzero(distances < EPSILON) :]
    far = 2 * (math.hypot(width, height) + math.hypot(*eye))
    if heads == eye_z:
        view = _level_view(view, eye, edges.ends[near], edges.tree.geometries[near], far)
    else:
        shadows = _slanting_shadows(edges, near, eye, eye_z, heads, far)
        view = _less(view, shadows, shadows.take)
    # Rounding leaves cracks of no width between shadows that meet.
    parts = polygons_of(mitred(view, -_SLIVER))
    return mitred(shapely.MultiPolygon(parts), _SLIVER)


def _distances(ends: Floats) -> Floats:
    """Of each edge from the origin."""
    starts, runs = ends[:, 0], ends[:, 1] - ends[:, 0]
    share = -(starts * runs).sum(axis=1) / np.maximum((runs * runs).sum(axis=1), EPSILON**2)
    return lengths(starts + runs * share.clip(0, 1)[:, None])


def _level_view(
    view: BaseGeometry, eye: Point, ends: Floats, lines: Shapes, far: float
) -> BaseGeometry:
    """The edges come nearest first. While few are in sight, one sweep can take them all."""
    front, waiting = np.split(np.arange(len(ends)), [_FIRST_BATCH])
    while len(front):
        outline, in_sight = sweep(eye, ends[front], far)
        shapely.prepare(seen := shapely.Polygon(outline))
        front, waiting = front[in_sight], waiting[shapely.intersects(seen, lines[waiting])]
        if len(front) > _FIRST_BATCH or not len(waiting):
            view &= valid(seen)
            break
        front, waiting = np.append(front, waiting[:_FIRST_BATCH]), waiting[_FIRST_BATCH:]
    return _less(view, lines[waiting], lambda some: _swept(eye, ends[waiting[some]], far))


def _less(view: BaseGeometry, hiding: Shapes, shadows: Callable[[Indices], Shapes]) -> BaseGeometry:
    """The nearest walls hide most of the others, whose shadows are then never united."""
    waiting, batch = np.arange(len(hiding)), _FIRST_BATCH
    while len(waiting):
        some = shadows(waiting[:batch])
        view -= some[0] if len(some) == 1 else shapely.union_all(some)
        shapely.prepare(view)
        waiting = waiting[batch:]
        waiting = waiting[shapely.intersects(view, hiding[waiting])]
        batch *= 2
    return view


@derived
def _floors(land: Landscape, level: float) -> BaseGeometry:
    """All that can be stood on, on an upper storey."""
    above = min((each for each in land.levels if each > level), default=math.inf)
    return united(slab.shape for slab in land.surfaces.slabs if level <= slab.top + EPSILON < above)


def _past_faces(
    land: Landscape, view: BaseGeometry, eye: Point, eye_z: float, heads: float
) -> BaseGeometry:
    for piece in land.overhangs:
        face = piece.face_towards(eye_z) if piece.sight == "blocks" else None
        if face is not None and (scale := (heads - eye_z) / (face - eye_z)) >= 1:
            view -= affinity.scale(piece.shape(), scale, scale, origin=eye)
    return view


def _slanting_shadows(
    edges: Edges, near: Indices, eye: Point, eye_z: float, heads: float, far: float
) -> Shapes:
    """Looking up or down, each edge hides a band between the lines past its top and its bottom."""
    shares = (np.array([edges.bottom[near], edges.height[near]]) - eye_z) / (heads - eye_z)
    least, most = np.sort(shares.clip(EPSILON, 1), axis=0)[..., None, None]
    rays = edges.ends[near] - eye
    endless, band = (least <= EPSILON).ravel() & (most > EPSILON).ravel(), (least > EPSILON).ravel()
    corners = np.concatenate([rays / most, rays[:, ::-1] / least], axis=1)[band]
    bands = np.asarray(shapely.make_valid(shapely.polygons(corners + eye)))
    return np.concatenate([_shadows(eye, (rays / most)[endless] + eye, far), bands])


def _swept(eye: Point, ends: Floats, far: float) -> Shapes:
    lots = range(0, len(ends), _FIRST_BATCH)
    return np.array([hidden_by(eye, ends[n : n + _FIRST_BATCH], far) for n in lots])


def _shadows(eye: Point, ends: Floats, far: float) -> Shapes:
    rays = ends - eye
    rays /= np.linalg.norm(rays, axis=2, keepdims=True)
    sines = cross(rays[:, 0], rays[:, 1])
    ends, rays = ends[np.abs(sines) > 1e-9], rays[np.abs(sines) > 1e-9]
    middle = rays.sum(axis=1)
    middle /= np.linalg.norm(middle, axis=1, keepdims=True)
    far = max(far, 2 * float(np.abs(ends - eye).sum(axis=2).max(initial=0)))
    rim = np.stack([rays[:, 1], middle, rays[:, 0]], axis=1) * far + eye
    return np.asarray(shapely.make_valid(shapely.polygons(np.concatenate([ends, rim], axis=1))))


def with_solids(land: Landscape, ground: BaseGeometry, level: float = 0.0) -> BaseGeometry:
    """The ground and the near part of each tree or building beside it, so that those show."""
    if ground.is_empty:
        return ground
    left, top, right, bottom = ground.bounds
    about = land.tree.query(shapely.box(left - 1, top - 1, right + 1, bottom + 1))
    numbers = np.intersect1d(about, _solids(land, level), assume_unique=True)
    shapely.prepare(ground)
    beside = numbers[shapely.dwithin(ground, land.shapes[numbers], 0.02 + EPSILON)].tolist()
    solids = [land.shapes[n] for n in beside if not _behind_a_wall(land, ground, n, level)]
    if not solids:
        return ground
    faces = mitred(shapely.union_all(solids), 2 * _SLIVER)
    return ground | (faces & ground.buffer(_INTO_A_SOLID, quad_segs=3))


def stand_on_solids(land: Landscape, spots: Shapes, level: float) -> Flags:
    """Whether each spot is on something that `with_solids` could add."""
    spot, piece = land.tree.query(spots, "dwithin", 3 * _SLIVER)
    solid = np.bincount(_solids(land, level), minlength=len(land.pieces))[piece] > 0
    return np.bincount(spot[solid], minlength=len(spots)) > 0


@derived
def _solids(land: Landscape, level: float) -> Indices:
    return np.flatnonzero([piece.area and _stands_at(piece, level) for piece in land.pieces])


def _stands_at(piece: Piece, level: float) -> bool:
    rises = piece.bottom < level + LEAST_HEADROOM and piece.height > level
    return piece.sight == "blocks" and rises and not piece.floor


def _behind_a_wall(land: Landscape, ground: BaseGeometry, solid: int, level: float) -> bool:
    skin, walls = _walls_against(land, solid, level)
    return not walls.is_empty and walls.covers(skin & ground)


@derived_many(2 * MAX_FIGURES)
def _walls_against(land: Landscape, solid: int, level: float) -> tuple[BaseGeometry, BaseGeometry]:
    """The solid a little larger, and the walls that touch that."""
    skin = mitred(land.shapes[solid], 0.03)
    return skin, united(
        shape.buffer(0.05)
        for piece, shape in land.near(skin, 0.05)
        if not piece.area and _stands_at(piece, level) and piece.going == "impassable"
    )
