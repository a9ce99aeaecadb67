"""A pointer worked by the keys, so that every tool can be used without a mouse."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from engine.mat import Point
from myst_desktop.core.actions import Action
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import SELECTED
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import draw_line, zoom_of
from myst_desktop.tools.toolbox import Toolbox

_LEFT, _NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class KeyPointer(Overlay):
    """It sends the view real mouse events, and shows itself until the mouse moves again."""

    def __init__(self, toolbox: Toolbox) -> None:
        self._toolbox, self._view = toolbox, toolbox.context.view
        self._at: Point | None = None
        self._sent: object = None
        self._held = False
        toolbox.extra_overlays.append(self)

    def actions(self) -> Iterator[Action]:
        row = partial(Action, menu="view", submenu=tr("Keyboard pointer"))
        yield row("pointer_left", tr("Move left"), partial(self.step, -1, 0), ("Ctrl+Left",))
        yield row("pointer_right", tr("Move right"), partial(self.step, 1, 0), ("Ctrl+Right",))
        yield row("pointer_up", tr("Move up"), partial(self.step, 0, -1), ("Ctrl+Up",))
        yield row("pointer_down", tr("Move down"), partial(self.step, 0, 1), ("Ctrl+Down",))
        yield row("pointer_click", tr("Click"), self.click, ("Ctrl+Return",))
        yield row("pointer_hold", tr("Hold or let go"), self.hold, ("Ctrl+Shift+Return",))

    def step(self, across: int, down: int) -> None:
        """By half a cell, which reaches both corners and centres."""
        x, y = self._where()
        self._at = (x + across / 2, y + down / 2)
        if not self._view.shown().adjusted(1, 1, -1, -1).contains(*self._at):
            self._view.go_to(self._at)
        self._send(QEvent.Type.MouseMove, _NONE)

    def click(self) -> None:
        """Or lets go, if it is held."""
        if not self._held:
            self.hold()
        self.hold()

    def hold(self) -> None:
        self._at, self._held = self._where(), not self._held
        kinds = QEvent.Type
        self._send(kinds.MouseButtonPress if self._held else kinds.MouseButtonRelease, _LEFT)

    def _where(self) -> Point:
        """It starts on the selected figure, or else in the middle of the view."""
        if self._at is not None and self._in_use():
            return self._at
        figure, middle = self._toolbox.context.session.selected_figure, self._view.shown().center()
        return figure.at if figure else (round(middle.x()), round(middle.y()))

    def _in_use(self) -> bool:
        return self._sent is not None and self._toolbox.pointer is self._sent

    def _send(self, kind: QEvent.Type, button: Qt.MouseButton) -> None:
        pixel = self._view.to_screen(self._at or self._where())
        held, no_keys = _LEFT if self._held else _NONE, Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(kind, pixel, self._view.mapToGlobal(pixel), button, held, no_keys)
        QApplication.sendEvent(self._view.viewport(), event)
        self._sent = self._toolbox.pointer

    def paint(self, painter: QPainter) -> None:
        if self._at is not None and self._in_use():
            (x, y), arm = self._at, 10 / zoom_of(painter)
            for ends in (((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm))):
                draw_line(painter, ends, SELECTED, 4 if self._held else 2)
