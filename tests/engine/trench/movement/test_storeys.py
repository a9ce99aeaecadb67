"""Moving on, under and between floors. Every base is one inch across."""

import math

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import Zone, make_piece, raised
from engine.play import Answer, Game, Refused
from engine.trench import Charge, Deploy, Move
from engine.trench.movement.charge_routes import charges_of
from engine.trench.movement.ledges import landing, ledge_beside
from engine.trench.movement.reach import reach_of
from tests.engine.mat.storeyed import mat_of
from tests.engine.trench.battle import EDITIONS, FAIL, PASS, Battle, box, model, table

FAR = model("Zed", 34, 22)
BRIDGE = raised(box("floor", 10, 2, 13, 22), 3)


def line(preset, *points, on=0, **changes):
    return raised(make_piece(preset, points, **changes), on)


def up(level, thing):
    return raised(thing, level)


def storeyed(*things, levels=(0, 3, 6), **settings):
    state = table(**settings)
    return replace(state, mat=mat_of(*levels, width=36, height=24).put(*things, FAR))


def battle_on(*things, **settings):
    battle = Battle()
    battle.game = Game(state=storeyed(*things, **settings))
    return battle


def way(battle, to, level=None, **named):
    """The inches, the rolls and the height at the end. None if there is no way."""
    try:
        plan = battle.plan("Ada", to, level=level, **named)
    except Refused:
        return None
    rolls = [roll.kind for roll in plan.rolls if roll.kind != "dash"]
    return pytest.approx(plan.route.cost, abs=0.1), rolls, plan.end.z


def facade(width=2.0, level=3, **window):
    """A wall right across the table at x = 10, with a window on one storey."""
    top, bottom = 10 - width / 2, 10 + width / 2
    return [
        line("wall", (10, 0), (10, 24), on=3 - level),
        line("wall", (10, 0), (10, top), on=level),
        line("window", (10, top), (10, bottom), on=level, **window),
        line("wall", (10, bottom), (10, 24), on=level),
        up(3, box("floor", 10, 0, 20, 24)),
        up(6, box("floor", 10, 0, 20, 24)),
    ]


@pytest.mark.parametrize(("height", "passes"), [(1.25, True), (2.75, True), (2.8, False)])
def test_it_passes_under_what_is_at_least_its_own_height_above_its_feet(height, passes):
    battle = battle_on(BRIDGE, replace(model("Ada", 9, 12), height=height))
    assert way(battle, (14, 12)) == ((5, [], 0) if passes else None)


def test_a_model_too_tall_for_a_bridge_goes_round_it():
    battle = battle_on(up(3, box("floor", 10, 9, 12, 11)), replace(model("Ada", 8, 10), height=3))
    # Twice a tangent and an arc round a corner, and the two inches between the corners.
    turn = math.atan2(1, 2) + math.asin(0.5 / math.sqrt(5))
    assert way(battle, (14, 10)) == (2 * (math.sqrt(4.75) + 0.5 * turn) + 2, [], 0)
    assert battle.refusal(Move, "Ada", (11.0, 10.0)) == "room.overhead"


def test_a_floors_edge_is_climbed_only_where_a_wall_or_a_post_stands_under_it():
    ada = model("Ada", 8, 12)
    assert way(battle_on(BRIDGE, ada), (11, 12), 3) is None
    for support in (
        line("wall", (10, 11), (10, 13)),
        box("pillar", 10, 11.8, 10.4, 12.2, height=2.75),
    ):
        assert way(battle_on(BRIDGE, support, ada), (11, 12), 3) == (6, ["climb"], 3)


def test_a_wall_under_a_ceiling_cannot_be_climbed_over():
    things = line("ruined_wall", (10, 0), (10, 24)), model("Ada", 9, 12)
    assert way(battle_on(*things), (11, 12)) == (6, ["climb"], 0)
    assert way(battle_on(*things, up(3, box("floor", 0, 0, 36, 24))), (11, 12)) is None


@pytest.mark.parametrize("paid", [True, False])
@pytest.mark.parametrize(
    "stairs", [(10.5, 11, 12.5, 13), (9, 11.5, 10, 12.5), (9.7, 11.5, 9.95, 12.5)]
)
def test_stairs_and_ladders_need_no_roll(stairs, paid):
    things = BRIDGE, box("ladder", *stairs)
    below = battle_on(*things, model("Ada", 8, 12), ladders_cost_height=paid)
    assert way(below, (12, 12), 3) == (4 + 3 * paid, [], 3)
    above = battle_on(
        *things, up(3, model("Ada", 12, 12)), ladders_cost_height=paid, edition="final"
    )
    assert way(above, (8, 12), 0) == (4 + 3 * paid, [], 0)


