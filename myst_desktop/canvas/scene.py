"""The things that lie on the mat, as graphics items. They are only a view of the state."""

from functools import reduce

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from engine.mat import Figure, Template
from engine.play import State
from myst_desktop.canvas.drawing import Drawing, layer_opacity
from myst_desktop.canvas.dressing import Dresser, is_shown
from myst_desktop.canvas.lettering import rise_clear_of
from myst_desktop.canvas.paint import rect_of
from myst_desktop.canvas.pictures import Pictures
from myst_desktop.canvas.sprites import Sprite
from myst_desktop.canvas.stamp import Stamp
from myst_desktop.canvas.tiles import Tiles
from myst_desktop.games.interface import GameUi

_LIFTED_OPACITY = 0.35


class SpriteItem(QGraphicsItem):
    def __init__(self, sprite: Sprite) -> None:
        super().__init__()
        self.sprite = sprite
        self._stamp = Stamp(sprite)
        self._bounds = rect_of(sprite.bounds()).adjusted(-1, -1, 1, 1)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._stamp.paint(painter)
        if not self.sprite.labels_on_top:
            self.sprite.paint_labels(painter)


class MatScene(QGraphicsScene):
    def __init__(self, state: State, ui: GameUi, pictures: Pictures) -> None:
        super().__init__()
        # With an index, Qt can crash on an item that has been removed.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._ui, self._pictures = ui, pictures
        self.drawing = Drawing(state.mat, pictures, on_cells=state.rules.on_cells)
        self.tiles = Tiles(self.drawing)
        self.items_by_id: dict[int, SpriteItem] = {}
        self.lifted: int | None = None
        self.dressings = 0
        """It grows with each change of state, other than to ink."""
        self._dressed: State | None = None
        self.show_state(state)

    def show_state(self, state: State, lifted: int | None = None) -> None:
        """Touches only what changed. The `lifted` figure leaves a faint trace and no auras."""
        mat = state.mat
        self.dresser = Dresser(state, self._ui, self._pictures)
        self.tiles.invalidate(self.drawing.update(mat))
        # Ink has no bearing on the items, and drawing is the commonest change.
        dressed = replace(state, mat=replace(mat, strokes=(), writings=(), next_id=1))
        if dressed != self._dressed:
            self.dressings += 1
        elif lifted == self.lifted:
            return
        self._dressed, self.lifted = dressed, lifted
        gone = set(self.items_by_id)
        lying = (*mat.zones, *mat.templates, *mat.tokens, *mat.counters, *mat.figures)
        for depth, thing in enumerate(lying):
            if not is_shown(mat, thing):
                continue
            if not isinstance(thing, Template):
                sprite = self.dresser.sprite(thing)
            elif lifted is None or thing.follows != lifted:
                sprite = self.dresser.template(thing, besides=lifted)
            else:
                continue
            gone.discard(thing.id)
            item = self._item(thing.id, sprite)
            item.setZValue(depth)
            faint = _LIFTED_OPACITY if thing.id == lifted else 1.0
            item.setOpacity(layer_opacity(mat.layer(thing.layer)) * faint)
        for thing_id in gone:
            self.removeItem(self.items_by_id.pop(thing_id))

    def _item(self, thing_id: int, sprite: Sprite) -> SpriteItem:
        item = self.items_by_id.get(thing_id)
        if item is None or item.sprite != sprite:
            if item is not None:
                self.removeItem(item)
            item = self.items_by_id[thing_id] = SpriteItem(sprite)
            self.addItem(item)
        return item

    def paint_things(self, painter: QPainter, shown: QRectF) -> None:
        """The items and then their labels, with a painter in mat units."""
        self.render(painter, shown, shown)
        nearby, world = shown.adjusted(-6, -6, 6, 6), painter.worldTransform()
        captions: list[QRectF] = []
        figures = (each for each in self.drawing.mat.figures if each.id in self.items_by_id)
        bases = [world.mapRect(_core(each)) for each in figures]
        for thing_id, item in self.items_by_id.items():
            labelled = item.sprite.labels_on_top and thing_id != self.lifted
            if labelled and item.boundingRect().intersects(nearby):
                painter.setOpacity(item.opacity())
                if places := item.sprite.label_places(world):
                    painter.setWorldTransform(world * _to_the_freest(places, bases, captions))
                item.sprite.paint_labels(painter)
                painter.setWorldTransform(world)
        painter.setOpacity(1.0)


def _core(figure: Figure) -> QRectF:
    """The middle of its base, where its initials are."""
    (x, y), half = figure.at, 0.6 * figure.radius
    return QRectF(x - half, y - half, 2 * half, 2 * half)


def _to_the_freest(places: list[QRectF], bases: list[QRectF], taken: list[QRectF]) -> QTransform:
    """From the first place to the one that hides least, which is then taken."""
    around = reduce(QRectF.united, places)
    near = list(filter(around.intersects, (*bases, *taken)))
    best = min(places, key=lambda place: sum(map(place.intersects, near)))
    shift = best.topLeft() - places[0].topLeft()
    return QTransform.fromTranslate(shift.x(), shift.y() - rise_clear_of(taken, best))
