import pytest
import shapely

from engine.mat import Stroke, cell_map
from myst_desktop.canvas.legend import preset_name
from tests.gm import SHIFT
from tests.scenes import figure, patch, scene, wall

# Going, height and sight, from the table of presets in the rules.
AREAS = {
    "building": ("impassable", 3, "blocks"),
    **dict.fromkeys(["tree", "rock", "pillar"], ("impassable", 4, "blocks")),
    "bush": ("demanding", 1, "screens"),
    **dict.fromkeys(["rubble", "mud", "slope", "shallow_water"], ("demanding", 0, "open")),
    **dict.fromkeys(["swamp", "dune", "thorns"], ("critical", 0, "open")),
    **dict.fromkeys(["deep_water", "chasm"], ("impassable", 0, "open")),
    "hill": ("open", 2, "blocks"),
    **dict.fromkeys(["ladder", "ramp", "trench"], ("open", 0, "open")),
    "barbed_wire": ("demanding", 0.5, "screens"),
    **dict.fromkeys(["fire", "gas"], ("open", 2, "screens")),
}


def length_of(gm, preset):
    return sum(piece.shape().length for piece in gm.mat.terrain if piece.preset == preset)


def test_every_area_preset_can_be_drawn_has_its_own_look_and_is_in_the_legend(open_app):
    gm = open_app(scene(game="trench"))
    gm.key("G", "G", "Ctrl+5")
    looks = set()
    for preset, expected in AREAS.items():
        gm.choose("Terrain", preset_name(preset))
        gm.drag((2, 2), (6, 5))
        (piece,) = gm.mat.terrain
        assert (piece.going, piece.height, piece.sight) == expected
        assert piece.shape().area == 12
        assert preset_name(preset) in gm.text_of(gm.window.workspace.side)
        # Its bits last only as long as the image does.
        image = gm.view.viewport().grab().toImage()
        looks.add(bytes(image.constBits()))
        gm.key("Ctrl+Z")
    assert len(looks) == len(AREAS)


def test_a_self_crossing_outline_is_repaired(open_app):
    gm = open_app(scene())
    gm.key("G")
    gm.push("Polygon")
    for corner in [(2, 2), (8, 6), (8, 2), (2, 6), (2, 2)]:
        gm.click(corner)
    assert [shapely.Polygon(piece.points).area for piece in gm.mat.terrain] == [6, 6]


@pytest.mark.parametrize("grid", ["square", "hex_pointy", "hex_flat"])
def test_painted_cells_join_up_and_can_be_cleared(open_app, grid):
    gm = open_app(scene(grid_kind=grid))

    def muddy():
        cells, everywhere = cell_map(gm.mat), gm.mat.grid.cells_near((0, 0, 20, 14))
        return {gm.mat.grid.name(c) for c in everywhere if cells.ground(c).going == "demanding"}

    gm.key("G")
    gm.push("Paint cells")
    gm.drag("C3", "D3")
    gm.click("E3")
    assert (muddy(), len(gm.mat.terrain)) == ({"C3", "D3", "E3"}, 1)
    gm.click("D3", SHIFT)
    assert muddy() == {"C3", "E3"}


def test_a_click_plants_a_tree_in_its_cell(open_app):
    gm = open_app(scene())
    gm.key("G")
    gm.choose("Terrain", "Tree")
    gm.click((4.9, 4.1))
    assert not cell_map(gm.mat).usable((4, 4))
    assert cell_map(gm.mat).usable((5, 4))


def test_a_wall_through_a_figure_moves_it_off_and_crosses_the_cell_out(open_app):
    gm = open_app(scene(figure("Ada", 4.5, 4.5)))
    gm.key("L")
    gm.drag((2, 2), (7, 7))
    assert gm.cell_of("Ada") in ("D5", "F5", "E4", "E6")
    assert gm.colour_at((2.8, 2.5)).green() < gm.colour_at((3.8, 2.5)).green() - 10


def test_a_room_is_four_walls_and_its_neighbour_shares_one(open_app):
    gm = open_app(scene())
    gm.key("R")
    gm.drag((2, 2), (8, 6))
    assert (len(gm.mat.terrain), length_of(gm, "wall")) == (4, 20)
    gm.drag((8, 2), (11, 6))
    assert length_of(gm, "wall") == 30


