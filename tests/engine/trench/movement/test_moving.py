import math
import random

import pytest
import shapely

from engine.mat import make_piece, towards
from engine.play import Edit, Place, Refused
from engine.trench import Activate, Charge, Dash, Move, Shoot
from engine.trench.measure import gap
from engine.trench.movement.charge_routes import charges_of
from engine.trench.movement.reach import reach_of
from engine.trench.movement.rolls_on_route import chance_of_all
from engine.trench.routes.standing import snapped
from tests.engine.trench.battle import FAIL, HIT, PASS, Battle, across, blade, box, gun, model
from tests.engine.trench.random_player import random_table

ADA, FAR_OFF = model("Ada", 5, 10, gun()), model("Zed", 34, 22)


def near(point):
    return pytest.approx(point, abs=0.06)


def rolls(plan):
    return [roll.kind for roll in plan.rolls]


def test_exactly_movement_needs_no_roll_and_a_hair_more_is_a_dash():
    battle = Battle(ADA, FAR_OFF)
    assert rolls(battle.plan("Ada", (11.0, 10.0))) == []
    assert rolls(battle.plan("Ada", (11.05, 10.0))) == ["dash"]
    assert rolls(battle.plan("Ada", (17.0, 10.0))) == ["dash"]
    assert battle.refusal(Move, "Ada", (17.05, 10.0)) == "move.too_far"


@pytest.mark.parametrize(
    ("answers", "x", "active", "used"),
    [
        ([PASS], 14, True, {"move", "dash"}),
        ([FAIL], 11, False, None),
        (["stop"], 11, True, {"move"}),
        (["dash_first", PASS], 14, True, {"move", "dash"}),
        (["dash_first", FAIL], 5, False, None),
    ],
)
def test_the_ways_out_of_the_dash_prompt(answers, x, active, used):
    battle = Battle(ADA, FAR_OFF).do(Move, "Ada", (14.0, 10.0))
    for answer in answers:
        battle.roll(answer) if answer.isdigit() else battle.answer(answer)
    assert (battle["Ada"].at, battle.is_active("Ada")) == (near((x, 10)), active)
    assert not active or set(battle.rules.acting[0].used) == used


def test_a_move_is_adjusted_from_where_it_began_until_another_action_starts():
    battle = Battle(ADA, model("Rex", 20, 10)).do(Move, "Ada", (10.0, 10.0))
    assert battle.do(Move, "Ada", (5.0, 16.0)).asking is None
    battle.do(Shoot, "Ada").all_show(1)
    assert rolls(battle.plan("Ada", (5.0, 15.0))) == ["dash"]


def test_a_dash_may_come_first_with_another_action_between():
    battle = (
        Battle(ADA, model("Rex", 25, 10)).do(Dash, "Ada").roll(PASS).do(Move, "Ada", (11.0, 10.0))
    )
    battle.do(Shoot, "Ada").all_show(1).do(Move, "Ada", (17.0, 10.0))
    assert (battle.asking, battle["Ada"].at) == (None, (17, 10))


def test_a_friend_is_passed_through_and_never_stood_on():
    battle = Battle(ADA, model("Bo", 11, 10), FAR_OFF)
    assert battle.refusal(Move, "Ada", (10.5, 10.0)) == "room.base"
    assert battle.plan("Ada", (13.0, 10.0)).route.cost == pytest.approx(8)
    assert battle.do(Move, "Ada", (13.0, 10.0)).roll(FAIL)["Ada"].at == near((10, 10))


def test_a_move_ends_beside_a_friend_if_the_dash_needs_the_distance():
    battle = Battle(ADA, model("Bo", 11, 10), FAR_OFF)
    move, dash = battle.plan("Ada", (16.6, 10.0)).legs
    assert math.dist(move.route.end, (11, 10)) >= 1
    assert max(move.route.cost, dash.route.cost) <= 6.01
    assert battle.refusal(Move, "Ada", (17.0, 10.0)) == "move.nowhere_to_pause"


