"""Undo and redo, as stacks of whole games."""

from msgspec.structs import replace

from engine.play.game import Game


class History:
    """Undo takes back one answer inside an action, and the whole action once it has ended."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._past: list[Game] = []
        self._future: list[Game] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past) or self.game.pending is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def record(self, game: Game) -> None:
        """Make `game` the present. A step that changed nothing is not kept."""
        if game == self.game:
            return
        self._past.append(self.game)
        self._future.clear()
        if self.game.pending and not game.pending and game != self.game.withdrawn():
            self._fold_answers()
        self.game = game

    def undo(self) -> None:
        if self.can_undo:
            self._future.append(self.game)
            self.game = self._past.pop() if self._past else _one_answer_less(self.game)

    def redo(self) -> None:
        if self._future:
            self._past.append(self.game)
            self.game = self._future.pop()

    def _fold_answers(self) -> None:
        """Forget the steps inside the action that ended, but not ink drawn while it was open."""
        inside: list[Game] = []
        while self._past and self._past[-1].pending is not None:
            inside.append(self._past.pop().withdrawn())
        for game in reversed(inside):
            if not self._past or self._past[-1].state is not game.state:
                self._past.append(game)


def _one_answer_less(game: Game) -> Game:
    """A game opened in the middle of a prompt has no past, but its answers can still go."""
    if game.pending is None or not game.pending.answers:
        return game.withdrawn()
    pending = replace(game.pending, answers=game.pending.answers[:-1])
    return replace(game, pending=pending)
