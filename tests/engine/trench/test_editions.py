"""Each row of the table of editions, played the same way in both."""

import pytest

from engine.mat import make_piece
from engine.play import Refused
from engine.trench import (
    COMMON_WEAPONS,
    Activate,
    Charge,
    EndActivation,
    EndTurn,
    Fight,
    Move,
    Shoot,
    StandUp,
)
from myst_desktop.i18n.wording import word
from tests.engine.trench.battle import (
    CRITICAL,
    EDITIONS,
    FAIL,
    HIT,
    PASS,
    Battle,
    across,
    blade,
    box,
    gun,
    model,
)

DOWN = {"down": True}
FAR_OFF = model("Zed", 34, 22)


def both(*things, **settings):
    return [Battle(*things, edition=edition, **settings) for edition in EDITIONS]


def end_turn(battle):
    return battle.give(EndTurn(overruled=True))


def test_initiative_counts_down_models_in_the_playtest_only():
    ours = [model(name, 2, 2 + 2 * n) for n, name in enumerate("ABCDE")]
    theirs = [model(name, 30, 2 + 2 * n) for n, name in enumerate("WXYZ")]
    playtest, final = map(end_turn, both(*ours, *theirs, statuses={"A": DOWN, "B": DOWN}))
    assert playtest.question.options[0].key == "2"
    assert final.question.options[0].key == "1"


def test_an_unseen_charge_is_risky_or_forbidden():
    wall = make_piece("wall", [(7, 9), (7, 11)])
    playtest, final = both(model("Ada", 5, 10), model("Rex", 9, 10), wall)
    playtest.do(Charge, "Ada", target="Rex")
    assert (playtest.asking, playtest.question.risky) == ("unseen", True)
    assert playtest.roll(PASS).said("charge.engages")
    assert final.refusal(Charge, "Ada", target="Rex") == "why.unseen"


def test_only_the_playtest_charges_several_targets():
    playtest, final = both(model("Ada", 5, 10), model("Rex", 11, 9), model("Sam", 11, 11.4))
    playtest.do(Charge, "Ada", target="Rex").answer("run", **{str(playtest.id("Sam")): 1})
    assert len(playtest.said("charge.engages")[0]["targets"]) == 2
    final.do(Charge, "Ada", target="Rex")
    assert len(final.said("charge.engages")[0]["targets"]) == 1


def test_an_enemy_beside_the_route_stops_the_charge_or_forbids_it():
    playtest, final = both(model("Ada", 5, 10), model("Sam", 9, 11.6), model("Rex", 15, 10))
    playtest.do(Charge, "Ada", target="Rex")
    assert playtest.question.notes[0].key == "trench.charge.intercepted"
    playtest.answer("go")
    # 1.6" to the side, it is 2" from centre to centre 1.2" before drawing level.
    assert playtest["Ada"].at == pytest.approx((7.8, 10), abs=0.01)
    assert playtest.said("charge.engages")[0]["targets"][0].values["text"] == "Sam"
    assert final.refusal(Charge, "Ada", target="Rex") == "why.screened"


def test_a_retreat_must_get_clear_in_the_final_edition():
    playtest, final = both(model("Ada", 10, 10), model("Rex", 11.5, 10), model("Sam", 8.5, 10))
    assert playtest.plan("Ada", (12.0, 11.5)).legs[0].retreat
    assert final.refusal(Move, "Ada", (12.0, 11.5)) == "move.retreat_must_clear"
    assert final.plan("Ada", (10.0, 14.0)).legs[0].retreat


def test_assault_gives_one_shot_with_a_charge_or_any_number():
    playtest, final = both(model("Ada", 5, 10, gun("ASSAULT", "AUTOMATIC 2")), model("Rex", 15, 10))
    for battle in (playtest, final):
        battle.do(Shoot, "Ada").roll(FAIL).answer().roll(FAIL)
    assert playtest.why_not("Ada", "charge") == "too_many_shots"
    assert final.why_not("Ada", "charge") is None


def test_after_a_charge_the_playtest_allows_one_assault_shot():
    playtest, final = both(model("Ada", 5, 10, gun("ASSAULT", "AUTOMATIC 2")), model("Rex", 17, 10))
    for battle in (playtest, final):
        battle.do(Charge, "Ada").roll("1").do(Shoot, "Ada").roll(FAIL)
    assert (playtest.asking, final.asking) == (None, "target")


