"""Many straight lines against the outline of one region, at once."""

import math
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat import Point
from engine.mat.derived import derived
from engine.mat.geometry.arrays import (
    Flags,
    Floats,
    Indices,
    cross,
    left_of,
    lengths,
    rows_and_columns,
    runs,
    segments,
    unit,
)

HAIR = 1e-5
"""How far a route keeps from an outline that it follows, so that it never counts as crossing."""
_FEW_EDGES, _HANDFUL, _FEW_PAIRS, _MOST_PAIRS = 120, 1_000, 30_000, 5_000_000
_MANY_LINES, _PAIRS_WORTH_SIFTING = 500, 10_000_000
_AT_ONCE = 4000
_MANY_FROM_ONE, _SECTORS = 300, 2048
_CELL, _STRIDE = 0.25, 0.5
_NOWHERE = shapely.MultiPolygon()


def by_place(points: Floats, count: int) -> list[Indices]:
    """The numbers of the points, in about so many groups of neighbours."""
    if count <= 1:
        return [np.arange(len(points))] * count
    across = math.ceil(math.sqrt(count))
    return [
        group
        for strip in np.array_split(points[:, 0].argsort(), across)
        for group in np.array_split(strip[points[strip, 1].argsort()], math.ceil(count / across))
        if len(group)
    ]


def areas_of(shape: BaseGeometry) -> shapely.MultiPolygon:
    """Without the stray lines and points that set operations leave."""
    if isinstance(shape, shapely.MultiPolygon):
        return shape
    if shape.is_empty:
        return _NOWHERE
    if isinstance(shape, shapely.Polygon) and shape.area:
        return shapely.multipolygons([shape])
    parts = shapely.get_parts(shapely.get_parts(shape))
    return shapely.MultiPolygon([p for p in parts if isinstance(p, shapely.Polygon) and p.area])


def edges_along(points: Floats, line: NDArray[np.integer]) -> Floats:
    """Between each point and the next of the same line."""
    return np.asarray(np.stack([points[:-1], points[1:]], axis=1)[line[:-1] == line[1:]])


def _sectors(offsets: Floats) -> Floats:
    return (np.arctan2(offsets[..., 1], offsets[..., 0]) / math.tau + 0.5) * _SECTORS


