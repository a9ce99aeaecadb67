"""Recovery, backups and the command line, with several scenes and with earlier formats."""

import json
import shutil
from pathlib import Path

import pytest

from engine.files import open_scenario, save_scenario
from engine.files.backups import Backups
from engine.files.scenario import is_of_an_older_format
from myst_desktop.cli import main
from myst_desktop.settings import home
from myst_desktop.shell.autosave import backups_folder
from myst_desktop.shell.recovery import offer_recovery
from tests.engine.files.test_scenes_in_files import ROAD_JSON, SAMPLES, repacked
from tests.evening import CRYPT, INN, ROAD, evening
from tests.scenes import scene

RELEASED = Path(__file__).parents[2] / "released" / "scenario-2.mystmat"


def backed_up():
    return [each.path.read_bytes() for each in Backups(backups_folder()).listed()]


def test_a_crash_loses_no_scene_and_no_change_to_one_out_of_view(open_app):
    gm = open_app(evening())
    gm.drag("Thug", "A1")
    gm.key("Ctrl+PgDown")
    gm.push("Take the party here")
    gm.menu("scene_later")
    gm.window.autosave.wait()
    gm.window.autosave._lock.unlock()
    lost, gm = gm.session.scenario(), open_app(scene())
    gm.in_dialogs(lambda: offer_recovery(gm.window), gm.reads("did not close", "Recover"))
    assert (gm.session.scenes.order, gm.session.scene_id) == ((INN, CRYPT, ROAD), ROAD)
    assert gm.session.scenario().games() == lost.games() != evening().games()


def test_discarded_work_in_a_scene_out_of_view_is_backed_up(open_app):
    gm = open_app(evening())
    gm.drag("Thug", "A1")
    gm.key("Ctrl+PgDown")
    games = gm.session.scenario().games()
    gm.in_dialogs(gm.window.close, gm.reads("Save the changes", "Discard"))
    (backup,) = gm.window.autosave.backups.listed()
    assert open_scenario(backup.path).games() == games


@pytest.mark.parametrize("old", [SAMPLES / "1-myst-a.mystmat", RELEASED], ids=["1", "2"])
def test_an_earlier_files_bytes_are_backed_up_before_its_first_save(open_app, tmp_path, old):
    gm, path = open_app(scene()), Path(shutil.copy(old, tmp_path))
    gm.window.documents.open(path)
    gm.activate()
    gm.key("Ctrl+S")
    assert not is_of_an_older_format(path.read_bytes()) and old.read_bytes() in backed_up()


def test_with_no_backup_of_an_earlier_file_the_gm_is_asked(open_app, tmp_path):
    gm, path = open_app(scene()), Path(shutil.copy(RELEASED, tmp_path))
    gm.window.documents.open(path)
    home().mkdir(exist_ok=True)
    backups_folder().write_text("not a folder")
    gm.in_dialogs(lambda: gm.menu("save"), gm.reads("No backup of", "Cancel"))
    assert path.read_bytes() == RELEASED.read_bytes()


def test_exporting_over_an_earlier_file_backs_it_up(qapp, tmp_path):
    path = shutil.copy(RELEASED, tmp_path)
    assert main(["export", path, path]) == 0 and backed_up() == [RELEASED.read_bytes()]


def test_inspect_lists_the_scenes_and_export_keeps_them(qapp, tmp_path, capsys):
    games = list(evening().games().values())
    save_scenario(path := tmp_path / "a.mystmat", evening().of_scenes(games, in_view=ROAD))
    main(["inspect", str(path)])
    facts = json.loads(capsys.readouterr().out)
    assert (facts["scenes"], facts["title"]) == (["Inn", "Road", "Crypt"], "Road")
    assert [each["name"] for each in facts["figures"]] == ["Wolf"]
    main(["export", str(path), str(tmp_path / "b.mystmat")])
    assert (tmp_path / "b.mystmat").read_bytes() == path.read_bytes()


def test_a_damaged_scene_is_reported_by_name(open_app, tmp_path, capsys):
    (path := tmp_path / "a.mystmat").write_bytes(repacked({ROAD_JSON: bytes(20)}))
    assert main(["inspect", str(path)]) == 1 and "in Road, it is damaged" in capsys.readouterr().err
    gm = open_app(open_scenario(path))
    gm.in_dialogs(lambda: gm.menu("next_scene"), gm.reads("in Road, it is damaged"))
    assert gm.session.scene_id == INN
