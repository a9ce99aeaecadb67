"""Finding where one more piece fits on a table, at its distance from all that is there."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.editing.mirroring import middle_of
from engine.mat.geometry.arrays import Flags, Floats
from engine.mat.geometry.outlines import mitred
from engine.mat.geometry.transform import Transform
from engine.mat.model.mat import Mat
from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON, Point

_MOST_PLACES = 2500
_ARC = 6
_ROUNDING = 1 / math.cos(math.pi / 4 / _ARC)
"""Grown by so much more, a polygon holds the true arc."""


class Taken(NamedTuple):
    """Something convex, and how far a new piece stays from it."""

    corners: Floats
    gap: float


def hull_of(points: Iterable[Point] | Floats) -> Floats:
    listed = points if isinstance(points, np.ndarray) else np.array(list(points))
    return shapely.get_coordinates(shapely.convex_hull(shapely.linestrings([*listed, listed[0]])))


def corners_of(parts: Sequence[Piece]) -> Floats:
    return hull_of(point for part in parts for point in part.points)


def half_turn(mat: Mat) -> Transform:
    return Transform(middle_of(mat), degrees=180)


def whole_cell_shifts(mat: Mat) -> Floats:
    """From the first cell to each of the others, or to an even sample on a great mat."""
    grid, step = mat.grid, math.ceil(math.sqrt(mat.width * mat.height / _MOST_PLACES))
    rows, columns = range(0, grid.rows, step), range(0, grid.columns, step)
    centres = [grid.centre(grid.cell(column, row)) for row in rows for column in columns]
    return np.asarray(np.array(centres).reshape(-1, 2) - grid.centre((0, 0)))


def clear_of(corners: Floats, shifts: Floats, others: Iterable[Taken]) -> Flags:
    """For each shift of a convex shape, whether it keeps its gap from all the others."""
    clear = np.ones(len(shifts), bool)
    for other in others:
        if not clear.any():
            break
        clear[clear] = ~nearer_than(corners, shifts[clear], other.corners, other.gap * _ROUNDING)
    return clear


def nearer_than(corners: Floats, shifts: Floats, other: Floats, gap: float) -> Flags:
    # The shifts at which two convex shapes meet are the hull of the steps between their corners.
    steps = (other[:, None] - corners[None]).reshape(-1, 2)
    meeting = shapely.LineString(np.vstack([steps, steps[:1]])).convex_hull
    return np.asarray(shapely.contains_xy(meeting.buffer(gap, quad_segs=_ARC), *shifts.T))


def within(corners: Floats, shifts: Floats, region: BaseGeometry) -> Flags:
    """Judged by its corners, which is exact for a convex region."""
    points = corners[None] + shifts[:, None]
    roomy = mitred(region, EPSILON)
    return np.asarray(shapely.contains_xy(roomy, points[..., 0], points[..., 1]).all(axis=1))
