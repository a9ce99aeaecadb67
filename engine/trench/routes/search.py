"""The cheapest way to the nodes of a network, nearest first."""

import math
from functools import cached_property
from typing import NamedTuple, cast

import numpy as np

from engine.mat import EPSILON, Point
from engine.mat.geometry.arrays import Flags, Floats, Indices, lengths
from engine.play.work import Work
from engine.trench.routes.local_ground import Floor
from engine.trench.routes.mover import SLACK
from engine.trench.routes.network import SAFE, Lines, Network
from engine.trench.routes.route import Route, Step

_PAIRS_AT_ONCE, _LEAST_AT_ONCE = 120_000, 40
_MARGIN = 10 * EPSILON


class Terms(NamedTuple):
    """What a route may do."""

    daring: int
    one_move: float
    """A climb or a jump must fit inside it."""
    charge: bool = False
    """It may pass enemies."""
    pause: float = math.inf
    """Where one move ends and the next begins: no climb or jump can span that."""

    def allow(self, danger: Flags, near_enemy: Flags) -> Flags:
        return ~((danger & (self.daring == SAFE)) | (near_enemy & (not self.charge)))

    def include(self, other: "Terms") -> bool:
        """Whether every route on the other terms is one on these, and no dearer."""
        wider = self.daring >= other.daring and self.one_move >= other.one_move
        return wider and self.charge >= other.charge and self.pause in (other.pause, math.inf)

    def prices(self, floor: Floor, starts: Floats, ends: Floats) -> Floats:
        """Infinite for a line that may not be taken."""
        cost, danger, near_enemy = floor.inspect(starts, ends, ignoring_enemies=self.charge)
        return np.where(self.allow(danger, near_enemy), cost, np.inf)

    def straight(self, floor: Floor, start: Point, end: Point) -> Route | None:
        if math.isinf(self.prices(floor, np.array([start]), np.array([end]))[0]):
            return None
        return Route(start, tuple(floor.walk(start, end)))


class Aim(NamedTuple):
    """A circle that holds every place at which a route might end."""

    centre: Point
    radius: float
    most: float = math.inf
    """No dearer route is wanted."""

    def least_from(self, point: Point) -> float:
        return max(0.0, math.dist(point, self.centre) - self.radius)


class _Progress(NamedTuple):
    """Replaced whole after each round, so that a search can be stopped at any moment."""

    cost: Floats
    before: Indices
    left_at: Floats
    """The cost at which the lines from each node were last tried."""
    barred: tuple[Lines, ...] = ()
    """The lines that only these terms forbid."""

    def copy(self) -> "_Progress":
        return _Progress(self.cost.copy(), self.before.copy(), self.left_at.copy(), self.barred)


