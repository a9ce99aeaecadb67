"""The things that lie on the mat, as graphics items. They are only a view of the state."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from engine.mat import Counter, Figure, Template, Token
from engine.mat.editing.stacking import shown_on
from engine.play import State
from myst_desktop.canvas.drawing import Drawing, layer_opacity
from myst_desktop.canvas.extents import TOKEN_RADIUS
from myst_desktop.canvas.sprite_cache import Stamp
from myst_desktop.canvas.sprite_factory import SpriteFactory, is_shown
from myst_desktop.canvas.sprites import FigureSprite, Sprite
from myst_desktop.canvas.stacked import stand_ins
from myst_desktop.canvas.tiles import Tiles
from myst_desktop.core.game_ui import GameUi
from myst_desktop.core.pictures import Pictures
from myst_desktop.painting.label_layout import LabelLayout, paint_labels, paint_leaders
from myst_desktop.painting.paint import in_pixels, rect_of
from myst_desktop.painting.tags import CellNumber

_LIFTED_OPACITY = 0.35
_ELSEWHERE_OPACITY = 0.62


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


class MatScene(QGraphicsScene):
    """One storey. Figures on the others are quieter, or left out if it is shown `alone`."""

    def __init__(
        self,
        state: State,
        ui: GameUi,
        pictures: Pictures,
        level: float = 0.0,
        *,
        alone: bool = False,
    ) -> None:
        super().__init__()
        # With an index, Qt can crash on an item that has been removed.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._ui, self._pictures = ui, pictures
        self.drawing = Drawing(
            state.mat, pictures, on_cells=state.rules.on_cells, level=level, alone=alone
        )
        self._alone = alone
        self.elsewhere: dict[int, Figure] = {}
        """The figures on other storeys, where and as large as they are shown."""
        self.tiles = Tiles(self.drawing)
        self.items_by_id: dict[int, SpriteItem] = {}
        self._spares: dict[int, SpriteItem] = {}
        """As each looked from the last storey, ready painted for the way back."""
        self.lifted: int | None = None
        self.dressings = 0
        """It grows with each change of state, other than to ink."""
        self._dressed: State | None = None
        self.show_state(state)

    def show_storey(self, level: float) -> None:
        before, self.drawing.level = self.drawing.level, level
        if self.drawing.level != before:
            self.tiles.switch()
            self._dressed = None
            self.show_state(self.sprite_factory.state, self.lifted)

    def show_state(self, state: State, lifted: int | None = None) -> None:
        """Touches only what changed. The `lifted` figure leaves a faint trace and no auras."""
        mat = state.mat
        self.sprite_factory = SpriteFactory(state, self._ui, self._pictures)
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
        level, storeyed = self.drawing.level, len(mat.storeys) > 1
        if not self._alone:
            standing = [each for each in mat.figures if storeyed and is_shown(mat, each)]
            self.elsewhere = stand_ins(mat, standing, level)
        for depth, thing in enumerate(lying):
            away = self.elsewhere.get(thing.id)
            if not is_shown(mat, thing) or (
                storeyed and not away and shown_on(mat, thing) != level
            ):
                continue
            sprite: Sprite
            if isinstance(thing, Figure):
                sprite = self.sprite_of(thing)
            elif not isinstance(thing, Template):
                sprite = self.sprite_factory.sprite(thing)
            elif lifted is None or thing.follows != lifted:
                sprite = self.sprite_factory.template(thing, besides=lifted)
            else:
                continue
            gone.discard(thing.id)
            item = self._item(thing.id, sprite)
            item.setZValue(depth - len(mat.figures) if away else depth)
            faint = _LIFTED_OPACITY if thing.id == lifted else _ELSEWHERE_OPACITY if away else 1.0
            item.setOpacity(layer_opacity(mat.layer(thing.layer)) * faint)
        for thing_id in gone:
            self._put_away(thing_id)
        self._spares = {
            key: item for key, item in self._spares.items() if storeyed and mat.find(key)
        }

    def _put_away(self, thing_id: int) -> None:
        self._spares[thing_id] = item = self.items_by_id.pop(thing_id)
        self.removeItem(item)

    def sprite_of(self, figure: Figure) -> FigureSprite:
        return self.sprite_factory.figure(figure, self.elsewhere.get(figure.id))

    def _item(self, thing_id: int, sprite: Sprite) -> SpriteItem:
        item = self.items_by_id.get(thing_id)
        if item is None or item.sprite != sprite:
            spare = self._spares.pop(thing_id, None)
            if item is not None:
                self._put_away(thing_id)
            item = spare if spare is not None and spare.sprite == sprite else SpriteItem(sprite)
            self.items_by_id[thing_id] = item
            self.addItem(item)
        return item

    def lay_out(
        self,
        world: QTransform,
        shown: QRectF,
        numbers: Iterable[CellNumber] = (),
        reserved: Sequence[QRect] = (),
    ) -> LabelLayout:
        """The labels of the things in `shown`. A figure's name is the first to give way."""
        mat, items, zoom = self.drawing.mat, self.items_by_id, math.sqrt(abs(world.determinant()))
        small: tuple[Token | Counter, ...] = (*mat.tokens, *mat.counters)
        sprites = (item.sprite for item in items.values())
        bases = [(e.figure.at, e.radius(zoom)) for e in sprites if isinstance(e, FigureSprite)]
        bases += [(each.at, TOKEN_RADIUS) for each in small if each.id in items]
        figures = sorted(mat.figures, key=lambda each: each.id in self.elsewhere)
        things = (*figures, *mat.counters, *mat.tokens, *mat.templates, *mat.zones)
        lying = (items[t.id] for t in things if t.id in items and t.id != self.lifted)
        labels = [
            replace(label, opacity=item.opacity())
            for item in lying
            if (label := item.sprite.label(zoom))
        ]
        labels.sort(key=lambda label: label.steps == 0)
        return LabelLayout(world, world.mapRect(shown).toRect(), bases, labels, numbers, reserved)

    def paint_things(
        self, painter: QPainter, shown: QRectF, layout: LabelLayout | None = None
    ) -> None:
        """The items and then their labels, with a painter in mat units."""
        self.render(painter, shown, shown)
        labels = (layout or self.lay_out(painter.worldTransform(), shown)).labels
        with in_pixels(painter):
            paint_leaders(painter, labels)
            paint_labels(painter, labels)
