"""What a battle remembers for its score. It keeps names, so it outlives a deleted model."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.mat import Objective, Token
from engine.play import Message
from engine.trench.scenario import MAX_POINTS

Points = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]


class Award(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A line of the scoreboard."""

    side: int
    points: Points
    reason: Message
    turn: int = 0
    rule: str = ""
    deed: bool = False
    model: int = 0
    """Whoever earned it; 0 for the warband as a whole."""
    name: str = ""
    moment: str = ""
    """The count that gave it, such as "game_end". Empty for what was earned in passing."""
    changed: bool = False
    """By the GM."""


class Casualty(Struct, frozen=True, kw_only=True, omit_defaults=True):
    model: int
    name: str
    side: int
    turn: int
    how: Message
    by: int = 0
    by_name: str = ""
    by_side: int | None = None

    @property
    def is_a_kill(self) -> bool:
        return self.by_side not in (None, self.side)


class Claim(Struct, frozen=True, kw_only=True, omit_defaults=True):
    side: int
    model: int = 0
    turn: int = 0
    """The turn that it lasts for; 0 until another takes its place."""


class Load(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A token that is off the mat while a model carries it."""

    model: int
    token: Token
    kept_when_down: bool = False


class Secret(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One model or marker that a side has chosen."""

    title: str
    side: int
    chosen: int
    name: Message
    revealed: bool = False


class Ledger(Struct, frozen=True, kw_only=True, omit_defaults=True):
    awards: tuple[Award, ...] = ()
    casualties: tuple[Casualty, ...] = ()
    claims: dict[int, Claim] = {}
    loads: tuple[Load, ...] = ()
    secrets: tuple[Secret, ...] = ()
    counts: dict[str, tuple[int, ...]] = {}
    """For each thing that a rule counts, what it has counted so far."""
    removed: dict[int, str] = {}
    """The markers that rules have taken away, with their names."""
    placed: tuple[int, ...] = ()
    """The tokens that rules have put down."""
    first_tokens: tuple[Token, ...] = ()
    """Tokens as they lay before a rule moved or removed them, for the next battle."""
    first_objectives: dict[int, Objective] = {}
    """The same for the pieces and zones that have stopped being objectives."""
