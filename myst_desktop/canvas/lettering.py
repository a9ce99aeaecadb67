"""Text and labels that keep their size on screen. Layout is slow, so the parts are kept."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QStaticText, QTextOption, QTransform

from engine.mat import Point
from myst_desktop.canvas.colours import DARK, PAPER, faded, readable_on

_WIDEST, _MOST_LETTERS, _MOST_LINES = 420, 400, 12
_POINTER_PIXELS = 13
_MOST_STACKED = 3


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
        line, width, height = _line(text, size)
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
    offset: tuple[float, float] = (0, 0),
) -> QSizeF:
    """Text on a rounded label of `colour`. Returns its size on screen.

    `anchor` is the part of the label that lies on `at`: (0.5, 1) puts it above the point.
    `offset` shifts it on screen.
    """
    image = _tag(text, colour, pixels, painter.device().devicePixelRatioF())
    size, world = image.deviceIndependentSize(), painter.worldTransform()
    spot = world.map(QPointF(*at))
    x = spot.x() + offset[0] - size.width() * anchor[0]
    y = spot.y() + offset[1] - size.height() * anchor[1]
    painter.setWorldTransform(QTransform())
    painter.drawImage(round(x), round(y), image)
    painter.setWorldTransform(world)
    return size


@lru_cache(maxsize=1024)
def tag_size(text: str, pixels: int) -> QSizeF:
    return QSizeF(*_laid_out(text, pixels)[1:])


def rise_clear_of(taken: list[QRectF], box: QRectF) -> float:
    """How far up a label must go to hide no other, within reason. It then takes that place."""
    raised = QRectF(box)
    for _ in range(_MOST_STACKED):
        if (under := next(filter(raised.intersects, taken), None)) is not None:
            raised.moveBottom(under.top())
    taken.append(raised)
    return box.top() - raised.top()


def draw_tags_below(
    painter: QPainter, tags: Iterable[tuple[Point, str]], colour: str, gap: int
) -> None:
    """Small labels under their points, in the points' order, and clear of each other."""
    taken: list[QRectF] = []
    for at, text in sorted(tags, key=lambda tag: tag[0][1]):
        size, spot = tag_size(text, 10), painter.worldTransform().map(QPointF(*at))
        # Upside down, so that rising clear is dropping clear.
        box = QRectF(QPointF(spot.x() - size.width() / 2, -spot.y() - size.height()), size)
        offset = (0, gap + rise_clear_of(taken, box))
        draw_tag(painter, at, text, colour, pixels=10, anchor=(0.5, 0), offset=offset)


def draw_pointer_tag(
    painter: QPainter,
    at: Point,
    text: str,
    colour: str,
    radius: float = 0.0,
    avoiding: Sequence[QRect] = (),
) -> None:
    """The large label by what is being dragged: above it, unless it hides less below."""
    device, world = painter.device(), painter.worldTransform()
    lines, width, height = _laid_out(text, _POINTER_PIXELS)
    # In steps, so that the label does not quiver as its numbers run.
    width += -width % 8
    spot = world.map(QPointF(*at))
    x = round(max(4, min(spot.x() - width / 2, device.width() - 4 - width)))
    clear, lowest = radius * world.m11() + 10, device.height() - 4 - height
    tops = (spot.y() - clear - height, spot.y() + clear)
    places = [QRect(x, round(max(4, min(top, lowest))), width, height) for top in tops]
    place = min(places, key=lambda each: sum(map(each.intersects, avoiding)))
    y = place.top()
    painter.setWorldTransform(QTransform())
    painter.drawImage(x, y, _backing(width, height, colour, device.devicePixelRatioF()))
    _write(painter, lines, x + width / 2, y, colour, _POINTER_PIXELS)
    painter.setWorldTransform(world)


def blank_image(width: int, height: int, ratio: float) -> QImage:
    size = (math.ceil(width * ratio), math.ceil(height * ratio))
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    return image


_Line = tuple[QStaticText, float, float]
"""With its width and height."""


def _laid_out(text: str, pixels: int) -> tuple[list[_Line], int, int]:
    """The lines, and the size of their label."""
    lines = [
        _line(each, pixels, _WIDEST) for each in text[:_MOST_LETTERS].split("\n")[:_MOST_LINES]
    ]
    height = math.ceil(sum(line[2] for line in lines)) + 3
    return lines, max(height, math.ceil(max(line[1] for line in lines) + 0.8 * pixels)), height


@lru_cache(maxsize=1024)
def _line(text: str, pixels: int, widest: float = math.inf) -> _Line:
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


def _write(
    painter: QPainter, lines: list[_Line], middle: float, top: float, colour: str, pixels: int
) -> None:
    painter.setFont(font(pixels))
    painter.setPen(_ink(colour))
    for line, width, height in lines:
        painter.drawStaticText(round(middle - width / 2), round(top + 1), line)
        top += height


@lru_cache(maxsize=64)
def _ink(colour: str) -> QColor:
    return QColor(readable_on(colour))


@lru_cache(maxsize=256)
def _backing(width: int, height: int, colour: str, ratio: float) -> QImage:
    image = blank_image(width, height, ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(faded(DARK, 0.35))
        painter.setBrush(faded(colour, 0.93))
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), 5, 5)
    return image


@lru_cache(maxsize=2048)
def _tag(text: str, colour: str, pixels: int, ratio: float) -> QImage:
    lines, width, height = _laid_out(text, pixels)
    image = _backing(width, height, colour, ratio).copy()
    with QPainter(image) as painter:
        _write(painter, lines, width / 2, 0, colour, pixels)
    return image
