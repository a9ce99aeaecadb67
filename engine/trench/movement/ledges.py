"""Edges to fall from, and where a fallen model comes to rest."""

import math

import numpy as np
import shapely

from engine.mat import EPSILON, Figure, Mat, Point, landscape
from engine.trench.routes.crossings import Fence
from engine.trench.routes.links import edge_samples
from engine.trench.routes.standing import FREE_STEP, is_barrier, moved, nearest_room

_LEDGE_RANGE = 1.0
_LANDING_SPREAD = 3.0


def ledge_beside(mat: Mat, model: Figure) -> Figure | None:
    """The model below the nearest sheer edge within 1" of its base. A hillside is not one."""
    land, reach = landscape(mat), model.radius + _LEDGE_RANGE + EPSILON
    brinks: list[tuple[float, Point, Point]] = []
    for piece, shape in land.near(shapely.Point(model.at), reach):
        roof = piece.can_be_stood_on and piece.height == model.z and piece.access != "free"
        if not (roof or (piece.area and piece.depth and model.z >= 0)):
            continue
        points, outward = edge_samples(Fence(shape).edges, np.array([model.at]), reach)
        beyond = points + outward * (model.radius + 0.01 if roof else -0.05)
        for (x, y), (far_x, far_y) in zip(points.tolist(), beyond.tolist(), strict=True):
            brinks.append((math.dist((x, y), model.at), (x, y), (far_x, far_y)))
    for _, brink, point in sorted(brinks):
        below = moved(mat, model, point)
        way = shapely.LineString([model.at, brink])
        walled = any(p.height and is_barrier(p, model.z) for p, _ in land.near(way))
        if model.z - below.z > FREE_STEP and mat.holds(point) and not walled:
            return below
    return None


def landing(mat: Mat, model: Figure, point: Point) -> Figure:
    """At the level of `point` if there is room, else at any. With none, it stays where it is."""
    below = moved(mat, model, point)
    return (
        nearest_room(mat, below, _LANDING_SPREAD, lambda there: there.z == below.z)
        or nearest_room(mat, below, _LANDING_SPREAD, lambda there: there.z <= model.z)
        or model
    )
