"""The miniatures' errands, drawn on the mat."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from engine.mat import Point
from engine.mat.geometry.laid_flat import Plots, laid
from engine.play import State
from engine.play.miniatures import Errand, Pose, real_place
from engine.play.table import Way
from myst_desktop.i18n.wording import shortened, tr
from myst_desktop.painting.colours import PAPER
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, draw_line, draw_ring, saved, zoom_of
from myst_desktop.painting.tags import Tag

COLOUR = "#6a3fb5"
"""No route, reach or warning has it."""
_HEAD_PIXELS = 9
_LONGEST_NAME = 14
_FAR = 1000


class Arrows(Overlay):
    def __init__(
        self,
        state: State,
        errands: Sequence[Errand],
        *,
        named: bool,
        plots: Plots | None = None,
        ahead: bool = False,
        ways: Sequence[Way] = (),
    ) -> None:
        """With no list beside them, they are `named`: each says who goes where.

        With `plots` they are for a picture that has the storeys side by side. If they are `ahead`
        of the game, no figure shows where they end, so a ring does. An arrow follows its figure's
        `ways`, and is otherwise straight.
        """
        self._ahead = ahead
        self._bends = defaultdict[int, list[Point]](list)
        for figure, points in ways:
            self._bends[figure.id] += (at for at, _ in points)

        def there(pose: Pose | None) -> Pose | None:
            return pose and pose._replace(figure=laid(state.mat, plots or {}, pose.figure))

        self._errands = [e._replace(real=there(e.real), wanted=there(e.wanted)) for e in errands]
        self._labels = [
            label
            for errand, drawn in zip(errands, self._errands, strict=True)
            if (label := _label(state, errand, drawn, named=named))
        ]

    def paint(self, painter: QPainter) -> None:
        with saved(painter):
            painter.setClipPath(self._off_the_bases, Qt.ClipOperation.IntersectClip)
            self._paint_errands(painter)

    @cached_property
    def _off_the_bases(self) -> QPainterPath:
        """In a file of figures, the arrows of those ahead would strike out those behind."""
        path = QPainterPath()
        path.addRect(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR)
        drawn = (each.real if self._ahead else each.wanted for each in self._errands)
        for figure in (pose.figure for pose in drawn if pose):
            path.addEllipse(QPointF(*figure.at), figure.radius * 0.9, figure.radius * 0.9)
        return path

    def _paint_errands(self, painter: QPainter) -> None:
        for errand in self._errands:
            radius, real, wanted = errand.figure.radius, errand.real, errand.wanted
            if real is None or not errand.moves:
                draw_ring(painter, errand.figure.at, radius + 0.15, COLOUR, 2, DASHED)
                continue
            if self._ahead and wanted is not None:
                draw_ring(painter, wanted.figure.at, radius, COLOUR, 2.5)
            else:
                draw_ring(painter, real.figure.at, radius * 0.9, COLOUR, 1.5, DASHED)
            lines = (
                _cross(real.figure.at, radius / 2)
                if wanted is None
                else _arrow(
                    [real.figure.at, *self._bends[errand.figure.id]],
                    wanted.figure.at,
                    radius,
                    zoom_of(painter),
                )
            )
            for colour, pixels in ((PAPER, 4.5), (COLOUR, 2.2)):
                for line in lines:
                    draw_line(painter, line, colour, pixels)

    def labels(self) -> Iterator[Label]:
        return iter(self._labels)


def _cross(at: Point, reach: float) -> list[list[Point]]:
    x, y = at
    return [[(x - reach, y - way), (x + reach, y + way)] for way in (reach, -reach)]


def _arrow(way: Sequence[Point], end: Point, radius: float, zoom: float) -> list[list[Point]]:
    """It stops at the edge of the base, which it must not hide."""
    *before, start = [way[0], *(at for at in way[1:] if math.dist(at, end) > 1.5 * radius)]
    angle, length = math.atan2(start[1] - end[1], start[0] - end[0]), math.dist(start, end)

    def back(point: Point, by: float, turn: float = 0.0) -> Point:
        return (point[0] + by * math.cos(angle + turn), point[1] + by * math.sin(angle + turn))

    tip, head = back(end, min(radius + 2 / zoom, 0.7 * length)), _HEAD_PIXELS / zoom
    return [[*before, start, tip], [back(tip, head, 0.5), tip, back(tip, head, -0.5)]]


def _label(state: State, errand: Errand, drawn: Errand, *, named: bool) -> Label | None:
    """Where the miniature now stands, since that is where the hand goes first."""
    figure, wanted = errand.figure, errand.wanted
    parts = []
    if wanted is None:
        parts.append(tr("take off"))
    elif errand.moves and (named or errand.changes_storey):
        parts.append(tr("to {place}", place=real_place(state, figure, exact=False)))
    if wanted is not None and errand.tips:
        parts.append(tr("lay down") if wanted.lying else tr("stand up"))
    if not parts:
        return None
    text = tr("{name}: {what}", name=shortened(figure.name, _LONGEST_NAME), what=parts)
    at = drawn.real.figure.at if drawn.real else drawn.figure.at
    own = figure.id if at == drawn.figure.at else None
    return Label(at, (Tag(text, COLOUR, 11),), figure.radius, gap=2, of=own)