def test_shooting_bars_melee_in_the_final_edition():
    things = model("Ada", 5, 10, gun(), blade()), model("Rex", 6.5, 10), model("Sam", 15, 14)
    playtest, final = both(*things)
    for battle in (playtest, final):
        battle.do(Fight, "Ada").roll(HIT, "66")
    assert playtest.why_not("Ada", "shoot") is None
    assert final.why_not("Ada", "shoot") == "fought_without_assault"


def test_heavy_counts_any_item_or_only_the_weapon_fired():
    playtest, final = both(model("Ada", 5, 10, gun(), blade("HEAVY")), model("Rex", 15, 10))
    for battle in (playtest, final):
        battle.do(Move, "Ada", (6.0, 10.0))
    assert playtest.why_not("Ada", "shoot") == "heavy_moved"
    assert final.why_not("Ada", "shoot") is None


@pytest.mark.parametrize(
    ("height", "base_mm", "expected"),
    [
        (1.9, 25, [0, 0]),
        (2, 25, [0, 0]),
        (2.1, 25, [1, 0]),
        (3, 25, [1, 1]),
        (3, 50, [0, 1]),
        (4, 50, [1, 1]),
    ],
)
def test_elevated_position(height, base_mm, expected):
    roof = box("building", 3, 9, 5.2, 11, height=float(height))
    battles = both(roof, model("Ada", 5, 10, gun()), model("Rex", 14, 10, base_mm=base_mm))
    assert [b.do(Shoot, "Ada").modifiers.get("elevated", 0) for b in battles] == expected


@pytest.mark.parametrize(("height", "expected"), [(0.4, [-1, 0]), (0.5, [-1, -1])])
def test_how_low_cover_may_be(height, expected):
    battles = both(
        across("low_wall", 13.5, height=height), model("Ada", 5, 10, gun()), model("Rex", 14, 10)
    )
    assert [b.do(Shoot, "Ada").modifiers.get("cover", 0) for b in battles] == expected


def test_a_down_model_defends_an_obstacle_in_the_final_edition():
    things = across("low_wall", 5.5), model("Ada", 5, 10, blade()), model("Rex", 6, 10)
    assert [b.do(Fight, "Ada").modifiers for b in both(*things)] == [{"obstacle": -1}] * 2
    battles = both(*things, statuses={"Rex": DOWN})
    assert [b.do(Fight, "Ada").modifiers for b in battles] == [{}, {"obstacle": -1}]


def test_a_stray_shot_hits_a_random_friend_or_a_chosen_one():
    friends = model("Bo", 12, 8.6), model("Cy", 12, 11.4)
    playtest, final = both(model("Ada", 3, 10, gun()), *friends, model("Rex", 12, 10))
    playtest.do(Shoot, "Ada").roll("3")
    assert playtest.asking == "random_model"
    playtest.roll("4", HIT, "12")
    assert (playtest.status("Bo").blood, playtest.status("Cy").blood) == (0, 1)
    final.do(Shoot, "Ada").roll("3").answer(point=(12, 8.6)).roll(HIT, "12")
    assert (final.status("Bo").blood, final.status("Cy").blood) == (1, 0)


def test_fighting_with_no_melee_weapon():
    playtest, final = both(model("Ada", 5, 10, gun()), model("Rex", 6, 10))
    assert playtest.do(Fight, "Ada").modifiers == {"unarmed": -1}
    assert playtest.roll("444").modifiers == {"unarmed": -1}
    assert final.refusal(Fight, "Ada") == "why.unarmed"


def test_the_off_hand_weapon_is_named_or_goes_second():
    ada = model("Ada", 5, 10, blade("+1 DICE", name="Dirk", off_hand=True), blade(name="Axe"))
    playtest, final = both(ada, model("Rex", 6, 10))
    assert playtest.do(Fight, "Ada").modifiers == {}
    assert playtest.roll(FAIL).modifiers == {"weapon": 1, "off_hand": -1}
    assert final.do(Fight, "Ada").answer(first="0").modifiers == {"weapon": 1}
    assert final.roll("111").modifiers == {"off_hand": -1}


def jumps(battle, to):
    try:
        return [roll.kind for roll in battle.plan("Ada", to).rolls] == ["jump"]
    except Refused:
        return False


@pytest.mark.parametrize(
    ("width", "expected"), [(3, [True, True, True]), (4, [True, False, False])]
)
def test_how_wide_a_jump_may_be(width, expected):
    things = box("chasm", 6, 0, 6 + width, 24), model("Ada", 5.4, 10), FAR_OFF
    battles = [*both(*things), Battle(*things, strict_jumps=True)]
    assert [jumps(battle, (6.6 + width, 10.0)) for battle in battles] == expected


