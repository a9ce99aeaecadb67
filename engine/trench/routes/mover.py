"""A model about to move, with the rules that it moves by."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from engine.mat import Figure, Mat
from engine.trench.editions import Edition
from engine.trench.measure import engaged_with
from engine.trench.routes.standing import clearance
from engine.trench.scenario import Scenario

SLACK = 1e-3
"""Obstacles are grown by this much less than the radius, so a base in contact is outside them."""
FREE_JUMPS = 3
"""A search looks far enough for so many jumps with free landings, in one drag."""


class Gait(NamedTuple):
    """Models that have the same one meet the terrain alike."""

    clearance: float
    height: float
    flying: bool
    airborne: bool
    negated: frozenset[str]


@dataclass(frozen=True)
class Mover:
    mat: Mat
    model: Figure
    """Where its move begins."""
    movement: float
    book: Edition
    scenario: Scenario
    flying: bool
    negated: frozenset[str]
    """The keywords of the terrain that means nothing to it."""
    longest_move: float = 0.0
    """If it is more than `movement`, as a charge may be. A climb must fit inside one move."""

    @property
    def one_move(self) -> float:
        return max(self.movement, self.longest_move)

    @property
    def airborne(self) -> bool:
        return self.flying and self.book.flyers_go_through_the_air

    @property
    def free_inches(self) -> float:
        """How much farther it may get than it pays for, by setting its base down after jumps."""
        return FREE_JUMPS * 2 * self.model.radius * self.book.jump_landing_is_free

    @cached_property
    def engaged(self) -> tuple[Figure, ...]:
        return engaged_with(self.mat, self.model)

    def as_if(self, model: Figure) -> "Mover":
        """A stand-in, which moves by this one's keywords."""
        return replace(self, model=model)

    @cached_property
    def gait(self) -> Gait:
        model = self.model
        return Gait(clearance(model), model.height, self.flying, self.airborne, self.negated)
