"""The game's two rolls, as arithmetic: totals, outcomes and exact odds."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal, TypeVar

from engine.play import chance, distribution

SUCCESS = 7
CRITICAL = 12
Outcome = Literal["failure", "success", "critical"]
Injury = Literal["none", "minor", "down", "out"]
INJURIES: tuple[Injury, ...] = ("none", "minor", "down", "out")
R = TypeVar("R", bound=str)


def dice_count(net: int, keep: int = 2) -> int:
    return keep + abs(net)


def outcome(total: int) -> Outcome:
    if total >= CRITICAL:
        return "critical"
    return "success" if total >= SUCCESS else "failure"


@lru_cache(maxsize=256)
def chance_of(at_least: int, net: int) -> float:
    return chance(distribution(dice_count(net), 6, 2, highest=net >= 0), at_least)


def outcome_odds(net: int) -> dict[Outcome, float]:
    success, critical = chance_of(SUCCESS, net), chance_of(CRITICAL, net)
    return {"failure": 1 - success, "success": success - critical, "critical": critical}


def rerolled(odds: dict[R, float], again: Collection[str]) -> dict[R, float]:
    """Where those results are rolled once more, and the second roll stands."""
    if not again:
        return odds
    twice = sum(share for result, share in odds.items() if result in again)
    return {result: share * ((result not in again) + twice) for result, share in odds.items()}


def injury(total: int) -> Injury:
    if total <= 6:
        return "none" if total <= 1 else "minor"
    return "down" if total <= 8 else "out"


def injury_odds(net: int, modifier: int, keep: int = 2) -> dict[Injury, float]:
    return dict(_injury_odds(net, modifier, keep))


@lru_cache(maxsize=1024)
def _injury_odds(net: int, modifier: int, keep: int) -> dict[Injury, float]:
    odds = dict.fromkeys(INJURIES, 0.0)
    for total, share in distribution(dice_count(net, keep), 6, keep, highest=net >= 0).items():
        odds[injury(total + modifier)] += float(share)
    return odds
