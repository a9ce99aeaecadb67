"""Terrain as a grid sees it: the going of each cell, and which steps are open."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.arrays import Flags, Floats
from engine.mat.geometry.outlines import united
from engine.mat.geometry.sites import level_at, stair_cells
from engine.mat.geometry.surfaces import LEAST_HEADROOM
from engine.mat.geometry.terrain_index import Landscape, Shaped
from engine.mat.model.figures import Figure
from engine.mat.model.grids import Grid
from engine.mat.model.terrain import GOINGS, Going, Piece
from engine.mat.model.units import EPSILON, Cell

# Cells are surveyed a block at a time, so a huge mat costs only what is walked on.
_BLOCK = 8
USUAL_HEIGHT = Figure(name="", at=(0.0, 0.0)).height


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
        self._cells: dict[Cell, Ground] = {}

    def ground(self, cell: Cell) -> Ground:
        """A cell off the mat is impassable."""
        if cell not in self._cells:
            self._survey(cell)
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
        left, top = within[0] // _BLOCK * _BLOCK, within[1] // _BLOCK * _BLOCK
        cells = [(left + x, top + y) for y in range(_BLOCK) for x in range(_BLOCK)]
        centres = np.array([self.grid.centre(cell) for cell in cells])
        strides = np.array([self.grid.centre(step) for step in self.grid.steps])
        ends = centres[:, None] + (strides - self.grid.centre((0, 0)))
        steps = np.stack([np.broadcast_to(centres[:, None], ends.shape), ends], axis=2)

        points = np.asarray(shapely.points(centres))
        heights = self._land.surfaces.heights(centres, self.feet)
        footing, cramped = self._footing(heights).tolist(), self._cramped(points, heights)
        stepped = stair_cells(self._land, self.grid)
        found = zip(cells, heights.tolist(), *self._touching(points, steps), strict=True)
        for number, (cell, height, piece, exits, crossings) in enumerate(found):
            stairs = self._stairs_in(cell) if cell in stepped else None
            # Stairs make their own opening overhead.
            roomy = number not in cramped or (stairs is not None and height == self._level)
            going = piece.going if piece else "open"
            if not (footing[number] and roomy and self.grid.contains(cell)):
                going = "impassable"
            elif stairs and going == "open":
                going, piece = "demanding", stairs
            self._cells[cell] = Ground(going, piece, tuple(exits), tuple(crossings), height)

    def _stairs_in(self, cell: Cell) -> Piece | None:
        land = self._land
        for flight in stair_cells(land, self.grid)[cell]:
            if self._level in (level_at(land, flight.low), level_at(land, flight.high)):
                return flight.piece
        return None

    def _footing(self, heights: Floats) -> Flags:
        if self._roof:
            return np.abs(heights - self._roof) <= EPSILON
        return (heights >= self._level - EPSILON) | (self._level == self._land.levels[0])

    def _cramped(self, points: NDArray[np.object_], heights: Floats) -> set[int]:
        """Those of the points where its head would be in a floor."""
        found: set[int] = set()
        heads = heights + self._height - EPSILON
        highest = heads.max()
        for slab in self._land.surfaces.slabs:
            if self.feet + LEAST_HEADROOM <= slab.bottom < highest:
                low = np.flatnonzero(slab.bottom < heads)
                found.update(low[shapely.dwithin(slab.shape, points[low], EPSILON)].tolist())
        return found

    def _touching(
        self, centres: NDArray[np.object_], steps: Floats
    ) -> tuple[list[Piece | None], list[list[bool]], list[list[Piece | None]]]:
        """The worst piece at each centre. For its steps: which are open, and the worst line."""
        land, count, corners = self._land, len(centres), steps.reshape(-1, 2)
        block = shapely.box(*corners.min(axis=0) - EPSILON, *corners.max(axis=0) + EPSILON)
        near = [(land.pieces[n], land.shapes[n]) for n in land.tree.query(block).tolist()]
        met = [each for each in near if each[0].going != "open" and self.meets(each[0])]
        met.sort(key=lambda each: (GOINGS.index(each[0].going), each[0].id))
        floors = [each for each in near if each[0].floor and self._is_underfoot(each[0])]
        worst = np.full(count * (1 + steps.shape[1]), -1)
        is_open = np.ones(len(worst), bool)
        if met:
            shapes = np.append(centres, np.asarray(shapely.linestrings(steps)))
            # Asked this way round, a wall of many points is indexed once, not read for every step.
            left = [_unbridged(*each, floors, land.levels[0]) for each in met]
            piece, shape = shapely.STRtree(shapes).query(left, "dwithin", EPSILON)
            shuts, is_area = np.array([(p.going == "impassable", p.area) for p, _ in met]).T
            is_open[shape[shuts[piece]]] = False
            counts = (shape < count) | ~is_area[piece]
            np.maximum.at(worst, shape[counts], piece[counts])
        pieces = np.fromiter([*(piece for piece, _ in met), None], object)[worst]
        exits, lines = (each[count:].reshape(count, -1).tolist() for each in (is_open, pieces))
        return pieces[:count].tolist(), exits, lines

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
    spanned = piece.is_gap and piece.bottom == lowest
    over = [each for floor, each in floors if floor.height > piece.height or spanned]
    return shape.difference(united(over).buffer(10 * EPSILON)) if over else shape
