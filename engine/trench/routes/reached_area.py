"""The area that a search reaches: a fan of rays from each node, as far as its inches last."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.arrays import Flags, Floats, Indices, cross, left_of, lengths, runs, unit
from engine.mat.geometry.outlines import merged, without
from engine.play.work import Work, part_of
from engine.trench.routes.crossings import Fence, areas_of, by_place
from engine.trench.routes.flight import Skyline
from engine.trench.routes.local_ground import Floor
from engine.trench.routes.network import SAFE
from engine.trench.routes.search import Search
from engine.trench.routes.tracing import THINNEST, traced

_FINE = math.radians(2)
_WEDGE = math.radians(5)
_COARSE = math.radians(12)
_FORWARD = math.radians(96)
"""No shortest route turns by more than this at the edge of difficult ground."""
_TIPS_APART = 0.35
"""Short rays from a corner may be farther apart than _WEDGE."""
_NODES_AT_ONCE = 800
_AIR_SAMPLES, _AIR_STRIDE = 50, 4
"""In each Movement's length of a flyer's ray, and how many go to one that is always tried."""
_OVERSHOOT = 0.2
"""A ray goes so far into what stops it, so that the area is cut off by the exact outline."""


def reachable_areas(search: Search, inches: float) -> Work[dict[float, BaseGeometry]]:
    """Where the base's centre can end a move of so many inches, by the level of each floor."""
    floors, areas = search.network.floors, dict[float, BaseGeometry]()
    for number, floor in enumerate(floors):
        work = part_of(_on_floor(search, floor, inches), number, len(floors))
        areas[floor.level] = areas_of((yield from work))
    return areas


def _on_floor(search: Search, floor: Floor, inches: float) -> Work[BaseGeometry]:
    relief, nodes = search.network.relief, search.reached(floor)
    nodes = nodes[search.cost[nodes] < inches - 0.01]
    barred = [floor.zones, *([floor.danger] if search.terms.daring == SAFE else [])]
    groups = by_place(search.network.points[nodes], math.ceil(len(nodes) / _NODES_AT_ONCE))
    if not groups:
        return shapely.Polygon()
    edges = []
    for number, group in enumerate(groups):
        edges.append(_patches(search, floor, barred, nodes[group], inches))
        yield number / len(groups)
    area = traced(np.concatenate(edges))
    yield 1.0
    area = area.intersection(floor.walkable.region)
    shapely.prepare(area)
    # Most of what is barred lies far from this floor's part of the area.
    parts = shapely.get_parts([f.region for f in (*relief.no_standing(floor.level), *barred)])
    in_the_way = parts[shapely.intersects(area, parts)]
    return without(area, merged(list(in_the_way)))


def _patches(
    search: Search, floor: Floor, barred: list[Fence], nodes: Indices, inches: float
) -> Floats:
    """The edges round what can be reached in a straight line from some nodes."""
    network, relief = search.network, search.network.relief
    nodes, first, sweep, counts = _fans(search, nodes, inches)
    if not len(nodes):
        return np.empty((0, 2, 2))
    fan, rank = runs(counts)
    spacing = (sweep / (counts - 1))[fan]
    angles = first[fan] + spacing * rank
    starts, left = network.points[nodes[fan]], inches - search.cost[nodes[fan]]
    rays = np.stack([np.cos(angles), np.sin(angles)], axis=1) * left[:, None]
    if floor.skyline:
        if relief.ground.is_layered:
            rays = _stopped(floor.walkable, starts, rays)
        return _flown(floor.skyline, starts, rays, left, spacing, search.terms.one_move)

    rays = _walked(floor, barred, starts, rays)
    tips, last = starts + rays, counts.cumsum() - 1
    before = np.where((rank == 0)[:, None], starts, np.roll(tips, 1, axis=0))
    fans = np.stack([np.vstack([before, tips[last]]), np.vstack([tips, starts[last]])], axis=1)
    return np.concatenate([fans, _corridors(starts, rays, fan)])


def _corridors(starts: Floats, rays: Floats, fan: Indices) -> Floats:
    """A ray that gets far beyond its neighbours has found a way that the base only just fits."""
    size, beside = lengths(rays), fan[:-1] == fan[1:]
    others = np.maximum(np.append(0, size[:-1] * beside), np.append(size[1:] * beside, 0))
    lone = size > 2 * others + _OVERSHOOT
    near, far, aside = starts[lone], (starts + rays)[lone], left_of(unit(rays[lone])) * THINNEST / 2
    return _edges_of(np.stack([near - aside, far - aside, far + aside, near + aside], axis=1))


def _edges_of(corners: Floats) -> Floats:
    return np.stack([corners, np.roll(corners, -1, axis=1)], axis=2).reshape(-1, 2, 2)


def _walked(floor: Floor, barred: list[Fence], starts: Floats, rays: Floats) -> Floats:
    """Each ray, as far as a model gets on foot."""
    inches = lengths(rays)
    rays = rays * floor.walkable.most_inside(starts, starts + rays)[:, None]
    for fence in (floor.walkable, *barred):
        rays = _stopped(fence, starts, rays)
    budget = inches / lengths(rays)
    return rays * _affordable(floor.difficult, starts, starts + rays, budget)[:, None]


