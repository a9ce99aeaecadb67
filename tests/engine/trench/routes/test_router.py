"""However much was worked out before, and for whom, a model gets the same route."""

import random

import numpy as np
import pytest
from msgspec.structs import replace

from engine.mat import landscape, towards
from engine.mat.geometry.arrays import segments
from engine.play import Refused
from engine.trench.movement.charge_routes import charges_of
from engine.trench.movement.reach import reach_of
from engine.trench.routes import ground
from engine.trench.routes.standing import nearest_room
from tests.engine.trench.battle import EDITIONS, Battle, box, model
from tests.engine.trench.random_player import random_table


def skirmish(seed):
    dice = random.Random(seed)
    state = random_table(dice, EDITIONS[seed % 2], floors=seed % 4 > 1)
    mat = state.mat
    for each in mat.figures_in_play():
        there = replace(each, at=(dice.uniform(4, 18), dice.uniform(2, 12)))
        mat = mat.put(nearest_room(mat, there, 9, lambda _: True, dice.choice([0, 3])))
    return replace(state, mat=mat)


def routes(states, mover, seed):
    """Each is asked of the next of the states."""
    dice, mat = random.Random(seed), next(states).mat
    for _ in range(10):
        point = towards(mover.at, dice.uniform(0, 360), dice.uniform(1, 8))
        level, daring = dice.choice(landscape(mat).surfaces.at(point)), dice.choice((0, 0, 1, 2))
        try:
            yield reach_of(next(states), mover).plan(point, daring=daring, level=level).route
        except Refused:
            yield None
    for enemy in mat.enemies_of(mover):
        approach = charges_of(next(states), mover).approach([enemy])
        yield approach and approach.route


def afresh(state):
    while True:
        yield replace(state, mat=replace(state.mat))


@pytest.mark.parametrize("seed", range(6))
def test_a_straight_line_or_an_aimed_search_gives_the_route_that_the_overlay_showed(seed):
    state = skirmish(seed)
    mover = state.mat.figures_in_play()[0]
    reach_of(state, mover).areas()
    shown = list(routes(iter(lambda: state, None), mover, seed))
    assert any(shown) and list(routes(afresh(state), mover, seed)) == shown


@pytest.mark.parametrize("seed", range(4))
def test_a_table_worked_out_whole_gives_the_prices_that_its_parts_do(seed, monkeypatch):
    state = skirmish(seed)
    mover = state.mat.figures_in_play()[0]
    whole = [route and route.cost for route in routes(afresh(state), mover, seed)]
    monkeypatch.setattr(ground, "_MOST_SQUARE_INCHES", 0)
    parts = [route and route.cost for route in routes(afresh(state), mover, seed)]
    assert whole == pytest.approx(parts, abs=0.05)


def test_models_of_one_gait_share_the_ground_until_the_terrain_changes():
    def ground_of(state, name):
        mover = next(each for each in state.mat.figures if each.name == name)
        return reach_of(state, mover).stretch().router.relief.ground

    models = model("Ada", 5, 10), model("Bo", 25, 3), model("Cy", 5, 3, base_mm=40)
    state = Battle(box("mud", 7, 8, 9, 12), *models).state
    first = ground_of(state, "Ada")
    moved = replace(state, mat=state.mat.put(replace(state.mat.figures[0], at=(15.0, 9.0))))
    built_on = replace(state, mat=state.mat.put(box("building", 1, 1, 3, 3)))
    assert ground_of(moved, "Ada") is ground_of(moved, "Bo") is first
    assert first not in (ground_of(state, "Cy"), ground_of(built_on, "Ada"))


@pytest.mark.parametrize("seed", range(4))
def test_the_sieves_for_lines_agree_with_the_exact_tests(seed):
    state = skirmish(seed)
    network = reach_of(state, state.mat.figures_in_play()[0]).stretch().network
    fence, eye = network.floors[0].walkable, network.points[0]
    points = np.random.default_rng(seed).uniform(-3, 25, (600, 2))
    hidden = fence.surely_hides(eye, points)
    crossed = fence.is_crossed(segments(np.broadcast_to(eye, points.shape), points))
    assert crossed[hidden].all() and hidden.sum() > crossed.sum() / 2

    nodes, spots = np.arange(len(network.points)), points[:20]
    node, spot = np.divmod(np.arange(len(nodes) * len(spots)), len(spots))
    grazed = network.tangents.grazes(node, spots[spot] - network.points[node])
    assert np.array_equal(network.tangents.towards(nodes, spots), (node[grazed], spot[grazed]))
