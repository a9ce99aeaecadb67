"""Each row of the table of keywords."""

import pytest

from engine.mat import make_piece
from engine.trench import (
    COMMON_WEAPONS,
    Activate,
    Charge,
    Dash,
    EndActivation,
    EndTurn,
    Fight,
    Move,
    SetStatus,
    Shoot,
    Status,
)
from engine.trench.keywords import read_keywords
from engine.trench.measure import engaged_with
from tests.engine.trench.battle import (
    CRITICAL,
    EDITIONS,
    FAIL,
    HIT,
    MISS,
    Battle,
    across,
    blade,
    box,
    gun,
    model,
)

FAR_OFF = model("Zed", 34, 22)


def firing(*keywords, at=12, target=(), terrain=(), armour=0, **settings):
    rex = model("Rex", at, 10, *target, armour=armour)
    battle = Battle(*terrain, model("Ada", 5, 10, gun(*keywords)), rex, FAR_OFF, **settings)
    return battle.do(Shoot, "Ada", target="Rex")


def test_risky():
    assert firing().roll(MISS).is_active("Ada")
    assert firing("RISKY").roll(HIT, "11").is_active("Ada")
    assert not firing("RISKY").roll(MISS).is_active("Ada")


def test_assault():
    assert firing().roll(MISS).why_not("Ada", "charge") == "shot_without_assault"
    assert firing("ASSAULT").roll(MISS).why_not("Ada", "charge") is None
    battle = Battle(model("Ada", 5, 10, gun()), model("Rex", 17, 10)).do(Charge, "Ada").roll("1")
    assert battle.why_not("Ada", "shoot") == "charged_without_assault"


@pytest.mark.parametrize("edition", EDITIONS)
def test_heavy_bars_moving_and_shooting_in_either_order(edition):
    battle = Battle(
        model("Ada", 5, 10, gun("HEAVY"), blade()), model("Rex", 12, 10), edition=edition
    )
    battle.do(Dash, "Ada").roll(HIT)
    assert battle.refusal(Shoot, "Ada") == "why.heavy_moved"
    battle = firing("HEAVY", edition=edition).roll(MISS)
    assert battle.said("activation.ends")[0]["why"].key == "trench.activation.nothing_left"


def test_heavy_charges_with_no_die():
    battle = Battle(model("Ada", 5, 10, blade("HEAVY")), model("Rex", 14, 10)).do(Charge, "Ada")
    assert battle.question.throw is None
    assert battle.answer()["Ada"].at == pytest.approx((11, 10), abs=0.01)


def test_strong():
    battle = Battle(model("Ada", 5, 10, gun("HEAVY"), "STRONG"), model("Rex", 14, 10))
    assert battle.do(Charge, "Ada").throw().count == 1
    battle.game = battle.game.cancel()
    assert battle.do(Move, "Ada", (6.0, 10.0)).why_not("Ada", "shoot") is None


def test_automatic_shoots_at_targets_within_six_inches_of_each_other():
    foes = model("Rex", 12, 10), model("Sam", 12, 17), model("Tom", 12, 4)
    battle = Battle(model("Ada", 5, 10, gun("AUTOMATIC 3")), *foes)
    battle.do(Shoot, "Ada", target="Rex").roll(MISS).answer(point=(12, 17)).roll(MISS)
    assert {mark.at for mark in battle.question.marks} == {(12, 10), (12, 17)}
    assert battle.answer().roll(MISS).asking is None
    assert len(battle.said("roll.result")) == 3


def test_leader():
    things = model("Ada", 5, 10, "LEADER"), model("Bo", 5, 14), FAR_OFF
    battle = Battle(*things, statuses={"Bo": {"down": True}}).give(EndTurn(overruled=True))
    assert battle.throw().odds[0].probability == pytest.approx(174 / 216)


