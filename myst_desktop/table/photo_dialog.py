"""Clicking four grid crossings on a photo of the real mat."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from engine.mat import Background, Cell, Grid, Point
from engine.play import Refused, SetBackground
from myst_desktop.canvas.colours import SELECTED, TABLE, faded
from myst_desktop.canvas.paint import draw_tag, saved
from myst_desktop.shell.picture_files import choose_picture
from myst_desktop.shell.session import Session
from myst_desktop.table.perspective import perspective
from myst_desktop.table.straightening import (
    as_jpeg,
    clockwise,
    corner_cells,
    crossings,
    straightened,
)
from myst_desktop.widgets import button, label, named, row, run_dialog
from myst_desktop.wording import noop, tr, word

_LENS, _MAGNIFIES = 150, 4
_CLICKS = (
    noop("Click the top-left corner of {cell}."),
    noop("Click the top-right corner of {cell}."),
    noop("Click the bottom-right corner of {cell}."),
    noop("Click the bottom-left corner of {cell}."),
)


class PhotoView(QWidget):
    changed = Signal()

    def __init__(self, photo: QImage, grid: Grid) -> None:
        super().__init__()
        self.photo, self._grid = photo, grid
        self.points: list[Point] = []
        """In the photo's pixels."""
        self.block: tuple[Cell, Cell] | None = None
        self._held: int | None = None
        self._pointer: QPointF | None = None
        self._small = QImage()
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(tr("The photo"))

    def world(self) -> QTransform:
        zoom = min(self.width() / self.photo.width(), self.height() / self.photo.height())
        shift = QRectF(self.rect()).center() - QRectF(self.photo.rect()).center() * zoom
        return QTransform(zoom, 0, 0, zoom, shift.x(), shift.y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.world().inverted()[0].map(event.position())
        away = [math.dist(p, (spot.x(), spot.y())) * self.world().m11() for p in self.points]
        if len(self.points) < 4 and min(away, default=math.inf) > 14:
            self.points.append((spot.x(), spot.y()))
            self._held = len(self.points) - 1
        else:
            self._held = away.index(min(away))
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = self.world().inverted()[0].map(event.position())
        if self._held is not None:
            self.points[self._held] = (self._pointer.x(), self._pointer.y())
            self.changed.emit()
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None

    def paintEvent(self, event: QPaintEvent) -> None:
        world = self.world()
        box = world.mapRect(QRectF(self.photo.rect()))
        if self._small.width() != (width := round(box.width() * self.devicePixelRatioF())):
            self._small = self.photo.scaledToWidth(
                width, Qt.TransformationMode.SmoothTransformation
            )
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(TABLE))
            painter.drawImage(box, self._small)
            self._paint_grid(painter, world)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, point in enumerate(self.points, 1):
                spot = world.map(QPointF(*point))
                painter.setPen(QPen(QColor(SELECTED), 2))
                painter.drawEllipse(spot, 8, 8)
                draw_tag(painter, (spot.x() + 19, spot.y() - 15), str(number), SELECTED)
            if self._pointer is not None:
                self._paint_lens(painter, self._pointer)

    def _paint_grid(self, painter: QPainter, world: QTransform) -> None:
        """It shows at once if the cells were miscounted."""
        if self.block is None or len(self.points) < 4:
            return
        marks = crossings(self._grid, *self.block)
        if (to_photo := perspective(marks, clockwise(self.points))) is not None:
            painter.setPen(QPen(faded(SELECTED, 0.4), 1))
            to_screen, (left, top), (right, bottom) = to_photo * world, marks[0], marks[2]
            for cell in self._grid.cells_near((left, top, right, bottom)):
                x, y = self._grid.centre(cell)
                if left < x < right and top < y < bottom:
                    corners = self._grid.corners(cell)
                    painter.drawPolygon([to_screen.map(QPointF(*each)) for each in corners])

    def _paint_lens(self, painter: QPainter, spot: QPointF) -> None:
        at = self.world().map(spot)
        x = at.x() + (30 if at.x() < self.width() / 2 else -30 - _LENS)
        y = at.y() + (30 if at.y() < self.height() / 2 else -30 - _LENS)
        lens, zoom = QRectF(x, y, _LENS, _LENS), self.world().m11() * _MAGNIFIES
        painter.fillRect(lens, QColor(TABLE))
        with saved(painter):
            painter.setClipRect(lens)
            painter.translate(lens.center())
            painter.scale(zoom, zoom)
            painter.drawImage(-spot, self.photo)
        painter.setPen(QPen(QColor(SELECTED), 1))
        painter.drawRect(lens)
        painter.drawLine(QLineF(x, y + _LENS / 2, x + _LENS, y + _LENS / 2))
        painter.drawLine(QLineF(x + _LENS / 2, y, x + _LENS / 2, y + _LENS))


class PhotoDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, photo: QImage) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Straighten a photo of the mat"))
        self._session, grid = session, session.mat.grid
        self.view = PhotoView(photo, grid)
        last = grid.cell(grid.columns - 1, grid.rows - 1)
        last = last if grid.contains(last) else grid.cell(grid.columns - 2, grid.rows - 2)
        self._first = named(QLineEdit(grid.name(grid.cell(0, 0))), tr("First cell"))
        self._last = named(QLineEdit(grid.name(last)), tr("Last cell"))
        self._advice = label(role="title", wrap=True)
        self._go = button(tr("Straighten"), self._straighten, primary=True)
        for field in (self._first, self._last):
            field.setMaxLength(5)
            field.setFixedWidth(70)
            field.textChanged.connect(self._refresh)
        self.view.changed.connect(self._refresh)
        layout = QVBoxLayout(self)
        layout.addWidget(self._advice)
        layout.addWidget(self.view, 1)
        block = (label(tr("First cell")), self._first, label(tr("Last cell")), self._last)
        again, cancel = button(tr("Start again"), self._restart), button(tr("Cancel"), self.reject)
        layout.addWidget(row(*block, again, None, cancel, self._go))
        self.resize(parent.size() * 0.92)
        self._refresh()

    def _block(self) -> tuple[Cell, Cell] | None:
        grid = self._session.mat.grid
        try:
            first, last = grid.named(self._first.text()), grid.named(self._last.text())
        except ValueError:
            return None
        (left, top), (right, bottom) = grid.column_and_row(first), grid.column_and_row(last)
        fits = grid.contains(first) and grid.contains(last) and left <= right and top <= bottom
        return (first, last) if fits else None

    def _refresh(self) -> None:
        grid, clicks = self._session.mat.grid, len(self.view.points)
        block = self.view.block = self._block()
        if block is None:
            advice = tr("Name the top-left and bottom-right cells of a block that the photo shows.")
        elif clicks < 4:
            advice = tr(_CLICKS[clicks], cell=grid.name(corner_cells(grid, *block)[clicks]))
        else:
            advice = tr("The blue grid should lie on the mat's. If not, drag a point or recount.")
        self._advice.setText(advice)
        self._go.setEnabled(block is not None and clicks == 4)
        self.view.update()

    def _restart(self) -> None:
        self.view.points.clear()
        self._refresh()

    def _straighten(self) -> None:
        session, view = self._session, self.view
        assert view.block is not None
        try:
            marks = crossings(session.mat.grid, *view.block)
            image, area = straightened(view.photo, view.points, marks, session.mat)
        except Refused as refusal:
            self._advice.setText(word(refusal.message))
            return
        name = session.pictures.add(as_jpeg(image))
        at, size = (area.left(), area.top()), (area.width(), area.height())
        session.do(SetBackground(Background(picture=name, at=at, size=size)))
        self.accept()


def load_photo(parent: QWidget, session: Session) -> None:
    if (name := choose_picture(session)) is not None:
        run_dialog(PhotoDialog(parent, session, session.pictures.image(name)))
