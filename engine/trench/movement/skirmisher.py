"""A SKIRMISHER's move away from a charge."""

import math

from engine.mat import Figure
from engine.play import Option, Question, Table, Throw, msg, name_of
from engine.play.overrule import gm_modifier
from engine.trench.actions.legality import MAX_CHARGE
from engine.trench.measure import engaged_with
from engine.trench.movement.free_moves import move_freely
from engine.trench.state import rules_of
from engine.trench.traits import keywords_now


def dodges(table: Table, target: Figure) -> bool:
    """A SKIRMISHER that is free to move may go D3" before the charge comes."""
    down = rules_of(table).status(target.id).down
    skirmishes = "SKIRMISHER" in keywords_now(table.state, target)
    if not skirmishes or down or engaged_with(table.mat, target):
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
    return inches > 0 and move_freely(table, target, inches)
