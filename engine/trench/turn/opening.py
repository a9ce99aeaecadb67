"""The rules that fire as a battle begins, whether or not it was set up."""

from engine.play import State, Table
from engine.trench.clauses.moments import Happens, InBattle
from engine.trench.events import happen
from engine.trench.scoring.counting import count, counted_at
from engine.trench.state import rules_of, update

_OPENING = (Happens("deployed"), InBattle("after_deployment"), InBattle("turn_start"))


def close_deployment(table: Table) -> None:
    """Once everyone's place is settled."""
    for model in table.mat.figures_in_play():
        happen(table, "deployed", model)
    update(table, phase="battle", last=None, opened=True)
    happen(table, "after_deployment")
    count(table, "after_deployment")


def catch_up(table: Table) -> bool:
    """Before the first action of a battle that had no set-up. Cancelling that action keeps it.

    False if a rule has ended the battle.
    """
    if not _is_owed(table.state):
        return True
    close_deployment(table)
    if rules_of(table).phase == "battle":
        happen(table, "turn_start")
    if rules_of(table).phase == "battle":
        count(table, "turn_start")
    table.checkpoint()
    return rules_of(table).phase == "battle"


def _is_owed(state: State) -> bool:
    rules = rules_of(state)
    if rules.opened or rules.activated or rules.phase != "battle" or state.round > 1:
        return False
    whens = (each.when for _, rule in rules.named_rules(state.mat) for each in rule.sentences)
    counted = counted_at(state, "after_deployment") or counted_at(state, "turn_start")
    return bool(counted) or any(when in _OPENING for when in whens)
