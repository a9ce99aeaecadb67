"""Pages of text in two columns, under a title and perhaps a picture."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from myst_desktop.features.printing.pages import INCH, Page, paper_size, write
from myst_desktop.i18n.wording import shortened, tr
from myst_desktop.painting.text import font

Section = tuple[str, Sequence[str]]
"""A heading and its paragraphs. One with none is left out."""
_MARGIN, _GUTTER, _TITLE = 48, 18, 32
_SIZES = (11, 10, 9, 8)
_LONGEST_TITLE = 60


class _Line(NamedTuple):
    text: str
    heading: bool = False


_Set = list[tuple[int, QRectF, _Line]]


def text_area(paper: str) -> tuple[float, float]:
    width, height = paper_size(paper)
    return (width * INCH - 2 * _MARGIN, height * INCH - 2 * _MARGIN)


def in_columns(
    title: str, picture: QImage, sections: Iterable[Section], paper: str, most: int
) -> list[Page]:
    """The type shrinks to keep to one page, or else to `most`. The rest is counted at the foot."""
    width, height = text_area(paper)
    below = _TITLE + 12 + picture.deviceIndependentSize().height()
    narrow = (width - _GUTTER) / 2
    columns = [
        (page, QRectF(_MARGIN + n * (narrow + _GUTTER), _MARGIN + top, narrow, height - top - 14))
        for page, top in enumerate((below, *[0] * (most - 1)))
        for n in (0, 1)
    ]
    lines = list(_lines(sections))
    fits = [(first, s) for first in (2, 2 * most) for s in _SIZES if first > 2 or s > _SIZES[-1]]
    whole = (s for first, s in fits if len(_flowed(lines, columns[:first], s)) == len(lines))
    size = next(whole, _SIZES[-1])
    flowed = _flowed(lines, columns, size)
    if (left := len(lines) - len(flowed)) > 0:
        foot = QRectF(_MARGIN, _MARGIN + height - 12, width, 20)
        more = tr("{count} more {count:line is|lines are} in the app.", count=left)
        flowed.append((most - 1, foot, _Line(more)))
    page = partial(_paint, title=shortened(title, _LONGEST_TITLE), picture=picture, size=size)
    count = 1 + max((number for number, _, _ in flowed), default=0)
    return [partial(page, number=number, flowed=flowed) for number in range(count)]


def with_foot(page: Page, text: str, paper: str) -> Page:
    def paint(painter: QPainter) -> None:
        page(painter)
        width, height = text_area(paper)
        write(painter, QRectF(_MARGIN, _MARGIN + height + 4, width, 14), text, 9)

    return paint


def _lines(sections: Iterable[Section]) -> Iterator[_Line]:
    for title, texts in sections:
        paragraphs = [each for text in texts for each in text.splitlines() if each.strip()]
        if paragraphs:
            yield _Line(title, heading=True)
            # A paragraph must fit a column.
            yield from (_Line(p[n : n + 2000]) for p in paragraphs for n in range(0, len(p), 2000))


def _paint(
    painter: QPainter, title: str, picture: QImage, size: int, number: int, flowed: _Set
) -> None:
    if number == 0:
        write(painter, QRectF(_MARGIN, _MARGIN - 4, 7 * INCH, 28), title, 20, bold=True)
        box = QRectF(_MARGIN, _MARGIN + _TITLE, 0, 0)
        box.setSize(picture.deviceIndependentSize())
        painter.drawImage(box, picture)
    for page, box, line in flowed:
        if page == number:
            write(painter, box, line.text, size + 2 * line.heading, bold=line.heading)


def _flowed(lines: list[_Line], columns: list[tuple[int, QRectF]], size: int) -> _Set:
    """As many of the lines as fit."""
    flowed: _Set = []
    waiting = lines[::-1]
    for page, column in columns:
        y = column.top()
        while waiting:
            line = waiting[-1]
            metrics = QFontMetricsF(font(size + 2 * line.heading, bold=line.heading))
            room = column.adjusted(0, 0, -6, 0)
            tall = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, line.text).height()
            y += size * 0.7 if line.heading and y > column.top() else 0
            if y + tall + 3 * size * line.heading > column.bottom():
                break
            flowed.append((page, QRectF(column.left(), y, column.width(), tall + 2 * size), line))
            y += tall + size * 0.3
            waiting.pop()
    return flowed
