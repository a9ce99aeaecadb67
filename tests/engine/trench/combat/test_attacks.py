import pytest

from engine.mat import make_piece
from engine.play import Refused
from engine.trench import (
    Activate,
    Charge,
    Dash,
    ExtraAction,
    Fight,
    SetWarband,
    Shoot,
    TakeAction,
    Warband,
)
from tests.engine.trench.battle import FAIL, HIT, MISS, PASS, Battle, blade, box, gun, model

ADA, FAR_OFF = model("Ada", 5, 10, gun()), model("Zed", 34, 22)


def hit(weapon=None, armour=0, **status):
    things = model("Ada", 5, 10, weapon or gun()), model("Rex", 12, 10, armour=armour), FAR_OFF
    return Battle(*things, statuses={"Rex": status}, edition="final").do(Shoot, "Ada").roll(HIT)


@pytest.mark.parametrize(
    ("dice", "armour", "faces", "blood", "down", "out"),
    [
        (0, -1, "11", 0, False, False),
        (0, 0, "11", 1, False, False),
        (0, 0, "33", 1, False, False),
        (0, 0, "34", 1, True, False),
        (1, 0, "514", 0, False, True),
        (1, -1, "245", 1, True, False),
        (2, -1, "2541", 1, True, False),
    ],
)
def test_the_injury_table(dice, armour, faces, blood, down, out):
    status = hit(gun(f"+{dice} INJURY DICE"), armour).roll(faces).status("Rex")
    assert (status.blood, status.down, status.out) == (blood, down, out)


def test_down_again_gives_two_markers_and_a_model_holds_six():
    assert hit(down=True).roll("44").status("Rex").blood == 2
    assert hit(down=True, blood=5).roll("44").status("Rex").blood == 6


def test_markers_are_asked_about_only_when_there_are_some_and_are_spent():
    assert not {"blood", "blessings", "bloodbath"} & set(hit().question.defaults())
    battle = hit(blood=2, blessings=1)
    assert battle.throw(blood=2, blessings=1).count == 3
    status = battle.roll("121", blood=2, blessings=1).status("Rex")
    assert (status.blood, status.blessings) == (1, 0)


@pytest.mark.parametrize(
    ("blood", "down", "offered"), [(5, False, False), (6, False, True), (3, True, True)]
)
def test_the_price_of_a_bloodbath(blood, down, offered):
    assert ("bloodbath" in hit(blood=blood, down=down).question.defaults()) == offered


def test_a_bloodbath_keeps_the_best_three_and_its_blood_is_not_spent_twice():
    battle = hit(blood=4, down=True)
    assert battle.throw(bloodbath=1, blood=4).count == 4
    assert battle.roll("1333", bloodbath=1, blood=4).status("Rex").out


def test_the_odds_run_through_to_down_and_out():
    battle = Battle(ADA, model("Rex", 12, 10)).do(Shoot, "Ada")
    # 20 in 36 hit plainly and 1 critically; three dice, keeping two, give 7-8 in 61 of 216.
    down = 20 / 36 * 11 / 36 + 1 / 36 * 61 / 216
    out = 20 / 36 * 10 / 36 + 1 / 36 * 113 / 216
    assert [each.probability for each in battle.throw().odds] == pytest.approx(
        [21 / 36, 1 / 36, down, out]
    )


def test_a_down_model_rolls_one_die_less():
    battle = Battle(ADA, model("Rex", 12, 10), statuses={"Ada": {"down": True}})
    assert battle.do(Shoot, "Ada").answer("stay").modifiers == {"down": -1}


def test_no_shooting_in_melee_out_of_range_or_twice():
    assert Battle(ADA, model("Rex", 7, 10)).refusal(Shoot, "Ada") == "why.engaged"
    assert (
        Battle(ADA, model("Rex", 30.1, 10)).refusal(Shoot, "Ada", target="Rex")
        == "why.out_of_range"
    )
    battle = Battle(ADA, model("Rex", 30, 10)).do(Shoot, "Ada").all_show(1)
    assert battle.refusal(Shoot, "Ada") == "why.shot"


def test_a_trench_covers_from_outside_and_not_from_above_or_within():
    trench, rex = box("trench", 11, 0, 13, 24), model("Rex", 12, 10)
    assert Battle(trench, ADA, rex).do(Shoot, "Ada").modifiers == {"cover": -1}
    assert Battle(trench, model("Ada", 12, 3, gun()), rex).do(Shoot, "Ada").modifiers == {}
    roof = box("building", 3, 9, 5.2, 11)
    assert Battle(trench, roof, ADA, rex).do(Shoot, "Ada").modifiers == {"elevated": 1}


