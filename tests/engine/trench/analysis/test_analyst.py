"""The analyses' quick search is held to the referee."""

import math
import random
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from engine.files import open_scenario
from engine.mat import Objective, Token, Zone, make_piece
from engine.mat.geometry.outlines import rectangle
from engine.play import Refused
from engine.play.analysis import check_layout, finished, time_to_contact
from engine.trench.analysis.analyst import TrenchAnalyst, lattice_for
from engine.trench.movement.charges import weigh_charge
from engine.trench.movement.reach import reach_of
from engine.trench.routes.network import RISKY, SAFE
from engine.trench.routes.standing import moved, nearest_room, no_room
from engine.trench.shots import weigh_shot
from tests.engine.trench.battle import EDITIONS, across, box, gun, model, table
from tests.engine.trench.routes.test_among_floors import among_floors

VESPER = Path(__file__).parents[4] / "resources" / "examples" / "vesper-cross.mystmat"
AREAS = ["building", "hill", "mud", "barbed_wire", "chasm", "rock", "deep_water", "furniture"]


def cluttered(seed, *kit):
    dice = random.Random(seed)

    def near():
        return dice.uniform(6, 22), dice.uniform(4, 18)

    pieces = []
    for kind in AREAS:
        x, y = near()
        pieces.append(box(kind, x, y, x + dice.uniform(1, 4), y + dice.uniform(1, 4)))
    for kind in ("wall", "ruined_wall", "low_wall"):
        x, y = near()
        pieces.append(make_piece(kind, [(x, y), (x + dice.uniform(-4, 4), y + 4)]))
    state = table(*pieces, edition=EDITIONS[seed % 2])
    cast = model("Ada", 14, 12, *kit, base_mm=dice.choice([25, 32, 40])), model("Rex", *near())
    for each in cast:
        alone = state.mat.figures
        room = nearest_room(
            state.mat,
            each,
            9,
            lambda f, alone=alone: f.z >= 0 and all(math.dist(f.at, o.at) > 4 for o in alone),
        )
        state = replace(state, mat=state.mat.put(room))
    return state


def disagreements(state, figure, count, seed=0):
    """Of some places: those reached that the referee refuses, and those missed or overpriced.

    Each place is tried twice: going round all risks, and taking them.
    """
    lattice, reach = lattice_for(state, figure), reach_of(state, figure)
    finished(lattice.survey())
    starts = lattice.costs_from(figure.at, figure.z, reach.inches)
    safe, _ = finished(lattice.spread(starts, rolls=False, pause=reach.inches / 2))
    cost, _ = finished(lattice.spread(starts, rolls=True, pause=reach.inches / 2))
    near = np.hypot(*(lattice.points - figure.at).T) < reach.inches
    # The referee lands a flyer on its one best line, and tries no other for the sake of a Dash.
    most = reach.inches / 2 if reach.mover.airborne else reach.inches
    refused, missed = [], []
    for place in random.Random(seed).sample(np.flatnonzero(near).tolist(), count):
        point = tuple(lattice.points[place].tolist())
        # A flyer has a place there for each height from which it sees that surface.
        same = (lattice.points == point).all(axis=1) & (lattice.levels == lattice.levels[place])
        same = np.flatnonzero(same & lattice.standing)
        stops = len(same) > 0
        for daring, costs in ((SAFE, safe), (RISKY, cost)):
            inches = costs[same].min(initial=math.inf)
            try:
                plan = reach.plan(point, daring=daring, level=float(lattice.levels[place]))
                exact = plan.route.cost if plan.daring <= daring and not plan.why_not else math.inf
            except Refused:
                exact = math.inf
            # A move that would end on someone's base steps aside, which the lattice does not count.
            if stops and inches <= most - 0.5 and exact > inches + 0.5:
                refused.append((point, daring, inches, exact))
            away = math.dist(point, figure.at) > 2 * figure.radius + 0.1
            if away and exact <= most and (not stops or inches > 1.05 * exact + 0.5):
                missed.append((point, daring, inches, exact))
    return refused, missed


@pytest.mark.parametrize(
    ("seed", "kit"), [*((n, ()) for n in range(10)), *((n, ("FLYING",)) for n in (0, 5, 7))]
)
def test_the_lattice_reaches_nothing_that_a_move_cannot_and_misses_little(seed, kit):
    state = cluttered(seed, *kit)
    refused, missed = disagreements(state, state.mat.figures[0], 40)
    assert refused == [] and len(missed) <= 8, missed


@pytest.mark.parametrize(
    ("seed", "kit"), [*((n, ()) for n in range(8)), *((n, ("FLYING",)) for n in (0, 1, 3))]
)
def test_on_tables_with_floors_too(seed, kit):
    state = among_floors(seed, *kit)
    refused, missed = disagreements(state, state.mat.figures[0], 40)
    assert refused == [] and len(missed) <= 8, missed


def test_on_vesper_cross_too():
    state = open_scenario(VESPER).game.state
    state = replace(state, rules=type(state.rules)(edition=state.rules.edition))
    for figure in state.mat.figures_in_play()[::3]:
        refused, missed = disagreements(state, figure, 40)
        assert refused == [] and len(missed) <= 8, missed


