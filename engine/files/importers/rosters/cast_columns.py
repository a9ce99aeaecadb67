"""What a cast list's headers mean, and the character that a row describes."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple
from unicodedata import normalize

from engine.files.importers.text import flag, folded, line, prose
from engine.mat import MAX_BASE_MM, MAX_ROUNDS, Figure, unused_name
from engine.myst import Character, Weapon, ability_key
from engine.myst.sheet import (
    ABILITIES,
    LOCATIONS,
    MAX_DAMAGE,
    MAX_METRES,
    MAX_MODIFIER,
    MAX_PRIMARY,
    MAX_SECONDARY,
)
from engine.play import Message, msg

# The abilities' own names are `ability_key`'s. A test holds both to the translations.
_HEADERS = {
    spelling: meaning
    for meaning, spellings in {
        "name": "name nome character personaggio charactername nomepersonaggio",
        "side": "side fazione faction",
        "melee": "attack attacco",
        "ranged": "adistanza attaccoadistanza rangedattack",
        "weapon": "weapon weapons arma armi",
        "melee_weapon": "meleeweapon armadamischia damischia",
        "ranged_weapon": "rangedweapon armaadistanza",
        "reach": "reach",
        "range": "range gittata",
        "reload": "reload roundstoreload ricarica rounddiricarica",
        "notes": "notes note",
        "base_mm": "base basetta",
        "height": "height altezza",
        "colour": "colour color colore",
        "hidden": "hidden nascosta nascosto",
        "head": "head testa",
        "chest": "chest torace",
        "belly": "belly addome",
        "right_arm": "rightarm bracciodestro",
        "left_arm": "leftarm bracciosinistro",
        "right_leg": "rightleg gambadestra",
        "left_leg": "leftleg gambasinistra",
    }.items()
    for spelling in spellings.split()
}
# With Agility, the seven that the rules list. The app rolls none of these by itself.
_PRIMARIES = {
    *("intelligenza", "volonta", "destrezza", "costituzione", "aspetto", "fortuna"),
    *("intelligence", "will", "willpower", "dexterity", "constitution", "appearance", "luck"),
}
_BOWS = {"bow", "arco", "crossbow", "balestra"}
_LIMITS: dict[str, tuple[int, int]] = {
    "reach": (-MAX_MODIFIER, MAX_MODIFIER),
    "range": (0, MAX_METRES),
    "reload": (0, MAX_ROUNDS),
    "base_mm": (1, MAX_BASE_MM),
    "height": (1, 100),
    "primary": (1, MAX_PRIMARY),
    "secondary": (0, MAX_SECONDARY),
    "other": (0, MAX_SECONDARY),
    **dict.fromkeys(LOCATIONS, (0, MAX_DAMAGE)),
}
_MEASURES = ("range", "base_mm", "height")
_MOST_WEAPONS = 20


class Column(NamedTuple):
    meaning: str
    """One of `_HEADERS`; "primary" or "secondary" for an ability; or "other" if unknown."""
    ability: str = ""

    @property
    def holds_weapons(self) -> bool:
        return self.meaning.endswith("weapon")


def column_of(header: str) -> Column:
    name, _, remark = (part.strip() for part in re.sub(r"\[", "(", header).partition("("))
    bare = folded(name)
    key = ability_key(bare) if ability_key(bare) in ABILITIES else name
    meaning = _HEADERS.get(bare) or _HEADERS.get(bare.rstrip("0123456789"), "")
    if meaning and (bare in _HEADERS or meaning.endswith("weapon")):
        return Column("secondary", meaning) if meaning in ABILITIES else Column(meaning)
    if key == "agility" or bare in _PRIMARIES or folded(remark).startswith("primar"):
        return Column("primary", key)
    if key in ABILITIES or folded(remark).startswith("secondar"):
        return Column("secondary", key)
    return Column("other", header)


class Cell(NamedTuple):
    column: Column
    header: str
    text: str


def character_of(name: str, row: int, cells: list[Cell], omit: Callable[[Message], None]) -> Figure:
    """`omit` is told of each cell that cannot be used."""
    abilities: dict[str, dict[str, int]] = {"primary": {}, "secondary": {}}
    values: dict[str, Any] = {}
    notes, arms = [], []
    for (meaning, ability), header, written in cells:
        text = line(written)
        where: dict[str, Any] = {"row": row, "name": name, "column": header, "written": text}
        if folded(text) in ("na", "nd", "null") or not text.strip("-–—?./ "):
            continue
        if meaning in _LIMITS:
            (low, high), number = _LIMITS[meaning], _number(text)
            fits = number is not None and low <= number <= high
            if number is None or not fits or not (number.is_integer() or meaning in _MEASURES):
                if meaning == "other":
                    notes.append(f"{header}: {prose(written)}")
                else:
                    key = "import.bad_measure" if meaning in _MEASURES else "import.bad_cell"
                    omit(msg(key, low=low, high=high, **where))
            elif ability:
                abilities.get(meaning, abilities["secondary"])[ability] = int(number)
            else:
                values[meaning] = number if meaning in _MEASURES else int(number)
        elif meaning == "notes":
            notes.append(prose(written))
        elif meaning == "hidden":
            values[meaning] = flag(text) and folded(text) != "falso"
        elif meaning == "colour" and re.fullmatch("#[0-9a-fA-F]{6}", text):
            values[meaning] = text
        elif meaning == "colour":
            omit(msg("import.bad_colour", **where))
        else:
            names = filter(None, map(str.strip, re.split("[,;]", text, maxsplit=_MOST_WEAPONS)))
            arms += [(each, meaning) for each in names]
    sheet = Character(
        primaries=abilities["primary"],
        secondaries=abilities["secondary"],
        weapons=_weapons(arms, values),
        damage={place: values[place] for place in LOCATIONS if values.get(place)},
    )
    own = {key: values[key] for key in ("base_mm", "height", "colour", "hidden") if key in values}
    return Figure(name=name, at=(0.0, 0.0), notes="\n".join(notes), sheet=sheet, **own)


def _weapons(arms: list[tuple[str, str]], values: dict[str, Any]) -> tuple[Weapon, ...]:
    """The reach goes to the first melee weapon, and the range and reload to the first ranged."""
    numbers: dict[bool, dict[str, Any]] = {
        False: {key: values[key] for key in ("reach",) if key in values},
        True: {key: values[key] for key in ("range", "reload") if key in values},
    }
    only_shoots = (
        len(arms) == 1 and any(numbers[True].values()) and not any(numbers[False].values())
    )
    weapons: list[Weapon] = []
    for name, meaning in arms:
        a_bow = not _BOWS.isdisjoint(map(folded, name.split()))
        ranged = meaning == "ranged_weapon" or (meaning == "weapon" and (a_bow or only_shoots))
        # Declarations and reload counters know a weapon by its name.
        name = unused_name(name, (each.name for each in weapons))
        weapons.append(Weapon(name=name, ranged=ranged, **numbers.pop(ranged, {})))
    nameless = (Weapon(ranged=ranged, **own) for ranged, own in numbers.items() if own)
    return (*weapons, *nameless)


def _number(text: str) -> float | None:
    """Spreadsheets also write 12 as 12,0 or 1.2E+01, and keep it as text with '12 or ="12"."""
    bare = (
        normalize("NFKC", text.removesuffix("″"))
        .lstrip("=")
        .strip("'\"")
        .replace("−", "-")
        .replace(",", ".")
    )
    try:
        return float(re.sub(r"^([+-]) | ?mm?$", r"\1", bare))
    except ValueError:
        return None
