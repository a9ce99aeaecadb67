"""What a figure stands on at each point: a roof, the table, or the bottom of a gap."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON, Point


class Surfaces:
    """Placing, routes, sight, fog and analysis all take their heights from here."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        gaps, roofs = [], []
        for piece in pieces:
            if piece.can_be_stood_on:
                roofs.append((piece.height, piece))
            elif piece.is_gap:
                gaps.append((-piece.depth, piece))
        # Each takes the place of those before it: a gap of the table, and a roof bridges a gap.
        ranked = sorted(gaps, key=lambda each: -each[0]) + sorted(roofs, key=lambda each: each[0])
        self._heights = np.array([0.0, *(height for height, _ in ranked)])
        self._tree = shapely.STRtree([piece.shape() for _, piece in ranked])

    def heights(self, points: ArrayLike) -> NDArray[np.float64]:
        """For rows of x and y. A piece's edge belongs to it."""
        rows = np.asarray(points, dtype=float).reshape(-1, 2)
        ranks = np.zeros(len(rows), np.intp)
        if len(self._tree):
            point, piece = self._tree.query(shapely.points(rows), "dwithin", EPSILON)
            np.maximum.at(ranks, point, piece + 1)
        return self._heights[ranks]

    def height(self, point: Point) -> float:
        return float(self.heights(point)[0])
