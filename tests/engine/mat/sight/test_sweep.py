import random

import numpy as np
import pytest
import shapely

from engine.mat import Figure, Mat, make_piece
from engine.mat.sight.field_of_view import field_of_view
from engine.mat.sight.sweep import hidden_by


@pytest.mark.parametrize("seed", range(20))
def test_it_hides_exactly_the_points_whose_line_of_sight_meets_a_wall(seed):
    """Walls on whole numbers cross, share ends, overlap and lie in line with the eye."""
    rng = random.Random(seed)
    eye = (5.5, 5.5) if seed % 2 else (rng.uniform(0, 11), rng.uniform(0, 11))
    starts = np.array([(rng.randint(0, 11), rng.randint(0, 11)) for _ in range(2 * seed + 1)])
    runs = np.array([(rng.randint(-3, 3), rng.randint(-3, 3)) for _ in starts])
    ends = np.stack([starts, starts + runs], axis=1).astype(float)
    ends = ends[shapely.distance(shapely.linestrings(ends), shapely.Point(eye)) > 1e-6]
    spots = np.array([(rng.uniform(-4, 15), rng.uniform(-4, 15)) for _ in range(400)])
    lines = shapely.linestrings([(eye, spot) for spot in spots])
    blocked = shapely.intersects(shapely.multilinestrings(shapely.linestrings(ends)), lines)
    hidden = hidden_by(eye, ends, 40)
    assert hidden.is_valid
    assert shapely.contains_xy(hidden, *spots.T).tolist() == blocked.tolist()


@pytest.mark.parametrize("seed", range(12))
def test_a_field_of_view_among_hundreds_of_walls_holds_what_a_straight_line_reaches(seed):
    """Short walls leave more of them in sight than one sweep takes, and long ones fewer."""
    rng, longest, eye = random.Random(seed), (0.3, 0.8, 1.5)[seed % 3], (20.3, 15.6)
    starts = np.array([(rng.uniform(3, 37), rng.uniform(3, 27)) for _ in range(400)])
    runs = np.array([(rng.uniform(-1, 1), rng.uniform(-1, 1)) for _ in starts]) * longest
    walls = [make_piece("wall", ends) for ends in np.stack([starts, starts + runs], 1).tolist()]
    field = field_of_view(Mat(width=40, height=30).put(*walls), Figure(name="Ada", at=eye))
    spots = shapely.points([(rng.uniform(0, 40), rng.uniform(0, 30)) for _ in range(1500)])
    spots = spots[~shapely.dwithin(field.boundary, spots, 0.02)]
    lines = shapely.linestrings([(eye, spot) for spot in shapely.get_coordinates(spots)])
    blocked = shapely.intersects(shapely.union_all([each.shape() for each in walls]), lines)
    seen = shapely.contains(field, spots)
    # A crack of under a hundredth of an inch is closed on purpose.
    assert seen.any() and not (seen & blocked).any() and (~seen & ~blocked).sum() <= 2