def test_a_shot_into_a_melee_goes_for_the_enemy_on_four_to_six():
    things = ADA, model("Bo", 12, 11.5), model("Rex", 12, 10)
    for face, victim in (("3", "Bo"), ("4", "Rex")):
        assert Battle(*things).do(Shoot, "Ada").roll(face, HIT, "11").status(victim).blood == 1


def test_melee_needs_sight():
    wall = make_piece("wall", [(5.6, 0), (5.6, 24)])
    battle = Battle(wall, model("Ada", 5, 10, blade()), model("Rex", 6.2, 10))
    assert battle.refusal(Fight, "Ada", target="Rex") == "why.unseen"


def test_a_second_weapon_turns_to_another_enemy_when_the_first_is_out():
    ada = model("Ada", 5, 10, blade(), blade())
    battle = Battle(ada, model("Rex", 6, 10), model("Sam", 4, 10)).do(Fight, "Ada")
    assert battle.answer(point=(6, 10)).roll(HIT, "66", "444", "11").status("Sam").blood == 1


@pytest.mark.parametrize(("x", "rolls"), [(12.4, True), (13.6, False)])
def test_a_model_put_down_near_a_ledge_may_fall(x, rolls):
    roofs = box("building", 3, 5, 7, 15), box("building", 11, 5, 20, 15)
    battle = Battle(*roofs, ADA, model("Rex", x, 10), FAR_OFF).do(Shoot, "Ada").roll(HIT, "44")
    assert (battle.asking == "ledge") == rolls
    if rolls:
        assert battle.all_show(1).modifiers == {"fall": 1, "target_down": 1}
        assert (battle["Rex"].z, battle.is_active("Ada")) == (0, True)


def test_wiping_out_a_side_wins_at_once():
    rules = Battle(ADA, model("Rex", 12, 10)).do(Shoot, "Ada").roll(HIT, "66").rules
    assert (rules.phase, rules.winner) == ("over", 1)


def test_every_roll_of_a_shaken_warband_is_risky():
    battle = Battle(ADA, model("Rex", 12, 10)).give(SetWarband(1, Warband(shaken=True)))
    assert not battle.do(Shoot, "Ada").roll(MISS).is_active("Ada")


def test_extra_actions():
    actions = (
        ExtraAction(name="Pray", dice=1, risky=True),
        ExtraAction(name="Dig", dice=None, replaces="dash"),
        ExtraAction(name="Chant", repeatable=True, replaces="shoot"),
    )
    battle = Battle(model("Ada", 5, 10, gun(), actions=actions), model("Rex", 12, 10))
    assert battle.do(TakeAction, "Ada", 1).asking is None
    assert battle.refusal(Dash, "Ada") == "why.replaced"
    battle.do(TakeAction, "Ada", 2).roll(PASS).do(TakeAction, "Ada", 2).roll(FAIL)
    assert (battle.refusal(TakeAction, "Ada", 2), battle.why_not("Ada", "shoot")) == (
        "why.tried",
        "replaced",
    )
    assert not battle.do(TakeAction, "Ada", 0).roll("111").is_active("Ada")


def test_an_action_in_place_of_the_move_is_not_a_move_for_heavy():
    ada = model(
        "Ada", 5, 10, gun("HEAVY"), actions=(ExtraAction(name="Brace", dice=None, replaces="move"),)
    )
    assert Battle(ada, model("Rex", 12, 10)).do(TakeAction, "Ada").why_not("Ada", "shoot") is None


def test_an_impossible_die_is_refused_and_loses_nothing():
    battle = Battle(ADA, model("Rex", 12, 10)).do(Shoot, "Ada")
    for faces in ("47", "444"):
        with pytest.raises(Refused):
            battle.roll(faces)
    assert battle.roll(HIT).asking == "injury"


def test_each_kind_of_overruling_is_marked_in_the_log():
    battle = Battle(model("Ada", 5, 10, gun(), ranged=1), model("Bo", 5, 14), model("Rex", 31, 10))
    battle.do(Activate, "Bo").do(Shoot, "Ada", target="Rex", overruled=True)
    battle.roll("444", profile=0).roll("11").do(Dash, "Ada").answer("pass")
    marked = [entry.message.key for entry in battle.game.journal if entry.kind == "overruled"]
    assert marked == ["trench.overruled"] * 2 + ["trench.roll.switched_off", "trench.roll.ruled"]


