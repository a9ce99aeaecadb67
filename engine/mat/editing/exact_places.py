"""The box round some things, and what a typed place, size or angle makes of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from engine.mat.editing.grouping import group_of
from engine.mat.geometry.outlines import rectangle
from engine.mat.geometry.transform import Transform, paths_of
from engine.mat.geometry.whole_pieces import whole_piece
from engine.mat.model.figures import Figure
from engine.mat.model.grids import Grid
from engine.mat.model.ink import Writing
from engine.mat.model.templates import Template
from engine.mat.model.terrain import Piece
from engine.mat.model.things import Thing
from engine.mat.model.tokens import Counter, Token
from engine.mat.model.units import Cell, Path, Point, bearing

_HAIR = 0.005
_INSIDE = 0.01


@dataclass(frozen=True)
class Box:
    """Each change is a list of transforms, to be applied in turn."""

    middle: Point
    size: tuple[float, float]
    """Across and down, before it is turned."""
    turn: float
    top_left: Point
    """The least x and y of the things themselves."""

    def cell(self, grid: Grid) -> Cell:
        """The one just inside its top-left corner."""
        return grid.cell_at((self.top_left[0] + _INSIDE, self.top_left[1] + _INSIDE))

    def moved_to(self, middle: Point) -> list[Transform]:
        return [Transform.between(self.middle, middle)]

    def moved_to_cell(self, grid: Grid, cell: Cell) -> list[Transform]:
        return [Transform.between(grid.centre(self.cell(grid)), grid.centre(cell))]

    def resized(self, axis: int, length: float) -> list[Transform]:
        """Along its own width or depth, about its middle."""
        factor = length / self.size[axis]
        scale = (1.0, factor) if axis else (factor, 1.0)
        return [
            Transform(self.middle, degrees=-self.turn),
            Transform(self.middle, scale, self.turn),
        ]

    def turned_to(self, degrees: float, pivot: Point | None = None) -> list[Transform]:
        return [Transform(pivot or self.middle, degrees=degrees - self.turn)]


def box_around(grid: Grid | None, things: Sequence[Thing], turn: float | None = None) -> Box:
    """Without a `turn`, it has the one that the things show."""
    points = tuple(chain.from_iterable(_points(grid, thing) for thing in things))
    turn = _own_turn(things) if turn is None else turn
    xs, ys = zip(*Transform(degrees=-turn).path(points), strict=True)
    middle = Transform(degrees=turn).point(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
    size = (max(xs) - min(xs), max(ys) - min(ys))
    across, down = (length if length > _HAIR else 0.0 for length in size)
    top_left = (min(x for x, _ in points), min(y for _, y in points))
    return Box(middle, (across, down), turn, top_left)


def _points(grid: Grid | None, thing: Thing) -> Path:
    if isinstance(thing, Figure) and grid is not None:
        return (grid.centre(thing.anchor(grid)),)
    if isinstance(thing, Figure | Token | Counter | Writing):
        return (thing.at,)
    if isinstance(thing, Template):
        return (thing.origin,)
    return tuple(chain.from_iterable(paths_of(thing)))


def _own_turn(things: Sequence[Thing]) -> float:
    """A group knows its turn, and a line or a rectangle runs the way of its first side."""
    paths = paths_of(things[0]) if len(things) == 1 else ()
    if paths and (len(paths[0]) == 2 or _is_a_rectangle(paths[0])):
        return round(bearing(*paths[0][:2]), 6) % 180
    pieces = [thing for thing in things if isinstance(thing, Piece)]
    groups = {group and group.id for group in map(group_of, pieces)}
    is_one = len(pieces) == 1 or (len(groups) == 1 and None not in groups)
    return whole_piece(pieces).turn if is_one else 0.0


def _is_a_rectangle(path: Path) -> bool:
    if len(set(path)) != 4 or len(path) < 4:
        return False
    level = Transform(degrees=-bearing(*path[:2])).path(path[:4])
    return max(map(math.dist, level, rectangle(level[0], level[2]))) < _HAIR
