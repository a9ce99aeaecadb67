"""Answers given with no prompt, and changing one of them afterwards.

They are ordinary recorded answers. The dice are still passed in.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from engine.play.dice import Roll
from engine.play.game import Game, Pending
from engine.play.messages import Refused
from engine.play.questions import Answer, Question, Values
from engine.play.stand_in import StandIn
from engine.play.state import State
from engine.play.table import Asked, Cancelled, Command, Entry, Table, Way


class Given(Struct, frozen=True):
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


class Played(Struct, frozen=True, dict=True):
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
        if (question := self.game.question) is None:
            raise Refused("prompt.none")
        return self._with((*self.action.answers, question.checked(answer)))

    def carried_on(
        self, roll: Roll | None, earlier: Sequence[Given] = (), stand_in: StandIn | None = None
    ) -> "Played":
        """Up to the next question that needs a person. With no `roll`, every question does.

        An `earlier` answer serves again where the same figure is asked the same thing.
        """
        question = self.game.question
        if question is None:
            return self
        now = self.game.now
        for_the_computer = stand_in and stand_in.has_a_say(now, question)
        if not (earlier or for_the_computer or (roll and _needs_nobody(now, question))):
            return self
        table = _AnsweringTable(self.before.state, self.action, roll, earlier, stand_in)
        return self._with(tuple(answer for _, answer, _ in table.asked))

    @cached_property
    def _again(self) -> "_AnsweringTable":
        return _AnsweringTable(self.before.state, self.action)

    @cached_property
    def given(self) -> tuple[Given, ...]:
        table = self._again
        ends = (*(said for _, _, said in table.asked[1:]), len(table.entries))
        return tuple(
            Given(question, answer, tuple(table.entries[said:end]))
            for (question, answer, said), end in zip(table.asked, ends, strict=False)
        )

    @property
    def ways(self) -> Sequence[Way]:
        """Those that figures have taken so far."""
        return self._again.ways

    def changed(
        self, number: int, answer: Answer, roll: Roll | None, stand_in: StandIn | None = None
    ) -> "Played":
        """With another answer in that place, and what follows worked out again."""
        answers = self.action.answers
        again = replace(answer, unasked=answers[number].unasked)
        played = self._with(answers[:number]).answered(again)
        return played.carried_on(roll, self.given[number + 1 :], stand_in)

    def _with(self, answers: tuple[Answer, ...]) -> "Played":
        action = replace(self.action, answers=answers)
        return Played(self.before, action, self.before.advanced(action))


class _AnsweringTable(Table):
    """Runs a command once, answering as it goes: replaying a whole round for each die is slow."""

    def __init__(
        self,
        state: State,
        action: Pending,
        roll: Roll | None = None,
        earlier: Sequence[Given] = (),
        stand_in: StandIn | None = None,
    ) -> None:
        super().__init__(state, action.answers)
        self._roll, self._earlier, self._stand_in = roll, list(earlier), stand_in
        self.asked: list[tuple[Question, Answer, int]] = []
        """With how many entries there were by then."""
        with suppress(Asked, Cancelled):
            action.command.run(self)

    def ask(self, question: Question) -> Answer:
        if self.answers_used == len(self._answers) and (own := self._own_answer(question)):
            self._answers = (*self._answers, own)
        answer = super().ask(question)
        self.asked.append((question, answer, len(self.entries)))
        return answer

    def _own_answer(self, question: Question) -> Answer | None:
        if old := next((each for each in self._earlier if each.fits(question)), None):
            self._earlier.remove(old)
            with suppress(Refused):
                return question.checked(replace(old.answer, values=dict(old.choices())))
        if (stand_in := self._stand_in) and stand_in.has_a_say(self.state, question):
            # What the rules would not take from it is left to the GM.
            with suppress(Refused):
                return self._computers_answer(stand_in, question)
        elif self._roll and _needs_nobody(self.state, question):
            return question.checked(with_dice(question, Answer(unasked=True), self._roll))
        return None

    def _computers_answer(self, stand_in: StandIn, question: Question) -> Answer | None:
        answer, roll = stand_in.decision(self.state, question), stand_in.roll
        if answer is None and self._roll and question.routine and question.throw is None:
            answer = Answer(values=dict(stand_in.fields(self.state, question)), unasked=True)
        if answer is None:
            return None
        return question.checked(with_dice(question, answer, roll) if roll else answer)


def _needs_nobody(state: State, question: Question) -> bool:
    if question.spot and question.spot.proposed is None:
        return False
    return question.routine or bool(question.by and not state.mat.side(question.by.side).players)


def with_dice(question: Question, answer: Answer, roll: Roll) -> Answer:
    """If the question has a throw, and the answer takes no option in its place."""
    if question.throw is None or answer.option is not None:
        return answer
    throw = question.throw({**question.defaults(), **answer.values})
    faces = roll(throw.count, throw.sides)
    return replace(answer, faces=faces, also=tuple(roll(1, each)[0] for each in throw.also))
