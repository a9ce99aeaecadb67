"""What one step and one turn cost."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

from msgspec import Struct

from engine.mat import Cell, Figure, Going, Grid, Ground, Mat, Piece
from engine.mat.derived import derived_many
from engine.mat.editing.placement import occupied_sites
from engine.mat.geometry.cell_stack import CellStack, cell_stack
from engine.mat.geometry.sites import (
    Site,
    site_at,
    site_level,
)
from engine.myst.items import Extra, Glance, Item, Step, Turn
from engine.myst.settings import DiagonalRule
from engine.play import msg, name_of

GROUND_PM: dict[Going, int] = {"open": 1, "demanding": 2, "critical": 3}
CROWD_PM = 2
BACKWARD_PM = 1
_Landing = tuple[Site | None, list[Ground]]
"""Where a step into a cell ends, if it can, and the ground under each cell of the footprint."""


class Stance(NamedTuple):
    """All that the price of a figure's next step depends on."""

    cell: Site
    facing: int
    diagonals: int = 0
    turned: int = 0

    def after(self, items: Iterable[Item]) -> "Stance":
        stance = self
        for item in items:
            if isinstance(item, Step):
                stance = Stance(item.site, item.facing, stance.diagonals + item.diagonal)
            elif isinstance(item, Turn):
                stance = stance._replace(facing=item.facing, turned=stance.turned + item.sides)
        return stance


