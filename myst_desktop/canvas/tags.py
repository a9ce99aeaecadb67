"""What a label is made of. Each kind knows its size in pixels, and paints itself at a pixel."""

import math
from functools import lru_cache

from msgspec import Struct
from PySide6.QtGui import QColor, QImage, QPainter

from engine.mat import Point
from myst_desktop.canvas.colours import PAPER
from myst_desktop.canvas.lettering import (
    backing,
    blank_image,
    font,
    prepared,
    tag_image,
    tag_size,
    write,
)

_ZEROS = str.maketrans("123456789", "0" * 9)
_TAIL = 3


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

    pixels: int = 13

    def size(self) -> tuple[int, int]:
        return _steady_size(self.text, self.pixels)

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        width, height = self.size()
        painter.drawImage(x, y, backing(width, height, self.colour, ratio))
        write(painter, self.text, x + width / 2, y, self.colour, self.pixels)


class DistanceTag(PointerTag, frozen=True):
    """One line whose last figures run. Its two halves recur far more often than the whole does."""

    pixels: int = 10

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        head, tail, joint = _halves(self.text, self.colour, self.pixels, ratio)
        painter.drawImage(x, y, head)
        painter.drawImage(x + joint, y, tail)


class CellNumber(Tag, frozen=True, kw_only=True):
    """Bare text of `colour` in the middle of a cell."""

    at: Point

    def size(self) -> tuple[int, int]:
        return math.ceil(prepared(self.text, self.pixels)[1]), self.pixels

    def paint(self, painter: QPainter, x: int, y: int, ratio: float) -> None:
        line, _, height = prepared(self.text, self.pixels)
        painter.setFont(font(self.pixels))
        painter.setPen(QColor(self.colour))
        painter.drawStaticText(x, round(y + (self.pixels - height) / 2), line)


@lru_cache(maxsize=4096)
def _steady_size(text: str, pixels: int) -> tuple[int, int]:
    return tag_size(text.translate(_ZEROS), pixels)


@lru_cache(maxsize=4096)
def _halves(text: str, colour: str, pixels: int, ratio: float) -> tuple[QImage, QImage, int]:
    """And the width of the first."""
    (width, height), head, tail = _steady_size(text, pixels), text[:-_TAIL], text[-_TAIL:]
    after = round(prepared(tail.translate(_ZEROS), pixels)[1] + 0.4 * pixels)
    return (
        _half(head, colour, pixels, ratio, width - after, height, True),
        _half(tail, colour, pixels, ratio, after, height, False),
        width - after,
    )


@lru_cache(maxsize=2048)
def _half(
    text: str, colour: str, pixels: int, ratio: float, width: int, height: int, is_left: bool
) -> QImage:
    """Rounded at its outer end only, with its text against the other."""
    image, half = blank_image(width, height, ratio), prepared(text, pixels)[1] / 2
    with QPainter(image) as painter:
        painter.drawImage(
            0 if is_left else -height, 0, backing(width + height, height, colour, ratio)
        )
        write(painter, text, width - half if is_left else half, 0, colour, pixels)
    return image
