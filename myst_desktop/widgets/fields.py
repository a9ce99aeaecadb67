"""Habits of the fields in a panel that scrolls."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
)

from myst_desktop.widgets.user_text import TextCombo


class NoWheel:
    """Scrolling the panel must not change the fields that pass under the pointer."""

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        event.ignore()


class StillCombo(NoWheel, TextCombo):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def showPopup(self) -> None:
        """As wide as its longest choice, however narrow the box is."""
        widths = (
            self.fontMetrics().horizontalAdvance(self.itemText(n)) for n in range(self.count())
        )
        self.view().setMinimumWidth(min(max(widths, default=0) + 40, 600))
        super().showPopup()


class StillSpin(NoWheel, QSpinBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


class StillDecimal(NoWheel, QDoubleSpinBox):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


class TypedNumber(StillDecimal):
    """It has no arrows, and reports once, when the GM has finished typing."""

    def __init__(self, low: float, high: float, decimals: int = 0) -> None:
        super().__init__()
        self.setDecimals(decimals)
        self.setRange(low, high)
        self.setKeyboardTracking(False)
        self.setButtonSymbols(self.ButtonSymbols.NoButtons)

    def focusInEvent(self, event: QFocusEvent, /) -> None:
        """Typing replaces what is there."""
        super().focusInEvent(event)
        # A click goes on to place the cursor. Otherwise waiting could swallow a first digit.
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)
        else:
            self.selectAll()


def finish_typing(*, then_go_on: bool = False) -> None:
    """A field hands its text in when the keyboard leaves it, and buttons and keys take no focus."""
    focused = QApplication.focusWidget()
    if isinstance(focused, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QComboBox):
        focused.clearFocus()
        if then_go_on:
            focused.setFocus()
