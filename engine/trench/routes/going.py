"""Difficult and dangerous ground, each on the surfaces that it lies on."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Piece, Point
from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Floats, cross, left_of, lengths, unit
from engine.mat.geometry.outlines import mitred, united
from engine.mat.geometry.surfaces import LEAST_HEADROOM
from engine.mat.geometry.terrain_index import Landscape, Shaped
from engine.trench.keywords import shrugs_off
from engine.trench.routes.crossings import HAIR, Fence
from engine.trench.routes.mover import SLACK, Gait
from engine.trench.routes.stance import covers, ground_under

_GATE_DEPTH = 0.8
_GATE_SLOPES = np.tan(np.radians([-30, -15, 0, 15, 30]))

Numbers = tuple[int, ...]
Lying = tuple[tuple[int, Numbers], ...]
"""The numbers of some pieces of ground, each with those of the roofs that hide a part of it."""


class Going:
    """Heights that have the same ground share its outline."""

    def __init__(
        self, land: Landscape, gait: Gait, near: list[Shaped], thinned: list[Shaped]
    ) -> None:
        self._flying, self._near, self._pieces, self._land = gait.flying, near, thinned, land
        self._roofs = [(n, p) for n, (p, _) in enumerate(thinned) if p.can_be_stood_on]
        self._rough = tuple(
            number
            for number, (piece, _) in enumerate(() if gait.flying else near)
            if piece.area and piece.going in ("demanding", "critical")
            if not shrugs_off(gait.negated, piece, "DIFFICULT TERRAIN")
        )
        self._dangerous = tuple(
            number
            for number, (piece, _) in enumerate(near)
            if piece.dangerous and not shrugs_off(gait.negated, piece, "DANGEROUS TERRAIN")
        )
        self._difficult: dict[Lying, Fence] = {}
        self._danger: dict[Lying, Fence] = {}

    def dangers_for(self, model: Figure) -> Numbers:
        """All that it is not in already. A flyer rolls wherever it lands."""
        return tuple(
            number
            for number in self._dangerous
            if self._flying
            or not shapely.intersects_xy(self._near[number][1], *model.at)
            or not self._lying((number,), model.z)
        )

    def difficult(self, level: float) -> Fence:
        if (lying := self._lying(self._rough, level)) not in self._difficult:
            region = mitred(self._region(lying), -SLACK / 1000)
            self._difficult[lying] = Fence(region)
        return self._difficult[lying]

    def danger(self, dangers: Numbers, level: float) -> Fence:
        """What a route would enter. A flyer passes over it."""
        lying = () if self._flying else self._lying(dangers, level)
        if lying not in self._danger:
            self._danger[lying] = Fence(self._widened(lying))
        return self._danger[lying]

    def dangerous_ground(self, dangers: Numbers, level: float) -> BaseGeometry:
        return self._widened(self._lying(dangers, level))

    def _widened(self, lying: Lying) -> BaseGeometry:
        return mitred(self._region(lying), SLACK)

    @derived_many(256)
    def _lying(self, numbers: Numbers, level: float) -> Lying:
        """Ground drawn over a solid rises on to it, but never on to a floor overhead."""
        feet, found = max(level, self._land.levels[0]), []
        ground = ground_under(self._land, level)
        tops = [(n, roof) for n, roof in self._roofs if roof.height == level]
        for number in numbers:
            piece, shape = self._pieces[number]
            if feet < piece.bottom or ground != ground_under(self._land, piece.bottom):
                continue
            hiding = [n for n, roof in self._roofs if n > number and covers(roof, piece)]
            if feet > piece.bottom:
                overhead = [n for n, roof in tops if not self._rests_on(roof, piece)]
                if len(overhead) == len(tops):
                    continue
                hiding += overhead
            found.append((number, tuple(n for n in hiding if shape.intersects(self._pieces[n][1]))))
        return tuple(found)

    def _rests_on(self, roof: Piece, ground: Piece) -> bool:
        return roof.bottom < ground.bottom + LEAST_HEADROOM

    def _region(self, lying: Lying) -> BaseGeometry:
        shapes: list[BaseGeometry] = [shapely.Polygon()]
        for number, hiding in lying:
            shape = self._pieces[number][1]
            shapes.append(shape - united(self._pieces[n][1] for n in hiding) if hiding else shape)
        return shapely.union_all(shapes)


def gates(difficult: Fence, point: Point) -> Floats:
    """The best places to cross the edge of difficult ground, for a point just inside it.

    They lie within 30 degrees of straight out, which is finer than the bends along the edge.
    """
    if not difficult.has(point):
        return np.empty((0, 2))
    starts, ends = difficult.edges.transpose(1, 0, 2)
    along, offset = unit(ends - starts), point - starts
    depth = cross(along, offset)
    steps = (offset * along).sum(axis=1)[:, None] + depth[:, None] * _GATE_SLOPES
    near = (depth > 0) & (depth < _GATE_DEPTH)
    edge, gate = np.nonzero(near[:, None] & (steps > 0) & (steps < lengths(ends - starts)[:, None]))
    outside = starts[edge] - left_of(along[edge]) * HAIR
    return np.asarray(outside + along[edge] * steps[edge, gate, None])
