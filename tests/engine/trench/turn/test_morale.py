"""Who tests morale first, and what a failure leads to."""

import pytest
from msgspec.structs import replace

from engine.trench import Activate, EndTurn, SetStatus, SetWarband, Status, Warband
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


def test_in_the_final_edition_too_the_smaller_warband_tests_first():
    """Playtest page 10. The final edition's page 50 gives no order."""
    battle = end_turn(Battle(*MODELS, edition="final")).answer()
    end_turn(battle.give(SetWarband(1, SHAKEN)).give(SetWarband(2, SHAKEN)))
    assert (battle.rules.initiative, battle.asking) == (1, "morale")
    assert battle.roll(FAIL).rules.winner == 2


@pytest.mark.parametrize("edition", EDITIONS)
def test_equal_warbands_roll_off_and_the_winner_tests_first(edition):
    battle = end_turn(Battle(*MODELS[:4], edition=edition, morale_failure="flees"))
    battle.roll("61").answer()
    for name in ("Ada", "X"):
        battle.give(SetStatus(battle.id(name), Status(down=True)))
    assert end_turn(battle).asking == "roll_off"
    assert battle.roll("16", FAIL).rules.winner == 1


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
