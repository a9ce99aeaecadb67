"""The ground within one move of a model, as its base's centre meets it."""

import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Piece, Point, landscape
from engine.mat.geometry.arrays import Flags, Floats, Indices, lengths, segments
from engine.mat.geometry.outlines import united
from engine.mat.geometry.surfaces import Slab
from engine.trench.measure import MELEE_RANGE
from engine.trench.routes import other_models
from engine.trench.routes.crossings import Fence
from engine.trench.routes.flight import Skyline, layers_of_air
from engine.trench.routes.going import Going
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.outlines import clipped, grown, thinned
from engine.trench.routes.stance import (
    Stance,
    ceiling_over,
    decks_over,
    is_dug_out,
    lintels_lowered,
)
from engine.trench.routes.standing import clearance


@dataclass(frozen=True)
class Floor:
    """All the surfaces at one height or, with a `skyline`, all that a flyer sees from there."""

    level: float
    walkable: Fence
    zones: Fence
    """Within 1" of an enemy, or on the base of one that the model is engaged with."""
    difficult: Fence
    danger: Fence
    skyline: Skyline | None

    def costs(self, starts: Floats, ends: Floats) -> Floats:
        """The inches paid along straight lines."""
        if self.skyline:
            return self.skyline.costs(starts, ends)
        return lengths(ends - starts) * (1 + self.difficult.inside_share(starts, ends))

    def inspect(self, starts: Floats, ends: Floats) -> tuple[Floats, Flags, Flags]:
        """Of straight lines: the cost (infinite if blocked), any danger, and any enemy near."""
        lines = segments(starts, ends)
        cost = np.full(len(lines), np.inf)
        danger, near_enemy = np.zeros((2, len(lines)), bool)
        clear = np.flatnonzero(~self.walkable.is_crossed(lines))
        if len(clear):
            cost[clear] = self.costs(starts[clear], ends[clear])
            for flags, fence in ((danger, self.danger), (near_enemy, self.zones)):
                if not (fence.is_empty or self.skyline):
                    flags[clear] = fence.is_touched(lines[clear])
        return cost, danger, near_enemy


