"""Text and labels that keep their size on screen. Layout is slow, so the parts are kept."""

import math
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QStaticText, QTextOption, QTransform

from engine.mat import Point
from myst_desktop.painting.colours import DARK, PAPER, faded, readable_on

WIDEST, _MOST_LETTERS, _MOST_LINES = 420, 400, 12


@lru_cache(maxsize=256)
def font(pixels: int, *, bold: bool = True) -> QFont:
    made = QFont("Inter")
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def draw_text(
    painter: QPainter, at: Point, text: str, pixels: float = 11, colour: str | QColor = DARK
) -> None:
    """Upright text, centred on a point."""
    draw_texts(painter, [(at, text)], pixels, colour)


def draw_texts(
    painter: QPainter, texts: Iterable[tuple[Point, str]], pixels: float, colour: str | QColor
) -> None:
    world, size = painter.worldTransform(), round(pixels)
    painter.setWorldTransform(QTransform())
    painter.setFont(font(size))
    painter.setPen(QColor(colour))
    for at, text in texts:
        line, width, height = prepared(text, size, math.inf)
        painter.drawStaticText(world.map(QPointF(*at)) - QPointF(width / 2, height / 2), line)
    painter.setWorldTransform(world)


def draw_tag(
    painter: QPainter,
    at: Point,
    text: str,
    colour: str = PAPER,
    *,
    pixels: int = 11,
    anchor: tuple[float, float] = (0.5, 0.5),
) -> None:
    """A label at a fixed place, for pictures other than the mat, whose labels are laid out.

    `anchor` is the part of the label that lies on `at`: (0.5, 1) puts it above the point.
    """
    image = tag_image(text, colour, pixels, painter.device().devicePixelRatioF())
    (width, height), world = tag_size(text, pixels), painter.worldTransform()
    corner = world.map(QPointF(*at)) - QPointF(width * anchor[0], height * anchor[1])
    painter.setWorldTransform(QTransform())
    painter.drawImage(corner.toPoint(), image)
    painter.setWorldTransform(world)


def blank_image(width: int, height: int, ratio: float) -> QImage:
    size = (math.ceil(width * ratio), math.ceil(height * ratio))
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image


_Line = tuple[QStaticText, float, float]
"""With its width and height."""


@lru_cache(maxsize=2048)
def tag_size(text: str, pixels: int) -> tuple[int, int]:
    lines = _lines(text, pixels)
    height = math.ceil(sum(line[2] for line in lines)) + 3
    return max(height, math.ceil(max(line[1] for line in lines) + 0.8 * pixels)), height


def _lines(text: str, pixels: int) -> list[_Line]:
    return [prepared(each, pixels) for each in lines_of(text)]


def lines_of(text: str) -> list[str]:
    """As many as a label shows."""
    return text[:_MOST_LETTERS].split("\n")[:_MOST_LINES]


@lru_cache(maxsize=1024)
def prepared(text: str, pixels: int, widest: float = WIDEST) -> _Line:
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    line.prepare(QTransform(), font(pixels))
    size = line.size()
    if size.width() <= widest:
        return line, size.width(), size.height()
    line.setTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))
    line.setTextWidth(widest)
    line.prepare(QTransform(), font(pixels))
    return line, widest, line.size().height()


@lru_cache(maxsize=256)
def backing(width: int, height: int, colour: str, ratio: float) -> QImage:
    image = blank_image(width, height, ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(faded(DARK, 0.35))
        painter.setBrush(faded(colour, 0.93))
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), 5, 5)
    return image


@lru_cache(maxsize=2048)
def tag_image(text: str, colour: str, pixels: int, ratio: float) -> QImage:
    width, height = tag_size(text, pixels)
    image = backing(width, height, colour, ratio).copy()
    with QPainter(image) as painter:
        painter.setFont(font(pixels))
        painter.setPen(QColor(readable_on(colour)))
        top = 1.0
        for line, wide, high in _lines(text, pixels):
            painter.drawStaticText(round((width - wide) / 2), round(top), line)
            top += high
    return image
