"""Paths through the air: up to clear whatever is in the way, and down for nothing.

Coming down is free because any model may jump down, and a fall does not hurt a flyer.
"""

import copy
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Piece, Point
from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import Flags, Floats, lengths
from engine.mat.geometry.outlines import united, without
from engine.mat.geometry.terrain_index import Shaped
from engine.trench.measure import MELEE_RANGE
from engine.trench.routes.air_lines import AirLines, Enemies
from engine.trench.routes.crossings import Fence, areas_of
from engine.trench.routes.ground import Ground
from engine.trench.routes.outlines import grown, thinned
from engine.trench.routes.route import Step
from engine.trench.routes.stance import (
    FREE_STEP,
    Stance,
    ceiling_over,
    decks_over,
    ground_under,
    is_dug_out,
)

_CUT_SPACING = 0.02


@derived
def layers_of_air(ground: Ground) -> list[float]:
    """The heights from which a flyer sees other surfaces, or has other things overhead."""
    if not ground.is_layered:
        return [0.0]
    levels, height, near, slabs = ground.land.levels, ground.gait.height, ground.near, ground.slabs
    needed = {level for level in levels if level <= 0}
    needed |= {slab.top for slab in slabs if slab.bottom > levels[0] and slab.top > levels[0]}
    bottoms = [piece.bottom for piece, _ in near if piece.thickness]
    layers: dict[float, int] = {}
    for level in sorted({*needed, *levels, max([0.0, *bottoms])}):
        overhead = sum(bottom >= level + height - EPSILON for bottom in bottoms)
        if level in needed or overhead not in layers.values():
            layers[level] = overhead
    return list(layers)


