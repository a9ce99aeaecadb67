import json
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from engine.files import Scenario, save_scenario
from engine.files.library import open_library
from engine.mat import Figure, Mat, Zone, make_piece
from engine.mat.geometry.outlines import rectangle
from engine.play import Game
from engine.trench import Profile, Weapon
from myst_desktop.cli import main
from myst_desktop.features.analysis.panel import AnalysisPanel
from myst_desktop.features.importing import read_with_progress
from myst_desktop.features.importing.import_file import import_file
from myst_desktop.features.library.location import library_path
from myst_desktop.features.library.panel import LibraryPanel
from myst_desktop.panels.mat_dialog import blank_state
from myst_desktop.settings import remember_file
from tests.foreign import CAST, ROOM, WARBAND, dungeon
from tests.gm import LEFT, NO_KEYS
from tests.myst_desktop.features.scenes import cancel_progress
from tests.myst_desktop.shell.test_pictures import GIF


@pytest.fixture
def file(tmp_path):
    def written(data, name="brought.dat"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return written


# Newer releases of Qt prefer a form of QDragEnterEvent that the oldest one we support lacks.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def drop(gm, data, at=(10.5, 10.5)):
    pixel = gm.view.viewport().mapTo(gm.window, gm.view.to_screen(at).toPoint())
    how = (Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
    QApplication.sendEvent(gm.window, QDragEnterEvent(pixel, *how))
    QApplication.sendEvent(gm.window, QDropEvent(QPointF(pixel), *how))
    gm.settle()


def drop_file(gm, path, *handlers):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    gm.in_dialogs(lambda: drop(gm, data), *handlers)


def test_a_dropped_map_is_previewed_and_one_undo_takes_it_back(open_app, file):
    gm = open_app(blank_state("myst", Mat(width=8, height=12).put(Figure(name="A", at=(3.5, 3.5)))))
    before = gm.session.state

    def preview(dialog):
        assert "The mat grows to 10 × 12" in gm.text_of(dialog)
        gm.choose("Portals that are not closed", "Open doors")
        gm.push("Import")

    drop_file(gm, file(ROOM), preview)
    assert [piece.door for piece in gm.mat.terrain if piece.door] == ["closed", "open"]
    gm.key("Ctrl+Z")
    assert gm.session.state == before


def test_a_map_opened_alone_has_a_mat_of_its_own_size_and_no_file(open_app, file):
    gm = open_app(blank_state("myst"))
    gm.in_dialogs(lambda: gm.window.documents.open(file(dungeon())), lambda _: gm.push("Import"))
    assert (gm.mat.width, gm.mat.height, gm.session.path) == (7, 3, None)


def test_an_unknown_weapon_is_asked_for_once(open_app, file):
    gm = open_app(blank_state("trench"))

    def correct(_):
        gm.fill("Range of Eel Gun", 15)
        gm.push("Import")

    def again(dialog):
        assert "Correct our guesses" not in gm.text_of(dialog)
        gm.choose("Side", "A new side")
        gm.push("Import")

    drop_file(gm, file(WARBAND), correct)
    drop_file(gm, file(WARBAND), again)
    assert [gm.figure(name).sheet.weapons[0].range for name in ("Digger", "Digger 3")] == [15, 15]


def test_a_file_that_cannot_be_used_gets_one_sentence(open_app, file):
    gm, said = open_app(blank_state("myst")), []
    drop_file(gm, file(b""), lambda box: (said.append(box.text()), box.accept()))
    assert said == ["Cannot use brought.dat: it is empty."]


def test_inspect_and_export_take_any_file(open_app, file, tmp_path, capsys):
    def inspect(path):
        assert main(["inspect", str(path)]) == 0
        return json.loads(capsys.readouterr().out)

    assert inspect(file(CAST))["figures"][0] == {"name": "Niccolò", "agility": 12, "athletics": 30}
    assert any("25 mm" in warning for warning in inspect(file(WARBAND))["warnings"])
    assert main(["export", str(file(ROOM)), str(tmp_path / "out.dd2vtt")]) == 0
    back = inspect(tmp_path / "out.dd2vtt")
    assert (back["size"], back["wall_length"], back["doors"], back["warnings"]) == (
        [10, 10],
        30,
        2,
        [],
    )


def test_what_is_kept_can_be_found_and_dragged_into_another_scenario(open_app):
    things = Figure(name="Zoë <b>", at=(3.5, 3.5)), make_piece("wall", [(6, 2), (6, 8)])
    gm = open_app(blank_state("myst", Mat().put(*things)))
    for place in ("Zoë <b>", (6, 5)):
        gm.click(place)
        gm.in_dialogs(lambda: gm.key("Ctrl+Shift+L"), lambda _: gm.push("Keep"))
    assert [entry.kind for entry in open_library(library_path()).entries] == [
        "character",
        "terrain",
    ]
    other = open_app(blank_state("myst"))
    other.key("Ctrl+L")
    other.type("zoe")
    entries = other.window.findChild(LibraryPanel).entries
    assert entries.count() == 1
    drop(other, entries.mimeData([entries.item(0)]))
    assert other.cell_of("Zoë <b>") == "K11"


def test_the_start_screen_opens_a_recent_scenario_and_gives_way_to_work(open_app, tmp_path, qtbot):
    path = tmp_path / "a.mystmat"
    save_scenario(path, Scenario(Game(state=blank_state("myst", title="Night Ferry"))))
    remember_file(path)
    gm = open_app(blank_state("myst"))
    gm.menu("start_screen")
    qtbot.waitUntil(lambda: "Night Ferry" in gm.text_of(gm.window.workspace.side))
    gm.click_on(gm.control("Night Ferry", QPushButton))
    assert gm.session.path == path
    gm.menu("start_screen")
    gm.menu("turn_over")
    assert "Examples" not in gm.text_of(gm.window.workspace.side)


@pytest.mark.parametrize("game", ["myst", "trench"])
def test_each_analysis_draws_and_a_finding_leads_to_its_place(open_app, qtbot, game):
    rock = make_piece("rock", rectangle((8, 8), (10, 10)))
    zone = Zone(points=rectangle((0, 0), (3, 12)))
    figures = Figure(name="Ada", at=(1.5, 1.5)), Figure(name="Stuck", at=(8.5, 8.5), side=2)
    gm = open_app(blank_state(game, Mat(width=12, height=12).put(rock, zone, *figures)))
    bare = gm.view.grab().toImage()
    gm.key("F9")
    panel = gm.window.findChild(AnalysisPanel)
    for key in ("threat", "exposure", "contact", "checks"):
        gm.menu(f"analysis:{key}")
        qtbot.waitUntil(lambda: panel.reading is not None, timeout=60_000)
        assert gm.view.grab().toImage() != bare
    table = panel.table
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.item(0, 0)).center())
    assert gm.session.selected_figure.name == "Stuck"
    assert gm.view.shown().center().toTuple() == pytest.approx((8.5, 8.5), abs=0.1)
    heat = panel.reading.heat
    gm.push("Close this panel")
    assert heat not in gm.window.workspace.toolbox.extra_overlays