@pytest.mark.parametrize("seed", range(6))
def test_threat_is_never_less_than_what_the_referee_offers_now(seed):
    state = cluttered(seed, gun())
    ada, rex = state.mat.figures
    threat = finished(TrenchAnalyst().threat(state, 1))
    charge, shot = weigh_charge(state, ada, rex), weigh_shot(state, ada, gun(), rex)
    assert charge.why_not or not charge.chance or threat.engaged[rex.id].chance >= charge.chance
    assert shot.why_not or threat.shot[rex.id].chance >= shot.chance(state)


@pytest.mark.parametrize("seed", range(6))
def test_a_cell_is_charged_at_once_only_where_the_referee_allows_it(seed):
    state = cluttered(seed)
    ada, rex = state.mat.figures
    state = replace(state, mat=state.mat.without([rex.id]))
    engage = finished(TrenchAnalyst().threat(state, 1)).engage
    # A Dash comes off 21 times in 36, so anything surer is a charge from where it stands.
    sure = [cell for cell, menace in engage.items() if menace.chance > 0.6]
    for cell in random.Random(seed).sample(sure, 15):
        target = moved(state.mat, rex, state.mat.grid.centre(cell))
        if math.dist(target.at, ada.at) > 2.5 and not no_room(state.mat, target):
            there = replace(state, mat=state.mat.put(target))
            chances = (weigh_charge(there, ada, target, daring).chance for daring in (SAFE, RISKY))
            assert max(chances) >= engage[cell].chance - 1e-9, cell


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    "keywords", [(), ("SHOTGUN",), ("GRENADE",), ("+1 DICE",), ("FLAMETHROWER",)]
)
def test_a_shot_at_a_cell_has_the_referees_odds(edition, keywords):
    weapon = gun("HEAVY", *keywords, inches=16)
    state = table(box("building", 0, 10, 3, 14), model("Ada", 2.9, 12.5, weapon), edition=edition)
    shoot = finished(TrenchAnalyst().threat(state, 1)).shoot
    for x in range(3, 24):
        shot = weigh_shot(
            state, state.mat.figures[0], weapon, model("Rex", x + 0.5, 12.5, base_mm=25)
        )
        assert (shoot[x, 12].chance if (x, 12) in shoot else 0) == (
            0 if shot.why_not else shot.chance(state)
        )


def test_a_shot_at_an_enemy_counts_its_cover():
    things = model("Ada", 5, 12, gun("HEAVY")), across("low_wall", 12), model("Rex", 12.5, 12)
    (menace,) = finished(TrenchAnalyst().threat(table(*things), 1)).shot.values()
    assert menace.chance == pytest.approx(69 / 216)


def facing_zones(*things, **settings):
    zones = (Zone(points=rectangle((x, 0), (x + 4, 24)), side=n) for n, x in ((1, 0), (2, 32)))
    return table(*zones, *things, **settings)


def inches(state):
    goals = finished(time_to_contact(state, TrenchAnalyst())).goals
    return [[j and (j.rounds, j.length.values["inches"]) for j in goal.journeys] for goal in goals]


@pytest.mark.parametrize(("reach", "ours", "theirs"), [(0, 6.5, 18.5), (2, 4.0, 16.0)])
def test_a_zone_that_scores_is_reached_at_its_near_edge(reach, ours, theirs):
    # The bases start at x = 3.5 and 32.5. With a reach, their edge counts.
    field = Zone(points=rectangle((10, 8), (14, 16)), side=1, objective=Objective(reach=reach))
    found = [length for _, length in inches(facing_zones(field))[0]]
    assert found == pytest.approx([ours, theirs], abs=0.6)


def test_a_piece_that_scores_and_cannot_be_reached_is_a_finding():
    moat = box("rock", 14, 8, 22, 16, objective=Objective(reach=0), going="impassable")
    findings = finished(check_layout(facing_zones(moat), TrenchAnalyst()))
    assert "analysis.lost_objective" in [each.what.key for each in findings]


@pytest.mark.parametrize(("half", "expected"), [(0.75, 16.8), (3, 16.0)])
def test_the_climb_to_an_objective_on_a_block_is_counted(half, expected):
    # From x = 3.5, 3" up, to the roof's edge or on to 1.5" short of its middle.
    block = box("building", 18 - half, 12 - half, 18 + half, 12 + half)
    ours, theirs = inches(facing_zones(block, Token(at=(18, 12), kind="objective")))[0]
    assert ours == theirs == (3, pytest.approx(expected, abs=0.1))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("preset", ["deck", "building", "hill", "chasm", "mud", "rock"])
def test_a_mirrored_table_reads_the_same_from_both_sides(edition, preset):
    height = {"height": 3} if preset == "deck" else {}
    pieces = (box(preset, x, 3.3, x + 5.3, 22, **height) for x in (7, 23.7))
    goals = (Token(at=(x, 11), kind="objective") for x in (9, 18, 27))
    near, middle, far, enemy = inches(facing_zones(*pieces, *goals, edition=edition))
    assert near == far[::-1] and middle[0] == middle[1] and enemy[0] == enemy[1]


@pytest.mark.parametrize(("gap", "passes"), [(1.0, True), (0.95, False)])
def test_a_base_gets_through_a_gap_only_if_it_fits(gap, passes):
    rocks = box("rock", 10, -1, 14, 7.13), box("rock", 10, 7.13 + gap, 14, 25)
    state = table(*rocks, model("Ada", 5, 12, base_mm=25), Token(at=(20, 12), kind="objective"))
    assert (finished(check_layout(state, TrenchAnalyst())) == []) == passes
