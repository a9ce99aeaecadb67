"""Trench Companion's export. It names weapons without their numbers, and gives no bases."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.files.errors import FileProblem
from engine.files.importers.found import Choices, Found, at_most, check_figure_count, company
from engine.files.importers.plain import Fields, fields, folded, items, line
from engine.files.importers.spellings import model_from, model_keywords, reminders
from engine.mat import Mat, Sheet
from engine.play import Message, msg
from engine.trench import COMMON_WEAPONS, Profile, TrenchRules, Weapon

MAX_KIT = 200
_STATS = {"movement": "statmove", "ranged": "statranged", "melee": "statmelee"}
_USUAL_RANGE = 24.0


def _key(name: str) -> str:
    """So that "Trench Knife" is a knife, and "Frag Grenades" a frag grenade."""
    return folded(name).removeprefix("trench").removesuffix("s")


class _Armoury:
    """Finds weapons by name, and remembers which it had to guess."""

    def __init__(self, sheets: Iterable[Sheet]) -> None:
        own = [w for sheet in sheets if isinstance(sheet, Profile) for w in sheet.weapons]
        self._own = {_key(weapon.name): weapon for weapon in own}
        self._common = {_key(weapon.name): weapon for weapon in COMMON_WEAPONS.values()}
        self.guessed: dict[str, Weapon] = {}
        self.common: dict[str, None] = {}

    def weapon(self, name: str, *, ranged: bool) -> Weapon:
        if _key(name) in self._own:
            return replace(self._own[_key(name)], name=name)
        for alternative in name.split("/"):
            if _key(alternative) in self._common:
                self.common[name] = None
                return replace(self._common[_key(alternative)], name=name)
        alike = [
            weapon
            for key, weapon in self._common.items()
            if _key(name).endswith(key) and weapon.shoots == ranged
        ]
        plain = Weapon(name=name, range=_USUAL_RANGE if ranged else 0.0)
        guess = replace(max(alike, key=lambda each: len(each.name), default=plain), name=name)
        return self.guessed.setdefault(_key(name), guess)


def read_companion(top: Fields, choices: Choices) -> Found:
    models = [fields(each) for each in items(top.get("models"))]
    check_figure_count(len(models))
    models = [model for model in models if line(model.get("name")) or line(model.get("modelname"))]
    if not models:
        raise FileProblem("import.no_models")
    if not any(key.startswith("stat") for model in models for key in model):
        raise FileProblem("import.share_link")
    armoury = _Armoury(choices.armoury)
    remarks: list[Message] = []
    figures = []
    for model in models:
        weapons, kit = [], []
        for each in map(fields, items(model.get("equipment"))[:MAX_KIT]):
            name, kind = line(each.get("equipmentname")), folded(line(each.get("equipmenttype")))
            ranged = "ranged" in kind or "grenade" in kind
            if name and (ranged or "melee" in kind):
                weapons.append(armoury.weapon(name, ranged=ranged))
            elif kind not in ("armour", "armor", "shield"):
                kit.append(name)
        written = _names(model, "keywords", "keywordname")
        for plural in ("abilities", "upgrades", "advancements", "injuries"):
            kit += _names(model, plural, plural.replace("ies", "y").removesuffix("s") + "name")
        stats = {stat: line(model.get(key)) for stat, key in _STATS.items()}
        stats["armour"] = line(model.get("statarmour", model.get("statarmor")))
        name = line(model.get("name")) or line(model.get("modelname"))
        keywords = [*model_keywords([*written, *kit]), *reminders([*written, *kit])]
        figures.append(model_from(name, stats, weapons, keywords, remarks.append))

    title = line(top.get("warbandname"))
    mat, numbered = company(figures, [replace(Mat().sides[0], name=title)])
    assumed = [msg("import.no_bases"), *numbered]
    if armoury.common:
        assumed.append(msg("import.common_weapons", names=", ".join(armoury.common)))
    guessed = tuple(armoury.guessed.values())
    if guessed:
        assumed.append(msg("import.guessed_weapons", names=", ".join(w.name for w in guessed)))
    return Found(
        msg("import.source.companion"),
        mat,
        title=title,
        rules=TrenchRules(),
        read=(msg("import.count.models", count=len(figures)), msg("import.armour_included")),
        assumed=at_most([*assumed, *remarks]),
        left_out=(msg("import.costs"),),
        guessed=Profile(weapons=guessed) if guessed else None,
    )


def _names(model: Fields, plural: str, key: str) -> list[str]:
    listed = items(model.get(plural))[:MAX_KIT]
    return [line(each if isinstance(each, str) else fields(each).get(key)) for each in listed]