class Fence:
    """A region, with its outline indexed."""

    def __init__(self, region: BaseGeometry) -> None:
        self.region = areas_of(region)
        self.is_empty = self.region.is_empty
        if not self.is_empty:
            shapely.prepare(self.region)

    @cached_property
    def _rings(self) -> tuple[Floats, Indices]:
        """The points of its closed rings, with the inside on their left, and the ring of each."""
        if self.is_empty:
            return np.empty((0, 2)), np.empty(0, np.intp)
        rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(self.region)))
        points, ring = shapely.get_coordinates(rings, return_index=True)
        return points, ring.astype(np.intp)

    @cached_property
    def edges(self) -> Floats:
        points, ring = self._rings
        return edges_along(points, ring)

    @cached_property
    def _rows(self) -> Floats:
        """Of the x and y at which the edges begin, and those at which they end."""
        return self.edges.reshape(-1, 4).T.copy()

    @cached_property
    def _boxes(self) -> Floats:
        """Rows of the left, top, right and bottom of the edges."""
        starts, ends = self._rows[:2], self._rows[2:]
        return np.concatenate([np.minimum(starts, ends), np.maximum(starts, ends)])

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(segments(self.edges[:, 0], self.edges[:, 1]))

    @cached_property
    def _outline(self) -> BaseGeometry:
        outline = self.region.boundary
        shapely.prepare(outline)
        return outline

    @cached_property
    def _outside(self) -> tuple[Floats, Flags]:
        """The corner of a lattice over the region, and which of its cells lie wholly outside."""
        low, high = np.add(self.region.bounds, (-1, -1, 1, 1)).reshape(2, 2)
        x, y = (np.arange(a + _CELL / 2, b, _CELL) for a, b in zip(low, high, strict=True))
        near = self.region.simplify(0.02).buffer(0.9 * _CELL, quad_segs=2)
        return low, ~np.asarray(shapely.contains_xy(near, x[:, None], y))

    def most_inside(self, starts: Floats, ends: Floats) -> Floats:
        """For lines that start inside: a share of each by which it has surely left, or else 1.

        Among many obstacles most long lines soon end, and this sifts them far faster than
        the exact tests.
        """
        most = np.ones(len(starts))
        if len(starts) < _MANY_LINES or len(starts) * len(self.edges) < _PAIRS_WORTH_SIFTING:
            return most
        corner, outside = self._outside
        size = lengths(ends - starts)
        line = np.flatnonzero(size > _STRIDE)
        x, y = ((starts[line] - corner) / _CELL).T.astype(np.float32)
        dx, dy = ((ends - starts)[line] / size[line, None] / _CELL).T.astype(np.float32)
        gone = _STRIDE
        while len(line):
            cells = (x + dx * gone).astype(np.intp), (y + dy * gone).astype(np.intp)
            left = outside.ravel().take(cells[0] * outside.shape[1] + cells[1], mode="clip")
            most[line[left]] = gone / size[line[left]]
            gone += _STRIDE
            going = np.flatnonzero(~left & (size[line] > gone))
            line, x, y, dx, dy = (each.take(going) for each in (line, x, y, dx, dy))
        return most

    def surely_hides(self, eye: Floats, points: Floats) -> Flags:
        """Most of the points that the outline cuts off from one place, and no others."""
        if len(points) < _MANY_FROM_ONE:
            return np.zeros(len(points), bool)
        ends, offsets = self.edges - eye, points - eye
        first, last = _sectors(ends).T
        turn = (last - first + _SECTORS / 2) % _SECTORS - _SECTORS / 2
        low, high = np.ceil(first + turn.clip(max=0)), np.floor(first + turn.clip(min=0))
        edge, rank = runs((high - low).clip(0).astype(np.intp))
        # In a sector that an edge spans, all that is beyond both its ends is behind it.
        depths, spanned = np.full(_SECTORS, np.inf), (low.astype(np.intp)[edge] + rank) % _SECTORS
        np.minimum.at(depths, spanned, np.maximum(*lengths(ends).T)[edge])
        return np.asarray(lengths(offsets) > depths[_sectors(offsets).astype(np.intp) % _SECTORS])

    def stays_inside(self, starts: Floats, ends: Floats) -> Flags:
        """Of lines that start inside."""
        stays = self.most_inside(starts, ends) == 1
        stays[stays] = self.clear_share(starts[stays], ends[stays]) == 1
        return np.asarray(stays)

    def holds(self, points: Floats) -> Flags:
        if self.is_empty:
            return np.zeros(len(points), bool)
        return np.asarray(shapely.contains_xy(self.region, points[:, 0], points[:, 1]))

    def has(self, point: Point) -> bool:
        return not self.is_empty and bool(shapely.contains_xy(self.region, *point))

    def is_crossed(self, lines: NDArray[np.object_]) -> Flags:
        return np.asarray(shapely.intersects(self._outline, lines))

    def is_touched(self, lines: NDArray[np.object_]) -> Flags:
        return np.asarray(shapely.intersects(self.region, lines))

    def crossings(self, starts: Floats, ends: Floats) -> tuple[Indices, Floats, Flags, Indices]:
        """For each crossing: which line, how far along it (0 to 1), whether inwards, which edge."""
        (x, y), (dx, dy) = starts.T, (ends - starts).T
        level = dx * y - dy * x
        near = self._edges_near(starts, ends)
        # Up to a point, trying every pair is quicker than making geometries for the index.
        pairs = len(starts) * len(near)
        if pairs <= _FEW_PAIRS or (len(near) <= _FEW_EDGES and pairs <= _MOST_PAIRS):
            left, rows, level = np.array([-dy, dx]).T, self._rows[:, near], level[:, None]
            straddles = (left @ rows[:2] > level) != (left @ rows[2:] > level)
            line, edge = rows_and_columns(straddles)
            edge = near[edge]
        else:
            line, edge = self._tree.query(segments(starts, ends))
            straddles = np.zeros(len(line), bool)
            # In parts, since touching fresh memory for each long array takes longer than the sums.
            for part in (slice(n, n + _AT_ONCE) for n in range(0, len(line), _AT_ONCE)):
                (x1, y1, x2, y2), own = self._rows.take(edge[part], 1), line[part]
                across, down, at = dx[own], dy[own], level[own]
                straddles[part] = (across * y1 - down * x1 > at) != (across * y2 - down * x2 > at)
            line, edge = line[straddles], edge[straddles]
        if not len(line):
            return line, np.empty(0), np.empty(0, bool), edge
        x1, y1, x2, y2 = self._rows.take(edge, 1)
        run_x, run_y = x2 - x1, y2 - y1
        slant = run_x * dy[line] - run_y * dx[line]
        share = (run_x * (y1 - y[line]) - run_y * (x1 - x[line])) / np.where(slant, slant, np.nan)
        on = (share >= 0) & (share <= 1)
        return line[on], share[on], slant[on] > 0, edge[on]

    def _edges_near(self, starts: Floats, ends: Floats) -> Indices:
        """Those that reach into the box round the lines, if leaving the rest out is worth it."""
        if len(starts) * len(self.edges) <= _HANDFUL:
            return np.arange(len(self.edges))
        (left, top, right, bottom), (x, y) = self._boxes, np.concatenate([starts, ends]).T
        across = (left <= x.max()) & (right >= x.min())
        return np.flatnonzero(across & (top <= y.max()) & (bottom >= y.min()))

    def clear_share(self, starts: Floats, ends: Floats) -> Floats:
        """How much of each line lies before its first crossing."""
        clear = np.ones(len(starts))
        line, share, _, _ = self.crossings(starts, ends)
        np.minimum.at(clear, line, share)
        return clear

    def inside_share(self, starts: Floats, ends: Floats) -> Floats:
        if self.is_empty:
            return np.zeros(len(starts))
        line, share, inwards, _ = self.crossings(starts, ends)
        changes = np.bincount(line, np.where(inwards, 1 - share, share - 1), len(starts))
        return np.asarray(np.minimum(np.maximum(self.holds(starts) + changes, 0.0), 1.0))

    def corners(self, *, outside: bool) -> Floats:
        """Where a route can bend round the outline, a hair off it, on one side of it.

        Each row is the point, then the directions of the two edges that meet there.
        """
        return self._corners(outside)

    @derived
    def _corners(self, outside: bool) -> Floats:
        if self.is_empty:
            return np.empty((0, 3, 2))
        ring = self._rings[1]
        ring, before = ring[1:][ring[:-1] == ring[1:]], np.arange(len(self.edges)) - 1
        firsts = np.flatnonzero(np.diff(ring, prepend=-1))
        before[firsts] = np.append(firsts[1:], len(ring)) - 1
        onward = unit(self.edges[:, 1] - self.edges[:, 0])
        back, onward = (onward, -onward[before]) if outside else (-onward[before], onward)
        point = self.edges[:, 0] + HAIR * unit(left_of(onward - back))
        return np.stack([point, back, onward], axis=1)[cross(back, onward) > 1e-9]
