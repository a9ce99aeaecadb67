"""A scripted evening on the usual scene, and the longest that each step holds the window.

python -m tests.benchmarks.evening GAME [--processor] plays one, and prints a line for each step.
"""

import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QProgressBar

import resources
from engine.files import Scenario, open_scenario, save_scenario
from engine.play import Game
from myst_desktop import launch
from myst_desktop.app import application
from myst_desktop.smoke.input_driver import InputDriver
from tests.benchmarks.launching import run_python
from tests.benchmarks.scenes import busy_state
from tests.benchmarks.stalls import stall
from tests.gm import GM

_PATIENCE_SECONDS = 300


class Evening(GM):
    """The app as the command line opens it, at 1920 x 1080, up to its first frame."""

    def __init__(self, path):
        self.window = launch.first_window(path)
        self.window.showNormal()
        self.window.resize(1920, 1080)
        QApplication.processEvents()

    def settle(self):
        """Only by turns of the event loop, which paint no more than they do for a GM."""
        QApplication.processEvents()
        self.wait_until(lambda: self.view.settled)

    def wait_until(self, happened):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            QApplication.processEvents()
            if happened():
                return
            assert time.monotonic() < deadline
            time.sleep(0.001)

    def pause(self, seconds):
        """What was put off must be counted too."""
        end = time.monotonic() + seconds
        self.wait_until(lambda: time.monotonic() > end)

    def page(self):
        return next(w for w in QApplication.allWidgets() if hasattr(w, "runner") and w.isVisible())


def _settle_in(gm):
    InputDriver.__init__(gm, gm.window)
    gm.pause(1)
    assert len(gm.mat.strokes) == 2000 and len(gm.session.scenes) == 2


def _prepare(gm):
    gm.key("F4")
    gm.pause(0.5)
    assert not gm.session.state.playing


def _draw(gm, key, shelf, *places):
    before = getattr(gm.mat, shelf)
    gm.key(key)
    gm.drag(*places)
    gm.key("Esc", "V")
    assert getattr(gm.mat, shelf) != before


def _move(gm, across):
    mover = gm.mat.figures[0]
    gm.key("V")
    gm.drag(mover.at, (mover.at[0] + across, mover.at[1]))
    assert gm.mat.find(mover.id).at != mover.at


def _inspect(gm):
    gm.click(gm.mat.figures[0].at)
    gm.key("F2")
    assert gm.control("Name").text() == gm.mat.figures[0].name
    gm.view.setFocus()


def _retrace(gm, keys, times):
    for _ in range(times):
        before = gm.mat
        gm.key(keys)
        assert gm.mat != before


def _fog_on(gm):
    gm.menu("fog")
    assert gm.session.state.fog.on and gm.session.state.fog.seen


def _fog_steps(gm):
    before = gm.session.state.fog.seen
    for across in (1, 1, -3):
        _move(gm, across)
    assert gm.session.state.fog.seen != before


def _fog_brush(gm):
    gm.key("H", "H")
    gm.drag((2, 2), (6, 3), (9, 8))
    gm.key("V")
    assert gm.session.state.fog.revealed


def _change_scene(gm, keys):
    before = gm.session.scene_id
    gm.key(keys)
    gm.pause(0.3)
    assert gm.session.scene_id != before and len(gm.mat.strokes) >= 1900


def _save(gm):
    assert gm.session.modified
    gm.key("Ctrl+S")
    assert not gm.session.modified


def _analyse(gm, analysis):
    gm.menu(f"analysis:{analysis}")
    page = gm.page()
    gm.wait_until(lambda: not page.runner.running)
    assert page.reading is not None


def _playtest(gm):
    gm.key("Shift+F9")
    page = gm.page()
    assert page.runner.pool is not None, page.runner.problem
    (bar,) = page.findChildren(QProgressBar)
    gm.wait_until(lambda: bar.value() > 0 or page.runner.pool is None)
    assert bar.isVisible() and page.runner.run.played
    gm.push("Cancel")
    assert page.runner.pool is None


STEPS = {
    "settle in": _settle_in,
    "look ahead": partial(_change_scene, keys="Ctrl+PgDown"),
    "look back": partial(_change_scene, keys="Ctrl+PgUp"),
    "prepare": _prepare,
    "draw a stroke": lambda gm: _draw(gm, "M", "strokes", (4, 4), (20, 12), (40, 30)),
    "wipe": lambda gm: _draw(gm, "C", "strokes", (8, 20), (12, 22), (16, 20)),
    "draw a room": lambda gm: _draw(gm, "R", "terrain", (2, 2), (5, 4), (7, 6)),
    "move a figure": partial(_move, across=1),
    "inspect it": _inspect,
    "undo": partial(_retrace, keys="Ctrl+Z", times=4),
    "redo": partial(_retrace, keys="Ctrl+Y", times=4),
    "fog on": _fog_on,
    "move in fog": _fog_steps,
    "lift fog": _fog_brush,
    "draw a room in fog": lambda gm: _draw(gm, "R", "terrain", (40, 2), (42, 4), (45, 6)),
    "next scene": partial(_change_scene, keys="Ctrl+PgDown"),
    "scene before": partial(_change_scene, keys="Ctrl+PgUp"),
    "save": _save,
    **{key: partial(_analyse, analysis=key) for key in ("threat", "exposure", "contact", "checks")},
    "playtest": _playtest,
}


def _fail(*error):
    sys.__excepthook__(*error)
    os._exit(1)


def play(path, clock):
    # Qt only prints what a slot or a paint raises.
    sys.excepthook = _fail
    application()
    gm = Evening(path)
    for name, step in STEPS.items():
        total, held = stall(gm, partial(step, gm), clock)
        print(f"{name:24}{total:9.0f}{held:9.1f}", flush=True)
    assert open_scenario(path).game.state.mat == gm.mat
    gm.window.close()


def usual_scenes(game):
    """Two of them. Myst's figures get an example's sheet, without which no playtest starts."""
    state = busy_state(game)
    if game == "myst":
        example = open_scenario(resources.FOLDER / "examples" / "toll-at-wren-ford.mystmat")
        sheet = example.game.state.mat.figures[-1].sheet
        armed = (replace(figure, sheet=sheet) for figure in state.mat.figures)
        state = replace(state, mat=state.mat.put(*armed))
    return Scenario.of_scenes([Game(state=state)] * 2)


def longest_stalls(game, *options):
    """Milliseconds by step. The evening has a process of its own, so that nothing is warm."""
    # An installed program has its bytecode, also for what it loads late.
    run_python("-m", "compileall", "-q", "engine", "myst_desktop")
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, MYST_DESKTOP_HOME=home):
        path = Path(home) / "evening.mystmat"
        save_scenario(path, usual_scenes(game))
        lines = run_python("-m", __spec__.name, str(path), *options).splitlines()
    return {line[:24].strip(): float(line[33:]) for line in lines}


if __name__ == "__main__":
    what, *options = sys.argv[1:]
    if what.endswith(".mystmat"):
        play(Path(what), time.process_time if options else time.perf_counter)
    else:
        for name, held in longest_stalls(what, *options).items():
            print(f"{name:24}{held:9.1f} ms")
