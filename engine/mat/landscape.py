"""The terrain in play, indexed for the rules. Built once for each change of terrain."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.mat import Layer, Mat
from engine.mat.memo import by_identity
from engine.mat.terrain import Piece
from engine.mat.units import EPSILON, Cell, Point


class Edges:
    """The straight edges of some pieces, as arrays."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = tuple(pieces)
        self.place = {id(piece): number for number, piece in enumerate(self.pieces)}
        rows = [
            (*start, *end, number)
            for number, piece in enumerate(self.pieces)
            for outline in piece.outlines()
            for start, end in pairwise(outline)
        ]
        table = np.array(rows, dtype=float).reshape(-1, 5)
        self.ends: NDArray[np.float64] = table[:, :4].reshape(-1, 2, 2)
        self.owner: NDArray[np.intp] = table[:, 4].astype(np.intp)
        self.height: NDArray[np.float64] = np.array([p.height for p in self.pieces])[self.owner]
        self.blocks = np.array([piece.sight == "blocks" for piece in self.pieces], bool)[self.owner]
        halves = np.hypot(*(self.ends[:, 1] - self.ends[:, 0]).T) / 2
        self.discs = discs(self.ends.mean(axis=1), halves)

    @cached_property
    def tree(self) -> shapely.STRtree:
        return shapely.STRtree(np.atleast_1d(np.asarray(shapely.linestrings(self.ends))))


def discs(centres: NDArray[np.float64], radii: NDArray[np.float64]) -> NDArray[np.float32]:
    """A column of x, y and radius for each: see `Sightlines.near`."""
    return np.array([*centres.T, radii], dtype=np.float32)


class Landscape:
    """Pieces and their shapes, side by side. An open door is nothing, so it is left out."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = tuple(piece for piece in pieces if piece.door != "open")
        self.shapes: NDArray[np.object_] = np.array(
            [piece.shape() for piece in self.pieces], dtype=object
        )
        self.tree = shapely.STRtree(self.shapes)
        self._cells: dict[Cell, list[tuple[Piece, BaseGeometry]]] = {}

    @cached_property
    def sight_edges(self) -> Edges:
        return Edges(piece for piece in self.pieces if piece.sight != "open" and piece.height > 0)

    def near(self, shape: BaseGeometry, distance: float = 0.0) -> list[tuple[Piece, BaseGeometry]]:
        """The pieces within `distance` of a shape, touching included, from the lowest drawn."""
        found = self.tree.query(shape, predicate="dwithin", distance=distance + EPSILON)
        return [(self.pieces[number], self.shapes[number]) for number in sorted(found)]

    def under(self, point: Point) -> list[Piece]:
        x, y = point
        nearby = self._by_cell((math.floor(x), math.floor(y)))
        return [piece for piece, shape in nearby if shape.dwithin(shapely.Point(x, y), EPSILON)]

    def _by_cell(self, cell: Cell) -> list[tuple[Piece, BaseGeometry]]:
        """Remembered, since a drag asks about the same few inches on every frame."""
        if cell not in self._cells:
            self._cells[cell] = self.near(shapely.box(*cell, cell[0] + 1, cell[1] + 1))
        return self._cells[cell]

    def elevation(self, point: Point) -> float:
        """The height of what a figure centred on `point` stands on."""
        return max((p.height for p in self.under(point) if p.can_be_stood_on), default=0.0)


def landscape(mat: Mat) -> Landscape:
    return _landscape(mat.terrain, mat.layers)


@by_identity
def _landscape(terrain: tuple[Piece, ...], layers: tuple[Layer, ...]) -> Landscape:
    in_play = {layer.id for layer in layers if layer.in_play}
    return Landscape(piece for piece in terrain if piece.layer in in_play)
