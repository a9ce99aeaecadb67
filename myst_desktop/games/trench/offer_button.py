"""One action in the bar under the mat, with its range or the reason against it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStyle, QStyleOptionButton

from engine.trench.actions.offers import Offer
from myst_desktop.i18n.wording import word
from myst_desktop.widgets.basic import no_mnemonic
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import tooltip

_NOTE_PIXELS = 11


class OfferButton(QPushButton):
    """A barred one can still be pressed, which lets the GM overrule it.

    It paints its own words: labels with a style sheet would slow the press that starts a drag.
    """

    def __init__(self, take: Callable[[Offer], None], offer: Offer) -> None:
        super().__init__()
        self._offer = offer
        self.clicked.connect(lambda: take(self._offer))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def show_offer(self, offer: Offer, width: int) -> None:
        self._offer = offer
        detail = offer.why_not or offer.note
        name, note = word(offer.label), word(detail) if detail else ""
        words = f"{name}\n{note}".strip()
        self.setAccessibleName(name)
        self.setAccessibleDescription(note)
        self.setText(no_mnemonic(words))
        self.setToolTip(tooltip(words))
        self.setFixedWidth(width)
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = theme(), self.fontMetrics()
        is_open = self._offer.why_not is None and self.isEnabled()
        inside = self.rect().adjusted(7, 3, -4, -1)
        name = metrics.elidedText(
            self.accessibleName(), Qt.TextElideMode.ElideRight, inside.width()
        )
        with QPainter(self) as painter:
            self._paint_face(painter)
            painter.setPen(QColor(colours.text if is_open else colours.quiet))
            painter.drawText(inside, Qt.AlignmentFlag.AlignTop, name)
            if is_open and self._offer.risky:
                painter.setPen(QColor(colours.warning))
            small = painter.font()
            small.setPixelSize(_NOTE_PIXELS)
            painter.setFont(small)
            below = inside.adjusted(0, metrics.height(), 0, 0)
            painter.drawText(below, Qt.TextFlag.TextWordWrap, self.accessibleDescription())

    def _paint_face(self, painter: QPainter) -> None:
        if self._offer.why_not is None:
            face = QStyleOptionButton()
            self.initStyleOption(face)
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, face, painter, self)
            return
        colour = theme().quiet if self.hasFocus() or self.underMouse() else theme().line
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
