"""All that stays put while the pointer moves: the drawing, the shading, and the things."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from myst_desktop.canvas.scene import MatScene
from myst_desktop.canvas.vinyl import paint_rulers, ruler_bands
from myst_desktop.painting.label_layout import LabelLayout, Placed, paint_labels, paint_leaders
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import in_mat_units, in_pixels, saved


class _Film:
    """A clear sheet over the drawing, painted again only when its key changes."""

    def __init__(self) -> None:
        self.picture = QPixmap()
        self._key: object = None

    def spoil(self) -> None:
        self._key = None

    def expose(self, key: object, like: QPixmap, paint: Callable[[QPainter], None]) -> None:
        if key != self._key:
            self._key = key
            if self.picture.size() != like.size():
                self.picture = QPixmap(like.size())
            self.picture.setDevicePixelRatio(like.devicePixelRatio())
            self.picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self.picture) as painter:
                paint(painter)


class Backdrop:
    """Its parts are kept apart: wiping ink repaints no figure, nor lifting one any shading."""

    def __init__(self, scene: MatScene) -> None:
        self._scene = scene
        self._shading, self._things = _Film(), _Film()
        self._key: object = None
        self.picture = QPixmap()
        self.world = QTransform()
        self.layout = LabelLayout(self.world, QRect())
        self._layout_key: object = None
        self._layers: list[QPixmap] = []
        self._covered: set[Placed] = set()
        self._stale = QRect()
        self._all_stamped = True

    @property
    def sharp(self) -> bool:
        return self._scene.tiles.sharp and self._all_stamped

    def update(
        self, world: QTransform, size: QSize, ratio: float, overlays: Sequence[Overlay]
    ) -> None:
        scene = self._scene
        shaded = [(each, key) for each in overlays if (key := each.ground_key()) is not None]
        view = (world, size, ratio, scene.dressings)
        key = (view, shaded, scene.lifted, scene.tiles.changes)
        if key == self._key and self.sharp:
            return
        self._key, self.world = key, world
        origin = QPoint(round(world.dx() * ratio), round(world.dy() * ratio))
        drawing = scene.tiles.picture(size * ratio, world.m11() * ratio, origin)
        if self.picture.size() != drawing.size():
            self.picture = QPixmap(drawing.size())
        self.picture.setDevicePixelRatio(ratio)
        if shaded:
            shade = partial(self._shade, [overlay for overlay, _ in shaded])
            self._shading.expose((view, shaded), self.picture, shade)
        shown = world.inverted()[0].mapRect(QRectF(0, 0, size.width(), size.height()))
        inked = QTransform.fromScale(1 / ratio, 1 / ratio).mapRect(QRectF(scene.tiles.repainted))
        self._stale |= inked.toAlignedRect()
        if (view, shaded, scene.lifted) != self._layout_key:
            self._stale = QRect(QPoint(), size)
            self._layout_key = (view, shaded, scene.lifted)
            numbers = (n for each, _ in shaded for n in each.numbers(world.m11(), shown))
            reserved = ruler_bands(scene.drawing.mat, world)
            self.layout = scene.lay_out(world, shown, numbers, reserved)
        if not self._all_stamped:
            self._things.spoil()
            self._stale = QRect(QPoint(), size)
        self._things.expose((view, scene.lifted), self.picture, partial(self._paint_things, shown))
        films = (self._shading, self._things) if shaded else (self._things,)
        self._layers = [drawing, *(film.picture for film in films)]

    def finish(self, covered: set[Placed]) -> None:
        """Brings the picture up to date, with all labels but those `covered`."""
        before, self._covered = self._covered, covered
        stale, self._stale = self._stale, QRect()
        if (covered == before and stale.isEmpty()) or self.picture.isNull():
            return
        with QPainter(self.picture) as painter:
            paint_labels(painter, before - covered)
            for each in covered - before:
                self._wipe(painter, each.place.box)
            if not stale.isEmpty():
                self._wipe(painter, stale)
                paint_labels(painter, self.written)

    def _wipe(self, painter: QPainter, box: QRect) -> None:
        """It leaves the painter clipped to that box."""
        painter.setClipRect(box)
        whole = QRectF(QPoint(), self.picture.deviceIndependentSize())
        for layer in self._layers:
            painter.drawPixmap(whole, layer, QRectF(layer.rect()))

    @property
    def written(self) -> list[Placed]:
        lasting = (*self.layout.numbers, *self.layout.labels)
        return [each for each in lasting if each not in self._covered]

    def _shade(self, overlays: Sequence[Overlay], painter: QPainter) -> None:
        in_mat_units(painter, self.world)
        for overlay in overlays:
            with saved(painter):
                overlay.paint_ground(painter)

    def _paint_things(self, shown: QRectF, painter: QPainter) -> None:
        in_mat_units(painter, self.world)
        self._all_stamped = self._scene.paint_items(painter, shown, hurry=True)
        with in_pixels(painter):
            paint_leaders(painter, self.layout.labels)
        paint_rulers(painter, self._scene.drawing.mat, shown)
