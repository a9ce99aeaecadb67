"""The computer at a table with people: the sides that it has been given, and its answers."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Mat
from engine.play.contest import Contest, Draw, Player
from engine.play.dice import Roll
from engine.play.questions import Answer, Question, Values
from engine.play.state import State
from engine.play.table import Table, Unobtrusive


def computer_sides(state: State) -> frozenset[int]:
    return frozenset(side.id for side in state.mat.sides if side.computer)


class GiveToComputer(Struct, Unobtrusive, frozen=True):
    """It holds for the prepared start too, so that a rematch has the same opponent."""

    side: int
    given: bool = True

    def run(self, table: Table) -> None:
        state = table.state
        start = state.start and replace(state.start, mat=self._handed(state.start.mat))
        table.state = replace(state, mat=self._handed(state.mat), start=start)

    def _handed(self, mat: Mat) -> Mat:
        sides = (replace(s, computer=self.given) if s.id == self.side else s for s in mat.sides)
        return replace(mat, sides=tuple(sides))


class StandIn(Struct, frozen=True):
    """It remembers nothing, since the GM may undo or overrule between any two decisions."""

    contest: Contest
    sides: Collection[int]
    draw: Draw
    roll: Roll | None = None
    """With None, people roll its dice."""

    def player(self, side: int) -> Player:
        return self.contest.player("best", side, self.draw)

    def has_a_say(self, state: State, question: Question) -> bool:
        return any(side in self.sides for side in self.contest.sides_asked(state, question))

    def decision(self, state: State, question: Question) -> Answer | None:
        """None if a person has anything to choose or to roll."""
        asked = self.contest.sides_asked(state, question)
        if not asked or any(side not in self.sides for side in asked):
            return None
        answer = self.contest.answer(state, question, {side: self.player(side) for side in asked})
        unrolled = question.throw and answer.option is None and self.roll is None
        return None if unrolled else replace(answer, unasked=True)

    def fields(self, state: State, question: Question) -> Values:
        """Its part of a question that a person finishes."""
        asked = self.contest.sides_asked(state, question)
        players = {side: self.player(side) for side in asked if side in self.sides}
        if not players or question.secret:
            return {}
        return self.contest.answer(state, question, players).values
