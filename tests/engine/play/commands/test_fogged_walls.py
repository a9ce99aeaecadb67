import shapely

from engine.mat.fog.known_ground import patches_of, room_at
from engine.play import Game
from engine.play.commands.fog import Reveal
from engine.play.players_view import players_view
from tests.scenes import scene, wall


def walls_that_players_see(*walls):
    state = scene(*walls)
    game = Game(state=state).do(Reveal(patches_of(room_at(state.mat, (4, 4)))))
    return [piece.shape() for piece in players_view(game.state).mat.terrain]


def test_a_passage_behind_a_secret_door_leaves_no_mark_on_the_wall():
    round_room_and_passage = wall((12, 4), (8, 4), (8, 2), (2, 2), (2, 8), (8, 8), (8, 5), (12, 5))
    (seen,) = walls_that_players_see(
        round_room_and_passage, wall((8, 4), (8, 5), preset="door", secret=True)
    )
    assert seen.equals(shapely.box(2, 2, 8, 8).boundary)
