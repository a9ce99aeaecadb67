"""Exact odds, and reading dice that people type. The engine never rolls."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from types import MappingProxyType

from engine.play.messages import Refused

MAX_DICE = 100
MAX_SIDES = 100

Distribution = Mapping[int, Fraction]


@lru_cache(maxsize=512)
def distribution(
    count: int, sides: int, keep: int | None = None, *, highest: bool = True
) -> Distribution:
    """The chance of each total of the `keep` highest or lowest dice; of all, by default.

    Faces are dealt out from the best to the worst, so the work does not grow with sides ** count.
    """
    keep = count if keep is None else min(keep, count)
    totals: dict[int, int] = defaultdict(int)
    ways = {(0, 0): 1}
    faces = range(sides, 0, -1) if highest else range(1, sides + 1)
    for number, face in enumerate(faces, start=1):
        later: dict[tuple[int, int], int] = defaultdict(int)
        for (dealt, total), weight in ways.items():
            left = count - dealt
            for showing in range(left + 1):
                kept = total + face * min(showing, keep - dealt)
                chosen = weight * comb(left, showing)
                if dealt + showing >= keep:
                    totals[kept] += chosen * (sides - number) ** (left - showing)
                else:
                    later[dealt + showing, kept] += chosen
        ways = later
    odds = {total: Fraction(n, sides**count) for total, n in sorted(totals.items()) if n}
    return MappingProxyType(odds)


def chance(odds: Distribution, at_least: int | None = None, at_most: int | None = None) -> float:
    return float(
        sum(
            share
            for total, share in odds.items()
            if (at_least is None or total >= at_least) and (at_most is None or total <= at_most)
        )
    )


def kept_dice(faces: Sequence[int], keep: int, *, highest: bool = True) -> tuple[int, ...]:
    return tuple(sorted(faces, reverse=highest)[:keep])


@dataclass(frozen=True)
class Dice:
    """Such as 3d10+2. With a count of 0 it is a plain number."""

    count: int
    sides: int
    bonus: int = 0


def read_formula(text: str) -> Dice:
    """Reads "4", "d6" or "3d10+2"."""
    compact = "".join(text.lower().replace("−", "-").split())
    if re.fullmatch(r"[0-9]{1,4}", compact):
        return Dice(0, 0, int(compact))
    match = re.fullmatch(r"([0-9]{0,4})d([0-9]{1,4})([+-][0-9]{1,4})?", compact)
    if match is None:
        raise Refused("dice.not_a_formula", text=text)
    dice = Dice(int(match[1] or 1), int(match[2]), int(match[3] or 0))
    if not (1 <= dice.count <= MAX_DICE and 2 <= dice.sides <= MAX_SIDES):
        raise Refused("dice.too_many", dice=MAX_DICE, sides=MAX_SIDES)
    return dice


def read_faces(text: str, count: int, sides: int) -> tuple[int, ...]:
    """Reads "5 5 1", "5,5,1" or "551". On a d10, 0 is ten. The faces are not checked."""
    words = [word for word in re.split(r"[\s,;+.]+", text) if word]
    if not all(re.fullmatch(r"[0-9]{1,100}", word) for word in words):
        raise Refused("dice.not_numbers", text=text)
    if len(words) == 1 and count > 1 and sides <= 10:
        run = words[0]
        words = list(run) if len(run) == count or sides < 10 else re.findall("10|.", run)
    return tuple(10 if sides == 10 and int(word) == 0 else int(word) for word in words)


def read_total(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,100}", text.strip()):
        raise Refused("dice.not_a_total", text=text)
    return int(text)
