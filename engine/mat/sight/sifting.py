"""Many lines from one eye: what may be in the way of each, and which are surely blocked."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.mat.geometry.arrays import Floats, Indices
from engine.mat.sight.shadows import Sightline

_ROUGHLY = 0.01
_MOST_PAIRS = 200_000
_WORTH_SIFTING = 60
"""Fewer pairs of a line and an obstacle are cast sooner one by one."""
_CLEAR_OF_THE_EYE = 1e-3


class Walls(NamedTuple):
    """The edges that block: the first of the discs. One more, of no height, stands for the rest."""

    ends: NDArray[np.complex128]
    heights: Floats
    """A row of tops, and one of undersides."""

    @classmethod
    def of(cls, ends: Floats, tops: Floats, undersides: Floats) -> "Walls":
        points, heights = (
            np.zeros((2, len(ends) + 1), complex),
            np.full((2, len(ends) + 1), -np.inf),
        )
        points.real[:, :-1], points.imag[:, :-1] = ends.T
        heights[:, :-1] = tops, undersides
        return cls(points, heights)


def sift(
    lines: Sequence[Sightline], discs: NDArray[np.float32], walls: Walls
) -> list[tuple[list[int], bool]]:
    """For each line, the discs that may be in its way, and whether walls are known to block it.

    The discs are columns of x, y, radius and 1.
    """
    batch = max(1, _MOST_PAIRS // max(1, discs.shape[1]))
    if len(lines) > batch:
        parts = (lines[start : start + batch] for start in range(0, len(lines), batch))
        return [each for part in parts for each in sift(part, discs, walls)]
    rows = [(e.dx, e.dy, e.distance, e.radius, e.lowest, e.highest) for e in lines]
    table = np.fromiter(chain.from_iterable(rows), float, 6 * len(rows)).reshape(-1, 6)
    eye, radius = lines[0], max([row[3] for row in rows])
    # Each disc's place from the eye, turned right, and how far aside of a line it may matter.
    shift = np.array(
        [[0, 1, 0, -eye.y], [-1, 0, 0, eye.x], [0, 0, 1, radius + _ROUGHLY]], np.float32
    )
    seen = shift @ discs
    beside = abs(table[:, :2].astype(np.float32) @ seen[:2]) < seen[2]
    line, disc = np.divmod(beside.ravel().nonzero()[0], discs.shape[1] or 1)
    (y, minus_x, wide), paired = seen.take(disc, 1), table.T.take(line, 1)
    along = y * paired[1] - minus_x * paired[0]
    between = ((along > -wide) & (along < paired[2] + wide)).nonzero()[0]
    line, disc = line[between], disc[between]
    found, ends = disc.tolist(), line.searchsorted(np.arange(len(lines) + 1)).tolist()
    walled = []
    if len(found) >= _WORTH_SIFTING:
        walled = _walled(complex(eye.x, eye.y), line, paired.take(between, 1), disc, walls)
    return [(found[ends[n] : ends[n + 1]], n in walled) for n in range(len(lines))]


def _walled(eye: complex, line: Indices, paired: Floats, disc: Indices, walls: Walls) -> list[int]:
    """The lines hidden from side to side by walls that are too tall to see over or under.

    Any wall that is in doubt is left out, so `Sightline.cast` would come to the same verdict.
    """
    dx, dy, distance, radius, lowest, highest = paired
    # Along the line, and to its right.
    turned = (walls.ends.take(disc, 1, mode="clip") - eye) * (dx - 1j * dy)
    between = (turned.real > _CLEAR_OF_THE_EYE) & (turned.real < distance)
    top, underside = walls.heights.take(disc, 1, mode="clip")
    sure = (between[0] & between[1] & (top >= highest) & (underside <= lowest)).nonzero()[0]
    turned = turned.take(sure, 1)
    # The silhouettes lie side by side, each from -1 to 1 about four times its line's number.
    across = turned.imag / turned.real * (distance / radius)[sure]
    first, last = np.minimum(np.maximum(across, -1), 1) + 4 * line[sure]
    lefts, rights = np.minimum(first, last), np.maximum(first, last)
    lefts.sort()
    rights.sort()
    # With both ends sorted, shadows leave a gap only where one starts after the last has ended.
    gaps = (lefts[1:] > rights[:-1]).nonzero()[0]
    starts = (*lefts[:1].tolist(), *lefts[gaps + 1].tolist())
    ends = (*rights[gaps].tolist(), *rights[-1:].tolist())
    return [int(end) // 4 for start, end in zip(starts, ends, strict=True) if end - start == 2]
