from msgspec.structs import replace

from engine.mat import Layer, cell_map, landscape
from tests.scenes import figure, patch, scene, wall


def can_step(mat, cell, offset):
    return cell_map(mat).ground(cell).exits[mat.grid.steps.index(offset)]


def test_a_cell_takes_the_worst_going_that_holds_its_centre():
    cells = cell_map(scene(patch("swamp", 2, 0, 3, 1), patch("mud", 0, 0, 4.4, 1)).mat)
    goings = [cells.ground((x, 0)).going for x in range(5)]
    assert goings == ["demanding", "demanding", "critical", "demanding", "open"]


def test_nobody_cuts_the_corner_of_a_wall():
    mat = scene(wall((3, 0), (3, 3))).mat
    assert not can_step(mat, (2, 2), (1, 0))
    assert not can_step(mat, (2, 2), (1, 1))
    assert can_step(mat, (2, 3), (1, 0))


def test_an_open_door_is_nothing_and_a_window_stops_feet():
    def through(**opening):
        return can_step(scene(wall((3, 2), (3, 3), **opening)).mat, (2, 2), (1, 0))

    assert through(preset="door", door="open")
    assert not through(preset="door")
    assert not through(preset="window")


def test_a_cell_whose_centre_lies_on_a_wall_is_unusable():
    cells = cell_map(scene(wall((0, 0), (4, 4))).mat)
    assert not cells.usable((2, 2))
    assert cells.usable((3, 2))


def test_a_big_figure_does_not_fit_astride_a_wall():
    cells = cell_map(scene(wall((3, 0), (3, 9))).mat)
    assert cells.fits((1, 2), span=2)
    assert not cells.fits((2, 2), span=2)


def test_a_figure_on_a_roof_walks_only_on_the_roof():
    roof = cell_map(scene(patch("building", 2, 2, 5, 5)).mat, standing_in=(3, 3))
    assert roof.usable((4, 4))
    assert not roof.usable((5, 4))


def test_terrain_counts_only_while_its_layer_is_in_play():
    mat = scene(wall((3, 0), (3, 9)), layers=(Layer(id=1, in_play=False),)).mat
    assert can_step(mat, (2, 2), (1, 0))
    assert not can_step(replace(mat, layers=(Layer(id=1),)), (2, 2), (1, 0))


def test_wall_geometry_is_built_once_for_each_change_of_terrain():
    mat = scene(wall((3, 0), (3, 9))).mat
    assert landscape(mat.put(figure("Ada", 1, 1))) is landscape(mat)
    assert landscape(mat.put(wall((5, 0), (5, 9)))) is not landscape(mat)
