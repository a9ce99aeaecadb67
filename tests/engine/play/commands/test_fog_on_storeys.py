import shapely
from msgspec.structs import replace

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.mat import Figure, Stroke, raised
from engine.mat.fog.known_ground import Fog, patches_of, room_at
from engine.myst import MystRules
from engine.play import Game, Place, State
from engine.play.commands.fog import Reveal, SetFog
from engine.play.commands.storeys import MoveStorey, RemoveStorey
from engine.play.players_view import players_view
from tests.engine.mat.sight.test_past_floors import house


def inn(at=(10.5, 5.5), z=0.0):
    mat = house().put(
        Figure(name="Ada", at=at, z=z),
        Figure(name="Above", side=2, at=(10.5, 4.5), z=3),
        Figure(name="Outside", side=2, at=(20.5, 8.5)),
        raised(Stroke(paths=(((10, 5), (11, 5)),)), 3),
    )
    return Game(state=State(mat=mat, rules=MystRules())).do(SetFog(Fog(on=True)))


def known(game, level, x, y):
    return game.state.fog.on_storey(level).lifted().intersects(shapely.Point(x, y))


def shown(game):
    return [figure.name for figure in players_view(game.state).mat.figures]


def test_the_storeys_above_and_below_stay_unknown_with_all_that_is_on_them():
    game = inn()
    assert [known(game, level, 10.5, 5.5) for level in (-3, 0, 3)] == [False, True, False]
    assert shown(game) == ["Ada"]
    assert not players_view(game.state).mat.strokes


def test_going_upstairs_lifts_that_storey_and_the_street_under_its_window():
    game = inn()
    game = game.do(Place(game.state.mat.figures[0].id, (11.5, 8.5), level=3))
    assert known(game, 3, 10.5, 4.5) and known(game, 0, 20.5, 8.5)
    assert shown(game) == ["Ada", "Above", "Outside"]
    assert players_view(game.state).mat.strokes


def test_a_stairwell_shows_the_foot_of_the_stairs():
    game = inn(at=(7.5, 6.5))
    assert known(game, -3, 5.5, 6.5) and not known(game, -3, 10.5, 6.5)


def test_the_gm_reveals_one_storey_and_it_is_saved_moved_and_removed_with_it():
    game = inn()
    game = game.do(SetFog(replace(game.state.fog, by_sight=False)))
    game = game.do(Reveal(patches_of(room_at(game.state.mat, (8, 8), 3)), level=3))
    assert known(game, 3, 10.5, 4.5) and not known(game, -3, 10.5, 4.5)
    assert decode_scenario(encode_scenario(Scenario(game))).game.state.fog == game.state.fog
    assert known(game.do(MoveStorey(3, 4)), 4, 10.5, 4.5)
    assert not known(game.do(RemoveStorey(3)), 3, 10.5, 4.5)
