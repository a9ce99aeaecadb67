"""The freehand marker."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from engine.mat import PENS, Bounds, Stroke
from engine.mat.geometry.outlines import smoothed
from myst_desktop.canvas.ink import INK_OPACITY, nib_width
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import PEN_COLOURS
from myst_desktop.painting.paint import round_pen
from myst_desktop.tools.options import following, marker_options
from myst_desktop.tools.tool import Pointer, Tool, ToolContext

Sample = tuple[float, float, float]


class MarkerTool(Tool):
    key = "marker"

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._samples: list[Sample] = []
        self._from_tablet = False
        self._wet = _WetInk()

    @property
    def busy(self) -> bool:
        return bool(self._samples)

    def hint(self) -> str:
        return tr("Drag to draw. M again picks the next pen. Esc cancels.")

    def options(self) -> Sequence[QWidget]:
        return marker_options(self.context)

    def again(self) -> None:
        self.context.pen = following(PENS, self.context.pen)

    def changed_area(self) -> Bounds | None:
        if len(self._samples) < 2:
            return None
        xs, ys, _ = zip(*self._samples[-2:], strict=True)
        return (min(xs) - 0.3, min(ys) - 0.3, max(xs) + 0.3, max(ys) + 0.3)

    def press(self, pointer: Pointer) -> None:
        if self.context.can_draw():
            self._from_tablet = pointer.pressure is not None
            self._samples = [(*pointer.at, pointer.pressure or 0.0)]

    def move(self, pointer: Pointer) -> None:
        if self._samples and pointer.at != self._samples[-1][:2]:
            # A pen reports no pressure as it lifts.
            self._samples.append((*pointer.at, pointer.pressure or self._samples[-1][2]))

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        if self._samples:
            path, pressures = smoothed(self._samples, self.context.reach / 6)
            stroke = Stroke(
                paths=(path,),
                pen=self.context.pen,
                width=self.context.width,
                pressures=tuple(pressures) if self._from_tablet else (),
            )
            self.cancel()
            self.context.add([stroke])

    def cancel(self) -> None:
        self._samples, self._wet = [], _WetInk()

    def paint(self, painter: QPainter) -> None:
        if self._samples:
            self._wet.paint(painter, self.context, self._samples, from_tablet=self._from_tablet)


class _WetInk:
    """The stroke under way. Each frame adds only its newest part, however long it grows."""

    def __init__(self) -> None:
        self._image = QImage()
        self._world = QTransform()
        self._done = 0
        self._inked = QRectF()

    def paint(
        self, painter: QPainter, context: ToolContext, samples: list[Sample], *, from_tablet: bool
    ) -> None:
        viewport, world = context.view.viewport(), painter.worldTransform()
        ratio = viewport.devicePixelRatioF()
        if self._image.size() != viewport.size() * ratio or world != self._world:
            self._image = QImage(viewport.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
            self._image.fill(Qt.GlobalColor.transparent)
            self._world, self._done = world, 0
        to_pixels = world * QTransform.fromScale(ratio, ratio)
        with QPainter(self._image) as wet:
            wet.setRenderHint(QPainter.RenderHint.Antialiasing)
            wet.setWorldTransform(to_pixels)
            for number in range(self._done, len(samples)):
                (x1, y1, _), (x2, y2, pressure) = samples[max(0, number - 1)], samples[number]
                width = nib_width(context.width, pressure) if from_tablet else context.width
                wet.setPen(round_pen(QColor(PEN_COLOURS[context.pen]), width))
                wet.drawLine(QLineF(x1, y1, x2 + 1e-4, y2))
                self._inked |= QRectF(x2 - 0.3, y2 - 0.3, 0.6, 0.6)
        self._done = len(samples)
        part = to_pixels.mapRect(self._inked).toAlignedRect() & self._image.rect()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.setOpacity(INK_OPACITY)
        painter.drawImage(part.topLeft(), self._image, part)