class Relief:
    def __init__(self, mover: Mover, start: Point, inches: float, z: float | None = None) -> None:
        """`z` is the height at `start`, if that is not the model's own."""
        self.mover, self.start, self.inches = mover, start, inches
        mat, radius = mover.mat, mover.model.radius
        self.land = land = landscape(mat)
        self.lowest = land.levels[0]
        self.radius = clearance(mover.model) - SLACK
        (x, y), far = start, inches + radius + 1 + mover.free_inches
        self.in_reach = shapely.box(x - far - 1, y - far - 1, x + far + 1, y + far + 1)
        self.near = lintels_lowered(clipped(land.near(shapely.Point(start), far), self.in_reach))
        edge = min(self.radius, mat.width / 2 - SLACK, mat.height / 2 - SLACK)
        self.window = shapely.box(edge, edge, mat.width - edge, mat.height - edge)
        self.pieces = [(piece, thinned(shape)) for piece, shape in self.near]
        self.roofs = [(piece, shape) for piece, shape in self.pieces if piece.can_be_stood_on]
        self.gaps = [
            (piece, shape)
            for piece, shape in self.pieces
            if piece.is_gap
            or (mover.flying and piece.going == "impassable" and not piece.thickness)
        ]
        self.stairs = [each for each in land.stairs if each.shape.intersects(self.in_reach)]
        self.is_layered = bool(self.lowest or self.stairs or any(p.bottom for p, _ in self.near))
        """Whether anything here has an underside, or is a way to what has."""
        self.tree = shapely.STRtree([shape for _, shape in self.pieces])
        self.going = Going(mover, self.near, self.pieces)
        self.start_z = land.elevation(start, mover.model.z if z is None else z)
        self.start_level = self.level_for(self.start_z)
        self._floors: dict[float, Floor] = {}
        self._crowded: dict[float, Fence] = {}

    def for_mover(self, mover: Mover) -> "Relief":
        """The same ground for the same model, when it may climb and jump more or less far."""
        twin = copy.copy(self)
        twin.mover = mover
        return twin

    @cached_property
    def slabs(self) -> list[Slab]:
        """The roofs, and then the heads of stairs and the bottoms of gaps over a cellar."""
        found = [Slab(shape, piece.bottom, piece.height, piece) for piece, shape in self.roofs]
        for slab in self.land.surfaces.slabs if self.is_layered else ():
            if slab.piece and not slab.piece.can_be_stood_on:
                found += [slab] * slab.shape.intersects(self.in_reach)
        return found

    @cached_property
    def layers(self) -> list[float]:
        """For a model that goes through the air: the level of each of its floors."""
        return layers_of_air(self.mover, self.near, self.slabs) if self.is_layered else [0.0]

    def level_for(self, z: float) -> float:
        """That of a floor with the surfaces at this height."""
        if not self.mover.airborne:
            return z
        return max((level for level in self.layers if level <= z), default=self.layers[0])

    def floor(self, z: float) -> Floor:
        if (level := self.level_for(z)) not in self._floors:
            mover, going = self.mover, self.going
            skyline = self._skyline(level) if mover.airborne else None
            walkable = self.window - skyline.roofed_in if skyline else self._walkable(level)
            zones = other_models.zones(mover, self.start, self.inches, level, skyline)
            self._floors[level] = Floor(
                level, Fence(walkable), zones, going.difficult(level), going.danger(level), skyline
            )
        return self._floors[level]

    def _skyline(self, level: float) -> Skyline:
        mover = self.mover
        farthest = self.inches + mover.model.radius + MELEE_RANGE
        enemies = [e for e in mover.mat.enemies_of(mover.model) if e.holds(self.start, farthest)]
        return Skyline(mover, level, self.near, self.slabs, enemies)

    def heights(self, points: Floats, level: Floats | float = 0.0) -> Floats:
        """Where a model comes to rest that is set down from there."""
        return self.land.surfaces.heights(points, level)

    def passed(self, starts: Floats, ends: Floats, margin: float = 0.0) -> tuple[Indices, Indices]:
        """Pairs of a line and one of `pieces` that it meets."""
        line, piece = self.tree.query(segments(starts, ends), "dwithin", margin)
        return line, piece

    def may_go_down_to(self, points: Floats, levels: Floats) -> Flags:
        """A model is in a gap only by falling, unless that is a trench."""
        allowed = levels >= self.lowest
        for piece, shape in self.gaps:
            if is_dug_out(piece):
                allowed |= shapely.contains_xy(shape, points[:, 0], points[:, 1])
        return allowed

    def no_standing(self, z: float) -> Fence:
        """Where a base may pass, but not stop."""
        if (level := self.level_for(z)) not in self._crowded:
            self._crowded[level] = Fence(self._no_standing(level))
        return self._crowded[level]

    def _no_standing(self, level: float) -> BaseGeometry:
        if skyline := self.floor(level).skyline:
            crowded = united(skyline.no_landing())
        else:
            stance = self.mover.stance(level)
            low = [s for p, s in self.near if stance.keeps_off(p) and not stance.is_barrier(p)]
            crowded = grown(low, self.radius)
        bases = other_models.bases(self.mover, self.start, self.inches, level, skyline)
        return shapely.union_all([crowded, *bases])

    def _walkable(self, level: float) -> BaseGeometry:
        stance = self.mover.stance(level)
        bridges = united(s.shape for s in self.slabs if stance.is_lifted_by(s.bottom, s.top))
        solid, spanned = [], []
        for piece, shape in self.near:
            if not (stance.is_barrier(piece) and stance.keeps_off(piece)):
                continue
            if piece.thickness:
                solid.append(shape)
            elif (decks := self._decks_over(piece, shape)).is_empty:
                solid.append(shape - bridges)
            else:
                spanned.append(grown([shape - bridges - decks], self.radius) - decks)
        surface = self._surface(stance) - grown(solid, self.radius) - bridges
        return surface - united(spanned) if spanned else surface

    def _surface(self, stance: Stance) -> BaseGeometry:
        surface: BaseGeometry = self.window
        if stance.level > 0 or stance.level not in self.land.levels:
            own = [slab.shape for slab in self.slabs if slab.top == stance.level]
            own += [
                shape.buffer(-self.radius) if is_dug_out(gap) else shape
                for gap, shape in self.gaps
                if gap.bottom - gap.depth == stance.level
            ]
            surface &= shapely.union_all([shapely.Polygon(), *own])
        if ceiling_over(self.land, stance.feet) < stance.head - SLACK:
            surface &= united(s for gap, s in self.gaps if stance.feet < gap.bottom <= 0)
        return surface

    def _decks_over(self, ground: Piece, shape: BaseGeometry) -> BaseGeometry:
        """A floor laid level across water or a gap is as good as any other."""
        if not self.is_layered:
            return shapely.Polygon()
        decks = decks_over(self.land, ground)
        return united(deck for deck in decks if deck.intersects(shape))
