"""The ground within one move of a model, as its base's centre meets it."""

import copy
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Mat, Piece, Point, bearing, landscape
from engine.mat.geometry.arrays import (
    Flags,
    Floats,
    Indices,
    cross,
    left_of,
    lengths,
    segments,
    unit,
)
from engine.mat.geometry.outlines import united
from engine.trench.editions import Edition
from engine.trench.measure import MELEE_RANGE, engaged_with, melee_radius, share_a_level
from engine.trench.profiles import keywords_of
from engine.trench.routes.crossings import HAIR, Fence
from engine.trench.routes.flight import Skyline
from engine.trench.routes.outlines import clipped, grown, thinned
from engine.trench.routes.standing import (
    clearance,
    is_barrier,
    keeps_bases_off,
    level_at,
    lies_open,
)
from engine.trench.scenario import Scenario

SLACK = 1e-3
"""Obstacles are grown by this much less than the radius, so a base in contact is outside them."""
FREE_JUMPS = 3
"""A search looks far enough for so many jumps with free landings, in one drag."""
_ZONE_SIDES = 24
_ZONE_TURNS = (np.arange(_ZONE_SIDES) + 0.5) * math.tau / _ZONE_SIDES
_GATE_DEPTH = 0.8
_GATE_SLOPES = np.tan(np.radians([-30, -15, 0, 15, 30]))


@dataclass(frozen=True)
class Mover:
    mat: Mat
    model: Figure
    """Where its move begins."""
    movement: float
    book: Edition
    scenario: Scenario
    longest_move: float = 0.0
    """If it is more than `movement`, as a charge may be. A climb must fit inside one move."""

    @property
    def one_move(self) -> float:
        return max(self.movement, self.longest_move)

    @cached_property
    def flying(self) -> bool:
        return "FLYING" in keywords_of(self.model)

    @property
    def airborne(self) -> bool:
        return self.flying and self.book.flyers_go_through_the_air

    @property
    def free_inches(self) -> float:
        """How much farther it may get than it pays for, by setting its base down after jumps."""
        return FREE_JUMPS * 2 * self.model.radius * self.book.jump_landing_is_free

    @cached_property
    def engaged(self) -> tuple[Figure, ...]:
        return engaged_with(self.mat, self.model)


@dataclass(frozen=True)
class Floor:
    level: float
    walkable: Fence
    zones: Fence
    """Within 1" of an enemy, or on the base of one that the model is engaged with."""


