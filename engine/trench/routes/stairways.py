"""Changing floors on the spot: up and down stairs, and between a flyer's skylines."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Flags, Floats, distinct, lengths
from engine.mat.geometry.outlines import mitred, united
from engine.trench.routes.crossings import Fence, areas_of
from engine.trench.routes.edge_samples import SPACING, edge_samples
from engine.trench.routes.flight import layers_of_air
from engine.trench.routes.ground import Ground
from engine.trench.routes.link_table import Links
from engine.trench.routes.local_ground import Relief, walkable
from engine.trench.routes.mover import SLACK
from engine.trench.routes.outlines import grown
from engine.trench.routes.route import StepKind
from engine.trench.routes.stance import FREE_STEP

_TOUCH = 0.05
_AIR_SPACING = 2 * SPACING


def _both_ways(places: Floats, costs: Floats, kind: StepKind) -> Links:
    """Each place is a row of x, y, the lower height and the higher."""
    points, (low, high) = places[:, :2], places[:, 2:].T
    ways = ((low, high), (high, low))
    return Links.joined(Links.of(points, points, z, end_z, costs, kind) for z, end_z in ways)


def _places(points: Floats, low: float, high: float) -> Floats:
    return np.column_stack([points, np.full((len(points), 2), (low, high))])


def up_and_down_stairs(relief: Relief) -> Links:
    """At places all round each flight, and at the nearest, where the base fits at both heights."""
    ground, start = relief.ground, shapely.Point(relief.start)
    near = shapely.dwithin([s.shape for s in ground.stairs], start, relief.inches + ground.radius)
    found, nearest = [], [np.empty((0, 4))]
    for number in np.flatnonzero(near).tolist():
        (room, places), (_, _, low, high) = _flight(ground, number), ground.stairs[number]
        found.append(places)
        way_in = shapely.get_coordinates(shapely.shortest_line(room, start))
        nearest.append(_places(way_in[:1], low, high))
    own = np.concatenate(nearest)
    places = np.concatenate([*found, own[_has_both(ground, own)]])
    rise = places[:, 3] - places[:, 2]
    paid = (rise > FREE_STEP) & relief.mover.scenario.ladders_cost_height
    return _both_ways(places, rise * paid, "slope")


@derived_many(1000)
def _flight(ground: Ground, number: int) -> tuple[BaseGeometry, Floats]:
    """Where a base fits on it, and places just inside the outline of that."""
    _, shape, low, high = ground.stairs[number]
    # A ladder too shallow to hold the middle of a base is taken by touching it.
    for room in (shape, shape.buffer(ground.radius - _TOUCH, quad_segs=2)):
        for level in (low, high):
            room = areas_of(room & walkable(ground, level).region)
        room = mitred(room, -2 * SLACK)
        outline = shapely.get_coordinates(shapely.segmentize(room.simplify(SLACK), SPACING))
        places = _places(distinct(outline), low, high)
        if len(places := places[_has_both(ground, places)]):
            break
    return room, places


def _has_both(ground: Ground, places: Floats) -> Flags:
    levels = places[:, 2:].ravel()
    heights = ground.heights(places[:, :2].repeat(2, axis=0), levels)
    return np.asarray((heights == levels).reshape(-1, 2).all(axis=1))


def between_skylines(relief: Relief) -> Iterator[Links]:
    """Free passes, where the flyer starts and just clear of each thing that it may go under."""
    ground, start = relief.ground, np.array([relief.start])
    for low, high in combinations(layers_of_air(ground), 2):
        under, edges = _cover(ground, low, high)
        beside, _ = edge_samples(edges, start, relief.inches, _AIR_SPACING)
        beside = beside[(lengths(beside - start) > SLACK) & ~under.holds(beside)]
        points = np.concatenate([start, beside])
        shared = ground.heights(points, low) == ground.heights(points, high)
        for floor in (relief.floor(low), relief.floor(high)):
            shared &= floor.walkable.holds(points) & ~floor.zones.holds(points)
            shared &= floor.skyline is not None and floor.skyline.is_open(points)
        yield _both_ways(_places(points[shared], low, high), np.zeros(shared.sum()), "open")


@derived_many(1000)
def _cover(ground: Ground, low: float, high: float) -> tuple[Fence, Floats]:
    """Where something is overhead from the one height and not from the other, and edges round it.

    Only between one skyline and the next, since passes can follow one another.
    """
    if any(low < level < high for level in layers_of_air(ground)):
        return Fence(shapely.Polygon()), np.empty((0, 2, 2))
    lower, upper = ground.stance(low), ground.stance(high)
    slabs = (s for s in ground.land.surfaces.slabs if upper.sees(s) and not lower.sees(s))
    found = [slab.shape & ground.in_reach for slab in slabs]
    for piece, shape in ground.near:
        between = piece.is_overhead(lower.head) and not piece.is_overhead(upper.head)
        if between and piece.thickness and not piece.can_be_stood_on and piece.sight == "blocks":
            found.append(shape)
    found = [shape for shape in found if not shape.is_empty]
    wide = united(mitred(shape, ground.radius + _TOUCH, limit=2) for shape in found)
    return Fence(grown(found, ground.radius - SLACK)), Fence(wide.simplify(_TOUCH / 2)).edges
