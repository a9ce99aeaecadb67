import random
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDockWidget, QTreeWidget

from engine.files import GAMES
from tests.scenes import figure, patch, scene, wall


@pytest.mark.parametrize("game", GAMES)
def test_no_key_does_two_things(open_app, game):
    gm = open_app(scene(game=game))
    keys = Counter(QKeySequence(k).toString() for row, _ in gm.window.table for k in row.shortcuts)
    keys.update(["Q", "E", "W"])
    assert [key for key, uses in keys.items() if uses > 1] == []


def test_every_action_is_in_a_menu_and_every_tool_has_a_hint(open_app):
    gm = open_app(scene())
    menus = [action.menu() for action in gm.window.menuBar().actions()]
    for menu in menus:
        menus += [action.menu() for action in menu.actions() if action.menu()]
    in_menus = {action for menu in menus for action in menu.actions()}
    for row, built in gm.window.table:
        assert built in in_menus
        if row.key.startswith("tool:"):
            gm.key(row.shortcuts[0])
            assert built.isChecked() and len(gm.window.hint.text()) > 15


def test_the_palette_finds_and_runs_a_command(open_app):
    gm = open_app(scene())

    def search(dialog):
        gm.type("OVER turn")
        gm.key("Enter")

    gm.in_dialogs(lambda: gm.key("Ctrl+K"), search)
    assert gm.mat.grid_kind == "hex_pointy"


def test_the_cheat_sheet_lists_every_key(open_app):
    gm = open_app(scene())

    def read(dialog):
        table = dialog.findChild(QTreeWidget)
        groups = [table.topLevelItem(n) for n in range(table.topLevelItemCount())]
        listed = {group.child(n).text(1) for group in groups for n in range(group.childCount())}
        assert {row.keys_text() for row, _ in gm.window.table if row.shortcuts} <= listed
        gm.key("Esc")

    gm.in_dialogs(lambda: gm.key("F1"), read)


def test_about_says_that_the_app_is_unofficial(open_app):
    gm = open_app(scene())
    gm.in_dialogs(lambda: gm.menu("about"), gm.reads("unofficial"))


def test_the_layout_is_remembered(open_app):
    gm = open_app(scene())
    gm.window.addDockWidget(
        Qt.DockWidgetArea.LeftDockWidgetArea, gm.window.findChild(QDockWidget, "log")
    )
    assert gm.window.close()
    again = open_app(scene()).window
    assert (
        again.dockWidgetArea(again.findChild(QDockWidget, "log"))
        == Qt.DockWidgetArea.LeftDockWidgetArea
    )


def test_a_rehearsal_goes_back_to_the_prepared_start_even_after_saving(open_app, tmp_path):
    gm = open_app(scene(figure("Ada", 2.5, 2.5, facing=0)))
    prepared = gm.session.state
    gm.key("F5")
    gm.drag("Ada", "F3")
    gm.reopen(tmp_path / "under way.mystmat")
    gm.key("F4")
    assert gm.cell_of("Ada") == "F3"
    gm.push("Back to the start")
    assert gm.session.state == prepared


def test_a_look_at_play_does_not_freeze_the_preparation(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5)))
    gm.key("F5", "F4")
    gm.drag("Ada", "F3")
    gm.key("F5")
    gm.menu("back_to_start")
    assert gm.cell_of("Ada") == "F3"


def test_the_briefing_is_kept(open_app, tmp_path):
    gm = open_app(scene())
    gm.key("Ctrl+5")
    gm.fill("Briefing", "Hold the bridge.")
    gm.reopen(tmp_path / "bridge.mystmat")
    gm.key("Ctrl+5")
    assert gm.control("Briefing").toPlainText() == "Hold the bridge."


def test_200_random_edits_undo_to_the_start_and_redo_to_the_end(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5), wall((5, 1), (5, 9)), patch("mud", 8, 3, 12, 7)))
    rng, history, games = random.Random(3), gm.session.history, [gm.session.game]

    def spot():
        return (rng.uniform(1, 19), rng.uniform(1, 13))

    def with_a_tool():
        gm.key(*rng.choice("MSCXLRDGFAKOZ") * rng.randint(1, 3))
        gm.drag(spot(), spot(), spot())

    def write():
        gm.key("T")
        gm.click(spot())
        gm.roll("Inn")

    def on_a_selection():
        gm.key("V")
        gm.drag((0.1, 0.1), spot())
        gm.key(rng.choice(["Del", "Ctrl+D", "E", "Right", "Ctrl+X"]))

    def on_a_layer():
        gm.key("Ctrl+3")
        gm.push(rng.choice(["Add a layer", "Layer 1: GM only", "Layer 1: In play", "Wash"]))
        gm.key("Esc")

    edits = [*[with_a_tool] * 8, write, on_a_selection, on_a_selection, on_a_layer]
    edits += [lambda: gm.menu("turn_over"), lambda: gm.key("Ctrl+V")]
    gm.session.changed.connect(
        lambda: gm.session.game == games[-1] or games.append(gm.session.game)
    )
    while len(games) <= 200:
        rng.choice(edits)()
        gm.key("Esc")
    made = list(games)
    for expected in reversed(made[:-1]):
        gm.key("Ctrl+Z")
        assert gm.session.game == expected
    assert not history.can_undo
    gm.key(*["Ctrl+Y"] * (len(made) - 1))
    assert gm.session.game == made[-1] and not history.can_redo


@pytest.mark.parametrize("game", GAMES)
def test_opening_a_file_keeps_the_layout_and_the_keyboard(open_app, tmp_path, game):
    gm = open_app(scene(figure("Ada", 2.5, 2.5), game=game, playing=True))
    size = gm.view.size()
    gm.reopen(tmp_path / "again.mystmat")
    assert (gm.view.size(), gm.view.hasFocus()) == (size, True)


def test_on_a_low_screen_the_last_tools_are_behind_a_button_that_shows(open_app):
    gm = open_app(scene())
    gm.window.resize(1093, 500)
    gm.settle()
    picture = gm.control("More tools").grab().toImage()
    shades = [picture.pixelColor(x, picture.height() // 2).value() for x in range(picture.width())]
    assert max(shades) - min(shades) > 100


def test_the_palette_names_a_command_that_cannot_be_used_just_now(open_app):
    gm = open_app(scene())

    def search(dialog):
        gm.type("redo")
        row = dialog.findChild(QTreeWidget).topLevelItem(0)
        assert (row.text(0), row.text(1)) == ("Redo", "not available now")
        gm.key("Enter")
        assert dialog.isVisible()
        gm.key("Esc")

    gm.in_dialogs(lambda: gm.key("Ctrl+K"), search)
