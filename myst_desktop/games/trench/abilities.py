"""Keeping an ability by name: for every model that has it, and in the library."""

from collections.abc import Iterable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.files.importers.rosters.abilities import given_ability, has_ability
from engine.files.importers.text import name_key
from engine.mat import Figure
from engine.play.sentences.clauses import NamedRule
from engine.trench import Profile, profile_of
from engine.trench.keywords import read_keywords
from engine.trench.teaching import Teach
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr


def _teach(session: Session, models: Iterable[Figure]) -> bool:
    mat = session.game.state.mat
    changed = {each.id: profile_of(each) for each in models if each != mat.find(each.id)}
    return bool(changed) and session.do(Teach(changed))


def teach(parent: QWidget, session: Session, rule: NamedRule, *pupils: Figure) -> None:
    """The `pupils` get it even if they had no such ability."""
    # The library is imported when first wanted, so that the app starts sooner.
    from myst_desktop.features.library.library_file import edit_library

    having = (each for each in session.game.state.mat.figures if has_ability(each, rule.name))
    models = {each.id: each for each in (*having, *pupils)}
    _teach(session, (given_ability(each, rule) for each in models.values()))
    if edit_library(parent, lambda library: library.teaching(rule)):
        session.notify(
            tr(
                "{name} is kept in the library, and {n} {n:model has|models have} it here.",
                name=rule.name,
                n=len(models),
            )
        )


def abilities_of(models: Iterable[Figure]) -> tuple[NamedRule, ...]:
    """One of each name."""
    found: dict[str, NamedRule] = {}
    for rule in (rule for model in models for rule in profile_of(model).abilities):
        found.setdefault(name_key(rule.name), rule)
    return tuple(found.values())


def change_for_side(
    parent: QWidget, session: Session, side: int, rules: tuple[NamedRule, ...]
) -> None:
    """`rules` are the side's abilities, with one of them added, changed or removed."""
    models = [each for each in session.game.state.mat.figures if each.side == side]
    before = abilities_of(models)
    old = next((each for each in before if each not in rules), None)
    new = next((each for each in rules if each not in before), None)
    if old is not None:
        models = [each for each in models if has_ability(each, old.name)]
    if old is not None and (new is None or name_key(new.name) != name_key(old.name)):
        models = [_without(each, old.name) for each in models]
    if new is not None:
        is_known = old is not None and old.name == new.name
        teach(parent, session, new if is_known else as_the_library_has_it(new), *models)
    elif old is not None:
        _teach(session, models)


def _without(model: Figure, name: str) -> Figure:
    profile = profile_of(model)
    kept = tuple(each for each in profile.abilities if name_key(each.name) != name_key(name))
    return replace(model, sheet=replace(profile, abilities=kept))


def as_the_library_has_it(rule: NamedRule) -> NamedRule:
    """For one that is only a name so far."""
    from myst_desktop.features.library.location import own_library

    known = None if rule.sentences else own_library().ability(rule.name)
    if known is None:
        return rule
    return NamedRule(name=rule.name, text=rule.text or known.text, sentences=known.sentences)


def _untaught(figure: Figure) -> list[str]:
    if not isinstance(profile := figure.sheet, Profile):
        return []
    among_keywords = read_keywords(profile.keywords).reminders
    return [*(rule.name for rule in profile.abilities if not rule.sentences), *among_keywords]


def catch_up_with_library(session: Session) -> None:
    """For a scenario saved before its abilities were taught. Its own sentences stay."""
    figures = session.game.state.mat.figures
    names = dict.fromkeys(name for each in figures for name in _untaught(each))
    if not names:
        return
    from myst_desktop.features.library.location import own_library

    library = own_library()
    known = {name: rule for name in names if (rule := library.ability(name)) and rule.sentences}

    def caught_up(model: Figure) -> Figure:
        for name in (each for each in _untaught(model) if each in known):
            model = given_ability(model, known[name])
        return model

    if _teach(session, map(caught_up, figures)):
        session.notify(tr("Now applied, as your library has them: {names}.", names=tuple(known)))
