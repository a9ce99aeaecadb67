"""A sheet's weapons, armour and spells, in one line each."""

from engine.myst.sheet import (
    AREAS,
    DAMAGE_TYPES,
    LOCATIONS,
    Armour,
    Deed,
    Weapon,
    condition_label,
)
from engine.play import Message, msg, verbatim


def _line(name: Message, facts: list[Message]) -> Message:
    return msg("myst.sheet.line", name=name, facts=tuple(facts)) if facts else name


def _damage(of: Weapon | Deed) -> list[Message]:
    if of.damage and of.damage_type:
        return [msg("myst.sheet.damage", dice=of.damage, kind=DAMAGE_TYPES[of.damage_type])]
    return [verbatim(of.damage)] if of.damage else []


def weapon_summary(weapon: Weapon) -> Message:
    facts = _damage(weapon)
    if weapon.reach:
        facts.append(msg("myst.roll.term", what=msg("myst.melee.reach"), value=weapon.reach))
    if weapon.range:
        facts.append(msg("myst.metres", metres=weapon.range))
    return _line(weapon.label, facts)


def armour_summary(piece: Armour) -> Message:
    facts = [verbatim(f"{piece.cut}/{piece.impact}/{piece.point}")]
    if piece.penalty:
        facts.append(verbatim(f"-{piece.penalty}"))
    if len(piece.covers) < len(LOCATIONS):
        facts += (LOCATIONS[each] for each in piece.covers)
    return _line(verbatim(piece.name) if piece.name else msg("myst.armour"), facts)


def spell_summary(spell: Deed) -> Message:
    facts = _damage(spell)
    if spell.condition:
        facts.append(condition_label(spell.condition))
    if spell.area != "none":
        facts.append(msg("myst.sheet.area", shape=AREAS[spell.area], metres=spell.size))
    if spell.cooldown:
        facts.append(msg("myst.sheet.cooldown", rounds=spell.cooldown))
    return _line(spell.label, facts)
