"""python -m tests.benchmarks prints the table of docs/speed.md."""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QEventLoop, QTimer

from myst_desktop.app import application
from tests.benchmarks import detail, evening, launching, rules
from tests.benchmarks.frames import Bench, p95
from tests.benchmarks.pick_up import cold_pick_up
from tests.benchmarks.scenes import ENEMIES, busy_state, on_a_map, with_three_storeys

GAMES = ("trench", "myst")
SIZES = {"usual": 1, "large": 10}
TARGETS = {
    "pick_up_trench_vs_floor": ("<=", 60),
    "pick_up_myst_vs_floor": ("<=", 20),
    "longest_stall_vs_floor": ("<=", 120),
    "drag_myst_vs_floor": ("<=", 4),
    "drag_trench_vs_floor": ("<=", 4),
    "ink_vs_floor": ("<=", 1.5),
    "drag_10x": ("<=", 1.3),
    "drag_storeys_vs_flat": ("<=", 1.5),
    "open_10x": ("<=", 10),
    "wall_10x": ("<=", 10),
    "area_10x": ("<=", 10),
    "start_vs_floor": ("<=", 2.25),
    "reach_vs_networkx": (">=", 4),
    "sight_vs_loop": (">=", 10),
    "route_vs_extremity": (">=", 20),
}


def idle_milliseconds():
    loop, before = QEventLoop(), time.process_time()
    QTimer.singleShot(1000, loop.quit)
    loop.exec()
    return 1000 * (time.process_time() - before)


def worst(sides):
    return max(sides, key=lambda times: times[0] / times[1])


class Run:
    """A method for each key gives its two sides in milliseconds, to be divided.

    The lesser figures that it comes by go into `others`.
    """

    def __init__(self, folder):
        self.folder, self.others, self._drags = folder, {}, {}

    def pick_up_trench_vs_floor(self):
        return cold_pick_up(busy_state("trench"), self.folder)

    def pick_up_myst_vs_floor(self):
        return cold_pick_up(busy_state("myst"), self.folder)

    def longest_stall_vs_floor(self):
        sides = []
        for game in GAMES:
            stalls = evening.longest_stalls(game)
            self.others |= {f"stall in {game}: {step}, ms": ms for step, ms in stalls.items()}
            sides.append((max(stalls.values()), self._drag(game, "usual")[1]))
        return worst(sides)

    def drag_myst_vs_floor(self):
        return self._drag("myst", "usual")

    def drag_trench_vs_floor(self):
        return self._drag("trench", "usual")

    def ink_vs_floor(self):
        bench = Bench(busy_state("myst"))
        ink = bench.rub("M")
        bench.close()
        return ink["frame"], ink["floor"]

    def drag_10x(self):
        slower = max(GAMES, key=lambda game: self._drag(game, "usual")[0])
        return self._drag(slower, "large")[0], self._drag(slower, "usual")[0]

    def drag_storeys_vs_flat(self):
        return worst(map(self._storeys_against_flat, GAMES))

    def open_10x(self):
        usual, large = map(self._opening, SIZES)
        return large, usual

    def wall_10x(self):
        walls = detail.ten_times_the_wall()
        self.others |= {f"detailed wall: {job}, ms": times[0] for job, times in walls.items()}
        return worst(walls.values())

    def area_10x(self):
        return worst(detail.ten_times_the_area().values())

    def start_vs_floor(self):
        return launching.start_against_a_bare_window()

    def reach_vs_networkx(self):
        state = busy_state("myst")
        ours, theirs = rules.reach_against_networkx(state)
        self.others["usual: reach in myst from cold, ms"] = rules.reach_from_cold(state)
        self.others["usual: reach in myst when warm, ms"] = ours
        return theirs, ours

    def sight_vs_loop(self):
        return rules.sight_against_a_loop(busy_state("myst", 10))[::-1]

    def route_vs_extremity(self):
        return rules.route_against_extremity(busy_state("trench"))[::-1]

    def lesser_figures(self, size):
        """Those that come with no key."""
        others, times = self.others, SIZES[size]
        for game in GAMES:
            self._drag(game, size)
            bench = Bench(busy_state(game, times))
            others[f"{size}: pick up after a rest in {game}, ms"] = bench.pick_up_after_a_rest()
            bench.close()
        bench = Bench(busy_state("myst", times))
        others[f"{size}: undo a stroke, ms"] = bench.rub("M")["undo"]
        others[f"{size}: wet cloth frame, ms"] = bench.rub("C")["frame"]
        others[f"{size}: zoom frame, ms"] = bench.zoom()
        others[f"{size}: processor time in an idle second, ms"] = idle_milliseconds()
        others[f"{size}: fog after a step, ms"] = bench.fog_step()
        bench.close()

    def over_a_map(self, path):
        for game in GAMES:
            bench = Bench(on_a_map(path, game))
            drag = bench.drag()
            self.others[f"{path.stem}: pick up in {game}, ms"] = drag["pick_up"]
            self.others[f"{path.stem}: drag frame in {game}, ms"] = drag["frame"]
            bench.close()

    def _drag(self, game, size):
        """The app's frame and the floor's. Each drag is made once, whichever keys share it."""
        if (game, size) not in self._drags:
            bench = Bench(busy_state(game, SIZES[size]))
            drag = bench.drag()
            bench.close()
            self.others[f"{size}: pick up in {game}, ms"] = drag["pick_up"]
            self.others[f"{size}: first drag frame in {game}, ms"] = drag["first"]
            self.others[f"{size}: median drag frame in {game}, ms"] = drag["typical"]
            self._drags[game, size] = drag["frame"], drag["floor"]
        return self._drags[game, size]

    def _opening(self, size):
        painted, sharp = launching.opening(busy_state("myst", SIZES[size]), self.folder)
        self.others[f"{size}: open until sharp, ms"] = sharp
        self.others[f"{size}: peak memory, MB"] = launching.peak_megabytes(self.folder)
        return painted

    def _storeys_against_flat(self, game):
        """The two windows take their frames in turn, so that both feel the same load."""
        flat = busy_state(game)
        benches = [Bench(with_three_storeys(flat)), Bench(flat)]
        for bench, name in zip(benches, ("three storeys", "flat"), strict=True):
            bench.gm.activate()
            self.others[f"{name}: pick up in {game}, ms"] = bench.pick_up()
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


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("maps", nargs="*", type=Path, metavar="MAP", help="adds a drag over it")
    parser.add_argument("--json", action="store_true", help="ends with the ratios on one line")
    parser.add_argument("--only", nargs="+", choices=TARGETS, metavar="KEY", help="only these keys")
    return parser.parse_args()


def main():
    asked = arguments()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MYST_DESKTOP_HOME"] = folder
        application()
        run = Run(folder)
        sides = {key: getattr(run, key)() for key in asked.only or TARGETS}
        for size in () if asked.only else SIZES:
            run.lesser_figures(size)
        for path in asked.maps:
            run.over_a_map(path)
    ratios = {key: round(top / bottom, 2) for key, (top, bottom) in sides.items()}
    for key, (top, bottom) in sides.items():
        relation, target = TARGETS[key]
        met = ratios[key] <= target if relation == "<=" else ratios[key] >= target
        verdict = f"{relation} {target}: {'met' if met else 'MISSED'}"
        print(f"{key:25}{ratios[key]:8.2f}   {verdict:17}{top:9.2f} / {bottom:.2f} ms")
    for name, value in sorted(run.others.items()):
        print(f"{name:48}{value:9.1f}")
    if asked.json:
        print(json.dumps(ratios))


if __name__ == "__main__":
    main()
