import pytest

from engine.mat import Design, Layer, build_piece, whole_pieces
from engine.play import Edit
from tests.gm import SHIFT
from tests.scenes import figure, patch, scene, wall


def listed(gm):
    return [(each.kind, each.at, each.size, each.turn) for each in whole_pieces(gm.mat.terrain)]


@pytest.fixture
def inn(open_app):
    """A house of two storeys from (2, 2) to (8, 6), with Ada upstairs and Bo outside."""
    gm = open_app(scene(figure("Bo", 12.5, 3.5)))
    gm.key("J")
    gm.drag((2, 2), (8, 6))
    gm.key("V")
    gm.session.do(Edit((figure("Ada", 6.5, 3.5, z=3.0),)))
    return gm


def test_one_drag_makes_a_house_and_its_storeys_in_one_undo_step(open_app):
    gm = open_app(scene())
    gm.key("J")
    gm.choose("Storeys", "3 storeys")
    gm.push("Flat roof")
    bare = gm.colour_at((2, 2.4))
    gm.press((2.1, 1.9))
    gm.move((9.2, 7.1))
    assert gm.colour_at((2, 2.4)) != bare
    gm.release((9.2, 7.1))
    assert listed(gm) == [("house", (5.5, 4.5), (7, 5), 0)]
    assert whole_pieces(gm.mat.terrain)[0].floors == (3, 6, 9)
    assert [storey.level for storey in gm.mat.storeys] == [0, 3, 6, 9]
    gm.key("Ctrl+Z")
    assert (gm.mat.terrain, len(gm.mat.storeys)) == ((), 1)


@pytest.mark.parametrize("name", ["Ruin", "Corner ruin", "Bridge", "Crater", "Sandbags"])
def test_each_kind_is_one_piece_and_esc_makes_none(open_app, name):
    gm = open_app(scene(game="trench", grid_kind="none"))
    gm.key("J")
    gm.choose("Piece", name)
    gm.press((2, 2))
    gm.move((9, 6))
    gm.key("Esc")
    gm.release((9, 6))
    assert not gm.mat.terrain
    gm.drag((2, 2), (9, 6))
    assert [each[0] for each in listed(gm)] == [name.lower().replace(" ", "_")]


def test_a_bridge_is_as_high_as_typed_and_e_turns_a_clicked_one(open_app):
    gm = open_app(scene())
    gm.key("J")
    gm.choose("Piece", "Bridge")
    gm.fill("Height", 6)
    gm.view.setFocus()
    gm.key("E")
    gm.click((5.5, 7))
    (bridge,) = whole_pieces(gm.mat.terrain)
    assert (bridge.at, bridge.turn, bridge.floors) == ((5.5, 7), 90, (4,))


def test_deep_trenches_join_and_need_no_cellar(open_app):
    gm = open_app(scene(game="trench"))
    gm.key("J")
    gm.choose("Piece", "Deep trench")
    gm.drag((2, 2), (10, 4))
    gm.drag((10, 2), (12, 10))
    assert listed(gm) == [("deep_trench", (7, 6), (10, 8), 0)]
    assert len(gm.mat.storeys) == 1


def test_a_locked_layer_takes_no_piece(open_app):
    gm = open_app(scene(layers=(Layer(id=1, locked=True),)))
    gm.key("J")
    gm.drag((2, 2), (8, 6))
    assert not gm.mat.terrain
    assert "locked" in gm.notice()


def test_a_house_moves_and_turns_whole_with_those_in_it(inn):
    inn.click((4.5, 4.5))
    inn.drag((4.5, 4.5), (5.5, 9.5))
    assert listed(inn) == [("house", (6, 9), (6, 4), 0)]
    assert (inn.figure("Ada").at, inn.figure("Ada").z) == ((7.5, 8.5), 3)
    inn.key("E")
    (house,) = whole_pieces(inn.mat.terrain)
    assert (house.size, house.turn, inn.figure("Ada").z) == ((6, 4), 90, 3)
    assert all(n == round(n) for part in house.parts for point in part.points for n in point)
    assert inn.figure("Bo").at == (12.5, 3.5)


def test_a_copy_is_a_house_of_its_own_and_delete_spares_the_figures(inn):
    inn.click((2, 2))
    inn.key("Ctrl+C")
    inn.move((14, 10))
    inn.key("Ctrl+V")
    assert listed(inn) == [("house", (5, 4), (6, 4), 0), ("house", (14, 10), (6, 4), 0)]
    inn.click((2, 2))
    inn.key("Del")
    assert listed(inn) == [("house", (14, 10), (6, 4), 0)]
    assert [(each.name, each.z) for each in inn.mat.figures] == [("Bo", 0), ("Ada", 0)]


def test_a_double_click_edits_one_part_until_the_gm_clicks_away(inn):
    inn.double_click((5, 6))
    (door,) = inn.session.selected
    assert (door.preset, door.door) == ("door", "closed")
    inn.click((2, 2))
    assert [part.preset for part in inn.session.selected] == ["wall"]
    inn.click((15, 12))
    inn.drag((1, 1), (3, 3))
    assert len(inn.session.selection) == len(inn.mat.terrain)


def test_a_group_is_named_in_the_inspector_and_keeps_a_door_cut_into_it(inn):
    inn.click((2, 2))
    inn.key("F2")
    inn.fill("Name", "The Gull")
    inn.view.setFocus()
    inn.key("D")
    inn.click((2.5, 2))
    assert [each.name for each in whole_pieces(inn.mat.terrain)] == ["The Gull"]
    assert sum(piece.preset == "door" for piece in inn.mat.terrain) == 2


def test_any_terrain_is_grouped_and_ungrouped(open_app):
    gm = open_app(scene(wall((2, 2), (6, 2)), patch("mud", 8, 2, 10, 4), wall((2, 9), (6, 9))))
    gm.click((4, 2))
    assert not gm.window.table["group"].isEnabled()
    gm.click((9, 3), SHIFT)
    gm.key("Ctrl+Shift+G", "Esc")
    gm.drag((4, 2), (4, 5))
    assert listed(gm)[0] == ("group", (6, 6), (8, 2), 0)
    gm.key("Ctrl+Shift+U", "Esc")
    gm.click((4, 5))
    assert (len(gm.session.selection), len(listed(gm))) == (1, 3)


def test_in_play_a_click_opens_a_houses_door(open_app):
    house = build_piece("house", (2, 2), (8, 6), "square", Design(storeys=1))
    gm = open_app(scene(*house, playing=True))
    gm.click((5, 6))
    assert [piece.door for piece in gm.mat.terrain if piece.preset == "door"] == ["open"]
