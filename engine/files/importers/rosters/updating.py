"""Importing again: which figures a file's are, and what they become."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import replace as changed
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from engine.files.importers.result import Found
from engine.files.importers.text import name_key
from engine.mat import Figure, Mat
from engine.myst import Armour, Character, Deed, Skill, Weapon, sheet_of
from engine.myst.sheet import name_among
from engine.play import State
from engine.trench import Profile, profile_of
from engine.trench.routes.standing import nearest_room, no_room

Gear = TypeVar("Gear", Weapon, Armour, Deed)
_FARTHEST_STEP = 4
_NAMED_SPELL = Deed(test="none", skill=Skill("", ""))
"""What a cast list makes of a spell that it only names."""


class Present(NamedTuple):
    """A figure that the scenario has already."""

    scene: int
    figure: Figure
    side: str


class Update(NamedTuple):
    scene: int
    old: Figure
    new: Figure
    source: int = 0
    """Its id among the file's figures."""


def updates_for(found: Found, present: Iterable[Present]) -> list[Update]:
    """Each figure is matched once at most. Of equals, the earlier one is."""
    waiting = [Present(0, f, found.mat.side(f.side).name) for f in found.mat.figures]
    free, updates = list(present), []
    for key in _ways_to_match(waiting):
        candidates = defaultdict(list)
        for each in free:
            candidates[key(each)].append(each)
        for written in list(waiting):
            if (wanted := key(written)) is not None and candidates[wanted]:
                scene, old, _ = match = candidates[wanted].pop(0)
                free = [each for each in free if each is not match]
                waiting = [each for each in waiting if each is not written]
                new = updated(old, written.figure, found.given.get(written.figure.id, ()))
                updates.append(Update(scene, old, new, written.figure.id))
    return sorted(updates, key=lambda update: update.source)


def _ways_to_match(written: Sequence[Present]) -> list[Callable[[Present], Hashable | None]]:
    """The surest first. A roster's repeated names got numbers that mean nothing."""
    names = {name_key(each.figure.name) for each in written}

    def name(each: Present) -> str:
        return name_key(each.figure.name)

    def stem(each: Present) -> str | None:
        bare = name_key(re.sub(r" [0-9]+$", "", each.figure.name))
        return bare if bare in names else None

    def arms(each: Present) -> Hashable:
        return tuple(sorted(name_key(weapon.name) for weapon in profile_of(each.figure).weapons))

    if not any(isinstance(each.figure.sheet, Profile) for each in written):
        return [lambda each: (name(each), name_key(each.side)), name]
    return [lambda e: (name(e), arms(e)), lambda e: stem(e) and (stem(e), arms(e)), name, stem]


def newcomers(found: Found, updates: Iterable[Update]) -> Found:
    """With only the figures that update nobody."""
    gone = {update.source for update in updates}
    orders = {key: kind for key, kind in found.orders.items() if key not in gone}
    return changed(found, mat=found.mat.without(gone), orders=orders)


def with_room(state: State, figures: Iterable[Figure]) -> Mat:
    """The mat with these. A model whose base has grown steps clear, unless a battle is on."""
    figures, before = list(figures), {each.id: each.base_mm for each in state.mat.figures}
    mat = state.mat.put(*figures)
    for model in () if state.playing or state.rules.on_cells else figures:
        if model.on_mat and model.base_mm > before[model.id] and no_room(mat, model):
            mat = mat.put(nearest_room(mat, model, _FARTHEST_STEP, lambda _: True) or model)
    return mat


def updated(old: Figure, new: Figure, given: Collection[str]) -> Figure:
    """It keeps its name, place, portrait and state, and whatever the file does not give."""
    looks = {key: getattr(new, key) for key in ("base_mm", "height", "colour") if key in given}
    figure = replace(old, notes=_notes(old.notes, new.notes), **looks)
    if isinstance(new.sheet, Profile):
        own = old.sheet if isinstance(old.sheet, Profile) else Profile()
        return replace(figure, sheet=_model(own, new.sheet, given))
    return replace(figure, sheet=_character(sheet_of(old), sheet_of(new), given))


