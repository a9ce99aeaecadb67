"""Charges as the books give them. Pages are the final edition's unless they say playtest."""

import pytest

from engine.trench import Charge, Dash, Move
from engine.trench.measure import engaged_with, gap
from engine.trench.movement.charge_routes import charges_of
from engine.trench.movement.reach import reach_of
from tests.engine.trench.battle import EDITIONS, PASS, Battle, box, model

ADA = model("Ada", 5, 10)


def engaged(battle):
    return sorted(each.name for each in engaged_with(battle.state.mat, battle["Ada"]))


def in_contact(battle, name):
    return gap(battle["Ada"], battle[name]) < 0.001


def test_a_charge_goes_on_to_contact_past_another_enemys_inch():
    """Page 37."""
    battle = Battle(ADA, model("Rex", 10, 10), model("Sam", 10.3, 11.1), edition="final")
    battle.do(Charge, "Ada", target="Rex")
    assert in_contact(battle, "Rex") and engaged(battle) == ["Rex", "Sam"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_charge_finds_contact_beside_a_friend(edition):
    battle = Battle(ADA, model("Bo", 9.2, 10.75), model("Rex", 10, 10), edition=edition)
    battle.do(Charge, "Ada", target="Rex")
    assert in_contact(battle, "Rex") and gap(battle["Ada"], battle["Bo"]) >= 0


def round_the_target(x):
    battle = Battle(ADA, model("Rex", x, 10), model("Sam", x + 1, 11.8), edition="final")
    return battle.do(Charge, "Ada", target="Rex")


def test_a_charge_may_carry_on_round_its_target():
    """Page 37."""
    stays, goes = round_the_target(9), round_the_target(9)
    assert engaged(stays.answer("stop")) == ["Rex"]
    assert engaged(goes.answer(str(goes.id("Sam")))) == ["Rex", "Sam"]
    assert in_contact(goes, "Rex") and goes.asking is None


@pytest.mark.parametrize(("face", "expected"), [("1", ["Rex"]), ("2", ["Rex", "Sam"])])
def test_carrying_on_may_need_the_die_that_contact_did_not(face, expected):
    battle = round_the_target(12.9)
    assert engaged(battle.answer(str(battle.id("Sam"))).roll(face)) == expected


def test_a_dodge_behind_a_friend_makes_that_friend_the_target():
    """Page 57."""
    rex, sam = model("Rex", 11, 10, "SKIRMISHER"), model("Sam", 9, 12.5)
    battle = Battle(model("Ada", 3, 10), rex, sam, edition="final")
    battle.do(Charge, "Ada", target="Rex").roll("6").answer(point=(11.5, 12.9))
    assert battle.said("charge.retargeted") and in_contact(battle, "Sam")


def test_in_the_playtest_a_skirmisher_in_the_way_dodges_and_only_one_does():
    """Playtest page 13."""
    sam, rex = model("Sam", 8, 11.5, "SKIRMISHER"), model("Rex", 12, 10, "SKIRMISHER")
    battle = Battle(ADA, sam, rex).do(Charge, "Ada", target="Rex")
    battle.roll("6").answer(point=(8.0, 14.0))
    assert (battle.asking, engaged(battle), battle["Sam"].at) == (None, ["Rex"], (8, 14))


def test_only_the_final_edition_moves_within_a_melee_just_charged():
    """Playtest page 6, and page 35."""
    playtest, final = (Battle(ADA, model("Rex", 9, 10), edition=each) for each in EDITIONS)
    for battle in (playtest, final):
        battle.do(Charge, "Ada").do(Dash, "Ada").roll(PASS)
    assert playtest.refusal(Move, "Ada", (8.0, 11.0)) == "move.held_after_charge"
    assert all(area.is_empty for area in reach_of(playtest.state, playtest["Ada"]).areas())
    assert final.do(Move, "Ada", (8.0, 11.0))["Ada"].at == (8, 11)


def test_a_retreat_may_not_come_back_into_the_melee():
    """Playtest page 6."""
    battle = Battle(ADA, model("Rex", 6.2, 10))
    assert battle.refusal(Move, "Ada", (5.2, 11.0), ((3.5, 11.0),)) == "move.near_enemy"


def test_a_playtest_dive_is_set_down_beside_its_target_for_nothing():
    """Playtest page 7."""
    roof = box("building", 3, 8, 6, 12, height=4.0)
    battle = Battle(roof, model("Ada", 5.9, 10), model("Rex", 9.4, 10))
    dive = charges_of(battle.state, battle["Ada"]).dive(battle["Rex"])
    assert dive.needed == pytest.approx(0.6, abs=0.01)


def test_a_final_dive_is_measured_to_where_it_lands():
    """Page 46: the target stands on a step, and the diver lands on the ground beside it."""
    ground = box("building", 3, 8, 6, 12), box("building", 7.2, 8, 9, 12, height=0.5)
    battles = [
        Battle(*ground, model("Ada", 5.9, 10), model("Rex", 7.8, 10), edition=each)
        for each in EDITIONS
    ]
    assert [b.do(Charge, "Ada").asking == "declare" for b in battles] == [False, True]


def test_a_charge_whose_route_crosses_a_roof_may_dive_off_it():
    roof = box("building", 6, 0, 7, 24)
    battle = Battle(roof, model("Ada", 5.4, 10), model("Rex", 9, 10))
    assert battle.do(Charge, "Ada", target="Rex").asking == "declare"
