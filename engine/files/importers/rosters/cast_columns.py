"""The character that the cells of a cast list's row describe."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple
from unicodedata import normalize

from engine.files.importers.rosters.cast_equipment import (
    DETAILS,
    DICE,
    Fields,
    armour_values,
    damage,
    skill,
    wound_limit,
)
from engine.files.importers.rosters.cast_headers import Column, detail_of
from engine.files.importers.rosters.cast_orders import standing_order
from engine.files.importers.rosters.cast_stance import conditions, facing, ticked
from engine.files.importers.text import folded, line, prose
from engine.mat import MAX_BASE_MM, MAX_ROUNDS, Figure, Mat, unused_name
from engine.myst import Armour, Character, Deed, Skill, Weapon, WoundLimit
from engine.myst.sheet import (
    LOCATIONS,
    MAX_DAMAGE,
    MAX_METRES,
    MAX_MODIFIER,
    MAX_PRIMARY,
    MAX_SECONDARY,
)
from engine.myst.state import OrderKind
from engine.play import Message, msg

_BOWS = {"bow", "arco", "crossbow", "balestra"}
_LIMITS: dict[str, tuple[float, int]] = {
    "reach": (-MAX_MODIFIER, MAX_MODIFIER),
    "damage_bonus": (-MAX_MODIFIER, MAX_MODIFIER),
    "spell_points": (0, MAX_DAMAGE),
    "range": (0, MAX_METRES),
    "reload": (0, MAX_ROUNDS),
    "base_mm": (1, MAX_BASE_MM),
    "height": (0.1, 100),
    "primary": (1, MAX_PRIMARY),
    "secondary": (0, MAX_SECONDARY),
    "other": (0, MAX_SECONDARY),
    **dict.fromkeys(LOCATIONS, (0, MAX_DAMAGE)),
}
_MEASURES = ("range", "base_mm", "height")
_READERS: dict[str, Callable[[str], object]] = {
    "hidden": ticked,
    "facing": facing,
    "defence_skill": skill,
    "order": standing_order,
}
_OF_THE_FIGURE = ("base_mm", "height", "colour", "hidden", "facing")
_IN_METRES = re.compile(r"\d ?m$")
"""A bare height is in cells. One in metres is taken at the usual scale."""
_MOST_IN_A_CELL = 20


class Cell(NamedTuple):
    column: Column
    header: str
    text: str


class _Gear:
    """A row's weapons, armour, spells and wound limits, read from left to right."""

    def __init__(self) -> None:
        self.entries: dict[str, list[Fields]] = {kind: [] for kind in DETAILS}
        self.limits: list[WoundLimit] = []
        self.start("weapon")

    def start(self, kind: str) -> None:
        self._kind, self._first = kind, len(self.entries[kind])

    def read(self, meaning: str, header: str, text: str) -> None:
        entries = self.entries[self._kind]
        if meaning == "wound_limits":
            self.limits += [wound_limit(each) for each in _listed(text, ";")]
        elif meaning == "armour":
            entries.append(armour_values(text))
        elif self._kind == "spell" and meaning != "detail":
            names = [text] if meaning == "spell" else _listed(text, ",;")
            entries += ({"name": name, "test": "none", "skill": Skill("", "")} for name in names)
        elif meaning != "detail":
            for name in _listed(text, ",;"):
                dice = re.search(DICE, name)
                entries.append(
                    {"name": name[: dice.start()].strip(" :(") if dice else name, "column": meaning}
                )
                if dice:
                    entries[-1] |= damage(name[dice.start() :].rstrip(")"))
        elif read := detail_of(header, self._kind):
            # Several weapons in one cell take the parts of this one in turn.
            described = entries[self._first :]
            parts = _listed(text, ",;") if len(described) > 1 else [text]
            if len(parts) > len(described):
                raise ValueError(text)
            for entry, part in zip(described, parts, strict=False):
                entry |= read(part)


def _listed(text: str, separators: str) -> list[str]:
    parts = re.split(f"[{separators}]", text, maxsplit=_MOST_IN_A_CELL)
    return list(filter(None, map(str.strip, parts)))


def _spells(described: list[Fields]) -> tuple[Deed, ...]:
    spells: list[Deed] = []
    for fields in described:
        name = unused_name(fields.pop("name"), (each.name for each in spells))
        spells.append(Deed(name=name, **fields))
    return tuple(spells)


