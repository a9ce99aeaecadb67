"""Where a charge first comes within 1" of its targets, and the last leg of the route there."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from engine.mat import EPSILON, Figure, Point
from engine.mat.derived import derived
from engine.mat.geometry.arrays import Flags, Floats, lengths, segments, unit
from engine.trench.measure import MELEE_RANGE, melee_radius
from engine.trench.routes.ground import Ground
from engine.trench.routes.last_leg import cheapest
from engine.trench.routes.local_ground import Floor, Relief
from engine.trench.routes.mover import SLACK
from engine.trench.routes.route import Route
from engine.trench.routes.search import Aim, Search

_TURNS = np.linspace(0, math.tau, 36, endpoint=False)
_RING = np.stack([np.cos(_TURNS), np.sin(_TURNS)], axis=1)


@derived
def _spans(ground: Ground) -> Floats:
    return np.reshape(
        [(p.bottom, p.height, p.sight == "blocks") for p, _ in ground.pieces], (-1, 3)
    )


def walled_off(
    ground: Ground, spots: Floats, targets: Floats, feet: Floats | float, height: float
) -> Flags:
    """Whether a piece that blocks sight from feet to head is between each spot and its target."""
    lines = segments(spots, np.broadcast_to(targets, spots.shape))
    line, piece = ground.tree.query(lines)
    bottom, top, blocks = _spans(ground)[piece].T
    low = np.broadcast_to(feet, len(spots))[line]
    hides = (blocks > 0) & (top > bottom) & (top >= low + height)
    hides &= bottom <= np.maximum(low, ground.lowest) + EPSILON
    line, shapes = line[hides], ground.tree.geometries[piece[hides]]
    shapely.prepare(shapes)
    return np.bincount(line[shapely.intersects(shapes, lines[line])], minlength=len(spots)) > 0


class Rings:
    """The edge of the ground that is within 1" of all the targets."""

    def __init__(self, relief: Relief, targets: Sequence[Figure]) -> None:
        self._relief, self._model, self._targets = relief, relief.mover.model, targets
        self.aim = Aim(targets[0].at, self._model.radius + targets[0].radius + MELEE_RANGE)
        self.z = targets[0].z

    def nearest(self) -> Point | None:
        relief = self._relief
        spot = self._nearest(np.array([relief.start]), self.aim.radius)
        x, y = spot[0].tolist()
        return (x, y) if self._engages(relief.floor(relief.start_level), spot)[0] else None

    def last_leg(self, search: Search) -> Route | None:
        routes = (self._on(search, floor) for floor in search.network.floors)
        return min(filter(None, routes), key=lambda route: route.cost, default=None)

    def _level(self, floor: Floor) -> float:
        return self._targets[0].z if floor.skyline else floor.level

    def _radii(self, floor: Floor) -> list[float]:
        return [melee_radius(self._model, self._level(floor), t) or 0.0 for t in self._targets]

    def _nearest(self, points: Floats, radius: float) -> Floats:
        offsets = points - self.aim.centre
        away = lengths(offsets).clip(max=radius - SLACK)
        return np.asarray(self.aim.centre + unit(offsets) * away[:, None])

    def _on(self, search: Search, floor: Floor) -> Route | None:
        if not all(radii := self._radii(floor)):
            return None
        nodes, tangents = search.reached(floor), search.network.tangents
        apart = lengths(search.network.points.take(nodes, 0) - self.aim.centre) - radii[0]
        nodes = nodes[search.cost[nodes] + apart <= search.most]
        if not len(nodes):
            return None
        points = search.network.points.take(nodes, 0)
        nearest = self._nearest(points, radii[0])
        direct = tangents.grazes(nodes, nearest - points).nonzero()[0]
        spots = np.concatenate([nearest.take(direct, 0), *self._around(radii)])
        good, count = self._engages(floor, spots).nonzero()[0], len(direct)
        own, around = good[good < count], good[good >= count]
        node, spot = tangents.towards(nodes, spots.take(around, 0))
        ends = spots.take(np.concatenate([own, around[spot]]), 0)
        return cheapest(search, floor, nodes[np.concatenate([direct[own], node])], ends)

    def _around(self, radii: list[float]) -> list[Floats]:
        return [t.at + _RING * (r - SLACK) for t, r in zip(self._targets, radii, strict=True)]

    def _engages(self, floor: Floor, spots: Floats) -> Flags:
        """Whether each spot has room, and is in reach of every target with no wall between."""
        relief, level, height = self._relief, self._level(floor), self._model.height
        good = floor.walkable.holds(spots) & relief.may_stop(floor.level, spots)
        if floor.skyline:
            good &= np.abs(floor.skyline.heights(spots) - level) <= MELEE_RANGE
        for target, radius in zip(self._targets, self._radii(floor), strict=True):
            good &= lengths(spots - target.at) <= radius
            feet, at = max(level, target.z), np.array([target.at])
            good[good] = ~walled_off(relief.ground, spots[good], at, feet, height)
        return good
