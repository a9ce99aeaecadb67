"""The ground that a figure can see."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import cross
from engine.mat.geometry.outlines import polygons_of
from engine.mat.geometry.terrain_index import ROUGHLY, Landscape, landscape
from engine.mat.model.figures import Figure
from engine.mat.model.limits import MAX_FIGURES
from engine.mat.model.mat import Mat
from engine.mat.model.units import EPSILON, Point

_FIRST_BATCH = 24
_SLIVER = 0.004
_INTO_A_SOLID = 2.0


def field_of_view(mat: Mat, figure: Figure, limit: float = 0.0) -> BaseGeometry:
    """Whatever blocks sight and is as high as its eye hides all the ground behind."""
    level = figure.z + figure.height
    return _field(landscape(mat), figure.at, level, limit, mat.width, mat.height)


@derived_many(MAX_FIGURES + 100)
def _field(
    land: Landscape, eye: Point, level: float, limit: float, width: int, height: int
) -> BaseGeometry:
    spot = shapely.Point(eye)
    # An eye this near to a wall might be on the wrong side of its rough outline.
    by_a_wall = len(land.sight_edges.tree.query(spot, "dwithin", 2 * ROUGHLY)) > 0
    edges = land.sight_edges if by_a_wall else land.rough_sight_edges
    view: BaseGeometry = shapely.box(0, 0, width, height)
    if limit:
        view &= spot.buffer(limit, quad_segs=12)
    near = edges.tree.query(view)
    near = near[edges.blocks[near] & (edges.height[near] >= level) & (edges.bottom[near] < level)]
    distances = np.asarray(shapely.distance(edges.tree.geometries[near], spot))
    waiting = near[np.argsort(distances)][np.count_nonzero(distances < EPSILON) :]
    far, batch = 2 * (math.hypot(width, height) + math.hypot(*eye)), _FIRST_BATCH
    # The nearest walls hide most of the others, whose shadows are then never built.
    while len(waiting):
        view -= shapely.union_all(_shadows(eye, edges.ends[waiting[:batch]], far))
        shapely.prepare(view)
        waiting = waiting[batch:]
        waiting = waiting[shapely.intersects(view, edges.tree.geometries[waiting])]
        batch *= 2
    # Rounding leaves cracks of no width between shadows that meet.
    parts = polygons_of(view.buffer(-_SLIVER, join_style="mitre"))
    whole = shapely.MultiPolygon(parts).buffer(_SLIVER, join_style="mitre")
    return with_solids(land, whole)


def _shadows(eye: Point, ends: NDArray[np.float64], far: float) -> NDArray[np.object_]:
    rays = ends - eye
    rays /= np.linalg.norm(rays, axis=2, keepdims=True)
    sines = cross(rays[:, 0], rays[:, 1])
    ends, rays = ends[np.abs(sines) > 1e-9], rays[np.abs(sines) > 1e-9]
    middle = rays.sum(axis=1)
    middle /= np.linalg.norm(middle, axis=1, keepdims=True)
    far = max(far, 2 * float(np.abs(ends - eye).sum(axis=2).max(initial=0)))
    rim = np.stack([rays[:, 1], middle, rays[:, 0]], axis=1) * far + eye
    return np.asarray(shapely.make_valid(shapely.polygons(np.concatenate([ends, rim], axis=1))))


def with_solids(land: Landscape, ground: BaseGeometry) -> BaseGeometry:
    """The ground and the near part of each tree or building beside it, so that those show."""
    solids = [
        shape
        for piece, shape in land.near(ground, 0.02)
        if piece.area and piece.sight == "blocks" and not _behind_a_wall(land, ground, shape)
    ]
    if not solids:
        return ground
    faces = shapely.union_all(solids).buffer(2 * _SLIVER, join_style="mitre")
    return ground | (faces & ground.buffer(_INTO_A_SOLID, quad_segs=3))


def _behind_a_wall(land: Landscape, ground: BaseGeometry, solid: BaseGeometry) -> bool:
    face = solid.buffer(0.03, join_style="mitre") & ground
    walls = [
        shape.buffer(0.05)
        for piece, shape in land.near(face, 0.05)
        if not piece.area and piece.sight == "blocks" and piece.going == "impassable"
    ]
    return bool(walls) and shapely.union_all(walls).covers(face)
