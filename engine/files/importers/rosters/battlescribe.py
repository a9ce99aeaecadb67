"""What BattleScribe's rosters and catalogues share: their XML, profiles and costs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from engine.files.catalogue import Listed, ListedKind
from engine.files.errors import FileProblem
from engine.files.importers.rosters.spellings import is_blank
from engine.files.importers.text import Fields, fields, folded, items, line, prose

MAX_DEPTH = 60
MAX_ELEMENTS = 200_000
LONGEST_TEXT = 20_000
_MOST_ATTRIBUTES = 1000
_NUMBERS = (
    *("type", "range", "modifiers", "keywords"),
    *("movement", "ranged", "melee", "armour", "base"),
)
_STATS = {"move": "movement", "armor": "armour", "basesize": "base"}
_SINGULAR = {"categories": "category"}


def xml_root(text: str) -> Element:
    if text.count("<") > MAX_ELEMENTS:
        raise FileProblem("import.too_many_values", most=MAX_ELEMENTS)
    # The text is decoded already, so the encoding that it declares no longer applies.
    text = re.sub(r"^\s*<\?xml[^>]*>", "", text)
    try:
        root: Element = ElementTree.fromstring(text)
    except DefusedXmlException:
        raise FileProblem("import.entities") from None
    except (ParseError, ValueError) as error:
        raise FileProblem.damaged(str(error)) from None
    return root


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def tree_of(element: Element, depth: int = 0) -> Fields:
    """As the JSON of the same file has it."""
    if depth > MAX_DEPTH:
        raise FileProblem("import.too_deep")
    if len(element.attrib) > _MOST_ATTRIBUTES:
        raise FileProblem("import.too_many_values", most=_MOST_ATTRIBUTES)
    tree: Fields = {**element.attrib, "$text": element.text}
    for child in element:
        if len(child):
            tree[tag_of(child)] = [tree_of(each, depth + 1) for each in child]
        elif tag_of(child) in ("description", "customnotes"):
            tree[tag_of(child)] = child.text
    return tree


def listed_in(node: Fields, plural: str) -> list[Fields]:
    value, singular = node.get(plural), _SINGULAR.get(plural, plural[:-1])
    return [fields(each) for each in items(fields(value).get(singular, value))]


def costs_of(node: Fields) -> tuple[float, float]:
    """In ducats and in glory."""
    costs = [(folded(line(c.get("name"))), c.get("value")) for c in listed_in(node, "costs")]
    ducats, glory = (sum(cost(v) for n, v in costs if kind in n) for kind in ("ducat", "glory"))
    return ducats, glory


def cost(value: object) -> float:
    """0 for what is no number."""
    written = re.fullmatch(r"-?[0-9]{1,9}([.,][0-9]*)?", line(value))
    return float(written[0].replace(",", ".")) if written else 0.0


@dataclass(frozen=True)
class Written:
    """A profile: a unit's, a weapon's or a piece of kit's numbers, or an ability."""

    kind: str
    name: str
    values: dict[str, str]

    @classmethod
    def of(cls, node: Fields) -> "Written":
        values = {}
        for each in listed_in(node, "characteristics"):
            key = folded(line(each.get("name")))
            values[_STATS.get(key, key)] = prose(each.get("text", each.get("value")))
        kind = folded(line(node.get("typename", node.get("profiletypename"))))
        return cls(kind, line(node.get("name")), values)

    def listed(self) -> Listed:
        said = (text for key, text in self.values.items() if key not in _NUMBERS)
        values = {key: self.values.get(key, "")[:2000] for key in _NUMBERS}
        # Some files tell a weapon's kind only by the type of its profile.
        if self.kind != "weapon" and "weapon" in self.kind:
            values["type"] = f"{self.kind} {values['type']}"
        return Listed(
            kind=self._sort(),
            name=self.name or self.kind or "?",
            values={key: text for key, text in values.items() if text},
            text=rule_text(said),
        )

    def _sort(self) -> ListedKind:
        """Some catalogues file grenades, and even rifles, under Battlekit, and abilities too."""
        kind, reach = folded(self.values.get("type", "")), self.values.get("range", "")
        wielded = "grenade" in kind or ("handed" in kind and not is_blank(reach))
        if self.kind in ("unit", "model"):
            return "unit"
        if "weapon" in self.kind or (self.kind == "battlekit" and wielded):
            return "weapon"
        carried = not is_blank(kind) and not kind.startswith("spell")
        return "kit" if carried or not is_blank(self.values.get("keywords", "")) else "ability"


def rule_text(parts: Iterable[str]) -> str:
    return " ".join(part for part in parts if not is_blank(part[:200]))[:LONGEST_TEXT]
