"""The window that the players look at."""

import math
from collections.abc import Callable

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from engine.mat import Point
from engine.mat.geometry.fit_on_real_mat import own_fit, placement, real_grid, real_mat_of
from engine.mat.geometry.outlines import rectangle
from engine.mat.model.real_mat import Fit
from engine.play import State
from myst_desktop.canvas.cell_names import band_for, paint_cell_names
from myst_desktop.core.game_ui import Drag
from myst_desktop.features.player_screen.calibration_aids import CARD, paint_corners, paint_ruler
from myst_desktop.features.player_screen.picture import PlayersPicture
from myst_desktop.features.player_screen.setup import LEAST_SCALE, MOST_SCALE, ScreenSetup
from myst_desktop.features.player_screen.tilted import TiltedForPlayers
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.perspective import is_convex, perspective
from myst_desktop.widgets.failures import reports_failure

_GROWTH = 3
_NUDGES = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def _known_ground(view: State) -> QRectF:
    """Round all that is free of fog, and the party. Empty with no fog, or with nothing known."""
    known = [view.fog.on_storey(storey.level).lifted() for storey in view.mat.storeys]
    if not view.fog.on or all(each.is_empty for each in known):
        return QRectF()
    party = shapely.MultiPoint([figure.at for figure in view.mat.figures_in_play()])
    left, top, right, bottom = shapely.total_bounds([*known, party]).tolist()
    # It grows a few cells at a time, so that the picture does not move with every step.
    low = [_GROWTH * math.floor((each - 0.5) / _GROWTH) for each in (left, top)]
    high = [_GROWTH * math.ceil((each + 0.5) / _GROWTH) for each in (right, bottom)]
    return QRectF(QPointF(*low), QPointF(*high))


class PlayerWindow(QWidget):
    adjusted = Signal(object)
    """The GM has dragged an aid: here is the new ScreenSetup."""
    blank_wanted = Signal()
    closed = Signal()
    view: State
    """Laid flat."""
    standing: State
    picture: PlayersPicture
    tilted: TiltedForPlayers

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
            whole = QRectF(0, 0, mat.width, mat.height)
            box = _known_ground(self.view) & whole if setup.scale == "known" else QRectF()
            box = whole if box.isEmpty() else box
            size = box.size().transposed() if setup.turn % 180 else box.size()
            edge = 2 * band_for(self._name_size()) if self._has_names() else 0
            room = QSizeF(max(1, self.width() - edge), max(1, self.height() - edge))
            middle = (box.center().x(), box.center().y())
            zoom = min(room.width() / size.width(), room.height() / size.height())
        if middle is None or not mat.holds(middle):
            middle = (mat.width / 2, mat.height / 2)
        turned = QTransform().rotate(setup.turn).scale(zoom, zoom)
        shift = (QRectF(self.rect()).center() - turned.map(QPointF(*middle))).toPoint()
        return turned * QTransform.fromTranslate(shift.x(), shift.y())

    def _has_names(self) -> bool:
        """A projector has no margin to put them in."""
        return self.setup.names and self.setup.scale != "projector"

    def _name_size(self) -> int:
        """To be read from across the table."""
        return max(11, min(self.width(), self.height()) // 50)

    def _paint_names(self, painter: QPainter) -> None:
        turned = QTransform().rotate(self.setup.turn)
        back = turned.inverted()[0]
        painter.setWorldTransform(turned)
        room, size = back.mapRect(QRectF(self.rect())), self._name_size()
        paint_cell_names(painter, self.view.mat, self.world() * back, room, size, QColor("black"))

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

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.blank:
                return
            if self.setup.scale == "tilted":
                self.tilted.paint(painter, self.standing, _known_ground(self.standing))
            elif not self.calibrating:
                self.picture.paint(painter, self.view, self.world(), self.setup.shows, self.reach())
                if self._has_names():
                    self._paint_names(painter)
            elif self.setup.scale == "projector":
                fit = self.fit or own_fit(self.view.mat)
                real = real_mat_of(self.view.mat, fit)
                paint_corners(painter, real, self._crossings(), self._handles(), self._held)
            else:
                paint_ruler(painter, self.setup.pixels_an_inch)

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
