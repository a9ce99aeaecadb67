"""Text whose figures change with every frame. Laying it out afresh would be a tenth of a frame.

So it is put together from kept pictures: one of each run of words, and one of each figure.
"""

import math
import re
from functools import lru_cache
from string import ascii_uppercase, digits
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from myst_desktop.i18n.wording import isolated
from myst_desktop.painting.text import blank_image, font

_FIGURES = re.compile(r"([A-Z]{0,2}[0-9]+)")
"""With the letters of a cell's name."""
_OVERHANG = 2
Look = tuple[str, int, float]
"""The colour of the letters, their size in pixels, and the screen's pixel ratio."""


class Line(NamedTuple):
    pieces: list[tuple[str, int]]
    """Each with how far along it begins."""
    width: int


@lru_cache(maxsize=512)
def set_line(text: str, pixels: int) -> Line:
    """One that is partly written from right to left stays in one piece."""
    pieces, x = [], 0
    parts = _FIGURES.split(text) if isolated(text) == text else [text]
    for number, part in enumerate(parts):
        for piece in part if number % 2 else filter(None, [part]):
            pieces.append((piece, x - _OVERHANG))
            x += _advance(piece, pixels)
    return Line(pieces, x)


def paint_line(painter: QPainter, line: Line, x: int, y: int, look: Look) -> None:
    figures = _figures(look)
    for piece, along in line.pieces:
        painter.drawImage(x + along, y, figures.get(piece) or _picture(piece, look))


@lru_cache
def line_height(pixels: int) -> int:
    return math.ceil(_metrics(pixels).height())


@lru_cache
def _metrics(pixels: int) -> QFontMetricsF:
    return QFontMetricsF(font(pixels))


@lru_cache(maxsize=2048)
def _advance(piece: str, pixels: int) -> int:
    """Mostly rounded up, so that no gap closes."""
    return math.ceil(_metrics(pixels).horizontalAdvance(piece) - 0.25)


@lru_cache(maxsize=32)
def _figures(look: Look) -> dict[str, QImage]:
    """Made together, each takes a third of the time that it would in a frame of its own."""
    return {each: _picture(each, look) for each in digits + ascii_uppercase}


@lru_cache(maxsize=1024)
def _picture(piece: str, look: Look) -> QImage:
    colour, pixels, ratio = look
    width = _advance(piece, pixels) + 2 * _OVERHANG
    image = blank_image(width, line_height(pixels), ratio)
    with QPainter(image) as painter:
        painter.setFont(font(pixels))
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(_OVERHANG, _metrics(pixels).ascent()), piece)
    return image
