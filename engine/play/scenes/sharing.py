"""What is the same in every scene of a scenario, and what a scene drops when it is copied."""

from msgspec.structs import replace

from engine.mat.model.real_mat import RealMat
from engine.play.one_vinyl import with_real_mat
from engine.play.scenes.party import Party
from engine.play.state import State


def sharing(state: State, source: State) -> State:
    """With the settings and house rules of `source`. The same object if it has them already."""
    rules = state.rules.sharing(source.rules)
    start = state.start and sharing(state.start, source)
    same = rules is state.rules and start is state.start
    return state if same else replace(state, rules=rules, start=start)


def as_a_copy(state: State, *, exits: bool) -> State:
    """Its characters become stand-ins, and none of it is on the real mat yet."""
    return replace(
        with_real_mat(state, RealMat(seat=state.real_mat.seat)),
        party=Party(),
        exits=state.exits if exits else (),
        start=state.start and as_a_copy(state.start, exits=exits),
    )
