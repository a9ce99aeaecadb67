"""Answers given with no prompt, and changing one of them afterwards.

They are ordinary recorded answers. The dice are still passed in.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from engine.play.game import Game, Pending
from engine.play.messages import Refused
from engine.play.questions import Answer, Question, Values
from engine.play.table import Command, Entry

Roll = Callable[[int, int], tuple[int, ...]]
"""The faces of so many dice with so many sides."""


@dataclass(frozen=True)
class Given:
    """A question, its answer, and what the journal went on to say."""

    question: Question
    answer: Answer
    lines: tuple[Entry, ...]

    def choices(self) -> Values:
        """The fields that were not left as proposed. The others follow any change before them."""
        proposed = self.question.defaults()
        return {key: value for key, value in self.answer.values.items() if value != proposed[key]}

    def fits(self, question: Question) -> bool:
        return (self.question.key, _who(self.question)) == (question.key, _who(question))


def _who(question: Question) -> int | None:
    return question.by.id if question.by else None


@dataclass(frozen=True)
class Played:
    """A command and its answers so far. Unlike a game, it keeps them once the command has ended."""

    before: Game
    action: Pending
    game: Game

    @classmethod
    def begun(cls, game: Game, command: Command) -> "Played":
        return cls(game, Pending(command), game.do(command))

    @classmethod
    def open_in(cls, game: Game) -> "Played":
        if game.pending is None:
            raise Refused("prompt.none")
        return cls(game.withdrawn(), game.pending, game)

    def answered(self, answer: Answer) -> "Played":
        game = self.game.answer(answer)
        action = game.pending or replace(self.action, answers=(*self.action.answers, answer))
        return Played(self.before, action, game)

    def carried_on(self, roll: Roll | None, earlier: Sequence[Given] = ()) -> "Played":
        """Up to the next question that needs a person. With no `roll`, every question does.

        An `earlier` answer serves again where the same figure is asked the same thing.
        """
        played, spare = self, list(earlier)
        while (question := played.game.question) is not None:
            if old := next((each for each in spare if each.fits(question)), None):
                spare.remove(old)
                with suppress(Refused):
                    played = played.answered(replace(old.answer, values=dict(old.choices())))
                    continue
            if roll is None or not _needs_nobody(played.game, question):
                break
            played = played.answered(_proposed(question, roll))
        return played

    @cached_property
    def given(self) -> tuple[Given, ...]:
        return tuple(map(self.given_at, range(len(self.action.answers))))

    def given_at(self, number: int) -> Given:
        asking, answer = self._after(number).game, self.action.answers[number]
        question, said = asking.question, len(asking.entries)
        assert question is not None
        return Given(
            question, question.checked(answer), self._after(number + 1).game.entries[said:]
        )

    def changed(self, number: int, answer: Answer, roll: Roll | None) -> "Played":
        """With another answer in that place, and what follows worked out again."""
        old = self.action.answers[number]
        played = self._after(number).answered(replace(answer, unasked=old.unasked))
        return played.carried_on(roll, self.given[number + 1 :])

    def _after(self, count: int) -> "Played":
        action = replace(self.action, answers=self.action.answers[:count])
        return Played(self.before, action, replace(self.before, pending=action))


def _needs_nobody(game: Game, question: Question) -> bool:
    if question.spot and question.spot.proposed is None:
        return False
    return question.routine or bool(question.by and not game.now.mat.side(question.by.side).players)


def _proposed(question: Question, roll: Roll) -> Answer:
    if question.throw is None:
        return Answer(unasked=True)
    throw = question.throw(question.defaults())
    faces = roll(throw.count, throw.sides)
    return Answer(faces=faces, also=tuple(roll(1, each)[0] for each in throw.also), unasked=True)
