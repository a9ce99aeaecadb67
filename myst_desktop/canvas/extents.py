"""The ground that each thing takes up, for picking it and for repainting it."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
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
from engine.mat.derived import derived
from engine.mat.geometry.arrays import Floats, flat_points
from engine.mat.geometry.outlines import line_or_point
from engine.mat.geometry.transform import paths_of
from engine.mat.model.units import Path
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
    paths: list[Path] = []
    for thing in things:
        if own := paths_of(thing):
            paths += own
        elif isinstance(thing, Figure):
            (x, y), radius = thing.at, thing.radius
            paths.append(((x - radius, y - radius), (x + radius, y + radius)))
        else:
            left, top, right, bottom = shape_of(mat, thing).bounds
            paths.append(((left, top), (right, bottom)))
    xs, ys = flat_points(paths or [((0.0, 0.0),)]).T
    return (float(xs.min()), float(ys.min()), float(xs.max()), float(ys.max()))


def painted_bounds(things: Sequence[Drawn]) -> Floats:
    """A row for each, with room for the nib, a door's swing and a wall's crossed-out cells."""
    if not things:
        return np.empty((0, 4))
    paths, margins = zip(*map(_points_and_margin, things), strict=True)
    points, rim = flat_points(paths), np.array(margins)[:, None]
    starts = np.cumsum([0, *map(len, paths[:-1])])
    low, high = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    return np.hstack([low - rim, high + rim])


def _points_and_margin(thing: Drawn) -> tuple[Sequence[Point], float]:
    if isinstance(thing, Stroke):
        paths = thing.paths
        return paths[0] if len(paths) == 1 else list(chain(*paths)), thing.width + 0.1
    if isinstance(thing, Piece):
        return thing.points, 1.2 if thing.door else 0.7
    return writing_outline(thing), 0.1


class _Change(NamedTuple):
    things: tuple[Drawn, ...]
    identities: NDArray[np.uintp]
    bounds: Floats
    patches: list[Bounds]


class ShelfIndex:
    """Where the things of one kind are painted."""

    def __init__(self) -> None:
        self.things: tuple[Drawn, ...] = ()
        self._identities: NDArray[np.uintp] = np.empty(0, np.uintp)
        self._bounds: Floats = np.empty((0, 4))
        self._foreseen: _Change | None = None

    def foresee(self, things: tuple[Drawn, ...]) -> None:
        """Does the work of the next `update`, and changes nothing that is painted."""
        self._foreseen = None if things is self.things else self._change_to(things)

    def update(self, things: tuple[Drawn, ...]) -> list[Bounds]:
        """Returns where the picture has changed. An unchanged thing is the same object."""
        change, self._foreseen = self._foreseen, None
        if things is self.things:
            return []
        if change is None or change.things is not things:
            change = self._change_to(things)
        self.things, self._identities, self._bounds, patches = change
        return patches

    def _change_to(self, things: tuple[Drawn, ...]) -> _Change:
        identities = np.fromiter(map(id, things), np.uintp, len(things))
        _, now, before = np.intersect1d(identities, self._identities, True, return_indices=True)
        fresh = np.delete(np.arange(len(things)), now).tolist()
        drawn = painted_bounds([things[number] for number in fresh])
        wiped = np.delete(self._bounds, before, axis=0)
        bounds = np.empty((len(things), 4), order="F")
        bounds[now], bounds[fresh] = self._bounds[before], drawn
        patches = list(zip(*np.vstack([drawn, wiped]).T.tolist(), strict=True))
        return _Change(things, identities, bounds, patches)

    def near(self, bounds: Bounds) -> list[Drawn]:
        """In the order they were drawn."""
        if not self.things:
            return []
        left, top, right, bottom = self._bounds.T
        met = (
            (left <= bounds[2]) & (top <= bounds[3]) & (right >= bounds[0]) & (bottom >= bounds[1])
        )
        return [self.things[number] for number in met.nonzero()[0].tolist()]


@derived
def first_indexes(mat: Mat) -> tuple[ShelfIndex, ShelfIndex]:
    """Of its terrain and its strokes, for a new drawing to copy."""
    terrain, strokes = ShelfIndex(), ShelfIndex()
    terrain.update(mat.terrain)
    strokes.update(mat.strokes)
    return terrain, strokes
