"""Abilities that fire, and those that are taken as actions."""

import pytest

from engine.play import Refused
from engine.play.sentences.clauses import NamedRule, Otherwise
from engine.trench import (
    Activate,
    Charge,
    Deploy,
    EndActivation,
    EndTurn,
    Fight,
    Move,
    Shoot,
    Status,
)
from engine.trench.actions.offers import offers
from engine.trench.clauses.actions import AsAction
from engine.trench.clauses.conditions import BaseIs
from engine.trench.clauses.effects import (
    ActAgain,
    AddMarkers,
    Attacks,
    Becomes,
    Injure,
    MarkModel,
    MoveMarkers,
    RemoveMarkers,
    TakesTheHit,
)
from engine.trench.clauses.gates import (
    ForEach,
    IfChosen,
    IfItHas,
    IfItIs,
    IfItsBase,
    OnADie,
    PickModels,
    RollsFor,
    WasCritical,
)
from engine.trench.clauses.models import MarkedModels, Nearby
from engine.trench.clauses.modifiers import Dice, Forbid
from engine.trench.clauses.moments import Happens, InBattle
from engine.trench.clauses.moves import MoveModel
from engine.trench.clauses.multiples import Times
from engine.trench.clauses.prices import BloodPrice, Price
from engine.trench.clauses.table_effects import Mines, SwapsPlaces, Withdraws
from engine.trench.clauses.weighed import Always, Attacked, Rolls
from tests.engine.trench.abilities.rules import ability, sentence
from tests.engine.trench.battle import CRITICAL, FAIL, HIT, PASS, Battle, blade, box, gun, model


def offer(battle, name="Ada"):
    return next(each for each in offers(battle.state, battle[name]) if each.kind == "extra")


def acting(*clauses, when=None, others=(), **settings):
    rule = ability("Knack", when or AsAction(), *clauses)
    ada = model("Ada", 5, 10, gun(), abilities=(rule,))
    return Battle(ada, model("Bea", 6.5, 10), model("Rex", 20, 10), *others, **settings)


def used(battle):
    return battle.give(offer(battle).command)


HEAL = (
    *(PickModels("friend", 1.0, only="blood"), RollsFor(), WasCritical()),
    *(RemoveMarkers(whom="other", count="3"), Otherwise(), RemoveMarkers(whom="other", count="1")),
)


@pytest.mark.parametrize("dice, left", [(FAIL, 4), (PASS, 3), (CRITICAL, 1)])
def test_an_action_with_a_risky_roll_and_a_better_critical(dice, left):
    battle = acting(*HEAL, statuses={"Bea": {"blood": 4}})
    assert offer(battle).risky
    assert used(battle).roll(dice).status("Bea").blood == left
    assert battle.is_active("Ada") == (dice != FAIL)


def test_an_action_with_nobody_to_use_it_on_says_so():
    assert acting(*HEAL).why_not("Ada", "extra") == "cannot_begin"


def test_an_action_is_taken_once_and_may_replace_another():
    battle = used(acting(AddMarkers(marker="blessings"), when=AsAction(replaces="shoot")))
    assert (battle.why_not("Ada", "extra"), battle.why_not("Ada", "shoot")) == ("tried", "replaced")
    again = acting(AddMarkers(marker="blessings"), when=AsAction(repeatable=True))
    assert used(used(again)).status("Ada").blessings == 2


def test_a_price_in_markers_opens_an_action():
    clauses = Price(2, "blood"), AddMarkers(marker="blessings", count="D3")
    assert acting(*clauses, statuses={"Ada": {"blood": 1}}).why_not("Ada", "extra")
    status = used(acting(*clauses, statuses={"Ada": {"blood": 2}})).roll("5").status("Ada")
    assert (status.blood, status.blessings) == (0, 3)


def test_a_golems_own_side_cannot_heal_it():
    golem = model("Cog", 5, 11.5, "GOLEM")
    battle = acting(
        ForEach(), RemoveMarkers(whom="other"), others=[golem], statuses={"Cog": {"blood": 2}}
    )
    assert used(battle).status("Cog").blood == 2


def test_markers_move_only_as_far_as_there_is_room():
    clauses = PickModels("other_friend"), MoveMarkers(count="all")
    battle = used(acting(*clauses, statuses={"Ada": {"blood": 3}, "Bea": {"blood": 5}}))
    assert (battle.status("Ada").blood, battle.status("Bea").blood) == (2, 6)


def test_a_mark_gives_a_modifier_until_its_time_is_up():
    rule = NamedRule(
        name="Spot",
        sentences=(
            sentence(AsAction(), PickModels("enemy", 24.0), MarkModel(whom="other")),
            sentence(Attacked(), MarkedModels(), Dice(1)),
        ),
    )
    battle = used(Battle(model("Ada", 5, 10, gun(), abilities=(rule,)), model("Rex", 12, 10)))
    assert battle.do(Shoot, "Ada").throw().count == 3
    battle.roll("111").give(EndTurn(overruled=True))
    assert not battle.status("Rex").marks


