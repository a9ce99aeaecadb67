"""The ground on which a route of some length between two places must lie."""

from typing import NamedTuple

from engine.mat import Point
from engine.mat.geometry.arrays import Flags, Floats, lengths


class Lens(NamedTuple):
    start: Point
    goal: Point
    inches: float
    risky: bool
    """Whether the route may take a climb or a jump that needs a roll."""

    def holds(self, points: Floats, spare: float = 0.0) -> Flags:
        return self.holds_steps(points, points, -spare)

    def holds_steps(self, starts: Floats, ends: Floats, costs: Floats | float) -> Flags:
        return lengths(starts - self.start) + costs + lengths(ends - self.goal) <= self.inches
