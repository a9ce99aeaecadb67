"""Where a model can go from here. One calculation serves the overlay, the label and the move."""

import math
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Point, landscape
from engine.mat.derived import derived
from engine.mat.geometry.arrays import lengths
from engine.mat.geometry.outlines import polygons_of, united, without
from engine.play import Message, Refused, State, msg, name_of
from engine.play.work import Work, finished, part_of
from engine.trench.actions.legality import acting_now, dash_inches, movement, why_not_move
from engine.trench.measure import engaged_with, in_melee_range, melee_radius, tenths
from engine.trench.movement.rolls_on_route import Hazard, as_far_as, hazards_on
from engine.trench.routes.crossings import areas_of
from engine.trench.routes.detours import sidesteps
from engine.trench.routes.last_leg import Place
from engine.trench.routes.local_ground import Relief
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.network import DARINGS, RECKLESS, SAFE, Network
from engine.trench.routes.reached_area import reachable_areas
from engine.trench.routes.route import Route
from engine.trench.routes.router import router_for
from engine.trench.routes.search import Search, Terms
from engine.trench.routes.standing import at_end_of, is_in_a_gap, moved, no_room
from engine.trench.state import rules_of
from engine.trench.traits import keywords_now

ROUTED = 0.5
Waypoints = tuple[tuple[float, ...], ...]
"""Each is x and y, and may go on to the level that it is set down from."""
Areas = tuple[BaseGeometry, BaseGeometry]
"""Where the base's centre can end with no roll, and where only with one."""


@dataclass(frozen=True)
class Stage:
    """One standard move that a drag may use."""

    action: Literal["move", "dash"]
    inches: float
    begun: bool = False
    """It has been taken already, and is being adjusted."""
    retreat: bool = False
    braved_danger: bool = False

    @property
    def needs_roll(self) -> bool:
        return self.action == "dash" and not self.begun


@dataclass(frozen=True)
class Leg:
    stage: Stage
    route: Route
    retreat: bool
    hazards: tuple[Hazard, ...]
    """Those of the terrain."""
    level: float
    """The height that it begins at."""


@dataclass(frozen=True)
class Plan:
    legs: tuple[Leg, ...]
    end: Figure
    daring: int
    why_not: Message | None = None
    """An objection that the GM may overrule."""

    @cached_property
    def route(self) -> Route:
        return sum((leg.route for leg in self.legs[1:]), self.legs[0].route)

    @property
    def rolls(self) -> list[Hazard]:
        """In the order they come."""
        return [
            hazard
            for leg in self.legs
            for hazard in (*[Hazard("dash", leg.route.start)] * leg.stage.needs_roll, *leg.hazards)
        ]


def stages_left(state: State, model: Figure, *, overruled: bool = False) -> tuple[Stage, ...]:
    """With nothing left, the GM's overruling gives one more move."""
    inches, begun = movement(state, model), acting_now(state, model).open_move
    stages = []
    if begun is not None:
        stages.append(Stage(begun.action, begun.inches, True, begun.retreat, begun.braved_danger))
    fresh = Stage("move", inches), Stage("dash", dash_inches(state, model))
    stages += [stage for stage in fresh if why_not_move(state, model, stage.action) is None]
    return tuple(stages or fresh[: int(overruled)])


def mover_of(state: State, model: Figure, inches: float) -> Mover:
    rules, keywords = rules_of(state), keywords_now(state, model)
    flying, negated = "FLYING" in keywords, keywords.negated_ground
    return Mover(state.mat, model, inches, rules.book, rules.scenario, flying, negated)


class Stretch:
    """The routes onward from the start, or from a waypoint."""

    def __init__(self, mover: Mover, before: Route, stages: tuple[Stage, ...]) -> None:
        self.before, self.level = before, before.end_level(mover.model.z)
        self.left = sum(stage.inches for stage in stages) - before.cost
        self.router = router_for(mover, before.end, self.level, max(self.left, 0.0))
        self._pause = stages[0].inches - before.cost if stages else math.inf
        self._one_move = mover.one_move

    @property
    def network(self) -> Network:
        return self.router.network

    def terms(self, daring: int) -> Terms:
        return Terms(daring, self._one_move, pause=self._pause)

    def search(self, daring: int) -> Search:
        return self.router.search(self.terms(daring))


