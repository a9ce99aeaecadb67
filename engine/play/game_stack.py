"""A stack of games whose memory grows with what changed, not with what each game holds."""

from collections.abc import Iterable
from itertools import compress, count
from operator import is_not
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.play.game import Game

_SHORT = 16


class _Fields(NamedTuple):
    changed: dict[str, object]


class _Splice(NamedTuple):
    """Of the other tuple, `[start:stop]` gives way to `items`."""

    start: int
    stop: int
    items: tuple[object, ...]


class GameStack:
    """Only the top game is whole. Each other is kept as its difference from the one above.

    Games share their entries and things, but each has its own tuples of them: ten thousand
    steps would hold ten thousand journals.
    """

    def __init__(self) -> None:
        self.top: Game | None = None
        self._below: list[object] = []

    def __len__(self) -> int:
        return len(self._below) + (self.top is not None)

    def push(self, game: Game) -> None:
        if self.top is not None:
            self._below.append(_difference(self.top, game))
        self.top = game

    def pop(self) -> Game:
        if (game := self.top) is None:
            raise IndexError("there is no game to pop")
        self.top = _restored(self._below.pop(), game) if self._below else None
        return game


def _difference(value: Any, other: Any) -> object:
    if type(value) is not type(other):
        return value
    if isinstance(value, Struct):
        fields = zip(value.__struct_fields__, astuple(value), astuple(other), strict=True)
        return _Fields({name: _difference(a, b) for name, a, b in fields if a is not b})
    if type(value) is tuple and len(value) > _SHORT:
        most = min(len(value), len(other))
        head = _shared(value, other, most)
        tail = _shared(reversed(value), reversed(other), most - head)
        return _Splice(head, len(other) - tail, value[head : len(value) - tail])
    return value


def _shared(first: Iterable[object], second: Iterable[object], most: int) -> int:
    """How many items at their start are the very same."""
    return min(most, next(compress(count(), map(is_not, first, second)), most))


def _restored(difference: object, other: Any) -> Any:
    """What did not change keeps its identity, by which caches and the canvas know it."""
    if isinstance(difference, _Splice):
        return other[: difference.start] + difference.items + other[difference.stop :]
    if isinstance(difference, _Fields):
        changed = difference.changed.items()
        fields = {name: _restored(each, getattr(other, name)) for name, each in changed}
        return replace(other, **fields) if fields else other
    return difference
