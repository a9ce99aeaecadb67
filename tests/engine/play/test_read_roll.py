"""Reading what was said aloud: the dice, the kept dice, their sum or the total."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.myst.rolls import myst_throw
from engine.play import Refused, Throw
from engine.play.dice import Said, read_roll
from engine.trench.rolls import kept_of
from myst_desktop.i18n.wording import word

DAMAGE = Throw(2, 6, summed=True, also=(20,))


@pytest.mark.parametrize(
    ("typed", "throw", "readings"),
    [
        ("11", kept_of(0), [Said((1, 1)), Said(dice_sum=11)]),
        ("1 1", kept_of(0), [Said((1, 1))]),
        ("10", kept_of(0), [Said(dice_sum=10)]),
        ("65", kept_of(2), [Said((6, 5))]),
        ("12", kept_of(0, keep=3), [Said(dice_sum=12)]),
        ("8", replace(kept_of(0), bonus=-2), [Said(dice_sum=8), Said(total=8)]),
        ("=-1", replace(kept_of(0), bonus=-3), [Said(total=-1)]),
        ("10", myst_throw(40), [Said(dice_sum=10)]),
        ("57", myst_throw(40), [Said(total=57)]),
        ("25", myst_throw(12), [Said(dice_sum=25), Said(total=25)]),
        ("25", myst_throw(None), [Said(dice_sum=25), Said(total=25)]),
        ("105", myst_throw(80), [Said((1, 10, 5)), Said(total=105)]),
        ("30", myst_throw(40), [Said((10, 10, 10))]),
        ("=200", myst_throw(40), [Said(total=200)]),
        ("5317", DAMAGE, [Said((5, 3), also=(17,))]),
        ("661", DAMAGE, [Said((6, 6), also=(1,))]),
        ("53 17", DAMAGE, [Said((5, 3), also=(17,))]),
        ("= 9 17", DAMAGE, [Said(total=9, also=(17,))]),
        (
            "5 3 12",
            replace(DAMAGE, also=(20,) * 3),
            [Said((5, 3), also=(12,)), Said(dice_sum=5, also=(3, 12))],
        ),
        ("5 3 2", DAMAGE, [Said((5, 3), also=(2,))]),
        ("5 3", DAMAGE, [Said((5, 3)), Said(dice_sum=5, also=(3,))]),
    ],
)
def test_every_reading_is_offered(typed, throw, readings):
    assert list(read_roll(typed, throw)) == readings


@pytest.mark.parametrize(
    ("typed", "throw", "why"),
    [
        ("5 7", myst_throw(40), "dice.wrong_count"),
        ("57", myst_throw(10), "dice.no_reading_but_total"),
        ("6 5", kept_of(0, keep=3), "dice.wrong_count"),
        ("1", kept_of(0), "dice.out_of_range"),
        ("=13", kept_of(0), "dice.out_of_range"),
        ("=7", Throw(2, 6), "dice.faces_needed"),
        ("5 3 21", DAMAGE, "dice.no_such_face"),
    ],
)
def test_what_the_dice_cannot_give_is_refused(typed, throw, why):
    with pytest.raises(Refused) as refusal:
        read_roll(typed, throw)
    assert refusal.value.message.key == why


THROWS = st.builds(myst_throw, st.integers(-5, 90)) | st.builds(
    lambda net, keep, bonus: replace(kept_of(net, keep), bonus=bonus),
    st.integers(-4, 4),
    st.integers(2, 4),
    st.integers(-3, 3),
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(THROWS, st.data())
def test_however_a_roll_is_said_one_reading_gives_its_total(throw, data):
    faces = [data.draw(st.integers(1, throw.sides)) for _ in range(throw.count)]
    kept = sorted(faces, reverse=throw.highest)[: throw.keep]
    total = sum(kept) + throw.bonus
    runs = ["".join(str(face % 10) for face in dice) for dice in (faces, kept)]
    for typed in (*runs, " ".join(map(str, faces)), str(sum(kept)), str(total), f"={total}"):
        assert total in map(throw.total, read_roll(typed, throw)), typed


@settings(derandomize=True, max_examples=300, deadline=None)
@given(THROWS | st.just(DAMAGE), st.text("0123456789 =-,+²x", max_size=7))
def test_any_text_is_refused_or_read_as_something_the_rules_take(throw, typed):
    try:
        readings = read_roll(typed, throw)
    except Refused:
        return
    assert len(set(readings)) == len(readings) > 0
    for said in readings:
        throw.check(said)


def test_a_number_too_many_is_called_that_and_not_a_wrong_face():
    with pytest.raises(Refused) as refusal:
        read_roll("3 5 14", Throw(1, 10, summed=True, also=(20,)))
    assert word(refusal.value.message) == "Type 1 die and then 1 d20, not 3 numbers."
