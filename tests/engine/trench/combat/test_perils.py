"""Mines (final edition, page 56) and the keywords of dangerous terrain (page 54)."""

import pytest

from engine.mat import Token
from engine.trench import Activate, Charge, Move
from tests.engine.trench.battle import FAIL, PASS, Battle, across, box, model

ADA, FAR_OFF = model("Ada", 5, 10), model("Zed", 34, 22)
RUBBLE = box("mud", 8, 8, 9, 12, going="open", mined=True)
MINOR, DOWN = "12", "34"


def final(*things):
    return Battle(*things, FAR_OFF, edition="final")


def kinds(battle, x, y=10.0):
    return [roll.kind for roll in battle.plan("Ada", (float(x), y)).rolls]


def near(x):
    return pytest.approx((x, 10), abs=0.03)


def test_a_mine_goes_off_on_contact_with_shrapnel_and_the_move_goes_on():
    battle = final(RUBBLE, ADA).do(Move, "Ada", (11.0, 10.0))
    assert (battle.asking, battle["Ada"].at) == ("injury", near(7.5))
    battle.roll(MINOR)
    assert (battle["Ada"].at, battle.status("Ada").blood) == ((11, 10), 2)
    assert not battle.state.mat.terrain[0].mined


def test_a_model_that_a_mine_puts_down_stops_there():
    battle = final(RUBBLE, ADA).do(Move, "Ada", (11.0, 10.0)).roll(DOWN)
    assert (battle["Ada"].at, battle.is_active("Ada")) == (near(7.5), False)


def test_the_move_up_to_a_mine_cannot_be_taken_back_by_adjusting():
    battle = final(RUBBLE, ADA).do(Move, "Ada", (8.0, 10.0)).roll(MINOR)
    assert (kinds(battle, 4.2), kinds(battle, 3.8)) == ([], ["dash"])


def test_only_moving_into_contact_counts():
    assert kinds(final(RUBBLE, ADA), 7.4) == []
    assert kinds(final(RUBBLE, model("Ada", 7.5, 10)), 11) == []
    assert kinds(final(across("wall", 8, mined=True), ADA), 7.5) == ["mine"]


def test_a_mine_at_the_foot_of_a_building_spares_a_model_on_its_roof():
    roof = box("building", 2, 5, 7.9, 15)
    assert kinds(final(RUBBLE, roof, ADA), 7.8) == []


def test_markers_go_off_in_the_order_that_they_are_met():
    markers = Token(at=(10.0, 10.0), mined=True), Token(at=(7.0, 10.0), mined=True)
    battle = final(*markers, ADA).do(Move, "Ada", (11.0, 10.0))
    assert battle["Ada"].at == near(6.5)
    assert battle.roll(MINOR)["Ada"].at == near(9.5)


def test_a_charge_sets_one_off_and_is_no_less_likely_to_be_made():
    battle = final(RUBBLE, ADA, model("Rex", 11, 10)).do(Charge, "Ada")
    assert battle.roll(MINOR).said("charge.engages")


def test_either_keyword_may_be_negated():
    assert kinds(final(RUBBLE, model("Ada", 5, 10, "NEGATE MINED")), 11) == []
    battle = final(RUBBLE, model("Ada", 5, 10, "NEGATE SHRAPNEL"))
    assert battle.do(Move, "Ada", (11.0, 10.0)).roll(MINOR).status("Ada").blood == 1


def test_a_flyer_sets_one_off_only_by_landing_and_in_the_playtest_never():
    """Playtest page 8."""
    flyer = model("Ada", 5, 10, "FLYING")
    assert [kinds(final(RUBBLE, flyer), x) for x in (11, 8.5)] == [[], ["mine"]]
    assert final(RUBBLE, flyer).do(Move, "Ada", (8.5, 10.0)).roll(MINOR).status("Ada").blood == 2
    assert kinds(Battle(RUBBLE, flyer, FAR_OFF), 8.5) == []


def test_an_injury_has_the_keywords_of_the_ground_that_was_entered():
    ground = box("gas", 6, 0, 7, 24), box("fire", 8, 0, 9, 24, danger_keywords="FIRE, GAS")
    for passes, blood in (((), 1), ((PASS,), 3)):
        battle = Battle(*ground, ADA, FAR_OFF).do(Move, "Ada", (10.0, 10.0))
        assert battle.roll(*passes, FAIL, MINOR).status("Ada").blood == blood


def test_so_has_one_on_activating_but_for_those_that_the_model_negates():
    fire = box("fire", 4, 9, 6, 11, danger_keywords="fire, IGNORE ARMOUR, +1 INJURY DICE, Holy")
    battle = final(fire, model("Ada", 5, 10, "NEGATE FIRE", armour=-2)).do(Activate, "Ada")
    assert battle.question.notes[1].values["words"][0].values["text"] == "Holy"
    assert battle.roll(FAIL).modifiers == {"weapon": 1}
    assert battle.roll("112").status("Ada").blood == 1
