"""The small marks that show a figure's state on its base."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap
from PySide6.QtSvg import QSvgRenderer

import resources
from engine.mat import Point, towards
from myst_desktop.painting.colours import DARK, PAPER, readable_on
from myst_desktop.painting.paint import line_path, round_pen, saved
from myst_desktop.painting.text import font

_MOST_PIPS = 8
_CORNERS = {"diamond": (4, 0.0, 1.3), "octagon": (8, 22.5, 1.1), "square": (4, 45.0, 1.25)}
"""How many, the bearing of the first, and how far out they lie."""


class StateMark(Struct, frozen=True):
    """Each kind has a symbol of its own, so that none relies on colour."""

    symbol: str
    """With `count`, the shape round it: drop, diamond, octagon, square or disc. Without, the name
    of one of resources/icons."""
    name: str
    """What it means, translated, for the legend."""
    colour: str = DARK
    count: str = ""
    """A character or two."""
    detail: str = ""
    """Spelt out on hover, in place of the name and count."""
    minor: bool = False
    """It gives way to conditions and counters on a crowded base."""

    @property
    def text(self) -> str:
        return self.detail or (f"{self.name}: {self.count}" if self.count else self.name)


class Pips(Struct, frozen=True):
    """A row across the base: a full pip for each point left."""

    left: int
    of: int
    name: str

    @property
    def text(self) -> str:
        return f"{self.name}: {self.left}/{self.of}"


def paint_mark(painter: QPainter, mark: StateMark, at: Point, radius: float) -> None:
    ink = readable_on(mark.colour)
    with saved(painter):
        painter.translate(*at)
        painter.scale(radius, radius)
        painter.setPen(round_pen(ink, 0.14))
        painter.setBrush(QColor(mark.colour))
        painter.drawPath(_outline(mark.symbol))
        if mark.count:
            _write(painter, mark.count, ink, 1.6 if len(mark.count) < 2 else 2.5 / len(mark.count))
        else:
            QSvgRenderer(_drawing(mark.symbol, ink)).render(
                painter, QRectF(-0.72, -0.72, 1.44, 1.44)
            )


def paint_pips(painter: QPainter, pips: Pips, at: Point, width: float) -> None:
    """More than can be counted at a glance are written as a number."""
    with saved(painter):
        painter.translate(*at)
        painter.scale(width, width)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(DARK))
        if pips.of > _MOST_PIPS:
            painter.drawRoundedRect(QRectF(-0.26, -0.17, 0.52, 0.34), 0.12, 0.12)
            _write(painter, str(pips.left), PAPER, 0.36)
            return
        painter.drawRoundedRect(QRectF(-0.5, -0.12, 1, 0.24), 0.12, 0.12)
        painter.setBrush(QColor(PAPER))
        step = 0.92 / max(pips.of, 6)
        for number in range(pips.of):
            size = step * (0.4 if number < pips.left else 0.12)
            painter.drawEllipse(QPointF((number - (pips.of - 1) / 2) * step, 0), size, size)


def mark_icon(mark: StateMark | Pips) -> QIcon:
    """For the legend."""
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(mark, Pips):
            paint_pips(painter, mark, (32, 32), 64)
        else:
            paint_mark(painter, mark, (32, 34), 22)
    return QIcon(pixmap)


def marks_in_a_row(marks: Sequence[StateMark], height: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(len(marks) * height * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, mark in enumerate(marks):
            paint_mark(painter, mark, ((number + 0.5) * height, 0.55 * height), 0.39 * height)
    return pixmap


def _write(painter: QPainter, text: str, colour: str, size: float) -> None:
    """As an outline, since a font has no size between whole pixels."""
    letters = QPainterPath()
    letters.addText(0, 0, font(100), text)
    painter.scale(size / 100, size / 100)
    painter.translate(-letters.boundingRect().center())
    painter.fillPath(letters, QColor(colour))


def _outline(symbol: str) -> QPainterPath:
    if symbol in _CORNERS:
        count, first, reach = _CORNERS[symbol]
        corners = [towards((0, 0), first + 360 * n / count, reach) for n in range(count)]
        return line_path(corners, closed=True)
    path = QPainterPath()
    if symbol == "drop":
        path.moveTo(0, -1.5)
        path.arcTo(QRectF(-1, -1, 2, 2), 138, 264)
        path.closeSubpath()
    else:
        path.addEllipse(QPointF(), 1, 1)
    return path


@cache
def _drawing(icon: str, colour: str) -> QByteArray:
    """With thicker lines than a button's icon, to be seen at a third of the size."""
    text = (resources.FOLDER / "icons" / f"{icon}.svg").read_text("utf-8")
    thick = text.replace('stroke-width="2"', 'stroke-width="3.2"')
    return QByteArray(thick.replace("currentColor", colour).encode())
