"""What 3d10 come to: a total, and the triples that outweigh it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.play import (
    Message,
    Option,
    msg,
)

DICE, SIDES = 3, 10
FAILS, PLAIN, SUCCEEDS = -1, 0, 1
_TRIPLES = {
    2: (FAILS, msg("myst.triple.breaks")),
    5: (FAILS, msg("myst.triple.embarrasses")),
    8: (SUCCEEDS, msg("myst.triple.succeeds")),
    9: (SUCCEEDS, msg("myst.triple.overdoes")),
    10: (SUCCEEDS, msg("myst.triple.succeeds")),
}
_UNKNOWN_TRIPLE = (PLAIN, msg("myst.triple.unknown"))
OUTCOMES = {
    SUCCEEDS: Option("success", msg("myst.deed.success")),
    FAILS: Option("failure", msg("myst.deed.failure")),
    PLAIN: Option("total", msg("myst.triple.by_total")),
}


class Result(NamedTuple):
    """The better of two compares greater: a triple decides, and failing that the total."""

    triple: int
    """FAILS, PLAIN or SUCCEEDS."""
    total: int


def is_triple(faces: Sequence[int]) -> bool:
    return len(faces) >= DICE and len(set(faces[:DICE])) == 1


def triple_outcome(faces: Sequence[int]) -> int:
    return _TRIPLES.get(faces[0], _UNKNOWN_TRIPLE)[0] if is_triple(faces) else PLAIN


def triple_meaning(face: int) -> Message:
    return _TRIPLES.get(face, _UNKNOWN_TRIPLE)[1]


def at_least(total: int) -> Result:
    """A difficulty."""
    return Result(PLAIN, total)


def better_than(result: Result) -> Result:
    return Result(result.triple, result.total + 1)


def result_name(result: Result) -> Message | int:
    """Its total, and a triple that outweighs it."""
    if result.triple == PLAIN:
        return result.total
    return msg("myst.triple.result", total=result.total, outcome=OUTCOMES[result.triple].label)
