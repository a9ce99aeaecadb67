"""Myst's roll: a primary ability, a secondary ability and 3d10."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.sheet import (
    MAX_PRIMARY,
    MAX_SECONDARY,
    Skill,
    Term,
    ability_name,
    sheet_of,
)
from engine.play import (
    Chance,
    Field,
    Mark,
    Message,
    Number,
    Option,
    Pick,
    Question,
    Table,
    Throw,
    Values,
    msg,
    name_of,
)
from engine.play.dice import MAX_TOTAL, Said
from engine.play.overrule import gm_modifier

DICE, SIDES = 3, 10
FAILS, PLAIN, SUCCEEDS = -1, 0, 1
_TRIPLES = {
    2: (FAILS, msg("myst.triple.breaks")),
    5: (FAILS, msg("myst.triple.embarrasses")),
    8: (SUCCEEDS, msg("myst.triple.succeeds")),
    9: (SUCCEEDS, msg("myst.triple.overdoes")),
    10: (SUCCEEDS, msg("myst.triple.succeeds")),
}
_UNKNOWN_TRIPLE = (PLAIN, msg("myst.triple.unknown"))
_OUTCOMES = {
    SUCCEEDS: Option("success", msg("myst.deed.success")),
    FAILS: Option("failure", msg("myst.deed.failure")),
    PLAIN: Option("total", msg("myst.triple.by_total")),
}


class Result(NamedTuple):
    """The better of two compares greater: a triple decides, and failing that the total."""

    triple: int
    """FAILS, PLAIN or SUCCEEDS."""
    total: int


def is_triple(faces: Sequence[int]) -> bool:
    return len(faces) >= DICE and len(set(faces[:DICE])) == 1


def triple_outcome(faces: Sequence[int]) -> int:
    return _TRIPLES.get(faces[0], _UNKNOWN_TRIPLE)[0] if is_triple(faces) else PLAIN


_WAYS = Counter(
    Result(triple_outcome(faces), sum(faces)) for faces in product(range(1, SIDES + 1), repeat=DICE)
)
_RESULTS = sorted(_WAYS)
_WAYS_UNDER = [0, *accumulate(_WAYS[result] for result in _RESULTS)]
_THROWS = _WAYS.total()

Odds = Callable[[int, Values], Iterable[Chance]]
"""Takes all that is added to the dice, and the values of the question's fields."""

RULE_INSTEAD = (
    Option("success", msg("myst.roll.rule_success")),
    Option("failure", msg("myst.roll.rule_failure")),
)


@dataclass(frozen=True)
class Roll:
    result: Result
    values: Values
    option: str | None = None
    """Taken in place of rolling."""

    def makes(self, needed: Result) -> bool:
        return self.option == "success" if self.option else self.result >= needed

    def margin(self, needed: int) -> int | None:
        """By how much it beat a difficulty. None where a ruling or a triple made up for it."""
        return None if self.option or self.result.total < needed else self.result.total - needed


def at_least(total: int) -> Result:
    """A difficulty."""
    return Result(PLAIN, total)


def better_than(result: Result) -> Result:
    return Result(result.triple, result.total + 1)


def result_name(result: Result) -> Message | int:
    """Its total, and a triple that outweighs it."""
    if result.triple == PLAIN:
        return result.total
    return msg("myst.triple.result", total=result.total, outcome=_OUTCOMES[result.triple].label)


