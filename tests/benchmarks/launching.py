"""Starting the app, and opening a file."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

import resources
from engine.files import Scenario, save_scenario
from engine.play import Game
from tests.gm import GM
from tests.scenes import scene

_BARE = """
import os, numpy, shapely
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    def paintEvent(self, event):
        os._exit(0)
app = QApplication([])
window = Bare()
window.resize(1366, 768)
window.show()
app.exec()
"""
# The real command line, ended as soon as the example is on screen and sharp.
_APP = """
import os, sys
from myst_desktop.canvas.view import MatView
from myst_desktop.cli import main
paint = MatView.paintEvent
def paint_and_end(view, event):
    paint(view, event)
    if view._backdrop.sharp and view.mat_scene.drawing.mat.figures:
        os._exit(0)
MatView.paintEvent = paint_and_end
main(sys.argv[1:])
sys.exit(1)
"""
_AT_WORK = """
import sys
from pathlib import Path
from engine.files import open_scenario
from myst_desktop.app import application
from tests.benchmarks.frames import Bench
application()
bench = Bench(open_scenario(Path(sys.argv[1])))
bench.drag(), bench.rub("M"), bench.rub("C"), bench.zoom()
print(Path("/proc/self/status").read_text())
bench.close()
"""


def run_python(*arguments):
    """What a fresh interpreter prints."""
    # An installed program has its bytecode, as numpy and Qt do.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command, root = [sys.executable, *arguments], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def _launch(script, *arguments):
    start = time.perf_counter()
    run_python("-c", script, *arguments)
    return 1000 * (time.perf_counter() - start)


def start_against_a_bare_window():
    example = str(resources.FOLDER / "examples" / "toll-at-wren-ford.mystmat")
    # In the home of the other timings, the app would offer to recover their unsaved work.
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, MYST_DESKTOP_HOME=home):
        runs = [(_launch(_APP, example), _launch(_BARE)) for _ in range(8)][1:]
    return tuple(map(median, zip(*runs, strict=True)))


def opening(state, folder):
    """Milliseconds from the file to the first paint, and to the last sharp tile."""
    path, gm = Path(folder) / "opening.mystmat", GM(scene())
    save_scenario(path, Scenario(Game(state=state)))
    gm.window.resize(1920, 1080)
    gm.settle()
    start = time.perf_counter()
    gm.window.documents.open(path)
    gm.view.viewport().repaint()
    painted = time.perf_counter()
    while not gm.view.mat_scene.tiles.sharp:
        QApplication.processEvents()
    sharp = time.perf_counter()
    assert gm.mat == state.mat
    gm.window.autosave.close()
    gm.leave()
    return 1000 * (painted - start), 1000 * (sharp - start)


def peak_megabytes(folder):
    """Of an app of its own that opens the file last timed, and drags, draws, wipes and zooms."""
    if sys.platform != "linux":
        return float("nan")
    status = run_python("-c", _AT_WORK, str(Path(folder) / "opening.mystmat"))
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
