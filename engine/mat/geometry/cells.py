"""Terrain as a grid sees it: the going of each cell, and which steps are open."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.mat.derived import derived_many
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.model.grids import Grid
from engine.mat.model.mat import Mat
from engine.mat.model.terrain import GOINGS, Going, Piece
from engine.mat.model.units import EPSILON, Cell

# Cells are surveyed a block at a time, so a huge mat costs only what is walked on.
_BLOCK = 8


class Ground(NamedTuple):
    """One cell. `exits` and `crossings` follow the order of `Grid.steps`."""

    going: Going
    piece: Piece | None
    """What gives the cell its going."""
    exits: tuple[bool, ...]
    """False where the line to the neighbour's centre touches an impassable piece."""
    crossings: tuple[Piece | None, ...]
    """The worst line, such as a low wall, that slows the step without stopping it."""


class CellMap:
    """The cells as a figure at one level finds them: the table, roofs of one height, or a gap."""

    def __init__(self, land: Landscape, grid: Grid, roof: float = 0.0) -> None:
        self.grid = grid
        self._land = land
        self._roof = roof
        self._cells: dict[Cell, Ground] = {}

    def ground(self, cell: Cell) -> Ground:
        """A cell off the mat is impassable."""
        if cell not in self._cells:
            self._survey(cell)
        return self._cells[cell]

    @cached_property
    def with_doors_open(self) -> "CellMap":
        pieces = [piece for piece in self._land.pieces if not piece.is_known_door]
        if len(pieces) == len(self._land.pieces):
            return self
        return CellMap(Landscape(pieces, self._land.levels), self.grid, self._roof)

    def usable(self, cell: Cell) -> bool:
        return self.ground(cell).going != "impassable"

    def fits(self, anchor: Cell, span: int = 1) -> bool:
        """Whether a figure can stand here: all its cells usable, and no wall between them."""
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
        ends = np.array([[self.grid.centre(n) for n in self.grid.neighbours(c)] for c in cells])
        starts = np.broadcast_to(centres[:, None], ends.shape)
        steps = np.stack([starts, ends], axis=2).reshape(-1, 2, 2)

        under = self._touching(np.asarray(shapely.points(centres)))
        crossed = self._touching(np.asarray(shapely.linestrings(steps)))
        ways, heights = len(self.grid.steps), self._land.surfaces.heights(centres).tolist()
        for number, cell in enumerate(cells):
            met = crossed[number * ways : (number + 1) * ways]
            self._cells[cell] = self._ground(cell, heights[number], under[number], met)

    def _touching(self, shapes: NDArray[np.object_]) -> list[list[Piece]]:
        touched: list[list[Piece]] = [[] for _ in shapes]
        block = shapely.box(*shapely.total_bounds(shapes)).buffer(EPSILON, join_style="mitre")
        near = self._land.tree.query(block)
        # Asked this way round, a wall of many points is indexed once, not read for every step.
        pairs = shapely.STRtree(shapes).query(self._land.shapes[near], "dwithin", EPSILON)
        for piece, shape in pairs.T.tolist():
            touched[shape].append(self._land.pieces[near[piece]])
        return touched

    def _ground(
        self, cell: Cell, height: float, under: list[Piece], crossed: list[list[Piece]]
    ) -> Ground:
        piece = self._worst(under)
        going: Going = piece.going if piece else "open"
        if not self.grid.contains(cell) or (self._roof and abs(height - self._roof) > EPSILON):
            going = "impassable"
        exits = tuple(
            not met or (worst := self._worst(met)) is None or worst.going != "impassable"
            for met in crossed
        )
        lines = (self._worst([p for p in met if not p.area]) if met else None for met in crossed)
        return Ground(going, piece, exits, tuple(lines))

    def _worst(self, pieces: list[Piece]) -> Piece | None:
        if not pieces:
            return None
        felt = (piece for piece in pieces if piece.going != "open" and self.meets(piece))
        return max(felt, key=lambda piece: (GOINGS.index(piece.going), piece.id), default=None)

    def meets(self, piece: Piece) -> bool:
        """Whether a figure at this level runs into the piece, rather than passing over it."""
        if self._roof < 0:
            return not piece.is_gap
        return not self._roof or piece.height > self._roof + EPSILON


def cell_map(mat: Mat, standing_in: Cell | None = None) -> CellMap:
    """The cells at table level, or those of the roof or gap that is the only footing in a cell."""
    land, roof = landscape(mat), 0.0
    if standing_in is not None:
        under = land.under(mat.grid.centre(standing_in))
        if any(piece.area and piece.going == "impassable" for piece in under):
            roof = land.elevation(mat.grid.centre(standing_in))
    return _cell_map(land, mat.grid, roof)


@derived_many(64)
def _cell_map(land: Landscape, grid: Grid, roof: float) -> CellMap:
    return CellMap(land, grid, roof)
