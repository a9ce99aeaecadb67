"""Painting in mat units, with lines that keep their size on screen."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, reduce
from itertools import starmap

import shapely
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRegion,
    QTransform,
)
from shapely.geometry.base import BaseGeometry

from engine.mat import Bounds, Cell, Grid, Point
from myst_desktop.painting.colours import faded

SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def in_pixels(painter: QPainter) -> Iterator[None]:
    with saved(painter):
        painter.setWorldTransform(QTransform())
        yield


def in_mat_units(painter: QPainter, world: QTransform) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setWorldTransform(world)


def zoom_of(painter: QPainter) -> float:
    """Screen pixels a cell."""
    return math.sqrt(abs(painter.worldTransform().determinant()))


def round_pen(colour: str | QColor, width: float, style: Qt.PenStyle = SOLID) -> QPen:
    """`width` is in mat units."""
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def screen_pen(
    painter: QPainter, colour: str | QColor, pixels: float, style: Qt.PenStyle = SOLID
) -> QPen:
    """It is shared, since a drag asks for the same few on every frame: copy it to change it."""
    shade = colour if isinstance(colour, str) else colour.rgba()
    return _kept_pen(shade, pixels / zoom_of(painter), style)


@lru_cache(maxsize=256)
def _kept_pen(colour: str | int, width: float, style: Qt.PenStyle) -> QPen:
    return round_pen(colour if isinstance(colour, str) else QColor.fromRgba(colour), width, style)


def hairline(colour: str | QColor, style: Qt.PenStyle = SOLID) -> QPen:
    """One pixel wide. It paints far faster than any wider pen, above all when dashed."""
    return QPen(QColor(colour), 0, style)


def rect_of(bounds: Bounds) -> QRectF:
    return QRectF(QPointF(bounds[0], bounds[1]), QPointF(bounds[2], bounds[3]))


def bounds_of(rect: QRectF) -> Bounds:
    return (rect.left(), rect.top(), rect.right(), rect.bottom())


def region_of(boxes: Iterable[QRect]) -> QRegion:
    return reduce(QRegion.united, boxes, QRegion())


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF(list(starmap(QPointF, points)))


def line_path(*paths: Iterable[Point], closed: bool = False) -> QPainterPath:
    made = QPainterPath()
    for path in paths:
        made.addPolygon(polygon(path))
        if closed:
            made.closeSubpath()
    return made


def shape_path(shape: BaseGeometry) -> QPainterPath:
    """Any shapely geometry, holes included."""
    made = QPainterPath()
    for part in shapely.get_parts(shapely.get_parts(shape)):
        is_area = isinstance(part, shapely.Polygon)
        for line in shapely.get_rings(part) if is_area else [part]:
            made.addPolygon(polygon(shapely.get_coordinates(line).tolist()))
            if is_area:
                made.closeSubpath()
    return made


def cells_path(grid: Grid, cells: Iterable[Cell]) -> QPainterPath:
    """As one area: Qt takes seconds to fill a whole mat cell by cell."""
    return line_path(*grid.outlines(cells), closed=True)


def draw_line(
    painter: QPainter,
    points: Iterable[Point],
    colour: str | QColor,
    pixels: float = 2.0,
    style: Qt.PenStyle = SOLID,
) -> None:
    painter.setPen(screen_pen(painter, colour, pixels, style))
    painter.drawPolyline(polygon(points))


def draw_ring(
    painter: QPainter,
    at: Point,
    radius: float,
    colour: str | QColor,
    pixels: float = 2.0,
    style: Qt.PenStyle = SOLID,
) -> None:
    painter.setPen(screen_pen(painter, colour, pixels, style))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(QPointF(*at), radius, radius)


def hatch(painter: QPainter, area: QPainterPath, colour: str) -> None:
    """Slanted stripes: the mark of RISKY ground."""
    brush = QBrush(_stripes(colour))
    shrink = 1 / (2 * zoom_of(painter))
    brush.setTransform(QTransform.fromScale(shrink, shrink))
    painter.fillPath(area, brush)


@lru_cache
def _stripes(colour: str) -> QImage:
    image = QImage(16, 16, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(faded(colour, 0.08))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(faded(colour, 0.5), 2.4))
        for start in (0, 16, 32):
            painter.drawLine(start + 8, -8, start - 24, 24)
    return image
