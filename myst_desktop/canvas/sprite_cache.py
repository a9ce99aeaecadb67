"""A sprite kept as a picture, since a mat may hold hundreds and they seldom change."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from engine.mat import Point
from myst_desktop.canvas.sprites import Sprite
from myst_desktop.painting.paint import rect_of, saved

_MOST_PIXELS = 400_000
_RIM_PIXELS = 4


class Stamp:
    def __init__(self, sprite: Sprite, before: "Stamp | None" = None) -> None:
        self.sprite = sprite
        self.scale = 0.0
        """Device pixels a cell, when it was last painted."""
        self._picture: QImage = before._picture if before else QImage()
        self._ground: QRectF = before._ground if before else QRectF()
        self._corner = QPoint()

    def paint_last(self, painter: QPainter) -> None:
        """The picture at hand, which may be of another zoom or of the sprite before."""
        if not self._picture.isNull():
            painter.drawImage(self._ground, self._picture)

    def paint(self, painter: QPainter, shift: Point = (0.0, 0.0)) -> None:
        """On paper, or where the picture would be huge, the sprite paints itself."""
        world, device = painter.worldTransform(), painter.device()
        ratio = device.devicePixelRatioF()
        upright = not world.isRotating() and world.m11() == world.m22() > 0
        if upright and isinstance(device, QPixmap | QWidget) and self._ready(world.m11() * ratio):
            origin = (world.map(QPointF(*shift)) * ratio).toPoint()
            painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
            painter.drawImage(origin + self._corner, self._picture)
            painter.setWorldTransform(world)
        else:
            with saved(painter):
                painter.translate(*shift)
                self.sprite.paint(painter)

    def _ready(self, scale: float) -> bool:
        if scale != self.scale:
            self.scale, self._picture = scale, QImage()
            area = self._area(scale)
            if area.width() * area.height() <= _MOST_PIXELS:
                self._draw(area)
        return not self._picture.isNull()

    def _area(self, scale: float) -> QRect:
        exact = QTransform.fromScale(scale, scale).mapRect(rect_of(self.sprite.bounds()))
        return exact.toAlignedRect().adjusted(-_RIM_PIXELS, -_RIM_PIXELS, _RIM_PIXELS, _RIM_PIXELS)

    def _draw(self, area: QRect) -> None:
        self._picture = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
        self._picture.fill(Qt.GlobalColor.transparent)
        self._corner = area.topLeft()
        self._ground = QTransform.fromScale(1 / self.scale, 1 / self.scale).mapRect(QRectF(area))
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-self._corner)
            painter.scale(self.scale, self.scale)
            self.sprite.paint(painter)
