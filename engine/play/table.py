"""The table that a rule plays on: it asks as if it could wait for the answer."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Point, Thing
from engine.play.dice import Throw
from engine.play.messages import Message, Refused, Value
from engine.play.questions import Answer, Number, Option, Question
from engine.play.state import Rules, State

EntryKind = Literal["plain", "heading", "warning", "overruled"]
Way = tuple[Figure, Sequence[tuple[Point, float]]]
"""A figure, and the points that it went straight between, each with its height."""


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line of the journal."""

    message: Message
    kind: EntryKind = "plain"


class Command:
    """The only way to change the state.

    Subclasses are also frozen Structs. One that asks anything has a hand-written tag, by which
    it is saved while unfinished.
    """

    __slots__ = ()

    undone_by_answer: ClassVar[bool] = False
    """For one so long that undo should reopen its last prompt rather than take it all back."""

    def disturbs(self, state: State) -> bool:
        """Whether it could change what an open prompt is about, and so must wait for it."""
        return True

    def run(self, table: "Table") -> None:
        """Runs again from the top after each answer, so it depends on nothing but the table."""
        raise NotImplementedError


class Unobtrusive(Command):
    """A command that changes nothing that a rule reads, so it may run beside an open prompt."""

    __slots__ = ()

    def disturbs(self, state: State) -> bool:
        return False


class Asked(Exception):
    """Unwinds a rule at the first question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.key)
        self.question = question


class Cancelled(Exception):
    """Unwinds a rule as Esc would: back to its last checkpoint."""


class Table:
    def __init__(self, state: State, answers: Sequence[Answer] = ()) -> None:
        self.state = state
        self.entries: list[Entry] = []
        self.ways: list[Way] = []
        """The ways that figures took, of which the state keeps only the ends."""
        self.answers_used = 0
        self._answers = answers
        self.firing: list[str] = []
        """The sentences whose effects are under way, so that none sets itself off."""
        self.firings = 0
        self.noticed = state
        """As the triggers last saw it."""
        self.checkpoint()

    def checkpoint(self, wrap_up: Callable[["Table"], None] = lambda _: None) -> None:
        """Cancelling from now on keeps what has happened so far, and then runs `wrap_up`."""
        self._checkpoint = (self.state, self.noticed, len(self.entries), wrap_up)

    def rolled_back(self) -> "Table":
        state, noticed, said, wrap_up = self._checkpoint
        table = Table(state)
        table.noticed = noticed
        table.entries, table.answers_used = self.entries[:said], self.answers_used
        wrap_up(table)
        return table

    @property
    def mat(self) -> Mat:
        return self.state.mat

    def figure(self, figure_id: int) -> Figure:
        try:
            return self.mat.figure(figure_id)
        except KeyError:
            raise Refused("figure.gone") from None

    def set_mat(self, mat: Mat) -> None:
        self.state = replace(self.state, mat=mat)

    def set_rules(self, rules: Rules) -> None:
        self.state = replace(self.state, rules=rules)

    def put(self, *things: Thing) -> None:
        self.set_mat(self.mat.put(*things))

    def log(self, message: Message, kind: EntryKind = "plain") -> None:
        self.entries.append(Entry(message, kind))

    def say(self, key: str, /, **values: Value) -> None:
        self.log(Message(key, values))

    def ask(self, question: Question) -> Answer:
        """The recorded answer. If there is none that fits, this becomes the open question."""
        if self.answers_used < len(self._answers):
            recorded = self._answers[self.answers_used]
            if recorded.question == question.key:
                try:
                    answer = question.checked(recorded)
                except Refused:
                    raise Asked(question) from None
                self.answers_used += 1
                return answer
        raise Asked(question)

    def recorded(self, key: str) -> Answer | None:
        """The answer that the next question, of that key, was once given."""
        waiting = self._answers[self.answers_used : self.answers_used + 1]
        return next((each for each in waiting if each.question == key), None)

    def roll(self, key: str, title: Message, throw: Throw) -> tuple[int, ...]:
        """The faces of a roll with nothing to set or choose."""
        return self.ask(Question(key=key, title=title, throw=lambda _: throw)).faces

    def choose(self, key: str, title: Message, *options: Option, by: Figure | None = None) -> str:
        """The key of the chosen option. A choice of one asks nothing."""
        if len(options) == 1:
            return options[0].key
        question = Question(key=key, title=title, options=options, by=by)
        return self.ask(question).option or options[0].key

    def number(self, title: Message, field: Number) -> int:
        return self.ask(Question(key=field.key, title=title, fields=(field,))).number(field.key)
