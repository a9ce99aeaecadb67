"""Caching for values derived from the frozen state."""

from collections.abc import Callable
from functools import wraps
from operator import is_
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_KEPT = 4


def by_identity(function: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
    """Remember the last few results, matching arguments by identity.

    An unchanged part of the state is the same object, and hashing thousands of pieces on every
    call would cost more than the cache saves.
    """
    kept: list[tuple[tuple[object, ...], Result]] = []

    @wraps(function)
    def remembered(*arguments: *Arguments) -> Result:
        given: tuple[object, ...] = arguments
        for known, result in tuple(kept):
            if all(map(is_, known, given)):
                return result
        result = function(*arguments)
        kept[:] = [(given, result), *kept[: _KEPT - 1]]
        return result

    return remembered
