import pytest
from msgspec.structs import replace

from engine.mat import Template, covered_cells
from myst_desktop.painting.tags import PointerTag
from tests.engine.myst.referee import sheet
from tests.gm import ALT
from tests.scenes import figure, patch, scene, wall

BLAST = Template(shape="circle", origin=(10.5, 5.5), size=2, label="Blast")


def caption(gm):
    return gm.view.mat_scene.items_by_id[gm.mat.templates[0].id].sprite.caption()


def test_figures_number_themselves_and_never_land_on_each_other(open_app):
    gm = open_app(scene())
    gm.key("F")
    gm.fill("Name", "Goblin", then="Enter")
    gm.key("F", "E")
    gm.click("C3")
    gm.click("C3")
    gm.key("Ctrl+D")
    assert [(f.name, f.side, f.facing) for f in gm.mat.figures] == [
        (name, 2, 0) for name in ("Goblin", "Goblin 2", "Goblin 3")
    ]
    assert len({f.at for f in gm.mat.figures}) == 3


def test_a_big_figure_stands_on_the_corner_between_four_squares(open_app):
    gm = open_app(scene())
    gm.key("F")
    gm.choose("Size", "2 cells across")
    gm.click((4.2, 3.9))
    assert gm.mat.figures[0].at == (4, 4)


@pytest.mark.parametrize("game", ["myst", "trench"])
def test_alt_drag_places_a_figure_with_no_rules_and_the_log_marks_it(open_app, game):
    gm = open_app(
        scene(figure("Ada", 1.5, 1.5), patch("building", 15, 9, 19, 13), game=game, playing=True)
    )
    gm.drag("Ada", (17.5, 11.5), keys=ALT)
    assert (gm.cell_of("Ada"), gm.figure("Ada").z) == ("R12", 3)
    assert gm.log() == "GM's ruling: Ada placed at R12."


def test_lines_of_fire_follow_the_pointer(open_app):
    enemies = figure("Open", 8.5, 1.5, side=2), figure("Walled", 14.5, 5.5, side=2)
    crouched = figure("Crouched", 8.5, 11.5, side=2), wall((7, 11), (10, 11), preset="low_wall")
    gm = open_app(scene(figure("Ada", 2.5, 5.5), *enemies, *crouched, wall((12, 3), (12, 8))))
    gm.press("Ada")
    gm.move((8.5, 5.5))
    labels = {line.target.name: text for line, text in gm.lifted.lines}
    assert labels == {
        "Open": "clear · 6 m",
        "Walled": "blocked · 9 m",
        "Crouched": "obstructed · 9 m",
    }
    gm.move((14.5, 2.5))
    assert gm.lifted.lines[1][1] == "clear · 4.5 m"
    gm.key("Esc")
    gm.release((14.5, 2.5))
    assert gm.cell_of("Ada") == "C6"


@pytest.mark.parametrize("grid", ["square", "hex_pointy", "hex_flat"])
def test_each_arrow_steps_one_cell_and_its_opposite_steps_back(open_app, grid):
    state = scene(grid_kind=grid)
    for start in [(4, 4), (5, 4), (4, 5)]:
        gm = open_app(scene(figure("Ada", *state.mat.grid.centre(start)), grid_kind=grid))
        gm.click("Ada")
        reached = set()
        for shift in ("", "Shift+"):
            for out, back in [("Up", "Down"), ("Down", "Up"), ("Left", "Right"), ("Right", "Left")]:
                gm.key(shift + out)
                reached.add(gm.figure("Ada").anchor(gm.mat.grid))
                gm.key(shift + back)
                assert gm.figure("Ada").anchor(gm.mat.grid) == start
        assert reached == set(gm.mat.grid.neighbours(start))
        gm.window.hide()


