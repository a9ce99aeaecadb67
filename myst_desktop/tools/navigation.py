"""Panning and zooming, which work the same under every tool."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QSinglePointEvent, QWheelEvent

ZOOM_STEP = 1.2
_NOTCH = 120
_TOUCHPAD_MEMORY_MS = 400
_CLICK_PIXELS = 4


class Movable(Protocol):
    def zoom_by(self, factor: float, pixel: QPointF | None = None) -> None: ...

    def pan_by(self, pixels: QPointF) -> None: ...

    def fit(self) -> None: ...


class Navigation:
    def __init__(self, view: Movable, turn: Callable[[int], None]) -> None:
        self._view, self._turn = view, turn
        self.space_held = False
        self._grip: QPointF | None = None
        self._travelled = 0.0
        self._touchpad_until = 0
        self._turned = 0

    @property
    def panning(self) -> bool:
        return self._grip is not None

    def press(self, event: QSinglePointEvent) -> bool:
        """True if it starts a pan."""
        if event.button() == Qt.MouseButton.LeftButton and not self.space_held:
            return False
        self._grip, self._travelled = event.position(), 0.0
        return True

    def move(self, event: QSinglePointEvent) -> None:
        if self._grip is not None:
            offset = event.position() - self._grip
            self._travelled += offset.manhattanLength()
            self._view.pan_by(offset)
            self._grip = event.position()

    def release(self) -> bool:
        """True if the pan never went anywhere, and so was a click."""
        self._grip = None
        return self._travelled < _CLICK_PIXELS

    def wheel(self, event: QWheelEvent) -> None:
        angle, modifiers = event.angleDelta(), event.modifiers()
        # Windows sends a pinch as the wheel with Ctrl.
        pinching = bool(modifiers & Qt.KeyboardModifier.ControlModifier)
        if modifiers & Qt.KeyboardModifier.ShiftModifier:
            self._turned -= angle.y() or angle.x()
            notches = int(self._turned / _NOTCH)
            self._turned -= notches * _NOTCH
            if notches:
                self._turn(notches)
        elif not pinching and self._is_touchpad(event):
            pixels = event.pixelDelta()
            self._view.pan_by(QPointF(angle) / 2 if pixels.isNull() else QPointF(pixels))
        else:
            self._view.zoom_by(ZOOM_STEP ** (angle.y() / _NOTCH), event.position())

    def _is_touchpad(self, event: QWheelEvent) -> bool:
        """A wheel turns in whole notches. Fingers may hit one by chance, hence the memory."""
        angle = event.angleDelta()
        if event.phase() != Qt.ScrollPhase.NoScrollPhase or angle.x() or angle.y() % _NOTCH:
            self._touchpad_until = event.timestamp() + _TOUCHPAD_MEMORY_MS
            return True
        return angle.isNull() or event.timestamp() < self._touchpad_until

    def pinch(self, event: QNativeGestureEvent) -> None:
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._view.zoom_by(1 + event.value(), event.position())
