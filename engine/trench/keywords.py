"""Reading keywords. They are stored as people write them, so that none is ever lost."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.mat import TERRAIN_PRESETS, Piece

PLAIN = (
    "ARMOUR PIERCING",
    "ASSAULT",
    "BLOCK",
    "COVER",
    "CRITICAL",
    "DEADLY",
    "DEMONIC",
    "FEAR",
    "FIRE",
    "FIRETEAM",
    "FLAMETHROWER",
    "FLYING",
    "GAS",
    "GOLEM",
    "GRENADE",
    "HEAVY",
    "IGNORE ARMOUR",
    "IGNORE ARMOUR ON CRITICAL",
    "IGNORE COVER",
    "IGNORE DEFENDED OBSTACLE",
    "IGNORE ELEVATED POSITION",
    "IGNORE LONG RANGE",
    "IGNORE OFF HAND WEAPON",
    "IMPERVIOUS",
    "INFECTION MARKERS",
    "INFILTRATOR",
    "LEADER",
    "ONE TARGET",
    "PISTOL",
    "RELOAD",
    "RISKY",
    "SCATTER",
    "SHOOT TWICE",
    "SHOTGUN",
    "SHRAPNEL",
    "SKIRMISHER",
    "STRONG",
    "TOUGH",
)
SIZED = ("ARMOUR PIERCING", "AUTOMATIC", "BLAST", "BLESSED", "CLEAVE", "REGENERATE")
"""Followed by a number. One that is also plain counts 1 without it."""
GROUND = ("DANGEROUS TERRAIN", "DIFFICULT TERRAIN", "MINED")
"""They belong to terrain, and a model may NEGATE them."""
SIGNED = ("DICE", "INJURY DICE", "INJURY MODIFIER")
"""After a number, and added up."""
TAGS = (
    *("ARTIFICIAL", "CONSUMABLE", "CUMBERSOME", "DEPLOYABLE", "ELITE", "HELD", "LIMITED POTENTIAL"),
    *("MERCENARY", "TROOP", "TROOPS", "CLERGY", "ACTION"),
    *("BLACK GRAIL", "HERETIC", "NEW ANTIOCH", "PILGRIM", "SULTANATE", "THE COURT"),
)
"""They change no roll, but conditions can name them."""
_OF_A_MODEL = {
    *("BLESSED", "BLOCK", "COVER", "DEMONIC", "FEAR", "FIRETEAM", "FLYING", "GOLEM", "HEAVY"),
    *("INFILTRATOR", "LEADER", "REGENERATE", "SKIRMISHER", "STRONG", "TOUGH"),
}
_TERRAIN = {name.upper().replace("_", " ") for name in TERRAIN_PRESETS}
_NEGATABLE = frozenset((*PLAIN, *SIZED, *GROUND, *_TERRAIN))
_DRAWBACKS = ("RELOAD", "RISKY")
"""They affect the attacker, so it is the attacker's NEGATE that counts."""

_SPELLINGS = {
    "IGNORES": "IGNORE",
    "NEGATES": "NEGATE",
    "ARMOR": "ARMOUR",
    "DIE": "DICE",
    "MARKER": "MARKERS",
    "ASSALTO": "ASSAULT",
    "PESANTE": "HEAVY",
    "FORTE": "STRONG",
    "INFILTRATORE": "INFILTRATOR",
    "RISCHIOSA": "RISKY",
    "RISCHIOSO": "RISKY",
    "DADO": "DICE",
    "DADI": "DICE",
}
_WHOLE_SPELLINGS = {
    "DEADLY 1": "DEADLY",
    "IGNORE OFF HAND": "IGNORE OFF HAND WEAPON",
    "NEGATE OFF HAND": "NEGATE OFF HAND WEAPON",
}
"""Slips that the books themselves make."""
_SIZED = re.compile(rf"({'|'.join(SIZED)}) ?([0-9]{{1,2}}(?:\.[0-9]+)?)")
_SIGNED = re.compile(rf"([+-]) ?([0-9]) ?({'|'.join(SIGNED)})")


