"""The work of a move follows the ground within reach, and not the points it was drawn with."""

import math
import random

import pytest
import shapely

from engine.mat import landscape, line_of_fire, make_piece, towards
from engine.mat.sight.field_of_view import field_of_view
from engine.play.work import finished
from engine.trench.movement.reach import ROUTED, reach_of
from tests.engine.trench.battle import Battle, box, model

MIDDLE = (18.0, 12.0)
ADA, FAR_OFF = model("Ada", *MIDDLE), model("Zed", 34, 22)


def jagged(points, centre=MIDDLE, radius=8.0):
    dice = random.Random(points)
    return [
        towards(centre, 360 * n / points, radius + dice.uniform(-0.02, 0.02)) for n in range(points)
    ]


def ring(preset, points, centre=MIDDLE, radius=8.0):
    outline = jagged(points, centre, radius)
    return make_piece(preset, [*outline, outline[0]])


def network(*things, **settings):
    battle = Battle(*things, FAR_OFF, **settings)
    return reach_of(battle.state, battle["Ada"]).stretch().network


@pytest.mark.parametrize("preset", ["wall", "ruined_wall", "building", "chasm", "mud", "fire"])
def test_ten_times_the_points_make_no_larger_a_search(preset):
    few, many = (network(ring(preset, n, (24, 12), 3), ADA) for n in (500, 5000))
    assert len(many.points) <= 2 * len(few.points) + 100
    assert len(many.links) <= 2 * len(few.links) + 100


def test_a_wall_out_of_reach_is_not_looked_at():
    far_end = [(x / 100, 20 + (x % 2) / 10) for x in range(3000, 3600)]
    relief = network(make_piece("wall", [(2, 20), *far_end]), model("Ada", 5, 15)).relief
    assert [len(shape.coords) for _, shape in relief.ground.near] == [2]


@pytest.mark.parametrize("preset", ["wall", "rock", "fire"])
def test_a_route_round_a_detailed_outline_is_as_accurate_as_the_manual_says(preset):
    battle = Battle(ring(preset, 3000, (18, 12), 2), model("Ada", 13, 12), FAR_OFF)
    radius = 2.02 + 0.5 * (preset != "fire")
    exact = 2 * math.sqrt(25 - radius**2) + radius * (math.pi - 2 * math.acos(radius / 5))
    assert battle.plan("Ada", (23.0, 12.0)).route.cost == pytest.approx(exact, abs=0.05)


@pytest.mark.parametrize(("preset", "rolls"), [("building", ["climb"]), ("hill", [])])
def test_a_detailed_roof_is_climbed_straight_ahead(preset, rolls):
    battle = Battle(ring(preset, 3000, (18, 12), 2), model("Ada", 14.5, 12), FAR_OFF)
    plan = battle.plan("Ada", (17.0, 12.0))
    assert [roll.kind for roll in plan.rolls] == rolls
    assert plan.route.cost == pytest.approx(2.5 + plan.end.z, abs=0.1)


def test_a_detailed_wall_lets_neither_feet_nor_sight_through():
    battle = Battle(ring("door", 4000, radius=4), ADA, model("Rex", 26, 12))
    walk, risky = reach_of(battle.state, battle["Ada"]).areas()
    assert (walk.area, risky.area) == pytest.approx((math.pi * 3.48**2, 0), abs=0.5)
    assert line_of_fire(battle.state.mat, battle["Ada"], battle["Rex"]).verdict == "blocked"


def test_fog_lifts_by_a_thinned_wall_that_leaks_nowhere():
    cave = ring("wall", 4000, radius=4)
    across = make_piece("wall", [cave.points[700], cave.points[3300]])
    battle = Battle(cave, across, ADA)
    assert len(landscape(battle.state.mat).rough_sight_edges.ends) < 200
    room = shapely.Polygon(cave.points[700:3301])
    seen = field_of_view(battle.state.mat, battle["Ada"])
    assert room.buffer(0.06).contains(seen) and seen.contains(room.buffer(-0.1))


def test_a_long_move_is_surveyed_in_many_steps_and_carries_on_where_it_was_stopped():
    pillars = [
        box("pillar", x, y, x + 0.5, y + 0.5) for x in range(2, 35, 3) for y in range(1, 23, 3)
    ]
    battle = Battle(*pillars, model("Ada", 18.7, 11.7, move=30.0))
    reach = reach_of(battle.state, battle["Ada"])
    begun = reach.survey()
    share = max(next(begun) for _ in range(4))
    again = reach.survey()
    assert next(again) < share < next(again) < ROUTED
    finished(again)
    assert reach.has_areas and not reach.plan((3.7, 2.7)).rolls
