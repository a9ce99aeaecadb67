"""The `simulate` command, from a scenario to the facts that it prints."""

import pickle
import sys
import time
from collections.abc import Generator, Sequence
from contextlib import closing

from engine.files import Scenario
from engine.files.open_scenes import OpenScenes
from engine.simulation import Record, Series, Tally
from myst_desktop.core.streams import silence
from myst_desktop.features.playtest.pool import Pool, usual_jobs
from myst_desktop.features.playtest.stand_ins import with_the_party
from myst_desktop.features.playtest.worker import records
from myst_desktop.i18n.wording import tr

_SECONDS_ON_A_TERMINAL, _SECONDS_IN_A_FILE = 0.2, 5.0
_MOST_ERRORS_TOLD = 5


def simulate(
    scenario: Scenario, games: int, seed: int, jobs: int | None, players: Sequence[str]
) -> dict[str, object]:
    """Of the scene in view. Raises Refused."""
    series = Series.of(with_the_party(OpenScenes(scenario)), players)
    tally, jobs = Tally(series.start), min(jobs or usual_jobs(), games)
    with closing(_Progress(games)) as progress, closing(_played(series, games, seed, jobs)) as each:
        for number, record in each:
            tally.add(number, record)
            progress.show(tally.games)
    errors = sorted((number, error) for number, error in tally.unfinished.items() if error)
    for number, error in errors[:_MOST_ERRORS_TOLD]:
        _tell(tr("Game {number} stopped on an error: {error}", number=number, error=error) + "\n")
    return {
        "games": tally.games,
        "wins": [tally.wins(side).count for side in tally.sides],
        "points": [round(tally.points(side), 3) for side in tally.sides],
        "draws": tally.draws().count,
        "unfinished": len(tally.unfinished),
        "not_applied": series.not_applied(),
    }


def _played(
    series: Series, games: int, seed: int, jobs: int
) -> Generator[tuple[int, Record], None, None]:
    numbers = range(1, games + 1)
    if jobs == 1:
        yield from records(pickle.dumps(series), seed, numbers)
        return
    pool = Pool(series, seed, numbers, jobs)
    try:
        while pool.running:
            # In short waits, since Windows does not interrupt one for Ctrl+C.
            yield from pool.collect(0.25)
    finally:
        pool.stop()


class _Progress:
    """One line that is rewritten on a terminal, and a line now and then anywhere else."""

    def __init__(self, games: int) -> None:
        self._games, self._due = games, 0.0
        self._in_place = sys.stderr is not None and sys.stderr.isatty()
        self.show(0)

    def show(self, played: int) -> None:
        if time.monotonic() >= self._due or played == self._games:
            pause = _SECONDS_ON_A_TERMINAL if self._in_place else _SECONDS_IN_A_FILE
            self._due = time.monotonic() + pause
            text = tr("{played} of {games} {games:game|games}", played=played, games=self._games)
            _tell(f"\r{text}" if self._in_place else f"{text}\n")

    def close(self) -> None:
        if self._in_place:
            _tell("\n")


def _tell(text: str) -> None:
    """The result is still wanted if nobody reads the progress."""
    if sys.stderr is not None:
        try:
            sys.stderr.write(text)
            sys.stderr.flush()
        except OSError:
            silence(sys.stderr)
