from fractions import Fraction

import icepool
import pytest

from engine.play import Dice, Refused, distribution, read_faces, read_formula


@pytest.mark.parametrize(
    ("count", "sides", "keep", "highest"),
    [(3, 10, 3, True), (2, 6, 2, True), (10, 6, 2, True), (7, 6, 3, False), (40, 6, 2, False)],
)
def test_odds_agree_with_icepool(count, sides, keep, highest):
    die = icepool.d(sides)
    expected = die.highest(count, keep) if highest else die.lowest(count, keep)
    exact = {total: Fraction(ways, expected.denominator()) for total, ways in expected.items()}
    assert distribution(count, sides, keep, highest=highest) == exact


@pytest.mark.parametrize(
    ("typed", "count", "sides", "faces"),
    [
        ("551", 3, 6, (5, 5, 1)),
        (" 5, 5;1 ", 3, 6, (5, 5, 1)),
        ("703", 3, 10, (7, 10, 3)),
        ("7103", 3, 10, (7, 10, 3)),
        ("7 11 3", 3, 10, (7, 11, 3)),
        ("17", 1, 20, (17,)),
    ],
)
def test_dice_are_read_as_people_type_them(typed, count, sides, faces):
    assert read_faces(typed, count, sides) == faces


@pytest.mark.parametrize(
    ("text", "dice"), [("4", Dice(0, 0, 4)), ("D6", Dice(1, 6)), ("3d10 + 2", Dice(3, 10, 2))]
)
def test_formulas(text, dice):
    assert read_formula(text) == dice


@pytest.mark.parametrize("text", ["", "d", "0d6", "101d6", "2d1", "three", "²"])
def test_a_bad_formula_is_refused(text):
    with pytest.raises(Refused):
        read_formula(text)
