"""Being put Down: at a ledge, after a dive, and what it does to later rolls."""

import pytest

from engine.trench import Activate, Charge, Move, Shoot, StandUp
from tests.engine.trench.battle import FAIL, HIT, PASS, Battle, blade, box, gun, model

ADA, FAR_OFF = model("Ada", 5, 10, gun()), model("Zed", 34, 22)


def downed_at_a_ledge(*keywords, edition="final"):
    roofs = box("building", 3, 5, 7, 15), box("building", 11, 5, 20, 15)
    battle = Battle(*roofs, ADA, model("Rex", 12.4, 10, *keywords), FAR_OFF, edition=edition)
    return battle.do(Shoot, "Ada", target="Rex").roll(HIT, "44")


def test_the_final_edition_rolls_at_a_ledge_before_the_model_is_down_or_bleeds():
    assert downed_at_a_ledge(edition="playtest").modifiers == {"down": -1}
    battle = downed_at_a_ledge()
    assert (battle.asking, list(battle.question.defaults())) == ("ledge", ["gm_dice"])
    status = battle.roll(PASS).status("Rex")
    assert (status.down, status.blood, battle["Rex"].z) == (True, 1, 3)


@pytest.mark.parametrize(
    ("face", "down", "blood", "out"),
    [(1, True, 2, False), (4, True, 3, False), (6, False, 0, True)],
)
def test_in_the_final_edition_it_falls_and_then_is_taken_down(face, down, blood, out):
    status = downed_at_a_ledge().roll(FAIL).all_show(face).status("Rex")
    assert (status.down, status.blood, status.out) == (down, blood, out)


@pytest.mark.parametrize(("edition", "asked"), [("playtest", "injury"), ("final", None)])
def test_a_fall_injures_a_flyer_in_the_playtest_only(edition, asked):
    battle = downed_at_a_ledge("FLYING", edition=edition).all_show(1)
    assert (battle.asking, battle["Rex"].z, battle.status("Rex").down) == (asked, 0, True)


@pytest.mark.parametrize("edition", ["playtest", "final"])
def test_a_fall_that_puts_a_model_down_at_another_ledge_brings_the_roll_there(edition):
    roofs = box("building", 3, 8, 7.6, 12), box("building", 3, 8, 6, 12, height=7.0)
    battle = Battle(*roofs, model("Ada", 5.9, 10), FAR_OFF, edition=edition)
    battle.do(Move, "Ada", (6.8, 10.0), daring=2).all_show(4)
    assert battle.asking == "ledge"


@pytest.mark.parametrize(
    ("edition", "face", "blood"), [("playtest", 2, 1), ("final", 2, 2), ("final", 4, 3)]
)
def test_a_failed_dive_is_a_whole_down_result_in_the_final_edition(edition, face, blood):
    roof = box("building", 3, 8, 6, 12, height=4.0)
    battle = Battle(roof, model("Ada", 5.9, 10, blade()), model("Rex", 8, 10), edition=edition)
    status = battle.do(Charge, "Ada").answer("dive").roll(FAIL).all_show(face).status("Ada")
    assert (status.down, status.blood) == (True, blood)


def test_a_down_models_targets_show_the_chance_that_it_will_have_once_it_stands():
    foes = model("Rex", 12, 10), model("Sam", 12, 14)
    battle = Battle(ADA, *foes, statuses={"Ada": {"down": True}}, edition="final").do(Shoot, "Ada")
    shown = battle.question.spot.accept.values["chance"]
    assert shown == battle.answer().throw().odds[0].probability == pytest.approx(21 / 36)


def test_a_model_that_chose_to_stay_down_does_not_roll_to_stand_later():
    battle = Battle(ADA, FAR_OFF, statuses={"Ada": {"down": True}}).do(Activate, "Ada")
    assert battle.answer("stay").refusal(StandUp, "Ada") == "why.stayed_down"