def test_a_route_keeps_an_inch_from_an_enemy():
    battle = Battle(ADA, model("Rex", 9, 10))
    assert battle.refusal(Move, "Ada", (7.0, 10.0)) == "move.near_enemy"
    # Two tangents to a circle of radius 2 from 4 away, and a sixth of the circle between.
    expected = 2 * math.sqrt(12) + 2 * math.pi / 3
    assert battle.plan("Ada", (13.0, 10.0)).route.cost == pytest.approx(expected, abs=0.03)


def test_a_waypoint_is_passed_through():
    plan = Battle(ADA, FAR_OFF).plan("Ada", (8.0, 14.0), waypoints=((8.0, 10.0),))
    assert (plan.route.cost, rolls(plan)) == (pytest.approx(7), ["dash"])


def test_difficult_ground_costs_double_and_a_low_wall_nothing():
    battle = Battle(box("mud", 6, 0, 7.5, 24), across("low_wall", 8), ADA, FAR_OFF)
    battle.do(Move, "Ada", (9.5, 10.0))
    cost = battle.said("move.line")[0]["cost"].values
    assert (cost["inches"], [part.values["inches"] for part in cost["parts"]]) == (6, [3, 1.5])


def test_mud_under_a_roof_does_not_slow_a_model_on_it():
    mud, roof = box("mud", 0, 0, 20, 24), box("building", 3, 8, 12, 12)
    assert Battle(mud, roof, ADA, FAR_OFF).plan("Ada", (9.0, 10.0)).route.cost == pytest.approx(4)
    assert Battle(roof, mud, ADA, FAR_OFF).plan("Ada", (7.0, 10.0)).route.cost == pytest.approx(4)


def test_an_oval_base_passes_an_opening_as_wide_as_its_short_side():
    """Rules commentaries, question 7."""
    walls = box("rock", 8, 0, 9, 9.35), box("rock", 8, 10.65, 9, 24)
    oval, wider = (model("Ada", 5, 10, base_mm=60, oval_mm=short) for short in (30, 35))
    assert Battle(*walls, oval, FAR_OFF).plan("Ada", (11.0, 10.0)).route.cost == pytest.approx(6)
    assert Battle(*walls, wider, FAR_OFF).refusal(Move, "Ada", (11.0, 10.0)) == "move.no_route"


def test_a_model_may_negate_difficult_and_dangerous_ground():
    ada = model("Ada", 5, 10, "NEGATE DIFFICULT TERRAIN", "NEGATE DANGEROUS TERRAIN")
    wire = box("barbed_wire", 4, 0, 7, 24), box("barbed_wire", 8, 0, 9, 24)
    battle = Battle(*wire, ada, FAR_OFF, edition="final").do(Activate, "Ada")
    assert (battle.asking, rolls(battle.plan("Ada", (11.0, 10.0)))) == (None, [])


def test_a_sealed_room_has_no_route_out():
    room = make_piece("door", [(3, 8), (7, 8), (7, 12), (3, 12), (3, 8)])
    battle = Battle(room, ADA, FAR_OFF)
    assert battle.refusal(Move, "Ada", (9.0, 10.0)) == "move.door"
    walk, risky = reach_of(battle.state, battle["Ada"]).areas()
    assert (walk.area, risky.area) == (pytest.approx(9, abs=0.1), pytest.approx(0, abs=0.1))


def test_a_climb_is_risky_and_pays_its_height():
    things = box("building", 7, 0, 12, 24), ADA, FAR_OFF
    battle = Battle(*things)
    assert battle.plan("Ada", (8.0, 10.0)).route.cost == pytest.approx(6)
    assert battle.do(Move, "Ada", (8.0, 10.0)).roll(PASS)["Ada"].z == 3
    failed = Battle(*things).do(Move, "Ada", (8.0, 10.0)).roll(FAIL)
    assert (failed["Ada"].at, failed["Ada"].z, failed.is_active("Ada")) == (
        near((6.5, 10)),
        0,
        False,
    )


