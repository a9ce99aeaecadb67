"""The player that tries to win. It estimates on arrays, and the referee has the last word."""

from collections.abc import Iterator

import numpy as np
import shapely

from engine.mat import Figure, Point
from engine.mat.geometry.arrays import Flags, Floats
from engine.play import Answer, Question, State, msg, name_of
from engine.play.contest import Choice, Draw
from engine.trench.actions.commands import Activate, EndActivation, StandUp
from engine.trench.actions.fireteams import waiting_partner
from engine.trench.clauses.modifiers import Deploys
from engine.trench.computer import decisions
from engine.trench.computer.activation import Activation
from engine.trench.computer.board import INCHES, Board, board_for
from engine.trench.computer.knowledge import known_to
from engine.trench.computer.outlook import Outlook
from engine.trench.computer.roster import Roster
from engine.trench.computer.says import as_proposed, says_in
from engine.trench.computer.simple_players import SimplePlayer, due_to_arrive
from engine.trench.computer.spending import spent_on
from engine.trench.state import rules_of
from engine.trench.traits import traits_of
from engine.trench.turn.deployment import (
    INFILTRATOR_DISTANCE,
    Arriving,
    Deploy,
    infiltrates,
    to_deploy,
    why_not_there,
    zone_of,
    zones_of,
)
from engine.trench.turn.sides import unactivated

_AT_RISK, _BOTH, _CAN_WAIT, _ITS_WORTH, _BLEEDING = 1.5, 1.7, 0.45, 0.2, 0.1
"""What makes a model urgent, beside its best attack."""
_PLACES_TRIED = 12


