"""Terrain: drawings that the rules read."""

from typing import Annotated, Literal

import numpy as np
import shapely
from msgspec import Meta
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived
from engine.mat.model.groups import Group
from engine.mat.model.objectives import Objective
from engine.mat.model.things import Thing
from engine.mat.model.units import EPSILON, Coordinate, Length, Path, Point

Going = Literal["open", "demanding", "critical", "impassable"]
GOINGS: tuple[Going, ...] = ("open", "demanding", "critical", "impassable")
"""From best to worst."""
Sight = Literal["blocks", "screens", "open"]
Access = Literal["free", "climb", "none"]
Door = Literal["open", "closed"]
FLOOR_THICKNESS = 0.25


class Piece(Thing, frozen=True, kw_only=True):
    """A line or an area, solid from `bottom` to `height`. Both are measured from the table."""

    preset: str
    """What it is called and how it is drawn. The rules read only the fields below."""
    points: Annotated[tuple[Point, ...], Meta(min_length=2)]
    area: bool = False
    holes: tuple[Path, ...] = ()
    name: str = ""
    going: Going = "open"
    dangerous: bool = False
    height: Coordinate = 0.0
    bottom: Coordinate = 0.0
    """Equal to `height` for flat ground."""
    floor: bool = False
    """A floor, walkway or bridge. It belongs to the storey of its top."""
    sight: Sight = "open"
    access: Access = "free"
    ramp: bool = False
    """Stairs, a ladder or a ramp. It frees the edge of a taller piece, or leads to a floor."""
    trench: bool = False
    depth: Length = 0.0
    """More than 0 for a gap."""
    door: Door | None = None
    secret: bool = False
    mined: bool = False
    danger_keywords: str = ""
    """Of the injuries that it causes while dangerous, with commas between."""
    sill: Length = 0.0
    lintel: Length = 0.0
    """A window is masonry up to its `sill` and from its `lintel`, both measured from `bottom`."""
    group: Group | None = None
    objective: Objective | None = None

    def __post_init__(self) -> None:
        if self.area and any(len(ring) < 3 for ring in (self.points, *self.holes)):
            raise ValueError("an area needs at least three points")
        if self.height < self.bottom:
            raise ValueError("a piece's top cannot be under its bottom")

    @property
    def z(self) -> float:
        """The height that decides its storey."""
        return self.height if self.floor else self.bottom

    @property
    def thickness(self) -> float:
        return self.height - self.bottom

    def is_overhead(self, head: float) -> bool:
        """Whether a figure whose head is that high above the table passes under it."""
        return self.bottom >= head - EPSILON

    def face_towards(self, eye: float) -> float | None:
        """The height of its underside or its top, whichever an eye at that height looks at."""
        return self.bottom if eye < self.bottom else self.height if eye > self.height else None

    @property
    def can_be_stood_on(self) -> bool:
        """A solid, or bare ground that has been raised, such as a wooden floor on posts."""
        if not (self.area and self.height > self.bottom) or self.access == "none":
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
            return shapely.LineString(np.array(self.points, float))
        polygon = shapely.Polygon(np.array(self.points), self.holes)
        return polygon if polygon.is_valid else shapely.make_valid(polygon, method="structure")

    def parts(self) -> "tuple[Piece, ...]":
        """As the rules meet it. An open door is nothing, and a window is a sill and a lintel."""
        if self.sill or self.lintel:
            return self._sill_and_lintel()
        return () if self.door == "open" else (self,)

    @derived
    def _sill_and_lintel(self) -> "tuple[Piece, ...]":
        masonry = replace(self, sill=0.0, lintel=0.0, door=None, sight="blocks")
        sill = min(self.bottom + self.sill, self.height)
        lintel = max(self.bottom + self.lintel, sill) if self.lintel else self.height
        low = replace(
            masonry, height=sill, going="demanding" if self.door == "open" else self.going
        )
        return (low, replace(masonry, bottom=lintel)) if lintel < self.height else (low,)

    def outlines(self) -> tuple[Path, ...]:
        """Its edges as paths, an area's closed."""
        if not self.area:
            return (self.points,)
        return tuple((*ring, ring[0]) for ring in (self.points, *self.holes))
