"""The weapon, kit or model that a roster's or a catalogue's entry describes."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from engine.files.catalogue import Listed
from engine.files.importers.rosters.spellings import (
    GUESSED_RANGES,
    model_from,
    model_keywords,
    numbers_in,
    weapon_from,
    weapon_keywords,
)
from engine.files.importers.text import folded, line
from engine.mat import Figure
from engine.play import Message, msg
from engine.trench import COMMON_WEAPONS, Weapon, profile_of
from engine.trench.keywords import is_tag, tidied
from engine.trench.profiles import MAX_BONUS, MAX_COST, Kit

_OUR_OWN = ("IGNORE ARMOUR ON CRITICAL", "ONE TARGET", "SHOOT TWICE")
_RULES_AS_KEYWORDS = {
    folded(weapon.name): own
    for weapon in COMMON_WEAPONS.values()
    if (own := tuple(each for each in weapon.keywords if each in _OUR_OWN))
}
"""The special rules of common weapons, which the app applies as keywords of its own."""


def _unheard(_: Message) -> None:
    return None


def weapon_of(entry: Listed, remark: Callable[[Message], None] = _unheard) -> Weapon:
    name, reach = entry.name, line(entry.values.get("range"))
    written = ",".join(entry.values.get(key, "") for key in ("modifiers", "keywords"))
    written += "," + ",".join(_RULES_AS_KEYWORDS.get(folded(name), ()) if entry.text else ())
    kind = folded(entry.values.get("type", ""))
    if re.search("[0-9]|melee", folded(reach)) or "melee" in kind:
        weapon = weapon_from(name, reach, written)
        if set(numbers_in(reach)) - {weapon.range}:
            stat, value = msg("import.stat.range"), weapon.range
            remark(msg("import.stat_taken", name=name, stat=stat, written=reach, value=value))
            return replace(weapon, guessed=True)
        return weapon
    remark(msg("import.guessed_range", name=name))
    inches = next((GUESSED_RANGES[each] for each in GUESSED_RANGES if each in kind), 0)
    return replace(weapon_from(name, str(inches), written), guessed=True)


def rule_is_a_keyword(weapon: Weapon) -> bool:
    """Whether its special rule is applied already, and so needs no ability."""
    own = _RULES_AS_KEYWORDS.get(folded(weapon.name))
    return own is not None and set(own) <= set(weapon.keywords)


def kit_of(entry: Listed) -> Kit:
    keywords = dict.fromkeys(weapon_keywords(entry.values.get("keywords", ""), shoots=False))
    shares = [each for each in keywords if re.fullmatch("-[0-9] INJURY MODIFIER", each)]
    return Kit(
        name=entry.name,
        keywords=tuple(each for each in keywords if each not in shares),
        armour=max(-MAX_BONUS, sum(int(each[:2]) for each in shares)),
    )


def unit_of(entry: Listed) -> Figure:
    """With no weapons and no abilities."""
    words = [line(each) for each in entry.values.get("keywords", "").split(",")]
    keywords = [*model_keywords(words), *map(tidied, filter(is_tag, words))]
    stats = {key: line(value) for key, value in entry.values.items()}
    return priced(model_from(entry.name, stats, (), keywords, _unheard), entry.ducats, entry.glory)


def priced(model: Figure, ducats: float, glory: float) -> Figure:
    ducats, glory = (min(MAX_COST, max(0, round(each))) for each in (ducats, glory))
    return replace(model, sheet=replace(profile_of(model), ducats=int(ducats), glory=int(glory)))
