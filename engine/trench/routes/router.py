"""The routes from one place, each worked out with no more than it needs.

A clear straight line needs no network, and one goal needs only a search that is aimed at it. After
a few goals, or for the shading, it searches everywhere. All three give the same route.
"""

import math
from collections import Counter
from collections.abc import Callable
from functools import cached_property, partial

from engine.mat import EPSILON, Figure, Mat, Point
from engine.mat.derived import derived, derived_many
from engine.play.work import Work, finished
from engine.trench.routes.last_leg import FREE_LANDING, route_to
from engine.trench.routes.local_ground import Relief
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.network import SAFE, Network
from engine.trench.routes.route import Route
from engine.trench.routes.search import Aim, Search, Terms

_MOST_AIMED = 2
_LONGEST_LINK = 12.0
"""That of the longest charge, so that a move and a charge have the same network."""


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

    def best(
        self, terms: Terms, aim: Aim, last_leg: Callable[[Search], Route | None]
    ) -> Route | None:
        """`last_leg` finishes a route from what a search has reached, to somewhere in the aim."""
        terms = self._tidied(terms)
        self._aimed[terms] += 1
        if self._aimed[terms] > _MOST_AIMED or self._narrower(terms):
            return last_leg(self.search(terms))
        search = Search(self.network, terms, aim=aim)
        route, is_stale = None, True
        while search.advance():
            if not (is_stale := route is not None):
                route = last_leg(search)
        return last_leg(search) if is_stale else route

    def beeline(self, terms: Terms, point: Point, z: float) -> Route | None:
        """A straight line on the level at the plain price, if no way could be cheaper."""
        relief, mover = self.relief, self.relief.mover
        may_jump = not mover.airborne and (terms.daring != SAFE or mover.flying)
        if self._finished or (may_jump and mover.free_inches) or z != relief.start_z:
            return None
        floor, inches = relief.floor(relief.start_level), math.dist(relief.start, point)
        on_it = not floor.skyline or relief.ground.land.elevation(point, floor.level) == z
        if relief.lead.steps or floor.walkable.is_empty or not on_it:
            return None
        route = terms.straight(floor, relief.start, point)
        is_plain = route and route.cost <= min(inches + EPSILON**2, relief.inches + SLACK)
        return route if is_plain else None

    @derived_many(64)
    def route_to(self, terms: Terms, point: Point, z: float) -> Route | None:
        """To the surface at that height. It is kept, since each of a move's rolls asks again."""
        return self.best(terms, Aim(point, FREE_LANDING), partial(route_to, point=point, z=z))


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
