"""Where a model can go from here. One calculation serves the overlay, the label and the move."""

import math
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Path, Point, landscape
from engine.mat.derived import derived
from engine.mat.geometry.arrays import lengths
from engine.play import Message, Refused, State, msg, name_of
from engine.play.work import Work, finished, part_of
from engine.trench.actions.legality import acting_now, movement, why_not_move
from engine.trench.dice import SUCCESS, chance_of
from engine.trench.measure import engaged_with, in_melee_range, melee_radius, tenths
from engine.trench.movement.rolls_on_route import Hazard, as_far_as, hazards_on
from engine.trench.routes.detours import sidesteps
from engine.trench.routes.local_ground import SLACK, Mover
from engine.trench.routes.network import DARINGS, RECKLESS, SAFE, network_for
from engine.trench.routes.reached_area import reachable_area
from engine.trench.routes.route import Route
from engine.trench.routes.search import Search
from engine.trench.routes.standing import moved, no_room
from engine.trench.state import rules_of

ROUTED = 0.5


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


def chance_of_all(rolls: list[Hazard], dice: int = 0) -> float:
    """With no markers spent."""
    return chance_of(SUCCESS, dice) ** sum(roll.can_fail for roll in rolls)


def stages_left(state: State, model: Figure, *, overruled: bool = False) -> tuple[Stage, ...]:
    """With nothing left, the GM's overruling gives one more move."""
    inches, begun = movement(state, model), acting_now(state, model).open_move
    stages = []
    if begun is not None:
        stages.append(Stage(begun.action, begun.inches, True, begun.retreat, begun.braved_danger))
    fresh = Stage("move", inches), Stage("dash", inches)
    stages += [stage for stage in fresh if why_not_move(state, model, stage.action) is None]
    return tuple(stages or fresh[: int(overruled)])


def mover_of(state: State, model: Figure, inches: float) -> Mover:
    rules = rules_of(state)
    return Mover(state.mat, model, inches, rules.book, rules.scenario)


class Stretch:
    """The routes onward from the start, or from a waypoint."""

    def __init__(self, mover: Mover, before: Route, stages: tuple[Stage, ...]) -> None:
        self.before = before
        self.left = sum(stage.inches for stage in stages) - before.cost
        self.network = network_for(mover, before.end, max(self.left, 0.0))
        self.pause = stages[0].inches - before.cost if stages else math.inf
        self._searches: dict[int, Search] = {}

    def search(self, daring: int) -> Search:
        daring = self.network.needed(daring)
        if daring not in self._searches:
            self._searches[daring] = Search(self.network, daring, pause=self.pause)
        return self._searches[daring]


