"""Giving models the abilities that the library keeps by name."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.files.importers.text import name_key
from engine.mat import Figure, Sheet
from engine.play.sentences.clauses import NamedRule
from engine.trench import Profile, profile_of
from engine.trench.keywords import read_keywords


def with_known_abilities(figure: Figure, known: Mapping[str, NamedRule]) -> Figure:
    """Each ability takes the sentences of its namesake, and the text if it has none.

    `known` is by `name_key`. Older files hold abilities among the keywords, and those move over.
    A figure that gains nothing is returned as it is.
    """
    profile = figure.sheet
    if not isinstance(profile, Profile):
        return figure
    moved = [each for each in read_keywords(profile.keywords).reminders if name_key(each) in known]
    own = {name_key(rule.name) for rule in profile.abilities}
    new = {name_key(name): NamedRule(name=name) for name in moved if name_key(name) not in own}
    abilities = tuple(
        _learning(rule, known.get(name_key(rule.name), rule))
        for rule in (*profile.abilities, *new.values())
    )
    keywords = tuple(each for each in profile.keywords if each.strip() not in moved)
    taught = replace(profile, keywords=keywords, abilities=abilities)
    return figure if taught == profile else replace(figure, sheet=taught)


def _learning(rule: NamedRule, known: NamedRule) -> NamedRule:
    return replace(rule, text=rule.text or known.text, sentences=known.sentences or rule.sentences)


def has_ability(figure: Figure, name: str) -> bool:
    """Also among its keywords, where older files hold it."""
    profile = profile_of(figure)
    names = (*(rule.name for rule in profile.abilities), *read_keywords(profile.keywords).reminders)
    return name_key(name) in map(name_key, names)


def with_rules_of(figure: Figure, weapon: Sheet | None) -> Figure:
    """With the special rule that comes with a weapon's sheet, unless it has that already."""
    for rule in weapon.abilities if isinstance(weapon, Profile) else ():
        figure = figure if has_ability(figure, rule.name) else given_ability(figure, rule)
    return figure


def given_ability(figure: Figure, rule: NamedRule) -> Figure:
    """With exactly this ability, in place of any of the same name."""
    profile, key = profile_of(figure), name_key(rule.name)
    abilities = {name_key(each.name): each for each in profile.abilities} | {key: rule}
    old = [each for each in read_keywords(profile.keywords).reminders if name_key(each) == key]
    keywords = tuple(each for each in profile.keywords if each.strip() not in old)
    sheet = replace(profile, keywords=keywords, abilities=tuple(abilities.values()))
    return replace(figure, sheet=sheet)
