from itertools import pairwise

import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.files import Scenario, decode_scenario, encode_scenario
from engine.mat import Figure, Mat, cut_opening, doorway, make_piece
from engine.mat.fog.known_ground import Fog, patches_of, room_at
from engine.mat.geometry.outlines import closed, rectangle
from engine.mat.sight.field_of_view import field_of_view
from engine.myst import MystRules
from engine.play import Edit, Game, History, Place, SetMat, State
from engine.play.commands.fog import Reveal, SetFog
from engine.play.players_view import players_view

ADA, ORC, DOOR = 1, 2, 3
TWO_ROOMS = Mat(width=14, height=8).put(
    Figure(name="Ada", at=(2.5, 3.5)),
    Figure(name="Orc", at=(8.5, 3.5), side=2),
    make_piece("door", [(6, 3), (6, 4)]),
    make_piece("wall", [(6, 1), (6, 3)]),
    make_piece("wall", [(6, 4), (6, 6)]),
    make_piece("wall", closed(rectangle((1, 1), (11, 6)))),
)


def fogged(mat=TWO_ROOMS, **settings):
    return Game(state=State(mat=mat, rules=MystRules())).do(SetFog(Fog(on=True, **settings)))


def known(game, x, y):
    return game.state.fog.lifted().intersects(shapely.Point(x, y))


def shown(game):
    return [figure.name for figure in players_view(game.state).mat.figures]


def with_door(game, door):
    return game.do(Edit((replace(game.state.mat.find(DOOR), door=door),)))


def test_characters_see_their_room_and_no_more():
    game = fogged()
    assert game.state.fog.lifted().area == pytest.approx(25, abs=0.05)
    assert shown(game) == ["Ada"]


def test_ground_is_remembered_but_foes_out_of_sight_are_not():
    game = with_door(fogged(), "open")
    assert shown(game) == ["Ada", "Orc"]
    game = with_door(game, "closed")
    assert known(game, 8.5, 3.5)
    assert not known(game, 6.5, 1.5)
    assert shown(game) == ["Ada"]


def test_one_undo_takes_back_the_move_and_what_it_showed():
    history = History(fogged())
    history.record(history.game.do(Place(ADA, (9.5, 1.5))))
    assert known(history.game, 10.5, 5.5)
    history.undo()
    assert not known(history.game, 10.5, 5.5)


@pytest.mark.parametrize(
    ("preset", "hides"), [("wall", True), ("low_wall", False), ("window", False)]
)
def test_only_what_blocks_sight_at_eye_height_hides_ground(preset, hides):
    mat = Mat(width=9, height=9).put(make_piece(preset, [(4, 0), (4, 9)]))
    field = field_of_view(mat, Figure(name="Ada", at=(1.5, 4.5)))
    assert field.area == pytest.approx(36 if hides else 81, abs=0.01)


def test_sight_does_not_leak_between_many_joined_walls():
    ring = shapely.Point(10, 10).buffer(6, quad_segs=40)
    mat = Mat(width=20, height=20).put(make_piece("wall", ring.exterior.coords))
    assert ring.buffer(0.01).covers(field_of_view(mat, Figure(name="Ada", at=(8.5, 7.5))))


def test_sight_can_be_limited():
    game = fogged(sight_range=2)
    assert known(game, 4.4, 3.5)
    assert not known(game, 4.6, 3.5)


def test_a_room_ends_at_its_door_even_if_that_is_open():
    game = with_door(fogged(by_sight=False), "open")
    room = patches_of(room_at(game.state.mat, (8, 2)))
    game = game.do(Reveal(room))
    assert game.state.fog.lifted().area == pytest.approx(25, abs=0.05)
    assert shown(game) == ["Ada", "Orc"]
    assert game.do(Reveal(room, cover=True)).state.fog.lifted().is_empty


def test_fog_is_saved_and_shifts_with_the_mat():
    size = {"width": 20, "height": 9, "grid_kind": "square", "surface": "vinyl", "scale": 1.5}
    game = fogged().do(SetMat(title="", shift=(5, 1), **size))
    assert game.state.fog.lifted().bounds == pytest.approx((6, 2, 11, 7), abs=0.01)
    assert decode_scenario(encode_scenario(Scenario(game))).game == game


def test_with_fog_off_nothing_is_remembered():
    game = Game(state=State(mat=TWO_ROOMS, rules=MystRules())).do(Place(ADA, (3.5, 3.5)))
    assert game.state.fog == Fog()


places = st.tuples(st.integers(10, 190), st.integers(10, 190)).map(lambda p: (p[0] / 10, p[1] / 10))


@given(st.lists(places, min_size=2, max_size=4, unique=True), st.floats(0, 1))
def test_a_secret_door_leaves_no_seam_in_any_wall(points, share):
    plain = Game(state=State(mat=Mat(), rules=MystRules())).do(Edit((make_piece("wall", points),)))
    (wall,) = plain.state.mat.terrain
    first = shapely.LineString(wall.points[:2])
    assume(first.length > 2 and wall.shape().is_simple and wall.points == tuple(points))
    # Where a wall doubles back within 0.1" of itself, cutting it welds the two runs together.
    ends = (shapely.Point(points[n]) for n in (0, -1))
    runs = [shapely.LineString(run) for run in pairwise(points)]
    assume(all(sum(end.distance(run) < 0.2 for run in runs) == 1 for end in ends))
    assume(all(first.difference(run.buffer(0.1)).length > first.length - 0.2 for run in runs[1:]))
    spot = first.interpolate(0.7 + share * (first.length - 1.4)).coords[0]
    door = make_piece("door", doorway(wall, spot, spot, None), secret=True)
    left, gone = cut_opening([wall], door)
    secret = plain.do(Edit((*left, door), tuple(gone)))
    assume(len(secret.state.mat.terrain[-1].points) == 2)
    assert players_view(secret.state).mat.terrain == players_view(plain.state).mat.terrain
