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
    """Each input draws one stroke. The count is printed once the stroke is on screen."""
    from myst_desktop.app import application
    from tests.gm import GM
    from tests.scenes import scene

    application()
    gm, rng = GM(scene()), random.Random(0)
    gm.reopen(path)
    gm.key("M")
    for count in range(1, 100_000):
        gm.press((rng.uniform(1, 9), rng.uniform(1, 13)))
        gm.release((rng.uniform(10, 19), rng.uniform(1, 13)))
        print(count, flush=True)
        if rng.random() < 0.4:
            gm.key("Ctrl+S")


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
        time.sleep(random.Random(seed).uniform(0, 0.5))
        assert app.poll() is None, "the app stopped by itself"
        app.kill()
        shown = int((first + app.stdout.read()).split()[-1])
    for backup in Backups(home / "backups").listed():
        open_scenario(backup.path)
    snapshots = [Snapshot(each) for each in (home / "recovery").glob("*")]
    kept = [open_scenario(path), *(each.read().scenario for each in snapshots if each.exists())]
    return max(0, shown - max(len(scenario.game.state.mat.strokes) for scenario in kept))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        edit_until_killed(Path(sys.argv[2]))
    lost = Counter()
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 200):
        with tempfile.TemporaryDirectory() as folder:
            lost[kill_once(Path(folder), seed)] += 1
    print("kills by inputs lost:", dict(sorted(lost.items())))
    sys.exit(max(lost) > 1)
