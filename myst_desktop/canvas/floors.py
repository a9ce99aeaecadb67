"""Painting what makes a storey: boards, a cellar's ground, stairs, and floors overhead."""

import math
from itertools import pairwise

import shapely
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.mat import Bounds, Mat, Piece, Point, bearing, towards
from engine.mat.derived import derived
from engine.mat.geometry.outlines import path_of
from myst_desktop.canvas.vinyl import paint_grid
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import BAD, DARK, PAPER, PEN_COLOURS, SURFACES, faded
from myst_desktop.painting.paint import (
    DASHED,
    line_path,
    polygon,
    rect_of,
    round_pen,
    saved,
    screen_pen,
    shape_path,
    zoom_of,
)
from myst_desktop.painting.text import draw_text

_BOARDS, _EARTH, _TREADS = "#e6c995", "#aaa49b", "#f3e3c0"
_PLANK, _STEP = 1 / 3, 0.25
_BROWN = PEN_COLOURS["brown"]


def paint_cellar(painter: QPainter, mat: Mat) -> None:
    painter.fillRect(QRectF(0, 0, mat.width, mat.height), faded(_EARTH, 0.8))


def paint_veil(painter: QPainter, mat: Mat) -> None:
    """Fades all that has been painted so far: it lies under the storey in view."""
    painter.fillRect(QRectF(0, 0, mat.width, mat.height), faded(SURFACES[mat.surface], 0.65))


@derived
def _outline(piece: Piece) -> QPainterPath:
    return shape_path(piece.shape())


def paint_floor(painter: QPainter, piece: Piece, bounds: Bounds, mat: Mat | None = None) -> None:
    """Boards that nearly hide what is under them. With a mat, its grid runs across them."""
    path = _outline(piece)
    painter.fillPath(path, faded(_BOARDS, 0.72))
    shown = path.boundingRect() & rect_of(bounds).adjusted(-1, -1, 1, 1)
    with saved(painter):
        painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
        if zoom_of(painter) >= 12 and not shown.isEmpty():
            rows = range(math.ceil(shown.top() / _PLANK), math.ceil(shown.bottom() / _PLANK))
            painter.setPen(screen_pen(painter, faded(_BROWN, 0.1), 1))
            ys = (row * _PLANK for row in rows)
            painter.drawLines([QLineF(shown.left(), y, shown.right(), y) for y in ys])
        if mat is not None:
            paint_grid(painter, mat, (shown.left(), shown.top(), shown.right(), shown.bottom()))
    paint_edge(painter, piece)


def paint_edge(painter: QPainter, piece: Piece) -> None:
    painter.strokePath(_outline(piece), round_pen(faded(_BROWN, 0.85), 0.065))


def paint_overhead(painter: QPainter, piece: Piece) -> None:
    painter.strokePath(_outline(piece), screen_pen(painter, faded(_BROWN, 0.5), 1.3, DASHED))


@derived
def flight_ends(piece: Piece, floors: tuple[Piece, ...]) -> tuple[Point, Point, float]:
    """The middles of its foot and its head, and its width. The head is the end nearer a floor."""
    corners = path_of(shapely.oriented_envelope(piece.shape()).boundary)
    sides = list(pairwise(corners))
    if len(sides) != 4:
        return piece.points[0], piece.points[1], 0.0
    width = min(math.dist(*side) for side in sides)
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in sides]
    ends = [n for n, side in enumerate(sides) if math.dist(*side) < 1.05 * width]

    def remoteness(number: int) -> tuple[float, float]:
        beyond = shapely.Point(
            towards(middles[number], bearing(middles[number - 2], middles[number]), 0.3)
        )
        away = min((each.shape().distance(beyond) for each in floors), default=0.0)
        # With floor all round, it rises away from the corner where its drawing began.
        return round(away, 2), -math.dist(middles[number], piece.points[0])

    head = min(ends or [0], key=remoteness)
    return middles[head - 2], middles[head], width


def paint_stairs(painter: QPainter, piece: Piece, floors: tuple[Piece, ...], way: int) -> None:
    """Their arrow points away from the storey in view: `way` is 1 up, -1 down, 0 for nowhere."""
    path, (foot, head, width) = _outline(piece), flight_ends(piece, floors)
    start, end = (head, foot) if way < 0 else (foot, head)
    angle, length = bearing(start, end), math.dist(start, end)
    painter.fillPath(path, faded(_TREADS, 0.95))
    with saved(painter):
        painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
        painter.fillPath(path, faded(DARK, 0.18 if way < 0 else 0))
        spots = (towards(start, angle, n * _STEP) for n in range(1, math.ceil(length / _STEP)))
        half = width * (0.3 if piece.preset == "ladder" else 0.5)
        marks = [[towards(at, angle + turn, half) for turn in (-90, 90)] for at in spots]
        if piece.preset == "ladder":
            marks += [[towards(at, angle + t, half) for at in (start, end)] for t in (-90, 90)]
        if piece.preset != "ramp":
            painter.strokePath(line_path(*marks), round_pen(faded(_BROWN, 0.5), 0.035))
    painter.strokePath(path, round_pen(faded(_BROWN if way else BAD, 0.85), 0.065))
    middle = towards(start, angle, length / 2)
    half, text = min(0.4 * length, 1.5), tr("UP") if way > 0 else tr("DOWN")
    legible, has_a_run = zoom_of(painter) >= 20, length >= 1.5
    if not way:
        draw_text(painter, middle, tr("?"), 0.7 * min(1.0, width) * zoom_of(painter), BAD)
    elif has_a_run:
        _paint_arrow(painter, middle, angle, half)
        if legible:
            _paint_word(painter, towards(middle, angle, 0.2 - half), text)
    elif legible:
        _paint_word(painter, middle, text)
    else:
        # A ladder's cell has no direction, so an arrow alone is read as up or down.
        _paint_arrow(painter, middle, -90 * way, half)


def _paint_word(painter: QPainter, at: Point, text: str) -> None:
    half = 0.095 * len(text) + 0.07
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(PAPER))
    painter.drawRoundedRect(QRectF(at[0] - half, at[1] - 0.2, 2 * half, 0.4), 0.1, 0.1)
    draw_text(painter, at, text, 0.27 * zoom_of(painter))


def _paint_arrow(painter: QPainter, middle: Point, angle: float, half: float) -> None:
    tip, barb = towards(middle, angle, half), min(0.34, half)
    shaft = line_path([towards(middle, angle, -half), towards(tip, angle, -barb / 2)])
    painter.strokePath(shaft, round_pen(faded(PAPER, 0.8), 0.14))
    painter.strokePath(shaft, round_pen(DARK, 0.06))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(DARK))
    painter.drawPolygon(polygon([tip, *(towards(tip, angle + t, barb) for t in (152, 208))]))
