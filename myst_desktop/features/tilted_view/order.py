"""The painter's order of upright convex things, from wherever they are seen."""

import numpy as np
import shapely
from numpy.typing import NDArray

from myst_desktop.features.tilted_view.camera import Camera

Floats = NDArray[np.float64]
Numbers = NDArray[np.intp]
_TOUCHING = 1e-4
_APART = 1e6


def painters_order(
    camera: Camera, feet: Floats, heights: Floats, slices: Numbers, shapes: NDArray[np.object_]
) -> Numbers:
    """Their numbers, slice by slice, with each after all that it may hide.

    `feet` are rows of corners, `heights` rows of bottom and top, and `shapes` the same feet.
    """
    flat = camera.pixels(feet)
    rows = np.arange(len(feet))
    # The line from a foot's leftmost corner to its rightmost stands in for it: it stays inside.
    left, right = (flat[rows, pick(flat[..., 0], axis=1)] for pick in (np.argmin, np.argmax))
    slope = (right[:, 1] - left[:, 1]) / (right[:, 0] - left[:, 0]).clip(_TOUCHING)
    low, high = heights.T
    aside = slices * _APART
    top = flat[..., 1].min(axis=1) - high * camera.rise + aside
    bottom = flat[..., 1].max(axis=1) - low * camera.rise + aside
    boxes = np.atleast_1d(np.asarray(shapely.box(left[:, 0], top, right[:, 0], bottom)))
    one, other = shapely.STRtree(boxes).query(boxes)
    start, end = (
        np.maximum(left[one, 0], left[other, 0]),
        np.minimum(right[one, 0], right[other, 0]),
    )
    shared = (one < other) & (end - start > _TOUCHING)
    one, other, x = one[shared], other[shared], ((start + end) / 2)[shared]
    nearness = [left[each, 1] + (x - left[each, 0]) * slope[each] for each in (one, other)]
    in_front = nearness[0] > nearness[1]
    stacked = np.maximum(low[one], low[other]) >= np.minimum(high[one], high[other]) - _TOUCHING
    stacked[stacked] = shapely.intersects(shapes[one[stacked]], shapes[other[stacked]])
    in_front[stacked] = (low[one] > low[other])[stacked]
    roughly = np.lexsort((left[:, 1] + right[:, 1], slices))
    return _sorted(roughly, np.where(in_front, one, other), np.where(in_front, other, one))


def _sorted(roughly: Numbers, fronts: Numbers, backs: Numbers) -> Numbers:
    """Depth first, which also ends where solids that run into each other make a ring."""
    by_front = np.argsort(fronts, kind="stable")
    behind = backs[by_front].tolist()
    starts = np.searchsorted(fronts[by_front], np.arange(len(roughly) + 1)).tolist()
    met, order = [False] * len(roughly), []
    waiting = roughly[::-1].tolist()
    while waiting:
        number = waiting.pop()
        if number < 0:
            order.append(~number)
        elif not met[number]:
            met[number] = True
            waiting.append(~number)
            waiting += behind[starts[number] : starts[number + 1]]
    return np.array(order, dtype=np.intp)
