"""What a label is made of. Each kind knows its size in pixels, and paints itself at a pixel."""

import math
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from engine.mat import Point
from myst_desktop.painting.colours import PAPER
from myst_desktop.painting.text import (
    backing,
    blank_image,
    font,
    ink_on,
    prepared,
    tag_image,
    tag_size,
    write,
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
        width, height = tag_size(self.text, self.pixels)
        return width + -width % 8, height

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        width, height = self.size()
        painter.drawImage(x, y, backing(width, height, self.colour, ratio))
        write(painter, self.text, x + width / 2, y, self.colour, self.pixels)


class DistanceTag(Tag, frozen=True):
    """One line whose last figures run. Its two halves recur far more often than the whole does."""

    def size(self) -> tuple[int, int]:
        return _whole_size(self.text, self.pixels)

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        head, joint, tail = _halves(self, ratio)
        painter.drawImage(x, y, head)
        painter.drawImage(x + joint, y, tail)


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


@lru_cache(maxsize=4096)
def _whole_size(text: str, pixels: int) -> tuple[int, int]:
    head, height = _half_size(text[:-_TAIL], pixels)
    return head + _half_size(text[-_TAIL:], pixels)[0], height


@lru_cache(maxsize=4096)
def _halves(tag: DistanceTag, ratio: float) -> tuple[QImage, int, QImage]:
    head, tail, look = tag.text[:-_TAIL], tag.text[-_TAIL:], (tag.colour, tag.pixels, ratio)
    return _half(head, *look, True), _half_size(head, tag.pixels)[0], _half(tail, *look, False)


@lru_cache(maxsize=2048)
def _half_size(text: str, pixels: int) -> tuple[int, int]:
    """The same for any figures, so that a label keeps its place as they run."""
    width = prepared(text.translate(_ZEROS), pixels)[1]
    return round(width + 0.4 * pixels), tag_size("0", pixels)[1]


@lru_cache(maxsize=2048)
def _half(text: str, colour: str, pixels: int, ratio: float, is_left: bool) -> QImage:
    """Rounded at its outer end only."""
    width, height = _half_size(text, pixels)
    image, strip = blank_image(width, height, ratio), backing(_STRIP, height, colour, ratio)
    towards_the_joint = Qt.AlignmentFlag.AlignRight if is_left else Qt.AlignmentFlag.AlignLeft
    with QPainter(image) as painter:
        painter.drawImage(0 if is_left else width - _STRIP, 0, strip)
        painter.setFont(font(pixels))
        painter.setPen(ink_on(colour))
        painter.drawText(0, 1, width, height, towards_the_joint, text)
    return image
