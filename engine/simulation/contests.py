"""Finding a game's contest by its key."""

from importlib import import_module
from importlib.util import find_spec

from engine.play import Refused, State
from engine.play.contest import Contest


def contest_of(state: State) -> Contest:
    """Raises Refused for a game that the computer does not play."""
    name = f"engine.{state.rules.key}.computer"
    if find_spec(name) is None:
        raise Refused("playtest.no_player")
    contest: Contest = import_module(name).CONTEST
    return contest


def prepared_start(state: State) -> State:
    """Raises Refused, with the reason, if it cannot be played out."""
    start = state.start or state
    if why_not := contest_of(start).why_not(start):
        raise Refused(why_not.key, **why_not.values)
    return start
