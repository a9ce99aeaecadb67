"""Painting marker strokes and writing."""

from functools import lru_cache
from itertools import pairwise

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QTransform

from engine.mat import Path, Pen, Stroke, Writing
from myst_desktop.painting.colours import PEN_COLOURS, faded
from myst_desktop.painting.paint import line_path, round_pen, shape_path, zoom_of

# Less than opaque, so that strokes are darker where they cross.
INK_OPACITY = 0.8
_GLYPH_PIXELS = 64


def ink(pen: Pen) -> QColor:
    return faded(PEN_COLOURS[pen], INK_OPACITY)


def nib_width(width: float, pressure: float) -> float:
    return width * (0.3 + 1.2 * pressure)


def stroke_path(stroke: Stroke) -> QPainterPath:
    """Its centre line; for a dot or a stroke with pressures, its outline."""
    if not _is_filled(stroke):
        return line_path(*stroke.paths)
    path = stroke.paths[0]
    widths = [nib_width(stroke.width, p) for p in stroke.pressures] or [stroke.width] * len(path)
    dabs = [shapely.Point(p).buffer(w / 2, quad_segs=4) for p, w in zip(path, widths, strict=True)]
    links = [shapely.MultiPolygon(pair).convex_hull for pair in pairwise(dabs)]
    return shape_path(shapely.union_all(links or dabs))


def paint_stroke(painter: QPainter, stroke: Stroke, path: QPainterPath | None = None) -> None:
    path = stroke_path(stroke) if path is None else path
    if _is_filled(stroke):
        painter.fillPath(path, ink(stroke.pen))
    else:
        width = max(stroke.width, 0.9 / zoom_of(painter))
        painter.strokePath(path, round_pen(ink(stroke.pen), width))


def _is_filled(stroke: Stroke) -> bool:
    first = stroke.paths[0]
    is_dot = len(stroke.paths) == 1 and first[0] == first[-1] and len(first) <= 2
    return bool(stroke.pressures) or is_dot


def writing_path(writing: Writing) -> QPainterPath:
    return _placing(writing).map(_glyphs(writing.text))


def writing_outline(writing: Writing) -> Path:
    box = _glyphs(writing.text).boundingRect().adjusted(-6, -6, 6, 6)
    corners = (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())
    return tuple((point.x(), point.y()) for point in map(_placing(writing).map, corners))


def paint_writing(painter: QPainter, writing: Writing) -> None:
    painter.fillPath(writing_path(writing), faded(PEN_COLOURS[writing.pen], 0.9))


def _placing(writing: Writing) -> QTransform:
    scale = writing.size / _GLYPH_PIXELS
    return QTransform().translate(*writing.at).rotate(writing.angle).scale(scale, scale)


@lru_cache(maxsize=1024)
def _glyphs(text: str) -> QPainterPath:
    """Centred on the origin."""
    hand = QFont(["Comic Neue", "Inter"])
    hand.setPixelSize(_GLYPH_PIXELS)
    hand.setBold(True)
    path = QPainterPath()
    for number, line in enumerate(text.splitlines()):
        left = -QFontMetricsF(hand).horizontalAdvance(line) / 2
        path.addText(QPointF(left, number * _GLYPH_PIXELS * 1.1), hand, line)
    path.setFillRule(Qt.FillRule.WindingFill)
    return path.translated(-path.boundingRect().center())
