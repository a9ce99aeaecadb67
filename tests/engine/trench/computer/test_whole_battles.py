"""Battles between computer players end, replay, and go to whoever should win them."""

import os
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from engine.mat import Side
from engine.play.sentences.clauses import NamedRule
from engine.trench import Profile
from engine.trench.computer import CONTEST
from engine.trench.computer.board import board_for
from engine.trench.computer.contest import TrenchContest
from engine.trench.turn.deployment import is_inside_zone
from myst_desktop.i18n.wording import word
from tests.engine.trench.battle import gun, model, table
from tests.engine.trench.computer.tables import (
    ELITE,
    MIXED,
    RIFLES,
    even_table,
    odd_table,
    patterned,
    played,
    replayed,
    winner,
)

BEST = ("best", "best")
SMALL = {"bands": (MIXED[:3], MIXED[:3]), "size": (30, 18)}
GM_ONLY = {"pass", "fail", "any", "anywhere", "overrule"}


@pytest.mark.parametrize(("seed", "other"), [(0, "random"), (1, "best"), (2, "plain"), (5, "best")])
def test_any_battle_ends_lawfully_and_replays_to_the_same_state(seed, other):
    match = played(odd_table(seed), ("best", other), seed)
    game = replayed(match)
    assert CONTEST.outcome(match.state) is not None
    assert game.state == match.state
    assert not any(getattr(step.command, "overruled", False) for step in match.steps)
    assert GM_ONLY.isdisjoint(answer.option for step in match.steps for answer in step.answers)


@pytest.mark.parametrize("seat", [1, 2])
def test_the_best_player_beats_the_plain_one_from_either_seat(seat):
    start, skills = even_table(**SMALL), ("best", "plain")[:: 3 - 2 * seat]
    assert sum(winner(played(start, skills, seed)) == seat for seed in range(8)) >= 6


def test_a_far_better_warband_wins():
    start = even_table(bands=(RIFLES[:3], ELITE[:3]), size=(30, 18))
    assert Counter(winner(played(start, BEST, seed)) for seed in range(6))[2] >= 5


def test_either_side_may_go_first_when_nobody_is_named():
    start, first = even_table(bands=(RIFLES[:1], RIFLES[:1]), size=(30, 18)), set()
    for seed in range(6):
        acted = (s.command for s in played(start, ("plain",) * 2, seed).steps)
        first.add(next(start.mat.figure(c.model).side for c in acted if hasattr(c, "model")))
    assert first == {1, 2}


def test_an_even_table_looks_the_same_to_the_computer_from_both_ends():
    start = even_table(2, **SMALL)
    ours, theirs = start.mat.figures[:2]
    board = board_for(start, ours)
    places = np.column_stack([board.centres, board.posts.z])
    turned = np.column_stack([(30, 18) - board.centres, board.posts.z])
    across = np.abs(places - turned[:, None]).sum(axis=2).argmin(axis=1)
    assert np.allclose(places[across], turned)
    assert (board.has_room == board.has_room[across]).all()
    assert (board.view(ours).attacked == board.view(theirs).attacked[across]).mean() > 0.99
    near, far = (board.reach(each, airborne=False).inches for each in (ours, theirs))
    assert np.isclose(near, far[across], atol=0.25).mean() > 0.95


def steps_of(seed, start=None):
    return repr(played(start or even_table(**SMALL), BEST, seed).steps)


def test_a_seed_gives_the_same_game_in_another_process_and_after_other_games():
    start = even_table(**SMALL)
    steps_of(1, start)
    code = f"from {__name__} import steps_of; print(steps_of(2))"
    env = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    told = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert told.stdout.strip() == steps_of(2, start), told.stderr


def test_three_sides_with_an_empty_fourth_and_a_late_arrival():
    start = table(
        model("Ada", 4, 4, gun()),
        model("Bea", 4, 8, gun(), arrives=2),
        model("Rex", 30, 4, gun(), move=0),
        model("Sam", 18, 20, gun(), side=3),
        morale_failure="nothing",
        turns=2,
    )
    more = (Side(id=n, name=str(n), colour="#000000") for n in (3, 4))
    start = replace(start, mat=replace(start.mat, sides=(*start.mat.sides, *more)))
    match = played(start, ("best", "plain", "random", "best"), 3)
    assert CONTEST.outcome(match.state) is not None
    assert [type(step.command).__name__ for step in match.steps].count("Deploy") == 1


@pytest.mark.parametrize(
    ("kind", "rule"), [("sabotage", "set_fire"), ("carry_off", "get_away"), ("hunt", "toll")]
)
def test_it_plays_for_a_scenarios_own_points(kind, rule):
    start = patterned(kind, bands=(RIFLES[:3], (Profile(move=0),) * 3), size=(24, 18))
    games = (played(start, BEST, seed).state.rules.ledger.awards for seed in range(3))
    assert any(award.rule == rule and award.side == 1 for awards in games for award in awards)


def test_swapped_zones_take_their_models_along():
    start = even_table(**SMALL)
    swapped = CONTEST.variations(start)["zones"]
    for before, after in zip(start.mat.figures, swapped.mat.figures, strict=True):
        assert after.at == pytest.approx((30 - before.at[0], 18 - before.at[1]))
        assert is_inside_zone(swapped.mat, after) == is_inside_zone(start.mat, before)
    assert [z.side for z in swapped.mat.zones] == [z.side for z in start.mat.zones][::-1]


def test_the_first_player_is_swapped_only_where_one_is_named():
    start = even_table(**SMALL)
    named = replace(start, rules=replace(start.rules, first=1))
    assert "first" not in CONTEST.variations(start)
    assert CONTEST.variations(named)["first"].rules.first == 2


def test_a_playtest_says_how_many_abilities_each_side_has_untaught():
    hide, rage = NamedRule(name="Hide"), NamedRule(name="Rage")
    models = model("Ada", 3, 3, abilities=(hide, rage)), model("Bo", 3, 6, abilities=(hide,))
    state = table(*models, model("Zed", 30, 3))
    (remark,) = [word(e) for e in TrenchContest().remarks(state) if "taught" in word(e)]
    assert remark.endswith(f"{state.mat.side(1).name} has 2 untaught.")
