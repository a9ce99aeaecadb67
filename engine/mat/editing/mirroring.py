"""Copies for the other half of the mat, which make a table even."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

import shapely
from msgspec import Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.editing.copying import copies, cutting
from engine.mat.editing.grouping import group_of, outline_of
from engine.mat.editing.make_terrain import reshaped
from engine.mat.editing.placement import unused_name
from engine.mat.editing.stacking import bearer_of
from engine.mat.geometry.fit_on_real_mat import has_hexes
from engine.mat.geometry.outlines import line_or_point
from engine.mat.geometry.transform import Transform, paths_of, transformed
from engine.mat.model.figures import Figure
from engine.mat.model.groups import PLAIN_GROUP
from engine.mat.model.ink import Stroke, Writing
from engine.mat.model.mat import Mat
from engine.mat.model.storeys import z_of
from engine.mat.model.templates import Template
from engine.mat.model.terrain import Piece
from engine.mat.model.things import Thing
from engine.mat.model.tokens import Counter, Token, Zone
from engine.mat.model.units import EPSILON, Point

T = TypeVar("T", bound=Thing)
Way = Literal["left_right", "top_bottom", "half_turn"]

_FLIPS: dict[Way, Point] = {"left_right": (-1, 1), "top_bottom": (1, -1), "half_turn": (-1, -1)}
_HAIR = 0.01
_TOKEN = 0.4


class Mirrored(Struct):
    made: list[Thing] = []
    """Ready to be put on the mat."""
    not_doubled: int = 0
    """How many lie on the axis, or have their copy already. A group counts once."""
    no_room: list[Figure] = []


def middle_of(mat: Mat) -> Point:
    """Hexes fall on hexes only about a line of their centres, so there it is a little off."""
    x, y = mat.width / 2, mat.height / 2
    if not has_hexes(mat):
        return (x, y)
    grid = mat.grid
    line = grid.centre(grid.cell((grid.columns - 1) // 2, (grid.rows - 1) // 2))
    return (line[0], y) if mat.grid_kind == "hex_flat" else (x, line[1])


def other_side(mat: Mat, side: int) -> int:
    """The first two sides face each other, as do the next two. An odd one faces the first."""
    sides = [each.id for each in mat.sides]
    number = sides.index(side) ^ 1
    return sides[number if number < len(sides) else 0]


def mirrored(mat: Mat, ids: Iterable[int], way: Way) -> Mirrored:
    """Each copy keeps its storey and its layer."""
    source, result = cutting(mat, ids), Mirrored()
    middle, there = middle_of(mat), _WhatIsThere(mat)
    kept: list[Thing] = []
    for whole in _wholes(source.things()):
        first, images = whole[0], [_image(mat, each, middle, way) for each in whole]
        if (bearer := bearer_of(first)) is not None:
            kept += images if any(each.id == bearer for each in kept) else []
        elif _on_the_axis(whole, images) or all(map(there.has, images)):
            result.not_doubled += 1
        elif isinstance(first, Figure) and not there.has_room(images[0]):
            result.no_room.append(first)
        else:
            kept += there.missing(images[0]) if len(whole) == 1 else images
    labels = {token.label for token in mat.tokens if token.kind == "objective"}
    for image, copy in zip(kept, copies(mat, kept, mat.layers[0].id), strict=True):
        if isinstance(copy, Token) and copy.kind == "objective":
            copy = replace(copy, label=_next_label(copy.label, labels))
            labels.add(copy.label)
        result.made.append(replace(copy, layer=image.layer))
    return result


def _wholes(things: Iterable[Thing]) -> list[list[Thing]]:
    """Each group or lone thing. What is borne comes after its bearer."""
    together: dict[tuple[bool, int], list[Thing]] = {}
    for thing in things:
        group = group_of(thing)
        together.setdefault((group is None, (group or thing).id), []).append(thing)
    return sorted(together.values(), key=lambda whole: bearer_of(whole[0]) is not None)


def _image(mat: Mat, thing: T, middle: Point, way: Way) -> T:
    def turned(degrees: float) -> float:
        ways = {"left_right": 180 - degrees, "top_bottom": -degrees, "half_turn": degrees + 180}
        return ways[way] % 360

    image = transformed(thing, Transform(middle, _FLIPS[way]))
    match image:
        case Piece() if image.group:
            # A group's front is a quarter turn on from its `turn`.
            turn = (turned(image.group.turn + 90) - 90) % 360
            return replace(image, group=replace(image.group, turn=turn))
        case Figure():
            side = other_side(mat, image.side)
            return replace(image, facing=turned(image.facing), side=side, colour=None)
        case Zone():
            return replace(image, side=other_side(mat, image.side), label="")
        case Writing() if way != "half_turn":
            return replace(image, angle=-image.angle % 360)
        case Template():
            outline = tuple((x, y if way == "half_turn" else -y) for x, y in image.outline)
            return replace(image, angle=turned(image.angle), outline=outline)
    return image


def _footprint(thing: Thing) -> BaseGeometry:
    match thing:
        case Piece() | Zone():
            return thing.shape()
        case Stroke():
            return shapely.GeometryCollection([line_or_point(path) for path in thing.paths])
        case Figure():
            return shapely.Point(thing.at).buffer(thing.radius - _HAIR)
        case Template():
            return shapely.Point(thing.origin)
        case Writing() | Token() | Counter():
            return shapely.Point(thing.at).buffer(getattr(thing, "size", _TOKEN))
    raise TypeError(type(thing).__name__)


def _on_the_axis(whole: Sequence[Thing], images: Sequence[Thing]) -> bool:
    """Its copy would run into it. Ground may overlap its copy by up to half."""
    first, group = whole[0], group_of(whole[0])
    if isinstance(first, Stroke | Template) or not getattr(first, "on_mat", True):
        return False
    own, copy = (
        outline_of(each for each in things if isinstance(each, Piece))
        if group
        else _footprint(things[0])
        for things in (whole, images)
    )
    is_built = group is not None and group.kind != PLAIN_GROUP
    allowed = own.area / 2 if paths_of(first) and not is_built else 0.0
    return own.intersection(copy).area > allowed + EPSILON


class _WhatIsThere:
    """The mat's own things, looked up by kind and place."""

    def __init__(self, mat: Mat) -> None:
        self._mat = mat
        self._things = [
            each
            for each in mat.things()
            if bearer_of(each) is None and getattr(each, "on_mat", True)
        ]
        self._shapes = [_footprint(each) for each in self._things]
        self._tree = shapely.STRtree(self._shapes)

    def _alike(self, image: Thing) -> list[tuple[Thing, BaseGeometry]]:
        near = self._tree.query(_footprint(image), "dwithin", _HAIR / 2)
        found = ((self._things[n], self._shapes[n]) for n in near)
        return [(each, shape) for each, shape in found if _kind(each) == _kind(image)]

    def has(self, image: Thing) -> bool:
        if isinstance(image, Piece) and not image.area:
            return not self.missing(image)
        own = _footprint(image)
        # Comparing every point is slow, and most ink differs in its bounds already.
        close = (s for _, s in self._alike(image) if math.dist(s.bounds, own.bounds) < 2 * _HAIR)
        return any(own.hausdorff_distance(shape) < _HAIR for shape in close)

    def has_room(self, image: Thing) -> bool:
        if not isinstance(image, Figure) or not image.on_mat:
            return True
        mat, own = self._mat, _footprint(image)
        fits = not has_hexes(mat) or all(map(mat.grid.contains, image.cells(mat.grid)))
        others = (_footprint(each) for each in mat.on_storey(mat.figures_in_play(), image.z))
        return fits and mat.holds(image.at) and not any(map(own.intersects, others))

    def missing(self, image: Thing) -> Sequence[Thing]:
        """Of a wall, only the stretches where none like it stands."""
        if not isinstance(image, Piece) or image.area:
            return [image]
        line = image.shape()
        bands = (shape.buffer(_HAIR, cap_style="flat") for _, shape in self._alike(image))
        along = [band for band in bands if line.intersection(band).length > 10 * _HAIR]
        if not along:
            return [image]
        rest = reshaped(image, shapely.line_merge(line - shapely.union_all(along)))
        return [part for part in rest if part.shape().length > 10 * _HAIR]


def _kind(thing: Thing) -> object:
    told_by = ("preset", "area", "kind", "shape", "angle", "side")
    fields = (getattr(thing, name) for name in told_by if name in thing.__struct_fields__)
    return (type(thing), thing.layer, z_of(thing), *fields)


def _next_label(label: str, taken: set[str]) -> str:
    """Objectives 1 and A are followed by 2 and B. A name gets a number."""
    if label.isdecimal():
        following = map(str, range(1, len(taken) + 2))
    elif len(label) == 1 and "A" <= label <= "Z":
        following = map(chr, range(ord("A"), ord("Z") + 1))
    else:
        return unused_name(label, taken) if label else label
    return next((each for each in following if each not in taken), label)
