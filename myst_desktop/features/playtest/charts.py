"""Three small charts in the theme's colours. Everything on them is also named or numbered."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QHelpEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from myst_desktop.i18n.wording import isolated, number
from myst_desktop.painting.text import font
from myst_desktop.widgets.failures import reports_failure
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import tooltip

T = TypeVar("T")
_Align = Qt.AlignmentFlag
_LEFT, _MIDDLE, _RIGHT = _Align.AlignLeft, _Align.AlignHCenter, _Align.AlignRight
_ROW, _GAP = 19, 7
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Chart(QWidget, Generic[T]):
    """Its data is also its description, for screen readers."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.setAccessibleName(name)
        self.setFont(font(12, bold=False))

    def show_items(self, items: Sequence[T]) -> None:
        if items != self.items:
            self.items = items
            self.setAccessibleDescription("\n".join(map(str, items)))
            self.setFixedHeight(self._height())
            self.update()

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.items:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(painter)

    def _height(self) -> int:
        raise NotImplementedError

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _width_of(self, text: str) -> int:
        return self.fontMetrics().horizontalAdvance(text) + 2

    def _write(
        self, painter: QPainter, box: QRectF, text: str, align: _Align, *, quiet: bool = False
    ) -> None:
        line = " ".join(text.split())
        cut = self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.setPen(QColor(theme().quiet if quiet else theme().text))
        painter.drawText(box, align | _Align.AlignVCenter, isolated(cut))


def _legible(colour: str) -> QColor:
    """A side's colour was chosen for the pale mat, and may be lost on the panel."""
    made, dark_panel = QColor(colour), QColor(theme().window).lightnessF() < 0.5
    lightness = max(made.lightnessF(), 0.55) if dark_panel else min(made.lightnessF(), 0.55)
    return QColor.fromHslF(made.hslHueF(), made.hslSaturationF(), lightness)


@dataclass(frozen=True)
class Bar:
    name: str
    values: tuple[str, ...]
    share: float | None = None
    """None for a row of headings."""
    colour: str = ""
    interval: tuple[float, float] | None = None
    earlier: bool = False
    """It is the last run's, and is hatched."""

    def __str__(self) -> str:
        return f"{self.name}: {' '.join(self.values)}"


class Bars(Chart[Bar]):
    """A row for each: its name, a bar from 0 to 100% with its interval, and its numbers."""

    def _height(self) -> int:
        return _ROW * len(self.items)

    def _paint(self, painter: QPainter) -> None:
        columns = zip(*(bar.values for bar in self.items), strict=True)
        widths = [_GAP + max(map(self._width_of, column)) for column in columns]
        room = self.width() - sum(widths)
        names = min(max(self._width_of(bar.name) for bar in self.items), 0.6 * room)
        for row, bar in enumerate(self.items):
            top, quiet, left = row * _ROW, bar.earlier or bar.share is None, room
            self._write(painter, QRectF(0, top, names, _ROW), bar.name, _LEFT, quiet=quiet)
            for text, width in zip(bar.values, widths, strict=True):
                self._write(painter, QRectF(left, top, width, _ROW), text, _RIGHT, quiet=quiet)
                left += width
            if bar.share is not None:
                track = QRectF(names + _GAP, top + 4, room - names - _GAP, _ROW - 8)
                _paint_bar(painter, track, bar, bar.share)

    def event(self, event: QEvent) -> bool:
        """A long name is cut short on the chart."""
        if isinstance(event, QHelpEvent) and 0 <= (row := event.y() // _ROW) < len(self.items):
            QToolTip.showText(event.globalPos(), tooltip(str(self.items[row])), self)
            return True
        return super().event(event)


def _paint_bar(painter: QPainter, track: QRectF, bar: Bar, share: float) -> None:
    colour = _legible(bar.colour or theme().quiet)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme().field))
    painter.drawRoundedRect(track, 2, 2)
    painter.setBrush(QBrush(colour, Qt.BrushStyle.BDiagPattern) if bar.earlier else QBrush(colour))
    painter.setPen(QPen(colour, 1) if bar.earlier and share else QPen(Qt.PenStyle.NoPen))
    painter.drawRoundedRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), 2, 2)
    if bar.interval is not None:
        low, high = (track.left() + end * track.width() for end in bar.interval)
        y = track.center().y()
        painter.setPen(QPen(QColor(theme().text), 1.2))
        painter.drawLine(QPointF(low, y), QPointF(high, y))
        for x in (low, high):
            painter.drawLine(QPointF(x, y - 3), QPointF(x, y + 3))


