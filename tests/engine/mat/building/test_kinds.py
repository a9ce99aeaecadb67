import math
import random

import pytest
import shapely

from engine.mat import (
    PIECE_KINDS,
    Design,
    Mat,
    build_piece,
    landscape,
    whole_pieces,
)
from engine.mat.building.fieldworks import joined

GRIDS = ("square", "hex_pointy", "hex_flat")


def any_piece(seed, kind, grid):
    chance = random.Random(seed)
    start = (chance.uniform(14, 16), chance.uniform(14, 16))
    end = tuple(n + chance.uniform(-12, 12) for n in start)
    design = Design(
        storeys=chance.randint(1, 4),
        way_up=chance.choice(["ladder", "stairs"]),
        roof=chance.random() < 0.5,
        draw=chance.random,
    )
    return build_piece(kind, start, end, grid, design, chance.randrange(4))


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("kind", ["house", "ruin", "corner_ruin", "bridge"])
def test_no_wall_spoils_a_cell_and_every_floor_has_its_way_up(kind, grid):
    for seed in range(12):
        mat = Mat(width=30, height=30, grid_kind=grid).put(*any_piece(seed, kind, grid))
        centres = shapely.MultiPoint(
            list(map(mat.grid.centre, mat.grid.cells_near((0, 0, 30, 30))))
        )
        assert all(
            p.shape().distance(centres) > 0.1 for p in mat.terrain if p.going == "impassable"
        )
        assert all(shapely.Polygon(p.points).is_valid for p in mat.terrain if p.area)
        floors = sorted(piece.height for piece in mat.terrain if piece.floor)
        flights = landscape(mat).stairs
        assert {(each.low, each.high) for each in flights} == set(
            zip([0, *floors], floors, strict=False)
        )
        assert all(each.shape.intersects(centres) for each in flights)


def test_a_house_has_a_door_and_windows_that_a_50_mm_base_fits():
    parts = build_piece("house", (2, 2), (10, 8), "square", Design(storeys=3))
    openings = [part for part in parts if part.door]
    assert {part.bottom for part in openings if part.preset == "window"} == {0, 3, 6}
    assert [(p.bottom, p.points[0][1]) for p in openings if p.preset == "door"] == [(0, 8)]
    assert min(part.shape().length for part in openings) > 50 / 25.4
    for level in (0, 3, 6):
        walls = shapely.union_all([p.shape() for p in parts if not p.area and p.bottom == level])
        assert walls.equals(shapely.box(2, 2, 10, 8).exterior)


def test_floors_keep_to_storeys_that_suit_and_pass_over_a_bridges():
    def floors(*known):
        parts = build_piece("house", (0, 0), (6, 6), design=Design(storeys=3, known_levels=known))
        return whole_pieces(parts)[0].floors

    assert floors(0, 4, 8) == (4, 8)
    assert floors(0, 5) == (3, 6)


def test_a_bridge_is_five_inches_up_with_room_beneath():
    mat = Mat().put(*build_piece("bridge", (2, 2), (12, 5)))
    assert landscape(mat).surfaces.at((7, 3.5)) == (0, 5)
    assert (
        whole_pieces(build_piece("bridge", (2, 2), (5, 12), design=Design(deck=4)))[0].height == 4
    )


@pytest.mark.parametrize("kind", PIECE_KINDS)
def test_a_click_and_a_sliver_both_make_one_whole_piece(kind):
    for end in ((10, 10), (10, 11), (3, 10.1)):
        (whole,) = whole_pieces(Mat().put(*build_piece(kind, (10, 10), end, "square")).terrain)
        assert whole.kind == kind
        assert math.dist(whole.at, (10, 10)) < 5


@pytest.mark.parametrize(
    ("start", "end", "turn"),
    [((2, 2), (8, 6), 0), ((8, 2), (2, 6), 90), ((8, 6), (2, 2), 180), ((2, 6), (8, 2), 270)],
)
def test_a_corner_ruin_has_its_corner_where_the_drag_began(start, end, turn):
    parts = build_piece("corner_ruin", start, end, "square", Design(storeys=1))
    assert any(start in part.points[1:-1] for part in parts)
    (whole,) = whole_pieces(parts)
    assert (whole.at, whole.turn, sorted(whole.size)) == ((5, 4), turn, [4, 6])


def test_deep_trenches_that_touch_become_one_with_a_way_in():
    mat = Mat().put(*build_piece("deep_trench", (10, 2), (2, 4), "square"))
    assert [(s.low, s.high) for s in landscape(mat).stairs] == [(-3, 0)]
    put, remove = joined(build_piece("deep_trench", (10, 2), (12, 12), "square"), mat.terrain)
    mat = mat.put(*put).without(remove)
    (whole,) = whole_pieces(mat.terrain)
    dug, ramp = whole.parts
    assert (dug.shape().area, len(dug.points), whole.bottom) == (36, 6, -3)
    assert ramp.ramp
    apart = build_piece("deep_trench", (20, 2), (30, 4), "square")
    assert joined(apart, mat.terrain) == (apart, [])
