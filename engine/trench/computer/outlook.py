"""What each post is worth to one model: the scenario's points, its next turn, and the danger."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.mat import Figure
from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import Flags, Floats, Indices
from engine.play import State
from engine.trench.clauses.models import Nearby, has_keyword, is_kin
from engine.trench.computer.board import Board, View
from engine.trench.computer.duels import Chances
from engine.trench.computer.effects import turns_left
from engine.trench.computer.goals import Goal, Region, bounties, goals_of
from engine.trench.computer.roster import Roster
from engine.trench.computer.traps import traps_for
from engine.trench.measure import in_melee_range
from engine.trench.pools import chance_to_pass
from engine.trench.profiles import profile_of
from engine.trench.turn.deployment import zone_of
from engine.trench.turn.sides import in_play

_CAUTION, _DARING, _AT_THE_END = 0.22, 0.15, 0.04
"""How much of each enemy's attack it expects to draw, since there are others to shoot at: with
points to play for, where only a rout wins, and in the last turn."""
_WITH_A_LEAD = 0.7
"""The share by which that grows when its side is ahead, and shrinks when it is behind."""
_STICKING_OUT = 0.25
"""And how much more, of what it offers an enemy beyond what any friend does."""
_HAS_ACTED, _IS_ENGAGED = 0.15, 0.3
"""The share of its threat that such an enemy keeps."""
_NEXT_TURN = 0.6
_CLOSING, _HUNTING = 0.008, 0.015
"""For each inch nearer to the enemy: with points to play for, and where only a rout wins."""
_NEAR_ENOUGH, _FARTHEST = 0.75, 18.0
"""It closes to that share of its longest range."""
_A_MOVE_AWAY = 0.75
"""The share of a goal that is left with each move that it takes to get there."""
_TAKEN_BY_A_FRIEND = 0.6
_IN_DANGER, _IN_AN_AURA, _COVER, _WHIM = 0.25, 0.03, 0.01, 0.012
_NOISE = np.modf(np.sin(np.arange(1 << 15)) ** 2 * 43758.5453)[0] * _WHIM
"""It settles ties, so that no corner of the table is favoured, and games differ."""


@dataclass(frozen=True)
class Foe:
    model: Figure
    view: View
    worth: float
    ours: Chances
    theirs: Chances
    engaged: bool
    """With another of our models."""


class Outlook:
    """It holds for as long as only that model moves."""

    def __init__(self, roster: Roster, model: Figure, board: Board, whim: float) -> None:
        self.roster, self.board, self._model, self._whim = roster, board, model, whim
        self._state = state = roster.state
        self._left, self._move = turns_left(state), max(1.0, profile_of(model).move)
        self.goals = goals_of(state, model, board)
        self.traps = traps_for(roster, model)
        paid = bounties(state, model)
        self._friends = friends = [m for m in in_play(state, model.side) if m.id != model.id]
        self.foes = [
            Foe(
                enemy,
                board.view(enemy),
                roster.worth(enemy) + paid.get(enemy.id, 0.0),
                roster.chances(model, enemy),
                roster.chances(enemy, model),
                any(in_melee_range(each, enemy) for each in friends),
            )
            for enemy in state.mat.enemies_of(model)
        ]

    @derived
    def chance_to(self, kind: str) -> float:
        return chance_to_pass(self._state, self._model, kind)

    @cached_property
    def danger(self) -> Floats:
        total: Floats = np.zeros(len(self.board.posts))
        activated, caution = self.roster.rules.activated, self._caution()
        for foe in self.foes:
            share, threat = _IS_ENGAGED if foe.engaged else 1.0, foe.theirs.threat
            if foe.model.id not in activated:
                elsewhere = threat.take(foe.view.attacking.take(self._friends_posts)).max(initial=0)
                feared = caution * threat + _STICKING_OUT * np.maximum(threat - elsewhere, 0)
                total += (share * feared).take(foe.view.attacking)
            elif self._left:
                total += (share * _HAS_ACTED * caution * threat).take(foe.view.attacking)
        total *= self.roster.worth(self._model)
        return total

    def _caution(self) -> float:
        if not self._left:
            return _AT_THE_END
        if not self.goals:
            return _DARING
        rules, side = self.roster.rules, self._model.side
        rivals = (each.points for other, each in rules.warbands.items() if other != side)
        lead = rules.warband(side).points - max(rivals, default=0)
        return _CAUTION * (1 + _WITH_A_LEAD * ((lead > 0) - (lead < 0)))

    @cached_property
    def _friends_posts(self) -> Indices:
        return np.array([self.board.post_of(each) for each in self._friends], np.intp)

    @cached_property
    def _elsewhere(self) -> Floats:
        """All but what the goals give at once."""
        board, count = self.board, len(self.board.posts)
        start = int(self._whim * (len(_NOISE) - count))
        value: Floats = _NOISE[start : start + count] - self.danger
        value += board.kept("footing", self._footing)
        if self._left:
            value += self._next_turn() + self._pull()
        for centre, aura, worth in self._auras():
            near = board.apart(centre.at) <= aura.inches + centre.radius
            value += worth * near
        return value

    def _footing(self) -> Floats:
        return np.asarray(
            _COVER * self.board.posts.has_cover - _IN_DANGER * self.board.ways.in_danger
        )

    @cached_property
    def places(self) -> Floats:
        """The worth of ending its activation on each post."""
        value = self._elsewhere.copy()
        for goal in self.goals:
            value[goal.region.inside] += goal.now
        return value

    def staying(self, model: Figure, post: int) -> float:
        """It need not be quite on its post."""
        return float(self._elsewhere[post]) + sum(g.now for g in self.goals if g.holds(model))

    @cached_property
    def free(self) -> Flags:
        """Where it may end a move."""
        board, model = self.board, self._model
        free = board.has_room.copy()
        for other in self._state.mat.figures_in_play():
            if other.id != model.id:
                free[board.taken_by(other)] = False
        for foe in self.foes:
            free[foe.view.beside] = False
        return free

    def _next_turn(self) -> Floats:
        board, best = self.board, np.zeros(len(self.board.posts))
        for foe in self.foes:
            np.maximum(best, (foe.ours.menace * foe.worth).take(foe.view.attacked), out=best)
        if self.foes:
            nearest = min(self.foes, key=lambda foe: math.dist(foe.model.at, self._model.at))
            walk = board.ways.from_post(board.post_of(nearest.model))[0]
            inches = np.minimum(walk, nearest.view.gaps + 3 * self._move)
        else:
            inches = board.apart(_enemy_ground(self._state, self._model))
        longest = max((gun.range for gun in self.roster.duel(self._model).guns), default=0)
        near_enough = min(_NEAR_ENOUGH * longest, _FARTHEST)
        closing = _CLOSING if self.goals else _HUNTING
        return np.asarray(_NEXT_TURN * best - closing * np.maximum(inches, near_enough))

    def _pull(self) -> Floats | float:
        """Towards the best goal that it can still get to, and that no friend is nearer to."""
        pulls = [
            goal.later * share * self._nearness(goal)
            for goal, share in zip(self.goals, self._shares, strict=True)
        ]
        return np.asarray(np.maximum.reduce(pulls)) if pulls else 0.0

    def _nearness(self, goal: Goal) -> Floats:
        return _nearness(goal.region, self._move, self._left)

    @cached_property
    def _shares(self) -> list[float]:
        shares, model = [1.0] * len(self.goals), self._model
        if len(self.goals) < 2:
            return shares
        post = self.board.post_of(model) if model.on_mat else None
        own = [math.inf if post is None else goal.region.inches[post] for goal in self.goals]
        distances = (goal.region.inches.take(self._friends_posts).tolist() for goal in self.goals)
        for theirs in zip(*distances, strict=True):
            nearest = theirs.index(min(theirs))
            if 0 < theirs[nearest] < own[nearest]:
                shares[nearest] *= _TAKEN_BY_A_FRIEND
        return shares

    def goal_for(self, post: int) -> Goal | None:
        """The one that draws it there most."""
        pairs = zip(self.goals, self._shares, strict=True)
        worths = [
            g.now * g.region.inside[post] + g.later * share * self._nearness(g)[post]
            for g, share in pairs
        ]
        return self.goals[worths.index(max(worths))] if worths and max(worths) > 0 else None

    def _auras(self) -> list[tuple[Figure, Nearby, float]]:
        """Each model that it should be near, or keep from. An aura is taken to serve its owner."""
        state, model, found = self._state, self._model, []
        for owner, rule in state.rules.named_rules(state.mat):
            for aura in (each.who for each in rule.sentences if isinstance(each.who, Nearby)):
                if owner is None:
                    continue
                own = owner.id == model.id
                for other in state.mat.figures_in_play() if own else (model,):
                    reached = is_kin(owner, other, aura.kin) and has_keyword(other, aura.keyword)
                    if reached and other.id != owner.id:
                        worth = _IN_AN_AURA if owner.side == model.side else -_IN_AN_AURA
                        found.append((other if own else owner, aura, worth))
        return found


@derived_many(64)
def _nearness(region: Region, move: float, turns: int) -> Floats:
    moves = region.inches / move
    return np.asarray(np.where(moves <= 2 * turns, _A_MOVE_AWAY**moves, 0.0))


def _enemy_ground(state: State, model: Figure) -> tuple[float, float]:
    """Where to look while no enemy is in view."""
    rival = next((each.id for each in state.mat.sides if each.id != model.side), model.side)
    middle = zone_of(state.mat, rival).centroid
    return middle.x, middle.y
