"""Later attacks, attacks on a retreat, dives and defended obstacles."""

import pytest
from msgspec.structs import replace

from engine.mat import make_piece
from engine.play import Edit
from engine.trench import Activate, Charge, EndTurn, Fight, Move, SetWarband, Shoot, Warband
from myst_desktop.i18n.wording import word
from tests.engine.trench.battle import (
    EDITIONS,
    HIT,
    MISS,
    PASS,
    Battle,
    across,
    blade,
    box,
    gun,
    model,
)

FAR_OFF = model("Zed", 34, 22)
SHAKEN = Warband(shaken=True)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("kit", [(blade(), blade()), (blade("CLEAVE 2"),)])
def test_a_shaken_model_need_not_risk_a_second_attack(edition, kit):
    battle = Battle(model("Ada", 5, 10, *kit), model("Rex", 6, 10), edition=edition)
    battle.give(SetWarband(1, SHAKEN)).do(Fight, "Ada").roll(HIT, "11").answer("skip")
    assert (battle.asking, battle.is_active("Ada"), battle.status("Rex").blood) == (None, True, 1)


def test_a_weapon_that_is_not_used_is_not_reloaded():
    ada = model("Ada", 5, 10, blade(), blade("RELOAD", off_hand=True))
    for answer, active in (("skip", True), ("fail", False)):
        battle = Battle(ada, model("Rex", 6, 10)).do(Fight, "Ada").roll(MISS).answer(answer)
        assert battle.is_active("Ada") == active


def retreating(*kit, shaken=False):
    battle = Battle(model("Ada", 5, 10), model("Rex", 6, 10, *kit), FAR_OFF, edition="final")
    return battle.give(SetWarband(2, Warband(shaken=shaken))).do(Move, "Ada", (2.0, 10.0)).answer()


def test_cleave_strikes_a_retreating_model_with_each_attack_but_with_one_weapon():
    battle = retreating(blade("CLEAVE 2"), blade("CLEAVE 2")).roll(MISS, MISS)
    assert (battle.asking, battle["Ada"].at) == (None, (2, 10))


def test_a_risky_miss_ends_the_attacks_on_a_retreat_and_not_the_retreat():
    for battle in (
        retreating(blade("CLEAVE 3", "RISKY")),
        retreating(blade("CLEAVE 3"), shaken=True),
    ):
        assert (battle.roll(MISS).asking, battle["Ada"].at) == (None, (2, 10))


def test_block_counts_a_charge_made_earlier_in_the_turn():
    things = model("Ada", 5, 10, blade()), model("Rex", 9, 10, blade("BLOCK"))
    battle = Battle(*things, edition="final").do(Charge, "Ada")
    assert battle.do(Move, "Rex", (13.0, 10.0)).answer().modifiers == {"block": -1}
    battle.game = battle.game.cancel()
    battle.do(Activate, "Rex").give(EndTurn()).roll("16").answer()
    assert battle.do(Move, "Rex", (13.0, 10.0)).answer().modifiers == {}


def dived(edition, *others):
    things = box("building", 3, 8, 6, 12, height=4.0), model("Ada", 5.9, 10, blade(), blade())
    battle = Battle(*things, model("Rex", 8, 10), *others, edition=edition)
    return battle.do(Charge, "Ada", target="Rex").answer("dive").roll(PASS)


def test_a_final_dive_helps_the_next_attack_only():
    second = [dived(edition).do(Fight, "Ada").all_show(1).modifiers for edition in EDITIONS]
    assert second == [{"dive": 1, "off_hand": -1}, {"off_hand": -1}]


def test_an_unused_final_dive_die_waits_for_a_later_turn():
    """Page 46."""
    seen = []
    for edition in EDITIONS:
        battle = dived(edition).do(Activate, "Rex").give(EndTurn()).roll("61").answer()
        battle.do(Fight, "Ada", overruled=True)
        seen.append((battle.modifiers, battle.all_show(1).modifiers))
    assert seen == [({}, {"off_hand": -1}), ({"dive": 1}, {"off_hand": -1})]


def test_an_unused_final_dive_die_helps_one_attack_on_a_retreat():
    battle = dived("final").do(Move, "Rex", (12.0, 10.0)).answer()
    assert battle.modifiers == {"dive": 1}
    assert not battle.all_show(1).status("Ada").dive_die


def test_a_weapon_may_ignore_the_modifiers_of_melee():
    """Final page 55, and the commentaries on campaigns, question 6."""
    assert against(across("low_wall", 5.7), keywords=["IGNORE DEFENDED OBSTACLE"]) == [{}, {}]
    second = blade("Ignore Off-Hand Weapon")
    battle = Battle(model("Ada", 5, 10, second, second), model("Rex", 6, 10), edition="final")
    assert battle.do(Fight, "Ada").roll(MISS).asking == "hit"
    assert battle.modifiers == {}


def test_a_playtest_dive_helps_against_its_target_only():
    battle = dived("playtest", model("Sam", 20, 20))
    x, y = battle["Ada"].at
    battle.give(Edit((replace(battle["Sam"], at=(x, y + 1.5)),)))
    assert battle.do(Fight, "Ada", target="Sam").modifiers == {}


def against(*terrain, keywords=()):
    things = model("Ada", 5, 10, blade(*keywords)), model("Rex", 6.2, 10)
    return [Battle(*terrain, *things, edition=e).do(Fight, "Ada").modifiers for e in EDITIONS]


def test_a_trench_is_a_defended_obstacle_from_outside():
    assert against(box("trench", 5.6, 0, 8, 24)) == [{"obstacle": -1}] * 2
    assert against(box("trench", 4, 0, 8, 24)) == [{}, {}]


def test_a_playtest_obstacle_may_be_narrower_than_the_base():
    assert against(make_piece("low_wall", [(5.7, 9.7), (5.7, 10.3)])) == [{"obstacle": -1}, {}]


def test_ignore_cover_leaves_a_defended_obstacle():
    assert against(across("low_wall", 5.7), keywords=["IGNORE COVER"]) == [{"obstacle": -1}] * 2


def test_the_playtests_off_hand_attack_may_follow_a_charge_at_another_enemy():
    things = model("Ada", 5, 10, blade(), blade()), model("Rex", 6, 10), model("Sam", 5, 14)
    playtest, final = (
        Battle(*things, edition=e).do(Fight, "Ada").roll(HIT, "66").do(Charge, "Ada")
        for e in EDITIONS
    )
    assert final.why_not("Ada", "fight") == "fought"
    assert playtest.do(Fight, "Ada").modifiers == {"off_hand": -1}
    assert playtest.all_show(1).why_not("Ada", "fight") == "fought"


@pytest.mark.parametrize(
    ("command", "x", "weapon"), [(Fight, 6, blade("CLEAVE 2")), (Shoot, 15, gun("AUTOMATIC 2"))]
)
def test_a_second_attack_says_that_it_is_the_second(command, x, weapon):
    battle = Battle(model("Ada", 5, 10, weapon), model("Rex", x, 10)).do(command, "Ada")
    first = word(battle.question.title)
    battle.roll(MISS)
    if battle.question.throw is None:
        battle.answer()
    assert word(battle.question.title) == f"{first}, attack 2"
