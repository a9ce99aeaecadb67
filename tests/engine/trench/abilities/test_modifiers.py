"""Abilities on rolls. The odds are held to icepool's."""

import icepool
import pytest
from msgspec.structs import replace

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.mat import Zone
from engine.play import Refused
from engine.play.work import finished
from engine.trench import Charge, Dash, EndActivation, EndTurn, Fight, Shoot, TrenchAnalyst
from engine.trench.clauses.conditions import AttackHas, AttackIs, ModelHas, OtherIs
from engine.trench.clauses.models import Nearby
from engine.trench.clauses.modifiers import (
    Allow,
    Characteristic,
    Deploys,
    Dice,
    Forbid,
    Ignore,
    InjuryDice,
    InjuryPoints,
    Keyword,
    NaturalWeapon,
    Reroll,
    Risk,
    TreatAs,
    Untargetable,
    WeaponRange,
)
from engine.trench.clauses.multiples import Times
from engine.trench.clauses.prices import Price
from engine.trench.clauses.weighed import Always, Attacked, InjuryRoll, Rolls
from engine.trench.movement.charges import weigh_charge
from engine.trench.movement.rolls_on_route import chance_of_all
from engine.trench.shots import weigh_shot
from engine.trench.turn.deployment import why_not_there
from engine.trench.turn.morale import must_test
from tests.engine.trench.abilities.rules import ability, lines, odds
from tests.engine.trench.battle import CRITICAL, FAIL, HIT, MISS, Battle, blade, gun, model

d6 = icepool.d6


def kept(net, keep=2):
    pool = d6.pool(keep + abs(net))
    return (pool.highest(keep) if net >= 0 else pool.lowest(keep)).sum()


def p(die, low, high=99):
    return pytest.approx(float(die.map(lambda n: low <= n <= high).probability(True)))


def shot(own=(), theirs=(), *others, x=10, kit=(), weapon=None, **settings):
    ada = model("Ada", 5, 10, weapon or gun(), abilities=tuple(own))
    rex = model("Rex", x, 10, *kit, abilities=tuple(theirs))
    battle = Battle(ada, rex, model("Zed", 34, 22), *others, **settings)
    return battle.do(Shoot, "Ada", target="Rex")


AIM = ability("Aim", Rolls("shoot"), Dice(1))
HIDE = ability("Hide", InjuryRoll(), InjuryDice(-1))
STEADY = ability("Steady", InjuryRoll(), TreatAs("down", "minor"))
BANNER = ability("Banner", Rolls("any"), Nearby("friend", 4.0), Dice(1))


def test_a_die_is_a_named_line_that_can_be_unticked():
    battle = shot([AIM])
    (key,) = lines(battle).values()
    assert odds(battle)["hit"] == p(kept(1), 7)
    assert odds(battle, **{key: 0})["hit"] == p(kept(0), 7)
    battle.roll(MISS, **{key: 0})
    assert battle.said("rule.unticked")


def test_the_odds_to_hit_run_through_the_targets_abilities():
    hit, critical = (
        kept(0).map(f).probability(True) for f in (lambda n: 7 <= n < 12, lambda n: n > 11)
    )
    out = hit * kept(-1).probability(">=", 9) + critical * kept(0).probability(">=", 9)
    shown = odds(battle := shot([], [HIDE, STEADY]))
    assert (shown["down"], shown["out"]) == (0, pytest.approx(float(out)))
    assert not lines(battle)
    battle.roll(HIT)
    assert list(lines(battle)) == ["Hide", "Steady"]
    assert odds(battle)["minor"] == p(kept(-1), 2, 8)
    battle.roll("446")
    assert (battle.status("Rex").down, battle.status("Rex").blood) == (False, 1)


@pytest.mark.parametrize("y, reached", [(15, True), (15.1, False)])
def test_an_aura_reaches_friends_base_to_base(y, reached):
    battle = shot([], [], model("Bea", 5, y, abilities=(BANNER,)))
    assert odds(battle)["hit"] == p(kept(int(reached)), 7)


