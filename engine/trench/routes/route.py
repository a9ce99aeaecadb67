"""A route: straight steps, each on one kind of ground."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from engine.mat import EPSILON, Figure, Path, Point
from engine.trench.editions import Edition
from engine.trench.measure import melee_radius

StepKind = Literal["open", "difficult", "slope", "climb", "jump", "drop", "plunge", "dive", "fly"]
"""A slope changes level with no roll. A drop is a harmless jump down, and a plunge one that hurts.
A dive is either of them, made as a diving charge. A flyer crosses gaps and heights with "fly"."""


@dataclass(frozen=True)
class Step:
    start: Point
    end: Point
    z: float
    end_z: float
    cost: float
    kind: StepKind = "open"
    dangerous: bool = False

    @property
    def is_walked(self) -> bool:
        return self.kind in ("open", "difficult")

    @property
    def can_be_cut(self) -> bool:
        """Whether a move may end part of the way along it."""
        return self.is_walked

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def is_a_fall(self, book: Edition) -> bool:
        """A jump down that hurts, whether or not it also crosses a gap."""
        deep = self.z - self.end_z >= book.jump_down_hurts_from - EPSILON
        return deep and self.kind in ("plunge", "jump")

    def split(self, paid: float) -> tuple["Step", "Step"]:
        share = paid / self.cost
        (x1, y1), (x2, y2) = self.start, self.end
        point = (x1 + share * (x2 - x1), y1 + share * (y2 - y1))
        near = replace(self, end=point, cost=paid)
        return near, replace(self, start=point, cost=self.cost - paid)


@dataclass(frozen=True)
class Route:
    start: Point
    steps: tuple[Step, ...] = ()

    @property
    def cost(self) -> float:
        return sum(step.cost for step in self.steps)

    @property
    def end(self) -> Point:
        return self.steps[-1].end if self.steps else self.start

    @property
    def points(self) -> Path:
        return (self.start, *(step.end for step in self.steps))

    def end_level(self, otherwise: float) -> float:
        """The height that it ends at, if it has any steps."""
        return self.steps[-1].end_z if self.steps else otherwise

    def __add__(self, other: "Route") -> "Route":
        return Route(self.start, self.steps + other.steps)

    def ending_at(self, point: Point) -> "Route":
        """With its last step bent to end there, at the same cost."""
        return Route(self.start, (*self.steps[:-1], replace(self.steps[-1], end=point)))

    def split(self, inches: float) -> tuple["Route", "Route"]:
        """As much as `inches` pay for, and the rest. A climb or a jump is never cut."""
        for number, step in enumerate(self.steps):
            if step.cost > inches + EPSILON:
                taken, rest = self.steps[:number], self.steps[number:]
                if step.can_be_cut and inches > EPSILON:
                    near, far = step.split(inches)
                    taken, rest = (*taken, near), (far, *rest[1:])
                return Route(self.start, taken), Route(rest[0].start, rest)
            inches -= step.cost
        return self, Route(self.end)

    def meets(self, model: Figure, enemy: Figure) -> float | None:
        """The inches paid when the model first comes within 1" of the enemy."""
        paid = 0.0
        for step in self.steps:
            radius = melee_radius(model, step.end_z, enemy)
            share = None if radius is None else _entry(step, enemy.at, radius)
            if share is not None:
                return paid + share * step.cost
            paid += step.cost
        return None


def _entry(step: Step, centre: Point, radius: float) -> float | None:
    """How far along the step it enters a circle."""
    if not step.is_walked or step.length < EPSILON:
        return 1.0 if math.dist(step.end, centre) <= radius + EPSILON else None
    (x1, y1), (x2, y2) = step.start, step.end
    ahead = ((centre[0] - x1) * (x2 - x1) + (centre[1] - y1) * (y2 - y1)) / step.length
    half_chord_squared = radius**2 - math.dist(step.start, centre) ** 2 + ahead**2
    if half_chord_squared < 0:
        return None
    half_chord = math.sqrt(half_chord_squared)
    if ahead + half_chord < 0 or ahead - half_chord > step.length + EPSILON:
        return None
    return min(1.0, max(0.0, ahead - half_chord) / step.length)
