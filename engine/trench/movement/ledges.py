"""Edges to fall from, and where a fallen model comes to rest."""

import math

import numpy as np
import shapely

from engine.mat import EPSILON, Figure, Mat, Point, landscape
from engine.trench.routes.crossings import Fence
from engine.trench.routes.edge_samples import edge_samples
from engine.trench.routes.stance import FREE_STEP, is_dug_out, lintels_lowered, stance_at
from engine.trench.routes.standing import clearance, moved, nearest_room

_LEDGE_RANGE = 1.0
_LANDING_SPREAD = 3.0
_SQUEEZE = 0.9
"""The share of its radius that a falling base needs clear."""


def ledge_beside(mat: Mat, model: Figure) -> Figure | None:
    """The model below the nearest sheer edge within 1" of its base. A hillside is not one."""
    land, reach = landscape(mat), model.radius + _LEDGE_RANGE + EPSILON
    brinks: list[tuple[float, Point, Point]] = []
    for piece, shape in land.near(shapely.Point(model.at), reach):
        roof = piece.can_be_stood_on and piece.height == model.z and piece.access != "free"
        if not (roof or (piece.is_gap and model.z >= piece.bottom)):
            continue
        points, outward = edge_samples(Fence(shape).edges, np.array([model.at]), reach)
        whole = model.radius + 0.01
        sheer = is_dug_out(piece) or piece.bottom > land.levels[0]
        beyond = points + outward * (whole if roof else -whole if sheer else -0.05)
        for (x, y), (far_x, far_y) in zip(points.tolist(), beyond.tolist(), strict=True):
            brinks.append((math.dist((x, y), model.at), (x, y), (far_x, far_y)))
    for _, brink, point in sorted(brinks):
        below = moved(mat, model, point)
        deep = model.z - below.z > FREE_STEP and mat.holds(point)
        if deep and not _walled(mat, model, model.at, brink) and _fits(mat, model, brink, point):
            return below
    return None


def _walled(mat: Mat, model: Figure, start: Point, end: Point, margin: float = 0.0) -> bool:
    land = landscape(mat)
    stance = stance_at(land, model.z, model.height)
    met = lintels_lowered(land.near(shapely.LineString([start, end]), margin))
    return any(piece.thickness and stance.is_barrier(piece) for piece, _ in met)


def _fits(mat: Mat, model: Figure, brink: Point, beyond: Point) -> bool:
    """Nobody falls from a floor through a window or a hatch that is too small for them."""
    land, margin = landscape(mat), clearance(model) * _SQUEEZE
    if not any(p.floor and p.height == model.z for p in land.under(model.at)):
        return True
    round_it = land.near(shapely.Point(beyond), margin)
    caught = any(piece.floor and piece.height == model.z for piece, _ in round_it)
    return not caught and not _walled(mat, model, brink, beyond, margin)


def landing(mat: Mat, model: Figure, point: Point, level: float | None = None) -> Figure:
    """On the first surface under `point` if there is room, else on any lower one that is near.

    It comes down from `level`, or else its own height. With no room at all, it stays where it is.
    """
    level = model.z if level is None else level
    below = moved(mat, model, point, level)

    def is_beside(there: Figure) -> bool:
        """Not on the far side of a wall."""
        return there.z == below.z and not _walled(mat, there, point, there.at)

    def is_lower(there: Figure) -> bool:
        return there.z < below.z

    for suits in (is_beside, is_lower, lambda there: there.z <= model.z):
        if there := nearest_room(mat, below, _LANDING_SPREAD, suits, level):
            return there
    return model
