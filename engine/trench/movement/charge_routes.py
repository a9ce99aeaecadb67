"""The shortest route of a charge, who gets in its way, and its chance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.mat import EPSILON, Figure, Point, bearing, towards
from engine.mat.derived import derived
from engine.mat.geometry.arrays import Flags, Floats, lengths, segments, unit
from engine.play import Message, State, msg, name_of
from engine.trench.actions.legality import MAX_CHARGE, charge_inches, movement
from engine.trench.measure import (
    MELEE_RANGE,
    gap,
    in_melee_range,
    melee_radius,
    overlap,
    tenths,
    within,
)
from engine.trench.movement.charge_die import chance_to_reach, why_not_charged
from engine.trench.movement.reach import mover_of
from engine.trench.movement.rolls_on_route import Hazard, as_far_as, chance_of_all, hazards_on
from engine.trench.routes.local_ground import Floor, Relief
from engine.trench.routes.mover import SLACK
from engine.trench.routes.network import DARINGS, RISKY, SAFE, Network, network_for
from engine.trench.routes.route import Route, Step
from engine.trench.routes.search import Search
from engine.trench.routes.stance import FREE_STEP
from engine.trench.routes.standing import at_end_of, moved, no_room
from engine.trench.shots import why_hidden
from engine.trench.state import rules_of

DIVE_FROM = 3.0
_LONG_WAY = 30.0
_CARRY_ON_STEP = 5
_RING = np.stack(
    [f(np.linspace(0, math.tau, 36, endpoint=False)) for f in (np.cos, np.sin)], axis=1
)


@dataclass(frozen=True)
class Approach:
    target: Figure
    route: Route
    """As near to base contact as it may go."""
    needed: float
    """The inches that bring it within 1"."""
    die_chance: float
    rolls: tuple[Hazard, ...]
    intercepted_by: Figure | None
    daring: int
    rolls_chance: float

    @property
    def chance(self) -> float:
        return self.die_chance * self.rolls_chance


def walled_off(
    relief: Relief, spots: Floats, targets: Floats, feet: Floats | float, height: float
) -> Flags:
    """Whether a piece that blocks sight from feet to head is between each spot and its target."""
    spans = [(p.bottom, p.height, p.sight == "blocks") for p, _ in relief.pieces]
    lines = segments(spots, np.broadcast_to(targets, spots.shape))
    line, piece = relief.tree.query(lines, "intersects")
    bottom, top, blocks = np.reshape(spans, (-1, 3))[piece].T
    low = np.broadcast_to(feet, len(spots))[line]
    hides = (blocks > 0) & (top > bottom) & (top >= low + height)
    hides &= bottom <= np.maximum(low, relief.lowest) + EPSILON
    return np.bincount(line[hides], minlength=len(spots)) > 0


