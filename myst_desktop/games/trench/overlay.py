"""What stays on the mat between drags: melees, objectives, targets, and where to deploy."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.mat import Figure, Point
from engine.play import Refused
from engine.play.targets import Footprint
from engine.trench import Fight
from engine.trench.actions.best_attack import attack_on
from engine.trench.measure import engaged_with
from engine.trench.state import rules_of
from engine.trench.turn.deployment import Arriving, to_deploy
from myst_desktop.core.session import Session
from myst_desktop.games.trench.auras import aura_labels, auras, paint_auras
from myst_desktop.games.trench.deploy_area import DeployArea
from myst_desktop.games.trench.labels import shot_label
from myst_desktop.games.trench.objectives import objective_labels, paint_objectives
from myst_desktop.games.trench.shading import is_in_view
from myst_desktop.games.trench.standing import model_that_may_attack
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import BAD, DARK, SELECTED, faded
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, draw_line, draw_ring, screen_pen
from myst_desktop.painting.tags import Tag

_RING = 0.2
_A_STEP = 10


class BattleOverlay(Overlay):
    def __init__(self, session: Session) -> None:
        self._state, self._question = state, question = session.state, session.question
        self._level = level = session.level
        self._footprint: tuple[Point, float] | None = None
        self._pointer: Point | None = None
        self._area: DeployArea | None = None
        if question is not None and isinstance(arriving := question.detail, Arriving):
            ground = arriving.ground() if arriving.ground else None
            self._area = DeployArea(state, arriving.model, level, ground)
        elif rules_of(state).phase == "deployment" and (due := to_deploy(state)):
            self._area = DeployArea(state, due[0], level)
        self._holders = list(objective_labels(state, level, state.mat))
        self._selected = session.selection if any(auras(state)) else ()
        self._attacker = attacker = model_that_may_attack(session)
        self._unweighed = list(state.mat.enemies_of(attacker)) if attacker else []
        self.targets: list[tuple[Figure, str, str]] = []
        """Those that a click attacks, with a short label and one for under the pointer."""

    @property
    def unfinished(self) -> bool:
        return bool(self._unweighed) or (self._area is not None and self._area.unfinished)

    def refine(self) -> None:
        if self._area is not None:
            self._area.refine()
        batch, self._unweighed = self._unweighed[:_A_STEP], self._unweighed[_A_STEP:]
        for enemy in batch:
            self._weigh(enemy)

    def _weigh(self, enemy: Figure) -> None:
        state, attacker = self._state, self._attacker
        if attacker is None or (attack := attack_on(state, attacker, enemy)) is None:
            return
        if isinstance(attack, Fight):
            self.targets.append((enemy, tr("Fight"), tr("Click to fight")))
        elif shot := shot_label(state, attacker, enemy):
            text, _ = shot
            brief = text.rpartition(" · ")[2]
            self.targets.append((enemy, brief, tr("Click to shoot: {shot}", shot=text)))

    def ground_key(self) -> object:
        mat, rules = self._state.mat, rules_of(self._state)
        things = (mat.figures, mat.tokens, mat.zones, mat.terrain)
        area = self._area and self._area.key
        return (*things, mat.sides, mat.layers, area, rules.scenario, self._selected, self._level)

    def paint_ground(self, painter: QPainter) -> None:
        state, mat = self._state, self._state.mat
        if self._area is not None:
            self._area.paint(painter)
        paint_objectives(painter, state, self._level)
        paint_auras(painter, state, self._level, self._selected)
        for model in mat.figures_in_play():
            for enemy in engaged_with(mat, model) if is_in_view(mat, model, self._level) else ():
                draw_line(painter, (model.at, enemy.at), faded(BAD, 0.5), 7)

    def hover(self, point: Point) -> None:
        question, self._footprint, self._pointer = self._question, None, point
        if question and question.spot and isinstance(question.detail, Footprint):
            with suppress(Refused):
                self._footprint = (
                    question.spot.meant(point, self._level)[0],
                    question.detail.radius,
                )

    def labels(self) -> Iterator[Label]:
        for enemy, brief, full in self.targets:
            pointed = self._pointer is not None and enemy.holds(self._pointer)
            tag = Tag(full, DARK) if pointed else Tag(brief, BAD)
            yield Label(enemy.at, (tag,), enemy.radius + _RING, needed=pointed)
        yield from self._holders
        yield from aura_labels(self._state, self._level, self._selected)

    def paint(self, painter: QPainter) -> None:
        for enemy, *_ in self.targets:
            draw_ring(painter, enemy.at, enemy.radius + _RING, BAD, 2, DASHED)
        if self._footprint is not None:
            at, radius = self._footprint
            painter.setPen(screen_pen(painter, SELECTED, 1.5))
            painter.setBrush(faded(SELECTED, 0.18))
            painter.drawEllipse(QPointF(*at), radius, radius)