def _notes(old: str, new: str) -> str:
    """The GM's own lines stay. One with a heading gives way to the file's of that heading."""
    lines = new.splitlines()
    if set(lines) <= set(old.splitlines()):
        return old
    headings = {each.partition(":")[0] for each in lines}
    own = (each for each in old.splitlines() if each.partition(":")[0] not in headings)
    return "\n".join([*lines, *own])


def _model(old: Profile, new: Profile, given: Collection[str]) -> Profile:
    arms, kit = defaultdict(list), {name_key(piece.name): piece for piece in old.kit}
    for weapon in old.weapons:
        arms[name_key(weapon.name)].append(weapon)
    weapons = []
    for weapon in new.weapons:
        had = next(iter(arms.get(name_key(weapon.name), ())), weapon)
        del arms.get(name_key(weapon.name), [])[:1]
        weapons.append(had if weapon.guessed else replace(weapon, off_hand=had.off_hand))
    rules = {name_key(rule.name): rule for rule in new.abilities}
    carried = {name_key(each.name) for each in new.weapons} | {name_key(k.name) for k in new.kit}
    for rule in old.abilities:
        key = name_key(rule.name)
        if listed := rules.get(key):
            sentences = rule.sentences or listed.sentences
            rules[key] = replace(listed, text=listed.text or rule.text, sentences=sentences)
        # What was taught stays, unless it is the rule of something that is no longer carried.
        elif key in carried or (rule.sentences and key not in arms and key not in kit):
            rules[key] = rule
    return replace(
        old,
        move=new.move,
        ranged=new.ranged,
        melee=new.melee,
        armour=new.armour,
        weapons=tuple(weapons),
        keywords=new.keywords,
        abilities=tuple(rules.values()),
        kit=tuple(k if k.keywords or k.armour else kit.get(name_key(k.name), k) for k in new.kit),
        ducats=new.ducats,
        glory=new.glory,
        oval_mm=new.oval_mm if "base_mm" in given else old.oval_mm,
    )


def _character(old: Character, new: Character, given: Collection[str]) -> Character:
    """Its wounds stay, and so do the spell points that it has left."""
    weapons: list[Weapon] = []
    for ranged, numbers in ((False, {"reach"}), (True, {"range", "reload"})):
        had, listed = ([w for w in sheet.weapons if w.ranged == ranged] for sheet in (old, new))
        if had and listed and not listed[0].name:
            # Numbers with no weapon's name are for the first of their kind.
            listed = [replace(listed[0], name=had[0].name), *had[1:]]
        merged = list(_gear(had, listed, Weapon(ranged=ranged)))
        if listed:
            stated = {key: getattr(listed[0], key) for key in numbers.intersection(given)}
            merged[0] = replace(merged[0], **stated)
        weapons += merged
    return replace(
        old,
        primaries=_abilities(old.primaries, new.primaries),
        secondaries=_abilities(old.secondaries, new.secondaries),
        weapons=old.weapons if set(weapons) == set(old.weapons) else tuple(weapons),
        defence=new.defence if "defence_skill" in given else old.defence,
        damage_bonus=new.damage_bonus if "damage_bonus" in given else old.damage_bonus,
        armour=_gear(old.armour, new.armour, Armour()),
        spells=_gear(old.spells, new.spells, _NAMED_SPELL),
        wound_limits=new.wound_limits or old.wound_limits,
        spell_points=new.spell_points if old.spell_points is None else old.spell_points,
    )


def _abilities(old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    return old | {name_among(old, name): value for name, value in new.items()}


def _gear(old: Sequence[Gear], new: Sequence[Gear], blank: Gear) -> tuple[Gear, ...]:
    """The file's list, if it has one. Each keeps the details that the file leaves blank."""
    had = {name_key(each.name): each for each in old}
    merged = []
    for each in new:
        written = {key: getattr(each, key) for key in each.__struct_fields__ if key != "name"}
        stated = {key: value for key, value in written.items() if value != getattr(blank, key)}
        merged.append(replace(had.get(name_key(each.name), each), **stated))
    return tuple(merged or old)
