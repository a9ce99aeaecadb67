"""The catalogue, and importing again, as the GM does them."""

import json
import math

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QApplication

from engine.play import Edit
from myst_desktop.cli import main
from myst_desktop.features.library.library_file import edit_library
from myst_desktop.features.library.location import own_library
from myst_desktop.features.library.panel import LibraryPanel
from myst_desktop.panels.mat_dialog import blank_state
from tests.catalogues import BAND, MUDLARKS, SYSTEM, catalogue, digger, weapon
from tests.engine.files.test_library_abilities import taught
from tests.evening import INN, ROAD, evening
from tests.foreign import companion, zipped
from tests.myst_desktop.features.test_preparing import drop

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "download" / "main").mkdir(parents=True)
    (made / "Fen.gstz").write_bytes(zipped(SYSTEM, "Fen.gst"))
    (made / "Mudlarks.cat").write_bytes(MUDLARKS)
    (made / "README.md").write_text("Hello")
    return made


@pytest.fixture
def file(tmp_path):
    def written(data):
        (tmp_path / "brought").write_bytes(data)
        return tmp_path / "brought"

    return written


def drop_files(gm, paths, *handlers):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    gm.in_dialogs(lambda: drop(gm, data), *handlers)


def names(gm):
    return [figure.name for figure in gm.mat.figures]


def test_a_roster_dropped_with_its_catalogue_needs_no_guess(open_app, folder, file):
    gm = open_app(blank_state("trench", edition="final"))
    edit_library(gm.window, lambda library: library.teaching(taught("WADE")))
    (folder / "Torn.cat").write_bytes(MUDLARKS[:-40])
    drop_files(
        gm,
        [file(BAND), *sorted(folder.glob("*.[cg]*"))],
        gm.reads("Torn.cat", "Import"),
        gm.reads("Left to the GM (2): Eel Gun, Marsh Lantern.", "Import"),
    )
    ada = gm.figure("Ada")
    assert (ada.base_mm, ada.sheet.weapons[0].range) == (40, 18)
    assert ada.sheet.abilities[0] == taught("Wade", text="Wades as diggers do.")
    gm.menu("trench.warbands")
    gm.reads("100 ducats and 2 glory", "Close")(QApplication.activeModalWidget())


def test_a_folder_that_comes_later_completes_the_models_and_undo_takes_that_back(
    open_app, folder, file
):
    gm = open_app(blank_state("trench"))
    drop_files(gm, [file(BAND)], gm.reads("Correct our guesses", "Import"))
    before = gm.mat
    drop_files(gm, [folder.parent], gm.reads("Base 25 → 40", "Import"))
    after = gm.mat
    assert not gm.figure("Ada").sheet.weapons[0].guessed
    ada, bo = after.figures
    assert (
        math.dist(ada.at, bo.at)
        >= ada.radius + bo.radius
        > math.dist(*(f.at for f in before.figures))
    )
    gm.key("Ctrl+Z")
    assert gm.mat == before and len(own_library().books()) == 2
    gm.key("Ctrl+L")
    gm.choose("Kind of entry", "Catalogue")
    gm.in_dialogs(lambda: gm.push("Complete the models…"), gm.reads("Eel Gun (18″", "Complete"))
    assert gm.mat == after


def test_the_menu_takes_a_folder_and_says_if_it_holds_no_catalogue(open_app, folder, tmp_path):
    gm = open_app(blank_state("trench"))
    (tmp_path / "empty").mkdir()
    for path, handler in (
        (tmp_path / "empty", gm.reads("a folder with no .cat")),
        (folder, gm.reads("goes into your library", "Import")),
    ):
        gm.in_dialogs(lambda: gm.menu("import:folder"), gm.picks(path), handler)
    assert [book.name for book in own_library().books()] == ["Fen Wars", "Mudlarks"]


def test_the_library_shows_the_catalogue_only_to_a_search(open_app, folder):
    many = catalogue("Forks", shared=[weapon(f"Fork {number}") for number in range(300)])
    (folder / "Forks.cat").write_bytes(many)
    gm = open_app(blank_state("trench"))
    drop_files(gm, [folder], lambda _: gm.push("Import"))
    gm.key("Ctrl+L")
    entries = gm.window.findChild(LibraryPanel).entries
    assert entries.count() == 0
    gm.fill("Search the library", "fork")
    assert entries.count() == 30 and "Type more" in gm.text_of(gm.window)
    gm.fill("Search the library", "heron")
    gm.push("Put on the mat")
    gm.fill("Search the library", "eel")
    gm.push("Give to the selection")
    sheet = gm.figure("Heron").sheet
    assert [each.name for each in sheet.weapons] == ["Beak", "Eel Gun"]
    assert [each.text for each in sheet.abilities] == ["Stands tall.", "Wriggles."]


