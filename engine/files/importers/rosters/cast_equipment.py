"""A cast list's damage dice, armour, wound limits and spells. Each reader raises ValueError."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from engine.files.importers.text import folded
from engine.myst import Skill, WoundLimit, ability_key
from engine.myst.sheet import LOCATIONS, MAX_DAMAGE, MAX_METRES, MAX_MODIFIER, MAX_PM, Location
from engine.play import Refused, read_formula

T = TypeVar("T")
Fields = dict[str, Any]


def spelt(meanings: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


PLACES: dict[str, Location] = spelt(
    {
        "head": "head testa",
        "chest": "chest torace",
        "belly": "belly addome",
        "right_arm": "rightarm bracciodestro",
        "left_arm": "leftarm bracciosinistro",
        "right_leg": "rightleg gambadestra",
        "left_leg": "leftleg gambasinistra",
    }
)
_GROUPS: dict[str, tuple[Location, ...]] = spelt(
    {
        ("right_arm", "left_arm"): "arms braccia",
        ("right_leg", "left_leg"): "legs gambe",
        ("chest", "belly"): "body torso tronco busto",
        tuple(LOCATIONS): "all tutto",
    }
)
_EXTENTS = {"": "total", **spelt({"total": "total totale", "any": "any qualsiasi"}), **PLACES}
_TYPES = spelt({"cut": "cut taglio", "impact": "impact impatto botta", "point": "point punta"})
CONDITIONS = spelt(
    {
        "higher_ground": "higherground terrenosuperiore",
        "stunned": "stunned stordito stordita stordimento",
        "immobile": "immobile immobilita",
        "paralysed": "paralysed paralyzed paralizzato paralizzata paralisi",
        "prone": "prone prono prona aterra",
        "out_of_the_fight": "out outofthefight fuori fuoricombattimento",
    }
)
_SHAPES = spelt(
    {
        "circle": "circle cerchio",
        "aura": "aura",
        "cone": "cone cono",
        "line": "line linea",
        "rectangle": "rectangle rettangolo",
    }
)
DICE = r"\b[0-9]*[dD][0-9]+(?: ?[+\-−] ?[0-9]+)?\b"
_NUMBER = r"[0-9]+(?:[.,][0-9]+)?"


def one_of(known: Mapping[str, T], text: str) -> T:
    if folded(text) not in known:
        raise ValueError(text)
    return known[folded(text)]


def _whole(text: str, most: int) -> int:
    """A penalty may be written with or without its minus."""
    match = re.fullmatch(r"[-−]? ?([0-9]{1,4})(?:[.,]0+)?", text.strip())
    if match is None or int(match[1]) > most:
        raise ValueError(text)
    return int(match[1])


def _metres(text: str) -> float:
    match = re.fullmatch(rf"({_NUMBER}) ?m?", text)
    if match is None or (metres := float(match[1].replace(",", "."))) > MAX_METRES:
        raise ValueError(text)
    return metres


def _formula(text: str) -> str:
    formula = re.sub(r" ?rounds?$", "", text.strip(), flags=re.IGNORECASE)
    try:
        read_formula(formula)
    except Refused:
        raise ValueError(text) from None
    return formula


def damage(text: str) -> Fields:
    """Such as "2d6+1 cut"."""
    dice, _, last = text.strip().rpartition(" ")
    if folded(last) in _TYPES:
        return {"damage": _formula(dice), "damage_type": _TYPES[folded(last)]}
    return {"damage": _formula(text)}


def condition(text: str) -> str:
    return CONDITIONS.get(folded(text), text.strip()[:40])


def _effect(text: str) -> Fields:
    """Damage, a condition, or both with a comma between."""
    fields: Fields = {}
    for part in filter(None, map(str.strip, re.split("[,;]", text))):
        read = damage(part) if re.match(rf"[0-9]|{DICE}", part) else {"condition": condition(part)}
        if read.keys() & fields.keys():
            raise ValueError(text)
        fields |= read
    return fields


def _area(text: str) -> Fields:
    """Such as "circle 3", "cone 9 60" or "self"."""
    if folded(text) in ("self", "caster", "se", "sestesso", "personale"):
        return {"on_self": True}
    shape = one_of(_SHAPES, text.split()[0])
    numbers = [_metres(each) for each in re.findall(_NUMBER, text)]
    if len(numbers) != (1 if shape in ("circle", "aura") else 2) or not all(numbers):
        raise ValueError(text)
    return {"area": shape, **dict(zip(("size", "width"), numbers, strict=False))}


def skill(text: str) -> Skill:
    """Such as "Will + Fire lore"."""
    primary, secondary = re.split("[+,]", text)
    return Skill(ability_key(primary), ability_key(secondary))


def _covers(text: str) -> Fields:
    known = {**{word: (place,) for word, place in PLACES.items()}, **_GROUPS}
    named = {place for part in re.split("[,;+]", text) for place in one_of(known, part)}
    return {"covers": tuple(place for place in LOCATIONS if place in named)}


def armour_values(text: str) -> Fields:
    """A name, then cut/impact/point or one number for all three: "mail 5/2/3"."""
    match = re.fullmatch(r"(.*?)[ :(]*\b([0-9]+)(?: ?/ ?([0-9]+) ?/ ?([0-9]+))?\)?", text)
    if match is None:
        return {"name": text}
    if "/" in match[1]:
        raise ValueError(text)
    stops = (_whole(each or match[2], MAX_DAMAGE) for each in match.groups()[1:])
    return {"name": match[1], **dict(zip(("cut", "impact", "point"), stops, strict=True))}


def wound_limit(text: str) -> WoundLimit:
    """Such as "10: -5", "30: out" or "head 8: -10 stunned"."""
    match = re.fullmatch(r"([^0-9]*)([0-9]+) ?[:=] ?([-−]?[0-9]+)?[ ,]*([^0-9]*)", text.strip())
    if match is None or not (limit := _whole(match[2], MAX_DAMAGE)):
        raise ValueError(text)
    fields: Fields = {"where": one_of(_EXTENTS, match[1]), "condition": condition(match[4])}
    return WoundLimit(damage=limit, penalty=_whole(match[3] or "0", MAX_MODIFIER), **fields)


def _field(name: str, read: Callable[[str], object]) -> Callable[[str], Fields]:
    return lambda text: {name: read(text)}


def _count(name: str, most: int) -> Callable[[str], Fields]:
    return _field(name, lambda text: _whole(text, most))


_DAMAGE: dict[str, Callable[[str], Fields]] = spelt(
    {
        damage: "damage damagedice danni danno dadididanno",
        _field(
            "damage_type", lambda text: one_of(_TYPES, text)
        ): "type damagetype tipo tipodidanno",
    }
)
_PENALTY = "penalty penalita malus agilityanddexteritypenalty penalitaadagilitaedestrezza"
_CASTING = "casting castingtime castingrounds tempodilancio lancio rounddilancio"
_COOLDOWN = "cooldown cooldownrounds ricarica rounddiricaricadellincantesimo"
DETAILS: dict[str, dict[str, Callable[[str], Fields]]] = {
    "weapon": _DAMAGE,
    "armour": {
        **{
            against + word: _count(kind, MAX_DAMAGE)
            for word, kind in _TYPES.items()
            for against in ("", "against", "contro")
        },
        **spelt({_count("penalty", MAX_MODIFIER): _PENALTY}),
        **spelt({_covers: "covers copre"}),
    },
    "spell": _DAMAGE
    | spelt(
        {
            lambda text: {
                "difficulty": _whole(text, MAX_MODIFIER),
                "test": "difficulty",
            }: "difficulty difficolta",
            lambda text: {"skill": skill(text), "test": "difficulty"}: "roll tiro",
            _count("pm", MAX_PM): "pm",
            _count("cost", MAX_DAMAGE): "cost costo costinspellpoints costoinpuntimagia",
            _field("casting", _formula): _CASTING,
            _field("range", _metres): "range gittata",
            _area: "area",
            _effect: "effect effetto condition condizione",
            _field("duration", _formula): "duration durata durationrounds rounddidurata",
            _field("cooldown", _formula): _COOLDOWN,
        }
    ),
}
"""By header, the columns that describe the nearest weapon, armour or spell to their left."""
