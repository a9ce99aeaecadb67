"""Ink: drawings that the rules do not read."""

from typing import Annotated

from msgspec import Meta

from engine.mat.model.things import Pen, Resting
from engine.mat.model.units import Degrees, Length, Point

PEN_WIDTHS = (0.05, 0.1, 0.2)
"""Fine, medium and broad nibs, in inches."""

Pressure = Annotated[float, Meta(ge=0, le=1)]


class Stroke(Resting, frozen=True, kw_only=True):
    """One gesture of a marker. An arrow or a hatching is several paths in one stroke."""

    paths: Annotated[
        tuple[Annotated[tuple[Point, ...], Meta(min_length=1)], ...], Meta(min_length=1)
    ]
    pen: Pen = "black"
    width: Length = 0.1
    pressures: tuple[Pressure, ...] = ()
    """From a tablet: one for each point of a single path."""

    def __post_init__(self) -> None:
        if self.pressures and [len(path) for path in self.paths] != [len(self.pressures)]:
            raise ValueError("a stroke needs one pressure for each point of its single path")


class Writing(Resting, frozen=True, kw_only=True):
    """Words written on the mat, centred on `at`."""

    at: Point
    text: str
    pen: Pen = "black"
    size: Length = 0.7
    angle: Degrees = 0.0
