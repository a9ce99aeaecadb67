"""The GM's own mat: how the scenario lies on it, and what is drawn there now."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat.model.mat import MatSide
from engine.mat.model.things import Pen
from engine.mat.model.units import Bounds, Coordinate, Point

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

    def plain(self) -> "Fit":
        """On the same mat, as it lies."""
        return Fit(width=self.width, height=self.height)


class Ink(Struct, frozen=True, kw_only=True):
    """What another scene has left on the real mat."""

    scene: int
    title: str
    on_hexes: bool
    fit: Fit
    ground: Bounds
    """The room that it needs, with what fog still hides."""
    dashes: tuple[Dash, ...]


class StoreyPlace(Struct, frozen=True, kw_only=True):
    """Where a storey lies beside the ground plan. The fit then moves them together."""

    level: Coordinate
    shift: Point
    title: Point
    """Where its name is written, before the shift."""


class RealMat(Struct, frozen=True, kw_only=True, omit_defaults=True):
    fit: Fit | None = None
    """None while it is taken to be the scenario's own mat."""
    seat: Seat = "bottom"
    snap_all: bool = False
    """Lines go on the grid even where that changes a route."""
    quick: bool | None = None
    """Whether terrain is told along the edges of whole cells. None until that is settled."""
    drawn: tuple[Dash, ...] = ()
    """In the real mat's coordinates."""
    others: tuple[Ink, ...] = ()
    """The latest last. Only the scene in view holds any ink, its own or that of the others."""
    unplaced: bool = False
    """The guide has yet to find this scene its place among them."""
    beside: bool = False
    """It was given a place among them, and so takes the names of the real cells."""
    places: tuple[StoreyPlace, ...] = ()
    """Those that have been settled, by drawing or by starting to play."""
    models: bool | None = None
    """Whether terrain is stood on it, and not drawn. None leaves that to the game."""

    def with_levels(self, moved: Mapping[float, float]) -> "RealMat":
        """With each storey's place at its new level. One that is not listed is forgotten."""
        kept = (replace(p, level=moved[p.level]) for p in self.places if p.level in moved)
        return replace(self, places=tuple(kept))
