"""The pieces that one drag makes."""

import math
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from engine.mat.building.buildings import corner_ruin, house, ruined_building
from engine.mat.building.fieldworks import bridge, crater, deep_trench, sandbags
from engine.mat.building.plot import Design, Plot, dragged_plot, on_the_lines, plot_around
from engine.mat.model.grids import GridKind
from engine.mat.model.terrain import Piece
from engine.mat.model.units import Point, towards


class Kind(NamedTuple):
    parts: Callable[[Plot, Design], list[Piece]]
    usual: tuple[int, int]
    least: int
    least_length: int = 0
    """More than 0 for what runs along the longer side of its box."""


_KINDS = {
    "ruin": Kind(ruined_building, (8, 6), 4),
    "house": Kind(house, (7, 5), 4),
    "corner_ruin": Kind(corner_ruin, (5, 5), 3),
    "bridge": Kind(bridge, (12, 3), 2, 4),
    "crater": Kind(crater, (4, 4), 2),
    "deep_trench": Kind(deep_trench, (8, 2), 2, 4),
}
PIECE_KINDS = (*_KINDS, "sandbags")
_USUAL_SANDBAGS = 4
_A_CLICK = 0.6


def build_piece(
    kind: str,
    start: Point,
    end: Point,
    grid: GridKind = "none",
    design: Design | None = None,
    turn: int = 0,
) -> list[Piece]:
    """One of `PIECE_KINDS` between two corners, as a new group that stands on the table.

    A box that is too small grows, and none at all gives the usual size. `turn` counts quarters.
    """
    clicked = math.dist(start, end) < _A_CLICK
    if kind == "sandbags":
        if clicked or on_the_lines(grid, start) == on_the_lines(grid, end):
            start, end = (towards(start, 90 * turn, n * _USUAL_SANDBAGS / 2) for n in (-1, 1))
        return sandbags(on_the_lines(grid, start), on_the_lines(grid, end))
    _, usual, least, least_length = _KINDS[kind]
    if clicked:
        return build_on(kind, plot_around(grid, start, usual, turn), design)
    plot = dragged_plot(grid, start, end, least, turn)
    if least_length and plot.rows > plot.columns:
        plot = _lengthwise(plot)
    if plot.columns < least_length:
        plot = plot_around(grid, plot.middle, (least_length, plot.rows), plot.turn)
    return build_on(kind, plot, design)


def build_on(kind: str, plot: Plot, design: Design | None = None) -> list[Piece]:
    return plot.built(kind, _KINDS[kind].parts(plot, design or Design()))


def _lengthwise(plot: Plot) -> Plot:
    """The same box, with its first end still where the drag began."""
    return replace(plot, columns=plot.rows, rows=plot.columns, turn=(plot.turn + 1) % 4)