def test_flying_ignores_difficult_ground_and_takes_no_roll_for_climbs_and_gaps():
    ground = box("mud", 5, 0, 7, 24), box("chasm", 7, 0, 9, 24), box("building", 10, 0, 14, 24)
    battle = Battle(*ground, model("Ada", 5, 10, "FLYING", move=9.0), FAR_OFF)
    assert battle.refusal(Move, "Ada", (8.0, 10.0)) == "room.terrain"
    battle.do(Move, "Ada", (11.0, 10.0))
    assert (battle.asking, battle["Ada"].at, battle["Ada"].z) == (None, (11, 10), 3)


def test_dice_injury_dice_and_injury_modifier():
    battle = firing("+2 DICE", "-1 DICE", "-1 INJURY DICE", "+2 INJURY MODIFIER")
    assert battle.modifiers == {"weapon": 1}
    assert battle.roll("144").modifiers == {"weapon": -1, "weapon_flat": 2}
    assert battle.roll("623").status("Rex").down


def test_critical():
    assert firing().roll(CRITICAL).modifiers == {"critical": 1}
    assert firing("CRITICAL").roll(CRITICAL).modifiers == {"critical": 2}
    assert firing("CRITICAL").roll(HIT).modifiers == {}


def test_deadly():
    assert firing("DEADLY").roll(HIT, "333").status("Rex").out
    battle = firing("DEADLY", statuses={"Rex": {"blood": 6}}).roll(HIT)
    assert battle.roll("2222", bloodbath=1).status("Rex").down


def test_blast_hits_every_base_in_reach_and_in_sight_of_its_centre():
    others = (
        model("Sam", 12, 12.5),
        model("Tom", 14.6, 10),
        model("Una", 12, 8),
        model("Bo", 10, 11.2),
    )
    wall = make_piece("wall", [(10.5, 9), (14, 9)])
    battle = Battle(wall, model("Ada", 5, 10, gun("BLAST 2")), model("Rex", 12, 10), *others)
    battle.do(Shoot, "Ada", target="Rex").roll(HIT)
    assert [n.values["text"] for n in battle.said("blast.catches")[0]["names"]] == [
        "Rex",
        "Bo",
        "Sam",
    ]


def test_scatter():
    assert firing("BLAST 1").roll("22").asking is None
    battle = Battle(
        model("Ada", 5, 10, gun("BLAST 1", "SCATTER")), model("Rex", 12, 10), model("Sam", 12, 14)
    )
    battle.do(Shoot, "Ada", target="Rex").roll("22").answer(point=(12, 23)).all_show(2)
    assert battle.said("scatter.lands")[0]["inches"] == 3
    assert (battle.status("Rex").blood, battle.status("Sam").blood) == (0, 1)


@pytest.mark.parametrize("keyword", ["FIRE", "GAS", "SHRAPNEL"])
def test_fire_gas_and_shrapnel_add_a_marker_whatever_the_roll(keyword):
    assert firing(keyword, armour=-1).roll(HIT, "11").status("Rex").blood == 1
    assert firing(keyword).roll(HIT, "44").status("Rex").blood == 2


def test_negate():
    assert firing("FIRE", target=["NEGATE FIRE"]).roll(HIT, "11").status("Rex").blood == 1
    assert firing("GAS", target=["NEGATE FIRE"]).roll(HIT, "11").status("Rex").blood == 2
    battle = Battle(model("Ada", 5, 10, blade(), "NEGATE FEAR"), model("Rex", 6, 10, "FEAR"))
    assert battle.do(Fight, "Ada").modifiers == {}


@pytest.mark.parametrize(
    ("keyword", "dropped"),
    [
        ("IGNORE COVER", "cover"),
        ("IGNORE LONG RANGE", "long_range"),
        ("IGNORE ELEVATED POSITION", "elevated"),
    ],
)
def test_ignoring_a_modifier(keyword, dropped):
    terrain = box("building", 3, 9, 5.2, 11), across("low_wall", 19.5)
    everything = {"elevated": 1, "cover": -1, "long_range": -1}
    assert firing(at=20, terrain=terrain).modifiers == everything
    del everything[dropped]
    assert firing(keyword, at=20, terrain=terrain).modifiers == everything


