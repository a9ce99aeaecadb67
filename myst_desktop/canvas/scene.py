"""The things that lie on the mat, each with its sprite. They are only a view of the state."""

import math
import time
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsScene

from engine.mat import Counter, Figure, Template, Thing, Token, Zone, covered_cells, template_shape
from engine.mat.editing.stacking import shown_on
from engine.mat.geometry.terrain_index import landscape
from engine.play import State
from myst_desktop.canvas.drawing import Drawing, layer_opacity
from myst_desktop.canvas.extents import TOKEN_RADIUS, first_indexes
from myst_desktop.canvas.sprite_cache import Stamp
from myst_desktop.canvas.sprite_factory import SpriteFactory, is_shown
from myst_desktop.canvas.sprites import FigureSprite, Sprite
from myst_desktop.canvas.stacked import stand_ins
from myst_desktop.canvas.tiles import Tiles
from myst_desktop.core.game_ui import GameUi
from myst_desktop.core.pictures import Pictures
from myst_desktop.core.tasks import Report
from myst_desktop.painting.label_layout import LabelLayout, Lasting, paint_labels, paint_leaders
from myst_desktop.painting.paint import in_pixels, rect_of, saved

_LIFTED_OPACITY = 0.35
_ELSEWHERE_OPACITY = 0.62
_ALWAYS_STAMPED = 60
"""Or a tenth of those in view, if that is fewer."""
_SECONDS_A_FRAME = 0.008
"""For drawing new stamps, beyond those that a frame always draws."""


class SpriteItem:
    def __init__(self, sprite: Sprite, before: "SpriteItem | None") -> None:
        self.sprite = sprite
        self.stamp: Stamp = Stamp(sprite, before.stamp if before else None)
        self.bounds = rect_of(sprite.bounds()).adjusted(-1, -1, 1, 1)
        self.depth, self.opacity = 0, 1.0


