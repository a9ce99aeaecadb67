"""Who stands round a point, remembered cell by cell: a drag asks about the same few inches."""

import math

from engine.mat import EPSILON, Cell, Figure, Mat, Point
from engine.mat.derived import shared

_HALF_DIAGONAL = math.sqrt(0.5) + EPSILON


@shared
def _known_figures(figures: tuple[Figure, ...]) -> dict[tuple[Cell, float], list[Figure]]:
    return {}


def figures_round(mat: Mat, point: Point, inches: float) -> list[Figure]:
    """Every figure in play with its base within so many inches, and perhaps a little farther."""
    figures, x, y = mat.figures_in_play(), math.floor(point[0]), math.floor(point[1])
    known, key = _known_figures(mat, figures), ((x, y), inches)
    if key not in known:
        middle, farthest = (x + 0.5, y + 0.5), inches + _HALF_DIAGONAL
        known[key] = [f for f in figures if math.dist(f.at, middle) <= farthest + f.radius]
    return known[key]
