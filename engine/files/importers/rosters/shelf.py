"""The catalogue's entries as the library's own, so that a search can offer them."""

from collections.abc import Iterator
from functools import cached_property

from engine.files.catalogue import ListedKind
from engine.files.importers.rosters.completion import Completion, Sought
from engine.files.importers.rosters.entries import weapon_of
from engine.files.importers.rosters.lookup import Hit, plain_key
from engine.files.importers.text import folded
from engine.files.library import Kept, Library
from engine.mat import Figure, Mat
from engine.play.sentences.clauses import NamedRule
from engine.trench import Profile

_OFFERED: tuple[ListedKind, ...] = ("unit", "weapon", "ability")


class Shelf:
    def __init__(self, library: Library) -> None:
        self._library = library

    @cached_property
    def _completion(self) -> Completion:
        return Completion(self._library.books(), self._library.abilities())

    @cached_property
    def _named(self) -> list[tuple[str, Hit]]:
        """One of each name, but for those that the GM has an entry for."""
        hits: dict[tuple[str, str], Hit] = {}
        for book in self._library.books():
            for entry in book.listing(*_OFFERED):
                hits.setdefault((entry.kind, plain_key(entry.name)), Hit(book.name, entry))
        for kept in self._library.entries:
            hits.pop((kept.kind, plain_key(kept.name)), None)
        order = sorted(hits, key=lambda key: (_OFFERED.index(hits[key].entry.kind), key))
        return [(folded(hits[key].entry.name), hits[key]) for key in order]

    def matching(self, search: str, kind: str = "") -> Iterator[Kept]:
        """By every word. A unit is of the kind "character"."""
        words, kind = [folded(word) for word in search.split()], kind.replace("character", "unit")
        for name, hit in self._named if any(words) else ():
            if kind in ("", hit.entry.kind) and all(word in name for word in words):
                yield self._kept(hit)

    def _kept(self, hit: Hit) -> Kept:
        entry = hit.entry
        if entry.kind == "unit":
            mat = Mat().put(self._completion.equipped(hit))
            return Kept(kind="character", name=entry.name, game="trench", mat=mat)
        if entry.kind == "ability":
            rule = NamedRule(name=entry.name, text=entry.text)
            return Kept(kind="ability", name=entry.name, game="trench", rule=rule)
        weapon = self._completion.weapon(entry.name, Sought()) or weapon_of(entry)
        bearer = Figure(name="", at=(0, 0), sheet=Profile(weapons=(weapon,)))
        sheet = self._completion.filled(bearer, Sought()).sheet
        return Kept(kind="weapon", name=entry.name, game="trench", sheet=sheet)
