import pytest
from msgspec.structs import replace

from engine.files import open_scenario
from engine.files.snapshots import Snapshot
from myst_desktop.core.picture_files import lay_background
from myst_desktop.core.picture_formats import encode_picture
from myst_desktop.settings import home
from myst_desktop.shell.autosave import recovery_folder
from myst_desktop.shell.recovery import offer_recovery
from tests.scenes import plain_picture, scene
from tests.soak.kills import kill_once


@pytest.fixture
def crashed(open_app):
    """The game of a window that died in the middle of a prompt."""
    gm = open_app(replace(scene(), title="<b>Crypt</b>"))
    lay_background(gm.session, gm.session.pictures.add(encode_picture(plain_picture())))
    gm.key("K")
    gm.fill("Rounds", "d6", then="Enter")
    gm.click("C3")
    gm.window.autosave.wait()
    gm.window.autosave._lock.unlock()
    gm.window.hide()
    return gm.session.game


def test_work_comes_back_after_a_crash_with_its_prompt_and_its_picture(open_app, crashed):
    gm = open_app(scene())
    gm.in_dialogs(lambda: offer_recovery(gm.window), gm.reads("work on <b>Crypt</b>", "Recover"))
    assert gm.session.game == crashed and gm.session.modified
    assert gm.colour_at((9.5, 9.5)).green() < 20
    gm.roll("4")
    assert gm.mat.counters[0].rounds == 4


def test_work_that_is_not_wanted_goes_to_the_backups(open_app, crashed):
    gm = open_app(scene())
    gm.in_dialogs(lambda: offer_recovery(gm.window), gm.reads("did not close", "Move it"))
    (backup,) = gm.window.autosave.backups.listed()
    assert open_scenario(backup.path).game == crashed
    assert not offer_recovery(gm.window)


def test_a_snapshot_that_crashed_the_app_is_not_opened_again(open_app, crashed):
    (folder,) = recovery_folder().iterdir()
    Snapshot(folder).mark_as_opening()
    gm = open_app(scene())
    gm.in_dialogs(lambda: offer_recovery(gm.window), gm.reads("it stopped the app"))
    assert Snapshot(home() / "set-aside" / folder.name).read().scenario.game == crashed
    assert not offer_recovery(gm.window)


def test_a_living_windows_work_is_not_offered_and_a_clean_close_leaves_none(open_app):
    first = open_app(scene())
    first.key("F")
    first.click("C3")
    first.window.autosave.wait()
    second = open_app(scene())
    second.in_dialogs(lambda: offer_recovery(second.window))
    first.in_dialogs(first.window.close, first.reads("Save the changes", "Discard"))
    assert list(recovery_folder().iterdir()) == []


def test_a_picture_that_undo_brings_back_is_in_the_snapshot_again(open_app):
    gm = open_app(scene())
    for colour in ("#ff00ff", "#00ffff"):
        lay_background(gm.session, gm.session.pictures.add(encode_picture(plain_picture(colour))))
    gm.key("Ctrl+Z")
    gm.window.autosave.wait()
    (folder,) = recovery_folder().iterdir()
    assert set(Snapshot(folder).read().scenario.pictures) == {gm.mat.background.picture}


def test_the_gm_is_told_when_nothing_can_be_kept(open_app, qtbot):
    home().write_text("a file where the folder should be")
    gm = open_app(scene())
    gm.key("F")
    gm.click("C3")
    qtbot.waitUntil(lambda: "Save your work often" in gm.notice())


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_at_a_random_moment_loses_at_most_the_last_input(tmp_path, seed):
    assert kill_once(tmp_path, seed) in (0, 1)
