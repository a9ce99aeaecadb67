"""Storeys: named heights. A thing belongs to the highest one that is not above it."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.mat.model.terrain import Piece
from engine.mat.model.things import Resting, Thing
from engine.mat.model.units import EPSILON, Coordinate, Length, Point

STOREY_HEIGHT = 3.0
"""How far apart storeys are unless the GM sets it."""

T = TypeVar("T", bound=Thing)


class Background(Struct, frozen=True, kw_only=True):
    """A picture under the grid, with its top-left corner `at`."""

    picture: str
    at: Point
    size: tuple[Length, Length]


class Storey(Struct, frozen=True, kw_only=True, omit_defaults=True):
    level: Coordinate = 0.0
    """Its height above the table. Under 0 it is a cellar, with ground all over like the table."""
    name: str = ""
    background: Background | None = None


def storey_among(storeys: Sequence[Storey], z: float) -> Storey:
    for storey in reversed(storeys):
        if storey.level <= z + EPSILON:
            return storey
    return storeys[0]


def suits_a_storey(rise: float) -> bool:
    """Whether a building's next floor may be so far above the last."""
    return 2.5 <= rise <= 4.5


def z_of(thing: Thing) -> float:
    return thing.z if isinstance(thing, Piece | Resting) else 0.0


def raised(thing: T, by: float) -> T:
    """The same thing so much higher. What is made for the table goes on a storey this way."""
    if by and isinstance(thing, Piece):
        bottom, height = round(thing.bottom + by, 9), round(thing.height + by, 9)
        return replace(thing, bottom=bottom, height=height)
    if by and isinstance(thing, Resting):
        return replace(thing, z=round(thing.z + by, 9))
    return thing