class Relief:
    def __init__(self, mover: Mover, start: Point, inches: float) -> None:
        self.mover, self.start, self.inches = mover, start, inches
        mat, radius = mover.mat, mover.model.radius
        self.radius = clearance(mover.model) - SLACK
        (x, y), far = start, inches + radius + 1 + mover.free_inches
        in_reach = shapely.box(x - far - 1, y - far - 1, x + far + 1, y + far + 1)
        self.near = clipped(landscape(mat).near(shapely.Point(start), far), in_reach)
        edge = min(self.radius, mat.width / 2 - SLACK, mat.height / 2 - SLACK)
        self.window = shapely.box(edge, edge, mat.width - edge, mat.height - edge)
        self.pieces = [(piece, thinned(shape)) for piece, shape in self.near]
        self.roofs = [(piece, shape) for piece, shape in self.pieces if piece.can_be_stood_on]
        self.gaps = [
            (piece, shape)
            for piece, shape in self.pieces
            if piece.is_gap or (mover.flying and not piece.height and is_barrier(piece, 0))
        ]
        self.tree = shapely.STRtree([shape for _, shape in self.pieces])
        self.start_level = self.level(start)
        self._floors: dict[float, Floor] = {}
        self._crowded: dict[float, Fence] = {}

    def for_mover(self, mover: Mover) -> "Relief":
        """The same ground for the same model, when it may climb and jump more or less far."""
        twin = copy.copy(self)
        twin.mover = mover
        return twin

    @cached_property
    def skyline(self) -> Skyline | None:
        """For a model that goes through the air. It has one floor for every height."""
        mover = self.mover
        if not mover.airborne:
            return None
        farthest = self.inches + mover.model.radius + MELEE_RANGE
        enemies = [e for e in mover.mat.enemies_of(mover.model) if e.holds(self.start, farthest)]
        return Skyline(mover.mat, mover.model, self.radius, self.near, enemies)

    @cached_property
    def difficult(self) -> Fence:
        if self.mover.flying or "DIFFICULT TERRAIN" in keywords_of(self.mover.model).negated:
            return Fence(shapely.Polygon())
        rough = [p for p, _ in self.pieces if p.area and p.going in ("demanding", "critical")]
        return Fence(self._uncovered(rough).buffer(-SLACK / 1000, join_style="mitre"))

    @cached_property
    def danger(self) -> Fence:
        """What a route would enter. A flyer passes over it."""
        return Fence(shapely.Polygon() if self.mover.flying else self.dangerous_ground())

    def dangerous_ground(self) -> BaseGeometry:
        """All that the model is not in already. A flyer rolls wherever it lands."""
        if "DANGEROUS TERRAIN" in keywords_of(self.mover.model).negated:
            return shapely.Polygon()
        origin = shapely.Point() if self.mover.flying else shapely.Point(self.mover.model.at)
        pieces = [p for p, shape in self.near if p.dangerous and not shape.intersects(origin)]
        return self._uncovered(pieces).buffer(SLACK, join_style="mitre", cap_style="square")

    def floor(self, level: float) -> Floor:
        level = 0.0 if self.mover.airborne else level
        if level not in self._floors:
            self._floors[level] = Floor(level, Fence(self._walkable(level)), self._zones(level))
        return self._floors[level]

    def level(self, point: Point) -> float:
        return 0.0 if self.mover.airborne else level_at(self.mover.mat, point)

    def levels(self, points: Floats) -> Floats:
        if self.mover.airborne:
            return np.zeros(len(points))
        return landscape(self.mover.mat).surfaces.heights(points)

    def costs(self, starts: Floats, ends: Floats) -> Floats:
        """The inches paid along straight lines."""
        if self.skyline:
            return self.skyline.costs(starts, ends)
        return lengths(ends - starts) * (1 + self.difficult.inside_share(starts, ends))

    def inspect(self, floor: Floor, starts: Floats, ends: Floats) -> tuple[Floats, Flags, Flags]:
        """Of straight lines: the cost (infinite if blocked), any danger, and any enemy near."""
        lines = segments(starts, ends)
        cost = np.full(len(lines), np.inf)
        danger, near_enemy = np.zeros((2, len(lines)), bool)
        clear = np.flatnonzero(~floor.walkable.is_crossed(lines))
        if len(clear):
            cost[clear] = self.costs(starts[clear], ends[clear])
            for flags, fence in ((danger, self.danger), (near_enemy, floor.zones)):
                if not (fence.is_empty or self.skyline):
                    flags[clear] = fence.is_touched(lines[clear])
        return cost, danger, near_enemy

    def gates(self, point: Point) -> Floats:
        """The best places to cross the edge of difficult ground, for a point just inside it.

        They lie within 30 degrees of straight out, which is finer than the bends along the edge.
        """
        if self.difficult.is_empty or not self.difficult.holds(np.array([point]))[0]:
            return np.empty((0, 2))
        starts, ends = self.difficult.edges.transpose(1, 0, 2)
        along, offset = unit(ends - starts), point - starts
        depth = cross(along, offset)
        steps = (offset * along).sum(axis=1)[:, None] + depth[:, None] * _GATE_SLOPES
        near = (depth > 0) & (depth < _GATE_DEPTH)
        edge, gate = np.nonzero(
            near[:, None] & (steps > 0) & (steps < lengths(ends - starts)[:, None])
        )
        outside = starts[edge] - left_of(along[edge]) * HAIR
        return np.asarray(outside + along[edge] * steps[edge, gate, None])

    def passed(self, starts: Floats, ends: Floats, margin: float = 0.0) -> tuple[Indices, Indices]:
        """Pairs of a line and one of `pieces` that it meets."""
        line, piece = self.tree.query(segments(starts, ends), "dwithin", margin)
        return line, piece

    def no_standing(self, level: float) -> Fence:
        """Where a base may pass, but not stop."""
        if level not in self._crowded:
            self._crowded[level] = Fence(self._no_standing(level))
        return self._crowded[level]

    def _no_standing(self, level: float) -> BaseGeometry:
        model = self.mover.model
        if self.mover.airborne:
            crowded = united(self._no_landing())
        else:
            low = (
                s for p, s in self.near if keeps_bases_off(p, level) and not is_barrier(p, level)
            )
            crowded = grown(list(low), self.radius)
        bases = [
            self._disc(other.at, other.radius + model.radius)
            for other in self.mover.mat.figures_in_play()
            if other.id != model.id
            and other.holds(self.start, self.inches + model.radius + self.mover.free_inches)
            and (self.mover.airborne or abs(other.z - level) < model.height)
        ]
        return shapely.union_all([crowded, *bases])

    def _no_landing(self) -> Iterator[BaseGeometry]:
        """With one floor for every height, each piece spares the roofs above it."""
        roofs = [(piece.height, shape) for piece, shape in self.near if piece.can_be_stood_on]
        for piece, shape in self.near:
            if keeps_bases_off(piece, 0):
                wide = grown([shape], self.radius)
                above = [s for height, s in roofs if height >= piece.height and s.intersects(wide)]
                yield wide.difference(united(above))

    def _walkable(self, level: float) -> BaseGeometry:
        surface: BaseGeometry = self.window
        if self.mover.airborne:
            return surface
        if level:
            own = [s for p, s in (*self.roofs, *self.gaps) if level in (p.height, -p.depth)]
            surface = surface.intersection(shapely.union_all(own))
        higher = [shape for piece, shape in self.roofs if piece.height > level]
        bridges = united(higher)
        solid = [
            shape if piece.height else shape.difference(bridges)
            for piece, shape in self.near
            if is_barrier(piece, level) and keeps_bases_off(piece, level)
        ]
        return surface.difference(grown(solid, self.radius)).difference(bridges)

    def _zones(self, level: float) -> Fence:
        mover = self.mover
        discs, farthest = [], self.inches + mover.free_inches
        for enemy in mover.mat.enemies_of(mover.model):
            radius = melee_radius(mover.model, enemy.z if mover.airborne else level, enemy)
            if enemy in mover.engaged:
                solid = share_a_level(mover.model, enemy)
                radius = mover.model.radius + enemy.radius if solid else None
            if radius is not None and math.dist(self.start, enemy.at) < farthest + radius:
                disc = self._disc(enemy.at, radius)
                discs.append(self._level_with(enemy, disc) if mover.airborne else disc)
        return Fence(united(discs))

    def _level_with(self, enemy: Figure, ground: BaseGeometry) -> BaseGeometry:
        """The part of some ground that is within 1" of the enemy's height."""
        rises = [(p.height - enemy.z, s) for p, s in self.roofs if s.intersects(ground)]
        if enemy.z > MELEE_RANGE:
            ground &= united(shape for rise, shape in rises if abs(rise) <= MELEE_RANGE)
        return ground - united(shape for rise, shape in rises if rise > MELEE_RANGE)

    def _disc(self, centre: Point, radius: float) -> shapely.Polygon:
        """A polygon just outside the circle, with a flat side to the start so as not to hold it."""
        apart = math.dist(centre, self.start)
        flat = radius + SLACK
        if radius - SLACK < apart < flat + SLACK:
            flat = apart - SLACK / 10
        turns = math.radians(bearing(centre, self.start)) + _ZONE_TURNS
        corners = np.stack([np.cos(turns), np.sin(turns)], axis=1) * flat / math.cos(_ZONE_TURNS[0])
        return shapely.Polygon(centre + corners)

    def _uncovered(self, pieces: list[Piece]) -> BaseGeometry:
        wanted = {id(piece) for piece in pieces}
        roofs = [(n, p, s) for n, (p, s) in enumerate(self.pieces) if p.can_be_stood_on]
        shapes: list[BaseGeometry] = [shapely.Polygon()]
        for number, (piece, shape) in enumerate(self.pieces):
            if id(piece) in wanted:
                for drawn, later, roof in roofs:
                    if drawn > number and not lies_open(piece, [later]) and shape.intersects(roof):
                        shape = shape.difference(roof)
                shapes.append(shape)
        return shapely.union_all(shapes)
