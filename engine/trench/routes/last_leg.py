"""From the nodes that a search has reached to any point."""

import math
from typing import NamedTuple

import numpy as np

from engine.mat import EPSILON, Point
from engine.mat.geometry.arrays import Floats, Indices, lengths
from engine.trench.routes.going import gates
from engine.trench.routes.local_ground import Floor
from engine.trench.routes.route import Route
from engine.trench.routes.search import Aim, Search

_FIRST_BATCH = 10
_FREE_LANDING = 0.1
"""A base set down beyond a gap may be so far from the very rim."""


class Place(NamedTuple):
    """The surface at a point that is at the height `z`."""

    at: Point
    z: float

    @property
    def aim(self) -> Aim:
        return Aim(self.at, _FREE_LANDING)

    def nearest(self) -> Point:
        return self.at

    def last_leg(self, search: Search) -> Route | None:
        land, best = search.network.relief.ground.land, None
        for floor in search.network.floors:
            if self.z == (land.elevation(self.at, floor.level) if floor.skyline else floor.level):
                route = _route_on(search, floor, self.at)
                if route and (best is None or route.cost < best.cost - EPSILON):
                    best = route
                if best and best.cost <= math.dist(best.start, self.at) + EPSILON:
                    break
        return best


def _route_on(search: Search, floor: Floor, point: Point) -> Route | None:
    target, nodes = np.array([point], dtype=float), search.reached(floor)
    if not (len(nodes) and floor.walkable.has(point)):
        return None
    tangents = search.network.tangents
    if len(ways_in := gates(floor.difficult, point)):
        last_legs = search.terms.prices(floor, ways_in, target.repeat(len(ways_in), 0))
        ends, onward = np.concatenate([target, ways_in]), np.append(0.0, last_legs)
        node, end = tangents.towards(nodes, ends)
        route = cheapest(search, floor, nodes[node], ends[end], onward[end])
        route = route and route + Route(route.end, tuple(floor.walk(route.end, point)))
    else:
        grazed = nodes[tangents.grazed_on_the_way_to(point)[nodes]]
        route = cheapest(search, floor, grazed, target.repeat(len(grazed), 0))
    landing = _landing_on(search, floor, nodes, point)
    return landing if landing and (route is None or landing.cost < route.cost) else route


def _landing_on(search: Search, floor: Floor, nodes: Indices, point: Point) -> Route | None:
    """The best route that ends in a jump with a free landing at the point."""
    if not search.network.free_inches:
        return None
    near = nodes[lengths(search.network.points[nodes] - point) <= _FREE_LANDING]
    for node in sorted(near.tolist(), key=lambda node: search.cost[node]):
        route = search.route_to_node(node)
        jumps = route.steps and route.steps[-1].kind == "jump"
        if jumps and search.terms.straight(floor, route.end, point):
            return route.ending_at(point)
    return None


def cheapest(
    search: Search, floor: Floor, nodes: Indices, ends: Floats, onward: Floats | float = 0.0
) -> Route | None:
    """The best of the routes that go from a node straight to the point paired with it.

    Those lines are `Tangents`. `onward` is what each will still have to pay from there.
    """
    starts, paid = search.network.points.take(nodes, 0), search.cost[nodes] + onward
    least = paid + lengths(ends - starts)
    best, winner = search.most, None
    hopeful = (least <= best).nonzero()[0]
    hopeful = hopeful[least[hopeful].argsort(kind="stable")]
    size = _FIRST_BATCH
    while len(hopeful):
        batch, hopeful, size = hopeful[:size], hopeful[size:], size * 8
        cost = paid[batch] + search.terms.prices(floor, starts.take(batch, 0), ends.take(batch, 0))
        if cost[lowest := cost.argmin()] < best:
            best, winner = float(cost[lowest]), batch[lowest]
        hopeful = hopeful[least[hopeful] < best]
    if winner is None:
        return None
    search.arrives_for(best)
    route = search.route_to_node(int(nodes[winner]))
    x, y = ends[winner].tolist()
    return route + Route(route.end, tuple(floor.walk(route.end, (x, y))))
