"""The tilted view, laid over the mat. It follows the game, and changes nothing in it."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from myst_desktop.canvas.view import MatView
from myst_desktop.core.session import Session
from myst_desktop.features.fog.painting import FOG
from myst_desktop.features.tilted_view.camera import Camera
from myst_desktop.features.tilted_view.picture import REST_MS, TiltedPicture
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import TABLE, faded
from myst_desktop.tools.navigation import Navigation
from myst_desktop.widgets.failures import reports_failure

_TURN_STEP, _TILT_STEP = 15, 10
_DEGREES_A_PIXEL = 0.35
_MARGIN = 26


class TiltedView(QWidget):
    turned = Signal()

    def __init__(self, session: Session, over: MatView) -> None:
        super().__init__(over)
        self._session, self._over = session, over
        self.picture = TiltedPicture(session.pictures, faded(FOG, 0.45))
        self.camera = Camera()
        self.up_to = math.inf
        self._stale = self._fitted = True
        self._image: QImage | None = None
        self._grasped: QPointF | None = None
        self._navigation = Navigation(self, partial(self.step, tilts=0))
        self._moving = QTimer(self, singleShot=True, interval=REST_MS)
        self._moving.timeout.connect(self._repaint)
        self.setAccessibleName(tr("Tilted view"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setGeometry(over.rect())
        self.hide()
        # Notices and cards float over it, as they do over the mat.
        self.lower()
        over.viewport().lower()
        over.installEventFilter(self)
        session.changed.connect(self._on_change)
        session.selection_changed.connect(self._on_change)

    @property
    def settled(self) -> bool:
        """Whether it has come to rest, and is painted finely."""
        return not self._moving.isActive()

    def lift_above(self, level: float) -> None:
        self.up_to = level
        self._on_change()

    def step(self, turns: int, tilts: int) -> None:
        self._turn(turns * _TURN_STEP, tilts * _TILT_STEP)

    def _turn(self, turn: float, tilt: float) -> None:
        self._look(self.camera.turned(turn, tilt))
        self.turned.emit()

    def zoom_by(self, factor: float, pixel: QPointF | None = None) -> None:
        pixel = QPointF(*self.camera.pixel) if pixel is None else pixel
        self._look(self.camera.zoomed(factor, pixel, self._bounds()))

    def pan_by(self, pixels: QPointF) -> None:
        self._look(self.camera.panned(pixels, self._bounds()))

    def fit(self) -> None:
        """Shows the whole table, and keeps doing so until the GM moves the view."""
        self._fitted = True
        self._repaint()

    def _bounds(self) -> tuple[float, float, float, float]:
        return (0, 0, self._session.mat.width, self._session.mat.height)

    def _look(self, camera: Camera) -> None:
        self.camera, self._fitted = camera, False
        self._moving.start()
        self._repaint()

    def _on_change(self) -> None:
        self._stale = True
        self._repaint()

    def _repaint(self) -> None:
        self._image = None
        self.update()

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        picture, room = self.picture, QRectF(self.rect())
        if self._stale:
            self._stale = False
            picture.show(self._session.state, self.up_to, self._session.selection)
        if self._image is None:
            if self._fitted:
                inner = room.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
                self.camera = self.camera.fitted(self._bounds(), picture.low, picture.high, inner)
            ratio = self.devicePixelRatioF()
            self._image = picture.image(self.camera, room, ratio, TABLE, fine=self.settled)
        with QPainter(self) as painter:
            painter.drawImage(room, self._image)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._over.setFocus()
        if not self._navigation.press(event):
            self._grasped = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._navigation.move(event)
        if self._grasped is not None:
            pulled = (event.position() - self._grasped) * _DEGREES_A_PIXEL
            self._grasped = event.position()
            self._turn(-pulled.x(), pulled.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._navigation.release()
        self._grasped = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._navigation.wheel(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            self._navigation.pinch(event)
        # The mat under it would answer for a figure that is somewhere else.
        return event.type() in (QEvent.Type.NativeGesture, QEvent.Type.ToolTip) or super().event(
            event
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._resized()
        elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space:
            self._navigation.space_held = (
                event.type() != QEvent.Type.KeyRelease or event.isAutoRepeat()
            )
        elif event.type() == QEvent.Type.FocusOut:
            self._navigation.space_held = False
        return False

    def _resized(self) -> None:
        grown = (self._over.size() - self.size()) / 2
        x, y = self.camera.pixel
        self.camera = replace(self.camera, pixel=(x + grown.width(), y + grown.height()))
        self.setGeometry(self._over.rect())
        self._repaint()
