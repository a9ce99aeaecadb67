"""Painting terrain in marker style."""

import math
from itertools import pairwise

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Bounds, Cell, Grid, Path, Piece, Point, bearing, towards
from engine.mat.derived import derived
from engine.mat.geometry.outlines import line_or_point
from myst_desktop.canvas.floors import paint_floor
from myst_desktop.canvas.ink import ink
from myst_desktop.canvas.symbols import Look, look_of
from myst_desktop.i18n.units import Unit
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import BAD, PAPER, PEN_COLOURS, faded
from myst_desktop.painting.paint import (
    DASHED,
    DOTTED,
    SOLID,
    cells_path,
    line_path,
    round_pen,
    saved,
    shape_path,
    zoom_of,
)
from myst_desktop.painting.text import draw_text

_SMALLEST_SYMBOL_PIXELS = 7
_GLASS = "#bfe0f5"


def paint_piece(
    painter: QPainter, piece: Piece, bounds: Bounds | None = None, unit: Unit | None = None
) -> None:
    """Symbols are drawn only near `bounds`, so a huge swamp costs no more than a small one.

    With a `unit`, a top that can be stood on tells its height.
    """
    look = look_of(piece.preset)
    if piece.area and piece.floor:
        paint_floor(painter, piece, bounds or piece.shape().bounds)
    elif piece.area:
        _paint_area(painter, piece, look, bounds or piece.shape().bounds)
        if unit and piece.can_be_stood_on and piece.thickness > 1:
            _tag_height(painter, piece, look, unit)
    elif piece.sill or piece.lintel:
        _paint_window(painter, piece)
    elif piece.door is not None:
        _paint_opening(painter, piece, look)
    else:
        _paint_wall(painter, piece, look)


def _paint_wall(painter: QPainter, piece: Piece, look: Look) -> None:
    path = line_path(piece.points)
    colour = faded(PEN_COLOURS[look.pen], 0.92)
    width = max(0.17 if look.edge == "bold" else 0.13, 1.2 / zoom_of(painter))
    if look.edge == "leafy":
        path, width = _scallops((*piece.points, *piece.points[-2::-1])), 0.08
    painter.strokePath(path, round_pen(colour, width, DASHED if look.edge == "dashed" else SOLID))
    if look.edge == "toothed":
        painter.strokePath(_teeth(piece.points, 0.2, 0.45), round_pen(colour, 0.06))


def _paint_window(painter: QPainter, piece: Piece) -> None:
    """A sill between two jambs, with its pane while it is shut."""
    start, end = piece.points[0], piece.points[-1]
    length = math.dist(start, end)
    with saved(painter):
        painter.translate(*start)
        painter.rotate(bearing(start, end))
        painter.setPen(round_pen(ink("purple" if piece.secret else "blue"), 0.045))
        painter.setBrush(faded(PAPER if piece.door == "open" else _GLASS, 0.95))
        painter.drawRect(QRectF(0.04, -0.11, length - 0.08, 0.22))
        if piece.door == "closed":
            painter.drawLine(QLineF(0.04, 0, length - 0.04, 0))
        painter.setPen(round_pen(ink("black"), 0.08))
        painter.drawLines([QLineF(x, -0.16, x, 0.16) for x in (0.03, length - 0.03)])


def _paint_opening(painter: QPainter, piece: Piece, look: Look) -> None:
    hinge, latch = piece.points[0], piece.points[-1]
    length, angle = math.dist(hinge, latch), bearing(hinge, latch)
    pen = round_pen(ink("purple" if piece.secret else look.pen), 0.06)
    with saved(painter):
        painter.translate(*hinge)
        painter.rotate(angle)
        if piece.door == "open":
            leaf = min(length, 1.0)
            painter.setPen(round_pen(pen.color(), 0.035, DOTTED))
            painter.drawArc(QRectF(-leaf, -leaf, 2 * leaf, 2 * leaf), 0, 70 * 16)
            painter.drawLine(QLineF(leaf, 0, length, 0))
            painter.rotate(-70)
            length = leaf
        painter.setPen(pen)
        painter.setBrush(faded(PAPER if piece.sight == "open" else "#d9b382", 0.95))
        painter.drawRect(QRectF(0.04, -0.11, length - 0.08, 0.22))
        if piece.sight == "open":
            painter.drawLine(QLineF(0.04, 0, length - 0.04, 0))
    if piece.secret:
        spot = towards(towards(hinge, angle, length / 2), angle + 90, 0.36)
        draw_text(painter, spot, tr("S"), 0.45 * zoom_of(painter), PEN_COLOURS["purple"])


