"""Worker processes that play the games of a series. Nothing here waits unless it is told to.

The standard pools can neither stop a worker in mid-game nor notice one whose parent has gone.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

from engine.files.errors import system_reason
from engine.play import Refused
from engine.simulation import Record, Series
from myst_desktop.features.playtest.worker import Line, serve

_USUAL_MOST_JOBS = 8
_MOST_IN_HAND = 8


def usual_jobs() -> int:
    """One for each core that this process may use, within a laptop's memory."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, _USUAL_MOST_JOBS)


def _may_fork() -> bool:
    """That spares a worker a second of imports. It is not safe with a window's threads about."""
    alone = threading.active_count() == 1 and "PySide6.QtGui" not in sys.modules
    return sys.platform == "linux" and alone


@dataclass
class _Worker:
    process: BaseProcess
    line: Line
    in_hand: int = 0


class Pool:
    """It raises Refused, with every worker stopped, if one cannot start or dies."""

    def __init__(
        self,
        series: Series,
        seed: int,
        numbers: Iterable[int],
        jobs: int,
        *,
        in_background: bool = False,
    ) -> None:
        self._series, self._waiting = series, deque(numbers)
        self._workers: list[_Worker] = []
        try:
            for _ in range(min(jobs, len(self._waiting))):
                self._start(seed, in_background)
        except OSError as error:
            self.stop()
            raise Refused("playtest.no_workers", why=system_reason(error)) from None

    def _start(self, seed: int, in_background: bool) -> None:
        context: Any = multiprocessing.get_context("fork" if _may_fork() else "spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs, seed, in_background), daemon=True)
        with theirs, _deaf_to_interrupts():
            process.start()
            self._workers.append(_Worker(process, ours))

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps(self._series)

    @property
    def running(self) -> bool:
        return bool(self._workers)

    @property
    def process_ids(self) -> list[int]:
        return [each.process.pid for each in self._workers if each.process.pid]

    def collect(self, seconds: float = 0.0) -> Iterator[tuple[int, Record]]:
        """The games that have ended, by number. It waits so long for the first."""
        lines: list[Any] = [each.line for each in self._workers]
        ready = wait(lines, seconds)
        for worker in [each for each in self._workers if each.line in ready]:
            try:
                yield from self._hear(worker)
            except (EOFError, OSError):
                worker.process.join(1)
                code = worker.process.exitcode
                self.stop()
                raise Refused("playtest.worker_died", code=str(code)) from None
        if not self._waiting and not any(each.in_hand for each in self._workers):
            self.stop()

    def _hear(self, worker: _Worker) -> Iterator[tuple[int, Record]]:
        while worker.line.poll():
            if (played := worker.line.recv()) is None:
                worker.line.send_bytes(self._pickled)
            else:
                worker.in_hand -= 1
                yield played
        # Enough that it never idles, and fewer near the end, so that all finish together.
        wanted = min(_MOST_IN_HAND, 1 + len(self._waiting) // (4 * len(self._workers)))
        while self._waiting and worker.in_hand < wanted:
            worker.line.send(self._waiting.popleft())
            worker.in_hand += 1

    def stop(self) -> None:
        """At once. They hold nothing that needs saving."""
        workers, self._workers = self._workers, []
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.process.close()
            worker.line.close()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A new process inherits this, so Ctrl+C during its imports prints no traceback."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
