"""Data worked out from a frozen value. The value owns it, so the two are freed together.

An owner is any object with a `__dict__`; a Struct gets one with `dict=True`. What it owns is
never saved, compared or copied by `replace`.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from operator import is_
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from msgspec import Struct

Owner = TypeVar("Owner")
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_RECENT = 4


def derived(
    function: Callable[[Owner, *Arguments], Result],
) -> Callable[[Owner, *Arguments], Result]:
    """The first argument keeps the last few results. The others need not be hashable."""
    name = _name(function)

    @wraps(function)
    def kept(owner: Owner, *arguments: *Arguments) -> Result:
        recent: tuple[tuple[object, Result], ...] = owner.__dict__.get(name, ())
        for given, result in recent:
            if given == arguments:
                return result
        result = function(owner, *arguments)
        owner.__dict__[name] = ((arguments, result), *recent[: _RECENT - 1])
        return result

    return kept


def derived_many(
    most: int,
) -> Callable[[Callable[[Owner, *Arguments], Result]], Callable[[Owner, *Arguments], Result]]:
    """As `derived`, for up to `most` results whose other arguments can be hashed."""

    def decorate(
        function: Callable[[Owner, *Arguments], Result],
    ) -> Callable[[Owner, *Arguments], Result]:
        name = _name(function)

        @wraps(function)
        def kept(owner: Owner, *arguments: *Arguments) -> Result:
            known: dict[Hashable, Result] = owner.__dict__.setdefault(name, {})
            try:
                return known[arguments]
            except KeyError:
                if len(known) >= most:
                    known.clear()
            result = known[arguments] = function(owner, *arguments)
            return result

        return kept

    return decorate


class _Shared(Struct, weakref=True):
    parts: tuple[object, ...]
    result: Any


def shared(function: Callable[[*Arguments], Result]) -> Callable[[object, *Arguments], Result]:
    """For data made from some parts of a value: call it with the owner, then those parts.

    Every owner of the very same parts gets the same result, so the terrain's index outlives the
    move of a figure. It is freed with the last of them.
    """
    name = _name(function)
    owned: WeakValueDictionary[tuple[int, ...], _Shared] = WeakValueDictionary()

    def kept(owner: object, *parts: *Arguments) -> Result:
        given: tuple[object, ...] = parts
        found = owner.__dict__.get(name)
        if found is None or not all(map(is_, found.parts, given)):
            key = tuple(map(id, given))
            found = owned.get(key) or owned.setdefault(key, _Shared(given, function(*parts)))
            owner.__dict__[name] = found
        result: Result = found.result
        return result

    return kept


def share_instead(owner: object, old: Result, new: Result) -> None:
    """Swaps a `shared` result for an equal one, for every owner of the same parts."""
    for owned in owner.__dict__.values():
        if isinstance(owned, _Shared) and owned.result is old:
            owned.result = new


def hand_over(old: object, new: object | None = None) -> None:
    """Frees what a value that is kept only for undo owns. Its successor gets what is `shared`."""
    if old is new:
        return
    for name, owned in tuple(old.__dict__.items()):
        if new is not None and isinstance(owned, _Shared):
            new.__dict__.setdefault(name, owned)
    old.__dict__.clear()


def _name(function: Callable[..., object]) -> str:
    return f"{function.__module__}.{function.__qualname__}"
