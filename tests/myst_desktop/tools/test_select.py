import pytest
import shapely
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.mat import Layer, Stroke
from engine.play import Edit
from myst_desktop.games.myst.figure_card import FigureCard
from myst_desktop.smoke.input_driver import LEFT
from tests.gm import RIGHT, SHIFT
from tests.scenes import figure, patch, scene, wall

MUD = patch("mud", 4, 4, 8, 6)


def bounds(gm):
    return pytest.approx(gm.mat.terrain[0].shape().bounds, abs=1e-6)


def test_click_shift_click_and_the_rubber_band_select(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5), figure("Bo", 5.5, 2.5), figure("Cy", 9.5, 2.5)))
    gm.click("Ada")
    gm.click("Cy", SHIFT)
    assert gm.session.selection == (1, 3)
    gm.click("Ada", SHIFT)
    assert gm.session.selection == (3,)
    gm.drag((1, 1), (7, 4))
    assert gm.session.selection == (1, 2)
    gm.drag("Ada", "C8")
    assert (gm.cell_of("Ada"), gm.cell_of("Bo"), gm.cell_of("Cy")) == ("C8", "F8", "J3")


def test_ground_moves_only_once_selected_and_by_whole_cells(open_app):
    gm = open_app(scene(MUD))
    gm.drag((5, 5), (7, 5.5))
    assert bounds(gm) == (4, 4, 8, 6)
    gm.click((5, 5))
    gm.drag((5, 5), (8.2, 6.9))
    assert bounds(gm) == (7, 6, 11, 8)


def test_a_corner_scales_and_the_knob_turns(open_app):
    gm = open_app(scene(MUD))
    gm.click((5, 5))
    gm.drag((8, 6), (12, 8))
    assert bounds(gm) == (4, 4, 12, 8)
    gm.drag((8, 4 - 24 / gm.view.zoom), (14, 6))
    assert bounds(gm) == (6, 2, 10, 10)


def test_points_are_moved_added_and_removed(open_app):
    gm = open_app(scene(MUD))
    gm.double_click((5, 5))
    gm.drag((8, 6), (10, 9))
    gm.drag((6, 4), (6, 2))
    gm.double_click((4, 6))
    assert gm.mat.terrain[0].points == ((4, 4), (6, 2), (8, 4), (10, 9))


def test_an_area_edited_into_a_bow_tie_is_repaired(open_app):
    gm = open_app(scene(MUD))
    gm.double_click((5, 5))
    gm.drag((8, 4), (6, 9))
    assert len(gm.mat.terrain) == 2
    assert all(shapely.Polygon(piece.points).is_valid for piece in gm.mat.terrain)


def test_copy_and_paste_land_under_the_pointer_and_cut_removes(open_app):
    gm = open_app(scene(MUD, figure("Ada", 4.5, 4.5)))
    gm.key("Ctrl+A", "Ctrl+C")
    gm.move((14, 10))
    gm.key("Ctrl+V")
    assert gm.mat.terrain[1].shape().bounds == (12, 9, 16, 11)
    assert gm.cell_of("Ada 2") == "M10"
    gm.key("Ctrl+X")
    assert len(list(gm.mat.things())) == 2


def test_things_on_a_locked_layer_cannot_be_picked_erased_or_added_to(open_app):
    ink = Stroke(paths=(((2.0, 8.0), (9.0, 8.0)),))
    gm = open_app(scene(MUD, ink, layers=(Layer(id=1, locked=True),)))
    before = gm.mat
    gm.drag((1, 1), (12, 12))
    assert gm.session.selection == ()
    for tool in "XCML":
        gm.key(tool)
        gm.drag((5, 2), (5, 10))
    assert gm.mat == before
    assert "locked" in gm.notice()


def test_undo_in_the_middle_of_a_drag_ends_the_drag(open_app):
    gm = open_app(scene())
    gm.key("F")
    gm.click("C3")
    gm.key("V")
    gm.press("C3")
    gm.move("F6")
    gm.key("Ctrl+Z")
    gm.release("G7")
    assert gm.mat.figures == ()


