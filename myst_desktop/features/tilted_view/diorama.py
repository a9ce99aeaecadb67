"""A mat's terrain as a model: its walls, its blocks, and the ground with its holes."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Mat, Piece
from engine.mat.geometry.outlines import mitred, united
from engine.mat.geometry.terrain_index import Landscape
from engine.mat.model.terrain import FLOOR_THICKNESS
from myst_desktop.features.tilted_view.flights import flights, steps_of
from myst_desktop.features.tilted_view.joints import merged
from myst_desktop.features.tilted_view.solids import (
    DETAIL,
    EARTH,
    WALL,
    Block,
    Wall,
    blocks_of,
    material_of,
    walls_of,
)


class Diorama(NamedTuple):
    walls: list[Wall]
    blocks: list[Block]
    steps: list[Block]
    """They are among the blocks too."""
    table: Block
    """The highest ground that lies all over the mat. What is under it shows through its holes."""


def diorama(mat: Mat, up_to: float) -> Diorama:
    """Of the terrain in play and in sight, without the storeys above that height."""
    levels = tuple(storey.level for storey in mat.storeys)
    pieces = [piece for piece in mat.in_play(mat.terrain) if mat.layer(piece.layer).visible]
    land = Landscape(pieces, levels)
    pieces = [piece for piece in pieces if mat.level_of(piece) <= up_to]
    shown = [each for each in flights(land) if mat.level_of(each.piece) <= up_to]
    steps = [step for flight in shown for step in steps_of(flight, land)]
    holes = [(piece.bottom, piece.shape()) for piece in pieces if piece.is_gap]
    holes += [(each.high, each.shape) for each in land.stairs]
    blocks = [block for piece in pieces if piece.area for block in _blocks(mat, piece, holes)]
    grounds = [level for level in levels if level <= min(0, up_to)]
    earth = [block for level in grounds for block in _ground(mat, level, pieces, holes)]
    walls = list(merged(wall for piece in pieces if not piece.area for wall in walls_of(piece)))
    return Diorama(walls, [*earth, *blocks, *steps], steps, max(earth, key=lambda b: b.top))


def _holes_at(z: float, holes: list[tuple[float, BaseGeometry]]) -> BaseGeometry:
    return united(shape for level, shape in holes if abs(level - z) < EPSILON)


def _blocks(mat: Mat, piece: Piece, holes: list[tuple[float, BaseGeometry]]) -> Iterator[Block]:
    if piece.can_be_stood_on:
        shape = piece.shape().simplify(DETAIL / 2)
        if piece.floor:  # Its edge shows as a band on the walls that carry it.
            shape = mitred(shape, 0.7 * WALL, limit=2)
        shape -= _holes_at(piece.height, holes)
        yield Block(shape, piece.bottom, piece.height, material_of(piece), mat.level_of(piece))
    elif piece.thickness and not piece.ramp:
        yield from blocks_of(piece)


def _ground(
    mat: Mat, level: float, pieces: list[Piece], holes: list[tuple[float, BaseGeometry]]
) -> Iterator[Block]:
    """A sheet over the whole mat. Each depth of gap in it has a bottom, and earth round it."""
    whole = mat.rectangle()
    gaps = [piece for piece in pieces if piece.is_gap and piece.bottom == level]
    yield Block(whole - _holes_at(level, holes), level - FLOOR_THICKNESS, level, EARTH, level)
    top = level - FLOOR_THICKNESS
    for depth in sorted({gap.depth for gap in gaps}):
        dug = united(gap.shape() for gap in gaps if gap.depth >= depth) & whole
        if level - depth < top:
            yield Block(mitred(dug, WALL) - dug, level - depth, top, EARTH)
        top = min(top, level - depth)
        bottom = shapely.difference(dug, united(g.shape() for g in gaps if g.depth > depth))
        yield Block(bottom, level - depth - DETAIL, level - depth, EARTH, level)
