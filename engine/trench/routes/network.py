"""Every straight line that a shortest route within one move could use."""

import math
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.mat import EPSILON, Figure, Mat, Point
from engine.mat.derived import derived
from engine.mat.geometry.arrays import Flags, Floats, Indices, left_of, lengths, unit
from engine.play.work import Work, finished
from engine.trench.routes.crossings import HAIR, by_place
from engine.trench.routes.going import gates
from engine.trench.routes.links import find_links, free_inches
from engine.trench.routes.local_ground import Floor, Relief
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.route import Route, Step, StepKind

SAFE, RISKY, RECKLESS = DARINGS = (0, 1, 2)
"""No roll for terrain; climbs, jumps and dangerous ground too; also jumps down that hurt."""
_BEND_SPACING = 0.45
_GRAZING = 1e-3
_PAIRS_AT_ONCE = 300_000
_RIM_DETAIL = 0.03

Edges = NDArray[np.void]
_EDGE = np.dtype(
    [
        ("source", np.intp),
        ("sink", np.intp),
        ("cost", float),
        ("daring", int),
        ("near_enemy", bool),
        ("link", np.intp),
    ]
)


class Network:
    """Node 0 is the start. Then come where each link begins, where each ends, and the bends."""

    def __init__(self, relief: Relief, links: list[Step]) -> None:
        self.relief, self.inches = relief, relief.inches
        self.lead = self._way_out(relief.start)
        """Nothing, unless the GM has left the base overlapping terrain."""
        self.links = links = self._with_danger(links)
        self.free_inches = free_inches(links)
        ends = [self.lead.end, *(k.start for k in links), *(k.end for k in links)]
        levels = [relief.start_z, *(k.z for k in links), *(k.end_z for k in links)]
        levels = list(map(relief.level_for, levels))
        self.floors = [relief.floor(level) for level in {levels[0], *levels[1 + len(links) :]}]
        bends = [self._bends(floor) for floor in self.floors]
        nodes = np.concatenate([_plain(np.array(ends)), *bends])
        self.points, self.sides = nodes[:, 0].copy(), nodes[:, 1:].copy()
        """`sides` are the two edges at a corner, and zero elsewhere."""
        heights = [np.full(len(b), f.level) for f, b in zip(self.floors, bends, strict=True)]
        self.levels: Floats = np.concatenate([levels, *heights])
        self.leads_on: Flags = np.ones(len(nodes), bool)
        self.leads_on[1 : 1 + len(links)] = False
        self._least = np.maximum(lengths(self.points - self.points[0]) - self.free_inches, 0)
        """What it costs at least to get to each node."""
        self._least[1 + len(links) : len(ends)] = self._least[1 : 1 + len(links)] + [
            k.cost for k in links
        ]
        self._most = np.full(len(nodes), self.inches + SLACK)
        """What a line to each node must beat to be of use."""
        self._known = [self._link_edges(), self._direct_edges()]
        self._batches = [batch for floor in self.floors for batch in self._batches_on(floor)]
        self._walks: list[Edges] = []

    def survey(self) -> Work[None]:
        """Finds the lines a batch at a time. If it is stopped, the next one carries on."""
        while len(self._walks) < len(self._batches):
            self._walks.append(self._walks_from(*self._batches[len(self._walks)]))
            yield len(self._walks) / len(self._batches)

    @cached_property
    def edges(self) -> Edges:
        finished(self.survey())
        return np.concatenate([*self._known, *self._walks])

    @property
    def has_danger(self) -> bool:
        return not all(floor.danger.is_empty for floor in self.floors)

    @cached_property
    def _darings(self) -> set[int]:
        entering = (RISKY,) if self.has_danger else ()
        return {SAFE, *entering, *np.unique(self.edges["daring"]).tolist()}

    def needed(self, daring: int) -> int:
        """The least daring that opens all the ways that this one does."""
        return max(each for each in self._darings if each <= daring)

    def grazes(self, nodes: Indices, directions: Floats) -> Flags:
        """A route bends at a corner only to wrap round it, with both its edges on one side."""
        return _grazing(self.sides.reshape(-1, 4)[nodes].T, *directions.T)

    def walk(self, start: Point, end: Point, level: float) -> list[Step]:
        """A straight line, cut wherever the ground changes."""
        floor, ends = self.relief.floor(level), np.array([start, end])
        if start == end:
            return []
        if floor.skyline:
            return [floor.skyline.flight(start, end)]
        line = shapely.linestrings(ends)
        fences = [f for f in (floor.difficult, floor.danger) if f.region.intersects(line)]
        if not fences:
            return [Step(start, end, level, level, float(lengths(ends[1] - ends[0])))]
        cuts = {s for f in fences for s in f.crossings(ends[:1], ends[1:])[1].tolist() if 0 < s < 1}
        inner = ends[0] + np.array(sorted(cuts))[:, None] * (ends[1] - ends[0])
        steps = []
        for first, last in pairwise([start, *((x, y) for x, y in inner.tolist()), end]):
            middle = (np.array([first]) + last) / 2
            rough, dangerous = (
                fence in fences and bool(fence.holds(middle)[0])
                for fence in (floor.difficult, floor.danger)
            )
            cost = float(lengths(np.subtract(last, first))) * (1 + rough)
            if cost > 0:
                kind: StepKind = "difficult" if rough else "open"
                steps.append(Step(first, last, level, level, cost, kind, dangerous))
        return steps

    def _way_out(self, start: Point) -> Route:
        level = self.relief.start_level
        walkable = self.relief.floor(level).walkable
        if walkable.is_empty or walkable.holds(np.array([start]))[0]:
            return Route(start)
        inside = walkable.region.buffer(-SLACK, join_style="mitre")
        if inside.is_empty:
            return Route(start)
        x, y = shapely.shortest_line(inside, shapely.Point(start)).coords[0]
        return Route(start, tuple(self.walk(start, (x, y), level)))

    def _with_danger(self, links: list[Step]) -> list[Step]:
        ends, levels = np.array([k.end for k in links]), np.array([k.end_z for k in links])
        entered = np.zeros(len(links), bool)
        for level in set(levels.tolist()):
            entered[levels == level] = self.relief.going.danger(level).holds(ends[levels == level])
        return [replace(k, dangerous=True) if e else k for k, e in zip(links, entered, strict=True)]

    def _bends(self, floor: Floor) -> Floats:
        bends = np.concatenate(
            [
                floor.walkable.corners(outside=False),
                floor.zones.corners(outside=True),
                floor.danger.corners(outside=True),
                _plain(self._rims(floor)),
            ]
        )
        if skyline := floor.skyline:
            bends = np.concatenate([bends, skyline.corners()])
            bends = bends[skyline.is_open(bends[:, 0]) & ~floor.zones.holds(bends[:, 0])]
        bends = bends[lengths(bends[:, 0] - self.lead.end) < self.inches + self.free_inches]
        return bends[floor.walkable.holds(bends[:, 0])]

    def _rims(self, floor: Floor) -> Floats:
        """Points along the edge of difficult ground, and where that edge meets an obstacle."""
        if floor.difficult.is_empty:
            return np.empty((0, 2))
        rim = floor.difficult.region.buffer(HAIR, join_style="mitre").boundary
        starts, ends = floor.difficult.edges.transpose(1, 0, 2)
        points = [
            shapely.get_coordinates(shapely.segmentize(rim.simplify(_RIM_DETAIL), _BEND_SPACING))
        ]
        points.append(gates(floor.difficult, self.lead.end))
        for fence, free_side in ((floor.walkable, 1), (floor.zones, -1)):
            line, share, _, edge = fence.crossings(starts, ends)
            aside = left_of(unit(fence.edges[edge, 1] - fence.edges[edge, 0])) * free_side * HAIR
            points.append(starts[line] + share[:, None] * (ends - starts)[line] + aside)
        return np.concatenate(points)

    def _daring_for(self, link: Step) -> int:
        if link.is_a_fall(self.relief.mover.book):
            return RECKLESS
        return RISKY if link.dangerous or link.kind in ("climb", "jump") else SAFE

    def _link_edges(self) -> Edges:
        count = len(self.links)
        edges = np.zeros(count, _EDGE)
        edges["link"] = np.arange(count)
        edges["source"], edges["sink"] = edges["link"] + 1, edges["link"] + 1 + count
        edges["cost"] = [link.cost for link in self.links]
        edges["daring"] = [self._daring_for(link) for link in self.links]
        for floor in self.floors:
            if floor.skyline:
                continue
            landing = np.flatnonzero(self.levels[edges["sink"]] == floor.level)
            edges["near_enemy"][landing] = floor.zones.holds(self.points[edges["sink"][landing]])
        return edges

    def _sinks(self, level: float) -> Indices:
        """The nodes of a floor that a route can walk to."""
        here, count = self.levels == level, len(self.links)
        here[0] = here[1 + count : 1 + 2 * count] = False
        return np.flatnonzero(here)

    def _direct_edges(self) -> Edges:
        """Straight from the start. Where that takes no risk, any other way must be cheaper."""
        sinks = self._sinks(self.levels[0])
        direct = self._edges(self.relief.floor(self.levels[0]), np.zeros_like(sinks), sinks)
        sure = direct[(direct["daring"] == SAFE) & ~direct["near_enemy"]]
        self._most[sure["sink"]] = np.minimum(sure["cost"] - EPSILON, self._most[sure["sink"]])
        return direct

    def _batches_on(self, floor: Floor) -> list[tuple[Floor, Indices, Indices]]:
        sources = 1 + np.flatnonzero(((self.levels == floor.level) & self.leads_on)[1:])
        sinks = self._sinks(floor.level)
        sinks = sinks[self._most[sinks] > self._least[sinks]]
        count = math.ceil(len(sources) * len(sinks) / _PAIRS_AT_ONCE)
        return [(floor, sources[near], sinks) for near in by_place(self.points[sources], count)]

    def _walks_from(self, floor: Floor, sources: Indices, sinks: Indices) -> Edges:
        points, least, most = self.points, self._least[sources], self._most
        nearest = points[sinks].clip(points[sources].min(axis=0), points[sources].max(axis=0))
        sinks = sinks[lengths(points[sinks] - nearest) + least.min() < most[sinks]]
        source, sink = self._taut_pairs(sources, sinks, most[sinks] - least[:, None])
        # Between two bends a flyer keeps low: it goes over things on its first line and its last.
        # Among floors it may have to go in and out, and so is not held to that.
        skyline = None if self.relief.is_layered else floor.skyline
        room = skyline.low_air if skyline else floor.walkable
        hopeful = room.most_inside(points[source], points[sink]) == 1
        if skyline:
            hopeful[hopeful] = room.clear_share(points[source[hopeful]], points[sink[hopeful]]) == 1
        return self._edges(floor, source[hopeful], sink[hopeful])

    @cached_property
    def _compact(self) -> NDArray[np.float32]:
        columns = np.column_stack([self.points, self.sides.reshape(-1, 4)])
        return np.ascontiguousarray(columns.T, np.float32)

    def _taut_pairs(
        self, sources: Indices, sinks: Indices, most: Floats
    ) -> tuple[Indices, Indices]:
        """The pairs that are less than `most` apart, and graze any corner at either end."""
        x, y, sides = self._compact[0], self._compact[1], self._compact[2:]
        across, down = x[sinks] - x[sources, None], y[sinks] - y[sources, None]
        good = np.sqrt(across * across + down * down) < most.astype(np.float32)
        good &= _grazing(sides[:, sources, None], across, down)
        good &= _grazing(sides[:, sinks], across, down)
        row, column = np.nonzero(good)
        return sources[row], sinks[column]

    def _edges(self, floor: Floor, source: Indices, sink: Indices) -> Edges:
        edges = np.zeros(len(source), _EDGE)
        edges["source"], edges["sink"], edges["link"] = source, sink, -1
        found = floor.inspect(self.points[source], self.points[sink])
        edges["cost"], edges["daring"], edges["near_enemy"] = found
        return edges[edges["cost"] <= self.inches + SLACK]


@derived
def _built(mat: Mat, model: Figure) -> dict[object, dict[tuple[Step, ...], Network]]:
    return {}


def network_for(mover: Mover, start: Point, z: float, inches: float) -> Network:
    """A move and a charge of one length share their ground, and with the same links everything."""
    gait = (mover.flying, mover.airborne, mover.negated)
    built = _built(mover.mat, mover.model).setdefault((start, z, inches, gait), {})
    earlier = next(iter(built.values()), None)
    relief = earlier.relief.for_mover(mover) if earlier else Relief(mover, start, inches, z)
    links = find_links(relief)
    if (key := tuple(links)) not in built:
        built[key] = Network(relief, links)
    return built[key]


def _grazing(sides: NDArray[Any], x: NDArray[Any], y: NDArray[Any]) -> Flags:
    back_x, back_y, on_x, on_y = sides
    turns = (x * back_y - y * back_x) * (x * on_y - y * on_x)
    return np.asarray(turns >= -_GRAZING * (x * x + y * y))


def _plain(points: Floats) -> Floats:
    """Nodes at which a route may turn any way."""
    return np.concatenate([points[:, None], np.zeros((len(points), 2, 2))], axis=1)
