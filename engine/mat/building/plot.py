"""The box that a piece is built in, and what the GM may choose about it."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.mat.geometry.outlines import rounded
from engine.mat.geometry.transform import Transform, transformed
from engine.mat.model.grids import GridKind
from engine.mat.model.groups import Group
from engine.mat.model.storeys import STOREY_HEIGHT, suits_a_storey
from engine.mat.model.terrain import Piece
from engine.mat.model.units import Point

Draw = Callable[[], float]
"""Gives numbers from 0 up to 1, such as a random generator's."""
WayUp = Literal["ladder", "stairs"]

_HEX_ROW = math.sqrt(3) / 2
_FIRST_HEX_ROW = 1 / math.sqrt(3) - _HEX_ROW / 2
_LONGEST = 100


def middling() -> float:
    return 0.5


def between(draw: Draw, least: int, most: int) -> int:
    """A whole number, both ends included."""
    return min(most, least + int(draw() * (most - least + 1)))


@dataclass(frozen=True, kw_only=True)
class Design:
    """Each kind of piece reads the choices that concern it."""

    storeys: int = 2
    way_up: WayUp = "ladder"
    roof: bool = False
    """A house gets a flat roof to stand on."""
    deck: float = 5.0
    """How high a bridge is."""
    known_levels: tuple[float, ...] = ()
    """The mat's storeys, measured from the piece's foot. Floors keep to those that suit."""
    draw: Draw = middling
    """Decides how a ruin has fallen."""

    def levels(self) -> list[float]:
        """Of each storey, and last the top of the highest."""
        levels = [0.0]
        for _ in range(self.storeys):
            suiting = (z for z in self.known_levels if suits_a_storey(z - levels[-1]))
            levels.append(min(suiting, default=levels[-1] + STOREY_HEIGHT))
        return levels


class Plot(Struct, frozen=True):
    """Builders count in its columns and rows, from the back left corner. None runs through the
    middle of a cell, so a wall along one spoils no cell, and each square of it holds one cell."""

    columns: int
    rows: int
    middle: Point
    turn: int = 0
    """Quarter turns, clockwise."""
    grid: GridKind = "none"

    def built(self, kind: str, parts: Iterable[Piece]) -> list[Piece]:
        """The parts in their place on the mat, as one new group."""
        own = (self.columns / 2, self.rows / 2)
        across, down = spacing(self.grid)
        scale = (down, across) if self.turn % 2 else (across, down)
        shift = Transform.between(own, self.middle).shift
        how, group = Transform(own, scale, 90 * self.turn, shift), Group(kind=kind)
        moved = (transformed(replace(part, group=group), how) for part in parts)
        return [replace(part, points=rounded(part.points)) for part in moved]


def spacing(grid: GridKind) -> Point:
    """Between a plot's lines, across and down the mat."""
    return (_HEX_ROW if grid == "hex_flat" else 1.0, _HEX_ROW if grid == "hex_pointy" else 1.0)


def on_the_lines(grid: GridKind, point: Point) -> Point:
    """The nearest place for a plot's corner."""
    x, y = point
    if grid in ("square", "none"):
        return (float(round(x)), float(round(y))) if grid == "square" else point
    along, across = (y, x) if grid == "hex_flat" else (x, y)
    along = round(2 * along - 0.5) / 2 + 0.25
    across = round((across - _FIRST_HEX_ROW) / _HEX_ROW) * _HEX_ROW + _FIRST_HEX_ROW
    return (across, along) if grid == "hex_flat" else (along, across)


def dragged_plot(grid: GridKind, start: Point, end: Point, least: int, turn: int = 0) -> Plot:
    """Its back left corner is where the drag began, unless it is given a further `turn`."""
    (x, y), (across, down) = on_the_lines(grid, start), spacing(grid)
    right, below = end[0] >= x - 0.5, end[1] >= y - 0.5
    wide = min(_LONGEST, max(least, round(abs(end[0] - x) / across)))
    deep = min(_LONGEST, max(least, round(abs(end[1] - y) / down)))
    middle = (x + wide * across * (right - 0.5), y + deep * down * (below - 0.5))
    turn = (turn + ((0 if right else 1) if below else (3 if right else 2))) % 4
    columns, rows = (deep, wide) if turn % 2 else (wide, deep)
    return Plot(columns, rows, middle, turn, grid)


def plot_around(grid: GridKind, middle: Point, size: tuple[int, int], turn: int = 0) -> Plot:
    """As near to there as the grid allows."""
    wide, deep = size[::-1] if turn % 2 else size
    across, down = spacing(grid)
    half = (wide * across / 2, deep * down / 2)
    x, y = on_the_lines(grid, (middle[0] - half[0], middle[1] - half[1]))
    return Plot(*size, (x + half[0], y + half[1]), turn % 4, grid)