def test_an_enemys_aura_for_its_friends_does_not_help():
    assert odds(shot([], [BANNER], x=8))["hit"] == p(kept(0), 7)


def test_what_a_target_always_adds_to_its_own_rolls_is_not_the_attackers():
    lucky = ability("Lucky", Always(), Dice(2), InjuryDice(2))
    battle = shot([], [lucky])
    assert battle.throw().count == 2
    assert battle.roll(HIT).throw().count == 2


def test_swaps_apply_in_order_after_tough():
    battle = shot([], [STEADY], kit=["TOUGH"]).roll(HIT, "66")
    status = battle.status("Rex")
    assert (status.out, status.down, status.blood, status.tough_used) == (False, False, 1, True)


def test_a_swap_for_once_a_game_is_kept_until_it_is_needed():
    once = ability("Once", InjuryRoll(), TreatAs("down", "minor"), once_each="game")
    battle = shot([], [once], weapon=gun("AUTOMATIC 3")).roll(HIT, "11").answer(point=(10, 10))
    battle.roll(HIT, "44").answer(point=(10, 10))
    assert not battle.status("Rex").down
    assert not lines(battle.roll(HIT))
    assert battle.roll("44").status("Rex").down


@pytest.mark.parametrize("keywords, count", [((), 3), (("FIRE",), 2)])
def test_a_condition_on_the_attacks_keyword(keywords, count):
    hide = ability("Hide", InjuryRoll(), AttackHas(so=False, keyword="fire"), InjuryDice(-1))
    assert shot([], [hide], weapon=gun(*keywords)).roll(HIT).throw().count == count


@pytest.mark.parametrize("tag, net", [("ELITE", 1), ("TROOP", 0)])
def test_a_tag_serves_a_condition_and_is_no_reminder(tag, net):
    hunter = ability("Hunter", Rolls(), ModelHas(whom="other", keyword="Elite"), Dice(1))
    battle = shot([hunter], kit=[tag])
    assert odds(battle)["hit"] == p(kept(net), 7) and not battle.question.notes


def test_a_keyword_only_on_a_critical():
    rule = ability("Eye", Rolls(), AttackIs(fact="critical"), Keyword("grant", "IGNORE ARMOUR"))
    ada, rex = model("Ada", 5, 10, gun(), abilities=(rule,)), model("Rex", 10, 10, armour=-2)
    assert Battle(ada, rex).do(Shoot, "Ada").roll(HIT).throw().bonus == -2
    assert Battle(ada, rex).do(Shoot, "Ada").roll(CRITICAL).throw().bonus == 0


@pytest.mark.parametrize("effect", [Ignore("long_range"), Keyword("ignore", "LONG RANGE")])
def test_an_ignored_modifier_comes_back_when_its_line_is_unticked(effect):
    battle = shot([ability("Far", Always(), effect)], x=25)
    assert battle.throw().count == 2
    assert odds(battle, **{lines(battle)["Far"]: 0})["hit"] == p(kept(-1), 7)
    assert not lines(shot([ability("Far", Always(), effect)]))


def test_a_reroll_is_in_the_odds_and_its_second_roll_stands():
    battle = shot([ability("Again", Rolls(), Reroll("failure"))])
    assert odds(battle)["hit"] == p(kept(0).reroll(range(7), depth=1), 7)
    assert odds(battle.roll(MISS))["hit"] == p(kept(0), 7)
    assert battle.roll(MISS).asking is None


def test_an_optional_reroll_is_offered_only_after_a_failure():
    luck = ability("Luck", Rolls(), Reroll("failure"), optional=True, once_each="game")
    assert shot([luck]).roll(HIT).asking == "injury"
    battle = shot([luck]).roll(MISS).answer("use").roll(HIT)
    assert battle.asking == "injury" and battle.state.used_rules
    assert not shot([luck]).roll(MISS).answer("skip").state.used_rules


