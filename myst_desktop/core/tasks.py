"""All the work that can outlast a frame. No other module starts a thread.

The rule: widgets and scenes belong to the interface thread, and only one thread at a time runs the
rules, whose prepared shapes cannot be shared. `garbage.py` keeps the collector to that rule too.

- The GM is waiting for it: `patiently`, which may run the rules, since the window stands still.
  What has to paint stays on the interface thread, and reports to `progress`.
- The GM carries on meanwhile: an `IdleTask`, between events. A step of it that cannot be divided
  goes `aside`, and must then keep off the rules.
- It writes to disk: a `Writer`. That alone is never cancelled.
- It is whole games by the hundred: the worker processes of `features/playtest/pool.py`.
"""

import ctypes
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Generic, TypeVar

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QMainWindow, QProgressDialog, QPushButton, QWidget

from engine.play.work import finished
from myst_desktop import APP_NAME
from myst_desktop.i18n.wording import tr
from myst_desktop.widgets.basic import label

T = TypeVar("T")
Report = Callable[[int, int], None]
"""Takes the steps done and their total, or 0 and 0 if that is unknown. Raises Cancelled."""

PATIENCE_MS = 400
_SLICE_MS = 12
_STOPPING_SECONDS = 0.3


class Cancelled(Exception):
    pass


def patiently(text: str, work: Callable[[], T]) -> T:
    """For a step that touches no widget and writes no file. Raises Cancelled."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    with progress(text) as report:
        return reporting(report, work)


def reporting(report: Report, work: Callable[[], T]) -> T:
    """As `patiently`, for one step of something that already shows its `progress`."""
    with closing(aside(work)) as steps:
        return finished(steps, lambda: report(0, 0))


@contextmanager
def progress(text: str) -> Iterator[Report]:
    """Shows nothing unless the work lasts."""
    clock = QElapsedTimer()
    clock.start()
    dialogs: list[_Box] = []

    def report(done: int, total: int) -> None:
        if not dialogs and clock.elapsed() >= PATIENCE_MS and _main_windows():
            dialogs.append(_Box(text))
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
            dialog.dismiss()


def _main_windows() -> list[QWidget]:
    """The command line has none, and so shows no progress."""
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]


class _Box(QProgressDialog):
    """While it shows, the other windows take no input and do not paint."""

    def __init__(self, text: str) -> None:
        shown = [window for window in QApplication.topLevelWidgets() if window.isVisible()]
        # Not the active window, which may be the box before, or another program's.
        main = next((window for window in _main_windows() if window.isVisible()), None)
        self._owner = QApplication.activeModalWidget() or main
        super().__init__("", tr("Cancel"), 0, 0, self._owner)
        self._still = [window for window in shown if window.updatesEnabled()]
        for window in self._still:
            window.setUpdatesEnabled(False)
        self.setLabel(label(text))
        # Enter carries the game on, and one pressed too soon must not cancel the work.
        cancel = QPushButton(tr("Cancel"), autoDefault=False)
        self.setCancelButton(cancel)
        self.setWindowTitle(APP_NAME)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setAutoReset(False)
        self.show()

    def dismiss(self) -> None:
        # Resetting stops its own timer, which would show it again over the next dialog.
        self.reset()
        self.hide()
        self.deleteLater()
        for window in self._still:
            window.setUpdatesEnabled(True)
        if self._owner is not None:
            self._owner.activateWindow()


def aside(work: Callable[[], T]) -> Generator[float, None, T]:
    """Runs `work` on a thread of its own. Closing the generator stops that thread."""
    outcome: Future[T] = Future()

    def run() -> None:
        # SystemExit is the order to stop, and may come at any line.
        with suppress(SystemExit):
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        while True:
            thread.join(_SLICE_MS / 1000)
            if not thread.is_alive():
                return outcome.result()
            yield 0.0
    finally:
        if not outcome.done():
            _stop(thread)


def _stop(thread: threading.Thread) -> None:
    """As Ctrl+C would, so the rules need no checks of their own: they change no value in place.

    A library call, such as decoding a picture, runs to its end, but nothing runs after it.
    """
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
    )
    thread.join(_STOPPING_SECONDS)


def meanwhile(work: Callable[[], T]) -> Future[T]:
    """For one short library call that can use another core, such as a checksum."""
    thread = ThreadPoolExecutor(1)
    outcome = thread.submit(work)
    thread.shutdown(wait=False)
    return outcome


class IdleTask(QObject):
    """Work done a few milliseconds at a time, between events. Starting anew stops the last."""

    progressed = Signal(object)
    """With what the work last yielded."""
    finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Iterator[object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._slice)

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[object], after_ms: int = 0) -> None:
        self._work = work
        self._timer.start(after_ms)

    def cancel(self) -> None:
        """A generator that is let go is closed."""
        self._work = None
        self._timer.stop()

    def _slice(self) -> None:
        if isinstance(QApplication.activeModalWidget(), _Box):
            self._timer.start(PATIENCE_MS)
            return
        # Taken down first, so that work which raises is not tried again.
        work, self._work = self._work, None
        if work is None:
            return
        clock = QElapsedTimer()
        clock.start()
        try:
            share = next(work)
            while not clock.hasExpired(_SLICE_MS):
                share = next(work)
        except StopIteration as end:
            self.finished.emit(end.value)
        else:
            if not self.running:
                self.start(work)
            self.progressed.emit(share)


class Writer(Generic[T]):
    """Writes frozen values to disk, in order, while the GM carries on."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._writing: Future[T] | None = None

    def start(self, job: Callable[[], T]) -> None:
        """Waits for the job before, so that the disk is never more than one behind."""
        self.wait()
        self._writing = self._thread.submit(job)

    def wait(self) -> T | None:
        """For the job that is under way, if there is one."""
        writing, self._writing = self._writing, None
        return None if writing is None else writing.result()
