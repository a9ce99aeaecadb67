"""A diorama cut into level slices, in which every part is convex and no two parts cross.

The eye is above, so a slice never hides a higher one. Slices are cut wherever there is a top that
is not a small convex one. Such a top, a deck, is then painted whole, after the slice that it ends.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON
from engine.mat.geometry.outlines import path_of, polygons_of
from myst_desktop.features.tilted_view.diorama import Diorama
from myst_desktop.features.tilted_view.joints import Outline, outlines, uncrossed
from myst_desktop.features.tilted_view.solids import DETAIL, WALL, Block, Material, Wall

MOST_CORNERS = 12
_LARGEST_CONVEX, _LARGEST_FURNITURE = 40.0, 6.0


class Prism(NamedTuple):
    outline: Outline
    """Two corners for one side of a block."""
    bottom: float
    top: float
    material: Material
    capped: bool
    slice: int = 0


class Slices:
    def __init__(self, model: Diorama) -> None:
        blocks = [
            block._replace(shape=part)
            for block in model.blocks
            for part in polygons_of(shapely.orient_polygons(block.shape))
        ]
        alone = _standing_alone(blocks, model)
        self.decks: dict[float, list[Block]] = defaultdict(list)
        whole: list[Prism] = []
        sides: list[Wall] = []
        for block, convex in zip(blocks, alone, strict=True):
            if convex is not None:
                whole.append(Prism([(each, True) for each in convex], *block[1:4], capped=True))
            else:
                self.decks[block.top].append(block)
                sides += _sides(block)
        self.cuts = sorted({*self.decks, model.table.top})
        edges = uncrossed([*model.walls, *sides])
        walls = [each for each in edges if each.thickness]
        for wall, outline in zip(walls, outlines(walls), strict=True):
            whole.append(Prism(outline, *wall[2:5], capped=True))
        for side in edges:
            if not side.thickness:
                whole.append(Prism([(side.start, True), (side.end, False)], *side[2:5], False))
        self.prisms = [
            prism._replace(bottom=low, top=high, capped=prism.capped and high == prism.top, slice=n)
            for prism in whole
            for n, low, high in self.through(prism.bottom, prism.top)
        ]

    def through(self, bottom: float, top: float) -> Iterator[tuple[int, float, float]]:
        """The number of each slice that lies between two heights, and its share of them."""
        first = bisect_right(self.cuts, bottom + EPSILON)
        heights = [bottom, *self.cuts[first : bisect_left(self.cuts, top - EPSILON)], top]
        for number, (low, high) in enumerate(pairwise(heights), first):
            yield number, low, high


def _sides(block: Block) -> Iterator[Wall]:
    for ring in shapely.get_rings(block.shape):
        for start, end in pairwise(path_of(ring)):
            if start != end:
                yield Wall(start, end, block.bottom, block.top, block.material, 0.0)


def _standing_alone(blocks: list[Block], model: Diorama) -> list[list[tuple[float, float]] | None]:
    """The corners of each block that can be painted in one go, as a wall is."""
    solids: list[Block | Wall] = [*blocks, *model.walls]
    shapes = [*(b.shape for b in blocks), *(shapely.LineString(w[:2]) for w in model.walls)]
    low, high = np.array([(each.bottom, each.top) for each in solids]).T
    cores = shapely.buffer(shapes[: len(blocks)], -0.6 * WALL, quad_segs=1)
    one, other = shapely.STRtree(shapes).query(cores, "intersects")
    met = (one != other) & (low[one] < high[other] - EPSILON) & (low[other] < high[one] - EPSILON)
    crossed = set(one[met].tolist())
    # A flight comes up through its floor. Each step would otherwise be one more slice.
    steps = {step[1:] for step in model.steps}
    crossed -= {number for number, block in enumerate(blocks) if block[1:] in steps}
    return [
        None if number in crossed or _shows_ground(block) else _convex_corners(block.shape)
        for number, block in enumerate(blocks)
    ]


def _shows_ground(block: Block) -> bool:
    """Furniture is too small for a drawing on it to be missed."""
    if block.ground is None:
        return False
    return block.shape.area > _LARGEST_FURNITURE or not 0 < block.top - block.ground <= 1


def _convex_corners(shape: BaseGeometry) -> list[tuple[float, float]] | None:
    hull = shape.convex_hull
    if hull.area > min(_LARGEST_CONVEX, 1.03 * shape.area):
        return None
    tolerance = DETAIL / 8
    while shapely.get_num_coordinates(hull) > MOST_CORNERS + 1:
        hull, tolerance = hull.simplify(tolerance), 1.5 * tolerance
    return list(path_of(shapely.orient_polygons(hull))[:-1])
