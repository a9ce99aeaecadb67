import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["LANGUAGE"] = "en"

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_settings_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MYST_DESKTOP_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def garbage_goes_between_tests():
    """Once there is an application only its event loop collects, and many tests never turn it."""
    from myst_desktop.core.garbage import collect_if_due

    collect_if_due()


@pytest.fixture
def every_prompt(own_settings_folder):
    """For a test that types the dice of the GM's figures too."""
    from myst_desktop.core.session import ASK_EVERYTHING
    from myst_desktop.settings import prefer

    prefer(ASK_EVERYTHING, "yes")


@pytest.fixture
def open_app(qtbot):
    """Opens the real window on a State, a Game or a Scenario, and returns its `tests.gm.GM`."""
    from myst_desktop.app import application
    from myst_desktop.i18n.language import use_language
    from tests.gm import GM

    application()
    use_language("en")
    opened = []

    def opener(what):
        opened.append(GM(what))
        return opened[-1]

    yield opener
    for gm in opened:
        gm.leave()
