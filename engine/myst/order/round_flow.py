"""The round played from the plans, with one command: the order roll, the ticks and the melees."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from engine.myst.items import Action, Opening, Step
from engine.myst.legality import in_play
from engine.myst.melee.engagement import Fight
from engine.myst.order.commands import worth_running
from engine.myst.order.order_roll import SetOrder
from engine.myst.order.ordering import Ordering
from engine.myst.order.plans import intent_of
from engine.myst.order.tick_prompts import Referee
from engine.myst.state import Melee, myst, set_declaration, set_status
from engine.play import Command, State, Table
from engine.play.sentences.watching import notice


class PlayOn(Struct, Command, frozen=True, tag="myst.play_on"):
    """Goes on until the GM stops it, or until all that is left is to end the round."""

    undone_by_answer: ClassVar[bool] = True

    order_only: bool = False
    """Stop once the order is set, so that plans can be given or changed knowing it."""

    @in_play
    def run(self, table: Table) -> None:
        if is_declaring(table.state):
            table.state = declared_by_plans(table.state)
            SetOrder(remembered=True).run(table)
            if self.order_only or not has_plans(table.state):
                return
            for key in (myst(table).ordering or Ordering()).places:
                set_status(table, key, planned=True)
            table.checkpoint()
        if worth_running(table.state):
            referee = Referee(table, runs_on=True)
            referee.play("decision")
            if referee.halted:
                return
        for melee in myst(table).melees:
            if melee.pair in (each.pair for each in unfought(table.state)):
                table.checkpoint()
                Fight(melee.pair[0]).run(table)
                if notice(table):
                    return


def is_declaring(state: State) -> bool:
    rules = myst(state)
    return bool(rules.ordering and rules.ordering.declarations) and not rules.ticking


def has_plans(state: State) -> bool:
    """Or melees to fight. With neither, the plans are yet to be given."""
    rules = myst(state)
    return bool(rules.melees) or any(status.plan for status in rules.statuses.values())


def unfought(state: State) -> list[Melee]:
    return [melee for melee in myst(state).melees if not melee.fought]


def declared_by_plans(state: State) -> State:
    """A plan is its own declaration: with no step in it, the order roll is the action's.

    An action that was declared with no target stands, and follows the plan.
    """
    table, rules = Table(state), myst(state)
    for key, declaration in rules.ordering.declarations.items() if rules.ordering else ():
        plan = rules.status(key).plan
        if not plan or declaration.intent == "sprint":
            continue
        action = next((item for item in plan if isinstance(item, Action)), None)
        intent, name = intent_of(action) if action else ("none", "")
        moves = action is None or any(isinstance(item, Step | Opening) for item in plan)
        if action is None and declaration.intent != "none" and not declaration.aimed:
            continue
        if (moves, intent, name) != (declaration.moves, declaration.intent, declaration.name):
            set_declaration(table, key, replace(declaration, moves=moves, intent=intent, name=name))
    return table.state