def test_a_wall_is_paid_up_and_down_within_one_move():
    plan = Battle(across("ruined_wall", 6), ADA, FAR_OFF).plan("Ada", (7.0, 10.0))
    assert (plan.route.cost, rolls(plan)) == (pytest.approx(6), ["climb"])
    assert (
        Battle(across("wall", 6), ADA, FAR_OFF).refusal(Move, "Ada", (7.0, 10.0)) == "move.no_route"
    )


def test_a_climb_that_the_move_cannot_finish_waits_for_the_dash():
    battle = Battle(box("building", 10, 0, 20, 24), ADA, FAR_OFF)
    plan = battle.plan("Ada", (12.0, 10.0))
    assert (rolls(plan), chance_of_all(battle.state, plan.end, plan.rolls)) == (
        ["dash", "climb"],
        pytest.approx((7 / 12) ** 2),
    )
    assert plan.legs[0].route.end == near((9.5, 10))
    assert battle.refusal(Move, "Ada", (13.0, 10.0)) == "move.no_route"


@pytest.mark.parametrize(("paid", "cost"), [(True, 6), (False, 3)])
def test_a_ladder_needs_no_roll(paid, cost):
    things = box("building", 7, 0, 12, 24), box("ladder", 6.2, 9.5, 7, 10.5), ADA, FAR_OFF
    plan = Battle(*things, ladders_cost_height=paid).plan("Ada", (8.0, 10.0))
    assert (plan.route.cost, rolls(plan)) == (pytest.approx(cost), [])


def test_a_hill_costs_its_height_and_a_low_step_nothing():
    hill = Battle(box("hill", 7, 0, 12, 24), ADA, FAR_OFF).plan("Ada", (9.0, 10.0))
    assert (hill.route.cost, rolls(hill), hill.end.z) == (pytest.approx(6), [], 2)
    step = Battle(box("building", 7, 0, 12, 24, height=1.0), ADA, FAR_OFF).plan("Ada", (11.0, 10.0))
    assert (step.route.cost, rolls(step), step.end.z) == (pytest.approx(6), [], 1)


def test_the_safe_route_is_preferred_to_a_shorter_risky_one():
    battle = Battle(box("fire", 7, 9, 8, 11), ADA, FAR_OFF)
    assert rolls(battle.plan("Ada", (10.0, 10.0))) == []
    daring = battle.plan("Ada", (10.0, 10.0), daring=1)
    assert (daring.route.cost, rolls(daring)) == (pytest.approx(5), ["danger"])


def test_one_success_covers_a_moves_danger_in_the_final_edition_and_a_failure_injures():
    things = box("fire", 6, 0, 7, 24), box("gas", 8, 0, 9, 24), ADA, FAR_OFF
    final = Battle(*things, edition="final")
    assert final.do(Move, "Ada", (10.0, 10.0)).roll(PASS)["Ada"].at == (10, 10)
    assert rolls(Battle(*things).plan("Ada", (10.0, 10.0))) == ["danger", "danger"]
    battle = Battle(*things).do(Move, "Ada", (10.0, 10.0)).roll(FAIL, "12")
    assert (battle["Ada"].at, battle.status("Ada").blood) == (near((6, 10)), 1)
    assert not battle.is_active("Ada")


def test_a_failed_jump_falls_in_and_climbs_out_next_turn():
    battle = Battle(box("chasm", 6, 0, 8, 24), ADA, FAR_OFF).do(Move, "Ada", (9.0, 10.0)).roll(FAIL)
    assert (battle["Ada"].at, battle["Ada"].z, battle.modifiers) == (near((7, 10)), -3, {"fall": 1})
    assert rolls(battle.roll("111").plan("Ada", (9.0, 10.0))) == ["climb"]


def test_a_bridge_crosses_a_gap_with_no_roll():
    bridge = box("hill", 5.8, 9, 9.2, 11, height=0.2)
    plan = Battle(box("chasm", 6.5, 0, 8.5, 24), bridge, ADA, FAR_OFF).plan("Ada", (10.0, 10.0))
    assert (plan.route.cost, rolls(plan)) == (pytest.approx(5), [])


