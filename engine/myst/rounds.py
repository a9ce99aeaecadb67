"""Ending the round, and what the GM sets by hand."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat.editing.placement import occupied_sites
from engine.mat.geometry.cell_stack import levels_of
from engine.mat.geometry.sites import (
    sites_at,
)
from engine.myst.items import MAX_PM, ROUND_PM
from engine.myst.legality import actor, figure_acts, in_play
from engine.myst.order.declarations import open_declarations
from engine.myst.order.ordering import Declaration
from engine.myst.settings import Settings
from engine.myst.sheet import Character
from engine.myst.spells import finish_castings
from engine.myst.state import myst, set_rules, set_status
from engine.myst.status import held_fast
from engine.play import Command, Message, Number, Question, Switch, Table, end_round, msg, name_of
from engine.play.overrule import object_to
from engine.play.sentences.watching import notice


class EndRound(Struct, Command, frozen=True, tag="myst.end_round"):
    """Counters run down, and everyone has their PM again."""

    afresh: bool = False
    """Nobody starts from its last declaration, since the new plans will say what it does."""

    @in_play
    def run(self, table: Table) -> None:
        rules = myst(table)
        object_to(table, *_unfinished(table))
        _warn_of_shared_cells(table)
        finish_castings(table)
        rules = myst(table)
        end_round(table)
        melees = tuple(replace(melee, fought=False) for melee in rules.melees)
        set_rules(table, statuses={}, melees=melees)
        table.log(msg("myst.round.begins", round=table.state.round), "heading")
        # Before the declarations, which those who arrive must have too.
        notice(table)
        if rules.ordering is not None:
            earlier = rules.ordering
            if self.afresh:
                blank = dict.fromkeys(earlier.declarations, Declaration())
                earlier = replace(earlier, declarations=blank)
            open_declarations(table, earlier)


def _unfinished(table: Table) -> list[Message]:
    rules, reasons = myst(table), []
    for melee in rules.melees:
        if not melee.fought:
            first, second = (name_of(table.figure(key)) for key in melee.pair)
            reasons.append(msg("myst.no.unfought", name=first, other=second))
    figures = table.mat.figures_in_play()
    names = tuple(name_of(f) for f in figures if rules.status(f.id).plan and rules.pm_left(f))
    return [*reasons, msg("myst.no.plans_left", names=names)] if names else reasons


def _warn_of_shared_cells(table: Table) -> None:
    """A figure stopped on its way past someone is left for the GM to place."""
    holders = occupied_sites(table.mat)
    for figure in table.mat.figures_in_play():
        own = sites_at(figure.cells(table.mat.grid), levels_of(table.mat, figure)[0])
        others = (holders[site] for site in own)
        if other := next((each for each in others if each.id != figure.id), None):
            shared = msg("myst.round.shared_cell", name=name_of(figure), other=name_of(other))
            table.log(shared, "warning")


class Configure(Struct, Command, frozen=True, tag="myst.configure"):
    settings: Settings

    def run(self, table: Table) -> None:
        set_rules(table, settings=self.settings)


class SetSheet(Struct, Command, frozen=True, tag="myst.set_sheet"):
    figure: int
    sheet: Character

    def run(self, table: Table) -> None:
        self.sheet.check_dice()
        table.put(replace(table.figure(self.figure), sheet=self.sheet))


class SetSheets(Struct, Command, frozen=True):
    sheets: tuple[SetSheet, ...]

    def run(self, table: Table) -> None:
        for each in self.sheets:
            each.run(table)


class Correct(Struct, Command, frozen=True, tag="myst.correct"):
    """The GM sets a figure's round by hand."""

    figure: int

    @figure_acts
    def run(self, table: Table) -> None:
        figure = actor(table, self.figure)
        status = myst(table).status(figure.id)
        left = min(MAX_PM, max(0, status.pm + status.lead - status.spent))
        held = held_fast(figure)
        question = Question(
            key="myst.correct",
            title=msg("myst.correct.title", name=name_of(figure)),
            notes=(msg("myst.no.held_fast", name=name_of(figure)),) if held else (),
            fields=(
                Number("left", msg("myst.correct.left"), left, 0, MAX_PM),
                Number(
                    "diagonals",
                    msg("myst.correct.diagonals"),
                    min(status.diagonals, MAX_PM),
                    0,
                    MAX_PM,
                ),
                Switch("moved", msg("myst.correct.moved"), int(status.moved)),
                Switch("acted", msg("myst.correct.acted"), int(status.acted or status.acted_free)),
                Switch("sprinted", msg("myst.correct.sprinted"), int(status.sprinted)),
                Switch("holds_still", msg("myst.correct.holds_still"), int(status.holds_still)),
            ),
        )
        answer = table.ask(question)
        left, flags = answer.number("left"), ("moved", "sprinted", "holds_still")
        acted = bool(answer.number("acted"))
        pm = max(status.pm if answer.number("sprinted") else ROUND_PM, left - status.lead)
        set_status(
            table,
            figure.id,
            pm=pm,
            spent=pm + status.lead - left,
            diagonals=answer.number("diagonals"),
            acted=acted and (status.acted or not status.acted_free),
            acted_free=acted and status.acted_free,
            **{flag: bool(answer.number(flag)) for flag in flags},
        )
        table.log(msg("myst.correct.done", name=name_of(figure), pm=left), "overruled")
