"""One game between computer players. Each rule runs once, and is answered as it asks."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from engine.mat import Figure
from engine.play import Answer, Question, Refused, State, Table
from engine.play.commands.fog import explored
from engine.play.contest import Choice, Contest, Player
from engine.play.dice import Roll
from engine.play.game import Pending
from engine.play.sentences.watching import notice
from engine.play.table import Cancelled, Way
from engine.play.unasked import with_dice

MOST_STEPS = 50_000
"""A game that takes more commands is given up as unfinished."""
_MOST_ANSWERS = 5000


class _PlayersTable(Table):
    def __init__(self, match: "Match") -> None:
        super().__init__(match.state)
        self._match = match
        self.answers: list[Answer] = []
        self.shooters: list[Figure] = []

    def ask(self, question: Question) -> Answer:
        match, state = self._match, self.state
        if len(self.answers) >= _MOST_ANSWERS:
            raise Refused("playtest.endless")
        decided = match.contest.answer(state, question, match.players)
        answer = question.checked(with_dice(question, decided, match.roll))
        self.answers.append(answer)
        if shooter := match.contest.shooter(state, question):
            self.shooters.append(shooter)
        return answer


class Match:
    """`steps`, given to `Game.do` and `Game.answer` from `start` on, lead to the same `state`."""

    def __init__(
        self, contest: Contest, start: State, players: Mapping[int, Player], roll: Roll
    ) -> None:
        self.contest, self.players, self.roll = contest, players, roll
        self.start = self.state = start
        self.steps: list[Pending] = []
        self.shooters: list[Figure] = []
        self.ways: list[Way] = []

    def step(self) -> bool:
        """False once the game is over, or if nobody can do anything."""
        contest, state = self.contest, self.state
        if len(self.steps) >= MOST_STEPS or contest.outcome(state) is not None:
            return False
        side = contest.to_act(state)
        return self._take(
            contest.routine(state) if side is None else self.players[side].choices(state)
        )

    def _take(self, choices: Iterable[Choice]) -> bool:
        for choice in choices:
            table = _PlayersTable(self)
            with suppress(Refused):
                try:
                    choice.command.run(table)
                    finished: Table = table
                except Cancelled:
                    finished = table.rolled_back()
                notice(finished)
                self.state = explored(self.state, finished.state)
                self.steps.append(Pending(choice.command, tuple(table.answers)))
                self.shooters += table.shooters
                self.ways += table.ways
                return True
        return False
