"""The shortest route of a charge, who gets in its way, and its chance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, compress, pairwise, starmap

import numpy as np
import shapely

from engine.mat import EPSILON, Figure, Point, bearing, towards
from engine.mat.derived import derived
from engine.mat.geometry.arrays import lengths
from engine.play import Message, State, msg, name_of
from engine.trench.actions.legality import MAX_CHARGE, charge_inches, movement
from engine.trench.measure import (
    MELEE_RANGE,
    engaged_with,
    gap,
    in_melee_range,
    overlap,
    tenths,
    within,
)
from engine.trench.movement.charge_die import chance_to_reach, why_not_charged
from engine.trench.movement.reach import mover_of
from engine.trench.movement.rolls_on_route import Hazard, as_far_as, chance_of_all, hazards_on
from engine.trench.routes.melee_rings import Rings
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.network import RISKY, SAFE
from engine.trench.routes.route import Route, Step
from engine.trench.routes.router import Router, router_for
from engine.trench.routes.search import Terms
from engine.trench.routes.stance import FREE_STEP
from engine.trench.routes.standing import at_end_of, moved, no_room
from engine.trench.shots import why_hidden
from engine.trench.state import rules_of

DIVE_FROM = 3.0
_LONG_WAY = 30.0
_CARRY_ON_STEP = 5


@dataclass(frozen=True)
class Approach:
    target: Figure
    route: Route
    """As near to base contact as it may go."""
    needed: float
    """The inches that bring it within 1"."""
    die_chance: float
    intercepted_by: Figure | None
    daring: int
    _charges: "Charges" = field(compare=False, repr=False)
    _targets: Sequence[Figure] = field(compare=False, repr=False)

    @cached_property
    def rolls(self) -> tuple[Hazard, ...]:
        state, model = self._charges.state, self._charges.model
        unseen = any(why_hidden(state, model, each) for each in self._targets)
        return (*[Hazard("unseen", model.at)] * unseen, *hazards_on(state, model, self.route))

    @cached_property
    def chance(self) -> float:
        charges = self._charges
        return self.die_chance * chance_of_all(charges.state, charges.model, self.rolls)


