"""A GM at the real window. Controls are found by what they say, and worked by real events."""

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QProgressDialog,
    QScrollArea,
    QWidget,
)

from engine.files import Scenario, open_scenario, save_scenario
from engine.play import Game, State
from myst_desktop.core.session import Session
from myst_desktop.shell.window import MainWindow
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS, InputDriver

ALT = Qt.KeyboardModifier.AltModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
RIGHT = Qt.MouseButton.RightButton


class GM(InputDriver):
    """See `InputDriver` for press, move, release, click, drag, key and type."""

    def __init__(self, what):
        game = Game(state=what) if isinstance(what, State) else what
        window = MainWindow(Session(Scenario(game) if isinstance(game, Game) else game))
        window.resize(1366, 768)
        super().__init__(window)
        self.session.dice.seed(1)

    def leave(self):
        self.window.autosave.wait()
        self.window.hide()
        self.window.deleteLater()
        QApplication.clipboard().clear()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def mat(self):
        return self.session.mat

    @property
    def view(self):
        return self.window.workspace.view

    @property
    def lifted(self):
        """The FigureDrag under way: its label(), lines, and the game's own `drag`."""
        return self.window.workspace.toolbox.figure_drag

    def figure(self, name):
        return next(figure for figure in self.mat.figures if figure.name == name)

    def cell_of(self, name):
        return self.mat.grid.name(self.figure(name).anchor(self.mat.grid))

    def log(self):
        return self.window.workspace.log.toPlainText()

    def notice(self):
        notice = self.window.workspace.notice
        return notice.text() if notice.isVisible() else ""

    def prompt(self):
        """All that the prompt says, a line for each label and button. Empty if none is open."""
        return self.text_of(self.window.workspace.side.prompt)

    def text_of(self, widget):
        """None is a card that has not been needed, and so not made."""
        shown = (
            [each for each in widget.findChildren(QWidget) if each.isVisible()] if widget else []
        )
        texts = [each.text() for each in shown if isinstance(each, QLabel | QAbstractButton)]
        return "\n".join(filter(None, texts))

    def roll(self, dice):
        self.type(dice)
        self.key("Enter")

    def control(self, name, kind=QWidget):
        """The visible control with this text or accessible name; failing that, containing it."""
        top = QApplication.activeModalWidget() or self.window
        shown = [w for w in top.findChildren(kind) if w.isVisible() and not isinstance(w, QLabel)]
        for matches in (str.__eq__, str.__contains__):
            for widget in shown:
                text = widget.text() if isinstance(widget, QAbstractButton) else ""
                plain = text.replace("&&", "\0").replace("&", "").replace("\0", "&")
                if matches(plain, name) or matches(widget.accessibleName(), name):
                    return widget
        raise LookupError(f"no control called {name!r} among: {self.text_of(top)!r}")

    def click_on(self, widget):
        parent = widget.parentWidget()
        while parent is not None:
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(widget)
            parent = parent.parentWidget()
        assert widget.isEnabled(), "the control is disabled"
        spot = widget.rect().center()
        if isinstance(widget, QCheckBox):
            spot = QPoint(8, spot.y())
        top = widget.window()
        QTest.mouseClick(top.windowHandle(), LEFT, NO_KEYS, widget.mapTo(top, spot))
        self.settle()

    def push(self, name):
        self.click_on(self.control(name, QAbstractButton))

    def pick(self, button, item):
        """Opens a button's menu, and clicks the row that holds this text."""

        def click():
            menu = QApplication.activePopupWidget()
            rows = {each.text(): each for each in menu.actions()}
            found.extend(each for text, each in rows.items() if item in text)
            if found:
                QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(found[0]).center())
            else:
                menu.close()

        found = []
        # A tool button's menu does not return until it has closed.
        QTimer.singleShot(0, click)
        self.push(button)
        assert found, f"no row called {item!r}"
        self.activate()

    def fill(self, name, text, *, then="Tab"):
        """Types over a text or number field."""
        self.control(name).setFocus()
        self.key("Ctrl+A", "Del")
        self.type(str(text))
        if then:
            self.key(then)

    def choose(self, name, text):
        """Picks from a drop-down's open list."""
        box = self.control(name, QComboBox)
        index = box.findText(text, Qt.MatchFlag.MatchExactly)
        index = box.findText(text, Qt.MatchFlag.MatchContains) if index < 0 else index
        assert index >= 0, [box.itemText(n) for n in range(box.count())]
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(index, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        # Offscreen, nothing gives the keyboard back to the window once the list has closed.
        box.window().activateWindow()
        self.settle()

    def double_click(self, place):
        self.move(place)
        QTest.mouseDClick(self.window.windowHandle(), LEFT, NO_KEYS, self._pixel(place))
        self.settle()

    def wheel(self, place, angle, pixels=None, phase=Qt.ScrollPhase.NoScrollPhase, keys=NO_KEYS):
        self.move(place)
        at, no_button = self.view.to_screen(self.point(place)), Qt.MouseButton.NoButton
        event = QWheelEvent(at, at, pixels or QPoint(), angle, no_button, keys, phase, False)
        QApplication.sendEvent(self.view.viewport(), event)
        self.settle()

    def colour_at(self, place):
        self.settle()
        picture = self.view.viewport().grab().toImage()
        pixel = self.view.to_screen(self.point(place)) * picture.devicePixelRatio()
        return picture.pixelColor(pixel.toPoint())

    def picks(self, path):
        """A handler for `in_dialogs` that types a path into a file dialog."""

        def handler(dialog):
            entry = dialog.findChild(QLineEdit, "fileNameEdit")
            entry.setText(str(path))
            QTest.keyClick(entry, Qt.Key.Key_Return)

        return handler

    def reads(self, text, then="OK"):
        """A handler for `in_dialogs` that expects a message, and presses one of its buttons."""

        def handler(dialog):
            assert text in self.text_of(dialog)
            self.push(then)

        return handler

    def menu(self, key):
        """Triggers a row of the table of actions, as its menu item does."""
        assert self.window.table[key].isEnabled(), f"{key} is disabled"
        self.window.table[key].trigger()
        self.settle()

    def in_dialogs(self, start, *handlers):
        """Calls `start`, and each handler with the next modal dialog, which it must close."""
        waiting, busy, failures = list(handlers), [], []

        def poll():
            dialog = QApplication.activeModalWidget()
            if dialog is None or dialog in busy or isinstance(dialog, QProgressDialog):
                return
            busy.append(dialog)
            try:
                assert waiting, f"an unexpected dialog: {self.text_of(dialog)}"
                dialog.activateWindow()
                QTest.qWaitForWindowActive(dialog, 2000)
                waiting.pop(0)(dialog)
            except BaseException as failure:
                failures.append(failure)
                dialog.reject()

        timer = QTimer(interval=5)
        timer.timeout.connect(lambda: QTimer.singleShot(0, poll))
        timer.start()
        try:
            start()
        finally:
            timer.stop()
        if failures:
            raise failures[0]
        assert not waiting, "a dialog did not open"
        if self.window.isVisible():
            self.activate()

    def reopen(self, path):
        """Saves to `path` and opens that file in the same window."""
        save_scenario(path, self.session.scenario())
        self.window.show_session(Session(open_scenario(path), path))
        self.settle()
