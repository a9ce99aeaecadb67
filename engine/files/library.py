"""The GM's library: figures, weapons, abilities, templates and terrain, kept across scenarios."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.files.catalogue import Book
from engine.files.codec import from_plain, game_of, to_json
from engine.files.disk import check_file_size, is_absent, read_bytes, write_safely
from engine.files.errors import FileProblem
from engine.files.id_checks import check_mat
from engine.files.importers.text import as_utf8, folded, json_of, name_key
from engine.files.migrations import Step, newest_version, upgraded
from engine.mat import Figure, Mat, Sheet, Template, cutting
from engine.mat.building.stock import Owned, Role, role_of
from engine.play import State
from engine.play.sentences.clauses import NamedRule

LIBRARY_SUFFIX = ".mystlib"
LIBRARY_STEPS: tuple[Step, ...] = (dict, dict)
"""Version 2 added storeys, and 3 abilities and the catalogue. Defaults are all that they need."""
LIBRARY_VERSION = newest_version(LIBRARY_STEPS)
MOST_OWNED = 99
_FORMAT = "mystlibrary"

Kind = Literal["character", "warband", "weapon", "ability", "template", "terrain", "catalogue"]


class Kept(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One entry. Keeping another of the same kind, game and name replaces it."""

    kind: Kind
    name: Annotated[str, Meta(min_length=1)]
    game: str = ""
    """Empty for what suits any game."""
    mat: Mat | None = None
    """Holds just its things."""
    sheet: Sheet | None = None
    """For a weapon: a sheet of its game that holds just that weapon."""
    rule: NamedRule | None = None
    """For an ability."""
    book: Book | None = None
    """For a file of the catalogue."""
    owned: Annotated[int, Meta(ge=0, le=MOST_OWNED)] = 1
    """For terrain: how many of it the GM has, to lay out a table with."""
    role: Role | None = None
    """For terrain: what it counts as on a table. None for what it looks like."""
    edition: str | None = None
    """For figures: that of the scenario they were kept from, if their game has several."""

    def __post_init__(self) -> None:
        holds = {"weapon": self.sheet, "ability": self.rule, "catalogue": self.book}
        if holds.get(self.kind, self.mat) is None:
            raise ValueError("a library entry is empty")

    @property
    def key(self) -> tuple[str, str, str]:
        name = name_key(self.name) if self.kind == "ability" else self.name.casefold()
        return (self.kind, self.game, name)

    def as_owned(self) -> Owned | None:
        """None for anything but terrain."""
        if self.kind != "terrain" or self.mat is None or not (parts := self.mat.terrain):
            return None
        return Owned(self.name, parts, self.role or role_of(parts), self.owned)

    def pictures(self) -> set[str]:
        return self.mat.pictures() if self.mat else set()

    def matches(self, search: str) -> bool:
        """By every word, in its name or its figures' names, whatever the case and accents."""
        figures = self.mat.figures if self.mat else ()
        text = folded(" ".join([self.name, *(figure.name for figure in figures)]))
        return all(folded(word) in text for word in search.split())