@pytest.mark.parametrize("height", [2, 4.5, 7])
def test_a_ladder_serves_a_tall_solid_whatever_storeys_the_table_has(height):
    tower = box("building", 10, 10, 14, 14, height=height), box("ladder", 9, 11.5, 10, 12.5)
    things = *tower, up(3, box("floor", 4, 15, 8, 18)), model("Ada", 9, 12, move=10.0)
    assert way(battle_on(*things, ladders_cost_height=True), (11, 12)) == (2 + height, [], height)


def test_it_goes_from_the_cellar_to_the_first_floor():
    flights = up(-3, box("stairs", 7, 11, 8.5, 13)), box("stairs", 10.5, 11, 12, 13)
    ada = up(-3, model("Ada", 7, 12))
    battle = battle_on(BRIDGE, *flights, ada, levels=(-3, 0, 3), ladders_cost_height=True)
    assert [way(battle, (12, 12), z) for z in (-3, 0, 3)] == [(5, [], -3), (8, [], 0), (11, [], 3)]
    assert way(battle, (12, 12))[2] == -3


def test_walls_stop_a_model_on_their_own_storey_alone():
    walls = line("door", (10, 0), (10, 24)), line("door", (20, 0), (20, 24), on=-3)
    for x, z, passes in ((9, 0, False), (9, -3, True), (19, 0, True), (19, -3, False)):
        battle = battle_on(*walls, up(z, model("Ada", x, 12)), levels=(-3, 0))
        assert way(battle, (x + 2, 12)) == ((2, [], z) if passes else None)


@pytest.mark.parametrize(
    ("width", "height", "fits"),
    [(2, 1.25, True), (1.05, 1.5, True), (0.9, 1, False), (2, 1.6, False)],
)
def test_a_base_passes_a_window_only_if_it_fits(width, height, fits):
    def through(window_at, start, z, end, level):
        ada = up(z, replace(model("Ada", start, 10), height=height))
        return way(battle_on(*facade(width, window_at), ada), (end, 10), level)

    assert through(0, 8, 0, 12, 0) == ((4, [], 0) if fits else None)
    assert through(3, 8, 0, 11, 3) == ((6, ["climb"], 3) if fits else None)
    assert through(3, 12, 3, 8, 0) == ((4, [], 0) if fits else None)


def test_a_high_sill_is_climbed():
    battle = battle_on(*facade(1.1, 0, sill=1.2, lintel=2.6), model("Ada", 9, 10))
    assert way(battle, (11, 10)) == (4.4, ["climb"], 0)
    battle = battle_on(*facade(0.9, 0, sill=1.2, lintel=2.6), model("Ada", 9, 10))
    assert way(battle, (11, 10)) is None


def test_through_an_upstairs_window_is_a_jump_down_that_hurts_in_the_final_edition():
    battle = battle_on(*facade(), up(3, model("Ada", 12, 10)), edition="final")
    assert way(battle, (8, 10), 0) == (7, ["climb"], 0)
    battle.do(Move, "Ada", (8.0, 10.0), daring=2, level=0.0)
    assert (battle.asking, battle["Ada"].z, battle.said("fall.lands")[0]["inches"]) == (
        "injury",
        0,
        3,
    )


def test_a_failed_climb_leaves_it_at_the_foot_of_the_wall():
    battle = battle_on(*facade(), model("Ada", 8, 10)).do(Move, "Ada", (11.0, 10.0), level=3.0)
    battle.roll(FAIL)
    assert (battle["Ada"].at, battle["Ada"].z) == (pytest.approx((9.5, 10), abs=0.05), 0)


@pytest.mark.parametrize(("size", "fits"), [(2, True), (0.8, False)])
def test_it_drops_through_a_hatch_that_it_fits(size, fits):
    hatch = ((12, 12), (12 + size, 12), (12 + size, 12 + size), (12, 12 + size))
    floor = up(3, box("floor", 0, 0, 36, 24, holes=(hatch,)))
    battle = battle_on(floor, up(3, model("Ada", 10, 12 + size / 2)))
    assert way(battle, (15, 12 + size / 2), 0) == ((5, [], 0) if fits else None)
    assert (ledge_beside(battle.state.mat, replace(battle["Ada"], at=(11.5, 12.4))) is None) != fits


