"""Reading BattleScribe catalogues: plain, zipped, or a whole archive of them."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.files.archives import check_unpacked_size, opened_archive, read_member
from engine.files.catalogue import MAX_LISTED, Book, Listed, ListedKind
from engine.files.errors import FileProblem
from engine.files.importers.result import MAX_TEXT_BYTES, check_figure_count
from engine.files.importers.rosters.battlescribe import (
    Written,
    cost,
    costs_of,
    listed_in,
    rule_text,
    tree_of,
    xml_root,
)
from engine.files.importers.rosters.editions import edition_of
from engine.files.importers.rosters.entries import kit_of, unit_of, weapon_of
from engine.files.importers.text import ZIP, Fields, as_utf8, fields, flag, folded, line, prose
from engine.trench import profile_of

SUFFIXES = (".cat", ".gst", ".catz", ".gstz")
MAX_BOOKS = 50
_ROOT = re.compile(rb"[^<]{0,200}(<[?!][^<]*)*<(\w+:)?(catalogue|gameSystem)[\s>]", re.IGNORECASE)
_HEAD = 4000
_MOST_NAMES = 20
_KEYS_OF_OURS = {"type", "range", "keywords", "modifiers", "rules", "description"}


def is_catalogue(data: bytes) -> bool:
    if not data.startswith(ZIP):
        return _begins_as_one(data)
    with suppress(FileProblem), opened_archive(data) as archive:
        return bool(_members(archive))
    return False


def _begins_as_one(data: bytes) -> bool:
    # Without its zeros, UTF-16 begins as any other text does.
    return bool(_ROOT.match(data[:_HEAD].replace(b"\0", b"")))


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """None of an archive that holds a roster. macOS adds a hidden twin of each file."""
    files = [m for m in archive.infolist() if not re.search(r"/$|(^|/)\.", m.filename)]
    if any(member.filename.lower().endswith(".ros") for member in files):
        return []
    named = [member for member in files if member.filename.lower().endswith(SUFFIXES[:2])]
    if named or len(files) != 1 or files[0].compress_type != zipfile.ZIP_DEFLATED:
        return named
    with archive.open(files[0]) as only:
        return files if _begins_as_one(only.read(_HEAD)) else []


def read_catalogue(data: bytes) -> list[Book]:
    """Raises FileProblem, and nothing else."""
    if books := [book for book in _books(data) if book.entries]:
        return books
    raise FileProblem("import.empty_catalogue" if is_catalogue(data) else "import.not_a_catalogue")


def _books(data: bytes) -> list[Book]:
    if not data.startswith(ZIP):
        return [_book(data)]
    with opened_archive(data) as archive:
        members = _members(archive)
        check_book_count(len(members))
        check_unpacked_size(sum(member.file_size for member in members), MAX_TEXT_BYTES)
        texts = [read_member(archive, member) for member in members]
    return [_book(text) for text in texts]


def check_book_count(count: int) -> None:
    if count > MAX_BOOKS:
        raise FileProblem("import.too_many_books", most=MAX_BOOKS)


def _check_entry_count(count: int) -> None:
    if count > MAX_LISTED:
        raise FileProblem("import.too_many_entries", most=MAX_LISTED)


def _book(data: bytes) -> Book:
    if len(data) > MAX_TEXT_BYTES:
        raise FileProblem("import.text_too_large", megabytes=MAX_TEXT_BYTES // 2**20)
    if not _begins_as_one(data):
        raise FileProblem("import.not_a_catalogue" if data.strip() else "file.empty")
    text = as_utf8(data).decode().rstrip("\0\x1a")
    _check_entry_count(text.count("<profile ") + text.count("<rule "))
    top = fields(tree_of(xml_root(text)))
    entries: dict[str, Listed] = {}
    ours, foreign, wording = "trench" in folded(line(top.get("name"))), False, set[str]()
    counts: Counter[str] = Counter()
    for entry, written in _entries(top, _Model()):
        entries[repr(entry)] = entry
        counts[entry.kind] += 1
        check_figure_count(counts["unit"])
        _check_entry_count(counts.total())
        if written is not None:
            ours = ours or _is_ours(written)
            foreign = foreign or not written.values.keys() <= _KEYS_OF_OURS
            wording |= {written.kind, *written.values, entry.values.get("keywords", "")}
    if foreign and not ours:
        raise FileProblem("import.other_games_catalogue")
    return Book(
        name=line(top.get("name")) or line(top.get("id")) or "?",
        revision=int(cost(top.get("revision"))),
        edition=edition_of(sorted(wording))[0],
        entries=tuple(entries.values()),
    )


def _is_ours(profile: Written) -> bool:
    """Other games have units and weapons too, with other characteristics."""
    keys = profile.values.keys()
    armed = "range" in keys and (keys <= _KEYS_OF_OURS or keys >= {"type", "keywords"})
    return armed or profile.kind == "battlekit" or keys >= {"ranged", "melee"}


class _Model(NamedTuple):
    """What a model's entry says of the profiles under it."""

    name: str = ""
    variants: tuple[str, ...] = ()
    keywords: str = ""
    costs: tuple[float, float] | None = None

    @classmethod
    def of(cls, node: Fields) -> "_Model":
        links = listed_in(node, "categorylinks")[:_MOST_NAMES]
        keywords = ", ".join(line(link.get("name")) for link in links)
        variants = tuple(dict.fromkeys(_settings(node, "name")))[:_MOST_NAMES]
        return cls(line(node.get("name")), variants, keywords, costs_of(node))


