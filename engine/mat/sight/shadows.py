"""The shadows that upright edges and level faces cast on a silhouette.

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
from engine.mat.model.terrain import Piece

Edge = tuple[float, float, float, float, float, float]
"""The x and y of each end, its top, and its underside, which is `GROUNDED` if it has none."""
Band = tuple[float, float, float, float, float, float]
"""The u and top v of its left end, the same of its right, then the bottom v of each."""
Shadow = Band | BaseGeometry
GROUNDED = -math.inf

# An edge through the eye would cast an infinite shadow, so the triangle starts just past it.
_NEAREST = 1e-7
_SLIVER = 1e-9
_ROUGHLY = 0.01
_LEAST_SHARE = 1e-6


class Sightline:
    """The triangle from an eye to the two sides of a silhouette."""

    __slots__ = (
        "_over_head",
        "distance",
        "dx",
        "dy",
        "eye_z",
        "foot",
        "highest",
        "lowest",
        "radius",
        "top",
        "x",
        "y",
    )

    def __init__(self, shooter: Figure, target: Figure) -> None:
        self.x, self.y = shooter.at
        self.eye_z = eye = shooter.z + shooter.height
        self.foot, self.top = foot, top = target.z, target.z + target.height
        self.radius = target.radius
        self.lowest, self.highest = eye if eye < foot else foot, eye if eye > top else top
        dx, dy = target.at[0] - self.x, target.at[1] - self.y
        if (distance := math.hypot(dx, dy)) < _NEAREST:
            dx, dy, distance = _NEAREST, 0.0, _NEAREST
        self.distance, self.dx, self.dy = distance, dx / distance, dy / distance
        self._over_head: list[float] = []
        """Where each stretch that is hidden to the top starts and ends, in order."""

    def stand_in(self, figure: Figure) -> Edge:
        """A figure's own silhouette, as an edge square to this line."""
        (x, y), across, down = figure.at, -self.dy * figure.radius, self.dx * figure.radius
        return (
            x - across,
            y - down,
            x + across,
            y + down,
            figure.z + figure.height,
            figure.z if figure.z > self.lowest else GROUNDED,
        )

    def cast(self, edge: Edge) -> Band | None:
        """None if it misses the silhouette."""
        x1, y1, x2, y2, height, bottom = edge
        if bottom >= self.highest or height <= self.lowest:
            return None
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
        w1 = w2 = GROUNDED
        if bottom > self.lowest:
            w1, w2 = (self.eye_z + (bottom - self.eye_z) / t for t in (t1, t2))
            if min(w1, w2) >= self.top - _NEAREST:
                return None
            if max(w1, w2) <= self.foot + _SLIVER:
                w1 = w2 = GROUNDED
        return (u1, v1, u2, v2, w1, w2) if u1 < u2 else (u2, v2, u1, v1, w2, w1)

    def cast_face(self, piece: Piece) -> Shadow | None:
        """The shadow of the top or the underside of an area, whichever faces the eye."""
        if (face := piece.face_towards(self.eye_z)) is None:
            return None
        area, rise = piece.shape(), face - self.eye_z
        # The lines to the silhouette's head and foot cross the face's plane at these shares.
        to_far, to_near = (self.top, self.foot) if rise > 0 else (self.foot, self.top)
        if (to_far - self.eye_z) / rise <= 1 + _NEAREST:
            return None
        first, last = rise / (to_far - self.eye_z), 1 / max(1.0, (to_near - self.eye_z) / rise)
        crossed = shapely.polygons(
            [
                self._on_the_mat(t, side)
                for t, side in ((first, -1), (last, -1), (last, 1), (first, 1))
            ]
        )
        if not area.intersects(crossed):
            return None
        if area.covers(crossed):
            low, high = sorted(self.eye_z + rise / t for t in (first, last))
            low = low if low > self.foot + _SLIVER else GROUNDED
            return (-self.radius, high, self.radius, high, low, low)

        def projected(points: NDArray[np.float64]) -> NDArray[np.float64]:
            x, y = (points - (self.x, self.y)).T
            t = (x * self.dx + y * self.dy) / self.distance
            return np.column_stack([(y * self.dx - x * self.dy) / t, self.eye_z + rise / t])

        shadow = shapely.make_valid(shapely.transform(area.intersection(crossed), projected))
        return shadow if shadow.area > _SLIVER else None

    def _on_the_mat(self, t: float, side: int) -> tuple[float, float]:
        along, across = t * self.distance, t * self.radius * side
        return (
            self.x + along * self.dx - across * self.dy,
            self.y + along * self.dy + across * self.dx,
        )

    def hide_all(self, shadows: Sequence[Shadow]) -> bool:
        """Exact for any shadows. It builds areas only if the middle of the head is hidden."""
        head = self.top - _ROUGHLY
        return any(_holds(each, head) for each in shadows) and self._left(shadows) < _NEAREST

    def completes_cover(self, shadow: Band) -> bool:
        """Whether this grounded shadow and those given before it hide it all, with no areas."""
        left, v1, right, v2, _, _ = shadow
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
        return min(1.0, max(_LEAST_SHARE, round(self._left(shadows), 6))) if shadows else 1.0

    def _left(self, shadows: Sequence[Shadow]) -> float:
        return 1 - self.shade(shadows).area / (2 * self.radius * (self.top - self.foot))

    def _united(self, shadows: Sequence[Shadow]) -> BaseGeometry:
        corners = [
            (
                (u1, v1),
                (u2, v2),
                (u2, w2 if w2 > GROUNDED else low),
                (u1, w1 if w1 > GROUNDED else low),
            )
            for u1, v1, u2, v2, w1, w2 in (each for each in shadows if isinstance(each, tuple))
            for low in [min(v1, v2, self.foot) - 1.0]
        ]
        areas = [each for each in shadows if not isinstance(each, tuple)]
        areas += list(np.asarray(shapely.polygons(np.array(corners)))) if corners else []
        return areas[0] if len(areas) == 1 else shapely.union_all([shapely.Polygon(), *areas])


def _holds(shadow: Shadow, v: float) -> bool:
    """Whether it hides the point at that height in the middle of the silhouette."""
    if not isinstance(shadow, tuple):
        return shadow.dwithin(shapely.Point(0, v), _NEAREST)
    u1, v1, u2, v2, w1, w2 = shadow
    share = -u1 / (u2 - u1)
    over_the_bottom = w1 == GROUNDED or w1 + share * (w2 - w1) <= v + _NEAREST
    return (
        u1 <= _NEAREST
        and u2 >= -_NEAREST
        and v1 + share * (v2 - v1) >= v - _NEAREST
        and over_the_bottom
    )
