"""Throws, their exact odds, and reading dice that people type. The engine never rolls."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from math import comb
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from engine.play.messages import Message, Refused, msg, verbatim

MAX_DICE = 100
MAX_SIDES = 100
MAX_TOTAL = 9999

Distribution = Mapping[int, Fraction]
Roll = Callable[[int, int], tuple[int, ...]]
"""The faces of so many dice with so many sides."""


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


@dataclass(frozen=True)
class Chance:
    label: Message
    probability: float
    tone: Literal["good", "bad", "plain"] = "plain"
    given_by: Callable[[int], bool] | None = field(default=None, compare=False)
    """Whether a total gives it."""


class Said(NamedTuple):
    """What is known of a roll: its dice, or the sum of those kept, or its total with bonuses."""

    faces: tuple[int, ...] = ()
    dice_sum: int | None = None
    total: int | None = None
    also: tuple[int, ...] = ()

    @property
    def kind(self) -> Literal["dice", "sum", "total"]:
        return "dice" if self.faces else "sum" if self.total is None else "total"


class OddsWhenRead(Sequence[Chance]):
    """Most throws are made only to count their dice, and nobody looks at their odds."""

    def __init__(self, work_out: Callable[[], Sequence[Chance]]) -> None:
        self._work_out = work_out

    @cached_property
    def _odds(self) -> Sequence[Chance]:
        return self._work_out()

    def __len__(self) -> int:
        return len(self._odds)

    def __getitem__(self, place: Any) -> Any:
        return self._odds[place]


@dataclass(frozen=True)
class Throw:
    """The dice to roll, and their odds."""

    count: int
    sides: int
    summary: Message | None = None
    odds: Sequence[Chance] = ()
    open_ended: bool = False
    """Whether extra dice, or any total, are taken too."""
    summed: bool = False
    """Whether the dice are added up, so that a sum may be typed in their place."""
    keep: int | None = None
    """How many dice count, if not all of them."""
    highest: bool = True
    bonus: int | None = 0
    """What is added to the dice. None while it is not known."""
    modifier: int = 0
    """The GM's own. The player cannot know it, so it is added to a typed total too."""
    triples: bool = False
    """Whether three equal dice mean more than their sum."""
    verdict: Callable[[int], Message] | None = None
    """What a total gives, where the odds do not say."""
    also: tuple[int, ...] = ()
    """The sides of dice of another kind, thrown with these: the d20 of a hit's location. They are
    typed after the others, and the app rolls any that are not."""

    @property
    def sums(self) -> range:
        """What the kept dice can add up to."""
        kept = self.keep or self.count
        return range(kept, kept * self.sides + 1)

    def kept(self, faces: Sequence[int]) -> tuple[int, ...]:
        return kept_dice(faces, self.keep or len(faces), highest=self.highest)

    def total(self, said: Said) -> int:
        if said.total is not None:
            return said.total + self.modifier
        return (said.dice_sum or sum(self.kept(said.faces))) + (self.bonus or 0) + self.modifier

    def outcome(self, total: int) -> Message | None:
        if self.verdict is not None:
            return self.verdict(total)
        return next((c.label for c in self.odds if c.given_by and c.given_by(total)), None)

    def worded(self, said: Said) -> Message:
        """As much as was told of the dice, and no more."""
        if said.dice_sum is not None:
            return msg("dice.sum", count=self.sums[0], sum=said.dice_sum)
        if said.total is not None:
            return msg("dice.total")
        faces, kept = (" ".join(map(str, dice)) for dice in (said.faces, self.kept(said.faces)))
        if len(said.faces) < self.count:
            return msg("dice.only_kept", kept=faces)
        dropped = self.sums[0] < self.count
        return msg("dice.keeping", faces=faces, kept=kept) if dropped else verbatim(faces)

    def possible_triple(self, said: Said) -> int | None:
        """The face of the triple that a sum or a total may be hiding."""
        if not self.triples or said.faces or (said.total is not None and self.bonus is None):
            return None
        face, rest = divmod(self.total(said) - self.modifier - (self.bonus or 0), self.count)
        return face if not rest and 1 <= face <= self.sides else None

    def check(self, said: Said) -> None:
        """Raises Refused if these dice cannot have given it."""
        if len(said.also) > len(self.also):
            raise Refused("dice.wrong_count", wanted=len(self.also), given=len(said.also))
        for face, sides in zip(said.also, self.also, strict=False):
            if not 1 <= face <= sides:
                raise Refused("dice.no_such_face", face=face, sides=sides)
        numbers = [number for number in (said.dice_sum, said.total) if number is not None]
        if not numbers:
            self._check_faces(said.faces)
        elif said.faces or len(numbers) > 1 or not (self.summed or self.open_ended):
            raise Refused("dice.faces_needed")
        elif abs(numbers[0]) > MAX_TOTAL:
            raise Refused("dice.total_too_large", most=MAX_TOTAL)
        elif said.total is None or not self.open_ended:
            added = 0 if said.total is None else self.bonus or 0
            if numbers[0] - added not in self.sums:
                low, high = self.sums[0] + added, self.sums[-1] + added
                raise Refused("dice.out_of_range", number=numbers[0], low=low, high=high)

    def _check_faces(self, faces: Sequence[int]) -> None:
        for face in faces:
            if not 1 <= face <= self.sides:
                raise Refused("dice.no_such_face", face=face, sides=self.sides)
        most = max(MAX_DICE, self.count) if self.open_ended else self.count
        if not self.count <= len(faces) <= most and len(faces) != self.keep:
            raise Refused("dice.wrong_count", wanted=self.count, given=len(faces))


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


