"""What terrain means to a model whose feet are at one height."""

import math
from collections.abc import Iterable
from itertools import dropwhile
from typing import NamedTuple

from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Mat, Piece, Point, landscape
from engine.mat.derived import derived_many
from engine.mat.geometry.surfaces import LEAST_HEADROOM, Slab
from engine.mat.geometry.terrain_index import Landscape, Shaped
from engine.mat.model.terrain import FLOOR_THICKNESS

FREE_STEP = 1.0 + EPSILON
"""Anything up to this high is crossed for nothing."""


class Stance(NamedTuple):
    level: float
    feet: float
    """The same, but in a gap it meets what stands on the ground round that gap."""
    head: float

    def is_barrier(self, piece: Piece) -> bool:
        """Whether it cannot simply walk over, under or through the piece."""
        if piece.height == piece.bottom:
            return self.level == piece.bottom and (piece.going == "impassable" or piece.depth > 0)
        if piece.is_overhead(self.head):
            return False
        if piece.area and piece.going == "impassable" and piece.access == "none":
            return piece.height > self.feet
        solid = piece.going == "impassable" or piece.access != "free" or piece.sight == "blocks"
        return solid and piece.height - self.feet > FREE_STEP

    def keeps_off(self, piece: Piece) -> bool:
        """Whether its base may not rest over the piece. It may overlap the foot of a hill."""
        if piece.going == "impassable" and piece.height > max(self.feet, piece.bottom):
            return not piece.is_overhead(self.head)
        return self.is_barrier(piece) and (not piece.can_be_stood_on or self.is_under(piece))

    def is_under(self, piece: Piece) -> bool:
        return piece.bottom > self.feet + EPSILON

    def sees(self, slab: Slab) -> bool:
        """Whether a flyer at this level looks down on it, and cannot be under it."""
        return slab.top <= self.level or self.is_lifted_by(slab.bottom, slab.top)

    def is_lifted_by(self, bottom: float, top: float) -> bool:
        """Whether it would stand on such a slab, and not under it."""
        return top > self.level and bottom < self.feet + LEAST_HEADROOM


def stance_at(land: Landscape, level: float, height: float) -> Stance:
    feet = max(level, land.levels[0])
    return Stance(level, feet, feet + height)


def on_own_storey(mat: Mat, piece: Piece) -> Stance:
    """Of a model that stands at the foot of the piece, and is too tall to pass under it."""
    level = mat.storey_at(piece.bottom).level
    return Stance(level, level, math.inf)


def ground_under(land: Landscape, z: float) -> float:
    """The table, or the ground of a cellar."""
    return max((each for each in land.levels if each <= min(z, 0)), default=land.levels[0])


def ceiling_over(land: Landscape, z: float) -> float:
    """The underside of the ground above a cellar."""
    above = (level for level in land.levels[1:] if z < level <= 0)
    return min(above, default=math.inf) - FLOOR_THICKNESS


def is_dug_out(piece: Piece) -> bool:
    """A deep trench is a gap that models may go down into."""
    return piece.trench and piece.is_gap


def lintels_lowered(pieces: list[Shaped]) -> list[Shaped]:
    """A model that steps over a sill needs so much more room under the lintel."""
    sills: dict[int, Piece] = {}
    met = []
    for piece, shape in pieces:
        sill = sills.setdefault(piece.id, piece)
        stepped = sill is not piece and sill.thickness <= FREE_STEP
        met.append(
            (replace(piece, bottom=piece.bottom - sill.thickness) if stepped else piece, shape)
        )
    return met


def covers(roof: Piece, ground: Piece) -> bool:
    """Ground lies on a roof that it was drawn over, and under one that was drawn over it."""
    bridges = roof.floor and roof.height == ground.height
    rests = roof.bottom < ground.bottom + LEAST_HEADROOM
    return roof.can_be_stood_on and rests and (roof.height > ground.height or bridges)


def lies_open(piece: Piece, drawn_later: Iterable[Piece]) -> bool:
    return not any(covers(roof, piece) for roof in drawn_later)


@derived_many(1000)
def _decks(land: Landscape, ground_id: int, level: float) -> list[BaseGeometry]:
    later = dropwhile(lambda piece: piece.id != ground_id, land.pieces)
    floors = [p.shape() for p in later if p.floor and p.can_be_stood_on and p.height == level]
    return floors + [stairs.shape for stairs in land.stairs if stairs.high == level]


def decks_over(land: Landscape, ground: Piece) -> list[BaseGeometry]:
    """The floors drawn after some flat ground and level with it, and the stairs that end there."""
    return _decks(land, ground.id, ground.bottom)


def dangers_at(mat: Mat, point: Point, z: float) -> list[Piece]:
    """The dangerous ground that a model there, at that height, is in."""
    land = landscape(mat)
    under = land.under(point)
    return [
        piece
        for number, piece in enumerate(under)
        if piece.dangerous and lies_open(piece, under[number + 1 :])
        if max(z, land.levels[0]) >= piece.bottom
        if land.elevation(point, piece.bottom) == land.elevation(point, z)
    ]
