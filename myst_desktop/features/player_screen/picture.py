"""Painting the players' view. Nothing here is ever given the GM's state."""

import math

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from engine.mat import Point, template_shape
from engine.mat.geometry.side_by_side import Plot
from engine.play import State
from myst_desktop.canvas.ink import writing_path
from myst_desktop.canvas.scene import MatScene
from myst_desktop.canvas.symbols import look_of
from myst_desktop.core.game_ui import Drag, game_ui
from myst_desktop.core.pictures import Pictures
from myst_desktop.features.fog.painting import paint_fog
from myst_desktop.painting.colours import PEN_COLOURS, faded
from myst_desktop.painting.label_layout import paint_labels, paint_leaders
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import (
    DOTTED,
    bounds_of,
    in_mat_units,
    in_pixels,
    line_path,
    rect_of,
    round_pen,
    saved,
    shape_path,
)

_MOST_PIXELS = 4096


class PlayersPicture:
    """It is painted flat and then laid on the screen, so that labels turn and warp with it."""

    def __init__(self, view: State, pictures: Pictures) -> None:
        self._scene = MatScene(view, game_ui(view.rules.key), pictures)
        self._ground, self._ground_key = QImage(), object()
        self.overlay: Overlay | None = None
        self.standings: Overlay | None = None
        """The game's own, such as who holds each objective."""
        self.reach_plot: Plot | None = None
        """Where the storey of the reach lies. None for the ground plan."""

    def paint(
        self, painter: QPainter, view: State, world: QTransform, shows: str, reach: Drag | None
    ) -> None:
        mat, device = view.mat, painter.device()
        whole = QRectF(0, 0, mat.width, mat.height)
        screen = QRectF(0, 0, device.width(), device.height())
        shown = whole if not world.isAffine() else world.inverted()[0].mapRect(screen) & whole
        if shown.isEmpty():
            return
        middle = world.inverted()[0].map(screen.center())
        inch = world.map(middle + QPointF(1, 0)) - world.map(middle)
        zoom = min(
            math.hypot(inch.x(), inch.y()), _MOST_PIXELS / max(shown.width(), shown.height())
        )
        corner: Point = (math.floor(shown.left() * zoom), math.floor(shown.top() * zoom))
        flat = QTransform(zoom, 0, 0, zoom, -corner[0], -corner[1])
        size = QSize(math.ceil(shown.width() * zoom) + 1, math.ceil(shown.height() * zoom) + 1)
        self._scene.show_state(view)
        drawing = (mat.terrain, mat.strokes, mat.writings, mat.layers, mat.surface)
        key = (
            flat,
            size,
            shows,
            drawing,
            mat.backgrounds_on(0),
            mat.grid_kind,
            device.devicePixelRatioF(),
        )
        if key != self._ground_key:
            self._ground_key = key
            self._ground = QImage(size * key[-1], QImage.Format.Format_RGB32)
            self._ground.setDevicePixelRatio(key[-1])
            self._ground.fill(Qt.GlobalColor.black)
            with _on(self._ground, flat, whole) as ground:
                if shows == "everything":
                    self._scene.drawing.paint(ground, bounds_of(shown))
                elif shows == "lines":
                    _paint_lines(ground, view)
        image = self._ground.copy()
        x, y = self.reach_plot.place.shift if self.reach_plot else (0.0, 0.0)
        numbers = reach.numbers(zoom, shown.translated(-x, -y)) if reach else ()
        laid = (replace(each, at=(each.at[0] + x, each.at[1] + y)) for each in numbers)
        layout = self._scene.lay_out(flat, shown)
        layout.number(laid)
        with _on(image, flat, whole) as over:
            # Shading made for pale vinyl is too faint as light on black.
            for _ in range(1 if shows == "everything" else 3):
                if reach is not None:
                    with saved(over):
                        over.translate(x, y)
                        if self.reach_plot:
                            over.setClipRect(rect_of(self.reach_plot.crop))
                        reach.paint_for_players(over)
            with in_pixels(over):
                paint_labels(over, layout.numbers)
            standings = self.standings if shows == "everything" else None
            if standings is not None:
                standings.paint(over)
            paint_fog(over, view, "black")
            overlays = filter(None, (self.overlay, standings))
            live, covered = layout.arrange([label for each in overlays for label in each.labels()])
            layout.labels = [label for label in layout.labels if label not in covered]
            if shows == "everything":
                self._scene.paint_things(over, shown, layout)
            else:
                _paint_templates(over, view)
            if self.overlay is not None:
                self.overlay.paint(over)
            with in_pixels(over):
                paint_leaders(over, live)
                paint_labels(over, live)
        with saved(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setWorldTransform(flat.inverted()[0] * world)
            painter.drawImage(0, 0, image)


def _on(image: QImage, world: QTransform, clip: QRectF) -> QPainter:
    painter = QPainter(image)
    in_mat_units(painter, world)
    painter.setClipRect(clip)
    return painter


def _light(colour: str) -> QColor:
    """Black ink is thrown as white light, and the others as bright as they go."""
    pen = QColor(colour)
    if colour == PEN_COLOURS["black"]:
        return QColor("white")
    return QColor.fromHsvF(pen.hsvHueF(), 0.75 * pen.hsvSaturationF(), 1)


def _paint_lines(painter: QPainter, view: State) -> None:
    for piece in view.mat.terrain:
        pen = round_pen(_light(PEN_COLOURS[look_of(piece.preset).pen]), 0.2 if piece.door else 0.07)
        if piece.door == "open":
            pen = round_pen(pen.color(), 0.05, DOTTED)
        painter.strokePath(line_path(*piece.outlines()), pen)
    for stroke in view.mat.strokes:
        painter.strokePath(
            line_path(*stroke.paths), round_pen(_light(PEN_COLOURS[stroke.pen]), 0.07)
        )
    for writing in view.mat.writings:
        painter.fillPath(writing_path(writing), _light(PEN_COLOURS[writing.pen]))


def _paint_templates(painter: QPainter, view: State) -> None:
    for template in view.mat.templates:
        path, colour = shape_path(template_shape(view.mat, template)), PEN_COLOURS[template.pen]
        painter.fillPath(path, faded(_light(colour).name(), 0.3))
        painter.strokePath(path, round_pen(_light(colour), 0.07))
