"""Turning frozen values into JSON and back."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from engine.files.errors import FileProblem
from engine.files.games import GAMES
from engine.play import Rules

T = TypeVar("T")


def to_json(value: object) -> bytes:
    return msgspec.json.encode(value)


def parse_json(data: bytes) -> Any:
    try:
        return msgspec.json.decode(data)
    except (msgspec.MsgspecError, RecursionError, UnicodeDecodeError) as error:
        raise FileProblem.damaged(str(error)) from None


def from_plain(plain: object, kind: type[T]) -> T:
    """Checks the shape of plain dictionaries and lists, and builds the value."""
    try:
        return _converted(plain, kind)
    except (msgspec.MsgspecError, RecursionError, OverflowError) as error:
        raise FileProblem.damaged(str(error)) from None


def _converted(plain: object, kind: type[T]) -> T:
    return msgspec.convert(plain, kind, dec_hook=_by_tag, str_keys=True)


def _by_tag(base: type, plain: object) -> object:
    """Rules, sheets and commands belong to the games, so their tags say what they are."""
    tag = plain.get("type") if isinstance(plain, dict) else None
    for kind in GAMES.values() if base is Rules else _descendants(base):
        if (
            tag is not None
            and issubclass(kind, msgspec.Struct)
            and kind.__struct_config__.tag == tag
        ):
            return _converted(plain, kind)
    raise ValueError(f"unknown {base.__name__.lower()} {tag!r}")


def _descendants(base: type) -> Iterator[type]:
    child: type
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)