def test_an_injury_is_rerolled():
    battle = shot([], [ability("Fate", InjuryRoll(), Reroll("out"))]).roll(HIT)
    assert odds(battle)["out"] == p(kept(0).reroll(range(9, 13), depth=1), 9)
    assert battle.roll("66", "22").status("Rex").blood == 1


def test_a_price_is_paid_once_for_both_rolls_of_an_attack():
    rage = ability("Rage", Rolls(), Price(1, "blessings"), Dice(1), InjuryPoints(2), optional=True)
    assert not lines(shot([rage]))
    battle = shot([rage], statuses={"Ada": {"blessings": 1}})
    assert battle.throw().count == 2
    battle.roll("144", **{lines(battle)["Rage"]: 1})
    assert battle.throw().bonus == 2
    assert battle.roll("33").status("Rex").down and battle.status("Ada").blessings == 0


def test_one_marker_cannot_pay_twice():
    rage = ability("Rage", Rolls(), Price(1, "blessings"), Dice(1), optional=True)
    battle = shot([rage], statuses={"Ada": {"blessings": 1}})
    with pytest.raises(Refused, match="cannot_pay"):
        battle.roll("1144", blessings=1, **{lines(battle)["Rage"]: 1})


def test_a_forgiven_risky_roll_does_not_end_the_activation():
    calm = ability("Calm", Rolls("dash"), Risk("forgiven"))
    battle = Battle(model("Ada", 5, 10, gun(), abilities=(calm,)), model("Rex", 20, 10))
    assert battle.do(Dash, "Ada").roll(FAIL).is_active("Ada")
    assert battle.why_not("Ada", "dash") == "dashed"


def test_numbers_and_weapons_that_are_always_so():
    rule = ability(
        "Beast",
        Always(),
        Characteristic("move", "by", 2),
        NaturalWeapon("Claws", 0, "+1 DICE"),
        WeaponRange("Gun", 6),
    )
    battle = Battle(model("Ada", 5, 10, gun(), abilities=(rule,)), model("Rex", 35, 10))
    assert not battle.plan("Ada", (13, 10)).rolls and battle.plan("Ada", (13.2, 10)).rolls
    assert battle.do(Shoot, "Ada").asking == "hit"
    close = Battle(model("Ada", 5, 10, abilities=(rule,)), model("Rex", 6.5, 10))
    assert close.do(Fight, "Ada").modifiers == {"weapon": 1}


def test_bans():
    slow, unseen = (
        ability("Slow", Always(), Forbid("dash")),
        ability("Unseen", Attacked("shoot"), AttackIs(fact="long"), Untargetable("shoot")),
    )
    ada = model("Ada", 5, 10, gun(), abilities=(slow,))
    battle = Battle(ada, model("Rex", 25, 10, abilities=(unseen,)))
    assert battle.refusal(Dash, "Ada") == "why.forbidden"
    assert battle.refusal(Shoot, "Ada", target="Rex") == "why.untargetable"
    assert battle.do(Shoot, "Ada", target="Rex", overruled=True).asking == "hit"
    assert shot([], [unseen]).asking == "hit"


def test_the_drag_the_charge_and_the_analysis_count_abilities():
    fleet = replace(AIM, name="Fleet", sentences=ability("", Rolls("dash"), Dice(2)).sentences)
    eager = ability("Eager", Rolls("charge"), Dice(1))
    ada = model("Ada", 5, 10, gun(), blade(), abilities=(AIM, fleet, eager))
    battle = Battle(ada, model("Rex", 17, 10))
    state, ada, rex = battle.state, battle["Ada"], battle["Rex"]
    assert chance_of_all(state, ada, battle.plan("Ada", (5, 20)).rolls) == p(kept(2), 7)
    assert weigh_shot(state, ada, gun(), rex).chance(state) == p(kept(1), 7)
    assert weigh_charge(state, ada, rex).chance == p(kept(1, keep=1), 4)
    assert finished(TrenchAnalyst().threat(state, 1)).shot[rex.id].chance == p(kept(1), 7)
    battle.do(Charge, "Ada", target="Rex")
    assert odds(battle)["reaches"] == p(kept(1, keep=1), 4)
    assert battle.roll("16").said("charge.engages")


