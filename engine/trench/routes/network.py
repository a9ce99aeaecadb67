"""The places at which a shortest route within one move could bend, and the lines between them."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Flags, Floats, Indices, left_of, lengths, unit
from engine.trench.routes.crossings import HAIR, Fence
from engine.trench.routes.going import gates
from engine.trench.routes.lens import Lens
from engine.trench.routes.links import find_links
from engine.trench.routes.local_ground import Floor, Relief, level_for
from engine.trench.routes.mover import FREE_JUMPS
from engine.trench.routes.route import Step

SAFE, RISKY, RECKLESS = DARINGS = (0, 1, 2)
"""No roll for terrain; climbs, jumps and dangerous ground too; also jumps down that hurt."""
_BEND_SPACING = 0.45
_GRAZING = 1e-3
_RIM_DETAIL = 0.03
_TOLL = 1e-9
_ROUNDING = 1e-3
"""More than single precision loses over a whole table."""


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
        self.points, self.sides = nodes[:, 0].copy(), nodes[:, 1:].copy()
        """`sides` are the two edges at a corner, and zero elsewhere."""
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

    def grazes(self, nodes: Indices, directions: Floats) -> Flags:
        """A route bends at a corner only to wrap round it, with both its edges on one side."""
        return _grazing(self.sides.reshape(-1, 4)[nodes].T, *directions.T)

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
        if from_the_start := sources[0] == 0:
            sink = sinks[lengths(self.points[sinks] - self.points[0]) + paid[0] < most[sinks]]
            source = np.zeros_like(sink)
        else:
            source, sink = self._taut_pairs(sources, sinks, paid, most)
        starts, ends = self.points[source], self.points[sink]
        # Between two bends a flyer keeps low: it goes over things on its first line and its last.
        # Among floors it may have to go in and out, and so is not held to that.
        skyline = None if from_the_start or self.relief.ground.is_layered else floor.skyline
        room = skyline.low_air if skyline else floor.walkable
        hopeful = room.most_inside(starts, ends) == 1
        if skyline:
            hopeful[hopeful] = room.clear_share(starts[hopeful], ends[hopeful]) == 1
        lines = Lines(
            source[hopeful], sink[hopeful], *floor.inspect(starts[hopeful], ends[hopeful])
        )
        return lines.take(np.isfinite(lines.cost))

    @cached_property
    def _compact(self) -> NDArray[np.float32]:
        columns = np.column_stack([self.points, self.sides.reshape(-1, 4)])
        return np.ascontiguousarray(columns.T, np.float32)

    def _taut_pairs(
        self, sources: Indices, sinks: Indices, paid: Floats, most: Floats
    ) -> tuple[Indices, Indices]:
        """The pairs that are near enough, and graze any corner at either end."""
        x, y, sides = self._compact[0], self._compact[1], self._compact[2:]
        across, down = x[sinks] - x[sources, None], y[sinks] - y[sources, None]
        left = (most[sinks] + _ROUNDING).astype(np.float32) - paid.astype(np.float32)[:, None]
        apart = np.square(across)
        apart += np.square(down)
        near = np.flatnonzero(np.sqrt(apart, out=apart) < left)
        row, column = np.divmod(near, max(1, len(sinks)))
        across, down = across.take(near), down.take(near)
        kept = np.flatnonzero(_grazing(sides[:, sinks].take(column, 1), across, down))
        row, column, across, down = (each.take(kept) for each in (row, column, across, down))
        good = _grazing(sides[:, sources].take(row, 1), across, down)
        row, source, sink = row[good], sources[row[good]], sinks[column[good]]
        least = paid[row] + lengths(self.points[sink] - self.points[source]) + self.tolls[sink]
        return source[least < most[sink]], sink[least < most[sink]]


@derived_many(256)
def _along_the_rim(difficult: Fence, walkable: Fence) -> Floats:
    """Points along the edge of difficult ground, and where that edge meets an obstacle."""
    rim = difficult.region.buffer(HAIR, join_style="mitre").boundary
    points = shapely.get_coordinates(shapely.segmentize(rim.simplify(_RIM_DETAIL), _BEND_SPACING))
    return np.concatenate([points, _meetings(difficult, walkable, 1)])


def _meetings(difficult: Fence, fence: Fence, free_side: int) -> Floats:
    if fence.is_empty:
        return np.empty((0, 2))
    starts, ends = difficult.edges.transpose(1, 0, 2)
    line, share, _, edge = fence.crossings(starts, ends)
    aside = left_of(unit(fence.edges[edge, 1] - fence.edges[edge, 0])) * free_side * HAIR
    return np.asarray(starts[line] + share[:, None] * (ends - starts)[line] + aside)


def _grazing(sides: NDArray[Any], x: NDArray[Any], y: NDArray[Any]) -> Flags:
    back_x, back_y, on_x, on_y = sides
    turns = (x * back_y - y * back_x) * (x * on_y - y * on_x)
    return np.asarray(turns >= -_GRAZING * (x * x + y * y))


def _plain(points: Floats) -> Floats:
    """Nodes at which a route may turn any way."""
    return np.concatenate([points[:, None], np.zeros((len(points), 2, 2))], axis=1)
