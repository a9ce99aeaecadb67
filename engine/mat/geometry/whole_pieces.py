"""Terrain as it would stand on a real table: each group or lone piece, with its measures."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.mat.geometry.outlines import path_of
from engine.mat.geometry.transform import Transform
from engine.mat.model.terrain import Piece
from engine.mat.model.units import Path, Point, bearing

_CLEARLY_TURNED = 0.85
"""A slanted box must be so much smaller than the upright one, or a blob would get a turn."""


@dataclass(frozen=True)
class WholePiece:
    """`name_of` words it: its name, or else its kind."""

    name: str
    kind: str
    """A group's kind, or a lone piece's preset."""
    parts: tuple[Piece, ...]
    at: Point
    """The middle of its box."""
    size: tuple[float, float]
    """Across and down, before it is turned."""
    turn: float
    """Degrees clockwise."""
    corners: Path
    """Of its box, as it lies on the mat."""
    bottom: float
    """Under 0 for what is dug."""
    height: float
    """Of its top, above the table."""
    floors: tuple[float, ...]
    """The heights of its floors, from the lowest."""


def whole_pieces(terrain: Iterable[Piece]) -> list[WholePiece]:
    """In the order that they were drawn. A group counts once."""
    together: dict[tuple[str, int], list[Piece]] = {}
    for number, piece in enumerate(terrain):
        key = ("group", piece.group.id) if piece.group else ("alone", number)
        together.setdefault(key, []).append(piece)
    return [whole_piece(parts) for parts in together.values()]


def whole_piece(parts: Sequence[Piece]) -> WholePiece:
    """Those parts taken as one."""
    hull = shapely.MultiPoint([point for part in parts for point in part.points]).convex_hull
    # A part may have been turned by itself, so the others outvote it.
    group = Counter(part.group for part in parts).most_common(1)[0][0]
    turn = round((group.turn if group and group.turn else _slant(hull)) % 360, 6)
    left, top, right, bottom = affinity.rotate(hull, -turn, origin=(0, 0)).bounds
    back = Transform(degrees=turn)
    return WholePiece(
        name=(group or parts[0]).name,
        kind=group.kind if group else parts[0].preset,
        parts=tuple(parts),
        at=back.point(((left + right) / 2, (top + bottom) / 2)),
        size=(round(right - left, 6), round(bottom - top, 6)),
        turn=turn,
        corners=back.path(((left, top), (right, top), (right, bottom), (left, bottom))),
        bottom=min(part.bottom - part.depth for part in parts),
        height=max(part.height for part in parts),
        floors=tuple(sorted({part.height for part in parts if part.floor})),
    )


def _slant(hull: BaseGeometry) -> float:
    box = shapely.oriented_envelope(hull)
    if box.area >= _CLEARLY_TURNED * hull.envelope.area:
        return 0.0
    corners = path_of(box)
    return bearing(corners[0], corners[1]) % (90 if box.area else 180)
