"""The places that an analysis reports on, and which of them an eye can see."""

import math

import numpy as np
import shapely

from engine.mat import EPSILON, Figure, Mat, Point, landscape
from engine.mat.geometry.arrays import Flags, Floats, Indices, cross, runs

USUAL = Figure(name="", at=(0.0, 0.0))
"""Stands in where no particular figure is meant."""
NOWHERE = Figure(name="", at=(-99.0, -99.0))
"""The same, off the mat: in no terrain, and next to nobody."""


class Spots:
    """The middle of each cell where a figure could stand, set down on the storey at `level`."""

    def __init__(self, mat: Mat, level: float = 0.0) -> None:
        land, grid, level = landscape(mat), mat.grid, mat.storey_at(level).level
        cells = list(grid.cells_near((0, 0, mat.width, mat.height)))
        points = np.array([grid.centre(cell) for cell in cells]).reshape(-1, 2)
        levels = land.surfaces.heights(points, level)
        # Deep water is in the way at its own height, and a wall up to its top.
        solids = [
            (p.bottom, max(p.height, p.bottom + 2 * EPSILON), p.going == "impassable")
            for p in land.pieces
        ]
        point, piece = land.tree.query(shapely.points(points), "dwithin", EPSILON)
        bottoms, tops, impassable = np.reshape(solids, (-1, 3))[piece].T
        feet = np.maximum(levels[point], level)
        free = on_storey(mat, levels, level, with_roofs=True)
        free[
            point[(impassable > 0) & (tops > feet + EPSILON) & (bottoms < feet + USUAL.height)]
        ] = False
        self.cells = [cell for cell, kept in zip(cells, free, strict=True) if kept]
        self.points: Floats = points[free]
        self.levels: Floats = levels[free]


def on_storey(mat: Mat, heights: Floats, level: float, *, with_roofs: bool = False) -> Flags:
    """Which heights belong to the storey at `level`. `with_roofs` takes all higher ones too."""
    levels = [storey.level for storey in mat.storeys]
    storeys = np.searchsorted(levels[1:], heights + EPSILON)
    own = levels.index(mat.storey_at(level).level)
    return np.asarray(storeys >= own if with_roofs else storeys == own)


def spread_out(points: Floats, most: int) -> Indices:
    """Some of the points, beginning with the first, each as far as can be from those before."""
    if len(points) <= most:
        return np.arange(len(points))
    chosen, apart = [0], np.full(len(points), np.inf)
    while len(chosen) < most:
        apart = np.minimum(apart, np.linalg.norm(points - points[chosen[-1]], axis=1))
        chosen.append(int(apart.argmax()))
    return np.array(chosen)


class Rays:
    """Sight to thousands of places at once: one line each, to the top of a figure's middle.

    Whatever it sees, the full line of fire sees too. That also counts a glimpse of a shoulder.
    """

    def __init__(self, mat: Mat) -> None:
        land = landscape(mat)
        edges, blocks = land.sight_edges, land.sight_edges.blocks
        self._ends, self._heights = edges.ends[blocks], edges.height[blocks]
        self._undersides = land.undersides[blocks]
        self._faces = [piece for piece in land.overhangs if piece.sight == "blocks"]

    def sees(self, eye: Point, eye_z: float, points: Floats, tops: Floats) -> Flags:
        rays, ends = points - eye, self._ends - eye
        edge, target = _behind(ends, rays)
        along = ends[:, 1] - ends[:, 0]
        facing = cross(rays.take(target, 0), along.take(edge, 0))
        facing[np.abs(facing) <= 1e-12] = np.inf
        share = cross(ends[:, 0], along)[edge] / facing
        line_z = eye_z + share * (tops[target] - eye_z)
        hidden = (share > EPSILON) & (share < 1 + EPSILON)
        hidden &= (self._heights[edge] >= line_z - EPSILON) & (
            self._undersides[edge] <= line_z + EPSILON
        )
        seen = np.ones(len(points), bool)
        seen[target[hidden]] = False
        for piece in self._faces:
            if (face := piece.face_towards(eye_z)) is not None:
                past = np.flatnonzero(seen & ((tops - eye_z) / (face - eye_z) >= 1))
                crossing = eye + rays[past] * ((face - eye_z) / (tops[past] - eye_z))[:, None]
                seen[past] = ~shapely.intersects_xy(piece.shape(), *crossing.T)
        return seen


def _behind(ends: Floats, rays: Floats) -> tuple[Indices, Indices]:
    """Each pair of an edge and a ray that points at it, found by sorting the rays' bearings."""
    bearings = np.arctan2(rays[:, 1], rays[:, 0])
    order = np.argsort(bearings)
    round_and_round = np.concatenate([bearings[order] + turn * math.tau for turn in (-1, 0, 1)])
    start, end = np.arctan2(ends[..., 1], ends[..., 0]).T
    sweep = (end - start + math.pi) % math.tau - math.pi
    # The hair of overlap keeps sight from leaking where two walls meet.
    low = np.searchsorted(round_and_round, start + np.minimum(sweep, 0) - 1e-9)
    counts = np.searchsorted(round_and_round, start + np.maximum(sweep, 0) + 1e-9) - low
    edge, rank = runs(counts)
    return edge, np.tile(order, 3)[low[edge] + rank]
