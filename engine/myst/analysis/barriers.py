"""What keeps a figure from a cell, when it is not for want of PM."""

from functools import cached_property
from itertools import pairwise

import shapely
from msgspec.structs import replace

from engine.mat import Figure, Mat, Piece, landscape
from engine.mat.geometry.cell_stack import cell_stack
from engine.mat.geometry.sites import (
    Site,
    site_level,
)
from engine.myst.items import Step, price
from engine.myst.measure import cells_between, site_name
from engine.myst.routes.reach import Reach
from engine.myst.routes.step_costs import Footing
from engine.play import Message, msg, name_of


def doors_between(mat: Mat, figure: Figure, start: Site, end: Site) -> list[Piece]:
    """The shut doors that bar one step."""
    grid, cells = mat.grid, cell_stack(mat, figure)
    pairs = zip(*(grid.covered(each[:2], figure.span) for each in (start, end)), strict=True)
    lines = shapely.MultiLineString([list(map(grid.centre, pair)) for pair in pairs])
    levels = cells.joined(start, figure.span)
    meets = cells.on(site_level(end) if site_level(end) in levels else levels[0]).meets
    return [piece for piece, _ in landscape(mat).near(lines) if piece.is_shut_door and meets(piece)]


class Barriers:
    def __init__(self, mat: Mat, figure: Figure, reach: Reach, pm: int) -> None:
        self._mat, self._figure, self._reach, self._pm = mat, figure, reach, pm
        self._land, self._start = landscape(mat), reach.start.cell
        self._cells = cell_stack(mat, figure)
        around = shapely.Point(mat.grid.centre(self._start[:2]))
        self._near = [piece for piece, _ in self._land.near(around, 1.5 * (pm + figure.span))]
        self._doors = [piece for piece in self._near if piece.is_shut_door]

    def to(self, cell: Site) -> Message | None:
        """For a cell that no route reaches. None if it is simply too far."""
        grid = self._mat.grid
        if cells_between(grid, self._start, cell) > self._pm:
            return None
        if door := self.door_to(cell, self._pm + 1):
            return door
        if not self._cells.fits(cell, self._figure.span):
            return msg(
                "myst.no.footing", name=name_of(self._figure), place=site_name(self._mat, cell)
            )
        if site_level(cell) not in self._cells.joined(self._start, self._figure.span):
            return msg("myst.no.stairs", name=name_of(self._figure), pm=self._pm)
        straight = shapely.LineString([grid.centre(self._start[:2]), grid.centre(cell[:2])])
        for piece, _ in self._land.near(straight):
            if piece.going == "impassable" and self._cells.on(site_level(cell)).meets(piece):
                return msg("myst.no.way_round", piece=name_of(piece), pm=self._pm)
        return None

    def door_to(self, cell: Site, cheaper_than: int) -> Message | None:
        """The first shut door on a route that would be cheaper with the doors open."""
        route = self._with_doors_open.route(cell) if self._doors else None
        if route is None or price(route) >= cheaper_than:
            return None
        cells = [self._start, *(item.site for item in route if isinstance(item, Step))]
        for start, end in pairwise(cells):
            if doors_between(self._mat, self._figure, start, end):
                return msg("myst.no.door", place=site_name(self._mat, start))
        return None

    @cached_property
    def _with_doors_open(self) -> Reach:
        """Of only the terrain within reach, so that a large map costs no more than a small one."""
        mat, reach = self._mat, self._reach
        near = {piece.id for piece in self._near if not piece.is_shut_door}
        # Every floor is kept, since the floors decide which levels there are.
        terrain = tuple(piece for piece in mat.terrain if piece.id in near or piece.floor)
        footing = Footing(replace(mat, terrain=terrain), self._figure, reach.footing.rule)
        return Reach(footing, reach.start, self._pm)