@dataclass(frozen=True)
class Column:
    name: str
    share: float
    value: str

    def __str__(self) -> str:
        return f"{self.name}: {self.value}"


class Columns(Chart[Column]):
    def _height(self) -> int:
        return 4 * _ROW

    def _paint(self, painter: QPainter) -> None:
        step, floor = min(56, self.width() / len(self.items)), self.height() - _ROW
        tallest = max(each.share for each in self.items) or 1
        for place, column in enumerate(self.items):
            left, tall = place * step, (floor - _ROW) * column.share / tallest
            painter.fillRect(QRectF(left + 2, floor - tall, step - 4, tall), QColor(theme().quiet))
            above = QRectF(left, floor - tall - _ROW, step, _ROW)
            self._write(painter, above, column.value, _MIDDLE)
            self._write(painter, QRectF(left, floor, step, _ROW), column.name, _MIDDLE, quiet=True)
        painter.setPen(QColor(theme().line))
        painter.drawLine(QPointF(0, floor), QPointF(step * len(self.items), floor))


@dataclass(frozen=True)
class Line:
    name: str
    colour: str
    values: Sequence[float]
    """For rounds 1, 2, 3…"""

    def __str__(self) -> str:
        return f"{self.name}: {'; '.join(number(value, 1) for value in self.values)}"


class Lines(Chart[Line]):
    """Each has its own dashes, and a row in the key with its last value."""

    _PLOT = 5 * _ROW

    def _height(self) -> int:
        return self._PLOT + _ROW * len(self.items)

    def _paint(self, painter: QPainter) -> None:
        values = [value for line in self.items for value in line.values]
        low, high = int(min(0, *values) // 1), -int(-max(1, *values) // 1)
        rounds, margin = len(self.items[0].values), self._width_of(number(-high)) + _GAP
        plot = QRectF(margin, _ROW / 2, self.width() - margin - 12, self._PLOT - 1.5 * _ROW)

        def point(after: int, value: float) -> QPointF:
            up = plot.height() * (value - low) / (high - low)
            return QPointF(plot.left() + plot.width() * after / rounds, plot.bottom() - up)

        for mark in (low, high):
            painter.setPen(QColor(theme().line))
            painter.drawLine(point(0, mark), point(rounds, mark))
            box = QRectF(0, point(0, mark).y() - _ROW / 2, margin - _GAP, _ROW)
            self._write(painter, box, number(mark), _RIGHT, quiet=True)
        for after in range(rounds, 0, -1 - rounds // 10):
            box = QRectF(point(after, low).x() - 12, plot.bottom(), 24, _ROW)
            self._write(painter, box, str(after), _MIDDLE, quiet=True)
        for row, line in enumerate(self.items):
            top = self._PLOT + row * _ROW
            painter.setPen(QPen(_legible(line.colour), 2, _DASHES[row % len(_DASHES)]))
            painter.drawPolyline(QPolygonF([point(*each) for each in enumerate((0, *line.values))]))
            painter.drawLine(QPointF(1, top + _ROW / 2), QPointF(27, top + _ROW / 2))
            self._write(painter, QRectF(34, top, self.width() - 84, _ROW), line.name, _LEFT)
            self._write(
                painter, QRectF(0, top, self.width(), _ROW), number(line.values[-1], 1), _RIGHT
            )