def read_roll(text: str, throw: Throw) -> tuple[Said, ...]:
    """Every way to read what was typed: as dice, then as their sum, then as the total.

    "=62" is only ever a total. Raises Refused if there is no way.
    """
    words = re.findall(r"=?\s*[^\s,;+]+", text.replace("−", "-"))
    words = ["".join(word.split()) for word in words]
    words = _run_apart(words, throw)
    if throw.also and not throw.open_ended and len(words) > throw.count + len(throw.also):
        raise Refused(
            "dice.too_many_with_others",
            wanted=throw.count,
            others=len(throw.also),
            sides=throw.also[0],
            given=len(words),
        )
    # Dice of the other kind follow the throw's own, which are one word or a word each.
    cuts = [
        cut for cut in dict.fromkeys((throw.count, 1)) if 0 < len(words) - cut <= len(throw.also)
    ]
    if not cuts or len(words) <= throw.count:
        cuts.insert(0, len(words))
    found: list[Said] = []
    refusals = []
    for cut in cuts:
        try:
            also = tuple(map(read_total, words[cut:]))
            for said in _readings(" ".join(words[:cut]), throw):
                throw.check(whole := said._replace(also=also))
                found.append(whole)
        except Refused as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return tuple(found)


def _run_apart(words: list[str], throw: Throw) -> list[str]:
    """With 2d6 and a d20, "3514" is 3, 5 and 14. A number that could be the total stays whole."""
    digit_each = throw.count > 1 and throw.sides < 10 and len(throw.also) == 1
    run = re.fullmatch(rf"([0-9]{{{throw.count}}})([0-9]{{1,2}})", " ".join(words))
    return (
        list(run.groups()) if digit_each and run and not _as_numbers(int(run[0]), throw) else words
    )


def _readings(text: str, throw: Throw) -> tuple[Said, ...]:
    if text.startswith(("=", "-")):
        return (Said(total=read_total(text.removeprefix("="))),)
    dice = Said(read_faces(text, throw.count, throw.sides))
    one_number = re.fullmatch("0|[1-9][0-9]*", text) is not None
    numbers = _as_numbers(int(text), throw) if one_number else []
    try:
        throw.check(dice)
    except Refused:
        if numbers:
            return tuple(numbers)
        if one_number and throw.summed and len(dice.faces) < (throw.keep or throw.count):
            sums = {"low": throw.sums[0], "high": throw.sums[-1]}
            if throw.open_ended:
                raise Refused("dice.no_reading_but_total", number=int(text), **sums) from None
            raise Refused("dice.out_of_range", number=int(text), **sums) from None
        raise
    return (dice, *(said for said in numbers if throw.total(said) != throw.total(dice)))


def _as_numbers(number: int, throw: Throw) -> list[Said]:
    if not throw.summed:
        return []
    found = [Said(dice_sum=number)] if number in throw.sums else []
    if throw.bonus is None:
        # Three digits are the dice, or a slip in typing them.
        is_total = throw.sums[0] < number < 100
    else:
        is_total = bool(throw.bonus) and number - throw.bonus in throw.sums
    if is_total:
        found.append(Said(total=number))
    return [_with_certain_dice(said, throw) for said in found]


def _with_certain_dice(said: Said, throw: Throw) -> Said:
    """The least and the greatest sum can only be triples."""
    face = throw.possible_triple(said)
    return Said((face,) * throw.count) if face and face in (1, throw.sides) else said
