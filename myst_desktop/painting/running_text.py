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
    pieces: list[str]
    width: int


@lru_cache(maxsize=512)
def set_line(text: str, pixels: int) -> Line:
    """One that is partly written from right to left stays in one piece."""
    pieces: list[str] = []
    for number, part in enumerate(_FIGURES.split(text) if isolated(text) == text else [text]):
        pieces += part if number % 2 else filter(None, [part])
    return Line(pieces, sum([_advance(piece, pixels, 1.0) for piece in pieces]))


def paint_line(painter: QPainter, line: Line, x: float, y: int, look: Look, share: float) -> None:
    """With that `share` of it to the left of `x`. It is spaced in the screen's own pixels."""
    figures, ratio = _figures(look), look[2]
    pictures = [figures.get(piece) or _picture(piece, look) for piece in line.pieces]
    left = round(x * ratio - share * sum([advance for _, advance in pictures])) - _OVERHANG
    top = round(y * ratio) / ratio
    for image, advance in pictures:
        painter.drawImage(QPointF(left / ratio, top), image)
        left += advance


@lru_cache
def line_height(pixels: int) -> int:
    return math.ceil(_metrics(pixels).height())


@lru_cache
def _metrics(pixels: int) -> QFontMetricsF:
    return QFontMetricsF(font(pixels))


@lru_cache(maxsize=2048)
def _advance(piece: str, pixels: int, ratio: float) -> int:
    """Mostly rounded up, so that no gap closes."""
    return math.ceil(_metrics(pixels).horizontalAdvance(piece) * ratio - 0.25)


@lru_cache(maxsize=32)
def _figures(look: Look) -> dict[str, tuple[QImage, int]]:
    """Made together, each takes a third of the time that it would in a frame of its own."""
    return {each: _picture(each, look) for each in digits + ascii_uppercase}


@lru_cache(maxsize=1024)
def _picture(piece: str, look: Look) -> tuple[QImage, int]:
    """With how far on the next piece goes."""
    colour, pixels, ratio = look
    image = blank_image(_advance(piece, pixels, 1.0) + 2 * _OVERHANG, line_height(pixels), ratio)
    with QPainter(image) as painter:
        painter.setFont(font(pixels))
        painter.setPen(QColor(colour))
        painter.drawText(QPointF(_OVERHANG / ratio, _metrics(pixels).ascent()), piece)
    return image, _advance(piece, pixels, ratio)
