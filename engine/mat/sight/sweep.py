"""What some walls hide from an eye, as one shape. Uniting a shadow for each takes far longer."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.arrays import Flags, Floats, Indices, cross, left_of, rows_and_columns
from engine.mat.model.units import Point

_SAME_ANGLE = 1e-9
_COMPASS = np.linspace(-math.pi, math.pi, 9)


def hidden_by(eye: Point, ends: Floats, far: float) -> BaseGeometry:
    """All beyond these edges, to at least `far`."""
    outline, _ = sweep(eye, ends, far)
    rim = 2 * max(far, float(np.abs(outline - eye).sum(axis=1).max())) * _rays(_COMPASS[:-1:2])
    return shapely.make_valid(shapely.Polygon(rim + eye, [outline]))


def sweep(eye: Point, ends: Floats, far: float) -> tuple[Floats, Flags]:
    """The outline of what is seen, which may touch itself, and whether each edge is part of it.

    The work grows with the square of their number.
    """
    starts, runs = ends[:, 0] - eye, ends[:, 1] - ends[:, 0]
    far = 2 * max(far, float(np.abs(ends - eye).sum(axis=2).max(initial=0)))
    # Between one end or crossing and the next round the eye, the same edge is the nearest.
    xs, ys = np.concatenate([starts, ends[:, 1] - eye, _crossings(starts, runs)]).T
    turns = np.sort(np.concatenate([np.arctan2(ys, xs), _COMPASS]))
    wide = np.diff(turns) > _SAME_ANGLE
    wedges = np.stack([turns[:-1][wide], turns[1:][wide]], axis=1)
    nearest = _nearest(starts, runs, _rays(wedges.mean(axis=1)))
    sides, met = _rays(wedges), nearest >= 0
    corners = sides * far
    start, run = starts[nearest[met], None], runs[nearest[met], None]
    with np.errstate(all="ignore"):
        share = cross(start, sides[met]) / cross(sides[met], run)
    corners[met] = start + run * np.fmin(np.fmax(share, 0), 1)[..., None]
    # Where two wedges end on one edge, the points between them are needless.
    kept = np.ones(wedges.shape, bool)
    kept[:-1, 1] = kept[1:, 0] = (nearest[:-1] != nearest[1:]) | ~met[1:]
    outline = corners[kept]
    apart = np.abs(outline - np.roll(outline, 1, axis=0)).sum(axis=1) > _SAME_ANGLE
    return outline[apart] + eye, np.bincount(nearest[met], minlength=len(ends)) > 0


def _rays(turns: Floats) -> Floats:
    return np.stack([np.cos(turns), np.sin(turns)], axis=-1)


def _crossings(starts: Floats, runs: Floats) -> Floats:
    square = left_of(runs).T
    with np.errstate(all="ignore"):
        share = (starts @ square - cross(runs, starts)) / -(runs @ square)
    within = (share > 0) & (share < 1)
    one, other = rows_and_columns(within & within.T)
    one, other = one[one <= other], other[one <= other]
    points: Floats = starts[one] + runs[one] * share[one, other, None]
    return points


def _nearest(starts: Floats, runs: Floats, rays: Floats) -> Indices:
    """For each ray the number of the first edge that it meets, or -1."""
    with np.errstate(all="ignore"):
        square = left_of(rays)
        slant = square @ runs.T
        distance, share = cross(starts, runs) / slant, -(square @ starts.T) / slant
    met = (distance > 0) & (share >= 0) & (share <= 1)
    return np.where(met.any(axis=1), np.where(met, distance, np.inf).argmin(axis=1), -1)
