import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.mat import Stroke
from engine.play import Edit, Game, History, Place
from engine.play.game_stack import GameStack
from tests.scenes import figure, scene


def logged_step(number):
    return Place(1, (1.5 + number % 2, 3.5))


def stroke(number):
    return Edit((Stroke(paths=(((1.0, 1.0), (2.0, 1 + number / 1000)),)),))


def start():
    return Game(state=scene(figure("Ada", 5.5, 5.5), playing=True))


def bytes_held(steps, command):
    history = History(start())
    tracemalloc.start()
    for number in range(steps):
        history.record(history.game.do(command(number)))
    for _ in range(steps // 2):
        history.undo()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held


@pytest.mark.parametrize("command", [logged_step, stroke])
def test_five_times_the_steps_hold_about_five_times_the_memory(command):
    bytes_held(10, command)
    assert bytes_held(1000, command) < 6 * bytes_held(200, command)


@given(st.lists(st.tuples(st.sampled_from(["log", "draw", "wipe", "pop"]), st.integers(0, 40))))
def test_games_come_off_the_stack_as_they_went_on(steps):
    game, stack, plain = start(), GameStack(), []
    for number in range(20):
        game = game.do(stroke(number)).do(logged_step(number))
    for what, number in steps:
        if what == "pop" and plain:
            game = stack.pop()
            assert game == plain.pop()
        else:
            stack.push(game)
            plain.append(game)
            others = {"log": logged_step(number), "draw": stroke(number)}
            game = game.do(others.get(what, Edit(remove=(2 + number, 5 + 2 * number))))
    assert [stack.pop() for _ in plain] == plain[::-1]
    assert stack.top is None


def test_what_an_undone_step_left_alone_is_still_the_same_object():
    history = History(start().do(stroke(0)))
    ink = history.game.state.mat.strokes
    for number in range(3):
        history.record(history.game.do(logged_step(number)))
    while history.can_undo:
        history.undo()
        assert history.game.state.mat.strokes is ink
