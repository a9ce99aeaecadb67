"""The many ways in which rosters write Trench Crusade's numbers and keywords."""

import re
from collections.abc import Callable, Iterable

from engine.files.importers.text import folded, line, name_key
from engine.mat import MAX_BASE_MM, Figure
from engine.play import Message, msg
from engine.play.sentences.clauses import NamedRule
from engine.trench import Profile, Weapon
from engine.trench.keywords import PLAIN, SIZED, is_of_a_model, is_tag, read_keywords, tidied
from engine.trench.profiles import MAX_BONUS, MAX_MOVE, MAX_RANGE, Kit

GUESSED_RANGES = {"grenade": 8.0, "ranged": 24.0}
"""Those of the frag grenade and of a rifle, for a weapon whose range is not given."""
_NUMBER = r"[0-9]{1,6}(?:[.,][0-9]{1,3})?"
_OVAL = re.compile(r"[0-9] ?(mm)? ?[x×X]")
_SIGNED = r"([+-]) ?([0-9]) ?"
_DICE = _SIGNED + r"(?:DICE|DIE|D)"
_INJURY = r"(?:INJURE|INJURY|INJURIES)(?: ROLLS?| CHART)?"
_OF_A_MODEL = (
    "BLESSED",
    "DEMONIC",
    "FEAR",
    "FIRETEAM",
    "FLYING",
    "GOLEM",
    "INFILTRATOR",
    "LEADER",
    "REGENERATE",
    "SKIRMISHER",
    "STRONG",
    "TOUGH",
)
_CONDITION = re.compile(r"\b(VS|AGAINST|IF|WHEN|WHILE|UNLESS|ON|AT|FOR|WITH|IN|TO|PER|NOT?)\b")
_GLOSSARY = re.compile(rf"\+/-|\[|\(KEYWORD\)|^(AMMUNITION|{'|'.join(SIZED)})$")
"""A roster explains its keywords in rules with such names."""
_IN_NAMES = ("COVER", "DEMONIC", "GOLEM")
"""Too common in the names of abilities to be picked out of a longer text."""
_KNOWN = "|".join(sorted((k for k in PLAIN if k not in _IN_NAMES), key=len, reverse=True))
# Each with the keywords that it stands for. Where two begin alike, the longer comes first.
_SPELLINGS = [
    (re.compile(pattern + r"(?![A-Z0-9])"), meaning)
    for pattern, meaning in (
        (rf"{_DICE} TO HIT (?:AND|&) (?:TO )?{_INJURY}", r"\1\2 DICE,\1\2 INJURY DICE"),
        (rf"{_DICE} (?:TO |ON )?{_INJURY}", r"\1\2 INJURY DICE"),
        (rf"{_SIGNED}INJURY (?:DICE|DIE)", r"\1\2 INJURY DICE"),
        (rf"{_SIGNED}(?:INJURY MODIFIER|(?:TO |ON )?{_INJURY})", r"\1\2 INJURY MODIFIER"),
        (rf"{_DICE}(?: TO HIT)?", r"\1\2 DICE"),
        (r"([0-9]) ATTACKS", r"ATTACKS \1"),
        (rf"({'|'.join(SIZED)}) ?([0-9]{{1,2}}(?:\.[0-9])?)", r"\1 \2"),
        (r"(NEGATE [A-Z]+(?: TERRAIN)?)", r"\1"),
        (r"DEADLY 1", "DEADLY"),
        (rf"({_KNOWN})", r"\1"),
    )
]
_STAT_NAMES = {
    "movement": msg("import.stat.movement"),
    "ranged": msg("import.stat.ranged"),
    "melee": msg("import.stat.melee"),
    "armour": msg("import.stat.armour"),
    "base": msg("import.stat.base"),
}
_WORDS = {"IGNORES": "IGNORE", "NEGATES": "NEGATE", "ARMOR": "ARMOUR"}


def _dashed(text: str) -> str:
    return re.sub("[−–—‐‑]", "-", text)


def numbers_in(text: str) -> list[float]:
    return [float(each.replace(",", ".")) for each in re.findall(_NUMBER, text)]


def is_blank(text: str) -> bool:
    return folded(text) in ("", "na", "none")


def weapon_keywords(text: str, *, shoots: bool) -> list[str]:
    """In the app's own spelling. What it does not know is kept as written, as a reminder."""
    found = []
    for part in re.split(r"[,;\n]", _dashed(text[:2000])):
        if not is_blank(part):
            found += _keywords_in(line(part))
    several = "AUTOMATIC " if shoots else "CLEAVE "
    return [re.sub("^ATTACKS (?=[0-9]$)", several, keyword) for keyword in found]


def _keywords_in(part: str) -> list[str]:
    """Commas go missing, so one part may hold several."""
    if part.upper().startswith("AMMUNITION"):
        return [part]
    rest = re.sub(r"""["'“”‘’″()]|\.$|(?<=[A-Z])-(?=[A-Z])""", " ", part.upper())
    rest = " ".join(_WORDS.get(word, word) for word in rest.split())
    known: list[str] = []
    other: list[str] = []
    while rest:
        for pattern, meaning in _SPELLINGS:
            if match := pattern.match(rest):
                known += match.expand(meaning).split(",")
                rest = rest[match.end() :].lstrip()
                break
        else:
            word, _, rest = rest.partition(" ")
            other.append(word)
    # "+1D to Hit against cavalry" is for the GM to apply.
    if not known or "IGNORE" in other or _CONDITION.search(" ".join(other)):
        return [part]
    return [*known, *([" ".join(other)] if other else [])]


