import re
import time
from pathlib import Path

import pytest
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from engine.files import FileProblem, Scenario, save_scenario
from engine.files.backups import series_of
from engine.files.library import open_library
from engine.play import Game
from myst_desktop.features.library.location import library_path
from myst_desktop.launch import FinderFiles, first_window
from tests.engine.files.test_library import SAMPLE as LIBRARY
from tests.myst_desktop.shell.test_pictures import GIF
from tests.scenes import figure, scene


@pytest.fixture
def inn(tmp_path):
    save_scenario(tmp_path / "inn.mystmat", Scenario(Game(state=scene(figure("Ada", 2.5, 2.5)))))
    return tmp_path / "inn.mystmat"


def test_a_file_on_the_command_line_is_the_first_scenario(open_app, qtbot, inn):
    qtbot.addWidget(window := first_window(inn))
    assert (window.session.path, window.session.mat.figures[0].name) == (inn, "Ada")


def test_a_picture_on_the_command_line_is_the_background(open_app, qtbot, tmp_path):
    (tmp_path / "map").write_bytes(GIF)
    window = first_window(tmp_path / "map")
    qtbot.waitUntil(lambda: window.session.mat.background is not None)
    assert window.session.path is None
    window.autosave.close()
    window.deleteLater()


def test_a_library_on_the_command_line_joins_the_gms_own(open_app, qtbot):
    qtbot.addWidget(first_window(LIBRARY))
    qtbot.waitUntil(lambda: open_library(library_path()) == open_library(LIBRARY))


def test_a_damaged_file_is_refused_unless_there_is_a_backup_to_offer(open_app, qtbot, inn):
    gm, good, windows = open_app(scene()), inn.read_bytes(), []
    inn.write_bytes(good[:90])
    with pytest.raises(FileProblem):
        first_window(inn)
    gm.window.autosave.backups.keep(series_of(inn), good, time.time())

    def launch():
        windows.append(first_window(inn))
        qtbot.waitUntil(lambda: bool(windows[0].session.mat.figures))

    gm.in_dialogs(launch, gm.reads("good backup", "Open a copy"))
    assert windows[0].session.path is None
    windows[0].autosave.close()
    windows[0].deleteLater()


def test_a_file_handed_over_by_the_finder_opens(open_app, inn):
    gm = open_app(scene())
    gm.window.installEventFilter(FinderFiles(gm.window))
    QApplication.sendEvent(gm.window, QFileOpenEvent(str(inn)))
    assert gm.session.path == inn


def test_the_example_in_the_architecture_page_runs():
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["game"].state.mat.figures[0].name == "Ada"