def test_a_long_analysis_can_be_cancelled(open_app):
    zone = Zone(points=rectangle((0, 0), (6, 100)))
    gm = open_app(blank_state("trench", Mat(width=300, height=300).put(zone)))
    gm.menu("analysis:contact")
    panel = gm.window.findChild(AnalysisPanel)
    gm.push("Cancel")
    assert (panel.runner.running, panel.reading) == (False, None)
    assert "Calculate" in gm.text_of(panel)


@pytest.mark.parametrize("panel", ["library", "analysis", "screen_setup", "start_screen"])
def test_esc_on_the_mat_drops_the_selection_and_then_closes_the_panel(open_app, panel):
    gm = open_app(blank_state("myst", Mat().put(Figure(name="Ada", at=(3.5, 3.5)))))
    gm.menu(panel)
    close = gm.control("Close this panel")
    gm.click("Ada")
    gm.key("Esc")
    assert close.isVisible() and not gm.session.selection
    gm.key("Esc")
    assert not close.isVisible()


def test_a_weapon_is_dropped_on_a_figure_and_the_library_moves_by_file(open_app, tmp_path):
    ada = Figure(name="Ada", at=(3.5, 3.5), sheet=Profile(weapons=(Weapon(name="Eel Gun"),)))
    gm = open_app(blank_state("trench", Mat().put(ada, Figure(name="Bo", at=(10.5, 10.5)))))
    gm.key("Ctrl+L")
    gm.click("Ada")
    gm.push("Keep its weapons")
    moved = tmp_path / "moved.mystlib"
    gm.in_dialogs(lambda: gm.push("Export the library…"), gm.picks(moved))
    gm.in_dialogs(lambda: gm.push("Remove from the library"), gm.reads("Eel Gun", "Yes"))
    entries = gm.window.findChild(LibraryPanel).entries
    assert entries.count() == 0
    gm.in_dialogs(lambda: gm.push("Import a library…"), gm.picks(moved))
    drop(gm, entries.mimeData([entries.item(0)]), (15, 15))
    assert "Drop it on a figure" in gm.notice()
    drop(gm, entries.mimeData([entries.item(0)]))
    assert gm.figure("Bo").sheet.weapons[-1] == Weapon(name="Eel Gun")


