"""The exact chances of Myst's roll, against a difficulty or against other rolls."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate, product
from math import prod

import numpy as np
from numpy.typing import NDArray

from engine.myst.results import (
    DICE,
    FAILS,
    PLAIN,
    SIDES,
    Result,
    triple_outcome,
)
from engine.play import (
    Chance,
    Message,
)

_WAYS = Counter(
    Result(triple_outcome(faces), sum(faces)) for faces in product(range(1, SIDES + 1), repeat=DICE)
)
_RESULTS = sorted(_WAYS)
_WAYS_UNDER = [0, *accumulate(_WAYS[result] for result in _RESULTS)]
_COUNTS = np.array([_WAYS[result] for result in _RESULTS], np.float64)
_THROWS = _WAYS.total()


def chance_that(bonus: int, weight: Callable[[Result], float]) -> float:
    """`weight` says whether each result counts, or how likely it is to."""
    ways = (n * weight(Result(triple, bonus + dice)) for (triple, dice), n in _WAYS.items())
    return sum(ways) / _THROWS


@lru_cache(maxsize=4096)
def chance_of(bonus: int, needed: Result) -> float:
    return chance_that(bonus, lambda result: result >= needed)


def against(needed: Result, good: Message, bad: Message, bonus: int) -> tuple[Chance, Chance]:
    success = chance_of(bonus, needed)
    return (
        Chance(good, success, "good", lambda total: Result(PLAIN, total) >= needed),
        Chance(bad, 1 - success, "bad", lambda total: Result(PLAIN, total) < needed),
    )


def chance_to_beat(bonus: int, *rival_bonuses: int, rolled: Result | None = None) -> float:
    """That a roll comes out better than all those still to be made, and than one already made."""
    ways = _COUNTS.copy()
    if rolled is not None:
        ways[: bisect_right(_RESULTS, (rolled.triple, rolled.total - bonus))] = 0
    for rival in rival_bonuses:
        ways *= _beaten(bonus - rival)
    return float(ways.sum()) / _THROWS


@lru_cache(maxsize=1024)
def _beaten(ahead: int) -> NDArray[np.float64]:
    """For each of the dice's results, the chance that a rival who adds so much less does worse."""
    return np.array([chance_all_under(each, [-ahead]) for each in _RESULTS])


@lru_cache(maxsize=4096)
def chance_to_win(bonus: int, rival_bonus: int) -> float:
    """As `chance_to_beat`, for a deed: one that fails is not saved by a rival who does worse."""
    return chance_that(
        bonus, lambda own: (own.triple != FAILS) * chance_all_under(own, [rival_bonus])
    )


def chance_all_under(result: Result, bonuses: Iterable[int]) -> float:
    return prod(
        (_WAYS_UNDER[bisect_left(_RESULTS, (result.triple, result.total - bonus))] / _THROWS) ** n
        for bonus, n in Counter(bonuses).items()
    )
