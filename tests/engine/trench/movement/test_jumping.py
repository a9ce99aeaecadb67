"""Jumps as the books give them. Pages are the final edition's unless they say playtest."""

import pytest
import shapely

from engine.trench import Move
from engine.trench.movement.reach import reach_of
from tests.engine.trench.battle import EDITIONS, FAIL, PASS, Battle, box, model

ADA, FAR_OFF = model("Ada", 5, 10), model("Zed", 34, 22)
CHASM = box("chasm", 8.5, 0, 11.5, 24)


def rolls(plan):
    return [roll.kind for roll in plan.rolls]


def roofs(near, far, width=1.5):
    return (
        box("building", 3, 8, 6, 12, height=near),
        box("building", 6 + width, 8, 14, 12, height=far),
    )


@pytest.mark.parametrize("x", [12.0, 12.01, 12.08])
def test_three_inches_of_walking_and_a_gap_of_three_are_one_move(x):
    """Rules commentaries, question 4."""
    battle = Battle(CHASM, ADA, FAR_OFF, edition="final")
    assert rolls(battle.plan("Ada", (x, 10.0))) == ["jump"]
    assert battle.do(Move, "Ada", (x, 10.0)).roll(PASS)["Ada"].at == (x, 10)


def test_the_dash_goes_on_from_the_free_landing_and_the_shading_shows_it():
    battle = Battle(CHASM, ADA, FAR_OFF, edition="final")
    assert rolls(battle.plan("Ada", (18.0, 10.0))) == ["jump", "dash"]
    assert battle.refusal(Move, "Ada", (18.1, 10.0)) == "move.too_far"
    assert reach_of(battle.state, battle["Ada"]).areas()[1].contains(shapely.Point(17.8, 10))


def test_the_landing_is_free_between_roofs_too_and_any_rise_is_paid():
    """Page 40: half an inch to the edge, the gap, and the rise."""
    battle = Battle(*roofs(6.0, 6.5), ADA, FAR_OFF, edition="final")
    assert battle.plan("Ada", (8.0, 10.0)).route.cost == pytest.approx(2.5, abs=0.01)


@pytest.mark.parametrize(("rise", "cost"), [(0.25, 3), (0.5, 4)])
def test_a_strict_playtest_jump_pays_an_inch_for_a_rise_of_half_an_inch(rise, cost):
    """Playtest page 7."""
    battle = Battle(*roofs(6.0, 6 + rise), ADA, FAR_OFF, strict_jumps=True)
    assert battle.plan("Ada", (8.0, 10.0)).route.cost == pytest.approx(cost, abs=0.01)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("far", "then"), [(7.0, None), (5.0, "injury")])
def test_a_jump_to_a_much_lower_ledge_is_also_a_jump_down(edition, far, then):
    """Page 40, and playtest page 7."""
    battle = Battle(*roofs(9.0, far), ADA, FAR_OFF, edition=edition)
    battle.do(Move, "Ada", (9.0, 10.0)).roll(PASS)
    assert (battle.asking, battle["Ada"].z) == (then, far)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("side", "dice"), [("near", 1), ("far", 2)])
def test_the_opponent_picks_the_side_that_a_failed_jump_falls_from(edition, side, dice):
    """Page 40, and playtest page 7."""
    battle = Battle(*roofs(5.5, 6.0), ADA, FAR_OFF, edition=edition)
    battle.do(Move, "Ada", (9.0, 10.0)).roll(FAIL).answer(side)
    assert (battle.modifiers, battle["Ada"].z) == ({"fall": dice}, 0)


def test_low_impassable_terrain_is_not_stepped_over():
    """Pages 55 and 60."""
    battle = Battle(box("rock", 7, 0, 8, 24, height=0.5), ADA, FAR_OFF, edition="final")
    assert battle.refusal(Move, "Ada", (9.0, 10.0)) == "move.no_route"
