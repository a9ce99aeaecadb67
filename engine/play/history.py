"""Undo and redo, as stacks of games."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.mat.derived import hand_over
from engine.play.game import Game
from engine.play.game_stack import GameStack
from engine.play.state import State


class History:
    """Undo takes back one answer inside an action, and the whole action once it has ended."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._past, self._future = GameStack(), GameStack()
        self._ties: dict[int, object] = {}
        """What ties a step to those of other scenes, by how many steps come before it."""
        self._amended = False

    @property
    def can_undo(self) -> bool:
        return self._past.top is not None or self.game.pending is not None

    @property
    def can_redo(self) -> bool:
        return self._future.top is not None

    @property
    def undo_tie(self) -> object:
        """The `tie` of the step that `undo` would take back."""
        return self._ties.get(len(self._past) - 1)

    @property
    def redo_tie(self) -> object:
        return self._ties.get(len(self._past))

    def record(self, game: Game, tie: object = None) -> None:
        """Make `game` the present. A step that changed nothing is not kept."""
        if game == self.game:
            return
        steps = len(self._past)
        self._ties = {at: each for at, each in self._ties.items() if at < steps}
        if tie is not None:
            self._ties[steps] = tie
        self._past.push(self.game)
        self._future = GameStack()
        pending = self.game.pending
        ended = pending and not game.pending and game != self.game.withdrawn()
        if pending and ended and not pending.command.undone_by_answer:
            self._fold_answers()
        self._become(game)

    def undo(self) -> None:
        if self.can_undo:
            self._future.push(self.game)
            self._become(self._past.pop() if self._past.top else _one_answer_less(self.game))

    def redo(self) -> None:
        if self.can_redo:
            self._past.push(self.game)
            self._become(self._future.pop())

    def amend(self, change: Callable[[State], State]) -> None:
        """Changes the past and the future too, so that undo leaves the change alone.

        A step that it makes empty is dropped. The games pass through one at a time, since all
        of them whole would not fit in memory.
        """
        present, ties = len(self._past), self._ties
        self._future.push(self.game)
        while self._past:
            self._future.push(self._past.pop())
        self._ties, kept = {}, 0
        for number in range(len(self._future)):
            game = self._future.pop()
            game = replace(game, state=change(game.state))
            tie = ties.get(number - 1)
            if tie is not None:
                self._ties[len(self._past) - 1] = tie
            if tie is not None or game != self._past.top:
                self._past.push(game)
            if number == present:
                kept = len(self._past)
        while len(self._past) > kept:
            self._future.push(self._past.pop())
        self._amended = True
        self._become(self._past.pop())

    def rest(self) -> None:
        """Frees the present's indexes and routes, for a scene that goes out of view."""
        for state in (self.game.now, self.game.state):
            hand_over(state.mat)
            hand_over(state)

    def _become(self, game: Game) -> None:
        """Only the present keeps its indexes and routes, or each step would cost megabytes."""
        if self._amended:
            # Its answers may have been given under other settings.
            game = game.resumed()
        old, self.game = self.game, game
        for state in (old.now, old.state):
            if state is not game.state:
                _retire(state, game.state)
        hand_over(old)

    def _fold_answers(self) -> None:
        """Forget the steps inside the action that ended, but not ink drawn while it was open."""
        inside: list[Game] = []
        while self._past.top is not None and self._past.top.pending is not None:
            inside.append(self._past.pop().withdrawn())
        for game in reversed(inside):
            if self._past.top is None or self._past.top.state is not game.state:
                self._past.push(game)


def _retire(old: State, new: State) -> None:
    for before, after in zip(old.mat.shelves(), new.mat.shelves(), strict=True):
        if before is not after:
            staying = set(map(id, after))
            for thing in before:
                if id(thing) not in staying:
                    hand_over(thing)
    hand_over(old.mat, new.mat)
    hand_over(old.fog, new.fog)
    hand_over(old)


def _one_answer_less(game: Game) -> Game:
    """A game opened in the middle of a prompt has no past, but its answers can still go."""
    if game.pending is None:
        return game
    answers = game.pending.answers
    typed = [number for number, answer in enumerate(answers) if not answer.unasked]
    if not typed:
        return game.withdrawn()
    return replace(game, pending=replace(game.pending, answers=answers[: typed[-1]]))
