"""Wilson's interval, and Newcombe's for a difference, against their well-known worked values."""

from math import comb

import pytest

from engine.simulation.intervals import Lead, Rate


@pytest.mark.parametrize(
    ("count", "games", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
        (20, 20, (0.8389, 1)),
        (0, 0, (0, 1)),
    ],
)
def test_wilsons_interval(count, games, interval):
    assert Rate(count, games).interval == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize(
    ("first", "second", "interval", "differs"),
    [
        ((56, 70), (48, 80), (0.0524, 0.3339), True),
        ((9, 10), (3, 10), (0.1705, 0.8090), True),
        ((5, 56), (0, 29), (-0.0381, 0.1926), False),
        ((0, 10), (0, 20), (-0.1611, 0.2775), False),
    ],
)
def test_the_difference_of_two_rates(first, second, interval, differs):
    first, second = Rate(*first), Rate(*second)
    assert first.minus(second) == pytest.approx(interval, abs=5e-5)
    assert first.differs_from(second) is second.differs_from(first) is differs


def test_a_thousand_games_are_good_to_three_points():
    assert Rate(640, 1000).give_or_take == pytest.approx(0.0302, abs=1e-4)


def test_a_fair_coin_is_called_lopsided_about_once_in_twenty():
    clear = sum(comb(200, n) for n in range(201) if Lead(n, 200 - n, 200).is_clear)
    assert 2 * clear / 2**200 == pytest.approx(0.05, abs=0.01)


def test_two_runs_of_a_fair_coin_differ_about_once_in_twenty():
    leads = [(Lead(n, 100 - n, 100), comb(100, n) / 2**100) for n in range(101)]
    differing = sum(p * q for a, p in leads for b, q in leads if a.differs_from(b))
    assert differing == pytest.approx(0.05, abs=0.01)


def test_draws_neither_make_nor_hide_a_lead():
    assert Lead(30, 10, 1000).is_clear and not Lead(25, 15, 40).is_clear
    assert Lead(30, 10, 1000).margin == pytest.approx(0.02)
    assert not Lead(2, 0, 2).differs_from(Lead(0, 1, 1))
