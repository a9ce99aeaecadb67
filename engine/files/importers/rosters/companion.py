"""Trench Companion's export. It names weapons without their numbers, and gives no bases."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from engine.files.errors import FileProblem
from engine.files.importers.result import (
    MAX_KIT,
    Choices,
    Found,
    at_most,
    check_figure_count,
    check_kit_count,
    mat_of_figures,
)
from engine.files.importers.rosters.battlescribe import cost
from engine.files.importers.rosters.completion import Completion, Sought
from engine.files.importers.rosters.editions import edition_of
from engine.files.importers.rosters.entries import priced
from engine.files.importers.rosters.lookup import alternatives, plain_key
from engine.files.importers.rosters.spellings import GUESSED_RANGES, model_from, sorted_words
from engine.files.importers.rosters.tally import tally
from engine.files.importers.text import Fields, fields, folded, items, line
from engine.mat import Figure, Mat, Sheet
from engine.play import Message, msg
from engine.play.sentences.clauses import NamedRule
from engine.trench import COMMON_WEAPONS, Profile, TrenchRules, Weapon, profile_of
from engine.trench.profiles import Kit

_STATS = {"movement": "statmove", "ranged": "statranged", "melee": "statmelee"}
_RULES = ("abilities", "upgrades", "advancements", "injuries")
_PLAIN = {
    "melee": Weapon(name=""),
    "ranged": Weapon(name="", range=GUESSED_RANGES["ranged"]),
    "grenade": Weapon(
        name="",
        range=GUESSED_RANGES["grenade"],
        keywords=("ASSAULT", "IGNORE COVER", "IGNORE LONG RANGE"),
    ),
}


class _Armoury:
    """Finds weapons by name: the GM's own, the catalogue's, the common ones, or else a guess."""

    def __init__(self, sheets: Iterable[Sheet], completion: Completion) -> None:
        self._completion = completion
        own = [w for sheet in sheets if isinstance(sheet, Profile) for w in sheet.weapons]
        own.sort(key=lambda weapon: not weapon.guessed)
        self._own = {plain_key(weapon.name): weapon for weapon in own}
        self._common = {plain_key(weapon.name): weapon for weapon in COMMON_WEAPONS.values()}
        self.common: dict[str, None] = {}

    def weapon(self, name: str, kind: str, sought: Sought) -> Weapon:
        own = self._own.get(plain_key(name))
        listed = self._completion.weapon(name, sought) if own is None or own.guessed else None
        # Its id says that the model fights bare-handed at no penalty.
        bare = Weapon(name=name) if sought.codes.get(name) == "unarmednopenalty" else None
        weapon = listed or own or bare or self._a_common_one(name) or self._guess(name, kind)
        return replace(weapon, name=name)

    def _a_common_one(self, name: str) -> Weapon | None:
        for key in alternatives(name):
            if key in self._common:
                self.common[name] = None
                return self._common[key]
        return None

    def _guess(self, name: str, kind: str) -> Weapon:
        """The common weapon of its type that its name mentions, or else a plain one."""
        words = {plain_key(each) for each in name.split()}
        alike = [
            weapon
            for key, weapon in self._common.items()
            if (plain_key(name).endswith(key) or key in words) and _kind(weapon) == kind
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
    if "grenade" in written or (shoots and plain_key(name).endswith(("grenade", "bomb"))):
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
    lists = ("equipment", "keywords", *_RULES)
    check_kit_count(sum(len(_listed(model, plural)) for model in models for plural in lists))
    edition, which = edition_of(name for model in models for name in _named(model, "keywords"))
    completion = Completion(choices.books, choices.abilities, edition)
    armoury, remarks = _Armoury(choices.armoury, completion), completion.remarks
    omitted = [msg("import.nameless", count=len(listed) - len(models))] * (listed != models)
    figures, based = [], []
    for model in models:
        what = line(model.get("modelname")) or line(model.get("name"))
        sought = completion.sought([what], _codes(model, what))
        figure = _figure(model, armoury, sought, remarks.append, omitted.append)
        with_base = completion.base(figure, sought)
        figures.append(completion.filled(with_base or figure, sought))
        based.append(with_base is not None)

    title = line(top.get("warbandname"))
    mat, numbered = mat_of_figures(figures, [replace(Mat().sides[0], name=title)])
    assumed = [which, *numbered]
    if not completion.has_books:
        assumed.append(msg("import.no_bases"))
    elif lacking := [f.name for f, known in zip(mat.figures, based, strict=True) if not known]:
        assumed.append(msg("import.unlisted_bases", names=", ".join(lacking)))
    if armoury.common:
        assumed.append(msg("import.common_weapons", names=", ".join(armoury.common)))
    weapons = (weapon for figure in figures for weapon in profile_of(figure).weapons)
    guessed = tuple({plain_key(w.name): w for w in weapons if w.guessed}.values())
    if guessed:
        assumed.append(msg("import.guessed_weapons", names=", ".join(w.name for w in guessed)))
    return Found(
        msg("import.source.companion"),
        mat,
        title=title,
        rules=TrenchRules(edition=edition) if edition else TrenchRules(),
        read=tuple(tally(figures, sum(based))),
        assumed=at_most([*assumed, *remarks]),
        left_out=at_most(omitted),
        offers=frozenset([] if edition else ["edition"]),
        guessed=Profile(weapons=guessed) if guessed else None,
        edition=edition,
        given={f.id: {"base_mm"} for f, known in zip(mat.figures, based, strict=True) if known},
    )


def _figure(
    model: Fields,
    armoury: _Armoury,
    sought: Sought,
    remark: Callable[[Message], None],
    omit: Callable[[Message], None],
) -> Figure:
    weapons, kit = [], []
    words = [name for plural in ("keywords", *_RULES) for name in _named(model, plural)]
    for each in map(fields, _listed(model, "equipment")):
        written = line(each.get("equipmenttype"))
        name = line(each.get("equipmentname")) or written
        if kind := _kind_written(name, folded(written)):
            weapons.append(armoury.weapon(name, kind, sought))
        elif name:
            kit.append(Kit(name=name))
            # Armour is in the numbers already. Anything else is presumed to have a rule.
            words += [name] * (folded(written) not in ("armour", "armor", "shield"))
    stats = {stat: line(model.get(key)) for stat, key in _STATS.items()}
    stats["armour"] = line(model.get("statarmour", model.get("statarmor")))
    what = line(model.get("modelname"))
    name = line(model.get("name")) or what
    keywords, rules = sorted_words(name, (NamedRule(name=each) for each in words), weapons, omit)
    notes = what if what != name else ""
    figure = model_from(name, stats, weapons, keywords, remark, notes, abilities=rules, kit=kit)
    costs = fields(model.get("cost"))
    return priced(figure, cost(costs.get("ducats")), cost(costs.get("glory")))


def _codes(model: Fields, what: str) -> dict[str, str]:
    """An id such as "ab_dry_feet" outlasts a change of name. A model's ends with its variant."""
    ids = {
        n: code for plural in ("equipment", *_RULES) for n, code in _named(model, plural).items()
    }
    codes = {name: folded(code.partition("_")[2]) for name, code in ids.items()}
    return codes | {what: line(model.get("modelid")).partition("_")[2].partition("_")[0]}


def _listed(model: Fields, plural: str) -> list[object]:
    listed = items(model.get(plural))
    if len(listed) > MAX_KIT:
        raise FileProblem("import.too_much_kit", most=MAX_KIT)
    return listed


def _named(model: Fields, plural: str) -> dict[str, str]:
    """The id of each by its name."""
    one = plural.replace("ies", "y").removesuffix("s")
    listed = (
        {f"{one}name": e} if isinstance(e, str) else fields(e) for e in _listed(model, plural)
    )
    return {line(each.get(f"{one}name")): line(each.get(f"{one}id")) for each in listed}
