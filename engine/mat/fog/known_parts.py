"""Cutting things down to the ground that is free of fog."""

import math
from collections.abc import Sequence
from functools import cached_property

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.editing.erase import wiped
from engine.mat.editing.make_terrain import reshaped
from engine.mat.fog.known_ground import Fog
from engine.mat.geometry.outlines import areas_within, lines_of, mitred, path_of, polygons_of
from engine.mat.model.ink import Stroke
from engine.mat.model.storeys import Storey, storey_among, z_of
from engine.mat.model.terrain import Piece
from engine.mat.model.things import Thing
from engine.mat.model.tokens import Zone
from engine.mat.model.units import MAX_COORDINATE, Path, Point

_STUB = 0.1


class Known:
    """Of one storey."""

    def __init__(self, lifted: BaseGeometry | None) -> None:
        self.everything = lifted is None
        self._lifted = shapely.Polygon() if lifted is None else lifted

    def _grown(self, by: float) -> BaseGeometry:
        grown = mitred(self._lifted, by, limit=1.5)
        shapely.prepare(grown)
        return grown

    @cached_property
    def _with_walls(self) -> BaseGeometry:
        return self._grown(0.03)

    @cached_property
    def _floor(self) -> BaseGeometry:
        return self._grown(-0.03)

    @cached_property
    def _beyond(self) -> BaseGeometry:
        """An area is cut this far under the fog, where its false edge cannot be seen."""
        return self._grown(0.7)

    @cached_property
    def _fog(self) -> BaseGeometry:
        far = 2 * MAX_COORDINATE
        return shapely.box(-far, -far, far, far) - self._with_walls

    def holds(self, point: Point) -> bool:
        return self.everything or self._with_walls.intersects(shapely.Point(point))

    def of_piece(self, piece: Piece) -> list[Piece]:
        if self.everything or (not piece.area and self._with_walls.covers(piece.shape())):
            return [piece]
        if not (self._floor if piece.area else self._with_walls).intersects(piece.shape()):
            return []
        if piece.area:
            return reshaped(piece, piece.shape() & self._beyond)
        inside = lines_of(shapely.line_merge(piece.shape() & self._with_walls))
        trimmed = (
            _without_stubs(_without_stubs(path, piece)[::-1], piece)[::-1] for path in inside
        )
        parts = [replace(piece, points=path) for path in trimmed if len(path) > 1]
        return [piece] if piece.door and parts else parts

    def of_stroke(self, stroke: Stroke) -> list[Stroke]:
        if self.everything:
            return [stroke]
        lines = shapely.MultiLineString([(path[0], *path) for path in stroke.paths])
        if self._with_walls.covers(lines):
            return [stroke]
        return wiped(stroke, self._fog) if self._floor.intersects(lines) else []

    def of_zone(self, zone: Zone) -> list[Zone]:
        if self.everything:
            return [zone]
        parts = polygons_of(shapely.MultiPolygon(areas_within(zone.points)) & self._lifted)
        largest = sorted(parts, key=lambda part: part.area)[-1:]
        return [replace(zone, points=path_of(part.exterior)[:-1]) for part in largest]


def _without_stubs(part: Path, whole: Piece) -> Path:
    """Where a wall turns away under the fog, its first hair's breadth would mark the spot."""
    if len(part) < 2 or part[-1] in (whole.points[0], whole.points[-1]):
        return part
    cut = part[-1]
    while len(part) > 1 and math.dist(part[-2], cut) <= _STUB:
        part = part[:-1]
    return part


class KnownStoreys:
    def __init__(self, fog: Fog | None, storeys: Sequence[Storey]) -> None:
        self._storeys = storeys
        self._known = {
            storey.level: Known(fog.on_storey(storey.level).lifted() if fog else None)
            for storey in storeys
        }

    def under(self, thing: Thing) -> Known:
        return self._known[storey_among(self._storeys, z_of(thing)).level]

    def of_piece(self, piece: Piece) -> list[Piece]:
        """Stairs are also known from their head."""
        parts = self.under(piece).of_piece(piece)
        above = [known for level, known in self._known.items() if level > piece.bottom]
        return above[0].of_piece(piece) if piece.ramp and above and not parts else parts
