import random

import numpy as np
import pytest
import shapely

from engine.mat import Figure, landscape, line_of_fire, make_piece, silhouette
from engine.mat.sight.field_of_view import field_of_view
from engine.play.analysis.spots import Rays
from tests.engine.mat.storeyed import box, mat_of, on


def model(x, y, z=0.0, id=900):
    return Figure(id=id + int(10 * x), name="", at=(x, y), z=z)


def house():
    """Two storeys over a cellar. Each has a window to the east, and stairs go up from both."""
    pieces = [on(3, "floor", box(4, 4, 12, 12))]
    pieces += [on(-3, "stairs", box(5, 5, 7, 7)), on(0, "stairs", box(5, 9, 7, 11))]
    for z in (0, 3):
        pieces.append(on(z, "wall", ((12, 7), (12, 4), (4, 4), (4, 12), (12, 12), (12, 9))))
        pieces.append(on(z, "window", ((12, 7), (12, 9))))
    return mat_of(-3, 0, 3, width=30, height=20).put(*pieces)


def test_a_window_hides_legs():
    mat, shooter, target = house(), model(20, 8), model(11.5, 8)
    # The sill is 8 of the 8.5 inches from an eye 1.25 high.
    sill = 1.25 + (0.5 - 1.25) * 8.5 / 8
    assert line_of_fire(mat, shooter, target).share == pytest.approx(1 - sill / 1.25, abs=1e-4)
    assert silhouette(mat, shooter, target).hidden.bounds[3] == pytest.approx(sill)


def test_the_table_hides_a_cellar_except_through_its_stairwell():
    mat = house()
    assert line_of_fire(mat, model(10, 10), model(10, 8, -3)).verdict == "blocked"
    assert line_of_fire(mat, model(7.2, 6), model(5.5, 6, -3)).verdict != "blocked"


def test_sight_does_not_leak_between_a_wall_and_the_one_that_stands_on_it():
    line = line_of_fire(house(), model(8, 18), model(8, 8, 3))
    assert line.verdict == "blocked"


def test_figures_on_one_floor_are_not_screened_by_those_under_it():
    mat = house().put(Figure(name="Below", at=(9, 6)))
    assert line_of_fire(mat, model(8, 6, 3), model(11, 6, 3)).verdict == "clear"


def test_a_wall_on_the_table_still_hides_a_figure_in_a_gap():
    mat = mat_of(0).put(make_piece("wall", ((5, 0), (5, 9))), make_piece("chasm", box(6, 0, 9, 9)))
    assert line_of_fire(mat, model(1, 4), model(6.6, 4, -3)).verdict == "blocked"


def pierced(mat, eye, end):
    """Whether a line meets anything, found by walking along it."""
    points = np.linspace(eye, end, 1500)
    for piece in landscape(mat).sight_edges.pieces:
        within = (piece.bottom <= points[:, 2]) & (points[:, 2] <= piece.height)
        if within.sum() > 1 and piece.shape().intersects(shapely.LineString(points[within, :2])):
            return True
    return False


@pytest.mark.parametrize("seed", range(4))
def test_fog_and_analysis_see_a_head_where_a_straight_line_does(seed):
    mat, draw, seen = house(), random.Random(seed), 0
    viewer = [model(8, 8), model(11, 8.1, 3), model(16, 8), model(6, 6.2, -3)][seed]
    eye, rays = (*viewer.at, viewer.z + 1.25), Rays(mat)
    for _ in range(150):
        level = draw.choice((-3, 0, 3))
        at = (draw.uniform(4, 12 if level > 0 else 24), draw.uniform(4, 12))
        field = field_of_view(mat, viewer, level=level)
        if field.is_empty or field.boundary.distance(shapely.Point(at)) > 0.1:
            wanted = not pierced(mat, eye, (*at, level + 1.25))
            assert field.contains(shapely.Point(at)) == wanted
            assert rays.sees(viewer.at, eye[2], np.array([at]), np.array([level + 1.25])) == wanted
            assert not wanted or line_of_fire(mat, viewer, model(*at, level)).share > 0
            seen += wanted
    assert 10 < seen < 140


def test_the_banks_of_a_deep_trench_hide_those_in_it_from_afar():
    mat, hiding = mat_of(0).put(make_piece("deep_trench", box(10, 0, 12, 20))), model(11, 5, -3)
    assert line_of_fire(mat, model(2, 5), hiding).verdict == "blocked"
    assert line_of_fire(mat, hiding, model(2, 5)).verdict == "blocked"
    assert line_of_fire(mat, model(9.9, 5), hiding).verdict == "clear"
    assert line_of_fire(mat, model(11.2, 15, -3), hiding).verdict == "clear"
