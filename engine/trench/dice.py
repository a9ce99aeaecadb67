"""The game's two rolls, as arithmetic: totals, outcomes and exact odds."""

from functools import lru_cache
from typing import Literal

from engine.play import chance, distribution

SUCCESS = 7
CRITICAL = 12
Outcome = Literal["failure", "success", "critical"]
Injury = Literal["none", "minor", "down", "out"]
INJURIES: tuple[Injury, ...] = ("none", "minor", "down", "out")


def dice_count(net: int, keep: int = 2) -> int:
    return keep + abs(net)


def outcome(total: int) -> Outcome:
    if total >= CRITICAL:
        return "critical"
    return "success" if total >= SUCCESS else "failure"


@lru_cache(maxsize=256)
def chance_of(at_least: int, net: int) -> float:
    return chance(distribution(dice_count(net), 6, 2, highest=net >= 0), at_least)


def injury(total: int) -> Injury:
    if total <= 6:
        return "none" if total <= 1 else "minor"
    return "down" if total <= 8 else "out"


def injury_odds(net: int, modifier: int, keep: int = 2) -> dict[Injury, float]:
    odds = dict.fromkeys(INJURIES, 0.0)
    for total, share in distribution(dice_count(net, keep), 6, keep, highest=net >= 0).items():
        odds[injury(total + modifier)] += float(share)
    return odds
