"""A cell together with its level. The levels are those of the storeys, and of any other floors."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import chain, repeat

import numpy as np
import shapely

from engine.mat.derived import derived
from engine.mat.geometry.stairs import Stairs
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.model.figures import Figure
from engine.mat.model.grids import Grid
from engine.mat.model.mat import Mat
from engine.mat.model.units import EPSILON, Cell

Site = Cell | tuple[int, int, float]
"""On the table it is the bare cell. `site[:2]` is always the cell."""


def site_at(cell: Site, level: float) -> Site:
    return (cell[0], cell[1], level) if level else (cell[0], cell[1])


def site_level(site: Site) -> float:
    return site[2] if len(site) == 3 else 0.0


def sites_at(cells: Iterable[Cell], level: float) -> list[Site]:
    return [site_at(cell, level) for cell in cells]


@derived
def cell_levels(land: Landscape) -> tuple[float, ...]:
    """From the lowest. A bridge has cells of its own even where there is no storey."""
    floors = (piece.height for piece in land.pieces if piece.floor and piece.can_be_stood_on)
    return tuple(sorted({*land.levels, *(top for top in floors if top > land.levels[0])}))


def level_at(land: Landscape, z: float) -> float:
    """The level that a height belongs to. The lowest takes all that is under it."""
    levels = cell_levels(land)
    return levels[max(0, bisect_right(levels, z + EPSILON) - 1)]


def site_of(mat: Mat, figure: Figure) -> Site:
    anchor = figure.anchor(mat.grid)
    return site_at(anchor, level_at(landscape(mat), figure.z)) if figure.z else anchor


def set_down(mat: Mat, anchor: Cell, span: int, level: float) -> Site:
    """Where a figure comes to rest that is set down in a cell from that height."""
    land = landscape(mat)
    if len(cell_levels(land)) == 1:
        return anchor
    return site_at(anchor, level_at(land, land.elevation(mat.grid.stand(anchor, span), level)))


def set_down_along(
    mat: Mat, cells: Sequence[Cell], span: int, levels: Sequence[float | None], start: Site
) -> list[Site]:
    """The stops of a route. One that is given no level is set down from that of the one before."""
    stops = [start]
    for cell, level in zip(cells, chain(levels, repeat(None)), strict=False):
        stops.append(set_down(mat, cell, span, site_level(stops[-1]) if level is None else level))
    return stops[1:]


@derived
def stair_cells(land: Landscape, grid: Grid) -> dict[Cell, list[Stairs]]:
    """The cells whose centres each flight covers. A ladder that covers none takes the nearest."""
    found: dict[Cell, list[Stairs]] = {}
    for flight in land.stairs:
        if flight.shape.is_empty:
            continue
        centres = {cell: grid.centre(cell) for cell in grid.cells_near(flight.shape.bounds)}
        middle = flight.shape.centroid.coords[0]
        near = sorted(centres, key=lambda cell: math.dist(centres[cell], middle))
        points = shapely.points(np.reshape([centres[cell] for cell in near], (-1, 2)))
        inside = np.asarray(shapely.dwithin(flight.shape, points, EPSILON)).tolist()
        cells = [cell for cell, covered in zip(near, inside, strict=True) if covered]
        at_its_foot = (c for c in near if land.elevation(centres[c], flight.low) < flight.high)
        for cell in cells or list(at_its_foot)[:1]:
            found.setdefault(cell, []).append(flight)
    return found
