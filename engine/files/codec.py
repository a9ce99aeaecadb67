"""Turning frozen values into JSON and back."""

import codecs
from collections.abc import Iterator
from typing import Any, TypeVar, cast

import msgspec
import numpy as np

from engine.files.errors import FileProblem
from engine.files.games import GAMES
from engine.play import Rules

T = TypeVar("T")

MAX_NESTING = 64
MAX_VALUES = 7_000_000
_NOT_MARKS = bytes(set(range(256)) - set(b'[]{},:"'))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


def to_json(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        import json

        # Half an emoji, as a text field can leave, must not make a scenario unsaveable.
        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace")


def parse_json(data: bytes) -> Any:
    return from_json(data, cast(type, Any))


def from_json(data: bytes, kind: type[T]) -> T:
    """Its size is judged before anything is built, so that no file can use up the memory."""
    marks = _marks_of(data)
    if _count(marks) > MAX_VALUES:
        raise FileProblem("file.too_many_values", most=MAX_VALUES)
    if _depth(marks) > MAX_NESTING:
        raise FileProblem("file.too_deep", levels=MAX_NESTING)
    try:
        return msgspec.json.decode(data.removeprefix(codecs.BOM_UTF8), type=kind, dec_hook=_by_tag)
    except (msgspec.MsgspecError, RecursionError, UnicodeDecodeError) as error:
        raise FileProblem.damaged(str(error)) from None


def count_values(data: bytes) -> int:
    return _count(_marks_of(data))


def _marks_of(data: bytes) -> bytes:
    """The brackets, commas and colons that are outside strings."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = np.frombuffer(unescaped.translate(None, _NOT_MARKS), np.uint8)
    quotes = marks == ord('"')
    return bytes(marks[~(np.logical_xor.accumulate(quotes) | quotes)])


def _count(marks: bytes) -> int:
    return len(marks) - min(marks.count(b"]") + marks.count(b"}"), MAX_VALUES)


def _depth(marks: bytes) -> int:
    steps = np.frombuffer(marks.translate(_STEPS, b",:"), np.int8)
    return int(np.cumsum(steps, dtype=np.int32).max(initial=0))


def from_plain(plain: object, kind: type[T]) -> T:
    """Checks the shape of plain dictionaries and lists, or of Raw JSON, and builds the value."""
    try:
        if isinstance(plain, msgspec.Raw):
            return msgspec.json.decode(plain, type=kind, dec_hook=_by_tag)
        return _converted(plain, kind)
    except (msgspec.MsgspecError, RecursionError, OverflowError, UnicodeDecodeError) as error:
        raise FileProblem.damaged(str(error)) from None


def _converted(plain: object, kind: type[T]) -> T:
    return msgspec.convert(plain, kind, dec_hook=_by_tag, str_keys=True)


def game_of(value: Any) -> str:
    """The key of the game that a sheet or a command belongs to."""
    return _game_in(value.__struct_config__.tag)


def _game_in(tag: str) -> str:
    """A game's tags begin with its key."""
    return tag.partition(".")[0]


def _by_tag(base: type, plain: object) -> object:
    """Rules, sheets and commands belong to the games, so their tags say what they are."""
    tag = plain.get("type") if isinstance(plain, dict) else None
    if isinstance(tag, str):
        # Asking for the game imports its classes.
        game = GAMES.get(_game_in(tag))
        for kind in filter(None, [game]) if base is Rules else _descendants(base):
            if issubclass(kind, msgspec.Struct) and kind.__struct_config__.tag == tag:
                return _converted(plain, kind)
    raise ValueError(f"unknown {base.__name__.lower()} {tag!r}")


def _descendants(base: type) -> Iterator[type]:
    child: type
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)
