"""Making walls fit together: cut where they cross, and mitred where they meet."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely

from engine.mat import EPSILON, Point
from engine.mat.geometry.outlines import lines_of
from myst_desktop.features.tilted_view.solids import DETAIL, Wall

_SHORTEST = 0.02
_LONGEST_MITRE = 2.0
Outline = list[tuple[Point, bool]]
"""Corners, clockwise on the mat. With each, whether the side that starts there can be seen."""


def merged(walls: Iterable[Wall]) -> Iterator[Wall]:
    """As few as look the same: none twice, one for each straight run, and no needless bends."""
    alike: dict[Wall, list[tuple[Point, Point]]] = defaultdict(list)
    for wall in walls:
        alike[wall._replace(start=(0, 0), end=(0, 0))].append((wall.start, wall.end))
    for kind, ends in alike.items():
        runs = shapely.line_merge(shapely.union_all(shapely.linestrings(ends)))
        for path in lines_of(runs.simplify(DETAIL)):
            yield from (kind._replace(start=a, end=b) for a, b in pairwise(path) if a != b)


def uncrossed(walls: Sequence[Wall]) -> list[Wall]:
    """Two that cross have no order from front to back, and their halves have."""
    if not walls:
        return []
    ends = np.array([wall[:2] for wall in walls])
    low, high = np.array([wall[2:4] for wall in walls]).T
    lines = np.atleast_1d(np.asarray(shapely.linestrings(ends)))
    one, other = shapely.STRtree(lines).query(lines, "dwithin", _SHORTEST)
    run = ends[:, 1] - ends[:, 0]
    slant = _cross(run[one], run[other])
    met = (abs(slant) > EPSILON) & (low[one] < high[other]) & (low[other] < high[one])
    one, other = one[met], other[met]
    shares = _cross(ends[other, 0] - ends[one, 0], run[other]) / slant[met]
    inside = np.minimum(shares, 1 - shares) * np.hypot(*run[one].T) > _SHORTEST
    cuts: dict[int, set[float]] = defaultdict(set)
    for number, share in zip(one[inside].tolist(), shares[inside].round(6).tolist(), strict=True):
        cuts[number].add(share)
    parts = [wall for number, wall in enumerate(walls) if number not in cuts]
    for number, found in cuts.items():
        spots = (ends[number, 0] + np.outer([0, *sorted(found), 1], run[number])).tolist()
        parts += (walls[number]._replace(start=(*a,), end=(*b,)) for a, b in pairwise(spots))
    return parts


def _cross(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.asarray(first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0])


def outlines(walls: Sequence[Wall]) -> list[Outline]:
    """Of each wall. Those of one height share their joints, with no gap and no overlap."""
    meeting: dict[object, list[tuple[float, int, Point]]] = defaultdict(list)
    for number, wall in enumerate(walls):
        for end, (at, to) in enumerate(((wall.start, wall.end), (wall.end, wall.start))):
            key = (round(at[0], 2), round(at[1], 2), wall.bottom, wall.top, wall.thickness)
            meeting[key].append((math.atan2(to[1] - at[1], to[0] - at[0]), 2 * number + end, at))
    tips: dict[int, Outline] = {}
    for joint in meeting.values():
        joint.sort()
        for place, (angle, end, at) in enumerate(joint):
            half = walls[end // 2].thickness / 2
            after = (joint[(place + 1) % len(joint)][0] - angle) % math.tau
            before = (angle - joint[place - 1][0]) % math.tau
            left, right = _corner(at, angle, after, half), _corner(at, angle, before, -half)
            bare = len(joint) == 1 or min(after, before) < 2 * math.atan(1 / _LONGEST_MITRE)
            tips[end] = [(left, bare), *([(at, bare)] if len(joint) > 2 else []), (right, True)]
    return [tips[2 * number] + tips[2 * number + 1] for number in range(len(walls))]


def _corner(at: Point, angle: float, gap: float, aside: float) -> Point:
    """Where one face of a wall meets that of its neighbour, which lies `gap` radians round."""
    along = 1 / math.tan(gap / 2) if gap > EPSILON else 0.0
    along = abs(aside) * min(_LONGEST_MITRE, max(-_LONGEST_MITRE, along))
    cos, sin = math.cos(angle), math.sin(angle)
    return (at[0] + along * cos - aside * sin, at[1] + along * sin + aside * cos)
