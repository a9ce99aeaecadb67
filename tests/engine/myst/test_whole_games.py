"""Seeded random play, corrections included. It never crashes, sticks or differs on reopening."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.mat import Figure
from engine.mat.geometry.sites import site_level
from engine.myst import Outlook
from engine.myst.deeds import Act
from engine.myst.items import Deed
from engine.myst.melee.engagement import Engage, Fight, LeaveMelee
from engine.myst.moving import Face, Look, Move, Sprint
from engine.myst.order.commands import ClearPlan, Run, Wait
from engine.myst.order.declarations import BeginOrder, Declare, EndOrder
from engine.myst.order.order_roll import Reorder, SetOrder
from engine.myst.order.ordering import Declaration
from engine.myst.order.preview import Race
from engine.myst.order.ticks import timeline
from engine.myst.rounds import Correct, EndRound
from engine.myst.shooting import Shoot
from engine.myst.wounds import SetOnMat, SetOut, Wound
from engine.play import Answer, Edit, History, Pick, Place, Refused, Switch
from engine.play.commands.mat_edits import SetMat
from myst_desktop.games.myst.actions import next_step
from myst_desktop.i18n.wording import word
from tests.engine.mat.storeyed import box, on
from tests.engine.myst.inn import CELLAR, UPSTAIRS, inn, stand_on_something
from tests.engine.myst.referee import BOW, MACE, SWORD, Referee

DEEDS = [
    Deed(name="Door", pm=2, test="none"),
    Deed(name="Blast", pm=3, area="cone", size=6, width=60, duration="1d4"),
    Deed(name="Stare", test="opposed"),
]
WRONG = [
    Answer(faces=(11, 2, 3)),
    Answer(total=-9999),
    Answer(option="nothing"),
    Answer(point=(5.5, 4.5)),
    Answer(point=(4.5, 3.5), level=3.0),
    Answer(point=(-40.0, 3.0)),
    Answer(values={"pm": 99, "left": 99, "reach": -200, "duration": "soon", "area": "cone"}),
    Answer(values={"pm": 1, "left": 0, "damage": 9999, "out": 1, "name": "Door"}),
]


def crowd(seed):
    gm = Referee(
        *((f"Hero {n}", f"D{3 + n}", 1, SWORD, BOW) for n in range(3)),
        *((f"Foe {n}", f"F{3 + n}", 2, MACE) for n in range(3)),
        ground=[("mud", "E4"), ("swamp", "C6"), ("rock", "E7")],
        grid=("square", "hex_pointy", "square", "hex_flat")[seed % 4],
        lead_rule=True,
    )
    gm.change("Foe 2", sheet=None)
    return gm


def crowded_inn(seed):
    levels = (CELLAR, 0.0, UPSTAIRS)
    return inn(
        *((f"Hero {n}", f"E{4 + n // 2}", levels[n], 1, SWORD, BOW) for n in range(3)),
        *((f"Foe {n}", "F5", levels[n], 2, MACE) for n in range(3)),
        ground=[("mud", "E3", CELLAR), ("furniture", "D6", 0.0), ("chasm", "E6", UPSTAIRS)],
        pieces=[on(UPSTAIRS, "door", [(6, 2), (6, 8)]), on(1.75, "floor", box(1, 1, 4, 3))],
        grid=("square", "hex_pointy", "hex_flat")[seed % 3],
        door_pm=1,
    )


def any_edit(dice, gm, figure):
    mat, key, there = gm.mat, figure.id, gm.point(f"{dice.choice('DEF')}{dice.randint(2, 6)}")
    new = Figure(name="New", at=there, side=dice.randint(1, 2), base_mm=dice.choice([25.0, 50.0]))
    corners = mat.grid.corners(mat.grid.cell_at(there))
    size = {"width": mat.width, "height": mat.height, "surface": mat.surface, "scale": mat.scale}
    level = dice.choice(mat.storeys).level
    return dice.choice(
        [
            Place(key, there, level=level),
            Edit(put=(new,), remove=(key,)),
            Edit(put=(replace(figure, conditions=dice.choice([(), ("immobile",)])),)),
            Edit(put=(replace(figure, on_mat=not figure.on_mat),)),
            Edit(put=(replace(figure, side=3 - figure.side),)),
            Edit(put=(on(level, dice.choice(["mud", "rock"]), corners),)),
            Edit(remove=tuple(piece.id for piece in mat.terrain[-1:])),
            SetMat(title="", grid_kind=dice.choice(["square", "hex_flat"]), **size),
        ]
    )


def any_command(dice, gm):
    figure, other = dice.choice(gm.mat.figures), dice.choice([None, *gm.mat.figures])
    key, outlook = figure.id, Outlook(gm.game.state, figure)
    cell, waypoint = (dice.choice(sorted(outlook.reach().costs)) for _ in range(2))
    Race(gm.game.state, outlook).notes(outlook.trip(cell))
    intent = dice.choice(["none", "engage", "shoot", "sprint"])
    target = other.id if other and other is not figure else None
    onward = next_step(gm.game.state)[1]
    level, cell, waypoint = site_level(cell), cell[:2], waypoint[:2]
    play = [Move(key, cell, level=level), Engage(key), Shoot(key, target), Run("tick"), onward]
    seldom = [
        *(BeginOrder(), BeginOrder(), BeginOrder(), EndOrder(), EndRound(), Reorder(key, 2)),
        *(Run("figure"), Run(), SetOrder(), Fight(key), Engage(key, target)),
        *(Face(key, 1), Look(key, "both_ways"), Sprint(key), Wait(key), ClearPlan(key)),
        *(Act(key, dice.choice([None, *DEEDS])), Correct(key), Wound(key), LeaveMelee(key)),
        *(SetOut(key, not figure.is_out), SetOnMat(key, not figure.on_mat)),
        Move(key, cell, (waypoint,), dice.randrange(6), backward=dice.random() < 0.3),
        *(Move(key, (-3, 99)), Shoot(9999), Engage(key, 9999)),
        Declare(key, dice.choice([None, Declaration(moves=dice.random() < 0.7, intent=intent)])),
        *(any_edit(dice, gm, figure) for _ in range(4)),
    ]
    return dice.choice(play * 6 + seldom)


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
    return Answer(values=values | {"size": "3", "width": "45"})


def check(game):
    state = game.now
    rules, mat = state.rules, state.mat
    figures, sides = rules.references()
    assert figures <= {figure.id for figure in mat.figures} and not sides
    here = {figure.id for figure in mat.fighters()}
    assert game.state.rules.acting is None
    assert stand_on_something(mat)
    assert {key for melee in rules.melees for key in melee.pair} <= here
    if rules.ordering:
        assert set(rules.ordering.places) <= set(rules.ordering.declarations) <= here
        assert all(beat.figure in here for beat in timeline(state))
    if question := game.question:
        said = (question.title, *question.notes, *(o.label for o in question.options))
        assert not any("myst." in word(each) for each in said)
    bare = replace(game, journal=game.journal[-9:])
    assert decode_scenario(encode_scenario(Scenario(bare))).game == bare


def answer_all(dice, history, *, fumbling=True):
    for _ in range(300):
        if (question := history.game.question) is None:
            return
        slip = dice.random() if fumbling else 1
        if slip < 0.02:
            history.undo()
        elif slip < 0.04:
            history.record(history.game.cancel())
        elif slip < 0.1:
            with suppress(Refused):
                history.record(history.game.answer(dice.choice(WRONG)))
        else:
            try:
                history.record(history.game.answer(any_answer(dice, question)))
            except Refused:
                history.record(history.game.cancel())
        check(history.game)
    raise AssertionError(f"stuck at {question.key}")


@pytest.mark.parametrize("seed", range(7))
def test_random_play(seed):
    dice, gm = random.Random(seed), crowd(seed) if seed < 4 else crowded_inn(seed)
    history = History(gm.game)
    for _ in range(120):
        with suppress(Refused):
            history.record(history.game.do(any_command(dice, gm)))
        if dice.random() < 0.03:
            history.undo()
        check(history.game)
        answer_all(dice, history)
        gm.game = history.game
    for _ in range(300):
        history.record(history.game.do(next_step(history.game.state)[1]))
        answer_all(dice, history, fumbling=False)
        if history.game.state.round > gm.game.state.round:
            break
    assert history.game.state.round == gm.game.state.round + 1
    assert not any("myst." in word(entry.message) for entry in history.game.journal)