def _entries(node: Fields, model: _Model) -> Iterator[tuple[Listed, Written | None]]:
    if is_model := line(node.get("type")) == "model":
        model = _Model.of(node)
    # A model's cost is its unit's, and not that of each weapon and ability that it has.
    costs = (0.0, 0.0) if is_model else costs_of(node)
    for key, value in node.items():
        for child in map(fields, value if isinstance(value, list) else ()):
            name = line(child.get("name"))
            if not key.endswith(("profiles", "rules")):
                yield from _entries(child, model)
            elif name and key in ("rules", "sharedrules"):
                text = rule_text([prose(child.get("description"))])
                yield Listed(kind="keyword", name=name, text=text), None
            elif name and key.endswith("profiles"):
                written = Written.of(child)
                shown = not flag(child.get("hidden")) and not any(_settings(child, "hidden"))
                entry = replace(written.listed(), model=model.name, innate=is_model and shown)
                if entry.kind == "unit":
                    yield _costing(_as_unit(entry, child, model), model.costs or costs), written
                else:
                    yield _costing(entry, costs), written


def _costing(entry: Listed, costs: tuple[float, float]) -> Listed:
    ducats, glory = (max(0, round(each)) for each in costs)
    return replace(entry, ducats=ducats, glory=glory)


def _as_unit(unit: Listed, profile: Fields, model: _Model) -> Listed:
    names = dict.fromkeys([model.name, *_settings(profile, "name"), *model.variants])
    characteristics = listed_in(profile, "characteristics")
    bases = (line(c.get("typeid")) for c in characteristics if line(c.get("name")) == "Base")
    return replace(
        unit,
        values=unit.values | ({"keywords": model.keywords} if model.keywords else {}),
        also=tuple(name for name in names if name and name != unit.name)[:_MOST_NAMES],
        base_varies=any(_settings(profile, next(bases, "?"))),
    )


def _settings(node: Fields, field: str) -> Iterator[str]:
    """The values that its modifiers give a field, on one condition or another."""
    for each in listed_in(node, "modifiers"):
        if (each.get("field"), each.get("type")) == (field, "set"):
            yield line(each.get("value"))
    for group in listed_in(node, "modifiergroups"):
        yield from _settings(group, field)


def catalogue_summary(books: Iterable[Book]) -> dict[str, Any]:
    """As `myst-desktop inspect` prints it."""
    books = list(books)

    def listing(kind: ListedKind) -> list[dict[str, Any]]:
        rows = (_plain(entry) for book in books for entry in book.listing(kind))
        return list({repr(row): row for row in rows}.values())

    return {
        "title": ", ".join(book.name for book in books),
        "rules": "trench",
        "edition": next(filter(None, (book.edition for book in books)), None),
        "weapons": listing("weapon"),
        "units": listing("unit"),
        "kit": listing("kit"),
        "abilities": listing("ability"),
        "warnings": [],
    }


def _plain(entry: Listed) -> dict[str, Any]:
    plain: dict[str, Any] = {"name": entry.name}
    if entry.kind == "weapon":
        weapon = weapon_of(entry)
        plain |= {"range": weapon.range, "melee": weapon.fights, "keywords": list(weapon.keywords)}
    elif entry.kind == "kit":
        plain |= {"armour": (kit := kit_of(entry)).armour, "keywords": list(kit.keywords)}
    elif entry.kind == "unit":
        profile = profile_of(figure := unit_of(entry))
        plain |= {key: getattr(profile, key) for key in ("move", "ranged", "melee", "armour")}
        plain |= {"base_mm": figure.base_mm}
    return plain | {key: value for key in ("ducats", "glory") if (value := getattr(entry, key))}
