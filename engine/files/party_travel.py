"""Steps that span scenes. Each only works out the new games, for `OpenScenes.record`."""

from collections.abc import Mapping

from engine.files.open_scenes import OpenScenes
from engine.play import Command, Game, Refused, SetPlaying
from engine.play.scenes.journeys import Arrive, Leave


def done_in_each(scenes: OpenScenes, commands: Mapping[int, Command]) -> dict[int, Game]:
    games = {}
    for key, command in commands.items():
        # A tied step must not be among the answers of a prompt, which undo folds together.
        beside = len(commands) == 1 and not command.disturbs(scenes.game(key).state)
        games[key] = (scenes.game(key) if beside else _at_rest(scenes, key)).do(command)
    return games


def travellers_elsewhere(scenes: OpenScenes, to: int) -> list[int]:
    """The scenes that a journey to that one would take anyone from."""
    held = (card.id for card in scenes.cards() if card.party and card.id != to)
    states = {key: scenes.scene(key).game.state for key in held}
    return [key for key, state in states.items() if state.party.travellers(state.mat)]


def journey(scenes: OpenScenes, to: int, *, on_foot: bool = False) -> dict[int, Game]:
    """Everyone who has not been left behind goes there.

    `on_foot` they come in by a way that leads back, and a game that was being played goes on.
    """
    games = {to: _at_rest(scenes, to)}
    for key in _sources(scenes, to):
        source = _at_rest(scenes, key)
        here = games[to].state
        ways = (each for each in here.exits if on_foot and each.scene == key)
        by = next((each for each in ways if not each.shape(here.mat).is_empty), None)
        games[to] = games[to].do(
            Arrive(source=source.state, origin=scenes.scene(key).card.name, by=by)
        )
        if on_foot and source.state.playing:
            games[to] = games[to].do(SetPlaying(True))
        games[key] = source.do(Leave(scenes.scene(to).card.name))
    return games


def with_stand_ins(scenes: OpenScenes, to: int) -> dict[int, Game]:
    """Copies of the party as it is now come there. Nothing that befalls them reaches the party."""
    game = _at_rest(scenes, to)
    for key in _sources(scenes, to):
        origin = scenes.scene(key)
        game = game.do(Arrive(source=origin.game.state, origin=origin.card.name, stand_ins=True))
    return {to: game}


def _sources(scenes: OpenScenes, to: int) -> list[int]:
    if sources := travellers_elsewhere(scenes, to):
        return sources
    raise Refused("party.already_here" if scenes.scene(to).card.party else "party.nobody")


def _at_rest(scenes: OpenScenes, scene_id: int) -> Game:
    game = scenes.game(scene_id)
    if game.pending is not None:
        raise Refused("scene.prompt_open", scene=scenes.scene(scene_id).card.name)
    return game
