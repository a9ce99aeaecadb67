"""Doors, stairs and edges that lead to another scene."""

from typing import Literal

import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Mat, Piece

Edge = Literal["top", "right", "bottom", "left"]
EDGES: tuple[Edge, ...] = ("top", "right", "bottom", "left")
_WITHIN_A_STEP = 0.35
"""Between a base and the way."""


class Exit(Struct, frozen=True):
    way: int | Edge
    """The id of a door or a stair, or an edge of the mat."""
    scene: int
    """The id of the scene that it leads to."""

    def piece(self, mat: Mat) -> Piece | None:
        found = mat.find(self.way) if isinstance(self.way, int) else None
        return found if isinstance(found, Piece) else None

    def shape(self, mat: Mat) -> BaseGeometry:
        """Empty once its piece has been rubbed out."""
        if isinstance(self.way, int):
            piece = self.piece(mat)
            return piece.shape() if piece else shapely.LineString()
        corners = [(0, 0), (mat.width, 0), (mat.width, mat.height), (0, mat.height), (0, 0)]
        first = EDGES.index(self.way)
        return shapely.LineString(corners[first : first + 2])

    def level(self, mat: Mat) -> float:
        piece = self.piece(mat)
        return mat.level_of(piece) if piece else 0.0

    def is_at(self, mat: Mat, figure: Figure) -> bool:
        """Whether the figure stands on it or right beside it."""
        beside = self.shape(mat).dwithin(shapely.Point(figure.at), figure.radius + _WITHIN_A_STEP)
        return figure.on_mat and beside and mat.level_of(figure) in self.levels(mat)

    def levels(self, mat: Mat) -> tuple[float, ...]:
        """The storeys that it is seen from. A stair may be taken from its foot or its head."""
        piece = self.piece(mat)
        head = [mat.storey_at(piece.height).level] if piece and piece.ramp else []
        return (self.level(mat), *head)


def can_lead_away(piece: Piece) -> bool:
    return piece.door is not None or piece.ramp
