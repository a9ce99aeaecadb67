import pytest
from msgspec.structs import replace

from engine.play import msg
from engine.simulation import Rate, Record, Tally
from engine.simulation.highlights import highlights
from engine.simulation.record import Fall, Place
from engine.simulation.verdict import SIDES, start_name, verdict_of
from tests.duels import duel, strip

START = duel()
ADA, ZED = (figure.id for figure in START.mat.figures)
HERE, THERE = Place(1, 0.0, (3, 4)), Place(2, 0.0, (9, 9))


def game(winner, *points, **more):
    points = points or ((0, 0),)
    return Record(finished=True, winner=winner, rounds=len(points), points=points, **more)


def tally_of(*records):
    tally = Tally(START)
    for number, record in enumerate(records, start=1):
        tally.add(number, record)
    return tally


def wins(blue, red):
    return tally_of(*[game(1)] * blue, *[game(2)] * red)


def test_the_sums_of_four_games():
    tally = tally_of(
        game(1, (1, 0), (4, 0), falls={ZED: Fall(2, THERE)}, kills={ADA: 1}, shot_from=(HERE,) * 2),
        game(2, (0, 3), falls={ADA: Fall(1, HERE)}, kills={ZED: 1}),
        game(None, (2, 0), (2, 3), (5, 6)),
        Record(error="ValueError"),
    )
    assert (tally.wins(1), tally.wins(2), tally.draws()) == (Rate(1, 4),) * 3
    assert tally.unfinished == {4: "ValueError"}
    assert tally.points_by_round(1) == [1, 2, 3] and tally.points_by_round(2) == [1, 2, 3]
    assert tally.mean_length() == 2 and tally.early_losses == {1: 1}
    assert tally.survival(ADA) == Rate(2, 3) and tally.kills == {ADA: 1, ZED: 1}
    assert tally.fell_at == {HERE: 1, THERE: 1} and tally.shot_from == {HERE: 2}


@pytest.mark.parametrize(
    ("prepared", "zones", "first", "even", "cause", "worth"),
    [
        ((320, 180), (95, 155), (160, 90), False, "zones", {"zones": 0.13}),
        ((320, 180), (160, 90), (90, 160), False, "first", {"first": 0.14}),
        ((400, 100), (195, 55), (205, 45), False, SIDES, {}),
        ((450, 50), (200, 50), (225, 25), False, SIDES, {"zones": 0.05}),
        # A slight lead, which too few swapped games cannot explain.
        ((275, 225), (125, 125), (130, 120), False, None, {}),
        # The better warband has the worse zone.
        ((255, 245), (200, 50), (125, 125), True, None, {"zones": -0.145}),
    ],
)
def test_the_swaps_tell_the_cause(prepared, zones, first, even, cause, worth):
    verdict = verdict_of({"": wins(*prepared), "zones": wins(*zones), "first": wins(*first)})
    assert (verdict.leader, verdict.even, verdict.cause) == (1, even, cause)
    assert verdict.worth == pytest.approx(worth)


def test_with_no_swap_no_cause_is_claimed():
    verdict = verdict_of({"": wins(10, 90)})
    assert (verdict.leader, verdict.runner_up, verdict.even, verdict.cause) == (2, 1, False, None)


def test_a_zone_is_named_by_its_label_or_its_bearing():
    mat = duel(strip(1, 0, 6), strip(2, 18, 24)).mat
    assert start_name(mat, 1, 2) == msg("playtest.zone.north")
    assert start_name(mat, 2, 1) == msg("playtest.zone.south")
    labelled = mat.put(replace(mat.zones[0], label="Ridge"))
    assert start_name(labelled, 1, 2) == msg("playtest.zone.labelled", label="Ridge")
    assert start_name(START.mat, 2, 1) == msg("playtest.zone.of", side="Red")


def test_the_typical_game_and_the_extremes():
    scores = [(1, 9, 0), (1, 2, 1), (2, 0, 1), (1, 5, 1), (2, 0, 7)]
    games = [game(winner, (0, 0), (blue, red)) for winner, blue, red in scores]
    tally = tally_of(*games, game(None, *[(0, 0)] * 5), Record())
    assert [number for _, number in highlights(tally)] == [4, 1, 5, 1, 6, 7]
    assert highlights(tally_of()) == []
