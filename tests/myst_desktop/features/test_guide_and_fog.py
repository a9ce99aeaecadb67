import threading

import pytest
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

import resources
from engine.copy_guide import guide as copy_guide
from engine.files import Scenario, open_scenario
from engine.mat import Design, Figure, Mat, Storey, build_piece, make_piece
from engine.mat.fog.known_ground import Fog
from engine.mat.model.figures import OUT_OF_THE_FIGHT
from engine.mat.model.real_mat import Dash, RealMat
from engine.myst import MystRules
from engine.play import Game, State
from myst_desktop.canvas.vinyl import ruler_bands
from myst_desktop.features.copy_guide import current_step
from myst_desktop.features.copy_guide.page import GuidePage
from myst_desktop.features.copy_guide.reminder import Reminder
from myst_desktop.features.printing.jobs import Job, pdf_of
from myst_desktop.smoke.input_driver import LEFT, NO_KEYS
from tests.engine.copy_guide.test_whole_cells import CAVE
from tests.engine.myst.referee import sheet
from tests.gm import SHIFT
from tests.myst_desktop.features.scenes import cancel_progress, scene

HALL = State(
    mat=Mat(width=20, height=12).put(
        make_piece("wall", [(2, 3), (8, 3)]),
        make_piece("wall", [(2, 8), (8, 8)]),
        Figure(name="Ada", at=(4.5, 5.5)),
    ),
    rules=MystRules(),
)


def words(gm):
    return " ".join(gm.window.findChild(GuidePage).words.text().split())


def test_stepping_through_the_guide_with_keys_and_undo(open_app):
    gm = open_app(HALL)
    gm.key("Ctrl+G")
    assert words(gm) == "Black. From the top-left corner of C4: 6 right."
    gm.key("Enter")
    assert words(gm) == "Black. From the top-left corner of C9: 6 right."
    assert "Step 2 of 2" in gm.text_of(gm.window)
    gm.key("Ctrl+Z")
    assert "C4" in words(gm)
    gm.key("Enter", "Enter", "Left")
    assert "C9" in words(gm)
    gm.push("All done")
    assert words(gm) == "Ada: E6, facing up" == gm.control("Miniatures").item(0).text()
    gm.key("Enter")
    assert gm.view.hasFocus()


def test_a_change_brings_a_reminder_and_only_that_stroke(open_app, qtbot):
    gm = open_app(HALL)
    gm.key("Ctrl+G", "Enter", "Enter", "Esc", "X")
    gm.click((5, 8))
    qtbot.waitUntil(lambda: "1 step behind" in gm.text_of(gm.window))
    gm.push("Show me")
    assert words(gm) == "Wipe. From the top-left corner of C9: 6 right."


def test_the_mat_and_seat_are_remembered_for_the_next_scenario(open_app):
    gm = open_app(HALL)
    gm.key("Ctrl+G")
    gm.fill("Inches across your mat", 26)
    gm.choose("Your seat", "At the top edge")
    gm.push("Double it")
    assert words(gm).endswith("12 right.")
    other = open_app(HALL)
    other.key("Ctrl+G")
    assert other.control("Inches across your mat").value() == 26
    assert words(other) == "Black. From the top-left corner of H8: 6 right."


def test_a_mat_too_small_gives_parts(open_app):
    gm = open_app(HALL)
    gm.key("Ctrl+G")
    gm.fill("Inches down your mat", 5)
    gm.fill("Inches across your mat", 5)
    gm.push("All done")
    first = gm.session.state.real_mat.drawn
    gm.choose("Part", "2 of")
    gm.push("All done")
    assert gm.session.state.real_mat.drawn != first


def test_the_fog_tool_reveals_a_room_and_the_brush_covers_cells(open_app):
    gm = open_app(scene())

    def known(cell):
        return gm.session.state.fog.lifted().intersects(shapely.Point(gm.point(cell)))

    gm.key("H")
    gm.push("Characters see")
    gm.click("L4")
    assert gm.control("Fog on").isChecked()
    assert known("P9")
    assert not known("C3")
    gm.key("H")
    gm.drag("K3", "M3", keys=SHIFT)
    assert [known(cell) for cell in ("K3", "L3", "M3", "N3", "L4")] == [0, 0, 0, 1, 1]
    gm.key("Ctrl+Z")
    assert known("L3")


def test_the_scenario_can_be_made_to_match_the_mat(open_app):
    gm = open_app(HALL)
    gm.key("Ctrl+G")
    gm.push("Turn it")
    gm.push("All done")
    cell = words(gm).removeprefix("Ada: ").removesuffix(", facing right")
    assert gm.cell_of("Ada") != cell
    gm.push("Make the scenario match my mat")
    assert gm.cell_of("Ada") == cell
    assert words(gm) == f"Ada: {cell}, facing right"


