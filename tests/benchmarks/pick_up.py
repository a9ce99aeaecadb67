"""A first pick-up, each in a process of its own so that nothing is remembered or imported yet."""

import json
import sys
from pathlib import Path
from statistics import median

from engine.files import Scenario, open_scenario, save_scenario
from engine.play import Game
from myst_desktop.app import application
from tests.benchmarks.frames import Bench
from tests.benchmarks.launching import run_python

RUNS = 3


def cold_pick_up(state, folder):
    """The median milliseconds of a pick-up, and of the floor's frame in the drag that follows."""
    path = Path(folder) / "pick-up.mystmat"
    save_scenario(path, Scenario(Game(state=state)))
    runs = [json.loads(run_python("-m", __spec__.name, str(path))) for _ in range(RUNS)]
    return tuple(map(median, zip(*runs, strict=True)))


if __name__ == "__main__":
    application()
    bench = Bench(open_scenario(Path(sys.argv[1])))
    drag = bench.drag()
    bench.close()
    print(json.dumps([drag["pick_up"], drag["floor"]]))
