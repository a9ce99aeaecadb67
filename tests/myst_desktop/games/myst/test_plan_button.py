"""Declaring from the table: an action whose target is picked when its time comes."""

from msgspec.structs import replace

from engine.myst import Deed, sheet_of
from engine.play import Edit
from tests.engine.myst.referee import BOW, MACE, SWORD, TABLE, state_with

CAST = [("Ada", "B3", 1, SWORD, BOW), ("Orc", "J3", 2, MACE), ("Imp", "P8", 2)]


def declaring(open_app, cast=CAST):
    gm = open_app(state_with(cast, factors=TABLE))
    gm.key("F6")
    return gm


def roll_the_order(gm):
    gm.key("N")
    gm.roll("=99")
    gm.key("Enter")


def test_an_archer_with_no_target_rolls_with_its_bow_and_aims_later(open_app):
    gm = declaring(open_app)
    gm.drag("Orc", "I3")
    gm.pick("Ada's action", "Shoot: bow")
    assert "shooting\n+40" in gm.text_of(gm.window.workspace.strip)
    roll_the_order(gm)
    gm.push("Begin shooting")
    assert "Orc: 12 m, clear, 91.5% to hit" in gm.prompt()
    gm.key("Enter")
    assert "Ada shoots at Orc" in gm.prompt()


def test_it_stands_when_a_move_is_planned_and_follows_that(open_app):
    gm = declaring(open_app)
    gm.pick("Ada's action", "Shoot: bow")
    gm.drag("Ada", "D3")
    assert "to D3, shooting\n+30" in gm.text_of(gm.window.workspace.strip)
    roll_the_order(gm)
    assert gm.cell_of("Ada") == "D3" and "Begin shooting" in gm.prompt()


def test_moving_can_be_declared_with_no_route(open_app):
    gm = declaring(open_app)
    gm.pick("Ada's action", "Engage: sword")
    gm.pick("Ada's action", "It also moves")
    gm.key("N")
    assert "(moving and engaging)" in gm.prompt()


def test_an_engagement_that_a_new_drag_replaces_is_not_declared(open_app):
    gm = declaring(open_app)
    gm.drag("Ada", "Orc")
    gm.drag("Ada", "B5")
    gm.key("N")
    assert "(moving)" in gm.prompt()


def test_a_spell_of_the_sheet_is_the_one_cast(open_app):
    gm = declaring(open_app)
    ada = gm.figure("Ada")
    ward = Deed(name="Ward", pm=2, test="none")
    gm.session.do(Edit((replace(ada, sheet=replace(sheet_of(ada), spells=(ward,))),)))
    gm.drag("Orc", "I3")
    gm.pick("Ada's action", "Ward")
    roll_the_order(gm)
    gm.push("Begin Ward")
    assert "Ada: Ward, 2 PM" in gm.log()


def test_the_gms_declaration_takes_the_place_of_a_standing_order(open_app):
    gm = declaring(open_app)
    gm.click("Orc")
    gm.key("Alt+1")
    assert gm.control("Orc's action").text() == "Attack the nearest"
    gm.pick("Orc's action", "Engage: mace")
    assert gm.control("Orc's action").text() == "engaging"
    assert "Accept the proposed" not in gm.text_of(gm.window.workspace.strip)


def test_ten_figures_take_two_columns_on_a_laptop(open_app):
    gm = open_app(state_with([(f"Man {n}", f"B{n + 1}", 1 + n // 5) for n in range(10)]))
    gm.window.resize(1366, 768)
    gm.key("F6")
    rows = [gm.control(f"Man {n}'s dice").parentWidget() for n in range(10)]
    assert len({row.y() for row in rows}) == 5


def test_escape_during_the_order_rolls_keeps_the_dice_with_their_triples(open_app):
    gm = declaring(open_app, [("Ada", "B3", 1), ("Bo", "B6", 1), ("Cy", "B9", 1)])
    gm.key("N")
    gm.roll("888")
    gm.key("Enter")
    gm.roll("=90")
    gm.key("Esc")
    assert [gm.control(f"{name}'s dice").text() for name in ("Ada", "Bo")] == ["8 8 8", "=90"]
    gm.key("N")
    assert "Cy's order roll" in gm.prompt()
    gm.roll("123")
    gm.key("Enter")
    assert "Order: Ada, Bo, Cy." in gm.log() and gm.log().count("Bo's order roll") == 1
