"""The window that the players look at, and its two aids for setting the scale."""

import math
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from engine.mat import MM_PER_INCH, Point
from engine.mat.guide.fitting import own_fit, placement, real_grid
from engine.mat.guide.real_mat import Fit
from engine.mat.outlines import rectangle
from engine.play import State, place_name
from myst_desktop.canvas.paint import draw_tag, draw_text
from myst_desktop.games.interface import Drag
from myst_desktop.table.perspective import is_convex, perspective
from myst_desktop.table.screen.picture import PlayersPicture
from myst_desktop.table.screen.setup import LEAST_SCALE, MOST_SCALE, ScreenSetup
from myst_desktop.wording import tr, word

CARD = (85.6 / MM_PER_INCH, 53.98 / MM_PER_INCH)
_AID = "#ffd400"
_INSET = 40
_NUDGES = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class PlayerWindow(QWidget):
    adjusted = Signal(object)
    """The GM has dragged an aid: here is the new ScreenSetup."""
    blank_wanted = Signal()
    closed = Signal()
    view: State
    picture: PlayersPicture

    def __init__(self) -> None:
        super().__init__()
        self.setup = ScreenSetup()
        self.fit: Fit | None = None
        self.reach: Callable[[], Drag | None] = lambda: None
        self.blank = False
        self.calibrating = False
        self._held = 0
        self._grasped: Point = (0.0, 0.0)
        self.setWindowTitle(tr("Player screen"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.resize(960, 600)

    def world(self) -> QTransform:
        """From the scenario to this window. The GM's own pan and zoom have no part in it."""
        mat, setup = self.view.mat, self.setup
        if setup.scale == "projector" and (thrown := self._thrown()) is not None:
            how = placement(mat, self.fit or own_fit(mat))
            (x, y), (ax, ay), (bx, by) = how.path(((0, 0), (1, 0), (0, 1)))
            return QTransform(ax - x, ay - y, bx - x, by - y, x, y) * thrown
        middle, zoom = setup.middle, setup.pixels_an_inch
        if setup.scale != "true":
            across, down = (mat.height, mat.width) if setup.turn % 180 else (mat.width, mat.height)
            middle, zoom = None, min(self.width() / across, self.height() / down)
        if middle is None or not mat.holds(middle):
            middle = (mat.width / 2, mat.height / 2)
        turned = QTransform().rotate(setup.turn).scale(zoom, zoom)
        shift = (QRectF(self.rect()).center() - turned.map(QPointF(*middle))).toPoint()
        return turned * QTransform.fromTranslate(shift.x(), shift.y())

    def _crossings(self) -> list[Point]:
        """Of the real mat's grid, where the projector's corners belong."""
        fit = self.fit or own_fit(self.view.mat)
        left, top, width, height = self.setup.lit
        box = rectangle(
            (left, top),
            (left + width if width else fit.width, top + height if height else fit.height),
        )
        return [real_grid(self.view.mat, fit).nearest_corner(point) for point in box]

    def _handles(self) -> list[Point]:
        return [(x * self.width(), y * self.height()) for x, y in self.setup.corners]

    def _thrown(self) -> QTransform | None:
        return perspective(self._crossings(), self._handles())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.blank:
                return
            if not self.calibrating:
                self.picture.paint(painter, self.view, self.world(), self.setup.shows, self.reach())
            elif self.setup.scale == "projector":
                self._paint_corners(painter)
            else:
                self._paint_ruler(painter)

    def _paint_ruler(self, painter: QPainter) -> None:
        inch = self.setup.pixels_an_inch
        card = QRectF(_INSET, _INSET + 130, CARD[0] * inch, CARD[1] * inch)
        painter.setPen(QPen(QColor(_AID), 1))
        painter.setBrush(QColor("#403600"))
        painter.drawRoundedRect(card, inch / 8, inch / 8)
        base = _INSET + 70
        painter.drawLine(QLineF(_INSET, base, self.width(), base))
        for unit, way, name in ((inch, -1, tr("inches")), (inch / 2.54, 1, tr("cm"))):
            for number in range(math.ceil(self.width() / unit)):
                x = _INSET + number * unit
                painter.setPen(QPen(QColor(_AID), 1))
                painter.drawLine(QLineF(x, base, x, base + 14 * way))
                if number and (unit > 24 or number % 5 == 0):
                    draw_text(painter, (x, base + 26 * way), str(number), 13, _AID)
            draw_text(painter, (_INSET - 8, base + 26 * way), name, 12, _AID)
        advice = tr("Lay a bank card here, or a ruler above. Drag sideways until they match.")
        draw_tag(painter, (_INSET, card.bottom() + 14), advice, pixels=15, anchor=(0, 0))

    def _paint_corners(self, painter: QPainter) -> None:
        fit, crossings = self.fit or own_fit(self.view.mat), self._crossings()
        grid = real_grid(self.view.mat, fit)
        real = replace(self.view.mat, width=fit.width, height=fit.height)
        if (thrown := self._thrown()) is not None:
            painter.setPen(QPen(QColor("#9a9a9a"), 1))
            for cell in grid.cells_near((*crossings[0], *crossings[2])):
                painter.drawPolygon([thrown.map(QPointF(*p)) for p in grid.corners(cell)])
        inward = ((0.3, 0.3), (-0.3, 0.3), (-0.3, -0.3), (0.3, -0.3))
        for number, (handle, (x, y), (dx, dy)) in enumerate(
            zip(self._handles(), crossings, inward, strict=True)
        ):
            painter.setPen(QPen(QColor(_AID), 4 if number == self._held else 2))
            painter.drawEllipse(QPointF(*handle), 16, 16)
            painter.drawEllipse(QPointF(*handle), 1, 1)
            name = word(place_name(real, (x + dx, y + dy)))
            draw_tag(painter, (handle[0] + 150 * dx, handle[1] + 110 * dy), name, _AID, pixels=16)
        advice = tr("Drag each ring to the outer corner of its cell. Arrow keys nudge it.")
        draw_tag(painter, (self.width() / 2, self.height() / 2), advice, pixels=15)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grasped = (event.position().x(), event.position().y())
        distances = [math.dist(handle, self._grasped) for handle in self._handles()]
        self._held = distances.index(min(distances))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        (x, y), self._grasped = self._grasped, (event.position().x(), event.position().y())
        self._pull(self._grasped[0] - x, self._grasped[1] - y)

    def _pull(self, across: float, down: float) -> None:
        setup = self.setup
        if self.calibrating and setup.scale == "projector":
            corners = list(setup.corners)
            x, y = corners[self._held]
            x, y = x + across / self.width(), y + down / self.height()
            corners[self._held] = (min(1.0, max(0.0, x)), min(1.0, max(0.0, y)))
            if is_convex(corners):
                self.adjusted.emit(replace(setup, corners=tuple(corners)))
        elif self.calibrating:
            inch = min(MOST_SCALE, max(LEAST_SCALE, setup.pixels_an_inch + across / CARD[0]))
            self.adjusted.emit(replace(setup, pixels_an_inch=inch))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if not self.calibrating:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _NUDGES:
            self._pull(*_NUDGES[key])
        elif key == Qt.Key.Key_B:
            self.blank_wanted.emit()
        elif key == Qt.Key.Key_F12:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
