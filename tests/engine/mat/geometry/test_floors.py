import pytest

from engine.mat import Figure, Mat, Stroke, landscape, make_piece, raised, settled
from tests.engine.mat.storeyed import box, mat_of, on

BRIDGE = on(3, "floor", box(10, 0, 12, 20))
CELLAR_STAIRS = on(-3, "stairs", box(4, 4, 5, 6))


def surfaces(mat, point):
    return landscape(mat).surfaces.at(point)


def test_under_a_bridge_there_are_two_surfaces_and_the_level_picks_one():
    mat = mat_of(0, 3).put(BRIDGE)
    assert surfaces(mat, (11, 5)) == (0, 3)
    assert surfaces(mat, (13, 5)) == (0,)
    assert [landscape(mat).elevation((11, 5), level) for level in (0, 2, 3, 9)] == [0, 0, 3, 3]
    assert landscape(mat).elevation((13, 5), 3) == 0


def test_what_stands_on_a_floor_is_stood_on_from_that_floor_alone():
    mat = mat_of(0, 3).put(BRIDGE, on(3, "furniture", box(10, 4, 12, 6)))
    assert surfaces(mat, (11, 5)) == (0, 3.75)


def test_a_walkway_too_low_to_pass_under_is_the_only_surface():
    assert surfaces(Mat().put(on(1, "floor", box(0, 0, 4, 4))), (2, 2)) == (1,)


def test_a_hole_or_a_gap_in_a_floor_leaves_what_is_below():
    holed = on(3, "floor", box(0, 0, 9, 9), holes=(box(1, 1, 3, 3),))
    mat = mat_of(0, 3).put(holed, on(3, "chasm", box(5, 5, 7, 7)))
    assert [surfaces(mat, at) for at in ((2, 2), (4, 4), (6, 6))] == [(0,), (0, 3), (0,)]


def test_a_cellar_has_ground_all_over_and_the_table_for_a_ceiling():
    mat = mat_of(-3, 0).put(make_piece("chasm", box(20, 20, 22, 22)))
    assert surfaces(mat, (2, 2)) == (-3, 0)
    assert landscape(mat).elevation((2, 2), -3) == -3
    assert surfaces(mat, (21, 21)) == (-3,)


def test_stairs_join_their_storey_to_the_first_floor_that_they_touch():
    ladder, lost = make_piece("ladder", box(9, 4, 10, 5)), make_piece("ladder", box(30, 4, 31, 5))
    higher = on(6, "floor", box(10, 0, 12, 20))
    mat = mat_of(-3, 0, 3, 6).put(BRIDGE, higher, ladder, lost, CELLAR_STAIRS)
    assert [(each.low, each.high) for each in landscape(mat).stairs] == [(0, 3), (-3, 0)]
    assert surfaces(mat, (9.5, 4.5)) == (-3, 0, 3)


def test_with_one_storey_a_ladder_against_a_building_leads_to_no_floor():
    mat = Mat().put(make_piece("building", box(0, 0, 4, 4)), make_piece("ladder", box(4, 0, 5, 1)))
    assert not landscape(mat).stairs
    assert surfaces(mat, (2, 2)) == (3,)


def test_a_figure_comes_down_when_its_floor_is_taken_away():
    before = mat_of(0, 3).put(BRIDGE, Figure(name="Ada", at=(11, 5), z=3))
    after = settled(before, before.without([before.terrain[0].id]), on_cells=False)
    assert after.figures[0].z == 0


def test_a_figure_stays_under_a_bridge_that_is_built_over_it():
    before = mat_of(0, 3).put(Figure(name="Ada", at=(11, 5)))
    assert settled(before, before.put(BRIDGE), on_cells=False).figures[0].z == 0


def test_things_belong_to_the_storey_that_they_were_drawn_on():
    mat, line = mat_of(-3, 0, 3), ((0, 0), (4, 0))
    for level in (-3, 0, 3):
        drawn = [on(level, preset, line) for preset in ("wall", "window")]
        drawn += [on(level, preset, box(0, 0, 2, 2)) for preset in ("floor", "mud", "building")]
        drawn.append(raised(Stroke(paths=(line,)), level))
        assert {mat.level_of(thing) for thing in drawn} == {level}


def test_a_new_window_is_a_sill_and_a_lintel():
    parts = on(3, "window", ((0, 0), (2, 0))).parts()
    assert [(p.bottom, p.height, p.sight) for p in parts] == [(3, 3.5, "blocks"), (5, 6, "blocks")]


@pytest.mark.parametrize("levels", [(3,), (3, 0), (0, 3, 3), ()])
def test_storeys_rise_in_order_and_include_the_table(levels):
    with pytest.raises(ValueError, match="storeys"):
        mat_of(*levels)
