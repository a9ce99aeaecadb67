"""What ten times the points in an outline cost. `python -m tests.benchmarks.detail` prints it."""

import time

from msgspec.structs import replace

from engine.mat import lines_of_fire, towards
from engine.mat.sight.field_of_view import field_of_view
from engine.myst.routes.reach import Reach as MystReach
from engine.myst.routes.step_costs import Footing, Stance
from engine.trench.movement.charges import charge_candidates
from engine.trench.movement.reach import reach_of
from engine.trench.routes.standing import moved, no_room, snapped
from tests.benchmarks.scenes import cave

POINTS = 1300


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


def _fog(state, mover):
    assert field_of_view(state.mat, mover).area > 50


def _myst_reach(state, mover):
    start = Stance(mover.anchor(state.mat.grid), 0)
    assert len(MystReach(Footing(state.mat, mover, "multiply"), start, 12).costs) > 50


JOBS = {
    "reach": _reach,
    "charges": _charges,
    "placing": _placing,
    "lines of fire": _fire,
    "fog": _fog,
    "reach in Myst": _myst_reach,
}


def _milliseconds(job, points, preset):
    """The best of three, each on a new mat so that nothing is remembered."""
    times = []
    for seed in range(3):
        state = cave(points, seed, preset)
        start = time.process_time()
        job(state, state.mat.figures[0])
        times.append(1000 * (time.process_time() - start))
    return min(times)


def _both(job, preset):
    return _milliseconds(job, 10 * POINTS, preset), _milliseconds(job, POINTS, preset)


def ten_times_the_wall():
    """For each job, its milliseconds with ten times the points and with the usual number."""
    return {name: _both(job, "wall") for name, job in JOBS.items()}


def ten_times_the_area():
    """The same for the reach, by each kind of area."""
    return {preset: _both(_reach, preset) for preset in ("building", "chasm", "mud", "fire")}


if __name__ == "__main__":
    for name, (detailed, usual) in (ten_times_the_wall() | ten_times_the_area()).items():
        print(f"{name:16}{detailed / usual:6.1f}{detailed:9.1f} / {usual:.1f} ms")
