"""What lies round a point, remembered cell by cell: a drag asks about the same few inches."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Cell, Figure, Mat, Piece, Point, landscape
from engine.mat.landscape import Landscape
from engine.mat.memo import by_identity

_HALF_DIAGONAL = math.sqrt(0.5) + EPSILON

Shaped = tuple[Piece, BaseGeometry]


def _cell(point: Point) -> Cell:
    return (math.floor(point[0]), math.floor(point[1]))


@by_identity
def _known_pieces(land: Landscape) -> dict[tuple[Cell, float], list[Shaped]]:
    return {}


@by_identity
def _known_figures(figures: tuple[Figure, ...]) -> dict[tuple[Cell, float], list[Figure]]:
    return {}


def pieces_round(mat: Mat, point: Point, inches: float) -> list[Shaped]:
    """Every piece within so many inches of the point, and perhaps some a little farther."""
    land, (x, y) = landscape(mat), _cell(point)
    known, key = _known_pieces(land), ((x, y), inches)
    if key not in known:
        known[key] = land.near(shapely.box(x, y, x + 1, y + 1), inches)
    return known[key]


def touching(pieces: list[Shaped], point: Point, inches: float) -> Iterator[Shaped]:
    """Those that really are within so many inches."""
    if pieces:
        near = shapely.dwithin([s for _, s in pieces], shapely.points(point), inches + EPSILON)
        yield from (each for each, yes in zip(pieces, near, strict=True) if yes)


def figures_round(mat: Mat, point: Point, inches: float) -> list[Figure]:
    """Every figure in play with its base within so many inches, and perhaps a little farther."""
    figures, (x, y) = mat.figures_in_play(), _cell(point)
    known, key = _known_figures(figures), ((x, y), inches)
    if key not in known:
        middle, farthest = (x + 0.5, y + 0.5), inches + _HALF_DIAGONAL
        known[key] = [f for f in figures if math.dist(f.at, middle) <= farthest + f.radius]
    return known[key]
