"""Terrain as a grid sees it: the going of each cell, and which steps are open."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.arrays import Flags, Floats
from engine.mat.geometry.cell_block import CellBlock
from engine.mat.geometry.outlines import united
from engine.mat.geometry.sites import level_at, stair_cells
from engine.mat.geometry.surfaces import LEAST_HEADROOM
from engine.mat.geometry.terrain_index import Landscape, Shaped
from engine.mat.model.figures import Figure
from engine.mat.model.grids import Grid
from engine.mat.model.terrain import GOINGS, Going, Piece
from engine.mat.model.units import EPSILON, Cell

# Cells are surveyed a block at a time, so a huge mat costs only what is walked on.
_BLOCK = 24
USUAL_HEIGHT = Figure(name="", at=(0.0, 0.0)).height
_Surveyed = tuple[float, bool, bool, Piece | None, tuple[bool, ...], tuple[Piece | None, ...]]


class Ground(NamedTuple):
    """One cell. `exits` and `crossings` follow the order of `Grid.steps`."""

    going: Going
    piece: Piece | None
    """What gives the cell its going."""
    exits: tuple[bool, ...]
    """False where the line to the neighbour's centre touches an impassable piece."""
    crossings: tuple[Piece | None, ...]
    """The worst line, such as a low wall, that slows the step without stopping it."""
    height: float = 0.0
    """Of the surface that a figure would come to rest on."""


