import gc
import weakref

from msgspec.structs import replace

from engine.mat import Stroke, line_of_fire, make_piece
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.sight.field_of_view import field_of_view
from engine.play import Edit, Game, History, Place, State
from engine.trench import TrenchRules
from engine.trench.movement.reach import reach_of
from tests.scenes import figure, scene

INK = Edit((Stroke(paths=(((0.0, 0.0), (1.0, 1.0)),)),))


def wall(x):
    return make_piece("wall", ((x, 2.0), (x, 6.0)))


def battle():
    mat = scene(wall(5.0), figure("Ada", 2.5, 3.5), figure("Rex", 9.5, 9.5, side=2)).mat
    return History(Game(state=State(mat=mat, rules=TrenchRules())))


def look_round(state):
    ours, theirs = state.mat.figures
    line_of_fire(state.mat, ours, theirs)
    field_of_view(state.mat, ours)
    reach_of(state, ours).plan((2.5, 7.5))
    return weakref.ref(landscape(state.mat))


def test_the_terrains_index_outlives_moves_and_ink_but_not_a_new_wall():
    history = battle()
    first = weakref.ref(landscape(history.game.state.mat))
    for command in (INK, Place(history.game.state.mat.figures[0].id, (3.0, 3.0)), INK):
        history.record(history.game.do(command))
    gc.collect()
    assert landscape(history.game.state.mat) is first()
    history.record(history.game.do(Edit((wall(7.0),))))
    assert len(landscape(history.game.state.mat).pieces) == 2
    history.undo()
    assert len(landscape(history.game.state.mat).pieces) == 1


def test_undo_keeps_no_index_and_none_outlives_its_game():
    history, indexes = battle(), []
    for x in range(11, 31):
        history.record(history.game.do(Edit((wall(float(x)),))))
        indexes.append(look_round(history.game.state))
    gc.collect()
    assert [isinstance(index(), Landscape) for index in indexes] == [False] * 19 + [True]
    del history
    gc.collect()
    assert indexes[-1]() is None


def test_a_changed_copy_works_its_own_data_out():
    piece = wall(5.0)
    assert piece.shape().bounds == (5, 2, 5, 6) and piece == wall(5.0)
    assert replace(piece, points=wall(8.0).points).shape().bounds == (8, 2, 8, 6)
