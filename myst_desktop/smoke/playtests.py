"""The smoke test's proof that a build can start a playtest's workers, and that they play."""

import time
from collections.abc import Iterator

import resources
from engine.files import open_scenario
from engine.files.open_scenes import OpenScenes
from engine.play import Refused
from engine.simulation import Series
from myst_desktop.features.playtest.pool import Pool
from myst_desktop.features.playtest.stand_ins import with_the_party
from myst_desktop.i18n.wording import word
from myst_desktop.smoke.optional_parts import SmokeFailure, require

_GAMES = 2
_PATIENCE_SECONDS = 240


def check_playtests() -> Iterator[str]:
    """Yields a line for each game, of which it plays the example with the fewest figures."""
    states = [with_the_party(OpenScenes(open_scenario(path))) for path in resources.examples()]
    states.sort(key=lambda state: len(state.mat.figures), reverse=True)
    for state in {state.rules.key: state for state in states}.values():
        try:
            _play(Series.of(state))
        except Refused as refusal:
            raise SmokeFailure(f"{state.title}: {word(refusal.message)}") from None
        yield f"playtest: {_GAMES} games of {state.title}, in worker processes"


def _play(series: Series) -> None:
    pool = Pool(series, 1, range(1, _GAMES + 1), _GAMES)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    try:
        while pool.running:
            require(time.monotonic() < deadline, "a playtest's workers do not answer")
            for _, record in pool.collect(1):
                require(record.finished, f"a simulated game did not finish. {record.error}")
    finally:
        pool.stop()
