"""NewRecruit and BattleScribe rosters. The XML and the JSON are one tree, matched by names."""

import re
from collections import Counter
from collections.abc import Iterator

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
from engine.files.importers.rosters.battlescribe import (
    LONGEST_TEXT,
    MAX_DEPTH,
    Written,
    costs_of,
    listed_in,
    rule_text,
    tag_of,
    tree_of,
    xml_root,
)
from engine.files.importers.rosters.completion import Completion
from engine.files.importers.rosters.editions import edition_of
from engine.files.importers.rosters.entries import kit_of, priced, rule_is_a_keyword, weapon_of
from engine.files.importers.rosters.spellings import (
    is_blank,
    model_from,
    model_keywords,
    sorted_words,
)
from engine.files.importers.rosters.tally import tally
from engine.files.importers.text import Fields, fields, folded, line, prose
from engine.mat import Figure, Mat
from engine.play import Message, msg
from engine.play.sentences.clauses import NamedRule
from engine.trench import TrenchRules, Weapon, profile_of
from engine.trench.keywords import is_tag
from engine.trench.profiles import Kit


def roster_from_xml(text: str) -> Fields:
    root = xml_root(text)
    if tag_of(root) != "roster":
        raise FileProblem("import.unknown")
    return tree_of(root)


class _Selection:
    def __init__(self, node: Fields, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise FileProblem("import.too_deep")
        self.name, self.custom = line(node.get("name")), line(node.get("customname"))
        self.kind = folded(line(node.get("type")))
        count = re.match(r"[0-9]{1,9}", line(node.get("number")))
        self.number = int(count[0]) if count else 1
        self.profiles = [Written.of(each) for each in listed_in(node, "profiles")]
        self.categories = [line(each.get("name")) for each in listed_in(node, "categories")]
        self.rules, self.costs = _rules(node), costs_of(node)
        self.notes = prose(node.get("customnotes"))
        self.is_setting = "configuration" in map(folded, self.categories)
        children = [_Selection(each, depth + 1) for each in listed_in(node, "selections")]
        self.members: list[_Selection] = [each for each in children if each.holds_a_model]
        self.kit: list[_Selection] = [each for each in children if not each.holds_a_model]
        self.holds_a_model: bool = self.kind == "model" or bool(self.members)

    def with_kit(self) -> Iterator["_Selection"]:
        yield self
        for each in self.kit:
            if each.number:
                yield from each.with_kit()

    def unit_profile(self) -> Written | None:
        profiles = (profile for each in self.with_kit() for profile in each.profiles)
        return next((each for each in profiles if each.kind in ("unit", "model")), None)


def _rules(node: Fields) -> dict[str, str]:
    """The text of each by its name."""
    return {line(r.get("name")): prose(r.get("description")) for r in listed_in(node, "rules")}


def read_roster(document: object, choices: Choices) -> Found:
    roster = fields(document)
    forces = list(_forces(roster, 0))
    chosen = [_Selection(each, 0) for force in forces for each in listed_in(force, "selections")]
    remarks: list[Message] = []
    figures: list[Figure] = []
    kinds: dict[str, None] = {}
    omitted: list[Message] = []
    wording: list[str] = []
    lineages: list[tuple[_Selection, ...]] = []
    carried = 0
    for lineage in (found for each in chosen for found in _models(each, ())):
        check_figure_count(len(figures) + lineage[-1].number)
        figures += [_figure(lineage, remarks, omitted)] * lineage[-1].number
        lineages += [lineage] * lineage[-1].number
        sheet = profile_of(figures[-1])
        lists = (sheet.weapons, sheet.kit, sheet.keywords, sheet.abilities)
        carried += sum(map(len, lists)) * lineage[-1].number
        check_kit_count(carried)
        wording += sheet.keywords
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
    edition, which = edition_of([*wording, *kinds])
    completion = Completion(choices.books, choices.abilities, edition)
    figures, based = _completed(figures, lineages, completion)
    mat, numbered = mat_of_figures(figures, [replace(Mat().sides[0], name=title)])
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
        read=tuple(tally(figures, sum(based))),
        assumed=at_most([which, *numbered, *remarks, *completion.remarks]),
        left_out=at_most(omitted),
        offers=frozenset([] if edition else ["edition"]),
        edition=edition,
        given={f.id: {"base_mm"} for f, known in zip(mat.figures, based, strict=True) if known},
    )


