"""The area that a search reaches: a fan of rays from each node, as far as its inches last."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.arrays import Floats, Indices, cross, left_of, lengths, runs, unit
from engine.mat.geometry.outlines import united
from engine.play.work import Work, part_of
from engine.trench.routes.crossings import Fence, areas_of, by_place
from engine.trench.routes.flight import Skyline
from engine.trench.routes.local_ground import Floor
from engine.trench.routes.network import SAFE
from engine.trench.routes.search import Search

_FINE = math.radians(2)
_WEDGE = math.radians(5)
_COARSE = math.radians(12)
_FORWARD = math.radians(96)
"""No shortest route turns by more than this at the edge of difficult ground."""
_NEGLIGIBLE = 0.04
_COLLINEAR, _UNSEEN = 1e-3, 4e-3
"""How far an outline may move when it is rid of points, before and after the fans are united."""
_NODES_AT_ONCE = 800
_AIR_SAMPLES = 50
"""In each Movement's length of a flyer's ray."""
_SEAM = 0.15
"""Neighbouring fans leave slivers between them, up to about twice this wide."""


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
    patches = []
    for number, group in enumerate(groups):
        patches.append(_patch(search, floor, barred, nodes[group], inches))
        yield number / len(groups)
    area = patches[0] if len(patches) == 1 else united(patches)
    area = area.simplify(_UNSEEN, preserve_topology=False)
    for inches_out in (_SEAM, -_SEAM):
        area = area.buffer(inches_out, join_style="mitre", mitre_limit=1.5)
    # Most of what is barred lies far from this floor's part of the area.
    parts = shapely.get_parts([f.region for f in (*relief.no_standing(floor.level), *barred)])
    yield 1.0
    area = area.intersection(floor.walkable.region)
    shapely.prepare(area)
    in_the_way = parts[shapely.intersects(area, parts)]
    return area.difference(united(in_the_way)) if len(in_the_way) else area


def _patch(
    search: Search, floor: Floor, barred: list[Fence], nodes: Indices, inches: float
) -> BaseGeometry:
    """What can be reached in a straight line from some nodes."""
    network, relief = search.network, search.network.relief
    nodes, first, sweep, step = _fans(search, nodes)
    if not len(nodes):
        return shapely.Polygon()
    counts = np.ceil(np.abs(sweep) / step).astype(np.intp) + 1
    fan, rank = runs(counts)
    angles = first[fan] + sweep[fan] * rank / (counts[fan] - 1)
    starts, left = network.points[nodes[fan]], inches - search.cost[nodes[fan]]
    rays = np.stack([np.cos(angles), np.sin(angles)], axis=1) * left[:, None]
    if floor.skyline:
        if relief.ground.is_layered:
            rays *= np.maximum(floor.walkable.clear_share(starts, starts + rays), 1e-4)[:, None]
        spacing = (np.abs(sweep) / (counts - 1))[fan]
        wedges, ray = _flown(floor.skyline, starts, rays, left, spacing, search.terms.one_move)
        own = nodes[fan[ray]] == 0
        return _united(np.append(wedges[~own], shapely.get_parts(united(wedges[own]))))

    tips = _tips(floor.walkable, barred, floor.difficult, starts, rays)
    # A wedge closes at its node; a whole circle closes on itself, at its first ray.
    whole = np.abs(sweep) >= math.tau
    tips[(np.cumsum(counts) - 1)[whole]] = tips[(np.cumsum(counts) - counts)[whole]]
    owner = np.concatenate([fan, np.flatnonzero(~whole)])
    order = np.argsort(owner, kind="stable")
    outline = np.concatenate([tips, network.points[nodes[~whole]]])[order]
    return _united(np.asarray(shapely.polygons(shapely.linearrings(outline, indices=owner[order]))))


def _tips(
    walkable: Fence, barred: list[Fence], difficult: Fence, starts: Floats, rays: Floats
) -> Floats:
    """How far along each ray a model gets on foot."""
    most = walkable.most_inside(starts, starts + rays)
    rays = rays * most[:, None]
    share = _affordable(difficult, starts, starts + rays, 1 / most)
    for fence in (walkable, *barred):
        if not fence.is_empty:
            share *= fence.clear_share(starts, starts + rays * share[:, None])
    return np.asarray(starts + rays * np.maximum(share, 1e-4)[:, None])


def _flown(
    skyline: Skyline, starts: Floats, rays: Floats, left: Floats, spacing: Floats, one_move: float
) -> tuple[NDArray[np.object_], Indices]:
    """A wedge for each stretch of a ray that a flyer reaches, and the number of that ray.

    It may reach the ground beyond a roof that it cannot, so each ray is tried all along.
    """
    size = lengths(rays)
    counts = np.ceil(size * _AIR_SAMPLES / max(one_move, 1)).astype(np.intp)
    ray, rank = runs(counts)
    costs = skyline.costs_along(starts, starts + rays, ray, (rank + 0.5) / counts[ray], one_move)
    good = costs <= left[ray]
    first = np.flatnonzero(good & ((rank == 0) | ~np.roll(good, 1)))
    last = np.flatnonzero(good & ((rank == counts[ray] - 1) | ~np.roll(good, -1)))
    ray = ray[first]
    shares = np.column_stack([rank[first], rank[last] + 1])[:, [0, 1, 1, 0]] / counts[ray, None]
    aside = (
        left_of(rays[ray])[:, None] * (np.tan(spacing[ray, None] / 2) * [-1, -1, 1, 1])[..., None]
    )
    corners = starts[ray, None] + (rays[ray, None] + 1.01 * aside) * shares[..., None]
    return np.asarray(shapely.polygons(corners)), ray


def _fans(search: Search, nodes: Indices) -> tuple[Indices, Floats, Floats, Floats]:
    """The nodes that add something, each with its first bearing, its sweep and its ray spacing.

    A corner adds only the wedge that it hides from the node before it.
    """
    network = search.network
    came_from = search.before[nodes]
    on_foot = (nodes > 0) & network.leads_on[came_from]
    heading = unit(network.points[nodes] - network.points[came_from])
    sides = network.sides[nodes]
    corner = sides.any(axis=(1, 2))
    ahead = np.einsum("nsk,nk->ns", sides, heading).argmax(axis=1)
    edge = sides[np.arange(len(nodes)), ahead]
    turn = np.arctan2(cross(heading, edge), (heading * edge).sum(axis=1))
    overlap = np.copysign(_WEDGE, cross(heading, sides.sum(axis=1)))
    ahead_angle = np.arctan2(heading[:, 1], heading[:, 0])
    first = np.where(corner, ahead_angle - overlap, np.where(on_foot, ahead_angle - _FORWARD, 0.0))
    sweep = np.where(corner, turn + overlap, np.where(on_foot, 2 * _FORWARD, math.tau))
    step = np.where(nodes == 0, _FINE, np.where(corner, _WEDGE, _COARSE))
    adds = network.grazes(nodes, heading) & (np.abs(sweep) > 1e-3)
    return nodes[adds], first[adds], sweep[adds], step[adds]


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


def _united(fans: NDArray[np.object_]) -> BaseGeometry:
    """Many fans lie inside the largest, and leaving those out is cheaper than uniting them."""
    fans = shapely.simplify(fans, _COLLINEAR, preserve_topology=False)
    fans = fans[shapely.is_valid(fans) & (shapely.area(fans) > 1e-4)]
    if not len(fans):
        return shapely.Polygon()
    largest = fans[shapely.area(fans).argmax()]
    cover = largest.buffer(_NEGLIGIBLE, quad_segs=1)
    shapely.prepare(cover)
    return shapely.union_all([largest, *fans[~shapely.contains_properly(cover, fans)]])
