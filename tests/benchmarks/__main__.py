"""python -m tests.benchmarks [--json] [MAP] prints the table of docs/speed.md."""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QEventLoop, QTimer

from myst_desktop.app import application
from tests.benchmarks import detail, launching, rules
from tests.benchmarks.frames import Bench, p95
from tests.benchmarks.scenes import ENEMIES, busy_state, on_a_map, with_three_storeys

TARGETS = {
    "drag_myst_vs_floor": ("<=", 2),
    "drag_trench_vs_floor": ("<=", 2),
    "ink_vs_floor": ("<=", 1.5),
    "drag_10x": ("<=", 1.3),
    "drag_storeys_vs_flat": ("<=", 1.5),
    "open_10x": ("<=", 10),
    "wall_10x": ("<=", 10),
    "area_10x": ("<=", 10),
    "start_vs_floor": ("<=", 1.75),
    "reach_vs_networkx": (">=", 4),
    "sight_vs_loop": (">=", 10),
    "route_vs_extremity": (">=", 20),
}


def idle_milliseconds():
    loop, before = QEventLoop(), time.process_time()
    QTimer.singleShot(1000, loop.quit)
    loop.exec()
    return 1000 * (time.process_time() - before)


def in_the_window(times, folder, others):
    """Each game's drag, the marker, and opening. The lesser figures go into `others`."""
    size, drags = "usual" if times == 1 else "large", {}
    for game in ("trench", "myst"):
        bench = Bench(busy_state(game, times))
        others[f"{size}: pick up after a rest in {game}, ms"] = bench.pick_up_after_a_rest()
        bench.close()
        bench = Bench(state := busy_state(game, times))
        drags[game] = bench.drag()
        others[f"{size}: pick up in {game}, ms"] = drags[game]["pick_up"]
        others[f"{size}: median drag frame in {game}, ms"] = drags[game]["typical"]
        if game == "myst":
            ink, cloth = bench.rub("M"), bench.rub("C")
            others[f"{size}: wet cloth frame, ms"] = cloth["frame"]
            others[f"{size}: undo a stroke, ms"] = ink["undo"]
            others[f"{size}: zoom frame, ms"] = bench.zoom()
            others[f"{size}: processor time in an idle second, ms"] = idle_milliseconds()
            others[f"{size}: fog after a step, ms"] = bench.fog_step()
        bench.close()
    painted, others[f"{size}: open until sharp, ms"] = launching.opening(state, folder)
    others[f"{size}: peak memory, MB"] = launching.peak_megabytes(folder)
    return drags, ink, painted


def storeys_against_flat(game, others):
    """The two windows take their frames in turn, so that both feel the same load."""
    flat = busy_state(game)
    benches = [Bench(with_three_storeys(flat)), Bench(flat)]
    for bench, name in zip(benches, ("three storeys", "flat"), strict=True):
        bench.gm.activate()
        others[f"{name}: pick up in {game}, ms"] = bench.pick_up()
    frames = [
        [
            bench.send(QEvent.Type.MouseMove, pixel)
            for bench, pixel in zip(benches, pair, strict=True)
        ]
        for pair in zip(*(bench.spiral() for bench in benches), strict=True)
    ]
    for bench in benches:
        assert len(bench.gm.lifted.lines) == ENEMIES and bench.gm.lifted.drag is not None
    for bench in benches:
        bench.close()
    return tuple(map(p95, zip(*frames, strict=True)))


def measure(folder):
    """Each key's two sides in milliseconds, to be divided, and the lesser figures."""
    others = {}
    drags, ink, opened = in_the_window(1, folder, others)
    large_drags, _, large_opened = in_the_window(10, folder, others)
    slower = max(drags, key=lambda game: drags[game]["frame"])
    walls, areas = detail.ten_times_the_wall(), detail.ten_times_the_area()
    others |= {f"detailed wall: {job}, ms": times[0] for job, times in walls.items()}
    sides = {
        "drag_myst_vs_floor": (drags["myst"]["frame"], drags["myst"]["floor"]),
        "drag_trench_vs_floor": (drags["trench"]["frame"], drags["trench"]["floor"]),
        "ink_vs_floor": (ink["frame"], ink["floor"]),
        "drag_10x": (large_drags[slower]["frame"], drags[slower]["frame"]),
        "drag_storeys_vs_flat": max(
            (storeys_against_flat(game, others) for game in drags),
            key=lambda times: times[0] / times[1],
        ),
        "open_10x": (large_opened, opened),
        "wall_10x": max(walls.values(), key=lambda times: times[0] / times[1]),
        "area_10x": max(areas.values(), key=lambda times: times[0] / times[1]),
        "start_vs_floor": launching.start_against_a_bare_window(),
        "reach_vs_networkx": rules.reach_against_networkx(busy_state("myst"))[::-1],
        "sight_vs_loop": rules.sight_against_a_loop(busy_state("myst", 10))[::-1],
        "route_vs_extremity": rules.route_against_extremity(busy_state("trench"))[::-1],
    }
    return sides, others


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MYST_DESKTOP_HOME"] = folder
        application()
        sides, others = measure(folder)
        for path in (Path(each) for each in sys.argv[1:] if each != "--json"):
            for game in ("myst", "trench"):
                bench = Bench(on_a_map(path, game))
                drag = bench.drag()
                others[f"{path.stem}: pick up in {game}, ms"] = drag["pick_up"]
                others[f"{path.stem}: drag frame in {game}, ms"] = drag["frame"]
                bench.close()
    ratios = {key: round(top / bottom, 2) for key, (top, bottom) in sides.items()}
    for key, (relation, target) in TARGETS.items():
        met = ratios[key] <= target if relation == "<=" else ratios[key] >= target
        top, bottom = sides[key]
        verdict = f"{relation} {target}: {'met' if met else 'MISSED'}"
        print(f"{key:22}{ratios[key]:8.2f}   {verdict:17}{top:9.2f} / {bottom:.2f} ms")
    for name, value in others.items():
        print(f"{name:48}{value:9.1f}")
    if "--json" in sys.argv:
        print(json.dumps(ratios))


if __name__ == "__main__":
    main()
