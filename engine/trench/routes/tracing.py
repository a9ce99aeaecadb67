"""The outline of thousands of overlapping polygons, found without uniting them.

A lattice is laid over them. The outline passes between each point that they cover and each
neighbour that they do not, at the very place where the last of their edges does.
"""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.arrays import Flags, Floats, Indices, runs

_SPACING, _MOST_ACROSS = 0.1, 1000
THINNEST = 1.5 * _SPACING
"""A strip so wide cannot slip between the points."""
_BORDER = 3.37
"""Room for closing seams. It is no whole number, so that round measures miss the lattice."""
_UNSEEN = 4e-3
"""How far the outline may move when it is rid of points."""


def traced(edges: Floats) -> BaseGeometry:
    """Of closed polygons that have the inside on their left.

    Seams between them are closed, up to twice the lattice's spacing.
    """
    if not len(edges):
        return shapely.Polygon()
    x, y = edges.reshape(-1, 2).T
    low, size = np.array([x.min(), y.min()]), np.array([np.ptp(x), np.ptp(y)])
    spacing = max(_SPACING, size.max() / _MOST_ACROSS)
    width, height = (size / spacing + 2 * _BORDER + 1).astype(int).tolist()
    x1, y1, x2, y2 = ((edges - low) / spacing + _BORDER).reshape(-1, 4).T.copy()

    row, across, leaves = _crossings(x1, y1, x2, y2)
    column, down, _ = _crossings(y1, x1, y2, x2)
    on_rows = row * width + across.astype(np.intp)
    on_columns = down.astype(np.intp) * width + column
    depth = np.bincount(on_rows + 1, 1 - 2.0 * leaves, width * height).cumsum()
    inside = _closed(depth > 0, width)

    outline = _Outline(inside, width)
    outline.fit(0, on_rows, across % 1)
    outline.fit(1, on_columns, down % 1)
    order, ring = outline.rings()
    points = (outline.points()[order] - _BORDER) * spacing + low
    if not len(points):
        return shapely.Polygon()
    area = _nested(np.asarray(shapely.linearrings(points, indices=ring)))
    return area.simplify(_UNSEEN, preserve_topology=False)


def _nested(rings: NDArray[np.object_]) -> BaseGeometry:
    """Each hole belongs to the smallest shell round it."""
    is_shell = shapely.is_ccw(rings)
    filled = np.asarray(shapely.polygons(rings[is_shell]))
    by_size, holes = np.argsort(shapely.area(filled)), rings[~is_shell]
    x, y = shapely.get_coordinates(shapely.get_point(holes, 0)).T
    owners = shapely.contains_xy(filled[by_size, None], x, y).argmax(axis=0)
    owners = np.append(np.arange(len(filled)), by_size[owners])
    order = np.argsort(owners, kind="stable")
    rings = np.append(rings[is_shell], holes)[order]
    return shapely.MultiPolygon(list(np.asarray(shapely.polygons(rings, indices=owners[order]))))


def _crossings(x1: Floats, y1: Floats, x2: Floats, y2: Floats) -> tuple[Indices, Floats, Flags]:
    """Each whole y that an edge passes, the x there, and whether y is growing."""
    first, last = (np.ceil(each(y1, y2)).astype(np.intp) for each in (np.minimum, np.maximum))
    edge, rank = runs(last - first)
    y, slope = first[edge] + rank, (x2 - x1) / np.where(last > first, y2 - y1, 1)
    return y, x1[edge] + (y - y1[edge]) * slope[edge], (y2 > y1)[edge]


def _closed(inside: Flags, width: int) -> Flags:
    """Grown by one point all round, and shrunk again."""
    for spread in (np.logical_or, np.logical_and):
        for step in (1, width):
            inside[step:-step] = spread(
                spread(inside[: -2 * step], inside[step:-step]), inside[2 * step :]
            )
    return inside


class _Outline:
    """It has a corner for each way out: a point inside, and a direction to a neighbour outside.

    Points are numbered row by row, and directions by quarter turns from that of the rows.
    """

    def __init__(self, inside: Flags, width: int) -> None:
        self._inside, self._width = inside, width
        self._steps = np.array([1, width, -1, -width])
        ways = [np.flatnonzero(inside & ~np.roll(inside, -step)) for step in self._steps]
        self._point = np.concatenate(ways)
        self._way = np.repeat(np.arange(4), [len(each) for each in ways])
        self._keys = self._way * len(inside) + self._point
        self._shares = np.zeros(len(self._keys))

    def _corner(self, point: Indices, way: Indices | int) -> Indices:
        return np.searchsorted(self._keys, way * len(self._inside) + point)

    def fit(self, way: int, point: Indices, share: Floats) -> None:
        """Moves corners out to the edges that cross at these shares of a step from these points."""
        onward = point + self._steps[way]
        here, there = self._inside[point], self._inside[onward]
        out, back = np.flatnonzero(here > there), np.flatnonzero(here < there)
        np.maximum.at(self._shares, self._corner(point[out], way), share[out])
        np.maximum.at(self._shares, self._corner(onward[back], way + 2), 1 - share[back])

    def points(self) -> Floats:
        """No edge crosses at the mouth of a closed seam."""
        shares = np.where(self._shares > 0, self._shares, 0.5).clip(1e-3, 1 - 1e-3)
        y, x = np.divmod(self._point, self._width)
        ways = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])[self._way]
        return np.asarray(np.column_stack([x, y]) + ways * shares[:, None])

    def rings(self) -> tuple[list[int], list[int]]:
        """The corners in order, and the number of the ring of each."""
        point, way = self._point, self._way
        ahead = point + self._steps[(way + 1) % 4]
        aside = ahead + self._steps[way]
        turns = [self._inside[aside], self._inside[ahead]]
        following = self._corner(
            np.select(turns, [aside, ahead], point), np.select(turns, [way - 1, way], way + 1) % 4
        ).tolist()
        ring_of: dict[int, int] = {}
        count = 0
        for first in range(len(following)):
            if first not in ring_of:
                corner = first
                while corner not in ring_of:
                    ring_of[corner], corner = count, following[corner]
                count += 1
        return list(ring_of), list(ring_of.values())
