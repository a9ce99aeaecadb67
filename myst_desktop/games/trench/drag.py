"""A model in the GM's hand: where it can go, by which route, and whom it can charge."""

import math
import time
from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from engine.mat import Figure, LineOfFire, Path, Point, Verdict
from engine.mat.derived import derived
from engine.play import Command, Edit, Message, Refused, State, msg, name_of
from engine.trench import Charge, Move, TrenchRules
from engine.trench.actions.legality import (
    MAX_CHARGE,
    why_not_activate,
    why_not_charge,
    why_not_move,
)
from engine.trench.combat.targets import Candidate
from engine.trench.measure import MELEE_RANGE, gap, in_melee_range, within
from engine.trench.movement.charge_routes import Approach, charges_of
from engine.trench.movement.charges import weigh_charge
from engine.trench.movement.reach import ROUTED, Areas, Plan, Waypoints, reach_of, stages_left
from engine.trench.movement.rolls_on_route import Hazard
from engine.trench.routes.nearby_models import figures_round
from engine.trench.routes.network import DARINGS, SAFE
from engine.trench.routes.stance import FREE_STEP
from engine.trench.routes.standing import at_end_of, levels_in_view, moved, snapped
from engine.trench.state import rules_of
from myst_desktop.core.game_ui import Drag
from myst_desktop.core.session import Session
from myst_desktop.games.trench.auras import paint_auras
from myst_desktop.games.trench.labels import charge_label, move_label, shot_label
from myst_desktop.games.trench.objectives import paint_objectives
from myst_desktop.games.trench.shading import (
    is_in_view,
    odds_label,
    paint_faint_reach,
    paint_melee_zones,
    paint_reach,
    paint_route,
    roll_labels,
    shows_squares,
)
from myst_desktop.i18n.wording import tr, word
from myst_desktop.painting.colours import BAD, MUTED, faded
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.paint import DOTTED, draw_line, draw_ring

TURN_NOTCH = 45
_MAGNET = 0.12
"""A drop this little past the end of the Move is taken to mean its end, and not a Dash."""
_WORTH_A_RISK = 0.25
_SECONDS_A_STEP = 0.012
_SECONDS_A_SURVEY_STEP, _SECONDS_WORTH_WAITING = 0.05, 0.3


@derived
def _what_if(state: State) -> State:
    rules = rules_of(state)
    return replace(state, rules=TrenchRules(edition=rules.edition, scenario=rules.scenario))


def _within_a_charge(state: State, model: Figure) -> list[Figure]:
    enemies = state.mat.enemies_of(model) if why_not_charge(state, model) is None else ()
    return [each for each in enemies if within(gap(model, each), MAX_CHARGE)]


def _worth_showing(state: State, model: Figure, enemy: Figure) -> Candidate | None:
    """No route is sought to one that may not be charged by any."""
    if charges_of(state, model).why_not(enemy, None):
        return None
    charge = weigh_charge(state, model, enemy)
    return charge if charge.why_not is None and charge.chance else None


def warm_up(state: State, model: Figure) -> Iterator[None]:
    if not state.playing:
        state = _what_if(state)
    elif rules_of(state).phase == "deployment":
        return
    reach = reach_of(state, model)
    if stages_left(state, model):
        yield from (None for _ in reach.survey())
    for enemy in _within_a_charge(state, model):
        yield
        _worth_showing(state, model, enemy)


