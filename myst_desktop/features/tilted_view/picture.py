"""Painting a state at a tilt. The GM's view and the player screen each have one of these."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from engine.mat import Mat, Thing
from engine.mat.editing.stacking import shown_on
from engine.mat.geometry.crops import plan_level
from engine.play import State
from myst_desktop.canvas.drawing import layer_opacity
from myst_desktop.canvas.sprite_factory import SpriteFactory, is_shown
from myst_desktop.core.game_ui import game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.features.fog.painting import paint_fog
from myst_desktop.features.tilted_view.camera import Camera
from myst_desktop.features.tilted_view.decks import Deck, Plan, drawn_on
from myst_desktop.features.tilted_view.diorama import diorama
from myst_desktop.features.tilted_view.faces import Faces
from myst_desktop.features.tilted_view.order import painters_order
from myst_desktop.features.tilted_view.pawns import Pawn
from myst_desktop.features.tilted_view.slices import MOST_CORNERS, Slices
from myst_desktop.i18n.units import Unit
from myst_desktop.painting.colours import DARK, PAPER, SELECTED
from myst_desktop.painting.paint import saved, shape_path
from myst_desktop.painting.text import draw_tag

REST_MS = 140
"""How long after its last move a view is painted finely."""
_GHOST = 0.3
_TAG_GHOST = 0.7
"""A height that a wall half hides must still be read."""
_MOST_RULED_IN_HASTE = 400
_LEAST_TAGGED_ZOOM = 9
_RING = np.array([(math.cos(a), math.sin(a)) for a in np.arange(MOST_CORNERS) * math.tau / 12])


class TiltedPicture:
    def __init__(self, pictures: Pictures, fog: QColor) -> None:
        self._pictures, self._fog = pictures, fog
        self._built: object = None
        self._plans: dict[float, tuple[object, Plan]] = {}
        self.pawns: list[Pawn] = []

    def show(self, state: State, up_to: float = math.inf, selected: Collection[int] = ()) -> None:
        """The storeys above `up_to` are lifted off. Only what has changed is made again."""
        mat = state.mat
        up_to = mat.storey_at(up_to).level
        built = (mat.terrain, mat.layers, mat.storeys, mat.width, mat.height, up_to)
        if built != self._built:
            self._built = built
            self._build(mat, up_to)
        ui = game_ui(state.rules.key)
        self._unit = ui.unit(mat)
        factory = SpriteFactory(state, ui, self._pictures)
        self.pawns = list(self._pawns(factory, up_to, selected))
        for deck in (deck for decks in self._decks for deck in decks):
            if deck.block.ground is not None:
                self._dress(deck, deck.block.ground, factory)

    def _build(self, mat: Mat, up_to: float) -> None:
        self._model = model = diorama(mat, up_to)
        self._slices = slices = Slices(model)
        self._faces = Faces(slices.prisms)
        self._decks: list[list[Deck]] = []
        for height in slices.cuts:
            alike = defaultdict(list)
            for block in slices.decks[height]:
                alike[block.material, block.ground].append(block)
            self._decks.append([Deck(blocks, model) for blocks in alike.values()])
        self._holes = shape_path(mat.rectangle() - model.table.shape)
        self.low = model.table.top
        self.high = max(self.low + 1.5, float(self._faces.heights.max(initial=self.low)))

    def _pawns(
        self, factory: SpriteFactory, up_to: float, selected: Collection[int]
    ) -> Iterator[Pawn]:
        state, mat = factory.state, factory.state.mat
        for figure in mat.figures_in_play():
            if not is_shown(mat, figure) or plan_level(mat, figure) > up_to:
                continue
            sprite, spot = factory.figure(figure), shapely.Point(figure.at)
            under = (s for s in self._model.steps if s.bottom == figure.z and s.shape.covers(spot))
            z = next((step.top for step in under if step.shape.area > 0.02), figure.z)
            ring = "#ffc400" if sprite.status.active else SELECTED if figure.id in selected else ""
            colour, lying = figure.colour or sprite.side_colour, state.rules.lies_down(figure)
            yield Pawn(figure, colour, sprite.initials, z, lying, ring, sprite.portrait)

    def _dress(self, deck: Deck, level: float, factory: SpriteFactory) -> None:
        state, mat = factory.state, factory.state.mat
        plan = self._plan(mat, level)
        lying: tuple[Thing, ...] = (*mat.zones, *mat.templates, *mat.tokens, *mat.counters)
        on_it = (
            t for t in lying if is_shown(mat, t) and shown_on(mat, t) in (level, deck.block.top)
        )
        sprites = [(factory.sprite(t), layer_opacity(mat.layer(t.layer))) for t in on_it]
        if deck.dressed != (
            dressed := (plan, sprites, state.fog.on and state.fog.on_storey(level).lifted())
        ):
            deck.dressed = dressed
            with deck.dress(plan) as painter:
                paint_fog(painter, state, self._fog, level)
                for sprite, opacity in sprites:
                    with saved(painter):
                        painter.setOpacity(opacity)
                        sprite.paint(painter)

    def _plan(self, mat: Mat, level: float) -> Plan:
        drawing = (mat.terrain, mat.strokes, mat.writings, mat.background, mat.surface)
        key = (drawing, mat.layers, mat.storeys, mat.grid_kind, mat.width, mat.height)
        known, plan = self._plans.get(level, (None, None))
        if plan is None or known != key:
            drawn = drawn_on(mat, level)
            if plan is None or plan.drawn != drawn:
                plan = Plan(drawn, level, self._pictures)
            self._plans[level] = (key, plan)
        return plan

    def image(
        self, camera: Camera, room: QRectF, ratio: float, behind: str, *, fine: bool
    ) -> QImage:
        """Faces are filled with hard edges, which leave no seams. A fine picture smooths them by
        being painted twice as large."""
        scale = max(2.0, ratio) if fine else 1.0
        image = QImage((room.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(scale)
        image.fill(QColor(behind))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, fine)
            self._paint(painter, camera, room, fine=fine)
        if scale > ratio:
            smooth = Qt.TransformationMode.SmoothTransformation
            image = image.scaled((room.size() * ratio).toSize(), mode=smooth)
            image.setDevicePixelRatio(ratio)
        return image

    def _paint(self, painter: QPainter, camera: Camera, room: QRectF, *, fine: bool) -> None:
        faces, ratio = self._faces, painter.device().devicePixelRatioF()
        shown = faces.in_view(camera, room)
        pawns = [p for p in self.pawns if self._may_show(p, camera, room)]
        stamps = [pawn.stamp(camera, ratio, fine=fine) for pawn in pawns]
        parts = [
            (number, *part)
            for number, pawn in enumerate(pawns)
            for part in self._slices.through(pawn.z, pawn.z + pawn.height)
        ]
        standing = [pawns[part[0]].figure for part in parts]
        feet = np.array([each.at + _RING * 0.7 * each.radius for each in standing])
        feet = feet.reshape(-1, MOST_CORNERS, 2)
        slices = np.concatenate([faces.slices[shown], np.array([p[1] for p in parts], np.intp)])
        order = painters_order(
            camera,
            np.concatenate([faces.feet[shown], feet]),
            np.concatenate([faces.heights[shown], np.reshape([p[2:] for p in parts], (-1, 2))]),
            slices,
            np.concatenate([faces.shapes[shown], shapely.polygons(feet)]),
        )
        ruled = fine or len(shown) < _MOST_RULED_IN_HASTE
        order = order[np.argsort(slices[order], kind="stable")]
        paint_faces = faces.painting(painter, camera, shown[order[order < len(shown)]], ruled=ruled)
        for number, decks in enumerate([*self._decks, []]):
            painter.setClipping(False)
            if number < bisect_left(self._slices.cuts, self.low):
                painter.setClipPath(camera.plane(self.low).map(self._holes))
            run = order[slices[order] == number].tolist()
            for is_face, alike in groupby(run, len(shown).__gt__):
                if is_face:
                    paint_faces(len(list(alike)))
                    continue
                for which, _, low, high in (parts[each - len(shown)] for each in alike):
                    _paint_part(painter, camera, pawns[which], stamps[which], low, high)
            for deck in decks:
                deck.paint(painter, camera)
                _tag_deck(painter, camera, deck, self._unit)
        painter.setClipping(False)
        # Painted over itself a figure is unchanged, and over what hides it it is a ghost.
        painter.setOpacity(_GHOST)
        for corner, image in stamps:
            painter.drawImage(corner, image)
        painter.setOpacity(_TAG_GHOST)
        for deck in (deck for decks in self._decks for deck in decks if deck.block.top > 0):
            _tag_deck(painter, camera, deck, self._unit)
        painter.setOpacity(1)
        for pawn in pawns:
            if pawn.figure.z and camera.zoom >= _LEAST_TAGGED_ZOOM:
                x, y = camera.pixels(pawn.figure.at, pawn.z + pawn.height).tolist()
                at = (x, y - 0.3 * pawn.figure.radius * camera.zoom - 2)
                height = _height(pawn.figure.z, self._unit)
                draw_tag(painter, at, height, DARK, pixels=10, anchor=(0.5, 1))

    def _may_show(self, pawn: Pawn, camera: Camera, room: QRectF) -> bool:
        reach = (2 * pawn.figure.radius + pawn.height) * camera.zoom
        foot = camera.plane(pawn.z).map(QPointF(*pawn.figure.at))
        return room.adjusted(-reach, -reach, reach, reach).contains(foot)


def _height(z: float, unit: Unit) -> str:
    return ("↑" if z > 0 else "↓") + unit.text(abs(z))


def _tag_deck(painter: QPainter, camera: Camera, deck: Deck, unit: Unit) -> None:
    """Near the front of each top, where the fewest figures stand before it."""
    if deck.block.top and camera.zoom >= _LEAST_TAGGED_ZOOM:
        for spots in deck.tag_spots:
            pixels = camera.pixels(spots, deck.block.top)
            x, y = pixels[pixels[:, 1].argmax()].tolist()
            draw_tag(painter, (x, y), _height(deck.block.top, unit), PAPER, pixels=10)


def _paint_part(
    painter: QPainter,
    camera: Camera,
    pawn: Pawn,
    stamp: tuple[QPointF, QImage],
    low: float,
    high: float,
) -> None:
    """What lies between two heights. Its picture stands upright, so that is a strip of it."""
    corner, image = stamp
    foot = camera.plane(0).map(QPointF(*pawn.figure.at)).y()
    strip = QRectF(corner, image.deviceIndependentSize())
    if low > pawn.z:
        strip.setBottom(round(foot - low * camera.rise))
    if high < pawn.z + pawn.height:
        strip.setTop(round(foot - high * camera.rise))
    ratio, part = image.devicePixelRatio(), strip.translated(-corner)
    if strip.height() > 0:
        painter.drawImage(strip, image, QRectF(part.topLeft() * ratio, part.size() * ratio))
