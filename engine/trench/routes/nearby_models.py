"""Who stands round a point, remembered cell by cell: a drag asks about the same few inches."""

import math
from collections.abc import Iterable

from engine.mat import EPSILON, Cell, Figure, Mat, Point
from engine.mat.derived import shared

_HALF_DIAGONAL = math.sqrt(0.5) + EPSILON
_BLOCK = 8
"""The figures round a cell are sought among those round its block."""
_Known = dict[tuple[Cell, int, float], list[Figure]]


@shared
def _known_figures(figures: tuple[Figure, ...]) -> _Known:
    return {}


def figures_round(mat: Mat, point: Point, inches: float) -> list[Figure]:
    """Every figure in play with its base within so many inches, and perhaps a little farther."""
    figures, x, y = mat.figures_in_play(), math.floor(point[0]), math.floor(point[1])
    known = _known_figures(mat, figures)
    if (found := known.get(((x, y), 1, inches))) is None:
        block = _round(known, figures, (x // _BLOCK, y // _BLOCK), _BLOCK, math.ceil(inches))
        found = _round(known, block, (x, y), 1, inches)
    return found


def _round(
    known: _Known, among: Iterable[Figure], square: Cell, side: int, inches: float
) -> list[Figure]:
    if (key := (square, side, inches)) not in known:
        middle = ((square[0] + 0.5) * side, (square[1] + 0.5) * side)
        farthest = inches + side * _HALF_DIAGONAL
        known[key] = [f for f in among if math.dist(f.at, middle) <= farthest + f.radius]
    return known[key]
