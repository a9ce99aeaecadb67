"""Routes over a whole table, from any number of starts.

The ground, its prices and the ways over edges are those of a move. Only the search differs: it
bends at a lattice of half inches and along each outline, and so reads a little long.
"""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely
from msgspec.structs import replace

from engine.mat import EPSILON, Figure, Point, landscape
from engine.mat.geometry.arrays import Flags, Floats, Indices, distinct, lengths, unit
from engine.mat.geometry.outlines import mitred
from engine.play import Message, State, msg
from engine.play.analysis import Camp, Walks, Work
from engine.play.analysis.spots import USUAL
from engine.play.analysis.walks import Arrivals
from engine.trench.analysis.lattice_arrays import (
    EDGE,
    PITCH,
    Edges,
    by_source,
    clearances,
    in_lots,
    lattice_points,
)
from engine.trench.measure import MELEE_RANGE, melee_radius, tenths
from engine.trench.movement.rolls_on_route import hazards_on
from engine.trench.routes.crossings import HAIR
from engine.trench.routes.flight import layers_of_air
from engine.trench.routes.links import find_links
from engine.trench.routes.local_ground import Floor, Relief, level_for
from engine.trench.routes.melee_rings import walled_off
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.route import Route, Step

_HALF = ((1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (-1, 2), (-1, 1), (-2, 1))
_JOIN = 1.5 * PITCH
"""How far the lines go from a place that is off the lattice."""
_MARGIN = 0.05
_BATCH = 4000
_OFF_LATTICE_LOT = 500
"""Each such place has a dozen lines, all beside terrain."""


@dataclass(frozen=True)
class Rings:
    """The ways to come within 1" of some targets: from a place, for so many inches more."""

    target: Indices
    place: Indices
    more: Floats

    def least(self, cost: Floats, rolls: Floats, count: int) -> tuple[Floats, Floats]:
        """For each target, the inches and the rolls on the way."""
        total, (least, rolled) = cost[self.place] + self.more, np.full((2, count), np.inf)
        np.minimum.at(least, self.target, total)
        best = total == least[self.target]
        np.minimum.at(rolled, self.target[best], rolls[self.place[best]])
        return least, rolled


@dataclass(frozen=True)
class _March(Arrivals):
    inches: Floats
    """To every place, and not only to those of the lattice."""
    spent: Floats
    """The same, with what is lost where a climb has to wait for the next turn."""


class Lattice(Walks):
    """`points` are the lattice on every surface, and `places` those and then the ones off it."""

    area_each = PITCH**2

    def __init__(self, state: State, mover: Mover, start: Point | None = None) -> None:
        """Give a `start` in a gap, for the ways out of it."""
        self._state, self._mover, self.mat = state, mover, mover.mat
        self.arm, size = MELEE_RANGE + mover.model.radius, (self.mat.width, self.mat.height)
        start = start or (size[0] / 2, size[1] / 2)
        self._relief = Relief(mover, start, math.hypot(*size) + mover.one_move)
        self._ground = self._relief.ground
        self._columns, self._rows = (round(side / PITCH) + 1 for side in size)
        self._grid = lattice_points(self._columns, 0, self._columns * self._rows)
        tiers = self._tiers()
        tier, self._square = np.nonzero(np.isfinite(tiers))
        self._numbers = np.full(tiers.shape, -1)
        """For each tier and each point of the grid, the place there."""
        self._numbers[tier, self._square] = np.arange(len(tier))
        self.points, self._point_levels = self._grid[self._square], tiers[tier, self._square]
        self.levels = self._ground.heights(self.points, self._point_levels)

    def _tiers(self) -> Floats:
        """Rows of the level of a floor over each point of the grid. NaN where it has no more."""
        ground = self._ground
        if self._mover.airborne:
            return np.repeat(np.array(layers_of_air(ground))[:, None], len(self._grid), axis=1)
        levels = {*ground.land.levels, *(s.top for s in ground.slabs if s.bottom > ground.lowest)}
        found = [ground.heights(self._grid, level) for level in sorted(levels)]
        tiers = np.array(found)
        tiers[1:][tiers[1:] == tiers[:-1]] = np.nan
        tiers.sort(axis=0)
        return np.asarray(tiers[np.isfinite(tiers).any(axis=1)])

    def survey(self) -> Work[None]:
        relief, ground, count = self._relief, self._ground, len(self.points)
        ways = find_links(relief, self._mover.one_move)
        links = list(map(ways.step, np.flatnonzero(~ways.are_falls(self._mover.book)).tolist()))
        yield 0.1
        floor_at = partial(level_for, ground)
        ends = [((*k.start, floor_at(k.z)), (*k.end, floor_at(k.end_z))) for k in links]
        joints, link_ends = np.unique(np.reshape(ends, (-1, 3)), axis=0, return_inverse=True)
        on_grid = np.column_stack([self.points, self._point_levels])
        allowed = ground.may_go_down_to(self.points, self._point_levels)
        levels = distinct([*self._point_levels[allowed], *joints[:, 2], relief.start_level])
        self._floors = [relief.floor(level) for level in levels.tolist()]
        places = np.concatenate([on_grid, joints, *map(self._outlines, self._floors)])
        self.places, self._levels = places[:, :2].copy(), places[:, 2].copy()
        self.heights = ground.heights(self.places, self._levels)
        self._in_danger = np.zeros(len(self.places), bool)
        self._open, self.may_stop = np.zeros((2, len(self.places)), bool)
        for floor in self._floors:
            here = self._levels == floor.level
            points = self.places[here]
            self._open[here] = floor.walkable.holds(points) & ~floor.zones.holds(points)
            if floor.skyline:
                self._open[here] &= floor.skyline.is_open(points)
            self.may_stop[here] = relief.may_stop(floor.level, points)
            self._in_danger[here] = floor.danger.holds(points)
            yield 0.2
        self.may_stop &= self._open
        self._off_lattice = shapely.STRtree(np.asarray(shapely.points(self.places[count:])))
        self._room = yield from self._open_ground()
        self.standing, self.on_ground = self.may_stop[:count], self.heights[:count] == 0
        self.beside = np.full((count, 2 * len(_HALF)), -1, np.int32)
        found = [self._link_edges(links, link_ends.reshape(-1, 2) + count)]
        opened = np.flatnonzero(self._open)
        for batch in in_lots(opened, _BATCH):
            for way in range(len(_HALF)):
                found.append(self._lattice_edges(batch[batch < count], way))
                yield 0.2 + 0.8 * batch.max(initial=0) / len(self.places)
            for off in in_lots(batch[batch >= count], _OFF_LATTICE_LOT):
                extra, near = self._near(self.places[off], _JOIN)
                found.append(self._walks(off[extra][near < off[extra]], near[near < off[extra]]))
                yield 0.2 + 0.8 * batch.max(initial=0) / len(self.places)
        self._edges, self._first_edge = by_source(found, len(self.places))

    def _outlines(self, floor: Floor) -> Floats:
        """Places along the edge of a floor, which also line any passage that the lattice misses."""
        inner = mitred(floor.walkable.region, -10 * HAIR)
        points = distinct(shapely.get_coordinates(shapely.segmentize(inner, PITCH)))
        return np.column_stack([points, np.full(len(points), floor.level)])

    def _open_ground(self) -> Work[Floats]:
        """How far the base can go from each place, any way, and be sure to meet nothing."""
        model, room = self._mover.model, np.zeros(len(self.places))
        for first in range(0, len(self._grid), _BATCH):
            end = min(first + _BATCH, len(self._grid))
            room[first:end] = clearances(landscape(self.mat), self._columns, first, end)
            yield 0.2
        room[: len(self.points)] = room[self._square]
        for enemy in self.mat.enemies_of(model):
            np.minimum(room, lengths(self.places - enemy.at) - enemy.radius - MELEE_RANGE, out=room)
        return np.asarray(room - model.radius - _MARGIN)

    def _near(self, points: Floats, distance: float) -> tuple[Indices, Indices]:
        """Pairs of one of the points and an open place within that distance of it."""
        low, high = points - distance, points + distance
        point, place = self._off_lattice.query(shapely.box(*low.T, *high.T))
        span = int(2 * distance / PITCH) + 1
        across, down = np.ceil(low / PITCH).astype(np.intp).T[:, :, None] + np.arange(span)
        dx, dy = across * PITCH - points[:, :1], down * PITCH - points[:, 1:]
        dx[(across < 0) | (across >= self._columns)] = dy[(down < 0) | (down >= self._rows)] = (
            np.inf
        )
        own, row, column = np.nonzero(dx[:, None] ** 2 + dy[..., None] ** 2 <= distance**2)
        off = lengths(self.places[place := place + len(self.points)] - points[point]) <= distance
        above = self._numbers[:, down[own, row] * self._columns + across[own, column]]
        point = np.append(np.broadcast_to(own, above.shape)[above >= 0], point[off])
        place = np.append(above[above >= 0], place[off])
        return point[self._open[place]], place[self._open[place]]

    def _lattice_edges(self, starts: Indices, way: int) -> Edges:
        dx, dy = _HALF[way]
        row, column = np.divmod(self._square[starts], self._columns)
        starts = starts[
            (column + dx >= 0) & (column + dx < self._columns) & (row + dy < self._rows)
        ]
        ends = self._numbers[:, self._square[starts] + dy * self._columns + dx]
        edges = self._walks(np.broadcast_to(starts, ends.shape)[ends >= 0], ends[ends >= 0])
        back = self._square[edges["source"]] > self._square[edges["sink"]]
        self.beside[edges["source"], way + len(_HALF) * back] = edges["sink"]
        return edges

    def _walks(self, first: Indices, second: Indices) -> Edges:
        """Both ways along each straight line that can be walked."""
        level = self._open[second] & (self._levels[first] == self._levels[second])
        first, second = first[level], second[level]
        cost, danger = self._prices(self.places.take(first, 0), second)
        edges = np.zeros(2 * len(first), EDGE)
        edges["source"], edges["sink"] = np.append(first, second), np.append(second, first)
        edges["cost"] = (
            self._glides(first, second, cost) if self._mover.airborne else np.tile(cost, 2)
        )
        edges["rolls"] = np.tile(danger, 2) & ~self._in_danger[edges["source"]]
        return edges.compress(np.isfinite(edges["cost"]))

    def _glides(self, first: Indices, second: Indices, cost: Floats) -> Floats:
        """There and back. As in a move, a flyer rises only on a straight line from its start.

        Among floors it may also come down on the way, as it must to leave a house.
        """
        drop, back = self.heights[first] - self.heights[second], cost.copy()
        back[drop < 0] = self._prices(self.places[second[drop < 0]], first[drop < 0])[0]
        both, drop = np.append(cost, back), np.append(drop, -drop)
        flat = np.tile(lengths(self.places[first] - self.places[second]), 2)
        downhill = drop >= 0 if self._ground.is_layered else drop == 0
        return np.where(downhill & (both <= flat + EPSILON), both, np.inf)

    def _prices(
        self, points: Floats, places: Indices, *, closing: bool = False
    ) -> tuple[Floats, Flags]:
        """From each point to its place: the inches, infinite if barred, and whether in danger."""
        cost, danger = lengths(self.places.take(places, 0) - points), np.zeros(len(places), bool)
        unsure = np.flatnonzero(cost > np.maximum(self._room[places], 0))
        for floor in self._floors:
            if len(here := unsure[self._levels[places[unsure]] == floor.level]):
                inches, danger[here], near_enemy = floor.inspect(
                    points[here], self.places[places[here]]
                )
                cost[here] = np.where(near_enemy & (not closing), np.inf, inches)
        return cost, danger

    def _link_edges(self, links: list[Step], ends: Indices) -> Edges:
        model, edges = self._mover.model, np.zeros(len(links), EDGE)
        edges["source"], edges["sink"], edges["link"] = *ends.T, True
        edges["cost"] = [link.cost for link in links]
        edges["rolls"] = [
            sum(h.kind != "mine" for h in hazards_on(self._state, model, Route(k.start, (k,))))
            * (not k.is_walked)
            for k in links
        ]
        edges["rolls"] += self._in_danger[edges["sink"]] > self._in_danger[edges["source"]]
        return edges.compress(self._open[edges["sink"]])

    def costs_from(self, point: Point, z: float, most: float) -> Floats:
        """By straight lines that need no roll, and so exact over open ground."""
        start, cost = np.array([point]), np.full(len(self.places), np.inf)
        land = landscape(self.mat)
        own = [land.elevation(point, z)]
        if self._mover.airborne:
            own = [
                level
                for level in layers_of_air(self._ground)
                if [land.elevation(point, level)] == own
            ]
        near = self._open & np.isin(self._levels, own)
        places = np.flatnonzero(near & (lengths(self.places - point) <= most))
        inches, danger = self._prices(start.repeat(len(places), axis=0), places)
        cost[places] = np.where(danger, np.inf, inches)
        return cost

    def spread(
        self, cost: Floats, *, rolls: bool, most: float = math.inf, pause: float = math.inf
    ) -> Work[tuple[Floats, Floats]]:
        """From the costs of the starts, the least cost of each place and the rolls on the way.

        A move ends every `pause` inches, and no climb, jump or flight can span its end.
        """
        cost, rolled = cost.copy(), np.zeros(len(cost))
        if self._mover.airborne:
            cost[cost > pause] = np.inf
        waiting, done = np.flatnonzero(due := np.isfinite(cost)), 0
        while len(waiting):
            # The cheapest go first, or each place would be improved many times over.
            here = waiting[cost[waiting] <= cost[waiting].min() + 2 * PITCH]
            first, counts = (
                self._first_edge[here],
                self._first_edge[here + 1] - self._first_edge[here],
            )
            numbers = np.repeat(first - counts.cumsum() + counts, counts) + np.arange(counts.sum())
            edges, before = self._edges.take(numbers), cost[here].repeat(counts)
            after, links = before + edges["cost"], np.flatnonzero(edges["link"])
            left = pause - before[links] % pause
            after[links] += np.where(edges["cost"][links] > left + EPSILON, left, 0)
            better = (after < cost[edges["sink"]] - EPSILON) & (after <= most)
            better = np.flatnonzero(better & (rolls | (edges["rolls"] == 0)))
            edges, after = edges.take(better), after[better]
            np.minimum.at(cost, edges["sink"], after)
            won = edges[after == cost[edges["sink"]]]
            rolled[won["sink"]] = rolled[won["source"]] + won["rolls"]
            due[here], due[won["sink"]] = False, True
            waiting, done = np.flatnonzero(due), done + len(here)
            yield min(1.0, done / len(cost))
        return cost, rolled

    def rings(self, points: Floats, like: Figure, *, charging: bool) -> Rings:
        """Round a figure such as `like` at each point. A wall parts a charger from its target."""
        model = self._mover.model
        target, place = self._near(points, self.arm + like.radius + PITCH + SLACK)
        heights = distinct(self.heights)
        radii = np.array([melee_radius(model, z, like) or 0.0 for z in heights.tolist()])
        radius = radii[np.searchsorted(heights, self.heights[place])]
        offsets = self.places.take(place, 0) - points.take(target, 0)
        short = np.maximum(lengths(offsets) - radius + SLACK, 0)
        good = (radius > 0) & (short <= PITCH + 2 * SLACK) & self.may_stop[place]
        if charging:
            # It comes from outside, and so over the ring, or by a climb or round a corner.
            good &= (short > 0) | (place >= len(self.points))
        target, place, offsets, short = target[good], place[good], offsets[good], short[good]
        ends = self.places[place] - unit(offsets) * short[:, None]
        more, danger = self._prices(ends, place, closing=True)
        good = np.isfinite(more) & (danger <= self._in_danger[place])
        if charging:
            unsure = good & (lengths(offsets) > self._room[place] + model.radius)
            feet = np.maximum(self.heights[place[unsure]], like.z)
            targets = points[target[unsure]]
            good[unsure] = ~walled_off(self._ground, ends[unsure], targets, feet, model.height)
        return Rings(target[good], place[good], more[good])

    def arrivals(self, camp: Camp) -> Work[Arrivals]:
        count, start = len(self.points), np.full(len(self.places), np.inf)
        start[:count][self.starts(camp, self._mover.model.radius)] = 0.0
        inches, _ = yield from self.spread(start, rolls=True)
        spent = inches
        if self._edges["link"].any():
            spent, _ = yield from self.spread(start, rolls=True, pause=self._mover.movement)
        return _March(inches[:count], self._turns(spent[:count]), inches, spent)

    def journey_to(
        self, arrivals: Arrivals, point: Point, level: float = 0.0
    ) -> tuple[float, float]:
        if not isinstance(arrivals, _March):
            raise TypeError("these arrivals are from other walks")
        spot = replace(USUAL, base_mm=0.0, z=landscape(self.mat).elevation(point, level))
        ring = self.rings(np.array([point]), spot, charging=False)
        inches, spent = (
            (each[ring.place] + ring.more).min(initial=math.inf)
            for each in (arrivals.inches, arrivals.spent)
        )
        return float(inches), float(self._turns(spent))

    def _turns(self, cost: Floats) -> Floats:
        return np.asarray(np.ceil(np.round(cost, 1) / self._mover.movement))

    def describe(self, cost: float) -> Message:
        return msg("trench.analysis.inches", inches=tenths(cost))
