"""The cheapest way to each node of a network, and from there to any point."""

import math

import numpy as np

from engine.mat import EPSILON, Point
from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Floats, Indices, lengths
from engine.trench.routes.going import gates
from engine.trench.routes.local_ground import Floor
from engine.trench.routes.mover import SLACK
from engine.trench.routes.network import SAFE, Network
from engine.trench.routes.route import Route, Step

_FIRST_BATCH = 24
_FREE_LANDING = 0.1
"""A base set down beyond a gap may be so far from the very rim."""


class Search:
    """A charge may pass enemies. `pause` is where one move ends: no climb or jump can span it."""

    def __init__(
        self, network: Network, daring: int, *, charge: bool = False, pause: float = math.inf
    ) -> None:
        self.network, self.daring, self.charge = network, daring, charge
        edges = network.edges[network.edges["daring"] <= daring]
        self.edges = edges = edges if charge else edges[~edges["near_enemy"]]
        self.cost = cost = np.full(len(network.points), np.inf)
        self.via = np.full(len(cost), -1)
        """The edge by which each node is reached."""
        cost[0] = network.lead.cost
        source, sink, price = (np.ascontiguousarray(edges[c]) for c in ("source", "sink", "cost"))
        is_link = edges["link"] >= 0
        improved = np.isfinite(cost)
        while len(tried := np.flatnonzero(improved[source])):
            before = cost[source[tried]]
            after = before + price[tried]
            waits = is_link[tried] & (before < pause) & (after > pause + EPSILON)
            after[waits] = pause + price[tried[waits]]
            better = (after < cost[sink[tried]] - 1e-9) & (after <= network.inches + SLACK)
            tried, after = tried[better], after[better]
            np.minimum.at(cost, sink[tried], after)
            best = tried[after == cost[sink[tried]]]
            self.via[sink[best]] = best
            improved = np.zeros(len(cost), bool)
            improved[sink[best]] = True

    def reached(self, floor: Floor) -> Indices:
        """The nodes of a floor that a route can go on from."""
        network = self.network
        here = network.leads_on & (network.levels == floor.level)
        return np.flatnonzero(here & np.isfinite(self.cost))

    def route_to(self, point: Point, z: float) -> Route | None:
        """To the surface there that a model set down from `z` comes to."""
        network, land = self.network, self.network.relief.land
        z, best = land.elevation(point, z), None
        for floor in network.floors:
            if z == (land.elevation(point, floor.level) if floor.skyline else floor.level):
                route = self._route_on(floor, point)
                if route and (best is None or route.cost < best.cost - EPSILON):
                    best = route
                if best and best.cost <= math.dist(best.start, point) + EPSILON:
                    break
        return best

    def _route_on(self, floor: Floor, point: Point) -> Route | None:
        network, target, level = self.network, np.array([point], dtype=float), floor.level
        if not floor.walkable.holds(target)[0]:
            return None
        nodes, ends, onward = self.reached(floor), target, np.zeros(1)
        if len(ways_in := gates(floor.difficult, point)):
            last_legs = self._prices(floor, ways_in, np.broadcast_to(target, ways_in.shape))
            ends, onward = np.concatenate([ends, ways_in]), np.concatenate([onward, last_legs])
        node, end = np.divmod(np.arange(len(nodes) * len(ends)), len(ends))
        route = self.cheapest(floor, nodes[node], ends[end], onward[end])
        route = route and route + Route(route.end, tuple(network.walk(route.end, point, level)))
        routes = filter(None, (route, self._landing_on(floor, nodes, point)))
        return min(routes, key=lambda each: each.cost, default=None)

    def _landing_on(self, floor: Floor, nodes: Indices, point: Point) -> Route | None:
        """The best route that ends in a jump with a free landing at the point."""
        network = self.network
        if not network.free_inches:
            return None
        near = nodes[lengths(network.points[nodes] - point) <= _FREE_LANDING]
        for node in sorted(near.tolist(), key=lambda node: self.cost[node]):
            route = self.route_to_node(node)
            jumps = route.steps and route.steps[-1].kind == "jump"
            if jumps and self.straight(route.end, point, floor.level):
                return route.ending_at(point)
        return None

    def cheapest(
        self, floor: Floor, nodes: Indices, ends: Floats, onward: Floats | None = None
    ) -> Route | None:
        """The best of the routes that go from a node straight to the point paired with it.

        `onward` is what each will still have to pay from there.
        """
        network = self.network
        starts = network.points[nodes]
        paid = self.cost[nodes] if onward is None else self.cost[nodes] + onward
        runs = ends - starts
        least = paid + lengths(runs)
        best, winner = network.inches + SLACK, None
        hopeful = np.flatnonzero((least <= best) & network.grazes(nodes, runs))
        hopeful = hopeful[np.argsort(least[hopeful], kind="stable")]
        size = _FIRST_BATCH
        while len(hopeful):
            batch, hopeful, size = hopeful[:size], hopeful[size:], size * 8
            cost = paid[batch] + self._prices(floor, starts[batch], ends[batch])
            if cost[cheapest := cost.argmin()] < best:
                best, winner = float(cost[cheapest]), batch[cheapest]
            hopeful = hopeful[least[hopeful] < best - EPSILON]
        if winner is None:
            return None
        route = self.route_to_node(int(nodes[winner]))
        x, y = ends[winner].tolist()
        return route + Route(route.end, tuple(network.walk(route.end, (x, y), floor.level)))

    def straight(self, start: Point, end: Point, level: float) -> Route | None:
        floor = self.network.relief.floor(level)
        if math.isinf(self._prices(floor, np.array([start]), np.array([end]))[0]):
            return None
        return Route(start, tuple(self.network.walk(start, end, level)))

    def _prices(self, floor: Floor, starts: Floats, ends: Floats) -> Floats:
        """Infinite for a line that this search may not take."""
        cost, danger, near_enemy = floor.inspect(starts, ends)
        cost[(danger & (self.daring == SAFE)) | (near_enemy & (not self.charge))] = np.inf
        return cost

    @derived_many(100_000)
    def route_to_node(self, node: int) -> Route:
        network = self.network
        steps: list[Step] = []
        while node:
            edge = self.edges[self.via[node]]
            if edge["link"] >= 0:
                # A flyer's pass from one skyline to another is no step at all.
                link = network.links[edge["link"]]
                steps[:0] = [] if link.is_walked else [link]
            else:
                (x1, y1), (x2, y2) = network.points[[edge["source"], node]].tolist()
                steps[:0] = network.walk((x1, y1), (x2, y2), float(network.levels[node]))
            node = int(edge["source"])
        return network.lead + Route(network.lead.end, tuple(steps))
