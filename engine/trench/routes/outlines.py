"""Terrain cut down to what one move needs: the part in reach, with no more points than matter."""

import math
from collections.abc import Callable, Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Piece
from engine.mat.geometry.arrays import Floats, lengths, runs
from engine.mat.geometry.outlines import merged, polygons_of, united
from engine.mat.geometry.terrain_index import Shaped

_MANY_POINTS = 48
"""An outline with no more than this is used exactly as it was drawn."""
_THINNING, _SMOOTHING = 0.008, 0.004
"""How far a detailed outline may move when it is thinned, and again once it has been grown."""
_ROUGHLY = 0.05
_CRACK = 0.3
"""No base can stand in a crack this narrow, so it counts as part of the area."""
_ARC_SEGMENTS = 6
_RUN = 10


def _is_detailed(shape: BaseGeometry) -> bool:
    return int(shapely.get_num_coordinates(shape)) > _MANY_POINTS


def _with_detailed(
    pieces: list[Shaped], change: Callable[[BaseGeometry], BaseGeometry]
) -> list[Shaped]:
    counts = shapely.get_num_coordinates([shape for _, shape in pieces]).tolist()
    return [
        (each[0], change(each[1])) if count > _MANY_POINTS else each
        for each, count in zip(pieces, counts, strict=True)
    ]


def clipped(pieces: list[Shaped], window: BaseGeometry) -> list[Shaped]:
    """Detailed pieces lose what lies outside the window."""
    return _with_detailed(pieces, lambda shape: _part_in(shape, window))


def all_thinned(pieces: list[Shaped]) -> list[Shaped]:
    return _with_detailed(pieces, thinned)


def _part_in(shape: BaseGeometry, window: BaseGeometry) -> BaseGeometry:
    # An intersection would also cut a line wherever it crosses itself, which is slow.
    return shape.intersection(window) if shape.area else shapely.clip_by_rect(shape, *window.bounds)


def thinned(shape: BaseGeometry) -> BaseGeometry:
    """An outline that is still jagged once thinned is smoothed, and an area's cracks are filled."""
    if not _is_detailed(shape):
        return shape
    thin = _simplified(shape, _THINNING)
    if not _is_detailed(thin) or not _is_jagged(thin):
        return thin
    if not shape.area:
        return _simplified(shape, _ROUGHLY)
    wide = united(_grown_in_runs(part, _CRACK / 2, _ROUGHLY / 3) for part in polygons_of(shape))
    filled = _simplified(wide, _THINNING).buffer(-_CRACK / 2, quad_segs=2)
    return _simplified(filled, _ROUGHLY / 2)


def leeway(piece: Piece) -> float:
    """How far from the true outline the thinned one may lie."""
    return _ROUGHLY if sum(map(len, piece.outlines())) > _MANY_POINTS else 0.0


def _simplified(shape: BaseGeometry, tolerance: float) -> BaseGeometry:
    return shape.simplify(tolerance, preserve_topology=False)


def _is_jagged(shape: BaseGeometry) -> bool:
    outline = shape.boundary if shape.area else shape
    return bool(
        shapely.get_num_coordinates(shape) * _CRACK / 2 > _simplified(outline, _CRACK).length
    )


def grown(
    shapes: list[BaseGeometry], radius: float, near: BaseGeometry | None = None
) -> BaseGeometry:
    """All within `radius` of the shapes. It errs on the small side, so it closes no legal gap.

    It may leave out what does not reach the area `near`.
    """
    if not shapes:
        return united(())
    parts = shapely.get_parts(np.array(shapes, dtype=object))
    is_line = shapely.get_dimensions(parts) == 1
    if is_line.sum() > 1:
        # Walls that run on from each other are grown as one, which leaves far less to unite.
        joined = shapely.line_merge(shapely.multilinestrings(parts[is_line]))
        parts = np.concatenate([shapely.get_parts(joined), parts[~is_line]])
    if near is not None:
        shapely.prepare(near)
        parts = parts[shapely.dwithin(near, parts, radius)]
    detailed = shapely.get_num_coordinates(parts) > _MANY_POINTS
    plain = shapely.buffer(parts[~detailed], radius, quad_segs=_ARC_SEGMENTS)
    rest = (_grown_in_runs(part, radius, _SMOOTHING) for part in parts[detailed])
    return merged([*plain, *rest])


def _grown_in_runs(shape: BaseGeometry, radius: float, bulge: float) -> BaseGeometry:
    """Grown whole, a jagged line costs the square of its points. Short runs cost their sum."""
    lines = shapely.get_rings(shape) if shape.area else [shape]
    # The discs round points this close together fill their hull, to within `bulge`.
    huddle = math.sqrt(8 * radius * bulge)
    parts = [
        run
        for line in shapely.simplify(lines, _THINNING, preserve_topology=False)
        for run in _runs(shapely.get_coordinates(line), huddle)
    ]
    inches = max(radius - _THINNING - _SMOOTHING, _THINNING)
    bands = shapely.buffer(parts, inches, quad_segs=_ARC_SEGMENTS)
    inside = [_simplified(shape, inches / 2)] if shape.area else []
    return shapely.union_all([*bands, *inside]).simplify(_SMOOTHING)


def _runs(points: Floats, huddle: float) -> Iterator[BaseGeometry]:
    """Halves a line until each part is a few points, or a huddle that its hull can stand for."""
    firsts, counts = np.zeros(1, np.intp), np.array([len(points)])
    while len(firsts):
        run, rank = runs(counts)
        spots, starts = points[firsts[run] + rank], counts.cumsum() - counts
        spans = np.maximum.reduceat(spots, starts) - np.minimum.reduceat(spots, starts)
        huddled = lengths(spans) <= huddle
        done = huddled | (counts <= _RUN)
        lines = np.asarray(shapely.linestrings(spots[done[run]], indices=runs(counts[done])[0]))
        yield from np.where(huddled[done], shapely.convex_hull(lines), lines)
        firsts, counts, halves = firsts[~done], counts[~done], counts[~done] // 2
        firsts, counts = np.append(firsts, firsts + halves), np.append(halves + 1, counts - halves)
