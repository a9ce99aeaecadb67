"""Terrain that is stood on the mat as models, and floors as they are drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import shapely
from msgspec.structs import replace

from engine.mat import Mat, Piece
from engine.mat.editing.close_gaps import WELD_GAP, is_wall
from engine.mat.geometry.outlines import lines_of, united
from engine.mat.geometry.whole_pieces import WholePiece, whole_piece, whole_pieces

_ALONG = 0.15


def is_model(piece: Piece) -> bool:
    """Flat ground is still drawn."""
    return bool(piece.group or piece.thickness or piece.ramp or piece.z)


def models_among(terrain: Sequence[Piece]) -> list[WholePiece]:
    """Each group is one model, and so are loose walls, floors and stairs that touch."""
    models = [piece for piece in terrain if is_model(piece)]
    loose = [p for p in models if not p.group and (not p.area or p.floor or p.ramp)]
    apart = set(map(id, loose))
    blots = shapely.get_parts(united(p.shape().buffer(WELD_GAP, quad_segs=1) for p in loose))
    tree, built = shapely.STRtree(blots), defaultdict(list)
    for piece in loose:
        built[tree.nearest(shapely.Point(piece.points[0]))].append(piece)
    whole = whole_pieces(piece for piece in models if id(piece) not in apart)
    return [*whole, *map(whole_piece, built.values())]


def without_models(mat: Mat) -> Mat:
    return replace(mat, terrain=tuple(piece for piece in mat.terrain if not is_model(piece)))


def with_bare_edges(mat: Mat) -> Mat:
    """Of a floor, only those edges are drawn that no wall marks already."""
    if not any(piece.floor for piece in mat.terrain):
        return mat
    lines = [p.shape() for p in mat.terrain if not p.area and (p.door or is_wall(p))]
    tree = shapely.STRtree(lines)

    def edges(floor: Piece) -> Iterator[Piece]:
        outline = shapely.MultiLineString(floor.outlines())
        walls = united(lines[n] for n in tree.query(outline, "dwithin", _ALONG))
        bare = shapely.line_merge(outline - walls.buffer(_ALONG, cap_style="flat"))
        for path in lines_of(bare):
            if shapely.LineString(path).length > 2 * _ALONG:
                yield replace(floor, area=False, points=path, holes=())

    drawn = (part for p in mat.terrain for part in (edges(p) if p.floor and p.area else (p,)))
    return replace(mat, terrain=tuple(drawn))
