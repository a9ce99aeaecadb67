"""Someone who only wants to draw a room, drag a figure and roll, at 1366 x 768."""

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from myst_desktop.features.tour.menu import offer_tour
from myst_desktop.i18n.language import use_language
from myst_desktop.panels.mat_dialog import blank_state
from tests.pace.counting import Scene

GAMES = ["myst", "trench"]
_CONTROLS = (QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit, QPlainTextEdit)
_FRAME = 20
"""The height of a window's title bar."""


def controls_in_sight(gm):
    return sum(
        isinstance(each, _CONTROLS)
        and not isinstance(each.parent(), _CONTROLS)
        and not each.visibleRegion().isEmpty()
        for each in gm.window.findChildren(QWidget)
    )


def rows(menu):
    return [each for each in menu.actions() if each.isVisible() and not each.isSeparator()]


# The limits are what the first release took and showed.
@pytest.mark.parametrize(
    ("game", "starts", "inputs", "in_play", "at_the_roll"),
    [("myst", "N", 8, 35, 30), ("trench", "F5", 7, 42, 38)],
)
@pytest.mark.usefixtures("open_app")
def test_a_room_a_drag_and_a_roll(game, starts, inputs, in_play, at_the_roll):
    def play(open_app):
        gm = open_app(blank_state(game))
        with gm.counting():
            gm.key("R")
            gm.drag((5, 5), (30, 20))
            gm.key("F")
            gm.click((10.5, 10.5))
            gm.key(starts)
            assert controls_in_sight(gm) <= in_play
            gm.drag((10.5, 10.5), (18.5, 10.5))
            assert controls_in_sight(gm) <= at_the_roll
            if gm.session.question.throw is None:
                gm.key("Enter")
            assert gm.session.question.throw is not None
            said = gm.log()
            gm.key("Enter")
        assert gm.log() != said and gm.mat.terrain

    assert len(Scene("newcomer", "", inputs, play).inputs()) <= inputs


def test_starting_a_round_from_prepare_is_one_step_to_undo(open_app):
    gm = open_app(blank_state("myst"))
    gm.key("F")
    gm.click((10.5, 10.5))
    prepared = gm.session.state
    gm.key("Ctrl+1")
    gm.push("Start a round  (N)")
    assert gm.session.state.playing and not gm.session.state.rules.exploring
    assert gm.window.table["tool:select"].isChecked()
    gm.key("Ctrl+Z")
    assert gm.session.state == prepared


def test_the_log_takes_no_room_until_there_is_play_or_something_to_tell(open_app):
    gm = open_app(blank_state("myst"))
    log, side = gm.window.workspace.log, gm.window.workspace.side
    assert not log.isVisible() and side.height() > 600
    gm.key("N")
    assert log.isVisible() and 120 < log.height() < side.height() / 2
    gm.key("F4")
    assert log.isVisible()


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("game", GAMES)
def test_every_menu_is_one_short_column(open_app, game, language):
    use_language(language)
    gm = open_app(blank_state(game))
    menus = [each.menu() for each in gm.window.menuBar().actions()]
    assert sum(len(rows(menu)) for menu in menus) <= 107
    for menu in menus:
        assert sum(menu.actionGeometry(each).height() for each in rows(menu)) < 600, menu.title()


@pytest.mark.parametrize("game", GAMES)
def test_every_tool_is_in_sight_beside_the_offer_of_the_tour(open_app, game):
    gm = open_app(blank_state(game))
    gm.window.resize(1366, 768 - _FRAME)
    offer_tour(gm.window.host)
    gm.settle()
    tools = [built for action, built in gm.window.table if action.menu == "tools"]
    shown = [each for each in gm.window.findChildren(QAbstractButton) if each.isVisible()]
    assert {each.text() for each in tools} <= {each.text() for each in shown}
