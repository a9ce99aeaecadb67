"""Who tests morale first, and what a failure leads to."""

import pytest
from msgspec.structs import replace

from engine.trench import Activate, EndTurn, SetWarband, Warband
from tests.engine.trench.battle import EDITIONS, FAIL, Battle, box, model

DOWN = {"down": True}
MODELS = (
    model("Ada", 5, 10),
    model("Bo", 5, 14),
    model("X", 30, 5),
    model("Y", 30, 8),
    model("Z", 30, 12),
)
SHAKEN = Warband(shaken=True)


def end_turn(battle):
    return battle.give(EndTurn(overruled=True))


def test_in_the_final_edition_the_initiative_says_who_tests_first():
    battle = end_turn(Battle(*MODELS, edition="final")).answer()
    end_turn(battle.give(SetWarband(1, SHAKEN)).give(SetWarband(2, SHAKEN)))
    assert [option.key for option in battle.question.options] == ["2", "1"]
    assert battle.answer().roll(FAIL).rules.winner == 1


def test_when_neither_can_flee_the_smaller_warband_tests_first():
    statuses = {"Ada": DOWN, "X": DOWN, "Y": DOWN}
    battle = end_turn(Battle(*MODELS, statuses=statuses, edition="final"))
    end_turn(battle.roll("66", "66", "61").answer()).roll(FAIL)
    assert battle.rules.initiative == 1
    assert [battle.rules.warband(side).shaken for side in (1, 2)] == [True, False]


def test_the_order_is_not_asked_for_when_neither_can_flee():
    statuses = {"Ada": DOWN, "X": DOWN, "Y": DOWN}
    battle = end_turn(Battle(*MODELS, statuses=statuses, edition="final"))
    assert end_turn(battle.roll("66", "66", "61").answer()).asking == "morale"


@pytest.mark.parametrize("settings", [{"edition": "final"}, {"morale_failure": "shaken_once"}])
def test_a_warband_may_flee_rather_than_be_shaken(settings):
    for faces, winner in ((FAIL, 2), ("66", None)):
        battle = end_turn(Battle(*MODELS, statuses={"Ada": DOWN}, **settings))
        assert battle.roll(faces, flee=1).rules.winner == winner


def test_a_leader_still_to_arrive_helps_in_the_playtest_only():
    helped = []
    for edition in EDITIONS:
        leader = replace(model("Cy", 5, 18, "LEADER", arrives=3), on_mat=False)
        battle = Battle(*MODELS, leader, statuses={"Ada": DOWN, "Bo": DOWN}, edition=edition)
        helped.append(end_turn(battle).modifiers)
    assert helped == [{"leader": 1}, {}]


def test_a_shaken_warbands_roll_on_activating_in_danger_is_risky():
    battle = Battle(box("fire", 4, 9, 6, 11), *MODELS).give(SetWarband(1, SHAKEN))
    assert battle.do(Activate, "Ada").question.risky
    assert not battle.roll(FAIL, "11").is_active("Ada")
