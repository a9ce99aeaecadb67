"""Going straight up, across and down between two places: how high, and whether there is room."""

from functools import cached_property

import numpy as np
import shapely

from engine.mat import EPSILON, Piece
from engine.mat.geometry.arrays import Flags, Floats, Indices
from engine.mat.model.terrain import FLOOR_THICKNESS
from engine.trench.routes.local_ground import Relief
from engine.trench.routes.mover import SLACK
from engine.trench.routes.route import Step, StepKind
from engine.trench.routes.stance import FREE_STEP, on_own_storey

ACCESS = {"free": 0, "climb": 1, "none": 2}
_LADDER_TOUCH = 0.1
_HANDHOLD = 0.3
"""A wall or a post so near to a floor's edge stands under it."""


def foci_of(relief: Relief) -> Floats:
    """A way over each edge is also tried straight ahead of the model, and of each ladder."""
    inner = {id(stairs.piece) for stairs in relief.stairs if _is_inside(relief, stairs.shape)}
    ladders = [s.centroid for p, s in relief.pieces if p.ramp and id(p) not in inner]
    return np.concatenate([[relief.start], shapely.get_coordinates(ladders)])


def _is_inside(relief: Relief, shape: shapely.Geometry) -> bool:
    return any(piece.floor and floor.covers(shape) for piece, floor in relief.roofs)


