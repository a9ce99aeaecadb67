"""What stays on the mat between drags: melees, objectives, and the zone to deploy in."""

from contextlib import suppress

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.mat import Mat, Point
from engine.play import Question, Refused, State
from engine.play.targets import Footprint
from engine.trench.measure import engaged_with
from engine.trench.state import rules_of
from engine.trench.turn.deployment import to_deploy, zone_of, zones_of
from engine.trench.turn.end_of_turn import OBJECTIVE_RANGE, objectives
from myst_desktop.painting.colours import BAD, MUTED, SELECTED, faded
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DOTTED, SOLID, draw_line, draw_ring, screen_pen, shape_path


def paint_zone(painter: QPainter, mat: Mat, side: int) -> None:
    if zones_of(mat, side):
        colour, outline = mat.side(side).colour, shape_path(zone_of(mat, side))
        painter.fillPath(outline, faded(colour, 0.16))
        painter.strokePath(outline, screen_pen(painter, colour, 2.5))


def paint_objectives(painter: QPainter, state: State, lifted: int | None = None) -> None:
    """Each with its 1" ring, joined to the models within it."""
    mat = state.mat
    for token, holders in objectives(state):
        near = [model for model in holders if model.id != lifted]
        sides = {model.side for model in near}
        colour = mat.side(near[0].side).colour if len(sides) == 1 else MUTED
        style = SOLID if near else DOTTED
        draw_ring(painter, token.at, OBJECTIVE_RANGE, colour, 2.5 if near else 1.2, style)
        for model in near:
            draw_line(painter, (token.at, model.at), mat.side(model.side).colour, 2.5)


class BattleOverlay(Overlay):
    def __init__(self, state: State, question: Question | None) -> None:
        self._state, self._question = state, question
        self._footprint: tuple[Point, float] | None = None

    def ground_key(self) -> object:
        mat, rules = self._state.mat, rules_of(self._state)
        things = (mat.figures, mat.tokens, mat.zones, mat.terrain)
        return (*things, mat.sides, mat.layers, rules.phase, rules.last, rules.scenario)

    def paint_ground(self, painter: QPainter) -> None:
        state, mat = self._state, self._state.mat
        if rules_of(state).phase == "deployment" and (due := to_deploy(state)):
            paint_zone(painter, mat, due[0].side)
        paint_objectives(painter, state)
        for model in mat.figures_in_play():
            for enemy in engaged_with(mat, model):
                draw_line(painter, (model.at, enemy.at), faded(BAD, 0.5), 7)

    def hover(self, point: Point) -> None:
        question, self._footprint = self._question, None
        if question and question.spot and isinstance(question.detail, Footprint):
            with suppress(Refused):
                self._footprint = (question.spot.settle(point), question.detail.radius)

    def paint(self, painter: QPainter) -> None:
        if self._footprint is not None:
            at, radius = self._footprint
            painter.setPen(screen_pen(painter, SELECTED, 1.5))
            painter.setBrush(faded(SELECTED, 0.18))
            painter.drawEllipse(QPointF(*at), radius, radius)
