"""Every tool works on the storey in view, and leaves the others alone."""

import pytest

from engine.mat import Mat, Stroke, Token, Zone, landscape
from engine.play import MoveStorey, State
from engine.trench import TrenchRules
from tests.engine.mat.storeyed import box, on
from tests.gm import ALT, SHIFT
from tests.myst_desktop.inn import guest, inn


def line(z):
    return Stroke(paths=(((7.0, 9.0), (11.0, 9.0)),), z=float(z))


def made(gm, before):
    return [thing for thing in gm.mat.things() if before.find(thing.id) is None]


def floors(gm):
    return [piece for piece in gm.mat.terrain if piece.floor]


@pytest.mark.parametrize(("key", "level"), [("PgUp", 3), ("PgDown", -3)])
def test_what_each_tool_makes_lies_on_the_storey_in_view(open_app, key, level):
    gm = open_app(inn())
    gm.key(key)
    for tool in "MSLRGZFOKAT":
        before = gm.mat
        gm.key(tool)
        gm.drag((7.2, 7.2), (9.8, 7.4), (9.9, 10.2))
        if tool == "T":
            gm.roll("Bed")
        assert {gm.mat.level_of(thing) for thing in made(gm, before)} == {level}, tool
        gm.key("Ctrl+Z")
        assert gm.session.level == level


def test_painted_cells_join_only_the_ground_of_their_own_storey(open_app):
    gm = open_app(inn(on(0, "mud", box(7, 9, 9, 10))))
    gm.key("PgUp", "G")
    gm.push("Paint cells")
    gm.drag((8.5, 9.5), (10.5, 9.5))
    mud = {p.z: p.shape().area for p in gm.mat.terrain if p.preset == "mud"}
    assert mud == pytest.approx({0: 2, 3: 3})


def test_a_room_upstairs_gets_the_floor_that_it_lacks_and_one_in_the_cellar_none(open_app):
    gm = open_app(inn())
    gm.key("PgUp", "R")
    gm.drag((12, 6), (18, 10))
    assert [(each.z, each.shape().area) for each in floors(gm)] == [(3, 80), (3, 16)]
    gm.key("PgDown", "PgDown")
    gm.drag((16, 12), (20, 16))
    assert len(floors(gm)) == 2


def test_a_window_is_cut_into_the_wall_in_view_and_fills_it_to_the_ceiling(open_app):
    gm = open_app(inn())
    gm.session.do(MoveStorey(-3, -4))
    gm.key("PgDown", "D", "D")
    before = gm.mat
    gm.click((8.5, 12))
    changed = gm.mat.changed_since(before).terrain
    assert {(piece.bottom, piece.height) for piece in changed} == {(-4, 0)}
    assert sorted(piece.preset for piece in changed) == ["wall", "wall", "window"]
    gm.key("L")
    gm.drag((7, 6), (10, 6))
    assert (gm.mat.terrain[-1].bottom, gm.mat.terrain[-1].height) == (-4, 0)


def test_a_wall_is_welded_to_walls_of_its_own_storey_alone(open_app):
    gm = open_app(inn(on(0, "wall", ((20, 2), (20, 16)))))
    gm.key("L")
    for key, welded in (("PgUp", False), ("PgDown", True)):
        gm.key(key)
        gm.drag((17, 8), (19.95, 8), keys=ALT)
        assert (gm.mat.terrain[-1].points[-1][0] == 20) == welded


@pytest.mark.parametrize("tool", ["C", "X"])
def test_wiping_spares_other_storeys_and_the_floor(open_app, tool):
    gm = open_app(inn(line(0), line(3)))
    gm.key("PgUp", tool)
    gm.drag((6.5, 9), (11.5, 9))
    assert [stroke.z for stroke in gm.mat.strokes] == [0]
    assert floors(gm)[0].shape().area == 80


def test_washing_spares_other_storeys(open_app):
    gm = open_app(inn(line(0), line(3)))
    gm.key("PgUp")
    gm.menu("wash")
    assert {thing.z for thing in gm.mat.things()} == {-3, 0}


