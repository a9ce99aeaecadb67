"""Asking for Myst's roll, and logging it: a primary ability, a secondary ability and 3d10."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from engine.mat import Figure
from engine.myst.abilities import ability_terms, learn
from engine.myst.results import (
    DICE,
    OUTCOMES,
    PLAIN,
    SIDES,
    Result,
    is_triple,
    triple_meaning,
    triple_outcome,
)
from engine.myst.sheet import (
    Skill,
    Term,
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
)
from engine.play.dice import MAX_TOTAL, OddsWhenRead, Said
from engine.play.overrule import gm_modifier

Odds = Callable[[int, Values], Iterable[Chance]]
"""Takes all that is added to the dice, and the values of the question's fields."""

_NOTHING_SAID = Said()
RULE_INSTEAD = (
    Option("success", msg("myst.roll.rule_success")),
    Option("failure", msg("myst.roll.rule_failure")),
)


class Roll(Struct, frozen=True):
    result: Result
    values: Values
    option: str | None = None
    """Taken in place of rolling."""
    said: Said = _NOTHING_SAID

    def makes(self, needed: Result) -> bool:
        return self.option == "success" if self.option else self.result >= needed

    def margin(self, needed: int) -> int | None:
        """By how much it beat a difficulty. None where a ruling or a triple made up for it."""
        return None if self.option or self.result.total < needed else self.result.total - needed


def worded(terms: Iterable[Term]) -> tuple[Message, ...]:
    return tuple(msg("myst.roll.term", what=what, value=value) for what, value in terms)


def _gm_terms(modifier: int) -> list[Term]:
    return [(msg("roll.gm"), modifier)] if modifier else []


def myst_throw(
    bonus: int | None,
    summary: Message | None = None,
    odds: Sequence[Chance] = (),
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
        chances = OddsWhenRead(lambda: tuple(odds(bonus, values)))
        return myst_throw(bonus - own(values), summary, chances, own(values))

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
    return Roll(result, answer.values, said=answer.said)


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
        means = triple_meaning(faces[0])
        table.log(msg("myst.triple.rolled", roll=title, face=faces[0], means=means), "warning")
    return Result(triple_outcome(faces), total)


def _after_triple(
    table: Table, by: Figure, title: Message, face: int, rolled: Result, note: Message | None
) -> Result:
    """Some triples are inferred and others unknown, so the GM gets a word in before it counts."""
    outcomes = tuple(OUTCOMES.values())
    question = Question(
        key="myst.triple",
        title=msg("myst.triple.title", face=face, means=triple_meaning(face)),
        notes=(title, note) if note else (title,),
        fields=(
            Number("total", msg("myst.roll.total"), rolled.total, -MAX_TOTAL, MAX_TOTAL),
            Pick("outcome", msg("myst.triple.outcome"), outcomes, OUTCOMES[rolled.triple].key),
        ),
        by=by,
    )
    answer = table.ask(question)
    triple = next(key for key, each in OUTCOMES.items() if each.key == answer.text("outcome"))
    ruled = Result(triple, answer.number("total"))
    if ruled.total != rolled.total:
        table.log(msg("myst.roll.changed", total=ruled.total), "overruled")
    if triple != rolled.triple:
        table.log(msg("myst.triple.changed", outcome=OUTCOMES[triple].label), "overruled")
    return ruled
