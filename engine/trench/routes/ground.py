"""The terrain as the centre of a base meets it. It stands still, so it is worked out once."""

import math
from functools import cached_property
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Mat, Piece, Point, Storey, landscape
from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import Flags, Floats
from engine.mat.geometry.outlines import united, without
from engine.mat.geometry.surfaces import Slab
from engine.mat.geometry.terrain_index import Landscape, Shaped
from engine.trench.routes.going import Going
from engine.trench.routes.mover import SLACK, Gait, Mover
from engine.trench.routes.outlines import all_thinned, clipped, grown
from engine.trench.routes.stance import (
    Stance,
    ceiling_over,
    decks_over,
    is_dug_out,
    lintels_lowered,
    on_own_storey,
    stance_at,
)

_MOST_PIECES, _MOST_POINTS, _MOST_POINTS_EACH, _MOST_SQUARE_INCHES = 250, 3000, 300, 72 * 48
"""A table within these limits is worked out whole, and serves every move until it changes."""


class Extent(NamedTuple):
    """The part of a table that matters to routes of so many inches from one place."""

    centre: Point
    inches: float
    margin: float


class Ground:
    """For one gait. It knows nothing of the models."""

    def __init__(self, land: Landscape, size: tuple[int, int], gait: Gait, extent: Extent) -> None:
        self.land, self.gait, self.extent = land, gait, extent
        width, height = size
        storeys = tuple(Storey(level=level) for level in land.levels)
        self.mat = Mat(width=width, height=height, storeys=storeys)
        """With nothing on it."""
        self.lowest, self.radius = land.levels[0], gait.clearance - SLACK
        (x, y), far = extent.centre, extent.inches + extent.margin
        self.in_reach = shapely.box(x - far - 1, y - far - 1, x + far + 1, y + far + 1)
        self.near = lintels_lowered(clipped(land.near(shapely.Point(x, y), far), self.in_reach))
        edge = min(self.radius, width / 2 - SLACK, height / 2 - SLACK)
        self.window = shapely.box(edge, edge, width - edge, height - edge)
        self.pieces = all_thinned(self.near)
        self.roofs = [(piece, shape) for piece, shape in self.pieces if piece.can_be_stood_on]
        self.gaps = [
            (piece, shape)
            for piece, shape in self.pieces
            if piece.is_gap or (gait.flying and piece.going == "impassable" and not piece.thickness)
        ]
        self.stairs = [each for each in land.stairs if each.shape.intersects(self.in_reach)]
        self.is_layered = bool(self.lowest or self.stairs or any(p.bottom for p, _ in self.near))
        """Whether anything here has an underside, or is a way to what has."""
        self.tree = shapely.STRtree([shape for _, shape in self.pieces])
        self.going = Going(land, gait, self.near, self.pieces)

    @cached_property
    def slabs(self) -> list[Slab]:
        """The roofs, and then the heads of stairs and the bottoms of gaps over a cellar."""
        found = [Slab(shape, piece.bottom, piece.height, piece) for piece, shape in self.roofs]
        for slab in self.land.surfaces.slabs if self.is_layered else ():
            if slab.piece and not slab.piece.can_be_stood_on:
                found += [slab] * slab.shape.intersects(self.in_reach)
        return found

    @cached_property
    def barriers(self) -> list[bool]:
        """For each piece, whether it bars a model that stands at its foot."""
        one_of_each = {piece.bottom: piece for piece, _ in self.pieces}
        stances = {z: on_own_storey(self.mat, piece) for z, piece in one_of_each.items()}
        return [stances[piece.bottom].is_barrier(piece) for piece, _ in self.pieces]

    def stance(self, level: float) -> Stance:
        return stance_at(self.land, level, self.gait.height)

    def heights(self, points: Floats, level: Floats | float = 0.0) -> Floats:
        """Where a model comes to rest that is set down from there."""
        return self.land.surfaces.heights(points, level)

    def may_go_down_to(self, points: Floats, levels: Floats) -> Flags:
        """A model is in a gap only by falling, unless that is a trench."""
        allowed = levels >= self.lowest
        for piece, shape in self.gaps:
            if is_dug_out(piece):
                allowed |= shapely.contains_xy(shape, points[:, 0], points[:, 1])
        return allowed

    def too_low_to_stop_on(self, level: float) -> BaseGeometry:
        """Where a base may pass on foot, but not rest."""
        return grown(self._kept_off(level)[1], self.radius)

    @derived_many(256)
    def _kept_off(self, level: float) -> tuple[list[Shaped], list[BaseGeometry]]:
        """What a base may not rest over: the barriers, and the shapes of the rest."""
        stance, barriers, low = self.stance(level), [], []
        for piece, shape in self.near:
            if stance.keeps_off(piece):
                if stance.is_barrier(piece):
                    barriers.append((piece, shape))
                else:
                    low.append(shape)
        return barriers, low

    def on_foot(self, level: float) -> BaseGeometry:
        """Where the middle of a base can go at that height."""
        stance = self.stance(level)
        bridges = united(s.shape for s in self.slabs if stance.is_lifted_by(s.bottom, s.top))
        solid, spanned = [], []
        for piece, shape in self._kept_off(level)[0]:
            if piece.thickness:
                solid.append(shape)
            elif (decks := self._decks_over(piece, shape)).is_empty:
                solid.append(without(shape, bridges))
            else:
                spanned.append(grown([shape - bridges - decks], self.radius) - decks)
        surface = self._surface(stance)
        near = None if surface is self.window else surface
        return without(surface, grown(solid, self.radius, near), bridges, united(spanned))

    def _surface(self, stance: Stance) -> BaseGeometry:
        surface: BaseGeometry = self.window
        if stance.level > 0 or stance.level not in self.land.levels:
            own = [slab.shape for slab in self.slabs if slab.top == stance.level]
            own += [
                shape.buffer(-self.radius) if is_dug_out(gap) else shape
                for gap, shape in self.gaps
                if gap.bottom - gap.depth == stance.level
            ]
            surface &= united(own)
        if ceiling_over(self.land, stance.feet) < stance.head - SLACK:
            surface &= united(s for gap, s in self.gaps if stance.feet < gap.bottom <= 0)
        return surface

    def _decks_over(self, ground: Piece, shape: BaseGeometry) -> BaseGeometry:
        """A floor laid level across water or a gap is as good as any other."""
        if not self.is_layered:
            return shapely.Polygon()
        decks = decks_over(self.land, ground)
        return united(deck for deck in decks if deck.intersects(shape))


@derived_many(32)
def _whole(land: Landscape, size: tuple[int, int], gait: Gait) -> Ground:
    middle = (size[0] / 2, size[1] / 2)
    return Ground(land, size, gait, Extent(middle, math.hypot(*middle), 2 * gait.clearance))


_part = derived(Ground)


def ground_for(mover: Mover, start: Point, inches: float) -> Ground:
    """Only the table decides which it gets, so a route never depends on what was asked before."""
    mat, land = mover.mat, landscape(mover.mat)
    size = width, height = mat.width, mat.height
    if width * height <= _MOST_SQUARE_INCHES and _is_plain(land):
        return _whole(land, size, mover.gait)
    margin = mover.model.radius + 1 + mover.free_inches
    return _part(land, size, mover.gait, Extent(start, inches, margin))


@derived
def _is_plain(land: Landscape) -> bool:
    points = land.point_counts
    few = len(points) <= _MOST_PIECES and points.sum() <= _MOST_POINTS
    return bool(few and points.max(initial=0) <= _MOST_POINTS_EACH)