class Library(Struct, frozen=True, kw_only=True):
    entries: tuple[Kept, ...] = ()
    pictures: dict[str, bytes] = {}

    def having(self, entries: Iterable[Kept], pictures: Mapping[str, bytes] | None = None) -> Self:
        merged = {entry.key: entry for entry in (*self.entries, *entries)}
        return self._of(merged.values(), {**self.pictures, **(pictures or {})})

    def without(self, entry: Kept) -> Self:
        return self._of((each for each in self.entries if each.key != entry.key), self.pictures)

    def joined(self, other: "Library") -> Self:
        """With another library's entries. One that differs from its namesake gets a number.

        An ability is found by its name, so it keeps that, and only gains what it lacked. Of a
        catalogue's file, the later revision stays.
        """
        known = {entry.key: entry for entry in self.entries}
        for entry in other.entries:
            own = known.get(entry.key, entry)
            if entry.book is not None and own.book is not None:
                known[entry.key] = entry if entry.book.revision > own.book.revision else own
                continue
            if entry.rule is not None:
                known[entry.key] = replace(own, rule=completed(own.rule or entry.rule, entry.rule))
                continue
            name, number = entry.name, 1
            while known.setdefault(entry.key, entry) != entry:
                number += 1
                entry = replace(entry, name=f"{name} {number}")
        return self._of(known.values(), {**other.pictures, **self.pictures})

    def taught_otherwise(self, other: "Library") -> list[str]:
        """The names of the abilities to which the two give different sentences."""
        own = {key: rule.sentences for key, rule in self.abilities().items() if rule.sentences}
        theirs = ((key, rule) for key, rule in other.abilities().items() if rule.sentences)
        return [rule.name for key, rule in theirs if own.get(key, rule.sentences) != rule.sentences]

    def abilities(self) -> dict[str, NamedRule]:
        """By the `name_key` of each."""
        return {name_key(entry.name): entry.rule for entry in self.entries if entry.rule}

    def ability(self, name: str) -> NamedRule | None:
        """Whatever the case, spacing and punctuation. If it has no text, the catalogue's."""
        key = name_key(name)
        own, listed = self.abilities().get(key), (e for b in self.books() for e in b.entries)
        texts = [e for e in listed if e.text and e.kind != "unit" and name_key(e.name) == key]
        if entry := min(texts, key=lambda each: each.kind != "ability", default=None):
            rule = NamedRule(name=entry.name, text=entry.text)
            return completed(own or rule, rule)
        return own

    def books(self) -> tuple[Book, ...]:
        return tuple(entry.book for entry in self.entries if entry.book is not None)

    def with_books(self, books: Iterable[Book]) -> Self:
        """Each in place of its namesake. The GM's own weapons and abilities are kept apart."""
        return self.having(
            Kept(kind="catalogue", name=b.name, game="trench", book=b) for b in books
        )

    def teaching(self, rule: NamedRule) -> Self:
        """With this ability in place of its namesake, whose text stays if it brings none."""
        if not rule.text and (known := self.ability(rule.name)):
            rule = replace(rule, text=known.text)
        return self.having([Kept(kind="ability", name=rule.name, game="trench", rule=rule)])

    def armoury(self) -> tuple[Sheet, ...]:
        return tuple(entry.sheet for entry in self.entries if entry.sheet is not None)

    def _of(self, entries: Iterable[Kept], pictures: Mapping[str, bytes]) -> Self:
        kept = tuple(entries)
        shown = {name for entry in kept for name in entry.pictures()}
        return replace(self, entries=kept, pictures={n: pictures[n] for n in sorted(shown)})


def completed(rule: NamedRule, other: NamedRule) -> NamedRule:
    """With the other's text and sentences where it has none."""
    return replace(rule, text=rule.text or other.text, sentences=rule.sentences or other.sentences)


def kept_from(state: State, ids: Iterable[int], name: str) -> Kept:
    """Some things of a mat as an entry. What they are decides its kind."""
    mat = cutting(state.mat, ids)
    things = list(mat.things())
    if mat.figures:
        kind: Kind = "character" if len(mat.figures) == 1 else "warband"
        mat = mat.put(*(replace(t, on_mat=True) for t in things if isinstance(t, Figure)))
        edition = getattr(state.rules, "edition", None)
        return Kept(kind=kind, name=name, game=state.rules.key, mat=mat, edition=edition)
    spell = bool(mat.templates) and all(
        isinstance(t, Template) or t in mat.counters for t in things
    )
    return Kept(kind="template" if spell else "terrain", name=name, mat=mat)


def weapons_on(sheet: Sheet | None) -> list[Kept]:
    """A library entry for each weapon that has a name."""
    apart = sheet.weapons_apart() if sheet is not None else {}
    return [
        Kept(kind="weapon", name=n, game=game_of(own), sheet=own) for n, own in apart.items() if n
    ]


def armed(figure: Figure, weapon: Sheet | None) -> Figure:
    """The figure with one more weapon."""
    return figure if weapon is None else replace(figure, sheet=weapon.arming(figure))


def encode_library(library: Library) -> bytes:
    return to_json({"format": _FORMAT, "version": LIBRARY_VERSION, "library": library})


def is_library(data: bytes) -> bool:
    return f'"{_FORMAT}"'.encode() in data[:200]


def decode_library(data: bytes) -> Library:
    data = as_utf8(data)
    document = json_of(data) if data.lstrip().startswith(b"{") else None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise FileProblem("library.not_a_library")
    library = from_plain(upgraded(document, LIBRARY_STEPS).get("library"), Library)
    for entry in library.entries:
        if entry.mat is not None:
            check_mat(entry.mat, library.pictures)
    return library


def open_library(path: Path) -> Library:
    """Empty if there is no such file yet."""
    return Library() if is_absent(path) else decode_library(read_bytes(path))


def save_library(path: Path, library: Library) -> None:
    data = encode_library(library)
    try:
        check_file_size(len(data))
        decode_library(data)
    except FileProblem as problem:
        raise FileProblem("file.would_not_read_back", why=problem.message) from None
    write_safely(path, data)


def change_library(path: Path, change: Callable[[Library], Library]) -> Library:
    """Starts from the file as it is now, so another window's entries stay.

    A file that cannot be read raises FileProblem, and so is never overwritten.
    """
    changed = change(open_library(path))
    save_library(path, changed)
    return changed
