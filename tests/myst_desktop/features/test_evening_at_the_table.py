"""Several scenes, with one real mat, one player screen and one GM sheet."""

import pypdfium2
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage

import resources
from engine.files import Scenario, open_scenario
from engine.mat import Background, make_piece
from engine.play import Edit, SetBackground
from engine.play.players_view import players_view
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.features.follow_mat.card import ErrandCard
from myst_desktop.features.mat_notice import MatNotice
from myst_desktop.features.player_screen.controller import ScreenController
from myst_desktop.settings import settings
from tests.gm import ALT
from tests.myst_desktop.features.test_guide_and_fog import words

INN, ROAD, BARROW = 1, 2, 3


@pytest.fixture
def gm(open_app):
    settings().setValue("table/mat_width", 26)
    settings().setValue("table/mat_height", 23)
    return open_app(open_scenario(resources.FOLDER / "examples" / "crooked-lantern.mystmat"))


def look_at(gm, scene):
    while gm.session.scene_id != scene:
        gm.menu("next_scene" if gm.session.scene_id < scene else "previous_scene")


def draw(gm):
    gm.key("Ctrl+G")
    gm.push("All done")
    gm.key("Esc")


def screen_of(gm):
    gm.key("F12")
    gm.activate()
    return gm.window.findChild(ScreenController).window


def picture(screen):
    return screen.grab().toImage()


def test_the_road_goes_below_the_inn_and_the_barrow_wipes_both(gm, qtbot):
    draw(gm)
    look_at(gm, ROAD)
    qtbot.waitUntil(lambda: "fits on a free part of the mat, A13–Z23" in gm.text_of(gm.window))
    gm.push("Show me")
    assert not words(gm).startswith(("Wipe", "Wash"))
    gm.push("All done")
    assert gm.cell_of("Doorward") == "U18"
    listed = gm.control("Miniatures")
    assert "Doorward: U18, facing left" in [listed.item(n).text() for n in range(listed.count())]
    gm.key("Esc")
    look_at(gm, INN)
    gm.key("Ctrl+Z", "Ctrl+G")
    assert "The mat is up to date" in gm.text_of(gm.window)
    gm.key("Esc")
    look_at(gm, BARROW)
    gm.key("Ctrl+G")
    assert words(gm).endswith("clean of “The Crooked Lantern”, and let it dry.")
    gm.key("Enter")
    assert words(gm).endswith("clean of “The Barrow Road”, and let it dry.")
    gm.key("Ctrl+Z")
    assert "The Crooked Lantern" in words(gm)


def test_the_party_is_told_the_real_cells_before_the_road_is_drawn(gm, qtbot):
    draw(gm)
    look_at(gm, ROAD)
    gm.push("Take the party here")
    qtbot.waitUntil(lambda: "Ada: put at B18" in gm.text_of(gm.window))
    gm.key("Ctrl+G")
    assert gm.cell_of("Ada") == "B18"
    assert "the log the scenario's" not in gm.text_of(gm.window)


def test_the_party_reaches_the_barrow_with_the_candle_and_sees_only_the_cave(gm):
    for scene in (ROAD, BARROW):
        look_at(gm, scene)
        gm.push("Take the party here")
    seen = players_view(gm.session.state).mat
    assert {figure.name for figure in seen.figures} == {"Ada", "Bruno", "Cora", "Dario", "Elsa"}
    assert all(1 < figure.at[0] < 6 for figure in seen.figures)
    assert [(each.label, each.rounds) for each in gm.mat.counters] == [("Grave-candle", 18)]


def test_the_horn_sounds_when_the_party_nears_the_stones(gm):
    look_at(gm, ROAD)
    gm.push("Take the party here")
    gm.drag("Ada", "N6", keys=ALT)
    assert not gm.figure("Huntsman").hidden
    assert "A horn sounds" in gm.log()


def test_the_list_of_miniatures_makes_room_for_the_notice(gm, qtbot):
    draw(gm)
    gm.session.do(Edit((make_piece("wall", ((15, 1), (15, 3))),)))
    gm.key("N")
    qtbot.waitUntil(lambda: "1 step behind" in gm.text_of(gm.window))
    card, notice = gm.window.findChild(ErrandCard), gm.window.findChild(MatNotice)
    assert card.isVisible() and not card.geometry().intersects(notice.geometry())


def test_the_vinyl_is_as_it_was_left_next_week(gm, tmp_path):
    draw(gm)
    look_at(gm, ROAD)
    draw(gm)
    gm.reopen(tmp_path / "evening.mystmat")
    assert gm.cell_of("Doorward") == "U18"
    for scene in (ROAD, INN):
        look_at(gm, scene)
        gm.key("Ctrl+G")
        assert "The mat is up to date" in gm.text_of(gm.window)
        gm.key("Esc")


@pytest.mark.parametrize("scale", ["known", "tilted", "projector"])
def test_the_players_see_another_scene_only_when_the_gm_says(gm, scale):
    screen = screen_of(gm)
    gm.window.findChild(ScreenController).change(scale=scale, reach=True)
    gm.click("Ada")
    inn = picture(screen)
    look_at(gm, ROAD)
    gm.click("Doorward")
    gm.session.do(Edit((replace(gm.figure("Doorward"), at=(3.5, 3.5)),)))
    gm.key("B", "B")
    assert picture(screen) == inn
    assert "Barrow" not in screen.windowTitle()
    assert "The players still see “The Crooked Lantern”." in gm.text_of(gm.window)
    gm.push("Show them this scene")
    road = picture(screen)
    assert road != inn
    assert "still see" not in gm.text_of(gm.window)
    look_at(gm, INN)
    assert picture(screen) == road
    gm.key("Shift+F12")
    assert picture(screen) != road


