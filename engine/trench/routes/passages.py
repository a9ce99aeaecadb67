"""Going straight up, across and down between two places: how high, and whether there is room."""

from functools import cached_property

import numpy as np
import shapely

from engine.mat import EPSILON, Piece
from engine.mat.derived import derived
from engine.mat.geometry.arrays import Flags, Floats, Indices, boxes_round, segments
from engine.mat.model.terrain import FLOOR_THICKNESS
from engine.trench.routes.ground import Ground
from engine.trench.routes.link_table import Links
from engine.trench.routes.mover import SLACK
from engine.trench.routes.route import StepKind
from engine.trench.routes.stance import FREE_STEP

ACCESS = {"free": 0, "climb": 1, "none": 2}
_LADDER_TOUCH = 0.1
_HANDHOLD = 0.3
"""A wall or a post so near to a floor's edge stands under it."""


@derived
def ladder_middles(ground: Ground) -> Floats:
    """A way over each edge is also tried straight ahead of each ladder."""
    inner = {id(stairs.piece) for stairs in ground.stairs if _is_inside(ground, stairs.shape)}
    ladders = [s.centroid for p, s in ground.pieces if p.ramp and id(p) not in inner]
    return shapely.get_coordinates(ladders)


def _is_inside(ground: Ground, shape: shapely.Geometry) -> bool:
    return any(piece.floor and floor.covers(shape) for piece, floor in ground.roofs)


class _Solids:
    """What each of the ground's pieces means to a model that goes over it."""

    def __init__(self, ground: Ground) -> None:
        self._ground, pieces = ground, [piece for piece, _ in ground.pieces]
        feet: dict[int, float] = {}
        rows = []
        for piece, bars in zip(pieces, ground.barriers, strict=True):
            roof = piece.can_be_stood_on
            solid = roof or bars
            access = self._access_of(piece)
            holds = not piece.floor and (piece.is_gap or (solid and access != "none"))
            sheer = piece.going == "impassable" or not roof
            # A window is climbed as a whole, from its sill to its lintel.
            foot = feet.setdefault(piece.id, piece.bottom - piece.depth * (piece.bottom <= 0))
            flags = (solid, holds, sheer, piece.ramp)
            rows.append((piece.bottom, piece.height, foot, ACCESS[access], *flags))
        table = np.array(rows, float).reshape(-1, 8).T
        self.bottoms, self.tops, self.feet, self.accesses = table[:4]
        self.solid, self.holds, self.sheer, self.ramps = table[4:].astype(bool)
        self.holes = [
            (gap.bottom, shapely.buffer(shape, SLACK - ground.radius))
            for gap, shape in ground.gaps
            if gap.is_gap and ground.is_layered
        ]
        """Each with where a base fits through it."""
        self.heads = np.array([self._head(p) if p.ramp else 0.0 for p in pieces])

    def _access_of(self, piece: Piece) -> str:
        """A pillar that holds up a floor is a post, and that is climbed."""
        if piece.area and piece.access == "none" and self._ground.is_layered:
            for floor, shape in self._ground.roofs:
                holds = floor.floor and floor.bottom - EPSILON <= piece.height <= floor.height
                if holds and shape.intersects(piece.shape()):
                    return "climb"
        return piece.access

    def _head(self, ramp: Piece) -> float:
        """A ladder that touches no floor reaches as far as the storey above.

        It also serves the solids that rise from its foot, as on a flat table.
        """
        ground = self._ground
        storey = ground.mat.storey_at(ramp.bottom).level
        above = min((level for level in ground.land.levels if level > storey), default=np.inf)
        head = next((each.high for each in reversed(ground.stairs) if each.piece is ramp), above)
        near = ground.tree.query(ramp.shape(), "dwithin", _LADDER_TOUCH)
        rising = self.solid[near] & (self.bottoms[near] <= ramp.bottom + FREE_STEP)
        return float(self.tops[near[rising]].max(initial=head))


_solids = derived(_Solids)