def test_a_mark_until_its_next_activation_outlasts_this_one():
    battle = used(acting(MarkModel(until="next_activation"))).give(EndActivation())
    assert battle.status("Ada").marks
    assert not battle.do(Activate, "Ada", overruled=True).give(EndActivation()).status("Ada").marks


def test_a_model_that_goes_out_takes_its_neighbours_with_it():
    blast = ForEach("other", 3.0), Injure(whom="other", dice=1, keywords="FIRE")
    rex = model("Rex", 12, 10, abilities=(ability("Burst", Happens("goes_out"), *blast),))
    battle = Battle(model("Ada", 5, 10, gun()), rex, model("Tor", 14, 10), model("Zed", 30, 20))
    battle.do(Shoot, "Ada", target="Rex").roll(HIT, "66")
    assert battle.asking == "injury" and battle.throw().count == 3
    assert battle.roll("122").status("Tor").blood == 2 and not battle["Rex"].on_mat


def test_two_rules_that_feed_each_other_stop_and_say_so():
    echo = ability("Echo", Happens("bleeds"), ForEach("other", 9.0), AddMarkers(whom="other"))
    ada, rex = model("Ada", 5, 10, gun(), abilities=(echo,)), model("Rex", 9, 10, abilities=(echo,))
    battle = Battle(ada, rex).do(Shoot, "Ada").roll(HIT, "22")
    assert "rule.feeds_itself" in [entry.message.key for entry in battle.game.entries]
    assert battle.asking is None and battle.status("Ada").blood == 1


def test_a_charged_model_shoots_first():
    watch = ability("Watch", Happens("is_charged"), Attacks(kind="shoot"), optional=True)
    ada, rex = model("Ada", 5, 10, blade()), model("Rex", 9, 10, gun(), abilities=(watch,))
    battle = Battle(ada, rex).do(Charge, "Ada", target="Rex").answer("use").roll(HIT, "44")
    assert battle.status("Ada").down and battle["Ada"].at == (5, 10)


def test_a_kill_gives_another_fight():
    ada = model(
        "Ada",
        5,
        10,
        blade(),
        abilities=(ability("Fury", Happens("puts_out"), ActAgain(action="fight")),),
    )
    battle = Battle(ada, model("Rex", 6.5, 10), model("Tor", 5, 11.5))
    assert battle.do(Fight, "Ada", target="Rex").roll(HIT, "66").why_not("Ada", "fight") is None


@pytest.mark.parametrize("face, down", [("3", True), ("4", False)])
def test_a_d6_at_the_end_of_the_turn(face, down):
    rise = ability("Rise", InBattle("turn_end"), IfItIs(whom="it"), OnADie(4), Becomes())
    others = [model(name, 5, y) for name, y in (("Bea", 3), ("Cal", 6))]
    ada = model("Ada", 5, 10, abilities=(rise,))
    battle = Battle(ada, *others, model("Rex", 30, 10), statuses={"Ada": {"down": True}})
    assert battle.give(EndTurn(overruled=True)).roll(face).status("Ada").down == down


@pytest.mark.parametrize("option, blessings", [("yes", 1), ("no", 0)])
def test_a_question_for_the_table(option, blessings):
    clauses = IfItHas(whom="it", so=False, keyword="ELITE"), IfChosen("Is it night?")
    battle = used(acting(*clauses, AddMarkers(marker="blessings"))).answer(option)
    assert battle.status("Ada").blessings == blessings


def test_a_free_move_leaves_the_move_action():
    battle = used(acting(MoveModel(inches=3.0))).answer(point=(5, 13))
    assert battle.do(Move, "Ada", (5, 19))["Ada"].at == (5, 19) and battle.asking is None


@pytest.mark.parametrize("wall, x", [([], 8.5), ([box("rock", 8, 8, 9, 12)], 7.5)])
def test_a_push_goes_straight_until_something_is_in_the_way(wall, x):
    push = PickModels("other_friend"), MoveModel(whom="other", manner="away", inches=2.0)
    battle = used(acting(*push, others=wall)).answer()
    assert battle["Bea"].at == pytest.approx((x, 10), abs=0.06)


def test_a_push_off_a_roof_is_a_fall():
    push = PickModels("other_friend"), MoveModel(whom="other", manner="away", inches=3.0)
    battle = used(acting(*push, others=[box("building", 3, 8, 7.2, 12)])).answer()
    assert battle.asking == "injury" and battle["Bea"].z == 0


def test_a_price_in_anyones_blood_is_paid_whole_or_not_at_all():
    clauses = BloodPrice(3, unless="DEMONIC"), AddMarkers(marker="blessings")
    imp, blood = model("Zug", 30, 20, "DEMONIC"), {"Zug": {"blood": 6}, "Rex": {"blood": 2}}
    assert acting(*clauses, others=[imp], statuses=blood).why_not("Ada", "extra") == "cannot_begin"
    battle = used(acting(*clauses, others=[imp], statuses={**blood, "Bea": {"blood": 2}}))
    battle.answer(point=(20, 10)).answer(point=(20, 10))
    left = [battle.status(name).blood for name in ("Rex", "Bea", "Zug")]
    assert (left, battle.status("Ada").blessings) == ([0, 1, 6], 1)