def learn(table: Table, needs: Iterable[tuple[int, Skill]]) -> None:
    """Asks, in one form, for the numbers that these figures' sheets lack, and keeps them."""
    missing: dict[tuple[int, bool, str], Number] = {}
    for figure_id, skill in needs:
        figure = table.figure(figure_id)
        sheet = sheet_of(figure)
        for primary, ability in ((True, skill.primary), (False, skill.secondary)):
            if ability and ability not in (sheet.primaries if primary else sheet.secondaries):
                label = msg("myst.learn.field", name=name_of(figure), ability=ability_name(ability))
                key = f"{figure_id}.{'primary' if primary else 'secondary'}.{ability}"
                limits = (MAX_PRIMARY // 2, 1, MAX_PRIMARY) if primary else (0, 0, MAX_SECONDARY)
                missing[figure_id, primary, ability] = Number(key, label, *limits)
    if not missing:
        return
    question = Question(
        key="myst.abilities",
        title=msg("myst.learn.title"),
        notes=(msg("myst.learn.note"),),
        fields=tuple(missing.values()),
    )
    answer = table.ask(question)
    for (figure_id, primary, ability), field in missing.items():
        figure, learnt = table.figure(figure_id), {ability: answer.number(field.key)}
        sheet = sheet_of(figure)
        if primary:
            sheet = replace(sheet, primaries=sheet.primaries | learnt)
        else:
            sheet = replace(sheet, secondaries=sheet.secondaries | learnt)
        table.put(replace(figure, sheet=sheet))


def ability_terms(figure: Figure, skill: Skill) -> list[Term]:
    sheet = sheet_of(figure)
    pairs = ((skill.primary, sheet.primaries), (skill.secondary, sheet.secondaries))
    abilities = [(ability_name(ability), known[ability]) for ability, known in pairs if ability]
    return [*abilities, *sheet.penalties(skill)]


def worded(terms: Iterable[Term]) -> tuple[Message, ...]:
    return tuple(msg("myst.roll.term", what=what, value=value) for what, value in terms)


def _gm_terms(modifier: int) -> list[Term]:
    return [(msg("roll.gm"), modifier)] if modifier else []


def myst_throw(
    bonus: int | None,
    summary: Message | None = None,
    odds: tuple[Chance, ...] = (),
    modifier: int = 0,
) -> Throw:
    return Throw(
        DICE,
        SIDES,
        summary,
        odds,
        open_ended=True,
        summed=True,
        bonus=bonus,
        modifier=modifier,
        triples=True,
    )


def roll(
    table: Table,
    key: str,
    title: Message,
    figure_id: int,
    skill: Skill,
    *,
    odds: Odds,
    extras: Callable[[Values], Iterable[Term]] = lambda _: (),
    fields: tuple[Field, ...] = (),
    notes: tuple[Message, ...] = (),
    options: tuple[Option, ...] = (),
    marks: tuple[Mark, ...] = (),
    risky: bool = False,
    triple_note: Message | None = None,
    modifier: str | None = "modifier",
    usual_modifier: int = 0,
    lacks_a_number: bool = False,
) -> Roll:
    """Asks for the dice, logs the sum, and proposes what a triple does.

    `modifier` is the key of the GM's own field. None where `fields` has one already.
    """
    learn(table, [(figure_id, skill)])
    figure = table.figure(figure_id)

    def own(values: Values) -> int:
        return int(values[modifier]) if modifier else 0

    def terms(values: Values) -> list[Term]:
        return [*ability_terms(figure, skill), *(term for term in extras(values) if term[1])]

    def throw(values: Values) -> Throw:
        lines = [*terms(values), *_gm_terms(own(values))]
        bonus = sum(value for _, value in lines)
        summary = msg("myst.roll.summary", bonus=bonus, terms=worded(lines))
        return myst_throw(bonus - own(values), summary, tuple(odds(bonus, values)), own(values))

    question = Question(
        key=key,
        title=title,
        notes=notes,
        fields=(*fields, gm_modifier(modifier, usual_modifier)) if modifier else fields,
        throw=throw,
        options=options,
        marks=marks,
        risky=risky,
        by=None if lacks_a_number else figure,
    )
    answer = table.ask(question)
    if answer.option is not None:
        ruling = next(option.label for option in options if option.key == answer.option)
        table.log(msg("myst.roll.ruled", roll=title, ruling=ruling), "overruled")
        return Roll(Result(PLAIN, 0), answer.values, answer.option)
    result = log_roll(table, title, terms(answer.values), answer.said, own(answer.values))
    if is_triple(answer.faces) and len(answer.faces) == DICE:
        result = _after_triple(table, figure, title, answer.faces[0], result, triple_note)
    return Roll(result, answer.values)


def log_roll(table: Table, title: Message, terms: list[Term], said: Said, modifier: int) -> Result:
    throw, faces = myst_throw(sum(value for _, value in terms), modifier=modifier), said.faces
    total, dice = throw.total(said), throw.worded(said)
    if said.total is not None and not modifier:
        table.say("myst.roll.typed", roll=title, total=total)
        return Result(PLAIN, total)
    own = worded(_gm_terms(modifier))
    if said.total is not None:
        shown = (*worded([(msg("myst.roll.as_typed"), said.total)]), *own)
    else:
        shown = (*worded(terms), *own, msg("myst.roll.dice", faces=dice) if faces else dice)
    table.say("myst.roll.result", roll=title, total=total, terms=shown)
    if is_triple(faces):
        means = _TRIPLES.get(faces[0], _UNKNOWN_TRIPLE)[1]
        table.log(msg("myst.triple.rolled", roll=title, face=faces[0], means=means), "warning")
    return Result(triple_outcome(faces), total)


def _after_triple(
    table: Table, by: Figure, title: Message, face: int, rolled: Result, note: Message | None
) -> Result:
    """Some triples are inferred and others unknown, so the GM gets a word in before it counts."""
    outcomes = tuple(_OUTCOMES.values())
    question = Question(
        key="myst.triple",
        title=msg("myst.triple.title", face=face, means=_TRIPLES.get(face, _UNKNOWN_TRIPLE)[1]),
        notes=(title, note) if note else (title,),
        fields=(
            Number("total", msg("myst.roll.total"), rolled.total, -MAX_TOTAL, MAX_TOTAL),
            Pick("outcome", msg("myst.triple.outcome"), outcomes, _OUTCOMES[rolled.triple].key),
        ),
        by=by,
    )
    answer = table.ask(question)
    triple = next(key for key, each in _OUTCOMES.items() if each.key == answer.text("outcome"))
    ruled = Result(triple, answer.number("total"))
    if ruled.total != rolled.total:
        table.log(msg("myst.roll.changed", total=ruled.total), "overruled")
    if triple != rolled.triple:
        table.log(msg("myst.triple.changed", outcome=_OUTCOMES[triple].label), "overruled")
    return ruled


def chance_that(bonus: int, weight: Callable[[Result], float]) -> float:
    """`weight` says whether each result counts, or how likely it is to."""
    ways = (n * weight(Result(triple, bonus + dice)) for (triple, dice), n in _WAYS.items())
    return sum(ways) / _THROWS


def chance_of(bonus: int, needed: Result) -> float:
    return chance_that(bonus, lambda result: result >= needed)


def against(needed: Result, good: Message, bad: Message, bonus: int) -> tuple[Chance, Chance]:
    success = chance_of(bonus, needed)
    return (
        Chance(good, success, "good", lambda total: Result(PLAIN, total) >= needed),
        Chance(bad, 1 - success, "bad", lambda total: Result(PLAIN, total) < needed),
    )


def chance_to_beat(bonus: int, *rival_bonuses: int, rolled: Result | None = None) -> float:
    """That a roll comes out better than all those still to be made, and than one already made."""
    return chance_that(
        bonus, lambda own: (rolled is None or own > rolled) * chance_all_under(own, rival_bonuses)
    )


def chance_to_win(bonus: int, rival_bonus: int) -> float:
    """As `chance_to_beat`, for a deed: one that fails is not saved by a rival who does worse."""
    return chance_that(
        bonus, lambda own: (own.triple != FAILS) * chance_all_under(own, [rival_bonus])
    )


def chance_all_under(result: Result, bonuses: Iterable[int]) -> float:
    return prod(
        (_WAYS_UNDER[bisect_left(_RESULTS, (result.triple, result.total - bonus))] / _THROWS) ** n
        for bonus, n in Counter(bonuses).items()
    )
