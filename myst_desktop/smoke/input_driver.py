"""Driving a window with real mouse and key events, for the smoke test and the docs' pictures."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from engine.mat import Point
from myst_desktop.core.session import Session
from myst_desktop.shell.window import MainWindow

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier
Place = Point | str
"""A point in mat units, a figure's name, or a cell's name such as "C4"."""


class InputDriver:
    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self._held = NO_KEYS
        window.show()
        self.activate()

    @property
    def session(self) -> Session:
        return self.window.session

    def activate(self) -> None:
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window, 2000)
        self.settle()

    def settle(self) -> None:
        """Lets Qt lay out, delete and paint, until the mat is sharp."""
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
        view = self.window.workspace.view
        while view.isVisible() and not view.settled:
            view.viewport().grab()
            QApplication.processEvents()

    def point(self, place: Place) -> Point:
        if not isinstance(place, str):
            return place
        mat = self.session.mat
        figure = next((each for each in mat.figures if each.name == place), None)
        return figure.at if figure else mat.grid.centre(mat.grid.named(place))

    def _pixel(self, place: Place) -> QPoint:
        view = self.window.workspace.view
        return view.viewport().mapTo(self.window, view.to_screen(self.point(place)).toPoint())

    def press(
        self, place: Place, keys: Qt.KeyboardModifier = NO_KEYS, button: Qt.MouseButton = LEFT
    ) -> None:
        """The modifier `keys` stay down until the release."""
        self.move(place)
        self._held = keys
        QTest.mousePress(self.window.windowHandle(), button, keys, self._pixel(place))
        self.settle()

    def move(self, place: Place) -> None:
        pixel = self._pixel(place)
        QTest.mouseEvent(
            QTest.MouseAction.MouseMove,
            self.window.windowHandle(),
            Qt.MouseButton.NoButton,
            self._held,
            pixel,
        )
        self.settle()

    def release(self, place: Place, button: Qt.MouseButton = LEFT) -> None:
        self.move(place)
        QTest.mouseRelease(self.window.windowHandle(), button, self._held, self._pixel(place))
        self._held = NO_KEYS
        self.settle()

    def click(
        self, place: Place, keys: Qt.KeyboardModifier = NO_KEYS, button: Qt.MouseButton = LEFT
    ) -> None:
        self.drag(place, place, keys=keys, button=button)

    def drag(
        self, *places: Place, keys: Qt.KeyboardModifier = NO_KEYS, button: Qt.MouseButton = LEFT
    ) -> None:
        first, *between, last = map(self.point, places)
        self.press(first, keys, button)
        for point in between:
            self.move(point)
        self.release(last, button)

    def focused(self) -> QWidget:
        return QApplication.focusWidget() or self.window.focusWidget() or self.window

    def key(self, *shortcuts: str) -> None:
        """Such as "Enter", "Esc", "W" or "Ctrl+Z"."""
        for shortcut in shortcuts:
            keys = QKeySequence("Return" if shortcut == "Enter" else shortcut)[0]  # type: ignore[index]
            QTest.keyClick(self.focused(), keys.key(), keys.keyboardModifiers())
            self.settle()

    def type(self, text: str) -> None:
        for letter in text:
            key = Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown
            QTest.sendKeyEvent(QTest.KeyAction.Click, self.focused(), key, letter, NO_KEYS)
        self.settle()