def test_ignore_armour():
    assert firing(armour=-2).roll(HIT).modifiers == {"armour": -2}
    assert firing("IGNORE ARMOUR", armour=-2).roll(HIT).modifiers == {}


def test_armour_piercing():
    assert firing("ARMOUR PIERCING", armour=-2).roll(HIT, "44").status("Rex").down
    assert not firing("ARMOUR PIERCING").roll(HIT, "33").status("Rex").down


def test_flamethrower():
    battle = firing("FLAMETHROWER", "CRITICAL")
    assert (battle.asking, battle.modifiers) == ("injury", {})


def test_shotgun():
    assert firing("SHOTGUN", at=18).roll(HIT).modifiers == {}
    battle = firing("SHOTGUN", at=18.1)
    assert battle.modifiers == {}
    assert battle.roll(HIT).modifiers == {"long_range": -1}


@pytest.mark.parametrize(("ranged", "melee", "dice"), [(2, 1, [2, 2]), (1, 2, [1, 2])])
def test_pistol(ranged, melee, dice):
    things = model("Ada", 5, 10, gun("PISTOL"), ranged=ranged, melee=melee), model("Rex", 6, 10)
    battles = [Battle(*things, edition=edition).do(Fight, "Ada") for edition in EDITIONS]
    assert [battle.modifiers for battle in battles] == [{"profile": each} for each in dice]


def test_cleave():
    battle = Battle(model("Ada", 5, 10, blade("CLEAVE 3")), model("Rex", 6, 10)).do(Fight, "Ada")
    assert battle.roll(MISS, MISS).asking == "hit"
    assert battle.roll(MISS).asking is None


def test_reload():
    battle = firing("RELOAD", "AUTOMATIC 2").roll(MISS).answer()
    assert battle.is_active("Ada")
    assert not battle.roll(MISS).is_active("Ada")


def test_block():
    rex = model("Rex", 9, 10, blade("BLOCK"))
    charged = Battle(model("Ada", 5, 10, blade()), rex).do(Charge, "Ada")
    assert charged.do(Fight, "Ada").modifiers == {"block": -1}
    assert Battle(model("Ada", 8, 10, blade()), rex).do(Fight, "Ada").modifiers == {}


def test_tough():
    battle = firing("AUTOMATIC 2", target=["TOUGH"]).roll(HIT)
    assert battle.throw().odds[-1].probability == 0
    status = battle.roll("66").status("Rex")
    assert (status.down, status.out) == (True, False)
    assert battle.answer().roll(HIT).all_show(6).status("Rex").out


def test_fear():
    rex = model("Rex", 6, 10, "FEAR")
    assert Battle(model("Ada", 5, 10, blade()), rex).do(Fight, "Ada").modifiers == {"fear": -1}
    assert Battle(model("Ada", 5, 10, blade(), "FEAR"), rex).do(Fight, "Ada").modifiers == {}
    assert firing(target=["FEAR"]).modifiers == {}


def test_skirmisher():
    ada, rex = model("Ada", 5, 10), model("Rex", 13, 10, "SKIRMISHER")
    battle = Battle(ada, rex).do(Charge, "Ada").roll("3")
    assert battle.question.title.values["inches"] == 2
    battle.answer(point=(15.0, 10.0)).roll("1")
    assert battle["Ada"].at == pytest.approx((12, 10), abs=0.01)
    assert not engaged_with(battle.state.mat, battle["Ada"])
    assert Battle(ada, rex, model("Bo", 14, 10)).do(Charge, "Ada").said("charge.engages")


