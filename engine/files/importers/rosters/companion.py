"""Trench Companion's export. It names weapons without their numbers, and gives no bases."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.files.errors import FileProblem
from engine.files.importers.result import (
    MAX_KIT,
    Choices,
    Found,
    at_most,
    check_figure_count,
    mat_of_figures,
)
from engine.files.importers.rosters.editions import edition_of
from engine.files.importers.rosters.spellings import GUESSED_RANGES, model_from, sorted_words
from engine.files.importers.text import Fields, fields, folded, items, line
from engine.mat import Mat, Sheet
from engine.play import Message, msg
from engine.trench import COMMON_WEAPONS, Profile, TrenchRules, Weapon

_STATS = {"movement": "statmove", "ranged": "statranged", "melee": "statmelee"}
_PLAIN = {
    "melee": Weapon(name=""),
    "ranged": Weapon(name="", range=GUESSED_RANGES["ranged"]),
    "grenade": Weapon(
        name="",
        range=GUESSED_RANGES["grenade"],
        keywords=("ASSAULT", "IGNORE COVER", "IGNORE LONG RANGE"),
    ),
}


def _key(name: str) -> str:
    """So that "Trench Knife" is a knife, and "Frag Grenades" a frag grenade."""
    return folded(name).removeprefix("trench").removesuffix("s")


class _Armoury:
    """Finds weapons by name, and remembers which it had to guess."""

    def __init__(self, sheets: Iterable[Sheet]) -> None:
        own = [w for sheet in sheets if isinstance(sheet, Profile) for w in sheet.weapons]
        own.sort(key=lambda weapon: not weapon.guessed)
        self._own = {_key(weapon.name): weapon for weapon in own}
        self._common = {_key(weapon.name): weapon for weapon in COMMON_WEAPONS.values()}
        self.guessed: dict[str, Weapon] = {}
        self.common: dict[str, None] = {}

    def weapon(self, name: str, kind: str) -> Weapon:
        weapon = self._own.get(_key(name)) or self._a_common_one(name) or self._guess(name, kind)
        weapon = replace(weapon, name=name)
        if weapon.guessed:
            self.guessed.setdefault(_key(name), weapon)
        return weapon

    def _a_common_one(self, name: str) -> Weapon | None:
        for alternative in name.split("/"):
            if _key(alternative) in self._common:
                self.common[name] = None
                return self._common[_key(alternative)]
        return None

    def _guess(self, name: str, kind: str) -> Weapon:
        """The common weapon of its type that its name mentions, or else a plain one."""
        words = {_key(each) for each in name.split()}
        alike = [
            weapon
            for key, weapon in self._common.items()
            if (_key(name).endswith(key) or key in words) and _kind(weapon) == kind
        ]
        best = max(alike, key=lambda each: len(each.name), default=_PLAIN[kind])
        return replace(best, guessed=True)


def _kind(weapon: Weapon) -> str:
    return _kind_written(weapon.name, "ranged" if weapon.shoots else "melee") or "melee"


def _kind_written(name: str, written: str) -> str | None:
    """None for what is no weapon. Some exports type grenades only as ranged."""
    if "melee" in written:
        return "melee"
    shoots = "ranged" in written or "pistol" in written
    if "grenade" in written or (shoots and _key(name).endswith(("grenade", "bomb"))):
        return "grenade"
    return "ranged" if shoots else None


def read_companion(top: Fields, choices: Choices) -> Found:
    listed = [fields(each) for each in items(top.get("models"))]
    check_figure_count(len(listed))
    models = [model for model in listed if line(model.get("name")) or line(model.get("modelname"))]
    if not models:
        raise FileProblem("import.no_models")
    if not any(key.startswith("stat") for model in models for key in model):
        raise FileProblem("import.share_link")
    armoury = _Armoury(choices.armoury)
    remarks: list[Message] = []
    omitted = [msg("import.nameless", count=len(listed) - len(models))] * (listed != models)
    figures, wording = [], []
    for model in models:
        weapons, words = [], _names(model, "keywords", "keywordname")
        wording += words
        for each in map(fields, _listed(model, "equipment")):
            name, written = line(each.get("equipmentname")), line(each.get("equipmenttype"))
            if kind := _kind_written(name, folded(written)):
                weapons.append(armoury.weapon(name or written, kind))
            else:
                words.append(name or written)
        for plural in ("abilities", "upgrades", "advancements", "injuries"):
            words += _names(model, plural, plural.replace("ies", "y").removesuffix("s") + "name")
        stats = {stat: line(model.get(key)) for stat, key in _STATS.items()}
        stats["armour"] = line(model.get("statarmour", model.get("statarmor")))
        what = line(model.get("modelname"))
        name = line(model.get("name")) or what
        keywords = sorted_words(name, words, weapons, omitted.append)
        notes = what if what != name else ""
        figures.append(model_from(name, stats, weapons, keywords, remarks.append, notes))

    title = line(top.get("warbandname"))
    mat, numbered = mat_of_figures(figures, [replace(Mat().sides[0], name=title)])
    edition, which = edition_of(wording)
    assumed = [which, msg("import.no_bases"), *numbered]
    if armoury.common:
        assumed.append(msg("import.common_weapons", names=", ".join(armoury.common)))
    guessed = tuple(armoury.guessed.values())
    if guessed:
        assumed.append(msg("import.guessed_weapons", names=", ".join(w.name for w in guessed)))
    return Found(
        msg("import.source.companion"),
        mat,
        title=title,
        rules=TrenchRules(edition=edition) if edition else TrenchRules(),
        read=(msg("import.count.models", count=len(figures)), msg("import.armour_included")),
        assumed=at_most([*assumed, *remarks]),
        left_out=at_most([msg("import.costs"), *omitted]),
        offers=frozenset([] if edition else ["edition"]),
        guessed=Profile(weapons=guessed) if guessed else None,
        edition=edition,
    )


def _listed(model: Fields, plural: str) -> list[object]:
    listed = items(model.get(plural))
    if len(listed) > MAX_KIT:
        raise FileProblem("import.too_much_kit", most=MAX_KIT)
    return listed


def _names(model: Fields, plural: str, key: str) -> list[str]:
    listed = _listed(model, plural)
    return [line(each if isinstance(each, str) else fields(each).get(key)) for each in listed]
