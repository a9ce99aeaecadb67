"""What the library keeps of a catalogue file: its entries, as they are written there."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_LISTED = 10_000
ListedKind = Literal["unit", "weapon", "kit", "ability", "keyword"]


class Listed(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: ListedKind
    name: Annotated[str, Meta(min_length=1)]
    values: dict[str, str] = {}
    """Its characteristics, such as "range" or "base", but for the text."""
    text: str = ""
    also: tuple[str, ...] = ()
    """The names of a unit's variants."""
    model: str = ""
    """The model under which the file lists it."""
    innate: bool = False
    """That model always has it."""
    base_varies: bool = False
    ducats: Annotated[int, Meta(ge=0)] = 0
    glory: Annotated[int, Meta(ge=0)] = 0


class Book(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One file of a catalogue."""

    name: Annotated[str, Meta(min_length=1)]
    revision: int = 0
    edition: str | None = None
    """None if its wording shows none."""
    entries: Annotated[tuple[Listed, ...], Meta(max_length=MAX_LISTED)] = ()

    def listing(self, *kinds: ListedKind) -> list[Listed]:
        return [entry for entry in self.entries if entry.kind in kinds]
