"""Counting the GM's inputs from the events that reach the application."""

from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, QWindow
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit

from tests.gm import GM

_Type, _Key = QEvent.Type, Qt.Key
_MODIFIERS = (_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_Meta)
_ENTER = (_Key.Key_Return, _Key.Key_Enter)
_KEYS = (_Type.ShortcutOverride, _Type.KeyPress, _Type.KeyRelease)
_POINTER = (_Type.MouseButtonPress, _Type.MouseButtonRelease, _Type.MouseButtonDblClick)


@dataclass(frozen=True)
class Scene:
    """`play` is given a function that opens a `CountedGM` on a state."""

    key: str
    what: str
    limit: int
    play: Callable

    def inputs(self):
        """Plays it, and lists what was counted."""
        opened = []

        def open_app(what):
            opened.append(CountedGM(what))
            return opened[-1]

        try:
            self.play(open_app)
            inputs = [each for gm in opened for each in gm.inputs]
            assert inputs, f"{self.key} counted nothing"
            return inputs
        finally:
            for gm in opened:
                gm.leave()


class _Counter(QObject):
    """A click, a drag, a key, or a typed entry with its Enter is one input."""

    def __init__(self, inputs):
        super().__init__()
        self.inputs, self.bypassed = inputs, False
        self.handling = False
        """From an input's first event until the window has settled."""
        self._down, self._typing = None, False

    def eventFilter(self, receiver, event):
        kind = event.type()
        if kind in _KEYS and event.key() not in _MODIFIERS:
            self.handling = True
            self._key(event)
        # A window gets each of these once, before any of its widgets.
        elif kind in _POINTER and isinstance(receiver, QWindow):
            self.handling, self._typing = True, False
            if kind == _Type.MouseButtonPress:
                self.inputs.append("click or drag")
        elif kind in (_Type.Wheel, _Type.FocusIn) and not self.handling:
            # A field or a list that the test's helpers open would cost the GM a click.
            self.handling, self._typing = True, False
            self.inputs.append("wheel" if kind == _Type.Wheel else "click into a field")
        return False

    def _key(self, event):
        """One key comes several times: as a shortcut, and to each widget that passes it on."""
        key, text = event.key(), event.text()
        if event.type() == _Type.KeyRelease:
            if self._down == key:
                self._down, self._typing = None, _went_into_a_field(text)
        elif self._down != key:
            self._down = key
            if self._typing and (key in _ENTER or _is_printed(text)):
                self.inputs[-1] += " Enter" if key in _ENTER else text
            else:
                self.inputs.append(QKeySequence(event.keyCombination()).toString() or text)
            self._typing = False

    def changed(self):
        self.bypassed |= not self.handling

    def settled(self):
        self.handling, self._down = False, None


def _is_printed(text):
    return bool(text) and text.isprintable()


def _went_into_a_field(text):
    """Dice go into their field while the keyboard stays on the mat, so any field may have it."""
    fields = (w for w in QApplication.allWidgets() if isinstance(w, QLineEdit) and w.isVisible())
    return _is_printed(text) and any(
        field.text()[: field.cursorPosition()].endswith(text)
        and (field.hasFocus() or not isinstance(field.parent(), QAbstractSpinBox))
        for field in fields
    )


class CountedGM(GM):
    _counter = None

    def __init__(self, what):
        super().__init__(what)
        self.inputs = []

    @contextmanager
    def counting(self):
        """Counts what is done inside. Changing the game there by anything but an input fails."""
        counter = self._counter = _Counter(self.inputs)
        signals = self.session.changed, self.session.selection_changed
        for signal in signals:
            signal.connect(counter.changed)
        QApplication.instance().installEventFilter(counter)
        try:
            yield
        finally:
            QApplication.instance().removeEventFilter(counter)
            for signal in signals:
                signal.disconnect(counter.changed)
            self._counter = None
        assert not counter.bypassed, "the game was changed without an input"

    def settle(self):
        if self._counter is not None:
            self._counter.handling = True
        super().settle()
        if self._counter is not None:
            self._counter.settled()
