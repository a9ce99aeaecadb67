"""The GM's own mat: how the scenario lies on it, and what is drawn there now."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.mat.model.mat import MatSide
from engine.mat.model.things import Pen
from engine.mat.model.units import Point

Seat = Literal["bottom", "left", "top", "right"]
SEAT_TURNS: dict[Seat, int] = {"bottom": 0, "right": 90, "top": 180, "left": 270}
"""Degrees clockwise that bring the GM's side of the mat to the bottom of the picture."""

Form = Literal["line", "curve", "door", "open_door", "window", "open_window", "sketch", "writing"]
OPENINGS: tuple[Form, ...] = ("door", "open_door", "window", "open_window")
PartNumber = Annotated[int, Meta(ge=-50_000, le=50_000)]


class Dash(Struct, frozen=True, omit_defaults=True):
    """The smallest thing that is drawn or wiped: about a cell of line, a door, or some words."""

    start: Point
    end: Point
    pen: Pen = "black"
    what: str = "wall"
    """A terrain preset. Empty for ink."""
    form: Form = "line"
    text: str = ""


class Fit(Struct, frozen=True, kw_only=True):
    """The scenario is doubled, then turned, then shifted. One part of that lies on the mat."""

    width: MatSide
    height: MatSide
    doubled: bool = False
    turn: Literal[0, 90, 180, 270] = 0
    shift: Point = (0.0, 0.0)
    part: tuple[PartNumber, PartNumber] = (0, 0)


class RealMat(Struct, frozen=True, kw_only=True, omit_defaults=True):
    fit: Fit | None = None
    """None while it is taken to be the scenario's own mat."""
    seat: Seat = "bottom"
    snap_all: bool = False
    """Lines go on the grid even where that changes a route."""
    drawn: tuple[Dash, ...] = ()
    """In the real mat's coordinates."""
