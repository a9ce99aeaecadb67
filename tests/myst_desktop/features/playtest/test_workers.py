import multiprocessing
import os
import pickle
import signal
import subprocess
import sys

import pytest

from engine.play import Refused
from engine.simulation import Series
from myst_desktop.features.playtest import worker
from myst_desktop.features.playtest.pool import Pool
from myst_desktop.features.playtest.worker import record_of
from tests.duels import duel


def heard(pool):
    while pool.running:
        yield from pool.collect(1)


def test_workers_play_the_very_games_that_this_process_does():
    series = Series.of(duel(), ["best", "random"], swaps=True)
    played = dict(heard(Pool(series, 3, range(1, 8), 2)))
    assert played == {number: record_of(series, 3, number) for number in range(1, 8)}
    assert not multiprocessing.active_children()


def test_reading_the_series_afresh_changes_no_game(monkeypatch):
    monkeypatch.setattr(worker, "_GAMES_A_COPY", 1)
    series = Series.of(duel())
    played = dict(worker.records(pickle.dumps(series), 3, range(1, 4)))
    assert played == {number: record_of(series, 3, number) for number in range(1, 4)}


def test_a_worker_that_dies_is_reported_and_the_others_are_stopped():
    pool = Pool(Series.of(duel()), 1, range(1, 100_000), 2)
    games = heard(pool)
    next(games)
    os.kill(pool.process_ids[0], signal.SIGTERM)
    with pytest.raises(Refused, match="worker_died"):
        list(games)
    assert not pool.running and not multiprocessing.active_children()


def test_a_game_that_raises_is_recorded_as_unfinished():
    series = Series.of(duel())
    ((_, record),) = heard(Pool(Series(series.starts, {1: "best"}), 1, [1], 1))
    assert (record.finished, record.error) == (False, "KeyError: 2")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no niceness")
def test_the_windows_workers_give_way_to_it():
    pool = Pool(Series.of(duel()), 1, range(1, 100_000), 1, in_background=True)
    next(heard(pool))
    theirs, ours = (os.getpriority(os.PRIO_PROCESS, each) for each in (*pool.process_ids, 0))
    pool.stop()
    assert theirs == min(ours + 10, 19)


def test_a_worker_loads_no_widgets(pytestconfig):
    script = (
        "import sys, myst_desktop.cli, myst_desktop.features.playtest.worker; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath)
    assert b"engine.simulation" in loaded and b"QtWidgets" not in loaded