def test_fireteam():
    team = model("Ada", 5, 10, "FIRETEAM"), model("Bo", 5, 14, "FIRETEAM"), model("Cy", 5, 18)
    battle = Battle(*team, FAR_OFF).do(Activate, "Ada").do(Move, "Bo", (8.0, 14.0))
    assert battle.is_active("Ada") and battle.is_active("Bo")
    assert battle.refusal(Activate, "Cy") == "why.other_side"
    battle.do(Dash, "Bo").roll(FAIL)
    assert battle.refusal(Move, "Ada", (8.0, 10.0)) == "why.activated"


def test_any_other_keyword_is_a_reminder_beside_the_roll():
    battle = firing("Smells of brimstone")
    assert battle.question.notes[-1].values["words"][0].values["text"] == "Smells of brimstone"
    assert battle.throw(gm_dice=2).count == 4


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Ignores Armor", {"IGNORE ARMOUR": 1}),
        ("ARMOUR-PIERCING", {"ARMOUR PIERCING": 1}),
        ('BLAST 3"', {"BLAST": 3}),
        ("−1\u00a0injury die", {"INJURY DICE": -1}),
        (" tough ", {"TOUGH": 1}),
    ],
)
def test_spellings(written, meant):
    assert read_keywords((written,)).sizes == meant


def test_a_fireteam_that_loses_a_model_does_not_take_one_from_the_next():
    team = [model(name, 5, 3 + 4 * n, "FIRETEAM") for n, name in enumerate(("A", "B", "C", "D"))]
    battle = Battle(*team, FAR_OFF).do(SetStatus, "B", Status(out=True))
    battle.do(Activate, "C", fireteam=True)
    assert [battle.is_active(name) for name in "ACD"] == [False, True, True]


@pytest.mark.parametrize(
    ("immune", "hit"), [("Sam", ["Rex", "Tom"]), ("Rex", ["Rex", "Sam", "Tom"])]
)
def test_negate_blast_spares_a_bystander_and_shields_nobody_else(immune, hit):
    places = {"Rex": (12, 10), "Sam": (12, 11.5), "Tom": (12, 8)}
    foes = [model(name, *at, *["NEGATE BLAST"] * (name == immune)) for name, at in places.items()]
    battle = Battle(model("Ada", 5, 10, gun("BLAST 2")), *foes)
    battle.do(Shoot, "Ada", target="Rex").roll(HIT)
    assert [name.values["text"] for name in battle.said("blast.catches")[0]["names"]] == hit


def test_the_italian_names_of_keywords_are_understood():
    read = read_keywords(("Assalto", "PESANTE", "forte", "INFILTRATORE", "RISCHIOSA", "+2 DADI"))
    assert set(read.sizes) == {"ASSAULT", "HEAVY", "STRONG", "INFILTRATOR", "RISKY", "DICE"}
    assert read.count("DICE") == 2 and not read.reminders


PAIR = model("Ada", 5, 10, "FIRETEAM"), model("Bo", 5, 14, "FIRETEAM"), FAR_OFF


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_fireteam_model_may_act_alone_and_is_not_activated_again_with_its_partner(edition):
    battle = Battle(*PAIR, edition=edition).do(Dash, "Ada").roll(FAIL)
    battle.do(Activate, "Zed").give(EndActivation())
    assert battle.refusal(Activate, "Bo", fireteam=True) == "why.no_such_action"
    assert battle.do(Activate, "Bo").is_active("Bo")
    assert battle.refusal(Activate, "Ada") == "why.activated"


def test_a_fireteam_is_declared_before_either_acts_unless_the_gm_allows_it():
    battle = Battle(*PAIR).do(Dash, "Ada").roll(HIT)
    assert battle.refusal(Activate, "Bo") == "why.acted_alone"
    assert battle.refusal(Activate, "Ada", fireteam=True) == "why.acted_alone"
    battle.do(Activate, "Bo", overruled=True)
    assert battle.is_active("Ada") and battle.is_active("Bo")


