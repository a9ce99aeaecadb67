"""The terrain in play, indexed for the rules. Built once for each change of terrain."""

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
from engine.mat.units import EPSILON, Point


class Edges:
    """The straight edges of some pieces, as arrays."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = tuple(pieces)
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
        self.tree = shapely.STRtree(np.atleast_1d(np.asarray(shapely.linestrings(self.ends))))


class Landscape:
    """Pieces and their shapes, side by side. An open door is nothing, so it is left out."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = tuple(piece for piece in pieces if piece.door != "open")
        self.shapes: NDArray[np.object_] = np.array(
            [piece.shape() for piece in self.pieces], dtype=object
        )
        self.tree = shapely.STRtree(self.shapes)

    @cached_property
    def sight_edges(self) -> Edges:
        return Edges(piece for piece in self.pieces if piece.sight != "open" and piece.height > 0)

    def near(self, shape: BaseGeometry, distance: float = 0.0) -> list[tuple[Piece, BaseGeometry]]:
        """The pieces within `distance` of a shape, touching included, from the lowest drawn."""
        found = self.tree.query(shape, predicate="dwithin", distance=distance + EPSILON)
        return [(self.pieces[number], self.shapes[number]) for number in sorted(found)]

    def under(self, point: Point) -> list[Piece]:
        return [piece for piece, _ in self.near(shapely.Point(point))]

    def elevation(self, point: Point) -> float:
        """The height of what a figure centred on `point` stands on."""
        return max((p.height for p in self.under(point) if p.can_be_stood_on), default=0.0)


def landscape(mat: Mat) -> Landscape:
    return _landscape(mat.terrain, mat.layers)


@by_identity
def _landscape(terrain: tuple[Piece, ...], layers: tuple[Layer, ...]) -> Landscape:
    in_play = {layer.id for layer in layers if layer.in_play}
    return Landscape(piece for piece in terrain if piece.layer in in_play)
