"""Dragging models on, under and between floors."""

import pytest
import shapely

from tests.engine.trench.battle import box, model
from tests.engine.trench.movement.test_storeys import BRIDGE, facade, storeyed, up
from tests.myst_desktop.games.trench.test_battle import ZONES


def stands(gm, name):
    figure = gm.figure(name)
    return pytest.approx(figure.at, abs=0.1), figure.z


def test_one_model_walks_under_a_bridge_while_another_crosses_it(open_app):
    gm = open_app(storeyed(BRIDGE, model("Ada", 8.5, 12), up(3, model("Rex", 11.5, 9))))
    gm.drag("Ada", (11.5, 12))
    assert stands(gm, "Ada") == ((11.5, 12), 0)
    gm.key("N", "PgUp")
    gm.press("Rex")
    gm.move((11.5, 12))
    assert "first floor" in gm.lifted.label().lower() and "Charge" not in gm.lifted.label()
    gm.move((11.5, 14.5))
    gm.release((11.5, 14.5))
    assert stands(gm, "Rex") == ((11.5, 14.5), 3)
    assert "5.5″" in gm.log() and not gm.prompt()


def test_a_model_takes_the_stairs_when_the_storey_is_switched_in_mid_drag(open_app):
    stairs = box("stairs", 8.5, 11, 10, 13)
    gm = open_app(storeyed(BRIDGE, stairs, model("Ada", 8, 12), ladders_cost_height=False))
    gm.press("Ada")
    gm.move((12, 12))
    assert "ground" in gm.lifted.label().lower()
    assert gm.lifted.drag.areas[0].contains(shapely.Point(8, 16))
    gm.key("PgUp")
    assert "first floor" in gm.lifted.label().lower()
    walk, _ = gm.lifted.drag.areas
    assert walk.contains(shapely.Point(12, 14)) and not walk.contains(shapely.Point(8, 16))
    gm.release((12, 12))
    assert stands(gm, "Ada") == ((12, 12), 3) and not gm.prompt()


def test_a_model_climbs_a_wall_and_goes_in_by_the_upstairs_window(open_app):
    gm = open_app(storeyed(*facade(), model("Ada", 8.5, 10)))
    gm.press("Ada")
    gm.move((11, 10))
    gm.key("PgUp")
    assert "climb" in gm.lifted.label()
    gm.release((11, 10))
    assert "3″" in gm.prompt()
    gm.roll("44")
    assert stands(gm, "Ada") == ((11, 10), 3)


def test_a_model_that_misses_its_jump_falls_to_the_floor_below(open_app):
    planks = [up(6, box("floor", x, 0, x + 4, 24)) for x in (6, 12)]
    gm = open_app(storeyed(up(3, box("floor", 0, 0, 20, 24)), *planks, up(6, model("Ada", 9, 12))))
    gm.key("PgUp", "PgUp")
    gm.drag("Ada", (13, 12))
    assert "first floor" in gm.prompt().lower()
    gm.roll("11")
    gm.roll("11")
    assert stands(gm, "Ada") == ((11, 12), 3) and gm.session.level == 3


def test_a_waypoint_keeps_its_storey_and_the_drop_takes_what_is_below(open_app):
    gm = open_app(storeyed(BRIDGE, up(3, model("Ada", 11, 10))))
    gm.key("PgUp")
    gm.press("Ada")
    gm.move((11, 13))
    gm.key("W")
    gm.move((9, 13))
    gm.release((9, 13))
    assert stands(gm, "Ada") == ((9, 13), 0) and "5″" in gm.log()


def test_a_low_walkway_is_taken_where_there_is_no_room_under_it(open_app):
    things = up(1.4, box("floor", 10, 8, 14, 16)), box("ramp", 9, 11, 10, 13)
    gm = open_app(storeyed(*things, model("Ada", 8, 12)))
    gm.press("Ada")
    gm.move((11.5, 12))
    assert "1.4″ up" in gm.lifted.label()
    gm.release((11.5, 12))
    assert stands(gm, "Ada") == ((11.5, 12), 1.4)


def test_a_drop_on_an_enemy_charges_it_only_on_its_own_storey(open_app):
    things = BRIDGE, box("stairs", 8.5, 11, 10, 13), up(3, model("Rex", 10.6, 15))
    gm = open_app(storeyed(*things, model("Ada", 8, 12)))
    gm.press("Ada")
    gm.move((10.6, 15))
    assert "Charge" not in gm.lifted.label()
    gm.key("PgUp")
    assert "Charge Rex" in gm.lifted.label()
    gm.key("Esc")


def test_models_deploy_and_shift_on_the_storey_in_view(open_app):
    state = storeyed(*ZONES, up(3, box("floor", 1, 8, 5, 16)), model("Ada", 3, 4), goes_first=1)
    gm = open_app(state)
    gm.push("Set up")
    gm.key(*"NNNNNNN")
    gm.key("PgUp")
    gm.click((3, 12))
    assert stands(gm, "Ada") == ((3, 12), 3)
    gm.key("Esc")
    gm.press("Ada")
    gm.move((3, 14))
    gm.key("PgDown")
    gm.release((3, 14))
    assert stands(gm, "Ada") == ((3, 14), 0)
