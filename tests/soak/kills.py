"""python -m tests.soak.kills [COUNT] kills the app at random moments while it edits and saves."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from engine.files import open_scenario
from engine.files.backups import Backups
from engine.files.snapshots import Snapshot


def edit_until_killed(path):
    """Each input draws one stroke, in one of three scenes. The count is printed once it shows."""
    from myst_desktop.app import application
    from tests.evening import evening
    from tests.gm import GM

    application()
    gm, rng = GM(evening()), random.Random(0)
    gm.reopen(path)
    gm.key("M")
    for count in range(1, 100_000):
        gm.press((rng.uniform(1, 9), rng.uniform(1, 13)))
        gm.release((rng.uniform(10, 19), rng.uniform(1, 13)))
        print(count, flush=True)
        if rng.random() < 0.4:
            gm.key("Ctrl+S")
        if rng.random() < 0.3:
            gm.key(rng.choice(["Ctrl+PgDown", "Ctrl+PgUp"]), "M")
        if rng.random() < 0.3 and gm.window.table["take_party"].isEnabled():
            gm.menu("take_party")


def strokes_in(scenario):
    """Raises unless it has all its scenes, and each character in exactly one."""
    states = [game.state for game in scenario.games().values()]
    party = sorted(each.name for state in states for each in state.party.figures(state.mat))
    assert (len(states), party) == (3, ["Ada", "Bo"])
    return sum(len(state.mat.strokes) for state in states)


def kill_once(folder, seed):
    """How many of the inputs that the GM saw were lost. Raises if a file is unreadable."""
    path, home = folder / "killed.mystmat", folder / "killed home"
    environment = {**os.environ, "MYST_DESKTOP_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-m", "tests.soak.kills", "--victim", str(path)]
    with subprocess.Popen(
        command,
        env=environment,
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as app:
        first = app.stdout.readline()
        time.sleep(random.Random(seed).uniform(0, 1.5))
        assert app.poll() is None, "the app stopped by itself"
        app.kill()
        shown = int((first + app.stdout.read()).split()[-1])
    for backup in Backups(home / "backups").listed():
        strokes_in(open_scenario(backup.path))
    snapshots = [Snapshot(each) for each in (home / "recovery").glob("*")]
    kept = [open_scenario(path), *(each.read().scenario for each in snapshots if each.exists())]
    return max(0, shown - max(map(strokes_in, kept)))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        edit_until_killed(Path(sys.argv[2]))
    lost = Counter()
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 200):
        with tempfile.TemporaryDirectory() as folder:
            lost[kill_once(Path(folder), seed)] += 1
    print("kills by inputs lost:", dict(sorted(lost.items())))
    sys.exit(max(lost) > 1)
