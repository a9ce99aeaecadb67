"""The line of a route and the dots on it, in the ways that Qt paints soonest: a drag has them on
every frame."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QTransform

from engine.mat import Point
from myst_desktop.painting.colours import PAPER, faded
from myst_desktop.painting.paint import DASHED, SOLID
from myst_desktop.painting.text import blank_image

_PIXELS = QTransform()
_HALO = 2.5
_DOT = 16
"""The side of a dot's picture, in pixels."""
_MIDDLE = QPoint(_DOT // 2, _DOT // 2)


def draw_route(
    painter: QPainter,
    points: Sequence[Point],
    pixels: float,
    parts: Iterable[tuple[slice, str, bool]],
) -> None:
    """Each part is some of its steps, their colour, and whether they are dashed."""
    world = painter.worldTransform()
    steps = [world.map(QLineF(*start, *end)) for start, end in pairwise(points)]
    painter.setWorldTransform(_PIXELS)
    painter.setPen(_pen(PAPER, 0.8, pixels + _HALO, False))
    painter.drawLines(steps)
    for part, colour, dashed in parts:
        if steps[part]:
            painter.setPen(_pen(colour, 1.0, pixels, dashed))
            painter.drawLines(steps[part])
    painter.setWorldTransform(world)


@lru_cache(maxsize=64)
def _pen(colour: str, opacity: float, pixels: float, dashed: bool) -> QPen:
    """Separate lines with square ends are painted without working out an outline."""
    style = DASHED if dashed else SOLID
    return QPen(faded(colour, opacity), pixels, style, Qt.PenCapStyle.SquareCap)


def draw_dots(
    painter: QPainter, points: Iterable[Point], colour: str, *, hollow: bool = False
) -> None:
    world = painter.worldTransform()
    picture = _dot(colour, hollow, painter.device().devicePixelRatioF())
    painter.setWorldTransform(_PIXELS)
    for point in points:
        painter.drawImage(world.map(QPointF(*point)).toPoint() - _MIDDLE, picture)
    painter.setWorldTransform(world)


@lru_cache(maxsize=16)
def _dot(colour: str, hollow: bool, ratio: float) -> QImage:
    image, radius = blank_image(_DOT, _DOT, ratio), 5 if hollow else 3
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(_pen(colour, 1.0, 3, False))
        painter.setBrush(faded(colour, 0 if hollow else 1))
        painter.drawEllipse(QRectF(_DOT / 2 - radius, _DOT / 2 - radius, 2 * radius, 2 * radius))
    return image
