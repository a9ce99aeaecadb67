"""All that stays put while the pointer moves: the drawing, the shading, and the things."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from myst_desktop.canvas.overlay import Overlay
from myst_desktop.canvas.paint import in_mat_units, saved
from myst_desktop.canvas.scene import MatScene
from myst_desktop.canvas.vinyl import paint_rulers


class _Film:
    """A clear sheet over the drawing, painted again only when its key changes."""

    def __init__(self) -> None:
        self.picture = QPixmap()
        self._key: object = None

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

    def update(
        self, world: QTransform, size: QSize, ratio: float, overlays: Sequence[Overlay]
    ) -> None:
        scene = self._scene
        shaded = [(each, key) for each in overlays if (key := each.ground_key()) is not None]
        view = (world, size, ratio, scene.dressings)
        key = (view, shaded, scene.lifted, scene.tiles.changes)
        if key == self._key and scene.tiles.sharp:
            return
        self._key, self.world = key, world
        origin = QPoint(round(world.dx() * ratio), round(world.dy() * ratio))
        self.picture = scene.tiles.picture(size * ratio, world.m11() * ratio, origin).copy()
        self.picture.setDevicePixelRatio(ratio)
        if shaded:
            shade = partial(self._shade, [overlay for overlay, _ in shaded])
            self._shading.expose((view, shaded), self.picture, shade)
        shown = world.inverted()[0].mapRect(QRectF(0, 0, size.width(), size.height()))
        self._things.expose((view, scene.lifted), self.picture, partial(self._lay_out, shown))
        with QPainter(self.picture) as painter:
            for film in (self._shading, self._things) if shaded else (self._things,):
                painter.drawPixmap(0, 0, film.picture)

    def _shade(self, overlays: Sequence[Overlay], painter: QPainter) -> None:
        in_mat_units(painter, self.world)
        for overlay in overlays:
            with saved(painter):
                overlay.paint_ground(painter)

    def _lay_out(self, shown: QRectF, painter: QPainter) -> None:
        in_mat_units(painter, self.world)
        self._scene.paint_things(painter, shown)
        paint_rulers(painter, self._scene.drawing.mat, shown)
