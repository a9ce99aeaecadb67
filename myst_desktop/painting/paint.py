"""Painting in mat units, with lines that keep their size on screen."""

import math
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import starmap

import shapely
from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)
from shapely.geometry.base import BaseGeometry

from engine.mat import Bounds, Cell, Grid, Point
from myst_desktop.painting.colours import faded

SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
_STORED_POINT = struct.Struct(">2d")
_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_PIXELS = QTransform()
"""Under a zoom Qt cuts curves far finer than it need, so what is painted often is mapped first."""


class saved:
    """For a `with`. A frame enters several, and a generator would take thrice as long."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter

    def __enter__(self) -> None:
        self._painter.save()

    def __exit__(self, *raised: object) -> None:
        self._painter.restore()


@contextmanager
def in_pixels(painter: QPainter) -> Iterator[None]:
    with saved(painter):
        painter.setWorldTransform(QTransform())
        yield


def in_mat_units(painter: QPainter, world: QTransform) -> None:
    painter.setRenderHints(_SMOOTH)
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
    return _kept_pen(_shade(colour), pixels / zoom_of(painter), style)


def _shade(colour: str | QColor) -> str | int:
    return colour if isinstance(colour, str) else colour.rgba()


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


def polygon(points: Iterable[Point]) -> QPolygonF:
    return _read_polygon(b"".join(starmap(_STORED_POINT.pack, points)))


def _read_polygon(points: bytes) -> QPolygonF:
    """As Qt would have stored it, which is several times as quick as making each point."""
    count, made = len(points) // _STORED_POINT.size, QPolygonF()
    stored = QByteArray(count.to_bytes(4, "big") + points)
    QDataStream(stored) >> made
    return made


def line_path(*paths: Iterable[Point], closed: bool = False) -> QPainterPath:
    made = QPainterPath()
    for path in paths:
        made.addPolygon(polygon(path))
        if closed:
            made.closeSubpath()
    return made


def shape_path(shape: BaseGeometry) -> QPainterPath:
    """Any shapely geometry, holes included."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    lines = parts[shapely.get_type_id(parts) != shapely.GeometryType.POLYGON]
    made = QPainterPath()
    for ring in shapely.get_rings(parts):
        made.addPolygon(_polygon_of(ring))
        made.closeSubpath()
    for line in lines:
        made.addPolygon(_polygon_of(line))
    return made


def _polygon_of(line: BaseGeometry) -> QPolygonF:
    return _read_polygon(shapely.get_coordinates(line).astype(">f8").tobytes())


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
    world = painter.worldTransform()
    painter.setWorldTransform(_PIXELS)
    painter.setPen(_kept_pen(_shade(colour), pixels, style))
    painter.drawPolyline(world.map(polygon(points)))
    painter.setWorldTransform(world)


def draw_discs(painter: QPainter, discs: Iterable[tuple[Point, float]]) -> None:
    """With the painter's brush, and a pen that is a hairline or none."""
    world = painter.worldTransform()
    painter.setWorldTransform(_PIXELS)
    for (x, y), radius in discs:
        painter.drawEllipse(world.mapRect(QRectF(x - radius, y - radius, 2 * radius, 2 * radius)))
    painter.setWorldTransform(world)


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
    ratio = painter.device().devicePixelRatioF()
    # Pixel for pixel, so that Qt only tiles it.
    brush, shrink = QBrush(_stripes(colour, round(8 * ratio))), 1 / (ratio * zoom_of(painter))
    brush.setTransform(QTransform.fromScale(shrink, shrink))
    painter.fillPath(area, brush)


@lru_cache
def _stripes(colour: str, side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(faded(colour, 0.08))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / 16, side / 16)
        painter.setPen(QPen(faded(colour, 0.5), 2.4))
        for start in (0, 16, 32):
            painter.drawLine(start + 8, -8, start - 24, 24)
    return image