@pytest.mark.parametrize("rules", [None, TrenchRules()])
def test_the_cloth_cuts_a_hatch_and_the_eraser_closes_it(open_app, rules):
    gm = open_app(inn(line(3), rules=rules))
    gm.key("PgUp", "C")
    gm.drag((8.5, 9.5), (9.5, 9.5), keys=SHIFT)
    assert floors(gm)[0].shape().area == pytest.approx(78, abs=0.1)
    assert landscape(gm.mat).elevation((9, 9.5), 3) == 0
    assert gm.mat.strokes[0].paths == line(3).paths
    gm.key("X")
    gm.click((9, 10))
    assert floors(gm)[0].shape().area == 80


def test_cutting_hatches_is_offered_only_where_there_is_a_floor(open_app):
    gm = open_app(inn())
    gm.key("C")
    assert "Cut a hatch" not in gm.text_of(gm.window)
    gm.key("PgUp")
    gm.push("Cut a hatch")
    gm.click((8.5, 9.5))
    assert floors(gm)[0].shape().area == 79


def test_erasing_a_wall_leaves_the_floor_whose_edge_it_stands_on(open_app):
    gm = open_app(inn())
    gm.key("PgUp", "X")
    gm.click((9, 12))
    assert [p.preset for p in gm.mat.on_storey(gm.mat.terrain, 3)] == ["wall"] * 3 + ["floor"]
    gm.click((9, 12))
    assert not floors(gm)


def test_clicks_bands_and_select_all_take_only_what_is_in_view(open_app):
    things = [Token(at=(9.5, 6.5), z=z) for z in (3.0, 0.0)]
    gm = open_app(inn(*things, line(0), guest("Ada", 8.5, 10.5)))
    gm.key("PgUp")
    for select in (
        lambda: gm.click((9.5, 6.5)),
        lambda: gm.drag((2, 2), (16, 14)),
        lambda: gm.key("Ctrl+A"),
    ):
        gm.key("Esc")
        select()
        assert {thing.z for thing in gm.session.selected} == {3}
    gm.key("Esc")
    gm.drag((13, 9), (15, 10))
    assert [piece.preset for piece in gm.session.selected] == ["wall"]
    gm.key("PgDown")
    assert gm.session.selection == ()


def test_counters_and_auras_do_not_go_on_a_figure_seen_through_the_floor(open_app):
    gm = open_app(inn(guest("Ada", 8.5, 8.5)))
    gm.key("PgUp", "K")
    gm.click("Ada")
    gm.key("A")
    gm.push("Follows its figure")
    gm.click("Ada")
    assert [(each.on, each.z) for each in gm.mat.counters] == [(None, 3)]
    assert [(each.follows, each.z) for each in gm.mat.templates] == [(None, 3)]


def test_a_figure_is_placed_in_the_cell_over_another(open_app):
    gm = open_app(inn(guest("Ada", 8.5, 8.5)))
    gm.key("PgUp", "F")
    gm.click("Ada")
    assert [(each.at, each.z) for each in gm.mat.figures] == [((8.5, 8.5), 0), ((8.5, 8.5), 3)]


def test_a_copy_lands_on_the_storey_in_view_and_a_whole_house_keeps_its_storeys(open_app):
    gm = open_app(inn(on(0, "furniture", box(8, 8, 10, 9))))
    gm.click((9, 8.5))
    gm.key("Ctrl+C", "PgUp")
    gm.move((9, 6.5))
    gm.key("Ctrl+V", "Ctrl+D")
    tables = [(p.bottom, p.height) for p in gm.mat.terrain if p.preset == "furniture"]
    assert tables == [(0, 0.75), (3, 3.75), (3, 3.75)]
    gm.key("Ctrl+A", "Ctrl+Shift+A")
    before = gm.mat
    gm.key("Ctrl+D")
    assert sorted(p.z for p in made(gm, before)) == sorted(p.z for p in before.terrain)


