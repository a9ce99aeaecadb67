"""Telling whether two drawings give the same routes, by every centre and step near them."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.outlines import line_or_point
from engine.mat.model.grids import Grid
from engine.mat.model.terrain import GOINGS, Piece
from engine.mat.model.units import EPSILON

_DOOR, _BLOCKED = len(GOINGS), len(GOINGS) + 1
Reading = set[tuple[int, int]]
"""Pairs of a probe and what it finds: a going, or (below 0) the area that it is in."""


def _as_drawn(piece: Piece) -> BaseGeometry:
    """Snapping can flatten part of an area to a spike. Its shape drops that; a marker does not."""
    if not piece.area or shapely.LinearRing(piece.points).is_simple:
        return piece.shape()
    return shapely.GeometryCollection([piece.shape(), line_or_point(piece.outlines()[0])])


class Probes:
    def __init__(self, grid: Grid, pieces: Sequence[Piece], *, beyond: bool = False) -> None:
        """With `beyond`, steps off the mat count too."""
        paths = (path for piece in pieces for path in piece.outlines())
        outlines = shapely.GeometryCollection([line_or_point(path) for path in paths])
        # Routes end at the mat's edges, so what lies far beyond them needs no probes.
        side = 2 * max(grid.columns, grid.rows) + 2
        near = shapely.clip_by_rect(outlines, -2, -2, side, side)
        passed = shapely.get_coordinates(shapely.segmentize(near, 0.5)).tolist()
        touched = {grid.cell_at((x, y)) for x, y in passed}
        around = touched | {beside for cell in touched for beside in grid.neighbours(cell)}
        self.cells = sorted(around if beyond else filter(grid.contains, around))
        number = {cell: n for n, cell in enumerate(self.cells)}
        steps = [
            (number[cell], number[beside])
            for cell in self.cells
            for beside in grid.neighbours(cell)
            if beside > cell and beside in number
        ]
        self.ends = [*((n, n) for n in range(len(self.cells))), *steps]
        centres = np.array([grid.centre(cell) for cell in self.cells]).reshape(-1, 2)
        lines = shapely.linestrings(centres[np.array(steps, dtype=int).reshape(-1, 2)])
        self.shapes: list[BaseGeometry] = [
            *np.asarray(shapely.points(centres)),
            *np.asarray(lines),
        ]
        self._tree = shapely.STRtree(self.shapes)

    def touched(self, piece: Piece) -> list[tuple[int, int]]:
        """The `ends` of the probes that it lies on."""
        found = self._tree.query(piece.shape(), predicate="dwithin", distance=EPSILON)
        return [self.ends[probe] for probe in found.tolist()]

    def read(self, pieces: Sequence[Piece]) -> Reading:
        """A door reads the same open or shut, so that opening one never moves a wall."""
        shapes = np.array([_as_drawn(piece) for piece in pieces], dtype=object)
        pairs = self._tree.query(shapes, predicate="dwithin", distance=EPSILON)
        worst: dict[int, int] = {}
        reading: Reading = set()
        for number, probe in pairs.T.tolist():
            piece = pieces[number]
            if piece.area and probe < len(self.cells):
                reading.add((probe, -1 - number))
            if piece.going == "impassable":
                worst[probe] = max(worst.get(probe, 0), _DOOR if piece.door else _BLOCKED)
            elif not piece.area:
                worst[probe] = max(worst.get(probe, 0), GOINGS.index(piece.going))
        for probe, going in worst.items():
            # A step into a cell that nobody can enter is no route, whatever it touches.
            idle = any(end != probe and worst.get(end) == _BLOCKED for end in self.ends[probe])
            if going and not idle:
                reading.add((probe, going))
        return reading
