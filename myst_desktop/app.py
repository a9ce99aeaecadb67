"""Starting Qt and the window."""

import os
import sys

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import resources
from engine.files import GAMES, Scenario
from engine.play import Game
from myst_desktop import APP_NAME, __version__
from myst_desktop.core.garbage import collect_between_events
from myst_desktop.core.session import Session
from myst_desktop.shell.preferences import apply_preferences
from myst_desktop.widgets.theme import STYLE, load_fonts


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)


def application(*, headless: bool = False) -> QApplication:
    """The one QApplication, made and set up on first use."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        platform = ("-platform", "offscreen") if headless else ()
        # `setStyle` would have PySide build the whole of QStyle.
        app = QApplication([APP_NAME, "-style", STYLE, *platform])
    elif app.applicationVersion() != __version__:
        app.setStyle(STYLE)
    if app.applicationVersion() != __version__:
        app.setApplicationName(APP_NAME)
        app.setApplicationVersion(__version__)
        app.setDesktopFileName("myst-desktop")
        app.setWindowIcon(QIcon(str(resources.FOLDER / "icons" / "app.svg")))
        load_fonts(app)
        apply_preferences()
        collect_between_events(app)
    return app


def blank_session() -> Session:
    from myst_desktop.panels.mat_dialog import blank_state

    return Session(Scenario(Game(state=blank_state(next(iter(GAMES))))))
