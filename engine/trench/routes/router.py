"""The routes from one place, each worked out with no more than it needs.

A clear straight line needs no network. A way round something small needs only the part of one near
that line, and any one goal needs only a search that is aimed at it. After a few goals, or for the
shading, it searches everywhere. All of these give the same route.
"""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Protocol

from engine.mat import EPSILON, Figure, Mat, Point
from engine.mat.derived import derived, derived_many
from engine.play.work import Work, finished
from engine.trench.routes.lens import Lens
from engine.trench.routes.local_ground import Relief
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.network import DARINGS, SAFE, Network
from engine.trench.routes.route import Route
from engine.trench.routes.search import Aim, Search, Terms

_MOST_AIMED = 2
_DETOUR, _SPARE = 1.5, 0.5
"""How much longer than straight a way round is first taken to be, and room for its corners."""
_LONGEST_LINK = 12.0
"""That of the longest charge, so that a move and a charge have the same network."""


class Goal(Protocol):
    """Where a route is to end."""

    @property
    def aim(self) -> Aim: ...

    @property
    def z(self) -> float: ...

    def nearest(self) -> Point | None:
        """Its point that is nearest to the start, if a route may end there."""

    def last_leg(self, search: Search) -> Route | None:
        """The best route there from what the search has reached."""


class Router:
    def __init__(self, relief: Relief, longest: float) -> None:
        self.relief, self._longest = relief, longest
        self._searches: dict[Terms, Search] = {}
        self._finished: dict[Terms, Search] = {}
        self._aimed = Counter[Terms]()

    @cached_property
    def network(self) -> Network:
        return Network(self.relief, self._longest)

    def _tidied(self, terms: Terms) -> Terms:
        return terms._replace(daring=self.network.needed(terms.daring))

    def _narrower(self, terms: Terms) -> Search | None:
        return next((s for s in reversed(self._finished.values()) if terms.include(s.terms)), None)

    def survey(self, terms: Terms) -> Work[Search]:
        """Everywhere, in short steps."""
        terms = self._tidied(terms)
        if terms not in self._finished:
            if terms not in self._searches:
                self._searches[terms] = Search(self.network, terms, self._narrower(terms))
            yield from self._searches[terms].run()
            self._finished[terms] = self._searches[terms]
        return self._finished[terms]

    def search(self, terms: Terms) -> Search:
        return self._finished.get(terms) or finished(self.survey(terms))

    def routes(self, terms: Terms, goal: Goal) -> Iterator[tuple[Route, int]]:
        """The best on these terms, then at each greater daring that opens more ways, with it."""
        if route := self._shortcut(terms, goal):
            yield route, terms.daring
        network = self.network
        if goal.aim.least_from(self.relief.start) > network.inches + network.free_inches + SLACK:
            return
        darings = list(dict.fromkeys(map(network.needed, DARINGS[terms.daring :])))
        for daring in darings[1:] if route else darings:
            if found := self._best(terms._replace(daring=daring), goal):
                yield found, max(daring, terms.daring)

    @derived_many(64)
    def _best(self, terms: Terms, goal: Goal) -> Route | None:
        """It is kept, since each roll of a move asks again."""
        self._aimed[terms] += 1
        if self._aimed[terms] > _MOST_AIMED or self._narrower(terms):
            return goal.last_leg(self.search(terms))
        return _aimed(Search(self.network, terms, aim=goal.aim), goal)

    @derived_many(64)
    def _shortcut(self, terms: Terms, goal: Goal) -> Route | None:
        """The best route, if it lies on or near the straight line."""
        relief, mover = self.relief, self.relief.mover
        if self._finished or relief.lead.steps:
            return None
        may_jump = not mover.airborne and (terms.daring != SAFE or mover.flying)
        aim, free = goal.aim, mover.free_inches * may_jump
        spot = goal.nearest() if goal.z == relief.start_z else None
        inches = math.dist(relief.start, spot) if spot else aim.least_from(relief.start)
        line = self._beeline(terms, spot) if spot else None
        if line and not free and line.cost <= min(inches + EPSILON**2, relief.inches + SLACK):
            return line
        most = (line.cost if line else inches + abs(goal.z - relief.start_z) + _DETOUR) + SLACK
        if most > relief.inches:
            return None
        around = most + aim.radius + free + _SPARE
        lens = Lens(relief.start, aim.centre, around, risky=terms.daring != SAFE)
        network = Network(relief, self._longest, lens)
        finished((search := Search(network, terms, aim=aim._replace(most=most))).run())
        return goal.last_leg(search)

    def _beeline(self, terms: Terms, point: Point) -> Route | None:
        """To a point at the height of the start."""
        relief = self.relief
        floor, land = relief.floor(relief.start_level), relief.ground.land
        on_it = not floor.skyline or land.elevation(point, floor.level) == relief.start_z
        is_open = on_it and not floor.walkable.is_empty
        return terms.straight(floor, relief.start, point) if is_open else None


def _aimed(search: Search, goal: Goal) -> Route | None:
    """The first route found tells the search what it has to beat."""
    route, is_stale = None, True
    while search.advance():
        if not (is_stale := route is not None):
            route = goal.last_leg(search)
    return goal.last_leg(search) if is_stale else route


@derived
def _routers(mat: Mat, model: Figure) -> dict[object, Router]:
    return {}


def router_for(mover: Mover, start: Point, z: float, inches: float) -> Router:
    """A move and a charge of one length have the same one."""
    known, longest = _routers(mover.mat, mover.model), max(mover.one_move, _LONGEST_LINK)
    rules = (mover.book, mover.scenario.strict_jumps, mover.scenario.ladders_cost_height)
    if (key := (start, z, inches, longest, mover.movement, mover.gait, rules)) not in known:
        known[key] = Router(Relief(mover, start, inches, z), longest)
    return known[key]
