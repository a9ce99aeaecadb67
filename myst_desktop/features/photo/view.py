"""A photo of the real mat, with four points to drag and a lens to place them by."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from engine.mat import Cell, Grid, Point
from myst_desktop.features.photo.straightening import (
    clockwise,
    crossings,
)
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import SELECTED, TABLE, faded
from myst_desktop.painting.paint import saved
from myst_desktop.painting.perspective import perspective
from myst_desktop.painting.text import draw_tag
from myst_desktop.widgets.failures import reports_failure

_LENS, _MAGNIFIES = 150, 4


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

    @reports_failure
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