def test_the_picked_model_pays():
    clauses = PickModels("enemy", 24.0), Price(1, "others_blood"), AddMarkers(marker="blessings")
    battle = used(acting(*clauses, statuses={"Rex": {"blood": 1}}))
    assert (battle.status("Rex").blood, battle.status("Ada").blessings) == (0, 1)


def test_a_bodyguard_takes_the_hit():
    guard = ability("Guard", Happens("is_hit"), Nearby("other_friend", 1.0), TakesTheHit())
    models = (
        model("Ada", 5, 10, gun()),
        model("Rex", 12, 10),
        model("Tor", 13.5, 10, abilities=(guard,)),
    )
    battle = Battle(*models).do(Shoot, "Ada", target="Rex").roll(HIT, "44")
    assert (battle.status("Rex"), battle.status("Tor").down) == (Status(), True)


def test_a_model_that_is_moved_away_in_its_retreat_stays_there():
    slip = ability("Slip", Happens("is_missed"), MoveModel(manner="placed_clear", inches=6.0))
    battle = Battle(model("Ada", 5, 5, abilities=(slip,)), model("Rex", 6.2, 5, blade()))
    battle.do(Move, "Ada", (2, 5)).answer("retreat").roll(FAIL)
    with pytest.raises(Refused, match="near_enemy"):
        battle.answer(point=(6.2, 6.5))
    assert battle.answer(point=(5, 11))["Ada"].at == (5, 11)


def test_blood_and_infection_are_removed_in_any_mix():
    battle = used(
        acting(
            RemoveMarkers(count="3", marker="either"),
            statuses={"Ada": {"blood": 2, "infection": 2}},
        )
    )
    status = battle.answer(**{"trench.infection_taken": 1}).status("Ada")
    assert (status.blood, status.infection) == (0, 2)


def test_it_heals_as_much_as_it_wounds():
    leech = ability("Leech", Happens("draws_blood"), Times("inflicted"), RemoveMarkers())
    ada = model("Ada", 5, 10, gun("FIRE"), abilities=(leech,))
    battle = Battle(ada, model("Rex", 9, 10), statuses={"Ada": {"blood": 5}})
    assert battle.do(Shoot, "Ada").roll(HIT, "22").status("Ada").blood == 3


def test_a_mine_is_laid_and_defused():
    laid = used(acting(Mines(), others=[box("rock", 3, 8, 4.5, 12)]))
    assert laid.state.mat.terrain[0].mined
    mined = box("rock", 3, 8, 4.5, 12, mined=True)
    assert not used(acting(Mines(change="defuses"), others=[mined])).state.mat.terrain[0].mined


def test_a_model_withdraws_and_comes_back():
    battle = used(acting(Withdraws()))
    assert not battle["Ada"].on_mat and not battle.status("Ada").out
    assert battle.do(Deploy, "Ada", (3, 3))["Ada"].on_mat


def test_two_models_swap_places():
    battle = used(acting(PickModels("enemy", 24.0), SwapsPlaces()))
    assert (battle["Ada"].at, battle["Rex"].at) == ((20, 10), (5, 10))


def test_a_counter_attack_for_a_friend_goes_at_the_enemy():
    riposte = ability("Riposte", Happens("is_missed"), Nearby("friend", 1.0), Attacks(whom="owner"))
    tor = model("Tor", 6, 11.2, blade(), abilities=(riposte,))
    battle = Battle(model("Ada", 5, 10, blade()), model("Rex", 6.5, 10), tor)
    assert battle.do(Fight, "Ada", target="Rex").roll(FAIL).roll(HIT, "44").status("Ada").down


def test_a_friend_can_be_attacked_and_a_base_told_apart():
    whip = PickModels("other_friend", 1.0), IfItsBase(so=False, mm=40), Attacks()
    assert used(acting(*whip)).roll("444", "222").status("Bea").blood == 1


def test_an_actions_roll_knows_the_picked_model():
    rule = NamedRule(
        name="Trip",
        sentences=(
            sentence(
                AsAction(),
                PickModels("enemy", 9.0),
                RollsFor(),
                Becomes(whom="other", state="down"),
            ),
            sentence(Rolls("action"), BaseIs(whom="other", mm=40), Dice(-1)),
        ),
    )
    battle = Battle(model("Ada", 5, 10, abilities=(rule,)), model("Rex", 9, 10, base_mm=50))
    assert used(battle).throw().count == 3


def test_a_pinned_model_stays_down_and_takes_no_free_move():
    pin = ability("Pin", Always(), Nearby("enemy", 1.0), Forbid("stand"))
    step = ability("Step", Happens("activation_begins"), MoveModel())
    models = model("Ada", 5, 10, abilities=(step,)), model("Rex", 6.5, 10, abilities=(pin,))
    battle = Battle(*models, edition="final", statuses={"Ada": {"down": True}}).do(Activate, "Ada")
    assert battle.status("Ada").down and battle.asking is None
