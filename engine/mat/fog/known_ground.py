"""Fog: the ground that the players know of, and the rooms that it can be lifted from."""

from collections.abc import Mapping
from typing import Annotated

import shapely
from msgspec import Meta, Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import derived, derived_many
from engine.mat.editing.close_gaps import WELD_GAP, is_wall
from engine.mat.geometry.outlines import (
    areas_within,
    merged,
    mitred,
    path_of,
    polygons_of,
    rounded,
    united,
)
from engine.mat.geometry.terrain_index import Landscape, landscape
from engine.mat.model.mat import Mat
from engine.mat.model.terrain import Piece
from engine.mat.model.units import Coordinate, Length, Point
from engine.mat.sight.field_of_view import with_solids

Ring = Annotated[tuple[Point, ...], Meta(min_length=3)]
Patch = Annotated[tuple[Ring, ...], Meta(min_length=1)]
"""An outline, then its holes."""
Patches = tuple[Patch, ...]

_DETAIL = 0.005
_PILLAR_AREA = 2.0
_MOST_ROOMS = 200


class Fog(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    on: bool = False
    by_sight: bool = True
    """Whether the players' figures lift it by looking."""
    sight_range: Length = 0.0
    """In cells. 0 for no limit."""
    revealed: Patches = ()
    """Lifted by the GM."""
    seen: Patches = ()
    """All that the players' figures have seen so far."""
    level: Coordinate = 0.0
    storeys: "tuple[Fog, ...]" = ()
    """The fields above are the table's. These hold the `level` and the ground of other storeys."""

    def on_storey(self, level: float) -> "Fog":
        """Read `revealed`, `seen` and their areas from it, and nothing else."""
        if not level:
            return self
        return next((each for each in self.storeys if each.level == level), _UNKNOWN)

    def with_ground(self, level: float, revealed: Patches, seen: Patches) -> "Fog":
        if not level:
            return replace(self, revealed=revealed, seen=seen)
        kept = [each for each in self.storeys if each.level != level]
        kept += [Fog(level=level, revealed=revealed, seen=seen)] if revealed or seen else []
        return replace(self, storeys=tuple(sorted(kept, key=lambda each: each.level)))

    def with_levels(self, moved: Mapping[float, float]) -> "Fog":
        """With each storey's ground at its new level. One that is not listed is forgotten."""
        kept = (replace(s, level=moved[s.level]) for s in self.storeys if s.level in moved)
        return replace(self, storeys=tuple(kept))

    @derived
    def lifted(self) -> BaseGeometry:
        revealed, seen = self.areas()
        if not self.revealed:
            return seen
        return revealed | seen if self.seen else revealed

    @derived
    def area_lifted_in(self, room: BaseGeometry) -> float:
        return (room & self.lifted()).area

    @derived
    def areas(self) -> tuple[BaseGeometry, BaseGeometry]:
        """Of `revealed` and of `seen`."""
        return area_of(self.revealed), area_of(self.seen)


_UNKNOWN = Fog()


def area_of(patches: Patches) -> BaseGeometry:
    whole = shapely.MultiPolygon([(patch[0], patch[1:]) for patch in patches])
    if patches and whole.is_valid:
        return whole
    return united(part for patch in patches for part in areas_within(patch[0], patch[1:]))


def patches_of(area: BaseGeometry) -> Patches:
    """Without needless points, so that a long game's memory stays small."""
    parts = polygons_of(area.normalize().simplify(_DETAIL).normalize())
    return tuple(
        tuple(rounded(path_of(ring)[:-1]) for ring in shapely.get_rings(part)) for part in parts
    )


def room_at(mat: Mat, point: Point, level: float = 0.0) -> BaseGeometry:
    """The floor round a point, as far as walls, doors (open or shut) and the mat's edges."""
    spot = shapely.Point(point)
    room = next((each for each in rooms(mat, level) if each.intersects(spot)), None)
    if room is None:
        return shapely.Polygon()
    return _floor_of(landscape(mat), room, mat.storey_at(level).level)


@derived_many(_MOST_ROOMS)
def _floor_of(land: Landscape, room: shapely.Polygon, level: float) -> BaseGeometry:
    holes = [hole for hole in room.interiors if shapely.Polygon(hole).area > _PILLAR_AREA]
    floor = mitred(shapely.Polygon(room.exterior, holes), WELD_GAP / 2)
    return with_solids(land, floor, level)


def room_dividers(mat: Mat, level: float = 0.0) -> list[Piece]:
    """The walls, solids and doors that part one room from the next."""
    return [
        p
        for p in mat.on_storey(mat.in_play(mat.terrain), level)
        if is_wall(p) and p.going == "impassable"
    ]


def rooms(mat: Mat, level: float = 0.0) -> list[shapely.Polygon]:
    return _rooms(landscape(mat), room_dividers(mat, level), mat.width, mat.height)


@derived
def _rooms(_: Landscape, dividers: list[Piece], width: int, height: int) -> list[shapely.Polygon]:
    """They are kept with the terrain, and so outlive each move of a figure."""
    # Walls are given a thickness, so that no hairline joins two rooms.
    walls = [piece.shape() for piece in dividers]
    masonry = shapely.buffer(walls, WELD_GAP / 2, cap_style="square", join_style="mitre")
    return polygons_of(shapely.box(0, 0, width, height) - merged(list(masonry)))
