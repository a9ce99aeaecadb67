"""The places along an edge at which a way over it is tried."""

from typing import NamedTuple

import numpy as np

from engine.mat import EPSILON, Point
from engine.mat.geometry.arrays import (
    Flags,
    Floats,
    Indices,
    left_of,
    lengths,
    rows_and_columns,
    runs,
    unit,
)

SPACING = 0.6


class Samples(NamedTuple):
    edge: Indices
    points: Floats
    outward: Floats
    """To the right of the edge."""

    def within(self, inches: float, of: Point) -> "Samples":
        return self.take(lengths(self.points - of) <= inches)

    def take(self, which: Flags) -> "Samples":
        return Samples(self.edge[which], self.points[which], self.outward[which])


def joined(*parts: Samples) -> Samples:
    edge, points, outward = map(np.concatenate, zip(*parts, strict=True))
    return Samples(edge, points, outward)


def at_shares(edges: Floats, edge: Indices, share: Floats) -> Samples:
    run = edges[edge, 1] - edges[edge, 0]
    return Samples(edge, edges[edge, 0] + share[:, None] * run, -left_of(unit(run)))


def all_along(edges: Floats, spacing: float = SPACING) -> Samples:
    size = lengths(edges[:, 1] - edges[:, 0])
    # Spread evenly on a long edge, so that a mirrored table has mirrored ways over it.
    counts = np.floor(size / spacing + EPSILON).astype(np.intp)
    counts += counts > 0
    edge, rank = runs(counts)
    share = (rank + 0.5) / counts[edge]
    # Short edges are counted together, so that a curve is not oversampled.
    if counts.all():
        return at_shares(edges, edge, share)
    curve = size * (counts == 0)
    marks = np.arange(min(spacing, curve.sum()) / 2, curve.sum(), spacing)
    short = np.searchsorted(curve.cumsum(), marks).clip(max=len(size) - 1)
    return at_shares(edges, np.append(edge, short), np.append(share, np.full(len(short), 0.5)))


def ahead_of(edges: Floats, foci: Floats, farthest: float) -> Samples:
    """Where a line from each focus meets an edge squarely, within so many inches."""
    x, y, end_x, end_y = edges.reshape(-1, 4).T
    across, down, run_x, run_y = foci[:, :1] - x, foci[:, 1:] - y, end_x - x, end_y - y
    size = np.hypot(run_x, run_y)
    feet = (across * run_x + down * run_y) / np.maximum(size**2, EPSILON)
    near = np.abs(across * run_y - down * run_x) <= farthest * size
    focus, edge = rows_and_columns(near & (feet > 0) & (feet < 1))
    return at_shares(edges, edge, feet[focus, edge])


def edge_samples(
    edges: Floats, foci: Floats, farthest: float, spacing: float = SPACING
) -> tuple[Floats, Floats]:
    """Both kinds, near the first focus: the points, and the direction to the right of each."""
    near = joined(all_along(edges, spacing), ahead_of(edges, foci, farthest))
    _, points, outward = near.within(farthest, foci[0])
    return points, outward
