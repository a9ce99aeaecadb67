import math
import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.mat import Mat, column_letters

KINDS = ("square", "hex_pointy", "hex_flat")


def grid_of(kind, width=12, height=9):
    return Mat(width=width, height=height, grid_kind=kind).grid


def all_cells(grid):
    return list(grid.cells_near((0, 0, 400, 400)))


@pytest.mark.parametrize(("column", "letters"), [(0, "A"), (25, "Z"), (26, "AA"), (299, "KN")])
def test_columns_are_lettered_as_in_a_spreadsheet(column, letters):
    assert column_letters(column) == letters


@pytest.mark.parametrize("kind", KINDS)
def test_every_cell_lies_on_the_mat_and_is_found_by_its_name_and_its_centre(kind):
    grid = grid_of(kind)
    assert len(all_cells(grid)) > 90
    for cell in all_cells(grid):
        assert grid.named(grid.name(cell).lower()) == cell == grid.cell_at(grid.centre(cell))
        assert all(-1e-9 < x < 12 + 1e-9 and -1e-9 < y < 9 + 1e-9 for x, y in grid.corners(cell))


@given(st.sampled_from(KINDS), st.floats(-20, 20), st.floats(-20, 20))
def test_a_point_belongs_to_the_cell_with_the_nearest_centre(kind, x, y):
    grid = grid_of(kind)
    cell = grid.cell_at((x, y))
    nearest_other = min(math.dist(grid.centre(other), (x, y)) for other in grid.neighbours(cell))
    assert math.dist(grid.centre(cell), (x, y)) <= nearest_other + 1e-9


def test_every_second_row_or_column_of_hexes_is_shifted_right_or_down():
    pointy, flat = grid_of("hex_pointy"), grid_of("hex_flat")
    assert [pointy.centre(pointy.named(n))[0] for n in ("A1", "B1", "A2", "A3")] == [
        0.5,
        1.5,
        1,
        0.5,
    ]
    assert [flat.centre(flat.named(n))[1] for n in ("A1", "A2", "B1", "C1")] == [0.5, 1.5, 1, 0.5]


@pytest.mark.parametrize(
    ("kind", "sizes"), [("square", [1, 4, 9, 16]), ("hex_flat", [1, 3, 7, 12])]
)
def test_big_figures_cover_a_block_of_cells(kind, sizes):
    grid = grid_of(kind)
    assert [len(grid.footprint(span)) for span in (1, 2, 3, 4)] == sizes
    assert all(grid.anchor(grid.stand((3, 4), span), span) == (3, 4) for span in (1, 2, 3, 4))


@pytest.mark.parametrize("kind", KINDS)
def test_the_outlines_of_some_cells_enclose_just_those_cells(kind):
    grid, rng = grid_of(kind, 12, 12), random.Random(1)
    cells = list(grid.cells_near((0, 0, 12, 12)))
    for share in (0, 0.3, 0.6, 0.9, 1):
        chosen = {cell for cell in cells if rng.random() < share}
        edges = [edge for loop in grid.outlines(chosen) for edge in pairwise((*loop, loop[0]))]
        for cell in cells:
            x, y = grid.centre(cell)
            y += 0.01
            crossed = sum(
                (y1 < y) != (y2 < y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
                for (x1, y1), (x2, y2) in edges
            )
            assert crossed % 2 == (cell in chosen)
