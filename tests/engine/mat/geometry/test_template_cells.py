import pytest

from engine.mat import Template, caught_figures, covered_cells
from tests.scenes import figure, scene, wall


def caught(template, *things, on_cells=False):
    mat = scene(*things).mat
    return [each.name for each in caught_figures(mat, template, on_cells=on_cells)]


def test_the_3_4_5_cell_on_the_edge_of_a_circle_is_in():
    cells = covered_cells(scene().mat, Template(shape="circle", origin=(5.5, 5.5), size=5))
    assert (8, 9) in cells
    assert (9, 9) not in cells


def test_a_circle_of_one_cell_covers_seven_hexes():
    mat = scene(grid_kind="hex_flat").mat
    template = Template(shape="circle", origin=mat.grid.centre((4, 3)), size=1)
    assert set(covered_cells(mat, template)) == {(4, 3), *mat.grid.neighbours((4, 3))}


@pytest.mark.parametrize(("x", "names"), [(8.5, ["Ada"]), (8.501, [])])
def test_in_free_measure_it_catches_a_base_that_it_just_touches(x, names):
    blast = Template(shape="circle", origin=(5, 5), size=3)
    assert caught(blast, figure("Ada", x, 5, base_mm=25.4)) == names


@pytest.mark.parametrize("on_cells", [True, False])
@pytest.mark.parametrize(("shape", "width"), [("cone", 60), ("line", 1)])
def test_a_cone_or_line_does_not_catch_the_figure_it_comes_from(shape, width, on_cells):
    breath = Template(shape=shape, origin=(2.5, 2.5), size=4, width=width)
    figures = figure("Drake", 2.5, 2.5), figure("Ada", 5.5, 2.5), figure("Behind", 0.5, 2.5)
    assert caught(breath, *figures, on_cells=on_cells) == ["Ada"]


@pytest.mark.parametrize("on_cells", [True, False])
@pytest.mark.parametrize(("stopped", "names"), [(True, ["Near"]), (False, ["Near", "Beyond"])])
def test_walls_may_stop_it(stopped, names, on_cells):
    blast = Template(shape="circle", origin=(5.5, 5.5), size=4, stopped_by_walls=stopped)
    things = figure("Near", 6.5, 5.5), figure("Beyond", 7.5, 5.5), wall((7, 0), (7, 5.5), (7, 12))
    assert caught(blast, *things, on_cells=on_cells) == names


def test_an_aura_is_where_its_figure_is():
    mat = scene(figure("Priest", 9.5, 9.5)).mat
    aura = Template(shape="circle", origin=(0, 0), size=0.5, follows=mat.figures[0].id)
    assert covered_cells(mat, aura) == [(9, 9)]
