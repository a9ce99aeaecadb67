"""Random moves on tables with floors, checked against the solids themselves."""

import random

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from engine.mat import Mat, landscape, towards
from engine.play import Refused
from engine.trench.movement.reach import reach_of
from engine.trench.routes.standing import nearest_room
from tests.engine.trench.battle import EDITIONS, model, table
from tests.engine.trench.random_player import with_floors

SEEDS = [*((n, ()) for n in range(8)), *((n, ("FLYING",)) for n in range(4))]


def among_floors(seed, *kit):
    dice = random.Random(seed)
    mat = with_floors(dice, Mat(width=22, height=14))
    at, base = (dice.uniform(6, 14), dice.uniform(2, 11)), dice.choice([25, 32, 40])
    ada = replace(model("Ada", *at, *kit, base_mm=base), height=dice.choice([1.25, 1.25, 2.0]))
    ada = nearest_room(mat, ada, 9, lambda _: True, dice.choice([-3, 0, 3, 5, 6]))
    return replace(table(edition=EDITIONS[seed % 2]), mat=mat.put(ada))


def drops(state, count):
    """Places round the model, on every surface, each with its plan if it has one."""
    dice, (ada,) = random.Random(0), state.mat.figures
    for _ in range(count):
        point = towards(ada.at, dice.uniform(0, 360), dice.uniform(0.5, 8))
        for z in landscape(state.mat).surfaces.at(point):
            try:
                yield point, z, reach_of(state, ada).plan(point, daring=dice.randint(0, 2), level=z)
            except Refused:
                yield point, z, None


def struck(mat, ada, point, feet):
    """The walls and floors that a body there is in, other than those it could step on to."""
    base = shapely.Point(point).buffer(0.9 * ada.radius)
    return [
        piece
        for piece, _ in landscape(mat).near(base)
        if piece.sight == "blocks" and piece.height > max(feet, mat.storeys[0].level) + 1.01
        if piece.bottom < feet + ada.height - 0.01
    ]


@pytest.mark.parametrize(("seed", "kit"), SEEDS)
def test_no_walk_goes_through_a_solid_or_the_air_and_no_step_leaves_a_gap(seed, kit):
    state = among_floors(seed, *kit)
    mat, (ada,) = state.mat, state.mat.figures
    plans = [(point, z, plan) for point, z, plan in drops(state, 25) if plan]
    assert plans
    for point, z, plan in plans:
        at, level = ada.at, ada.z
        for step in plan.route.steps:
            assert (step.start, step.z) == (pytest.approx(at, abs=0.05), level)
            at, level = step.end, step.end_z
            for spot in np.linspace(step.start, step.end, 8).tolist() if step.is_walked else ():
                assert not struck(mat, ada, spot, step.z), step
                flies = reach_of(state, ada).mover.airborne
                assert flies or step.z in landscape(mat).surfaces.at(spot), step
        assert (at, level) == (pytest.approx(point), z)


@pytest.mark.parametrize(("seed", "kit"), SEEDS)
def test_the_shading_of_each_storey_agrees_with_the_drop(seed, kit):
    state = among_floors(seed, *kit)
    reach, wrong = reach_of(state, state.mat.figures[0]), []
    for point, z, plan in drops(state, 40):
        storey = state.mat.storey_at(z)
        surfaces = landscape(state.mat).surfaces.at(point)
        alone = sum(state.mat.storey_at(each) == storey for each in surfaces) == 1
        walk, risky = reach.areas(level=z)
        shaded, spot = walk | risky, shapely.Point(point)
        if plan and not plan.why_not and not shaded.dwithin(spot, 0.3):
            wrong.append(("unshaded", point, z, plan.route.cost))
        if alone and not plan and shaded.buffer(-0.3).contains(spot):
            wrong.append(("refused", point, z))
    assert wrong == []
