import random

import numpy as np
import pytest
import shapely

from engine.mat import EPSILON, Mat
from engine.mat.geometry.cell_block import CellBlock


def shapes_on(grid, rng):
    """Most corners are on centres, corners and edges of cells, where a touch is in the balance."""

    def spot():
        cell = (rng.randint(-2, 11), rng.randint(-2, 11))
        loose = (rng.uniform(-30, 40), rng.uniform(-30, 40))
        return rng.choice([grid.centre(cell), grid.centre(cell), *grid.corners(cell)[:2], loose])

    lines = [shapely.LineString([spot() for _ in range(rng.randint(2, 3))]) for _ in range(40)]
    areas = [shapely.make_valid(shapely.Polygon([spot() for _ in range(5)])) for _ in range(10)]
    ring = shapely.box(1, 1, 9, 9) - shapely.box(3, 3, 6.5, 6.5)
    odd = [shapely.Point(grid.centre((3, 4))), shapely.LineString(), ring]
    return [*lines, *areas, *odd, shapely.GeometryCollection([areas[0], lines[0]])]


@pytest.mark.parametrize("kind", ["square", "hex_pointy", "hex_flat"])
@pytest.mark.parametrize("seed", range(3))
def test_it_finds_what_testing_every_step_against_every_shape_finds(kind, seed):
    grid = Mat(grid_kind=kind).grid
    block, shapes = CellBlock(grid, (1, 2), 7), shapes_on(grid, random.Random(seed))
    found = np.zeros((len(shapes), len(block.cells), len(grid.steps) + 1), bool)
    found[block.touched_by(np.array(shapes, object))] = True
    found |= found[..., -1:]
    steps = [
        [
            *(shapely.LineString([centre, grid.centre(to)]) for to in grid.neighbours(cell)),
            shapely.Point(centre),
        ]
        for cell in block.cells
        for centre in [grid.centre(cell)]
    ]
    assert (found == [shapely.distance(shape, steps) <= EPSILON for shape in shapes]).all()