def test_a_door_cuts_its_opening_and_a_click_opens_and_shuts_it(open_app):
    gm = open_app(scene(wall((2, 5), (12, 5))))

    def passable():
        return cell_map(gm.mat).ground((6, 4)).exits[gm.mat.grid.steps.index((0, 1))]

    gm.key("D")
    gm.click((6.3, 5.1))
    assert (length_of(gm, "wall"), length_of(gm, "door"), passable()) == (9, 1, False)
    gm.key("V")
    gm.click((6.5, 5))
    assert passable()
    gm.click((6.5, 5))
    assert not passable()
    gm.double_click((6.5, 5))
    assert passable() and gm.session.selection == ()


def test_a_wide_window_is_dragged_along_a_slanting_wall(open_app):
    gm = open_app(scene(wall((2, 2), (10, 8))))
    gm.key("D", "D")
    gm.drag((4.4, 3.8), (6.8, 5.6))
    assert length_of(gm, "window") == pytest.approx(3, abs=0.06)
    assert length_of(gm, "window") + length_of(gm, "wall") == pytest.approx(10)


def test_ink_turns_into_terrain(open_app):
    gm = open_app(scene(Stroke(paths=(((2.0, 2.0), (8.0, 2.0), (8.0, 6.0), (2.0, 2.0)),))))
    gm.click((5, 2))
    gm.key("F2")
    gm.choose("Terrain", "Swamp")
    gm.push("Turn into terrain")
    (piece,) = gm.mat.terrain
    assert (gm.mat.strokes, piece.going, piece.shape().area) == ((), "critical", 12)


def test_a_zone_belongs_to_the_chosen_side(open_app):
    gm = open_app(scene())
    gm.key("Z")
    gm.choose("Side", "B")
    gm.drag((0, 0), (20, 3))
    assert (gm.mat.zones[0].side, shapely.Polygon(gm.mat.zones[0].points).area) == (2, 60)


def test_a_straight_drag_with_the_lasso_makes_a_rectangle(open_app):
    gm = open_app(scene())
    gm.key("G")
    gm.drag((2, 2), (4.1, 3.4), (6, 5))
    assert gm.mat.terrain[0].shape().equals(shapely.box(2, 2, 6, 5))


def test_another_tools_key_ends_an_open_wall(open_app):
    gm = open_app(scene())
    gm.key("L", "L")
    gm.drag((2, 2), (6, 2))
    gm.key("F")
    gm.click("H8")
    assert ([piece.points for piece in gm.mat.terrain], len(gm.mat.figures)) == (
        [((2, 2), (6, 2))],
        1,
    )


@pytest.mark.parametrize("grid", ["hex_pointy", "hex_flat"])
def test_a_room_on_hexes_spoils_no_cell(open_app, grid):
    gm = open_app(scene(grid_kind=grid))
    gm.key("R")
    gm.drag((2, 2), (9.4, 7.4))
    assert len(gm.mat.terrain) == 4
    assert all(map(cell_map(gm.mat).usable, gm.mat.grid.cells_near((0, 0, 20, 14))))


def test_the_next_zone_goes_to_the_side_that_has_none(open_app):
    gm = open_app(scene())
    gm.key("Z")
    gm.drag((0, 0), (20, 3))
    assert gm.control("Side").currentText() == "B"
    gm.drag((0, 11), (20, 14))
    assert [zone.side for zone in gm.mat.zones] == [1, 2]


@pytest.mark.parametrize(("game", "going"), [("myst", "demanding"), ("trench", "difficult")])
def test_the_legend_names_rough_ground_as_the_game_does(open_app, game, going):
    gm = open_app(scene(patch("mud", 2, 2, 5, 5), game=game))
    gm.key("Ctrl+5")
    assert f"Mud\n{going}" in gm.text_of(gm.window.workspace.side)


@pytest.mark.parametrize("spot", [(5.5, 5), (5.5, 5.15), (5.5, 4.7), (5.2, 5.4)])
@pytest.mark.parametrize("base", [25, 32, 60])
def test_the_door_tool_swings_a_door_that_a_base_stands_over(open_app, base, spot):
    door = wall((5, 5), (6, 5), preset="door")
    walls = wall((2, 5), (5, 5)), wall((6, 5), (9, 5))
    gm = open_app(scene(door, *walls, figure("Ada", 5.5, 5.5, base_mm=base), game="trench"))
    before = gm.mat.terrain
    gm.key("D")
    gm.click(spot)
    assert [piece.door for piece in gm.mat.terrain] == ["open", None, None]
    gm.click(spot)
    assert gm.mat.terrain == before


def test_a_door_drawn_over_another_replaces_it(open_app):
    gm = open_app(scene(wall((5, 5), (6, 5), preset="door")))
    gm.key("D")
    gm.drag((4, 5), (6, 5))
    assert [piece.shape().length for piece in gm.mat.terrain if piece.door] == [2]
