"""Everything that asks for a height gets the same one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.mat import Figure, Mat, landscape, make_piece, placed
from engine.myst.measure import enemies_beside
from engine.play import Edit, Place, Refused
from engine.trench import Move
from engine.trench.movement.reach import reach_of
from tests.engine.myst.referee import Referee
from tests.engine.trench.battle import Battle, box, model


@pytest.mark.parametrize(
    ("presets", "height"),
    [
        ("", 0),
        ("mud bush fire tree", 0),
        ("chasm", -3),
        ("chasm hill", 2),
        ("building chasm hill", 3),
    ],
)
def test_the_highest_roof_bridges_a_gap(presets, height):
    mat = Mat().put(*(box(preset, 2, 2, 6, 6) for preset in presets.split()))
    assert landscape(mat).surfaces.heights([(4, 4), (2, 6), (7, 4)]).tolist() == [height, height, 0]


def test_a_raised_wooden_floor_is_stood_on_and_a_tall_ladder_is_not():
    mat = Mat().put(box("deck", 2, 2, 6, 6, height=3), box("ladder", 6, 2, 7, 3, height=3))
    assert [landscape(mat).elevation(at) for at in ((4, 4), (6.5, 2.5))] == [3, 0]


CORNERS = st.integers(2, 12)


@given(
    st.lists(
        st.tuples(st.sampled_from(["chasm", "hill", "building", "deck"]), CORNERS, CORNERS),
        max_size=4,
    ),
    st.tuples(CORNERS, CORNERS),
)
def test_placing_and_routes_agree(pieces, point):
    terrain = [
        box(k, x, y, x + 4, y + 4, **({"height": 1} if k == "deck" else {})) for k, x, y in pieces
    ]
    battle = Battle(model("Ada", *point), *terrain)
    relief = reach_of(battle.state, battle["Ada"]).stretch().network.relief
    by_hand = placed(battle.state.mat, Figure(name="", at=point), point, on_cells=False)
    assert by_hand.z == battle["Ada"].z == relief.start_z


def test_a_model_nudged_in_a_chasm_stays_at_the_bottom_and_moves_on():
    battle = Battle(box("chasm", 4, 4, 14, 10), model("Ada", 7, 7), model("Zed", 30, 20))
    assert battle.do(Place, "Ada", (7.2, 7.0))["Ada"].z == -3
    battle.do(Move, "Ada", (11.0, 7.0))
    assert (battle["Ada"].at, battle["Ada"].z) == ((11, 7), -3)


def test_a_figure_follows_the_ground_as_a_gap_is_drawn_and_removed():
    battle = Battle(model("Ada", 7, 7))
    assert battle.give(Edit((box("chasm", 4, 4, 14, 10),)))["Ada"].z == -3
    assert battle.give(Edit(remove=(battle.state.mat.terrain[0].id,)))["Ada"].z == 0


def test_on_a_grid_a_figure_walks_along_the_bottom_of_a_chasm():
    chasm = make_piece("chasm", [(2, 2), (8, 2), (8, 4), (2, 4)])
    gm = Referee(("Ada", "A1", 1), ("Orc", "A9", 2), ("Imp", "F2", 2), pieces=[chasm])
    gm.do(Place(gm.id("Ada"), gm.point("C3")))
    gm.do(Place(gm.id("Orc"), gm.point("G3")))
    gm.move("Ada", "F3")
    assert (gm.figure("Ada").z, gm.pm("Ada")) == (-3, 3)
    assert [each.name for each in enemies_beside(gm.mat, gm.figure("Ada"))] == ["Orc"]
    with pytest.raises(Refused):
        gm.move("Ada", "E2")


def test_thousands_of_points_at_once_get_the_heights_that_each_gets_alone():
    pieces = box("chasm", 1, 1, 5, 5), box("hill", 4, 4, 8, 7), box("building", 7, 2, 9, 5)
    surfaces = landscape(Mat().put(*pieces)).surfaces
    points = [(x / 4, y / 4) for x in range(40) for y in range(32)]
    assert surfaces.heights(points).tolist() == list(map(surfaces.height, points))
