"""The ground that each thing takes up, for picking it and for repainting it."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import (
    Bounds,
    Counter,
    Figure,
    Mat,
    Piece,
    Point,
    Stroke,
    Template,
    Thing,
    Token,
    Writing,
    Zone,
    template_origin,
    template_shape,
)
from engine.mat.geometry.outlines import line_or_point
from engine.mat.geometry.transform import paths_of
from myst_desktop.canvas.ink import writing_outline

TOKEN_RADIUS = 0.42
Drawn = Piece | Stroke | Writing
"""What a marker makes. It is painted in cached tiles; other things are items of the scene."""


def shape_of(mat: Mat, thing: Thing) -> BaseGeometry:
    match thing:
        case Stroke():
            return shapely.GeometryCollection([line_or_point(path) for path in thing.paths])
        case Writing():
            return shapely.Polygon(writing_outline(thing))
        case Piece():
            return thing.shape()
        case Zone():
            return shapely.make_valid(shapely.Polygon(thing.points))
        case Template():
            return template_shape(mat, thing) | shapely.Point(template_origin(mat, thing))
        case Figure():
            return shapely.Point(thing.at).buffer(thing.radius)
        case Token() | Counter():
            return shapely.Point(thing.at).buffer(TOKEN_RADIUS)
    raise TypeError(type(thing).__name__)


def bounds_around(mat: Mat, things: Iterable[Thing]) -> Bounds:
    """From the points themselves where it can be: making thousands of shapes takes seconds."""
    points: list[Point] = []
    for thing in things:
        if paths := paths_of(thing):
            points += chain.from_iterable(paths)
        elif isinstance(thing, Figure):
            (x, y), radius = thing.at, thing.radius
            points += ((x - radius, y - radius), (x + radius, y + radius))
        else:
            left, top, right, bottom = shape_of(mat, thing).bounds
            points += ((left, top), (right, bottom))
    xs, ys = [x for x, _ in points] or [0.0], [y for _, y in points] or [0.0]
    return (min(xs), min(ys), max(xs), max(ys))


def painted_bounds(thing: Drawn) -> Bounds:
    """With room for the nib, a door's swing and a wall's crossed-out cells."""
    if isinstance(thing, Stroke):
        paths, margin = thing.paths, thing.width + 0.1
    elif isinstance(thing, Piece):
        paths, margin = (thing.points,), 1.2 if thing.door else 0.7
    else:
        paths, margin = (writing_outline(thing),), 0.1
    xs, ys = zip(
        *(paths[0] if len(paths) == 1 else [p for path in paths for p in path]), strict=True
    )
    return (min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


class ShelfIndex:
    """Where the things of one kind are painted."""

    def __init__(self) -> None:
        self.things: tuple[Drawn, ...] = ()
        self._identities = np.empty(0, np.uintp)
        self._bounds = np.empty((0, 4))

    def update(self, things: tuple[Drawn, ...]) -> list[Bounds]:
        """Returns where the picture has changed. An unchanged thing is the same object."""
        if things is self.things:
            return []
        identities = np.fromiter(map(id, things), np.uintp, len(things))
        _, now, before = np.intersect1d(identities, self._identities, True, return_indices=True)
        fresh = np.delete(np.arange(len(things)), now).tolist()
        drawn = [painted_bounds(things[number]) for number in fresh]
        wiped = np.delete(self._bounds, before, axis=0).tolist()
        bounds = np.empty((len(things), 4))
        bounds[now], bounds[fresh] = self._bounds[before], np.reshape(drawn, (-1, 4))
        self.things, self._identities, self._bounds = things, identities, bounds
        return [*drawn, *((left, top, right, bottom) for left, top, right, bottom in wiped)]

    def near(self, bounds: Bounds) -> list[Drawn]:
        """In the order they were drawn."""
        own = self._bounds
        overlap = (own[:, :2] <= bounds[2:]).all(axis=1) & (own[:, 2:] >= bounds[:2]).all(axis=1)
        return [self.things[number] for number in np.flatnonzero(overlap).tolist()]
