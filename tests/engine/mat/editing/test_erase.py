import pytest
import shapely

from engine.mat import NEW, Stroke, wiped

WET = shapely.box(4, -1, 6, 1)


def test_it_wipes_only_the_part_that_it_passes_over():
    first, second = wiped(Stroke(id=7, paths=(((0, 0), (10, 0), (10, 5)),)), WET)
    assert (first.id, first.paths) == (7, (((0, 0), (4, 0)),))
    assert (second.id, second.paths) == (NEW, (((6, 0), (10, 0), (10, 5)),))


def test_a_stroke_is_not_cut_where_it_crosses_itself():
    loop = ((5, 0), (5, 6), (8, 3), (2, 3))
    assert [part.paths for part in wiped(Stroke(paths=(loop,)), WET)] == [(((5, 1), *loop[1:]),)]


def test_pressure_is_kept_along_what_is_left():
    first, second = wiped(Stroke(paths=(((0, 0), (10, 0)),), pressures=(0.0, 1.0)), WET)
    assert (*first.pressures, *second.pressures) == pytest.approx((0, 0.4, 0.6, 1))


def test_a_dot_goes_whole_and_a_dry_stroke_is_untouched():
    dry = Stroke(paths=(((0, 3), (9, 3)),))
    assert wiped(Stroke(paths=(((5, 0),),)), WET) == []
    assert wiped(dry, WET)[0] is dry
