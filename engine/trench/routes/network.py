"""The places at which a shortest route within one move could bend, and the lines between them."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Flags, Floats, Indices, left_of, lengths, unit
from engine.mat.geometry.outlines import mitred
from engine.trench.routes.crossings import HAIR, Fence
from engine.trench.routes.going import gates
from engine.trench.routes.lens import Lens
from engine.trench.routes.links import find_links
from engine.trench.routes.local_ground import Floor, Relief, level_for
from engine.trench.routes.mover import FREE_JUMPS
from engine.trench.routes.route import Step
from engine.trench.routes.tangents import Tangents

SAFE, RISKY, RECKLESS = DARINGS = (0, 1, 2)
"""No roll for terrain; climbs, jumps and dangerous ground too; also jumps down that hurt."""
_BEND_SPACING = 0.45
_RIM_DETAIL = 0.03
_TOLL = 1e-9


class Lines(NamedTuple):
    """Straight walks between nodes."""

    source: Indices
    sink: Indices
    cost: Floats
    danger: Flags
    near_enemy: Flags

    def take(self, which: Flags) -> "Lines":
        source, sink, cost, danger, near_enemy = self
        return Lines(source[which], sink[which], cost[which], danger[which], near_enemy[which])


class Network:
    """Node 0 is the start. Then come where each link begins, where each ends, and the bends.

    The lines between them are not listed: a search asks only for those that could better a route.
    """

    def __init__(self, relief: Relief, longest: float, lens: Lens | None = None) -> None:
        """It has the links that cost up to `longest`. With a `lens`, only what lies in that."""
        self.relief, self.inches, self._lens = relief, relief.inches, lens
        self.links = links = find_links(relief, longest, lens)
        self.free_inches = FREE_JUMPS * links.most_free
        """The most by which a route may be longer than its cost."""
        count = len(links)
        self.link_starts, self.link_ends = slice(1, 1 + count), slice(1 + count, 1 + 2 * count)
        heights, which = np.unique(
            np.concatenate([[relief.start_z], links.z, links.end_z]), return_inverse=True
        )
        levels = np.array([level_for(relief.ground, z) for z in heights.tolist()])[which]
        landed_on = sorted(set(levels[self.link_ends].tolist()))
        self.floors = [relief.floor(z) for z in dict.fromkeys([relief.start_level, *landed_on])]
        bends = [self._bends(floor) for floor in self.floors]
        ends = np.concatenate([[relief.lead.end], links.starts, links.ends])
        nodes = np.concatenate([_plain(ends), *bends])
        self.points = nodes[:, 0].copy()
        self.tangents = Tangents(self.points, nodes[:, 1:].copy())
        on_floors = [np.full(len(b), f.level) for f, b in zip(self.floors, bends, strict=True)]
        self.levels: Floats = np.concatenate([levels, *on_floors])
        self.leads_on, self._walked_to = np.ones((2, len(nodes)), bool)
        self.leads_on[self.link_starts] = False
        self._walked_to[0] = self._walked_to[self.link_ends] = False
        self._weigh_links()
        self.tolls = _TOLL * (1 + (self.points * (12.9898, 78.233)).sum(axis=1) % 1)
        """Too small to count, but they break ties the same way in whatever order a search goes."""
        self.tolls[self.link_ends] += _TOLL * (links.kinds + 10 * self.link_darings)

    def _weigh_links(self) -> None:
        relief, links = self.relief, self.links
        self._into_danger, self.links_near_enemy = np.zeros((2, len(links)), bool)
        for z in set(links.end_z.tolist()):
            here, floor = links.end_z == z, relief.floor(z)
            self._into_danger[here] = relief.danger(z).holds(links.ends[here])
            if not floor.skyline:
                self.links_near_enemy[here] = floor.zones.holds(links.ends[here])
        rolled = self._into_danger | links.are("climb", "jump")
        self.link_darings = np.where(links.are_falls(relief.mover.book), RECKLESS, rolled)

    def link(self, number: int) -> Step:
        return self.links.step(number, dangerous=bool(self._into_danger[number]))

    @cached_property
    def has_danger(self) -> bool:
        start, farthest = shapely.Point(self.relief.start), self.inches + self.free_inches
        return any(floor.danger.region.dwithin(start, farthest) for floor in self.floors)

    @cached_property
    def _darings(self) -> set[int]:
        return {SAFE, *[RISKY] * self.has_danger, *self.link_darings.tolist()}

    def needed(self, daring: int) -> int:
        """The least daring that opens all the ways that this one does."""
        return max(each for each in self._darings if each <= daring)

    def _bends(self, floor: Floor) -> Floats:
        start = self.relief.lead.end
        found = [floor.walkable.corners(outside=False), floor.danger.corners(outside=True)]
        found.append(floor.zones.corners(outside=True))
        if not floor.difficult.is_empty:
            rim = _along_the_rim(floor.difficult, floor.walkable)
            own = gates(floor.difficult, start), _meetings(floor.difficult, floor.zones, -1)
            found.append(_plain(np.concatenate([rim, *own])))
        bends = np.concatenate([*found, floor.skyline.corners()] if floor.skyline else found)
        bends = bends[lengths(bends[:, 0] - start) < self.inches + self.free_inches]
        if self._lens:
            bends = bends[self._lens.holds(bends[:, 0])]
        if floor.skyline:
            bends = bends[floor.skyline.is_open(bends[:, 0]) & ~floor.zones.holds(bends[:, 0])]
        return bends[floor.walkable.holds(bends[:, 0])]

    def lines_from(self, floor: Floor, sources: Indices, paid: Floats, most: Floats) -> Lines:
        """The clear ones that might get to a node for under its `most`, after what is `paid`."""
        sinks = np.flatnonzero(self._walked_to & (self.levels == floor.level) & (most > paid.min()))
        if sources[0] == 0:
            sink = sinks[lengths(self.points[sinks] - self.points[0]) + paid[0] < most[sinks]]
            sink = sink[~floor.walkable.surely_hides(self.points[0], self.points[sink])]
            return _clear_lines(floor, self.points, np.zeros_like(sink), sink)
        row, column = self.tangents.pairs(sources, paid, sinks, most[sinks] - self.tolls[sinks])
        return self._between_bends(floor, sources[row], sinks[column])

    @cached_property
    def chains(self) -> Lines:
        """The clear lines between each bend and the next along its outline, both ways."""
        first = np.arange(self.link_ends.stop, len(self.points) - 1)
        runs = self.points[first + 1] - self.points[first]
        taut = self.tangents.grazes(first, runs) & self.tangents.grazes(first + 1, runs)
        first = first[taut & (self.levels[first] == self.levels[first + 1])]
        found = []
        for floor in self.floors:
            here = first[self.levels[first] == floor.level]
            found.append(onward := self._between_bends(floor, here, here + 1))
            if floor.skyline:
                found.append(self._between_bends(floor, here + 1, here))
            else:
                found.append(onward._replace(source=onward.sink, sink=onward.source))
        return Lines(*map(np.concatenate, zip(*found, strict=True)))

    def _between_bends(self, floor: Floor, source: Indices, sink: Indices) -> Lines:
        # A flyer keeps low here: it goes over things on its first line and its last.
        # Among floors it may have to go in and out, and so is not held to that.
        if floor.skyline and not self.relief.ground.is_layered:
            low = floor.skyline.low_air.stays_inside(self.points[source], self.points[sink])
            source, sink = source[low], sink[low]
        return _clear_lines(floor, self.points, source, sink)


def _clear_lines(floor: Floor, points: Floats, source: Indices, sink: Indices) -> Lines:
    starts, ends = points[source], points[sink]
    if not (hopeful := floor.walkable.most_inside(starts, ends) == 1).all():
        source, sink, starts, ends = (each[hopeful] for each in (source, sink, starts, ends))
    lines = Lines(source, sink, *floor.inspect(starts, ends))
    return lines.take(np.isfinite(lines.cost))


@derived_many(256)
def _along_the_rim(difficult: Fence, walkable: Fence) -> Floats:
    """Points along the edge of difficult ground, and where that edge meets an obstacle."""
    rim = mitred(difficult.region, HAIR).boundary
    points = shapely.get_coordinates(shapely.segmentize(rim.simplify(_RIM_DETAIL), _BEND_SPACING))
    return np.concatenate([points, _meetings(difficult, walkable, 1)])


def _meetings(difficult: Fence, fence: Fence, free_side: int) -> Floats:
    if fence.is_empty:
        return np.empty((0, 2))
    starts, ends = difficult.edges.transpose(1, 0, 2)
    line, share, _, edge = fence.crossings(starts, ends)
    aside = left_of(unit(fence.edges[edge, 1] - fence.edges[edge, 0])) * free_side * HAIR
    return np.asarray(starts[line] + share[:, None] * (ends - starts)[line] + aside)


def _plain(points: Floats) -> Floats:
    """Nodes at which a route may turn any way."""
    return np.concatenate([points[:, None], np.zeros((len(points), 2, 2))], axis=1)
