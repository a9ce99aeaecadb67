"""The quiet mode, with real mouse and key events."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.myst import sheet_of
from engine.trench.state import Status, rules_of
from tests.engine.myst.referee import state_with
from tests.engine.trench.battle import gun, model, table
from tests.myst_desktop.features.test_follow_mat import PARTY, listed


def is_calm(gm):
    kinds = {entry.kind for entry in gm.session.game.entries}
    return kinds <= {"plain", "heading"} and not (gm.notice() or gm.prompt() or listed(gm))


def test_figures_go_anywhere_and_the_rules_resume_from_there(open_app):
    gm = open_app(state_with(PARTY))
    gm.key("P")
    assert gm.control("Back to the rules")
    gm.press("Ada")
    gm.move("L8")
    assert gm.lifted.label() == "L8" and gm.lifted.drag is None and not gm.lifted.lines
    gm.release("L8")
    gm.key("Left")
    gm.drag("Bo", (-0.4, 5.5))
    assert (gm.cell_of("Ada"), gm.cell_of("Bo")) == ("K8", "A6") and is_calm(gm)
    gm.push("Back to the rules")
    gm.press("Ada")
    gm.move("J8")
    assert gm.lifted.drag is not None
    gm.release("J8")
    assert "K8" in gm.log().splitlines()[-1]


def test_a_key_or_a_click_marks_a_wound(open_app):
    gm = open_app(state_with(PARTY))
    gm.push("Quiet mode")
    gm.move("Orc")
    gm.key("1", "1")
    gm.fill("Damage to mark", 5, then="Enter")
    gm.push("chest")
    gm.push("chest")
    QTest.mouseClick(
        gm.window.windowHandle(),
        Qt.MouseButton.RightButton,
        pos=(chest := gm.control("chest")).mapTo(gm.window, chest.rect().center()),
    )
    gm.settle()
    assert sheet_of(gm.figure("Orc")).damage == {"head": 2, "chest": 5}
    gm.push("Out of the fight")
    assert gm.figure("Orc").is_out and is_calm(gm)


def test_blood_down_and_out(open_app):
    gm = open_app(table(model("Ada", 5, 10), model("Rex", 9, 10), model("Zed", 30, 20)))
    gm.key("P")
    gm.move("Rex")
    gm.key("1", "1", "1", "Alt+1", "2")
    assert rules_of(gm.session.state).status(gm.figure("Rex").id) == Status(blood=2, down=True)
    gm.key("3")
    assert not gm.figure("Rex").on_mat and is_calm(gm)
    gm.key("3")
    assert gm.figure("Rex").on_mat and is_calm(gm)


def test_a_click_on_an_enemy_only_selects_it(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10)))
    gm.drag("Ada", (6, 10))
    gm.key("P")
    gm.click("Rex")
    assert gm.session.selected_figure.name == "Rex" and is_calm(gm)


def test_marking_damage_keeps_a_move_that_is_still_to_be_made(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Zed", 30, 20)))
    gm.drag("Ada", (14, 10))
    gm.roll("1 1")
    gm.key("P", "2")
    assert listed(gm) == ["Ada: F11 → L11 (11.0″, 10.0″)"]


def test_it_drops_an_open_prompt_and_undo_brings_that_back(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Zed", 30, 20)))
    gm.drag("Ada", (14, 10))
    gm.key("P")
    assert gm.session.quiet and gm.prompt() == ""
    gm.key("Ctrl+Z")
    assert not gm.session.quiet and "RISKY" in gm.prompt()


def test_the_rules_buttons_and_keys_rest_too(open_app):
    gm = open_app(state_with(PARTY))
    gm.click("Ada")
    gm.key("P", "N", "F6", "Shift+F")
    side = gm.window.workspace.side
    assert gm.session.state.round == 1 and gm.session.quiet and gm.log() == ""
    assert not any(word in gm.text_of(side) for word in ("End the round", "Engage", "order"))
    gm.key("P")
    assert all(word in gm.text_of(side) for word in ("End the round", "Engage", "order"))


def test_so_do_a_battles(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10)))
    gm.click("Ada")
    before = gm.session.game
    gm.key("P", "N", "Shift+F")
    assert gm.session.game == before and gm.session.quiet
    with pytest.raises(LookupError):
        gm.control("Set up")


def test_the_amount_gives_the_keys_back_when_the_pointer_goes_to_the_mat(open_app):
    gm = open_app(state_with(PARTY))
    gm.key("P")
    gm.click("Ada")
    gm.fill("Damage to mark", 9, then=None)
    gm.move("Bo")
    gm.key("1")
    assert sum(sheet_of(gm.figure("Bo")).damage.values()) == 9
