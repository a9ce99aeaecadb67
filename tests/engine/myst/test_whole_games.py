"""Seeded random play, corrections included. It never crashes, sticks or differs on reopening."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from engine.mat import Figure
from engine.myst import Outlook
from engine.myst.declaring import BeginOrder, Declare, EndOrder
from engine.myst.deeds import Act
from engine.myst.items import Deed
from engine.myst.melee import Engage, Fight, LeaveMelee
from engine.myst.moving import Face, Look, Move, Sprint
from engine.myst.order import Reorder, SetOrder
from engine.myst.race import Race
from engine.myst.rounds import Correct, EndRound
from engine.myst.rules import Declaration
from engine.myst.running import ClearPlan, Run, Wait
from engine.myst.shooting import Shoot
from engine.myst.wounds import Wound
from engine.play import Answer, Edit, Pick, Place, Refused, Switch
from myst_desktop.wording import word
from tests.engine.myst.referee import BOW, MACE, SWORD, Referee

DEEDS = [
    Deed(name="Door", pm=2, test="none"),
    Deed(name="Blast", pm=3, area="cone", size=6, width=60, duration="1d4"),
    Deed(name="Stare", test="opposed"),
]


def crowd(seed):
    return Referee(
        *((f"Hero {n}", f"D{3 + n}", 1, SWORD, BOW) for n in range(3)),
        *((f"Foe {n}", f"F{3 + n}", 2, MACE) for n in range(3)),
        ground=[("mud", "E4"), ("rock", "E7")],
        grid=("square", "hex_pointy")[seed % 2],
        lead_rule=True,
    )


def any_command(dice, gm):
    figure = dice.choice(gm.mat.figures)
    key, outlook = figure.id, Outlook(gm.game.state, figure)
    cell = dice.choice(sorted(outlook.ends()))
    Race(gm.game.state, outlook).notes(outlook.trip(cell))
    intent = dice.choice(["none", "engage", "shoot", "sprint"])
    play = [Move(key, cell), Engage(key), Shoot(key), Run(), Run("tick"), SetOrder(), Fight(key)]
    seldom = [
        *(BeginOrder(), BeginOrder(), EndOrder(), EndRound(), EndRound(), Reorder(key, 2)),
        *(Face(key, 1), Look(key, "both_ways"), Sprint(key), Wait(key), ClearPlan(key)),
        *(Act(key, dice.choice(DEEDS)), Correct(key), Wound(key), LeaveMelee(key)),
        Declare(key, dice.choice([None, Declaration(moves=dice.random() < 0.7, intent=intent)])),
        Place(key, gm.point(f"E{dice.randint(2, 6)}")),
        Edit(put=(Figure(name="New", at=gm.point("C4"), side=dice.randint(1, 2)),), remove=(key,)),
        Edit(put=(replace(figure, conditions=dice.choice([(), ("immobile",)])),)),
    ]
    return dice.choice(play * 4 + seldom)


def any_answer(dice, question):
    values = {f.key: dice.choice(f.options).key for f in question.fields if isinstance(f, Pick)}
    values |= {f.key: int(dice.random() < 0.15) for f in question.fields if isinstance(f, Switch)}
    if question.options and (dice.random() < 0.15 or not (question.throw or question.spot)):
        return Answer(option=dice.choice(question.options).key, values=values)
    if question.throw:
        throw = question.throw(question.defaults() | values)
        assert all(-1e-9 <= chance.probability <= 1 + 1e-9 for chance in throw.odds)
        return Answer(
            faces=tuple(dice.randint(1, throw.sides) for _ in range(throw.count)), values=values
        )
    return Answer(values=values)


@pytest.mark.parametrize("seed", range(6))
def test_random_play(seed):
    dice, gm = random.Random(seed), crowd(seed)
    for _ in range(120):
        with suppress(Refused):
            gm.do(any_command(dice, gm))
        while question := gm.game.question:
            said = (question.title, *question.notes, *(o.label for o in question.options))
            assert not any("myst." in word(each) for each in said)
            gm.game = gm.game.answer(any_answer(dice, question))
        rules, here = gm.rules, {figure.id for figure in gm.mat.figures_in_play()}
        assert {key for melee in rules.melees for key in melee.pair} <= here
        if rules.ordering:
            assert set(rules.ordering.places) <= set(rules.ordering.declarations) <= here
    before = gm.game
    gm.reopen()
    assert gm.game == before
    assert not any("myst." in line for line in gm.log)
