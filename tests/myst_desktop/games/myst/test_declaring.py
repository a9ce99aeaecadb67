"""A drag is the declaration: engaging, shooting and doors, and the round that follows from them."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.mat import make_piece
from engine.myst import Weapon
from engine.myst.state import myst
from tests.engine.myst.referee import BOW, MACE, SWORD, TABLE, state_with
from tests.gm import SHIFT
from tests.myst_desktop.games.myst.test_order import bars, order, set_order

WALL_AND_DOOR = [
    make_piece("wall", [(4, 0), (4, 2)]),
    make_piece("door", [(4, 2), (4, 3)]),
    make_piece("wall", [(4, 3), (4, 14)]),
]


def rules(gm):
    return myst(gm.session.state)


def door(gm):
    return next(piece.door for piece in gm.mat.terrain if piece.door)


def label_over(gm, name, place, **how):
    gm.press(name, **how)
    gm.move(place)
    return gm.lifted.label()


@pytest.mark.parametrize("grid", ["square", "hex_pointy"])
def test_dropping_on_an_enemy_walks_there_and_engages(open_app, grid):
    gm = open_app(state_with([("Ada", "B3", 1, SWORD), ("Orc", "F3", 2, MACE)], grid=grid))
    assert label_over(gm, "Ada", "Orc") == "Engage Orc: 3 + 3 PM"
    gm.release("Orc")
    assert gm.cell_of("Ada") == "E3" and "Ada attacks Orc" in gm.prompt()
    gm.key("Esc")
    assert gm.cell_of("Ada") == "B3"


@pytest.mark.parametrize(("cell", "ends"), [("G3", "F3"), ("R3", "H3")])
def test_an_enemy_too_far_to_engage_is_closed_on(open_app, cell, ends):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", cell, 2)]))
    assert "Too few PM to engage" in label_over(gm, "Ada", "Orc")
    gm.release("Orc")
    assert gm.cell_of("Ada") == ends and not gm.prompt() and not rules(gm).melees


def test_shift_drag_shoots_with_the_odds_of_its_label(open_app):
    gm = open_app(state_with([("Ada", "B3", 1, BOW), ("Orc", "J3", 2)], factors=TABLE))
    # 40 + 3d10 against 50: 84 throws of 1,000 total under 10, and 5-5-5 fails too.
    label = label_over(gm, "Ada", "Orc", keys=SHIFT)
    assert label.splitlines() == ["Shoot Orc: 3 PM, bow", "12 m, clear, 91.5% to hit"]
    gm.release("Orc")
    assert "Ada shoots at Orc" in gm.prompt()
    gm.roll("123")
    assert rules(gm).status(gm.figure("Ada").id).holds_still


def test_a_shooter_who_means_to_move_says_so_in_the_roll(open_app):
    gm = open_app(state_with([("Ada", "B3", 1, BOW), ("Orc", "J3", 2)], factors=TABLE))
    gm.drag("Ada", "Orc", keys=SHIFT)
    gm.choose("Pace", "On the move (+5)")
    gm.view.setFocus()
    gm.roll("=54")
    gm.drag("Ada", "B5")
    assert gm.cell_of("Ada") == "B5" and "On the move 5" in gm.log() and not gm.prompt()


def test_shift_pressed_in_mid_drag_aims_and_the_weapon_that_carries_is_taken(open_app):
    knife = Weapon(name="knife", ranged=True, range=6.0)
    gm = open_app(state_with([("Ada", "B3", 1, knife, BOW), ("Orc", "J3", 2)], factors=TABLE))
    label_over(gm, "Ada", "Orc")
    QTest.keyPress(gm.view, Qt.Key.Key_Shift)
    assert gm.lifted.label().startswith("Shoot Orc: 3 PM, bow")
    gm.key("X")
    assert "knife" in gm.lifted.label() and "range is 6 m" in gm.lifted.label()
    QTest.keyRelease(gm.view, Qt.Key.Key_Shift)
    assert gm.lifted.label().startswith("Close on Orc")
    gm.key("Esc")
    gm.release("Orc")


def test_the_gesture_is_named_and_shift_click_still_selects(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Bo", "B5", 1)]))
    gm.click("Ada")
    assert "Shift-drag on to an enemy shoots" in gm.text_of(gm.window)
    assert "Shift-drag" in gm.window.table["myst.shoot"].text()
    gm.click("Bo", SHIFT)
    assert len(gm.session.selection) == 2


def test_the_order_roll_follows_from_the_plans_and_the_dice_come_in_a_row(open_app):
    cast = [("Ada", "B3", 1, BOW), ("Bo", "B6", 1, BOW), ("Cy", "B9", 1), ("Orc", "P3", 2)]
    gm = open_app(state_with(cast, factors=TABLE))
    gm.key("F6")
    gm.drag("Ada", "Orc", keys=SHIFT)
    gm.drag("Bo", "Orc", keys=SHIFT)
    gm.drag("Bo", "D6")
    table = gm.text_of(gm.window.workspace.strip)
    assert "shoots Orc\n+40" in table and "shoots Orc, to D6\n+30" in table
    gm.key("N")
    for dice in ("900", "899", "123"):
        gm.roll(dice)
    assert "(shooting): 69 = Agility 10 + Ranged 30" in gm.log()
    assert "(moving and shooting): 56 = Agility 10 + Athletics 20" in gm.log()
    gm.key("Enter")
    assert "Ada shoots at Orc" in gm.prompt() and "needs 50" in gm.prompt()
    gm.roll("=1")
    assert "Bo shoots at Orc" in gm.prompt() and "needs 55" in gm.prompt()
    gm.roll("=1")
    assert gm.cell_of("Bo") == "D6" and not gm.prompt()
    gm.key("Ctrl+Z")
    assert "Bo shoots at Orc" in gm.prompt()
    gm.roll("=2")
    gm.key("N")
    assert gm.session.state.round == 2
    assert gm.text_of(gm.window.workspace.strip).count("no plan yet") == 4


def test_a_plan_to_engage_follows_its_target(open_app):
    gm = open_app(state_with([("Ada", "B3", 1, SWORD), ("Orc", "H3", 2, MACE)]))
    gm.key("F6")
    assert "It engages if they meet in time" in label_over(gm, "Ada", "Orc")
    gm.release("Orc")
    gm.drag("Orc", "Ada")
    set_order(gm, "Ada", "Orc")
    assert bars(gm, "Orc")[-1] == ("engages Ada", 3, 5)
    gm.key("N")
    assert (gm.cell_of("Ada"), gm.cell_of("Orc")) == ("E3", "F3")
    assert "Orc engages Ada" in gm.log() and "held up" not in gm.log()


def test_a_new_drag_takes_the_place_of_a_plan_to_engage(open_app):
    gm = open_app(state_with([("Ada", "B3", 1, BOW), ("Orc", "F3", 2)], factors=TABLE))
    gm.key("F6")
    gm.drag("Ada", "Orc")
    gm.drag("Ada", "B5")
    assert "\nto B5\n" in gm.text_of(gm.window.workspace.strip)
    gm.drag("Ada", "Orc")
    gm.drag("Ada", "Orc", keys=SHIFT)
    assert "\nshoots Orc\n" in gm.text_of(gm.window.workspace.strip)


def test_a_door_is_priced_once_and_opened_on_the_way(open_app):
    gm = open_app(state_with([("Ada", "C3", 1), ("Orc", "G3", 2)], pieces=WALL_AND_DOOR))
    assert "you will be asked its price" in label_over(gm, "Ada", "E3")
    gm.release("E3")
    gm.roll("2")
    assert (gm.cell_of("Ada"), door(gm)) == ("E3", "open")
    assert "Ada C3 to E3: 4 PM = 2 steps, +2 opening the door" in gm.log()
    gm.click((4, 2.5))
    gm.key("F8")
    gm.drag("Ada", "D3")
    assert gm.cell_of("Ada") == "D3" and not gm.prompt()


def test_a_planned_door_opens_on_its_last_payment_and_only_once(open_app):
    cast = [("Ada", "D3", 1), ("Bo", "B3", 1)]
    gm = open_app(state_with(cast, pieces=WALL_AND_DOOR, door_pm=2))
    gm.key("F6")
    gm.drag("Ada", "G3")
    gm.drag("Bo", "E3")
    set_order(gm, "Ada", "Bo")
    assert bars(gm, "Ada")[:2] == [("opens the door", 1, 2), ("E3", 3, 3)]
    assert "opens the door" not in str(bars(gm, "Bo"))
    gm.push("One tick")
    assert door(gm) == "closed"
    gm.key("N")
    while gm.prompt():
        gm.key("Enter")
    assert (gm.cell_of("Ada"), gm.cell_of("Bo"), door(gm)) == ("G3", "E3", "open")


def test_a_secret_door_is_not_offered(open_app):
    pieces = [replace(piece, secret=bool(piece.door)) for piece in WALL_AND_DOOR]
    gm = open_app(state_with([("Ada", "C3", 1)], pieces=pieces, door_pm=1))
    gm.drag("Ada", "E3")
    assert gm.notice() == "The door by D3 is shut." and door(gm) == "closed"


def test_early_or_late_is_asked_once_and_can_be_changed(open_app, tmp_path):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "R3", 2)]))
    gm.key("F6", "N")
    gm.roll("=99")
    gm.push("Late: place 2")
    gm.key("Enter", "F8")
    gm.reopen(tmp_path / "late.mystmat")
    gm.key("N")
    gm.roll("=99")
    assert order(gm) == ["Orc", "Ada"] and not gm.prompt()
    gm.key("F8")
    assert "(late)" in gm.control("Ada's action").text()
    gm.pick("Ada's action", "Goes late")
    gm.key("N")
    gm.roll("=99")
    assert order(gm) == ["Ada", "Orc"] and not gm.prompt()


def test_escape_keeps_the_dice_of_a_tie(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Bo", "B6", 1)]))
    gm.key("F6", "N")
    for dice in ("=50", "=50", "=30"):
        gm.roll(dice)
    gm.key("Esc", "N")
    assert "Bo rolls again" in gm.prompt()
    gm.roll("=40")
    gm.key("Esc", "N", "Enter")
    assert "Order: Bo, Ada" in gm.log() and gm.log().count("Ada rolls again") == 1


def test_shooting_is_offered_unless_the_sheet_rules_it_out(open_app):
    gm = open_app(state_with([("Ada", "B3", 1, SWORD), ("Bo", "B5", 1), ("Orc", "F3", 2, MACE)]))
    assert "Hold Shift to shoot instead" in label_over(gm, "Bo", "Orc")
    gm.key("Esc")
    gm.release("Orc")
    assert "Its sheet has no ranged weapon" in label_over(gm, "Ada", "Orc", keys=SHIFT)


def test_a_shot_says_that_it_leaves_a_waypoint_unused(open_app):
    gm = open_app(state_with([("Ada", "B3", 1), ("Orc", "H3", 2)]))
    label_over(gm, "Ada", "C4", keys=SHIFT)
    gm.key("W")
    gm.move("Orc")
    assert "It does not move" in gm.lifted.label()
