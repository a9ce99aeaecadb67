"""A model's keywords, numbers and weapons as they are now, with what abilities make of them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from engine.mat import Figure
from engine.mat.derived import derived, derived_many
from engine.play import Message, State, msg
from engine.play.sentences.clauses import Do, Event, NamedRule, Occasion
from engine.play.sentences.firing import is_ticked, key_of, occasions
from engine.trench.clauses.modifiers import (
    Allow,
    Characteristic,
    Exemption,
    Forbid,
    Forbidden,
    Keyword,
    Modifies,
    NaturalWeapon,
    Stat,
    Untargetable,
    WeaponKeyword,
    WeaponRange,
)
from engine.trench.clauses.weighed import STANDING, Always, Weighed
from engine.trench.keywords import Keywords, read_keywords, tidied
from engine.trench.kit import Load, loads
from engine.trench.profiles import MAX_BONUS, MAX_MOVE, MAX_RANGE, Weapon, profile_of

D = TypeVar("D", bound=Do)
_LIMITS: dict[Stat, tuple[int, int]] = {
    "move": (0, MAX_MOVE),
    "dash": (0, MAX_MOVE),
    "height": (0, MAX_MOVE),
    "bloodbath": (1, 12),
    "injury_kept": (1, 6),
    "charge": (0, 2 * MAX_MOVE),
    "range": (1, MAX_RANGE),
    "ranged": (-MAX_BONUS, MAX_BONUS),
    "melee": (-MAX_BONUS, MAX_BONUS),
    "armour": (-MAX_BONUS, 0),
}


class Traits(Struct, frozen=True):
    """Weapons are passed about as they are written: ask here for their keywords and range."""

    model: Figure
    causes: Sequence[Occasion] = ()
    """The sentences that count, in their order."""
    loaded: Sequence[Load] = ()

    def effects(self, kind: type[D]) -> Iterator[tuple[Occasion, D]]:
        return effects_of(kind, self.causes)

    def keywords(self, weapon: Weapon | None = None) -> Keywords:
        """The model's own, with those of the weapon that it is using."""
        return read_keywords(self.written(weapon))

    def written(self, weapon: Weapon | None = None) -> tuple[str, ...]:
        written = profile_of(self.model).all_keywords
        if weapon is not None:
            written += weapon.keywords
            for load in self.loaded:
                written += (load.keyword,) * (load.weapon == weapon.name)
        for cause in self.causes:
            for each in cause.sentence.effects:
                if isinstance(each, Keyword | WeaponKeyword) and _reaches(each, weapon, cause):
                    written = _changed(written, each)
        return written

    def carries(self, keyword: str) -> bool:
        """Whether the model or any of its weapons has the keyword."""
        return any(keyword in self.keywords(weapon) for weapon in (None, *self.weapons))

    def is_heavy(self, weapon: Weapon) -> bool:
        """By the weapon's own keywords, and not by the rest of what the model carries."""
        written = weapon.keywords
        for cause, each in self.effects(Modifies):
            if isinstance(each, Keyword | WeaponKeyword) and _reaches(each, weapon, cause):
                written = _changed(written, each)
        keywords = read_keywords(written)
        return "HEAVY" in keywords and "HEAVY" not in keywords.negated

    def may(self, what: Exemption) -> bool:
        return bool(self.causes) and any(each.what == what for _, each in self.effects(Allow))

    def why_forbidden(self, action: Forbidden) -> Message | None:
        if not self.causes:
            return None
        rules = (cause.rule.name for cause, each in self.effects(Forbid) if each.action == action)
        return next((msg("trench.why.forbidden", rule=name) for name in rules), None)

    def why_not_aimed_at(self, by: Literal["shoot", "fight", "charge"]) -> Message | None:
        kinds = (by,) if by == "charge" else (by, "attack")
        rules = (cause.rule.name for cause, each in self.effects(Untargetable) if each.by in kinds)
        return next((msg("trench.why.untargetable", rule=name) for name in rules), None)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        own = profile_of(self.model).weapons
        if not self.causes:
            return own
        return (*own, *dict.fromkeys(_natural(each) for _, each in self.effects(NaturalWeapon)))

    @property
    def ranged_weapons(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.shoots]

    @property
    def melee_weapons(self) -> list[Weapon]:
        return [w for w in self.weapons if w.fights or "PISTOL" in self.keywords(w)]

    @property
    def move(self) -> float:
        return self.changed("move", profile_of(self.model).move)

    @property
    def ranged(self) -> int:
        return int(self.changed("ranged", profile_of(self.model).ranged))

    @property
    def melee(self) -> int:
        return int(self.changed("melee", profile_of(self.model).melee))

    @property
    def armour(self) -> int:
        return int(self.changed("armour", profile_of(self.model).armour))

    def range(self, weapon: Weapon) -> float:
        if not (self.causes and weapon.shoots):
            return weapon.range
        more = sum(e.amount for _, e in self.effects(WeaponRange) if _is_called(weapon, e.weapon))
        return self.changed("range", weapon.range, more)

    def changed(self, stat: Stat, written: float, more: float = 0) -> float:
        """A number that is set is set first, and then added to."""
        if not self.causes:
            return written
        for _, each in self.effects(Characteristic):
            if each.stat == stat and each.how == "to":
                written = each.amount
            elif each.stat == stat:
                more += each.amount
        least, most = _LIMITS[stat]
        return min(most, max(least, written + more)) if more or written else written


