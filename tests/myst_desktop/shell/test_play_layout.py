"""The window in Play, at 1366 x 768."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolTip

import resources
from engine.files import open_scenario
from myst_desktop.settings import settings
from tests.scenes import figure, scene

GAMES = ["myst", "trench"]


def field(game, **more):
    ada, bo = figure("Ada", 10.5, 10.5, conditions=("stunned",)), figure("Bo", 38.5, 40.5)
    foes = figure("Orc", 15.5, 12.5, side=2), figure("Imp", 30.5, 4.5, side=2)
    return scene(ada, bo, *foes, game=game, width=48, height=48, **{"playing": True, **more})


def in_view(gm, *names):
    return all(gm.view.shown().contains(*gm.point(name)) for name in names)


def buttons(widget):
    shown = [each for each in widget.findChildren(QAbstractButton) if each.isVisible()]
    return {each.text() or each.accessibleName(): each for each in shown}


@pytest.mark.parametrize("game", GAMES)
def test_one_key_frames_a_figure_with_its_reach_and_goes_back(open_app, game):
    gm = open_app(field(game))
    gm.click("Ada")
    whole = gm.view.shown()
    assert gm.view.zoom < 15
    gm.key(".")
    assert gm.view.zoom >= 30 and in_view(gm, "Ada", "Orc", (4.5, 10.5), (10.5, 16.5))
    assert gm.window.table["frame"].isChecked()
    gm.key(".")
    assert gm.view.shown() == whole and not gm.window.table["frame"].isChecked()


def test_going_back_restores_the_gms_own_zoom(open_app):
    gm = open_app(field("myst"))
    gm.click("Ada")
    gm.key("+", "+")
    own = gm.view.shown()
    gm.key("F3", "F3")
    assert gm.view.shown() == own


def test_a_prompts_targets_are_brought_into_the_frame(open_app, qtbot):
    gm = open_app(field("myst"))
    gm.click("Ada")
    gm.key(".")
    gm.view.frame(gm.view.shown().adjusted(4, 4, -10, -4))
    assert not in_view(gm, "Imp")
    gm.key("Shift+F")
    qtbot.waitUntil(lambda: in_view(gm, "Ada", "Orc", "Imp"))


@pytest.mark.parametrize("game", GAMES)
def test_following_is_remembered_and_waits_for_the_drag_to_end(open_app, qtbot, game):
    gm = open_app(field(game))
    gm.key("Shift+F3")
    assert settings().value("preferences/follow_action") == "on"
    gm.press("Bo")
    gm.move((36.5, 40.5))
    under_the_drag = gm.view.shown()
    gm.key(".")
    qtbot.wait(QApplication.doubleClickInterval() + 150)
    assert gm.view.shown() == under_the_drag
    gm.release((36.5, 40.5))
    qtbot.waitUntil(lambda: gm.view.zoom >= 30)
    assert in_view(gm, "Bo") and not in_view(gm, "Ada")


def test_a_prompt_is_seen_and_answered_while_the_panel_is_folded(open_app):
    gm = open_app(field("myst"))
    side, narrow = gm.window.workspace.side, gm.view.width()
    gm.push("Fold or unfold the side panel")
    assert not side.isVisible() and gm.view.width() > narrow + 300
    gm.click("Bo")
    where = gm.view.to_screen(gm.point("Bo"))
    gm.menu("myst.correct")
    assert gm.prompt() and gm.view.to_screen(gm.point("Bo")) == where
    gm.type("5")
    gm.key("Enter")
    assert not side.isVisible() and gm.session.state.rules.pm_left(gm.figure("Bo")) == 5
    gm.drag("Bo", (36.5, 40.5))
    assert gm.notice() and gm.notice() in gm.log()
    gm.key("Ctrl+B")
    assert side.isVisible() and gm.view.width() == narrow


def test_asking_for_a_tab_unfolds_the_panel_and_a_new_window_has_it_out(open_app):
    gm = open_app(field("myst"))
    gm.key("Ctrl+B", "Ctrl+3")
    assert gm.window.workspace.side.pages["layers"].isVisible()
    gm.key("Ctrl+B")
    settings().setValue("window/layout", gm.window.saveState())
    assert open_app(field("myst")).window.workspace.side.isVisible()


def test_play_tucks_the_drawing_tools_away_and_prepare_brings_them_back(open_app):
    gm = open_app(field("myst", playing=False))
    top = gm.view.mapTo(gm.window, gm.view.rect().topLeft()).y()
    assert "Marker" in buttons(gm.window) and "Drawing tools" not in buttons(gm.window)
    gm.push("Play")
    assert "Marker" not in buttons(gm.window)
    assert gm.view.mapTo(gm.window, gm.view.rect().topLeft()).y() < top - 20
    gm.pick("Drawing tools", "Marker")
    gm.push("Red")
    gm.drag((20, 20), (25, 25))
    gm.key("R")
    gm.drag((20, 30), (25, 35))
    assert [each.pen for each in gm.mat.strokes] == ["red"] and gm.mat.terrain
    assert gm.control("Drawing tools").isChecked()
    gm.key("V")
    assert not gm.control("Drawing tools").isChecked()
    assert not gm.window.workspace.options.isVisible()
    gm.push("Prepare")
    assert "Marker" in buttons(gm.window) and gm.window.workspace.options.isVisible()


@pytest.mark.parametrize("name", ["toll-at-wren-ford", "drowned-bell"])
def test_both_sides_the_card_and_ten_lines_of_log_are_in_sight(open_app, name):
    gm = open_app(open_scenario(resources.FOLDER / "examples" / f"{name}.mystmat"))
    gm.key("F5")
    panel, log = gm.window.workspace.side.pages["game"], gm.window.workspace.log
    assert not panel.card.isVisible()
    gm.click(gm.mat.figures[0].name)
    assert panel.card.isVisible() and panel.height() <= panel.parentWidget().height()
    assert panel.cast.verticalScrollBar().maximum() == 0
    assert all(each.isEnabled() for each in buttons(panel).values())
    assert log.viewport().height() >= 10 * log.fontMetrics().lineSpacing()


def test_marks_are_spelt_out_on_hover_in_the_list_and_in_the_legend(open_app):
    gm = open_app(field("myst"))
    gm.drag("Ada", (12.5, 10.5))
    viewport, pixel = gm.view.viewport(), gm.view.to_screen(gm.point("Ada")).toPoint()
    rest = QHelpEvent(QEvent.Type.ToolTip, pixel, viewport.mapToGlobal(pixel))
    QApplication.sendEvent(viewport, rest)
    assert "PM left: 4/6" in QToolTip.text() and "Stunned" in QToolTip.text()
    QToolTip.hideText()
    assert "Stunned" in gm.control("Figures in play").topLevelItem(0).toolTip(1)
    gm.key("Ctrl+5")
    assert {"PM left", "Stunned"} <= set(gm.text_of(gm.window.workspace.side).splitlines())
