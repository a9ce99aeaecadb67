"""Where an infiltrator may deploy outside its zone."""

from collections.abc import Iterable
from itertools import product

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Point, lines_of_fire
from engine.play import State
from engine.play.work import Work
from engine.trench.routes.standing import moved, no_room
from engine.trench.turn.deployment import too_near

_FINEST = 0.25
_MOST_ACROSS = 48
_A_STEP = 100


def hiding_places(state: State, model: Figure, level: float = 0.0) -> Work[BaseGeometry]:
    """For the middle of its base, set down from that level.

    The referee judges the corners of squares, and a square whose corners differ is quartered.
    """
    mat, size, model = state.mat, 1.0, replace(model, z=level)
    while max(mat.width, mat.height) / size > _MOST_ACROSS:
        size *= 2
    finest = size * _FINEST
    across, down = (range(int(-(-length // size))) for length in (mat.width, mat.height))
    squares = [(x * size, y * size) for x, y in product(across, down)]
    allowed: dict[Point, bool] = {}
    found = []
    while squares:
        fresh = list({at for square in squares for at in _corners(square, size)} - allowed.keys())
        for start in range(0, len(fresh), _A_STEP):
            spots = fresh[start : start + _A_STEP]
            allowed |= dict.fromkeys(spots, False) | dict.fromkeys(_hid(state, model, spots), True)
            yield finest / size / 2 * (1 + start / len(fresh))
        mixed = []
        for square in squares:
            good = [at for at in _corners(square, size) if allowed[at]]
            if len(good) == 4 or (len(good) == 3 and size == finest):
                found.append(shapely.Polygon(good))
            elif good and size > finest:
                mixed += _corners(square, size / 2)
        squares, size = mixed, size / 2
    return shapely.union_all(found)


def _corners(square: Point, size: float) -> list[Point]:
    x, y = square
    return [(x, y), (x + size, y), (x + size, y + size), (x, y + size)]


def _hid(state: State, model: Figure, spots: Iterable[Point]) -> list[Point]:
    """As `why_not_there`, but each enemy looks at all the spots at once."""
    mat, block = state.mat, state.rules.figures_block_sight
    enemies = mat.enemies_of(model)
    left = [moved(mat, model, spot) for spot in spots]
    left = [there for there in left if not any(too_near(there, enemy) for enemy in enemies)]
    for enemy in enemies:
        lines = lines_of_fire(mat, enemy, left, figures_block=block)
        left = [line.target for line in lines if line.verdict == "blocked"]
    return [there.at for there in left if no_room(mat, there) is None]
