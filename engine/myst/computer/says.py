"""Which figure a question is put to. The rest is the GM's."""

from engine.mat import Figure
from engine.myst.items import Deed, Item
from engine.myst.state import myst
from engine.play import Question, State

_OF_WHOEVER_ACTS = ("myst.no_plan", "myst.blocked", "myst.changed", "myst.target", "myst.area")
_IN_A_FORM = ("tactic.", "place.")
ONLY_THE_GM_KNOWS = (
    "myst.abilities",
    "myst.factors",
    "myst.damage",
    "myst.door",
    "myst.objection",
)
"""A missing number, or leave to break a rule. The computer supplies neither."""


def whose_move(state: State, question: Question) -> Figure | None:
    acting = myst(state).acting
    if question.key in _OF_WHOEVER_ACTS and acting is not None:
        return state.mat.figure(acting)
    return question.by or question.decider


def just_paid_for(state: State) -> Item | None:
    """In the ticks, by the figure whose action the open prompt is about."""
    rules = myst(state)
    last = rules.ordering.past[-1] if rules.ordering and rules.ordering.past else None
    return last.item if last and last.figure == rules.acting else None


def being_cast(state: State) -> Deed | None:
    item = just_paid_for(state)
    return item if isinstance(item, Deed) and item.damage else None


def fields_of(state: State, question: Question) -> list[Figure]:
    """Those who have a line in a form for everyone: the tactics, or early and late."""
    keys = (each.key for each in question.fields if each.key.startswith(_IN_A_FORM))
    return [state.mat.figure(int(key.partition(".")[2])) for key in keys]
