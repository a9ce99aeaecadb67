"""Work that may be slow. After half a second it shows its progress, and can be cancelled."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QElapsedTimer, Qt
from PySide6.QtWidgets import QApplication, QProgressDialog

from myst_desktop import APP_NAME
from myst_desktop.widgets import label
from myst_desktop.wording import tr

T = TypeVar("T")
Report = Callable[[int, int], None]
"""Takes the steps done and their total, or 0 and 0 if that is unknown. Raises Cancelled."""

PATIENCE_MS = 500


class Cancelled(Exception):
    pass


@contextmanager
def progress(text: str) -> Iterator[Report]:
    clock = QElapsedTimer()
    clock.start()
    dialogs: list[QProgressDialog] = []

    def report(done: int, total: int) -> None:
        if not dialogs and clock.elapsed() >= PATIENCE_MS:
            dialogs.append(_shown(text))
        for dialog in dialogs:
            dialog.setMaximum(total)
            dialog.setValue(done)
            QApplication.processEvents()
            if dialog.wasCanceled():
                raise Cancelled

    try:
        yield report
    finally:
        for dialog in dialogs:
            # Resetting stops its own timer, which would show it again over the next dialog.
            dialog.reset()
            dialog.hide()
            dialog.deleteLater()


def _shown(text: str) -> QProgressDialog:
    dialog = QProgressDialog("", tr("Cancel"), 0, 0, QApplication.activeWindow())
    dialog.setLabel(label(text))
    dialog.setWindowTitle(APP_NAME)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setAutoReset(False)
    dialog.show()
    return dialog


def patiently(text: str, work: Callable[[], T]) -> T:
    """For one long step that touches no widget and writes no file. Raises Cancelled."""
    worker = ThreadPoolExecutor(1)
    result = worker.submit(work)
    worker.shutdown(wait=False)
    with progress(text) as report:
        while not wait([result], timeout=0.02).done:
            report(0, 0)
    return result.result()