class Search:
    """With an `aim`, it leaves out whatever cannot beat the best route found there so far."""

    def __init__(
        self,
        network: Network,
        terms: Terms,
        narrower: "Search | None" = None,
        aim: Aim | None = None,
    ) -> None:
        """It carries on from a `narrower` search that had no aim."""
        self.network, self.terms, self._aim = network, terms, aim
        self.most = min(network.inches + SLACK, aim.most if aim else math.inf)
        count, links, darings = len(network.points), network.links, network.link_darings
        is_open = (darings <= terms.daring) & (links.costs <= terms.one_move + EPSILON)
        self._links = np.flatnonzero(is_open & (terms.charge | ~network.links_near_enemy))
        self._to_go = to_go = np.zeros(count)
        if aim:
            free = network.free_inches if links[self._links].most_free > EPSILON else 0.0
            to_go[:] = np.maximum(lengths(network.points - aim.centre) - aim.radius - free, 0)
            to_go[network.link_starts] = np.inf
            to_go[self._links + 1] = (links.costs + to_go[network.link_ends])[self._links]
        else:
            to_go[network.link_starts] = links.costs
        self._routes: dict[int, Route] = {0: network.relief.lead}
        self._reached: dict[tuple[float, float], Indices] = {}
        self._found: _Progress
        if narrower:
            found = narrower._found.copy()
            self._found = self._bettered(found._replace(barred=()), found.barred)
        else:
            cost, left_at = np.full((2, count), np.inf)
            cost[0] = network.relief.lead.cost
            self._found = _Progress(cost, np.zeros(count, np.intp), left_at)

    @property
    def cost(self) -> Floats:
        return self._found.cost

    @property
    def before(self) -> Indices:
        """The node from which each is reached."""
        return self._found.before

    def run(self) -> Work[None]:
        """If it is stopped, the next one carries on."""
        while self.advance():
            yield float(np.isfinite(self._found.left_at).sum() / self.network.leads_on.sum())

    def advance(self) -> bool:
        """Tries the lines from the most hopeful nodes. False if there are none left."""
        network, (cost, _, left_at, _) = self.network, self._found
        least, most = cost + self._to_go, np.minimum(cost, self.most - self._to_go)
        due = np.flatnonzero(network.leads_on & (cost < left_at) & (least < self.most))
        if not len(due):
            return False
        open_nodes = np.count_nonzero(most > cost[due].min())
        due = due[least[due].argsort()[: max(_LEAST_AT_ONCE, _PAIRS_AT_ONCE // (1 + open_nodes))]]
        lines = tuple(
            network.lines_from(floor, sources, cost[sources], most)
            for floor in network.floors
            if len(sources := due[network.levels[due] == floor.level])
        )
        found = self._found.copy()
        found.left_at[due] = cost[due]
        found = self._bettered(found, lines)
        self._found, self._routes, self._reached = found, {0: network.relief.lead}, {}
        return True

    def _bettered(self, found: _Progress, batches: tuple[Lines, ...]) -> _Progress:
        """By these lines, then along the outlines that they reach, and then by the links."""
        network, terms, barred = self.network, self.terms, list(found.barred)
        was = found.cost.copy()
        for lines in batches:
            allowed = terms.allow(lines.danger, lines.near_enemy)
            if not allowed.all():
                barred.append(lines.take(~allowed))
                lines = lines.take(allowed)
            self._offer(found, lines.source, lines.sink, found.cost[lines.source] + lines.cost)
        self._follow_chains(found, np.flatnonzero(found.cost < was))
        starts, price = self._links + 1, network.links.costs[self._links]
        paid = found.cost[starts]
        paid[(paid < terms.pause) & (paid + price > terms.pause + EPSILON)] = terms.pause
        self._offer(found, starts, starts + len(network.links), paid + price)
        return found._replace(barred=tuple(barred))

    @cached_property
    def _chains(self) -> list[list[float]]:
        """The price from each node to the next, and to the one before."""
        network, lines = self.network, self.network.chains
        source, sink, cost, *_ = lines.take(self.terms.allow(lines.danger, lines.near_enemy))
        prices = np.full((2, len(network.points)), np.inf)
        prices[(sink < source).astype(np.intp), source] = cost
        return cast(list[list[float]], prices.tolist())

    def _follow_chains(self, found: _Progress, nodes: Indices) -> None:
        """A curve has many corners, and would otherwise take a round for each."""
        if not len(nodes):
            return
        cost, tolls = found.cost.tolist(), self.network.tolls.tolist()
        most, before = (self.most - self._to_go).tolist(), dict[int, int]()
        for step, prices in zip((1, -1), self._chains, strict=True):
            for node in nodes[::step].tolist():
                while (paid := cost[node] + prices[node]) < math.inf:
                    onward = node + step
                    paid += tolls[onward]
                    if paid >= cost[onward] or paid > most[onward]:
                        break
                    cost[onward], before[onward], node = paid, node, onward
        found.cost[list(before)] = [cost[node] for node in before]
        found.before[list(before)] = list(before.values())

    def _offer(self, found: _Progress, source: Indices, sink: Indices, cost: Floats) -> None:
        cost = cost + self.network.tolls[sink]
        better = (cost < found.cost[sink]) & (cost + self._to_go[sink] <= self.most)
        source, sink, cost = source[better], sink[better], cost[better]
        np.minimum.at(found.cost, sink, cost)
        best = cost == found.cost[sink]
        found.before[sink[best]] = source[best]

    def arrives_for(self, cost: float) -> None:
        """A route to the aim has been found, and no dearer one is wanted."""
        if self._aim:
            self.most = min(self.most, cost + _MARGIN)

    def reached(self, floor: Floor) -> Indices:
        """The nodes of a floor that a route can go on from."""
        if (key := (floor.level, self.most)) not in self._reached:
            here = self.network.leads_on & (self.network.levels == floor.level)
            self._reached[key] = np.flatnonzero(here & (self.cost + self._to_go <= self.most))
        return self._reached[key]

    def route_to_node(self, node: int) -> Route:
        if node not in self._routes:
            network, before = self.network, int(self.before[node])
            steps: list[Step]
            if network.leads_on[before]:
                (x1, y1), (x2, y2) = network.points[[before, node]].tolist()
                steps = network.relief.floor(float(network.levels[node])).walk((x1, y1), (x2, y2))
            else:
                # A flyer's pass from one skyline to another is no step at all.
                steps = [] if (link := network.link(before - 1)).is_walked else [link]
            route = self.route_to_node(before)
            self._routes[node] = route + Route(route.end, tuple(steps))
        return self._routes[node]