def test_an_import_is_left_selected_only_if_it_is_of_one_side(open_app, file):
    gm = open_app(blank_state("myst"))
    drop_file(gm, file(b"name\nRat\nCat\n"), lambda _: gm.push("Import"))
    assert [figure.name for figure in gm.session.selected] == ["Rat", "Cat"]
    drop_file(gm, file(CAST), lambda _: gm.push("Import"))
    assert not gm.session.selection


def test_a_character_comes_out_of_the_library_under_the_name_it_was_given(open_app):
    gm = open_app(blank_state("myst", Mat().put(Figure(name="Orc 3", at=(3.5, 3.5)))))
    gm.click("Orc 3")

    def rename(_):
        gm.fill("Name in the library", "Chief")
        gm.push("Keep")

    gm.in_dialogs(lambda: gm.key("Ctrl+Shift+L"), rename)
    gm.key("Ctrl+L")
    gm.push("Put on the mat")
    assert [figure.name for figure in gm.mat.figures] == ["Orc 3", "Chief"]


def test_a_dungeons_rock_is_darker_than_its_floor_unless_unticked(open_app, file):
    gm = open_app(blank_state("myst"))

    def contrast():
        return gm.colour_at((1.5, 0.5)).lightness() - gm.colour_at((3.5, 0.4)).lightness()

    def unshaded(_):
        gm.push("Shade the rock")
        gm.push("Import")

    drop_file(gm, file(dungeon()), lambda _: gm.push("Import"))
    assert contrast() > 30
    gm.key("Ctrl+Z")
    drop_file(gm, file(dungeon()), unshaded)
    assert gm.mat.terrain and abs(contrast()) < 10


def test_the_party_starts_by_the_dungeons_way_in(open_app, file):
    doors = [{"x": -2, "y": -2, "type": 1}, {"x": 0, "y": 0, "type": 3}]
    gm = open_app(blank_state("myst"))
    drop_file(gm, file(dungeon(doors=doors)), lambda _: gm.push("Import"))
    cast = file(b"name,side\nAda,PC\nBo,PC\nOrc,NPC\n")
    gm.in_dialogs(lambda: import_file(gm.window.host, cast), lambda _: gm.push("Import"))
    assert [gm.figure(name).at[0] > 4 for name in ("Ada", "Bo", "Orc")] == [True, True, False]


def test_a_slow_import_can_be_cancelled(open_app, file, monkeypatch):
    gm, stuck = open_app(blank_state("myst")), threading.Event()
    monkeypatch.setattr(read_with_progress, "read_foreign", lambda *_: stuck.wait(20))
    cancel_progress(gm, lambda: import_file(gm.window.host, file(ROOM)))
    stuck.set()
    assert not gm.session.modified


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize(("edition", "warned"), [("playtest", True), ("final", False)])
def test_models_kept_in_the_library_remember_their_edition(open_app, count, edition, warned):
    models = (Figure(name=f"M{n}", at=(3.0 + 2 * n, 3.0)) for n in range(count))
    gm = open_app(blank_state("trench", Mat().put(*models), edition="final"))
    gm.key("Ctrl+A")
    gm.in_dialogs(lambda: gm.key("Ctrl+Shift+L"), lambda _: gm.push("Keep"))
    other = open_app(blank_state("trench", edition=edition))
    other.key("Ctrl+L")
    assert ("Final" in other.window.findChild(LibraryPanel).entries.item(0).text()) == warned
    other.push("Put on the mat")
    assert len(other.mat.figures) == count
    assert ("Final 1.0.2, but the scenario's edition is Playtest" in other.notice()) == warned


def test_no_file_of_a_drop_is_passed_over_in_silence(open_app, file):
    gm, data = open_app(blank_state("myst")), QMimeData()
    files = file(GIF, "a.gif"), file(CAST), file(GIF, "b.gif")
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in files])
    gm.in_dialogs(lambda: drop(gm, data, (30.5, 12.5)), lambda _: gm.push("Import"))
    assert gm.mat.figures and gm.mat.background and "Not used: b.gif" in gm.notice()
