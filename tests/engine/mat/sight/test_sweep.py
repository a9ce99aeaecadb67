import random

import numpy as np
import pytest
import shapely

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
