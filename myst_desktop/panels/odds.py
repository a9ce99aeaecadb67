"""Exact odds, as labelled bars."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.play import Chance
from myst_desktop.i18n.wording import percent, word
from myst_desktop.painting.colours import faded
from myst_desktop.widgets.basic import clear_layout, label
from myst_desktop.widgets.failures import reports_failure
from myst_desktop.widgets.theme import theme


class OddsList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows = QVBoxLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(2)

    def show_odds(self, odds: Sequence[Chance]) -> None:
        clear_layout(self._rows)
        for chance in odds:
            bar = _Bar(chance)
            self._rows.addWidget(bar)
            bar.show()


class _Bar(QWidget):
    def __init__(self, chance: Chance) -> None:
        super().__init__()
        self._chance = chance
        layout = QHBoxLayout(self)
        layout.setContentsMargins(6, 2, 6, 2)
        layout.addWidget(label(word(chance.label), wrap=True), 1)
        layout.addWidget(label(percent(chance.probability)))

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        tone = {"good": colours.good, "bad": colours.error, "plain": colours.accent}
        whole = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.field))
            painter.drawRoundedRect(whole, 3, 3)
            whole.setWidth(whole.width() * self._chance.probability)
            painter.setBrush(faded(tone[self._chance.tone], 0.32))
            painter.drawRoundedRect(whole, 3, 3)
