"""The terrain as upright solids: walls, and blocks of any outline."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Piece, Point, bearing, towards
from engine.mat.geometry.outlines import polygons_of

WALL = 0.16
"""How thick a wall is drawn. To the rules it has no thickness."""
DETAIL = 0.06
_LINE_OF_TREES = 16.0


class Material(NamedTuple):
    side: str
    top: str
    opacity: float = 1.0
    ruled: bool = False
    """Its sides have a line at each inch of height."""


MASONRY = Material("#e3d6bd", "#3a342f", ruled=True)
WOOD = Material("#a87443", "#d9b382")
EARTH = Material("#a68a68", "#b9a283", ruled=True)
_BARK = Material("#6e4a2a", "#6e4a2a")
_STONE = Material("#a9a59c", "#c9c5bb", ruled=True)
_SECRET = Material("#cdb6d8", "#74309f", ruled=True)
_MATERIALS = {
    "ruined_wall": Material("#c9c0b0", "#57504a", ruled=True),
    "low_wall": Material("#c4a47c", "#6e4220"),
    "door": Material("#a5672f", "#5a3416"),
    "building": Material("#d8c7a8", "#d9cdb8", ruled=True),
    "tree": Material("#4c8a4a", "#6fae62"),
    "bush": Material("#5f9e55", "#7fbb6e", 0.75),
    "rock": _STONE,
    "pillar": _STONE,
    "hill": Material("#a98f5f", "#c9cf94", ruled=True),
    "barbed_wire": Material("#55525a", "#55525a", 0.3),
    "fire": Material("#f0701e", "#ffb13b", 0.45),
    "gas": Material("#cfc63a", "#e3dc62", 0.35),
    "sandbags": Material("#c2ac7c", "#8f7a4c"),
    **dict.fromkeys(("floor", "deck", "furniture", "stairs", "ladder", "ramp"), WOOD),
}
_PANE = Material("#8fc4ea", "#8fc4ea", 0.3)


class Wall(NamedTuple):
    start: Point
    end: Point
    bottom: float
    top: float
    material: Material
    thickness: float = WALL


class Block(NamedTuple):
    shape: BaseGeometry
    bottom: float
    top: float
    material: Material
    ground: float | None = None
    """The storey whose drawing shows on its top, if figures can stand there."""


def material_of(piece: Piece) -> Material:
    if piece.secret:
        return _SECRET
    plain = MASONRY if piece.sight == "blocks" else MASONRY._replace(opacity=0.4)
    return _MATERIALS.get(piece.preset, plain)


def walls_of(piece: Piece) -> Iterator[Wall]:
    """Of a line. An open door stands ajar, and a shut window has a pane."""
    low, high = piece.bottom, piece.height
    if piece.sill or piece.lintel:
        parts = piece.parts()
        for part in parts:
            yield from _along(part, part.bottom, part.height, material_of(part))
        low, high = parts[0].height, parts[1].bottom if parts[1:] else high
    if piece.door is None and not (piece.sill or piece.lintel):
        yield from _along(piece, low, high, material_of(piece))
    elif piece.sight == "open" or piece.sill or piece.lintel:
        yield from _along(piece, low, high, _PANE, 0.02) if piece.door == "closed" else ()
    elif piece.door == "closed":
        yield from _along(piece, low, high, material_of(piece), WALL if piece.secret else 0.09)
    else:
        hinge, width = piece.points[0], min(1.0, piece.shape().length)
        ajar = bearing(hinge, piece.points[-1]) - 70
        ends = (towards(hinge, ajar, WALL), towards(hinge, ajar, max(width, 2 * WALL)))
        yield Wall(*ends, low, high, material_of(piece), 0.09)


def _along(
    piece: Piece, bottom: float, top: float, material: Material, thickness: float = WALL
) -> Iterator[Wall]:
    for start, end in pairwise(piece.points):
        if start != end and top > bottom + EPSILON:
            yield Wall(start, end, bottom, top, material, thickness)


def blocks_of(piece: Piece) -> Iterator[Block]:
    """Of an area that nobody stands on. A single tree is a trunk and a crown within its outline."""
    material, shape = material_of(piece), piece.shape()
    if piece.preset != "tree" or shape.area > _LINE_OF_TREES or len(polygons_of(shape)) != 1:
        yield Block(shape, piece.bottom, piece.height, material)
        return
    for size, low, high in ((0.3, 0, 0.25), (1, 0.25, 0.5), (0.74, 0.5, 0.75), (0.42, 0.75, 1)):
        tier = affinity.scale(shapely.convex_hull(shape), size, size, origin="centroid")
        bottom, top = (piece.bottom + share * piece.thickness for share in (low, high))
        yield Block(tier, bottom, top, material if low else _BARK)
