"""Range, and who is next to whom."""

from collections.abc import Sequence
from itertools import pairwise, product

import shapely

from engine.mat import EPSILON, Cell, Figure, Grid, HexGrid, Mat, landscape

STANDARD_SCALE = 1.5
"""Metres a cell. The movement points are tuned to it."""


def cells_between(grid: Grid, start: Cell, end: Cell) -> int:
    """Counted like movement on normal ground, with the diagonals counted afresh."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if isinstance(grid, HexGrid):
        return max(abs(dx), abs(dy), abs(dx + dy))
    dx, dy = abs(dx), abs(dy)
    return dx + dy // 2 if dx > dy else dy + dx // 2


def cells_along(grid: Grid, cells: Sequence[Cell]) -> int:
    """By way of several cells. The count of diagonals runs on through them."""
    legs = [(end[0] - start[0], end[1] - start[1]) for start, end in pairwise(cells)]
    if isinstance(grid, HexGrid):
        return sum(cells_between(grid, (0, 0), leg) for leg in legs)
    steps = sum(max(abs(dx), abs(dy)) for dx, dy in legs)
    return steps + sum(min(abs(dx), abs(dy)) for dx, dy in legs) // 2


def metres_between(mat: Mat, first: Figure, second: Figure) -> float:
    grid = mat.grid
    if first.span == second.span == 1:
        cells = cells_between(grid, grid.cell_at(first.at), grid.cell_at(second.at))
        return round(cells * mat.scale, 6)
    return metres_to(mat, first.cells(grid), second.cells(grid))


def metres_to(mat: Mat, starts: Sequence[Cell], ends: Sequence[Cell]) -> float:
    """Between the nearest two."""
    grid = mat.grid
    return round(min(cells_between(grid, a, b) for a, b in product(starts, ends)) * mat.scale, 6)


def adjacent(mat: Mat, first: Figure, second: Figure) -> bool:
    """In neighbouring cells, with no wall between."""
    grid, feet = mat.grid, (first.z, second.z)
    return any(
        cells_between(grid, a, b) <= 1 and (a == b or not _walled_off(mat, a, b, feet))
        for a in first.cells(grid)
        for b in second.cells(grid)
    )


def _walled_off(mat: Mat, start: Cell, end: Cell, feet: tuple[float, float]) -> bool:
    """The side of a roof or of a gap is a wall between two who are not both on it."""
    between = shapely.LineString([mat.grid.centre(start), mat.grid.centre(end)])
    met = landscape(mat).near(between)
    return any(
        feet[0] != feet[1] if piece.is_gap else piece.height > max(min(feet), 0) + EPSILON
        for piece, _ in met
        if piece.going == "impassable"
    )


def enemies_beside(mat: Mat, figure: Figure) -> tuple[Figure, ...]:
    return tuple(enemy for enemy in mat.enemies_of(figure) if adjacent(mat, figure, enemy))


def outside_their_zones(mat: Mat) -> tuple[Figure, ...]:
    """The figures whose side has a zone to start in, and who stand in none of them."""
    zones: dict[int, list[shapely.Polygon]] = {}
    for zone in mat.in_play(mat.zones):
        zones.setdefault(zone.side, []).append(shapely.Polygon(zone.points))
    return tuple(
        figure
        for figure in mat.figures_in_play()
        if figure.side in zones and not shapely.intersects_xy(zones[figure.side], *figure.at).any()
    )
