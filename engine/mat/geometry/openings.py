"""Terrain as the eye meets it: floors with openings, the ceiling of a cellar, banks of a trench."""

from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace

from engine.mat.geometry.outlines import path_of, polygons_of, rectangle
from engine.mat.geometry.stairs import Stairs
from engine.mat.model.presets import make_piece
from engine.mat.model.storeys import raised
from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON, MAX_MAT_SIDE

_PAST_ANY_MAT = rectangle((-MAX_MAT_SIDE, -MAX_MAT_SIDE), (2 * MAX_MAT_SIDE, 2 * MAX_MAT_SIDE))


def with_openings(
    pieces: Sequence[Piece], levels: Sequence[float], stairs: Sequence[Stairs]
) -> Iterator[Piece]:
    ceilings = [raised(make_piece("floor", _PAST_ANY_MAT), z) for z in levels[1:] if z <= 0]
    openings = [(each.high, each.shape) for each in stairs]
    openings += [(piece.bottom, piece.shape()) for piece in pieces if piece.is_gap]
    for piece in (*pieces, *ceilings):
        if not piece.area:
            yield piece
            continue
        holes = [
            shape
            for z, shape in (openings if piece.floor else ())
            if abs(z - piece.height) < EPSILON and shape.intersects(piece.shape())
        ]
        if piece.is_gap and piece.trench:
            yield from _banks(piece)
        if not holes:
            yield piece
            continue
        for part in polygons_of(piece.shape() - shapely.union_all(holes)):
            outline, *inner = (path_of(ring)[:-1] for ring in shapely.get_rings(part))
            yield replace(piece, points=outline, holes=tuple(inner))


def _banks(trench: Piece) -> Iterator[Piece]:
    dug_to = trench.bottom - trench.depth
    bank = replace(
        trench, area=False, holes=(), sight="blocks", bottom=dug_to, height=trench.bottom, depth=0.0
    )
    return (replace(bank, points=outline) for outline in trench.outlines())
