"""Which two surfaces each flight of stairs, ladder or ramp joins."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON

AGAINST = 0.1


class Stairs(NamedTuple):
    """Anywhere in `shape` a figure may stand at either height, and pass from one to the other.

    It makes its own opening in the floor that it reaches, so eyes pass there too.
    """

    piece: Piece
    shape: BaseGeometry
    low: float
    high: float


def stairs_among(pieces: Sequence[Piece], levels: Sequence[float]) -> list[Stairs]:
    """Each leads up to the first floor that it touches, or roof at the height of a storey.

    One that is drawn in a deep trench leads down to its bottom.
    """
    ramps = [piece for piece in pieces if piece.ramp and piece.area]
    if not ramps:
        return []
    tops = [p for p in pieces if p.can_be_stood_on and (p.floor or p.height in levels)]
    tree = shapely.STRtree([piece.shape() for piece in tops])
    grounds = [level for level in levels if level <= 0]
    dug = [piece for piece in pieces if piece.is_gap and piece.trench]
    found = []
    for piece in ramps:
        around = (p for p in dug if p.bottom == piece.bottom)
        if depths := [p.depth for p in around if p.shape().intersects(piece.shape().centroid)]:
            found.append(Stairs(piece, piece.shape(), piece.bottom - max(depths), piece.bottom))
            continue
        touched = (tops[number].height for number in tree.query(piece.shape(), "dwithin", AGAINST))
        above = [height for height in (*touched, *grounds) if height > piece.bottom + EPSILON]
        if above:
            found.append(Stairs(piece, piece.shape(), piece.bottom, min(above)))
    return found
