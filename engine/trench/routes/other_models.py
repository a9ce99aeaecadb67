"""The room that other models take up on one floor: their bases, and the inch round each enemy."""

import math

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Point, bearing
from engine.mat.geometry.outlines import merged, united
from engine.trench.measure import MELEE_RANGE, in_melee_range, melee_radius, share_a_level
from engine.trench.routes.crossings import Fence
from engine.trench.routes.flight import Skyline
from engine.trench.routes.mover import SLACK, Mover

_SIDES = 24
_TURNS = (np.arange(_SIDES) + 0.5) * math.tau / _SIDES


def bases(
    mover: Mover, start: Point, inches: float, level: float, skyline: Skyline | None
) -> BaseGeometry:
    """Where the middle of the base would put it on another."""
    model = replace(mover.model, z=level)
    circles = [
        (other.at, other.radius + model.radius)
        for other in mover.mat.figures_in_play()
        if other.id != model.id and other.holds(start, inches + model.radius + mover.free_inches)
        if (skyline.shows(other) if skyline else share_a_level(model, other))
    ]
    return merged(_discs(circles, start))


def zones(
    mover: Mover, start: Point, inches: float, level: float, skyline: Skyline | None
) -> Fence:
    """Within 1" of an enemy, or on the base of one that the model begins so near to."""
    model, circles, heights, farthest = mover.model, [], [], inches + mover.free_inches
    for enemy in mover.mat.enemies_of(model):
        if enemy.holds(start, farthest + model.radius + MELEE_RANGE):
            radius = _kept_from(model, enemy.z if skyline else level, enemy)
            if radius is not None and math.dist(start, enemy.at) < farthest + radius:
                circles.append((enemy.at, radius))
                heights.append(enemy.z)
    discs = _discs(circles, start)
    if skyline:
        return Fence(united(map(skyline.level_with, heights, discs)))
    return Fence(merged(discs))


def _kept_from(model: Figure, z: float, enemy: Figure) -> float | None:
    """A tall enemy is in the way even on a floor that is over 1" above its feet."""
    radius = None if in_melee_range(model, enemy) else melee_radius(model, z, enemy)
    if radius is None and share_a_level(replace(model, z=z), enemy):
        touching = model.radius + enemy.radius
        return touching if math.dist(model.at, enemy.at) > touching - SLACK else None
    return radius


def _discs(circles: list[tuple[Point, float]], start: Point) -> list[BaseGeometry]:
    """Polygons just outside the circles, with a flat side to the start so as not to hold it."""
    rows = []
    for centre, radius in circles:
        apart, flat = math.dist(centre, start), radius + SLACK
        if radius - SLACK < apart < flat + SLACK:
            flat = apart - SLACK / 10
        rows.append((*centre, flat / math.cos(_TURNS[0]), math.radians(bearing(centre, start))))
    if not rows:
        return []
    x, y, out, facing = np.array(rows).T[..., None]
    corners = np.stack([x + out * np.cos(facing + _TURNS), y + out * np.sin(facing + _TURNS)], 2)
    return list(np.asarray(shapely.polygons(corners)))
