"""A SKIRMISHER's move away from a charge."""

import math

from engine.mat import Figure, Point
from engine.play import Mark, Option, Question, Refused, Spot, Table, Throw, msg, name_of
from engine.play.overrule import gm_modifier
from engine.trench.actions.legality import MAX_CHARGE
from engine.trench.measure import engaged_with
from engine.trench.movement.reach import Reach, Stage
from engine.trench.movement.rolls_on_route import travel
from engine.trench.profiles import keywords_of
from engine.trench.routes.standing import levels_in_view
from engine.trench.state import rules_of


def dodges(table: Table, target: Figure) -> bool:
    """A SKIRMISHER that is free to move may go D3" before the charge comes."""
    down = rules_of(table).status(target.id).down
    if "SKIRMISHER" not in keywords_of(target) or down or engaged_with(table.mat, target):
        return False
    title = msg("trench.dodge.title", name=name_of(target))
    stay = (Option("stay", msg("trench.dodge.stay")),)
    throw = Throw(1, 6, msg("trench.dodge.die"))
    answer = table.ask(
        Question(
            key="trench.dodge",
            title=title,
            fields=(gm_modifier(),),
            throw=lambda _: throw,
            options=stay,
        )
    )
    if answer.option:
        return False
    if own := answer.number("modifier"):
        table.say("roll.gm_adds", value=own)
    inches = min(MAX_CHARGE, math.ceil(answer.faces[0] / 2) + own)
    if inches <= 0:
        return False
    reach = Reach(table.state, target, (Stage("move", inches),))

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        plan = reach.plan(point, level=levels_in_view(table.mat, target, point, level)[0])
        if plan.rolls:
            raise Refused("trench.dodge.no_rolls")
        return point, plan.end.z

    answer = table.ask(
        Question(
            key="trench.dodge_to",
            title=msg("trench.dodge.where", name=name_of(target), inches=inches),
            spot=Spot.on_storeys(None, settle, msg("trench.dodge.accept")),
            options=stay,
            marks=(Mark(target.at, msg("trench.mark.inches", inches=inches), inches),),
        )
    )
    if answer.point is None:
        return False
    route = reach.plan(answer.point, level=answer.level).route
    return travel(table, target, route, (), msg("trench.verb.dodges"))
