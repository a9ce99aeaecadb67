"""The drag, with real mouse and key events."""

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import Figure, Mat, make_piece
from engine.play import State
from engine.trench import TrenchRules
from engine.trench.measure import engaged_with
from myst_desktop.games.trench.shading import cells_in
from tests.engine.trench.battle import blade, box, gun, model, table
from tests.gm import ALT

ADA, BO, FAR_OFF = model("Ada", 5, 10, gun()), model("Bo", 5, 20), model("Zed", 34, 22)


def near(point):
    return pytest.approx(point, abs=0.1)


def is_spent(gm, name):
    return gm.session.ui.status(gm.session.state, gm.figure(name)).spent


def test_picking_up_shades_the_walk_and_hatches_the_dash(open_app):
    gm = open_app(table(box("mud", 6, 0, 8, 24), ADA, FAR_OFF))
    before = gm.view.viewport().grab().toImage()
    gm.press("Ada")
    gm.move((5, 7))
    walk, risky = gm.lifted.drag.areas
    assert walk.contains(shapely.Point(8.9, 10)) and risky.contains(shapely.Point(9.1, 10))
    assert not risky.contains(shapely.Point(15.1, 10))
    shaded, pixel = gm.view.viewport().grab().toImage(), gm.view.to_screen((3.5, 12.5)).toPoint()
    assert shaded.pixelColor(pixel).red() < before.pixelColor(pixel).red() - 15
    gm.move((8.5, 10.7))
    assert gm.lifted.label().startswith("5.6″ to I11")
    gm.release((8.5, 10.7))
    assert "Ada moves F11 to I11: 5.6″ = 1.5″ + 2 × 2″ difficult" in gm.log()


def test_a_failed_dash_stops_at_the_mark_and_ends_the_activation(open_app):
    gm = open_app(table(ADA, BO, FAR_OFF, statuses={"Ada": {"blood": 2, "blessings": 1}}))
    gm.drag("Ada", (14, 10))
    assert "RISKY" in gm.prompt() and "58.3%" in gm.prompt()
    assert next(m.at for m in gm.session.question.marks if m.tone == "bad") == near((11, 10))
    gm.push("More: Spend blood")
    assert "31.9%" in gm.prompt()
    gm.roll("551")
    assert gm.figure("Ada").at == near((11, 10)) and is_spent(gm, "Ada")
    assert "6, failure (5 5 1, keeping 1 5; −1 blood)" in gm.log()
    gm.key("Ctrl+Z")
    assert gm.figure("Ada").at == (5, 10) and not is_spent(gm, "Ada")


def test_dash_first_fails_where_it_began(open_app):
    gm = open_app(table(ADA, FAR_OFF))
    gm.drag("Ada", (14, 10))
    gm.push("Dash first")
    gm.roll("12")
    assert gm.figure("Ada").at == (5, 10) and is_spent(gm, "Ada")


def test_a_prompt_survives_saving(open_app, tmp_path):
    gm = open_app(table(ADA, FAR_OFF))
    gm.drag("Ada", (14, 10))
    gm.reopen(tmp_path / "battle.mystmat")
    gm.roll("66")
    assert gm.figure("Ada").at == near((14, 10))


def test_a_failed_climb_stops_at_the_foot_of_the_wall(open_app):
    gm = open_app(table(box("building", 7, 0, 12, 24), ADA, FAR_OFF))
    gm.press("Ada")
    gm.move((10, 10))
    assert "RISKY: climb, Dash · 34%" in gm.lifted.label()
    gm.release((10, 10))
    assert "climb 3″" in gm.prompt()
    gm.roll("33")
    assert (gm.figure("Ada").at, gm.figure("Ada").z) == (near((6.5, 10)), 0)
    assert is_spent(gm, "Ada") and not gm.prompt()