def test_it_jumps_between_floors_under_a_higher_one_and_falls_to_the_first_below():
    floors = [up(6, box("floor", x, 0, x + 4, 24)) for x in (6, 12)]
    wide = [up(z, box("floor", 0, 0, 36, 24)) for z in (3, 9)]
    battle = battle_on(*floors, *wide, up(6, model("Ada", 9, 12)), levels=(0, 3, 6, 9))
    assert way(battle, (13, 12)) == (4, ["jump"], 6)
    battle.do(Move, "Ada", (13.0, 12.0)).roll(FAIL)
    assert (battle["Ada"].z, battle.said("fall.lands")[0]["inches"]) == (3, 3)


def test_a_fall_ends_on_the_first_surface_below_with_room():
    floors = up(6, box("floor", 4, 8, 10, 16)), up(3, box("floor", 10, 11.5, 11, 12.5))
    ada = up(6, model("Ada", 9.5, 12))
    mat = storeyed(*floors, ada).mat
    below = ledge_beside(mat, mat.figures[0])
    assert landing(mat, mat.figures[0], below.at).z == 3
    crowded = mat.put(up(3, model("Bea", 10.5, 12)))
    assert landing(crowded, mat.figures[0], below.at).z == 0


def test_there_is_no_ledge_under_a_bridge_nor_behind_a_wall():
    mat = storeyed(*facade(), up(3, model("Ada", 10.6, 10)), up(3, model("Bea", 10.6, 15))).mat
    at_the_window, at_the_wall = mat.figures[:2]
    assert ledge_beside(mat, at_the_window).z == 0
    assert ledge_beside(mat, at_the_wall) is None
    assert ledge_beside(mat, replace(at_the_window, height=2.0)) is None
    assert ledge_beside(mat, replace(at_the_window, z=0.0)) is None


@pytest.mark.parametrize("ground_at", [0, 3])
@pytest.mark.parametrize("z", [0, 3])
def test_difficult_and_dangerous_ground_count_on_their_own_storey_only(ground_at, z):
    wire = up(ground_at, box("barbed_wire", 0, 11, 36, 13))
    battle = battle_on(BRIDGE, wire, up(z, model("Ada", 11, 10)))
    assert way(battle, (11, 14)) == ((6, ["danger"], z) if z == ground_at else (4, [], z))
    inside = battle_on(BRIDGE, wire, up(z, model("Ada", 11, 12))).do(Move, "Ada", (11.0, 12.5))
    assert (inside.asking == "danger") == (z == ground_at)


def test_a_floor_laid_across_water_is_a_bridge():
    battle = battle_on(
        box("deep_water", 10, 0, 13, 24), box("floor", 9, 11, 14, 13), model("Ada", 8, 12)
    )
    assert way(battle, (11.5, 12)) == (3.5, [], 0)
    assert way(battle, (15, 12)) == (7, [], 0)
    assert way(battle, (11.5, 15)) is None


def test_a_deep_trench_is_entered_by_its_ramp_or_its_side():
    dug = box("deep_trench", 10, 11, 30, 13), up(-3, box("ramp", 10, 11, 11, 13))
    settings = {"levels": (0,), "edition": "final", "ladders_cost_height": True}
    assert way(battle_on(*dug, model("Ada", 9, 12), **settings), (13, 12)) == (7, [], -3)
    assert way(battle_on(*dug, up(-3, model("Ada", 13, 12)), **settings), (9, 12)) == (7, [], 0)
    assert way(battle_on(*dug, model("Ada", 25, 10), **settings), (25, 12)) == (5, ["climb"], -3)


def test_models_on_another_storey_neither_block_nor_engage():
    battle = battle_on(BRIDGE, up(3, model("Rex", 11, 12)), model("Ada", 8, 12))
    assert way(battle, (14, 12)) == (6, [], 0)
    assert way(battle, (11, 12)) == (3, [], 0)
    assert charges_of(battle.state, battle["Ada"]).approach([battle["Rex"]]) is None


def test_a_charge_takes_the_stairs():
    battle = battle_on(
        BRIDGE,
        box("stairs", 8, 11, 10, 13),
        up(3, model("Rex", 11, 12)),
        model("Ada", 8, 12),
        ladders_cost_height=True,
    )
    approach = charges_of(battle.state, battle["Ada"]).approach([battle["Rex"]])
    assert approach.needed == pytest.approx(4, abs=0.1)
    battle.do(Charge, "Ada", target="Rex", overruled=True)
    while battle.question:
        battle.roll(PASS)
    assert battle["Ada"].z == 3 and battle.said("charge.engages")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_dive_from_a_bridge_lands_on_the_ground(edition):
    battle = battle_on(
        BRIDGE, up(3, model("Ada", 12.5, 12)), model("Rex", 15.5, 12), edition=edition
    )
    battle.do(Charge, "Ada", target="Rex").answer("dive").roll(PASS)
    assert battle["Ada"].z == 0 and battle.rules.acting_of(battle.id("Ada")).dived