def _paint_area(painter: QPainter, piece: Piece, look: Look, bounds: Bounds) -> None:
    fill, edge = _area_paths(piece, look)
    colour = PEN_COLOURS[look.pen]
    painter.fillPath(fill, faded(colour, look.wash))
    dashed = look.edge == "dashed"
    width = 0.11 if look.edge == "bold" else 0.04 if dashed else 0.065
    pen = round_pen(faded(colour, 0.6 if dashed else 0.85), width)
    if dashed:
        pen.setDashPattern([5, 4])
    painter.strokePath(edge, pen)
    zoom = zoom_of(painter)
    if look.symbol and zoom >= _SMALLEST_SYMBOL_PIXELS:
        symbol = line_path(*look.symbol)
        pen = round_pen(faded("#9a7d00" if look.pen == "yellow" else colour, 0.6), 0.042)
        for x, y in _scattered(piece, look.spacing, bounds):
            painter.strokePath(symbol.translated(x, y), pen)


def _tag_height(painter: QPainter, piece: Piece, look: Look, unit: Unit) -> None:
    if (zoom := zoom_of(painter)) >= 12 and piece.shape().area > 0.5:
        spot = piece.shape().representative_point()
        height = f"↑{unit.text(piece.thickness)}"
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(PAPER, 0.8))
        painter.drawEllipse(QPointF(spot.x, spot.y), 0.2 + 0.14 * len(height), 0.36)
        draw_text(painter, (spot.x, spot.y), height, 0.46 * zoom, PEN_COLOURS[look.pen])


@derived
def _area_paths(piece: Piece, look: Look) -> tuple[QPainterPath, QPainterPath]:
    fill = shape_path(piece.shape())
    edge = QPainterPath(fill)
    if look.edge in ("leafy", "toothed"):
        rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(piece.shape())))
        edge = QPainterPath() if look.edge == "leafy" else edge
        for ring in rings:
            points = tuple((x, y) for x, y in ring.coords)
            edge.addPath(_scallops(points) if look.edge == "leafy" else _teeth(points, 0.2, 0.35))
    return fill, edge


def _along(points: Path, spacing: float) -> list[Point]:
    line = shapely.LineString(points)
    shares = np.linspace(0, 1, min(4000, max(6, round(line.length / spacing))) + 1)
    spots = shapely.line_interpolate_point(line, shares, normalized=True)
    return [(x, y) for x, y in shapely.get_coordinates(spots).tolist()]


def _scallops(ring: Path) -> QPainterPath:
    spots = _along(ring, 0.45)
    path = QPainterPath(QPointF(*spots[0]))
    for start, end in pairwise(spots):
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        path.quadTo(*towards(middle, bearing(start, end) - 90, 0.55 * math.dist(start, end)), *end)
    return path


def _teeth(points: Path, length: float, spacing: float) -> QPainterPath:
    steps = pairwise(_along(points, spacing))
    return line_path(*((a, towards(a, bearing(a, b) + 90, length)) for a, b in steps))


def _scattered(piece: Piece, spacing: float, bounds: Bounds) -> list[Point]:
    """A lattice fixed to the mat, so that tiles agree. A small piece gets one in its middle."""
    inner = _inner(piece)
    if inner.area < max(0.8 * spacing**2, 8.0 if piece.preset == "tree" else 0):
        spot = piece.shape().representative_point()
        return [(spot.x, spot.y)]
    low = np.floor(np.maximum(np.subtract(bounds[:2], 1), inner.bounds[:2]) / spacing) - 1
    high = np.ceil(np.minimum(np.add(bounds[2:], 1), inner.bounds[2:]) / spacing) + 1
    columns, rows = np.meshgrid(np.arange(low[0], high[0]), np.arange(low[1], high[1]))
    wobble = np.sin(columns * 12.99 + rows * 78.23) * 0.12
    xs = (columns + 0.5 + wobble) * spacing
    ys = (rows + 0.5 + np.cos(columns * 39.35 + rows * 11.14) * 0.12) * spacing
    inside = shapely.contains_xy(inner, xs, ys)
    return list(zip(xs[inside].tolist(), ys[inside].tolist(), strict=True))


@derived
def _inner(piece: Piece) -> BaseGeometry:
    return piece.shape().buffer(-0.24)


def paint_unusable_cells(painter: QPainter, piece: Piece, grid: Grid) -> None:
    """Crosses out each cell whose centre lies on this wall."""
    for cell in _cells_on(piece, grid):
        x, y = grid.centre(cell)
        painter.fillPath(cells_path(grid, [cell]), faded(BAD, 0.1))
        cross = line_path(
            [(x - 0.25, y - 0.25), (x + 0.25, y + 0.25)],
            [(x - 0.25, y + 0.25), (x + 0.25, y - 0.25)],
        )
        painter.strokePath(cross, round_pen(faded(BAD, 0.55), 0.04))


@derived
def _cells_on(piece: Piece, grid: Grid) -> list[Cell]:
    if piece.area or piece.going != "impassable" or piece.door == "open":
        return []
    line = line_or_point(piece.points)
    passed = shapely.get_coordinates(shapely.segmentize(line, 0.4)).tolist()
    cells = [cell for cell in {grid.cell_at((x, y)) for x, y in passed} if grid.contains(cell)]
    centres = shapely.points(np.array([grid.centre(cell) for cell in cells]).reshape(-1, 2))
    on_it = np.asarray(shapely.dwithin(line, centres, EPSILON))
    return [cell for cell, hit in zip(cells, on_it, strict=True) if hit]
