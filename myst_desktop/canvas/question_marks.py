"""What an open question points out on the mat."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.mat import Point
from engine.play import Mark, Question, Refused
from myst_desktop.canvas.colours import SELECTED, TONES
from myst_desktop.canvas.lettering import draw_tag, rise_clear_of, tag_size
from myst_desktop.canvas.overlay import Overlay
from myst_desktop.canvas.paint import DASHED, draw_line, draw_ring
from myst_desktop.wording import word


class QuestionMarks(Overlay):
    def __init__(self, question: Question) -> None:
        self._question = question
        self._hovered: Point | None = None

    def hover(self, point: Point) -> None:
        if self._question.spot is not None:
            try:
                self._hovered = self._question.spot.settle(point)
            except Refused:
                self._hovered = None

    def paint(self, painter: QPainter) -> None:
        spot, marks = self._question.spot, self._question.marks
        for mark in marks:
            draw_line(painter, mark.route, TONES[mark.tone], 2.5, DASHED)
            draw_ring(painter, mark.at, mark.radius, TONES[mark.tone], 2.5, DASHED)
        _paint_labels(painter, marks)
        if spot and spot.proposed and all(mark.at != spot.proposed for mark in marks):
            draw_ring(painter, spot.proposed, 0.5, TONES["good"], 2.5, DASHED)
        if self._hovered is not None:
            draw_ring(painter, self._hovered, 0.5, SELECTED, 2.5)


def _paint_labels(painter: QPainter, marks: Sequence[Mark]) -> None:
    """Above its ring, or below if that hides less, so that each stays on its own side of a pair."""
    world = painter.worldTransform()
    taken: list[QRectF] = []
    for mark in sorted(marks, key=lambda each: each.at[1]):
        text, centre = word(mark.label), world.map(QPointF(*mark.at))
        size, clear = tag_size(text, 11), mark.radius * world.m11() + 3
        above = QRectF(centre - QPointF(size.width() / 2, clear + size.height()), size)
        below = above.translated(0, 2 * clear + size.height())
        box = min((above, below), key=lambda each: sum(map(each.intersects, taken)))
        offset = (0, box.top() - centre.y() - rise_clear_of(taken, box))
        draw_tag(painter, mark.at, text, TONES[mark.tone], anchor=(0.5, 0), offset=offset)
        taken.append(QRectF(centre.x() - 4, centre.y() - 4, 8, 8))