def test_a_move_is_adjusted_from_the_storey_where_it_began():
    battle = battle_on(BRIDGE, up(3, model("Ada", 11, 12))).do(Move, "Ada", (8.0, 12.0))
    assert battle["Ada"].z == 0
    assert way(battle, (11, 17), 3) == (5, [], 3)


def test_a_waypoint_has_its_own_level():
    battle = battle_on(BRIDGE, box("stairs", 10, 8, 13, 10), model("Ada", 11, 9, move=12.0))
    battle.do(Move, "Ada", (11.0, 14.0), ((11.0, 12.0),), waypoint_levels=(3.0,))
    assert battle["Ada"].z == 3


def test_reach_is_known_for_each_storey():
    battle = battle_on(
        BRIDGE, box("stairs", 9, 11, 10, 13), model("Ada", 8, 12), ladders_cost_height=True
    )
    reach = reach_of(battle.state, battle["Ada"])
    (ground, _), (upstairs, dashed) = reach.areas(level=0), reach.areas(level=3)
    assert ground.contains(shapely.Point(13.5, 12))
    assert upstairs.contains(shapely.Point(10.7, 12)) and dashed.contains(shapely.Point(11.5, 12))
    assert not (upstairs | dashed).contains(shapely.Point(13.5, 12))
    assert all(area.is_empty for area in reach.areas(level=6))


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_flyer_goes_under_and_on_to_a_floor_but_not_through_it(edition):
    ada = model("Ada", 6, 12, "FLYING", move=12.0)
    battle = battle_on(BRIDGE, ada, edition=edition)
    assert way(battle, (15, 12), 0) == (9, [], 0)
    assert way(battle, (11, 12), 3) == ({"playtest": 8, "final": math.hypot(5, 3)}[edition], [], 3)
    under = battle_on(BRIDGE, replace(ada, at=(11.0, 12.0)), edition=edition)
    # Out until its base is clear, and then up as to any roof.
    up_and_in = {"playtest": 3 + 1.5, "final": math.hypot(1.5, 3)}[edition]
    assert way(under, (11, 12), 3) == (1.5 + up_and_in, [], 3)
    shut_in = battle_on(up(3, box("floor", 0, 0, 36, 24)), ada, edition=edition)
    assert way(shut_in, (7, 12), 3) is None


@pytest.mark.parametrize(("width", "fits"), [(2, True), (0.9, False)])
def test_a_flyer_comes_in_by_a_window_that_it_fits(width, fits):
    battle = battle_on(*facade(width), model("Ada", 5.5, 10, "FLYING", move=8.0), edition="final")
    assert way(battle, (12, 10), 3) == ((math.hypot(6.5, 3), [], 3) if fits else None)
    assert way(battle, (12, 10), 0) is None
    walk, _ = reach_of(battle.state, battle["Ada"]).areas(level=3)
    assert walk.contains(shapely.Point(11.5, 10)) == fits


def test_storeys_elsewhere_do_not_change_a_flight():
    things = line("wall", (10, 0), (10, 24)), model("Ada", 5.5, 10, "FLYING", move=12.0)
    flat = Battle(*things, edition="final").plan("Ada", (13, 10)).route.cost
    battle = battle_on(*things, up(3, box("floor", 2, 14, 6, 18)), edition="final")
    assert way(battle, (13, 10)) == (flat, [], 0)


def test_a_zone_counts_at_every_height_within_its_outline():
    zone = Zone(points=((8, 0), (12, 0), (12, 24), (8, 24)), side=1)
    state = storeyed(BRIDGE, zone, replace(model("Ada", 2, 2), on_mat=False))
    game = Game(state=replace(state, rules=replace(state.rules, phase="deployment")))
    ada = state.mat.figures[0].id
    assert game.do(Deploy(ada, (11.0, 12.0))).now.mat.figure(ada).z == 0
    assert game.do(Deploy(ada, (11.0, 12.0), level=3.0)).now.mat.figure(ada).z == 3
    clicked = game.do(Deploy(ada)).answer(Answer(point=(11.0, 12.0), level=3.0))
    assert clicked.now.mat.figure(ada).z == 3
    with pytest.raises(Refused):
        game.do(Deploy(ada, (12.5, 12.0), level=3.0))
