"""Where figures come to rest when they are placed, or when the mat changes under them."""

import math
import re
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from engine.mat.derived import derived, derived_many
from engine.mat.geometry.cell_stack import cell_stack, sites_of
from engine.mat.geometry.sites import (
    Site,
    cell_levels,
    level_at,
    site_at,
    site_level,
    site_of,
    sites_at,
)
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.model.figures import Figure
from engine.mat.model.mat import Mat
from engine.mat.model.units import Cell, Point


def placed(
    mat: Mat, figure: Figure, point: Point, *, on_cells: bool, level: float | None = None
) -> Figure:
    """The figure at `point`, or in that cell, set down from `level` or else its own height."""
    elevation = _in_a_cell if on_cells else Landscape.elevation
    if on_cells:
        point = mat.grid.stand(mat.grid.anchor(point, figure.span), figure.span)
    z = elevation(landscape(mat), point, figure.z if level is None else level)
    return replace(figure, at=point, z=z)


@derived_many(20_000)
def _in_a_cell(land: Landscape, centre: Point, level: float) -> float:
    return land.elevation(centre, level)


def occupied_cells(
    mat: Mat, besides: Figure | None = None, level: float | None = None
) -> dict[Cell, Figure]:
    """On the level that a height belongs to, or on any."""
    wanted = None if level is None else level_at(landscape(mat), level)
    sites = occupied_sites(mat, besides).items()
    return {site[:2]: figure for site, figure in sites if wanted in (None, site_level(site))}


def occupied_sites(mat: Mat, besides: Figure | None = None) -> dict[Site, Figure]:
    left_out = besides.id if besides else None
    return {site: figure for site, figure in _room_taken(mat) if figure.id != left_out}


@derived
def any_cell_is_shared(mat: Mat) -> bool:
    return len(dict(_room_taken(mat))) < len(_room_taken(mat))


@derived
def _room_taken(mat: Mat) -> list[tuple[Site, Figure]]:
    figures = mat.figures_in_play()
    if len(cell_levels(landscape(mat))) == 1:
        grid = mat.grid
        return [(cell, figure) for figure in figures for cell in figure.cells(grid)]
    return [(site, figure) for figure in figures for site in sites_of(mat, figure)]


def in_nearest_free_cell(mat: Mat, figure: Figure, taken: Iterable[Cell]) -> Figure:
    """In the nearest cell of its level where it fits, facing a side. With none, it stays put."""
    busy = set(taken)
    return _housed(mat, figure, lambda site: site[:2] in busy)


def _housed(mat: Mat, figure: Figure, is_taken: Callable[[Site], bool]) -> Figure:
    grid, (x, y), span = mat.grid, figure.at, figure.span
    resting = placed(mat, figure, figure.at, on_cells=False)
    stack = cell_stack(mat, resting)
    levels = stack.grounds(site_of(mat, resting), span)
    reach = 2.0
    while reach < 4 * max(mat.width, mat.height, abs(x), abs(y)):
        nearby = grid.cells_near((x - reach, y - reach, x + reach, y + reach))
        spots = ((grid.stand(cell, span), cell) for cell in nearby)
        for spot, anchor in sorted(spots, key=lambda each: math.dist(each[0], figure.at)):
            if math.dist(spot, figure.at) > reach:
                break
            for level in levels:
                free = not any(map(is_taken, sites_at(grid.covered(anchor, span), level)))
                if free and stack.fits(site_at(anchor, level), span):
                    facing = grid.facing_angle(grid.side_facing(figure.facing))
                    turned, feet = replace(figure, facing=facing), stack.on(level).feet
                    return placed(mat, turned, spot, on_cells=True, level=feet)
        reach *= 2
    return resting


def settled(before: Mat, after: Mat, *, on_cells: bool) -> Mat:
    """`after`, with figures moved off walls, into the cells of a new grid, and on to new roofs."""
    regridded = after.grid_kind != before.grid_kind
    old_land, land = landscape(before), landscape(after)
    if land is old_land and not regridded and after.figures is before.figures:
        return after
    earlier = {figure.id: figure for figure in before.figures}
    changed: list[Figure] = []
    displaced: list[Figure] = []
    for figure in after.figures:
        old = earlier.get(figure.id)
        moved = old is None or (old.at, old.span, old.z) != (figure.at, figure.span, figure.z)
        if not figure.on_mat or (land is old_land and not regridded and not moved):
            continue
        now = figure
        if on_cells and moved and not regridded:
            now = placed(after, figure, figure.at, on_cells=True)
        elif moved or land.elevation(figure.at, figure.z) != old_land.elevation(
            figure.at, figure.z
        ):
            now = placed(after, figure, figure.at, on_cells=False)
        fell = on_cells and not moved and now.z != figure.z
        ousted = fell and is_on_another(after.put(*changed), now)
        if on_cells and after.holds(now.at) and (regridded or ousted or _on_a_wall(after, now)):
            displaced.append(now)
        elif now != figure:
            changed.append(now)
    after = after.put(*changed)
    return after.put(*in_free_cells(after, displaced))


def is_on_another(mat: Mat, figure: Figure) -> bool:
    return not occupied_sites(mat, figure).keys().isdisjoint(sites_of(mat, figure))


def _on_a_wall(mat: Mat, figure: Figure) -> bool:
    cells = figure.cells(mat.grid)
    walls = cell_stack(mat).on(level_at(landscape(mat), figure.z))
    under = (piece for cell in cells for piece in landscape(mat).under(mat.grid.centre(cell)))
    return not all(map(mat.grid.contains, cells)) or any(
        piece.going == "impassable" and not piece.area and walls.meets(piece) for piece in under
    )


def in_free_cells(mat: Mat, figures: list[Figure]) -> list[Figure]:
    """Each in the nearest cell that neither the mat's other figures nor those before it take."""
    if not figures:
        return []
    taken = set(occupied_sites(mat.without(figure.id for figure in figures)))
    housed = []
    for figure in figures:
        housed.append(_housed(mat, figure, taken.__contains__))
        taken.update(sites_of(mat, housed[-1]))
    return housed


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or the same with the next number: Goblin, Goblin 2, Goblin 3."""
    names = set(taken)
    if name not in names:
        return name
    numbered = re.fullmatch(r"(.*\S) (\d{1,6})", name)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (name, 1)
    while f"{stem} {number + 1}" in names:
        number += 1
    return f"{stem} {number + 1}"