def test_a_template_is_sized_in_metres_and_lands_as_previewed_at_any_zoom(open_app):
    gm = open_app(scene())
    gm.key("A")
    gm.fill("Radius", "7.5", then="Enter")
    for zoom in ("+", "-", "-"):
        gm.move("G6")
        gm.key(zoom, zoom)
        gm.move("H7")
        tool = gm.window.workspace.toolbox.active
        previewed = covered_cells(gm.mat, tool.thing(tool.pointer))
        gm.click("H7")
        assert covered_cells(gm.mat, gm.mat.templates[-1]) == previewed
        assert len(previewed) == 81


@pytest.mark.parametrize(("shape", "cells"), [("Cone", 6), ("Line", 4), ("Rectangle", 3)])
def test_other_shapes_are_aimed_by_the_drag(open_app, shape, cells):
    gm = open_app(scene())
    gm.key("A")
    gm.push(shape)
    gm.drag("E5", "E11")
    assert gm.mat.templates[0].angle == pytest.approx(90, abs=0.5)
    assert len(covered_cells(gm.mat, gm.mat.templates[0])) == cells


def test_a_template_can_be_drawn(open_app):
    gm = open_app(scene())
    gm.key("A")
    gm.push("Drawn shape")
    gm.drag((2, 2), (5, 2), (5, 4), (2, 4))
    assert covered_cells(gm.mat, gm.mat.templates[0]) == [(x, y) for x in (2, 3, 4) for y in (2, 3)]


def test_a_template_names_who_is_caught_while_either_is_dragged(open_app):
    gm = open_app(scene(BLAST, figure("Ada", 3.5, 5.5)))
    gm.press((10.5, 4.5))
    gm.move((4.5, 4.5))
    assert caption(gm) == "Blast: Ada"
    gm.key("Esc")
    gm.release((4.5, 4.5))
    assert caption(gm) == "Blast"
    gm.press("Ada")
    gm.move((9.5, 5.5))
    assert [sprite.caption() for sprite in gm.lifted.templates] == ["Blast: Ada"]
    gm.release((9.5, 5.5))


def test_a_handle_resizes_a_template(open_app):
    gm = open_app(scene(BLAST))
    gm.click((10.5, 4.5))
    gm.drag((12.5, 5.5), (14.5, 5.5))
    assert (gm.mat.templates[0].size, gm.mat.templates[0].origin) == (4, BLAST.origin)


def test_an_aura_follows_its_figure_and_goes_with_it(open_app):
    gm = open_app(scene(figure("Priest", 3.5, 5.5), figure("Ghoul", 15.5, 5.5, side=2)))
    gm.key("A")
    gm.push("Follows its figure")
    gm.click("Priest")
    gm.key("V")
    gm.drag("Priest", (13.5, 5.5))
    assert caption(gm) == "4.5 m: Priest, Ghoul"
    gm.key("Del")
    assert gm.mat.templates == ()


def test_a_counter_sits_on_what_is_clicked_and_is_worked_from_the_panel(open_app):
    gm = open_app(scene(figure("Ada", 3.5, 5.5), BLAST))
    gm.key("K")
    gm.choose("Condition", "Stunned")
    for place in ("Ada", (10.5, 4.5), (16, 11)):
        gm.click(place)
    assert [counter.on for counter in gm.mat.counters] == [1, 2, None]
    assert gm.figure("Ada").conditions == ("stunned",)
    gm.key("Ctrl+4")
    gm.push("More: Stunned · Ada")
    gm.push("Pause Stunned · Ada")
    assert (gm.mat.counters[0].rounds, gm.mat.counters[0].paused) == (4, True)
    gm.push("Remove Stunned · Ada")
    assert gm.figure("Ada").conditions == ()


def test_a_counters_start_is_rolled_in_the_prompt_where_zero_is_a_die(open_app):
    gm = open_app(scene())
    gm.key("K")
    gm.fill("Rounds", "3d10", then="Enter")
    gm.click((5, 5))
    gm.key("+")
    zoom = gm.view.zoom
    gm.roll("4 11 2")
    assert "A d10 has no 11." in gm.prompt()
    gm.roll("402")
    assert (gm.mat.counters[0].rounds, gm.view.zoom) == (16, zoom)


