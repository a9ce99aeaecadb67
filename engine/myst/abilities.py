"""The numbers that a roll takes from a sheet, which are asked for where they are missing."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.sheet import (
    MAX_PRIMARY,
    MAX_SECONDARY,
    Character,
    Skill,
    Term,
    ability_name,
    sheet_of,
)
from engine.play import (
    Number,
    Question,
    Table,
    msg,
    name_of,
)


def lacking(sheet: Character, skill: Skill) -> Iterator[tuple[bool, str]]:
    """Each of the two abilities that the sheet has no number for, and whether it is the primary."""
    own = sheet.in_own_words(skill)
    for primary, ability in ((True, own.primary), (False, own.secondary)):
        if ability and ability not in (sheet.primaries if primary else sheet.secondaries):
            yield primary, ability


def learn(table: Table, needs: Iterable[tuple[int, Skill]]) -> None:
    """Asks, in one form, for the numbers that these figures' sheets lack, and keeps them."""
    missing: dict[tuple[int, bool, str], Number] = {}
    for figure_id, skill in needs:
        figure = table.figure(figure_id)
        for primary, ability in lacking(sheet_of(figure), skill):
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
    skill = sheet.in_own_words(skill)
    pairs = ((skill.primary, sheet.primaries), (skill.secondary, sheet.secondaries))
    abilities = [(ability_name(ability), known[ability]) for ability, known in pairs if ability]
    return [*abilities, *sheet.penalties(skill)]
