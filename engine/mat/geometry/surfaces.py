"""What a figure can stand on at each point: the table, a gap's bottom, a roof or a floor."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived_many
from engine.mat.geometry.arrays import Floats, Indices, boxes_round
from engine.mat.geometry.stairs import Stairs
from engine.mat.model.terrain import FLOOR_THICKNESS, Piece
from engine.mat.model.units import EPSILON, MAX_COORDINATE, Point

LEAST_HEADROOM = 1.0
"""With less room than this above it, a surface gives way to what covers it."""
_MANY_POINTS = 1000
_DETAILED = 50
"""An outline with more points than this is worth an index of its own."""
_EVERYWHERE = shapely.box(-MAX_COORDINATE, -MAX_COORDINATE, MAX_COORDINATE, MAX_COORDINATE)


class Slab(NamedTuple):
    """Something solid with a top to stand on."""

    shape: BaseGeometry
    bottom: float
    top: float
    piece: Piece | None
    """None for the table, and for a cellar's ground."""


class _Areas:
    """Finds those that points lie in. An edge counts, to within EPSILON."""

    def __init__(self, shapes: list[BaseGeometry]) -> None:
        self._shapes = np.array(shapes, dtype=object)
        shapely.prepare(self._shapes[shapely.get_num_coordinates(self._shapes) > _DETAILED])
        self._tree = shapely.STRtree(boxes_round(self._shapes, EPSILON))

    def holding(self, points: Floats) -> tuple[Indices, Indices]:
        """Pairs of a point and an area."""
        if len(points) < _MANY_POINTS:
            spots = np.asarray(shapely.points(points))
            point, area = self._tree.query(spots)
            inside = shapely.dwithin(self._shapes[area], spots[point], EPSILON)
            return point[inside], area[inside]
        # A flyer's shading asks about tens of thousands, and making geometries of them is slow.
        (x, y), found = points.T.copy(), [np.empty((2, 0), np.intp)]
        box = shapely.box(x.min() - 1, y.min() - 1, x.max() + 1, y.max() + 1)
        for area in self._tree.query(box).tolist():
            shape = self._widened(area)
            left, top, right, bottom = shape.bounds
            near = np.flatnonzero((x >= left) & (x <= right) & (y >= top) & (y <= bottom))
            near = near[shapely.intersects_xy(shape, x[near], y[near])]
            found.append(np.stack([near, np.full_like(near, area)]))
        point, area = np.concatenate(found, axis=1)
        return point, area

    @derived_many(10_000)
    def _widened(self, area: int) -> BaseGeometry:
        shape: BaseGeometry = self._shapes[area].buffer(EPSILON, quad_segs=2)
        shapely.prepare(shape)
        return shape


class Surfaces:
    """Placing, routes, sight, fog and analysis all take their heights from here."""

    def __init__(
        self,
        pieces: Iterable[Piece],
        levels: Sequence[float] = (0.0,),
        stairs: Iterable[Stairs] = (),
    ) -> None:
        """`levels` are those of the mat's storeys, from the lowest."""
        footing = [piece for piece in pieces if piece.can_be_stood_on or piece.is_gap]
        gaps = [piece for piece in footing if not piece.can_be_stood_on]
        self._lowest = lowest = min(levels)
        self._pits = [gap for gap in gaps if gap.bottom == lowest]
        self._in_pits = _Areas([gap.shape() for gap in self._pits])
        holes = [gap for gap in gaps if gap.bottom != lowest]
        slabs = [Slab(p.shape(), p.bottom, p.height, p) for p in footing if p.can_be_stood_on]
        slabs += [_sheet(_EVERYWHERE, level, None) for level in levels if lowest < level <= 0]
        self.slabs = [_holed(slab, holes) for slab in slabs]
        """All but the lowest ground and its gaps. The head of some stairs is one too."""
        self.slabs += [_sheet(g.shape(), g.bottom - g.depth, g) for g in holes if g.bottom <= 0]
        self.slabs += [_sheet(each.shape, each.high, each.piece) for each in stairs]
        self._bottoms, self._tops = np.array([s[1:3] for s in self.slabs]).reshape(-1, 2).T
        self._on_slabs = _Areas([slab.shape for slab in self.slabs])

    def heights(self, points: ArrayLike, level: ArrayLike = 0.0) -> NDArray[np.float64]:
        """Where figures that are set down from `level` come to rest, for rows of x and y.

        They drop to the first surface, and rise on to whatever stands there or leaves no room.
        A piece's edge belongs to it.
        """
        spots = np.asarray(points, dtype=float).reshape(-1, 2)
        heights = np.full(len(spots), self._lowest, dtype=float)
        if self._pits:
            point, pit = self._in_pits.holding(spots)
            depths = np.array([gap.depth for gap in self._pits])
            np.minimum.at(heights, point, self._lowest - depths[pit])
        if not self.slabs:
            return heights
        point, slab = self._on_slabs.holding(spots)
        bottoms, tops = self._bottoms[slab], self._tops[slab]
        if not len(point):
            return heights
        reach = np.broadcast_to(np.maximum(level, self._lowest) + EPSILON, heights.shape)
        met = (bottoms <= reach[point]) | (bottoms < heights[point] + LEAST_HEADROOM)
        while met.any():
            np.maximum.at(heights, point[met], tops[met])
            point, bottoms, tops = point[~met], bottoms[~met], tops[~met]
            met = bottoms < heights[point] + LEAST_HEADROOM
        return heights

    @derived_many(1000)
    def height(self, point: Point, level: float = 0.0) -> float:
        return float(self.heights(point, level)[0])

    def at(self, point: Point) -> tuple[float, ...]:
        """Every surface there, from the lowest."""
        _, slabs = self._on_slabs.holding(np.array([point]))
        levels = [self._lowest, *self._tops[slabs]]
        return tuple(sorted(set(self.heights([point] * len(levels), levels).tolist())))


def _sheet(shape: BaseGeometry, top: float, piece: Piece | None) -> Slab:
    return Slab(shape, top - FLOOR_THICKNESS, top, piece)


def _holed(slab: Slab, gaps: list[Piece]) -> Slab:
    """A gap drawn on a floor, or over a cellar, is a hole in it."""
    shape = slab.shape
    for gap in gaps:
        if abs(gap.bottom - slab.top) < EPSILON and shape.intersects(gap.shape()):
            shape = shape.difference(gap.shape())
    return slab._replace(shape=shape)
