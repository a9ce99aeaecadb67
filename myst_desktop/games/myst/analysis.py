"""Myst's part in preparing: how its characters are listed, and who analyses its mats."""

from engine.mat import Figure, Sheet
from engine.myst import Character, Weapon, sheet_of
from engine.myst.analysis.analyst import MystAnalyst
from engine.myst.sheet import ability_name
from myst_desktop.features.game_part import GamePart
from myst_desktop.i18n.wording import tr, word
from myst_desktop.widgets.basic import capitalised

_SECONDARIES = ("athletics", "melee", "ranged", "defence")


class _MystPart(GamePart):
    analyst = MystAnalyst()

    def columns(self) -> list[str]:
        abilities = (capitalised(word(ability_name(key))) for key in ("agility", *_SECONDARIES))
        return [*abilities, tr("Weapons"), tr("Other abilities")]

    def cells(self, figure: Figure) -> list[str]:
        sheet = sheet_of(figure)
        numbers = [sheet.primaries.get("agility"), *map(sheet.secondaries.get, _SECONDARIES)]
        weapons = (f"{word(weapon.label)} ({_described(weapon)})" for weapon in sheet.weapons)
        others = (
            f"{word(ability_name(key))} {value}"
            for key, value in (*sheet.primaries.items(), *sheet.secondaries.items())
            if key not in ("agility", *_SECONDARIES)
        )
        return [*("" if n is None else str(n) for n in numbers), *map(", ".join, (weapons, others))]

    def describe_weapons(self, sheet: Sheet) -> str:
        return ", ".join(map(_described, sheet.weapons if isinstance(sheet, Character) else ()))


def _described(weapon: Weapon) -> str:
    if not weapon.ranged:
        return tr("Reach {reach:+}", reach=weapon.reach)
    return tr("Range {metres} m", metres=weapon.range) if weapon.range else tr("Ranged")


PART = _MystPart()
