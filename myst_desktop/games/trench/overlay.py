"""What stays on the mat between drags: melees, objectives, and the zone to deploy in."""

from PySide6.QtGui import QPainter

from engine.mat import Mat
from engine.play import State
from engine.trench.deployment import to_deploy, zone_of
from engine.trench.measure import engaged_with
from engine.trench.rules import rules_of
from engine.trench.turns import OBJECTIVE_RANGE, objectives
from myst_desktop.canvas.colours import BAD, MUTED, faded
from myst_desktop.canvas.overlay import Overlay
from myst_desktop.canvas.paint import DOTTED, SOLID, draw_line, draw_ring, screen_pen, shape_path


def paint_zone(painter: QPainter, mat: Mat, side: int) -> None:
    if any(zone.side == side for zone in mat.zones):
        colour, outline = mat.side(side).colour, shape_path(zone_of(mat, side))
        painter.fillPath(outline, faded(colour, 0.16))
        painter.strokePath(outline, screen_pen(painter, colour, 2.5))


class BattleOverlay(Overlay):
    def __init__(self, state: State) -> None:
        self._state = state

    def ground_key(self) -> object:
        mat, rules = self._state.mat, rules_of(self._state)
        return (mat.figures, mat.tokens, mat.zones, mat.sides, mat.layers, rules.phase, rules.last)

    def paint_ground(self, painter: QPainter) -> None:
        state, mat = self._state, self._state.mat
        if rules_of(state).phase == "deployment" and (due := to_deploy(state)):
            paint_zone(painter, mat, due[0].side)
        for token, near in objectives(state):
            sides = {model.side for model in near}
            colour = mat.side(near[0].side).colour if len(sides) == 1 else MUTED
            style = SOLID if near else DOTTED
            draw_ring(painter, token.at, OBJECTIVE_RANGE, colour, 2.5 if near else 1.2, style)
            for model in near:
                draw_line(painter, (token.at, model.at), mat.side(model.side).colour, 2.5)
        for model in mat.figures_in_play():
            for enemy in engaged_with(mat, model):
                draw_line(painter, (model.at, enemy.at), faded(BAD, 0.5), 7)