def test_opening_the_screen_while_preparing_shows_where_the_party_is(gm):
    look_at(gm, ROAD)
    screen = screen_of(gm)
    assert {"Ada", "Hound 1"} <= {figure.name for figure in screen.view.mat.figures}
    gm.key("F12")
    gm.key("F12")
    assert "Doorward" not in {figure.name for figure in screen.view.mat.figures}


def sheet(gm, path):
    def choose(dialog):
        dialog._what.setCurrentIndex(dialog._what.findData("sheet"))
        dialog.accept()

    gm.in_dialogs(lambda: gm.menu("export_pdf"), choose, gm.picks(path))
    pages = pypdfium2.PdfDocument(path.read_bytes())
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def test_one_sheet_prints_the_whole_evening_as_it_will_lie_on_the_mat(gm, tmp_path):
    ada = gm.figure("Ada")
    hurt = replace(ada.sheet, damage={"chest": 4})
    gm.session.do(Edit((replace(ada, sheet=hurt, conditions=("stunned",)),)))
    look_at(gm, BARROW)
    front, *pages = sheet(gm, tmp_path / "evening.pdf")
    assert "The party, in “The Crooked Lantern” Ada: chest 4 · stunned." in front
    assert "Dario: Grave-candle, 18 rounds." in front
    assert "To “The King's Barrow”: barrow door at W18." in front
    inn, road, barrow = (next(p for p in pages if p.startswith(f"{n}. ")) for n in (1, 2, 3))
    assert "Hound 1: P5" in inn
    assert "Doorward: U18" in road and "Wipe nothing" in road
    assert "The horn: When a figure comes within 7.5" in road
    assert "Old king" in barrow and "clean of “The Crooked Lantern”" in barrow


def test_a_scene_with_only_a_way_out_has_only_that_on_the_front_page(gm, tmp_path):
    look_at(gm, ROAD)
    gm.session.do(Edit(remove=tuple(each.id for each in gm.mat.figures)))
    assert "2. The Barrow Road To “" in sheet(gm, tmp_path / "evening.pdf")[0]


def test_one_scene_has_no_front_page(open_app, tmp_path):
    inn = open_scenario(resources.FOLDER / "examples" / "crooked-lantern.mystmat").game
    assert sheet(open_app(Scenario(inn)), tmp_path / "inn.pdf")[0].startswith("The Crooked Lantern")


def test_the_players_picture_outlasts_a_journey_a_rebuild_and_the_deleting_of_its_scene(gm):
    art = QImage(40, 40, QImage.Format.Format_RGB32)
    art.fill("teal")
    name = gm.session.pictures.add(encode_picture(art, photo=False))
    gm.session.do(SetBackground(Background(picture=name, at=(0.0, 0.0), size=(19.0, 11.0))))
    screen = screen_of(gm)
    screen.resize(700, 500)
    inn = picture(screen)
    screen.resize(600, 400)
    look_at(gm, ROAD)
    gm.push("Take the party here")
    gm.window.rebuild()
    gm.settle()
    look_at(gm, BARROW)
    screen.resize(700, 500)
    assert picture(screen) == inn
    gm.session.scenes.delete(INN)
    gm.window.documents.follow_scenes()
    gm.settle()
    assert picture(screen) == inn
    gm.key("Shift+F12")
    assert picture(screen) != inn


def test_a_copy_of_the_inn_needs_no_drawing_and_a_deleted_scene_leaves_its_ink(gm):
    draw(gm)
    gm.menu("copy_scene")
    gm.key("Esc", "Ctrl+G")
    assert "The mat is up to date" in gm.text_of(gm.window)
    gm.key("Esc")
    show = gm.window.documents.show_scene
    show(ROAD)
    draw(gm)
    gm.session.scenes.delete(ROAD)
    gm.window.documents.follow_scenes()
    show(BARROW)
    gm.key("Ctrl+G")
    said = [words(gm)]
    gm.key("Enter")
    said.append(words(gm))
    assert "The Crooked Lantern" in said[0] and "The Barrow Road" in said[1]


def test_a_passing_message_keeps_clear_of_the_line_about_the_real_mat(gm, qtbot):
    draw(gm)
    look_at(gm, ROAD)
    qtbot.waitUntil(lambda: "fits on a free part" in gm.text_of(gm.window))
    gm.menu("rehearse")
    (line,) = (each for each in gm.window.findChildren(MatNotice) if each.isVisible())
    assert "stand-ins" in gm.notice()
    assert gm.window.workspace.notice.geometry().bottom() < line.y()


def test_the_sheet_marks_stand_ins(gm, tmp_path):
    look_at(gm, ROAD)
    gm.menu("rehearse")
    front, *pages = sheet(gm, tmp_path / "evening.pdf")
    inn, road = (next(p for p in pages if p.startswith(f"{n}. ")) for n in (1, 2))
    assert "a stand-in" in road and "stand-in" not in inn and front.count("Ada") == 1
