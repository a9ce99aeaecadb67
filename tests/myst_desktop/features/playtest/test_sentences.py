import pytest

from engine.simulation import Record, Series, Tally
from engine.simulation.record import Fall, Place
from myst_desktop.features.playtest.runner import Run
from myst_desktop.features.playtest.sentences import comparison, headline, swap_findings, troubles
from tests.duels import duel, strip

SERIES = Series.of(duel(strip(1, 18, 24), strip(2, 0, 6)))


def run_of(prepared, party=(), **swaps):
    """Each is a count of Blue's wins, Red's, the draws and the errors. Red's wins cost a figure."""
    tallies, fall = {}, {1: Fall(1, Place(1, 0.0, (0, 0)))}
    kinds = [Record(finished=True, winner=1), Record(finished=True, winner=2, falls=fall)]
    kinds += [Record(finished=True), Record(error="KeyError: 7")]
    for name, counts in {"": prepared, **swaps}.items():
        tallies[name] = tally = Tally(SERIES.start)
        tally.party = party
        for record, count in zip(kinds, counts, strict=False):
            for _ in range(count):
                tally.add(tally.games + 1, record)
    return Run(SERIES, 1, None, False, (), (), tallies)


@pytest.mark.parametrize(
    ("run", "sentence"),
    [
        (
            run_of((360, 640), zones=(300, 200)),
            "Red wins 64%, give or take 3; most of that is the north zone.",
        ),
        (
            run_of((360, 640), zones=(180, 320), first=(300, 200)),
            "Red wins 64%, give or take 3; most of that is who goes first.",
        ),
        (run_of((360, 640)), "Red wins 64%, give or take 3."),
        (
            run_of((460, 440, 100)),
            "Even, within chance: Blue wins 46% and Red 44%, give or take 3.",
        ),
        (run_of((1, 999)), "Red wins 99%, give or take 1."),
        (run_of((18, 12)), "No clear lead so far: Blue wins 60% and Red 40%, give or take 18."),
        (run_of((9, 9)), "Too few games to tell yet."),
        (run_of((0, 0, 50)), "Nobody won: every game that finished was a draw."),
        (run_of((9, 0, 0, 50)), "Most games did not finish, so there is no telling who wins."),
        (
            run_of((700, 200, 100), party=[1]),
            "The party wins 70%, give or take 3; a character falls in 20% of games.",
        ),
    ],
)
def test_the_headline(run, sentence):
    assert headline(run) == sentence


def test_an_even_result_still_tells_of_a_zone_that_is_made_up_for():
    assert list(swap_findings(run_of((500, 500), zones=(400, 100)))) == [
        "Blue wins about 15 fewer games in 100 because of the south zone."
    ]


def test_a_change_is_told_from_chance():
    last = run_of((360, 640))
    assert comparison(run_of((380, 620)), last) == (
        "Last time Red won 64%, and now 62%: the change could be chance."
    )
    assert comparison(run_of((520, 480)), last).endswith("48%: the change is more than chance.")
    assert comparison(run_of((700, 200, 100), [1]), run_of((700, 300), [1])) == (
        "Last time the party won 70%: the change could be chance. "
        "A character fell in 30%: the change is more than chance."
    )


def test_a_change_that_tells_only_for_the_new_leader_is_told_of_that_side():
    assert comparison(run_of((210, 690, 100)), run_of((7, 3, 10))) == (
        "Last time Red won 15%, and now 69%: the change is more than chance."
    )


def test_games_that_failed_are_owned_up_to():
    assert list(troubles(run_of((5, 5, 0, 2)))) == [
        "2 games did not finish.",
        "Game 11 stopped on an error: KeyError: 7",
    ]
