"""Floors as they are drawn: laid under a room, holed, and mended."""

from collections.abc import Iterable

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.editing.make_terrain import reshaped
from engine.mat.geometry.outlines import areas_within, closed, united
from engine.mat.model.presets import TERRAIN_PRESETS
from engine.mat.model.terrain import Piece
from engine.mat.model.units import Path

_SLIVER = 0.02


def room_floor(corners: Path, terrain: Iterable[Piece]) -> list[Piece]:
    """For what of a room has no floor yet among that terrain. A hatch there stays open."""
    laid = (area for p in terrain if p.floor and p.area for area in areas_within(p.points))
    return _solid_parts(TERRAIN_PRESETS["floor"], united(areas_within(corners)) - united(laid))


def holed(floor: Piece, hole: BaseGeometry) -> list[Piece]:
    """What is left of it. An untouched one is returned as it is."""
    if floor.shape().intersection(hole).area < _SLIVER:
        return [floor]
    return _solid_parts(floor, (floor.shape() - hole).simplify(_SLIVER / 2))


def mended(floor: Piece, touch: BaseGeometry) -> Piece:
    """Without the holes whose edges are touched."""
    kept = (hole for hole in floor.holes if not touch.intersects(shapely.LineString(closed(hole))))
    return replace(floor, holes=tuple(kept))


def _solid_parts(floor: Piece, shape: BaseGeometry) -> list[Piece]:
    parts = [part for part in shapely.get_parts(shape) if part.area > _SLIVER]
    return reshaped(floor, shapely.MultiPolygon(parts))
