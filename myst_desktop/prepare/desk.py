"""Where this package joins the window. Its panels are loaded when they are first asked for."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from myst_desktop.shell.actions import Action
from myst_desktop.wording import tr

if TYPE_CHECKING:
    from myst_desktop.prepare.analysis_panel import AnalysisPanel
    from myst_desktop.prepare.library_panel import LibraryPanel
    from myst_desktop.prepare.start_screen import StartScreen
    from myst_desktop.shell.window import MainWindow


class _Panels:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    @cached_property
    def start(self) -> "StartScreen":
        from myst_desktop.prepare.start_screen import StartScreen

        return StartScreen(self._window).opened_by("start_screen")

    @cached_property
    def library(self) -> "LibraryPanel":
        from myst_desktop.prepare.library_panel import LibraryPanel

        return LibraryPanel(self._window).opened_by("library")

    @cached_property
    def analysis(self) -> "AnalysisPanel":
        from myst_desktop.prepare.analysis_panel import AnalysisPanel

        return AnalysisPanel(self._window).opened_by("analysis")


def _import(window: "MainWindow") -> None:
    from myst_desktop.prepare.importing import choose_and_import

    choose_and_import(window)


def _keep(window: "MainWindow") -> None:
    from myst_desktop.prepare.library_use import keep_selection

    keep_selection(window, window.session)


def attach(window: "MainWindow") -> list[Action]:
    """Called once for each scenario that the window opens."""
    panels, session = _Panels(window), window.session
    in_file, row = partial(Action, menu="file"), partial(Action, menu="prepare")
    return [
        in_file(
            "import",
            tr("Import a map, warband or cast…"),
            partial(_import, window),
            ("Ctrl+I",),
            icon="file-input",
            starts_group=True,
        ),
        in_file("start_screen", tr("Start screen"), lambda: panels.start.enter(), icon="house"),
        row(
            "library",
            tr("Library"),
            lambda: panels.library.enter(),
            ("Ctrl+L",),
            icon="library",
            starts_group=True,
        ),
        row(
            "library:keep",
            tr("Keep in the library…"),
            partial(_keep, window),
            ("Ctrl+Shift+L",),
            icon="bookmark-plus",
            enabled=lambda: bool(session.selection),
            on_selection=True,
        ),
        row(
            "analysis",
            tr("See how it will play"),
            lambda: panels.analysis.enter(),
            ("F9",),
            icon="scan-eye",
            starts_group=True,
        ),
        row("analysis:threat", tr("Threat"), lambda: panels.analysis.open("threat")),
        row("analysis:exposure", tr("Exposure"), lambda: panels.analysis.open("exposure")),
        row("analysis:contact", tr("Time to contact"), lambda: panels.analysis.open("contact")),
        row("analysis:checks", tr("Check the layout"), lambda: panels.analysis.open("checks")),
    ]
