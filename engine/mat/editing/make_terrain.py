"""Making terrain: areas, rooms, ruins, and doors cut into walls."""

import math
from collections.abc import Iterable
from itertools import pairwise

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from engine.mat.editing.close_gaps import WELD_GAP, is_wall, share_height
from engine.mat.geometry.outlines import (
    areas_within,
    closed,
    lines_of,
    path_of,
    polygons_of,
    rounded,
)
from engine.mat.model.grids import Grid
from engine.mat.model.ink import Stroke
from engine.mat.model.presets import TERRAIN_PRESETS, make_piece
from engine.mat.model.storeys import raised
from engine.mat.model.terrain import Piece
from engine.mat.model.things import NEW
from engine.mat.model.units import EPSILON, Cell, Path, Point

_RUIN_GAP = 1.5


def reshaped(piece: Piece, shape: BaseGeometry) -> list[Piece]:
    """The piece as each part of a shape. The first keeps its id."""
    if piece.area:
        parts = [
            replace(
                piece,
                points=path_of(part.exterior)[:-1],
                holes=tuple(path_of(hole)[:-1] for hole in part.interiors),
            )
            for part in polygons_of(shape)
        ]
    else:
        parts = [replace(piece, points=line) for line in lines_of(shape)]
    return [replace(part, id=NEW) if number else part for number, part in enumerate(parts)]


def repaired(piece: Piece) -> list[Piece]:
    """An area whose outline crosses itself becomes its parts. One with nothing inside goes."""
    if not piece.area:
        return [piece] if len(set(piece.points)) > 1 else []
    if shapely.Polygon(piece.points, piece.holes).is_valid:
        return [piece]
    return reshaped(piece, shapely.MultiPolygon(areas_within(piece.points, piece.holes)))


def cells_shape(grid: Grid, cells: Iterable[Cell]) -> BaseGeometry:
    """The cells as one area."""
    tiles = [shapely.Polygon(grid.corners(cell)) for cell in cells]
    # On a fixed grid of numbers, the corners that two hexes share are the same point.
    united = shapely.union_all([shapely.Polygon(), *tiles], grid_size=EPSILON)
    return shapely.set_precision(united, 0).simplify(EPSILON)


def room_walls(corners: Path, terrain: Iterable[Piece], preset: str = "wall") -> list[Piece]:
    """A wall for each side, except where a wall or a door already stands."""
    ring = shapely.LineString(closed(corners))
    lines = (piece.shape() for piece in terrain if not piece.area and is_wall(piece))
    standing = shapely.union_all([shapely.LineString(), *filter(ring.intersects, lines)])
    sides = (shapely.LineString(side) - standing for side in pairwise(closed(corners)))
    return [
        make_piece(preset, line)
        for side in sides
        for line in lines_of(shapely.line_merge(side).simplify(EPSILON))
    ]


def ruin(outline: Path) -> list[Piece]:
    """Rubble, with broken walls round it: a gap wide enough for a figure in every long stretch."""
    pieces = []
    for area in areas_within(outline):
        pieces.append(make_piece("rubble", path_of(area.exterior)[:-1]))
        ring = shapely.LineString(area.exterior.coords)
        stretches = max(1, round(ring.length / 6))
        stretch = ring.length / stretches
        gap = min(_RUIN_GAP, stretch / 2)
        twice_round = shapely.LineString([*ring.coords, *list(ring.coords)[1:]])
        for number in range(stretches):
            start = (number + 0.5) * stretch + gap / 2
            wall = substring(twice_round, start, start + stretch - gap)
            pieces.append(make_piece("ruined_wall", rounded(path_of(wall))))
    return pieces


def terrain_from_ink(stroke: Stroke, preset: str) -> list[Piece]:
    """Lines follow the ink, and areas fill it. Of a hatching or an arrow, the first path counts."""
    path = stroke.paths[0]
    if len(path) < (3 if TERRAIN_PRESETS[preset].area else 2):
        return []
    simple = path_of(shapely.LineString(path).simplify(0.02))
    if TERRAIN_PRESETS[preset].area:
        simple = simple[:-1] if simple[0] == simple[-1] else simple
        if len(simple) < 3:
            return []
    return repaired(raised(make_piece(preset, simple, layer=stroke.layer), stroke.z))


def wall_beside(terrain: Iterable[Piece], point: Point, reach: float) -> Piece | None:
    """The nearest wall line that a door could be cut into."""
    spot = shapely.Point(point)
    walls = [(piece.shape().distance(spot), piece) for piece in terrain if _can_be_cut(piece)]
    distance, wall = min(walls, key=lambda each: each[0], default=(math.inf, None))
    return wall if distance <= reach else None


def doorway(wall: Piece, start: Point, end: Point, grid: Grid | None) -> Path:
    """The stretch of wall between two points, or one cell of it if they are close together.

    With a grid its ends go to the nearest cell corners, where the wall runs through them.
    """
    line = shapely.LineString(wall.points)
    near, far = sorted(line.project(shapely.Point(point)) for point in (start, end))
    if far - near < 0.5:
        near = max(0.0, min((near + far) / 2 - 0.5, line.length - 1))
        far = min(line.length, near + 1)
    ends = tuple(path_of(line.interpolate(distance))[0] for distance in (near, far))
    if grid is not None:
        corners = tuple(grid.nearest_corner(each) for each in ends)
        if corners[0] != corners[1] and line.buffer(0.01).covers(shapely.LineString(corners)):
            return corners
    return ends


def cut_opening(terrain: Iterable[Piece], opening: Piece) -> tuple[list[Piece], list[int]]:
    """What is left of the walls that a door or window is set in, and the ids of any used up."""
    start, end = opening.points[0], opening.points[-1]
    left: list[Piece] = []
    gone: list[int] = []
    for wall in (each for each in terrain if _can_be_cut(each) and share_height(each, opening)):
        line = shapely.LineString(wall.points)
        if max(line.distance(shapely.Point(p)) for p in (start, end)) < WELD_GAP:
            near, far = sorted(line.project(shapely.Point(p)) for p in (start, end))
            stretches = [(0.0, near), (far, line.length)]
            if line.is_closed and far - near > line.length / 2:
                stretches = [(near, far)]
            parts = [substring(line, a, b) for a, b in stretches if b - a > EPSILON]
            rest = reshaped(wall, shapely.GeometryCollection(parts))
        elif line.intersection(slot := _slot(start, end)).length > 2 * WELD_GAP:
            rest = reshaped(wall, shapely.line_merge(line - slot))
        else:
            continue
        left += rest
        gone += [] if rest else [wall.id]
    return left, gone


def _slot(start: Point, end: Point) -> BaseGeometry:
    return shapely.LineString([start, end]).buffer(WELD_GAP / 2, cap_style="flat")


def _can_be_cut(piece: Piece) -> bool:
    return not piece.area and piece.door is None and is_wall(piece)
