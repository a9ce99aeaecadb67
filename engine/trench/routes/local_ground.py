"""The ground within one move of a model, with the other models on it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat import Point
from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Flags, Floats, lengths, segments
from engine.mat.geometry.outlines import mitred, united
from engine.trench.measure import MELEE_RANGE
from engine.trench.routes import other_models
from engine.trench.routes.crossings import Fence
from engine.trench.routes.flight import Skyline, layers_of_air, skyline_of
from engine.trench.routes.ground import Ground, ground_for
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.route import Route, Step, StepKind
from engine.trench.routes.stance import is_dug_out


@dataclass(frozen=True, eq=False)
class Floor:
    """All the surfaces at one height or, with a `skyline`, all that a flyer sees from there."""

    level: float
    walkable: Fence
    zones: Fence
    """Within 1" of an enemy, or on the base of one that the model is engaged with."""
    difficult: Fence
    danger: Fence
    skyline: Skyline | None

    def _costs(self, starts: Floats, ends: Floats, lines: NDArray[np.object_]) -> Floats:
        """The inches paid along straight lines."""
        if self.skyline:
            return self.skyline.costs(starts, ends)
        cost = lengths(ends - starts)
        if not self.difficult.is_empty and (rough := self.difficult.is_touched(lines)).any():
            cost[rough] *= 1 + self.difficult.inside_share(starts[rough], ends[rough])
        return cost

    def inspect(
        self, starts: Floats, ends: Floats, *, ignoring_enemies: bool = False
    ) -> tuple[Floats, Flags, Flags]:
        """Of straight lines: the cost (infinite if blocked), any danger, and any enemy near."""
        lines = segments(starts, ends)
        cost = np.full(len(lines), np.inf)
        danger, near_enemy = np.zeros((2, len(lines)), bool)
        clear = (~self.walkable.is_crossed(lines)).nonzero()[0]
        if len(lines := lines[clear]):
            cost[clear] = self._costs(starts.take(clear, 0), ends.take(clear, 0), lines)
            if not (self.skyline or self.danger.is_empty):
                danger[clear] = self.danger.is_touched(lines)
            if not (self.skyline or self.zones.is_empty or ignoring_enemies):
                near_enemy[clear] = self.zones.is_touched(lines)
        return cost, danger, near_enemy

    def walk(self, start: Point, end: Point) -> list[Step]:
        """A straight line, cut wherever the ground changes."""
        if start == end:
            return []
        if self.skyline:
            return [self.skyline.flight(start, end)]
        level, fences = self.level, [f for f in (self.difficult, self.danger) if not f.is_empty]
        line = shapely.linestrings((start, end)) if fences else None
        if not (fences := [fence for fence in fences if fence.region.intersects(line)]):
            return [Step(start, end, level, level, _length(start, end))]
        ends = np.array([start, end])
        cuts = {s for f in fences for s in f.crossings(ends[:1], ends[1:])[1].tolist() if 0 < s < 1}
        inner = ends[0] + np.array(sorted(cuts))[:, None] * (ends[1] - ends[0])
        steps = []
        for first, last in pairwise([start, *((x, y) for x, y in inner.tolist()), end]):
            middle = ((first[0] + last[0]) / 2, (first[1] + last[1]) / 2)
            rough, dangerous = (
                fence in fences and fence.has(middle) for fence in (self.difficult, self.danger)
            )
            cost = _length(first, last) * (1 + rough)
            if cost > 0:
                kind: StepKind = "difficult" if rough else "open"
                steps.append(Step(first, last, level, level, cost, kind, dangerous))
        return steps


def _length(start: Point, end: Point) -> float:
    """To the last bit as `lengths` has it, which `math.dist` is not."""
    return abs(complex(end[0] - start[0], end[1] - start[1]))


def level_for(ground: Ground, z: float) -> float:
    """That of a floor with the surfaces at this height."""
    if not ground.gait.airborne:
        return z
    layers = layers_of_air(ground)
    return max((level for level in layers if level <= z), default=layers[0])


def walkable(ground: Ground, z: float) -> Fence:
    return _walkable(ground, level_for(ground, z))


@derived_many(256)
def _walkable(ground: Ground, level: float) -> Fence:
    if ground.gait.airborne:
        return Fence(ground.window - skyline_of(ground, level).roofed_in())
    return Fence(ground.on_foot(level))


@derived_many(256)
def _no_stopping(ground: Ground, level: float) -> Fence:
    if ground.gait.airborne:
        return Fence(united(skyline_of(ground, level).no_landing()))
    return Fence(ground.too_low_to_stop_on(level))


class Relief:
    def __init__(self, mover: Mover, start: Point, inches: float, z: float | None = None) -> None:
        """`z` is the height at `start`, if that is not the model's own."""
        self.mover, self.start, self.inches = mover, start, inches
        self.ground = ground = ground_for(mover, start, inches)
        self.start_z = ground.land.elevation(start, mover.model.z if z is None else z)
        self.start_level = level_for(ground, self.start_z)
        self._dangers = ground.going.dangers_for(mover.model)

    def floor(self, z: float) -> Floor:
        return self._floor(level_for(self.ground, z))

    @derived_many(256)
    def _floor(self, level: float) -> Floor:
        ground, skyline = self.ground, self._skyline(level) if self.mover.airborne else None
        zones = other_models.zones(self.mover, self.start, self.inches, level, skyline)
        difficult = ground.going.difficult(level)
        return Floor(level, walkable(ground, level), zones, difficult, self.danger(level), skyline)

    def _skyline(self, level: float) -> Skyline:
        model, ground, start = self.mover.model, self.ground, shapely.Point(self.start)
        farthest = self.inches + model.radius + MELEE_RANGE
        enemies = [e for e in self.mover.mat.enemies_of(model) if e.holds(self.start, farthest)]
        trenches = (p for p, s in ground.gaps if is_dug_out(p) and s.dwithin(start, farthest))
        lowest = min([model.z, ground.lowest, *(each.bottom - each.depth for each in trenches)])
        return skyline_of(ground, level).among(model, enemies, lowest)

    def danger(self, z: float) -> Fence:
        """What a route would enter."""
        return self.ground.going.danger(self._dangers, z)

    def dangerous_ground(self, z: float) -> BaseGeometry:
        """The same, but for a flyer it is where it would roll on landing."""
        return self.ground.going.dangerous_ground(self._dangers, z)

    @derived_many(256)
    def no_standing(self, level: float) -> tuple[Fence, Fence]:
        """Where a base may pass on a floor but not stop, for the terrain and for other bases."""
        skyline = self.floor(level).skyline
        bases = other_models.bases(self.mover, self.start, self.inches, level, skyline)
        return _no_stopping(self.ground, level), Fence(bases)

    def may_stop(self, level: float, points: Floats) -> Flags:
        terrain, bases = self.no_standing(level)
        return ~(terrain.holds(points) | bases.holds(points))

    @cached_property
    def lead(self) -> Route:
        """Nothing, unless the GM has left the base overlapping terrain."""
        start, floor = self.start, self.floor(self.start_level)
        if floor.walkable.is_empty or floor.walkable.has(start):
            return Route(start)
        inside = mitred(floor.walkable.region, -SLACK)
        if inside.is_empty:
            return Route(start)
        x, y = shapely.shortest_line(inside, shapely.Point(start)).coords[0]
        return Route(start, tuple(floor.walk(start, (x, y))))