def test_a_model_that_stands_up_moves_half_charge_die_included():
    battle = Battle(ADA, model("Rex", 14, 10), statuses={"Ada": {"down": True}})
    assert rolls(battle.plan("Ada", (5.0, 13.1))) == ["dash"]
    assert battle.do(Charge, "Ada").roll("4")["Ada"].at == near((10, 10))


def test_an_engaged_model_shuffles_freely_and_retreats_under_attack():
    things = ADA, model("Rex", 6.2, 10, blade())
    assert Battle(*things).do(Move, "Ada", (5.2, 11.0)).asking is None
    battle = Battle(*things).do(Move, "Ada", (1.0, 10.0))
    assert battle.answer().roll(HIT, "12")["Ada"].at == (1, 10)
    assert Battle(*things).do(Move, "Ada", (1.0, 10.0)).answer().roll(HIT, "44")["Ada"].at == (
        5,
        10,
    )
    assert Battle(*things).refusal(Charge, "Ada") == "why.engaged"


def test_a_dash_cannot_leave_a_melee():
    battle = Battle(ADA, model("Rex", 9, 10)).do(Charge, "Ada")
    assert battle.refusal(Move, "Ada", (4.0, 10.0)) == "move.dash_cannot_retreat"


@pytest.mark.parametrize(("x", "chance"), [(14, 1), (15, 5 / 6), (18, 2 / 6)])
def test_the_chance_of_a_charge(x, chance):
    battle = Battle(ADA, model("Rex", x, 10))
    approach = charges_of(battle.state, battle["Ada"]).approach([battle["Rex"]])
    assert approach.chance == pytest.approx(chance)


def test_a_charge_ends_in_contact_or_where_it_got_to():
    things = ADA, model("Rex", 16, 10)
    battle = Battle(*things).do(Charge, "Ada").roll("6")
    assert gap(battle["Ada"], battle["Rex"]) == pytest.approx(0, abs=0.001)
    battle = Battle(*things).do(Charge, "Ada").roll("3")
    assert battle.said("charge.engages")
    battle = Battle(*things).do(Charge, "Ada").roll("2")
    assert battle["Ada"].at == near((13, 10)) and battle.said("charge.falls_short")
    assert (
        Battle(ADA, model("Rex", 18.1, 10)).refusal(Charge, "Ada", target="Rex")
        == "why.charge_range"
    )


def test_a_charge_goes_twelve_inches_at_most():
    battle = Battle(box("mud", 6, 0, 9, 24), model("Ada", 5, 10, move=9.0), model("Rex", 18, 10))
    assert battle.do(Charge, "Ada").roll("6")["Ada"].at == near((14, 10))


def test_a_charge_may_climb():
    battle = Battle(box("building", 7, 0, 12, 24), ADA, model("Rex", 7.6, 11.5)).do(Charge, "Ada")
    assert battle.asking == "climb"
    assert battle.roll(PASS).said("charge.engages")


def test_a_failed_dive_is_down_with_the_fall():
    roof = box("building", 3, 8, 6, 12, height=4.0)
    battle = Battle(roof, model("Ada", 5.9, 10), model("Rex", 8, 10)).do(Charge, "Ada")
    assert battle.answer("dive").roll(FAIL).modifiers == {"fall": 1}
    assert (battle.roll("111").status("Ada").down, battle["Ada"].z) == (True, 0)


def test_a_dragged_base_snaps_into_contact():
    battle = Battle(across("low_wall", 8), model("Bo", 5, 14), ADA, FAR_OFF)
    mat, ada = battle.state.mat, battle["Ada"]
    assert snapped(mat, ada, (7.35, 10.0)) == pytest.approx((7.5, 10))
    assert snapped(mat, ada, (5.0, 13.4)) == pytest.approx((5, 13))
    assert snapped(mat, ada, (7.0, 10.0)) == (7, 10)


def test_a_model_left_overlapping_a_wall_can_move_off_but_not_through():
    battle = Battle(across("wall", 5.2), ADA, FAR_OFF)
    assert battle.plan("Ada", (2.0, 10.0)).route.cost == pytest.approx(3, abs=0.01)
    assert battle.refusal(Move, "Ada", (7.0, 10.0)) == "move.no_route"


