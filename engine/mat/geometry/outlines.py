"""The paths that drawing gestures make."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.mat.model.tokens import Zone
from engine.mat.model.units import Path, Point, bearing, towards

_HATCH_SPACING = 0.3
_TINY_AREA = 1e-3
_NOTHING = shapely.Polygon()


def path_of(shape: BaseGeometry) -> Path:
    return tuple((x, y) for x, y in shapely.get_coordinates(shape).tolist())


def line_or_point(path: Path) -> BaseGeometry:
    """A line of no length is not a valid one, and some of shapely's functions raise on it."""
    return shapely.LineString(path) if len(set(path)) > 1 else shapely.Point(path[0])


def rounded(path: Path) -> Path:
    """To a thousandth of an inch, which keeps files small."""
    return tuple((round(x, 3), round(y, 3)) for x, y in path)


def rectangle(corner: Point, opposite: Point) -> Path:
    return (corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1]))


def ellipse(corner: Point, opposite: Point) -> Path:
    """The one that fits the rectangle."""
    middle = np.add(corner, opposite) / 2
    radii = np.abs(np.subtract(opposite, corner)) / 2
    corners = 4 * min(24, max(5, math.ceil(6 * math.sqrt(radii.max()))))
    turns = np.linspace(0, math.tau, corners, endpoint=False)
    points = middle + radii * np.stack([np.cos(turns), np.sin(turns)], axis=1)
    return rounded(tuple((x, y) for x, y in points.tolist()))


def closed(ring: Path) -> Path:
    return (*ring, ring[0])


def arrow(tail: Point, tip: Point, width: float) -> tuple[Path, Path]:
    """Its shaft and its head."""
    back, barb = bearing(tip, tail), min(0.3 + 2 * width, math.dist(tail, tip) / 2)
    head = (towards(tip, back - 28, barb), tip, towards(tip, back + 28, barb))
    return rounded((tail, tip)), rounded(head)


def encloses(trail: list[Point]) -> bool:
    """Whether a drag went round something, rather than from one place to another."""
    hull = shapely.MultiPoint(trail).convex_hull
    return hull.area > max(0.1, 0.1 * math.dist(trail[0], trail[-1]) ** 2) if trail else False


def areas_within(ring: Path, holes: tuple[Path, ...] = ()) -> list[shapely.Polygon]:
    """What an outline encloses. One that crosses itself gives several areas."""
    if len(ring) < 3:
        return []
    return polygons_of(shapely.make_valid(shapely.Polygon(ring, holes), method="structure"))


def united(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    """An empty polygon if there are none."""
    every = [_NOTHING, *shapes]
    return shapely.union_all(every) if len(every) > 1 else _NOTHING


@lru_cache(maxsize=16)
def ground_of(*zones: Zone) -> BaseGeometry:
    """All of them as one. The computer player asks for the same few thousands of times."""
    return united(zone.shape() for zone in zones)


def merged(shapes: list[BaseGeometry]) -> BaseGeometry:
    """As `united`, but quicker if many stand clear of the rest."""
    return shapely.disjoint_subset_union_all(shapes) if shapes else united(())


def without(shape: BaseGeometry, *others: BaseGeometry) -> BaseGeometry:
    """Shapely takes as long to subtract nothing as something small."""
    for other in others:
        shape = shape if other.is_empty else shape - other
    return shape


def mitred(shape: BaseGeometry, by: float, limit: float = 5.0) -> BaseGeometry:
    """Grown, or shrunk, with square corners and ends.

    Round a very short edge shapely's result can cross itself, and a later union would raise.
    """
    return valid(shape.buffer(by, cap_style="square", join_style="mitre", mitre_limit=limit))


def valid(area: BaseGeometry) -> BaseGeometry:
    if area.is_valid:
        return area
    return shapely.make_valid(area, method="structure", keep_collapsed=False)


def polygons_of(shape: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and part.area > _TINY_AREA]


def lines_of(shape: BaseGeometry) -> list[Path]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [path_of(part) for part in parts if isinstance(part, shapely.LineString) and part.length]


def hatching(ring: Path) -> list[Path]:
    """Slanted lines that fill an outline."""
    area = affinity.rotate(shapely.MultiPolygon(areas_within(ring)), 45, origin=(0, 0))
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    rows = np.arange(top + _HATCH_SPACING / 2, bottom, _HATCH_SPACING).tolist()
    lines = shapely.MultiLineString([[(left - 1, y), (right + 1, y)] for y in rows])
    inside = affinity.rotate(lines.intersection(area), -45, origin=(0, 0))
    return [rounded(line) for line in lines_of(inside)]


def smoothed(samples: list[tuple[float, float, float]], jitter: float) -> tuple[Path, list[float]]:
    """A freehand path and its pressures, from (x, y, pressure) samples. Its ends stay put.

    Wobbles smaller than `jitter` are dropped, then corners are cut. A cut is short, so that a
    corner drawn on purpose stays a corner.
    """
    points = np.array(samples, dtype=float)
    if len(points) > 2:
        simple = shapely.simplify(shapely.LineString(points), jitter, preserve_topology=False)
        kept = {(x, y) for x, y in shapely.get_coordinates(simple).tolist()}
        # A change of pressure is worth keeping even along a straight run.
        firmer = np.diff(np.round(points[:, 2] * 8), prepend=-1) != 0
        points = points[np.array([(x, y) in kept for x, y, _ in samples]) | firmer]
    for longest_cut in (12 * jitter, 4 * jitter):
        if len(points) > 2:
            steps = np.diff(points, axis=0)
            lengths = np.maximum(np.hypot(steps[:, 0], steps[:, 1]), 1e-9)
            cuts = steps * np.minimum(0.25, longest_cut / lengths)[:, None]
            inner = np.stack([points[:-1] + cuts, points[1:] - cuts], axis=1).reshape(-1, 3)
            points = np.concatenate([points[:1], inner[1:-1], points[-1:]])
    rows = points.tolist()
    return rounded(tuple((x, y) for x, y, _ in rows)), [round(row[2], 2) for row in rows]
