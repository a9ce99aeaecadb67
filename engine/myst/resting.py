"""A rest. The chapter has no rule for healing, so the GM says what it gives."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import MAX_ROUNDS, Counter, Figure
from engine.myst.sheet import LOCATIONS, MAX_DAMAGE, condition_label, sheet_of
from engine.myst.spells import finish_castings
from engine.play import (
    Answer,
    Command,
    Number,
    Option,
    Question,
    Refused,
    Switch,
    Table,
    edit_mat,
    msg,
    name_of,
)
from engine.play.commands.counters import falling, run_down
from engine.play.scenes.party import counters_with


class Rest(Struct, Command, frozen=True, tag="myst.rest"):
    """For those of the party who are in this scene. The place's own counters wait."""

    def run(self, table: Table) -> None:
        party = table.state.party.figures(table.mat)
        if not party:
            raise Refused("party.not_here")
        mending = _running(table) or any(sheet_of(each).damage_in("total") for each in party)
        title, answer = msg("party.rest.title"), Answer()
        ways = (
            Option("entered", msg("party.rest.as_entered")),
            Option("full", msg("party.rest.in_full")),
        )
        full = bool(mending) and table.choose("myst.rest_kind", title, *ways) == "full"
        fields = [field for figure in party for field in _fields(table, figure, full=full)]
        if _running(table) and not full:
            fields.insert(0, Number("rounds", msg("party.rest.rounds"), 0, 0, MAX_ROUNDS))
        if fields:
            note = msg("party.rest.note")
            answer = table.ask(
                Question(key="myst.rest", title=title, notes=(note,), fields=tuple(fields))
            )
        elif not full:
            raise Refused("party.rest.needless")
        table.log(msg("party.rest.done"), "heading")
        edit_mat(table, table.mat.put(*(_rested(table, f, answer, full=full) for f in party)))
        for _ in range(2 * MAX_ROUNDS if full else int(answer.values.get("rounds", 0))):
            if not (running := _running(table)):
                break
            finish_castings(table, running)
            run_down(table, _running(table))


def _running(table: Table) -> list[Counter]:
    party = table.state.party.figures(table.mat)
    return falling(table.mat, (c for each in party for c in counters_with(table.mat, each)))


def _lasting(table: Table, figure: Figure) -> list[str]:
    """The conditions that no counter will end."""
    timed = {counter.condition for counter in table.mat.counters_on(figure.id)}
    return [each for each in figure.conditions if each not in timed]


def _fields(table: Table, figure: Figure, *, full: bool) -> Iterator[Number | Switch]:
    sheet, name = sheet_of(figure), name_of(figure)
    for place, place_name in LOCATIONS.items():
        if not full and (damage := sheet.damage.get(place)):
            label = msg("party.rest.damage", name=name, place=place_name)
            yield Number(f"{figure.id}.{place}", label, damage, 0, damage)
    if sheet.spell_points is not None:
        label = msg("party.rest.points", name=name)
        yield Number(f"{figure.id}.points", label, sheet.spell_points, 0, MAX_DAMAGE)
    for condition in _lasting(table, figure):
        label = msg("party.rest.still", name=name, condition=condition_label(condition))
        yield Switch(f"{figure.id}.is.{condition}", label)


def _rested(table: Table, figure: Figure, answer: Answer, *, full: bool) -> Figure:
    sheet, name = sheet_of(figure), name_of(figure)
    wounds = (place for place, damage in sheet.damage.items() if damage and not full)
    left = {place: n for place in wounds if (n := answer.number(f"{figure.id}.{place}"))}
    if healed := sheet.damage_in("total") - sum(left.values()):
        table.say("party.rest.healed", name=name, healed=healed, left=sum(left.values()))
        figure = replace(figure, sheet=(sheet := replace(sheet, damage=left)))
    if sheet.spell_points not in (None, points := answer.values.get(f"{figure.id}.points")):
        table.say("party.rest.regained", name=name, points=int(points or 0))
        figure = replace(figure, sheet=replace(sheet, spell_points=int(points or 0)))
    ended = [c for c in _lasting(table, figure) if not answer.number(f"{figure.id}.is.{c}")]
    for condition in ended:
        table.say("party.rest.ended", name=name, condition=condition_label(condition))
    return replace(figure, conditions=tuple(c for c in figure.conditions if c not in ended))
