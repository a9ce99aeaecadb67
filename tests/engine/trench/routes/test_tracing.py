"""The traced outline of overlapping polygons, against their union."""

import random

import numpy as np
import pytest
import shapely

from engine.trench.movement.reach import reach_of
from engine.trench.routes.crossings import Fence
from engine.trench.routes.tracing import traced
from tests.engine.trench.battle import Battle, box, model


def outline_of(*shapes):
    return traced(np.concatenate([Fence(shape).edges for shape in shapes]))


@pytest.mark.parametrize("seed", range(8))
def test_it_is_the_union_but_for_sharp_tips_and_seams(seed):
    dice = random.Random(seed)
    spots = [(dice.uniform(0, 15), dice.uniform(0, 15)) for _ in range(60)]
    shapes = [shapely.Point(at).buffer(dice.uniform(0.3, 1.8), quad_segs=3) for at in spots]
    union, found = shapely.union_all(shapes), outline_of(*shapes)
    assert found.is_valid and found.buffer(0.04).contains(union)
    assert union.buffer(0.3).buffer(-0.2).contains(found)


def test_an_island_in_a_hole_keeps_its_own_hole():
    rings = [shapely.Point(0, 0).buffer(r) - shapely.Point(0, 0).buffer(r - 1) for r in (2, 4)]
    found = outline_of(*rings)
    assert [found.contains(shapely.Point(x + 0.5, 0)) for x in range(4)] == [False, True] * 2
    assert found.area == pytest.approx(sum(ring.area for ring in rings), rel=0.005)


@pytest.mark.parametrize(("seam", "parts"), [(0.0, 1), (0.19, 1), (0.31, 2)])
def test_only_a_narrow_seam_is_closed(seam, parts):
    found = outline_of(shapely.box(0, 0, 2, 2), shapely.box(2 + seam, 0, 4, 2))
    assert shapely.get_num_geometries(found) == parts


def test_a_speck_between_the_points_is_nothing():
    assert outline_of(shapely.box(0, 0, 0.01, 0.01)).is_empty


@pytest.mark.parametrize("start", [(5.0, 8.0), (10.0, 10.5)])
def test_a_blind_alley_that_the_base_only_just_fits_is_shaded(start):
    walls = box("rock", 7, 6, 16, 10), box("rock", 7, 11, 16, 15), box("rock", 15, 9, 17, 12)
    battle = Battle(*walls, model("Ada", *start, base_mm=25), model("Zed", 34, 22))
    walk, risky = reach_of(battle.state, battle["Ada"]).areas()
    assert (walk | risky).contains(shapely.LineString([(8, 10.5), (13, 10.5)]))