def test_a_failed_jump_falls_in_with_an_injury_roll(open_app):
    gm = open_app(table(box("chasm", 6, 0, 8, 24), ADA, FAR_OFF))
    gm.drag("Ada", (9.5, 10))
    gm.roll("24")
    assert "Injury to Ada (fall)" in gm.prompt() and "+1 die: a fall of 3″" in gm.prompt()
    gm.roll("441")
    assert (gm.figure("Ada").at, gm.figure("Ada").z) == (near((7, 10)), -3)
    assert gm.session.ui.status(gm.session.state, gm.figure("Ada")).marks[0].name == "Down"


def test_a_failed_unseen_charge_goes_nowhere(open_app):
    gm = open_app(table(make_piece("wall", [(7, 9), (7, 11)]), ADA, model("Rex", 9, 10)))
    gm.drag("Ada", "Rex")
    assert "RISKY" in gm.prompt() and "charge Rex unseen" in gm.prompt()
    gm.roll("15")
    assert gm.figure("Ada").at == (5, 10) and is_spent(gm, "Ada")


def test_dropping_on_an_enemy_charges_with_the_chance_shown(open_app):
    gm = open_app(table(ADA, model("Rex", 16, 10), FAR_OFF))
    gm.press("Ada")
    gm.move("Rex")
    odds = [(each.model.name, each.chance) for each in gm.lifted.drag.chargeable]
    assert odds == [("Rex", pytest.approx(4 / 6))]
    assert gm.lifted.label() == "Charge Rex: needs 9″ · 66.7%"
    gm.release("Rex")
    gm.roll("4")
    assert "Ada is in melee with Rex." in gm.log()


def test_dragging_out_of_a_melee_offers_a_retreat_with_its_free_attack(open_app):
    gm = open_app(table(ADA, model("Rex", 6, 10, blade())))
    gm.drag("Ada", (2, 10))
    assert "Rex attacks" in gm.prompt()
    gm.key("Enter")
    gm.roll("11")
    assert gm.figure("Ada").at == near((2, 10)) and "Ada retreats" in gm.log()


def test_one_key_switches_to_the_shorter_risky_route(open_app):
    gm = open_app(table(box("fire", 6.5, 8.6, 7.5, 11.4), ADA, FAR_OFF))
    gm.press("Ada")
    gm.move((9, 10))
    assert "RISKY" not in gm.lifted.label() and "R: 4″ with dangerous ground" in gm.lifted.label()
    gm.key("R")
    assert "RISKY: dangerous ground" in gm.lifted.label()
    gm.key("R")
    assert "RISKY" not in gm.lifted.label()
    gm.key("R")
    gm.release((9, 10))
    assert "entering dangerous ground" in gm.prompt()


def test_a_waypoint_lengthens_the_route_and_can_be_taken_back(open_app):
    gm = open_app(table(ADA, FAR_OFF))
    gm.press("Ada")
    gm.move((8, 10))
    gm.key("W")
    gm.move((8, 14))
    assert gm.lifted.drag.plan.route.cost == pytest.approx(7, abs=0.1) and gm.lifted.drag.risky
    gm.key("Backspace")
    assert gm.lifted.drag.plan.route.cost == pytest.approx(5, abs=0.1)


def test_an_illegal_drop_gives_its_reason_and_loses_nothing(open_app):
    gm = open_app(table(box("rock", 7, 8, 12, 13), ADA, FAR_OFF))
    before = gm.session.game
    gm.drag("Ada", (9.5, 10.5))
    assert "No room" in gm.notice()
    gm.drag("Ada", (25, 3))
    assert "Too far" in gm.notice() and gm.session.game is before
    gm.drag("Ada", (25, 3), keys=ALT)
    assert gm.figure("Ada").at == near((25, 3))


def test_a_move_out_of_turn_is_refused_and_allowed_in_one_step(open_app):
    gm = open_app(table(ADA, BO, FAR_OFF))
    gm.drag("Ada", (8, 10))
    gm.drag("Bo", (8, 20))
    assert "belongs to B" in gm.notice() and gm.figure("Bo").at == (5, 20)
    gm.push("Allow it anyway")
    assert gm.figure("Bo").at == near((8, 20)) and "Allowed despite" in gm.log()


