"""The kinds of clause that there are, and the blanks of each, read from their classes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct

from engine.play.sentences.clauses import Clause, Names, Suggested, Use, names_in

C = TypeVar("C", bound=Clause)
LINE = 200
"""The longest text of one line. A blank that allows more holds a paragraph."""
_UNBOUNDED = 9999


@dataclass(frozen=True)
class Blank:
    field: str


@dataclass(frozen=True)
class Choice(Blank):
    values: tuple[object, ...]


@dataclass(frozen=True)
class Amount(Blank):
    low: float
    high: float
    whole: bool


@dataclass(frozen=True)
class Words(Blank):
    longest: int
    suggested: Suggested | None


@dataclass(frozen=True)
class Reference(Blank):
    names: Names


def kinds_of(base: type[C], use: Use | None = None) -> list[type[C]]:
    """Those whose modules have been imported, in the order that they are written."""
    found = dict.fromkeys(_descendants(base))
    return [kind for kind in found if tag_of(kind) and (use is None or use in kind.uses)]


def _descendants(base: type[C]) -> Iterator[type[C]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


def tag_of(kind: type) -> str:
    """Empty for a class that only others build on."""
    return str(kind.__struct_config__.tag or "") if issubclass(kind, Struct) else ""


@cache
def _blanks(kind: Any) -> dict[str, Blank]:
    hints, named = get_type_hints(kind, include_extras=True), names_in(kind)
    return {
        field: Reference(field, named[field]) if field in named else _blank(field, hints[field])
        for field in kind.__struct_fields__
    }


def blanks_of(clause: Clause) -> dict[str, Blank]:
    kind: type = type(clause)
    return _blanks(kind)


def _blank(field: str, hint: Any) -> Blank:
    plain, *marks = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    meta = next((mark for mark in marks if isinstance(mark, Meta)), Meta())
    if plain in (int, float):
        low = -_UNBOUNDED if meta.ge is None else meta.ge
        return Amount(field, low, _UNBOUNDED if meta.le is None else meta.le, plain is int)
    if plain is str:
        suggested = next((mark for mark in marks if isinstance(mark, Suggested)), None)
        return Words(field, meta.max_length or LINE, suggested)
    return Choice(field, (True, False) if plain is bool else _values(plain))


def _values(hint: Any) -> tuple[object, ...]:
    """Of a Literal, or a union of them."""
    if get_origin(hint) is Literal:
        return get_args(hint)
    if hint is type(None):
        return (None,)
    if not get_args(hint) or get_origin(hint) is tuple:
        raise TypeError(f"a blank cannot hold {hint}")
    return tuple(value for each in get_args(hint) for value in _values(each))
