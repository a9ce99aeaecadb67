"""A line above the mat whenever the real mat has fallen behind the scenario."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.play.copy_guide import CopyGuide, drawing_key
from myst_desktop.shell.desk import Desk
from myst_desktop.table.guide.pens import pen_for
from myst_desktop.table.guide.sheet import GuideTool
from myst_desktop.widgets import button, icon_button, label
from myst_desktop.wording import tr

_PAUSE_MS = 200


class Reminder(QWidget):
    """It floats over the mat, so that the mat never jumps under the pointer."""

    def __init__(self, desk: Desk, show_guide: Callable[[], None]) -> None:
        super().__init__(desk.view)
        self._desk = desk
        self._key: object = None
        self._text = label(role="warning")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 0, 0, 0)
        layout.addWidget(self._text)
        layout.addWidget(button(tr("Show me"), show_guide))
        layout.addWidget(icon_button("x", tr("Hide until the next change"), self.hide))
        self.setAutoFillBackground(True)
        self.hide()
        # After the move has been painted, and once for a burst of edits.
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._check)
        desk.session.changed.connect(self._timer.start)
        desk.toolbox.tool_changed.connect(self._timer.start)
        self._timer.start()

    def _check(self) -> None:
        state = self._desk.session.state
        key = state.real_mat.drawn and (drawing_key(state), state.real_mat.drawn)
        if key == self._key or self._desk.toolbox.active.key == GuideTool.key:
            return
        self._key = key
        count = len(CopyGuide(state, pen_for).steps) if key else 0
        self._text.setText(tr("The real mat is {count} {count:step|steps} behind.", count=count))
        self.adjustSize()
        self.move(0, 0)
        self.setVisible(count > 0)
