"""A scene copied within its scenario, brought in from another, or saved alone."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.files.open_scenes import OpenScenes
from engine.files.scenario import Scenario, game_beside
from engine.mat.model.real_mat import RealMat
from engine.play import Game, State
from engine.play.one_vinyl import with_real_mat
from engine.play.scenes.party import Party


def copied(game: Game, title: str) -> Game:
    """With an empty log. Its characters are stand-ins."""
    ids = {each.scene: each.scene for each in game.state.exits}
    return Game(state=replace(_moved(game.state, ids, with_party=False), title=title))


def scene_alone(game: Game, pictures: Mapping[str, bytes]) -> Scenario:
    return Scenario(replace(game, state=_moved(game.state, {}, with_party=True)), pictures)


def brought_in(scenes: OpenScenes, source: Scenario, wanted: Sequence[int]) -> list[Game]:
    """Ready to be added in turn, with the doors between them. Raises FileProblem.

    Their party comes too if there is none yet. Otherwise its characters are stand-ins.
    """
    ids = {old: scenes.next_id() + number for number, old in enumerate(wanted)}
    mat = scenes.history.game.state.mat
    has_party = any(card.party for card in scenes.cards()) or any(
        mat.side(figure.side).players for figure in mat.figures
    )
    games = {s.id: game_beside(s, source.game) for s in source.scenes() if s.id in ids}
    return [
        replace(games[old], state=_moved(games[old].state, ids, with_party=not has_party))
        for old in wanted
    ]


def _moved(state: State, ids: Mapping[int, int], *, with_party: bool) -> State:
    """`ids` are the new ones of the scenes that its doors still lead to. It has no ink yet."""
    return replace(
        with_real_mat(state, RealMat(seat=state.real_mat.seat)),
        party=state.party if with_party else Party(),
        exits=tuple(replace(e, scene=ids[e.scene]) for e in state.exits if e.scene in ids),
        start=state.start and _moved(state.start, ids, with_party=with_party),
    )
