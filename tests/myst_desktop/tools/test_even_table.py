"""Typed places and sizes, copies for the other half, and zones from an edge."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QDoubleSpinBox, QLineEdit

from engine.mat import (
    Design,
    Figure,
    Mat,
    Token,
    Writing,
    Zone,
    build_piece,
    make_piece,
    whole_pieces,
)
from engine.myst import MystRules
from engine.play import Edit, State
from engine.trench import TrenchRules
from myst_desktop.canvas.extents import bounds_around
from tests.engine.mat.storeyed import box


def table(*things):
    mat = Mat(width=48, height=36, grid_kind="none").put(*things)
    return State(mat=mat, rules=TrenchRules())


def squares(*things):
    return State(mat=Mat(width=26, height=20).put(*things), rules=MystRules())


def with_a_house(gm):
    parts = build_piece("house", (4, 4), (10, 8), gm.mat.grid_kind, Design(storeys=2))
    gm.session.do(Edit(tuple(parts)))
    gm.click((4, 4.3))
    return gm


def unfold(gm):
    gm.key("F2")
    gm.push("Place and size")


def enter(gm, field, text):
    gm.fill(field, text, then="Enter")


def shown(gm, *fields):
    return [gm.control(each, QDoubleSpinBox).value() for each in fields]


def bounds(gm):
    return pytest.approx(bounds_around(gm.mat, gm.mat.terrain), abs=1e-6)


def test_a_hill_is_placed_sized_and_turned_in_inches_a_step_each(open_app):
    gm = open_app(table(make_piece("hill", box(4, 4, 10, 8))))
    gm.click((7, 6))
    unfold(gm)
    fields = ("From the left edge", "From the top edge", "Width", "Depth", "Angle")
    assert shown(gm, *fields) == [7, 6, 6, 4, 0]
    steps = [
        ("From the left edge", 24, (21, 4, 27, 8)),
        ("From the top edge", 18.5, (21, 16.5, 27, 20.5)),
        ("Angle", 90, (22, 15.5, 26, 21.5)),
        ("Width", 10, (22, 13.5, 26, 23.5)),
    ]
    for field, typed, expected in steps:
        enter(gm, field, typed)
        assert bounds(gm) == expected
    assert shown(gm, *fields) == [24, 18.5, 10, 4, 90]
    gm.view.setFocus()
    for expected in [each[2] for each in steps[-2::-1]] + [(4, 4, 10, 8)]:
        gm.key("Ctrl+Z")
        assert bounds(gm) == expected
    assert shown(gm, *fields) == [7, 6, 6, 4, 0]


def test_a_house_keeps_to_the_cells_and_takes_its_guest_along(open_app):
    gm = with_a_house(open_app(squares(Figure(name="Ada", at=(8.5, 6.5)))))
    unfold(gm)
    assert gm.control("Top-left cell", QLineEdit).text() == "E5"
    assert shown(gm, "Width", "Depth") == [9, 6]
    enter(gm, "Top-left cell", "k3")
    assert (bounds(gm), gm.cell_of("Ada")) == ((10, 2, 16, 6), "O5")
    enter(gm, "Angle", 80)
    assert "by 90° at a time" in gm.notice()
    assert (bounds(gm), shown(gm, "Angle")) == ((10, 2, 14, 8), [90])
    enter(gm, "Width", 18)
    assert bounds(gm) == (10, 2, 14, 14)
    enter(gm, "Top-left cell", "ZZ9")
    assert "no cell called" in gm.notice() and bounds(gm) == (10, 2, 14, 14)
    assert gm.control("Top-left cell", QLineEdit).text() == "K3"


def test_several_things_turn_together_and_back(open_app):
    gm = open_app(table(make_piece("hill", box(4, 4, 6, 8)), make_piece("mud", box(9, 5, 12, 6))))
    before = gm.mat.terrain
    gm.key("Ctrl+A")
    unfold(gm)
    enter(gm, "Angle", 30)
    assert shown(gm, "Width", "Depth", "Angle") == [8, 4, 30] and gm.mat.terrain != before
    enter(gm, "Angle", 0)
    assert bounds(gm) == (4, 4, 12, 8)


def test_a_figure_has_only_a_cell_and_a_wall_only_a_length(open_app):
    gm = open_app(squares(Figure(name="Ada", at=(1.5, 1.5)), make_piece("wall", ((5, 2), (5, 6)))))
    gm.click("B2")
    unfold(gm)
    enter(gm, "Cell", "C9")
    assert gm.cell_of("Ada") == "C9"
    gm.click((5, 3))
    enter(gm, "Width", 9)
    assert bounds(gm) == (5, 2, 5, 8)
    with pytest.raises(LookupError):
        gm.control("Depth")


def test_half_a_turn_makes_an_even_table_in_one_step(open_app):
    things = Zone(points=box(0, 30, 48, 36)), Figure(name="Ada", at=(20, 33))
    gm = with_a_house(open_app(table(*things, Token(at=(24, 18), kind="objective"))))
    gm.key("Ctrl+A")
    before = gm.mat
    gm.menu("mirror:half_turn")
    assert [(each.at, each.floors) for each in whole_pieces(gm.mat.terrain)] == [
        ((7, 6), (3,)),
        ((41, 30), (3,)),
    ]
    assert [(z.side, z.shape().bounds[1]) for z in gm.mat.zones] == [(1, 30), (2, 0)]
    copy = gm.figure("Ada 2")
    assert (copy.at, copy.side, copy.facing) == ((28, 3), 2, 90)
    assert len(gm.mat.tokens) == 1 and "1 thing lies in the middle" in gm.notice()
    gm.key("Ctrl+Z")
    assert gm.mat == before


def test_a_mirrored_house_has_the_names_of_its_rooms(open_app):
    gm = with_a_house(open_app(squares(Writing(at=(7, 6), text="Hall"))))
    gm.menu("mirror:left_right")
    assert [(each.at, each.angle) for each in gm.mat.writings] == [((7, 6), 0), ((19, 6), 0)]


def test_two_mirrors_fill_four_quarters(open_app):
    gm = open_app(squares(make_piece("rock", box(2, 3, 4, 4))))
    gm.click((3, 3.5))
    gm.menu("mirror:left_right")
    gm.menu("mirror:top_bottom")
    corners = {piece.shape().bounds[:2] for piece in gm.mat.terrain}
    assert corners == {(2, 3), (22, 3), (2, 16), (22, 16)}
    gm.menu("mirror:half_turn")
    assert "4 things" in gm.notice() and len(gm.mat.terrain) == 4
    gm.key("Ctrl+Z")
    assert len(gm.mat.terrain) == 2


def zones(gm):
    return [(zone.side, zone.shape().bounds) for zone in gm.mat.zones]


def test_zones_from_an_edge_are_previewed_and_made_in_one_step(open_app):
    gm = open_app(table())
    bare = gm.colour_at((10, 26))
    gm.key("Z", "Z")
    gm.push("And the opposite one")
    gm.click((24, 34))
    assert gm.colour_at((10, 26)) == bare
    gm.type("20")
    gm.key("Enter")
    assert "would overlap" in gm.notice() and not gm.mat.zones
    gm.type("12")
    assert gm.colour_at((10, 26)) != bare and not gm.mat.zones
    gm.key("Enter")
    assert zones(gm) == [(1, (0, 24, 48, 36)), (2, (0, 0, 48, 12))]
    gm.key("Ctrl+Z")
    assert not gm.mat.zones


def test_a_zones_depth_is_in_the_games_unit_and_esc_drops_it(open_app):
    gm = open_app(squares())
    gm.key("Z")
    gm.click_on(gm.control("From an edge", QAbstractButton))
    gm.click((25, 10))
    gm.key("Esc")
    gm.click((1, 10))
    assert not gm.mat.zones
    gm.type("4.5")
    gm.key("Enter")
    gm.click((25, 10))
    gm.click((24, 11))
    assert zones(gm) == [(1, (0, 0, 3, 20)), (2, (23, 0, 26, 20))]
