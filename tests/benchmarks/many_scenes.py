"""python -m tests.benchmarks.many_scenes compares a scenario of 30 scenes with one of one.

With --processor it counts processor time, for a machine that is busy with other work.
"""

import os
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from engine.files import Scenario, picture_name, save_scenario
from engine.mat import Background, Stroke
from engine.play import Edit, Game
from engine.play.scenes.commands import enrolled
from myst_desktop.app import application
from myst_desktop.core.picture_formats import encode_picture
from tests.benchmarks.scenes import busy_state
from tests.gm import GM
from tests.scenes import scene

SCENES, TARGET, ROUNDS, INPUTS = 30, 1.5, 7, 15
clock = time.process_time if "--processor" in sys.argv else time.perf_counter


def scenario_of(count, *, with_maps):
    """Every scene is a busy mat. A map is a picture of its own, of about 1 MB."""
    busy, pictures, states = busy_state("myst"), {}, []
    for number in range(count):
        state = replace(busy, title=f"Scene {number}")
        if with_maps:
            noise = random.Random(number).randbytes(700 * 500 * 3)
            data = encode_picture(QImage(noise, 700, 500, QImage.Format.Format_RGB888))
            pictures[name := picture_name(data)] = data
            shown = Background(picture=name, at=(0.0, 0.0), size=(busy.mat.width, busy.mat.height))
            state = replace(state, mat=state.mat.with_background(0, shown))
        states.append(state)
    states[0] = enrolled(states[0], [each.id for each in busy.mat.figures if each.side == 1])
    return Scenario.of_scenes([Game(state=state) for state in states], pictures)


def milliseconds(path):
    """From the file to the first paint; then from an input until its snapshot is on disk."""
    gm = GM(scene())
    start = clock()
    gm.window.documents.open(path)
    gm.view.viewport().repaint()
    painted, snapshots = clock() - start, []
    gm.settle()
    QTest.qWait(1000)
    gm.window.autosave.wait()
    for number in range(INPUTS):
        stroke = Stroke(paths=(((1.0, 1.0 + number), (5.0, 2.0)),))
        start = clock()
        assert gm.session.do(Edit((stroke,)))
        assert gm.window.autosave.wait() is None
        snapshots.append(clock() - start)
    gm.window.autosave.close()
    gm.leave()
    return 1000 * painted, 1000 * snapshots[0], 1000 * median(snapshots)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MYST_DESKTOP_HOME"] = folder
        application()
        for with_maps in (False, True):
            paths = [Path(folder) / f"{count}.mystmat" for count in (SCENES, 1)]
            for path in paths:
                save_scenario(path, scenario_of(int(path.stem), with_maps=with_maps))
            print("A picture in each scene" if with_maps else "Drawn scenes")
            # In turn, so that both feel the same load. The quickest round is the least disturbed.
            runs = [[milliseconds(path) for path in paths] for _ in range(ROUNDS)]
            for column, job in enumerate(("first paint", "first snapshot", "later snapshots")):
                many, one = (min(run[file][column] for run in runs) for file in (0, 1))
                verdict = "met" if many <= TARGET * one else "MISSED"
                print(f"  {job:18}{many / one:6.2f}  {verdict:8}{many:7.1f} / {one:.1f} ms")


if __name__ == "__main__":
    main()
