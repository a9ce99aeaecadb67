"""A block of cells, and which of its centres and steps some shapes touch.

All the steps one way lie on parallel lines, so an edge is met only where it crosses one of those.
Testing each step against each shape takes ten times as long.
"""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.arrays import Floats, Indices, runs
from engine.mat.model.grids import Grid
from engine.mat.model.units import EPSILON, Cell

Shapes = NDArray[np.object_]
_Kind = shapely.GeometryType
_SPLITS = (
    (shapely.get_parts, [_Kind.GEOMETRYCOLLECTION]),
    (shapely.get_parts, [_Kind.MULTIPOINT, _Kind.MULTILINESTRING, _Kind.MULTIPOLYGON]),
    (shapely.get_rings, [_Kind.POLYGON]),
)


class CellBlock:
    """Its cells are numbered row by row. To touch is to come within EPSILON."""

    def __init__(self, grid: Grid, corner: Cell, side: int) -> None:
        left, top = corner
        self.cells = [(x, y) for y in range(top, top + side) for x in range(left, left + side)]
        self._side, self._steps = side, np.array(grid.steps)
        self._origin = np.array(grid.centre(corner))
        self._axes = np.array([grid.centre((1, 0)), grid.centre((0, 1))]) - grid.centre((0, 0))
        rows, columns = np.divmod(np.arange(side * side), side)
        self.centres: Floats = self._origin + np.column_stack([columns, rows]) @ self._axes

    def bounds(self) -> BaseGeometry:
        """Of all the steps from its cells."""
        low, high = self.centres.min(axis=0) - 1 - EPSILON, self.centres.max(axis=0) + 1 + EPSILON
        return shapely.LineString([low, high]).envelope

    def touched_by(self, shapes: Shapes) -> tuple[Indices, Indices, Indices]:
        """Rows of a shape, a cell, and the step from it that is touched, or -1 for its centre.

        A step that lies wholly inside an area is left to its centre. A row may be repeated.
        """
        owners, edges = _edges_of(shapes)
        # In whole cells from the corner.
        (a, b), (c, d) = self._axes
        edges = (edges - self._origin) @ (np.array([[d, -b], [-c, a]]) / (a * d - b * c))
        half = len(self._steps) // 2
        edge, way, line, first, last = self._crossings(edges, self._steps[:half])
        # Each whole number from the one before `first` starts a step that is touched.
        low = np.maximum(np.ceil(first) - 1, -self._side - 1).astype(np.intp)
        high = np.minimum(np.floor(last), self._side).astype(np.intp)
        run, place = runs(np.maximum(high - low + 1, 0))
        shape, way, line, along = owners[edge[run]], way[run], line[run], low[run] + place
        dx, dy = self._steps[way].T
        x = np.where(dx, along * dx, line * dy)
        y = along * dy - line * dx
        on_centre = (way == 0) & (along >= first[run])
        shape = np.concatenate([shape, shape, shape[on_centre]])
        x, y = (np.concatenate([n, n + dn, n[on_centre]]) for n, dn in ((x, dx), (y, dy)))
        way = np.concatenate([way, way + half, way[on_centre] - 1])
        within = (np.minimum(x, y) >= 0) & (np.maximum(x, y) < self._side)
        area, held = self._held_by(shapes)
        return (
            np.concatenate([shape[within], area]),
            np.concatenate([(y * self._side + x)[within], held]),
            np.concatenate([way[within], np.full_like(held, -1)]),
        )

    def _crossings(
        self, edges: Floats, steps: Indices
    ) -> tuple[Indices, Indices, Indices, Floats, Floats]:
        """Rows of an edge, a step, the number of a line of such steps, and from where to where
        along that line the edge touches it. Both are whole numbers at the cells' centres.
        """
        dx, dy = steps.T
        across = (edges @ np.array([dy, -dx], float)).transpose(1, 0, 2).reshape(2, -1)
        along = (edges @ np.array([dx, dy * (dx == 0)], float)).transpose(1, 0, 2).reshape(2, -1)
        farthest = 2 * self._side
        low = np.ceil(np.maximum(across.min(axis=0) - EPSILON, -farthest)).astype(np.intp)
        high = np.floor(np.minimum(across.max(axis=0) + EPSILON, farthest)).astype(np.intp)
        pair, place = runs(np.maximum(high - low + 1, 0))
        line, (start, end), (near, far) = low[pair] + place, across[:, pair], along[:, pair]
        # An edge that runs along the line touches it from end to end.
        slope = np.where(end == start, 1e-300, end - start)
        shares = np.clip((line - start + np.array([[-EPSILON], [EPSILON]])) / slope, 0, 1)
        ends = near + shares * (far - near)
        edge, way = np.divmod(pair, len(steps))
        return edge, way, line, ends.min(axis=0) - EPSILON, ends.max(axis=0) + EPSILON

    def _held_by(self, shapes: Shapes) -> tuple[Indices, Indices]:
        """Pairs of an area and a cell whose centre is inside it."""
        areas = np.flatnonzero(shapely.get_dimensions(shapes) == 2)
        shapely.prepare(shapes[areas])
        left, top, right, bottom = shapely.bounds(shapes[areas]).T[..., None]
        x, y = self.centres.T
        area, cell = np.nonzero((left <= x) & (x <= right) & (top <= y) & (y <= bottom))
        inside = shapely.intersects_xy(shapes[areas[area]], x[cell], y[cell])
        return areas[area[inside]], cell[inside]


def _edges_of(shapes: Shapes) -> tuple[Indices, Floats]:
    """Each one's shape, and its two ends. Those of a point are the same."""
    paths, owners = shapes, np.arange(len(shapes))
    for split, kinds in _SPLITS:
        whole = (shapely.get_type_id(paths)[:, None] == kinds).any(axis=1)
        if whole.any():
            parts, of = split(paths[whole], return_index=True)
            paths = np.concatenate([paths[~whole], parts])
            owners = np.concatenate([owners[~whole], owners[whole][of]])
    points, path = shapely.get_coordinates(paths, return_index=True)
    goes_on = np.append(path[1:] == path[:-1], False)[: len(path)]
    starts = np.flatnonzero(goes_on | (np.bincount(path)[path] == 1))
    return owners[path[starts]], points[np.column_stack([starts, starts + goes_on[starts]])]
