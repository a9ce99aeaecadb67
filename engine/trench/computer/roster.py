"""What a player has worked out about the models of one battle."""

import math
from collections.abc import Sequence
from operator import is_

from engine.mat import Figure
from engine.play import State
from engine.play.analysis.spots import USUAL
from engine.trench.computer.board import kept_with_the_table
from engine.trench.computer.duels import Chances, Duel
from engine.trench.computer.wounds import UNHURT, Plight
from engine.trench.profiles import carries
from engine.trench.state import Status, rules_of
from engine.trench.turn.morale import counted, failure_rule

_ANY_MODEL, _FOR_ITS_ARMS, _LEADER = 0.65, 1.9, 0.17
_ROUT = {"flees": 2.0, "shaken_once": 0.8, "shaken_retest": 0.7, "shaken": 0.1, "nothing": 0.0}
_PAST_IT = 0.3, 0.5
"""The share of that which is left once a warband has to test anyway."""


class Roster:
    def __init__(self, side: int) -> None:
        self._side = side
        self._read: Sequence[object] = []
        self._duels: dict[tuple[int, int], Duel] = {}
        self._worths: dict[int, float] = {}
        self._statuses: dict[int, Status] | None = None
        self._activated: tuple[int, ...] = ()
        self._stakes: dict[int, float] = {}

    def catch_up(self, state: State) -> None:
        """The GM may have edited a profile or the scenario since the last call."""
        self.state, self.rules = state, rules_of(state)
        read = [self.rules.book, self.rules.scenario, *(each.sheet for each in state.mat.figures)]
        if len(read) != len(self._read) or not all(map(is_, read, self._read)):
            self._read, self._duels, self._worths = read, {}, {}
            self._statuses = None
        if self.rules.models is not self._statuses:
            self._statuses, self._stakes = self.rules.models, {}
            self._plights = {model: Plight.of(each) for model, each in self._statuses.items()}
        if self.rules.activated != self._activated:
            changed = {*self.rules.activated} ^ {*self._activated}
            self._activated = self.rules.activated
            if any(self.plight(model).down for model in changed):
                self._stakes = {}

    def plight(self, model: int) -> Plight:
        return self._plights.get(model, UNHURT)

    def duel(self, attacker: Figure, target: Figure = USUAL) -> Duel:
        if (found := self._duels.get(pair := (attacker.id, target.id))) is None:
            both = ((each.sheet, each.base_mm, each.height) for each in (attacker, target))
            key = (self.rules.edition, self.rules.scenario, *both)
            found = self._duels[pair] = kept_with_the_table(
                self.state, key, lambda: Duel(self.rules, attacker, target)
            )
        return found

    def chances(self, attacker: Figure, target: Figure) -> Chances:
        """Our own models are weighed as they will be once they have acted."""
        has_acted = target.side == self._side or target.id in self._activated
        return self.duel(attacker, target).chances(self._plights.get(target.id, UNHURT), has_acted)

    def worth(self, model: Figure) -> float:
        """About 1. Morale counts heads, so even the best model is not worth many."""
        if model.id not in self._worths:
            arms = float(self.duel(model).chances(UNHURT, True).menace.max())
            leads = _LEADER * carries(model, "LEADER")
            self._worths[model.id] = _ANY_MODEL + _FOR_ITS_ARMS * arms + leads
        if model.side not in self._stakes:
            self._stakes[model.side] = _stakes(self.state, model.side)[model.side == self._side]
        return self._worths[model.id] * self._stakes[model.side]


def _stakes(state: State, side: int) -> tuple[float, float]:
    """What each of its models matters to the enemy and to itself: most just short of a test of
    morale. One that is Down and still to act will have stood up by then."""
    rules, models = rules_of(state), counted(state, side)
    statuses = ((rules.status(each.id), each.id in rules.activated) for each in models)
    lost = sum(status.out or (status.down and acted) for status, acted in statuses)
    to_lose, rout = math.ceil(len(models) / 2) - lost, _ROUT[failure_rule(rules)]
    if to_lose > 0:
        return 1 + rout / to_lose, 1 + rout / to_lose
    return 1 + _PAST_IT[0] * rout, 1 + _PAST_IT[1] * rout
