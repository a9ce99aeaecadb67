"""Copies for the other half of the mat."""

import math

import pytest
import shapely
from msgspec.structs import replace

from engine.mat import (
    Counter,
    Design,
    Figure,
    Mat,
    Stroke,
    Template,
    Token,
    Writing,
    Zone,
    build_piece,
    make_piece,
    template_shape,
    whole_pieces,
)
from engine.mat.editing.mirroring import mirrored
from engine.mat.geometry.terrain_index import landscape
from tests.engine.mat.storeyed import box, mat_of

WAYS = {"left_right": (-1, 1), "top_bottom": (1, -1), "half_turn": (-1, -1)}
BARE = Mat(width=20, height=20, grid_kind="none")


def across(mat, way):
    return mirrored(mat, [thing.id for thing in mat.things()], way)


def flipped(shape, way):
    return shapely.affinity.scale(shape, *WAYS[way], origin=(10, 10))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("size", [(12, 9), (13, 10), (9, 11)])
@pytest.mark.parametrize("kind", ["square", "hex_pointy", "hex_flat"])
def test_cells_fall_on_cells_or_the_figure_is_named(kind, size, way):
    mat = Mat(width=size[0], height=size[1], grid_kind=kind)
    grid, made = mat.grid, 0
    cells = list(grid.cells_near((0, 0, *size)))[::5]
    for cell in cells:
        figure = Figure(name="A", at=grid.centre(cell), facing=grid.facing_angle(1))
        result = across(mat.put(figure), way)
        assert len(result.made) + result.not_doubled + len(result.no_room) == 1
        for copy in result.made:
            made += 1
            assert grid.contains(landed := grid.cell_at(copy.at))
            assert math.dist(grid.centre(landed), copy.at) < 1e-6
            assert copy.facing == grid.facing_angle(grid.side_facing(copy.facing))
    assert made > len(cells) / 2


@pytest.mark.parametrize("way", WAYS)
def test_a_template_covers_the_mirror_image_and_nothing_is_copied_twice(way):
    drawn = Template(shape="drawn", origin=(4, 3), angle=20, outline=((0, 0), (3, 0), (3, 1)))
    cone = Template(shape="cone", origin=(3, 6), angle=35, size=3, width=60)
    others = Stroke(paths=(((1, 1), (2, 3)),)), Zone(points=box(0, 0, 5, 5)), Token(at=(2, 2))
    mat = BARE.put(drawn, cone, *others, make_piece("wall", ((1, 1), (6, 2), (6, 5))))
    mat = mat.put(*across(mat, way).made)
    shapes = [template_shape(mat, each) for each in mat.templates]
    for own, copy in zip(shapes[:2], shapes[2:], strict=True):
        assert flipped(own, way).hausdorff_distance(copy) < 0.01
    again = across(mat, way)
    assert (again.made, again.not_doubled) == ([], 12)


@pytest.mark.parametrize(
    ("way", "turn"), [("left_right", 0), ("top_bottom", 180), ("half_turn", 180)]
)
def test_a_house_stays_one_piece_with_its_stairs_and_its_front(way, turn):
    parts = build_piece("house", (1, 1), (7, 6), "none", Design(storeys=2))
    mat = mat_of(0, 3, width=20, height=20).put(*parts)
    mat = mat.put(*across(mat, way).made)
    own, copy = whole_pieces(mat.terrain)
    assert (len(copy.parts), copy.size, copy.turn) == (len(own.parts), own.size, turn)
    first, second = landscape(mat).stairs
    assert (second.low, second.high) == (0, 3) and second.shape.equals(flipped(first.shape, way))


@pytest.mark.parametrize(
    ("way", "angle"), [("left_right", 340), ("top_bottom", 340), ("half_turn", 20)]
)
def test_writing_stays_the_right_way_up(way, angle):
    (copy,) = across(BARE.put(Writing(at=(3, 3), text="Ford", angle=20)), way).made
    assert (copy.angle, copy.size) == (angle, 0.7)


def test_what_lies_on_the_axis_is_not_doubled():
    house = build_piece("house", (5, 1), (11, 6), "none", Design(storeys=1))
    lying = make_piece("hill", box(7, 8, 12, 10)), Figure(name="A", at=(10.2, 15))
    result = across(BARE.put(*house, *lying, make_piece("wall", ((4, 12), (12, 12)))), "left_right")
    (wall,) = result.made
    assert (result.not_doubled, wall.shape().bounds) == (3, (12, 12, 16, 12))


def test_a_figure_brings_what_it_bears_unless_its_place_is_taken():
    mat = BARE.put(Figure(name="A", at=(2, 2)), Figure(name="B", at=(2, 5)))
    mat = mat.put(*(Counter(label="Haste", rounds=2, on=each.id) for each in mat.figures))
    mat = mat.put(Figure(name="C", at=(18.3, 5)))
    result = mirrored(mat, [1, 2], "left_right")
    figure, counter = result.made
    assert (figure.name, counter.on, result.no_room) == ("A 2", figure.id, [mat.figure(2)])


def test_objectives_take_the_next_labels_and_copies_keep_their_layer():
    mat = replace(BARE, layers=(*BARE.layers, replace(BARE.layers[0], id=2, gm_only=True)))
    labels = enumerate(("1", "2", "A", "Well"), start=1)
    mat = mat.put(*(Token(at=(2, n), kind="objective", label=each, layer=2) for n, each in labels))
    made = across(mat, "half_turn").made
    assert [(each.label, each.layer) for each in made] == [
        (n, 2) for n in ("3", "4", "B", "Well 2")
    ]
