"""What all pages share. They are painted in dots of 1/96 inch, whatever the printer."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from myst_desktop.i18n.wording import tr
from myst_desktop.painting.text import font

INCH = 96
PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}
"""In inches, upright."""
EDGE = 0.3
"""Printers cannot reach this near to the paper's edge."""
Page = Callable[[QPainter], None]


@dataclass(frozen=True)
class Booklet:
    pages: list[Page]
    sideways: bool = False


def paper_size(paper: str, *, sideways: bool = False) -> tuple[float, float]:
    width, height = PAPERS[paper]
    return (height, width) if sideways else (width, height)


def write(painter: QPainter, box: QRectF, text: str, size: int = 11, *, bold: bool = False) -> None:
    letters = QFont(font(size, bold=bold))
    # Inter's raised brackets and signs have no character, so a PDF's search would miss them.
    letters.setFeature(QFont.Tag("calt"), 0)
    painter.setFont(letters)
    painter.setPen(QColor("black"))
    painter.drawText(box, Qt.TextFlag.TextWordWrap, text)


def paint_footer(painter: QPainter, size: tuple[float, float], text: str) -> None:
    """The page's label, and a ruler that shows whether the printer has kept the scale."""
    right, base = (size[0] - EDGE - 0.1) * INCH, (size[1] - EDGE) * INCH
    left = right - 3 * INCH
    write(painter, QRectF((EDGE + 0.2) * INCH, base - 26, left - 0.7 * INCH, 28), text, 10)
    write(painter, QRectF(left + 4, base - 26, 3 * INCH, 14), tr("3 inches, or 76.2 mm"), 9)
    painter.setPen(QPen(QColor("black"), 0.7))
    ticks = [(left + n * INCH / 4, 10 if n % 4 == 0 else 4) for n in range(13)]
    painter.drawLines(
        [QLineF(left, base, right, base), *(QLineF(x, base, x, base - tall) for x, tall in ticks)]
    )


def paint_cut_marks(painter: QPainter, box: QRectF, overlap: float) -> None:
    """In line with the box's sides, clear of the picture."""
    painter.setPen(QPen(QColor("black"), 0.7))
    near, far = box.topLeft(), box.bottomRight()
    for x in (near.x(), far.x()):
        painter.drawLine(QLineF(x, near.y() - 18, x, near.y() - 3))
        painter.drawLine(QLineF(x, far.y() + overlap + 1, x, far.y() + overlap + 7))
    for y in (near.y(), far.y()):
        painter.drawLine(QLineF(near.x() - 18, y, near.x() - 3, y))
        painter.drawLine(QLineF(far.x() + overlap + 1, y, far.x() + overlap + 12, y))


@dataclass(frozen=True)
class Tiling:
    """Something cut into pages of whole inches. Each page repeats a strip of the next."""

    size: tuple[float, float]
    width: float
    height: float
    MARGIN = EDGE + 0.2
    OVERLAP = 0.25

    @property
    def span(self) -> tuple[int, int]:
        spare = self.MARGIN + self.OVERLAP + EDGE
        return (math.floor(self.size[0] - spare), math.floor(self.size[1] - spare - 0.35))

    def tiles(self) -> list[QRectF]:
        across, down = self.span
        return [
            QRectF(x, y, min(across, self.width - x), min(down, self.height - y))
            for y in range(0, math.ceil(self.height), down)
            for x in range(0, math.ceil(self.width), across)
        ]

    def enter(self, painter: QPainter, tile: QRectF) -> QRectF:
        """Marks the page, and leaves the painter in inches. Returns all that the page shows."""
        corner = self.MARGIN * INCH
        box = QRectF(corner, corner, tile.width() * INCH, tile.height() * INCH)
        paint_cut_marks(painter, box, self.OVERLAP * INCH)
        painter.translate(corner, corner)
        painter.scale(INCH, INCH)
        painter.translate(-tile.topLeft())
        return tile.adjusted(0, 0, self.OVERLAP, self.OVERLAP)
