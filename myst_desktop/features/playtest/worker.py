"""What a worker process runs. It imports no widgets, so that it starts quickly and stays small."""

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress
from multiprocessing import parent_process
from typing import Any, Protocol

from engine.simulation import Record, Series, played_out
from myst_desktop.features.playtest.chance import seeded

_GAMES_A_COPY = 200
_NICENESS = 10
_BELOW_NORMAL_PRIORITY = 0x4000


class Line(Protocol):
    """One end of a pipe, whose class differs between systems."""

    def send(self, value: Any, /) -> None: ...

    def recv(self) -> Any: ...

    def send_bytes(self, data: bytes, /) -> None: ...

    def recv_bytes(self) -> bytes: ...

    def poll(self) -> bool: ...

    def close(self) -> None: ...


def record_of(series: Series, seed: int, number: int) -> Record:
    """A fault in one game is recorded, and does not lose the others."""
    try:
        return played_out(series.match(number, seeded(seed)))
    except Exception as error:
        return Record(error=traceback.format_exception_only(error)[-1].strip())


def records(pickled: bytes, seed: int, numbers: Iterable[int]) -> Iterator[tuple[int, Record]]:
    """Routes and sight lines pile up on a series, so now and then it is read afresh."""
    series = pickle.loads(pickled)
    for count, number in enumerate(numbers, start=1):
        yield number, record_of(series, seed, number)
        if count % _GAMES_A_COPY == 0:
            series = pickle.loads(pickled)
            gc.collect()


def serve(line: Line, seed: int, in_background: bool) -> None:
    """Says that it is ready, takes the series, and then answers each number with its record."""
    # Ctrl+C reaches every process of a terminal. It is for the parent to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    if in_background:
        _give_way()
    with suppress(EOFError, OSError):
        line.send(None)
        for played in records(line.recv_bytes(), seed, iter(line.recv, None)):
            line.send(played)


def _end_with_the_parent() -> None:
    """Even in the middle of a game, and even if the parent was killed."""
    if (parent := parent_process()) is not None:
        parent.join()
        os._exit(0)


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
