import pytest
from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Stroke
from engine.play import Answer, Command, Edit, Game, History, Pending, Place, Refused, Throw, msg
from engine.play.overrule import object_to
from tests.scenes import figure, scene

INK = Edit((Stroke(paths=(((0.0, 0.0), (1.0, 1.0)),)),))


class TwoRolls(Struct, Command, frozen=True, tag="test.two_rolls"):
    """Sets the round to the sum of two dice."""

    def run(self, table):
        total = 0
        for key in ("first", "second"):
            total += table.roll(key, msg("verbatim", text=key), Throw(1, 6))[0]
            table.say("verbatim", text=str(total))
        table.state = replace(table.state, round=total)


def die(face):
    return Answer(faces=(face,))


@pytest.fixture
def history():
    history = History(Game(state=scene(figure("Ada", 1.5, 1.5))))
    history.record(history.game.do(TwoRolls()))
    history.record(history.game.answer(die(3)))
    return history


def test_a_rule_shows_how_far_it_has_got_and_commits_at_its_end(history):
    game = history.game
    assert (game.question.key, len(game.entries), game.journal) == ("second", 1, ())
    done = game.answer(die(4))
    assert (done.state.round, done.pending, len(done.journal)) == (7, None, 2)


@pytest.mark.parametrize(
    "answer", [die(7), die(0), Answer(faces=(1, 2)), Answer(total=5), Answer(option="x")]
)
def test_an_impossible_answer_is_refused(history, answer):
    with pytest.raises(Refused):
        history.game.answer(answer)


def test_undo_takes_back_one_answer_inside_an_action(history):
    history.undo()
    assert history.game.question.key == "first"


def test_undo_takes_back_the_whole_action_afterwards_and_redo_keeps_the_dice(history):
    history.record(history.game.answer(die(4)))
    history.undo()
    assert (history.game.state.round, history.game.pending, history.can_undo) == (1, None, False)
    history.redo()
    assert history.game.state.round == 7


def test_undoing_a_cancel_brings_the_prompt_back_with_its_dice(history):
    history.record(history.game.cancel())
    history.undo()
    assert history.game.pending.answers[0].faces == (3,)


def test_ink_drawn_beside_a_prompt_is_a_step_of_its_own(history):
    history.record(history.game.do(INK))
    history.record(history.game.answer(die(4)))
    history.undo()
    assert (history.game.state.round, len(history.game.state.mat.strokes)) == (1, 1)
    history.undo()
    assert (history.game.state.mat.strokes, history.can_undo) == ((), False)


def test_figures_wait_for_the_prompt(history):
    with pytest.raises(Refused, match=r"prompt\.open"):
        history.game.do(Place(1, (5, 5)))


def test_a_game_opened_in_a_prompt_can_still_undo_its_answers(history):
    reopened = History(history.game)
    reopened.undo()
    assert reopened.game.question.key == "first"


def test_an_answer_that_no_longer_fits_the_rules_is_asked_again():
    stale = Pending(TwoRolls(), (Answer(question="first", faces=(9,)),))
    game = Game(state=scene(), pending=stale).resumed()
    assert (game.question.key, game.pending.answers) == ("first", ())
    assert game.journal[-1].message.key == "prompt.asked_again"


class Rounds(Struct, Command, frozen=True):
    """Adds a die to the round for ever, and objects to a 6."""

    def run(self, table):
        while True:
            (face,) = table.roll("die", msg("verbatim", text="die"), Throw(1, 6))
            table.state = replace(table.state, round=table.state.round + face)
            table.say("verbatim", text=str(face))
            object_to(table, msg("verbatim", text="six") if face == 6 else None)
            table.checkpoint(lambda kept: kept.say("verbatim", text="end"))


def said(game):
    return [entry.message.values.get("text", entry.kind) for entry in game.journal]


def test_cancelling_goes_back_to_the_last_checkpoint_and_no_farther():
    start = Game(state=scene())
    assert start.do(Rounds()).cancel() == start
    game = start.do(Rounds()).answer(die(2)).answer(die(3)).answer(die(6))
    for ended in (game.cancel(), game.answer(Answer(option="accept"))):
        assert (ended.state.round, ended.pending, said(ended)) == (6, None, ["2", "3", "end"])
    overruled = game.answer(Answer(option="overrule")).cancel()
    assert (overruled.state.round, said(overruled)) == (12, ["2", "3", "6", "overruled", "end"])


def test_ink_beside_a_prompt_and_undo_do_not_settle_a_checkpoint():
    history = History(Game(state=scene()).do(Rounds()).answer(die(2)).do(INK))
    assert (history.game.state.round, history.game.now.round) == (1, 3)
    history.undo()
    history.undo()
    assert (history.game.state.round, history.game.pending) == (1, None)