def test_with_no_enemy_left_to_activate_a_partner_that_comes_late_has_its_own_activation():
    battle = Battle(*PAIR).do(Activate, "Zed").do(Dash, "Ada").roll(HIT).do(Activate, "Bo")
    assert (battle.is_active("Ada"), battle.is_active("Bo")) == (False, True)


@pytest.mark.parametrize(("armour", "left"), [(-3, -1), (-2, 0), (-1, 0), (0, 0)])
def test_armour_piercing_with_a_number(armour, left):
    assert sum(firing("ARMOUR PIERCING 2", armour=armour).roll(HIT).modifiers.values()) == left


@pytest.mark.parametrize(
    ("edition", "left"), [("playtest", {}), ("final", {"cover": -1, "long_range": -1})]
)
def test_grenade(edition, left):
    wall = across("low_wall", 19.5)
    assert firing("GRENADE", at=20, terrain=[wall], edition=edition).modifiers == left


def test_a_drawback_is_negated_by_the_attacker_and_not_by_its_target():
    assert not firing("RISKY", target=["NEGATE RISKY"]).roll(MISS).is_active("Ada")
    assert firing("RISKY", "RELOAD", "NEGATE RISKY", "NEGATE RELOAD").roll(MISS).is_active("Ada")


def test_tough_is_reported_as_down_with_its_reason():
    battle = firing(target=["TOUGH"]).roll(HIT, "45")
    (warning,) = (e.message.values for e in battle.game.journal if e.kind == "warning")
    assert (warning["total"], warning["result"].key) == (9, "trench.injury.down_by_tough")


def test_no_extra_marker_is_announced_on_a_model_that_holds_six():
    assert not firing("FIRE", statuses={"Rex": {"blood": 5}}).roll(HIT, "11").said("injury.bloody")


def armed_with(key, *others, armour=0, edition="final"):
    things = model("Ada", 5, 10, COMMON_WEAPONS[key], gun()), model("Rex", 12, 10, armour=armour)
    return Battle(*things, *others, edition=edition).do(Shoot, "Ada", target="Rex")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_sniper_rifles_critical_ignores_armour(edition):
    battles = [armed_with("sniper_rifle", armour=-3, edition=edition) for _ in range(2)]
    assert battles[0].roll("666").modifiers == {"critical": 2}
    assert battles[1].roll("556").modifiers == {"armour": -3}


def test_an_automatic_rifle_keeps_to_one_target():
    sam = model("Sam", 12, 12)
    battle = armed_with("automatic_rifle", sam).roll(MISS)
    assert [mark.at for mark in battle.question.marks] == [(12, 10)]
    assert armed_with("automatic_rifle", sam).roll(HIT, "66").asking is None


def test_a_submachine_gun_has_two_shoot_actions_with_others_between():
    battle = armed_with("submachine_gun").roll(MISS).answer("stop").do(Move, "Ada", (7.0, 10.0))
    assert battle.refusal(Shoot, "Ada", 1) == "why.shot"
    assert battle.do(Shoot, "Ada").roll(MISS).asking is None
    assert battle.refusal(Shoot, "Ada") == "why.shot"


def test_a_submachine_guns_second_target_may_be_far_from_its_first():
    battle = armed_with("submachine_gun", model("Sam", 5, 3)).roll(MISS)
    assert battle.answer(point=(5, 3)).roll(HIT, "11").status("Sam").blood == 1
    assert battle.asking is None


def test_in_the_playtest_a_charge_after_the_first_shot_bars_the_second():
    ada = model("Ada", 5, 10, COMMON_WEAPONS["submachine_gun"])
    reasons = []
    for edition in EDITIONS:
        battle = Battle(ada, model("Rex", 17, 10), edition=edition)
        battle.do(Shoot, "Ada").all_show(1).answer("stop").do(Charge, "Ada").roll("1")
        reasons.append(battle.why_not("Ada", "shoot"))
    assert reasons == ["too_many_shots", None]
