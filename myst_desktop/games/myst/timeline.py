"""The timeline: a row for each figure and a column for each PM."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from engine.myst.items import ROUND_PM, Deed, Engagement, Item, Opening, Shot, Step, Turn
from engine.myst.order.order_roll import Reorder
from engine.myst.order.ordering import Beat, Ordering
from engine.myst.order.plans import declared
from engine.myst.order.ticks import next_up, timeline
from engine.myst.state import myst
from engine.play import State
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.colours import faded
from myst_desktop.painting.text import font
from myst_desktop.widgets.failures import reports_failure
from myst_desktop.widgets.theme import theme
from myst_desktop.widgets.user_text import tooltip

ROW_HEIGHT = 15
_NAMES_WIDTH = 270
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Bar:
    """One item of a plan, from its first payment to its last."""

    figure: int
    first: int
    last: int
    text: str
    is_action: bool
    trouble: str


def bars_of(state: State, beats: tuple[Beat, ...]) -> list[Bar]:
    bars: list[Bar] = []
    open_runs: dict[int, list[Beat]] = {}

    def close(run: list[Beat]) -> None:
        last = run[-1]
        if last.item is not None:
            trouble = word(last.trouble) if last.trouble else ""
            if not trouble and not last.lands:
                trouble = tr("It is not paid for in full.")
            action = isinstance(last.item, Shot | Engagement | Deed)
            text = item_text(state, last.item)
            bars.append(Bar(last.figure, run[0].tick, last.tick, text, action, trouble))

    for beat in beats:
        run = open_runs.pop(beat.figure, [])
        if run and item_text(state, run[-1].item) != item_text(state, beat.item):
            close(run)
            run = []
        if beat.lands:
            close([*run, beat])
        else:
            open_runs[beat.figure] = [*run, beat]
    for run in open_runs.values():
        close(run)
    return bars


def item_text(state: State, item: Item | None) -> str:
    if isinstance(item, Step):
        return state.mat.grid.name(item.to)
    if isinstance(item, Turn):
        return tr("look") if item.look else tr("turn")
    if isinstance(item, Shot | Engagement):
        name = getattr(state.mat.find(item.target), "name", "")
        shot = isinstance(item, Shot)
        return tr("shoots {name}", name=name) if shot else tr("engages {name}", name=name)
    if isinstance(item, Opening):
        return tr("opens the door")
    if isinstance(item, Deed):
        return word(item.label)
    return tr("wait") if item else ""


class Timeline(QWidget):
    """Clicking a row selects its figure; dragging it up or down changes the order."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(tr("Timeline"))
        self.bars: list[Bar] = []
        self.places: tuple[int, ...] = ()
        self._ticks = range(1, ROUND_PM + 1)
        self._played: set[tuple[int, int]] = set()
        self._held: int | None = None
        self._drop_row: int | None = None

    def refresh(self) -> int:
        """Returns the height that it needs."""
        state = self._session.state
        ordering = myst(state).ordering or Ordering()
        beats = (*ordering.past, *timeline(state))
        ticks = [1, ROUND_PM, *(beat.tick for beat in beats)]
        self.places, self.bars = ordering.places, bars_of(state, beats)
        self._ticks = range(min(ticks), max(ticks) + 1)
        self._played = {(beat.figure, beat.tick) for beat in ordering.past}
        height = ROW_HEIGHT * (len(self.places) + 1) + 2
        self.setMinimumHeight(height)
        self.update()
        return height

    def troubles_ahead(self) -> list[Bar]:
        return [b for b in self.bars if b.trouble and (b.figure, b.last) not in self._played]

    def box(self, figure_id: int, first: int, last: int) -> QRectF:
        column = (self.width() - _NAMES_WIDTH) / len(self._ticks)
        left = _NAMES_WIDTH + (first - self._ticks.start) * column
        top = ROW_HEIGHT * (self.places.index(figure_id) + 1)
        return QRectF(left, top, column * (last - first + 1), ROW_HEIGHT)

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.places:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(11, bold=False))
            self._paint_heading(painter)
            first = max(0, event.rect().top() // ROW_HEIGHT - 1)
            shown = self.places[first : event.rect().bottom() // ROW_HEIGHT]
            for number, key in enumerate(shown, first):
                self._paint_row(painter, number, key)
            for bar in self.bars:
                if bar.figure in shown:
                    self._paint_bar(painter, bar)
            if self._session.question is None and (up := next_up(self._session.state)):
                box = self.box(up[0], up[1], up[1])
                painter.setPen(QPen(QColor("#ffc400"), 3))
                painter.drawLine(box.topLeft(), box.bottomLeft())
            if self._drop_row is not None and self._held in self.places:
                below = self._drop_row > self.places.index(self._held)
                y = ROW_HEIGHT * (self._drop_row + 1 + below)
                painter.setPen(QPen(QColor(theme().text), 2))
                painter.drawLine(0, y, self.width(), y)

    def _paint_heading(self, painter: QPainter) -> None:
        painter.setPen(QColor(theme().quiet))
        hint = tr("Drag a row to change the order")
        painter.drawText(QRectF(4, 0, _NAMES_WIDTH, ROW_HEIGHT), _LEFT, hint)
        for tick in self._ticks:
            box = self.box(self.places[0], tick, tick).translated(0, -ROW_HEIGHT)
            text = tr("tick {tick}", tick=tick) if tick > 0 else tr("lead")
            painter.drawText(box.adjusted(0, 0, -5, 0), _RIGHT, text)

    def _paint_row(self, painter: QPainter, number: int, key: int) -> None:
        state, colours = self._session.state, theme()
        figure, rules = state.mat.figure(key), myst(state)
        line = QRectF(0, ROW_HEIGHT * (number + 1), self.width(), ROW_HEIGHT)
        for tick in self._ticks:
            fill = colours.button if (key, tick) in self._played else colours.field
            painter.fillRect(self.box(key, tick, tick).adjusted(0.5, 0.5, -0.5, -0.5), QColor(fill))
        if key in self._session.selection:
            painter.fillRect(line, faded(colours.accent, 0.3))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(state.mat.side(figure.side).colour))
        painter.drawEllipse(QPointF(9, line.center().y()), 4.5, 4.5)
        status = rules.status(key)
        begun = any((key, tick) in self._played for tick in self._ticks)
        if not (status.plan or status.planned or begun):
            painter.setPen(QColor(colours.quiet))
            _write(painter, line.adjusted(_NAMES_WIDTH + 8, 0, 0, 0), _LEFT, tr("no plan yet"))
        total = rules.ordering.totals.get(key) if rules.ordering else None
        declaration = rules.declaration(key)
        for left, width, text, colour in (
            (19, 92, figure.name, colours.text),
            (114, 24, "" if total is None else str(total), colours.quiet),
            (138, 130, word(declared(declaration)) if declaration else "", colours.quiet),
        ):
            painter.setPen(QColor(colour))
            _write(painter, QRectF(left, line.top(), width, ROW_HEIGHT), _LEFT, text)

    def _paint_bar(self, painter: QPainter, bar: Bar) -> None:
        """The words sit at the right end, in the tick where the item lands."""
        mat, colours = self._session.mat, theme()
        box = self.box(bar.figure, bar.first, bar.last).adjusted(2, 1, -2, -1)
        done = (bar.figure, bar.last) in self._played
        side = mat.side(mat.figure(bar.figure).side).colour
        painter.setOpacity(0.55 if done else 1.0)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(
            QColor(colours.warning) if bar.trouble else faded(side, 1 if bar.is_action else 0.5)
        )
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(QColor(colours.field if bar.trouble else colours.text))
        painter.setFont(font(11, bold=bar.is_action))
        text = f"! {bar.text}" if bar.trouble else bar.text
        _write(painter, box.adjusted(4, -2, -4, 2), _RIGHT, text)
        painter.setOpacity(1.0)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            shown = (bar for bar in self.bars if bar.figure in self.places)
            under = (b for b in shown if self.box(b.figure, b.first, b.last).contains(event.pos()))
            text = "".join(f"{bar.text}\n{bar.trouble}".strip() for bar in under)
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)

    def _row_at(self, event: QMouseEvent) -> int:
        return int(event.position().y() // ROW_HEIGHT) - 1

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and 0 <= self._row_at(event) < len(
            self.places
        ):
            self._held = self.places[self._row_at(event)]
            self._session.select([self._held])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held in self.places:
            row = min(max(self._row_at(event), 0), len(self.places) - 1)
            self._drop_row = None if self.places[row] == self._held else row
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, row = self._held, self._drop_row
        self._held = self._drop_row = None
        if held is not None and row is not None:
            self._session.do(Reorder(held, row))
        self.update()


def _write(painter: QPainter, box: QRectF, align: Qt.AlignmentFlag, text: str) -> None:
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align, fitted)
