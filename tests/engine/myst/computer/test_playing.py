"""What the players do, and how well."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.myst import BeginOrder, Engage, GoAndEngage, Move, Shoot
from engine.myst.computer import CONTEST
from engine.myst.state import Melee
from engine.play import Game, Refused, SetPlaying
from engine.play.contest import SKILLS
from myst_desktop.i18n.wording import word, words_for
from tests.engine.myst.computer.fights import (
    BOW,
    FOES,
    PARTY,
    SWORD,
    fight,
    fighter,
    hero,
    mirrored,
    named,
    play,
    rat,
    replayed,
    wins,
)
from tests.scenes import patch, wall

MIXED = ((SWORD,), (SWORD, BOW), (replace(BOW, reload=1),))


def player(side, skill="best"):
    return CONTEST.player(skill, side, lambda: 0.5)


def first_choice(state, side, skill="best"):
    return next(iter(player(side, skill).choices(state)))


def test_a_mirrored_fight_reads_even():
    party, foes = wins(mirrored((SWORD,), (SWORD, BOW)), "best,best", 60)
    # Three standard deviations of sixty fair games.
    assert abs(party - foes) <= 23 and party + foes == 60


@pytest.mark.parametrize("strong", [PARTY, FOES])
def test_a_far_better_side_wins(strong):
    figures = [
        fighter(f"{side} {y}", x, y, side, skill=45 if side == strong else 25)
        for side, x in ((PARTY, 2), (FOES, 11))
        for y in (3, 5)
    ]
    assert wins(fight(*figures), "best,best", 15)[strong - 1] > 12


def test_best_beats_plain_from_either_seat_and_plain_beats_random():
    duel = fight(fighter("Ada", 4, 4, PARTY, life=20), fighter("Orc", 9, 4, FOES, life=20))
    assert wins(duel, "best,plain", 30)[0] >= 21
    assert wins(duel, "plain,best", 30)[1] >= 21
    assert wins(duel, "plain,random", 15)[0] >= 11


@pytest.mark.parametrize("grid", ["square", "hex_pointy"])
@pytest.mark.parametrize("skill", SKILLS)
def test_a_game_replays_through_the_referee_with_nothing_overruled(skill, grid):
    state = mirrored(*MIXED, grid_kind=grid)
    cells = state.mat.grid
    figures = (replace(f, at=cells.centre(cells.cell_at(f.at))) for f in state.mat.figures)
    ground = (wall((7.0, 0.0), (7.0, 4.0)), patch("mud", 5.0, 5.0, 8.0, 7.0))
    match, record = play(replace(state, mat=state.mat.put(*figures, *ground)), skill)
    game = replayed(match)
    assert record.finished and game.state == match.state
    assert not [word(each.message) for each in game.journal if each.kind == "overruled"]
    assert sum(record.kills.values()) == sum(each.is_out for each in game.state.mat.figures)


def test_a_seed_gives_the_same_game_in_any_process():
    script = (
        "from tests.engine.myst.computer.test_playing import *\n"
        "print([play(mirrored(*MIXED), skill, 3)[0].steps for skill in SKILLS])"
    )
    told = subprocess.run(
        [sys.executable, "-c", script],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        cwd=Path(__file__).parents[4],
        capture_output=True,
        text=True,
        check=True,
    )
    state = mirrored(*MIXED)
    # Here the tables of routes and sight are filled by other games first.
    wins(state, "random", 2)
    assert told.stdout.strip() == str([play(state, skill, 3)[0].steps for skill in SKILLS])


@pytest.mark.parametrize("skill", SKILLS)
def test_every_choice_has_its_reason_in_words(skill):
    match, _ = play(mirrored(*MIXED), skill)
    game, words = Game(state=match.start), words_for("myst")
    for step in match.steps[:25]:
        side = CONTEST.to_act(game.state)
        offered = player(side, skill).choices(game.state) if side else CONTEST.routine(game.state)
        assert all(each.reason.key in words for each in offered)
        game = game.advanced(step)


def test_it_does_not_look_at_the_enemys_plans():
    state = CONTEST.begun(fight(fighter("Ada", 4, 4, PARTY), fighter("Orc", 13, 4, FOES)))
    planned = Game(state=state).do(Move(named(state, "Orc").id, (13, 0))).state
    assert first_choice(planned, PARTY) == first_choice(state, PARTY)


def test_best_shoots_whoever_is_nearly_down_and_plain_the_nearest():
    archer = fighter("Ada", 0, 4, PARTY, skill=45, arms=(BOW,))
    state = fight(
        archer, fighter("Near", 8, 1, FOES, life=40), fighter("Hurt", 12, 7, FOES, life=3)
    )
    state = CONTEST.begun(state)
    for skill, target in (("best", "Hurt"), ("plain", "Near")):
        choice = first_choice(state, PARTY, skill)
        assert choice.command == Shoot(1, named(state, target).id, "bow", asks_pace=False)
        assert word(choice.reason).startswith(f"Ada shoots at {target}")


@pytest.mark.parametrize(("holder", "tactic"), [(1, "contest"), (2, "defend"), (None, "contest")])
def test_best_defends_fully_when_it_cannot_strike(holder, tactic):
    state = CONTEST.begun(fight(fighter("Ada", 4, 4, PARTY), fighter("Orc", 5, 4, FOES)))
    rules = replace(state.rules, melees=(Melee(pair=(1, 2), priority=holder),))
    game = Game(state=replace(state, rules=rules)).do(Engage(1, 2))
    assert set(CONTEST.sides_asked(game.now, game.question)) == {PARTY, FOES}
    answer = CONTEST.answer(game.now, game.question, {PARTY: player(PARTY)})
    assert answer.values == {"tactic.1": tactic}


def test_a_hint_in_free_order_is_a_command_that_acts_at_once():
    game = Game(state=fight(hero(), rat(5, 4))).do(SetPlaying(True))
    assert first_choice(game.state, PARTY).command == GoAndEngage(1, 2)
    assert next(iter(CONTEST.routine(game.state))).command == BeginOrder()


def test_it_will_not_answer_for_a_missing_number():
    game = Game(state=fight(replace(hero(), sheet=None), rat(3, 4))).do(SetPlaying(True))
    game = game.do(Engage(1, 2))
    game = game.answer(CONTEST.answer(game.now, game.question, {}))
    assert game.question.key == "myst.abilities"
    with pytest.raises(Refused, match="only_the_gm"):
        CONTEST.answer(game.now, game.question, {PARTY: player(PARTY)})


def test_a_guard_keeps_its_place_and_one_who_flees_is_left_alone():
    orders = {"Guard": "guard", "Clerk": "flee"}
    match, record = play(fight(hero(), rat(12, 1, "Guard"), rat(5, 4, "Clerk"), orders=orders))
    guard, clerk = named(match.state, "Guard"), named(match.state, "Clerk")
    assert record.winner == PARTY and guard.is_out and not clerk.is_out
    assert abs(guard.at[0] - 12.5) <= 3 and clerk.at != (5.5, 4.5)
