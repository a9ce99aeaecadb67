"""The points and edges of a lattice over a whole table, made a batch at a time."""

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import Floats, Indices
from engine.mat.geometry.terrain_index import Landscape
from engine.trench.routes.outlines import thinned

PITCH = 0.5
Edges = NDArray[np.void]
EDGE = np.dtype(
    [("source", np.int32), ("sink", np.int32), ("cost", float), ("rolls", np.int8), ("link", bool)]
)
_FAR = 6.0


@derived
def _thinned_terrain(land: Landscape) -> shapely.STRtree:
    return shapely.STRtree([thinned(shape) for shape in land.shapes])


@derived_many(200)
def clearances(land: Landscape, columns: int, first: int, end: int) -> Floats:
    """From some points of a lattice to the nearest terrain. It serves every kind of base."""
    room = np.full(end - first, _FAR)
    if land.pieces:
        points = shapely.points(lattice_points(columns, first, end))
        (point, _), apart = _thinned_terrain(land).query_nearest(points, _FAR, True)
        room[point] = apart
    return room


def lattice_points(columns: int, first: int, end: int) -> Floats:
    row, column = np.divmod(np.arange(first, end), columns)
    return np.asarray(np.column_stack([column, row]) * PITCH)


def in_lots(numbers: Indices, most: int) -> list[Indices]:
    """So that no step of the work holds the window for long. There is always one."""
    return np.array_split(numbers, len(numbers) // most + 1)


def by_source(parts: list[Edges], places: int) -> tuple[Edges, Indices]:
    """The edges in order, and the first of each place. A wide table has millions of them."""
    counts = np.zeros(places + 1, np.intp)
    for part in parts:
        np.add.at(counts, part["source"] + 1, 1)
    first = counts.cumsum()
    edges, free = np.empty(first[-1], EDGE), first.copy()
    while parts:
        part = parts.pop(0)
        part = part.take(np.argsort(part["source"], kind="stable"))
        source = part["source"]
        edges.put(free[source] + np.arange(len(part)) - np.searchsorted(source, source), part)
        np.add.at(free, source, 1)
    return edges, first
