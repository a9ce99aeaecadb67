"""How much one mat may hold. Edits and files are held to the same limits."""

from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from engine.mat.model.mat import Mat

MAX_FIGURES = 2_000
MAX_THINGS = 100_000
MAX_POINTS = 1_000_000
MAX_LAYERS = 200
MAX_SIDES = 50
MAX_STOREYS = 20


class Excess(NamedTuple):
    what: str
    most: int


def excess(mat: Mat) -> Excess | None:
    """The first limit that a mat is past."""
    points = sum(map(len, chain.from_iterable(map(attrgetter("paths"), mat.strokes))))
    points += sum(len(piece.points) + sum(map(len, piece.holes)) for piece in mat.terrain)
    points += sum(len(z.points) for z in mat.zones) + sum(len(t.outline) for t in mat.templates)
    for what, count, most in (
        ("figures", len(mat.figures), MAX_FIGURES),
        ("things", sum(map(len, mat.shelves())), MAX_THINGS),
        ("points", points, MAX_POINTS),
        ("layers", len(mat.layers), MAX_LAYERS),
        ("sides", len(mat.sides), MAX_SIDES),
        ("storeys", len(mat.storeys), MAX_STOREYS),
    ):
        if count > most:
            return Excess(what, most)
    return None
