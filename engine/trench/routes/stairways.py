"""Changing floors on the spot: up and down stairs, and between a flyer's skylines."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Point
from engine.mat.geometry.arrays import Floats, lengths
from engine.mat.geometry.outlines import united
from engine.trench.routes.crossings import Fence, areas_of
from engine.trench.routes.edge_samples import SPACING, edge_samples
from engine.trench.routes.local_ground import Relief
from engine.trench.routes.mover import SLACK
from engine.trench.routes.outlines import grown
from engine.trench.routes.route import Step
from engine.trench.routes.stance import FREE_STEP

_TOUCH = 0.05
_AIR_SPACING = 2 * SPACING


def up_and_down_stairs(relief: Relief) -> Iterator[Step]:
    """At places all over each flight where the base has room at both heights."""
    for _, shape, low, high in relief.stairs:
        if not shape.dwithin(shapely.Point(relief.start), relief.inches + relief.radius):
            continue
        paid = high - low > FREE_STEP and relief.mover.scenario.ladders_cost_height
        # A ladder too shallow to hold the middle of a base is taken by touching it.
        for ground in (shape, shape.buffer(relief.radius - _TOUCH, quad_segs=2)):
            for level in (low, high):
                ground = areas_of(ground & relief.floor(level).walkable.region)
            points = _all_over(ground, relief.start)
            points = points[(relief.heights(points, low) == low)]
            points = points[(relief.heights(points, high) == high)]
            for x, y in points.tolist():
                yield Step((x, y), (x, y), low, high, (high - low) * paid, "slope")
                yield Step((x, y), (x, y), high, low, (high - low) * paid, "slope")
            if len(points):
                break


def _all_over(area: BaseGeometry, start: Point) -> Floats:
    """Points just inside its outline, and the one nearest to the start."""
    inner = area.buffer(-2 * SLACK, join_style="mitre")
    if inner.is_empty:
        return np.empty((0, 2))
    outline = shapely.segmentize(inner.simplify(SLACK), SPACING)
    nearest = shapely.get_coordinates(shapely.shortest_line(inner, shapely.Point(start)))[:1]
    return np.unique(np.concatenate([shapely.get_coordinates(outline), nearest]), axis=0)


def between_skylines(relief: Relief) -> Iterator[Step]:
    """Free passes, where the flyer starts and just clear of each thing that it may go under."""
    for low, high in combinations(relief.layers, 2):
        floors = relief.floor(low), relief.floor(high)
        points = np.concatenate([[relief.start], _beside_cover(relief, low, high)])
        shared = relief.heights(points, low) == relief.heights(points, high)
        for floor in floors:
            shared &= floor.walkable.holds(points) & ~floor.zones.holds(points)
            shared &= floor.skyline is not None and floor.skyline.is_open(points)
        shared[1:] &= ~_under(relief, low, high).holds(points[1:])
        for x, y in points[shared].tolist():
            yield Step((x, y), (x, y), low, high, 0.0)
            yield Step((x, y), (x, y), high, low, 0.0)


def _cover(relief: Relief, low: float, high: float) -> list[BaseGeometry]:
    """What is overhead from the one height, and not from the other."""
    lower, upper = relief.mover.stance(low), relief.mover.stance(high)
    slabs = (s for s in relief.land.surfaces.slabs if upper.sees(s) and not lower.sees(s))
    found = [slab.shape & relief.in_reach for slab in slabs]
    for piece, shape in relief.near:
        between = piece.is_overhead(lower.head) and not piece.is_overhead(upper.head)
        if between and piece.thickness and not piece.can_be_stood_on and piece.sight == "blocks":
            found.append(shape)
    return [shape for shape in found if not shape.is_empty]


def _under(relief: Relief, low: float, high: float) -> Fence:
    return Fence(grown(_cover(relief, low, high), relief.radius - SLACK))


def _beside_cover(relief: Relief, low: float, high: float) -> Floats:
    """Only between one skyline and the next, since passes can follow one another."""
    if any(low < level < high for level in relief.layers):
        return np.empty((0, 2))
    wide = united(
        shape.buffer(relief.radius + _TOUCH, join_style="mitre", cap_style="square", mitre_limit=2)
        for shape in _cover(relief, low, high)
    )
    edges = Fence(wide.simplify(_TOUCH / 2)).edges
    if not len(edges):
        return np.empty((0, 2))
    points, _ = edge_samples(edges, np.array([relief.start]), relief.inches, _AIR_SPACING)
    return points[lengths(points - relief.start) > SLACK]
