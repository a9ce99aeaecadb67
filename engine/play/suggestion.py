"""What the computer would do next, rehearsed by the rules as far as the first die."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, reduce
from itertools import chain
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.play.contest import Choice
from engine.play.game import Game, Pending
from engine.play.messages import Message, Refused
from engine.play.miniatures import Errand, errands_between, worded
from engine.play.questions import Question
from engine.play.stand_in import StandIn
from engine.play.table import Command
from engine.play.unasked import Played

Formality = Literal["opens", "closes"]
"""A command that only begins or ends a figure's go, and so deserves no key of its own."""


class Suggestion(Struct, frozen=True, dict=True):
    """One thing worth showing, with the formalities round it."""

    side: int
    steps: tuple[Pending, ...]
    before: Game
    main: Played
    reason: Message | None
    only_closes: bool = False

    def played_on(self, game: Game) -> Played:
        """On the game that it was made for, which may have gained ink since."""
        before = reduce(Game.advanced, self.steps[:-1], game)
        return Played(before, self.steps[-1], before.advanced(self.steps[-1]))

    @property
    def question(self) -> Question | None:
        """The roll, or a person's choice, at which it stops."""
        return self.main.game.question

    @cached_property
    def errands(self) -> list[Errand]:
        return errands_between(self.before.state, self.main.game.now)

    @property
    def what(self) -> Sequence[Message]:
        """In the rules' own words, or the real mat's."""
        moves = [worded(self.main.game.state, each) for each in self.errands]
        if self.question is not None:
            return [*moves, self.question.title]
        if moves:
            return moves
        lines = self.main.game.entries[len(self.main.before.journal) :]
        return [each.message for each in [e for e in lines if e.kind != "heading"] or lines]


class Adviser(Struct, frozen=True):
    stand_in: StandIn
    side: int
    formality: Callable[[Command], Formality | None]
    rejected: Collection[Command] = ()
    is_hint: bool = False
    """A person ends their own figure's go, and begins the next."""

    def suggestion(self, game: Game, opening: Command | None = None) -> Suggestion | None:
        """None if the side can do nothing. It begins with `opening`, if the rules allow that."""
        found: Suggestion | None = None
        now, steps = game, tuple[Pending, ...]()
        while step := next(self._lawful(now, None if steps else opening), None):
            choice, played = step
            kind = self._kind(played)
            opened = found if found and self._kind(found.main) == "opens" else None
            steps, now = (*steps, played.action), played.game
            made = Suggestion(self.side, steps, game, played, choice.reason)
            if kind is None:
                return made if self.is_hint else self._closed(made)
            if kind == "closes" and opened:
                return replace(made, main=opened.main, reason=opened.reason or choice.reason)
            found = replace(made, only_closes=kind == "closes")
            if (kind == "closes" and self.is_hint) or not self._has_the_go(now):
                break
        return found

    def _closed(self, made: Suggestion) -> Suggestion:
        """With the end of the figure's go, unless there are answers to read first."""
        game = made.main.game
        if game.pending or made.main.action.answers or not self._has_the_go(game):
            return made
        step = next(self._lawful(game), None)
        if step and self._kind(step[1]) == "closes":
            return replace(made, steps=(*made.steps, step[1].action))
        return made

    def _has_the_go(self, game: Game) -> bool:
        return self.stand_in.contest.to_act(game.state) == self.side

    def _kind(self, played: Played) -> Formality | None:
        """One that asks anything, or disturbs a miniature, is no formality after all."""
        kind = self.formality(played.action.command)
        if kind is None or played.game.pending or played.action.answers:
            return None
        return None if errands_between(played.before.state, played.game.state) else kind

    def _lawful(
        self, game: Game, opening: Command | None = None
    ) -> Iterator[tuple[Choice, Played]]:
        # No dice are lent to a rehearsal, so that it can learn nothing from them.
        alone = replace(self.stand_in, sides=(self.side,), roll=None)
        first = [Choice(opening)] if opening else []
        for choice in chain(first, alone.player(self.side).choices(game.state)):
            if choice.command not in self.rejected:
                with suppress(Refused):
                    played = Played.begun(game, choice.command).carried_on(None, stand_in=alone)
                    if played.game != game:
                        yield choice, played
