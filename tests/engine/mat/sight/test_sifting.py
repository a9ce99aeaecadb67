import random

import pytest
from msgspec.structs import replace

from engine.mat import line_of_fire, lines_of_fire
from tests.benchmarks.scenes import busy_state, cave, with_three_storeys


@pytest.mark.parametrize(
    "make", [lambda: with_three_storeys(busy_state("trench")), lambda: cave(90)]
)
def test_many_lines_at_once_have_the_verdicts_of_each_alone(make, monkeypatch):
    mat, rng = make().mat, random.Random(1)
    targets, verdicts = mat.figures[1:], set()
    for _ in range(12):
        # On corners and edges of cells too, where the walls are.
        at, z = (rng.randint(30, 66) / 2, rng.randint(20, 48) / 2), rng.choice((0.0, 0.0, 3.0))
        shooter = replace(mat.figures[0], at=at, z=z)
        together = [line.verdict for line in lines_of_fire(mat, shooter, targets)]
        with monkeypatch.context() as patch:
            patch.setattr("engine.mat.sight.sifting._WORTH_SIFTING", 10**9)
            assert together == [line_of_fire(mat, shooter, each).verdict for each in targets]
        verdicts.update(together)
    assert {"clear", "blocked"} <= verdicts
