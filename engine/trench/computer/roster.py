"""What a player has worked out about the models of one battle."""

import math
from collections.abc import Sequence
from operator import is_

from engine.mat import Figure
from engine.play import State
from engine.play.analysis.spots import USUAL
from engine.trench.computer.board import kept_with_the_table
from engine.trench.computer.duels import UNHURT, Chances, Duel, plight_of
from engine.trench.profiles import carries
from engine.trench.state import Status, rules_of
from engine.trench.turn.morale import casualties, counted, failure_rule

_ANY_MODEL, _FOR_ITS_ARMS, _LEADER = 0.65, 1.5, 0.15
_ROUT = {"flees": 1.5, "shaken_once": 0.6, "shaken_retest": 0.5, "shaken": 0.1, "nothing": 0.0}


class Roster:
    def __init__(self) -> None:
        self._read: Sequence[object] = []
        self._duels: dict[tuple[int, int], Duel] = {}
        self._worths: dict[int, float] = {}
        self._statuses: dict[int, Status] | None = None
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
            self._plights = {model: plight_of(each) for model, each in self._statuses.items()}

    def duel(self, attacker: Figure, target: Figure = USUAL) -> Duel:
        if (found := self._duels.get(pair := (attacker.id, target.id))) is None:
            both = ((each.sheet, each.base_mm, each.height) for each in (attacker, target))
            key = (self.rules.edition, self.rules.scenario, *both)
            found = self._duels[pair] = kept_with_the_table(
                self.state, key, lambda: Duel(self.rules, attacker, target)
            )
        return found

    def chances(self, attacker: Figure, target: Figure) -> Chances:
        return self.duel(attacker, target).chances(self._plights.get(target.id, UNHURT))

    def worth(self, model: Figure) -> float:
        """About 1. Morale counts heads, so even the best model is not worth many."""
        if model.id not in self._worths:
            arms = float(self.duel(model).chances(UNHURT).menace.max())
            leads = _LEADER * carries(model, "LEADER")
            self._worths[model.id] = _ANY_MODEL + _FOR_ITS_ARMS * arms + leads
        if model.side not in self._stakes:
            self._stakes[model.side] = _stake(self.state, model.side)
        return self._worths[model.id] * self._stakes[model.side]


def _stake(state: State, side: int) -> float:
    """Each model matters more as its warband nears a test of morale."""
    to_lose = math.ceil(len(counted(state, side)) / 2) - casualties(state, side)
    return 1 + _ROUT[failure_rule(rules_of(state))] / max(1, to_lose)
