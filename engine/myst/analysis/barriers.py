"""What keeps a figure from a cell, when it is not for want of PM."""

from functools import cached_property
from itertools import pairwise

import shapely
from msgspec.structs import replace

from engine.mat import Cell, Figure, Mat, Piece, cell_map, landscape
from engine.myst.items import Step, price
from engine.myst.measure import cells_between
from engine.myst.routes.reach import Reach
from engine.myst.routes.step_costs import Footing
from engine.play import Message, msg, name_of, verbatim


def doors_between(mat: Mat, figure: Figure, start: Cell, end: Cell) -> list[Piece]:
    """The shut doors that bar one step."""
    grid = mat.grid
    pairs = zip(grid.covered(start, figure.span), grid.covered(end, figure.span), strict=True)
    lines = shapely.MultiLineString([list(map(grid.centre, pair)) for pair in pairs])
    return [piece for piece, _ in landscape(mat).near(lines) if piece.is_shut_door]


class Barriers:
    def __init__(self, mat: Mat, figure: Figure, reach: Reach, pm: int) -> None:
        self._mat, self._figure, self._reach, self._pm = mat, figure, reach, pm
        self._land, self._start = landscape(mat), reach.start.cell
        self._cells = cell_map(mat, standing_in=mat.grid.cell_at(figure.at))
        around = shapely.Point(mat.grid.centre(self._start))
        self._near = [piece for piece, _ in self._land.near(around, 1.5 * (pm + figure.span))]
        self._doors = [piece for piece in self._near if piece.is_shut_door]

    def to(self, cell: Cell) -> Message | None:
        """For a cell that no route reaches. None if it is simply too far."""
        grid = self._mat.grid
        if cells_between(grid, self._start, cell) > self._pm:
            return None
        if door := self.door_to(cell, self._pm + 1):
            return door
        if not self._cells.fits(cell, self._figure.span):
            return msg(
                "myst.no.footing", name=name_of(self._figure), place=verbatim(grid.name(cell))
            )
        straight = shapely.LineString([grid.centre(self._start), grid.centre(cell)])
        for piece, _ in self._land.near(straight):
            if piece.going == "impassable" and self._cells.meets(piece):
                return msg("myst.no.way_round", piece=name_of(piece), pm=self._pm)
        return None

    def door_to(self, cell: Cell, cheaper_than: int) -> Message | None:
        """The first shut door on a route that would be cheaper with the doors open."""
        route = self._with_doors_open.route(cell) if self._doors else None
        if route is None or price(route) >= cheaper_than:
            return None
        grid = self._mat.grid
        cells = [self._start, *(item.to for item in route if isinstance(item, Step))]
        for start, end in pairwise(cells):
            if doors_between(self._mat, self._figure, start, end):
                return msg("myst.no.door", place=verbatim(grid.name(start)))
        return None

    @cached_property
    def _with_doors_open(self) -> Reach:
        """Of only the terrain within reach, so that a large map costs no more than a small one."""
        terrain = tuple(piece for piece in self._near if not piece.is_shut_door)
        reach = self._reach
        footing = Footing(replace(self._mat, terrain=terrain), self._figure, reach.footing.rule)
        return Reach(footing, reach.start, self._pm)
