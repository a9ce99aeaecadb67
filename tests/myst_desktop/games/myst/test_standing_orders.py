import pytest

from engine.myst.items import Engagement
from engine.myst.state import myst
from tests.engine.myst.referee import BOW, TABLE, state_with
from tests.gm import SHIFT

CAST = [("Ada", "C3", 1), ("Orc", "L3", 2), ("Imp", "L6", 2, BOW)]


def plan(gm, name):
    return myst(gm.session.state).status(gm.figure(name).id).plan


def with_orders(open_app):
    gm = open_app(state_with(CAST, factors=TABLE))
    gm.click("Orc")
    gm.click("Imp", SHIFT)
    gm.key("Alt+1")
    return gm


def test_several_get_an_order_at_once_and_it_shows_on_them(open_app):
    gm = with_orders(open_app)
    for name in ("Orc", "Imp"):
        gm.move(name)
        assert "Attack the nearest" in gm.window.workspace.under_pointer()
    gm.key("Alt+5")
    assert myst(gm.session.state).standing_orders == {}


def test_the_plans_are_drawn_and_one_key_accepts_them_with_one_undo(open_app, qtbot):
    gm = open_app(state_with(CAST, factors=TABLE))
    bare = gm.view.viewport().grab().toImage().copy(*_around(gm, "I3"))
    gm.click("Orc")
    gm.click("Imp", SHIFT)
    gm.key("Alt+1")
    qtbot.waitUntil(lambda: gm.view.viewport().grab().toImage().copy(*_around(gm, "I3")) != bare)
    gm.key("F6")
    before = gm.session.game
    gm.key("N")
    assert isinstance(plan(gm, "Orc")[-1], Engagement) and plan(gm, "Imp")
    gm.key("Ctrl+Z")
    assert gm.session.game == before


def _around(gm, cell):
    at = gm.view.to_screen(gm.point(cell)).toPoint()
    return at.x() - 20, at.y() - 20, 40, 40


def test_a_drag_replaces_an_accepted_plan(open_app):
    gm = with_orders(open_app)
    gm.key("F6", "N", "Esc")
    gm.drag("Orc", "L1")
    assert not any(isinstance(item, Engagement) for item in plan(gm, "Orc"))
    assert gm.mat.grid.name(plan(gm, "Orc")[-1].to) == "L1"


def test_in_free_order_the_same_key_plays_them_with_no_prompt(open_app):
    gm = with_orders(open_app)
    gm.click("Ada")
    gm.click("Imp")
    gm.key("Alt+2")
    faces = iter((1, 2, 3))
    gm.session.dice.randint = lambda *_: next(faces)
    gm.key("N")
    assert gm.cell_of("Orc") == "F3" and gm.prompt() == ""
    assert "Imp shoots at Ada: 46" in gm.text_of(gm.window.workspace.result)
    gm.key("N")
    assert gm.session.state.round == 2


def test_a_place_to_guard_is_clicked_in_prepare(open_app):
    gm = open_app(state_with(CAST))
    gm.key("F4")
    gm.click("Orc")
    gm.key("Alt+3")
    gm.click("J3")
    gm.key("F5", "N")
    assert gm.cell_of("Orc") == "J3"


def test_a_copy_keeps_its_standing_order(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "J3", 2)]))
    gm.click("Orc")
    gm.key("Alt+2", "Ctrl+D", "Ctrl+C")
    gm.move("F8")
    gm.key("Ctrl+V")
    orders = myst(gm.session.state).standing_orders
    assert [orders[gm.figure(name).id].kind for name in ("Orc 2", "Orc 3")] == ["shoot"] * 2


def test_figures_selected_in_a_round_have_no_corners_to_stretch(open_app):
    gm = open_app(state_with(CAST))
    gm.drag("K1", "N8")
    before = gm.mat.figures
    gm.drag((12.0, 6.0), (14.0, 9.0))
    assert gm.mat.figures == before


@pytest.mark.parametrize(("keys", "breaks_in"), [(["Alt+1"], False), ([], True)])
def test_a_step_given_up_under_a_standing_order_is_only_logged(open_app, keys, breaks_in):
    gm = open_app(state_with(CAST[:2], ground=[("mud", "K3")]))
    gm.click("Orc")
    gm.key(*keys, "F6")
    gm.drag("Orc", "K3")
    gm.push("Order only")
    gm.roll("=1")
    gm.key("F7")
    gm.drag("Orc", "L5")
    assert "Orc loses the 1 PM" in gm.log() and bool(gm.notice()) == breaks_in