def test_tokens_dice_objectives_and_notes_can_be_left_on_the_mat(open_app):
    gm = open_app(scene())
    for cell in ("B2", "D2", "F2", "H2"):
        gm.key("O")
        gm.click(cell)
    assert [token.kind for token in gm.mat.tokens] == ["token", "die", "objective", "note"]
    gm.type("The key is under the mat")
    gm.key("Tab", "Ctrl+5")
    assert "The key is under the mat" in gm.text_of(gm.window.workspace.side)


def test_alt_may_be_pressed_after_the_pick_up(open_app):
    """Some Linux desktops take a press with Alt for themselves."""
    gm = open_app(scene(figure("Ada", 1.5, 1.5), playing=True))
    gm.press("Ada")
    gm.move("D4")
    gm._held = ALT
    gm.release("T14")
    assert gm.cell_of("Ada") == "T14" and not gm.prompt()


@pytest.mark.parametrize("game", ["myst", "trench"])
def test_resting_on_a_figure_works_once_and_then_idles(open_app, qtbot, game):
    gm = open_app(scene(figure("Ada", 5.5, 5.5), figure("Orc", 9.5, 5.5, side=2), game=game))
    warm_up, before = gm.window.workspace.toolbox.select.warm_up, gm.session.game
    gm.move((1, 1))
    assert not warm_up.running
    gm.move("Ada")
    assert warm_up.running
    qtbot.waitUntil(lambda: not warm_up.running)
    gm.move((5.6, 5.6))
    assert not warm_up.running and gm.session.game is before
    if game == "trench":
        assert not gm.session.ui.pick_up(gm.session, gm.figure("Ada"))._unshaded


def test_the_drags_label_goes_below_rather_than_hide_an_enemy(open_app):
    gm = open_app(scene(figure("Ada", 5.5, 8.5), figure("Orc", 8.5, 7.5, side=2)))
    on_its_base = (8.5, 7.22)
    before = gm.colour_at(on_its_base)
    gm.press("Ada")
    gm.move("H9")
    assert gm.colour_at(on_its_base) == before


@pytest.mark.parametrize("game", ["myst", "trench"])
def test_the_figure_tool_moves_a_figure_that_is_dragged(open_app, game):
    gm = open_app(scene(game=game))
    gm.key("F")
    gm.click((4.5, 4.5))
    gm.drag((4.5, 4.5), (6.5, 5.5), (9.5, 7.5))
    assert [each.at for each in gm.mat.figures] == [pytest.approx((9.5, 7.5), abs=0.05)]
    gm.click((2.5, 2.5))
    assert len(gm.mat.figures) == 2


@pytest.mark.parametrize("game", ["myst", "trench"])
@pytest.mark.parametrize("to", [(10.5, 12.5), (7.5, 12.5), (10.5, 4.5)])
def test_a_dragged_figure_s_label_keeps_off_its_route(open_app, game, to):
    gm = open_app(scene(figure("Ada", 7, 8), game=game, playing=True))
    gm.press("Ada")
    gm.move(to)
    (label,) = [each for each in gm.view.labels if isinstance(each.tags[0], PointerTag)]
    assert (label.place.box.center().y() > gm.view.to_screen(to).y()) == (to[1] > 8.5)


def test_the_figure_tool_shows_a_dragged_figure_that_has_a_sheet(open_app):
    gm = open_app(scene(replace(figure("Ada", 4, 4), sheet=sheet())))
    gm.key("F")
    vinyl = gm.colour_at((9.5, 7.8))
    gm.press("Ada")
    gm.move((9.5, 7.5))
    assert gm.colour_at((9.5, 7.8)) != vinyl
