"""NewRecruit and BattleScribe rosters. The XML and the JSON are one tree, matched by names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from msgspec.structs import replace

from engine.files.errors import FileProblem
from engine.files.importers.found import Found, at_most, check_figure_count, company
from engine.files.importers.plain import Fields, fields, folded, items, line, prose
from engine.files.importers.spellings import model_from, model_keywords, reminders, weapon_from
from engine.mat import Figure, Mat
from engine.play import Message, msg
from engine.trench import TrenchRules, Weapon

MAX_DEPTH = 60
MAX_ELEMENTS = 200_000
_MOST_WEAPONS = 50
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
        categories = [line(each.get("name")) for each in _listed(node, "categories")]
        self.words = [*categories, *(line(each.get("name")) for each in _listed(node, "rules"))]
        self.is_setting = "configuration" in map(folded, categories)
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


def read_roster(document: object) -> Found:
    roster = fields(document)
    forces = list(_forces(roster, 0))
    chosen = [_Selection(each, 0) for force in forces for each in _listed(force, "selections")]
    remarks: list[Message] = []
    figures: list[Figure] = []
    kinds: set[str] = set()
    for lineage in (found for each in chosen for found in _models(each, ())):
        check_figure_count(len(figures) + lineage[-1].number)
        figures += [_figure(lineage, remarks)] * lineage[-1].number
        for profile in (p for each in lineage for part in each.with_kit() for p in part.profiles):
            kinds |= {profile.kind, *profile.values}
    if not figures:
        raise FileProblem("import.no_models")
    system = line(roster.get("gamesystemname"))
    if not kinds >= {"ranged", "melee"} and "trench" not in folded(system):
        raise FileProblem("import.other_game")

    custom = next(filter(None, (line(force.get("customname")) for force in forces)), "")
    title = custom or line(roster.get("name"))
    mat, numbered = company(figures, [replace(Mat().sides[0], name=title)])
    final = "battlekit" in kinds and "modifiers" not in kinds
    stashes = [each.name for each in chosen if each.is_setting and each.holds_a_model]
    return Found(
        msg("import.source.newrecruit"),
        mat,
        title=title,
        rules=TrenchRules(edition="final" if final else "playtest"),
        read=(
            msg("import.count.models", count=len(figures)),
            msg("import.armour_included"),
            *([msg("import.final_edition")] if final else []),
        ),
        assumed=at_most([*numbered, *remarks]),
        left_out=at_most([*(msg("import.stash", name=n) for n in stashes), msg("import.costs")]),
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


def _figure(lineage: tuple[_Selection, ...], remarks: list[Message]) -> Figure:
    model, nearest_first = lineage[-1], lineage[::-1]
    unit = next(filter(None, (each.unit_profile() for each in nearest_first)), None)
    name = next(filter(None, (each.custom for each in nearest_first)), model.name)
    weapons: list[Weapon] = []
    words, others = [], []
    for part in (part for each in nearest_first for part in each.with_kit()):
        arms = [profile for profile in part.profiles if _is_weapon(profile)]
        # The number of a piece of kit is for all the copies of the model together.
        pair = part not in lineage and part.number >= 2 * model.number
        for profile in arms:
            written = ",".join(profile.values.get(key, "") for key in ("modifiers", "keywords"))
            weapon = weapon_from(profile.name, profile.values.get("range", ""), written)
            weapons += [weapon] * (2 if pair and weapon.fights else 1)
        if part in lineage or not arms:
            words += part.words
        for profile in part.profiles:
            if profile.kind in ("battlekit", "ability") and not _is_weapon(profile):
                words += [profile.name, profile.values.get("keywords", "")]
                if folded(profile.values.get("type", "")) not in ("armour", "armor", "shield"):
                    others.append(profile.name)
    stats = {key: line(value) for key, value in unit.values.items()} if unit else {}
    if unit is None:
        remarks.append(msg("import.no_profile", name=name))
    elif not re.search("[0-9]", stats.get("base", "")):
        remarks.append(msg("import.no_base", name=name))
    keywords = [*model_keywords(words), *reminders(others)]
    return model_from(name, stats, weapons[:_MOST_WEAPONS], keywords, remarks.append)


def _is_weapon(profile: _Profile) -> bool:
    """Some catalogues file grenades under Battlekit."""
    kind = folded(profile.values.get("type", ""))
    return "weapon" in profile.kind or (profile.kind == "battlekit" and "grenade" in kind)
