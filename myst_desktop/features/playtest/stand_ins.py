"""A scene that the party has not reached is played with copies of the party as it is now."""

from engine.files.open_scenes import OpenScenes
from engine.files.party_travel import travellers_elsewhere
from engine.mat import Figure
from engine.play import Game, State
from engine.play.scenes.journeys import Arrive


def arrivals(scenes: OpenScenes) -> list[Arrive]:
    """None if any of the party is in the scene in view, or the GM's own stand-ins are."""
    state = scenes.history.game.state
    start = state.start or state
    if start.party.members:
        return []
    origins = [scenes.scene(key) for key in travellers_elsewhere(scenes, scenes.in_view)]
    found = [Arrive(source=e.game.state, origin=e.card.name, stand_ins=True) for e in origins]
    here = {figure.name for figure in start.mat.figures if start.mat.side(figure.side).players}
    return found if here.isdisjoint(figure.name for figure in coming(found)) else []


def coming(arrivals: list[Arrive]) -> list[Figure]:
    return [f for each in arrivals for f in each.source.party.travellers(each.source.mat)]


def with_the_party(scenes: OpenScenes) -> State:
    """The prepared start of the scene in view. Raises Refused, and FileProblem."""
    state = scenes.history.game.state
    game = Game(state=state.start or state)
    for arrival in arrivals(scenes):
        game = game.do(arrival)
    return game.state
