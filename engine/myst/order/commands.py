"""The commands of the ticks: running them, waiting, and clearing a plan."""

from msgspec import Struct
from msgspec.structs import replace

from engine.myst.items import Action, Pause
from engine.myst.legality import actor, in_play
from engine.myst.order.plans import pm_unplanned, set_plan
from engine.myst.order.tick_prompts import Referee, Span, is_idle
from engine.myst.order.ticks import next_up
from engine.myst.state import myst, set_declaration, set_status
from engine.play import (
    Command,
    Refused,
    State,
    Table,
    name_of,
)


class Run(Struct, Command, frozen=True, tag="myst.run"):
    """Plays one figure's PM, the rest of a tick, or on to the next decision."""

    span: Span = "decision"

    @in_play
    def run(self, table: Table) -> None:
        if next_up(table.state) is None:
            raise Refused("myst.no.not_ticking")
        Referee(table).play(self.span)


def worth_running(state: State) -> bool:
    """False once all that is left of the ticks is waiting."""
    rules = myst(state)
    figures = map(state.mat.figure, rules.ordering.places if rules.ordering else ())
    still_in = (each for each in figures if rules.pm_left(each) or rules.status(each.id).plan)
    return next_up(state) is not None and not all(is_idle(state, each) for each in still_in)


class Wait(Struct, Command, frozen=True, tag="myst.wait"):
    """Adds a wait of 1 PM to the plan."""

    figure: int

    @in_play
    def run(self, table: Table) -> None:
        figure, rules = actor(table, self.figure), myst(table)
        if rules.declaration(figure.id) is None:
            raise Refused("myst.no.not_ticking")
        if not pm_unplanned(rules, figure):
            raise Refused("myst.no.short_of_pm", name=name_of(figure), pm=1, left=0)
        set_plan(table, figure.id, [*rules.status(figure.id).plan, Pause()])


class ClearPlan(Struct, Command, frozen=True, tag="myst.clear_plan"):
    figure: int

    def run(self, table: Table) -> None:
        rules = myst(table)
        acts = any(isinstance(item, Action) for item in rules.status(self.figure).plan)
        if acts and not rules.ticking and (declaration := rules.declaration(self.figure)):
            set_declaration(table, self.figure, replace(declaration, intent="none", name=""))
        set_plan(table, table.figure(self.figure).id, ())
        set_status(table, self.figure, planned=False)
