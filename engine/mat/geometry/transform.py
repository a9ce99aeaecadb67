"""Moving, turning and scaling things, and editing their points."""

import math
from dataclasses import dataclass
from typing import Self, TypeVar

from msgspec.structs import replace

from engine.mat.model.figures import Figure
from engine.mat.model.grids import Grid
from engine.mat.model.ink import Stroke, Writing
from engine.mat.model.templates import Template
from engine.mat.model.terrain import Piece
from engine.mat.model.things import Thing
from engine.mat.model.tokens import Counter, Token, Zone
from engine.mat.model.units import Path, Point

T = TypeVar("T", bound=Thing)


@dataclass(frozen=True)
class Transform:
    """Scales and then turns about `pivot`, and then shifts."""

    pivot: Point = (0.0, 0.0)
    scale: tuple[float, float] = (1.0, 1.0)
    degrees: float = 0.0
    shift: Point = (0.0, 0.0)

    @classmethod
    def between(cls, start: Point, end: Point) -> Self:
        return cls(shift=(end[0] - start[0], end[1] - start[1]))

    @classmethod
    def by_whole_cells(cls, grid: Grid, start: Point, end: Point) -> Self:
        """The nearest shift that leaves on the grid what lay on it."""
        home = grid.centre((0, 0))
        return cls.between(home, grid.centre(grid.cell_at(cls.between(start, end).point(home))))

    def point(self, point: Point) -> Point:
        return self.path((point,))[0]

    def path(self, path: Path) -> Path:
        (x0, y0), (across, down) = self.pivot, self.scale
        x1, y1 = x0 + self.shift[0], y0 + self.shift[1]
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        scaled = [((x - x0) * across, (y - y0) * down) for x, y in path]
        moved = [(x1 + x * cos - y * sin, y1 + x * sin + y * cos) for x, y in scaled]
        # To nine places, four times as quickly as `round`.
        return tuple([((x * 1e9 + 0.5) // 1 / 1e9, (y * 1e9 + 0.5) // 1 / 1e9) for x, y in moved])

    def angle(self, degrees: float) -> float:
        return (degrees + self.degrees) % 360

    def length(self, length: float) -> float:
        return length * math.sqrt(abs(self.scale[0] * self.scale[1]))


def transformed(thing: T, how: Transform) -> T:
    """Figures, tokens and nibs keep their size."""
    match thing:
        case Stroke():
            return replace(thing, paths=tuple(map(how.path, thing.paths)))
        case Piece():
            holes = tuple(map(how.path, thing.holes))
            group = thing.group and replace(thing.group, turn=how.angle(thing.group.turn))
            return replace(thing, points=how.path(thing.points), holes=holes, group=group)
        case Zone():
            return replace(thing, points=how.path(thing.points))
        case Writing():
            at, angle = how.point(thing.at), how.angle(thing.angle)
            return replace(thing, at=at, angle=angle, size=how.length(thing.size))
        case Figure():
            return replace(thing, at=how.point(thing.at), facing=how.angle(thing.facing))
        case Token() | Counter():
            return replace(thing, at=how.point(thing.at))
        case Template():
            return replace(
                thing,
                origin=how.point(thing.origin),
                angle=how.angle(thing.angle),
                size=how.length(thing.size),
                width=thing.width if thing.shape == "cone" else how.length(thing.width),
                outline=tuple((how.length(x), how.length(y)) for x, y in thing.outline),
            )
    raise TypeError(type(thing).__name__)


def paths_of(thing: Thing) -> tuple[Path, ...]:
    """The points that can be edited one by one."""
    match thing:
        case Stroke():
            return thing.paths
        case Piece():
            return (thing.points, *thing.holes)
        case Zone():
            return (thing.points,)
    return ()


def with_paths(thing: T, paths: tuple[Path, ...]) -> T:
    """The thing with other `paths_of`. Raises ValueError if too few points are left."""
    if isinstance(thing, Stroke):
        same_count = [len(path) for path in paths] == [len(thing.pressures)]
        if not all(paths):
            raise ValueError("too few points")
        return replace(thing, paths=paths, pressures=thing.pressures if same_count else ())
    is_line = isinstance(thing, Piece) and not thing.area
    if min(map(len, paths)) < (2 if is_line else 3):
        raise ValueError("too few points")
    if isinstance(thing, Piece):
        return replace(thing, points=paths[0], holes=paths[1:])
    return replace(thing, points=paths[0])
