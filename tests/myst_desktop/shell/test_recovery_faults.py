"""Recovery, backups and locks, when the settings folder is in trouble."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from engine.files import Scenario, open_scenario, picture_name, save_scenario
from engine.files.library import open_library
from engine.files.names import identity_of
from engine.files.snapshots import Snapshot, UnsavedWork
from engine.play import Game
from myst_desktop.core.locks import claim, take
from myst_desktop.core.session import Session
from myst_desktop.features.library.location import library_path
from myst_desktop.settings import home, remember_file, usual_folder
from myst_desktop.shell.autosave import Autosave, recovery_folder
from myst_desktop.shell.recovery import offer_recovery
from tests.disk_faults import each_operation_failing, full_disk, posix_only, read_only
from tests.scenes import figure, scene

LOST = Game(state=scene(figure("Ada", 2.5, 2.5, portrait=picture_name(b"face"))))
OTHER_HOST = "4242\nmyst-desktop\nthe-other-laptop\n0123456789abcdef\nfedcba9876543210\n"


def leave_lock(name, text=OTHER_HOST):
    lock = claim(name)
    path = Path(lock.fileName())
    lock.unlock()
    path.write_text(text)


def crash():
    Snapshot(recovery_folder() / "crashed").write(
        UnsavedWork(Scenario(LOST, {picture_name(b"face"): b"face"}))
    )
    leave_lock("crashed")


def copies_of(game):
    """Whole ones, in snapshots and in backups."""
    games = [Snapshot(path.parent).read().scenario.game for path in home().rglob("snapshot.json")]
    return (games + [open_scenario(path).game for path in home().rglob("*.mystmat")]).count(game)


@contextmanager
def answering(*buttons):
    """Presses the first of these that each message offers, and yields what the messages said."""
    said = []

    def poll():
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            said.append(box.text())
            next(b for text in (*buttons, "OK") for b in box.buttons() if text in b.text()).click()

    timer = QTimer(interval=1)
    timer.timeout.connect(poll)
    timer.start()
    try:
        yield said
    finally:
        timer.stop()


def start_afresh(window, session):
    window.autosave.close()
    shutil.rmtree(home(), ignore_errors=True)
    window.autosave = Autosave(window)
    window.show_session(session)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    window.show()
    window.autosave.wait()


@pytest.mark.parametrize("choice", ["Recover", "Move it"])
def test_whichever_operation_of_recovery_fails_a_whole_copy_stays(open_app, choice):
    window = open_app(scene()).window
    for saboteur in each_operation_failing(home()):
        start_afresh(window, Session(Scenario(Game(state=scene()))))
        crash()
        with saboteur, answering(choice):
            offer_recovery(window)
            window.autosave.wait()
        assert copies_of(LOST) >= 1, saboteur.broken
    assert saboteur.failing > 40 and copies_of(LOST) == 1


def test_whichever_operation_of_discarding_fails_a_whole_copy_stays(open_app):
    window, game = open_app(scene()).window, Game(state=scene(figure("Bo", 1.5, 1.5)))
    for saboteur in each_operation_failing(home()):
        start_afresh(window, Session(Scenario(game), unsaved=True))
        with saboteur, answering("Discard"):
            window.close()
        assert copies_of(game) >= 1, saboteur.broken
    assert saboteur.failing > 20


def test_whichever_operation_of_a_lock_fails_it_still_keeps_others_out(tmp_path):
    for saboteur in each_operation_failing(tmp_path):
        held = claim("inn")
        with saboteur:
            assert claim("inn") is None
        held.unlock()
        with saboteur:
            assert claim("inn").isLocked()


@posix_only
def test_recovering_on_a_full_disk_keeps_the_snapshot_until_the_work_is_saved(open_app, tmp_path):
    crash()
    gm = open_app(scene())
    with full_disk(), answering("Recover") as said:
        assert offer_recovery(gm.window)
    assert "no new copy can be kept" in said[1]
    assert gm.session.game == LOST and Snapshot(recovery_folder() / "crashed").exists()
    gm.activate()
    gm.in_dialogs(lambda: gm.key("Ctrl+S"), gm.picks(tmp_path / "safe.mystmat"))
    gm.window.close()
    assert list(recovery_folder().iterdir()) == []


@posix_only
def test_moving_to_the_backups_on_a_full_disk_leaves_it_to_be_offered_again(open_app):
    crash()
    gm = open_app(scene())
    with full_disk(), answering("Move it") as said:
        offer_recovery(gm.window)
    assert "No backup can be made" in said[1]
    with answering("Recover"):
        assert offer_recovery(gm.window)
    assert gm.session.game == LOST


@posix_only
def test_work_is_offered_from_a_read_only_folder(open_app, monkeypatch):
    # Not under pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("MYST_DESKTOP_HOME", folder)
        crash()
        gm = open_app(scene())
        with read_only(Path(folder)), answering("Recover") as said:
            assert offer_recovery(gm.window)
        assert "permission is denied" in said[1]
        assert gm.session.game == LOST and copies_of(LOST) == 1


@pytest.mark.parametrize("text", [OTHER_HOST, ""], ids=["another computer", "cut short"])
def test_a_lock_that_nobody_holds_bars_no_recovery_file_or_library(open_app, tmp_path, text):
    crash()
    save_scenario(
        path := tmp_path / "inn.mystmat", Scenario(Game(state=scene(figure("Bo", 1.5, 1.5))))
    )
    for name in ("crashed", identity_of(path)):
        leave_lock(name, text)
    Path(f"{library_path()}.lock").write_text(text)
    gm = open_app(scene())
    gm.in_dialogs(lambda: offer_recovery(gm.window), gm.reads("did not close", "Move it"))
    gm.in_dialogs(lambda: gm.key("Ctrl+O"), gm.picks(path))
    assert gm.session.path == path and not gm.notice()
    gm.click("B2")
    gm.in_dialogs(lambda: gm.key("Ctrl+Shift+L"), lambda _: gm.push("Keep"))
    assert [each.name for each in open_library(library_path()).entries] == ["Bo"]


@posix_only
def test_work_that_another_computer_really_has_open_is_named_with_it(open_app):
    crash()
    held = claim("crashed")
    Path(held.fileName()).write_text(OTHER_HOST)
    gm = open_app(scene())
    assert not offer_recovery(gm.window)
    assert "the-other-laptop still has it open" in gm.notice()


def test_a_library_that_another_window_is_changing_is_left_to_it(open_app, monkeypatch):
    monkeypatch.setattr("myst_desktop.features.library.library_file._WAIT_MS", 0)
    held = take(Path(f"{library_path()}.lock"))
    gm = open_app(scene(figure("Bo", 1.5, 1.5)))
    gm.click("B2")
    gm.in_dialogs(
        lambda: gm.key("Ctrl+Shift+L"), lambda _: gm.push("Keep"), gm.reads("another window")
    )
    assert held.isLocked() and not library_path().exists()


def test_anothers_file_is_not_replaced_unasked_when_it_cannot_be_backed_up(open_app, tmp_path):
    gm = open_app(scene())
    path = tmp_path / "inn.mystmat"
    gm.in_dialogs(lambda: gm.key("Ctrl+S"), gm.picks(path))
    path.write_bytes(b"changed elsewhere")
    shutil.rmtree(home() / "backups")
    (home() / "backups").write_text("a file where the folder should be")
    replace, cancel = gm.reads("Another program", "Replace it"), gm.reads("No backup", "Cancel")
    gm.in_dialogs(lambda: gm.key("Ctrl+S"), replace, cancel)
    assert path.read_bytes() == b"changed elsewhere"


def test_a_recent_file_that_the_system_will_not_show_does_not_stop_the_start(open_app, tmp_path):
    remember_file(tmp_path / ("long" * 100) / "inn.mystmat")
    gm = open_app(scene())
    gm.menu("start_screen")
    assert "Examples" in gm.text_of(gm.window) and usual_folder() == Path.home()
