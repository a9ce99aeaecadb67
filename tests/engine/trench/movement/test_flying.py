"""Flyers: through the air in the final edition (page 55), and with no rolls in the playtest."""

import math
import random

import pytest
import shapely

from engine.mat import towards
from engine.play import Refused
from engine.trench import Charge, Move
from engine.trench.measure import engaged_with, gap
from engine.trench.movement.charge_routes import charges_of
from engine.trench.movement.reach import reach_of
from tests.engine.trench.battle import PASS, Battle, across, box, model

ADA, FAR_OFF = model("Ada", 5, 10, "FLYING"), model("Zed", 34, 22)


def final(*things):
    return Battle(*things, ADA, FAR_OFF, edition="final")


def price(battle, x):
    plan = battle.plan("Ada", (float(x), 10.0))
    return pytest.approx(plan.route.cost, abs=0.02), [roll.kind for roll in plan.rolls]


def test_the_rise_to_a_roof_is_measured_along_the_slope():
    battle = final(box("building", 8, 5, 15, 15))
    assert price(battle, 9) == (5, [])
    assert battle.do(Move, "Ada", (9.0, 10.0))["Ada"].z == 3


def test_a_flight_longer_than_the_move_lands_and_takes_the_dash():
    battle = final(box("building", 11, 5, 15, 15))
    assert price(battle, 12) == (5.5 + math.hypot(1.5, 3), ["dash"])
    assert battle.do(Move, "Ada", (12.0, 10.0))["Ada"].z == 0
    assert battle.roll(PASS)["Ada"].z == 3


def test_a_roof_too_high_for_one_move_is_for_the_gm_to_allow():
    battle = final(box("building", 9, 5, 15, 15, height=10.0))
    assert battle.plan("Ada", (10.5, 10.0)).rolls
    assert battle.refusal(Move, "Ada", (10.5, 10.0)) == "move.must_land"
    assert not reach_of(battle.state, battle["Ada"]).areas()[1].contains(shapely.Point(10.5, 10))
    assert battle.do(Move, "Ada", (10.5, 10.0), overruled=True).roll(PASS)["Ada"].z == 10


def test_it_rises_over_a_wall_and_comes_down_for_nothing():
    assert price(final(across("wall", 7.5)), 9) == (math.hypot(2, 3) + 2, [])
    assert price(final(box("building", 3, 8, 6, 12, height=9.0)), 11) == (6, [])


def test_it_goes_round_a_tower_if_that_is_shorter():
    battle = final(box("pillar", 7, 9.9, 7.2, 10.1, height=12.0))
    assert 5 < battle.plan("Ada", (10.0, 10.0)).route.cost < 5.3


def test_ground_that_slows_or_stops_others_costs_nothing():
    ground = box("mud", 5, 0, 7, 24), box("deep_water", 7, 0, 8, 24), box("chasm", 8, 0, 10, 24)
    assert price(final(*ground, across("low_wall", 6)), 11) == (6, [])


def test_it_flies_over_a_line_of_enemies_but_does_not_land_beside_one():
    battle = final(*(model("Rex", 8, y) for y in range(1, 24, 2)))
    assert battle.plan("Ada", (10.2, 11.0)).route.cost < 6
    assert battle.refusal(Move, "Ada", (9.5, 11.0)) == "move.near_enemy"


def test_it_charges_over_an_enemy_and_pays_for_a_target_on_a_roof():
    battle = final(model("Sam", 8, 10), model("Rex", 13, 10))
    battle.do(Charge, "Ada", target="Rex").roll("6")
    assert [each.name for each in engaged_with(battle.state.mat, battle["Ada"])] == ["Rex"]
    assert gap(battle["Ada"], battle["Rex"]) < 0.001
    battle = final(box("building", 10, 5, 20, 15, height=6.0), model("Rex", 13, 10))
    approach = charges_of(battle.state, battle["Ada"]).approach([battle["Rex"]])
    assert approach.needed == pytest.approx(math.hypot(6, 6), abs=0.01)


def test_it_rolls_again_for_landing_in_the_danger_that_it_left():
    battle = final(box("fire", 4, 5, 9, 15))
    assert price(battle, 8) == (3, ["landing"])
    assert reach_of(battle.state, battle["Ada"]).areas()[1].contains(shapely.Point(8, 10))


def test_a_base_left_overlapping_a_wall_steps_off_it_but_does_not_pass_through_it():
    battle = final(across("wall", 5.3))
    assert (price(battle, 2), price(battle, 7)) == ((3, []), (5, []))


def test_the_inch_round_an_enemy_on_a_roof_is_not_shaded_and_the_ground_below_is():
    battle = final(box("building", 7, 5, 12, 15), model("Rex", 7.6, 10))
    walk, _ = reach_of(battle.state, battle["Ada"]).areas()
    assert walk.contains(shapely.Point(6.3, 10)) and not walk.contains(shapely.Point(7.6, 11.5))


def test_it_may_still_dive_from_a_ledge():
    battle = final(box("building", 3, 8, 6, 12), model("Rex", 8, 10))
    assert battle.do(Charge, "Ada").answer("dive").roll(PASS).said("charge.engages")


def test_in_the_playtest_it_pays_for_a_climb_and_jumps_its_whole_movement_with_no_roll():
    """Playtest pages 5 and 8."""
    assert price(Battle(box("building", 7, 0, 12, 24), ADA, FAR_OFF), 8) == (6, [])
    assert price(Battle(box("chasm", 5.5, 0, 10.5, 24), ADA, FAR_OFF), 11) == (6, [])
    assert price(Battle(box("deep_water", 6, 0, 10, 24), ADA, FAR_OFF), 11) == (6, [])


@pytest.mark.parametrize("seed", range(2))
def test_the_shading_of_the_move_agrees_with_the_drop(seed):
    dice = random.Random(seed)
    ground = box("building", 7, 7, 9, 11), box("pillar", 3, 12, 4, 13), across("ruined_wall", 2.5)
    battle = final(*ground, model("Rex", 5, 7))
    reach = reach_of(battle.state, battle["Ada"])
    walk, _ = reach.areas()
    for _ in range(100):
        point = towards(ADA.at, dice.uniform(0, 360), dice.uniform(0.5, 6.5))
        try:
            walked = not reach.plan(point).rolls
        except Refused:
            walked = False
        spot = shapely.Point(point)
        assert walk.contains(spot) == walked or walk.boundary.distance(spot) < 0.2, point