def test_a_warbands_morale_takes_each_models_ability_once():
    drum = ability("Drum", Rolls("morale"), Dice(1))
    models = [model("Ada", 5, 5, abilities=(drum,)), model("Bea", 5, 9), model("Rex", 30, 5)]
    foe = model("Zed", 30, 9, abilities=(drum,))
    battle = Battle(*models, foe, statuses={"Bea": {"down": True}})
    assert odds(battle.give(EndTurn(overruled=True)))["success"] == p(kept(1), 7)


def test_a_prompt_with_an_unticked_line_is_saved_and_opened():
    battle = shot([AIM], [HIDE])
    battle.roll(HIT, **{lines(battle)["Aim"]: 0})
    battle.game = decode_scenario(encode_scenario(Scenario(battle.game))).game
    assert battle.asking == "injury" and list(lines(battle)) == ["Hide"]
    assert battle.roll("111").give(EndActivation()).status("Rex").blood == 1


def always(*effects, kit=(), x=20, others=(), **settings):
    ada = model("Ada", 5, 10, *(kit or [gun()]), abilities=(ability("Knack", Always(), *effects),))
    return Battle(ada, model("Rex", x, 10), model("Zed", 34, 22), *others, **settings)


@pytest.mark.parametrize("adds_up, net", [(False, 1), (True, 2)])
def test_the_same_aura_twice(adds_up, net):
    banner = ability("Banner", Rolls(), Nearby(adds_up=adds_up), Dice(1))
    bearers = (model(name, 5, y, abilities=(banner,)) for name, y in (("Bea", 12), ("Cal", 8)))
    assert shot([], [], *bearers).throw().count == 2 + net


def test_a_shorter_dash():
    battle = always(Characteristic("dash", "to", 3))
    assert battle.plan("Ada", (5, 19)).rolls
    with pytest.raises(Refused):
        battle.plan("Ada", (5, 19.2))


def test_it_counts_as_standing_higher():
    assert always(Characteristic("height", "by", 3), x=10).do(
        Shoot, "Ada", target="Rex"
    ).modifiers == {"elevated": 1}


def test_it_stands_up_with_all_its_movement():
    assert (
        not always(Allow("halving"), statuses={"Ada": {"down": True}}).plan("Ada", (11, 10)).rolls
    )


def test_it_shoots_while_engaged_and_picks_its_target_in_a_melee():
    assert always(Allow("engaged"), x=6.5).do(Shoot, "Ada", target="Rex").asking == "hit"
    battle = always(Allow("into_melee"), others=[model("Bea", 20, 11.5)])
    assert battle.do(Shoot, "Ada", target="Rex").asking == "hit"


def test_each_weapon_attacks_once():
    battle = always(Allow("each_weapon"), kit=[gun(), gun("ASSAULT")], x=10)
    battle.do(Shoot, "Ada", 0, target="Rex").roll(MISS)
    assert battle.refusal(Shoot, "Ada", 0, target="Rex") == "why.shot"
    assert battle.do(Shoot, "Ada", 1, target="Rex").asking == "hit"
    melee = always(Allow("each_weapon"), kit=[blade(name=n) for n in "ABC"], x=6.5).do(Fight, "Ada")
    assert len(melee.roll(MISS, MISS, MISS).said("roll.result")) == 3


def test_no_blood_gained_and_none_spent():
    dry = ability("Dry", Always(), Allow("bleeding"), Allow("blood_spent"))
    battle = shot([], [dry], statuses={"Rex": {"blood": 2}}).roll(HIT)
    assert "blood" not in battle.question.defaults()
    assert battle.roll("22").status("Rex").blood == 2


