"""The miniatures' errands, drawn on the mat."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPainter

from engine.mat import Point
from engine.play import State
from engine.play.miniatures import Errand, real_place
from myst_desktop.i18n.wording import shortened, tr
from myst_desktop.painting.colours import PAPER
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, draw_line, draw_ring, zoom_of
from myst_desktop.painting.tags import Tag

COLOUR = "#6a3fb5"
"""No route, reach or warning has it."""
_HEAD_PIXELS = 9
_LONGEST_NAME = 14


class Arrows(Overlay):
    def __init__(self, state: State, errands: Sequence[Errand], *, named: bool) -> None:
        """With no list beside them, they are `named`: each says who goes where."""
        self._errands = errands
        self._labels = [label for each in errands if (label := _label(state, each, named=named))]

    def paint(self, painter: QPainter) -> None:
        for errand in self._errands:
            radius, real, wanted = errand.figure.radius, errand.real, errand.wanted
            if real is None or not errand.moves:
                draw_ring(painter, errand.figure.at, radius + 0.15, COLOUR, 2, DASHED)
                continue
            draw_ring(painter, real.figure.at, radius * 0.9, COLOUR, 1.5, DASHED)
            lines = (
                _cross(real.figure.at, radius / 2)
                if wanted is None
                else _arrow(real.figure.at, wanted.figure.at, radius, zoom_of(painter))
            )
            for colour, pixels in ((PAPER, 4.5), (COLOUR, 2.2)):
                for line in lines:
                    draw_line(painter, line, colour, pixels)

    def labels(self) -> Iterator[Label]:
        return iter(self._labels)


def _cross(at: Point, reach: float) -> list[list[Point]]:
    x, y = at
    return [[(x - reach, y - way), (x + reach, y + way)] for way in (reach, -reach)]


def _arrow(start: Point, end: Point, radius: float, zoom: float) -> list[list[Point]]:
    """It stops at the edge of the base, which it must not hide."""
    angle, length = math.atan2(start[1] - end[1], start[0] - end[0]), math.dist(start, end)

    def back(point: Point, by: float, turn: float = 0.0) -> Point:
        return (point[0] + by * math.cos(angle + turn), point[1] + by * math.sin(angle + turn))

    tip, head = back(end, min(radius + 2 / zoom, 0.7 * length)), _HEAD_PIXELS / zoom
    return [[start, tip], [back(tip, head, 0.5), tip, back(tip, head, -0.5)]]


def _label(state: State, errand: Errand, *, named: bool) -> Label | None:
    """Where the miniature now stands, since that is where the hand goes first."""
    figure, wanted = errand.figure, errand.wanted
    parts = []
    if wanted is None:
        parts.append(tr("take off"))
    elif errand.moves and named:
        parts.append(tr("to {place}", place=real_place(state, figure, exact=False)))
    if wanted is not None and errand.tips:
        parts.append(tr("lay down") if wanted.lying else tr("stand up"))
    if not parts:
        return None
    text = tr("{name}: {what}", name=shortened(figure.name, _LONGEST_NAME), what=parts)
    at = errand.real.figure.at if errand.real else figure.at
    own = figure.id if at == figure.at else None
    return Label(at, (Tag(text, COLOUR, 11),), figure.radius, gap=2, of=own)
