"""Finding a catalogue's entries by the names that a roster gives them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from engine.files.catalogue import Book, Listed, ListedKind
from engine.files.importers.text import folded

_SHORTEST_WITH_A_SLIP = 7
_LONGEST_WITH_A_SLIP = 50
_MOST_NAMESAKES = 100


class Hit(NamedTuple):
    book: str
    entry: Listed


class Match(NamedTuple):
    hits: list[Hit]
    """Those that fit equally well. There is at least one."""
    exact: bool

    @property
    def entry(self) -> Listed:
        return self.hits[0].entry


_Index = dict[str, list[Hit]]


def plain_key(name: str) -> str:
    """So that "Trench Knife" is a knife, and "Frag Grenades" a frag grenade."""
    return folded(name.replace("\u0131", "i")).removeprefix("trench").removesuffix("s")


def alternatives(name: str) -> list[str]:
    """The keys of "Great Sword/Axe" are those of a great sword and a great axe."""
    first, *others = (each.split() for each in name.split("/"))
    whole = [first, *(words if len(words) > 1 else first[:-1] + words for words in others)]
    return [key for words in whole if (key := plain_key(" ".join(words)))]


def _with_a_slip(name: str) -> Iterator[str]:
    """Two names share one of these if they differ by their words' order and one long word's letter.

    A likeness of the whole name would take a Gas Grenade Launcher for a Grenade Launcher.
    """
    words = sorted(filter(None, map(plain_key, re.split(r"[\s-]+", name))))
    for place, word in enumerate(words if len(name) <= _LONGEST_WITH_A_SLIP else ()):
        rest = " ".join(words[:place] + words[place + 1 :])
        yield f"{rest}|{word}"
        if len(word) >= _SHORTEST_WITH_A_SLIP and word.isalpha():
            yield from (f"{rest}|{word[:n]}{word[n + 1 :]}" for n in range(1, len(word)))


class Lookup:
    def __init__(self, books: Iterable[Book]) -> None:
        # In an order that does not depend on which file came first.
        books = sorted(books, key=lambda book: book.name)
        self.hits = [Hit(book.name, entry) for book in books for entry in book.entries]

    def find(
        self, name: str, kinds: tuple[ListedKind, ...], unit: Hit | None = None, code: str = ""
    ) -> Match | None:
        """Of the first of the kinds that has it. `code` is a roster's id for it, the last resort.

        Of namesakes, those listed under the `unit` come first, and then those of its file.
        """
        for exact, hits in self._attempts(name, code):
            for kind in kinds:
                if found := [hit for hit in hits if hit.entry.kind == kind]:
                    if not exact and len({plain_key(hit.entry.name) for hit in found}) > 1:
                        found = _same_model(found)
                    if found:
                        best = max(_nearness(hit, unit) for hit in found)
                        return Match([h for h in found if _nearness(h, unit) == best], exact)
        return None

    def innate(self, unit: Hit) -> list[Listed]:
        """What a model of that unit always has."""
        return self._innate.get((unit.book, unit.entry.model), [])

    def _attempts(self, name: str, code: str) -> Iterator[tuple[bool, list[Hit]]]:
        if not self.hits:
            return
        yield True, self._by_name.get(plain_key(name), [])
        yield True, self._by_variant.get(plain_key(name), [])
        yield True, _gathered(self._by_alternative, alternatives(name))
        yield False, _gathered(self._by_slip, _with_a_slip(name))
        for index in (self._by_name, self._by_variant):
            yield False, index.get(plain_key(code), [])

    def _index(self, keys: Callable[[Listed], Iterable[str]]) -> _Index:
        index: _Index = defaultdict(list)
        for hit in self.hits:
            for key in filter(None, set(keys(hit.entry))):
                index[key] += [hit] * (len(index[key]) < _MOST_NAMESAKES)
        return index

    @cached_property
    def _by_name(self) -> _Index:
        return self._index(lambda entry: [plain_key(entry.name)])

    @cached_property
    def _by_variant(self) -> _Index:
        return self._index(lambda entry: map(plain_key, entry.also))

    @cached_property
    def _by_alternative(self) -> _Index:
        return self._index(lambda entry: alternatives(entry.name))

    @cached_property
    def _by_slip(self) -> _Index:
        return self._index(lambda e: (key for n in (e.name, *e.also) for key in _with_a_slip(n)))

    @cached_property
    def _innate(self) -> dict[tuple[str, str], list[Listed]]:
        innate = defaultdict(list)
        for book, entry in self.hits:
            if entry.innate and entry.kind != "unit":
                innate[book, entry.model].append(entry)
        return innate


def _gathered(index: _Index, keys: Iterable[str]) -> list[Hit]:
    return list({id(hit): hit for key in keys for hit in index.get(key, ())}.values())


def _same_model(hits: list[Hit]) -> list[Hit]:
    """A name that is nearly that of two different things is neither."""
    models = {hit.entry.model for hit in hits}
    return hits if hits[0].entry.kind == "unit" and len(models) == 1 and "" not in models else []


def _nearness(hit: Hit, unit: Hit | None) -> int:
    if unit is None or hit.book != unit.book:
        return 0
    return 2 if hit.entry.model and hit.entry.model == unit.entry.model else 1
