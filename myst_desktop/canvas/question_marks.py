"""What an open question points out on the mat."""

import math
from collections.abc import Iterator

from PySide6.QtGui import QPainter

from engine.mat import Point, bearing, towards
from engine.play import Question, Refused
from engine.play.questions import Mark
from myst_desktop.i18n.wording import briefly
from myst_desktop.painting.colours import SELECTED, TONES
from myst_desktop.painting.label_layout import FAR, Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, draw_line, draw_ring
from myst_desktop.painting.tags import Tag


def _off_the_faces(mark: Mark) -> list[Point]:
    """A straight line to a ring stops short of the initials at both its ends."""
    if len(mark.route) != 2 or mark.route[1] != mark.at:
        return list(mark.route)
    start, angle = mark.route[0], bearing(*mark.route)
    if math.dist(start, mark.at) <= mark.radius + 0.5:
        return []
    return [towards(start, angle, 0.5), towards(mark.at, angle, -mark.radius)]


class QuestionMarks(Overlay):
    def __init__(self, question: Question, level: float = 0.0) -> None:
        self._question, self._level = question, level
        self._hovered: Point | None = None

    def hover(self, point: Point) -> None:
        if self._question.spot is not None:
            try:
                self._hovered, _ = self._question.spot.meant(point, self._level)
            except Refused:
                self._hovered = None

    def paint(self, painter: QPainter) -> None:
        spot, marks = self._question.spot, self._question.marks
        for mark in marks:
            draw_line(painter, _off_the_faces(mark), TONES[mark.tone], 2.5, DASHED)
            draw_ring(painter, mark.at, mark.radius, TONES[mark.tone], 2.5, DASHED)
        if spot and spot.proposed and all(mark.at != spot.proposed for mark in marks):
            draw_ring(painter, spot.proposed, 0.5, TONES["good"], 2.5, DASHED)
        if self._hovered is not None:
            draw_ring(painter, self._hovered, 0.5, SELECTED, 2.5)

    def labels(self) -> Iterator[Label]:
        for mark in sorted(self._question.marks, key=lambda each: each.at[1]):
            tag = Tag(briefly(mark.label), TONES[mark.tone], 11)
            yield Label(mark.at, (tag,), mark.radius, gap=3, steps=FAR)
