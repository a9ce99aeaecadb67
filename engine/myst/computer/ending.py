"""How a simulated fight ends. None of this is a rule: at the table the GM says when it is over."""

from engine.mat.derived import derived
from engine.myst.computer.aims import (
    combatants,
    is_an_errand,
    layers_brought,
    still_to_fire,
    waiting_on,
)
from engine.myst.computer.waking import stirring
from engine.myst.computer.whose_go import unplanned
from engine.myst.state import myst
from engine.myst.status import Status
from engine.myst.triggers.commands import goal_outcome
from engine.myst.triggers.conditions import RoundIs
from engine.myst.triggers.moments import AnyRoundStarts, CounterRunsOut, RoundStarts
from engine.play import State
from engine.play.commands.counters import falling
from engine.play.contest import Outcome
from engine.play.sentences.clauses import Occasion

MOST_ROUNDS = 150


def outcome(state: State) -> Outcome | None:
    if (goal := goal_outcome(state)) != "open":
        return Outcome(_first_side(state, players=goal == "met"))
    standing = list(dict.fromkeys(each.side for each in combatants(state)))
    last = Outcome(standing[0] if len(standing) == 1 else None)
    if len(standing) < 2 and set(sides_to_come(state)) <= set(standing):
        return last
    played = state.round - (state.start.round if state.start else 1)
    return last if played >= MOST_ROUNDS or _stands_still(state) else None


def _first_side(state: State, *, players: bool) -> int | None:
    """Of the players' sides or of the GM's. One that still has figures standing comes first."""
    mat = state.mat
    sides = (*(each.side for each in mat.fighters()), *(side.id for side in mat.sides))
    return next((side for side in sides if mat.side(side).players == players), None)


@derived
def sides_to_come(state: State) -> list[int]:
    """Those with a wave that time will bring in, or that the players can walk into."""
    mat, layers = state.mat, _waves_due(state)
    party_stands = any(mat.side(each.side).players for each in mat.fighters())
    for each in still_to_fire(state):
        if _is_a_matter_of_time(each) or (party_stands and is_an_errand(each)):
            layers += layers_brought(each)
    return [figure.side for figure in waiting_on(mat, layers)]


def _waves_due(state: State) -> list[int]:
    staged = (layer for layer in state.mat.layers if not layer.in_play)
    return [layer.id for layer in staged if (layer.arrives or 0) > state.round]


def _is_a_matter_of_time(occasion: Occasion) -> bool:
    state, sentence = occasion.state, occasion.sentence
    when = sentence.when
    if not all(isinstance(each, RoundIs) or each.holds(occasion) for each in sentence.conditions):
        return False
    if isinstance(when, CounterRunsOut):
        return any(map(when.names, falling(state.mat, state.mat.counters)))
    to_come = isinstance(when, RoundStarts) and when.number >= state.round + state.playing
    return to_come or isinstance(when, AnyRoundStarts)


def _stands_still(state: State) -> bool:
    """Nobody has found anything to do this round, and waiting will not help."""
    rules, mat = myst(state), state.mat
    busy = rules.melees or any(each != Status() for each in rules.statuses.values())
    if rules.ordering is None or busy or unplanned(state) or stirring(state):
        return False
    timed = any(map(_is_a_matter_of_time, still_to_fire(state)))
    return not (timed or _waves_due(state) or falling(mat, mat.counters))
