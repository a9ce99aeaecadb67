"""The bare mat: its surface, its grid, and the letters and numbers along its edges."""

import math
from functools import cache
from itertools import groupby
from random import Random

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from engine.mat import Bounds, Mat, Surface
from myst_desktop.painting.colours import GRID, RULERS, SURFACES, TABLE, faded
from myst_desktop.painting.paint import rect_of, saved, screen_pen, zoom_of
from myst_desktop.painting.text import draw_texts

RULER_PIXELS = 20
_GRAIN = 128


def paint_surface(painter: QPainter, mat: Mat) -> None:
    area = QRectF(0, 0, mat.width, mat.height)
    brush = QBrush(_grain(mat.surface))
    shrink = 1 / zoom_of(painter)
    brush.setTransform(QTransform.fromScale(shrink, shrink))
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.fillRect(area, brush)


@cache
def _grain(surface: Surface) -> QImage:
    specks = np.frombuffer(Random(1).randbytes(_GRAIN**2), np.uint8)
    noise = (specks.reshape(_GRAIN, _GRAIN) - 127.5) / 33
    weave = (noise + np.roll(noise, 1, axis=0) + np.roll(noise, 1, axis=1)) / 2
    colour = QColor(SURFACES[surface])
    pixels = np.clip(weave[..., None] + (colour.red(), colour.green(), colour.blue()), 0, 255)
    data = pixels.astype(np.uint8).tobytes()
    image = QImage(data, _GRAIN, _GRAIN, 3 * _GRAIN, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def paint_grid(painter: QPainter, mat: Mat, bounds: Bounds) -> None:
    zoom = zoom_of(painter)
    if mat.grid_kind == "none" or zoom < (3 if mat.grid_kind == "square" else 6):
        return
    shown = rect_of(bounds).adjusted(-1, -1, 1, 1) & QRectF(0, 0, mat.width, mat.height)
    if shown.isEmpty():
        return
    painter.setPen(screen_pen(painter, faded(GRID, min(0.42, 0.12 + zoom / 90)), 1))
    if mat.grid_kind == "square":
        columns = range(math.ceil(shown.left()), math.floor(shown.right()) + 1)
        rows = range(math.ceil(shown.top()), math.floor(shown.bottom()) + 1)
        lines = [QLineF(x, shown.top(), x, shown.bottom()) for x in columns]
        lines += [QLineF(shown.left(), y, shown.right(), y) for y in rows]
    else:
        lines = _hex_edges(mat, bounds)
    painter.drawLines(lines)


def _hex_edges(mat: Mat, bounds: Bounds) -> list[QLineF]:
    """Each edge once, or shared ones would be darker than the rim."""
    grid, lines = mat.grid, []
    x0, y0 = grid.centre((0, 0))
    corners = [(x - x0, y - y0) for x, y in grid.corners((0, 0))]
    first = 0 if mat.grid_kind == "hex_flat" else -1
    edges = [QLineF(*corners[(first + n) % 6], *corners[(first + n + 1) % 6]) for n in range(6)]
    for cell in grid.cells_near(bounds):
        x, y = grid.centre(cell)
        for side, beside in enumerate(grid.neighbours(cell)):
            if side < 3 or not grid.contains(beside):
                lines.append(edges[side].translated(x, y))
    return lines


def paint_rulers(painter: QPainter, mat: Mat, shown: QRectF, colour: str = RULERS) -> None:
    """Along the top and left edges; pinned to the edge of `shown` when those are out of view."""
    zoom = zoom_of(painter)
    band = RULER_PIXELS / zoom
    top, left = max(-band, shown.top()), max(-1.2 * band, shown.left())
    backing = faded(TABLE, 0.82)
    if top > -band:
        painter.fillRect(QRectF(0, top, mat.width, band), backing)
    if left > -1.2 * band:
        painter.fillRect(QRectF(left, 0, 1.2 * band, mat.height), backing)
    columns, rows = edge_names(mat)
    every = _every(zoom, 8 * len(columns[-1][1]))
    across = [
        ((x, top + band / 2), t) for x, t in columns[::every] if left + band < x < shown.right()
    ]
    for length, names in groupby(across, lambda each: len(each[1])):
        draw_texts(painter, names, 8 if 16 <= zoom < 11 * length else 10, colour)
    down = [(y, t) for y, t in rows[:: _every(zoom, 14)] if top + band * 0.9 < y < shown.bottom()]
    draw_texts(painter, (((left + 0.6 * band, y), t) for y, t in down), 10, colour)
    if mat.grid_kind == "none":
        painter.setPen(screen_pen(painter, colour, 1))
        tick = 3 / zoom
        painter.drawLines(
            [QLineF(x, top + band - tick, x, top + band) for x, _ in columns]
            + [
                QLineF(QPointF(left + 1.2 * band - tick, y), QPointF(left + 1.2 * band, y))
                for y, _ in rows
            ]
        )
    painter.setPen(Qt.PenStyle.NoPen)


def ruler_bands(mat: Mat, world: QTransform) -> list[QRect]:
    """Where `paint_rulers` writes, on a view whose corner is at pixel 0, 0."""
    box, wide = world.mapRect(QRectF(0, 0, mat.width, mat.height)).toRect(), 1.2 * RULER_PIXELS
    return [
        QRect(box.left(), max(0, box.top() - RULER_PIXELS), box.width(), RULER_PIXELS),
        QRect(max(0, box.left() - round(wide)), box.top(), round(wide), box.height()),
    ]


def _every(zoom: float, pixels: float) -> int:
    return next((step for step in (1, 2, 5, 10, 20) if step * zoom >= pixels), 50)


def edge_names(mat: Mat) -> tuple[list[tuple[float, str]], list[tuple[float, str]]]:
    """Where each column's and each row's name goes. With no grid they count inches."""
    if mat.grid_kind == "none":
        return (
            [(x, str(x)) for x in range(mat.width + 1)],
            [(y, str(y)) for y in range(mat.height + 1)],
        )
    grid = mat.grid
    return (
        [(grid.centre(grid.cell(c, 0))[0], grid.column_name(c)) for c in range(grid.columns)],
        [(grid.centre(grid.cell(0, r))[1], grid.row_name(r)) for r in range(grid.rows)],
    )