class Passages:
    """Many at once. Both ends of each are set down from its `level`."""

    def __init__(self, relief: Relief, starts: Floats, ends: Floats, level: Floats | float) -> None:
        self._relief, self.starts, self.ends = relief, starts, ends
        self._pieces = pieces = [piece for piece, _ in relief.pieces]
        self._height = relief.mover.model.height
        self.z, self.end_z = relief.heights(starts, level), relief.heights(ends, level)
        self._low = np.maximum(np.minimum(self.z, self.end_z), relief.lowest)
        stances = [on_own_storey(relief.mover.mat, piece) for piece in pieces]
        self._solid = np.array(
            [p.can_be_stood_on or s.is_barrier(p) for p, s in zip(pieces, stances, strict=True)],
            bool,
        )
        self._bottoms, self._tops = np.reshape([(p.bottom, p.height) for p in pieces], (-1, 2)).T
        self._met = self._solids_met()
        self.top = self._clear_height()
        """The least height at which its feet get across."""

    def step(self, number: int, cost: float, kind: StepKind) -> Step:
        (x1, y1), (x2, y2) = self.starts[number].tolist(), self.ends[number].tolist()
        z, end_z = float(self.z[number]), float(self.end_z[number])
        return Step((x1, y1), (x2, y2), z, end_z, float(cost), kind)

    def _solids_met(self) -> tuple[Indices, Indices]:
        """Among floors the whole base counts, for it has to fit through a window."""
        relief = self._relief
        line, piece = relief.passed(self.starts, self.ends)
        if relief.is_layered:
            wide, beside = relief.passed(self.starts, self.ends, relief.radius - SLACK)
            sheer = [p.going == "impassable" or not p.can_be_stood_on for p in self._pieces]
            jambs = np.array(sheer, bool)[beside]
            jambs &= self._tops[beside] - np.maximum(self.z, self.end_z)[wide] > FREE_STEP
            line, piece = np.append(line, wide[jambs]), np.append(piece, beside[jambs])
        return line[self._solid[piece]], piece[self._solid[piece]]

    def _clear_height(self) -> Floats:
        (line, piece), top = self._met, np.maximum(self.z, self.end_z)
        while True:
            head = np.maximum(top[line], self._relief.lowest) + self._height - EPSILON
            struck = (self._tops[piece] > top[line]) & (self._bottoms[piece] < head)
            if not struck.any():
                return top
            np.maximum.at(top, line[struck], self._tops[piece[struck]])

    @cached_property
    def access(self) -> Floats:
        """The worst of what it has to get up or down."""
        (line, piece), access = self._met, np.zeros(len(self.top))
        accesses = np.array([ACCESS[self._access_of(piece)] for piece in self._pieces], int)
        tops = self._tops[piece]
        tall = (tops - self._low[line] > FREE_STEP) & (tops <= self.top[line])
        np.maximum.at(access, line[tall], accesses[piece[tall]])
        # The side of a gap is climbed.
        in_a_gap = np.minimum(self.z, self.end_z) < self._relief.lowest - FREE_STEP
        access[(in_a_gap | self._passes_the_ground) & (access == 0)] = ACCESS["climb"]
        return access

    @property
    def _passes_the_ground(self) -> Flags:
        """Between the table and a cellar, through a hole."""
        grounds = np.array([level for level in self._relief.land.levels[1:] if level <= 0])
        return np.asarray(((self._low[:, None] < grounds) & (grounds <= self.top[:, None])).any(1))

    def _access_of(self, piece: Piece) -> str:
        """A pillar that holds up a floor is a post, and that is climbed."""
        if piece.area and piece.access == "none" and self._relief.is_layered:
            for floor, shape in self._relief.roofs:
                holds = floor.floor and floor.bottom - EPSILON <= piece.height <= floor.height
                if holds and shape.intersects(piece.shape()):
                    return "climb"
        return piece.access

    @cached_property
    def has_room(self) -> Flags:
        """Whether nothing is overhead at either end, all the way up."""
        relief, room = self._relief, np.ones(len(self.top), bool)
        if not relief.is_layered:
            return room
        head = self.top + self._height - EPSILON
        holes = [(p.bottom, s) for p, s in relief.gaps if p.is_gap]
        for points, z in ((self.starts, self.z), (self.ends, self.end_z)):
            spots = shapely.points(points)
            spot, piece = relief.tree.query(spots, "dwithin", relief.radius - SLACK)
            bottoms = self._bottoms[piece]
            above = bottoms > np.maximum(z[spot], relief.lowest) + FREE_STEP - 2 * EPSILON
            struck = self._solid[piece] & above & (bottoms < head[spot])
            for level, hole in holes:
                struck &= ~((self._tops[piece] == level) & self._fits(hole, points)[spot])
            room[spot[struck]] = False
            for ground in (level for level in relief.land.levels[1:] if level <= 0):
                shut = (z < ground) & (ground - FLOOR_THICKNESS < head)
                for hole in (hole for level, hole in holes if level == ground):
                    shut &= ~self._fits(hole, points)
                room &= ~shut
        return room

    def _fits(self, hole: shapely.Geometry, points: Floats) -> Flags:
        inner = shapely.buffer(hole, SLACK - self._relief.radius)
        return np.asarray(shapely.contains_xy(inner, points[:, 0], points[:, 1]))

    @cached_property
    def has_holds(self) -> Flags:
        """Whether a wall, a post or the side of a gap goes all the way up."""
        relief = self._relief
        if not relief.is_layered:
            return np.ones(len(self.top), bool)
        feet: dict[int, float] = {}
        for each in self._pieces:
            # A window is climbed as a whole, from its sill to its lintel.
            feet.setdefault(each.id, each.bottom - each.depth * (each.bottom <= 0))
        holds = [
            not p.floor and (p.is_gap or (solid and self._access_of(p) != "none"))
            for p, solid in zip(self._pieces, self._solid.tolist(), strict=True)
        ]
        line, piece = relief.passed(self.starts, self.ends, _HANDHOLD)
        line, piece = (each[np.array(holds, bool)[piece]] for each in (line, piece))
        bottoms = np.array([feet[each.id] for each in self._pieces])[piece]
        tops, got_to = self._tops[piece], self._low.copy()
        while (within := (bottoms <= got_to[line] + FREE_STEP) & (tops > got_to[line])).any():
            np.maximum.at(got_to, line[within], tops[within])
        return np.asarray(self.top - got_to <= FREE_STEP)

    @cached_property
    def has_a_ladder(self) -> Flags:
        """One that stands low enough, and goes high enough."""
        relief, found = self._relief, np.zeros(len(self.top), bool)
        line, piece = relief.passed(self.starts, self.ends, _LADDER_TOUCH)
        heads = {id(stairs.piece): stairs.high for stairs in relief.stairs}
        for number, ramp in enumerate(self._pieces):
            if ramp.ramp:
                lines = line[piece == number]
                if relief.is_layered:
                    storey = relief.mover.mat.storey_at(ramp.bottom).level
                    stands = ramp.bottom <= self._low[lines] + FREE_STEP
                    head = max([heads.get(id(ramp), self._next(storey)), *self._leant_on(ramp)])
                    lines = lines[stands & (self.top[lines] <= head + FREE_STEP)]
                found[lines] = True
        return found

    def _leant_on(self, ramp: Piece) -> list[float]:
        """The tops of the solids that rise from its foot. It serves them as on a flat table."""
        near = self._relief.tree.query(ramp.shape(), "dwithin", _LADDER_TOUCH)
        rising = self._solid[near] & (self._bottoms[near] <= ramp.bottom + FREE_STEP)
        return [float(top) for top in self._tops[near[rising]]]

    def _next(self, storey: float) -> float:
        """A ladder that touches no floor reaches as far as the storey above."""
        return min((level for level in self._relief.land.levels if level > storey), default=np.inf)