def test_the_gms_edits_leave_no_dangling_state():
    battle = Battle(ADA, FAR_OFF, statuses={"Ada": {"blood": 2}}).do(Move, "Ada", (8.0, 10.0))
    battle.give(Place(battle.id("Ada"), (20.0, 10.0)))
    assert battle.plan("Ada", (22.0, 10.0)).route.cost == pytest.approx(2)
    battle.give(Edit(remove=(battle.id("Ada"),)))
    assert (battle.rules.acting, battle.rules.activated, battle.rules.models) == ((), (), {})


def test_in_the_open_the_areas_are_a_disc_and_a_ring():
    battle = Battle(model("Ada", 18, 12, move=5.0), FAR_OFF)
    walk, risky = reach_of(battle.state, battle["Ada"]).areas()
    assert (walk.area, risky.area) == pytest.approx((25 * math.pi, 75 * math.pi), rel=0.002)


def test_a_landing_that_takes_a_roll_is_shaded_as_risky():
    battle = Battle(
        box("fire", 7, 0, 9, 24), model("Ada", 5, 10, "FLYING"), FAR_OFF, edition="final"
    )
    walk, risky = reach_of(battle.state, battle["Ada"]).areas()
    assert risky.contains(shapely.Point(8, 10)) and walk.contains(shapely.Point(10, 10))


@pytest.mark.parametrize("seed", range(6))
def test_the_shading_agrees_with_the_drop(seed):
    dice = random.Random(seed)
    state = random_table(dice, "final" if seed % 2 else "playtest")
    mover = state.mat.figures[0]
    reach = reach_of(state, mover)
    walk, risky = reach.areas()
    edges = walk.boundary.union(risky.boundary)
    wrong = []
    for _ in range(150):
        point = towards(mover.at, dice.uniform(-100, 100), dice.uniform(0.5, 13))
        spot = shapely.Point(point)
        shaded = "walk" if walk.contains(spot) else "risky" if risky.contains(spot) else None
        try:
            dropped = "risky" if reach.plan(point).rolls else "walk"
        except Refused:
            dropped = None
        if shaded != dropped and edges.distance(spot) > 0.15:
            wrong.append((point, shaded, dropped))
    assert not wrong


def test_the_move_and_the_charge_share_their_routes_but_only_a_charge_can_make_a_long_climb():
    battle = Battle(across("wall", 8), model("Ada", 6, 10), model("Rex", 11, 10))
    reach, charges = reach_of(battle.state, battle["Ada"]), charges_of(battle.state, battle["Ada"])
    assert reach.stretch().router is charges.router
    # Up and down a 3" wall is more than a Move of 6" can pay.
    assert all(area.bounds[2] < 8 for area in reach.areas())
    assert [roll.kind for roll in charges.approach([battle["Rex"]]).rolls] == ["unseen", "climb"]
    assert battle.refusal(Move, "Ada", (8.6, 12.0)) == "move.no_route"


def test_a_model_on_the_ground_is_not_asked_to_climb_a_roof_and_dive_off_it():
    beside = box("building", 6, 11, 8, 14), box("ladder", 6, 10.2, 7, 11)
    battle = Battle(*beside, model("Ada", 5, 10), model("Rex", 9, 10.5)).do(Charge, "Ada")
    assert battle.asking is None and battle.said("charge.engages")


@pytest.mark.parametrize("aside", [0.0, 0.3, 0.7, 0.95])
@pytest.mark.parametrize("along", [10.4, 11.0, 11.2])
def test_a_move_that_would_pause_on_a_friend_pauses_just_before_it(along, aside):
    battle = Battle(ADA, model("Abe", along, 10 + aside), FAR_OFF)
    ada, abe = battle.state.mat.figures[:2]
    first, _ = reach_of(battle.state, ada).plan((15, 10)).legs
    half_chord = math.sqrt((ada.radius + abe.radius) ** 2 - aside**2)
    limit = along - half_chord if abs(along - 11) < half_chord else 11
    assert limit - 0.051 < first.route.end[0] <= limit + 0.01
