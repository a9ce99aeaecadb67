"""The pictures on level tops: each storey's drawing, with shadows and fog."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from engine.mat import Mat, Piece, Thing
from engine.mat.geometry.outlines import path_of, polygons_of, united
from myst_desktop.canvas.drawing import Drawing
from myst_desktop.canvas.vinyl import paint_grid
from myst_desktop.core.pictures import Pictures
from myst_desktop.features.tilted_view.camera import Camera
from myst_desktop.features.tilted_view.diorama import Diorama
from myst_desktop.features.tilted_view.faces import SUN
from myst_desktop.features.tilted_view.solids import EARTH, WALL, Block
from myst_desktop.painting.colours import DARK, faded
from myst_desktop.painting.paint import (
    bounds_of,
    hairline,
    in_mat_units,
    polygon,
    rect_of,
    round_pen,
    shape_path,
)
from myst_desktop.painting.text import blank_image

_FINEST, _LONGEST_SIDE = 56, 2400
_SHADOW_PIXELS = 10
_SHADOW_LENGTH = 0.3
"""For each inch of height."""
_CELLAR = "#cdbfa6"


def _picture_of(box: QRectF, zoom: float) -> tuple[QImage, QPainter]:
    image = blank_image(math.ceil(box.width() * zoom), math.ceil(box.height() * zoom), 1)
    painter = QPainter(image)
    in_mat_units(painter, QTransform.fromScale(zoom, zoom).translate(-box.left(), -box.top()))
    return image, painter


def _lay(painter: QPainter, image: QImage, box: QRectF, zoom: float) -> None:
    painter.drawImage(QRectF(box.topLeft(), image.deviceIndependentSize() / zoom), image)


def drawn_on(mat: Mat, level: float) -> Mat:
    """One storey's ink and areas, as if they lay flat on the table."""

    def flat(piece: Piece) -> Piece:
        return replace(piece, bottom=0.0, height=0.0)

    def lying(things: Sequence[Thing]) -> tuple[Thing, ...]:
        return tuple(replace(each, z=0.0) for each in mat.on_storey(things, level))

    areas = (p for p in mat.on_storey(mat.terrain, level) if p.area or not p.thickness)
    bare = Mat(width=mat.width, height=mat.height, grid_kind=mat.grid_kind, layers=mat.layers)
    return replace(
        bare,
        surface=mat.surface,
        background=mat.backgrounds().get(level),
        terrain=tuple(flat(p) for p in areas if not p.floor and not (p.is_gap and not p.trench)),
        strokes=lying(mat.strokes),
        writings=lying(mat.writings),
    )


class Plan:
    """One storey's drawing. Ink is slow to paint, so this outlives most changes."""

    def __init__(self, drawn: Mat, level: float, pictures: Pictures) -> None:
        self.drawn, self.box = drawn, QRectF(0, 0, drawn.width, drawn.height)
        self.zoom = min(_FINEST, _LONGEST_SIDE / max(drawn.width, drawn.height))
        self.image, painter = _picture_of(self.box, self.zoom)
        drawing, bounds = Drawing(drawn, pictures, on_cells=False), bounds_of(self.box)
        with painter:
            if level == 0 or drawn.background:
                drawing.paint(painter, bounds)
            else:
                paint_grid(painter, drawn, bounds)
                drawing.paint_marks(painter, bounds)


class Deck:
    """The tops of some blocks that are alike and at one height."""

    def __init__(self, blocks: Sequence[Block], model: Diorama) -> None:
        self.block = blocks[0]._replace(shape=united(block.shape for block in blocks))
        self.path, self.box = shape_path(self.block.shape), rect_of(self.block.shape.bounds)
        self._model = model
        inner = polygons_of(self.block.shape.buffer(-0.7, quad_segs=2))
        standing = self.block.ground is not None and self.block.top != model.table.top
        self.tag_spots = [path_of(part.exterior) for part in inner if standing]
        self._shadows: QImage | None = None
        self._images: list[tuple[float, QImage]] = []
        """From the finest, each with its pixels an inch."""
        self.dressed: object = None

    def dress(self, plan: Plan) -> QPainter:
        """Starts its picture afresh, and returns a painter for what lies on the drawing."""
        block = self.block
        image, painter = _picture_of(self.box, plan.zoom)
        self._images = [(plan.zoom, image)]
        is_ground = block.material is EARTH and block.top == block.ground
        image.fill(QColor(_CELLAR if is_ground else block.material.top))
        _lay(painter, plan.image, plan.box, plan.zoom)
        if block.ground == 0 and not is_ground:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.fillRect(self.box, faded(block.material.top, 0.85))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        if self._shadows is None:
            self._shadows = self._cast_shadows()
        painter.setOpacity(0.2)
        _lay(painter, self._shadows, self.box, _SHADOW_PIXELS)
        painter.setOpacity(1)
        return painter

    def _cast_shadows(self) -> QImage:
        z, (image, painter) = self.block.top, _picture_of(self.box, _SHADOW_PIXELS)
        near = self.box.adjusted(-3, -3, 3, 3)

        def falls(height: float) -> np.ndarray:
            return np.asarray(-SUN * _SHADOW_LENGTH * min(9, max(0, height - z)))

        with painter:
            painter.setBrush(QColor("#1c1a30"))
            painter.setPen(Qt.PenStyle.NoPen)
            edges = [w[:4] for w in self._model.walls if w.top > z and w.material.opacity > 0.5]
            for block in self._model.blocks:
                standing = block.top > z and block.material.opacity > 0.5
                if standing and near.intersects(rect_of(block.shape.bounds)):
                    path = shape_path(block.shape)
                    painter.drawPath(path.translated(*falls(block.top)))
                    for ring in path.toSubpathPolygons():
                        spots = [each.toTuple() for each in ring.toList()]
                        edges += [(*pair, *block[1:3]) for pair in pairwise(spots)]
            painter.setPen(round_pen("#1c1a30", WALL))
            for start, end, bottom, top in edges:
                if near.intersects(QRectF(*start, 0.1, 0.1) | QRectF(*end, 0.1, 0.1)):
                    low, high = falls(bottom), falls(top)
                    swept = (start + low, end + low, end + high, start + high)
                    painter.drawConvexPolygon(polygon(swept))
        return image

    def paint(self, painter: QPainter, camera: Camera) -> None:
        """With a painter in pixels."""
        material = self.block.material
        brush = QBrush(faded(material.top, material.opacity))
        if self._images:
            zoom, image = self._about(camera.zoom * painter.device().devicePixelRatioF())
            brush = QBrush(image)
            brush.setTransform(QTransform(1 / zoom, 0, 0, 1 / zoom, self.box.x(), self.box.y()))
        painter.setWorldTransform(camera.plane(self.block.top))
        painter.fillPath(self.path, brush)
        painter.strokePath(self.path, hairline(faded(DARK, 0.55 * material.opacity)))
        painter.resetTransform()

    def _about(self, wanted: float) -> tuple[float, QImage]:
        """A picture that is shrunk much as it is painted would lose its thin lines."""
        while self._images[-1][0] > 1.3 * wanted and self._images[-1][1].width() > 8:
            zoom, image = self._images[-1]
            smooth = Qt.TransformationMode.SmoothTransformation
            smaller = image.scaledToWidth(round(image.width() * 0.7), smooth)
            self._images.append((zoom * smaller.width() / image.width(), smaller))
        return next((each for each in self._images if each[0] <= 1.3 * wanted), self._images[-1])