def test_a_cheaper_bloodbath():
    keen = ability("Keen", InjuryRoll("makes"), Characteristic("bloodbath", "by", -2))
    battle = shot([keen], statuses={"Rex": {"blood": 4}}).roll(HIT).roll("111", bloodbath=1)
    assert battle.status("Rex").blood == 1


def test_a_roll_that_needs_no_dice():
    sure = ability("Sure", Rolls("dash"), Risk("passed"))
    battle = Battle(model("Ada", 5, 10, abilities=(sure,)), model("Rex", 30, 10))
    assert chance_of_all(battle.state, battle["Ada"], battle.plan("Ada", (15, 10)).rolls) == 1
    assert battle.do(Dash, "Ada").asking is None and battle.is_active("Ada")


def test_a_ban_on_charges_sees_the_charger():
    shy = ability("Shy", Always(), OtherIs(so=False, relation="nearest"), Untargetable("charge"))
    models = model("Ada", 5, 10), model("Bea", 12, 14), model("Rex", 12, 10, abilities=(shy,))
    assert Battle(*models).refusal(Charge, "Ada", target="Rex") == "why.untargetable"
    assert Battle(*models).do(Charge, "Bea", target="Rex").said("activation.begins")


def test_a_keyword_for_melee_weapons_is_not_on_a_pistols_shot():
    keen = ability("Keen", Always(), Keyword("grant", "+1 DICE", "melee"))
    assert shot([keen], weapon=gun("PISTOL")).throw().count == 2


def test_a_die_for_each_marker():
    grudge = ability("Grudge", Rolls(), Times("blood", "other", 2), Dice(1))
    assert shot([grudge], statuses={"Rex": {"blood": 3}}).throw().count == 4
    assert not lines(shot([grudge]))


def test_blood_is_barred_on_one_kind_of_roll():
    faith = ability("Faith", Rolls("shoot"), Allow("blood_spent"))
    battle = shot([faith], statuses={"Ada": {"blood": 2}})
    assert "blood" not in battle.question.defaults()
    assert "blood" in battle.roll(MISS).do(Dash, "Ada").question.defaults()


def test_an_injury_that_adds_up_four_dice():
    throw = (
        shot([ability("Boom", InjuryRoll("makes"), Characteristic("injury_kept", "to", 4))])
        .roll(HIT)
        .throw()
    )
    assert (throw.count, throw.keep) == (4, 4)


def test_a_line_paid_for_covers_all_that_a_blast_catches():
    hex_ = ability(
        "Hex", InjuryRoll("makes"), Price(), InjuryDice(1), optional=True, once_each="turn"
    )
    battle = shot(
        [hex_],
        [],
        model("Tor", 11.5, 10),
        weapon=gun("BLAST 2"),
        statuses={"Ada": {"blessings": 2}},
    )
    battle.roll(HIT).roll("111", **{lines(battle)["Hex"]: 1})
    assert battle.roll("111").status("Ada").blessings == 1


def test_it_charges_out_of_a_melee():
    battle = always(Allow("charge_engaged"), x=6.5, others=[model("Tor", 5, 15)])
    assert battle.do(Charge, "Ada", target="Tor").said("charge.engages")


def test_one_whose_loss_is_not_felt():
    for effects, tests in (((), True), ((Allow("morale"),), False)):
        battle = always(*effects, others=[model("Bea", 5, 5)], statuses={"Ada": {"down": True}})
        assert must_test(battle.state, 1) == tests


@pytest.mark.parametrize("at, allowed", [((20, 1.4), True), ((20, 1.6), False), ((35, 18), False)])
def test_it_deploys_at_an_edge_clear_of_enemies(at, allowed):
    zone = Zone(points=((0, 0), (6, 0), (6, 24), (0, 24)), side=1)
    battle = always(Deploys("edge", 1, 6), others=[zone])
    assert (why_not_there(battle.state, replace(battle["Ada"], at=at)) is None) == allowed
