"""What a label is made of. Each kind knows its size in pixels, and paints itself at a pixel."""

import math
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.mat import Point
from myst_desktop.painting.colours import PAPER, readable_on
from myst_desktop.painting.running_text import Line, line_height, paint_line, set_line
from myst_desktop.painting.text import (
    WIDEST,
    backing,
    blank_image,
    font,
    lines_of,
    prepared,
    tag_image,
    tag_size,
)

_ZEROS = str.maketrans("123456789", "0" * 9)
_TAIL, _STRIP = 3, 400


class Tag(Struct, frozen=True):
    """Text on a rounded backing of `colour`."""

    text: str
    colour: str = PAPER
    pixels: int = 10

    def size(self) -> tuple[int, int]:
        return tag_size(self.text, self.pixels)

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        painter.drawImage(x, y, tag_image(self.text, self.colour, self.pixels, ratio))


class PointerTag(Tag, frozen=True):
    """Its size does not quiver as its numbers run, and no picture of it is kept."""

    pixels: int = 12

    def size(self) -> tuple[int, int]:
        return _pointer_lines(self.text, self.pixels)[1]

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        lines, (width, height) = _pointer_lines(self.text, self.pixels)
        if not lines:
            super().paint(painter, x, y, ratio)
            return
        painter.drawImage(x, y, backing(width, height, self.colour, ratio))
        look, step = (readable_on(self.colour), self.pixels, ratio), line_height(self.pixels)
        for row, line in enumerate(lines):
            paint_line(painter, line, x + width / 2, y + 1 + row * step, look, 0.5)


class DistanceTag(Tag, frozen=True):
    """One line whose last figures run. Its two halves recur far more often than the whole does."""

    def size(self) -> tuple[int, int]:
        head, height = _half_size(self.text[:-_TAIL], self.pixels)
        return head + _half_size(self.text[-_TAIL:], self.pixels)[0], height

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        head, joint = _half(self.text[:-_TAIL], self.colour, self.pixels, ratio, True)
        tail, _ = _half(self.text[-_TAIL:], self.colour, self.pixels, ratio, False)
        # On the screen's own pixels, or a fractional scale would leave a seam.
        left, top = round(x * ratio), round(y * ratio) / ratio
        painter.drawImage(QPointF(left / ratio, top), head)
        painter.drawImage(QPointF((left + joint) / ratio, top), tail)


class CellNumber(Tag, frozen=True, kw_only=True):
    """Bare text of `colour` in the middle of a cell."""

    at: Point

    def size(self) -> tuple[int, int]:
        return math.ceil(prepared(self.text, self.pixels)[1]), self.pixels

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        image, down = _bare(self.text, self.colour, self.pixels, ratio)
        painter.drawImage(x, y + down, image)


@lru_cache(maxsize=512)
def _bare(text: str, colour: str, pixels: int, ratio: float) -> tuple[QImage, int]:
    """With how far down it is drawn, since a line is taller than its figures."""
    line, width, height = prepared(text, pixels)
    image = blank_image(math.ceil(width), math.ceil(height), ratio)
    with QPainter(image) as painter:
        painter.setFont(font(pixels))
        painter.setPen(QColor(colour))
        painter.drawStaticText(0, 0, line)
    return image, round((pixels - height) / 2)


@lru_cache(maxsize=64)
def _pointer_lines(text: str, pixels: int) -> tuple[list[Line], tuple[int, int]]:
    """With the size of the tag. There are none if they have to be wrapped, as a plain tag's are."""
    lines = [set_line(each, pixels) for each in lines_of(text)]
    widest = max([line.width for line in lines])
    if widest > WIDEST:
        return [], tag_size(text, pixels)
    height = len(lines) * line_height(pixels) + 3
    width = max(height, math.ceil(widest + 0.8 * pixels))
    return lines, (width + -width % 8, height)


@lru_cache(maxsize=2048)
def _half_size(text: str, pixels: int) -> tuple[int, int]:
    """The same for any figures, so that a label keeps its place as they run."""
    width = set_line(text.translate(_ZEROS), pixels).width
    return round(width + 0.4 * pixels), line_height(pixels) + 3


@lru_cache(maxsize=2048)
def _half(text: str, colour: str, pixels: int, ratio: float, is_left: bool) -> tuple[QImage, int]:
    """Rounded at its outer end only. With its width in the screen's pixels."""
    (width, height), line = _half_size(text, pixels), set_line(text, pixels)
    image, strip = blank_image(width, height, ratio), backing(_STRIP, height, colour, ratio)
    with QPainter(image) as painter:
        start = 0 if is_left else (image.width() - strip.width()) / ratio
        painter.drawImage(QPointF(start, 0), strip)
        joint = image.width() / ratio if is_left else 0
        paint_line(painter, line, joint, 1, (readable_on(colour), pixels, ratio), is_left)
    return image, image.width()
