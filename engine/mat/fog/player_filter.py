"""The mat as the players may know it: without its secrets, and without what fog covers."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat.derived import shared
from engine.mat.editing.close_gaps import WELD_GAP, is_wall
from engine.mat.editing.erase import wiped
from engine.mat.editing.make_terrain import reshaped
from engine.mat.geometry.join_lines import joined
from engine.mat.geometry.outlines import areas_within, lines_of, path_of, polygons_of
from engine.mat.geometry.template_cells import template_origin
from engine.mat.model.figures import Figure
from engine.mat.model.ink import Stroke, Writing
from engine.mat.model.mat import Layer, Mat
from engine.mat.model.presets import make_piece
from engine.mat.model.terrain import Piece
from engine.mat.model.things import NEW, Thing
from engine.mat.model.tokens import Zone
from engine.mat.model.units import MAX_COORDINATE, Path, Point

# Parts need ids that no real thing has. They are never saved.
_PIECE_IDS, _STROKE_IDS = 2**54, 2**55
_STUB = 0.1


def public_layers(layers: Iterable[Layer]) -> set[int]:
    return {each.id for each in layers if each.in_play and each.visible and not each.gm_only}


def is_public(mat: Mat, figure: Figure) -> bool:
    return figure.on_mat and not figure.hidden and figure.layer in public_layers(mat.layers)


def disclosed_figures(
    mat: Mat, lifted: BaseGeometry | None, watched: BaseGeometry | None
) -> list[Figure]:
    known = _known(mat, lifted)

    def shows(figure: Figure) -> bool:
        in_view = watched is None or watched.intersects(shapely.Point(figure.at))
        own = mat.side(figure.side).players
        return is_public(mat, figure) and (own or (in_view and known.holds(figure.at)))

    return list(filter(shows, mat.figures))


def disclosed(mat: Mat, lifted: BaseGeometry | None, watched: BaseGeometry | None) -> Mat:
    """`lifted` is the ground free of fog, and `watched` where foes show. None is all."""
    layers, known = public_layers(mat.layers), _known(mat, lifted)
    shown = {figure.id for figure in disclosed_figures(mat, lifted, watched)}
    lying: tuple[Thing, ...] = (*mat.zones, *mat.templates, *mat.tokens, *mat.counters)
    rest = mat.without(
        [
            *(thing.id for thing in lying if thing.layer not in layers),
            *(figure.id for figure in mat.figures if figure.id not in shown),
            *(t.id for t in mat.tokens if t.kind == "note" or not known.holds(t.at)),
            *(c.id for c in mat.counters if c.on is None and not known.holds(c.at)),
            *(
                template.id
                for template in mat.templates
                if template.follows is None and not known.holds(template_origin(mat, template))
            ),
        ]
    )
    return replace(
        rest,
        layers=_unnamed(mat, mat.layers),
        terrain=_terrain(mat, _disguised(mat, mat.terrain, mat.layers), known),
        strokes=_strokes(mat, mat.strokes, mat.layers, known),
        writings=_writings(mat, mat.writings, mat.layers, known),
        zones=tuple(part for zone in rest.zones for part in known.of_zone(zone)),
        tokens=tuple(replace(token, text="", mined=False) for token in rest.tokens),
        figures=tuple(
            replace(each, notes="", sheet=each.sheet if mat.side(each.side).players else None)
            for each in rest.figures
        ),
    )


class _Known:
    """Cuts things down to the ground that is free of fog."""

    def __init__(self, lifted: BaseGeometry | None) -> None:
        self.everything = lifted is None
        self._lifted = shapely.Polygon() if lifted is None else lifted

    def _grown(self, by: float) -> BaseGeometry:
        grown = self._lifted.buffer(by, join_style="mitre", mitre_limit=1.5)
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


_ALL_KNOWN = _Known(None)


@shared
def _known(lifted: BaseGeometry | None) -> _Known:
    return _ALL_KNOWN if lifted is None else _Known(lifted)


@shared
def _unnamed(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
    return tuple(replace(layer, name="", arrives=None) for layer in layers)


@shared
def _strokes(
    strokes: tuple[Stroke, ...], layers: tuple[Layer, ...], known: _Known
) -> tuple[Stroke, ...]:
    public = public_layers(layers)
    parts = (part for each in strokes if each.layer in public for part in known.of_stroke(each))
    return tuple(
        replace(part, id=_STROKE_IDS + number) if part.id == NEW else part
        for number, part in enumerate(parts)
    )


@shared
def _writings(
    writings: tuple[Writing, ...], layers: tuple[Layer, ...], known: _Known
) -> tuple[Writing, ...]:
    public = public_layers(layers)
    return tuple(each for each in writings if each.layer in public and known.holds(each.at))


@shared
def _terrain(disguised: list[Piece], known: _Known) -> tuple[Piece, ...]:
    """Walls are joined up afresh: a seam would give a secret door away."""
    walls: dict[Piece, list[Path]] = defaultdict(list)
    others = []
    for piece in disguised:
        for part in known.of_piece(piece):
            if part.area or part.door:
                others.append(part)
            else:
                walls[replace(part, id=NEW, name="", points=((0, 0), (1, 0)))].append(part.points)
    kinds = sorted(walls, key=repr)
    whole = [replace(kind, points=path) for kind in kinds for path in joined(walls[kind])]
    return tuple(replace(piece, id=_PIECE_IDS + n) for n, piece in enumerate((*whole, *others)))


@shared
def _disguised(terrain: tuple[Piece, ...], layers: tuple[Layer, ...]) -> list[Piece]:
    public, in_play = public_layers(layers), {layer.id for layer in layers if layer.in_play}
    shown = [piece for piece in terrain if piece.layer in public and not piece.secret]
    shown = [replace(piece, mined=False) if piece.mined else piece for piece in shown]
    walls = [piece for piece in shown if is_wall(piece) and not piece.area and not piece.door]
    tree = shapely.STRtree([wall.shape() for wall in walls])
    for door in terrain:
        if not (door.secret and door.door and door.layer in in_play):
            continue
        near = tree.query(door.shape(), predicate="dwithin", distance=WELD_GAP)
        beside = sorted((walls[n] for n in near), key=lambda wall: (-wall.height, wall.id))
        # Even on the GM's own layer it has left a gap in a wall that the players see.
        if not beside and door.layer not in public:
            continue
        like = beside[0] if beside else make_piece("wall", door.points, layer=door.layer)
        if door.door == "open":
            shown.append(replace(door, secret=False, name="", layer=like.layer))
        elif not any(wall.shape().buffer(0.01).covers(door.shape()) for wall in beside):
            shown.append(replace(like, points=door.points))
    return shown
