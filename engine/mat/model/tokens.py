"""Counters, tokens and deployment zones."""

from typing import Annotated, Literal

import shapely
from msgspec import Meta
from shapely.geometry.base import BaseGeometry

from engine.mat.model.objectives import Objective
from engine.mat.model.things import Pen, Resting
from engine.mat.model.units import Point

MAX_ROUNDS = 9999
Rounds = Annotated[int, Meta(ge=0, le=MAX_ROUNDS)]
TokenKind = Literal["token", "die", "objective", "note"]


class Counter(Resting, frozen=True, kw_only=True):
    """Falls by one at each round's end. At 0 it removes its template or its `condition`."""

    label: str
    rounds: Rounds
    on: int | None = None
    """The figure or template it sits on. With None it lies on the mat, `at`."""
    at: Point = (0.0, 0.0)
    then: Rounds = 0
    """A duration that starts when `rounds`, a casting time, has run out."""
    paused: bool = False
    condition: str | None = None
    purpose: str = ""
    """Lets a game find a counter that it started, such as one weapon's reload."""
    secret: bool = False
    """The players never see it."""


class Token(Resting, frozen=True, kw_only=True):
    """A plain token, a die left showing a face, an objective, or a note for the GM alone."""

    at: Point
    kind: TokenKind = "token"
    label: str = ""
    pen: Pen = "red"
    face: Annotated[int, Meta(ge=0, le=100)] = 1
    text: str = ""
    mined: bool = False
    objective: Objective | None = None


class Zone(Resting, frozen=True, kw_only=True):
    """Where a side places its figures, unless it is an objective."""

    points: Annotated[tuple[Point, ...], Meta(min_length=3)]
    side: int = 1
    label: str = ""
    objective: Objective | None = None

    def shape(self) -> BaseGeometry:
        return shapely.make_valid(shapely.Polygon(self.points), method="structure")