def test_a_right_click_offers_what_can_be_done_with_a_thing(open_app):
    gm = open_app(scene(wall((2, 5), (9, 5))))
    gm.click((5, 5), button=RIGHT)
    menu = QApplication.activePopupWidget()
    delete = next(action for action in menu.actions() if action.text() == "Delete")
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(delete).center())
    assert gm.mat.terrain == ()


PARTY = figure("Ada", 2.5, 2.5), figure("Bo", 4.5, 2.5)
AROUND = wall((1, 4), (6, 4)), patch("mud", 5, 1, 6, 2), Stroke(paths=(((1.5, 1.5), (3.0, 1.5)),))
SELECTIONS = {
    "a band": lambda gm: gm.drag((0.5, 0.5), (7, 5)),
    "Ctrl+A": lambda gm: gm.key("Ctrl+A"),
    "Shift+clicks": lambda gm: [gm.click(each, SHIFT) for each in ("Ada", (3, 4), "Bo")],
    "a band in Prepare": lambda gm: (gm.key("F5"), gm.drag((0.5, 0.5), (7, 5)), gm.key("F5")),
}


@pytest.mark.parametrize("game", ["myst", "trench"])
@pytest.mark.parametrize("selection", SELECTIONS)
def test_in_play_figures_move_without_what_lies_round_them(open_app, game, selection):
    gm = open_app(scene(*PARTY, *AROUND, game=game, playing=True))
    drawing = gm.mat.terrain, gm.mat.strokes
    SELECTIONS[selection](gm)
    gm.drag("Ada", "C8")
    assert (gm.cell_of("Ada"), gm.cell_of("Bo")) == ("C8", "E8")
    gm.key("Ctrl+A", "Right", "Ctrl+A", "E")
    assert (gm.mat.terrain, gm.mat.strokes) == drawing


def test_in_prepare_a_band_takes_the_walls_along(open_app):
    gm = open_app(scene(*PARTY, *AROUND))
    gm.drag((0.5, 0.5), (7, 5))
    gm.drag("Ada", "C8")
    assert gm.mat.terrain[0].points == ((1, 9), (6, 9))


@pytest.mark.parametrize("grid", ["square", "hex_pointy", "hex_flat"])
def test_several_figures_each_turn_one_side_where_they_stand(open_app, grid):
    gm = open_app(scene(grid_kind=grid))
    cast = [figure("Ada", 3 * n + 2, 9 - n, facing=gm.mat.grid.facing_angle(n)) for n in range(3)]
    gm.session.do(Edit(tuple(cast)))
    before, side = gm.mat.figures, 90 if grid == "square" else 60
    gm.key("Ctrl+A", "E")
    assert [(f.at, f.facing) for f in gm.mat.figures] == [
        (f.at, (f.facing + side) % 360) for f in before
    ]
    gm.key("Q")
    assert gm.mat.figures == before


def test_figures_turned_with_a_wall_keep_their_cells_beside_it(open_app):
    gm = open_app(scene(*PARTY, wall((2, 3), (5, 3))))
    gm.key("Ctrl+A", "E")
    assert [(f.at, f.facing) for f in gm.mat.figures] == [((3.5, 1.5), 0), ((3.5, 3.5), 0)]
    assert bounds(gm) == (3, 1, 3, 4)


def card_of(gm):
    return gm.window.findChild(FigureCard).name.text().partition(",")[0]


@pytest.fixture
def ada_chosen(open_app):
    gm = open_app(scene(figure("Ada", 2.5, 2.5), figure("Bo", 5.5, 2.5), playing=True))
    gm.click("Ada")
    assert card_of(gm) == "Ada"
    gm.press("Bo")
    assert gm.session.selected_figure.name == "Bo"
    return gm


@pytest.mark.parametrize("end", ["click", "drop", "Esc"])
def test_the_card_is_that_of_a_grasped_figure_once_it_is_let_go(ada_chosen, end):
    gm = ada_chosen
    if end == "Esc":
        gm.key("Esc")
    else:
        gm.release("Bo" if end == "click" else "F5")
    assert card_of(gm) == "Bo"


def test_the_card_catches_up_with_a_figure_that_is_held(ada_chosen, qtbot):
    qtbot.waitUntil(lambda: card_of(ada_chosen) == "Bo")
    assert ada_chosen.lifted.figure.name == "Bo"
    ada_chosen.release("Bo")