class Reach:
    """`daring` is the least that a route dares: one that needs more is used if no other will do."""

    def __init__(self, state: State, model: Figure, stages: tuple[Stage, ...]) -> None:
        self.state, self.stages, self._held_at = state, stages, model.z
        begun = acting_now(state, model).open_move
        self.origin = moved(state.mat, model, begun.origin, begun.level) if begun else model
        self.mover = mover_of(state, self.origin, movement(state, model))
        self._stretches: dict[tuple[Waypoints, int], Stretch] = {}
        self._areas: dict[Stretch, dict[float, Areas]] = {}

    @cached_property
    def inches(self) -> float:
        return sum(stage.inches for stage in self.stages)

    @property
    def has_areas(self) -> bool:
        """Whether `areas` has been worked out from the start, and so costs nothing."""
        return self._stretches.get(((), SAFE)) in self._areas

    def stretch(self, waypoints: Waypoints = (), daring: int = SAFE) -> Stretch:
        """Raises Refused if a waypoint cannot be reached."""
        key = (waypoints, daring if waypoints else SAFE)
        if key not in self._stretches:
            before = Route(self.origin.at)
            if waypoints:
                x, y, *given = waypoints[-1]
                level = given[0] if given else self.stretch(waypoints[:-1], daring).level
                there = moved(self.state.mat, self.origin, (x, y), level)
                before, _ = self._route(waypoints[:-1], there, daring)
            self._stretches[key] = Stretch(self.mover, before, self.stages)
        return self._stretches[key]

    def areas(self, waypoints: Waypoints = (), daring: int = SAFE, level: float = 0.0) -> Areas:
        """On the storey at that height."""
        nowhere = shapely.Polygon(), shapely.Polygon()
        return self.storeys(waypoints, daring).get(self.state.mat.storey_at(level).level, nowhere)

    def storeys(self, waypoints: Waypoints = (), daring: int = SAFE) -> dict[float, Areas]:
        """The areas on each storey that it can get to, by that storey's level."""
        finished(self.survey(waypoints, daring))
        return self._areas[self.stretch(waypoints, daring)]

    def survey(self, waypoints: Waypoints = (), daring: int = SAFE) -> Work[None]:
        """The routes in short steps, up to a share of ROUTED, and then the areas."""
        stretch = self.stretch(waypoints, daring)
        if stretch in self._areas:
            return
        yield 0.0
        for number, each in enumerate(DARINGS):
            search = part_of(stretch.router.survey(stretch.terms(each)), number, len(DARINGS))
            yield from (share * ROUTED for share in search)
        yield ROUTED
        sure = sum(s.inches for s in self.stages if not s.needs_roll) - stretch.before.cost
        if hazards_on(self.state, self.origin, stretch.before):
            sure = 0.0
        walks = yield from part_of(reachable_areas(stretch.search(SAFE), sure), 2, 4)
        wholes = yield from part_of(reachable_areas(stretch.search(RECKLESS), stretch.left), 3, 4)
        walks = self._by_storey(stretch.network.relief, walks, with_no_roll=True)
        self._areas[stretch] = {
            level: (walk := walks.get(level, shapely.Polygon()), _rest_of(whole, walk))
            for level, whole in self._by_storey(stretch.network.relief, wholes).items()
        }

    def _by_storey(
        self, relief: Relief, floors: dict[float, BaseGeometry], *, with_no_roll: bool = False
    ) -> dict[float, BaseGeometry]:
        mat, found = self.state.mat, defaultdict(list)
        rolls_to_land = self.mover.flying and not self.mover.book.flyers_ignore_danger
        for level, area in floors.items():
            skyline = relief.floor(level).skyline
            uneven = relief.ground.is_layered or len(mat.storeys) > 1
            for z, part in skyline.by_height(area) if skyline and uneven else [(level, area)]:
                unsafe = relief.dangerous_ground(z) if with_no_roll and rolls_to_land else None
                found[mat.storey_at(z).level].append(part - unsafe if unsafe else part)
        return {
            z: self._where_it_may_end(areas_of(united(parts) if parts[1:] else parts[0]))
            for z, parts in found.items()
        }

    def plan(
        self,
        point: Point,
        waypoints: Waypoints = (),
        daring: int = SAFE,
        level: float | None = None,
    ) -> Plan:
        """Set down from `level`, or else from its last waypoint's height or its own.

        Raises Refused if the model cannot end there.
        """
        mat = self.state.mat
        if level is None:
            level = self.stretch(waypoints, daring).level if waypoints else self._held_at
        end = moved(mat, self.origin, point, level)
        if why := no_room(mat, end, in_gap=is_in_a_gap(mat, self.origin)) or self._why_near(end):
            raise Refused(why.key, **why.values)
        least = daring
        route, daring = self._route(waypoints, end, least)
        stretch = self.stretch(waypoints, least)
        onward = Route(stretch.before.end, route.steps[len(stretch.before.steps) :])
        detours = sidesteps(stretch.router, stretch.terms(daring), onward)
        for each in chain([onward], detours):
            if legs := self._legs(stretch.before + each):
                return Plan(legs, end, daring, self._why_held(legs))
        if self.mover.airborne:
            legs = self._legs(route, last_is_endless=True)
            return Plan(legs, end, daring, msg("trench.move.must_land"))
        raise Refused("trench.move.nowhere_to_pause")

    def shorter(self, plan: Plan, waypoints: Waypoints, saving: float) -> Plan | None:
        """A plan that dares more and saves more than so many inches, if there is one."""
        point, most = plan.end.at, plan.route.cost - saving
        if most < math.dist(plan.route.start, point) - self.stretch().network.free_inches:
            return None
        for daring in DARINGS[plan.daring + 1 :]:
            with suppress(Refused):
                if waypoints or self._may_gain(plan.daring, daring, point, most):
                    other = self.plan(point, waypoints, daring, plan.end.z)
                    if other.route.cost < most:
                        return other
        return None

    def _may_gain(self, daring: int, bolder: int, point: Point, most: float) -> bool:
        """A bolder route must enter dangerous ground, or pass a node that it reaches sooner."""
        stretch = self.stretch()
        network, cost = stretch.network, stretch.search(bolder).cost
        if network.needed(bolder) == network.needed(bolder - 1):
            return False
        if daring == SAFE and network.has_danger:
            return True
        sooner = cost < stretch.search(daring).cost
        return bool((cost[sooner] + lengths(network.points[sooner] - point) < most).any())

    def _route(self, waypoints: Waypoints, end: Figure, least: int) -> tuple[Route, int]:
        stretch, point = self.stretch(waypoints, least), end.at
        router, onward = stretch.router, math.dist(stretch.before.end, point)
        if onward < EPSILON and end.z == router.relief.start_z:
            return stretch.before, least
        if found := next(router.routes(stretch.terms(least), Place(point, end.z)), None):
            return stretch.before + found[0], found[1]
        straight = stretch.before.cost + onward
        if straight > self.inches:
            raise Refused("trench.move.too_far", inches=tenths(straight), most=tenths(self.inches))
        line = shapely.LineString([stretch.before.end, point])
        mat = self.state.mat
        doors = [p for p, _ in landscape(mat).near(line, self.origin.radius) if p.is_shut_door]
        if mat.on_storey(doors, end.z) or mat.on_storey(doors, stretch.level):
            raise Refused("trench.move.door", most=tenths(self.inches))
        raise Refused("trench.move.no_route", most=tenths(self.inches))

    def _why_near(self, end: Figure) -> Message | None:
        for enemy in engaged_with(self.state.mat, end):
            if enemy not in self.mover.engaged:
                return msg("trench.move.near_enemy", name=name_of(enemy))
        return None

    def _why_held(self, legs: tuple[Leg, ...]) -> Message | None:
        held = self._is_held and any(leg.route.steps for leg in legs)
        return msg("trench.move.held_after_charge") if held else None

    @cached_property
    def _is_held(self) -> bool:
        charged = acting_now(self.state, self.origin).charged and bool(self.mover.engaged)
        return charged and not self.mover.book.may_move_in_melee_after_charging

    def _legs(self, route: Route, *, last_is_endless: bool = False) -> tuple[Leg, ...]:
        """None at all if there is no room to end the first move where the second could finish."""
        mat, stages = self.state.mat, self.stages
        if len(stages) > 1 and stages[0].action == "dash" and self._leaves(self.origin, route):
            stages = stages[1:]
        legs: list[Leg] = []
        rest, start = route, self.origin
        for stage in stages:
            inches = math.inf if last_is_endless and stage is stages[-1] else stage.inches
            taken, rest = as_far_as(mat, start, rest, inches + 2 * SLACK)
            retreat = stage.retreat or self._leaves(start, taken)
            self._check_melee(stage, start, taken, retreat=retreat)
            hazards = hazards_on(self.state, start, taken, braved=stage.braved_danger)
            if legs and legs[0].route.steps and legs[0].route.steps[-1].dangerous:
                hazards = [each for each in hazards if (each.kind, each.step) != ("danger", 0)]
            legs.append(Leg(stage, taken, retreat, tuple(hazards), start.z))
            if not rest.steps:
                return tuple(legs)
            start = at_end_of(mat, start, taken)
        if len(stages) == 1:
            raise Refused("trench.move.no_route", most=tenths(stages[0].inches))
        return ()

    def _leaves(self, start: Figure, route: Route) -> bool:
        """The ground within 1" of a base is convex, so a route's corners tell."""
        held_by = [enemy for enemy in self.mover.engaged if in_melee_range(start, enemy)]
        return any(
            not in_melee_range(there, enemy)
            for enemy in held_by
            for there in _corners(start, route)
        )

    def _check_melee(self, stage: Stage, start: Figure, route: Route, *, retreat: bool) -> None:
        if retreat and stage.action == "dash":
            raise Refused("trench.move.dash_cannot_retreat")
        end = at_end_of(self.state.mat, start, route)
        for enemy in self.mover.engaged:
            if self._once_clear(start, route, enemy).meets(start, enemy) is not None:
                raise Refused("trench.move.near_enemy", name=name_of(enemy))
            if retreat and self.mover.book.retreat_must_get_clear and in_melee_range(end, enemy):
                raise Refused("trench.move.retreat_must_clear", name=name_of(enemy))

    def _once_clear(self, start: Figure, route: Route, enemy: Figure) -> Route:
        """What is left of the route from its first corner that is over 1" from the enemy."""
        for number, there in enumerate(_corners(start, route)):
            if not in_melee_range(there, enemy):
                return Route(there.at, route.steps[number:])
        return Route(route.end)

    def _where_it_may_end(self, area: BaseGeometry) -> BaseGeometry:
        """With no Move left to retreat by, it stays within 1" of those it is engaged with."""
        if self._is_held:
            return shapely.Polygon()
        if all(stage.action == "dash" for stage in self.stages):
            for enemy in self.mover.engaged:
                radius = melee_radius(self.origin, self.origin.z, enemy) or 0.0
                area = area.intersection(shapely.Point(enemy.at).buffer(radius))
        return area


def _rest_of(whole: BaseGeometry, part: BaseGeometry) -> BaseGeometry:
    """Without the slivers that are left where the two follow one outline."""
    return shapely.MultiPolygon(polygons_of(without(whole, part)))


def _corners(start: Figure, route: Route) -> list[Figure]:
    return [start, *(replace(start, at=step.end, z=step.end_z) for step in route.steps)]


@derived
def reach_of(state: State, model: Figure) -> Reach:
    """Kept from the pick-up to the drop, and through each of the move's prompts."""
    return Reach(state, model, stages_left(state, model, overruled=True))
