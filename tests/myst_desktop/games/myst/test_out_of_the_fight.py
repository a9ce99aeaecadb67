"""Whoever is out of the fight lies there, and can be healed, carried, taken off and put back."""

from msgspec.structs import replace
from PySide6.QtTest import QTest

from engine.files.library import open_library
from engine.myst import sheet_of
from engine.myst.state import myst
from myst_desktop.features.library.location import library_path
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from tests.engine.myst.referee import state_with

CAST = [("Ada", "B3", 1), ("Bo", "B5", 1), ("Cy", "B7", 1), ("Orc", "J3", 2)]


def listed(gm):
    cast = gm.control("Figures in play")
    items = map(cast.topLevelItem, range(cast.topLevelItemCount()))
    return {item.text(0): item for item in items}


def pick(gm, name):
    cast = gm.control("Figures in play")
    spot = cast.visualItemRect(listed(gm)[name]).center()
    QTest.mouseClick(cast.viewport(), LEFT, NO_KEYS, spot)
    gm.settle()


def felled(open_app):
    gm = open_app(state_with(CAST))
    gm.drag("Ada", "D3")
    gm.push("Rule a hit")
    gm.roll("1")
    gm.fill("Damage", 9)
    gm.push("Out of the fight")
    gm.key("Enter")
    return gm


def test_it_lies_there_is_carried_for_nothing_and_gets_up(open_app, tmp_path):
    gm = felled(open_app)
    gm.reopen(tmp_path / "fallen.mystmat")
    assert listed(gm)["Ada"].text(1) == "out" and gm.cell_of("Ada") == "D3"
    gm.drag("Ada", "P9")
    assert gm.cell_of("Ada") == "P9" and "Damage: head 9." in gm.text_of(gm.window)
    assert not gm.window.table["myst.engage"].isEnabled()
    gm.push("Back in the fight")
    assert listed(gm)["Ada"].text(2) == "4 PM" and "Ada is back in the fight." in gm.log()


def test_it_is_left_out_of_the_order_and_is_nobodys_enemy(open_app):
    gm = felled(open_app)
    gm.key("F6")
    assert gm.figure("Ada").id not in myst(gm.session.state).ordering.declarations
    gm.press("Orc")
    gm.move("I3")
    assert [line.target.name for line, _ in gm.lifted.lines] == ["Bo", "Cy"]
    gm.release("I3")


def test_taken_off_it_stays_listed_and_comes_back_to_a_free_cell(open_app):
    gm = felled(open_app)
    gm.push("Take off the mat")
    assert listed(gm)["Ada"].text(1) == "taken off"
    gm.drag("Bo", "D3")
    pick(gm, "Ada")
    gm.push("Put back on the mat")
    assert gm.cell_of("Ada") in ("C3", "E3", "D2", "D4") and gm.figure("Ada").on_mat
    assert sheet_of(gm.figure("Ada")).damage == {"head": 9}


def without_ada():
    """As the first release left a character that was out of the fight."""
    state = state_with(CAST)
    return replace(state, mat=state.mat.put(replace(state.mat.figures[0], on_mat=False)))


def test_an_older_file_gets_its_character_back_in_prepare_too(open_app):
    gm = open_app(replace(without_ada(), playing=False))
    pick(gm, "Ada")
    gm.push("Put back on the mat")
    assert gm.figure("Ada") in gm.mat.fighters() and gm.cell_of("Ada") == "B3"


def test_a_party_is_kept_with_those_taken_off(open_app):
    gm = open_app(without_ada())
    gm.drag("A2", "C8")
    gm.in_dialogs(lambda: gm.menu("library:keep"), lambda _: gm.push("Keep"))
    (party,) = open_library(library_path()).entries
    assert sorted(f.name for f in party.mat.figures if f.on_mat) == ["Ada", "Bo", "Cy"]
