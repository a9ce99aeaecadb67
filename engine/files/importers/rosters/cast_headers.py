"""What a cast list's headers mean."""

import re
from collections.abc import Callable
from typing import NamedTuple

from engine.files.importers.rosters.cast_equipment import CONDITIONS, DETAILS, PLACES, Fields
from engine.files.importers.text import folded
from engine.myst import ability_key
from engine.myst.sheet import ABILITIES, PRIMARIES, ability_meaning
from engine.play import Message, msg

# The abilities' own names are `ability_key`'s. A test holds both to the translations.
_HEADERS = {
    spelling: meaning
    for meaning, spellings in {
        "name": "name nome character personaggio charactername nomepersonaggio",
        "side": "side fazione faction team squadra schieramento",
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
        "facing": "facing direzione orientamento",
        "conditions": "conditions condition condizioni condizione",
        "defence_skill": "defendswith sidifendecon",
        "order": "standingorder standingorders consegna consegne",
        "armour": "armour armor armatura",
        "spell": "spell incantesimo",
        "listed_spell": "spells incantesimi",
        "wound_limits": "woundlimits soglie sogliediferita",
        "damage_bonus": "damagebonus bonusdanni bonusaidanni",
        "spell_points": "spellpoints spellpointsleft puntimagia puntimagiarimasti",
    }.items()
    for spelling in spellings.split()
} | PLACES
_ONLY_OF_DAMAGE = re.compile("damage|dann[io]")


class Column(NamedTuple):
    meaning: str
    """One of `_HEADERS`; "primary" or "secondary" for an ability; "tick" for one condition;
    "detail" for one of `DETAILS`; or "other" if unknown."""
    ability: str = ""
    condition: str = ""

    def means(self, other: "Column") -> bool:
        same = (self.meaning, self.condition) == (other.meaning, other.condition)
        return same and ability_meaning(self.ability) == ability_meaning(other.ability)

    @property
    def holds(self) -> str | None:
        """Which of `DETAILS` may follow it."""
        kind = self.meaning.rpartition("_")[2]
        return kind if kind in DETAILS else None


def detail_of(header: str, holder: str) -> Callable[[str], Fields] | None:
    """How to read a column that follows a weapon, an armour or a spell, if it describes that."""
    return DETAILS[holder].get(folded(re.split(r"[(\[]", header)[0]).rstrip("0123456789"))


def column_of(header: str) -> Column:
    name, _, remark = (part.strip() for part in re.sub(r"\[", "(", header).partition("("))
    bare = folded(name)
    key = ability_key(bare) if ability_key(bare) in ABILITIES else name
    meaning = _HEADERS.get(bare) or _HEADERS.get(bare.rstrip("0123456789"), "")
    if meaning and (bare in _HEADERS or Column(meaning).holds):
        return Column("secondary", meaning) if meaning in ABILITIES else Column(meaning)
    if ability_meaning(bare) in PRIMARIES or folded(remark).startswith("primar"):
        return Column("primary", key)
    if key in ABILITIES or folded(remark).startswith("secondar"):
        return Column("secondary", key)
    if bare in CONDITIONS:
        return Column("tick", condition=CONDITIONS[bare])
    return Column("other", header)


def columns_of(headers: list[str], omit: Callable[[Message], None]) -> dict[int, Column]:
    """By their place in a row, in the order in which they are to be read."""
    columns: dict[int, Column] = {}
    holder = None
    for place, header in enumerate(headers):
        if not header:
            continue
        column = column_of(header)
        holder = column.holds or holder
        twin = next((n for n, other in columns.items() if other.means(column)), None)
        if holder and detail_of(header, holder):
            columns[place] = Column("detail")
        elif twin is None or column.holds:
            columns[place] = column
        elif column.ability and folded(header) != folded(headers[twin]):
            # Two lists pasted together may fill one name of an ability each.
            columns[place] = columns[twin]
        else:
            omit(msg("import.column_twice", column=header))
    return _with_stray_damage(headers, columns)


def _with_stray_damage(headers: list[str], columns: dict[int, Column]) -> dict[int, Column]:
    """With one column of weapons, its damage may stand anywhere."""
    weapons = [place for place, column in columns.items() if column.holds == "weapon"]
    if len(weapons) != 1 or any(column.holds == "spell" for column in columns.values()):
        return columns
    strays = {
        place: Column("detail")
        for place, column in columns.items()
        if column.meaning == "other"
        and _ONLY_OF_DAMAGE.search(folded(headers[place]))
        and detail_of(headers[place], "weapon")
    }
    order = sorted(columns, key=lambda place: weapons[0] + 0.5 if place in strays else place)
    return {place: strays.get(place, columns[place]) for place in order}
