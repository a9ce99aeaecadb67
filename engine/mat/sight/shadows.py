"""The shadows that upright edges cast on a silhouette.

A silhouette has its own plane: `u` runs sideways from its middle, to the shooter's right, and `v`
is the height above the table.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.model.figures import Figure

Edge = tuple[float, float, float, float, float]
"""The x and y of each end, and its height."""
Shadow = tuple[float, float, float, float]
"""The u and v of its left end, then of its right. It shades all that is under that line."""

# An edge through the eye would cast an infinite shadow, so the triangle starts just past it.
_NEAREST = 1e-7
_SLIVER = 1e-9
_ROUGHLY = 0.01
_LEAST_SHARE = 1e-6
_MOST_PAIRS = 200_000


class Sightline:
    """The triangle from an eye to the two sides of a silhouette."""

    __slots__ = ("_over_head", "distance", "dx", "dy", "eye_z", "foot", "radius", "top", "x", "y")

    def __init__(self, shooter: Figure, target: Figure) -> None:
        (self.x, self.y), self.eye_z = shooter.at, shooter.z + shooter.height
        self.radius, self.foot, self.top = target.radius, target.z, target.z + target.height
        dx, dy = target.at[0] - self.x, target.at[1] - self.y
        if (distance := math.hypot(dx, dy)) < _NEAREST:
            dx, dy, distance = _NEAREST, 0.0, _NEAREST
        self.distance, self.dx, self.dy = distance, dx / distance, dy / distance
        self._over_head: list[float] = []
        """Where each stretch that is hidden to the top starts and ends, in order."""

    def stand_in(self, figure: Figure) -> Edge:
        """A figure's own silhouette, as an edge square to this line."""
        (x, y), across, down = figure.at, -self.dy * figure.radius, self.dx * figure.radius
        return (x - across, y - down, x + across, y + down, figure.z + figure.height)

    def cast(self, edge: Edge) -> Shadow | None:
        """None if it misses the silhouette."""
        x1, y1, x2, y2, height = edge
        x1, y1, x2, y2 = x1 - self.x, y1 - self.y, x2 - self.x, y2 - self.y
        dx, dy, radius = self.dx, self.dy, self.radius
        # t is the share of the way to the target, and s the distance to the right of that way.
        t1, s1 = (x1 * dx + y1 * dy) / self.distance, y1 * dx - x1 * dy
        t2, s2 = (x2 * dx + y2 * dy) / self.distance, y2 * dx - x2 * dy
        wide1, wide2 = t1 * radius, t2 * radius
        if (s1 > wide1 and s2 > wide2) or (s1 < -wide1 and s2 < -wide2):
            return None
        # Clip the edge to the triangle, where every margin is 0 or more. A drag casts hundreds
        # of shadows a frame, and comparing is much quicker than calling min and max.
        enter, leave = 0.0, 1.0
        for first, last in (
            (wide1 - s1, wide2 - s2),
            (wide1 + s1, wide2 + s2),
            (t1 - _NEAREST, t2 - _NEAREST),
            (1 + _SLIVER - t1, 1 + _SLIVER - t2),
        ):
            if first < 0:
                if last < 0:
                    return None
                if (cut := first / (first - last)) > enter:
                    enter = cut
            elif last < 0 and (cut := first / (first - last)) < leave:
                leave = cut
        if enter >= leave:
            return None
        t1, t2 = t1 + enter * (t2 - t1), t1 + leave * (t2 - t1)
        t1, t2 = t1 if t1 > _NEAREST else _NEAREST, t2 if t2 > _NEAREST else _NEAREST
        u1, u2 = (s1 + enter * (s2 - s1)) / t1, (s1 + leave * (s2 - s1)) / t2
        v1, v2 = self.eye_z + (height - self.eye_z) / t1, self.eye_z + (height - self.eye_z) / t2
        if abs(u2 - u1) <= _SLIVER or (v1 if v1 > v2 else v2) <= self.foot + _NEAREST:
            return None
        return (u1, v1, u2, v2) if u1 < u2 else (u2, v2, u1, v1)

    def completes_cover(self, shadow: Shadow) -> bool:
        """Whether this shadow and those given before it hide it all. That needs no areas."""
        left, v1, right, v2 = shadow
        first, last = v1 - self.top + _SLIVER, v2 - self.top + _SLIVER
        if first < 0 and last < 0:
            return False
        if first < 0 or last < 0:
            level = left + (right - left) * first / (first - last)
            left, right = (level, right) if first < 0 else (left, level)
        # The allowance keeps rounding from letting sight leak where two walls meet.
        ends = self._over_head
        before, after = bisect_left(ends, left - _NEAREST), bisect_right(ends, right + _NEAREST)
        before, after = before - before % 2, after + after % 2
        if after > before:
            left, right = min(left, ends[before]), max(right, ends[after - 1])
        ends[before:after] = left, right
        return left <= _NEAREST - self.radius and right >= self.radius - _NEAREST

    def silhouette(self) -> shapely.Polygon:
        return shapely.box(-self.radius, self.foot, self.radius, self.top)

    def shade(self, shadows: Sequence[Shadow]) -> BaseGeometry:
        """The part of the silhouette that these shadows hide."""
        return self.silhouette().intersection(self._united(shadows))

    def share_left(self, shadows: Sequence[Shadow]) -> float:
        if not shadows:
            return 1.0
        radius, foot, top = self.radius, self.foot, self.top
        hidden = shapely.clip_by_rect(self._united(shadows), -radius, foot, radius, top)
        share = 1 - hidden.area / (2 * radius * (top - foot))
        return min(1.0, max(_LEAST_SHARE, round(share, 6)))

    def _united(self, shadows: Sequence[Shadow]) -> BaseGeometry:
        if not shadows:
            return shapely.Polygon()
        corners = [
            ((u1, v1), (u2, v2), (u2, floor), (u1, floor))
            for u1, v1, u2, v2 in shadows
            for floor in [min(v1, v2, self.foot) - 1.0]
        ]
        quadrilaterals = np.asarray(shapely.polygons(np.array(corners)))
        return quadrilaterals[0] if len(shadows) == 1 else shapely.union_all(quadrilaterals)


def discs_near(lines: Sequence[Sightline], discs: NDArray[np.float32]) -> list[list[int]]:
    """For each line from one eye, the discs that may be in its way: columns of x, y and radius."""
    batch = max(1, _MOST_PAIRS // max(1, discs.shape[1]))
    if len(lines) > batch:
        parts = (lines[start : start + batch] for start in range(0, len(lines), batch))
        return [near for part in parts for near in discs_near(part, discs)]
    table = np.array([(-each.dy, each.dx, each.distance) for each in lines], np.float32)
    offsets = discs[:2] - np.array([[lines[0].x], [lines[0].y]], np.float32)
    wide = discs[2] + (max(each.radius for each in lines) + _ROUGHLY)
    line, disc = np.divmod(np.flatnonzero(abs(table[:, :2] @ offsets) < wide), max(1, len(wide)))
    (minus_dy, dx, distance), (x, y) = table.T.take(line, 1), offsets.take(disc, 1)
    between = abs(x * dx - y * minus_dy - distance / 2) < distance / 2 + wide[disc]
    found = disc[between].tolist()
    ends = np.searchsorted(line[between], np.arange(len(lines) + 1)).tolist()
    return [found[ends[number] : ends[number + 1]] for number in range(len(lines))]
