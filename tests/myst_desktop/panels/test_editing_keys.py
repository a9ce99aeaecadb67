"""Where text is being typed, the editing keys act on it and leave the mat alone."""

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.engine.trench.battle import model, table
from tests.scenes import figure, scene, wall

EDITS = {
    "Ctrl+A 6": "6",
    "Ctrl+A Del Del Backspace": "",
    "Left 6": "162",
    "Home Del": "2",
    "Shift+Left Ctrl+X Home Ctrl+V": "21",
    "Ctrl+A Ctrl+C End Ctrl+V": "1212",
    "Ctrl+A Del Ctrl+Z": "12",
    "Ctrl+Backspace": "",
}


@pytest.mark.parametrize("keys", EDITS)
@pytest.mark.parametrize("clicked", [False, True])
def test_in_the_field_for_real_dice(open_app, keys, clicked):
    gm = open_app(table(model("Ada", 5, 10), model("Zed", 34, 22), wall((1, 1), (4, 1))))
    gm.drag("Ada", (14, 10))
    game, selection, dice = (
        gm.session.game,
        gm.session.selection,
        gm.window.workspace.side.prompt.dice,
    )
    if clicked:
        gm.click_on(dice)
    gm.type("12")
    gm.key(*keys.split())
    assert dice.text() == EDITS[keys]
    assert (gm.session.game, gm.session.selection) == (game, selection)


@pytest.mark.parametrize("keys", EDITS)
def test_in_a_field_of_the_inspector(open_app, keys):
    gm = open_app(scene(figure("Ada", 2.5, 2.5), wall((1, 1), (4, 1))))
    gm.click("Ada")
    gm.key("Ctrl+2")
    gm.fill("Name", "12", then=None)
    gm.key(*keys.split())
    assert gm.control("Name", QLineEdit).text() == EDITS[keys]
    assert gm.session.selection == (1,) and [f.at for f in gm.mat.figures] == [(2.5, 2.5)]


def test_the_log_is_selected_and_copied(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5), wall((1, 1), (4, 1)), playing=True))
    gm.drag("Ada", "C5")
    gm.window.workspace.log.setFocus()
    gm.key("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == gm.log() != "" and gm.session.selection == (1,)