class Charges:
    """The charges open to one model."""

    def __init__(self, state: State, model: Figure, inches: float | None = None) -> None:
        self.state, self.model, self.book = state, model, rules_of(state).book
        self._inches = charge_inches(state, model, 6) if inches is None else inches
        self._found: dict[tuple[tuple[int, ...], int], Approach | None] = {}

    @cached_property
    def network(self) -> Network:
        most = charge_inches(self.state, self.model, 6)
        mover = mover_of(self.state, self.model, movement(self.state, self.model))
        mover = replace(mover, longest_move=most, book=self.book)
        return network_for(mover, self.model.at, self.model.z, self._inches)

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
            for each in dict.fromkeys(map(self.network.needed, DARINGS[daring:])):
                routes = [
                    self._to_ring(self._search(each), f, targets) for f in self.network.floors
                ]
                if route := min(filter(None, routes), key=lambda r: r.cost, default=None):
                    tried.append(self._completed(route, targets, max(each, daring)))
                    if tried[-1].die_chance:
                        break
            self._found[key] = max(tried, key=lambda each: each.die_chance, default=None)
        return self._found[key]

    def dive(self, target: Figure) -> Approach | None:
        """A jump down of 3" or more that lands near the target, with no detour to gain height."""
        if self.network.relief.mover.airborne:
            on_foot = Charges(self.state, self.model)
            on_foot.book = replace(self.book, flyers_go_through_the_air=False)
            return on_foot.dive(target) if self.model.z > target.z else None
        network, search, book = self.network, self._search(RISKY), self.book
        shortest = self.approach([target], RISKY)
        on_the_way = [step.end_z for step in shortest.route.steps] if shortest else []
        highest = max([self.model.z, *on_the_way])
        dives = []
        for node, link in enumerate(network.links, start=1):
            below = target.z if book.dive_is_measured_to_target else link.end_z
            high = min(link.z, highest) - below >= DIVE_FROM - EPSILON
            drops = link.kind in ("drop", "plunge") and math.isfinite(search.cost[node])
            high = high and within(link.z - link.end_z, book.dive_from_at_most)
            if high and drops and (end := self._dive_end(link, target)):
                leap = Route(link.start, (replace(link, end=end, kind="dive"),))
                dives.append(self._completed(search.route_to_node(node) + leap, [target], RISKY))
        possible = [each for each in dives if each.die_chance and not each.intercepted_by]
        return min(possible, key=lambda each: each.needed, default=None)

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
        mat, search = self.state.mat, self._search(SAFE)
        there, apart = at_end_of(mat, self.model, route), math.dist(route.end, target.at)
        span = 2 * there.radius + MELEE_RANGE + SLACK
        others = [
            enemy
            for enemy in mat.enemies_of(there)
            if within(gap(enemy, target), span) and not in_melee_range(there, enemy)
        ]
        found: dict[int, Route] = {}
        for sense in (1, -1) if others and within(gap(there, target), SLACK) else ():
            arc = Route(there.at)
            for turn in range(_CARRY_ON_STEP, 360, _CARRY_ON_STEP):
                point = towards(target.at, bearing(target.at, there.at) + sense * turn, apart)
                onward, here = search.straight(arc.end, point, there.z), moved(mat, there, point)
                blocked = any(overlap(here, enemy) for enemy in mat.enemies_of(there))
                if onward is None or blocked or (arc := arc + onward).cost > inches:
                    break
                for enemy in others:
                    shorter = enemy.id not in found or arc.cost < found[enemy.id].cost
                    if shorter and in_melee_range(here, enemy) and not no_room(mat, here):
                        found[enemy.id] = arc
        return found

    @derived
    def _search(self, daring: int) -> Search:
        return Search(self.network, daring, charge=True)

    def _to_ring(self, search: Search, floor: Floor, targets: Sequence[Figure]) -> Route | None:
        """To the edge of the ground within 1" of the targets."""
        level = targets[0].z if floor.skyline else floor.level
        radii = [melee_radius(self.model, level, target) or 0.0 for target in targets]
        nodes = search.reached(floor)
        if not (all(radii) and len(nodes)):
            return None
        rings = [t.at + _RING * (radius - SLACK) for t, radius in zip(targets, radii, strict=True)]
        offsets = self.network.points[nodes] - targets[0].at
        nearest = (
            targets[0].at + unit(offsets) * np.minimum(lengths(offsets), radii[0] - SLACK)[:, None]
        )
        around = np.concatenate(rings)
        around = around[self._engages(floor, level, around, targets, radii)]
        straight = self._engages(floor, level, nearest, targets, radii)
        sources = np.concatenate([nodes[straight], np.repeat(nodes, len(around))])
        ends = np.concatenate([nearest[straight], np.tile(around, (len(nodes), 1))])
        return search.cheapest(floor, sources, ends)

    def _engages(
        self,
        floor: Floor,
        level: float,
        spots: Floats,
        targets: Sequence[Figure],
        radii: list[float],
    ) -> Flags:
        """Whether each spot has room, and is in reach of every target with no wall between."""
        relief, model = self.network.relief, self.model
        good = floor.walkable.holds(spots) & ~relief.no_standing(floor.level).holds(spots)
        if floor.skyline:
            good &= np.abs(floor.skyline.heights(spots) - level) <= MELEE_RANGE
        for target, radius in zip(targets, radii, strict=True):
            good &= lengths(spots - target.at) <= radius
            feet = max(level, target.z)
            good[good] = ~walled_off(relief, spots[good], np.array([target.at]), feet, model.height)
        return good

    def _completed(self, route: Route, targets: Sequence[Figure], daring: int) -> Approach:
        """Closes to contact, and stops short for any other enemy."""
        mat, model, target = self.state.mat, self.model, targets[0]
        needed = route.cost
        if len(targets) == 1:
            route += self._closing(route, target)
            if not in_melee_range(at_end_of(mat, model, route.split(needed)[0]), target):
                needed = min(route.cost, (route.meets(model, target) or math.inf) + SLACK)
        farthest = sum(step.length for step in route.steps) + model.radius + MELEE_RANGE + SLACK
        met = [
            (inches, enemy.id, enemy)
            for enemy in mat.enemies_of(model)
            if math.dist(enemy.at, model.at) <= farthest + enemy.radius
            if enemy not in targets and (inches := route.meets(model, enemy)) is not None
        ]
        interceptor = None
        if met:
            inches, _, enemy = min(met)
            if inches <= needed + EPSILON:
                interceptor = enemy
            if self.book.charge_is_intercepted:
                route, _ = route.split(inches + SLACK)
                needed = min(needed, route.cost)
        route, _ = as_far_as(mat, model, route, route.cost)
        arrives = in_melee_range(at_end_of(mat, model, route), target) or interceptor is not None
        unseen = [Hazard("unseen", model.at)] * any(
            why_hidden(self.state, model, t) for t in targets
        )
        rolls = (*unseen, *hazards_on(self.state, model, route))
        chance = chance_to_reach(self.state, model, needed) * arrives
        passes = chance_of_all(self.state, model, rolls)
        return Approach(target, route, needed, chance, rolls, interceptor, daring, passes)

    def _closing(self, route: Route, target: Figure) -> Route:
        """To the nearest base contact. Failing that, straight on while it is clear and safe."""
        start, network = route.end, self.network
        level = route.end_level(self.model.z)
        apart = self.model.radius + target.radius + 10 * EPSILON
        if math.dist(start, target.at) <= apart:
            return Route(start)
        facing, mat, search = bearing(target.at, start), self.state.mat, self._search(SAFE)
        widest = math.degrees(math.acos(apart / math.dist(start, target.at)))
        turns = range(0, math.floor(widest) + 1, 2 * _CARRY_ON_STEP)
        for turn in dict.fromkeys(side * each for each in turns for side in (1, -1)):
            there = moved(mat, self.model, towards(target.at, facing + turn, apart), level)
            fits = there.z == level and not no_room(mat, there)
            if fits and (way := search.straight(start, there.at, level)):
                return way
        ends = np.array([start, towards(target.at, facing, apart)])
        floor = network.relief.floor(level)
        fences = (floor.walkable, floor.danger)
        share = min(float(fence.clear_share(ends[:1], ends[1:])[0]) for fence in fences)
        x, y = (ends[0] + (ends[1] - ends[0]) * (share if share == 1 else share * 0.99)).tolist()
        return Route(start, tuple(network.walk(start, (x, y), level)))


@derived
def charges_of(state: State, model: Figure) -> Charges:
    return Charges(state, model)
