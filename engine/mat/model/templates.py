"""Area templates."""

from typing import Literal

from engine.mat.model.things import Pen, Resting
from engine.mat.model.units import Degrees, Length, Path, Point

TemplateShape = Literal["circle", "cone", "line", "rectangle", "drawn"]


class Template(Resting, frozen=True, kw_only=True):
    """A cone or a line starts at `origin`; the other shapes are centred on it."""

    shape: TemplateShape
    origin: Point
    size: Length = 0.0
    """In cells: a circle's radius, otherwise the length."""
    angle: Degrees = 0.0
    width: Length = 0.0
    """A cone's whole opening in degrees; a line's or rectangle's width in cells."""
    outline: Path = ()
    """Of a drawn shape, relative to `origin` and before turning by `angle`."""
    label: str = ""
    pen: Pen = "orange"
    follows: int | None = None
    """The figure whose aura this is. Its position then stands in for `origin`."""
    stopped_by_walls: bool = False

    def __post_init__(self) -> None:
        if self.shape == "drawn" and len(self.outline) < 3:
            raise ValueError("a drawn template needs at least three points")
