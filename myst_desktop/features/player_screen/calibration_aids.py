"""What the player screen shows while its scale is being set."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from engine.mat import MM_PER_INCH, Mat, Point
from engine.play import place_name
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.perspective import perspective
from myst_desktop.painting.text import draw_tag, draw_text

CARD = (85.6 / MM_PER_INCH, 53.98 / MM_PER_INCH)
_AID = "#ffd400"
_INSET = 40


def paint_ruler(painter: QPainter, inch: float) -> None:
    """A ruler and a bank card, at `inch` pixels an inch."""
    width = painter.device().width()
    card = QRectF(_INSET, _INSET + 130, CARD[0] * inch, CARD[1] * inch)
    painter.setPen(QPen(QColor(_AID), 1))
    painter.setBrush(QColor("#403600"))
    painter.drawRoundedRect(card, inch / 8, inch / 8)
    base = _INSET + 70
    painter.drawLine(QLineF(_INSET, base, width, base))
    for unit, way, name in ((inch, -1, tr("inches")), (inch / 2.54, 1, tr("cm"))):
        for number in range(math.ceil(width / unit)):
            x = _INSET + number * unit
            painter.setPen(QPen(QColor(_AID), 1))
            painter.drawLine(QLineF(x, base, x, base + 14 * way))
            if number and (unit > 24 or number % 5 == 0):
                draw_text(painter, (x, base + 26 * way), str(number), 13, _AID)
        draw_text(painter, (_INSET - 8, base + 26 * way), name, 12, _AID)
    advice = tr("Lay a bank card here, or a ruler above. Drag sideways until they match.")
    draw_tag(painter, (_INSET, card.bottom() + 14), advice, pixels=15, anchor=(0, 0))


def paint_corners(
    painter: QPainter, real: Mat, crossings: Sequence[Point], handles: Sequence[Point], held: int
) -> None:
    """A ring for each of the real mat's `crossings`, and the grid as they would throw it."""
    grid, window = real.grid, painter.device()
    if (thrown := perspective(crossings, handles)) is not None:
        painter.setPen(QPen(QColor("#9a9a9a"), 1))
        for cell in grid.cells_near((*crossings[0], *crossings[2])):
            painter.drawPolygon([thrown.map(QPointF(*p)) for p in grid.corners(cell)])
    inward = ((0.3, 0.3), (-0.3, 0.3), (-0.3, -0.3), (0.3, -0.3))
    for number, (handle, (x, y), (dx, dy)) in enumerate(
        zip(handles, crossings, inward, strict=True)
    ):
        painter.setPen(QPen(QColor(_AID), 4 if number == held else 2))
        painter.drawEllipse(QPointF(*handle), 16, 16)
        painter.drawEllipse(QPointF(*handle), 1, 1)
        name = word(place_name(real, (x + dx, y + dy)))
        draw_tag(painter, (handle[0] + 150 * dx, handle[1] + 110 * dy), name, _AID, pixels=16)
    advice = tr("Drag each ring to the outer corner of its cell. Arrow keys nudge it.")
    draw_tag(painter, (window.width() / 2, window.height() / 2), advice, pixels=15)