def _completed(
    figures: list[Figure], lineages: list[tuple[_Selection, ...]], completion: Completion
) -> tuple[list[Figure], list[bool]]:
    """With their costs and what the catalogue adds, and whether the base of each is known."""
    sharing = Counter(each for lineage in lineages for each in lineage)
    done, based = [], []
    for figure, lineage in zip(figures, lineages, strict=True):
        # A selection's cost is for all the models under it together.
        shares = [(part.costs, sharing[each]) for each in lineage for part in each.with_kit()]
        figure = priced(figure, *(sum(costs[n] / among for costs, among in shares) for n in (0, 1)))
        unit, sought = _unit(lineage), completion.sought([lineage[-1].name])
        stated = unit is not None and re.search("[0-9]", unit.values.get("base", ""))
        with_base = figure if stated else completion.base(figure, sought)
        if with_base is None and unit is not None:
            completion.remarks.append(msg("import.no_base", name=figure.name))
        done.append(completion.filled(with_base or figure, sought))
        based.append(with_base is not None)
    return done, based


def _forces(node: Fields, depth: int) -> Iterator[Fields]:
    if depth > MAX_DEPTH:
        raise FileProblem("import.too_deep")
    for force in listed_in(node, "forces"):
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


def _unit(lineage: tuple[_Selection, ...]) -> Written | None:
    return next(filter(None, (each.unit_profile() for each in reversed(lineage))), None)


def _figure(
    lineage: tuple[_Selection, ...], remarks: list[Message], omitted: list[Message]
) -> Figure:
    model, nearest_first, unit = lineage[-1], lineage[::-1], _unit(lineage)
    name = next(filter(None, (each.custom for each in nearest_first)), model.name)
    weapons: list[Weapon] = []
    kit: list[Kit] = []
    words: list[NamedRule] = []
    texts = [(model.name, ", ".join(model.categories))]
    for part in (part for each in nearest_first for part in each.with_kit()):
        # The number of a piece of kit is for all the copies of the model together.
        pair = part not in lineage and part.number >= 2 * model.number
        entries = [profile.listed() for profile in part.profiles if profile is not unit]
        own = part in lineage or all(entry.kind != "weapon" for entry in entries)
        tags = filter(is_tag, part.categories if part in lineage else ())
        named = (*model_keywords(part.categories if own else ()), *tags)
        words += [NamedRule(name=each) for each in named]
        # On a weapon, Fear or Strong is a cross-reference, and not the bearer's keyword.
        rules = [rule for rule in part.rules if own or not model_keywords([rule])]
        words += [NamedRule(name=rule, text=rule_text([part.rules[rule]])) for rule in rules]
        texts.append((part.name, part.notes))
        if part not in lineage and not part.profiles and not part.kit:
            words.append(NamedRule(name=part.name))
        for entry in entries:
            if entry.kind == "unit":
                if unit and entry.values != unit.listed().values:
                    remarks.append(msg("import.second_profile", name=name, profile=entry.name))
                    texts.append((entry.name, " ".join(entry.values.values())))
                continue
            if entry.kind == "kit":
                kit.append(kit_of(entry))
            elif entry.kind == "weapon":
                weapon = weapon_of(entry, remarks.append)
                weapons += [weapon] * (2 if pair and weapon.fights else 1)
                if rule_is_a_keyword(weapon):
                    texts.append((entry.name, entry.text))
                    continue
            if entry.text or entry.kind == "ability":
                words.append(NamedRule(name=entry.name, text=entry.text))
    if max(len(weapons), len(kit), len({w.name for w in words}), len(set(texts)) / 3) > MAX_KIT:
        raise FileProblem("import.too_much_kit", most=MAX_KIT)
    stats = {key: line(value) for key, value in unit.values.items()} if unit else {}
    if unit is None:
        remarks.append(msg("import.no_profile", name=name))
    gear: list[Weapon | Kit] = [*weapons, *kit]
    keywords, abilities = sorted_words(name, dict.fromkeys(words), gear, omitted.append)
    notes = "\n".join(dict.fromkeys(f"{of}: {text}" for of, text in texts if not is_blank(text)))
    if len(notes) > LONGEST_TEXT:
        omitted.append(msg("import.notes_cut", name=name, most=LONGEST_TEXT))
    notes, remark = notes[:LONGEST_TEXT], remarks.append
    return model_from(name, stats, weapons, keywords, remark, notes, abilities=abilities, kit=kit)
