import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QSlider,
    QTabBar,
    QToolBar,
    QWidget,
)

import resources
from engine.files import open_scenario
from myst_desktop.widgets.theme import DARK, LIGHT, use_theme
from tests.scenes import figure, scene

CONTROLS = QAbstractButton | QAbstractSpinBox | QComboBox | QLineEdit | QSlider
# These name their own parts, or are reached through the menus.
WHOLES = QAbstractSpinBox | QComboBox | QTabBar | QToolBar | QHeaderView


def faults(window):
    for widget in window.findChildren(QWidget):
        if isinstance(widget, CONTROLS) and widget.isVisible():
            if isinstance(widget.parent(), WHOLES):
                continue
            spoken = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            if not (widget.accessibleName() or spoken):
                yield f"no name: {widget!r}"
            grouped = isinstance(widget, QAbstractButton) and widget.group() is not None
            if not grouped and not widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value:
                yield f"no tab stop: {spoken}"


@pytest.mark.parametrize("example", ["toll-at-wren-ford", "pump-house-nine"])
def test_every_control_has_a_name_and_a_tab_stop(open_app, example):
    gm = open_app(open_scenario(resources.FOLDER / "examples" / f"{example}.mystmat"))
    gm.click(gm.mat.figures[0].at)
    tools = [row.shortcuts[0] for row, _ in gm.window.table if row.menu == "tools"]
    for keys in (*(f"Ctrl+{page}" for page in range(1, 6)), *tools, "Ctrl+L", "F9", "Ctrl+G"):
        gm.view.setFocus()
        gm.key(keys)
        assert list(faults(gm.window)) == [], keys


def test_a_room_is_drawn_and_a_figure_dragged_with_no_mouse(open_app):
    gm = open_app(scene(figure("Ada", 10.5, 7.5, facing=0), playing=True))
    gm.key("Ctrl+Right", "Ctrl+Down", "Ctrl+Shift+Return", *["Ctrl+Right"] * 6, "Ctrl+Return")
    assert "K8 to N8: 3 PM" in gm.log()
    gm.key("R", "Ctrl+Right", "Ctrl+Down", "Ctrl+Return")
    gm.key(*["Ctrl+Right", "Ctrl+Down"] * 4, "Ctrl+Return")
    assert {point for wall in gm.mat.terrain for point in wall.points} == {
        (14, 8),
        (16, 8),
        (16, 10),
        (14, 10),
    }


def luminance(colour):
    shade = QColor(colour)
    channels = (shade.redF(), shade.greenF(), shade.blueF())
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    for ground in (theme.window, theme.field):
        for ink in (theme.text, theme.quiet, theme.warning, theme.error, theme.good):
            darker, lighter = sorted((luminance(ground), luminance(ink)))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ground, ink)


def test_the_theme_is_switched_from_the_menu_and_the_game_carries_on(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5)))
    gm.drag("Ada", "F6")
    try:
        gm.menu("theme:light")
        assert gm.window.grab().toImage().pixelColor(700, 5).lightness() > 200
        gm.key("Ctrl+Z")
        assert gm.cell_of("Ada") == "C3"
    finally:
        use_theme("dark")
