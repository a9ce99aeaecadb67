"""A passing message over the mat, such as why a move was refused."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from myst_desktop.widgets.user_text import TextLabel

_LEAST_MS = 3500
_MS_A_LETTER = 45


class BottomLine(QWidget):
    """A line that stays at the foot of a widget. A `Notice` there keeps above it."""


class Notice(TextLabel):
    def __init__(self, over: QWidget) -> None:
        super().__init__("notice", wrap=True, parent=over)
        self._over = over
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def tell(self, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        longest = max(map(self.fontMetrics().horizontalAdvance, text.splitlines() or [""]))
        width = min(longest + 50, self._over.width() - 60, 700)
        self.resize(width, self.heightForWidth(width))
        self.place()
        self.show()
        self.raise_()
        self._timer.start(_LEAST_MS + _MS_A_LETTER * len(text))

    def place(self) -> None:
        over = self._over
        lines = (each.y() - 6 for each in over.findChildren(BottomLine) if not each.isHidden())
        floor = min(lines, default=over.height() - 18)
        self.move((over.width() - self.width()) // 2, floor - self.height())
        # It also clears a card at the foot. One that is tall is covered for the moment instead.
        for card in over.findChildren(QFrame, options=Qt.FindChildOption.FindDirectChildrenOnly):
            is_low = card is not self and not card.isHidden() and card.y() > over.height() / 2
            if is_low and card.geometry().intersects(self.geometry()):
                self.move(self.x(), card.y() - 6 - self.height())
