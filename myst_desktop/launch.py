"""From the command line to a running window."""

import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from engine.files import FileProblem, Scenario, read_bytes
from engine.files.backups import Backups, series_of
from engine.files.disk import fingerprint
from engine.files.scenario import is_a_scenario
from myst_desktop.app import application, blank_session
from myst_desktop.core.session import Session
from myst_desktop.features.importing.read_any_file import content_of, needs_a_window
from myst_desktop.features.tour.menu import offer_tour
from myst_desktop.shell.autosave import backups_folder
from myst_desktop.shell.bugs import BugCatcher
from myst_desktop.shell.documents import session_for
from myst_desktop.shell.recovery import offer_recovery
from myst_desktop.shell.window import MainWindow
from myst_desktop.widgets.dialogs import message_box

_FRAME_PIXELS = 40
_SET_BY_DESKTOPS = ("GIO_LAUNCHED_DESKTOP_FILE", "DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN")


def first_window(path: Path | None) -> MainWindow:
    """On that file, or on a blank mat with the start screen beside it. Raises FileProblem."""
    session = None if path is None else _session_of(path)
    window = MainWindow(session or blank_session())
    if path is None:
        window.table["start_screen"].trigger()
    elif session is None:
        QTimer.singleShot(0, window, partial(window.documents.open, path))
    # On a small screen its frame would push the status bar out of sight.
    if window.height() + _FRAME_PIXELS > window.screen().availableSize().height():
        window.setWindowState(window.windowState() | Qt.WindowState.WindowMaximized)
    window.show()
    offer_tour(window.host)
    return window


def _session_of(path: Path) -> Session | None:
    """None if the window must open it, as when the GM is asked something first."""
    try:
        data = read_bytes(path)
        if not is_a_scenario(data) and needs_a_window(path, data):
            return None
        content = content_of(path, data)
    except FileProblem:
        if Backups(backups_folder()).listed(series_of(path)):
            return None
        raise
    if isinstance(content, Scenario):
        return session_for(path, fingerprint(data), content)
    if content.guessed is not None or "edition" in content.offers:
        return None
    from myst_desktop.features.importing.import_file import session_of

    return session_of(content, path, (content.rules or blank_session().state.rules).key)


def run(window: MainWindow) -> int:
    app = application()
    BugCatcher(window).install()
    if sys.platform == "darwin":
        app.installEventFilter(FinderFiles(window))
    QTimer.singleShot(0, window, partial(_offer_recovery_when_free, window))
    return app.exec()


def _offer_recovery_when_free(window: MainWindow) -> None:
    """After any question about the file being opened, not on top of it."""
    if QApplication.activeModalWidget() is None:
        offer_recovery(window)
    else:
        QTimer.singleShot(300, window, partial(_offer_recovery_when_free, window))


class FinderFiles(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.documents.open(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def tell_without_a_terminal(complaint: str) -> None:
    """A file that was double-clicked must not fail in silence."""
    frozen_on_windows = QApplication.platformName() == "windows" and getattr(sys, "frozen", False)
    if frozen_on_windows or any(name in os.environ for name in _SET_BY_DESKTOPS):
        message_box(None, complaint).exec()
