"""All that stays put while the pointer moves: the drawing, the shading, and the things."""

from collections.abc import Iterable, Sequence
from functools import reduce

from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QTransform

from myst_desktop.canvas.film import Damage, Film
from myst_desktop.canvas.scene import MatScene, SpriteItem
from myst_desktop.canvas.tiles import SECONDS_A_FRAME
from myst_desktop.canvas.vinyl import RULER_PIXELS, paint_rulers, ruler_bands
from myst_desktop.painting.boxes import Box, box_of, box_round, rect_round
from myst_desktop.painting.label_layout import (
    LabelLayout,
    Lasting,
    Placed,
    paint_labels,
    paint_leaders,
)
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import in_mat_units, in_pixels, saved
from myst_desktop.painting.tags import CellNumber

_RIM = 6
"""In pixels: what a stamp or a smoothed line may paint beyond its bounds."""


class Backdrop:
    """Its parts are kept apart, and each is painted again only where it has changed."""

    def __init__(self, scene: MatScene) -> None:
        self._scene = scene
        self._shading, self._things = Film(), Film()
        self._key: object = None
        self._view: object = None
        self._shaded: object = None
        self._dressed: object = None
        self.picture = QPixmap()
        self.world = QTransform()
        self.layout = LabelLayout(Lasting(self.world, QRect()))
        self._numbers: list[CellNumber] = []
        self._items: set[tuple[SpriteItem, int, float]] = set()
        """As they are on their film, each with its depth and opacity."""
        self._layers: list[QPixmap] = []
        self._covered: set[Placed] = set()
        self._shaded_in: list[Box] = []
        self._stale = Damage()
        self._all_stamped = True

    @property
    def sharp(self) -> bool:
        return self._scene.tiles.sharp and self._all_stamped

    @property
    def is_painted(self) -> bool:
        """Until then its picture is blank, or another's."""
        return bool(self._layers)

    def take_pictures_of(self, other: "Backdrop") -> None:
        """To paint over. The first touch of a new picture's memory takes longer than filling it."""
        self.picture, other.picture = other.picture, self.picture
        self._things, other._things = other._things, self._things
        self._shading, other._shading = other._shading, self._shading
        self._shaded_in, other._shaded_in = other._shaded_in, self._shaded_in
        other._layers = []
        other._key = other._view = other._shaded = None
        other._scene.tiles.forget()
        self._scene.tiles.patience = SECONDS_A_FRAME

    def update(
        self, world: QTransform, size: QSize, ratio: float, overlays: Sequence[Overlay]
    ) -> None:
        scene, mat = self._scene, self._scene.drawing.mat
        shaded = [(each, key) for each in overlays if (key := each.ground_key()) is not None]
        key = (world, size, ratio, scene.dressings, shaded, scene.lifted, scene.tiles.changes)
        if key == self._key and self.sharp:
            return
        self._key, self.world = key, world
        origin = QPoint(round(world.dx() * ratio), round(world.dy() * ratio))
        drawing = scene.tiles.picture(size * ratio, world.m11() * ratio, origin)
        if self.picture.size() != drawing.size():
            self.picture = QPixmap(drawing.size())
        self.picture.setDevicePixelRatio(ratio)
        inked = QTransform.fromScale(1 / ratio, 1 / ratio).mapRect(QRectF(scene.tiles.repainted))
        whole = QRect(QPoint(), size)
        self._stale.add([box_of(inked.toAlignedRect())], box_of(whole))

        view = (world, size, ratio, mat.width, mat.height, mat.grid_kind, mat.first_cell)
        changed = QRect(whole) if view != self._view or not self._all_stamped else QRect()
        shading = (view, scene.dressings, shaded) if shaded else None
        reshaded = shading != self._shaded
        if reshaded:
            self._shade([overlay for overlay, _ in shaded], whole)
        if (dressed := (view, scene.dressings, scene.lifted)) != self._dressed:
            changed |= self._moved_items() | self._lay_out(whole, renumber=reshaded)
        elif reshaded:
            self._number(whole)
        self._view, self._shaded, self._dressed = view, shading, dressed
        if not (changed := changed & whole).isEmpty():
            self._paint_things(changed, whole)
        films = (self._shading, self._things) if shaded else (self._things,)
        self._layers = [drawing, *(film.picture for film in films)]

    def finish(self, covered: set[Placed]) -> None:
        """Brings the picture up to date, with all labels but those `covered`."""
        before, self._covered = self._covered, covered
        stale = self._stale.take()
        if (covered == before and not stale) or self.picture.isNull():
            return
        with QPainter(self.picture) as painter:
            paint_labels(painter, before - covered)
            for each in covered - before:
                self._wipe(painter, each.place.edges)
            for box in stale:
                self._wipe(painter, box)
                paint_labels(painter, set(self.layout.touching(box)) - covered)

    def _wipe(self, painter: QPainter, box: Box) -> None:
        """It leaves the painter clipped to that box."""
        painter.setClipRect(rect_round(box))
        whole = QRectF(QPoint(), self.picture.deviceIndependentSize())
        for layer in self._layers:
            painter.drawPixmap(whole, layer, QRectF(layer.rect()))

    @property
    def written(self) -> list[Placed]:
        lasting = (*self.layout.numbers, *self.layout.labels)
        return [each for each in lasting if each not in self._covered]

    def _on_the_mat(self, pixels: QRect) -> QRectF:
        return self.world.inverted()[0].mapRect(QRectF(pixels))

    def _shade(self, overlays: Sequence[Overlay], whole: QRect) -> None:
        before = self._shaded_in
        with self._shading.wiped(self.picture, before) as painter:
            in_mat_units(painter, self.world)
            for overlay in overlays:
                with saved(painter):
                    overlay.paint_ground(painter)
        self._shaded_in = self._shading.painted() if overlays else []
        self._stale.add([*before, *self._shaded_in], box_of(whole))
        zoom, shown = self.world.m11(), self._on_the_mat(whole)
        self._numbers = [number for each in overlays for number in each.numbers(zoom, shown)]

    def _number(self, whole: QRect) -> None:
        before = self.layout.numbers
        self.layout.number(self._numbers)
        if numbers := [*before, *self.layout.numbers]:
            self._stale.add([box_round(each.place.edges for each in numbers)], box_of(whole))

    def _moved_items(self) -> QRect:
        """The bounds of those that are not as their film has them."""
        before = self._items
        self._items = {(e, e.depth, e.opacity) for e in self._scene.items_by_id.values()}
        return _round(self.world.mapRect(each[0].bounds) for each in before ^ self._items)

    def _lay_out(self, whole: QRect, *, renumber: bool) -> QRect:
        """Returns the bounds of the labels that have changed, with their leaders."""
        reserved = ruler_bands(self._scene.drawing.mat, self.world)
        lasting = self._scene.lasting_labels(self.world, self._on_the_mat(whole), reserved)
        if lasting == self.layout.lasting:
            if renumber:
                self._number(whole)
            return QRect()
        before, covered = self.layout, self._covered
        self.layout = LabelLayout(lasting)
        self.layout.number(self._numbers)
        if lasting.world != before.lasting.world:
            return whole
        old, new = _by_looks(before), _by_looks(self.layout)
        self._covered = {new[looks] for looks in old.keys() & new if old[looks] in covered}
        places = [(old.get(looks) or new[looks]).place for looks in old.keys() ^ new]
        leaders = (QRectF(e.leader.p1(), e.leader.p2()) for e in places if e.leader is not None)
        return _round([*(QRectF(each.box) for each in places), *leaders])

    def _paint_things(self, part: QRect, whole: QRect) -> None:
        self._stale.add([box_of(part)], box_of(whole))
        mat, near = self._scene.drawing.mat, part.adjusted(-_RIM, -_RIM, _RIM, _RIM)
        with self._things.wiped(self.picture, [box_of(part)]) as painter:
            painter.setClipRect(part)
            in_mat_units(painter, self.world)
            shown = self._on_the_mat(near & whole)
            self._all_stamped = self._scene.paint_items(painter, shown, hurry=True)
            with in_pixels(painter):
                paint_leaders(painter, self.layout.labels)
            # A name at the end of a ruler may stick out of it.
            wide = part.adjusted(-RULER_PIXELS, -RULER_PIXELS, RULER_PIXELS, RULER_PIXELS)
            if any(map(wide.intersects, self.layout.lasting.reserved)):
                paint_rulers(painter, mat, self._on_the_mat(whole))


def _by_looks(layout: LabelLayout) -> dict[object, Placed]:
    return {
        (place.edges, place.across, leader, each.tags, each.opacity): each
        for each in (*layout.numbers, *layout.labels)
        for place in [each.place]
        for leader in [place.leader is not None and place.leader.toTuple()]
    }


def _round(parts: Iterable[QRectF]) -> QRect:
    padded = (e.normalized().toAlignedRect().adjusted(-_RIM, -_RIM, _RIM, _RIM) for e in parts)
    return reduce(QRect.united, padded, QRect())
