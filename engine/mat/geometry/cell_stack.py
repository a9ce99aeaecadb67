"""The cells of every level, and where a figure passes from one level to another."""

from functools import cached_property

from engine.mat.derived import derived, derived_many
from engine.mat.geometry.cells import USUAL_HEIGHT, CellMap
from engine.mat.geometry.sites import (
    Site,
    cell_levels,
    level_at,
    site_at,
    site_level,
    site_of,
    stair_cells,
)
from engine.mat.geometry.surfaces import LEAST_HEADROOM
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.model.figures import Figure
from engine.mat.model.grids import Grid
from engine.mat.model.mat import Mat
from engine.mat.model.units import EPSILON, Cell, Point

_MOST_POSES = 20_000


class CellStack:
    """As a figure of one height finds them. One on a `roof` has only that roof on its level."""

    def __init__(self, land: Landscape, grid: Grid, height: float, roof: float = 0.0) -> None:
        self.grid, self.levels = grid, cell_levels(land)
        self._land, self._height, self._roof = land, height, roof
        self._stairs = stair_cells(land, grid)
        self._maps: dict[float, CellMap] = {}
        self._joined: dict[tuple[Site, int], tuple[float, ...]] = {}

    def on(self, level: float) -> CellMap:
        if level not in self._maps:
            roof = self._roof if level == level_at(self._land, self._roof) else 0.0
            self._maps[level] = CellMap(self._land, self.grid, roof, level, self._height)
        return self._maps[level]

    @cached_property
    def with_doors_open(self) -> "CellStack":
        pieces = [piece for piece in self._land.pieces if not piece.is_known_door]
        if len(pieces) == len(self._land.pieces):
            return self
        return CellStack(Landscape(pieces, self._land.levels), self.grid, self._height, self._roof)

    def fits(self, site: Site, span: int = 1) -> bool:
        return self.on(site_level(site)).fits(site[:2], span)

    def joined(self, site: Site, span: int = 1) -> tuple[float, ...]:
        """The levels that a figure there is on, its own first. It may step off on to any.

        Stairs are on both of theirs, and a hilltop is also on the level that the hill rises from.
        """
        if len(self.levels) == 1:
            return self.levels
        if (site, span) not in self._joined:
            levels = (*self.grounds(site, span), *self._by_stairs(site, span))
            self._joined[site, span] = tuple(dict.fromkeys(levels))
        return self._joined[site, span]

    def grounds(self, site: Site, span: int = 1) -> list[float]:
        """Its own level, and each lower one from which a figure walks up on to the same surface."""
        land, level, point = self._land, site_level(site), self.grid.stand(site[:2], span)
        found = [level]
        for lower in (each for each in reversed(self.levels) if each < level):
            near = (piece for piece, _ in land.around(point) if piece.can_be_stood_on)
            rises = any(p.bottom - LEAST_HEADROOM < lower < p.height for p in near)
            if not rises or land.elevation(point, lower) < level - EPSILON:
                break
            if self.on(lower).fits(site[:2], span):
                found.append(lower)
        return found

    def _by_stairs(self, site: Site, span: int) -> list[float]:
        """A big figure must have all its cells on the flight."""
        cells, found = self.grid.covered(site[:2], span), list[float]()
        for flight in self._stairs.get(cells[0], ()):
            ends = (level_at(self._land, flight.low), level_at(self._land, flight.high))
            if site_level(site) in ends and all(flight in self._stairs.get(c, ()) for c in cells):
                found += ends
        return found

    def landing(self, anchor: Cell, level: float, span: int = 1) -> Site | None:
        """Where a step along that level into a cell ends. None if there is no footing."""
        cells, site = self.on(level), site_at(anchor, level)
        if not cells.fits(anchor, span):
            # The head of a slim ladder is too small to stand on, so the step ends at its foot.
            feet = (site_at(anchor, low) for low in self._by_stairs(site, span) if low < level)
            in_the_air = cells.ground(anchor).height < level - EPSILON
            return next((foot for foot in feet if in_the_air and self.fits(foot, span)), None)
        if len(self.levels) == 1:
            return site
        if span == 1:
            return site_at(anchor, level_at(self._land, cells.ground(anchor).height))
        lands_on = level_at(self._land, self._land.elevation(self.grid.stand(anchor, span), level))
        return site_at(anchor, lands_on) if lands_on >= level else None


def cell_stack(mat: Mat, figure: Figure | None = None, height: float = USUAL_HEIGHT) -> CellStack:
    """For a figure where it stands, or else for any of that height."""
    if figure is None:
        return _stack(mat, None, 0.0, height)
    return _stack(mat, mat.grid.cell_at(figure.at), figure.z, figure.height)


def cell_map(mat: Mat, standing_in: Cell | None = None, level: float = 0.0) -> CellMap:
    """The cells at one level, or those of the roof or gap that is the only footing in a cell."""
    land = landscape(mat)
    z = level if standing_in is None else land.elevation(mat.grid.centre(standing_in), level)
    return _stack(mat, standing_in, level, USUAL_HEIGHT).on(level_at(land, max(z, level)))


def levels_of(mat: Mat, figure: Figure) -> tuple[float, ...]:
    """Those on which it takes up room and has neighbours, its own first."""
    levels = cell_levels(landscape(mat))
    if len(levels) == 1:
        return levels
    return cell_stack(mat).joined(site_of(mat, figure), figure.span)


def sites_of(mat: Mat, figure: Figure) -> list[Site]:
    """All the room that it takes up."""
    known, pose = _room_taken(landscape(mat), mat.grid), (figure.at, figure.z, figure.base_mm)
    if pose not in known:
        if len(known) > _MOST_POSES:
            known.clear()
        cells = figure.cells(mat.grid)
        known[pose] = [site_at(cell, level) for level in levels_of(mat, figure) for cell in cells]
    return known[pose].copy()


@derived
def _room_taken(land: Landscape, grid: Grid) -> dict[tuple[Point, float, float], list[Site]]:
    return {}


def _stack(mat: Mat, standing_in: Cell | None, z: float, height: float) -> CellStack:
    land, roof = landscape(mat), 0.0
    if standing_in is not None:
        roof = _roof_under(land, mat.grid, standing_in, z)
    return _kept(land, mat.grid, height if _has_undersides(land) else USUAL_HEIGHT, roof)


@derived_many(256)
def _roof_under(land: Landscape, grid: Grid, cell: Cell, z: float) -> float:
    """The height of a roof or gap that is on no level, and that nobody walks on to. Or else 0."""
    centre = grid.centre(cell)
    height = land.elevation(centre, z)
    level = level_at(land, height)
    if height == level:
        return 0.0
    cut_off = any(
        level_at(land, piece.bottom) == level or piece.bottom <= height <= piece.height
        for piece in land.under(centre)
        if piece.area and piece.going == "impassable"
    )
    return height if cut_off or land.elevation(centre, level) != height else 0.0


@derived
def _has_undersides(land: Landscape) -> bool:
    """If not, figures of every height share one survey."""
    return len(land.levels) > 1 or any(piece.bottom > 0 for piece in land.pieces)


_kept = derived_many(64)(CellStack)
