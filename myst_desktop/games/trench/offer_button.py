"""One action in the bar under the mat, with its range or its risk."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStyle, QStyleOptionButton

from engine.trench.actions.offers import Offer
from myst_desktop.i18n.wording import word
from myst_desktop.widgets.basic import no_mnemonic
from myst_desktop.widgets.failures import reports_failure
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import tooltip

_NOTE_PIXELS = 11
_NARROWEST, _WIDEST, _MARGIN = 44, 150, 8


class OfferButton(QPushButton):
    """It paints its own words: labels with a style sheet would slow the start of a drag."""

    def __init__(self, take: Callable[[Offer], None]) -> None:
        super().__init__()
        self._offer: Offer | None = None
        self.clicked.connect(lambda: self._offer and take(self._offer))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def set_offer(self, offer: Offer) -> None:
        self._offer = offer
        name, note = word(offer.label), word(offer.note) if offer.note else ""
        words = f"{name}\n{note}".strip()
        self.setAccessibleName(name)
        self.setAccessibleDescription(note)
        self.setText(no_mnemonic(words))
        self.setToolTip(tooltip(words))

    def _lines(self) -> tuple[tuple[str, QFont], ...]:
        small = QFont(self.font())
        small.setPixelSize(_NOTE_PIXELS)
        return (self.accessibleName(), self.font()), (self.accessibleDescription(), small)

    def sizeHint(self) -> QSize:
        widest = max(QFontMetrics(font).horizontalAdvance(text) for text, font in self._lines())
        return QSize(max(_NARROWEST, min(_WIDEST, widest + 2 * _MARGIN + 2)), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST, 0)

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, face = theme(), QStyleOptionButton()
        self.initStyleOption(face)
        note = colours.warning if self._offer and self._offer.risky else colours.quiet
        inside, align = self.rect().adjusted(_MARGIN, 3, -_MARGIN, -3), Qt.AlignmentFlag
        first = align.AlignTop if self.accessibleDescription() else align.AlignVCenter
        looks = (colours.text, first), (note, align.AlignBottom)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, face, painter, self)
            for (text, font), (colour, where) in zip(self._lines(), looks, strict=True):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                cut = QFontMetrics(font).elidedText(
                    text, Qt.TextElideMode.ElideRight, inside.width()
                )
                painter.drawText(inside, where, cut)
