"""Painting in mat units, with lines and text that keep their size on screen."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import starmap

import shapely
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)
from shapely.geometry.base import BaseGeometry

from engine.mat import Bounds, Cell, Grid, Point
from myst_desktop.canvas.colours import DARK, PAPER, faded, readable_on

SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
_LONGEST_TAG = 420


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def zoom_of(painter: QPainter) -> float:
    """Screen pixels a cell."""
    return math.sqrt(abs(painter.worldTransform().determinant()))


def round_pen(colour: str | QColor, width: float, style: Qt.PenStyle = SOLID) -> QPen:
    """`width` is in mat units."""
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def screen_pen(
    painter: QPainter, colour: str | QColor, pixels: float, style: Qt.PenStyle = SOLID
) -> QPen:
    return round_pen(colour, pixels / zoom_of(painter), style)


def rect_of(bounds: Bounds) -> QRectF:
    return QRectF(QPointF(bounds[0], bounds[1]), QPointF(bounds[2], bounds[3]))


def bounds_of(rect: QRectF) -> Bounds:
    return (rect.left(), rect.top(), rect.right(), rect.bottom())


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
    return line_path(*map(grid.corners, cells), closed=True)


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


@lru_cache(maxsize=256)
def font(pixels: int, *, bold: bool = True) -> QFont:
    made = QFont("Inter")
    made.setPixelSize(max(1, pixels))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def draw_text(
    painter: QPainter, at: Point, text: str, pixels: float = 11, colour: str | QColor = DARK
) -> None:
    """Upright text, centred on a point."""
    world = painter.worldTransform()
    centre = world.map(QPointF(*at))
    painter.setWorldTransform(QTransform())
    painter.setFont(font(round(pixels)))
    painter.setPen(QColor(colour))
    box = QRectF(centre.x() - 500, centre.y() - 500, 1000, 1000)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    painter.setWorldTransform(world)


def draw_tag(
    painter: QPainter,
    at: Point,
    text: str,
    colour: str = PAPER,
    *,
    pixels: int = 11,
    anchor: tuple[float, float] = (0.5, 0.5),
    offset: tuple[float, float] = (0, 0),
    within: QRectF | None = None,
) -> QSizeF:
    """Text on a rounded label of `colour`. Returns its size on screen.

    `anchor` is the part of the label that lies on `at`: (0.5, 1) puts it above the point.
    `offset` shifts it on screen, and `within` keeps it inside that part of the screen.
    """
    image = _tag(text, colour, pixels, painter.device().devicePixelRatioF())
    size, world = image.deviceIndependentSize(), painter.worldTransform()
    spot = world.map(QPointF(*at))
    x = spot.x() + offset[0] - size.width() * anchor[0]
    y = spot.y() + offset[1] - size.height() * anchor[1]
    if within is not None:
        x = max(within.left(), min(x, within.right() - size.width()))
        y = max(within.top(), min(y, within.bottom() - size.height()))
    painter.setWorldTransform(QTransform())
    painter.drawImage(round(x), round(y), image)
    painter.setWorldTransform(world)
    return size


def draw_pointer_tag(painter: QPainter, at: Point, text: str, colour: str) -> None:
    """The large label above what is being dragged. It never leaves the view."""
    device = painter.device()
    room = QRectF(4, 4, device.width() - 8, device.height() - 8)
    draw_tag(painter, at, text, colour, pixels=13, anchor=(0.5, 1), offset=(0, -10), within=room)


@lru_cache(maxsize=2048)
def _tag(text: str, colour: str, pixels: int, ratio: float) -> QImage:
    """Kept as a picture, since laying text out is the slowest part of a frame."""
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    room = QRectF(0, 0, _LONGEST_TAG, 200)
    needed = QFontMetricsF(font(pixels)).boundingRect(room, flags, text[:400]).size()
    height = math.ceil(min(needed.height(), 200)) + 3
    width = max(height, math.ceil(min(needed.width(), _LONGEST_TAG) + 0.8 * pixels))
    image = QImage(
        math.ceil(width * ratio),
        math.ceil(height * ratio),
        QImage.Format.Format_ARGB32_Premultiplied,
    )
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    box = QRectF(0, 0, width, height)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(faded(DARK, 0.35))
        painter.setBrush(faded(colour, 0.93))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setFont(font(pixels))
        painter.setPen(QColor(readable_on(colour)))
        painter.drawText(box, flags, text[:400])
    return image
