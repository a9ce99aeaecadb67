"""Moves that are no action: a dodge, an ability's step, a push or a leap through space."""

import math

from engine.mat import EPSILON, Figure, Mat, Point, bearing, towards
from engine.play import Mark, Message, Option, Question, Refused, Spot, Table, msg, name_of
from engine.play.targets import Footprint
from engine.trench.combat.injuries import fall
from engine.trench.events import caused_by, happen
from engine.trench.measure import engaged_with, tenths
from engine.trench.movement.reach import Reach, Stage
from engine.trench.movement.rolls_on_route import travel
from engine.trench.place_names import place_at
from engine.trench.profiles import MAX_MOVE
from engine.trench.routes.stance import FREE_STEP
from engine.trench.routes.standing import levels_in_view, moved, no_room
from engine.trench.state import rules_of, update_acting

_PUSH_STEP = 0.05
_STAY = Option("stay", msg("trench.dodge.stay"))


def _reach_mark(model: Figure, inches: float) -> Mark:
    return Mark(model.at, msg("trench.mark.inches", inches=tenths(inches)), inches)


def move_freely(table: Table, model: Figure, inches: float, rule: Message | None = None) -> bool:
    """By a way that needs no roll. With no `rule` it is a SKIRMISHER's dodge. False if it stays."""
    update_acting(table, model.id, open_move=None)
    inches = min(inches, MAX_MOVE)
    reach = Reach(table.state, model, (Stage("move", inches),))

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        plan = reach.plan(point, level=levels_in_view(table.mat, model, point, level)[0])
        if plan.rolls:
            raise Refused("trench.dodge.no_rolls" if rule is None else "trench.rule.no_rolls")
        return point, plan.end.z

    title = msg("trench.dodge.where", name=name_of(model), inches=inches)
    if rule is not None:
        title = msg("trench.rule.where", rule=rule, name=name_of(model), inches=tenths(inches))
    answer = table.ask(
        Question(
            key="trench.dodge_to" if rule is None else "trench.move_to",
            title=title,
            spot=Spot.on_storeys(None, settle, msg("trench.dodge.accept")),
            options=(_STAY,),
            marks=(_reach_mark(model, inches),),
            decider=model,
        )
    )
    if answer.point is None:
        return False
    verb = msg("trench.verb.dodges" if rule is None else "trench.verb.moves")
    route = reach.plan(answer.point, level=answer.level).route
    arrived = travel(table, model, route, (), verb)
    happen(table, "move_ends", model, cause=caused_by("rule", inches=route.cost))
    return arrived


def _pushed(mat: Mat, model: Figure, degrees: float, inches: float) -> Figure:
    """Straight on until something is in its way. Over an edge, it goes on until it has room."""
    last, falling = model, False
    for step in range(1, math.floor(inches / _PUSH_STEP + EPSILON) + 1):
        there = moved(mat, model, towards(model.at, degrees, step * _PUSH_STEP), last.z)
        falling |= there.z < last.z - FREE_STEP
        if there.z > last.z + FREE_STEP:
            break
        if no_room(mat, there) is None:
            last = there
            if falling:
                break
        elif not falling:
            break
    return last


def set_down_near(
    table: Table,
    model: Figure,
    inches: float,
    rule: Message,
    other: Figure | None,
    *,
    pulled: bool,
    clear: bool,
) -> None:
    """Anywhere so near that has room. With another model, straight from it or to it is proposed."""
    mat, proposed = table.mat, None
    if other is not None:
        proposed = _pushed(mat, model, bearing(other.at, model.at) + 180 * pulled, inches)

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        if math.dist(point, model.at) > inches + EPSILON:
            raise Refused("trench.rule.too_far", inches=tenths(inches))
        there = moved(mat, model, point, levels_in_view(mat, model, point, level)[0])
        if why := no_room(mat, there):
            raise Refused(why.key, **why.values)
        if clear and (near := engaged_with(mat, there)):
            raise Refused("trench.move.near_enemy", name=name_of(near[0]))
        return point, there.z

    accept = place_at(mat, proposed.at, proposed.z) if proposed else msg("trench.dodge.accept")
    marks = [Mark(proposed.at, name_of(model), model.radius, "good")] if proposed else []
    answer = table.ask(
        Question(
            key="trench.set_down",
            title=msg("trench.rule.where", rule=rule, name=name_of(model), inches=tenths(inches)),
            spot=Spot.on_storeys(proposed, settle, accept),
            options=(_STAY,),
            marks=(_reach_mark(model, inches), *marks),
            detail=Footprint(model.radius),
            decider=other or model,
        )
    )
    if answer.point is None:
        return
    update_acting(table, model.id, open_move=None)
    there = moved(mat, model, answer.point, answer.level)
    if other is not None and there.z < model.z - FREE_STEP:
        fall(table, model, there.at, rules_of(table).book.fall_hurts_from, there.z, by=other)
        return
    table.put(there)
    place = place_at(mat, there.at, there.z)
    table.say("trench.rule.set_down", rule=rule, name=name_of(model), place=place)
    happen(table, "move_ends", model, cause=caused_by("rule", inches=math.dist(model.at, there.at)))