def test_a_pasted_house_brings_its_storeys_and_those_who_stand_in_it(open_app):
    source = open_app(inn(guest("Ada", 8.5, 8.5, 3), guest("Bo", 8.5, 8.5, -3)))
    source.key("Ctrl+A", "Ctrl+Shift+A", "Ctrl+C")
    gm = open_app(State(mat=Mat(), rules=source.session.state.rules))
    gm.move((20, 15))
    gm.key("Ctrl+V")
    assert [storey.level for storey in gm.mat.storeys] == [-3, 0, 3]
    assert (gm.figure("Ada").z, gm.figure("Bo").z) == (3, -3)
    assert gm.figure("Ada").at == gm.figure("Bo").at


def test_the_selection_is_sent_up_and_down_and_the_view_goes_with_it(open_app):
    gm = open_app(inn(line(0)))
    gm.click((9, 9))
    gm.key("Shift+PgUp")
    assert (gm.mat.strokes[0].z, gm.session.level, len(gm.session.selection)) == (3, 3, 1)
    gm.key("Shift+PgDown", "Shift+PgDown")
    assert (gm.mat.strokes[0].z, gm.session.level) == (-3, -3)
    gm.press((9, 9))
    gm.move((9, 10))
    gm.key("PgUp")
    gm.release((9, 10))
    assert (gm.mat.strokes[0].z, gm.session.level) == (0, 0)


def test_a_figure_is_not_sent_up_into_thin_air(open_app):
    gm = open_app(inn(guest("Ada", 20.5, 8.5), guest("Bo", 8.5, 8.5), guest("Cy", 8.5, 8.5, 3)))
    gm.click("Ada")
    gm.key("Shift+PgUp")
    assert "Ada has nothing to stand on" in gm.notice()
    assert not gm.session.history.can_undo
    gm.click("Bo")
    gm.key("Shift+PgUp")
    assert gm.figure("Bo").z == 3
    assert gm.figure("Bo").at != gm.figure("Cy").at


@pytest.mark.parametrize("quiet", [False, True])
def test_a_figure_is_put_on_another_storey_with_no_rules_in_play(open_app, quiet):
    gm = open_app(inn(guest("Ada", 8.5, 8.5)))
    gm.key("F5")
    gm.session.set_quiet(quiet)
    gm.press("Ada", *(() if quiet else (ALT,)))
    gm.move((9.5, 8.5))
    gm.key("PgDown" if quiet else "Alt+PgDown")
    assert "J9, Cellar" in gm.lifted.label()
    gm.release((9.5, 8.5))
    assert gm.figure("Ada").z == -3
    assert quiet or "Ada placed at J9, Cellar." in gm.log()
    gm.session.set_quiet(True)
    gm.key("Right")
    assert (gm.cell_of("Ada"), gm.figure("Ada").z) == ("K9", -3)


def test_the_ruler_measures_from_one_storey_to_another(open_app):
    gm = open_app(inn(rules=TrenchRules()))
    gm.key("U")
    gm.press((6, 10))
    gm.move((10, 10))
    gm.key("PgUp")
    assert "4″, and 3″ up: 5″ in a straight line" in gm.window.hint.text().replace(".0", "")


@pytest.mark.parametrize(
    ("window", "verdict", "named"), [(True, "obstructed", "sill"), (False, "blocked", "wall")]
)
def test_a_line_of_fire_goes_from_the_street_to_an_upstairs_window(
    open_app, window, verdict, named
):
    gm = open_app(inn(rules=TrenchRules()))
    if window:
        gm.key("PgUp", "D", "D")
        gm.drag((14, 7), (14, 10))
        gm.key("PgDown")
    gm.key("I")
    gm.press((24, 8.5))
    gm.move((13.4, 8.5))
    gm.key("PgUp")
    tool = gm.window.workspace.toolbox.active
    assert (tool.line.target.z, tool.line.verdict) == (3, verdict)
    assert named in tool.reading()