class ModelDrag(Drag):
    def __init__(self, session: Session, model: Figure) -> None:
        self._session, self._model, self.figure = session, model, model
        self._state = state = session.state if session.state.playing else _what_if(session.state)
        self._reach = reach_of(state, model)
        self._spent = not stages_left(state, model)
        self._waits = why_not_activate(state, model)
        self._grid = state.mat.grid if shows_squares() and state.mat.grid_kind != "none" else None
        self._pointer, self._facing = model.at, model.facing
        self._waypoints: Waypoints = ()
        self._daring = SAFE
        self._refusal: Message | None = None
        self._victim: Figure | None = None
        self._shorter: Plan | None = None
        self.plan: Plan | None = None
        self.approach: Approach | None = None
        self._unweighed = _within_a_charge(state, model)
        self.chargeable: list[Candidate] = []
        self._odds: list[Label] = []
        self._survey = self._reach.survey()
        self._surveyed = float(self._reach.has_areas)
        """How far the survey has got, from 0 to 1."""
        self._patience = _SECONDS_WORTH_WAITING

    @property
    def _unshaded(self) -> bool:
        return not self._spent and self._surveyed < 1

    @property
    def _unrouted(self) -> bool:
        return self._surveyed < ROUTED and self._pointer != self._model.at

    def _survey_for(self, seconds: float, until: float = 1.0) -> None:
        deadline = time.thread_time() + seconds
        while self._surveyed < until and time.thread_time() < deadline:
            share = next(self._survey, None)
            self._surveyed = 1.0 if share is None else min(share, 0.99)

    def _wait_once(self, until: float) -> None:
        """Most surveys take a moment. A longer one goes on between frames."""
        self._survey_for(self._patience, until)
        self._patience = 0.0

    def _survey_afresh(self) -> None:
        self._survey, self._surveyed = self._reach.survey(self._waypoints, self._daring), 0.0
        self._survey_for(_SECONDS_WORTH_WAITING)
        self.move_to(self._pointer)

    @property
    def areas(self) -> Areas:
        """On the storey in view."""
        return self._reach.areas(self._waypoints, self._daring, self._storey)

    @property
    def _storey(self) -> float:
        return self._state.mat.storey_at(self._model.z if self.level is None else self.level).level

    @property
    def shows_fire(self) -> bool:
        return self.approach is None

    @property
    def unfinished(self) -> bool:
        return self._unshaded or self._unrouted or bool(self._unweighed)

    def refine(self) -> None:
        """The routes first, then the shading, and then the odds of each charge."""
        if self._unrouted:
            self._survey_for(_SECONDS_A_SURVEY_STEP, ROUTED)
            self.move_to(self._pointer)
            return
        if self._unshaded:
            self._survey_for(_SECONDS_A_SURVEY_STEP)
            return
        deadline = time.perf_counter() + _SECONDS_A_STEP
        while self._unweighed and time.perf_counter() < deadline:
            if each := _worth_showing(self._state, self._model, self._unweighed.pop(0)):
                self.chargeable.append(each)
                self._odds.append(odds_label(each))

    def move_to(self, point: Point) -> None:
        self._pointer = point
        self.plan = self.approach = self._shorter = self._refusal = self._victim = None
        end = self._model
        if point != end.at:
            end = self._charge_if_near(point) or self._walk_to(point)
        self.figure = replace(end, facing=self._facing)
        self.risky = bool(self._rolls()) or self.approach is not None

    def _charge_if_near(self, point: Point) -> Figure | None:
        mat, model, engaged = self._state.mat, self._model, self._reach.mover.engaged
        around = figures_round(mat, point, model.radius + MELEE_RANGE)
        free = [each for each in around if each.side != model.side and each not in engaged]
        if not free:
            return None
        held = moved(mat, model, point, levels_in_view(mat, model, point, self.level)[0])
        near = [enemy for enemy in free if self._is_at(held, enemy)]
        self._victim = min(near, key=lambda enemy: math.dist(enemy.at, point), default=None)
        return self._victim and self._charge_at(self._victim, held)

    def _is_at(self, held: Figure, enemy: Figure) -> bool:
        """Over its base or within 1" of it, and not on a floor above or below."""
        mat = self._state.mat
        if not enemy.holds(held.at):
            return in_melee_range(held, enemy)
        return in_melee_range(held, enemy) or is_in_view(mat, enemy, held.z)

    def _walk_to(self, point: Point) -> Figure:
        mat, model = self._state.mat, self._model
        if self._grid is not None:
            point = self._grid.centre(self._grid.cell_at(point))
        self._wait_once(ROUTED)
        levels = levels_in_view(mat, model, point, self.level)
        if self._unrouted:
            return moved(mat, model, snapped(mat, model, point, levels[0]), levels[0])
        spots = ((spot, z) for z in levels for spot in (snapped(mat, model, point, z), point))
        for spot, level in dict.fromkeys(spots):
            try:
                self.plan = self._planned(spot, level, self._daring)
            except Refused as refusal:
                self._refusal = self._refusal or refusal.message
            else:
                self._refusal = self.plan.why_not
                self._shorter = self._reach.shorter(self.plan, self._waypoints, _WORTH_A_RISK)
                return self.plan.end
        return moved(mat, model, point, levels[0])

    def _planned(self, point: Point, level: float, daring: int) -> Plan:
        plan = self._reach.plan(point, self._waypoints, daring, level)
        first, *later = plan.legs
        if (
            later
            and later[0].route.cost < _MAGNET
            and abs(later[0].level - plan.end.z) <= FREE_STEP
        ):
            short, _ = first.route.split(first.stage.inches)
            try:
                return self._reach.plan(
                    short.end, self._waypoints, daring, short.end_level(first.level)
                )
            except Refused:
                return plan
        return plan

    def _charge_at(self, enemy: Figure, held: Figure) -> Figure:
        state, model = self._state, self._model
        if why := why_not_charge(state, model):
            self._refusal = msg("trench.charge.barred", name=name_of(enemy), why=why)
            return held
        charges = charges_of(state, model)
        approach = charges.approach([enemy], self._daring)
        self._refusal = charges.why_not(enemy, approach)
        if self._refusal is not None or approach is None:
            return held
        self.approach = approach
        return at_end_of(state.mat, model, approach.route)

    def _rolls(self) -> list[Hazard]:
        return self.plan.rolls if self.plan else list(self.approach.rolls if self.approach else ())

    def add_waypoint(self) -> None:
        if self.plan is None:
            raise Refused("trench.move.no_waypoint")
        self._waypoints += ((*self.plan.end.at, self.plan.end.z),)
        self._survey_afresh()

    def remove_waypoint(self) -> None:
        self._waypoints = self._waypoints[:-1]
        self._survey_afresh()

    def turn(self, sides: int) -> None:
        self._facing = (self._facing + TURN_NOTCH * sides) % 360
        self.figure = replace(self.figure, facing=self._facing)

    def press_key(self, key: Qt.Key) -> bool:
        if key != Qt.Key.Key_R:
            return False
        if self._shorter is not None:
            self._daring = self._shorter.daring
        else:
            self._daring = DARINGS[1] if self._daring == SAFE else SAFE
        self._survey_afresh()
        return True

    def hint(self) -> str:
        return tr("R: safe or shorter route. Drop on an enemy to charge.")

    def label(self) -> str:
        barred = self._waits or (why_not_move(self._state, self._model) if self._spent else None)
        if barred is not None:
            return word(barred)
        if self._refusal is not None:
            return word(self._refusal)
        if self._victim is not None:
            return charge_label(self._model, self._victim, self.approach)
        if self._unrouted:
            return tr("Finding the routes… {share:%}", share=self._surveyed / ROUTED)
        if self.plan is None:
            return self._model.name
        return move_label(self._state, self.plan, self._shorter)

    def fire_text(self, shooter: Figure, line: LineOfFire) -> tuple[str, Verdict] | None:
        if line.verdict == "blocked":
            return None
        moves = (shooter.at, shooter.z) != (self._model.at, self._model.z)
        return shot_label(self._state, shooter, line.target, ("move",) if moves else ())

    def command(self) -> Command | None:
        model = self._model
        if self._victim is not None:
            return Charge(model.id, self._victim.id, self._daring, then_fight=True)
        if (self.figure.at, self.figure.z) == (model.at, model.z):
            # Facing has no rules in this game.
            return None if self.figure == model else Edit((self.figure,))
        facing = None if self._facing == model.facing else self._facing
        levels = tuple(z for _, _, z in self._waypoints)
        return Move(
            model.id,
            self.figure.at,
            self._stops,
            self._daring,
            facing,
            level=self.figure.z,
            waypoint_levels=levels,
        )

    @property
    def _stops(self) -> Path:
        return tuple((x, y) for x, y, _ in self._waypoints)

    def ground_key(self) -> object:
        daring = self._daring if self._waypoints else SAFE
        return (self._model.id, self._waypoints, daring, self._unshaded)

    def paint_for_players(self, painter: QPainter) -> None:
        self._wait_once(1.0)
        self.paint_ground(painter)

    def paint_ground(self, painter: QPainter) -> None:
        if not self._spent and not self._unshaded:
            mat, storeys = self._state.mat, self._reach.storeys(self._waypoints, self._daring)
            for level, areas in storeys.items():
                if level != self._storey:
                    paint_faint_reach(painter, *areas)
            paint_reach(painter, *self.areas, self._grid)
            enemies = mat.enemies_of(self._model)
            paint_melee_zones(painter, [e for e in enemies if is_in_view(mat, e, self._storey)])
        paint_objectives(painter, self._state, self._storey, lifted=self._model.id)
        paint_auras(painter, self._state, self._storey, lifted=self._model.id)
        origin = self._reach.origin
        draw_ring(painter, origin.at, origin.radius, MUTED, 1, DOTTED)

    def paint(self, painter: QPainter) -> None:
        if route := (self.plan or self.approach):
            paint_route(painter, route.route, self._rolls(), self._stops if self.plan else ())
        else:
            points = (self._reach.origin.at, *self._stops, self.figure.at)
            draw_line(painter, points, faded(BAD, 0.7), 2, DOTTED)

    def labels(self) -> Iterator[Label]:
        if self.plan or self.approach:
            yield from roll_labels(self._rolls())
        yield from self._odds
