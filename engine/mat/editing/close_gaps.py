"""Closing hairline gaps at the ends of walls, so that sight never leaks through them."""

import math
from collections.abc import Iterable

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.outlines import path_of
from engine.mat.model.terrain import Piece
from engine.mat.model.units import Path, Point

WELD_GAP = 0.1
_TOUCHING = 1e-9


def is_wall(piece: Piece) -> bool:
    """Whether it stands in the way like masonry. Doors, windows and solid areas do too."""
    return (
        piece.thickness > 0
        and not piece.floor
        and (piece.sight == "blocks" or piece.going == "impassable")
    )


def share_height(first: Piece, second: Piece) -> bool:
    """Whether they share any height, as walls on two storeys do not."""
    return max(first.bottom, second.bottom) < min(first.height, second.height)


def welded(terrain: Iterable[Piece], fresh: Iterable[int]) -> list[Piece]:
    """The pieces that change when every gap under 0.1" at the `fresh` ones is closed.

    An end is lengthened rather than moved, so no joint further along the wall comes apart.
    """
    walls = [piece for piece in terrain if is_wall(piece)]
    shapes = [piece.shape() for piece in walls]
    tree = shapely.STRtree(shapes)
    ids = set(fresh)
    new = {number for number, piece in enumerate(walls) if piece.id in ids}
    pairs = tree.query(tree.geometries[sorted(new)], predicate="dwithin", distance=WELD_GAP)
    around = set(pairs[1].tolist())
    changed = []
    # Doors go last: a wall that can reach a door spares it a kink.
    for number in sorted(around, key=lambda n: (walls[n].door is not None, n not in new, n)):
        piece = walls[number]
        if piece.area:
            continue
        points = piece.points
        for _ in ("last end", "first end"):
            near = _near(tree, shapely.Point(points[-1]))
            near = [n for n in near if n != number and share_height(piece, walls[n])]
            others = [shapes[n] for n in near if number in new or n in new]
            points = _reaching(points, others, itself=number in new)[::-1]
        if points != piece.points:
            changed.append(replace(piece, points=points))
            shapes[number] = changed[-1].shape()
    return changed


def _near(tree: shapely.STRtree, shape: BaseGeometry) -> list[int]:
    return sorted(tree.query(shape, predicate="dwithin", distance=WELD_GAP).tolist())


def _reaching(points: Path, walls: list[BaseGeometry], *, itself: bool) -> Path:
    """The path, with its last end carried on to each wall that it just misses."""
    end = shapely.Point(points[-1])
    body = _far_from_end(points)
    for wall in [*walls, *([body] if itself and body else [])]:
        if _TOUCHING < end.distance(wall) < WELD_GAP - _TOUCHING:
            own = shapely.LineString(points if wall is not body else _tail(points, body))
            if not own.intersection(end.buffer(WELD_GAP)).distance(wall) <= _TOUCHING:
                points = (*points, _joint(points[-1], end, wall))
    return points


def _joint(last: Point, end: shapely.Point, wall: BaseGeometry) -> Point:
    corner = min(path_of(wall), key=lambda point: math.dist(point, last))
    if math.dist(corner, last) < WELD_GAP:
        return corner
    return path_of(shapely.shortest_line(end, wall))[-1]


def _far_from_end(points: Path) -> BaseGeometry | None:
    """The early part of a path, which its own end may have come back to."""
    run = 0.0
    for number in range(len(points) - 1, 1, -1):
        run += math.dist(points[number], points[number - 1])
        if run > 4 * WELD_GAP:
            return shapely.LineString(points[:number])
    return None


def _tail(points: Path, body: BaseGeometry) -> Path:
    return points[shapely.get_num_coordinates(body) - 1 :]