def test_stairs_that_lead_nowhere_say_so_until_a_floor_meets_them(open_app):
    gm = open_app(inn())
    gm.key("G", "G")
    gm.choose("Terrain", "Stairs")
    gm.drag((18, 5), (19, 8))
    assert "leads nowhere" in gm.notice()
    gm.key("PgUp", "R")
    gm.drag((16, 2), (22, 5))
    gm.key("PgDown", "V")
    gm.click((18.5, 7))
    gm.key("F2")
    assert "Joins Ground floor and First floor." in gm.text_of(gm.window)


def test_ink_and_terrain_keep_their_storey_when_they_change_kind(open_app):
    gm = open_app(inn(line(3)))
    gm.key("PgUp")
    gm.click((9, 9))
    gm.menu("ink:wall")
    gm.key("F2")
    gm.choose("Line", "Low wall")
    (piece,) = gm.session.selected
    assert (piece.preset, piece.bottom, piece.height) == ("low_wall", 3, 3.75)


def test_the_inspector_edits_a_window_and_refuses_what_cannot_be(open_app):
    gm = open_app(inn(on(3, "window", ((8, 8), (11, 8)))))
    gm.key("PgUp")
    gm.drag((7.5, 7.5), (9, 8.5))
    gm.key("F2")
    for field, value in (("Top", 7), ("Underside", 3.5), ("Lintel", 3), ("Sill", 1)):
        gm.fill(field, value * 1.5)
    for field, value, why in (
        ("Top", 2, "cannot be lower than its underside, which is at 5.25 m"),
        ("Underside", 8, "must be lower than its top, which is at 10.5 m"),
        ("Underside", -9, "under the lowest storey"),
        ("Sill", 3, "leaves no opening"),
        ("Lintel", 5, "within the window's height of 5.25 m"),
    ):
        gm.fill(field, value * 1.5)
        assert why in gm.notice()
    (window,) = gm.session.selected
    assert [(part.bottom, part.height) for part in window.parts()] == [(3.5, 4.5), (6.5, 7)]
    assert gm.control("Lintel").value() == 4.5


def test_a_floor_raised_in_the_inspector_takes_a_storey_and_the_view_along(open_app):
    gm = open_app(inn(on(0, "floor", box(18, 4, 20, 12))))
    gm.click((19, 8))
    gm.key("F2")
    for top in (5, 7):
        gm.fill("Top", top * 1.5)
        assert [storey.level for storey in gm.mat.storeys] == [-3, 0, 3, top]
        assert gm.session.level == top
    (bridge,) = gm.session.selected
    assert bridge.thickness == 0.25


def test_in_play_the_keys_take_a_figure_up_the_stairs_by_the_rules(open_app):
    gm = open_app(inn(guest("Ada", 5.5, 7.5)))
    gm.key("F5")
    gm.click("Ada")
    gm.key("Shift+PgUp")
    assert gm.session.level == 3
    gm.key("Right")
    assert (gm.cell_of("Ada"), gm.figure("Ada").z) == ("G8", 3)
    assert "PM" in gm.log() and "placed" not in gm.log()


def test_a_storeys_key_alone_moves_a_figure_that_is_held(open_app):
    gm = open_app(inn(guest("Ada", 8.5, 8.5)))
    gm.press("Ada")
    gm.key("PgUp")
    gm.release((8.5, 8.5))
    assert gm.figure("Ada").z == 3


def test_objectives_and_zones_show_faintly_from_another_storey_but_are_not_picked(open_app):
    things = Token(at=(9.5, 6.5), kind="objective"), Token(at=(8.5, 9.5))
    gm = open_app(inn(*things, Zone(points=box(1, 1, 20, 15))))
    (flag, plain), (zone,) = gm.mat.tokens, gm.mat.zones
    gm.key("PgUp")
    shown = gm.window.workspace.view.mat_scene.items_by_id
    assert plain.id not in shown
    assert 0 < shown[flag.id].opacity < 1 and 0 < shown[zone.id].opacity < 1
    gm.click(flag.at)
    assert flag not in gm.session.selected
    gm.key("PgDown", "PgDown")
    assert flag.id in shown and zone.id not in shown
