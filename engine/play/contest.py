"""A game as the computer plays it: who is to act, how it ends, and the players themselves.

A player acts only through the commands and answers that a person could give. It is shown no die
before it falls. Chance is passed in, since the engine has no random generator.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from engine.mat import Figure
from engine.play.messages import Message
from engine.play.questions import Answer, Question
from engine.play.state import State
from engine.play.table import Command

Draw = Callable[[], float]
"""A number from 0 up to 1, for a player's own whims. It has nothing to do with the dice."""
Skill = Literal["best", "plain", "random"]
SKILLS: tuple[Skill, ...] = ("best", "plain", "random")


class Choice(Struct, frozen=True):
    command: Command
    reason: Message | None = None
    """One line, for whoever is playing against it."""


class Outcome(Struct, frozen=True):
    winner: int | None
    """A side, or None for a draw."""


class Player:
    """It plays one side."""

    def choices(self, state: State) -> Iterable[Choice]:
        """Best first. The first that the rules do not refuse is taken."""
        raise NotImplementedError

    def answer(self, state: State, question: Question) -> Answer:
        """Its option, its spot or its fields. The dice are added afterwards."""
        raise NotImplementedError


class Contest:
    """Stateless. A game that the computer can play has one, as `engine.<key>.computer.CONTEST`."""

    def why_not(self, state: State) -> Message | None:
        """One sentence, if that prepared start cannot be played out."""
        raise NotImplementedError

    def not_applied(self, state: State) -> Sequence[str]:
        """The names of the abilities and rules that a simulation leaves out."""
        raise NotImplementedError

    def remarks(self, state: State) -> Iterable[Message]:
        """How a simulation's start differs from that of a game at the table."""
        return ()

    def begun(self, state: State) -> State:
        """The state that a game starts from, given the prepared start."""
        raise NotImplementedError

    def variations(self, state: State) -> Mapping[str, State]:
        """The prepared start with zones or first player swapped, to tell the table's bias."""
        return {}

    def player(self, skill: Skill, side: int, draw: Draw) -> Player:
        raise NotImplementedError

    def to_act(self, state: State) -> int | None:
        """The side, or None when it is for the GM to move the game on."""
        raise NotImplementedError

    def routine(self, state: State) -> Iterable[Choice]:
        """What the GM does then."""
        raise NotImplementedError

    def answer(self, state: State, question: Question, players: Mapping[int, Player]) -> Answer:
        """From whichever sides have a say in it. What is the GM's alone stays as proposed."""
        raise NotImplementedError

    def sides_asked(self, state: State, question: Question) -> Collection[int]:
        """Those that have something to decide in it, or dice to roll."""
        decider = question.by or question.decider
        return [decider.side] if decider else []

    def outcome(self, state: State) -> Outcome | None:
        """None while the game goes on."""
        raise NotImplementedError

    def party(self, state: State) -> Collection[int]:
        """The sides of the players' characters, where they face the GM. None between equals."""
        return ()

    def points(self, state: State, side: int) -> int:
        return 0

    def has_fallen(self, state: State, figure: Figure) -> bool:
        raise NotImplementedError

    def kills(self, state: State) -> Mapping[int, int]:
        """So far, by the id of the figure."""
        return {}

    def shooter(self, state: State, question: Question) -> Figure | None:
        """If the question is the roll of a shot: whoever shoots, as it stands."""
        return None
