"""What dungeons that store only their floor have in common: walls round it, and rock beyond."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.files.importers.maps.rock_picture import rock_picture
from engine.files.importers.result import Choices
from engine.files.scenario import picture_name
from engine.mat import (
    Background,
    Mat,
    Path,
    Piece,
    Point,
    Stroke,
    Thing,
    Transform,
    angle_between,
    bearing,
    make_piece,
    transformed,
)
from engine.mat.geometry.fit_on_real_mat import moved
from engine.mat.geometry.outlines import arrow, path_of, polygons_of, rounded

MAX_PARTS = 5000
_CORNER = 45


class Passage(NamedTuple):
    """A square of floor that is walked through one way."""

    corner: Point
    way: Point
    size: float = 1.0

    def door(self, *, secret: bool = False, bars: bool = False) -> Piece:
        """On the near edge: on a grid line, and flush with the room if it is secret."""
        door = make_piece("door", self._rung(-0.5, 0.5), secret=secret)
        # A portcullis stops feet and not eyes.
        return replace(door, sight="open") if bars else door

    def stairs(self) -> Stroke:
        return Stroke(paths=tuple(self._rung(step / 4, 0.35) for step in (-1, 0, 1)), width=0.05)

    def way_out(self) -> Stroke:
        return Stroke(paths=arrow(self.at(-0.35), self.at(0.35), 0.0), pen="green")

    def at(self, along: float, across: float = 0.0) -> Point:
        """From its middle, in shares of its size."""
        (x, y), (dx, dy) = self.corner, self.way
        return (
            x + (0.5 + dx * along - dy * across) * self.size,
            y + (0.5 + dy * along + dx * across) * self.size,
        )

    def _rung(self, along: float, half: float) -> Path:
        return (self.at(along, -half), self.at(along, half))


def walls_round(floor: BaseGeometry) -> list[Piece]:
    """A piece from each corner to the next, so that one wall can be moved or rubbed out."""
    runs: list[list[Point]] = []
    for ring in (ring for area in polygons_of(floor) for ring in shapely.get_rings(area)):
        heading = None
        for start, end in pairwise(rounded(path_of(ring))):
            if heading is None or angle_between(heading, bearing(start, end)) > _CORNER:
                runs.append([start])
            runs[-1].append(end)
            heading = bearing(start, end)
    return [make_piece("wall", run) for run in runs if len(set(run)) > 1]


def cells_round(floor: BaseGeometry) -> tuple[tuple[int, int], int, int]:
    """The corner, width and height of the whole cells that hold it."""
    left, top, right, bottom = floor.bounds
    x, y = math.floor(left), math.floor(top)
    return (x, y), math.ceil(right) - x, math.ceil(bottom) - y


def laid_out(
    floor: BaseGeometry, things: Iterable[Thing], choices: Choices
) -> tuple[Mat, dict[str, bytes]]:
    """On a mat of the floor's own size, with the picture of its rock."""
    corner, width, height = cells_round(floor)
    how = Transform(shift=(-corner[0], -corner[1]))
    if choices.turned:
        how = Transform(pivot=corner, degrees=90, shift=(height - corner[0], -corner[1]))
        width, height = height, width
    mat = Mat(width=width, height=height).put(*(transformed(thing, how) for thing in things))
    if not choices.shaded:
        return mat, {}
    picture = rock_picture(moved(floor, how), width, height)
    name = picture_name(picture)
    background = Background(picture=name, at=(0.0, 0.0), size=(float(width), float(height)))
    return replace(mat, background=background), {name: picture}
