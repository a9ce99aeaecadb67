"""Joining lines so that nothing shows how they were cut up."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, pairwise

import shapely

from engine.mat.geometry.outlines import lines_of
from engine.mat.model.units import Path, Point

_OFF_LINE = 1e-5


def exact(point: Point) -> Point:
    """Without the noise of arithmetic, so that one place is one value."""
    return (round(point[0], 7) + 0.0, round(point[1], 7) + 0.0)


def straight_on(before: Point, at: Point, after: Point) -> bool:
    """Whether `at` lies on the straight way between the other two."""
    (ax, ay), (bx, by) = (
        (at[0] - before[0], at[1] - before[1]),
        (after[0] - at[0], after[1] - at[1]),
    )
    return ax * bx + ay * by > 0 and abs(ax * by - ay * bx) <= _OFF_LINE * math.dist(before, after)


def joined(paths: Iterable[Path]) -> list[Path]:
    """The same lines always give the same paths, whatever their order, direction and cuts."""
    beside: dict[Point, set[Point]] = defaultdict(set)
    for path in paths:
        for start, end in pairwise(map(exact, path)):
            if start != end:
                beside[start].add(end)
                beside[end].add(start)
    for point in sorted(beside):
        for before, after in combinations(sorted(beside[point]), 2):
            if {before, after} <= beside[point] and straight_on(before, point, after):
                beside[point] -= {before, after}
                beside[before] = beside[before] - {point} | {after}
                beside[after] = beside[after] - {point} | {before}
    runs = sorted((start, end) for start in beside for end in beside[start] if start < end)
    return lines_of(shapely.line_merge(shapely.MultiLineString(runs)).normalize())