def effects_of(kind: type[D], causes: Sequence[Occasion]) -> Iterator[tuple[Occasion, D]]:
    if not causes:
        return iter(())
    return ((c, each) for c in causes for each in c.sentence.effects if isinstance(each, kind))


def traits_of(state: State, model: Figure) -> Traits:
    """Outside any roll. The model need not be where the mat has it, nor on the table."""
    if _rules_always_on(state) or profile_of(model).abilities:
        return _standing(state, model)
    return Traits(model, (), loads(state, model))


def keywords_now(state: State, model: Figure, weapon: Weapon | None = None) -> Keywords:
    return traits_of(state, model).keywords(weapon)


def traits_seen_by(occasion: Occasion, model: Figure) -> Traits:
    """For a condition. What is always so is judged on the written profile, so nothing loops."""
    return Traits(model) if occasion.event.kind == STANDING else traits_of(occasion.state, model)


@derived_many(512)
def _standing(state: State, model: Figure) -> Traits:
    rules = _rules_always_on(state)
    if not any(owner and owner.id == model.id for owner, _ in rules):
        rules = [*rules, *((model, rule) for rule in profile_of(model).abilities)]
    causes = ticked(occasions(state, Event(STANDING, model), rules))
    return Traits(model, causes, loads(state, model))


def ticked(found: Iterable[Occasion]) -> list[Occasion]:
    return list(filter(is_ticked, each_once(found)))


def each_once(found: Iterable[Occasion]) -> list[Occasion]:
    """The same aura of two owners counts once, unless it says that it adds up."""
    kept: dict[object, Occasion] = {}
    for each in found:
        shared = not getattr(each.sentence.who, "adds_up", True)
        kept.setdefault((each.rule.name, each.number) if shared else key_of(each), each)
    return list(kept.values())


@derived
def _rules_always_on(state: State) -> list[tuple[Figure | None, NamedRule]]:
    return [each for each in rules_weighed(state) if _has(each[1], Always)]


@derived
def rules_weighed(state: State) -> list[tuple[Figure | None, NamedRule]]:
    """Those that can change a roll, with their owners."""
    return [each for each in state.rules.named_rules(state.mat) if _has(each[1], Weighed)]


def _has(rule: NamedRule, when: type) -> bool:
    return any(isinstance(sentence.when, when) for sentence in rule.sentences)


def _is_called(weapon: Weapon, name: str) -> bool:
    return weapon.name.strip().casefold() == name.strip().casefold()


def _reaches(change: Keyword | WeaponKeyword, weapon: Weapon | None, cause: Occasion) -> bool:
    if isinstance(change, WeaponKeyword):
        return weapon is not None and _is_called(weapon, change.weapon)
    if change.holder == "model":
        return True
    if weapon is not None and "attack" in cause.event.facts:
        # A pistol is a melee weapon only while it fights.
        return change.holder in cause.event.facts
    return weapon is not None and (weapon.shoots if change.holder == "ranged" else weapon.fights)


def _changed(written: tuple[str, ...], change: Keyword | WeaponKeyword) -> tuple[str, ...]:
    keyword = tidied(change.keyword)
    if not keyword:
        return written
    if change.change == "grant":
        return (*written, change.keyword)
    if change.change == "drop":
        return tuple(
            text
            for text in written
            if tidied(text) != keyword and keyword not in read_keywords((text,))
        )
    return (*written, f"{change.change.upper()} {keyword}")


def _natural(weapon: NaturalWeapon) -> Weapon:
    keywords = tuple(filter(None, map(str.strip, weapon.keywords.split(","))))
    return Weapon(name=weapon.name, range=float(weapon.range), keywords=keywords)
