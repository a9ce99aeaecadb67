"""The shadows that upright edges cast on silhouettes, for many edges at once.

A silhouette has its own plane: `u` runs sideways from its middle, to the shooter's right, and `v`
is the height above the table.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.figures import Figure

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

# An edge through the eye would cast an infinite shadow, so the triangle starts just past it.
_NEAREST = 1e-7
_SLIVER = 1e-9
_ROUGHLY = 0.01
_TURNS = np.array([[-2 * np.pi], [0.0], [2 * np.pi]])
_LEAST_SHARE = 1e-6


class Shadows(NamedTuple):
    """Each shades everything under the line from (u[0], v[0]) to (u[1], v[1])."""

    pair: Indices
    """Which of the given (target, edge) pairs cast it."""
    u: Floats
    v: Floats


class Sightlines:
    """The triangles from one eye to the two sides of several silhouettes."""

    def __init__(self, shooter: Figure, targets: Sequence[Figure]) -> None:
        self.eye = np.array(shooter.at, dtype=float)
        self.eye_z = shooter.z + shooter.height
        table = np.array([(*t.at, t.radius, t.z, t.z + t.height) for t in targets], dtype=float)
        self.radius, self.foot, self.top = table[:, 2], table[:, 3], table[:, 4]
        offsets = table[:, :2] - self.eye
        offsets[np.hypot(*offsets.T) < _NEAREST] = (_NEAREST, 0.0)
        self.distance = np.hypot(*offsets.T)
        self.ahead = offsets / self.distance[:, None]
        self.right = self.ahead[:, ::-1] * (-1.0, 1.0)
        reach = self.right * self.radius[:, None]
        self.bases: Floats = np.stack([table[:, :2] - reach, table[:, :2] + reach], axis=1)
        self._widest = float(self.radius.max()) + _ROUGHLY
        bearings = np.arctan2(offsets[:, 1], offsets[:, 0])
        self._by_bearing = np.argsort(bearings)
        # Three times round, so that a range may run past either end.
        self._bearings = (bearings[self._by_bearing] + _TURNS).astype(np.float32).ravel()

    def near(self, discs: NDArray[np.float32]) -> tuple[Indices, Indices]:
        """Each (target, disc) where the disc, a column of x, y and radius, may be in the way.

        A disc fills a range of bearings from the eye, so its targets are found by bisection.
        """
        dx, dy = discs[0] - float(self.eye[0]), discs[1] - float(self.eye[1])
        away, wide = np.sqrt(dx * dx + dy * dy), discs[2] + self._widest
        # The tangent is never less than the angle, and is much quicker than an arcsine.
        half = np.minimum(wide / np.sqrt(np.maximum(away * away - wide * wide, 1e-6)), 3.1416)
        middle = np.arctan2(dy, dx)
        first = np.searchsorted(self._bearings, middle - half)
        counts = np.searchsorted(self._bearings, middle + half) - first
        disc = np.repeat(np.arange(len(counts)), counts)
        place = np.arange(len(disc)) + (first + counts - np.cumsum(counts))[disc]
        target = self._by_bearing[place % len(self._by_bearing)]
        before = (away - wide)[disc] < self.distance[target]
        return target[before], disc[before]

    def cast(self, target: Indices, ends: Floats, height: Floats) -> Shadows:
        """The shadow of each edge on its target. Those that miss the silhouette are left out."""
        relative = ends - self.eye
        t = np.einsum("nek,nk->ne", relative, self.ahead[target]) / self.distance[target, None]
        s = np.einsum("nek,nk->ne", relative, self.right[target])
        widest = t * self.radius[target, None]

        # Clip each edge to the triangle: every margin must be 0 or more.
        margins = np.stack([t - _NEAREST, 1 + _SLIVER - t, widest - s, widest + s])
        first, last = margins[..., 0], margins[..., 1]
        crossing = np.divide(first, first - last, out=np.zeros_like(first), where=first != last)
        enter = np.where(first < 0, crossing, 0.0).max(axis=0)
        leave = np.where(last < 0, crossing, 1.0).min(axis=0)
        pair = np.flatnonzero((enter < leave) & ~((first < 0) & (last < 0)).any(axis=0))

        along = np.stack([enter[pair], leave[pair]], axis=1)
        t, s = t[pair], s[pair]
        t = np.maximum(t[:, :1] + along * (t[:, 1:] - t[:, :1]), _NEAREST)
        u = (s[:, :1] + along * (s[:, 1:] - s[:, :1])) / t
        v = self.eye_z + (height[pair, None] - self.eye_z) / t
        wide = np.abs(u[:, 1] - u[:, 0]) > _SLIVER
        falls = wide & (v.max(axis=1, initial=-np.inf) > self.foot[target[pair]] + _NEAREST)
        return Shadows(pair[falls], u[falls], v[falls])

    def silhouette(self, target: int) -> shapely.Polygon:
        radius = float(self.radius[target])
        return shapely.box(-radius, float(self.foot[target]), radius, float(self.top[target]))

    def shade(self, target: int, u: Floats, v: Floats) -> BaseGeometry:
        """The part of a silhouette that these shadows hide."""
        return self.silhouette(target).intersection(self._united(target, u, v))

    def _united(self, target: int, u: Floats, v: Floats) -> BaseGeometry:
        if not len(u):
            return shapely.Polygon()
        floor = np.minimum(v.min(axis=1, keepdims=True), self.foot[target]) - 1.0
        xs = np.concatenate([u, u[:, ::-1]], axis=1)
        ys = np.concatenate([v, floor, floor], axis=1)
        quadrilaterals = np.asarray(shapely.polygons(np.stack([xs, ys], axis=2)))
        return quadrilaterals[0] if len(u) == 1 else shapely.union_all(quadrilaterals)

    def covered(self, target: Indices, u: Floats, v: Floats) -> NDArray[np.bool_]:
        """For every target, whether these shadows hide all of it. That needs no areas."""
        above = v - self.top[target, None] + _SLIVER
        tall = (above >= 0).any(axis=1)
        target, u, above = target[tall], u[tall], above[tall]
        # Keep of each shadow the stretch that reaches over the target's head.
        rise = above[:, :1] - above[:, 1:]
        share = above[:, :1] / np.where(rise == 0, 1.0, rise)
        stretch = np.sort(np.where(above >= 0, u, u[:, :1] + share * (u[:, 1:] - u[:, :1])), axis=1)
        reached, radius = (-self.radius).tolist(), self.radius
        order = np.argsort(stretch[:, 0])
        for number, (start, end) in zip(
            target[order].tolist(), stretch[order].tolist(), strict=True
        ):
            # The allowance keeps rounding from letting sight leak where two walls meet.
            if start <= reached[number] + _NEAREST and end > reached[number]:
                reached[number] = end
        return np.asarray(np.array(reached) >= radius - _NEAREST)

    def share_left(self, target: int, u: Floats, v: Floats) -> float:
        if not len(u):
            return 1.0
        radius, foot, top = (float(each[target]) for each in (self.radius, self.foot, self.top))
        hidden = shapely.clip_by_rect(self._united(target, u, v), -radius, foot, radius, top)
        share = 1 - hidden.area / (2 * radius * (top - foot))
        return min(1.0, max(_LEAST_SHARE, round(share, 6)))
