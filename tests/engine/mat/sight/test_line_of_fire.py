import random

import numpy as np
import pytest
import shapely

from engine.mat import line_of_fire, lines_of_fire, silhouette, towards
from engine.play import Edit
from tests.scenes import figure, patch, scene, wall

ARCHER, TARGET = figure("Archer", 2, 5), figure("Target", 10, 5, side=2)


def fire(*drawn, archer=ARCHER, target=TARGET):
    """Each thing is drawn in turn, as the GM would, so walls are welded."""
    mat = scene(archer, target).mat
    for thing in drawn:
        mat = Edit((thing,)).applied(mat)
    return line_of_fire(mat, *mat.figures[:2])


@pytest.mark.parametrize(
    ("gap", "verdict"),
    [(0, "blocked"), (0.004, "blocked"), (0.09, "blocked"), (0.3, "obstructed"), (0.5, "clear")],
)
def test_sight_leaks_only_through_a_real_gap(gap, verdict):
    assert fire(wall((6, 0), (6, 5 - gap / 2)), wall((6, 5 + gap / 2), (6, 9))).verdict == verdict


def test_a_new_wall_welds_an_old_end_that_just_misses_its_side():
    assert fire(wall((6, 0), (6, 4.97)), wall((5, 5.02), (7, 5.02), (7, 9))).verdict == "blocked"


def test_a_wall_that_just_misses_its_own_start_is_closed():
    assert fire(wall((9, 5.02), (9, 7), (12, 7), (12, 3), (9, 3), (9, 4.97))).verdict == "blocked"


@pytest.mark.parametrize("end", [(2, 5), (2, 5.49), (10, 5.49)])
def test_a_wall_end_at_the_eye_or_touching_a_base_gives_a_valid_answer(end):
    assert fire(wall(end, (end[0], 12))).share == pytest.approx(1, abs=0.01)


def test_screens_and_figures_obstruct_but_never_block():
    line = fire(patch("gas", 5, 0, 7, 9), figure("Bystander", 8, 5))
    assert (line.verdict, line.share) == ("obstructed", 1)
    assert {getattr(each, "preset", each.name) for each in line.in_the_way} == {"gas", "Bystander"}


def test_smoke_that_holds_both_figures_still_obstructs():
    assert fire(patch("gas", 0, 0, 15, 9)).verdict == "obstructed"


def test_windows_mud_and_things_behind_the_target_are_not_in_the_way():
    around = (wall((6, 0), (6, 9), preset="window"), patch("mud", 4, 0, 5, 9), figure("Far", 12, 5))
    assert fire(*around).verdict == "clear"


def test_one_must_go_to_the_edge_of_a_roof_to_see_down():
    roof = patch("building", 0, 0, 7, 9)
    assert fire(roof, archer=figure("Archer", 2, 5, z=3)).verdict == "blocked"
    assert fire(roof, archer=figure("Archer", 6.5, 5, z=3)).verdict == "clear"


def test_the_silhouette_is_hidden_on_the_side_where_the_wall_is():
    mat = scene(ARCHER, TARGET, wall((6, 5), (6, 9))).mat
    seen = silhouette(mat, *mat.figures)
    # The archer looks east, so south is to its right.
    assert seen.hidden.bounds == pytest.approx((0, 0, 25 / 25.4 / 2, 1.25), abs=1e-6)


def test_the_share_agrees_with_casting_rays():
    rng = random.Random(4)
    for _ in range(25):
        walls = [
            wall(
                *[(rng.uniform(4, 9), rng.uniform(4, 6)) for _ in "ab"], height=rng.uniform(0.3, 2)
            )
            for _ in range(2)
        ]
        mat = scene(figure("Archer", 2, 5, z=rng.uniform(0, 2)), TARGET, *walls).mat
        archer, target = mat.figures
        eye_z, seen = archer.z + archer.height, []
        for aside in np.linspace(-1, 1, 201)[1::2] * target.radius:
            ray, lowest = shapely.LineString([archer.at, (10, 5 + aside)]), 0
            for piece in walls:
                if not (hit := ray.intersection(piece.shape())).is_empty:
                    lowest = max(lowest, eye_z + (piece.height - eye_z) / ((hit.x - 2) / 8))
            seen.append(max(0, 1 - lowest / target.height))
        assert line_of_fire(mat, archer, target).share == pytest.approx(np.mean(seen), abs=0.02)


@pytest.mark.parametrize("degrees", range(0, 360, 30))
def test_a_ring_of_walls_hides_a_ring_of_targets_whichever_way_they_lie(degrees):
    centre = (50.0, 50.0)
    ring = wall(*(towards(centre, degrees + 60 * n, 0.8) for n in range(7)))
    targets = [figure("", *towards(centre, 15 * n, 3 + n)) for n in range(24)]
    mat = scene(figure("Archer", *centre), *targets, width=100, height=100).mat
    assert {line.share for line in lines_of_fire(mat, mat.figures[0], mat.figures[1:])} == {1}
    walled = lines_of_fire(mat.put(ring), mat.figures[0], mat.figures[1:])
    assert {line.verdict for line in walled} == {"blocked"}
