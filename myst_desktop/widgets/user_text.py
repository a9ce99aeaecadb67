"""Labels, buttons and drop-downs that give way to their panel, however long a name they hold."""

import html
import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from myst_desktop.widgets.failures import reports_failure

_NEVER_CUT, _LEAST, _WIDEST_CONTROL = 150, 90, 320
"""In pixels. Whatever is wider than the first may be squeezed down to the second."""
_LONG_WORD = re.compile(r"\S{24,}")
_MAY_BREAK = "\u200b"


def tooltip(text: str) -> str:
    """For setToolTip, which has no plain-text mode."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def breakable(text: str, long: re.Pattern[str] = _LONG_WORD) -> str:
    """Qt wraps a label only between words, so a very long word is given places to break."""
    return long.sub(lambda word: _MAY_BREAK.join(re.findall(".{1,4}", word[0])), text)


def _squeezed(size: QSize) -> QSize:
    return size if size.width() <= _NEVER_CUT else QSize(_LEAST, size.height())


def _bounded(size: QSize) -> QSize:
    return QSize(min(size.width(), _WIDEST_CONTROL), size.height())


class TextLabel(QLabel):
    """Plain text. It wraps if told to. Otherwise what does not fit is in its tooltip."""

    def __init__(
        self, role: str = "", *, wrap: bool = False, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._own_tooltip = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)

    def setText(self, text: str) -> None:
        super().setText(breakable(text) if self.wordWrap() else text)

    def text(self) -> str:
        return super().text().replace(_MAY_BREAK, "")

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        return least if self.wordWrap() else _squeezed(least)

    def _is_cut(self) -> bool:
        return not self.wordWrap() and super().minimumSizeHint().width() > self.width()

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        is_cut = self._is_cut()
        if self.toolTip() in ("", self._own_tooltip):
            self._own_tooltip = tooltip(self.text()) if is_cut else ""
            self.setToolTip(self._own_tooltip)
        if not is_cut:
            super().paintEvent(event)
            return
        room, metrics = self.contentsRect(), self.fontMetrics()
        lines = self.text().split("\n")
        cut = [
            metrics.elidedText(each, Qt.TextElideMode.ElideRight, room.width()) for each in lines
        ]
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), "\n".join(cut))


class TextButton(QPushButton):
    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return _bounded(super().sizeHint())

    def minimumSizeHint(self) -> QSize:
        return _squeezed(super().sizeHint())

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        if super().sizeHint().width() <= self.width():
            super().paintEvent(event)
            return
        # PySide takes 10 ms to build QStyle, which the first paint can do without.
        from PySide6.QtWidgets import QStyle, QStyleOptionButton

        option = QStyleOptionButton()
        self.initStyleOption(option)
        room = self.width() - 12 - (0 if self.icon().isNull() else self.iconSize().width() + 4)
        # In the middle, since it often ends with its key.
        middle, mnemonics = Qt.TextElideMode.ElideMiddle, Qt.TextFlag.TextShowMnemonic
        option.text = self.fontMetrics().elidedText(self.text(), middle, room, mnemonics)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)


class TextCombo(QComboBox):
    def sizeHint(self) -> QSize:
        return _bounded(super().sizeHint())

    def minimumSizeHint(self) -> QSize:
        return _squeezed(super().minimumSizeHint())
