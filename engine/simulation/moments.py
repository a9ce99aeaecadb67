"""One simulated game step by step, as the referee tells it."""

from collections.abc import Iterator
from contextlib import suppress

from engine.play import Answer, Game, Question, Table
from engine.play.game import Pending
from engine.play.table import Cancelled
from engine.simulation.match import Match


def moments(match: Match) -> list[Game]:
    """Plays it out, and gives the game at its start and wherever there is more to see or read."""
    while match.step():
        pass
    game = Game(state=match.start)
    shown = [game]
    for game in _through_the_referee(match):
        last = shown[-1]
        if len(game.journal) > len(last.journal) or game.now.mat.figures != last.now.mat.figures:
            shown.append(game)
    return [*shown[:-1], game]


def _through_the_referee(match: Match) -> Iterator[Game]:
    game = Game(state=match.start)
    for step in match.steps:
        if step.command.undone_by_answer:
            # Such a command may be a whole round.
            yield from _WatchedTable(game, step).seen
        game = game.advanced(step)
        yield game


class _WatchedTable(Table):
    """Runs a command once, and keeps the game as it stood at each question."""

    def __init__(self, game: Game, step: Pending) -> None:
        super().__init__(game.state, step.answers)
        self._journal = game.journal
        self.seen: list[Game] = []
        with suppress(Cancelled):
            step.command.run(self)

    def ask(self, question: Question) -> Answer:
        self.seen.append(Game(state=self.state, journal=(*self._journal, *self.entries)))
        return super().ask(question)