@dataclass(frozen=True)
class Keywords:
    sizes: Mapping[str, float]
    """Each keyword that the app applies, with its number or 1."""
    negated: frozenset[str]
    reminders: tuple[str, ...]
    """Those that are neither applied nor tags, as they were written."""
    tags: frozenset[str] = frozenset()
    ammunition: tuple[str, ...] = ()
    """The keyword that each AMMUNITION gives a weapon."""

    def __contains__(self, keyword: str) -> bool:
        return keyword in self.sizes

    def size(self, keyword: str) -> float:
        return self.sizes.get(keyword, 0)

    def count(self, keyword: str) -> int:
        return int(self.size(keyword))

    def against(self, other: "Keywords") -> "Keywords":
        """Those that affect a model with the `other` keywords."""
        negated = other.negated.difference(_DRAWBACKS)
        kept = {name: size for name, size in self.sizes.items() if name not in negated}
        return replace(self, sizes=kept) if len(kept) < len(self.sizes) else self

    @property
    def negated_ground(self) -> frozenset[str]:
        """To NEGATE FIRE or GAS is to be spared their blood, not the roll for a burning field."""
        return self.negated.difference(PLAIN, SIZED)


def shrugs_off(negated_ground: frozenset[str], piece: Piece, effect: str) -> bool:
    """Whether that effect of terrain is negated, or the piece's whole kind."""
    return effect in negated_ground or piece.preset.upper().replace("_", " ") in negated_ground


@lru_cache(maxsize=1024)
def read_keywords(written: tuple[str, ...]) -> Keywords:
    sizes: dict[str, float] = {}
    negated, reminders, tags, ammunition = set(), [], set(), []
    for text in written:
        keyword = tidied(text)
        verb, _, rest = keyword.partition(" ")
        if keyword in PLAIN:
            sizes.setdefault(keyword, 1)
        elif sized := _SIZED.fullmatch(keyword):
            sizes[sized[1]] = max(sizes.get(sized[1], 0), float(sized[2]))
        elif signed := _SIGNED.fullmatch(keyword):
            sizes[signed[3]] = sizes.get(signed[3], 0) + int(signed[1] + signed[2])
        elif verb in ("IGNORE", "NEGATE") and rest in _NEGATABLE:
            negated.add(rest)
        elif verb == "NEGATE" and f"IGNORE {rest}" in PLAIN:
            sizes.setdefault(f"IGNORE {rest}", 1)
        elif verb == "AMMUNITION" and rest:
            ammunition.append(rest)
        elif keyword in TAGS:
            tags.add(keyword)
        elif keyword:
            reminders.append(text.strip())
    if "GOLEM" in sizes:
        negated |= {"FEAR", "GAS"}
    for drawback in negated.intersection(_DRAWBACKS):
        sizes.pop(drawback, None)
    return Keywords(sizes, frozenset(negated), tuple(reminders), frozenset(tags), tuple(ammunition))


def is_of_a_model(text: str) -> bool:
    """Rather than of a weapon, or of a piece of kit."""
    read = read_keywords((text,))
    return bool(read.negated) or not _OF_A_MODEL.isdisjoint(read.sizes)


def is_tag(text: str) -> bool:
    return tidied(text) in TAGS


@lru_cache(maxsize=1024)
def is_among(keyword: str, written: tuple[str, ...]) -> bool:
    """With its number or without. Of several with commas between, any; of none, always."""
    wanted = set(filter(None, map(tidied, keyword.split(","))))
    return not wanted or not wanted.isdisjoint(
        [*map(tidied, written), *read_keywords(written).sizes]
    )


def tidied(text: str) -> str:
    text = re.sub("[−–]", "-", text.upper())
    text = re.sub(r"""["'”″()]|(?<=[A-Z])-(?=[A-Z])""", " ", text)
    words = " ".join(_SPELLINGS.get(word, word) for word in text.split())
    return _WHOLE_SPELLINGS.get(words, words)
