"""What happens when our own code fails: the GM is told, it is logged, and the app carries on."""

import platform
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from myst_desktop import __version__
from myst_desktop.i18n.wording import tr
from myst_desktop.settings import home

if TYPE_CHECKING:
    from myst_desktop.shell.window import MainWindow

_LARGEST_LOG = 2**20
_QUIET_SECONDS = 30


def log_file() -> Path:
    return home() / "errors.log"


class BugCatcher(QObject):
    """The game needs no repair: it changes only when a command has run to its end."""

    caught = Signal()

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._last_seen: dict[object, float] = {}
        # Queued, because the failure may be in the middle of a paint or on another thread.
        self.caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.catch

    def catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if issubclass(kind, KeyboardInterrupt):
            self._window.autosave.wait()
            sys.exit(130)
        # Telling the GM repaints the mat, so a failing paint would otherwise never stop.
        place = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-1:]]
        key, now = (kind, *place), time.monotonic()
        if key in self._last_seen and now - self._last_seen[key] < _QUIET_SECONDS:
            return
        self._last_seen[key] = now
        _write("".join(traceback.format_exception(kind, error, trace)))
        self.caught.emit()

    def _tell(self) -> None:
        self._window.workspace.toolbox.active.cancel()
        self._window.session.notify(
            tr(
                "Something went wrong inside Myst Desktop. Your game is safe, and you can go on.\n"
                "The details are in {file}",
                file=str(log_file()),
            )
        )


def _write(details: str) -> None:
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  {__version__}  {platform.platform()}"
    if sys.stderr is not None:
        print(details, file=sys.stderr)
    with suppress(OSError):
        path = log_file()
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{heading}\n{details}\n")
