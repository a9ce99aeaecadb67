"""What a table is laid out from: the app's own pieces, or those that the GM owns."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from msgspec.structs import replace

from engine.mat.building.kinds import build_on
from engine.mat.building.plot import Design, Draw, Plot, WayUp, between, plot_around
from engine.mat.geometry.outlines import ellipse, rectangle
from engine.mat.geometry.transform import Transform, transformed
from engine.mat.geometry.whole_pieces import whole_piece
from engine.mat.model.grids import GridKind, make_grid
from engine.mat.model.groups import PLAIN_GROUP, Group
from engine.mat.model.presets import make_piece
from engine.mat.model.storeys import raised
from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON, Path

Role = Literal["trench", "building", "corner", "hill", "dangerous", "difficult", "landmark"]
COUNTS_DOUBLE = 8
"""A piece that is longer counts as two."""

Parts = Sequence[Piece]
T = TypeVar("T")
_WAYS_UP: tuple[WayUp, ...] = ("ladder", "ladder", "stairs")
_BY_KIND: dict[str, Role] = {
    "ruin": "building",
    "house": "building",
    "corner_ruin": "corner",
    "crater": "difficult",
    "bridge": "landmark",
}


def one_of(draw: Draw, choices: Sequence[T]) -> T:
    return choices[between(draw, 0, len(choices) - 1)]


def counts_as(parts: Parts) -> int:
    return 1 + (max(whole_piece(parts).size) > COUNTS_DOUBLE + 0.01)


def role_of(parts: Parts) -> Role:
    """What some terrain most looks like, by what the rules read in it."""
    whole, walls = whole_piece(parts), [p for p in parts if not p.area and p.thickness > 1]
    if any(part.trench for part in parts):
        return "trench"
    if whole.kind in _BY_KIND:
        return _BY_KIND[whole.kind]
    if walls:
        masonry = sum(wall.shape().length for wall in walls if wall.bottom <= 0)
        return "building" if masonry > 1.1 * sum(whole.size) else "corner"
    if any(part.dangerous for part in parts):
        return "dangerous"
    if tall := [part for part in parts if part.thickness > 1 and part.sight == "blocks"]:
        if all(part.access == "free" for part in tall):
            return "hill"
        is_block = any(part.can_be_stood_on for part in tall) and min(whole.size) >= 4
        return "building" if is_block else "landmark"
    return "difficult" if any(p.going in ("demanding", "critical") for p in parts) else "landmark"


@dataclass(frozen=True)
class Owned:
    """So many of one piece, in the GM's collection."""

    name: str
    parts: tuple[Piece, ...]
    role: Role
    count: int = 1

    @cached_property
    def size(self) -> list[float]:
        """Its length, then its width."""
        return sorted(whole_piece(self.parts).size, reverse=True)


class Stock(ABC):
    def __init__(self, grid: GridKind, draw: Draw) -> None:
        self.grid, self.draw = grid, draw

    @abstractmethod
    def take(self, role: Role, turn: float, *, pair: bool) -> list[Parts]:
        """One piece, or two as alike as can be, turned so and keeping to the grid.

        Fewer if it has run out. They may lie anywhere.
        """

    @abstractmethod
    def exchange(self, role: Role, turn: float, *, pair: bool) -> list[Parts]:
        """Smaller ones if it has any, in place of those last taken."""


