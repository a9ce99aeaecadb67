"""The ground that each thing takes up, for picking it and for repainting it."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import (
    Bounds,
    Counter,
    Figure,
    Mat,
    Piece,
    Stroke,
    Template,
    Thing,
    Token,
    Writing,
    Zone,
    template_origin,
    template_shape,
)
from myst_desktop.canvas.ink import writing_outline

TOKEN_RADIUS = 0.42
Drawn = Piece | Stroke | Writing
"""What a marker makes. It is painted in cached tiles; other things are items of the scene."""


def shape_of(mat: Mat, thing: Thing) -> BaseGeometry:
    match thing:
        case Stroke():
            return shapely.GeometryCollection(
                [
                    shapely.LineString(p) if len(set(p)) > 1 else shapely.Point(p[0])
                    for p in thing.paths
                ]
            )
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
    left, top, right, bottom = shapely.total_bounds([shape_of(mat, t) for t in things]).tolist()
    return (left, top, right, bottom)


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
        self._known: dict[int, tuple[Drawn, Bounds]] = {}
        self._bounds = np.empty((0, 4))

    def update(self, things: tuple[Drawn, ...]) -> list[Bounds]:
        """Compares old and new by id, and returns where the picture has changed."""
        if things is self.things:
            return []
        earlier, self._known, changed = self._known, {}, []
        for thing in things:
            known = earlier.pop(thing.id, None)
            if known is None or known[0] is not thing:
                changed += [] if known is None else [known[1]]
                known = (thing, painted_bounds(thing))
                changed.append(known[1])
            self._known[thing.id] = known
        self.things = things
        self._bounds = np.array([bounds for _, bounds in self._known.values()]).reshape(-1, 4)
        return changed + [bounds for _, bounds in earlier.values()]

    def near(self, bounds: Bounds) -> list[Drawn]:
        """In the order they were drawn."""
        own = self._bounds
        overlap = (own[:, :2] <= bounds[2:]).all(axis=1) & (own[:, 2:] >= bounds[:2]).all(axis=1)
        return [self.things[number] for number in np.flatnonzero(overlap).tolist()]