class Charges:
    """The charges open to one model."""

    def __init__(self, state: State, model: Figure, inches: float | None = None) -> None:
        self.state, self.model, self.book = state, model, rules_of(state).book
        self._inches = charge_inches(state, model, 6) if inches is None else inches
        self._found: dict[tuple[tuple[int, ...], int], Approach | None] = {}

    @cached_property
    def _mover(self) -> Mover:
        most = charge_inches(self.state, self.model, 6)
        mover = mover_of(self.state, self.model, movement(self.state, self.model))
        return replace(mover, longest_move=most, book=self.book)

    @cached_property
    def router(self) -> Router:
        return router_for(self._mover, self.model.at, self.model.z, self._inches)

    def _terms(self, daring: int = SAFE) -> Terms:
        return Terms(daring, self._mover.one_move, charge=True)

    @cached_property
    def by_the_long_way(self) -> "Charges":
        """For a charge that is bound to fall short, but still moves."""
        return Charges(self.state, self.model, _LONG_WAY)

    def why_not(self, target: Figure, approach: Approach | None) -> Message | None:
        distance = gap(self.model, target)
        if not within(distance, MAX_CHARGE):
            return msg("trench.why.charge_range", inches=tenths(distance))
        if not self.book.may_charge_unseen and (why := why_hidden(self.state, self.model, target)):
            return why
        if why := why_not_charged(self.state, self.model, target):
            return why
        if approach and approach.intercepted_by and not self.book.charge_is_intercepted:
            return msg("trench.why.screened", name=name_of(approach.intercepted_by))
        return None

    def approach(self, targets: Sequence[Figure], daring: int = SAFE) -> Approach | None:
        """To a spot that engages them all. It goes round risks, unless it then cannot get there."""
        key = (tuple(target.id for target in targets), daring)
        if key not in self._found:
            tried = []
            rings = Rings(self.router.relief, targets)
            for route, each in self.router.routes(self._terms(daring), rings):
                tried.append(self._completed(route, targets, each))
                if tried[-1].die_chance:
                    break
            self._found[key] = max(tried, key=lambda each: each.die_chance, default=None)
        return self._found[key]

    def dive(self, target: Figure) -> Approach | None:
        """A jump down of 3" or more that lands near the target, with no detour to gain height."""
        if self._mover.airborne:
            on_foot = Charges(self.state, self.model)
            on_foot.book = replace(self.book, flyers_go_through_the_air=False)
            return on_foot.dive(target) if self.model.z > target.z else None
        drops = self._drops_near(target)
        shortest = self.approach([target], RISKY) if drops else None
        on_the_way = [step.end_z for step in shortest.route.steps] if shortest else []
        highest, dives = max([self.model.z, *on_the_way]), []
        for number in drops:
            link = self.router.network.link(number)
            if not self._is_a_dive(min(link.z, highest), link.end_z, target):
                continue
            search, node = self.router.search(self._terms(RISKY)), number + 1
            if math.isfinite(search.cost[node]) and (end := self._dive_end(link, target)):
                leap = Route(link.start, (replace(link, end=end, kind="dive"),))
                dives.append(self._completed(search.route_to_node(node) + leap, [target], RISKY))
        possible = [each for each in dives if each.die_chance and not each.intercepted_by]
        return min(possible, key=lambda each: each.needed, default=None)

    def _is_a_dive(self, z: float, end_z: float, target: Figure) -> bool:
        below = target.z if self.book.dive_is_measured_to_target else end_z
        return z - below >= DIVE_FROM - EPSILON

    def _drops_near(self, target: Figure) -> list[int]:
        """The numbers of the links that come down near enough to it for a dive."""
        near = self.model.radius + target.radius + self.book.dive_lands_within + EPSILON
        ground = self.router.relief.ground
        around = ground.land.near(shapely.Point(target.at), near + 2 * self.model.radius)
        deep = target.z < 0 or ground.lowest < 0 or any(p.is_gap for p, _ in around)
        high = (p.ramp or (p.can_be_stood_on and within(DIVE_FROM, p.height)) for p, _ in around)
        if not (deep or (any(high) and not self._stays_low(target))):
            return []
        links = self.router.network.links
        found = links.are("drop", "plunge") & (lengths(links.ends - target.at) <= near)
        found &= links.z - links.end_z <= self.book.dive_from_at_most + EPSILON
        heights = zip(
            np.flatnonzero(found).tolist(), links.z[found], links.end_z[found], strict=True
        )
        return [number for number, z, end_z in heights if self._is_a_dive(z, end_z, target)]

    def _stays_low(self, target: Figure) -> bool:
        """Whether its way on the ground is too direct for one over a height to be shorter."""
        run = self.approach([target]) if self.model.z == target.z == 0 else None
        if run is None or run.rolls or any(step.end_z for step in run.route.steps):
            return False
        climbs_cost = rules_of(self.state).scenario.ladders_cost_height
        spare = DIVE_FROM - 2 * self.model.radius - FREE_STEP if climbs_cost else 0.0
        return run.needed <= gap(self.model, target) - MELEE_RANGE + max(spare, 0.0) + 2 * SLACK

    def _dive_end(self, link: Step, target: Figure) -> Point | None:
        """One that lands near enough is set down within 1" of its target, for nothing."""
        mat = self.state.mat
        landed = moved(mat, self.model, link.end, link.end_z)
        if not within(gap(landed, target), self.book.dive_lands_within):
            return None
        closing = self._closing(Route(link.start, (link,)), target)
        inches = 0.0 if in_melee_range(landed, target) else closing.meets(landed, target)
        if inches is None:
            return None
        end = moved(mat, landed, closing.split(inches and inches + SLACK)[0].end)
        return None if no_room(mat, end) or landed.z - end.z > FREE_STEP else end.at

    def carrying_on(self, route: Route, target: Figure, inches: float) -> dict[int, Route]:
        """From contact, the shortest way round the target to each other enemy, by its id."""
        mat = self.state.mat
        there, apart = at_end_of(mat, self.model, route), math.dist(route.end, target.at)
        span = 2 * there.radius + MELEE_RANGE + SLACK
        others = [
            enemy
            for enemy in mat.enemies_of(there)
            if within(gap(enemy, target), span) and not in_melee_range(there, enemy)
        ]
        found: dict[int, Route] = {}
        for sense in (1, -1) if others and within(gap(there, target), SLACK) else ():
            facing, floor = bearing(target.at, there.at), self.router.relief.floor(there.z)
            turns = range(_CARRY_ON_STEP, 360, _CARRY_ON_STEP)
            arc = [there.at, *(towards(target.at, facing + sense * turn, apart) for turn in turns)]
            paid = self._terms().prices(floor, np.array(arc[:-1]), np.array(arc[1:])).cumsum()
            for last, cost in enumerate(paid[paid <= inches].tolist(), start=1):
                if not any(math.dist(arc[last], each.at) <= span + each.radius for each in others):
                    continue
                here = moved(mat, there, arc[last])
                if any(overlap(here, enemy) for enemy in engaged_with(mat, here)):
                    break
                for enemy in others:
                    shorter = enemy.id not in found or cost < found[enemy.id].cost
                    if shorter and in_melee_range(here, enemy) and not no_room(mat, here):
                        steps = chain.from_iterable(starmap(floor.walk, pairwise(arc[: last + 1])))
                        found[enemy.id] = Route(there.at, tuple(steps))
        return found

    def _completed(self, route: Route, targets: Sequence[Figure], daring: int) -> Approach:
        """Closes to contact, and stops short for any other enemy."""
        mat, model, target = self.state.mat, self.model, targets[0]
        needed, stops = route.cost, self.book.charge_is_intercepted
        inches, enemy = self._first_met(route, targets)
        if len(targets) == 1 and not (stops and inches + SLACK < needed):
            closing = self._closing(route, target)
            if enemy is None:
                inches, enemy = self._first_met(closing, targets)
                inches += needed
            route += closing
            if not in_melee_range(at_end_of(mat, model, route.split(needed)[0]), target):
                needed = min(route.cost, (route.meets(model, target) or math.inf) + SLACK)
        interceptor = enemy if inches <= needed + EPSILON else None
        if enemy and stops:
            route, _ = route.split(inches + SLACK)
            needed = min(needed, route.cost)
        route, _ = as_far_as(mat, model, route, route.cost)
        arrives = interceptor is not None or in_melee_range(at_end_of(mat, model, route), target)
        chance = chance_to_reach(self.state, model, needed) * arrives
        return Approach(target, route, needed, chance, interceptor, daring, self, tuple(targets))

    def _first_met(self, route: Route, targets: Sequence[Figure]) -> tuple[float, Figure | None]:
        """The inches paid before it comes within 1" of some other enemy, and which."""
        model, start, end = self.model, route.start, route.end
        length = sum(step.length for step in route.steps)
        # No point of a route is farther from its two ends together than the route is long.
        met = [
            (inches, enemy.id, enemy)
            for enemy, radius in self._may_intercept
            if math.dist(enemy.at, start) + math.dist(enemy.at, end) <= length + 2 * radius
            if enemy not in targets and (inches := route.meets(model, enemy)) is not None
        ]
        inches, _, enemy = min(met, default=(math.inf, 0, None))
        return inches, enemy

    @cached_property
    def _may_intercept(self) -> list[tuple[Figure, float]]:
        """Each with the farthest from its middle that it does so."""
        model = self.model
        return [
            (enemy, model.radius + enemy.radius + MELEE_RANGE + SLACK)
            for enemy in self.state.mat.enemies_of(model)
            # An ability may let it charge out of a melee.
            if not in_melee_range(model, enemy)
        ]

    def _closing(self, route: Route, target: Figure) -> Route:
        """To the nearest base contact. Failing that, straight on while it is clear and safe."""
        start, level = route.end, route.end_level(self.model.z)
        apart = self.model.radius + target.radius + 10 * EPSILON
        if math.dist(start, target.at) <= apart:
            return Route(start)
        facing, mat = bearing(target.at, start), self.state.mat
        floor = self.router.relief.floor(level)
        widest = math.degrees(math.acos(apart / math.dist(start, target.at)))
        turns = range(0, math.floor(widest) + 1, 2 * _CARRY_ON_STEP)
        spots = [
            towards(target.at, facing + turn, apart)
            for turn in dict.fromkeys(side * each for each in turns for side in (1, -1))
        ]
        # The first usually does, and the rest are priced together.
        for batch in filter(None, (spots[:1], spots[1:])):
            prices = self._terms().prices(floor, np.array([start] * len(batch)), np.array(batch))
            for spot in compress(batch, np.isfinite(prices)):
                there = moved(mat, self.model, spot, level)
                if there.z == level and not no_room(mat, there):
                    return Route(start, tuple(floor.walk(start, spot)))
        ends = np.array([start, towards(target.at, facing, apart)])
        fences = (floor.walkable, floor.danger)
        share = min(float(fence.clear_share(ends[:1], ends[1:])[0]) for fence in fences)
        x, y = (ends[0] + (ends[1] - ends[0]) * (share if share == 1 else share * 0.99)).tolist()
        return Route(start, tuple(floor.walk(start, (x, y))))


@derived
def charges_of(state: State, model: Figure) -> Charges:
    return Charges(state, model)
