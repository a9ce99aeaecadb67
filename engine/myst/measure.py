"""Range, and who is next to whom."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

import shapely

from engine.mat import EPSILON, Cell, Figure, Grid, HexGrid, Mat, Piece, landscape
from engine.mat.derived import derived_many
from engine.mat.geometry.cell_stack import levels_of
from engine.mat.geometry.sites import (
    Site,
    level_at,
    site_level,
)
from engine.mat.geometry.terrain_index import Landscape
from engine.play import Message, msg, storey_name, verbatim

STANDARD_SCALE = 1.5
"""Metres a cell. The movement points are tuned to it."""


def site_name(mat: Mat, site: Site) -> Message:
    """The cell, and its storey where there are several."""
    cell = verbatim(mat.grid.name(site[:2]))
    if len(mat.storeys) == 1:
        return cell
    return msg("myst.on_storey", place=cell, storey=storey_name(mat, site_level(site)))


def ends_named(mat: Mat, start: Site, end: Site) -> tuple[Message, Message]:
    """A way on one storey names it once."""
    flat = mat.storey_at(site_level(start)) == mat.storey_at(site_level(end))
    return verbatim(mat.grid.name(start[:2])) if flat else site_name(mat, start), site_name(
        mat, end
    )


def cells_between(grid: Grid, start: Site, end: Site) -> int:
    """Counted like movement on normal ground, with the diagonals counted afresh."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if isinstance(grid, HexGrid):
        return max(abs(dx), abs(dy), abs(dx + dy))
    dx, dy = abs(dx), abs(dy)
    return dx + dy // 2 if dx > dy else dy + dx // 2


def cells_along(grid: Grid, cells: Sequence[Site]) -> int:
    """By way of several cells. The count of diagonals runs on through them."""
    legs = [(end[0] - start[0], end[1] - start[1]) for start, end in pairwise(cells)]
    if isinstance(grid, HexGrid):
        return sum(cells_between(grid, (0, 0), leg) for leg in legs)
    steps = sum(max(abs(dx), abs(dy)) for dx, dy in legs)
    return steps + sum(min(abs(dx), abs(dy)) for dx, dy in legs) // 2


def metres_between(mat: Mat, first: Figure, second: Figure) -> float:
    grid, rise = mat.grid, rise_between(mat, first.z, second.z)
    if rise and adjacent(mat, first, second):
        # One is on stairs, which are on the other's storey too.
        rise = 0.0
    if first.span == second.span == 1:
        cells = cells_between(grid, grid.cell_at(first.at), grid.cell_at(second.at))
        return round(math.hypot(cells, rise) * mat.scale, 6)
    return metres_to(mat, first.cells(grid), second.cells(grid), rise)


def straight_between(mat: Mat, first: Figure, second: Figure) -> float:
    """In cells, as the crow flies: for telling who is nearest, and never for a rule."""
    return math.hypot(math.dist(first.at, second.at), rise_between(mat, first.z, second.z))


def rise_between(mat: Mat, start: float, end: float) -> float:
    """The height that counts in a range, in cells: none within one storey."""
    return 0.0 if start == end or mat.storey_at(start) == mat.storey_at(end) else end - start


def metres_to(mat: Mat, starts: Sequence[Cell], ends: Sequence[Cell], rise: float = 0.0) -> float:
    """Between the nearest two."""
    cells = min(cells_between(mat.grid, a, b) for a, b in product(starts, ends))
    return round(math.hypot(cells, rise) * mat.scale, 6)


def adjacent(mat: Mat, first: Figure, second: Figure) -> bool:
    """In neighbouring cells, with no wall or floor between. Stairs are on both their storeys."""
    grid = mat.grid
    if math.dist(first.at, second.at) > first.span + second.span + 1:
        return False
    pairs = product(first.cells(grid), second.cells(grid))
    beside = [(a, b) for a, b in pairs if cells_between(grid, a, b) <= 1]
    if not beside:
        return False
    ones, others = levels_of(mat, first), levels_of(mat, second)
    shared = [level for level in {ones[0], others[0]} if level in ones and level in others]
    return any(
        a == b or not _walled_off(mat, a, b, level, (first, second))
        for level in shared
        for a, b in beside
    )


def _walled_off(mat: Mat, start: Cell, end: Cell, level: float, pair: Sequence[Figure]) -> bool:
    """The side of a roof or of a gap is a wall between two who are not both on it."""
    land = landscape(mat)
    feet = [each.z if level_at(land, each.z) == level else level for each in pair]
    lowest = max(min(feet), level)
    head = lowest + min(each.height for each in pair)
    return any(
        feet[0] != feet[1] and level_at(land, piece.bottom) == level
        if piece.is_gap
        else piece.height > lowest + EPSILON and piece.thickness and not piece.is_overhead(head)
        for piece in _impassable_between(land, mat.grid, start, end)
    )


@derived_many(20_000)
def _impassable_between(land: Landscape, grid: Grid, start: Cell, end: Cell) -> tuple[Piece, ...]:
    between = shapely.LineString([grid.centre(start), grid.centre(end)])
    return tuple(piece for piece, _ in land.near(between) if piece.going == "impassable")


def enemies_beside(mat: Mat, figure: Figure) -> tuple[Figure, ...]:
    return tuple(enemy for enemy in mat.enemies_of(figure) if adjacent(mat, figure, enemy))


def outside_their_zones(mat: Mat) -> tuple[Figure, ...]:
    """The figures whose side has a zone to start in, and who stand in none of them."""
    zones = mat.in_play(mat.zones)

    def is_outside(figure: Figure) -> bool:
        own = [zone for zone in zones if zone.side == figure.side]
        shapes = [shapely.Polygon(zone.points) for zone in mat.on_storey(own, figure.z)]
        return bool(own) and not (shapes and shapely.intersects_xy(shapes, *figure.at).any())

    return tuple(filter(is_outside, mat.figures_in_play()))
