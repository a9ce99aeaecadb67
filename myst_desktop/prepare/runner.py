"""Running an analysis in the gaps between events.

It is not a thread: the rules share caches and prepared geometries with the canvas, and Python's
lock would make each repaint wait for it.
"""

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from engine.play.analysis import Work

_SLICE_MS = 12


class Runner(QObject):
    progressed = Signal(float)
    finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Work[object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._slice)

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(self, work: Work[object], after_ms: int = 0) -> None:
        self._work = work
        self._timer.start(after_ms)

    def cancel(self) -> None:
        self._work = None
        self._timer.stop()

    def _slice(self) -> None:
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
            self.start(work)
            self.progressed.emit(share)