@pytest.mark.parametrize(
    ("width", "rise", "expected"),
    [(1, 2, [True, True, False]), (2.5, 1, [True, False, True]), (2, 3, [True, False, False])],
)
def test_how_high_a_jump_may_rise(width, rise, expected):
    near = box("building", 3, 8, 6, 12, height=6.0)
    far = box("building", 6 + width, 8, 12, 12, height=6.0 + rise)
    things = near, far, model("Ada", 5.8, 10), FAR_OFF
    battles = [*both(*things), Battle(*things, strict_jumps=True)]
    assert [jumps(battle, (6.2 + width, 10.0)) for battle in battles] == expected


def test_which_falls_injure():
    battles = both(box("chasm", 6, 0, 8, 24, depth=2.5), model("Ada", 5, 10), FAR_OFF)
    assert [b.do(Move, "Ada", (9.0, 10.0)).roll(FAIL).asking for b in battles] == ["injury", None]


def test_jumping_down_three_inches():
    battles = both(box("building", 3, 8, 6, 12), model("Ada", 5, 10), FAR_OFF)
    assert [b.do(Move, "Ada", (7.0, 10.0), daring=2).asking for b in battles] == [None, "injury"]


def diving(height, target_x):
    roof = box("building", 3, 8, 6, 12, height=float(height))
    battles = both(roof, model("Ada", 5.9, 10, blade()), model("Rex", target_x, 10))
    return [battle.do(Charge, "Ada", target="Rex") for battle in battles]


@pytest.mark.parametrize(
    ("height", "target_x", "offered"),
    [
        (2.5, 8, [False, False]),
        (4, 8, [True, True]),
        (4, 9.2, [True, False]),
        (7, 8, [False, True]),
    ],
)
def test_from_where_a_diving_charge_is_offered(height, target_x, offered):
    assert [battle.asking == "declare" for battle in diving(height, target_x)] == offered


def test_what_a_diving_charge_gives():
    injury_dice = []
    for battle in diving(4, 8):
        battle.answer("dive").roll(PASS).do(Fight, "Ada")
        assert battle.modifiers == {"dive": 1}
        injury_dice.append(battle.roll("444").modifiers)
    assert injury_dice == [{"dive": 1}, {}]


def test_a_playtest_dive_ignores_a_defended_obstacle():
    things = box("building", 3, 8, 6, 12, height=4.0), across("low_wall", 7.5)
    seen = []
    for battle in both(*things, model("Ada", 5.9, 10, blade()), model("Rex", 8, 10)):
        battle.do(Charge, "Ada", target="Rex").answer("dive").roll(PASS).do(Fight, "Ada")
        seen.append(battle.modifiers)
    assert seen == [{"dive": 1}, {"dive": 1, "obstacle": -1}]


def test_activating_in_dangerous_ground_is_risky_in_the_final_edition():
    battles = both(box("fire", 4, 9, 6, 11), model("Ada", 5, 10), FAR_OFF)
    for battle in battles:
        battle.do(Activate, "Ada").roll(FAIL, "12")
    assert [(b.status("Ada").blood, b.is_active("Ada")) for b in battles] == [(1, True), (1, False)]


def test_flyers_and_dangerous_ground():
    things = box("fire", 7, 0, 9, 24), model("Ada", 5, 10, "FLYING"), FAR_OFF
    assert [b.do(Move, "Ada", (10.0, 10.0)).asking for b in both(*things)] == [None, None]
    assert [b.do(Move, "Ada", (8.0, 10.0)).asking for b in both(*things)] == [None, "danger"]
    starting = both(things[0], model("Ada", 8, 10, "FLYING"), FAR_OFF)
    assert [b.do(Activate, "Ada").asking for b in starting] == [None, "danger"]


def test_the_injury_die_on_a_down_target():
    shot = both(model("Ada", 5, 10, gun()), model("Rex", 12, 10), statuses={"Rex": DOWN})
    assert [b.do(Shoot, "Ada").roll(HIT).modifiers for b in shot] == [{"target_down": 1}, {}]
    struck = both(model("Ada", 5, 10, blade()), model("Rex", 6, 10), statuses={"Rex": DOWN})
    assert [b.do(Fight, "Ada").roll(HIT).modifiers for b in struck] == [{"target_down": 1}] * 2