class BestPlayer(SimplePlayer):
    def __init__(self, side: int, draw: Draw) -> None:
        super().__init__(side, draw)
        self._roster, self._whim = Roster(side), draw()
        self._last: tuple[object, Outlook] | None = None

    def choices(self, state: State) -> Iterator[Choice]:
        rules, known = rules_of(state), self._look(state)
        if rules.phase == "deployment":
            yield from self._deploy(min(to_deploy(state), key=self._roster.worth))
            yield from super().choices(state)
        elif rules.acting:
            for model in (known.mat.figure(each.model) for each in rules.acting):
                yield from Activation(self._outlook(model), model).choices()
                if rules.status(model.id).down:
                    yield Choice(StandUp(model.id), msg("trench.computer.stands"))
            yield Choice(EndActivation(), msg("trench.computer.done"))
        else:
            for model in due_to_arrive(known, self.side):
                yield from self._deploy(model)
            yield from self._activate(known)

    def _look(self, state: State) -> State:
        self._roster.catch_up(known := known_to(state, self.side))
        return known

    def _outlook(self, model: Figure) -> Outlook:
        """The last one serves until something other than that model's place has changed."""
        state, rules = self._roster.state, self._roster.rules
        board, mat = board_for(state, model), state.mat
        others = [each for each in mat.figures if each.id != model.id]
        ruled = (rules.models, rules.ledger, rules.scenario, {*rules.activated, model.id})
        key = (
            model.id,
            model.sheet,
            board,
            state.round,
            state.used_rules,
            mat.tokens,
            others,
            ruled,
        )
        if self._last is None or self._last[0] != key:
            self._last = key, Outlook(self._roster, model, board, self._whim)
        return self._last[1]

    def _activate(self, state: State) -> Iterator[Choice]:
        ready = [model for model in unactivated(state) if model.side == self.side]
        for model in sorted(ready, key=self._urgency, reverse=True) if ready[1:] else ready:
            if waiting_partner(state, model):
                reason = msg("trench.computer.together", name=name_of(model))
                yield Choice(Activate(model.id, fireteam=True), reason)
            yield from Activation(self._outlook(model), model).choices()
            yield Choice(Activate(model.id), msg("trench.computer.holds", name=name_of(model)))

    def _urgency(self, model: Figure) -> float:
        """What it could do now, and what could be done to it before it has."""
        roster, board = self._roster, board_for(self._roster.state, model)
        post, gain, risk, waiting = board.post_of(model), 0.0, 0.0, 0.0
        for enemy in roster.state.mat.enemies_of(model):
            view = board.view(enemy)
            ours = roster.chances(model, enemy).menace.item(view.attacked.item(post))
            gain = max(gain, ours := ours * roster.worth(enemy))
            if enemy.id in roster.rules.activated:
                waiting = max(waiting, ours)
            else:
                theirs = roster.chances(enemy, model).menace.item(view.attacking.item(post))
                risk = max(risk, theirs)
        # One that nothing threatens lets the enemy show its hand first.
        own = _ITS_WORTH * roster.worth(model) * bool(risk)
        own -= _BLEEDING * roster.plight(model.id).markers
        return gain + (_AT_RISK + _BOTH * gain) * risk - _CAN_WAIT * waiting + own

    def _deploy(self, model: Figure) -> Iterator[Choice]:
        reason = msg("trench.computer.deploys", name=name_of(model))
        for point, level in self._deployment_spots(model):
            yield Choice(Deploy(model.id, point, level=level), reason)

    def _deployment_spots(self, model: Figure) -> Iterator[tuple[Point, float]]:
        state, outlook = self._roster.state, self._outlook(model)
        if infiltrates(state, model):
            hidden = np.ones(len(outlook.board.posts), bool)
            for foe in outlook.foes:
                hidden &= (foe.view.attacking < INCHES) & (foe.view.gaps > INFILTRATOR_DISTANCE)
            yield from _best_spots(outlook, model, hidden)
        if any(traits_of(state, model).effects(Deploys)):
            placed = (outlook.board.at(model, post) for post in range(len(outlook.board.posts)))
            allowed = np.array([why_not_there(state, there) is None for there in placed])
            yield from _best_spots(outlook, model, allowed)
        yield from _best_spots(outlook, model, _in_zone(state, outlook.board, model.side))

    def answer(self, state: State, question: Question) -> Answer:
        key, roster, model = question.key, self._roster, question.decider
        if key == "trench.retreat":
            return Answer()
        if key == "trench.declare":
            return decisions.run_or_dive(question)
        if keys := says_in(state, question).fields.get(self.side):
            return Answer(values=spent_on(state, question, keys, self.side))
        known = self._look(state)
        if key == "trench.initiative":
            return decisions.initiative(known, question)
        if key == "trench.target":
            return decisions.target(roster, question, self.side)
        if key in ("trench.weapons", "trench.weapon"):
            return decisions.weapons(roster, question)
        if key == "rule.optional":
            return decisions.optional_rule(known, question, self.side)
        if key == "trench.scatter":
            return decisions.scatter(roster, question, self.side)
        if key == "trench.secret":
            return decisions.secret(question, self.draw)
        if key == "trench.dodge_to":
            return decisions.dodge(known, question)
        if isinstance(question.detail, Arriving):
            return decisions.first_spot(question, self._deployment_spots(question.detail.model))
        if (
            model
            and key in ("trench.move_to", "trench.set_down")
            and question.marks[0].at == model.at
        ):
            return decisions.first_spot(question, self._free_spots(model, question.marks[0].radius))
        return as_proposed(question)

    def _free_spots(self, model: Figure, inches: float) -> Iterator[tuple[Point, float]]:
        """Those so near that are better than where it stands."""
        outlook = self._outlook(model)
        walk, rolls, _ = outlook.board.reach(model, airborne=False)
        better = outlook.places > outlook.staying(model, outlook.board.post_of(model))
        return _best_spots(outlook, model, better & (walk <= inches) & (rolls == 0))


def _best_spots(outlook: Outlook, model: Figure, allowed: Flags) -> Iterator[tuple[Point, float]]:
    worth: Floats = np.where(allowed & outlook.free, outlook.places, -np.inf)
    for post in np.argsort(-worth, kind="stable")[:_PLACES_TRIED].tolist():
        if np.isfinite(worth[post]):
            there = outlook.board.at(model, post)
            yield there.at, there.z


def _in_zone(state: State, board: Board, side: int) -> Flags:
    def made() -> Flags:
        inner = zone_of(state.mat, side).buffer(-board.model.radius)
        return np.asarray(shapely.contains_xy(inner, *board.centres.T))

    return board.kept(("zone", *zones_of(state.mat, side)), made)
