"""Points and lengths. One unit is one cell, which is one inch of real mat."""

import math
from typing import Annotated

from msgspec import Meta

MM_PER_INCH = 25.4
MAX_MAT_SIDE = 300
MAX_COORDINATE = 10_000.0
# Lengths closer than this are equal: "within" includes the exact distance despite rounding.
EPSILON = 1e-6

Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Length = Annotated[float, Meta(ge=0, le=MAX_COORDINATE)]
Degrees = Annotated[float, Meta(ge=-720, le=720)]
Point = tuple[Coordinate, Coordinate]
Path = tuple[Point, ...]
Bounds = tuple[float, float, float, float]
Cell = tuple[int, int]


def bearing(start: Point, end: Point) -> float:
    """Degrees clockwise from +x, in 0..360."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def towards(start: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return (start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle))


def angle_between(first: float, second: float) -> float:
    """The smaller angle between two bearings, in 0..180."""
    return abs((first - second + 180) % 360 - 180)