def turning_pm(grid: Grid, sides: int, already: int = 0) -> int:
    """For `sides` more in a cell where it has `already` turned some. The first side is free."""
    per_pm = len(grid.facings) // 2

    def total(turned: int) -> int:
        return -(-max(0, turned - 1) // per_pm)

    return total(already + sides) - total(already)


def sides_between(grid: Grid, first: int, second: int) -> int:
    count = len(grid.facings)
    return min((first - second) % count, (second - first) % count)


def turn_to(grid: Grid, stance: Stance, facing: int) -> Turn:
    sides = sides_between(grid, stance.facing, facing)
    return Turn(facing % len(grid.facings), sides, turning_pm(grid, sides, stance.turned))


def look(grid: Grid, stance: Stance, glance: Glance) -> Turn:
    """Right, ahead and left is three sides, and so ends facing left. A circle is every side."""
    count = len(grid.facings)
    sides, facing = (3, stance.facing - 1) if glance == "both_ways" else (count, stance.facing)
    return Turn(facing % count, sides, turning_pm(grid, sides, stance.turned), glance)


def is_diagonal(grid: Grid, direction: int) -> bool:
    return grid.steps[direction] not in grid.facings


def manners(grid: Grid, direction: int) -> list[tuple[int, bool]]:
    """Each facing from which a step that way can be made, and whether it is then backward."""
    count = len(grid.facings)
    if count == 6:
        return [(direction, False), *(((direction + side) % 6, True) for side in (2, 3, 4))]
    side = direction // 2
    if direction % 2:
        return [(side, False), ((side + 1) % 4, False)]
    return [(side, False), ((side + 2) % 4, True)]


def diagonal_extra(ground_pm: int, rule: DiagonalRule) -> int:
    """What the 2nd, 4th and 6th diagonals add."""
    return ground_pm if rule == "multiply" else 1


class Exit(Struct, frozen=True, gc=False):
    direction: int
    to: Site
    going: Going
    piece: Piece | None


class Terrain:
    """The steps that the ground allows a figure of one size, worked out as they are needed."""

    def __init__(self, cells: CellStack, span: int) -> None:
        self.grid, self.cells, self._span = cells.grid, cells, span
        self._landings: defaultdict[float, dict[Cell, _Landing]] = defaultdict(dict)
        self._exits: dict[Site, dict[Site, Exit]] = {}
        footprint = self.grid.covered((0, 0), span)
        self._fronts = [
            [n for n, (x, y) in enumerate(footprint) if (x + dx, y + dy) not in footprint]
            for dx, dy in self.grid.steps
        ]
        """For each step, which cells of the footprint enter new ground."""

    def exits(self, anchor: Site) -> dict[Site, Exit]:
        """By where they lead. The footprint moves as one, and pays for the worst that it enters."""
        if anchor not in self._exits:
            found: dict[Site, Exit] = {}
            for level in self.cells.joined(anchor, self._span):
                self._add_along(anchor[:2], level, found)
            self._exits[anchor] = found
        return self._exits[anchor]

    def _add_along(self, anchor: Cell, level: float, found: dict[Site, Exit]) -> None:
        (x, y), landings, cells = anchor, self._landings[level], self.cells.on(level)
        grounds = [cells.ground(cell) for cell in self.grid.covered(anchor, self._span)]
        shut = [ground.exits for ground in grounds if False in ground.exits]
        is_open = map(all, zip(*shut, strict=True)) if shut else grounds[0].exits
        for direction, (dx, dy) in compress(enumerate(self.grid.steps), is_open):
            cell = (x + dx, y + dy)
            to, entered = landings.get(cell) or self._land_on(cell, level)
            if to is None or to in found:
                continue
            going: Going = "open"
            worst = None
            for number in self._fronts[direction]:
                there, line = entered[number], grounds[number].crossings[direction]
                if there.piece and GROUND_PM[there.going] > GROUND_PM[going]:
                    going, worst = there.going, there.piece
                if line and GROUND_PM[line.going] > GROUND_PM[going]:
                    going, worst = line.going, line
            found[to] = Exit(direction, to, going, worst)

    def _land_on(self, anchor: Cell, level: float) -> _Landing:
        to, grounds = self.cells.landing(anchor, level, self._span), []
        if to is not None:
            cells = self.cells.on(min(level, site_level(to)))
            grounds = [cells.ground(cell) for cell in self.grid.covered(anchor, self._span)]
        self._landings[level][anchor] = (to, grounds)
        return to, grounds


_terrain = derived_many(16)(Terrain)


class Footing:
    """The mat as one figure finds it: the ground, and the other figures on it."""

    def __init__(
        self, mat: Mat, figure: Figure, rule: DiagonalRule, *, doors_open: bool = False
    ) -> None:
        self.grid, self.rule = mat.grid, rule
        cells = cell_stack(mat, figure)
        self.terrain = _terrain(cells.with_doors_open if doors_open else cells, figure.span)
        self.crowd = occupied_sites(mat, besides=figure)
        """The anchors at which it would share a cell, and with whom."""
        if figure.span > 1:
            self.crowd = {
                site_at((site[0] - dx, site[1] - dy), site_level(site)): other
                for site, other in self.crowd.items()
                for dx, dy in self.grid.footprint(figure.span)
            }

    def exit_to(self, start: Site, end: Site) -> Exit | None:
        return self.terrain.exits(start).get(end)

    def step(self, stance: Stance, to: Site) -> Step | None:
        """The step into a neighbouring cell without turning, if there is one."""
        way = self.exit_to(stance.cell, to)
        if way is None:
            return None
        backward = dict(manners(self.grid, way.direction)).get(stance.facing)
        if backward is None:
            return None
        ground = GROUND_PM[way.going]
        extras = []
        if way.piece:
            extras.append(Extra(msg("myst.why.ground", piece=name_of(way.piece)), ground - 1))
        elif to in self.crowd:
            ground = CROWD_PM
            extras.append(Extra(msg("myst.why.crowd", name=name_of(self.crowd[to])), ground - 1))
        diagonal = is_diagonal(self.grid, way.direction)
        if diagonal and stance.diagonals % 2:
            extras.insert(0, Extra(msg("myst.why.diagonal"), diagonal_extra(ground, self.rule)))
        if backward:
            extras.append(Extra(msg("myst.why.backward"), BACKWARD_PM))
        pm = 1 + sum(extra.pm for extra in extras)
        return Step(to[:2], stance.facing, pm, diagonal, tuple(extras), site_level(to))