class Skyline:
    """What a flyer must pass over or round: tall terrain, and the inch round each enemy.

    It is seen from one `level`. What is overhead there is left out, and all the rest counts as
    solid down to the ground. To go under that, the flyer passes to a lower skyline.
    """

    def __init__(self, terrain: Ground, level: float) -> None:
        """Of the terrain alone. `among` adds the enemies."""
        land, near, slabs = terrain.land, terrain.near, terrain.slabs
        self._terrain, self._land, self._level = terrain, land, level
        self._radius = radius = terrain.radius
        self._stance = stance = terrain.stance(level)
        self._ground = ground = ground_under(land, level)
        self._overhead = [(p, s) for p, s in near if p.thickness and p.is_overhead(stance.head)]
        self._near = [(p, s) for p, s in near if not p.is_overhead(stance.head)]
        self._slabs = [slab for slab in slabs if stance.sees(slab) and slab.top > ground]
        by_top: dict[float, list[Shaped]] = defaultdict(list)
        for (piece, shape), bars in zip(near, terrain.barriers, strict=True):
            if bars and piece.height - ground > FREE_STEP and not piece.is_overhead(stance.head):
                by_top[piece.height].append((piece, shape))
        self._fences = {top: _outline(each, radius, stance) for top, each in by_top.items()}
        self._lowest = land.levels[0]
        self._enemies = Enemies(np.empty((0, 2)), *np.empty((3, 0)))

    def among(self, model: Figure, enemies: Sequence[Figure], lowest: float) -> "Skyline":
        """It goes down into no gap that is deeper than `lowest`."""
        twin = copy.copy(self)
        twin._lowest = lowest
        feet = np.array([enemy.z for enemy in enemies])
        twin._enemies = Enemies(
            np.array([enemy.at for enemy in enemies]).reshape(-1, 2),
            np.array([model.radius + enemy.radius + MELEE_RANGE for enemy in enemies]),
            feet,
            feet + [max(enemy.height, MELEE_RANGE) for enemy in enemies],
        )
        return twin

    @property
    def low_air(self) -> Fence:
        """Where it can fly without rising over any terrain."""
        return _low_air(self._terrain, self._level)

    def roofed_in(self) -> BaseGeometry:
        """What it cannot fly over, for want of room under what is above."""
        ceiling, shut = ceiling_over(self._land, self._level), list[BaseGeometry]()
        if ceiling < self._stance.head - EPSILON:
            return self._terrain.mat.rectangle()
        for top, fence in self._fences.items():
            head = top + self._terrain.gait.height - EPSILON
            if ceiling < head:
                shut.append(fence.region)
            elif low := [shape for piece, shape in self._overhead if piece.bottom < head]:
                shut.append(fence.region & grown(low, self._radius))
        return united(areas_of(each) for each in shut)

    def heights(self, points: Floats) -> Floats:
        return np.maximum(self._land.surfaces.heights(points, self._level), self._lowest)

    def shows(self, model: Figure) -> bool:
        """Whether it stands on one of these surfaces."""
        return self._land.elevation(model.at, self._level) == self._land.elevation(
            model.at, model.z
        )

    def by_height(self, area: BaseGeometry) -> Iterator[tuple[float, BaseGeometry]]:
        """The part of some area that is on each surface."""
        for slab in sorted(self._slabs, key=lambda slab: -slab.top):
            if area.intersects(slab.shape):
                yield slab.top, areas_of(area & slab.shape)
                area = areas_of(area - slab.shape)
        yield self._ground, area

    def level_with(self, z: float, area: BaseGeometry) -> BaseGeometry:
        """The part of some area that is within 1" of that height."""
        z = max(z, self._land.levels[0])
        return united(part for top, part in self.by_height(area) if abs(top - z) <= MELEE_RANGE)

    def no_landing(self) -> Iterator[BaseGeometry]:
        """Each piece spares the roofs above it."""
        alike: dict[tuple[float, int | None], list[Shaped]] = defaultdict(list)
        for piece, shape in self._near:
            stance = self._terrain.stance(self._terrain.mat.storey_at(piece.bottom).level)
            if stance.keeps_off(piece) and stance.level >= self._ground:
                alike[piece.height, None if piece.thickness else piece.id].append((piece, shape))
        for (top, _), pieces in alike.items():
            wide = grown([s.boundary if is_dug_out(p) else s for p, s in pieces], self._radius)
            above, first = [s.shape for s in self._slabs if s.top >= top], pieces[0][0]
            decks = [] if first.thickness else decks_over(self._land, first)
            yield without(wide, united(each for each in above + decks if each.intersects(wide)))

    def corners(self) -> Floats:
        """Where a path may bend round something, as `Fence.corners` gives them."""
        each = (fence.corners(outside=True) for fence in self._fences.values())
        return np.concatenate([np.empty((0, 3, 2)), *each])

    def is_open(self, points: Floats) -> Flags:
        """Whether a base there is clear of everything taller than what it stands on."""
        heights, clear = self.heights(points), np.ones(len(points), bool)
        for top, fence in self._fences.items():
            clear &= (top - heights <= FREE_STEP) | ~fence.holds(points)
        return clear

    def lines(self, starts: Floats, ends: Floats) -> AirLines:
        return AirLines(starts, ends, self.heights, self._fences, self._enemies, self._radius)

    def costs(self, starts: Floats, ends: Floats) -> Floats:
        """Of straight lines. The rise to the roof that one ends on is measured along the slope."""
        return self.lines(starts, ends).costs(np.arange(len(starts)), np.ones(len(starts)))

    def flight(self, start: Point, end: Point) -> "Flight":
        ends = np.array([start, end])
        (z, end_z), cost = self.heights(ends).tolist(), float(self.costs(ends[:1], ends[1:])[0])
        level = z == end_z and cost <= math.dist(start, end) + EPSILON
        return Flight(start, end, z, end_z, cost, "open" if level else "fly", skyline=self)

    def farthest(self, start: Point, end: Point, inches: float) -> Point:
        """Where on a line it comes down, short of any enemy that it would have flown over."""
        shares = np.linspace(0, 1, math.ceil(math.dist(start, end) / _CUT_SPACING) + 1)
        points, line = (
            start + np.subtract(end, start) * shares[:, None],
            np.zeros_like(shares, np.intp),
        )
        good = self.lines(points[:1], points[-1:]).costs(line, shares) <= inches
        centres, radii, feet, _ = self._enemies
        near = lengths(points[:, None] - centres) <= radii
        near &= np.abs(self.heights(points)[:, None] - feet) <= MELEE_RANGE
        good &= ~(near & ~near[0] & ~near[-1]).any(axis=1)
        x, y = points[np.flatnonzero(good).max(initial=0)].tolist()
        return (x, y)


skyline_of = derived_many(64)(Skyline)


@derived_many(64)
def _low_air(ground: Ground, level: float) -> Fence:
    tall = united(fence.region for fence in skyline_of(ground, level)._fences.values())
    return Fence(ground.mat.rectangle().difference(tall))


@dataclass(frozen=True)
class Flight(Step):
    skyline: Skyline = field(kw_only=True, compare=False)

    @property
    def can_be_cut(self) -> bool:
        return True

    def split(self, paid: float) -> tuple[Step, Step]:
        """It lands where it is cut, so each part is measured afresh."""
        point = super().split(paid)[0].end
        if self.kind == "fly":
            point = self.skyline.farthest(self.start, self.end, paid)
        return self.skyline.flight(self.start, point), self.skyline.flight(point, self.end)


def _outline(pieces: list[Shaped], radius: float, stance: Stance) -> Fence:
    def is_sheer(piece: Piece) -> bool:
        return piece.going == "impassable" or not piece.can_be_stood_on or stance.is_under(piece)

    walls = [shape for piece, shape in pieces if is_sheer(piece)]
    hills = [thinned(shape) for piece, shape in pieces if not is_sheer(piece)]
    return Fence(united([grown(walls, radius), *hills]))
