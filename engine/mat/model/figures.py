"""Figures, and the sides they are on."""

import math
from typing import Annotated

from msgspec import Meta, Struct

from engine.mat.model.grids import Grid
from engine.mat.model.things import Colour, Resting
from engine.mat.model.units import MM_PER_INCH, Cell, Degrees, Point

CONDITIONS = ("higher_ground", "stunned", "immobile", "paralysed", "prone")
"""Those that any game offers."""
OUT_OF_THE_FIGHT = "out_of_the_fight"
NAMED_CONDITIONS = (*CONDITIONS, OUT_OF_THE_FIGHT)
"""Any other text in `Figure.conditions` is the GM's own."""
BASE_MM_A_CELL = 25
MAX_BASE_MM = 200


class Sheet:
    """What one game knows about a figure. Subclasses are also frozen, tagged Structs."""

    __slots__ = ()

    def weapons_apart(self) -> "dict[str, Sheet]":
        """For the library: by each weapon's name, a sheet that holds only that weapon."""
        return {}

    def arming(self, figure: "Figure") -> "Sheet | None":
        """The figure's own sheet, with the weapons of this one added."""
        return figure.sheet


class Side(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    colour: Colour
    players: bool = False
    """Whether players, rather than the GM, roll for its figures."""
    computer: bool = False
    """Whether the computer plays it at the table. No rule reads this."""


class Figure(Resting, frozen=True, kw_only=True):
    """An upright cylinder with its base centred on `at`, standing `z` above the table."""

    name: str
    at: Point
    side: int = 1
    facing: Degrees = 270.0
    """Degrees clockwise from +x, so that it survives turning the mat over."""
    base_mm: Annotated[float, Meta(ge=1, le=MAX_BASE_MM)] = 25.0
    height: Annotated[float, Meta(gt=0, le=100)] = 1.25
    colour: Colour | None = None
    """None for its side's colour."""
    portrait: str | None = None
    notes: str = ""
    hidden: bool = False
    """From the players. The rules still count it."""
    on_mat: bool = True
    """False while it waits to be deployed, and once it has been taken off."""
    conditions: tuple[str, ...] = ()
    sheet: Sheet | None = None

    @property
    def radius(self) -> float:
        return self.base_mm / MM_PER_INCH / 2

    @property
    def span(self) -> int:
        """How many cells across it stands on a grid: one for each full 25 mm of base."""
        return max(1, int(self.base_mm // BASE_MM_A_CELL))

    @property
    def is_out(self) -> bool:
        """It is out of the fight, and lies where it fell."""
        return OUT_OF_THE_FIGHT in self.conditions

    def anchor(self, grid: Grid) -> Cell:
        return grid.anchor(self.at, self.span)

    def cells(self, grid: Grid) -> tuple[Cell, ...]:
        return grid.covered(self.anchor(grid), self.span)

    def holds(self, point: Point, margin: float = 0.0) -> bool:
        """Whether `point` is on its base."""
        return math.dist(self.at, point) <= self.radius + margin