def character_of(
    name: str, row: int, cells: list[Cell], omit: Callable[[Message], None]
) -> tuple[Figure, set[str], OrderKind | None]:
    """With the single values that the row gives, and its order. `omit` is told of bad cells."""
    abilities: dict[str, dict[str, int]] = {"primary": {}, "secondary": {}}
    values: dict[str, Any] = {}
    having: list[str] = []
    notes, gear = [], _Gear()
    for column, header, written in cells:
        meaning, ability, text = column.meaning, column.ability, line(written)
        if column.holds:
            gear.start(column.holds)
        where: dict[str, Any] = {"row": row, "name": name, "column": header, "written": text}
        if folded(text) in ("na", "nd", "null") or not text.strip("-–—?./ "):
            continue
        if meaning in _LIMITS:
            (low, high), number = _LIMITS[meaning], _number(text)
            if meaning == "height" and number is not None and _IN_METRES.search(text):
                number = round(number / Mat().scale, 3)
            fits = number is not None and low <= number <= high
            if number is None or not fits or not (number.is_integer() or meaning in _MEASURES):
                if meaning == "other":
                    notes.append(f"{header}: {prose(written)}")
                else:
                    key = "import.bad_measure" if meaning in _MEASURES else "import.bad_cell"
                    omit(msg(key, low=low, high=high, **where))
            elif ability:
                known = abilities.get(meaning, abilities["secondary"])
                if known.setdefault(ability, int(number)) != number:
                    omit(msg("import.cell_twice", value=known[ability], **where))
            else:
                values[meaning] = number if meaning in _MEASURES else int(number)
        elif meaning == "notes":
            notes.append(prose(written))
        elif meaning == "colour" and re.fullmatch("#[0-9a-fA-F]{6}", text):
            values[meaning] = text
        elif meaning == "colour":
            omit(msg("import.bad_colour", **where))
        else:
            try:
                if meaning in _READERS:
                    values[meaning] = _READERS[meaning](text)
                elif meaning == "conditions":
                    having += conditions(text)
                elif meaning == "tick":
                    having += [column.condition] * ticked(text)
                else:
                    gear.read(meaning, header, text)
            except ValueError:
                omit(msg("import.unreadable_cell", **where))
    sheet = Character(
        primaries=abilities["primary"],
        secondaries=abilities["secondary"],
        weapons=_weapons(gear.entries["weapon"], values),
        defence=values.get("defence_skill", Character().defence),
        armour=tuple(Armour(**each) for each in gear.entries["armour"]),
        spells=_spells(gear.entries["spell"]),
        wound_limits=tuple(gear.limits),
        damage_bonus=values.get("damage_bonus", 0),
        spell_points=values.get("spell_points"),
        damage={place: values[place] for place in LOCATIONS if values.get(place)},
    )
    own = {key: values[key] for key in _OF_THE_FIGURE if key in values}
    own |= {"notes": "\n".join(notes), "conditions": tuple(dict.fromkeys(having))}
    return (
        Figure(name=name, at=(0.0, 0.0), sheet=sheet, **own),
        set(values),
        values.get("order"),
    )


def _weapons(arms: list[Fields], values: dict[str, Any]) -> tuple[Weapon, ...]:
    """The reach goes to the first melee weapon, and the range and reload to the first ranged."""
    numbers: dict[bool, dict[str, Any]] = {
        False: {key: values[key] for key in ("reach",) if key in values},
        True: {key: values[key] for key in ("range", "reload") if key in values},
    }
    only_shoots = (
        len(arms) == 1 and any(numbers[True].values()) and not any(numbers[False].values())
    )
    weapons: list[Weapon] = []
    for fields in arms:
        name, meaning = fields.pop("name"), fields.pop("column")
        a_bow = not _BOWS.isdisjoint(map(folded, name.split()))
        ranged = meaning == "ranged_weapon" or (meaning == "weapon" and (a_bow or only_shoots))
        # Declarations and reload counters know a weapon by its name.
        name = unused_name(name, (each.name for each in weapons))
        weapons.append(Weapon(name=name, ranged=ranged, **fields, **numbers.pop(ranged, {})))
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
