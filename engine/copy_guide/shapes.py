"""Reading a path as a hand would draw it: in straight runs and curves."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import shapely

from engine.mat.geometry.outlines import path_of
from engine.mat.model.grids import Grid
from engine.mat.model.units import Path, Point, angle_between, bearing

_WOBBLE = 0.22
_DETAIL = 0.04
_LONGEST_CHORD = 2.5
_SHARP = 50


def on_a_corner(grid: Grid, point: Point) -> bool:
    return math.dist(grid.nearest_corner(point), point) < 1e-4


def extent(points: Sequence[Point]) -> float:
    """The longer side of the box round them."""
    xs, ys = zip(*points, strict=True)
    return float(max(max(xs) - min(xs), max(ys) - min(ys)))


def steady_axis(start: Point, end: Point) -> int | None:
    """0 for a line that is meant to be upright, and 1 for a level one."""
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    if min(across, down) < min(0.35, 0.2 * max(across, down)):
        return 0 if across < down else 1
    return None


def simpler(path: Path) -> Iterator[Path]:
    """Ways to draw it, from the simplest. The last is the path itself."""
    square = _simplified(path, _WOBBLE)
    if all(steady_axis(a, b) is not None and math.dist(a, b) > 0.7 for a, b in pairwise(square)):
        yield square
    # A thin pillar needs a finer hand, or it comes out with corners.
    yield _simplified(path, min(_DETAIL, extent(path) / 40) if path[0] == path[-1] else _DETAIL)
    yield path


def _simplified(path: Path, tolerance: float) -> Path:
    if len(path) < 3:
        return path
    if path[0] == path[-1] and len(path) > 3:
        return path_of(shapely.LinearRing(path).simplify(tolerance))
    return path_of(shapely.LineString(path).simplify(tolerance))


def curved(grid: Grid, path: Path) -> list[bool]:
    """For each segment, whether it is part of a curve: short, and bending gently."""
    segments = list(pairwise(path))
    bearings = [bearing(*segment) for segment in segments]
    bends = [angle_between(*pair) for pair in pairwise(bearings)]
    closing = angle_between(bearings[-1], bearings[0]) if path[0] == path[-1] else 180.0
    flags = []
    for (start, end), around in zip(segments, pairwise([closing, *bends, closing]), strict=True):
        length = math.dist(start, end)
        gentle = length < _LONGEST_CHORD and min(around) < _SHARP
        ragged = length < _LONGEST_CHORD and steady_axis(start, end) is None
        ruled = on_a_corner(grid, start) and on_a_corner(grid, end)
        flags.append((gentle or ragged) and not ruled)
    runs = [list(run) for _, run in groupby(flags)]
    return [flag and len(run) > 2 for run in runs for flag in run]
