"""Figures as standing pieces, as tall as the rules take them to be."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPen

from engine.mat import Figure, towards
from myst_desktop.features.tilted_view.camera import Camera
from myst_desktop.painting.colours import DARK, PAPER, faded, readable_on
from myst_desktop.painting.paint import DASHED, SOLID, polygon, saved
from myst_desktop.painting.text import blank_image, draw_text

_BASE = 0.1
_LEAST_LETTERS, _TALLEST = 7, 2000
"""In pixels."""


@dataclass(frozen=True)
class Pawn:
    figure: Figure
    colour: str
    initials: str
    z: float
    """Where it is drawn, which on stairs is the step under it."""
    lying: bool = False
    ring: str = ""
    """The colour that picks it out, if any."""
    portrait: QImage | None = field(default=None, compare=False)
    _kept: dict[tuple[Camera, float], tuple[QPointF, QImage]] = field(
        default_factory=dict, compare=False
    )

    @property
    def height(self) -> float:
        return min(self.figure.height, 0.45) if self.lying else self.figure.height

    def stamp(self, camera: Camera, ratio: float, *, fine: bool) -> tuple[QPointF, QImage]:
        """Its picture, and the pixel where that goes. In haste one from near by will do."""
        turn, tilt, zoom = camera.turn, camera.tilt, camera.zoom
        if not fine:
            turn = 30 * round((turn + self.figure.facing) / 30) - self.figure.facing
            tilt, zoom = 5 * round(tilt / 5), round(zoom)
        if (key := (Camera(turn, tilt, max(1, zoom)), ratio)) not in self._kept:
            self._kept.clear()
            self._kept[key] = self._picture(*key)
        foot, image = self._kept[key]
        pixel = camera.plane(self.z).map(QPointF(*self.figure.at))
        return QPointF(pixel.toPoint()) - foot, image

    def _picture(self, camera: Camera, ratio: float) -> tuple[QPointF, QImage]:
        radius = 0.92 * self.figure.radius * camera.zoom
        wide = round(1.3 * radius + 3)
        tall = min(round(self.height * camera.rise) + wide, _TALLEST)
        image = blank_image(2 * wide, tall + wide, ratio)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(wide, tall)
            painter.setOpacity(0.6 if self.figure.hidden else 1)
            self._paint_base(painter, camera, radius)
            self._paint_body(painter, camera, radius)
        return QPointF(wide, tall), image

    def _rim(self) -> QPen:
        return QPen(QColor(self.colour).darker(210), 1, DASHED if self.figure.hidden else SOLID)

    def _paint_base(self, painter: QPainter, camera: Camera, radius: float) -> None:
        deep, colour = radius * camera.squash, QColor(self.colour)
        painter.setPen(
            QPen(QColor(self.ring), max(2, radius / 5)) if self.ring else Qt.PenStyle.NoPen
        )
        painter.setBrush(faded(DARK, 0.25))
        painter.drawEllipse(QPointF(), 1.17 * radius, 1.17 * deep)
        painter.setPen(self._rim())
        painter.setBrush(colour.darker(170))
        painter.drawEllipse(QPointF(), radius, deep)
        painter.translate(0, -_BASE * camera.rise)
        painter.setBrush(colour.darker(120))
        painter.drawEllipse(QPointF(), radius, deep)
        facing = self.figure.facing + camera.turn
        notch = [towards((0, 0), facing + turn, size) for turn, size in ((-22, 0.7), (22, 0.7))]
        notch.append(towards((0, 0), facing, 1.22))
        painter.setBrush(QColor(PAPER))
        painter.drawPolygon(polygon((x * radius, y * deep) for x, y in notch))

    def _paint_body(self, painter: QPainter, camera: Camera, radius: float) -> None:
        head, colour = (
            min(0.62 * radius, 0.3 * self.figure.height * camera.zoom),
            QColor(self.colour),
        )
        neck = max(0.0, (self.height - _BASE) * camera.rise - 0.6 * head)
        hem = 0.6 * radius
        skirt = QRectF(-hem, -hem * camera.squash, 2 * hem, 2 * hem * camera.squash)
        body = QPainterPath(QPointF(-0.3 * head, -neck))
        body.arcTo(skirt, 180, 180)
        body.lineTo(0.3 * head, -neck)
        light = QLinearGradient(-hem, 0, hem, 0)
        light.setStops([(0, colour), (0.3, colour.lighter(135)), (1, colour.darker(150))])
        painter.setPen(self._rim())
        painter.setBrush(light)
        with saved(painter):
            if self.lying:
                painter.translate(-0.5 * radius, -0.3 * head)
                painter.rotate(90)
                neck = radius
                body = QPainterPath()
                body.addPolygon(polygon([(-hem * 0.7, 0), (hem * 0.7, 0), (0, -1.3 * neck)]))
            painter.drawPath(body)
            middle = painter.transform().map(QPointF(0, -neck))
        painter.resetTransform()
        painter.drawEllipse(middle, head, head)
        text = self.initials
        if self.portrait is not None and not self.portrait.isNull():
            face = QPainterPath()
            face.addEllipse(middle, 0.88 * head, 0.88 * head)
            painter.setClipPath(face)
            side = min(self.portrait.width(), self.portrait.height())
            square = QRectF(0, 0, side, side)
            square.moveCenter(QRectF(self.portrait.rect()).center())
            painter.drawImage(face.boundingRect(), self.portrait, square)
        elif (size := head * (1.15 if len(text) < 3 else 0.9)) >= _LEAST_LETTERS:
            draw_text(painter, (middle.x(), middle.y()), text, size, readable_on(self.colour))