class Passages:
    """Many at once, there and then back. Both ends of each are set down from its `level`."""

    def __init__(self, ground: Ground, near: Floats, far: Floats, level: Floats) -> None:
        self._ground, self._solids, self._count = ground, _solids(ground), len(near)
        self.starts, self.ends = np.concatenate([near, far]), np.concatenate([far, near])
        self.z = ground.heights(self.starts, np.tile(level, 2))
        self.end_z = np.roll(self.z, len(near))
        self._low = np.maximum(np.minimum(self.z, self.end_z), ground.lowest)
        self.lines = segments(near, far)
        widest = max(ground.radius, _HANDHOLD) if ground.is_layered else _LADDER_TOUCH
        line, piece = ground.tree.query(boxes_round(self.lines, widest))
        apart = shapely.distance(self.lines[line], ground.tree.geometries[piece])
        line, piece, apart = (each[apart <= widest] for each in (line, piece, apart))
        self._line, self._piece = np.append(line, line + len(near)), np.append(piece, piece)
        self._apart = np.append(apart, apart)
        self._met = self._solids_met()
        self.top = self._clear_height()
        """The least height at which its feet get across."""

    def links(self, which: Flags, costs: Floats, kind: StepKind) -> Links:
        return Links.of(self.starts, self.ends, self.z, self.end_z, costs, kind)[which]

    def _passed(self, which: Flags) -> tuple[Indices, Indices]:
        """Some of the pairs of a passage and a piece near it."""
        return self._line[which], self._piece[which]

    def _solids_met(self) -> tuple[Indices, Indices]:
        """Among floors the whole base counts, for it has to fit through a window."""
        solids, line, piece, met = self._solids, self._line, self._piece, self._apart == 0
        if self._ground.is_layered:
            jambs = solids.sheer[piece] & (self._apart <= self._ground.radius - SLACK)
            met |= jambs & (solids.tops[piece] - np.maximum(self.z, self.end_z)[line] > FREE_STEP)
        return self._passed(met & solids.solid[piece])

    def _clear_height(self) -> Floats:
        (line, piece), top = self._met, np.maximum(self.z, self.end_z)
        bottoms, tops = self._solids.bottoms[piece], self._solids.tops[piece]
        while True:
            head = np.maximum(top[line], self._ground.lowest) + self._ground.gait.height - EPSILON
            struck = (tops > top[line]) & (bottoms < head)
            if not struck.any():
                return top
            np.maximum.at(top, line[struck], tops[struck])

    @cached_property
    def access(self) -> Floats:
        """The worst of what it has to get up or down."""
        (line, piece), access = self._met, np.zeros(len(self.top))
        tops = self._solids.tops[piece]
        tall = (tops - self._low[line] > FREE_STEP) & (tops <= self.top[line])
        np.maximum.at(access, line[tall], self._solids.accesses[piece[tall]])
        # The side of a gap is climbed.
        in_a_gap = np.minimum(self.z, self.end_z) < self._ground.lowest - FREE_STEP
        access[(in_a_gap | self._passes_the_ground) & (access == 0)] = ACCESS["climb"]
        return access

    @property
    def _passes_the_ground(self) -> Flags:
        """Between the table and a cellar, through a hole."""
        grounds = np.array([level for level in self._ground.land.levels[1:] if level <= 0])
        return np.asarray(((self._low[:, None] < grounds) & (grounds <= self.top[:, None])).any(1))

    @cached_property
    def has_room(self) -> Flags:
        """Whether nothing is overhead at either end, all the way up."""
        ground, solids, room = self._ground, self._solids, np.ones(len(self.top), bool)
        if not ground.is_layered:
            return room
        points, z, head = self.starts, self.z, self.top + ground.gait.height - EPSILON
        fits = [(level, shapely.contains_xy(hole, *points.T)) for level, hole in solids.holes]
        bottoms = solids.bottoms[self._piece]
        above = bottoms > np.maximum(z[self._line], ground.lowest) + FREE_STEP - 2 * EPSILON
        spot, piece = self._passed(solids.solid[self._piece] & above & (bottoms < head[self._line]))
        shapes = ground.tree.geometries[piece]
        struck = shapely.dwithin(shapes, shapely.points(points[spot]), ground.radius - SLACK)
        for level, fitting in fits:
            struck &= ~((solids.tops[piece] == level) & fitting[spot])
        room[spot[struck]] = False
        for table in (level for level in ground.land.levels[1:] if level <= 0):
            shut = (z < table) & (table - FLOOR_THICKNESS < head)
            for fitting in (fitting for level, fitting in fits if level == table):
                shut &= ~fitting
            room &= ~shut
        return room & np.roll(room, self._count)

    @cached_property
    def has_holds(self) -> Flags:
        """Whether a wall, a post or the side of a gap goes all the way up."""
        if not self._ground.is_layered:
            return np.ones(len(self.top), bool)
        line, piece = self._passed(self._solids.holds[self._piece] & (self._apart <= _HANDHOLD))
        bottoms, tops, got_to = self._solids.feet[piece], self._solids.tops[piece], self._low.copy()
        while (within := (bottoms <= got_to[line] + FREE_STEP) & (tops > got_to[line])).any():
            np.maximum.at(got_to, line[within], tops[within])
        return np.asarray(self.top - got_to <= FREE_STEP)

    @cached_property
    def has_a_ladder(self) -> Flags:
        """One that stands low enough, and goes high enough."""
        solids, found = self._solids, np.zeros(len(self.top), bool)
        line, piece = self._passed(solids.ramps[self._piece] & (self._apart <= _LADDER_TOUCH))
        if self._ground.is_layered:
            stands = solids.bottoms[piece] <= self._low[line] + FREE_STEP
            line = line[stands & (self.top[line] <= solids.heads[piece] + FREE_STEP)]
        found[line] = True
        return found
