"""Fog: the ground that the players know of, and the rooms that it can be lifted from."""

from functools import lru_cache
from typing import Annotated

import shapely
from msgspec import Meta, Struct
from shapely.geometry.base import BaseGeometry

from engine.mat.landscape import landscape
from engine.mat.mat import Mat
from engine.mat.memo import by_identity
from engine.mat.outlines import areas_within, path_of, polygons_of, rounded
from engine.mat.units import Length, Point
from engine.mat.vision import with_solids
from engine.mat.welding import WELD_GAP, is_wall

Ring = Annotated[tuple[Point, ...], Meta(min_length=3)]
Patch = Annotated[tuple[Ring, ...], Meta(min_length=1)]
"""An outline, then its holes."""
Patches = tuple[Patch, ...]

_DETAIL = 0.005
_PILLAR_AREA = 2.0


class Fog(Struct, frozen=True, kw_only=True, omit_defaults=True):
    on: bool = False
    by_sight: bool = True
    """Whether the players' figures lift it by looking."""
    sight_range: Length = 0.0
    """In cells. 0 for no limit."""
    revealed: Patches = ()
    """Lifted by the GM."""
    seen: Patches = ()
    """All that the players' figures have seen so far."""

    def lifted(self) -> BaseGeometry:
        return _united(self.revealed, self.seen)


@by_identity
def _united(revealed: Patches, seen: Patches) -> BaseGeometry:
    return area_of(revealed) | area_of(seen) if revealed and seen else area_of(revealed or seen)


@by_identity
def area_of(patches: Patches) -> BaseGeometry:
    whole = shapely.MultiPolygon([(patch[0], patch[1:]) for patch in patches])
    if patches and whole.is_valid:
        return whole
    parts = [part for patch in patches for part in areas_within(patch[0], patch[1:])]
    return shapely.union_all([shapely.Polygon(), *parts])


def patches_of(area: BaseGeometry) -> Patches:
    """Without needless points, so that a long game's memory stays small."""
    parts = polygons_of(area.normalize().simplify(_DETAIL).normalize())
    return tuple(
        tuple(rounded(path_of(ring)[:-1]) for ring in shapely.get_rings(part)) for part in parts
    )


def room_at(mat: Mat, point: Point) -> BaseGeometry:
    """The floor round a point, as far as walls, doors (open or shut) and the mat's edges."""
    spot = shapely.Point(point)
    in_play = {layer.id for layer in mat.layers if layer.in_play}
    walls = tuple(
        piece.shape()
        for piece in mat.terrain
        if piece.layer in in_play and is_wall(piece) and piece.going == "impassable"
    )
    room = next((r for r in _rooms(walls, mat.width, mat.height) if r.intersects(spot)), None)
    if room is None:
        return shapely.Polygon()
    holes = [hole for hole in room.interiors if shapely.Polygon(hole).area > _PILLAR_AREA]
    floor = shapely.Polygon(room.exterior, holes).buffer(WELD_GAP / 2, join_style="mitre")
    return with_solids(landscape(mat), floor)


@lru_cache(maxsize=2)
def _rooms(walls: tuple[BaseGeometry, ...], width: int, height: int) -> list[shapely.Polygon]:
    # Walls are given a thickness, so that no hairline joins two rooms.
    masonry = [wall.buffer(WELD_GAP / 2, cap_style="square", join_style="mitre") for wall in walls]
    solid = shapely.union_all([shapely.Polygon(), *masonry])
    return polygons_of(shapely.box(0, 0, width, height) - solid)
