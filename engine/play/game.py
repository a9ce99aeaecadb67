"""A game: the state, the journal, and the unfinished command with its answers."""

from msgspec import Struct
from msgspec.structs import replace

from engine.mat.derived import derived
from engine.play.commands.fog import explored
from engine.play.messages import Message, Refused, msg
from engine.play.questions import Answer, Question
from engine.play.sentences.watching import notice
from engine.play.state import State
from engine.play.table import Asked, Cancelled, Command, Entry, Table


class Pending(Struct, frozen=True):
    command: Command
    answers: tuple[Answer, ...] = ()


class _Run(Struct, frozen=True):
    table: Table
    question: Question | None


class Game(Struct, frozen=True, kw_only=True, dict=True):
    """Each method returns a new game, or raises Refused and changes nothing."""

    state: State
    """As it was before the pending command, if there is one. See `now`."""
    journal: tuple[Entry, ...] = ()
    pending: Pending | None = None

    @property
    def now(self) -> State:
        """The state to show: as far as the pending command has got."""
        return _run(self).table.state if self.pending else self.state

    @property
    def question(self) -> Question | None:
        return _run(self).question if self.pending else None

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The journal, and what the pending command has said so far."""
        if self.pending is None:
            return self.journal
        return (*self.journal, *_run(self).table.entries)

    def do(self, command: Command) -> "Game":
        if self.pending is None:
            return self.advanced(Pending(command))
        if command.disturbs(self.state):
            raise Refused("prompt.open")
        beside = self.withdrawn().do(command)
        if beside.pending is not None:
            raise Refused("prompt.open")
        return beside.advanced(self.pending)

    def answer(self, answer: Answer) -> "Game":
        question = self.question
        if self.pending is None or question is None:
            raise Refused("prompt.none")
        answers = (*self.pending.answers, question.checked(answer))
        return self.advanced(replace(self.pending, answers=answers))

    def cancel(self) -> "Game":
        """Drops the pending command. One that has passed a checkpoint is kept that far."""
        if self.pending is None:
            return self
        return self._finished(_run(self).table.rolled_back())

    def withdrawn(self) -> "Game":
        """As if the pending command had never been given."""
        return replace(self, pending=None) if self.pending else self

    def resumed(self) -> "Game":
        """For a game just loaded: if its pending command no longer fits the rules, says so."""
        if self.pending is None:
            return self
        try:
            used = _run(self).table.answers_used
        except Refused as refusal:
            return self.withdrawn().warned(msg("prompt.dropped", why=refusal.message))
        if used == len(self.pending.answers):
            return self.advanced(self.pending)
        kept = replace(self.pending, answers=self.pending.answers[:used])
        return self.warned(msg("prompt.asked_again")).advanced(kept)

    def warned(self, message: Message) -> "Game":
        return replace(self, journal=(*self.journal, Entry(message, "warning")))

    def hushed(self, since: int) -> "Game":
        """With no warning and no mark of overruling from that line of the journal on."""
        fresh = (e if e.kind == "heading" else Entry(e.message) for e in self.journal[since:])
        return replace(self, journal=(*self.journal[:since], *fresh))

    def advanced(self, pending: Pending) -> "Game":
        """As far as that command gets with those answers."""
        game = replace(self, pending=pending)
        run = _run(game)
        return game if run.question is not None else self._finished(run.table)

    def _finished(self, table: Table) -> "Game":
        notice(table)
        journal = (*self.journal, *table.entries) if table.entries else self.journal
        return Game(state=explored(self.state, table.state), journal=journal)


@derived
def _run(game: Game) -> _Run:
    pending = game.pending
    table = Table(game.state, pending.answers if pending else ())
    try:
        if pending:
            pending.command.run(table)
    except Asked as asked:
        return _Run(table, asked.question)
    except Cancelled:
        return _Run(table.rolled_back(), None)
    return _Run(table, None)