def _stopped(fence: Fence, starts: Floats, rays: Floats) -> Floats:
    """Each ray, to a little beyond where it first crosses, but never out at the other side."""
    if fence.is_empty:
        return rays
    line, share, _, _ = fence.crossings(starts, starts + rays)
    first, second = np.full((2, len(starts)), np.inf)
    np.minimum.at(first, line, share)
    np.minimum.at(second, line, np.where(share > first[line], share, np.inf))
    most = np.minimum(first + _OVERSHOOT / lengths(rays), (first + second) / 2)
    return np.asarray(rays * most.clip(1e-4, 1)[:, None])


def _flown(
    skyline: Skyline, starts: Floats, rays: Floats, left: Floats, spacing: Floats, one_move: float
) -> Floats:
    """The edges of a wedge for each stretch of a ray that a flyer reaches.

    It may reach the ground beyond a roof that it cannot, so each ray is tried all along.
    """
    counts = np.ceil(lengths(rays) * _AIR_SAMPLES / max(one_move, 1)).astype(np.intp)
    (ray, rank), lines = runs(counts), skyline.lines(starts, starts + rays)

    def reaches(samples: Indices) -> Flags:
        own = ray[samples]
        return lines.costs(own, (rank[samples] + 0.5) / counts[own], one_move) <= left[own]

    # Every few are tried first, and those between only where the answer changes.
    coarse = np.flatnonzero((rank % _AIR_STRIDE == 0) | (rank == counts[ray] - 1))
    found, gaps = reaches(coarse), np.diff(coarse, append=len(ray))
    good, changes = found.repeat(gaps), np.flatnonzero(found[:-1] != found[1:])
    gap, place = runs(gaps[changes] - 1)
    fine = coarse[changes[gap]] + 1 + place
    good[fine] = reaches(fine)
    first = np.flatnonzero(good & ((rank == 0) | ~np.roll(good, 1)))
    last = np.flatnonzero(good & ((rank == counts[ray] - 1) | ~np.roll(good, -1)))
    ray = ray[first]
    shares = np.column_stack([rank[first], rank[last] + 1])[:, [0, 1, 1, 0]] / counts[ray, None]
    aside = (
        left_of(rays[ray])[:, None] * (np.tan(spacing[ray, None] / 2) * [-1, -1, 1, 1])[..., None]
    )
    return _edges_of(starts[ray, None] + (rays[ray, None] + 1.01 * aside) * shares[..., None])


def _fans(search: Search, nodes: Indices, inches: float) -> tuple[Indices, Floats, Floats, Indices]:
    """The nodes that add something, each with its first bearing, its sweep and its count of rays.

    A corner adds only the wedge that it hides from the node before it.
    """
    network = search.network
    came_from = search.before[nodes]
    on_foot = (nodes > 0) & network.leads_on[came_from]
    heading = unit(network.points[nodes] - network.points[came_from])
    sides = network.tangents.sides[nodes]
    corner = sides.any(axis=(1, 2))
    ahead = np.einsum("nsk,nk->ns", sides, heading).argmax(axis=1)
    edge = sides[np.arange(len(nodes)), ahead]
    turn = np.arctan2(cross(heading, edge), (heading * edge).sum(axis=1))
    # Along a curve, each wedge begins on the last ray of the one before. Any other may leave a gap.
    follows = (np.abs(nodes - came_from) == 1) & network.tangents.sides[came_from].any(axis=(1, 2))
    overlap = np.copysign(_WEDGE, cross(heading, sides.sum(axis=1))) * ~follows
    ahead_angle = np.arctan2(heading[:, 1], heading[:, 0])
    first = np.where(corner, ahead_angle - overlap, np.where(on_foot, ahead_angle - _FORWARD, 0.0))
    sweep = np.where(corner, turn + overlap, np.where(on_foot, 2 * _FORWARD, math.tau))
    first, sweep = np.minimum(first, first + sweep), np.abs(sweep)
    by_length = (_TIPS_APART / (inches - search.cost[nodes])).clip(_WEDGE, 3 * _WEDGE)
    step = np.where(nodes == 0, _FINE, np.where(corner, by_length, _COARSE))
    adds = network.tangents.grazes(nodes, heading) & (sweep > 1e-3)
    counts = np.ceil(sweep / step - 0.05).clip(1).astype(np.intp) + 1
    return nodes[adds], first[adds], sweep[adds], counts[adds]


def _affordable(difficult: Fence, starts: Floats, ends: Floats, budget: Floats) -> Floats:
    """The share of each line that `budget` times its length pays for, at double if difficult."""
    if difficult.is_empty:
        return np.ones(len(starts))
    line, share, inwards, _ = difficult.crossings(starts, ends)
    order = np.lexsort((share, line))
    line, share, inwards = line[order], share[order], inwards[order]
    rank = np.arange(len(line)) - np.searchsorted(line, line)
    price = 1.0 + difficult.holds(starts)
    gone, left = np.zeros(len(starts)), budget.copy()
    for number in range(rank.max(initial=-1) + 1):
        ray, at, entering = (column[rank == number] for column in (line, share, inwards))
        paid = (at - gone[ray]) * price[ray]
        made = paid <= left[ray]
        ray = ray[made]
        left[ray] -= paid[made]
        gone[ray], price[ray] = at[made], 1.0 + entering[made]
    return np.minimum(gone + left / price, 1.0)