class CellMap:
    """The cells as a figure of some `height` finds them: on one `level`, or a `roof` or gap."""

    def __init__(
        self,
        land: Landscape,
        grid: Grid,
        roof: float = 0.0,
        level: float = 0.0,
        height: float = USUAL_HEIGHT,
    ) -> None:
        self.grid = grid
        self._land, self._roof, self._level, self._height = land, roof, level, height
        self.feet = roof or level
        """The height that a figure is set down from."""
        self._stairs = stair_cells(land, grid)
        self._cells: dict[Cell, Ground] = {}
        self._surveyed: dict[Cell, _Surveyed] = {}
        self._corner: Cell | None = None

    def ground(self, cell: Cell) -> Ground:
        """A cell off the mat is impassable."""
        if cell not in self._cells:
            if cell not in self._surveyed:
                self._survey(cell)
            self._cells[cell] = self._ground_of(cell)
        return self._cells[cell]

    def usable(self, cell: Cell) -> bool:
        return self.ground(cell).going != "impassable"

    def fits(self, anchor: Cell, span: int = 1) -> bool:
        """Whether a figure can stand here: all its cells usable, and no wall between them."""
        if span == 1:
            return self.usable(anchor)
        cells = self.grid.covered(anchor, span)
        return all(self.usable(cell) for cell in cells) and all(
            is_open
            for cell in cells
            for beside, is_open in zip(
                self.grid.neighbours(cell), self.ground(cell).exits, strict=True
            )
            if beside in cells
        )

    def _survey(self, within: Cell) -> None:
        # The first block is centred on the first cell asked about, so it holds most moves whole.
        x, y = within
        left, top = self._corner = self._corner or (x - _BLOCK // 2, y - _BLOCK // 2)
        block = CellBlock(self.grid, (x - (x - left) % _BLOCK, y - (y - top) % _BLOCK), _BLOCK)
        heights = self._land.surfaces.heights(block.centres, self.feet)
        footing, cramped = self._footing(heights), self._cramped(block.centres, heights)
        pieces, exits, crossings = self._touching(block)
        found = (heights.tolist(), footing.tolist(), cramped.tolist(), pieces, exits, crossings)
        self._surveyed.update(zip(block.cells, zip(*found, strict=True), strict=True))

    def _ground_of(self, cell: Cell) -> Ground:
        height, footing, cramped, piece, exits, crossings = self._surveyed[cell]
        stairs = self._stairs_in(cell)
        # Stairs make their own opening overhead.
        roomy = not cramped or (stairs is not None and height == self._level)
        going = piece.going if piece else "open"
        if not (footing and roomy and self.grid.contains(cell)):
            going = "impassable"
        elif stairs and going == "open":
            going, piece = "demanding", stairs
        return Ground(going, piece, exits, crossings, height)

    def _stairs_in(self, cell: Cell) -> Piece | None:
        land = self._land
        for flight in self._stairs.get(cell, ()):
            if self._level in (level_at(land, flight.low), level_at(land, flight.high)):
                return flight.piece
        return None

    def _footing(self, heights: Floats) -> Flags:
        if self._roof:
            return np.abs(heights - self._roof) <= EPSILON
        return (heights >= self._level - EPSILON) | (self._level == self._land.levels[0])

    def _cramped(self, centres: Floats, heights: Floats) -> Flags:
        """For each centre, whether its head would be in a floor."""
        heads, lowest = heights + self._height - EPSILON, self.feet + LEAST_HEADROOM
        highest = heads.max()
        slabs = [slab for slab in self._land.surfaces.slabs if lowest <= slab.bottom < highest]
        cramped = np.zeros(len(centres), bool)
        if not slabs:
            return cramped
        points = shapely.STRtree(np.asarray(shapely.points(centres)))
        slab, point = points.query([slab.shape for slab in slabs], "dwithin", EPSILON)
        cramped[point[np.array([each.bottom for each in slabs])[slab] < heads[point]]] = True
        return cramped

    def _touching(
        self, block: CellBlock
    ) -> tuple[list[Piece | None], Iterable[tuple[bool, ...]], Iterable[tuple[Piece | None, ...]]]:
        """The worst piece at each centre. For its steps: which are open, and the worst line."""
        land = self._land
        near = [(land.pieces[n], land.shapes[n]) for n in land.tree.query(block.bounds()).tolist()]
        met = [each for each in near if each[0].going != "open" and self.meets(each[0])]
        met.sort(key=lambda each: (GOINGS.index(each[0].going), each[0].id))
        floors = [each for each in near if each[0].floor and self._is_underfoot(each[0])]
        # A row for each step, and a last for the centres.
        worst = np.full((len(self.grid.steps) + 1, len(block.cells)), -1)
        is_open = np.ones(worst.shape, bool)
        if met:
            left = (_unbridged(*each, floors, land.levels[0]) for each in met)
            piece, cell, way = block.touched_by(np.fromiter(left, object, len(met)))
            shuts = np.array([each.going == "impassable" for each, _ in met])[piece]
            is_open[way[shuts], cell[shuts]] = False
            counts = (way < 0) | np.array([not each.area for each, _ in met])[piece]
            np.maximum.at(worst, (way[counts], cell[counts]), piece[counts])
        *lines, pieces = np.fromiter([*(piece for piece, _ in met), None], object)[worst].tolist()
        exits = (is_open[:-1] & is_open[-1]).tolist()
        return pieces, zip(*exits, strict=True), zip(*lines, strict=True)

    def _is_underfoot(self, floor: Piece) -> bool:
        return floor.height >= self.feet and floor.bottom < self.feet + LEAST_HEADROOM

    def meets(self, piece: Piece) -> bool:
        """Whether a figure at this level runs into the piece, rather than passing over or under."""
        if piece.is_overhead(max(self.feet, self._level) + self._height):
            return False
        if self._roof:
            return not piece.is_gap and piece.height > self._roof + EPSILON
        if piece.thickness:
            return piece.height > self._level + EPSILON
        return level_at(self._land, piece.bottom) == self._level


def _unbridged(
    piece: Piece, shape: BaseGeometry, floors: list[Shaped], lowest: float
) -> BaseGeometry:
    """What low bridges leave of it. Only in the `lowest` ground does a level one span a gap."""
    if not floors:
        return shape
    spanned = piece.is_gap and piece.bottom == lowest
    over = [each for floor, each in floors if floor.height > piece.height or spanned]
    return shape.difference(united(over).buffer(10 * EPSILON)) if over else shape
