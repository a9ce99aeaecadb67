"""Myst's roll: a primary ability, a secondary ability and 3d10."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import prod

from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.sheet import MAX_PRIMARY, MAX_SECONDARY, Skill, ability_name, sheet_of
from engine.play import (
    Chance,
    Field,
    Mark,
    Message,
    Number,
    Option,
    Question,
    Table,
    Throw,
    Values,
    chance,
    distribution,
    msg,
    name_of,
    verbatim,
)
from engine.play.questions import MAX_TOTAL

DICE, SIDES = 3, 10
PLAIN_DICE = distribution(DICE, SIDES)
_SHARES = {dice: float(share) for dice, share in PLAIN_DICE.items()}
_UNDER = [chance(PLAIN_DICE, at_most=dice - 1) for dice in range(DICE * SIDES + 2)]

Term = tuple[Message, int]
Odds = Callable[[int, Values], Iterable[Chance]]
"""Takes all that is added to the dice, and the values of the question's fields."""

RULE_INSTEAD = (
    Option("success", msg("myst.roll.rule_success")),
    Option("failure", msg("myst.roll.rule_failure")),
)


@dataclass(frozen=True)
class Roll:
    total: int
    values: Values
    option: str | None = None
    """Taken in place of rolling."""

    def makes(self, needed: int) -> bool:
        return self.option == "success" if self.option else self.total >= needed


def chance_of(bonus: int, at_least: int) -> float:
    return chance(PLAIN_DICE, at_least=at_least - bonus)


def is_triple(faces: Sequence[int]) -> bool:
    return len(faces) >= DICE and len(set(faces[:DICE])) == 1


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
    return [(ability_name(ability), known[ability]) for ability, known in pairs if ability]


def worded(terms: Iterable[Term]) -> tuple[Message, ...]:
    return tuple(msg("myst.roll.term", what=what, value=value) for what, value in terms)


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
) -> Roll:
    """Asks for the dice, logs the sum and flags a triple."""
    learn(table, [(figure_id, skill)])
    figure = table.figure(figure_id)

    def terms(values: Values) -> list[Term]:
        return [*ability_terms(figure, skill), *(term for term in extras(values) if term[1])]

    def throw(values: Values) -> Throw:
        bonus = sum(value for _, value in terms(values))
        summary = msg("myst.roll.summary", bonus=bonus, terms=worded(terms(values)))
        return Throw(DICE, SIDES, summary, tuple(odds(bonus, values)), open_ended=True)

    question = Question(
        key=key,
        title=title,
        notes=notes,
        fields=fields,
        throw=throw,
        options=options,
        marks=marks,
        risky=risky,
    )
    answer = table.ask(question)
    if answer.option is not None:
        ruling = next(option.label for option in options if option.key == answer.option)
        table.log(msg("myst.roll.ruled", roll=title, ruling=ruling), "overruled")
        return Roll(0, answer.values, answer.option)
    total = log_roll(table, title, terms(answer.values), answer.faces, answer.total)
    if is_triple(answer.faces) and len(answer.faces) == DICE:
        total = _after_triple(table, title, answer.faces[0], total)
    return Roll(total, answer.values)


def log_roll(
    table: Table, title: Message, terms: list[Term], faces: Sequence[int], typed: int | None
) -> int:
    """Returns the total."""
    if typed is not None:
        table.say("myst.roll.typed", roll=title, total=typed)
        return typed
    total = sum(value for _, value in terms) + sum(faces)
    dice = msg("myst.roll.dice", faces=verbatim(" ".join(map(str, faces))))
    table.say("myst.roll.result", roll=title, total=total, terms=(*worded(terms), dice))
    if is_triple(faces):
        table.log(msg("myst.roll.triple", roll=title, face=faces[0]), "warning")
    return total


def _after_triple(table: Table, title: Message, face: int, total: int) -> int:
    """The full game has special results for triples, so the GM gets a word in before it counts."""
    question = Question(
        key="myst.triple",
        title=msg("myst.roll.triple_title", face=face),
        notes=(title, msg("myst.roll.triple_note")),
        fields=(Number("total", msg("myst.roll.total"), total, -MAX_TOTAL, MAX_TOTAL),),
    )
    ruled = table.ask(question).number("total")
    if ruled != total:
        table.log(msg("myst.roll.changed", total=ruled), "overruled")
    return ruled


def against(needed: int, good: Message, bad: Message, bonus: int) -> tuple[Chance, Chance]:
    success = chance_of(bonus, needed)
    return (Chance(good, success, "good"), Chance(bad, 1 - success, "bad"))


def chance_to_beat(bonus: int, *rival_bonuses: int, rolled: int | None = None) -> float:
    """That a roll comes out higher than all those still to be made, and than one already made."""
    return sum(
        share * chance_all_under(bonus + dice, rival_bonuses)
        for dice, share in _SHARES.items()
        if rolled is None or bonus + dice > rolled
    )


def chance_all_under(total: int, bonuses: Iterable[int]) -> float:
    return prod(_UNDER[min(max(total - bonus, 0), len(_UNDER) - 1)] for bonus in bonuses)
