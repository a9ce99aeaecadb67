import errno
import os

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QListWidget

from engine.files import Scenario, open_scenario, save_scenario
from engine.play import Game
from tests.scenes import figure, scene


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "la città" / "Act 1.2.mystmat"
    path.parent.mkdir()
    save_scenario(path, Scenario(Game(state=scene(figure("Ada", 2.5, 2.5)))))
    return path


def open_file(gm, path, *then):
    gm.in_dialogs(lambda: gm.key("Ctrl+O"), gm.picks(path), *then)


def names_in(path):
    return [each.name for each in open_scenario(path).game.state.mat.figures]


def add_a_figure(gm):
    gm.key("Esc", "F")
    gm.click("H8")


def test_a_game_is_saved_and_opened_in_the_middle_of_a_prompt(open_app, tmp_path):
    gm = open_app(scene())
    gm.key("K")
    gm.fill("Rounds", "2d6", then="Enter")
    gm.click("C3")
    assert gm.window.isWindowModified()
    gm.in_dialogs(lambda: gm.key("Ctrl+S"), gm.picks(tmp_path / "Act 1.2"))
    assert not gm.window.isWindowModified()
    assert gm.window.close()

    later = open_app(scene(game="trench"))
    open_file(later, tmp_path / "Act 1.2.mystmat")
    assert "Roll 2d6" in later.prompt()
    later.roll("35")
    assert later.mat.counters[0].rounds == 8


def test_opening_changes_no_file_and_is_remembered(open_app, saved):
    before = saved.read_bytes(), saved.stat().st_mtime_ns
    gm = open_app(scene())
    open_file(gm, saved)
    assert (saved.read_bytes(), saved.stat().st_mtime_ns) == before
    assert list(saved.parent.iterdir()) == [saved]
    gm.window.close()
    again = open_app(scene())
    again.menu(f"recent:{saved}")
    assert again.cell_of("Ada") == "C3"


def test_a_bad_file_gets_a_message_and_changes_nothing(open_app, saved, tmp_path):
    bad = tmp_path / "<b>bad.mystmat" if os.name != "nt" else tmp_path / "bad.mystmat"
    bad.write_bytes(saved.read_bytes()[:200])
    gm = open_app(scene())
    open_file(gm, saved)
    add_a_figure(gm)
    game = gm.session.game
    open_file(gm, bad, gm.reads(f"Cannot use {bad.name}: it is damaged"))
    gm.key("Ctrl+S")
    assert gm.session.game is game
    assert (len(bad.read_bytes()), len(names_in(saved))) == (200, 2)


def test_closing_with_unsaved_work_asks(open_app, saved):
    gm = open_app(scene())
    open_file(gm, saved)
    add_a_figure(gm)
    gm.in_dialogs(lambda: gm.key("Ctrl+Q"), gm.reads("Save the changes", "Cancel"))
    assert gm.window.isVisible()
    gm.in_dialogs(gm.window.close, gm.reads("Save the changes", "Save"))
    assert len(names_in(saved)) == 2


def test_a_full_disk_is_named_and_another_place_is_offered(open_app, saved, tmp_path, monkeypatch):
    real = os.replace

    def full_there(source, target):
        if target == saved:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(source, target)

    gm = open_app(scene())
    open_file(gm, saved)
    add_a_figure(gm)
    monkeypatch.setattr(os, "replace", full_there)
    elsewhere = tmp_path / "rescued.mystmat"
    full = gm.reads("the disk is full", "Save somewhere else")
    gm.in_dialogs(lambda: gm.key("Ctrl+S"), full, gm.picks(elsewhere))
    assert (len(names_in(saved)), len(names_in(elsewhere))) == (1, 2)


def test_a_change_by_another_program_is_noticed_and_its_bytes_survive(open_app, saved):
    gm = open_app(scene())
    open_file(gm, saved)
    add_a_figure(gm)
    save_scenario(saved, Scenario(Game(state=scene(figure("Theirs", 1.5, 1.5)))))
    QApplication.sendEvent(gm.window, QEvent(QEvent.Type.WindowActivate))
    assert "Another program has changed" in gm.notice()
    gm.in_dialogs(lambda: gm.key("Ctrl+S"), gm.reads("Another program", "Replace it"))
    kept = [names_in(backup.path) for backup in gm.window.autosave.backups.listed()]
    assert kept == [["Ada", "Figure 1"], ["Theirs"]]


def test_a_file_open_in_a_second_window_opens_as_a_copy(open_app, saved):
    first = open_app(scene())
    open_file(first, saved)
    second = open_app(scene())
    open_file(second, saved)
    assert "open in another window" in second.notice()
    assert (first.session.path, second.session.path) == (saved, None)


def test_a_damaged_file_offers_its_newest_good_backup(open_app, saved):
    gm = open_app(scene())
    open_file(gm, saved)
    add_a_figure(gm)
    gm.key("Ctrl+S")
    saved.write_bytes(b"PK broken")
    open_file(gm, saved, gm.reads("good backup", "Open a copy"))
    assert (len(gm.mat.figures), gm.session.path, saved.read_bytes()) == (2, None, b"PK broken")


def test_a_timed_backup_is_restored_as_a_copy_from_a_list_with_thumbnails(open_app, qtbot):
    gm = open_app(scene(figure("Ada", 2.5, 2.5)))
    add_a_figure(gm)
    for _ in range(2):
        gm.window.autosave.timer.start(0)
        qtbot.waitUntil(lambda: not gm.window.autosave.timer.isActive())
        gm.key("Ctrl+A", "Del")

    def restore_the_older(dialog):
        rows = dialog.findChild(QListWidget)
        qtbot.waitUntil(lambda: "2 figures" in rows.item(1).text())
        assert rows.item(1).icon().pixmap(100).toImage().pixelColor(50, 40).lightness() > 150
        rows.setFocus()
        gm.key("Down")
        gm.push("Open a copy")

    gm.in_dialogs(lambda: gm.menu("backups"), restore_the_older, gm.reads("Save the", "Discard"))
    assert (len(gm.mat.figures), gm.session.modified) == (2, True)