class OurPieces(Stock):
    """None is long enough to count as two."""

    def __init__(self, grid: GridKind, draw: Draw, smaller: int, levels: tuple[float, ...]) -> None:
        """They are `smaller` by so many inches, to fit a tight table."""
        super().__init__(grid, draw)
        self._smaller, self._levels = smaller, levels

    def take(self, role: Role, turn: float, *, pair: bool) -> list[Parts]:
        quarters = round(turn / 90)
        parts = self._made(role, quarters)
        if self.grid == "none":
            parts = [transformed(part, Transform(degrees=turn - 90 * quarters)) for part in parts]
        return [parts] * (1 + pair)

    def exchange(self, role: Role, turn: float, *, pair: bool) -> list[Parts]:
        least = OurPieces(self.grid, self.draw, self._smaller + 2, self._levels)
        return least.take(role, turn, pair=pair)

    def _plot(self, turn: int, wide: tuple[int, int], deep: tuple[int, int]) -> Plot:
        """Each side is given as its least and its most."""
        across, down = (
            max(least, most - between(self.draw, 0, 1) - self._smaller)
            for least, most in (wide, deep)
        )
        return plot_around(self.grid, (0, 0), (across, down), turn)

    def _made(self, role: Role, turn: int) -> list[Piece]:
        draw = self.draw
        if role == "building":
            storeys, way_up = one_of(draw, (2, 2, 3)), one_of(draw, _WAYS_UP)
            design = Design(storeys=storeys, way_up=way_up, known_levels=self._levels, draw=draw)
            return build_on("ruin", self._plot(turn, (5, 8), (4, between(draw, 6, 7))), design)
        if role == "corner":
            plot = self._plot(turn, (4, 6), (3, 5))
            storeys = between(draw, 1, 2) if plot.rows > 3 else 1
            design = Design(storeys=storeys, known_levels=self._levels, draw=draw)
            return build_on("corner_ruin", plot, design)
        if role == "trench":
            return _fire_trench(self._plot(turn, (6, 9), (2, 3)))
        if role == "landmark":
            return self._landmark(turn)
        preset = one_of(draw, _GROUNDS[role])
        if preset == "crater":
            across = max(3, between(draw, 4, 5) - self._smaller // 2)
            return build_on(preset, plot_around(self.grid, (0, 0), (across, across), turn))
        if preset == "barbed_wire":
            plot = self._plot(turn, (4, 8), (2, 2))
            return _alone(plot, preset, rectangle((0, 0), (plot.columns, plot.rows)))
        plot = self._plot(turn, (4, 8 if role == "hill" else 6), (3, 6 if role == "hill" else 5))
        return _alone(plot, preset, _blob(plot, draw))

    def _landmark(self, turn: int) -> list[Piece]:
        preset = one_of(self.draw, ("rock", "tree", "pillar"))
        if preset != "pillar":
            plot = self._plot(turn, (3, 4), (2, 4))
            return _alone(plot, preset, _blob(plot, self.draw))
        plinth = make_piece("furniture", rectangle((0, 0), (3, 3)))
        column = make_piece("pillar", ellipse((0.8, 0.8), (2.2, 2.2)), height=6.0)
        return plot_around(self.grid, (0, 0), (3, 3), turn).built("monument", [plinth, column])


_GROUNDS: dict[Role, tuple[str, ...]] = {
    "hill": ("hill",),
    "dangerous": ("barbed_wire", "barbed_wire", "gas", "fire"),
    "difficult": ("crater", "crater", "mud", "swamp"),
}


def _fire_trench(plot: Plot) -> list[Piece]:
    """With sandbags along its front."""
    length, width = min(plot.columns, COUNTS_DOUBLE), plot.rows
    dug = make_piece("trench", rectangle((0, 0), (length, width)))
    return plot.built("trench", [dug, make_piece("sandbags", ((1, width), (length - 1, width)))])


def _alone(plot: Plot, preset: str, outline: Path) -> list[Piece]:
    return [replace(part, group=None) for part in plot.built("", [make_piece(preset, outline)])]


def _blob(plot: Plot, draw: Draw) -> Path:
    """An uneven oval within the plot."""
    two, three = math.tau * draw(), math.tau * draw()
    points = []
    for number in range(24):
        angle = math.tau * number / 24
        out = 0.44 + 0.025 * math.sin(2 * angle + two) + 0.035 * math.sin(3 * angle + three)
        x, y = 0.5 + out * math.cos(angle), 0.5 + out * math.sin(angle)
        points.append((x * plot.columns, y * plot.rows))
    return tuple(points)


class Collection(Stock):
    """Each piece is given out no more often than it is owned."""

    def __init__(self, grid: GridKind, draw: Draw, owned: Iterable[Owned], *, tight: bool) -> None:
        """On a `tight` table the smallest go first."""
        super().__init__(grid, draw)
        self._left = [each for each in owned for _ in range(each.count)]
        self._last: list[Owned] = []
        self._left.sort(key=lambda each: _area(each) if tight else draw())

    def left(self, role: Role) -> list[Owned]:
        return [each for each in self._left if each.role == role]

    def take(self, role: Role, turn: float, *, pair: bool) -> list[Parts]:
        left = self.left(role)
        if pair:
            left.sort(key=lambda each: sum(other is each for other in self._left) < 2)
            left[1:] = sorted(
                left[1:], key=lambda o: (o is not left[0], abs(_area(o) - _area(left[0])))
            )
        self._last = left[: 1 + pair]
        return [self.give(each, turn) for each in self._last]

    def exchange(self, role: Role, turn: float, *, pair: bool) -> list[Parts]:
        self._left += self._last
        self._left.sort(key=lambda each: _area(each) if each.role == role else 0)
        return self.take(role, turn, pair=pair)

    def give(self, owned: Owned, turn: float) -> Parts:
        """As one named group, with its length across the mat before the `turn`."""
        self._left.remove(owned)
        whole, grid = whole_piece(owned.parts), make_grid(self.grid, 1, 1)
        degrees = turn - whole.turn + 90 * (whole.size[1] > whole.size[0] + EPSILON)
        if self.grid != "none":
            notch = 360 / len(grid.corners((0, 0)))
            degrees = round(degrees / notch) * notch
        how = Transform(grid.centre(grid.cell_at(whole.at)), degrees=degrees)
        alike = len({part.group and part.group.id for part in owned.parts}) == 1
        kind = (
            whole.kind if alike and (owned.parts[0].group or len(owned.parts) == 1) else PLAIN_GROUP
        )
        group = Group(kind=kind, name=owned.name, turn=whole.turn)
        # It may have been kept from an upper storey.
        drop = -min((part.z for part in owned.parts), key=abs) * (
            not all(p.floor for p in owned.parts)
        )
        parts = (raised(replace(part, group=group), drop) for part in owned.parts)
        return [transformed(part, how) for part in parts]


def _area(owned: Owned) -> float:
    return math.prod(owned.size)
