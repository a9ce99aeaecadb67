"""Distances between models: from base edge to base edge, along the slope."""

import math

from engine.mat import EPSILON, Figure, Mat, Point
from engine.trench.routes.nearby_models import figures_round

MELEE_RANGE = 1.0


def gap(first: Figure, second: Figure) -> float:
    level = max(0.0, math.dist(first.at, second.at) - first.radius - second.radius)
    return math.hypot(level, first.z - second.z)


def gap_to_point(model: Figure, point: Point, z: float) -> float:
    return math.hypot(max(0.0, math.dist(model.at, point) - model.radius), model.z - z)


def within(distance: float, inches: float) -> bool:
    return distance <= inches + EPSILON


def in_melee_range(first: Figure, second: Figure) -> bool:
    return within(gap(first, second), MELEE_RANGE)


def melee_radius(model: Figure, z: float, enemy: Figure) -> float | None:
    """How near the two centres are when the model, at height `z`, comes within 1" of the enemy."""
    rise = abs(z - enemy.z)
    if not within(rise, MELEE_RANGE):
        return None
    return model.radius + enemy.radius + math.sqrt(max(0.0, MELEE_RANGE**2 - rise**2))


def engaged_with(mat: Mat, model: Figure) -> tuple[Figure, ...]:
    near = figures_round(mat, model.at, model.radius + MELEE_RANGE)
    return tuple(each for each in near if each.side != model.side and in_melee_range(model, each))


def melee_around(mat: Mat, model: Figure) -> tuple[Figure, ...]:
    """The model, and everyone linked to it by a chain of engagements."""
    found = [model]
    for member in found:
        found += [each for each in engaged_with(mat, member) if each not in found]
    return tuple(found)


def share_a_level(first: Figure, second: Figure) -> bool:
    """Whether they would collide if one base were over the other."""
    return first.z < second.z + second.height and second.z < first.z + first.height


def overlap(first: Figure, second: Figure) -> bool:
    apart = math.dist(first.at, second.at) >= first.radius + second.radius - EPSILON
    return not apart and share_a_level(first, second)


def tenths(inches: float) -> float:
    """A length as it is shown."""
    return round(inches, 1) + 0.0
