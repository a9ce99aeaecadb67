"""The lines that a shortest route could take: it bends at a corner only to wrap round it.

Such a line grazes the corner, with both its edges on one side. That is a quadratic in the place of
the line's other end, so one product of matrices tries every pair of nodes.
"""

from functools import cached_property

import numpy as np

from engine.mat import Point
from engine.mat.geometry.arrays import Flags, Floats, Indices, cross, lengths, rows_and_columns

_GRAZING = 1e-3
_ROUNDING = 1e-9


class Tangents:
    def __init__(self, points: Floats, sides: Floats) -> None:
        """`sides` are the directions of the two edges at each corner, and zero elsewhere."""
        self._points, self.sides = points, sides
        self._origin: list[float] = points[0].tolist()

    def grazes(self, nodes: Indices, directions: Floats) -> Flags:
        """Whether each node is grazed in the direction paired with it."""
        sides = self.sides[nodes]
        turns = cross(directions, sides[:, 0]) * cross(directions, sides[:, 1])
        return np.asarray(turns >= -_GRAZING * lengths(directions) ** 2)

    def towards(self, nodes: Indices, points: Floats) -> tuple[Indices, Indices]:
        """Each node that a line to a point grazes, and that point, by their places in the lists."""
        return rows_and_columns(self._forms.take(nodes, 0) @ self._powers_of(points).T >= 0)

    def grazed_on_the_way_to(self, point: Point) -> Flags:
        """Of every node. It is `towards` for one point, and a drag asks on each frame."""
        x, y = point[0] - self._origin[0], point[1] - self._origin[1]
        return np.asarray(self._forms.dot((x * x, x * y, y * y, x, y, 1.0)) >= 0)

    def pairs(
        self, sources: Indices, paid: Floats, sinks: Indices, most: Floats
    ) -> tuple[Indices, Indices]:
        """The same for lines that graze both ends, and are shorter than `most` less `paid`."""
        forms, powers = self._forms, self._powers
        taut = forms[sources] @ powers[sinks].T >= 0
        taut &= powers[sources] @ forms[sinks].T >= 0
        row, column = rows_and_columns(taut)
        x, y = self._points.T
        across, down = x[sinks][column] - x[sources][row], y[sinks][column] - y[sources][row]
        near = np.sqrt(across * across + down * down) < most[column] - paid[row]
        return row[near], column[near]

    def _powers_of(self, points: Floats) -> Floats:
        x, y = (points - self._points[0]).T
        return np.array([x * x, x * y, y * y, x, y, np.ones(len(x))]).T

    @cached_property
    def _powers(self) -> Floats:
        return self._powers_of(self._points).copy()

    @cached_property
    def _forms(self) -> Floats:
        """For each node, what `grazes` multiplies those powers by."""
        back_x, back_y, on_x, on_y = self.sides.reshape(-1, 4).T
        xx, yy = back_y * on_y + _GRAZING, back_x * on_x + _GRAZING
        xy, (x, y) = -back_y * on_x - back_x * on_y, (self._points - self._points[0]).T
        rest = xx * x * x + xy * x * y + yy * y * y + _ROUNDING
        return np.array([xx, xy, yy, -2 * xx * x - xy * y, -2 * yy * y - xy * x, rest]).T.copy()
