"""What ten times the points in a wall cost. `python -m tests.benchmarks.detail` prints each job."""

import time

from msgspec.structs import replace

from engine.mat import lines_of_fire, towards
from engine.myst.reach import Reach as MystReach
from engine.myst.steps import Footing, Stance
from engine.trench.charges import charge_candidates
from engine.trench.reach import reach_of
from engine.trench.routes.standing import moved, no_room, snapped
from tests.benchmarks.scenes import cave

POINTS = 4000


def _spots(mover):
    return [towards(mover.at, 37 * n, 1 + n * 0.15) for n in range(50)]


def _reach(state, mover):
    walk, _ = reach_of(state, mover).areas()
    assert walk.area > 50


def _charges(state, mover):
    assert any(each.chance for each in charge_candidates(state, mover))


def _placing(state, mover):
    mat = state.mat
    places = (moved(mat, mover, snapped(mat, mover, spot)) for spot in _spots(mover))
    assert sum(no_room(mat, there) is None for there in places) > 10


def _fire(state, mover):
    for spot in _spots(mover):
        lines_of_fire(state.mat, replace(mover, at=spot), state.mat.enemies_of(mover))


def _myst_reach(state, mover):
    start = Stance(mover.anchor(state.mat.grid), 0)
    assert len(MystReach(Footing(state.mat, mover, "multiply"), start, 12).costs) > 50


JOBS = {
    "reach": _reach,
    "charges": _charges,
    "placing": _placing,
    "lines of fire": _fire,
    "reach in Myst": _myst_reach,
}


def _milliseconds(job, points):
    """The best of three, each on a new mat so that nothing is remembered."""
    times = []
    for seed in range(3):
        state = cave(points, seed)
        start = time.process_time()
        job(state, state.mat.figures[0])
        times.append(1000 * (time.process_time() - start))
    return min(times)


def ten_times_the_wall():
    """For each job, its milliseconds with ten times the points and with the usual number."""
    return {
        name: (_milliseconds(job, 10 * POINTS), _milliseconds(job, POINTS))
        for name, job in JOBS.items()
    }


if __name__ == "__main__":
    for name, (detailed, usual) in ten_times_the_wall().items():
        print(f"{name:16}{detailed / usual:6.1f}{detailed:9.1f} / {usual:.1f} ms")