def test_of_targets_with_the_same_chance_the_nearest_is_proposed():
    battle = Battle(ADA, model("Rex", 15, 4), model("Sam", 9, 10)).do(Shoot, "Ada")
    assert battle.question.spot.proposed == battle["Sam"].at


@pytest.mark.parametrize(("edition", "expected"), [("playtest", {}), ("final", {"cover": -1})])
def test_the_roof_that_a_model_stands_on_covers_it_in_the_final_edition(edition, expected):
    things = box("building", 11, 5, 20, 15), model("Ada", 3, 10, gun()), model("Rex", 13, 10)
    assert Battle(*things, edition=edition).do(Shoot, "Ada").modifiers == expected


def test_a_parapet_covers_in_the_playtest():
    parapet = make_piece("wall", [(11, 5), (11, 15)], height=3.5)
    things = box("building", 11, 5, 20, 15), parapet, ADA, model("Rex", 11.55, 10)
    assert Battle(*things).do(Shoot, "Ada").modifiers == {"cover": -1}


@pytest.mark.parametrize(
    ("terrain", "inches"), [([make_piece("wall", [(11, 10.7), (11, 16)])], 24), ([], 8.05)]
)
def test_a_final_stray_shot_is_wasted_on_a_friend_out_of_sight_or_range(terrain, inches):
    things = model("Ada", 3, 10, gun(inches=inches)), model("Rex", 12, 10), model("Bo", 12, 11.6)
    battle = Battle(*terrain, *things, edition="final").do(Shoot, "Ada", target="Rex")
    assert battle.throw().odds[0].label.key == "trench.into_melee.no_friend"
    assert battle.roll("2").asking is None and battle.said("into_melee.wasted")
    assert battle.why_not("Ada", "shoot") == "shot"


def test_a_playtest_stray_shot_stays_within_an_inch_of_its_target():
    chain = model("Rex", 12, 10), model("Bo", 12, 11.5), model("Sam", 12, 13), model("Cy", 12, 14.5)
    for face, victim in (("2", "Bo"), ("5", "Rex")):
        battle = Battle(ADA, *chain).do(Shoot, "Ada", target="Rex")
        assert battle.roll(face, HIT, "11").status(victim).blood == 1
    # Tom fights nobody, but stands beside the target.
    battle = Battle(ADA, *chain, model("Tom", 12, 8.5)).do(Shoot, "Ada", target="Rex")
    assert battle.roll("5", "6", HIT, "11").status("Tom").blood == 1


@pytest.mark.parametrize(
    ("weapon", "setting", "why_not"),
    [
        (gun("PISTOL"), False, "fought_without_assault"),
        (gun("PISTOL"), True, None),
        (gun(), True, "fought_without_assault"),
    ],
)
def test_a_setting_lets_a_pistol_shoot_after_a_fight(weapon, setting, why_not):
    things = model("Ada", 5, 10, weapon, blade()), model("Rex", 6, 10), model("Sam", 12, 14)
    battle = Battle(*things, edition="final", pistols_fight_and_shoot=setting).do(Fight, "Ada")
    if battle.asking == "weapons":
        battle.answer()
    assert battle.roll(HIT, "66").why_not("Ada", "shoot") == why_not


def test_that_setting_does_not_let_a_pistol_shoot_and_charge():
    things = model("Ada", 5, 10, gun("PISTOL")), model("Rex", 12, 10)
    battle = Battle(*things, edition="final", pistols_fight_and_shoot=True)
    assert battle.do(Shoot, "Ada").roll(MISS).why_not("Ada", "charge") == "shot_without_assault"


def test_a_setting_lets_a_model_hide_another():
    things = ADA, model("Sam", 9, 10), model("Rex", 14, 10)
    assert Battle(*things, edition="final").do(Shoot, "Ada", target="Rex").asking == "hit"
    battle = Battle(*things, edition="final", models_block_sight=True)
    assert battle.refusal(Shoot, "Ada", target="Rex") == "why.unseen"
    assert battle.refusal(Charge, "Ada", target="Rex") == "why.unseen"
    assert battle.do(Shoot, "Ada").question.title.values["target"].values["text"] == "Sam"


def test_a_model_and_a_wall_may_hide_half_each_but_a_model_alone_gives_no_cover():
    things = ADA, model("Sam", 9, 10.45), model("Rex", 14, 10)
    battle = Battle(*things, models_block_sight=True)
    assert battle.do(Shoot, "Ada", target="Rex").modifiers == {}
    battle = Battle(make_piece("wall", [(11, 5), (11, 10)]), *things, models_block_sight=True)
    assert battle.refusal(Shoot, "Ada", target="Rex") == "why.unseen"
