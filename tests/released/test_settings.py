"""Settings as the first release wrote them. The file is never rewritten."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDockWidget

from engine.myst import Settings
from myst_desktop.features.copy_guide.current_step import Progress
from myst_desktop.features.exporting.dialogs import PaperDialog
from myst_desktop.features.player_screen.setup import ScreenSetup, load_setup
from myst_desktop.features.tour.menu import offer_tour
from myst_desktop.games.trench.shading import shows_squares
from myst_desktop.panels.mat_dialog import NewScenarioDialog
from myst_desktop.settings import home, preference, recent_files, settings
from tests.scenes import scene


@pytest.fixture
def gm(open_app, monkeypatch, tmp_path):
    monkeypatch.setenv("MYST_DESKTOP_HOME", str(tmp_path / "released"))
    home().mkdir()
    shutil.copy(Path(__file__).with_name("settings-1.ini"), home() / "settings.ini")
    return open_app(scene())


def test_preferences_and_recent_files_come_back(gm):
    assert (preference("language"), preference("theme")) == ("it", "light")
    assert gm.window.table["language:it"].isChecked() and gm.window.table["theme:light"].isChecked()
    recent = ["/games/la città/Act 1.2.mystmat", "/games/Toll, at night.mystmat"]
    assert recent_files() == list(map(Path, recent))
    assert settings().value("import/folder") == "/games/maps"


def test_the_window_is_laid_out_as_it_was_and_the_tour_is_not_offered_again(gm):
    log = gm.window.findChild(QDockWidget, "log")
    assert gm.window.dockWidgetArea(log) == Qt.DockWidgetArea.LeftDockWidgetArea
    offer_tour(gm.window.host)
    gm.settle()
    assert "tour" not in gm.text_of(gm.window)


def test_a_new_scenario_has_the_mat_and_the_games_settings_that_were_kept(gm):
    state = NewScenarioDialog(gm.window, "myst").state()
    assert (state.mat.width, state.mat.height) == (26, 23)
    assert state.rules.settings == Settings(diagonal_rule="add", lead_rule=True, full_defence=7)
    assert shows_squares()


def test_the_real_mat_the_paper_and_the_players_screen_are_remembered(gm):
    real = Progress(gm.session, gm.window).real
    assert (real.seat, real.fit.width, real.fit.height) == ("left", 26, 23)
    assert PaperDialog(gm.window.host, "", "").job().paper == "letter"
    if QApplication.platformName() == "offscreen":
        assert load_setup(QApplication.primaryScreen()) == ScreenSetup(
            scale="true",
            shows="lines",
            turn=90,
            reach=True,
            names=False,
            pixels_an_inch=61.5,
            middle=(3.0, 4.0),
            lit=(1, 2, 20, 12),
        )
