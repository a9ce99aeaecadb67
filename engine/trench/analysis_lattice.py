"""Routes over a whole table, on a lattice of half inches.

A drag's exact search is built for one move. This one covers any distance from any number of
starts, and reads at most 3% long.
"""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Mat, Piece, Point, landscape
from engine.play import Message, msg
from engine.play.analysis import Camp, Walks, Work
from engine.play.analysis.spots import Flags, Floats, Indices, lengths
from engine.play.analysis.walks import Arrivals
from engine.trench.measure import MELEE_RANGE, tenths
from engine.trench.routes.fences import segments
from engine.trench.routes.standing import FREE_STEP

PITCH = 0.5
_HALF = ((1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (-1, 2), (-1, 1), (-2, 1))
_WAYS = np.array([*_HALF, *((-x, -y) for x, y in _HALF)])
_BATCH = 1500


@dataclass(frozen=True)
class Gait:
    radius: float
    move: float
    hurts_from: float
    """The height from which jumping down is no longer free."""
    flying: bool = False


class Lattice(Walks):
    area_each = PITCH**2

    def __init__(self, mat: Mat, gait: Gait) -> None:
        self.mat, self.gait, self.arm = mat, gait, MELEE_RANGE + gait.radius
        self._columns, self._rows = (round(side / PITCH) + 1 for side in (mat.width, mat.height))
        rows, columns = np.divmod(np.arange(self._columns * self._rows), self._columns)
        self.points = np.column_stack([columns, rows]) * PITCH
        self.levels = np.zeros(len(rows))
        self.beside = np.full((len(rows), len(_WAYS)), -1)
        self.price = np.full(self.beside.shape, np.inf)
        self.risky = np.zeros(self.beside.shape, bool)
        # A base that fits through a gap must not miss it for lying between two rows of the lattice.
        self._clearance = max(gait.radius - PITCH / 2, 0.05)
        edge = np.minimum(self.points, (mat.width, mat.height) - self.points).min(axis=1)
        self.standing = edge >= self._clearance
        self._rough, self._danger, self._gap = np.zeros((3, len(rows)), bool)
        land = landscape(mat)
        self._parts = [] if gait.flying else list(zip(land.pieces, land.shapes, strict=True))
        self._walls = [(p, self._in_the_way(p, s)) for p, s in self._parts if _is_an_obstacle(p)]
        self._wall_tree = shapely.STRtree([shape for _, shape in self._walls])

    def _in_the_way(self, piece: Piece, shape: BaseGeometry) -> BaseGeometry:
        """Of a gap, only what is too wide to jump. Of flat ground, only what has no bridge."""
        if piece.depth and piece.area:
            jump = self.gait.move / 4
            shape = shape.buffer(-jump).buffer(jump, join_style="mitre") & shape
        if not piece.height:
            bridges = [s for p, s in self._parts if p.can_be_stood_on and s.intersects(shape)]
            shape = shape - shapely.union_all([shapely.Polygon(), *bridges])
        return shape

    def survey(self) -> Work[None]:
        batches = np.array_split(np.arange(len(self.points)), len(self.points) // _BATCH + 1)
        for places in batches:
            self._survey_ground(places)
            yield 0.0
        self.on_ground = self.levels == 0
        for number, places in enumerate(batches):
            for way in range(len(_HALF)):
                self._survey_steps(places[self.standing[places]], way)
                yield (number + way / len(_HALF)) / len(batches)

    def _survey_ground(self, places: Indices) -> None:
        heights = landscape(self.mat).surfaces.heights(self.points[places])
        self.levels[places] = np.maximum(heights, 0)
        if self.gait.flying:
            return
        land, points = landscape(self.mat), shapely.points(self.points[places])
        place, piece = land.tree.query(points, "intersects")
        for flags, kinds in (
            (self._rough, [p.area and p.going in ("demanding", "critical") for p in land.pieces]),
            (self._danger, [p.dangerous for p in land.pieces]),
            (self._gap, [p.depth > 0 for p in land.pieces]),
        ):
            flags[places[place[np.array(kinds, bool)[piece]]]] = True
        self._gap[places] &= self.levels[places] == 0
        place, wall = self._wall_tree.query(points, "dwithin", self._clearance)
        tops = np.array([p.height or math.inf for p, _ in self._walls], dtype=float)[wall]
        level = self.levels[places[place]]
        blocked = np.where(np.isinf(tops), level == 0, tops - level > FREE_STEP)
        self.standing[places[place[blocked]]] = False

    def _survey_steps(self, starts: Indices, way: int) -> None:
        dx, dy = _WAYS[way].tolist()
        column, row = starts % self._columns + dx, starts // self._columns + dy
        starts = starts[(column >= 0) & (column < self._columns) & (row < self._rows)]
        starts = starts[self.standing[starts + dy * self._columns + dx]]
        ends = starts + dy * self._columns + dx
        rough = (self._rough[starts].astype(float) + self._rough[ends]) / 2
        level = PITCH * math.hypot(dx, dy) * (1 + rough)
        climb, risky = self._heights(starts, ends)
        for here, there, slot in ((starts, ends, way), (ends, starts, way + len(_HALF))):
            entering = (self._danger[there] > self._danger[here]) | (
                self._gap[there] > self._gap[here]
            )
            drop = self.levels[here] - self.levels[there]
            hop = (climb == drop) & (drop < self.gait.hurts_from)
            self.beside[here, slot] = np.where(np.isfinite(climb), there, -1)
            self.price[here, slot] = level + np.where(hop, 0.0, climb)
            self.risky[here, slot] = (risky & ~hop) | entering

    def _heights(self, starts: Indices, ends: Indices) -> tuple[Floats, Flags]:
        """The inches climbed on each step, infinite if it cannot be made, and whether it rolls."""
        low, high = np.sort([self.levels[starts], self.levels[ends]], axis=0)
        rise = np.where((high - low > FREE_STEP) & (not self.gait.flying), high - low, 0.0)
        climb, risky = rise.copy(), np.zeros(len(starts), bool)
        if not self._parts or not len(starts):
            return climb, risky
        lines = segments(self.points[starts], self.points[ends])
        land = landscape(self.mat)
        step, piece = land.tree.query(lines[rise > 0], "intersects")
        steep = np.flatnonzero(rise > 0)[step]
        sheer = np.array([p.can_be_stood_on and p.access == "climb" for p in land.pieces], bool)
        risky[steep[sheer[piece]]] = True
        risky[steep[np.array([p.ramp for p in land.pieces], bool)[piece]]] = False
        step, wall = self._wall_tree.query(lines, "dwithin", self._clearance)
        for number, each in zip(step.tolist(), wall.tolist(), strict=True):
            piece_met, shape = self._walls[each]
            if piece_met.height - high[number] <= FREE_STEP and (piece_met.height or low[number]):
                continue
            over = (
                not piece_met.area
                and piece_met.access != "none"
                and shape.intersects(lines[number])
            )
            paid = 2 * piece_met.height - low[number] - high[number] if over else math.inf
            climb[number], risky[number] = max(climb[number], paid), piece_met.access == "climb"
        # A climb must begin and end inside one move, with the base clear at both ends.
        climb[risky & (climb + 2 * self.gait.radius > self.gait.move + EPSILON)] = np.inf
        return climb, risky

    def spread(
        self, cost: Floats, *, rolls: bool, most: float = math.inf
    ) -> Work[tuple[Floats, Floats]]:
        """From the costs of the starts, the least cost of each place and the rolls on the way."""
        cost, rolled = cost.copy(), np.zeros(len(cost))
        frontier = np.flatnonzero(np.isfinite(cost))
        while len(frontier):
            after = cost[frontier, None] + self.price[frontier]
            better = (after < cost[self.beside[frontier]] - EPSILON) & (after <= most)
            row, way = np.nonzero(better if rolls else better & ~self.risky[frontier])
            here, after = frontier[row], after[row, way]
            there = self.beside[here, way]
            np.minimum.at(cost, there, after)
            won = after == cost[there]
            rolled[there[won]] = (rolled[here] + self.risky[here, way])[won]
            frontier = np.unique(there)
            yield float(np.isfinite(cost).mean())
        return cost, rolled

    def costs_from(self, point: Point, level: float, most: float) -> Floats:
        """Exact wherever the straight line meets nothing, and otherwise only for the first step."""
        apart = lengths(self.points - point)
        near = np.flatnonzero(self.standing & (apart <= most))
        cost = np.full(len(apart), np.inf)
        if self._parts and len(near):
            ends = self.points[near]
            lines = shapely.linestrings(
                np.stack([np.broadcast_to(point, ends.shape), ends], axis=1)
            )
            tree, clear = landscape(self.mat).tree, np.ones(len(near), bool)
            clear[tree.query(lines, "dwithin", self._clearance)[0]] = False
            first = (apart[near] <= PITCH) & (np.abs(self.levels[near] - level) <= FREE_STEP)
            first[self._wall_tree.query(lines, "crosses")[0]] = False
            near = near[clear | first]
        cost[near] = apart[near] * (1 + self._rough[near])
        return cost

    def nearest(self, points: Floats) -> Indices:
        last = (self._columns - 1, self._rows - 1)
        column, row = np.clip(np.rint(points / PITCH).astype(np.intp), 0, last).T
        return np.asarray(row * self._columns + column)

    def arrivals(self, camp: Camp) -> Work[Arrivals]:
        cost = np.where(self.starts(camp, self.gait.radius), 0.0, np.inf)
        cost, _ = yield from self.spread(cost, rolls=True)
        return Arrivals(cost, self._turns(cost))

    def journey_to(self, arrivals: Arrivals, point: Point) -> tuple[float, float]:
        near = self.at_hand(point)
        short_of = self.arm - lengths(self.points[near] - point)
        cost = np.maximum(0.0, arrivals.cost[near] - short_of).min(initial=math.inf)
        return float(cost), float(self._turns(np.array(cost)))

    def _turns(self, cost: Floats) -> Floats:
        return np.asarray(np.ceil(np.round(cost, 1) / max(self.gait.move, EPSILON)))

    def describe(self, cost: float) -> Message:
        return msg("trench.analysis.inches", inches=tenths(cost))


def _is_an_obstacle(piece: Piece) -> bool:
    """What a base cannot cross or stand on for nothing. The edge of a roof is paid as a rise."""
    if not piece.height:
        return piece.going == "impassable" or piece.depth > 0
    solid = piece.going == "impassable" or piece.access != "free" or piece.sight == "blocks"
    return solid and piece.height > FREE_STEP and not piece.can_be_stood_on
