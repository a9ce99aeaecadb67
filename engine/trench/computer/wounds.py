"""What an injury is worth to whoever deals it. A whole model taken Out of Action is worth 1."""

from dataclasses import replace
from typing import NamedTuple

from engine.play import State, verbatim
from engine.trench.combat.injury_odds import Blow
from engine.trench.dice import Injury
from engine.trench.pools import Modifier
from engine.trench.state import Status, rules_of

WOUNDS: dict[Injury, float] = {"none": 0.0, "minor": 0.08, "down": 0.28, "out": 1.0}
_DOWN_AGAIN, _TOUGH_SPENT, _A_MARKER = 0.16, 0.15, 0.05
_STAYS_DOWN = 0.26
"""More for a model that has had its activation: it is still Down when morale is counted."""
_MOST_SPENT = 3


class Plight(NamedTuple):
    markers: int = 0
    """Blood and infection."""
    down: bool = False
    tough_used: bool = False

    @classmethod
    def of(cls, status: Status) -> "Plight":
        return cls(min(6, status.blood + status.infection), status.down, status.tough_used)

    def as_status(self) -> Status:
        return Status(blood=self.markers, down=self.down, tough_used=self.tough_used)


UNHURT = Plight()


class Wound(NamedTuple):
    """One injury roll."""

    at_least: float
    fells: float
    """The chance that it puts a standing model Down."""

    def worth(self, has_acted: bool) -> float:
        return min(1.0, self.at_least + _STAYS_DOWN * self.fells * has_acted)


def wound_of(state: State, blow: Blow, *, critical: bool) -> Wound:
    """With the target's markers spent on it."""
    rules, harm = rules_of(state), blow.harm(state, critical=critical)
    markers, down, _ = Plight.of(rules.status(blow.target.id))
    spent = min(markers, _MOST_SPENT)
    if markers >= harm.bloodbath_price:
        spent, harm = harm.bloodbath_price, harm.as_bloodbath(state)
    elif spent:
        harm = replace(harm, dice=[*harm.dice, Modifier("blood", verbatim(""), spent)])
    odds, worth = harm.odds(rules.book), {**WOUNDS, "down": _DOWN_AGAIN} if down else WOUNDS
    total = sum(worth[result] * chance for result, chance in odds.items())
    total += (len(harm.bloody) * WOUNDS["minor"] - spent * _A_MARKER) * (1 - odds["out"])
    if any(swap.key == "TOUGH" for swap in harm.swaps):
        total += _TOUGH_SPENT * replace(harm, swaps=()).odds(rules.book)["out"]
    return Wound(max(total, WOUNDS["minor"] * (1 - odds["none"])), odds["down"] * (not down))
