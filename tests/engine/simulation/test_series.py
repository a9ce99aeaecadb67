import pickle
from itertools import pairwise

import pytest
from msgspec.structs import replace

import resources
from engine.files import open_scenario
from engine.mat import Side
from engine.play import Refused
from engine.simulation import Series, played_out
from engine.simulation.moments import moments
from myst_desktop.features.playtest.chance import seeded
from tests.duels import SIDES, battle, duel, massacre, strip
from tests.engine.trench.battle import model


def test_a_game_depends_on_its_seed_and_number_alone():
    series = Series.of(duel(), ["random"])
    records = [played_out(series.match(number, seeded(7))) for number in (1, 2, 3)]
    elsewhere = pickle.loads(pickle.dumps(series))
    assert played_out(elsewhere.match(3, seeded(7))) == records[2]
    assert records[0] != records[1] != played_out(series.match(2, seeded(8)))


def test_a_players_whims_change_no_die():
    dice = [Series.of(duel(), [skill]).match(1, seeded(1)) for skill in ("plain", "random")]
    next(iter(dice[1].players[1].choices(dice[1].state)), None)
    assert dice[0].roll(50, 6) == dice[1].roll(50, 6)
    assert set(dice[0].roll(200, 6)) == {1, 2, 3, 4, 5, 6}


def test_half_of_the_games_go_to_the_swaps():
    state = duel(strip(1, 0, 6), strip(2, 18, 24), goes_first=1)
    series = Series.of(state, swaps=True)
    assert [series.variation(n) for n in range(1, 7)] == ["", "zones", "", "first", "", "zones"]
    assert {Series.of(state).variation(n) for n in range(1, 7)} == {""}


def test_a_record_says_who_fell_where_and_who_shot():
    series = Series.of(massacre(), ["plain"])
    match = series.match(1, seeded(1))
    record, zed = played_out(match), match.state.mat.figures[-1]
    assert record.finished and record.winner == 1
    assert record.rounds == len(record.points) == record.falls[zed.id].round
    assert record.falls[zed.id].place == (2, 0, match.state.mat.grid.cell_at(zed.at))
    assert sum(record.kills.values()) == 1 and {place.side for place in record.shot_from} == {1}
    assert (1, 0, (15, 4)) in record.went and (2, 0, (15, 4)) not in record.went


def test_the_ground_that_a_model_crosses_counts_as_gone_to():
    series = Series.of(battle(model("Ada", 18.5, 1), model("Zed", 18.5, 23, move=0.0)), ["plain"])
    went = played_out(series.match(1, seeded(1))).went
    assert {place.cell[1] for place in went if place.side == 1} >= set(range(1, 11))
    assert (1, 0, (2, 12)) not in went


def test_a_round_of_myst_is_stepped_through_a_roll_at_a_time():
    (toll,) = (path for path in resources.examples() if "toll" in path.stem)
    match = Series.of(open_scenario(toll).game.state, ["plain"]).match(1, seeded(1))
    games = moments(match)
    assert games[-1].state == match.state
    assert all(
        later.journal[: len(game.journal)] == game.journal for game, later in pairwise(games)
    )
    assert len(games) > 4 * match.state.round


def test_a_game_is_stepped_through_the_referee_to_the_same_end():
    match = Series.of(duel()).match(5, seeded(1))
    games = moments(match)
    assert (games[0].state, games[-1].state) == (match.start, match.state)
    lines = [len(game.entries) for game in games]
    assert len(games) > 4 and lines == sorted(lines) and lines[-1] > lines[0] == 0


@pytest.mark.parametrize(
    ("players", "seated"),
    [
        ("plain", "plain plain plain"),
        ("plain,random", "plain plain random"),
        ("best,plain,random", "best plain random"),
    ],
)
def test_a_side_with_no_figures_needs_no_player(players, seated):
    state = duel()
    sides = (SIDES[0], Side(id=9, name="Nobody", colour="#888888"), SIDES[1])
    series = Series.of(replace(state, mat=replace(state.mat, sides=sides)), players.split(","))
    assert list(series.skills.values()) == seated.split()


@pytest.mark.parametrize(
    ("players", "key"),
    [("best,good", "no_such_player"), ("best,best,best", "players_and_sides")],
)
def test_players_that_do_not_fit_are_refused(players, key):
    with pytest.raises(Refused, match=key):
        Series.of(duel(), players.split(","))
