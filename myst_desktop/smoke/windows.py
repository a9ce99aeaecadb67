"""The smoke test's windows, each open on one example."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.files import open_scenario, save_scenario
from myst_desktop.core.session import Session
from myst_desktop.shell.window import MainWindow
from myst_desktop.smoke.input_driver import InputDriver
from myst_desktop.smoke.optional_parts import require

_MOST_ANSWERS = 20


@contextmanager
def window_on(example: Path) -> Iterator[InputDriver]:
    window = MainWindow(Session(open_scenario(example)))
    # The offscreen platform has a smaller screen than any laptop.
    window.resize(1366, 768)
    try:
        yield InputDriver(window)
    finally:
        window.autosave.close()
        window.hide()
        window.deleteLater()


def accept_prompts(driver: InputDriver) -> None:
    for _ in range(_MOST_ANSWERS):
        if driver.session.question is not None:
            driver.key("Enter")
    title = driver.session.state.title
    require(driver.session.question is None, f"{title}: a prompt could not be answered")


def reopened(session: Session, path: Path) -> Session:
    save_scenario(path, session.scenario())
    return Session(open_scenario(path))
