"""Squares and hexes: where cells lie, who their neighbours are, and what people call them."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, pairwise
from typing import Literal

import numpy as np

from engine.mat.model.units import (
    EPSILON,
    Bounds,
    Cell,
    Path,
    Point,
    angle_between,
    bearing,
    towards,
)

GridKind = Literal["square", "hex_pointy", "hex_flat", "none"]
GRID_KINDS: tuple[GridKind, ...] = ("square", "hex_pointy", "hex_flat", "none")

_HEX_RADIUS = 1 / math.sqrt(3)
_HEX_PITCH = 1.5 * _HEX_RADIUS


def column_letters(column: int) -> str:
    """0 is A, 25 is Z, 26 is AA."""
    letters = ""
    column += 1
    while column > 0:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def _rim(inside: set[Cell], across: list[Cell]) -> set[tuple[int, int, int]]:
    """Each cell, with a side of it that has no cell across it."""
    if not inside:
        return set()
    cells = np.fromiter(chain.from_iterable(inside), np.intp, 2 * len(inside)).reshape(-1, 2)
    columns, rows = (each - each.min() + 1 for each in cells.T)
    filled = np.zeros((columns.max() + 2, rows.max() + 2), bool)
    filled[columns, rows] = True
    return {
        (a, b, side)
        for side, (da, db) in enumerate(across)
        for a, b in cells[~filled[columns + da, rows + db]].tolist()
    }


class Grid(ABC):
    """The cells of a mat. `steps` and `facings` both run clockwise."""

    steps: tuple[Cell, ...]
    """The offsets of a cell's neighbours."""
    facings: tuple[Cell, ...]
    """The offset of the faced cell, for each side a figure can face."""
    columns: int
    rows: int
    first: tuple[int, int] = (0, 0)
    """The column and row that its names start from."""

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    @abstractmethod
    def cell_at(self, point: Point) -> Cell: ...

    @abstractmethod
    def corners(self, cell: Cell) -> Path: ...

    @abstractmethod
    def contains(self, cell: Cell) -> bool:
        """Whether the whole cell is on the mat."""

    @abstractmethod
    def column_and_row(self, cell: Cell) -> tuple[int, int]:
        """The cell as people count it, from 0."""

    @abstractmethod
    def cell(self, column: int, row: int) -> Cell: ...

    @abstractmethod
    def footprint(self, span: int) -> tuple[Cell, ...]:
        """The cells of a figure `span` cells across, as offsets from its anchor cell."""

    def name(self, cell: Cell) -> str:
        column, row = self.column_and_row(cell)
        return self.column_name(column) + self.row_name(row)

    def column_name(self, column: int) -> str:
        """Those to the left of A, and so off the real mat, count back from -A."""
        column += self.first[0]
        return column_letters(column) if column >= 0 else f"-{column_letters(-1 - column)}"

    def row_name(self, row: int) -> str:
        return str(row + self.first[1] + 1)

    def named(self, name: str) -> Cell:
        """The cell called `name`, such as "AB17". Raises ValueError for anything else."""
        match = re.fullmatch(r"(-?)([A-Z]+)(-?[0-9]+)", name.strip().upper())
        if match is None:
            raise ValueError(f"not a cell name: {name!r}")
        column = 0
        for letter in match[2]:
            column = column * 26 + ord(letter) - ord("A") + 1
        column = -column if match[1] else column - 1
        return self.cell(column - self.first[0], int(match[3]) - 1 - self.first[1])

    def nearest_corner(self, point: Point) -> Point:
        return min(self.corners(self.cell_at(point)), key=lambda corner: math.dist(corner, point))

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [(cell[0] + dx, cell[1] + dy) for dx, dy in self.steps]

    def outlines(self, cells: Iterable[Cell]) -> Iterator[Path]:
        """The loops round the ground that these cells cover, and round its holes."""
        inside, (x, y), corners = set(cells), self.centre((0, 0)), self.corners((0, 0))
        sides = len(corners)
        across = [
            self.cell_at((start[0] + end[0] - x, start[1] + end[1] - y))
            for start, end in pairwise((*corners, corners[0]))
        ]
        rim = _rim(inside, across)
        while rim:
            a, b, side = first = rim.pop()
            loop: list[Point] = []
            while not loop or (a, b, side) != first:
                rim.discard((a, b, side))
                side = (side + 1) % sides
                loop.append(self.corners((a, b))[side])
                # Round that corner, from cell to cell, to the next edge with nothing across it.
                while (beyond := (a + across[side][0], b + across[side][1])) in inside:
                    (a, b), side = beyond, (side + sides // 2 + 1) % sides
            yield tuple(loop)

    def cells_near(self, bounds: Bounds) -> Iterator[Cell]:
        """Every cell of the mat that overlaps `bounds`, and a few more around them."""
        left, top = self.column_and_row(self.cell_at((bounds[0], bounds[1])))
        right, bottom = self.column_and_row(self.cell_at((bounds[2], bounds[3])))
        for row in range(max(top - 1, 0), min(bottom + 2, self.rows)):
            for column in range(max(left - 1, 0), min(right + 2, self.columns)):
                if self.contains(cell := self.cell(column, row)):
                    yield cell

    def facing_angle(self, side: int) -> float:
        """The bearing of a side, in degrees clockwise from +x."""
        faced = self.facings[side % len(self.facings)]
        return float(round(bearing(self.centre((0, 0)), self.centre(faced))) % 360)

    def side_facing(self, degrees: float) -> int:
        """The side nearest to a bearing."""
        sides = range(len(self.facings))
        return min(sides, key=lambda side: angle_between(self.facing_angle(side), degrees))

    def stand(self, anchor: Cell, span: int = 1) -> Point:
        """Where the middle of a figure lies when its footprint starts at `anchor`."""
        if span == 1:
            return self.centre(anchor)
        centres = [self.centre(cell) for cell in self.covered(anchor, span)]
        return (
            sum(x for x, _ in centres) / len(centres),
            sum(y for _, y in centres) / len(centres),
        )

    def anchor(self, point: Point, span: int = 1) -> Cell:
        """The anchor cell that puts a figure's middle nearest to `point`."""
        if span == 1:
            return self.cell_at(point)
        (x, y), (middle_x, middle_y) = self.centre((0, 0)), self.stand((0, 0), span)
        return self.cell_at((point[0] - middle_x + x, point[1] - middle_y + y))

    def covered(self, anchor: Cell, span: int = 1) -> tuple[Cell, ...]:
        if span == 1:
            return (anchor,)
        return tuple((anchor[0] + dx, anchor[1] + dy) for dx, dy in self.footprint(span))


class SquareGrid(Grid):
    steps = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
    facings = ((0, -1), (1, 0), (0, 1), (-1, 0))

    def __init__(self, width: int, height: int) -> None:
        self.columns, self.rows = width, height

    def centre(self, cell: Cell) -> Point:
        return (cell[0] + 0.5, cell[1] + 0.5)

    def cell_at(self, point: Point) -> Cell:
        return (math.floor(point[0]), math.floor(point[1]))

    def corners(self, cell: Cell) -> Path:
        x, y = float(cell[0]), float(cell[1])
        return ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def column_and_row(self, cell: Cell) -> tuple[int, int]:
        return cell

    def cell(self, column: int, row: int) -> Cell:
        return (column, row)

    def footprint(self, span: int) -> tuple[Cell, ...]:
        return tuple((x, y) for y in range(span) for x in range(span))


class HexGrid(Grid):
    """Axial hexes, one inch across the flats. Flat tops are pointy tops with x and y swapped."""

    steps = facings = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

    def __init__(self, width: int, height: int, *, flat: bool) -> None:
        self.flat = flat
        self._along, across = (height, width) if flat else (width, height)
        self._lines = max(0, math.floor((across - 2 * _HEX_RADIUS) / _HEX_PITCH + EPSILON) + 1)
        self.columns, self.rows = self._swapped(self._along, self._lines)

    def _swapped(self, a: int, b: int) -> tuple[int, int]:
        return (b, a) if self.flat else (a, b)

    def centre(self, cell: Cell) -> Point:
        q, r = self._swapped(*cell)
        along, across = q + r / 2 + 0.5, r * _HEX_PITCH + _HEX_RADIUS
        return (across, along) if self.flat else (along, across)

    def cell_at(self, point: Point) -> Cell:
        along, across = (point[1], point[0]) if self.flat else point
        r = (across - _HEX_RADIUS) / _HEX_PITCH
        return self._swapped(*_nearest_hex(along - 0.5 - r / 2, r))

    def corners(self, cell: Cell) -> Path:
        centre, first = self.centre(cell), 0 if self.flat else 30
        return tuple(towards(centre, first + 60 * corner, _HEX_RADIUS) for corner in range(6))

    def contains(self, cell: Cell) -> bool:
        q, r = self._swapped(*cell)
        # A shifted line loses its last hex over the edge.
        return 0 <= r < self._lines and 0 <= q + r // 2 < self._along - r % 2

    def column_and_row(self, cell: Cell) -> tuple[int, int]:
        q, r = self._swapped(*cell)
        return self._swapped(q + r // 2, r)

    def cell(self, column: int, row: int) -> Cell:
        place, line = self._swapped(column, row)
        return self._swapped(place - line // 2, line)

    def footprint(self, span: int) -> tuple[Cell, ...]:
        return _hex_footprint(span)


def _nearest_hex(q: float, r: float) -> Cell:
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if off_q > off_r and off_q > off_s:
        return (-whole_r - whole_s, whole_r)
    if off_r > off_s:
        return (whole_q, -whole_q - whole_s)
    return (whole_q, whole_r)


@lru_cache
def _hex_footprint(span: int) -> tuple[Cell, ...]:
    """One hex or a triangle of three, grown by whole rings: 1, 3, 7, 12, 19..."""
    cells = {(0, 0)} if span % 2 else {(0, 0), (1, 0), (0, 1)}
    for _ in range((span - 1) // 2):
        cells |= {(q + dq, r + dr) for q, r in cells for dq, dr in HexGrid.steps}
    return tuple(sorted(cells))


@lru_cache(maxsize=32)
def make_grid(kind: GridKind, width: int, height: int, first: tuple[int, int] = (0, 0)) -> Grid:
    """The cells of a mat. With no grid they are the inches, undrawn."""
    grid: Grid = SquareGrid(width, height)
    if kind in ("hex_pointy", "hex_flat"):
        grid = HexGrid(width, height, flat=kind == "hex_flat")
    grid.first = first
    return grid
