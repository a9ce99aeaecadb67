"""How a figure would change, in words for the preview of an import."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from engine.files.importers.rosters.tally import total_cost
from engine.files.importers.text import name_key
from engine.mat import Figure
from engine.myst import sheet_of
from engine.myst.sheet import ability_name
from engine.myst.sheet_summaries import armour_summary, spell_summary, weapon_summary
from engine.play import Message, Value, msg, verbatim
from engine.trench import Profile, Weapon

_STATS = {"move": "movement", "ranged": "ranged", "melee": "melee", "armour": "armour"}
_NONE = verbatim("–")


def changes(old: Figure, new: Figure) -> list[Message]:
    """Empty only if they are the same."""
    said = _number(msg("import.stat.base"), old.base_mm, new.base_mm)
    if isinstance(new.sheet, Profile):
        had = old.sheet if isinstance(old.sheet, Profile) else Profile()
        said += _of_a_model(had, new.sheet)
        before, after = (total_cost([each]) or _NONE for each in (old, new))
        said += _number(msg("import.stat.cost"), before, after)
    else:
        said += _of_a_character(old, new)
    said += [msg("import.change.notes")] * (old.notes != new.notes)
    return said or [msg("import.change.details")] * (old != new)


def _number(what: Message, old: Value, new: Value) -> list[Message]:
    return [msg("import.change.number", what=what, old=old, new=new)] * (old != new)


def _named(
    old: Iterable[Any], new: Iterable[Any], describe: Callable[[Any], Message]
) -> list[Message]:
    """Of things that have a name."""
    had, has = list(old), list(new)
    for each in list(has):
        if each in had:
            had.remove(each)
            has.remove(each)
    were, are = ({name_key(each.name) for each in listed} for listed in (had, has))
    groups = {
        "gains": [describe(each) for each in has if name_key(each.name) not in were],
        "loses": [describe(each) for each in had if name_key(each.name) not in are],
        "now": [describe(each) for each in has if name_key(each.name) in were],
    }
    return [msg(f"import.change.{key}", names=tuple(all_)) for key, all_ in groups.items() if all_]


def _of_a_model(old: Profile, new: Profile) -> Iterator[Message]:
    for key, stat in _STATS.items():
        yield from _number(msg(f"import.stat.{stat}"), getattr(old, key), getattr(new, key))
    yield from _named(old.weapons, new.weapons, _weapon)
    # An ability may have been among the keywords, and a weapon's rule goes with its weapon.
    arms = {name_key(weapon.name) for weapon in (*old.weapons, *new.weapons)}
    had, has = (_traits(each) for each in (old, new))
    for key, these, those in (("gains", has, had), ("loses", had, has)):
        if names := [these[each] for each in these if each not in those and each not in arms]:
            yield msg(f"import.change.{key}", names=tuple(map(verbatim, names)))
    rules = {name_key(rule.name): rule for rule in old.abilities}
    known = {name_key(piece.name): piece for piece in old.kit}
    better = [r.name for r in new.abilities if rules.get(name_key(r.name)) != r]
    better += [piece.name for piece in new.kit if known.get(name_key(piece.name)) != piece]
    stayed = arms & {name_key(weapon.name) for weapon in old.weapons} | had.keys()
    if names := list(dict.fromkeys(name for name in better if name_key(name) in stayed)):
        yield msg("import.change.rules", names=tuple(map(verbatim, names)))


def _traits(profile: Profile) -> dict[str, str]:
    names = [
        *profile.keywords,
        *(k.name for k in profile.kit),
        *(r.name for r in profile.abilities),
    ]
    return {name_key(name): name for name in names}


def _weapon(weapon: Weapon) -> Message:
    facts = [f"{weapon.range:g}″"] * weapon.shoots + list(weapon.keywords)
    return verbatim(f"{weapon.name} ({', '.join(facts)})" if facts else weapon.name)


def _of_a_character(before: Figure, after: Figure) -> Iterator[Message]:
    old, new = sheet_of(before), sheet_of(after)
    for had, has in ((old.primaries, new.primaries), (old.secondaries, new.secondaries)):
        for name, value in has.items():
            yield from _number(ability_name(name), had.get(name, _NONE), value)
    yield from _number(msg("import.stat.damage_bonus"), old.damage_bonus, new.damage_bonus)
    yield from _named(old.weapons, new.weapons, weapon_summary)
    yield from _named(old.armour, new.armour, armour_summary)
    yield from _named(old.spells, new.spells, spell_summary)
    if old.wound_limits != new.wound_limits:
        yield msg("import.change.now", names=tuple(each.effect for each in new.wound_limits))
    rest = [
        (s.defence, s.spell_points, f.height, f.colour) for s, f in ((old, before), (new, after))
    ]
    if rest[0] != rest[1]:
        yield msg("import.change.details")