def test_dragging_the_drawing_shifts_it_by_whole_cells(open_app):
    gm = open_app(HALL)
    gm.key("Ctrl+G")
    picture = gm.window.findChild(GuidePage).picture
    start, end = (picture.world().map(QPointF(*p)).toPoint() for p in ((5, 5), (7.2, 3.9)))
    QTest.mousePress(picture, LEFT, NO_KEYS, start)
    QTest.mouseMove(picture, end)
    QTest.mouseRelease(picture, LEFT, NO_KEYS, end)
    assert words(gm) == "Black. From the top-left corner of E3: 6 right."


@pytest.mark.parametrize("path", resources.examples(), ids=lambda path: path.stem)
def test_each_example_can_be_copied_shown_and_printed(open_app, path):
    gm = open_app(open_scenario(path))
    gm.menu("fog")
    gm.key("F12")
    gm.activate()
    gm.key("Ctrl+G")
    while "Finish" not in gm.text_of(gm.window).splitlines():
        assert "guide." not in words(gm)
        gm.key("Enter")
    assert gm.session.state.real_mat.drawn
    assert pdf_of(gm.session.state, gm.session.pictures, Job(what="sheet")).startswith(b"%PDF")


def test_a_close_up_enlarges_the_stroke_and_keeps_it_in_view(open_app):
    gm = open_app(HALL)
    gm.key("Ctrl+G")
    picture = gm.window.findChild(GuidePage).picture
    whole = picture.world().m11()
    gm.push("Close-up")
    assert picture.world().m11() > 1.5 * whole
    for end in ((2, 3), (8, 3)):
        assert picture.rect().contains(picture.world().map(QPointF(*end)).toPoint())


def test_the_reminder_can_be_hidden_until_the_next_change(open_app, qtbot):
    gm = open_app(HALL)
    gm.key("Ctrl+G", "Enter", "Enter", "Esc", "X")
    gm.click((5, 8))
    qtbot.waitUntil(lambda: "1 step behind" in gm.text_of(gm.window))
    gm.push("Hide until the next change")
    gm.key("Esc")
    qtbot.wait(300)
    assert "behind" not in gm.text_of(gm.view)
    gm.key("X")
    gm.click((5, 3))
    qtbot.waitUntil(lambda: "behind" in gm.text_of(gm.view))


def test_one_tick_in_the_guide_holds_back_what_nobody_has_seen(open_app):
    gm = open_app(scene(secrets=True))
    gm.key("Ctrl+G")
    assert "behind secret doors" in gm.text_of(gm.window)
    assert "enter it before you draw" in gm.text_of(gm.window)
    gm.push("Fog: only what they have seen")
    assert words(gm) == "Black. From the top-left corner of B2: 8 right, 8 down, 8 left, 8 up."
    assert "behind secret doors" not in gm.text_of(gm.window)


@pytest.fixture
def slow_guide(monkeypatch):
    """Working out the steps waits until the event is set."""
    release, steps = threading.Event(), copy_guide.steps

    def waiting(*args, **kwargs):
        release.wait(20)
        return steps(*args, **kwargs)

    monkeypatch.setattr(copy_guide, "steps", waiting)
    yield release
    release.set()


def test_a_slow_guide_can_be_cancelled_and_opened_later(open_app, slow_guide):
    gm = open_app(HALL)
    cancel_progress(gm, lambda: gm.key("Ctrl+G"))
    assert gm.window.findChild(GuidePage).isHidden()
    slow_guide.set()
    gm.key("Ctrl+G")
    assert words(gm) == "Black. From the top-left corner of C4: 6 right."


def test_a_slow_change_of_the_mats_size_can_be_cancelled(open_app, monkeypatch):
    gm, stuck = open_app(HALL), threading.Event()
    gm.key("Ctrl+G")
    before = gm.session.state
    monkeypatch.setattr(current_step, "refitted", lambda *given, **named: stuck.wait(20))
    cancel_progress(gm, lambda: gm.fill("Inches across your mat", 9))
    stuck.set()
    assert gm.session.state == before and gm.control("Inches across your mat").value() == 20


def test_the_window_answers_while_the_reminder_counts(open_app, qtbot, slow_guide):
    gm = open_app(replace(HALL, real_mat=RealMat(drawn=(Dash((2.0, 3.0), (3.0, 3.0)),))))
    qtbot.wait(300)
    gm.drag("Ada", "H6")
    assert gm.cell_of("Ada") == "H6" and "behind" not in gm.text_of(gm.view)
    slow_guide.set()
    qtbot.waitUntil(lambda: "2 steps behind" in gm.text_of(gm.view))


def test_the_reminder_leaves_the_names_of_columns_and_rows_in_sight(open_app, qtbot):
    gm = open_app(HALL)
    gm.key("Ctrl+G", "Enter", "Enter", "Esc", "X")
    gm.click((5, 8))
    qtbot.waitUntil(lambda: "behind" in gm.text_of(gm.view))
    for zooms in ((), ("+", "+", "+")):
        gm.key(*zooms)
        line = gm.view.findChild(Reminder).line.geometry()
        assert gm.view.rect().contains(line)
        assert not any(map(line.intersects, ruler_bands(gm.mat, gm.view.viewportTransform())))