def test_inspect_lists_a_catalogues_weapons_and_units(folder, capsys):
    assert main(["inspect", str(folder / "Mudlarks.cat")]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [each["name"] for each in printed["weapons"]] == ["Beak"]
    assert [each["name"] for each in printed["units"]] == ["Digger", "Heron"]


def test_a_cast_imported_again_updates_unless_the_gm_asks_for_new_figures(open_app, file):
    gm = open_app(blank_state("myst"))
    drop_files(gm, [file(b"name;agility\nEric;12")], lambda _: gm.push("Import"))
    eric = gm.figure("Eric")
    eric = replace(eric, at=(3.5, 3.5), sheet=eric.sheet.wounded("head", 4))
    gm.session.do(Edit((eric,)))
    again = file(b"name;agility\nEric;13\nAda;9")
    drop_files(gm, [again], gm.reads("Agility 12 → 13", "Import"))
    assert names(gm) == ["Eric", "Ada"] and "Updated: Eric" in gm.log()
    assert gm.figure("Ada").side == eric.side
    assert gm.figure("Eric") == replace(eric, sheet=replace(eric.sheet, primaries={"agility": 13}))
    gm.key("Ctrl+Z")
    assert gm.mat.figures == (eric,)

    def as_new(_):
        gm.push("Update 1 figure of the same name, instead of adding")
        gm.push("Import")

    drop_files(gm, [again], as_new)
    assert names(gm) == ["Eric", "Eric 2", "Ada"]


def test_a_roster_updates_its_own_side_and_never_the_enemys_namesakes(open_app, file):
    gm = open_app(blank_state("trench"))
    rivals = companion(digger(), digger("Bo")).replace(b"Mudlarks", b"Rivals")
    for data in (companion(digger()), rivals):
        drop_files(gm, [file(data)], lambda _: gm.push("Import"))
    better = companion(digger(**{"stat-melee": "+2"})).replace(b"Mudlarks", b"Rivals")
    drop_files(gm, [file(better)], gm.reads("left as they are: Bo", "Import"))
    assert {f.name: f.sheet.melee for f in gm.mat.figures} == {"Ada": 0, "Ada 2": 2, "Bo": 0}


@pytest.mark.parametrize("sits_out", [False, True])
def test_the_party_is_updated_in_whichever_scene_it_is(open_app, file, sits_out):
    gm = open_app(evening())
    gm.session.do(Edit((replace(gm.figure("Ada"), on_mat=not sits_out),)))
    gm.session.scenes.show(ROAD)
    gm.window.show_session(gm.session.successor())

    def ada():
        return gm.session.scenes.game(INN).state.mat.figures[0]

    before = ada()
    drop_files(gm, [file(b"name;agility\nAda;15\nCat;9")], gm.reads("Inn", "Import"))
    assert ada() == replace(before, sheet=replace(before.sheet, primaries={"agility": 15}))
    assert names(gm) == ["Wolf", "Cat"]
    gm.key("Ctrl+Z")
    assert (ada(), names(gm)) == (before, ["Wolf"])


def test_a_whole_cast_imported_again_leaves_each_foe_in_its_own_scene(open_app, file):
    gm = open_app(evening())
    cast = file(b"name;agility\nAda;15\nWolf;17\nCat;9")
    drop_files(gm, [cast], gm.reads("Road", "Import"))
    (wolf,) = gm.session.scenes.game(ROAD).state.mat.figures
    assert wolf.sheet.primaries == {"agility": 17}
    assert names(gm) == ["Ada", "Bo", "Thug", "Cat"]
    gm.key("Ctrl+Z")
    assert not gm.session.modified


def test_a_list_of_strangers_is_added_though_another_scene_has_namesakes(open_app, file):
    gm = open_app(evening())
    drop_files(gm, [file(b"name;agility\nWolf;17")], gm.reads("1 character", "Import"))
    assert names(gm) == ["Ada", "Bo", "Thug", "Wolf"]
    assert gm.session.scenes.game(ROAD).state.mat.figures[0].sheet is None


@pytest.mark.parametrize("scene", [INN, ROAD])
def test_a_character_who_is_added_to_the_partys_list_joins_the_party(open_app, file, scene):
    gm = open_app(evening())
    own, other = (side.name for side in gm.mat.sides)
    gm.session.scenes.show(scene)
    gm.window.show_session(gm.session.successor())
    cast = f"name;side;agility\nAda;{own};15\nCat;{own};9\nRat;{other};7"
    drop_files(gm, [file(cast.encode())], gm.reads("Ada", "Import"))
    assert sorted(each.name for _, each in gm.session.scenes.party()) == ["Ada", "Bo", "Cat"]


def test_a_base_that_the_gm_made_25_mm_is_kept(open_app, folder, file):
    gm = open_app(blank_state("trench", edition="final"))
    drop_files(gm, [file(BAND), folder], *[gm.reads("", "Import")] * 2)
    ada, bo = gm.mat.figures
    gm.session.do(Edit((replace(ada, base_mm=25), replace(bo, base_mm=32))))
    drop_files(gm, [folder], gm.reads("Catalogue", "Import"))
    assert gm.figure("Ada").base_mm == 25


def test_a_scenario_with_no_models_takes_its_first_warbands_edition(open_app, file):
    gm = open_app(blank_state("trench", edition="playtest"))
    drop_files(
        gm, [file(companion(digger(keywords=["NEGATE GAS"])))], gm.reads("Edition", "Import")
    )
    assert gm.session.state.rules.edition == "final" and "Playtest" not in gm.log()
    gm.key("Ctrl+Z")
    assert gm.session.state.rules.edition == "playtest"


def test_a_new_battle_is_not_called_after_its_first_warband(open_app, file):
    gm = open_app(blank_state("myst"))
    drop_files(gm, [file(BAND)], gm.reads("Edition", "Import"))
    assert names(gm) and gm.session.state.title == ""


def test_a_newcomer_joins_those_listed_with_it_whatever_the_file_calls_their_side(open_app, file):
    gm = open_app(evening())
    drop_files(gm, [file(b"name;side;agility\nAda;PG;15\nCat;PG;9")], gm.reads("Ada", "Import"))
    assert gm.figure("Cat").side == gm.figure("Ada").side and len(gm.mat.sides) == 2
