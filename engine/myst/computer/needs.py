"""The numbers that a simulation needs and will not invent, and what it leaves out."""

from collections.abc import Iterator

from engine.mat import Figure
from engine.mat.model.figures import NAMED_CONDITIONS, OUT_OF_THE_FIGHT
from engine.myst.abilities import lacking
from engine.myst.computer.aims import layers_brought, runs_away, still_to_fire, waiting_on
from engine.myst.computer.casting import castable
from engine.myst.computer.ending import sides_to_come
from engine.myst.computer.weighing import usable
from engine.myst.settings import Factor
from engine.myst.sheet import ABILITIES, RUNNING, ability_name, sheet_of
from engine.myst.shooting import FACTORS
from engine.myst.state import myst
from engine.myst.triggers.commands import goal_outcome
from engine.myst.triggers.effects import SettleGoal, ShowNote
from engine.play import Message, State, msg, name_of
from engine.play.sentences.clauses import NamedRule, missing_from

MOST_FIGURES = 100


def cast_of(state: State) -> list[Figure]:
    """Those in the fight, and those whom a round or a trigger may bring in."""
    mat = state.mat
    layers = [layer.id for layer in mat.layers if layer.in_play or layer.arrives]
    return waiting_on(mat, layers + [n for e in still_to_fire(state) for n in layers_brought(e)])


def why_not_played(state: State) -> Message | None:
    if why_not := why_no_fight(state):
        return why_not
    gaps = tuple(_gaps(state))
    return msg("myst.computer.missing", gaps=gaps) if gaps else None


def why_no_fight(state: State) -> Message | None:
    """A reason that filling in numbers would not remove."""
    cast = cast_of(state)
    if goal_outcome(state) != "open":
        return msg("myst.computer.settled")
    if len({*(each.side for each in state.mat.fighters()), *sides_to_come(state)}) < 2:
        return msg("myst.computer.one_side")
    if len(cast) > MOST_FIGURES:
        return msg("myst.computer.too_many", count=len(cast), most=MOST_FIGURES)
    return None


def incomplete_sheets(state: State) -> Iterator[tuple[Figure, list[Message]]]:
    """Each figure that lacks numbers, with those."""
    for figure in cast_of(state):
        if numbers := [*_missing_on(state, figure)]:
            yield figure, [each for n, each in enumerate(numbers) if each not in numbers[:n]]


def unknown_factors(state: State) -> tuple[Message, ...]:
    known = myst(state).settings.factors
    return tuple(FACTORS[each] for each in _factors(state, cast_of(state)) if each not in known)


def _gaps(state: State) -> Iterator[Message]:
    """Figures that lack the same numbers are named together."""
    kinds: list[tuple[list[Message], list[Message]]] = []
    for figure, numbers in incomplete_sheets(state):
        if same := next((names for lacked, names in kinds if lacked == numbers), None):
            same.append(name_of(figure))
        else:
            kinds.append((numbers, [name_of(figure)]))
    for numbers, names in kinds:
        yield msg("myst.computer.gap", names=tuple(names), numbers=tuple(numbers))
    if factors := unknown_factors(state):
        yield msg("myst.computer.gap", names=msg("myst.computer.table"), numbers=factors)


def _missing_on(state: State, figure: Figure) -> Iterator[Message]:
    sheet, fights = sheet_of(figure), not runs_away(state, figure)
    # One weapon of each kind that it carries must be whole.
    kinds = [ranged for ranged in (False, True) if any(w.ranged == ranged for w in sheet.weapons)]
    kinds = kinds or ([] if castable(figure) else [False])
    short = [ranged for ranged in kinds if fights and not usable(figure, ranged=ranged)]
    weapons = [sheet.arms(ranged=ranged)[0] for ranged in short]
    for skill in (RUNNING, *(weapon.skill for weapon in weapons), sheet.defence):
        yield from (ability_name(ability) for _, ability in lacking(sheet, skill))
    for weapon in (each for each in weapons if not each.damage):
        named = msg("myst.computer.dice_of", weapon=weapon.label)
        yield named if weapon.name else msg("myst.computer.a_weapon")
    if all(limit.condition != OUT_OF_THE_FIGHT for limit in sheet.wound_limits):
        yield msg("myst.computer.a_limit")


def _factors(state: State, cast: list[Figure]) -> Iterator[Factor]:
    """Those that a shot on this mat could meet."""
    if not any(usable(each, ranged=True) for each in cast if not runs_away(state, each)):
        return
    sights = {part.sight for piece in state.mat.terrain for part in piece.parts()}
    met: dict[Factor, bool] = {
        "cover": "blocks" in sights or len(state.mat.storeys) > 1,
        "screen": "screens" in sights,
        "people": sum(each.on_mat for each in state.mat.figures) > 2,
        "visibility": myst(state).settings.poor_visibility,
    }
    yield from (each for each in FACTORS if met.get(each, True))


def left_out(state: State) -> list[str]:
    """Each once, in the GM's own words."""
    rules, mat = myst(state), state.mat
    names = [name for figure in cast_of(state) for name in _unused_by(figure)]
    names += (deed.name for deed in rules.deeds)
    names += (rule.name for rule in rules.story.rules() if _needs_the_gm(state, rule))
    if (goal := rules.story.goal) and not any(
        SettleGoal("met") in each.sentence.effects for each in still_to_fire(state)
    ):
        names.append(goal.name)
    names += (token.text for token in mat.tokens if token.kind == "note")
    return list(dict.fromkeys(filter(None, map(str.strip, names))))


def spells_without_numbers(state: State) -> Iterator[Message]:
    """Their casters can fight without them, so the games are played all the same."""
    for figure in cast_of(state):
        sheet = sheet_of(figure)
        for spell in (each for each in sheet.spells if each.damage):
            numbers = [ability_name(ability) for _, ability in lacking(sheet, spell.skill)]
            if spell.test == "difficulty" and spell.difficulty is None:
                numbers.append(msg("myst.computer.its_difficulty"))
            if numbers:
                values = {"name": name_of(figure), "spell": spell.label}
                yield msg("myst.computer.not_cast", numbers=tuple(numbers), **values)


def _unused_by(figure: Figure) -> Iterator[str]:
    sheet = sheet_of(figure)
    arms = [*usable(figure, ranged=False), *usable(figure, ranged=True)]
    spells = castable(figure)
    used = (RUNNING, sheet.defence, *(each.skill for each in arms), *(s.skill for s in spells))
    skills = list(map(sheet.in_own_words, used))
    rolled = {skill.secondary for skill in skills}
    yield from (spell.name for spell in sheet.spells if spell not in spells)
    yield from (weapon.name for weapon in sheet.weapons if weapon not in arms)
    # A primary ability is only a number, which adds to whatever is rolled with it.
    own = (name for name in sheet.secondaries if name not in ABILITIES)
    yield from (name for name in own if name not in rolled)
    given = (*(each.condition for each in sheet.wound_limits), *(s.condition for s in spells))
    conditions = (*figure.conditions, *given)
    yield from (each for each in conditions if each not in (*NAMED_CONDITIONS, OUT_OF_THE_FIGHT))
    yield figure.notes


def _needs_the_gm(state: State, rule: NamedRule) -> bool:
    """For all of it or for a part: nobody reads a note."""
    return not rule.sentences or any(
        missing_from(state, each) or any(isinstance(effect, ShowNote) for effect in each.effects)
        for each in rule.sentences
    )