def weapon_from(name: str, reach: str, keywords: str) -> Weapon:
    inches = min(MAX_RANGE, next(iter(numbers_in(reach)), 0.0))
    return Weapon(
        name=name,
        range=inches,
        melee=inches > 0 and "melee" in folded(reach),
        keywords=tuple(dict.fromkeys(weapon_keywords(keywords, shoots=inches > 0))),
    )


def model_keywords(words: Iterable[str]) -> list[str]:
    """Those that belong to a model. Rosters list its weapons' HEAVY and RISKY among them."""
    found: list[str] = []
    for word in words:
        spelt = tuple(
            weapon_keywords(re.sub(r"(?<!NEGATE) \((?![0-9]\)).*", "", word.upper()), shoots=False)
        )
        # An ability called "Strong Stomach" does not make a model STRONG.
        if not read_keywords(spelt).reminders:
            found += map(tidied, spelt)
    own = (*_OF_A_MODEL, "NEGATE")
    return [k for k in found if k.partition(" ")[0] in own or k == "IGNORE OFF HAND WEAPON"]


def sorted_words(
    name: str,
    words: Iterable[NamedRule],
    gear: Iterable[Weapon | Kit],
    omit: Callable[[Message], None],
) -> tuple[list[str], list[NamedRule]]:
    """A model's keywords and tags, and its abilities.

    A weapon's keyword would count for all its weapons, so it stays only on those that have it.
    """
    words, gear = [each for each in words if not is_blank(each.name)], list(gear)
    carried = {key for each in gear for key in _applied(each.keywords)}
    own = model_keywords(each.name for each in words)
    abilities: dict[str, NamedRule] = {}
    for rule in words:
        keys = _applied([rule.name])
        if is_tag(rule.name):
            if not any(tidied(rule.name) in read_keywords(each.keywords).tags for each in gear):
                own.append(tidied(rule.name))
        elif keys - {*_applied(own), *carried}:
            omit(msg("import.not_applied", name=name, keyword=rule.name))
        elif not keys and not _GLOSSARY.search(rule.name.upper()):
            known = abilities.setdefault(name_key(rule.name), rule)
            if not known.text:
                abilities[name_key(rule.name)] = rule
    for keyword in (k for each in gear if isinstance(each, Kit) for k in each.keywords):
        if _applied([keyword]) - {"IMPERVIOUS", *_applied(own)} and not is_of_a_model(keyword):
            omit(msg("import.not_applied", name=name, keyword=keyword))
    return own, list(abilities.values())


def _applied(keywords: Iterable[str]) -> set[str]:
    read = read_keywords(tuple(keywords))
    return {*read.sizes, *(f"NEGATE {each}" for each in read.negated)}


def model_from(
    name: str,
    stats: dict[str, str],
    weapons: Iterable[Weapon],
    keywords: Iterable[str],
    remark: Callable[[Message], None],
    notes: str = "",
    *,
    abilities: Iterable[NamedRule] = (),
    kit: Iterable[Kit] = (),
) -> Figure:
    """`stats` holds movement, ranged, melee, armour and base as written. Any may be missing."""

    def stat(key: str, usual: float, low: float, high: float) -> float:
        written = _dashed(stats.get(key, ""))
        match = re.search(rf"([+-]?) ?({_NUMBER})", written)
        # "-" and "N/A" say that there is no such number. A missing base has a remark of its own.
        stated = bool(written) or key == "base" or not stats
        if match is None and is_blank(written) and stated and key != "movement":
            return usual
        value = None if match is None else float(match[1] + match[2].replace(",", "."))
        if value is not None and key == "armour":
            value = -abs(value)
        if value is not None and key == "base" and _OVAL.search(written):
            value = max(numbers_in(written))
        taken = value if value is not None and low <= value <= high else usual
        if taken != value or len(numbers_in(written)) > 1:
            what = _STAT_NAMES[key]
            key = "import.stat_taken" if written else "import.stat_missing"
            remark(msg(key, name=name, stat=what, written=written, value=taken))
        return taken

    # Of alternatives such as 6"/8"/Infantry/Flying, the first is taken throughout.
    manner = re.search(r"fly|infant|cavalry", stats.get("movement", "").lower())
    flying = ["FLYING"] if manner and manner[0] == "fly" else []
    distinct = {folded(each): each for each in (*flying, *keywords)}
    sides = numbers_in(stats["base"]) if _OVAL.search(stats.get("base", "")) else [0.0]
    profile = Profile(
        oval_mm=int(min(*sides, MAX_BASE_MM)),
        move=stat("movement", 6.0, 0, MAX_MOVE),
        ranged=int(stat("ranged", 0, -MAX_BONUS, MAX_BONUS)),
        melee=int(stat("melee", 0, -MAX_BONUS, MAX_BONUS)),
        armour=int(stat("armour", 0, -MAX_BONUS, 0)),
        weapons=tuple(weapons),
        keywords=tuple(distinct.values()),
        abilities=tuple(abilities),
        kit=tuple(kit),
    )
    base = stat("base", 25.0, 1, MAX_BASE_MM)
    return Figure(name=name, at=(0.0, 0.0), base_mm=base, notes=notes, sheet=profile)
