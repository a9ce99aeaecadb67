import pytest
import shapely

from engine.mat.geometry.outlines import mitred


def test_a_mitred_square_is_a_larger_square():
    assert mitred(shapely.box(0, 0, 2, 2), 1).equals(shapely.box(-1, -1, 3, 3))


def test_growing_round_a_tiny_spur_gives_a_shape_that_can_be_united():
    """What one figure saw on a full mat. Its fog raised, for shapely's own result is invalid."""
    seen = shapely.Polygon(
        [
            (139.996, 40.99896349588719),
            (141.05787468905967, 39.087589055579826),
            (140.7706667545719, 38.73889114769906),
            (140.76470879539994, 38.75122416738004),
            (140.75798194087926, 38.748094260771644),
            (140.76511833650187, 38.7321548373791),
            (140.76506669231054, 38.732092136390335),
            (140.76615546984095, 38.72983835882605),
            (141.09112768239143, 38.004),
            (137.996, 38.004),
        ]
    )
    grown = mitred(seen, 0.004)
    assert grown.is_valid and grown.covers(seen)
    assert grown.area == pytest.approx(seen.area + 0.004 * seen.length, abs=0.001)
