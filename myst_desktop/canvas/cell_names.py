"""The names of the columns and rows, along the top and left of a picture of a mat."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTransform

from engine.mat import Mat
from myst_desktop.painting.colours import RULERS
from myst_desktop.painting.text import draw_text, font


def band_for(pixels: int) -> int:
    """The room that names of this size take beside the mat."""
    return 2 * pixels + 4


def paint_cell_names(
    painter: QPainter, mat: Mat, world: QTransform, room: QRectF, pixels: int, behind: QColor
) -> None:
    """`world` leads from the mat to the painter's own coordinates, by whole quarter turns.

    The names keep to the mat's edges, or to the room's where the mat runs out of it.
    """
    grid, band = mat.grid, band_for(pixels)
    columns = [(grid.column_name(n), grid.centre(grid.cell(n, 0))) for n in range(grid.columns)]
    rows = [(grid.row_name(n), grid.centre(grid.cell(0, n))) for n in range(grid.rows)]
    box = world.mapRect(QRectF(0, 0, mat.width, mat.height))
    zoom = math.hypot(world.m11(), world.m12())
    along_top, down_left = (rows, columns) if abs(world.m11()) < zoom / 2 else (columns, rows)
    xs = [(name, world.map(QPointF(*at)).x()) for name, at in along_top]
    ys = [(name, world.map(QPointF(*at)).y()) for name, at in down_left]
    if mat.grid_kind == "none":
        xs = [(str(n), box.left() + n * zoom) for n in range(len(xs) + 1)]
        ys = [(str(n), box.top() + n * zoom) for n in range(len(ys) + 1)]
    inner = room.adjusted(band, band, 0, 0)
    if box.top() < inner.top() - 1:
        painter.fillRect(QRectF(room.left(), room.top(), room.width(), band), behind)
    if box.left() < inner.left() - 1:
        painter.fillRect(QRectF(room.left(), room.top(), band, room.height()), behind)
    top, left = max(box.top(), inner.top()) - band / 2, max(box.left(), inner.left()) - band / 2
    xs = [(name, x) for name, x in xs if inner.left() <= x <= inner.right()]
    ys = [(name, y) for name, y in ys if inner.top() <= y <= inner.bottom()]
    metrics = QFontMetricsF(font(pixels))
    widest = max((metrics.horizontalAdvance(name) for name, _ in xs), default=0)
    for name, x in xs[:: math.ceil((widest + 2) / zoom)]:
        draw_text(painter, (x, top), name, pixels, RULERS)
    for name, y in ys[:: math.ceil(1.3 * pixels / zoom)]:
        draw_text(painter, (left, y), name, pixels, RULERS)
