"""Taking a model along a route, with a roll wherever one is due."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from engine.mat import EPSILON, Figure, Mat, Point
from engine.play import Mark, Message, Option, State, Table, msg, name_of
from engine.trench.actions.activations import brave_danger, can_move_on, in_danger
from engine.trench.combat.injuries import fail_dive, fall
from engine.trench.combat.mines import Contact, detonate, mines_on
from engine.trench.measure import tenths
from engine.trench.movement.ledges import landing
from engine.trench.place_names import place_at
from engine.trench.pools import chance_to_pass
from engine.trench.rolls import Roll, make_roll
from engine.trench.routes.route import Route, Step
from engine.trench.routes.stance import FREE_STEP
from engine.trench.routes.standing import (
    at_end_of,
    base_under,
    is_in_a_gap,
    moved,
    no_room,
    snapped,
)
from engine.trench.state import rules_of, update_acting, update_status
from engine.trench.traits import keywords_now

_BACK_UP, _HAIR, _INSIDE = 0.05, 0.03, 0.2
_GRAZES = ("trench.room.terrain", "trench.room.overhead")
HazardKind = Literal[
    "dash", "danger", "climb", "jump", "plunge", "dive", "landing", "unseen", "mine"
]


@dataclass(frozen=True)
class Hazard:
    """A roll that is due before a step of a route."""

    kind: HazardKind
    at: Point
    step: int = 0
    contact: Contact | None = None
    """With a mine, which may come part of the way along the step."""

    @property
    def can_fail(self) -> bool:
        """A plunge or a mine needs only an injury roll."""
        return self.kind not in ("plunge", "mine")

    def paid_before(self, route: Route) -> float:
        return self.contact.paid if self.contact else sum(s.cost for s in route.steps[: self.step])


def hazards_on(state: State, model: Figure, route: Route, *, braved: bool = False) -> list[Hazard]:
    """`braved` if the move has already made a roll for dangerous ground, where the route starts."""
    found, book = [], rules_of(state).book
    for number, step in enumerate(route.steps):
        if step.dangerous and not braved:
            found.append(Hazard("danger", step.start, number))
        braved = step.dangerous or (braved and book.one_danger_roll_a_move)
        if step.kind in ("climb", "jump", "dive"):
            found.append(Hazard(step.kind, step.start, number))
        if step.is_a_fall(book):
            found.append(Hazard("plunge", step.start, number))
    flies = route.steps and "FLYING" in keywords_now(state, model)
    if flies and in_danger(state, at_end_of(state.mat, model, route)):
        found.append(Hazard("landing", route.end, len(route.steps)))
    return sorted(
        [*found, *mine_hazards(state, model, route)], key=lambda each: each.paid_before(route)
    )


def chance_of_all(state: State, model: Figure, rolls: Iterable[Hazard]) -> float:
    """With no markers spent, and the auras that reach it where each is rolled."""
    chance = 1.0
    for roll in (each for each in rolls if each.can_fail):
        kind = "danger" if roll.kind == "landing" else roll.kind
        chance *= chance_to_pass(state, msgspec.structs.replace(model, at=roll.at), kind)
    return chance


def mine_hazards(state: State, model: Figure, route: Route) -> list[Hazard]:
    return [
        Hazard("mine", route.split(contact.paid)[0].end, contact.step, contact)
        for contact in mines_on(state, model, route)
    ]


def as_far_as(mat: Mat, model: Figure, route: Route, inches: float) -> tuple[Route, Route]:
    """Splits a route at the last place within those inches where the base can stand."""
    while True:
        taken, rest = route.split(inches)
        if not taken.steps:
            return taken, rest
        there = at_end_of(mat, model, taken)
        why = no_room(mat, there, in_gap=is_in_a_gap(mat, model))
        # A route may cross a crack between two floors, but must not stop in it.
        if why is None and there.z >= taken.steps[-1].end_z - FREE_STEP:
            return taken, rest
        if why and why.key in _GRAZES and (spot := _eased_off(mat, there)):
            onward = (*(replace(step, start=spot) for step in rest.steps[:1]), *rest.steps[1:])
            return taken.ending_at(spot), Route(spot, onward)
        # A flight that is cut is measured afresh, and may come out dearer.
        inches = min(inches, taken.cost) - _BACK_UP * _steps_back(mat, there, taken.steps[-1])


def _steps_back(mat: Mat, model: Figure, last: Step) -> int:
    """Those that would surely leave it on the same other base need not be tried."""
    other = base_under(mat, model) if last.is_walked else None
    if other is None:
        return 1
    depth = model.radius + other.radius - math.dist(model.at, other.at) - 2 * EPSILON
    return max(1, math.ceil(min(depth, last.cost) / _BACK_UP))


def _eased_off(mat: Mat, model: Figure) -> Point | None:
    """A route round a thinned outline may cut a hair into the true one."""
    there = moved(mat, model, snapped(mat, model, model.at))
    near = math.dist(there.at, model.at) <= _HAIR and there.z == model.z
    return there.at if near and no_room(mat, there) is None else None


def cost_parts(route: Route) -> tuple[Message, ...]:
    """Where the inches went."""
    paid: dict[str, float] = defaultdict(float)
    for step in route.steps:
        paid["difficult" if step.kind == "difficult" else "open"] += min(step.length, step.cost)
        if not step.is_walked:
            paid["height"] += max(0.0, step.cost - step.length)
    parts = (
        msg("trench.cost.open", inches=tenths(paid["open"])),
        msg("trench.cost.difficult", inches=tenths(paid["difficult"])),
        msg("trench.cost.height", inches=tenths(paid["height"])),
    )
    return tuple(part for part in parts if part.values["inches"])


def travel(
    table: Table, model: Figure, route: Route, hazards: Iterable[Hazard], verb: Message
) -> bool:
    """False if a roll stopped it on the way."""
    logged = 0.0

    def go_to(paid: float) -> Figure:
        """As near as there is room to where those inches take it."""
        nonlocal logged
        taken, _ = as_far_as(table.mat, model, route, paid + EPSILON)
        here = at_end_of(table.mat, model, taken)
        table.put(here)
        _log_stretch(table, here, taken.split(logged)[1], verb)
        logged = max(logged, taken.cost)
        return here

    for hazard in hazards:
        if not _passes(table, go_to(hazard.paid_before(route)), hazard, route):
            return False
    go_to(route.cost)
    return True


def _log_stretch(table: Table, model: Figure, stretch: Route, verb: Message) -> None:
    if not (parts := cost_parts(stretch)):
        return
    z = stretch.steps[0].z
    table.ways.append((model, [(stretch.start, z), *((s.end, s.end_z) for s in stretch.steps)]))
    cost = msg("trench.cost.sum", inches=tenths(stretch.cost), parts=parts)
    table.say(
        "trench.move.line",
        name=name_of(model),
        verb=verb,
        start=place_at(table.mat, stretch.start, z, even_on_the_table=z != model.z),
        end=place_at(table.mat, stretch.end, model.z, even_on_the_table=z != model.z),
        cost=parts[0] if [part.key for part in parts] == ["trench.cost.open"] else cost,
    )


def _passes(table: Table, model: Figure, hazard: Hazard, route: Route) -> bool:
    name, book = name_of(model), rules_of(table).book
    if hazard.contact:
        detonate(table, model, hazard.contact.mine)
        return can_move_on(table, model.id)
    if hazard.kind in ("danger", "landing"):
        ground = model
        if hazard.kind == "danger":
            entering = route.steps[hazard.step]
            ground = moved(table.mat, model, _just_inside(entering), entering.end_z)
        return brave_danger(table, model, msg("trench.danger.entering", name=name), ground)
    step = route.steps[hazard.step]
    if hazard.kind == "plunge":
        fall(table, _at_the_brink(model, step), step.end, book.jump_down_hurts_from, step.end_z)
        return can_move_on(table, model.id)
    if hazard.kind == "climb":
        title = msg("trench.climb.title", name=name, inches=tenths(step.cost - step.length))
        return _attempt(table, model, "trench.climb", title, step, model)
    if hazard.kind == "jump":
        (x1, y1), (x2, y2) = step.start, step.end
        leaping = _at_the_brink(model, step)
        below = landing(table.mat, leaping, ((x1 + x2) / 2, (y1 + y2) / 2))
        title = msg("trench.jump.title", name=name)
        if _attempt(table, model, "trench.jump", title, step, below):
            return True
        _fall_short(table, leaping, step, below)
        return False
    title = msg("trench.dive.title", name=name, inches=tenths(step.z - step.end_z))
    if _attempt(
        table, model, "trench.dive", title, step, moved(table.mat, model, step.end, step.end_z)
    ):
        update_acting(table, model.id, dived=True)
        if book.dive_helps_one_attack:
            update_status(table, model.id, dive_die=True)
        return True
    fail_dive(table, _at_the_brink(model, step), step.end, step.end_z)
    return False


def _at_the_brink(model: Figure, step: Step) -> Figure:
    """With no room at the edge it waits farther back, which may be lower down."""
    return msgspec.structs.replace(model, z=step.z)


def _just_inside(step: Step) -> Point:
    """A point of the ground that the step enters."""
    return (
        step.split(min(_INSIDE, step.cost / 2))[0].end if step.is_walked and step.cost else step.end
    )


def _fall_short(table: Table, model: Figure, jump: Step, below: Figure) -> None:
    """The opponent picks the side that it falls from, which matters if their heights differ."""
    if jump.z != jump.end_z:
        title = msg("trench.jump.side", name=name_of(model))
        near = Option("near", msg("trench.jump.near", inches=tenths(jump.z - below.z)))
        far = Option("far", msg("trench.jump.far", inches=tenths(jump.end_z - below.z)))
        sides = (near, far) if jump.z > jump.end_z else (far, near)
        if table.choose("trench.jump_side", title, *sides) == "far":
            model = moved(table.mat, model, jump.end, jump.end_z)
    fall(table, model, below.at, rules_of(table).book.fall_hurts_from, below.z)


def outcome_marks(model: Figure, failure: Point, way: Route) -> tuple[Mark, ...]:
    return (
        Mark(way.end, msg("trench.mark.success"), model.radius, "good", way.points),
        Mark(failure, msg("trench.mark.failure"), model.radius + 0.2, "bad"),
    )


def _attempt(
    table: Table, model: Figure, key: str, title: Message, step: Step, failure: Figure
) -> bool:
    marks = outcome_marks(model, failure.at, Route(step.start, (step,)))
    note = msg("trench.roll.failure_leaves", place=place_at(table.mat, failure.at, failure.z))
    roll = Roll(key=key, title=title, risky=True, notes=(note,), marks=marks)
    return make_roll(table, model, roll).success
