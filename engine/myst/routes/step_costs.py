"""What one step and one turn cost."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.mat import Cell, CellMap, Figure, Going, Grid, Mat, Piece, cell_map, occupied_cells
from engine.mat.derived import derived_many
from engine.myst.items import Extra, Glance, Item, Step, Turn
from engine.myst.settings import DiagonalRule
from engine.play import msg, name_of

GROUND_PM: dict[Going, int] = {"open": 1, "demanding": 2, "critical": 3}
CROWD_PM = 2
BACKWARD_PM = 1


class Stance(NamedTuple):
    """All that the price of a figure's next step depends on."""

    cell: Cell
    facing: int
    diagonals: int = 0
    turned: int = 0

    def after(self, items: Iterable[Item]) -> "Stance":
        stance = self
        for item in items:
            if isinstance(item, Step):
                stance = Stance(item.to, item.facing, stance.diagonals + item.diagonal)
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


class Exit(NamedTuple):
    to: Cell
    going: Going
    piece: Piece | None


class Terrain:
    """The steps that the ground allows a figure of one size, worked out as they are needed."""

    def __init__(self, cells: CellMap, span: int) -> None:
        self.grid = cells.grid
        self._cells, self._span = cells, span
        self._exits: dict[Cell, dict[int, Exit]] = {}

    def exits(self, anchor: Cell) -> dict[int, Exit]:
        """By direction. The footprint moves as one, and pays for the worst ground it enters."""
        if anchor not in self._exits:
            ways = ((way, self._exit(anchor, way)) for way in range(len(self.grid.steps)))
            self._exits[anchor] = {way: found for way, found in ways if found}
        return self._exits[anchor]

    def _exit(self, anchor: Cell, direction: int) -> Exit | None:
        dx, dy = self.grid.steps[direction]
        worst = Exit((anchor[0] + dx, anchor[1] + dy), "open", None)
        covered = self.grid.covered(anchor, self._span) if self._span > 1 else (anchor,)
        for cell in covered:
            entered = (cell[0] + dx, cell[1] + dy)
            here, there = self._cells.ground(cell), self._cells.ground(entered)
            if not here.exits[direction] or there.going == "impassable":
                return None
            if entered not in covered:
                for piece in (there.piece, here.crossings[direction]):
                    if piece and GROUND_PM[piece.going] > GROUND_PM[worst.going]:
                        worst = Exit(worst.to, piece.going, piece)
        return worst if self._span == 1 or self._cells.fits(worst.to, self._span) else None


_terrain = derived_many(16)(Terrain)


class Footing:
    """The mat as one figure finds it: the ground, and the other figures on it."""

    def __init__(
        self, mat: Mat, figure: Figure, rule: DiagonalRule, *, doors_open: bool = False
    ) -> None:
        self.grid, self.rule = mat.grid, rule
        cells = cell_map(mat, standing_in=mat.grid.cell_at(figure.at))
        self.terrain = _terrain(cells.with_doors_open if doors_open else cells, figure.span)
        self.crowd: dict[Cell, Figure] = {
            (x - dx, y - dy): other
            for (x, y), other in occupied_cells(mat, besides=figure).items()
            for dx, dy in self.grid.footprint(figure.span)
        }
        """The anchors at which it would share a cell, and with whom."""

    def exit_to(self, start: Cell, end: Cell) -> tuple[int, Exit] | None:
        ways = self.terrain.exits(start).items()
        return next(((way, found) for way, found in ways if found.to == end), None)

    def step(self, stance: Stance, to: Cell) -> Step | None:
        """The step into a neighbouring cell without turning, if there is one."""
        found = self.exit_to(stance.cell, to)
        if found is None:
            return None
        direction, way = found
        backward = dict(manners(self.grid, direction)).get(stance.facing)
        if backward is None:
            return None
        ground = GROUND_PM[way.going]
        extras = []
        if way.piece:
            extras.append(Extra(msg("myst.why.ground", piece=name_of(way.piece)), ground - 1))
        elif to in self.crowd:
            ground = CROWD_PM
            extras.append(Extra(msg("myst.why.crowd", name=name_of(self.crowd[to])), ground - 1))
        diagonal = is_diagonal(self.grid, direction)
        if diagonal and stance.diagonals % 2:
            extras.insert(0, Extra(msg("myst.why.diagonal"), diagonal_extra(ground, self.rule)))
        if backward:
            extras.append(Extra(msg("myst.why.backward"), BACKWARD_PM))
        pm = 1 + sum(extra.pm for extra in extras)
        return Step(to, stance.facing, pm, diagonal, tuple(extras))
