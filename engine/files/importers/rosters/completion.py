"""Filling in what a roster only names, from the catalogue and the library's abilities."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from engine.files.catalogue import Book, Listed, ListedKind
from engine.files.importers.rosters.abilities import with_known_abilities
from engine.files.importers.rosters.entries import kit_of, rule_is_a_keyword, unit_of, weapon_of
from engine.files.importers.rosters.lookup import Hit, Lookup, Match
from engine.files.importers.text import folded, name_key
from engine.mat import Figure
from engine.play import msg
from engine.play.sentences.clauses import NamedRule
from engine.trench import Profile, Weapon, profile_of
from engine.trench.keywords import read_keywords, tidied
from engine.trench.profiles import Kit

_USUAL_BASE = 25
_RULES: tuple[ListedKind, ...] = ("ability", "kit", "weapon", "keyword")


@dataclass
class Sought:
    """What the catalogue is told of one model."""

    unit: Hit | None = None
    codes: Mapping[str, str] = field(default_factory=dict)
    """The roster's id for each name."""


class Completion:
    """It notes each doubt in `remarks`. What a model already has is never changed."""

    def __init__(
        self,
        books: Iterable[Book],
        abilities: Mapping[str, NamedRule],
        edition: str | None = None,
    ) -> None:
        books = list(books)
        fitting = [b for b in books if None in (edition, b.edition) or b.edition == edition]
        self._lookup, self._abilities = Lookup(fitting), abilities
        self.has_books = bool(fitting)
        self.remarks = [msg("import.catalogue_unused")] * (len(fitting) < len(books))

    def sought(self, names: Iterable[str], codes: Mapping[str, str] | None = None) -> Sought:
        """By the first of its names that is a unit's."""
        sought = Sought(codes=codes or {})
        matches = (self._find(name, ("unit",), sought) for name in names)
        if match := next(filter(None, matches), None):
            sought.unit = match.hits[0]
            if len({unit_of(hit.entry).base_mm for hit in match.hits}) > 1:
                sought.unit = Hit(sought.unit.book, replace(match.entry, base_varies=True))
        return sought

    def weapon(self, name: str, sought: Sought) -> Weapon | None:
        """One that the catalogue gives with different numbers is a guess."""
        if (match := self._find(name, ("weapon",), sought)) is None:
            return None
        weapon, *others = (weapon_of(hit.entry) for hit in match.hits)
        if any(_numbers(other) != _numbers(weapon) for other in others):
            self.remarks.append(msg("import.listed_twice", name=name, book=match.hits[0].book))
            weapon = replace(weapon, guessed=True)
        return replace(weapon, name=name)

    def base(self, model: Figure, sought: Sought) -> Figure | None:
        """With its unit's base. None if the catalogue gives none."""
        if sought.unit is None or not re.search("[0-9]", sought.unit.entry.values.get("base", "")):
            return None
        unit = unit_of(sought.unit.entry)
        if sought.unit.entry.base_varies:
            self.remarks.append(msg("import.base_varies", name=model.name, size=unit.base_mm))
        sheet = replace(profile_of(model), oval_mm=profile_of(unit).oval_mm)
        return replace(model, base_mm=unit.base_mm, sheet=sheet)

    def filled(self, model: Figure, sought: Sought) -> Figure:
        """With numbers for its guessed weapons, keywords for its kit, and its rules."""
        profile, notes = profile_of(model), model.notes
        weapons = tuple(self._surer(weapon, model, sought) for weapon in profile.weapons)
        rules = {name_key(rule.name): rule for rule in profile.abilities}
        kit = list(profile.kit)
        for place, piece in enumerate(profile.kit):
            if match := self._find(piece.name, ("kit", "ability"), sought):
                bare = piece == Kit(name=piece.name)
                kit[place] = replace(kit_of(match.entry), name=piece.name) if bare else piece
                _note_rule(rules, piece.name, match.entry.text)
        for weapon in weapons:
            match = self._find(weapon.name, ("weapon",), sought)
            if match and not rule_is_a_keyword(weapon):
                _note_rule(rules, weapon.name, match.entry.text)
            elif match and match.entry.text and f"{weapon.name}:" not in notes:
                notes = f"{notes}\n{weapon.name}: {match.entry.text}".strip()
        for name in (*(w.name for w in weapons), *(piece.name for piece in kit)):
            if name_key(name) in self._abilities:
                rules.setdefault(name_key(name), NamedRule(name=name))
        abilities = tuple(self._with_text(rule, sought) for rule in rules.values())
        profile = replace(profile, weapons=weapons, kit=tuple(kit), abilities=abilities)
        return with_known_abilities(replace(model, sheet=profile, notes=notes), self._abilities)

    def mended(self, model: Figure, warband: Iterable[Figure] = ()) -> Figure:
        """A model that is on the mat already.

        Its base of 25 mm was assumed if its whole `warband` has those, or if a weapon was guessed.
        """
        if not isinstance(profile := model.sheet, Profile):
            return model
        # An import writes the unit at the head of the notes, where it is not the name.
        head = model.notes.partition("\n")[0].partition(":")[0]
        sought = self.sought([head, model.name, re.sub(r" [0-9]+$", "", model.name)])
        model = replace(model, sheet=self._sorted(profile, sought))
        usual = model.base_mm == _USUAL_BASE and not profile.oval_mm
        listed = self.base(model, sought) if usual else None
        guessed = any(each.guessed for each in profile.weapons)
        if listed and (guessed or all(each.base_mm == _USUAL_BASE for each in warband)):
            model = listed
        elif listed and listed.base_mm != model.base_mm:
            self.remarks.append(msg("import.base_kept", name=model.name, size=listed.base_mm))
        return self.filled(model, sought)

    def equipped(self, unit: Hit) -> Figure:
        """A model of the unit, with what it always has."""
        figure, innate = unit_of(unit.entry), self._lookup.innate(unit)
        profile = replace(
            profile_of(figure),
            weapons=tuple(weapon_of(each) for each in innate if each.kind == "weapon"),
            kit=tuple(kit_of(each) for each in innate if each.kind == "kit"),
            abilities=tuple(_rule_of(each) for each in innate if each.kind == "ability"),
        )
        return self.filled(replace(figure, sheet=profile), Sought(unit))

    def _sorted(self, profile: Profile, sought: Sought) -> Profile:
        """Older files hold kit and abilities among the keywords."""
        keywords, kit, rules = list(profile.keywords), list(profile.kit), list(profile.abilities)
        for name in read_keywords(profile.keywords).reminders:
            if match := self._find(name, ("ability", "kit"), sought):
                keywords = [each for each in keywords if each.strip() != name]
                kit += [Kit(name=name)] * (match.entry.kind == "kit")
                rules = [NamedRule(name=name)] * (match.entry.kind != "kit") + rules
        return replace(profile, keywords=tuple(keywords), kit=tuple(kit), abilities=tuple(rules))

    def _surer(self, weapon: Weapon, model: Figure, sought: Sought) -> Weapon:
        found = self.weapon(weapon.name, sought) if weapon.guessed else None
        bare = folded(weapon.name) == "unarmed" and not (weapon.keywords or weapon.shoots)
        if bare and found is None and sought.unit is not None:
            innate = [e for e in self._lookup.innate(sought.unit) if e.kind == "weapon"]
            if len(own := [w for w in map(weapon_of, innate) if not w.shoots]) == 1:
                found = own[0]
                self.remarks.append(msg("import.own_weapon", name=model.name, weapon=found.name))
        return weapon if found is None else replace(found, off_hand=weapon.off_hand)

    def _with_text(self, rule: NamedRule, sought: Sought) -> NamedRule:
        match = None if rule.text else self._find(rule.name, _RULES, sought)
        return replace(rule, text=match.entry.text) if match else rule

    def _find(self, name: str, kinds: tuple[ListedKind, ...], sought: Sought) -> Match | None:
        match = self._lookup.find(name, kinds, sought.unit, sought.codes.get(name, ""))
        if match and not match.exact:
            self.remarks.append(msg("import.taken_for", name=name, listed=match.entry.name))
        return match


def _rule_of(entry: Listed) -> NamedRule:
    return NamedRule(name=entry.name, text=entry.text)


def _numbers(weapon: Weapon) -> object:
    return (weapon.range, weapon.fights, set(map(tidied, weapon.keywords)))


def _note_rule(rules: dict[str, NamedRule], name: str, text: str) -> None:
    """Kit that turns out to have no special rule leaves nothing to the GM."""
    rule = rules.get(name_key(name), NamedRule(name=name))
    rules[name_key(name)] = rule = replace(rule, text=rule.text or text)
    if not rule.text and not rule.sentences:
        del rules[name_key(name)]
