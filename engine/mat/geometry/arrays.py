"""Points and lines by the thousand, as arrays whose last axis is x and y."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]


def flat_points(paths: Sequence[Sequence[tuple[float, float]]]) -> Floats:
    """Those of all the paths, end to end. `np.array` takes several times as long over tuples."""
    numbers = chain.from_iterable(chain.from_iterable(paths))
    return np.fromiter(numbers, np.float64, 2 * sum(map(len, paths))).reshape(-1, 2)


def cross(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def lengths(vectors: Floats) -> Floats:
    return np.hypot(vectors[..., 0], vectors[..., 1])


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(lengths(vectors), 1e-12)[..., None]


def left_of(vectors: Floats) -> Floats:
    return vectors[..., ::-1] * (-1.0, 1.0)


def segments(starts: Floats, ends: Floats) -> NDArray[np.object_]:
    points = np.concatenate([starts, ends], axis=1).reshape(-1, 2, 2)
    return np.asarray(shapely.linestrings(points), dtype=object)


def boxes_round(shapes: NDArray[np.object_], margin: float) -> NDArray[np.object_]:
    """Asking a tree for these, and then measuring, is twice as quick as its own "dwithin"."""
    bounds = shapely.bounds(shapes) + margin * np.array([-1, -1, 1, 1])
    return np.asarray(shapely.box(*bounds.T), dtype=object)


def rows_and_columns(flags: Flags) -> tuple[Indices, Indices]:
    """Of those that are true. Several times quicker than `np.nonzero`."""
    return np.divmod(flags.ravel().nonzero()[0], max(1, flags.shape[1]))


def distinct(values: ArrayLike) -> NDArray[Any]:
    """Numbers or rows, in order. A plain `np.unique` first spends 30 ms importing masked arrays."""
    array = np.asarray(values)
    return np.unique(array, return_index=True, axis=0 if array.ndim > 1 else None)[0]


def runs(counts: Indices) -> tuple[Indices, Indices]:
    """For runs of these lengths laid end to end: each item's run, and its place in that run."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - (np.cumsum(counts) - counts)[run]
