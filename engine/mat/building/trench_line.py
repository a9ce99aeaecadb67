"""One joined trench from edge to edge, through the middle of the table."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.building.free_ground import corners_of, half_turn
from engine.mat.building.plot import Draw, between
from engine.mat.building.stock import Collection, Owned, Parts
from engine.mat.editing.make_terrain import reshaped
from engine.mat.geometry.arrays import Floats
from engine.mat.geometry.outlines import rounded, united
from engine.mat.geometry.transform import Transform, transformed
from engine.mat.model.groups import Group
from engine.mat.model.mat import Mat
from engine.mat.model.presets import make_piece
from engine.mat.model.units import Path, Point

_SHUFFLES = 20


class Line(NamedTuple):
    pieces: list[Parts]
    sections: list[Floats]
    """The corners of each straight stretch."""
    short_by: float = 0.0


def dug_line(mat: Mat, draw: Draw, *, even: bool, upright: bool) -> Line:
    """It zigzags, and saps run out of it towards each side. `upright` is from top to bottom."""
    length, room = (mat.height, mat.width) if upright else (mat.width, mat.height)
    square = mat.grid_kind != "none"
    halves = [_half(draw, length / 2, room / 2, square=square) for _ in range(2 - even)]
    x, y = half_turn(mat).pivot
    if mat.grid_kind == "square" and not even:
        x, y = round(x), round(y)
    # On squares its sides follow the lines, so it is three cells wide round a cell's middle.
    width = 2.5 if mat.grid_kind != "square" else 2 + ((x if upright else y) % 1 > 0)
    stretches: list[Path] = []
    bends: list[BaseGeometry] = []
    for degrees, paths in ((0, halves[0]), (180, halves[-1])):
        how = Transform(degrees=degrees + 90 * upright, shift=(x, y))
        for path in map(how.path, paths):
            stretches += pairwise(path)
            bends.append(_widened(path, width))
    dug = shapely.set_precision(united(bends), 0.001).intersection(mat.rectangle())
    sample = make_piece("trench", ((0, 0), (1, 0), (1, 1)), group=Group(kind="trench"))
    # Square ends take in the outer corner of each bend.
    sections = [shapely.LineString(s).buffer(width / 2, cap_style="square") for s in stretches]
    parts = reshaped(sample, shapely.set_precision(dug, 0).simplify(0.01))
    return Line([parts], [shapely.get_coordinates(each) for each in sections])


def _half(draw: Draw, length: float, room: float, *, square: bool) -> list[Path]:
    """From the middle to beyond the right edge, and then its saps."""
    swing = max(1, min(3, int(room / 6)))
    x, y, way = between(draw, 2, 4), 0, 1 if draw() < 0.5 else -1
    points: list[Point] = [(-1, 0), (x, y)]
    bays = []
    while x + 6 < length:
        y = way * between(draw, 2, swing + 1) if y == 0 else -way * between(draw, 1, swing)
        way = 1 if y > 0 else -1
        x += 0 if square else between(draw, 2, 3)
        bay = between(draw, 5, 8)
        points += [(x, y), (x + bay, y)]
        bays.append((x + bay // 2, y, way))
        x += bay
    points[-1] = (max(x, length + 2), y)
    paths = [rounded(tuple(points))]
    for x, y, way in bays if room >= 12 else ():
        if x < length - 4 and (room >= 20 or len(paths) == 1):
            slant, reach = 0 if square else between(draw, -2, 2), between(draw, 5, 6)
            paths.append(((x, y), (x + slant, y + way * reach)))
    return paths


def _widened(path: Path, width: float) -> BaseGeometry:
    return shapely.LineString(path).buffer(width / 2, cap_style="flat", join_style="mitre")


def line_of_sections(mat: Mat, stock: Collection, *, upright: bool) -> Line:
    """The GM's own sections end to end, with those that are alike opposite one another."""
    span, axis = (mat.height, 1) if upright else (mat.width, 0)
    tries = (_filling(stock.left("trench"), span, stock.draw) for _ in range(_SHUFFLES))
    chosen = sorted(max(tries, key=_length), key=lambda each: (-_length([each]), each.name))
    middle = half_turn(mat).pivot
    reached = middle[axis] - _length(chosen) / 2
    pieces: list[Parts] = []
    for number, owned in enumerate([*chosen[1::2][::-1], *chosen[::2]]):
        parts = stock.give(owned, 90 * upright + 180 * (number < len(chosen) // 2))
        corners = corners_of(parts)
        low, high = corners.min(axis=0), corners.max(axis=0)
        shift = np.subtract(middle, (low + high) / 2)
        shift[axis] = reached - low[axis]
        reached += high[axis] - low[axis]
        how = Transform(shift=(float(shift[0]), float(shift[1])))
        pieces.append([transformed(part, how) for part in parts])
    return Line(pieces, [corners_of(parts) for parts in pieces], span - _length(chosen))


def _filling(sections: Sequence[Owned], span: float, draw: Draw) -> list[Owned]:
    chosen: list[Owned] = []
    for each in sorted(sections, key=lambda _: draw()):
        if (span := span - _length([each])) >= -0.01:
            chosen.append(each)
        else:
            span += _length([each])
    return chosen


def _length(sections: Sequence[Owned]) -> float:
    return sum(each.size[0] for each in sections)
