"""Giving points, each with its reason."""

from typing import Any

from msgspec.structs import replace

from engine.play import Message, State, Table, msg, verbatim
from engine.trench.scenario import MAX_POINTS
from engine.trench.scoring.ledger import Award, Ledger
from engine.trench.state import rules_of, update, update_warband


def ledger_of(holder: State | Table) -> Ledger:
    return rules_of(holder).ledger


def update_ledger(table: Table, **changes: Any) -> None:
    update(table, ledger=replace(ledger_of(table), **changes))


def side_name(state: State, side: int) -> Message:
    return verbatim(next((each.name for each in state.mat.sides if each.id == side), ""))


def set_awards(table: Table, awards: tuple[Award, ...]) -> None:
    """Each side's total follows."""
    before = ledger_of(table).awards
    for side in table.mat.sides:
        if gained := _sum(awards, side.id) - _sum(before, side.id):
            total = rules_of(table).warband(side.id).points + gained
            update_warband(table, side.id, points=max(-MAX_POINTS, min(MAX_POINTS, total)))
    update_ledger(table, awards=awards)


def _sum(awards: tuple[Award, ...], side: int) -> int:
    return sum(each.points for each in awards if each.side == side)


def give(table: Table, award: Award) -> None:
    set_awards(table, (*ledger_of(table).awards, replace(award, turn=table.state.round)))
    line = msg(
        "trench.score.award",
        side=side_name(table.state, award.side),
        points=award.points,
        why=why(award),
        total=rules_of(table).warband(award.side).points,
    )
    table.log(line, "overruled" if award.changed else "plain")


def take_back(table: Table, moment: str) -> None:
    """What one count gave, before it is made again."""
    set_awards(table, tuple(each for each in ledger_of(table).awards if each.moment != moment))


def why(award: Award) -> Message:
    reason = msg("trench.score.deed", reason=award.reason) if award.deed else award.reason
    return msg("trench.score.by", reason=reason, name=award.name) if award.name else reason


def scoreboard(state: State) -> list[Award]:
    """The awards in order, then whatever else a side's total has been set to by hand."""
    rules, reason = rules_of(state), msg("trench.score.by_hand")
    awards = rules.ledger.awards
    rest = (
        Award(side=side.id, points=points, reason=reason)
        for side in state.mat.sides
        if (points := rules.warband(side.id).points - _sum(awards, side.id))
    )
    return [*awards, *rest]
