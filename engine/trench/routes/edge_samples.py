"""The places along an edge at which a way over it is tried."""

import numpy as np

from engine.mat import EPSILON
from engine.mat.geometry.arrays import Floats, left_of, lengths, runs, unit

SPACING = 0.6


def edge_samples(
    edges: Floats, foci: Floats, farthest: float, spacing: float = SPACING
) -> tuple[Floats, Floats]:
    """Points along edges, near the first focus, and the direction to the right of each."""
    run = edges[:, 1] - edges[:, 0]
    size = lengths(run)
    # Spread evenly on a long edge, so that a mirrored table has mirrored ways over it.
    counts = np.floor(size / spacing + EPSILON).astype(np.intp)
    counts += counts > 0
    edge, rank = runs(counts)
    share = (rank + 0.5) / counts[edge]
    # Short edges are counted together, so that a curve is not oversampled.
    curve = size * (counts == 0)
    marks = np.arange(min(spacing, curve.sum()) / 2, curve.sum(), spacing)
    short = np.searchsorted(curve.cumsum(), marks).clip(max=len(size) - 1)
    edge, share = np.append(edge, short), np.append(share, np.full(len(short), 0.5))
    feet = np.einsum("fek,ek->fe", foci[:, None] - edges[:, 0], run) / np.maximum(size**2, EPSILON)
    focus, footed = np.nonzero((feet > 0) & (feet < 1))
    edge, share = np.concatenate([edge, footed]), np.concatenate([share, feet[focus, footed]])
    points = edges[edge, 0] + share[:, None] * run[edge]
    near = lengths(points - foci[0]) <= farthest
    return points[near], -left_of(unit(run[edge[near]]))