class MatScene(QGraphicsScene):
    """One storey. Figures and objectives on others are quieter, or left out if it is `alone`."""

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
        self._ui, self._pictures = ui, pictures
        self.drawing = Drawing(
            state.mat,
            pictures,
            on_cells=state.rules.on_cells,
            unit=ui.unit,
            level=level,
            alone=alone,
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

    def foresee(self, state: State) -> None:
        """The part of `show_state` that paints nothing, for `Session.foreseers`."""
        self.drawing.foresee(state.mat)
        _lay_templates(state)

    def show_state(self, state: State, lifted: int | None = None) -> None:
        """Touches only what changed. The `lifted` figure leaves a faint trace and no auras."""
        mat = state.mat
        self.sprite_factory = SpriteFactory(state, self._ui, self._pictures)
        self.tiles.invalidate(self.drawing.update(mat))
        # Ink has no bearing on the items, and drawing is the commonest change.
        dressed = replace(state, mat=replace(mat, strokes=(), writings=(), next_id=1))
        if redressed := dressed != self._dressed:
            self.dressings += 1
        elif lifted == self.lifted:
            return
        self._dressed, self.lifted = dressed, lifted
        gone = set(self.items_by_id)
        lying = (*mat.zones, *mat.templates, *mat.tokens, *mat.counters, *mat.figures)
        level, storeyed = self.drawing.level, len(mat.storeys) > 1
        if redressed and not self._alone:
            standing = [each for each in mat.figures if storeyed and is_shown(mat, each)]
            self.elsewhere = stand_ins(mat, standing, level)
        for depth, thing in enumerate(lying):
            away = storeyed and shown_on(mat, thing) != level
            if not is_shown(mat, thing) or (away and not self._shows_through(thing)):
                continue
            sprite: Sprite
            if isinstance(thing, Figure):
                sprite = self.sprite_of(thing) if redressed else self.items_by_id[thing.id].sprite
            elif not isinstance(thing, Template):
                sprite = self.sprite_factory.sprite(thing)
            elif lifted is None or thing.follows != lifted:
                sprite = self.sprite_factory.template(thing, besides=lifted)
            else:
                continue
            gone.discard(thing.id)
            item = self._item(thing.id, sprite)
            item.depth = depth - len(mat.figures) if away else depth
            faint = _LIFTED_OPACITY if thing.id == lifted else _ELSEWHERE_OPACITY if away else 1.0
            item.opacity = layer_opacity(mat.layer(thing.layer)) * faint
        for thing_id in gone:
            self._spares[thing_id] = self.items_by_id.pop(thing_id)
        self._spares = {
            key: item for key, item in self._spares.items() if storeyed and mat.find(key)
        }

    def _shows_through(self, thing: Thing) -> bool:
        """From another storey: what a move is aimed at, and a zone that takes this storey in."""
        if self._alone:
            return False
        if isinstance(thing, Zone):
            return 0 <= thing.z < self.drawing.level
        return thing.id in self.elsewhere or (
            isinstance(thing, Token) and (thing.kind == "objective" or thing.objective is not None)
        )

    def sprite_of(self, figure: Figure) -> FigureSprite:
        return self.sprite_factory.figure(figure, self.elsewhere.get(figure.id))

    def _item(self, thing_id: int, sprite: Sprite) -> SpriteItem:
        item = self.items_by_id.get(thing_id)
        if item is None or item.sprite != sprite:
            spare = self._spares.pop(thing_id, None)
            if item is not None:
                self._spares[thing_id] = item
            item = (
                spare if spare is not None and spare.sprite == sprite else SpriteItem(sprite, item)
            )
            self.items_by_id[thing_id] = item
        return item

    def lay_out(self, world: QTransform, shown: QRectF) -> LabelLayout:
        return LabelLayout(self.lasting_labels(world, shown))

    def lasting_labels(
        self, world: QTransform, shown: QRectF, reserved: Sequence[QRect] = ()
    ) -> Lasting:
        """Those of the things in `shown`. A figure's name is the first to give way."""
        mat, items, zoom = self.drawing.mat, self.items_by_id, math.sqrt(abs(world.determinant()))
        small: tuple[Token | Counter, ...] = (*mat.tokens, *mat.counters)
        sprites = (item.sprite for item in items.values())
        bases = [(e.figure.at, e.radius(zoom)) for e in sprites if isinstance(e, FigureSprite)]
        bases += [(each.at, TOKEN_RADIUS) for each in small if each.id in items]
        figures = sorted(mat.figures, key=lambda each: each.id in self.elsewhere)
        things = (*figures, *mat.counters, *mat.tokens, *mat.templates, *mat.zones)
        lying = (items[t.id] for t in things if t.id in items and t.id != self.lifted)
        labels = [
            replace(label, opacity=item.opacity)
            for item in lying
            if (label := item.sprite.label(zoom))
        ]
        labels.sort(key=lambda label: label.steps == 0)
        return Lasting(world, world.mapRect(shown).toRect(), bases, labels, reserved)

    def paint_items(
        self, painter: QPainter, shown: QRectF, report: Report | None = None, *, hurry: bool = False
    ) -> bool:
        """In a `hurry`, some of a crowd may be left as they last looked. False if any was."""
        items = [i for i in self.items_by_id.values() if i.opacity and i.bounds.intersects(shown)]
        items.sort(key=lambda item: item.depth)
        deadline, stamped, whole = time.perf_counter() + _SECONDS_A_FRAME, 0, True
        scale = painter.worldTransform().m11() * painter.device().devicePixelRatioF()
        always = min(_ALWAYS_STAMPED, 1 + len(items) // 10)
        with saved(painter):
            painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
            for number, item in enumerate(items):
                if report is not None and number % 20 == 0:
                    report(number, len(items))
                painter.setOpacity(item.opacity)
                due = hurry and item.stamp.scale != scale
                stamped += due
                if due and stamped > always and time.perf_counter() > deadline:
                    item.stamp.paint_last(painter)
                    whole = False
                else:
                    item.stamp.paint(painter)
        return whole

    def paint_things(
        self,
        painter: QPainter,
        shown: QRectF,
        layout: LabelLayout | None = None,
        report: Report | None = None,
    ) -> None:
        """The items and then their labels, with a painter in mat units."""
        self.paint_items(painter, shown, report)
        labels = (layout or self.lay_out(painter.worldTransform(), shown)).labels
        with in_pixels(painter):
            paint_leaders(painter, labels)
            paint_labels(painter, labels)


def prepare_scene(state: State) -> None:
    """The part of making a `MatScene` that can be done off the interface thread."""
    first_indexes(state.mat)
    landscape(state.mat)
    _lay_templates(state)


def _lay_templates(state: State) -> None:
    for template in state.mat.templates:
        template_shape(state.mat, template)
        if state.rules.on_cells:
            covered_cells(state.mat, template)
