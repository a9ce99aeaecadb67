"""Myst's scenes. The players' dice are typed; sheets and standing orders were prepared."""

from itertools import cycle

from msgspec.structs import replace

from engine.myst import Armour, Character, Deed, Skill, Weapon, WoundLimit, sheet_of
from engine.myst.state import StandingOrder, myst
from tests.engine.myst.referee import TABLE, state_with
from tests.gm import SHIFT
from tests.pace.counting import Scene

SWORD = Weapon(name="sword", reach=5, damage="2d6", damage_type="cut")
BOW = Weapon(name="bow", ranged=True, range=45.0, damage="2d6", damage_type="point")
FIRE = Deed(
    name="Fire",
    pm=3,
    skill=Skill("agility", "magic"),
    difficulty=45,
    area="circle",
    size=3.0,
    damage="2d6",
    cost=4,
    cooldown="2",
)
PARTY = {"Ada": "C2", "Bo": "C6", "Cy": "C8", "Di": "C11", "Ed": "A13"}
ORCS = {"Orc 1": "H2", "Orc 2": "Z6", "Orc 3": "Z8", "Orc 4": "Z9", "Orc 5": "Z11"}


def battle(party=PARTY, orcs=ORCS):
    sheet = Character(
        primaries={"agility": 12},
        secondaries={"athletics": 24, "melee": 30, "ranged": 30, "defence": 25, "magic": 30},
        weapons=(SWORD, BOW),
        damage_bonus=1,
        armour=(Armour(name="leather", cut=1, impact=1, point=1),),
        wound_limits=(WoundLimit(damage=10, penalty=5),),
        spells=(FIRE,),
        spell_points=12,
    )
    cast = [
        (name, cell, side) for side, each in ((1, party), (2, orcs)) for name, cell in each.items()
    ]
    state = state_with(cast, factors=TABLE)
    mat = replace(state.mat, width=28).put(*(replace(f, sheet=sheet) for f in state.mat.figures))
    orders = {each.id: StandingOrder("attack") for each in mat.figures if each.side == 2}
    return replace(state, mat=mat, rules=replace(state.rules, standing_orders=orders))


def wounds(gm, name):
    return sum(sheet_of(gm.figure(name)).damage.values())


def answer_prompts(gm):
    """The players roll well to hit and badly to defend, so that every blow goes on to damage."""
    order = cycle(["5 7 1", "2 3 4", "9 0 8", "3 8 9", "6 7 3"])
    while question := gm.session.question:
        if question.throw:
            assert gm.mat.side(question.by.side).players, "the GM was asked to roll"
            throw = question.throw(question.defaults())
            if question.key == "myst.hit":
                gm.roll(" ".join(["3 4", *["16"] * len(throw.also)]))
            elif question.key in ("myst.order", "myst.order_tie"):
                gm.roll(next(order))
            else:
                gm.roll("1 2 3" if question.key == "myst.defence" else "9 8 9")
        elif question.key == "myst.area":
            gm.click("Orc 3")
        else:
            gm.key("Enter")
        assert gm.session.question is not question, gm.prompt()


def play_out(gm):
    """N accepts the orcs' plans, rolls the order and plays, and ends the round."""
    this_round = gm.session.state.round
    for _ in range(6):
        gm.key("N")
        answer_prompts(gm)
        if gm.session.state.round > this_round:
            return
    raise AssertionError(gm.log())


def first_round(open_app):
    gm = open_app(battle())
    with gm.counting():
        gm.key("F6")
        gm.drag("Ada", "Orc 1")
        gm.drag("Bo", "E6")
        gm.drag("Bo", "Orc 2", keys=SHIFT)
        gm.drag("Cy", "E8")
        gm.key("Shift+S")
        gm.drag("Di", "G11")
        gm.drag("Ed", "H13")
        answer_prompts(gm)
        play_out(gm)
    log = gm.log()
    assert all(gm.cell_of(name) != cell for name, cell in (PARTY | ORCS).items())
    assert log.count("order roll") == 10 and gm.session.state.round == 2
    assert "Ed sprints" in log and gm.cell_of("Ed") == "H13"
    assert "Bo shoots at Orc 2" in log and wounds(gm, "Orc 2")
    assert sheet_of(gm.figure("Cy")).spell_points == 8
    assert wounds(gm, "Orc 3") and wounds(gm, "Orc 4")
    assert myst(gm.session.state).opponents(gm.figure("Ada").id) == (gm.figure("Orc 1").id,)
    assert wounds(gm, "Ada") + wounds(gm, "Orc 1")


def later_round(open_app):
    gm = open_app(battle(orcs=ORCS | {"Orc 5": "H11"}))
    gm.key("F6")
    gm.drag("Ada", "Orc 1")
    gm.drag("Di", "Orc 5")
    play_out(gm)
    assert len(myst(gm.session.state).melees) == 2
    movers = ("Cy", "Ed", "Orc 3")
    before, said = [gm.cell_of(name) for name in movers], len(gm.log())
    with gm.counting():
        gm.drag("Bo", "Orc 2", keys=SHIFT)
        gm.drag("Cy", "E7")
        gm.drag("Ed", "B9")
        play_out(gm)
    log = gm.log()[said:]
    assert all(gm.cell_of(name) != cell for name, cell in zip(movers, before, strict=True))
    assert "Bo shoots at Orc 2" in log and wounds(gm, "Orc 2")
    for pair in (("Ada", "Orc 1"), ("Di", "Orc 5")):
        assert any(f"{one} attacks {other}" in log for one, other in (pair, pair[::-1]))
    assert log.count("order roll") == 6 and gm.session.state.round == 3


def player_attack(open_app):
    gm = open_app(battle())
    with gm.counting():
        gm.drag("Bo", "Orc 1", keys=SHIFT)
        gm.roll("5 6 7")
        gm.roll("3 4 16")
    # 3 + 4 on the dice, +1 for the bonus and -1 for the armour; 16 is the chest.
    assert gm.session.question is None and sheet_of(gm.figure("Orc 1")).damage == {"chest": 7}


def npc_attack(open_app):
    """The orc holds priority from the round before, so the blow is its own."""
    gm = open_app(battle({"Ada": "C2"}, {"Orc 1": "F2"}))
    gm.drag("Orc 1", "Ada")
    gm.roll("=1")
    gm.roll("=99")
    gm.key("N")
    assert gm.session.state.round == 2 and not wounds(gm, "Ada")
    with gm.counting():
        gm.key("N")
        assert "Ada defends against Orc 1" in gm.prompt()
        gm.roll("1 2 1")
    assert gm.session.question is None and wounds(gm, "Ada")


SCENES = [
    Scene("myst_first_round", "Five against five, from free order to its end", 35, first_round),
    Scene("myst_later_round", "Two melees go on, with a shot and moves", 25, later_round),
    Scene("myst_player_attack", "A character's shot, to its damage", 3, player_attack),
    Scene("myst_npc_attack", "An enemy's blow, with the defence, to its damage", 2, npc_attack),
]
