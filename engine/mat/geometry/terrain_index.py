"""The terrain in play, indexed for the rules. Built once for each change of terrain."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import chain, compress
from operator import is_

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived_many, share_instead, shared
from engine.mat.geometry.arrays import flat_points
from engine.mat.geometry.openings import with_openings
from engine.mat.geometry.outlines import path_of
from engine.mat.geometry.stairs import Stairs, stairs_among
from engine.mat.geometry.surfaces import Surfaces
from engine.mat.model.mat import Layer, Mat
from engine.mat.model.storeys import Storey
from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON, Path, Point

Shaped = tuple[Piece, BaseGeometry]
_Boxed = tuple[list[float], Shaped]
ROUGHLY = 0.05
_BLOCK, _MOST_SQUARES = 6, 8192
_MANY_POINTS = 200


class Edges:
    """The straight edges of some pieces, as arrays."""

    def __init__(self, pieces: Iterable[Piece], overlap: float = 0.0) -> None:
        """Each edge is lengthened by `overlap` at both ends."""
        self.pieces = tuple(pieces)
        outlines = [piece.outlines() for piece in self.pieces]
        paths = list(chain.from_iterable(outlines))
        points, counts = flat_points(paths), np.fromiter(map(len, paths), np.intp, len(paths))
        starts = np.delete(np.arange(len(points)), np.cumsum(counts) - 1)
        self.ends: NDArray[np.float64] = points[starts[:, None] + (0, 1)]
        if overlap:
            run = np.diff(self.ends, axis=1)
            run /= np.linalg.norm(run, axis=2, keepdims=True).clip(EPSILON)
            self.ends = self.ends + run * [[-overlap], [overlap]]
        owners = np.repeat(np.arange(len(outlines)), list(map(len, outlines)))
        self.owner: NDArray[np.intp] = np.repeat(owners, counts - 1)
        self.height: NDArray[np.float64] = np.array([p.height for p in self.pieces])[self.owner]
        self.bottom: NDArray[np.float64] = np.array([p.bottom for p in self.pieces])[self.owner]
        self.blocks = np.array([piece.sight == "blocks" for piece in self.pieces], bool)[self.owner]

    @cached_property
    def place(self) -> dict[int, int]:
        return {id(piece): number for number, piece in enumerate(self.pieces)}

    @cached_property
    def tree(self) -> shapely.STRtree:
        return shapely.STRtree(np.atleast_1d(np.asarray(shapely.linestrings(self.ends))))


class Landscape:
    """Pieces and their shapes, side by side, each as its `parts`."""

    def __init__(self, pieces: Iterable[Piece], levels: tuple[float, ...] = (0.0,)) -> None:
        """`levels` are those of the storeys, from the lowest."""
        self.levels = levels
        self.pieces = tuple(part for piece in pieces for part in piece.parts())
        self.shapes = _shapes_of(self.pieces)
        self.tree = shapely.STRtree(self.shapes)

    @cached_property
    def point_counts(self) -> NDArray[np.intp]:
        """Of each piece."""
        return np.asarray(shapely.get_num_coordinates(self.shapes), np.intp)

    @cached_property
    def surfaces(self) -> Surfaces:
        return Surfaces(self.pieces, self.levels, self.stairs)

    @cached_property
    def stairs(self) -> list[Stairs]:
        return stairs_among(self.pieces, self.levels)

    @cached_property
    def sight_edges(self) -> Edges:
        pieces = with_openings(self.pieces, self.levels, self.stairs)
        return Edges(piece for piece in pieces if piece.sight != "open" and piece.thickness)

    @cached_property
    def overhangs(self) -> list[Piece]:
        """The areas among `sight_edges` that have an underside, so that their faces hide too."""
        return [p for p in self.sight_edges.pieces if p.area and self.underside(p) > -math.inf]

    @cached_property
    def undersides(self) -> NDArray[np.float64]:
        """Of each of the `sight_edges`."""
        edges = self.sight_edges
        return np.array([self.underside(piece) for piece in edges.pieces])[edges.owner]

    def underside(self, piece: Piece) -> float:
        """Nothing is seen under what stands on the lowest ground, not even from a gap."""
        return piece.bottom if piece.floor or piece.bottom > self.levels[0] else -math.inf

    @cached_property
    def rough_sight_edges(self) -> Edges:
        """Within ROUGHLY of `sight_edges`, and far fewer where a wall was traced from a picture."""
        exact = self.sight_edges
        thinned = [_thinned(piece) for piece in exact.pieces]
        # Thinning may draw a wall away from the end of another, so the edges overlap.
        return exact if all(map(is_, thinned, exact.pieces)) else Edges(thinned, ROUGHLY)

    def near(self, shape: BaseGeometry, distance: float = 0.0) -> list[Shaped]:
        """The pieces within `distance` of a shape, touching included, from the lowest drawn."""
        found = self.tree.query(shape, predicate="dwithin", distance=distance + EPSILON)
        return [(self.pieces[number], self.shapes[number]) for number in sorted(found)]

    def around(self, point: Point, distance: float = 0.0) -> list[Shaped]:
        """Every piece within `distance` of a point, and perhaps some a little farther.

        Far quicker than `near`, since a drag asks about the same few inches on every frame.
        The list is shared.
        """
        return self._around(point[0], point[1], distance + EPSILON)

    @derived_many(64)
    def _around(self, x: float, y: float, reach: float) -> list[Shaped]:
        return [
            shaped
            for (left, top, right, bottom), shaped in self._by_inch(
                x // 1, y // 1, math.ceil(reach)
            )
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach
        ]

    @derived_many(_MOST_SQUARES)
    def _by_inch(self, x: float, y: float, reach: int) -> list[_Boxed]:
        low_x, low_y, high_x, high_y = x - reach, y - reach, x + 1 + reach, y + 1 + reach
        return [
            each
            for each in self._by_block(x - x % _BLOCK, y - y % _BLOCK, reach)
            for left, top, right, bottom in [each[0]]
            if left <= high_x and low_x <= right and top <= high_y and low_y <= bottom
        ]

    @derived_many(_MOST_SQUARES)
    def _by_block(self, left: float, top: float, reach: int) -> list[_Boxed]:
        found = self.near(shapely.box(left, top, left + _BLOCK, top + _BLOCK), reach)
        bounds = shapely.bounds([shape for _, shape in found]).reshape(-1, 4).tolist()
        return list(zip(bounds, found, strict=True))

    def under(self, point: Point) -> list[Piece]:
        return [piece for piece, _ in touching(self.around(point), point, 0.0)]

    def elevation(self, point: Point, level: float = 0.0) -> float:
        """The height of what a figure stands on, set down on `point` from `level`."""
        near = (piece for piece, _ in self.around(point))
        uneven = self.levels[0] or any(p.can_be_stood_on or p.is_gap or p.ramp for p in near)
        return self.surfaces.height(point, level) if uneven else 0.0


def _shapes_of(pieces: tuple[Piece, ...]) -> NDArray[np.object_]:
    """Short lines are most of a dungeon, and are made far sooner all at once."""
    short = [not piece.area and len(piece.points) == 2 for piece in pieces]
    own = (None if later else piece.shape() for piece, later in zip(pieces, short, strict=True))
    shapes = np.fromiter(own, object, len(pieces))
    if ends := [piece.points for piece in compress(pieces, short)]:
        shapes[short] = shapely.linestrings(flat_points(ends).reshape(-1, 2, 2))
    return shapes


def _thinned(piece: Piece) -> Piece:
    def thin(path: Path) -> Path:
        line = shapely.LineString(flat_points([path])).simplify(ROUGHLY, preserve_topology=False)
        return path_of(line) if len(line.coords) > 2 * piece.area else path

    if len(piece.points) + sum(map(len, piece.holes)) <= _MANY_POINTS:
        return piece
    return replace(piece, points=thin(piece.points), holes=tuple(map(thin, piece.holes)))


def touching(pieces: list[Shaped], point: Point, distance: float) -> list[Shaped]:
    """Those that really are within that distance."""
    if not pieces:
        return []
    near = shapely.dwithin([s for _, s in pieces], shapely.points(point), distance + EPSILON)
    return [each for each, yes in zip(pieces, near.tolist(), strict=True) if yes]


def landscape(mat: Mat) -> Landscape:
    return _landscape(mat, mat.terrain, mat.layers, mat.storeys)


def recall_landscape(mat: Mat, known: list[Landscape], most: int) -> None:
    """For many games on one mat, in which the same doors open and the same layers arrive.

    The mat takes an equal landscape from among those `known`, with all that has been worked out
    on it, or else adds its own. The latest comes first.
    """
    own = landscape(mat)
    if known and known[0] is own:
        return
    equal = (each for each in known if (each.levels, each.pieces) == (own.levels, own.pieces))
    found = next(equal, own)
    share_instead(mat, own, found)
    known[:] = [found, *(each for each in known if each is not found)][:most]


@shared
def _landscape(
    terrain: tuple[Piece, ...], layers: tuple[Layer, ...], storeys: tuple[Storey, ...]
) -> Landscape:
    in_play = {layer.id for layer in layers if layer.in_play}
    return Landscape(
        (piece for piece in terrain if piece.layer in in_play),
        tuple(storey.level for storey in storeys),
    )