def test_the_quick_style_is_offered_where_it_helps_and_remembered(open_app):
    cave = State(mat=CAVE, rules=MystRules())
    gm = open_app(cave)
    gm.key("Ctrl+G")
    assert "much shorter to tell in the quick style" in gm.text_of(gm.window)
    gm.push("Quick style")
    first = words(gm)
    assert "…" in first and "corner" not in first
    again = open_app(cave)
    again.key("Ctrl+G")
    assert words(again) == first
    again.key("Enter", "Enter")
    assert "Step 3 of" in again.text_of(again.window)
    assert again.session.state.real_mat.quick
    again.key("Ctrl+Z", "Ctrl+Z")
    assert words(again) == first
    hall = open_app(HALL)
    hall.key("Ctrl+G")
    assert words(hall) == "Black. From the top-left corner of C4: 6 right."
    assert "Quick style" not in hall.text_of(hall.window)


@pytest.mark.parametrize(("size", "real"), [((70, 60), (48, 34)), ((102, 54), (102, 54))])
def test_an_oversize_map_is_not_taken_for_the_real_mat(open_app, size, real):
    gm = open_app(replace(HALL, mat=replace(HALL.mat, width=size[0], height=size[1])))
    gm.key("Ctrl+G", "Enter")
    fit = gm.session.state.real_mat.fit or gm.mat
    assert (fit.width, fit.height) == real


def two_halls():
    road = replace(HALL, title="Road", mat=HALL.mat.put(make_piece("wall", [(2, 10), (17, 10)])))
    return Scenario.of_scenes([Game(state=HALL), Game(state=road)])


def test_a_washed_mat_that_has_shrunk_takes_the_scene_in_one_part(open_app):
    gm = open_app(two_halls())
    gm.key("Ctrl+G")
    gm.fill("Inches down your mat", 34)
    gm.push("All done")
    gm.key("Esc", "Ctrl+PgDown", "Ctrl+G")
    gm.push("All done")
    assert gm.session.state.real_mat.beside
    gm.fill("Inches down your mat", 12)
    assert "does not fit" in gm.text_of(gm.window)
    gm.push("I have washed the mat")
    assert "does not fit" not in gm.text_of(gm.window)


def test_the_keys_for_the_next_scene_work_from_the_log(open_app):
    gm = open_app(two_halls())
    gm.key("N")
    gm.click_on(gm.window.workspace.log.viewport())
    assert gm.focused() is gm.window.workspace.log
    gm.key("Ctrl+PgDown")
    assert gm.session.state.title == "Road"


@pytest.mark.parametrize("walled_in", [False, True])
def test_play_warns_of_ground_that_was_seen_while_preparing(open_app, walled_in):
    sides = (replace(HALL.mat.sides[0], players=True), *HALL.mat.sides[1:])
    gm = open_app(replace(HALL, mat=replace(HALL.mat, sides=sides), fog=Fog(by_sight=True)))
    gm.menu("fog")
    if walled_in:
        gm.key("L")
        gm.drag((10, 0), (10, 12))
    gm.key("Esc", "F5")
    assert ("while you prepared" in gm.notice()) == walled_in


def test_the_mat_is_copied_out_while_a_roll_waits(open_app):
    ada = replace(HALL.mat.figures[0], sheet=sheet())
    gm = open_app(replace(HALL, mat=HALL.mat.put(ada), playing=True))
    gm.drag("Ada", (11.5, 5.5))
    asked = gm.session.question.key
    gm.key("Ctrl+G", "7", "Enter")
    assert "C9" in words(gm) and "Your seat" in gm.text_of(gm.window)
    gm.key("Enter", "Enter")
    assert gm.window.findChild(GuidePage).isHidden() and gm.session.state.real_mat.drawn
    assert gm.session.question.key == asked and not gm.session.game.pending.answers
    gm.roll("9 9 8")
    assert gm.session.question is None or gm.session.question.key != asked


def test_the_guide_says_to_lay_the_fallen_down(open_app):
    fallen = replace(HALL.mat.figures[0], conditions=(OUT_OF_THE_FIGHT,))
    gm = open_app(replace(HALL, mat=HALL.mat.put(fallen)))
    gm.key("Ctrl+G", "Enter", "Enter")
    assert words(gm).startswith("Ada") and words(gm).endswith("lay down")


def test_the_guide_begins_with_a_layout_in_which_the_storeys_fit(open_app):
    mat = Mat(width=26, height=20, storeys=(Storey(level=0.0), Storey(level=3.0)))
    house = mat.put(*build_piece("house", (2, 2), (14, 11), "square", Design(storeys=2)))
    gm = open_app(State(mat=house, rules=MystRules()))
    gm.key("Ctrl+G")
    shown = gm.text_of(gm.window)
    assert "side by side" in shown and "No room" not in shown and "in one go" not in shown
    gm.push("All done")
    assert "the log the scenario's" in gm.text_of(gm.window)