class Reach:
    """`daring` is the least that a route dares: one that needs more is used if no other will do."""

    def __init__(self, state: State, model: Figure, stages: tuple[Stage, ...]) -> None:
        self.state, self.stages = state, stages
        begun = acting_now(state, model).open_move
        self.origin = moved(state.mat, model, begun.origin) if begun else model
        self.mover = mover_of(state, self.origin, movement(state, model))
        self._stretches: dict[tuple[Path, int], Stretch] = {}
        self._areas: dict[Stretch, tuple[BaseGeometry, BaseGeometry]] = {}

    @cached_property
    def inches(self) -> float:
        return sum(stage.inches for stage in self.stages)

    @property
    def has_areas(self) -> bool:
        """Whether `areas` has been worked out from the start, and so costs nothing."""
        return self._stretches.get(((), SAFE)) in self._areas

    def stretch(self, waypoints: Path = (), daring: int = SAFE) -> Stretch:
        """Raises Refused if a waypoint cannot be reached."""
        key = (waypoints, daring if waypoints else SAFE)
        if key not in self._stretches:
            before = Route(self.origin.at)
            if waypoints:
                before, _ = self._route(waypoints[:-1], waypoints[-1], daring)
            self._stretches[key] = Stretch(self.mover, before, self.stages)
        return self._stretches[key]

    def areas(self, waypoints: Path = (), daring: int = SAFE) -> tuple[BaseGeometry, BaseGeometry]:
        """Where the base's centre can end with no roll, and where only with one."""
        finished(self.survey(waypoints, daring))
        return self._areas[self.stretch(waypoints, daring)]

    def survey(self, waypoints: Path = (), daring: int = SAFE) -> Work[None]:
        """The routes in short steps, up to a share of ROUTED, and then the areas."""
        stretch = self.stretch(waypoints, daring)
        if stretch in self._areas:
            return
        yield 0.0
        yield from (share * ROUTED for share in stretch.network.survey())
        yield ROUTED
        sure = sum(s.inches for s in self.stages if not s.needs_roll) - stretch.before.cost
        if hazards_on(self.state, self.origin, stretch.before):
            sure = 0.0
        walk = yield from part_of(reachable_area(stretch.search(SAFE), sure), 2, 4)
        whole = yield from part_of(reachable_area(stretch.search(RECKLESS), stretch.left), 3, 4)
        walk, whole = map(self._where_it_may_end, (walk, whole))
        if self.mover.flying and not self.mover.book.flyers_ignore_danger:
            walk = walk.difference(stretch.network.relief.dangerous_ground())
        self._areas[stretch] = walk, whole.difference(walk)

    def plan(self, point: Point, waypoints: Path = (), daring: int = SAFE) -> Plan:
        """Raises Refused if the model cannot end there."""
        end = moved(self.state.mat, self.origin, point)
        if why := no_room(self.state.mat, end, in_gap=self.origin.z < 0) or self._why_near(end):
            raise Refused(why.key, **why.values)
        least = daring
        route, daring = self._route(waypoints, point, least)
        stretch = self.stretch(waypoints, least)
        onward = Route(stretch.before.end, route.steps[len(stretch.before.steps) :])
        detours = sidesteps(stretch.search(daring), onward, stretch.pause)
        for each in chain([onward], detours):
            if legs := self._legs(stretch.before + each):
                return Plan(legs, end, daring, self._why_held(legs))
        if self.mover.airborne:
            legs = self._legs(route, last_is_endless=True)
            return Plan(legs, end, daring, msg("trench.move.must_land"))
        raise Refused("trench.move.nowhere_to_pause")

    def shorter(self, plan: Plan, waypoints: Path, saving: float) -> Plan | None:
        """A plan that dares more and saves more than so many inches, if there is one."""
        point, most = plan.end.at, plan.route.cost - saving
        if most < math.dist(plan.route.start, point) - self.stretch().network.free_inches:
            return None
        for daring in DARINGS[plan.daring + 1 :]:
            with suppress(Refused):
                if waypoints or self._may_gain(plan.daring, daring, point, most):
                    other = self.plan(point, waypoints, daring)
                    if other.route.cost < most:
                        return other
        return None

    def _may_gain(self, daring: int, bolder: int, point: Point, most: float) -> bool:
        """A bolder route must enter dangerous ground, or pass a node that it reaches sooner."""
        stretch = self.stretch()
        network, cost = stretch.network, stretch.search(bolder).cost
        if network.needed(bolder) == network.needed(bolder - 1):
            return False
        if daring == SAFE and not network.relief.danger.is_empty:
            return True
        sooner = cost < stretch.search(daring).cost
        return bool((cost[sooner] + lengths(network.points[sooner] - point) < most).any())

    def _route(self, waypoints: Path, point: Point, least: int) -> tuple[Route, int]:
        stretch = self.stretch(waypoints, least)
        if math.dist(point, stretch.before.end) < EPSILON:
            return stretch.before, least
        straight = stretch.before.cost + math.dist(stretch.before.end, point)
        farthest = self.inches + stretch.network.free_inches + SLACK
        darings = DARINGS[least:] if straight <= farthest else ()
        for daring in dict.fromkeys(map(stretch.network.needed, darings)):
            if route := stretch.search(daring).route_to(point):
                return stretch.before + route, max(daring, least)
        if straight > self.inches:
            raise Refused("trench.move.too_far", inches=tenths(straight), most=tenths(self.inches))
        line = shapely.LineString([stretch.before.end, point])
        if any(p.is_shut_door for p, _ in landscape(self.state.mat).near(line, self.origin.radius)):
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
        rest = route
        for stage in stages:
            start = moved(mat, self.origin, rest.start)
            inches = math.inf if last_is_endless and stage is stages[-1] else stage.inches
            taken, rest = as_far_as(mat, self.origin, rest, inches + 2 * SLACK)
            retreat = stage.retreat or self._leaves(start, taken)
            self._check_melee(stage, start, taken, retreat=retreat)
            hazards = hazards_on(self.state, start, taken, braved=stage.braved_danger)
            if legs and legs[0].route.steps and legs[0].route.steps[-1].dangerous:
                hazards = [each for each in hazards if (each.kind, each.step) != ("danger", 0)]
            legs.append(Leg(stage, taken, retreat, tuple(hazards)))
            if not rest.steps:
                return tuple(legs)
        if len(stages) == 1:
            raise Refused("trench.move.no_route", most=tenths(stages[0].inches))
        return ()

    def _leaves(self, start: Figure, route: Route) -> bool:
        """The ground within 1" of a base is convex, so a route's corners tell."""
        held_by = [enemy for enemy in self.mover.engaged if in_melee_range(start, enemy)]
        return any(
            not in_melee_range(moved(self.state.mat, start, point), enemy)
            for enemy in held_by
            for point in route.points
        )

    def _check_melee(self, stage: Stage, start: Figure, route: Route, *, retreat: bool) -> None:
        if retreat and stage.action == "dash":
            raise Refused("trench.move.dash_cannot_retreat")
        end = moved(self.state.mat, start, route.end)
        for enemy in self.mover.engaged:
            if self._once_clear(start, route, enemy).meets(start, enemy) is not None:
                raise Refused("trench.move.near_enemy", name=name_of(enemy))
            if retreat and self.mover.book.retreat_must_get_clear and in_melee_range(end, enemy):
                raise Refused("trench.move.retreat_must_clear", name=name_of(enemy))

    def _once_clear(self, start: Figure, route: Route, enemy: Figure) -> Route:
        """What is left of the route from its first corner that is over 1" from the enemy."""
        for number, point in enumerate(route.points):
            if not in_melee_range(moved(self.state.mat, start, point), enemy):
                return Route(point, route.steps[number:])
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


@derived
def reach_of(state: State, model: Figure) -> Reach:
    """Kept from the pick-up to the drop, and through each of the move's prompts."""
    return Reach(state, model, stages_left(state, model, overruled=True))
