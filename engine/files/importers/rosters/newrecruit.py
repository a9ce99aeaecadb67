"""NewRecruit and BattleScribe rosters. The XML and the JSON are one tree, matched by names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from msgspec.structs import replace

from engine.files.errors import FileProblem
from engine.files.importers.result import (
    MAX_KIT,
    Found,
    at_most,
    check_figure_count,
    mat_of_figures,
)
from engine.files.importers.rosters.editions import edition_of
from engine.files.importers.rosters.spellings import (
    GUESSED_RANGES,
    is_blank,
    model_from,
    model_keywords,
    numbers_in,
    sorted_words,
    weapon_from,
    weapon_keywords,
)
from engine.files.importers.text import Fields, fields, folded, items, line, prose
from engine.mat import Figure, Mat
from engine.play import Message, msg
from engine.trench import TrenchRules, Weapon, profile_of

MAX_DEPTH = 60
MAX_ELEMENTS = 200_000
_LONGEST_NOTES = 20_000
_WEAPON_NUMBERS = ("type", "range", "modifiers", "keywords")
_LISTS = {
    "forces": "force",
    "selections": "selection",
    "profiles": "profile",
    "characteristics": "characteristic",
    "rules": "rule",
    "categories": "category",
}
_STATS = {"move": "movement", "armor": "armour", "basesize": "base"}


def roster_from_xml(text: str) -> Fields:
    if text.count("<") > MAX_ELEMENTS:
        raise FileProblem("import.too_many_values", most=MAX_ELEMENTS)
    # The text is decoded already, so the encoding that it declares no longer applies.
    text = re.sub(r"^\s*<\?xml[^>]*>", "", text)
    try:
        root = ElementTree.fromstring(text)
    except DefusedXmlException:
        raise FileProblem("import.entities") from None
    except (ParseError, ValueError) as error:
        raise FileProblem.damaged(str(error)) from None
    if _tag(root) != "roster":
        raise FileProblem("import.unknown")
    return _tree(root, 0)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _tree(element: Element, depth: int) -> Fields:
    if depth > MAX_DEPTH:
        raise FileProblem("import.too_deep")
    tree: Fields = {**element.attrib, "$text": element.text}
    for child in element:
        if _tag(child) in _LISTS:
            tree[_tag(child)] = [_tree(each, depth + 1) for each in child]
        elif _tag(child) in ("description", "customnotes"):
            tree[_tag(child)] = child.text
    return tree


def _listed(node: Fields, plural: str) -> list[Fields]:
    value = node.get(plural)
    return [fields(each) for each in items(fields(value).get(_LISTS[plural], value))]


@dataclass(frozen=True)
class _Profile:
    kind: str
    name: str
    values: dict[str, str]

    @classmethod
    def of(cls, node: Fields) -> "_Profile":
        values = {}
        for each in _listed(node, "characteristics"):
            key = folded(line(each.get("name")))
            values[_STATS.get(key, key)] = prose(each.get("text", each.get("value")))
        kind = folded(line(node.get("typename", node.get("profiletypename"))))
        return cls(kind, line(node.get("name")), values)


class _Selection:
    def __init__(self, node: Fields, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise FileProblem("import.too_deep")
        self.name, self.custom = line(node.get("name")), line(node.get("customname"))
        self.kind = folded(line(node.get("type")))
        count = re.match(r"[0-9]{1,9}", line(node.get("number")))
        self.number = int(count[0]) if count else 1
        self.profiles = [_Profile.of(each) for each in _listed(node, "profiles")]
        self.categories = [line(each.get("name")) for each in _listed(node, "categories")]
        self.rules = _rules(node)
        self.notes = prose(node.get("customnotes"))
        self.is_setting = "configuration" in map(folded, self.categories)
        children = [_Selection(each, depth + 1) for each in _listed(node, "selections")]
        self.members: list[_Selection] = [each for each in children if each.holds_a_model]
        self.kit: list[_Selection] = [each for each in children if not each.holds_a_model]
        self.holds_a_model: bool = self.kind == "model" or bool(self.members)

    def with_kit(self) -> Iterator["_Selection"]:
        yield self
        for each in self.kit:
            if each.number:
                yield from each.with_kit()

    def unit_profile(self) -> _Profile | None:
        profiles = (profile for each in self.with_kit() for profile in each.profiles)
        return next((each for each in profiles if each.kind in ("unit", "model")), None)


def _rules(node: Fields) -> dict[str, str]:
    """The text of each by its name."""
    return {line(r.get("name")): prose(r.get("description")) for r in _listed(node, "rules")}


def read_roster(document: object) -> Found:
    roster = fields(document)
    forces = list(_forces(roster, 0))
    chosen = [_Selection(each, 0) for force in forces for each in _listed(force, "selections")]
    remarks: list[Message] = []
    figures: list[Figure] = []
    kinds: dict[str, None] = {}
    omitted = [msg("import.costs")]
    wording: list[str] = []
    for lineage in (found for each in chosen for found in _models(each, ())):
        check_figure_count(len(figures) + lineage[-1].number)
        figures += [_figure(lineage, remarks, omitted)] * lineage[-1].number
        wording += profile_of(figures[-1]).keywords
        for profile in (p for each in lineage for part in each.with_kit() for p in part.profiles):
            kinds |= dict.fromkeys([profile.kind, *profile.values])
            wording += [profile.values.get(key, "") for key in ("modifiers", "keywords")]
    if not figures:
        raise FileProblem("import.no_models")
    system = line(roster.get("gamesystemname"))
    if not kinds.keys() >= {"ranged", "melee"} and "trench" not in folded(system):
        raise FileProblem("import.other_game")

    custom = next(filter(None, (line(force.get("customname")) for force in forces)), "")
    title = custom or line(roster.get("name"))
    mat, numbered = mat_of_figures(figures, [replace(Mat().sides[0], name=title)])
    edition, which = edition_of([*wording, *kinds])
    omitted += [
        msg("import.stash", name=e.name) for e in chosen if e.is_setting and e.holds_a_model
    ]
    loose = [each for each in chosen if not each.holds_a_model and not any(_models(each, ()))]
    names = [": ".join(part.name for part in each.with_kit()) for each in loose]
    if names := [*names, *(name for node in (roster, *forces) for name in _rules(node))]:
        omitted.append(msg("import.of_the_warband", names=", ".join(names)))
    return Found(
        msg("import.source.newrecruit"),
        mat,
        title=title,
        rules=TrenchRules(edition=edition) if edition else TrenchRules(),
        read=(msg("import.count.models", count=len(figures)), msg("import.armour_included")),
        assumed=at_most([which, *numbered, *remarks]),
        left_out=at_most(omitted),
        offers=frozenset([] if edition else ["edition"]),
        edition=edition,
    )


def _forces(node: Fields, depth: int) -> Iterator[Fields]:
    if depth > MAX_DEPTH:
        raise FileProblem("import.too_deep")
    for force in _listed(node, "forces"):
        yield force
        yield from _forces(force, depth + 1)


def _models(
    selection: _Selection, wrappers: tuple[_Selection, ...]
) -> Iterator[tuple[_Selection, ...]]:
    """Each model, after the units that wrap it."""
    if selection.is_setting or not selection.number:
        return
    lone = not selection.members and selection.unit_profile() is not None
    if selection.kind == "model" or lone:
        yield (*wrappers, selection)
    else:
        wrappers = (*wrappers, selection)
    for member in selection.members:
        yield from _models(member, wrappers)


def _figure(
    lineage: tuple[_Selection, ...], remarks: list[Message], omitted: list[Message]
) -> Figure:
    model, nearest_first = lineage[-1], lineage[::-1]
    unit = next(filter(None, (each.unit_profile() for each in nearest_first)), None)
    name = next(filter(None, (each.custom for each in nearest_first)), model.name)
    weapons: list[Weapon] = []
    words: list[str] = []
    texts = [(model.name, ", ".join(model.categories))]
    for part in (part for each in nearest_first for part in each.with_kit()):
        # The number of a piece of kit is for all the copies of the model together.
        pair = part not in lineage and part.number >= 2 * model.number
        arms = [_weapon(profile, remarks) for profile in part.profiles if _is_weapon(profile)]
        weapons += [w for w in arms for _ in range(2 if pair and w.fights else 1)]
        words += model_keywords(part.categories if part in lineage or not arms else ())
        # On a weapon, Fear or Strong is a cross-reference, and not the bearer's keyword.
        words += [r for r in part.rules if part in lineage or not arms or not model_keywords([r])]
        texts += [*part.rules.items(), (part.name, part.notes)]
        if part not in lineage and not part.profiles and not part.kit:
            words.append(part.name)
        for profile in (each for each in part.profiles if each is not unit):
            said = [text for key, text in profile.values.items() if key not in _WEAPON_NUMBERS]
            texts.append((profile.name, " ".join(t for t in said if not is_blank(t))))
            if unit and profile.kind == unit.kind and profile.values != unit.values:
                remarks.append(msg("import.second_profile", name=name, profile=profile.name))
            if not _is_weapon(profile):
                words += [profile.name, *_kit_keywords(profile)]
    if max(len(weapons), len(set(words)), len(set(texts)) / 3) > MAX_KIT:
        raise FileProblem("import.too_much_kit", most=MAX_KIT)
    stats = {key: line(value) for key, value in unit.values.items()} if unit else {}
    if unit is None:
        remarks.append(msg("import.no_profile", name=name))
    elif not re.search("[0-9]", stats.get("base", "")):
        remarks.append(msg("import.no_base", name=name))
    keywords = sorted_words(name, dict.fromkeys(words), weapons, omitted.append)
    notes = "\n".join(dict.fromkeys(f"{of}: {text}" for of, text in texts if not is_blank(text)))
    if len(notes) > _LONGEST_NOTES:
        omitted.append(msg("import.notes_cut", name=name, most=_LONGEST_NOTES))
    return model_from(name, stats, weapons, keywords, remarks.append, notes[:_LONGEST_NOTES])


def _weapon(profile: _Profile, remarks: list[Message]) -> Weapon:
    reach = line(profile.values.get("range"))
    written = ",".join(profile.values.get(key, "") for key in ("modifiers", "keywords"))
    kind = folded(profile.kind + profile.values.get("type", ""))
    if re.search("[0-9]|melee", folded(reach)) or "melee" in kind:
        weapon = weapon_from(profile.name, reach, written)
        if set(numbers_in(reach)) - {weapon.range}:
            name, stat = profile.name, msg("import.stat.range")
            remarks.append(
                msg("import.stat_taken", name=name, stat=stat, written=reach, value=weapon.range)
            )
            return replace(weapon, guessed=True)
        return weapon
    remarks.append(msg("import.guessed_range", name=profile.name))
    inches = next((GUESSED_RANGES[each] for each in GUESSED_RANGES if each in kind), 0)
    return replace(weapon_from(profile.name, str(inches), written), guessed=True)


def _kit_keywords(profile: _Profile) -> list[str]:
    """Without an armour's modifier, which the model's Armour already includes."""
    keywords = weapon_keywords(profile.values.get("keywords", ""), shoots=False)
    return [each for each in keywords if not re.fullmatch("-[0-9] INJURY MODIFIER", each)]


def _is_weapon(profile: _Profile) -> bool:
    """Some catalogues file grenades, and even rifles, under Battlekit."""
    kind, reach = folded(profile.values.get("type", "")), profile.values.get("range", "")
    wielded = "grenade" in kind or ("handed" in kind and not is_blank(reach))
    return "weapon" in profile.kind or (profile.kind == "battlekit" and wielded)
