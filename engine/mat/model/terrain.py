"""Terrain: drawings that the rules read."""

from typing import Annotated, Literal

import shapely
from msgspec import Meta
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived
from engine.mat.model.things import Thing
from engine.mat.model.units import Length, Path, Point

Going = Literal["open", "demanding", "critical", "impassable"]
GOINGS: tuple[Going, ...] = ("open", "demanding", "critical", "impassable")
"""From best to worst."""
Sight = Literal["blocks", "screens", "open"]
Access = Literal["free", "climb", "none"]
Door = Literal["open", "closed"]


class Piece(Thing, frozen=True, kw_only=True):
    """A line or an area, solid from the table up to `height`."""

    preset: str
    """What it is called and how it is drawn. The rules read only the fields below."""
    points: Annotated[tuple[Point, ...], Meta(min_length=2)]
    area: bool = False
    holes: tuple[Path, ...] = ()
    name: str = ""
    going: Going = "open"
    dangerous: bool = False
    height: Length = 0.0
    sight: Sight = "open"
    access: Access = "free"
    ramp: bool = False
    """A ladder or ramp: the edge of a taller piece is free where this lies against it."""
    trench: bool = False
    depth: Length = 0.0
    """More than 0 for a gap."""
    door: Door | None = None
    secret: bool = False

    def __post_init__(self) -> None:
        if self.area and any(len(ring) < 3 for ring in (self.points, *self.holes)):
            raise ValueError("an area needs at least three points")

    @property
    def can_be_stood_on(self) -> bool:
        """A solid, or bare ground that has been raised, such as a wooden floor on posts."""
        if not (self.area and self.height > 0) or self.access == "none":
            return False
        bare = self.going == "open" and not (self.dangerous or self.ramp or self.trench)
        return self.sight == "blocks" or (self.sight == "open" and bare)

    @property
    def is_shut_door(self) -> bool:
        """One that anyone on the way can open, which a window is not."""
        return self.door == "closed" and self.preset != "window"

    @property
    def is_known_door(self) -> bool:
        """A shut door that a route may open. A secret one is a wall until the GM opens it."""
        return self.is_shut_door and not self.secret

    @property
    def is_gap(self) -> bool:
        return self.area and self.depth > 0

    @derived
    def shape(self) -> BaseGeometry:
        """Always valid, so that a damaged outline in a file cannot break the rules."""
        if not self.area:
            return shapely.LineString(self.points)
        polygon = shapely.Polygon(self.points, self.holes)
        return polygon if polygon.is_valid else shapely.make_valid(polygon, method="structure")

    def outlines(self) -> tuple[Path, ...]:
        """Its edges as paths, an area's closed."""
        if not self.area:
            return (self.points,)
        return tuple((*ring, ring[0]) for ring in (self.points, *self.holes))
