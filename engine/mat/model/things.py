"""What everything on the mat has in common."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.mat.model.units import Coordinate

Pen = Literal["black", "blue", "green", "red", "brown", "orange", "purple", "yellow"]
PENS: tuple[Pen, ...] = ("black", "blue", "green", "red", "brown", "orange", "purple", "yellow")

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]

NEW = 0
"""The id of a thing that is not on a mat yet."""
FIRST_LAYER = 1


class Thing(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """Anything that lies on a layer. Ids are unique across a whole mat."""

    id: int = NEW
    layer: int = FIRST_LAYER


class Resting(Thing, frozen=True, kw_only=True):
    """Anything but terrain. It rests `z` above the table, which decides its storey."""

    z: Coordinate = 0.0