def test_flat_modifiers_stop_at_minus_three_in_the_final_edition():
    battles = both(model("Ada", 5, 10, gun("-1 INJURY MODIFIER")), model("Rex", 12, 10, armour=-3))
    assert [b.do(Shoot, "Ada").roll(HIT, "55").status("Rex").down for b in battles] == [False, True]


def test_standing_up_is_optional_in_the_playtest():
    playtest, final = both(model("Ada", 5, 10), FAR_OFF, statuses={"Ada": DOWN})
    assert playtest.do(Activate, "Ada").answer("stay").status("Ada").down
    assert playtest.why_not("Ada", "move") == "down"
    assert not final.do(Activate, "Ada").status("Ada").down


@pytest.mark.parametrize(
    ("weapon", "playtest"),
    [
        (gun("BLAST 3"), {}),
        (gun("BLAST 3", "SHRAPNEL", "IGNORE COVER"), {}),
        (gun("BLAST 3", "GAS", "GRENADE"), {}),
        (gun("BLAST 2", "SHRAPNEL", "GRENADE"), {"bystander": -1}),
        (COMMON_WEAPONS["frag_grenade"], {"bystander": -1}),
    ],
)
def test_only_the_playtests_frag_grenade_is_weaker_against_others_caught(weapon, playtest):
    battles = both(model("Ada", 5, 10, weapon), model("Rex", 12, 10), model("Sam", 12, 12))
    assert [b.do(Shoot, "Ada", target="Rex").roll(HIT).modifiers for b in battles] == [{}, {}]
    assert [b.all_show(1).modifiers for b in battles] == [playtest, {}]


def test_a_critical_blast_gives_its_die_against_everyone_or_only_its_target():
    battles = both(model("Ada", 5, 10, gun("BLAST 2")), model("Rex", 12, 10), model("Sam", 12, 12))
    for battle in battles:
        assert battle.do(Shoot, "Ada", target="Rex").roll(CRITICAL).modifiers == {"critical": 1}
    assert [b.all_show(1).modifiers for b in battles] == [{"critical": 1}, {}]


def test_a_final_blast_also_catches_friends_engaged_with_its_victims():
    things = model("Ada", 5, 10, gun("BLAST 2")), model("Sam", 12, 12), model("Bo", 12, 13.9)
    caught = [b.do(Shoot, "Ada").answer(point=(12, 10)).roll(HIT) for b in both(*things)]
    assert [len(battle.said("blast.catches")[0]["names"]) for battle in caught] == [1, 2]


def test_being_put_down_in_its_own_activation():
    playtest, final = both(model("Ada", 5, 10), model("Rex", 6, 10, blade()))
    for battle in (playtest, final):
        battle.do(Move, "Ada", (2.0, 10.0)).answer().roll(HIT, "44")
    assert not final.is_active("Ada")
    assert playtest.do(StandUp, "Ada").question.risky
    assert not playtest.roll("444").status("Ada").down
    assert playtest.give(EndActivation())["Ada"].at == (5, 10)


def shaky(**settings):
    things = model("Ada", 5, 10), model("Bo", 5, 14), model("X", 30, 5), model("Y", 30, 8), FAR_OFF
    return both(*things, statuses={"Ada": DOWN}, **settings)


def test_a_failed_morale_test_flees_or_shakes():
    playtest, final = (end_turn(battle).roll(FAIL) for battle in shaky())
    assert (playtest.rules.phase, playtest.rules.winner) == ("over", 2)
    assert final.answer().rules.warband(1).shaken
    # It tests again although everyone is back on their feet.
    assert "It is Shaken" in word(end_turn(final.do(Activate, "Ada")).question.notes[0])
    assert final.roll(FAIL).rules.winner == 2


def test_a_pass_clears_shaken_in_the_final_edition():
    final = end_turn(shaky()[1]).roll(FAIL).answer()
    assert not end_turn(final).roll(PASS).rules.warband(1).shaken


def test_the_playtests_optional_morale_rule():
    battle = end_turn(shaky(morale_failure="shaken_once")[0]).roll(FAIL).answer()
    assert battle.rules.warband(1).shaken
    assert not end_turn(battle).roll(PASS).answer().rules.warband(1).shaken
    assert end_turn(battle).roll(FAIL).rules.winner == 2


def test_a_down_leader_helps_morale_in_the_playtest_only():
    battles = both(
        model("Ada", 5, 10, "LEADER"), model("Bo", 5, 14), FAR_OFF, statuses={"Ada": DOWN}
    )
    assert [end_turn(battle).modifiers for battle in battles] == [{"leader": 1}, {}]
