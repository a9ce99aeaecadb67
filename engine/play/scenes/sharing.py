"""What is the same in every scene of a scenario."""

from msgspec.structs import replace

from engine.play.state import State


def sharing(state: State, source: State) -> State:
    """With the settings and house rules of `source`. The same object if it has them already."""
    rules = state.rules.sharing(source.rules)
    start = state.start and sharing(state.start, source)
    same = rules is state.rules and start is state.start
    return state if same else replace(state, rules=rules, start=start)