def test_moving_by_whole_cells(open_app):
    gm = open_app(table(model("Ada", 5.5, 10.5), FAR_OFF))
    gm.menu("trench.squares")
    gm.press("Ada")
    gm.move((11.8, 10.2))
    cells = cells_in(gm.mat.grid, gm.lifted.drag.areas[0])
    assert (11, 10) in cells and (11, 11) not in cells and (9, 14) in cells
    gm.release((11.8, 10.2))
    assert gm.figure("Ada").at == (11.5, 10.5) and not gm.prompt()


def test_prepare_shows_a_what_if_and_spends_nothing(open_app):
    gm = open_app(replace(table(ADA, FAR_OFF), playing=False))
    gm.press("Ada")
    gm.move((14, 10))
    assert "RISKY: Dash" in gm.lifted.label()
    gm.release((14, 10))
    assert not gm.prompt() and not gm.session.state.rules.activated


def test_bare_figures_on_a_new_mat_can_move_and_shoot_at_once(open_app):
    figures = Figure(name="Ada", at=(5.0, 10.0)), Figure(name="Rex", at=(15.0, 10.0), side=2)
    gm = open_app(State(mat=Mat().put(*figures), rules=TrenchRules()))
    gm.key("F5")
    gm.drag("Ada", (8, 10))
    gm.key("Shift+F")
    gm.roll("55")
    gm.roll("55")
    assert "Victory for A" in gm.log()


@pytest.fixture
def impatient(monkeypatch):
    """The routes are not waited for, as when a long Movement makes them slow."""
    monkeypatch.setattr("myst_desktop.games.trench.drag._SECONDS_WORTH_WAITING", 0)


def test_slow_routes_are_found_between_frames(open_app, qtbot, impatient):
    gm = open_app(table(box("mud", 7, 0, 8, 24), ADA, FAR_OFF))
    drag = gm.session.ui.pick_up(gm.session, gm.figure("Ada"))
    drag.move_to((9.5, 10.0))
    assert drag.label() == "Finding the routes… 0%" and drag.command().to == (9.5, 10)
    gm.press("Ada")
    gm.move((9.5, 10))
    qtbot.waitUntil(lambda: not gm.lifted.unfinished)
    assert gm.lifted.label().startswith("5.5″ to J1")
    gm.release((9.5, 10))
    assert gm.figure("Ada").at == near((9.5, 10))


def test_a_flyer_is_told_that_a_roof_is_too_high_and_the_gm_may_allow_it(open_app):
    tower, flyer = box("building", 9, 5, 15, 15, height=10.0), model("Ada", 5, 10, "FLYING")
    gm = open_app(table(tower, flyer, FAR_OFF, edition="final"))
    gm.press("Ada")
    gm.move((10.5, 10))
    assert "must land" in gm.lifted.label()
    gm.release((10.5, 10))
    assert gm.figure("Ada").at == (5, 10)
    gm.key("Shift+A")
    gm.roll("44")
    assert gm.figure("Ada").z == 10


def test_a_final_charge_offers_to_carry_on_round_its_target(open_app):
    gm = open_app(table(ADA, model("Rex", 9, 10), model("Sam", 10, 11.8), edition="final"))
    gm.drag("Ada", (9, 10))
    assert "Ada may carry on round Rex" in gm.prompt()
    gm.push("Engage Sam too")
    assert len(engaged_with(gm.mat, gm.figure("Ada"))) == 2


def test_a_shut_door_is_named_as_what_bars_the_way(open_app):
    gm = open_app(table(make_piece("door", [(8, 0), (8, 24)]), ADA, FAR_OFF))
    gm.drag("Ada", (10, 10))
    assert gm.notice().startswith("A shut door is in the way")
