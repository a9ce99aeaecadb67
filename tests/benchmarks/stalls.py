"""The heaviest things that a GM can ask for: how long each takes, and how long it holds the window.

python -m tests.benchmarks.stalls [WORD] runs only those whose name has WORD in it.
"""

import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from engine.mat import Figure, Mat, Template
from engine.myst import MystRules
from engine.myst.status import Status
from engine.play import Edit, State
from engine.trench import Profile
from myst_desktop.app import application
from myst_desktop.features.exporting.by_extension import export
from tests.benchmarks.scenes import busy_state
from tests.gm import GM


def stall(gm, work, clock=time.process_time):
    """Milliseconds: in all, and the most between two turns of the event loop."""
    turns = [clock()]
    timer = QTimer(interval=0)
    timer.timeout.connect(lambda: turns.append(clock()))
    timer.start()
    work()
    gm.settle()
    timer.stop()
    turns.append(clock())
    return 1000 * (turns[-1] - turns[0]), 1000 * max(map(float.__sub__, turns[1:], turns))


def _large_scene(folder):
    gm = GM(busy_state("myst", 10))
    gm.menu("prepare")
    keys = partial(partial, gm.key)
    yield gm, "select all", keys("Ctrl+A")
    yield gm, "nudge all", keys("Right")
    yield gm, "undo the nudge", keys("Ctrl+Z")
    yield gm, "copy all", keys("Ctrl+C")
    yield gm, "duplicate all", keys("Ctrl+D")
    yield gm, "undo the duplicate", keys("Ctrl+Z")
    yield gm, "paste all", keys("Ctrl+V")
    yield gm, "delete all", keys("Del")
    gm.session.path = folder / "large.mystmat"
    yield gm, "save", keys("Ctrl+S")
    yield gm, "open", partial(gm.window.documents.open, gm.session.path)
    yield gm, "export a PNG", partial(export, gm.session.scenario(), folder / "large.png")
    yield gm, "fog", partial(gm.menu, "fog")
    yield gm, "copy guide", partial(gm.menu, "copy_guide")
    gm.leave()


def _crowd(folder):
    spots = ((n % 50 * 2 + 0.5, n // 50 * 2 + 0.5) for n in range(2000))
    figures = (Figure(name=f"F{n}", at=at, side=1 + n % 2) for n, at in enumerate(spots))
    gm = GM(State(mat=Mat(width=100, height=100).put(*figures), rules=MystRules(), playing=True))
    yield gm, "F6", partial(gm.key, "F6")
    yield gm, "roll for everyone", partial(gm.menu, "myst.roll_all")
    yield gm, "undo", partial(gm.key, "Ctrl+Z")
    yield gm, "select all", partial(gm.key, "Ctrl+A")
    gm.leave()


def _widest_mat(folder):
    ada, orc = Figure(name="Ada", at=(150.5, 150.5)), Figure(name="Orc", at=(9.5, 9.5), side=2)
    gm = GM(State(mat=Mat(width=300, height=300).put(ada, orc), rules=MystRules()))

    def exposure():
        gm.menu("analysis:exposure")
        panel = next(each for each in QApplication.allWidgets() if hasattr(each, "runner"))
        while panel.runner.running:
            QApplication.processEvents()

    circle = Template(shape="circle", origin=(150, 150), size=300)
    yield gm, "radius 300", partial(gm.session.do, Edit((circle,)))
    yield gm, "zoom under it", partial(gm.key, "+")
    gm.key("Ctrl+Z")
    yield gm, "Exposure", exposure
    gm.leave()


def _runner(folder):
    state = busy_state("trench")
    mover = replace(state.mat.figures[0], sheet=Profile(move=30))
    gm = GM(replace(state, mat=state.mat.put(mover)))
    yield from _dragged(gm, mover, (mover.at[0] + 9, mover.at[1] + 5))


def _sprinter(folder):
    state = busy_state("myst", 10)
    mover = state.mat.figures[0]
    gm = GM(replace(state, rules=MystRules(statuses={mover.id: Status(pm=99)})))
    yield from _dragged(gm, mover, (mover.at[0] + 30, mover.at[1] + 20))


def _dragged(gm, mover, to):
    yield gm, "pick up", partial(gm.press, mover.at)
    yield gm, "drag", partial(gm.move, to)
    yield gm, "drop", partial(gm.release, to)
    gm.leave()


SCENES = {
    "large scene": _large_scene,
    "2,000 figures": _crowd,
    "300 x 300": _widest_mat,
    "Movement 30": _runner,
    "99 PM": _sprinter,
}


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MYST_DESKTOP_HOME"] = folder
        application()
        print(f"{'processor time, ms':40}{'in all':>9}{'held':>9}")
        for scene, steps in SCENES.items():
            if all(word in scene for word in sys.argv[1:]):
                for gm, name, work in steps(Path(folder)):
                    total, held = stall(gm, work)
                    print(f"{f'{scene}: {name}':40}{total:9.0f}{held:9.0f}", flush=True)


if __name__ == "__main__":
    main()
