"""The mat as the players may know it: without its secrets, and without what fog covers."""

from collections import defaultdict
from collections.abc import Iterable

import shapely
from msgspec.structs import replace

from engine.mat.derived import shared
from engine.mat.editing.close_gaps import WELD_GAP, is_wall
from engine.mat.fog.known_ground import Fog
from engine.mat.fog.known_parts import KnownStoreys
from engine.mat.geometry.join_lines import joined
from engine.mat.geometry.template_cells import template_origin
from engine.mat.model.figures import Figure
from engine.mat.model.ink import Stroke, Writing
from engine.mat.model.mat import Layer, Mat
from engine.mat.model.presets import make_piece
from engine.mat.model.storeys import Storey, raised
from engine.mat.model.terrain import Piece
from engine.mat.model.things import NEW, Thing
from engine.mat.model.units import Path

# Parts need ids that no real thing has. They are never saved.
_PIECE_IDS, _STROKE_IDS = 2**54, 2**55


def public_layers(layers: Iterable[Layer]) -> set[int]:
    return {each.id for each in layers if each.in_play and each.visible and not each.gm_only}


def is_public(mat: Mat, figure: Figure) -> bool:
    return figure.on_mat and not figure.hidden and figure.layer in public_layers(mat.layers)


def disclosed_figures(mat: Mat, fog: Fog | None, watched: set[int] | None) -> list[Figure]:
    known = _known(mat, fog, mat.storeys)

    def shows(figure: Figure) -> bool:
        in_view = watched is None or figure.id in watched
        own = mat.side(figure.side).players
        return is_public(mat, figure) and (
            own or (in_view and known.under(figure).holds(figure.at))
        )

    return list(filter(shows, mat.figures))


def disclosed(mat: Mat, fog: Fog | None, watched: set[int] | None) -> Mat:
    """`watched` are the ids of the foes that show. With None, nothing is covered or unseen."""
    layers, known = public_layers(mat.layers), _known(mat, fog, mat.storeys)
    shown = {figure.id for figure in disclosed_figures(mat, fog, watched)}
    lying: tuple[Thing, ...] = (*mat.zones, *mat.templates, *mat.tokens, *mat.counters)
    rest = mat.without(
        [
            *(thing.id for thing in lying if thing.layer not in layers),
            *(figure.id for figure in mat.figures if figure.id not in shown),
            *(t.id for t in mat.tokens if t.kind == "note" or not known.under(t).holds(t.at)),
            *(counter.id for counter in mat.counters if counter.secret),
            *(c.id for c in mat.counters if c.on is None and not known.under(c).holds(c.at)),
            *(
                template.id
                for template in mat.templates
                if template.follows is None
                and not known.under(template).holds(template_origin(mat, template))
            ),
        ]
    )
    return replace(
        rest,
        layers=_unnamed(mat, mat.layers),
        terrain=_terrain(mat, _disguised(mat, mat.terrain, mat.layers), known),
        strokes=_strokes(mat, mat.strokes, mat.layers, known),
        writings=_writings(mat, mat.writings, mat.layers, known),
        zones=tuple(part for zone in rest.zones for part in known.under(zone).of_zone(zone)),
        tokens=tuple(replace(token, text="", mined=False) for token in rest.tokens),
        figures=tuple(
            replace(each, notes="", sheet=each.sheet if mat.side(each.side).players else None)
            for each in rest.figures
        ),
    )


@shared
def _known(fog: Fog | None, storeys: tuple[Storey, ...]) -> KnownStoreys:
    return KnownStoreys(fog, storeys)


@shared
def _unnamed(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
    return tuple(replace(layer, name="", arrives=None) for layer in layers)


@shared
def _strokes(
    strokes: tuple[Stroke, ...], layers: tuple[Layer, ...], known: KnownStoreys
) -> tuple[Stroke, ...]:
    public = public_layers(layers)
    parts = (
        part
        for each in strokes
        if each.layer in public
        for part in known.under(each).of_stroke(each)
    )
    return tuple(
        replace(part, id=_STROKE_IDS + number) if part.id == NEW else part
        for number, part in enumerate(parts)
    )


@shared
def _writings(
    writings: tuple[Writing, ...], layers: tuple[Layer, ...], known: KnownStoreys
) -> tuple[Writing, ...]:
    public = public_layers(layers)
    return tuple(
        each for each in writings if each.layer in public and known.under(each).holds(each.at)
    )


@shared
def _terrain(disguised: list[Piece], known: KnownStoreys) -> tuple[Piece, ...]:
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
        level_with = (walls[n] for n in near if walls[n].bottom == door.bottom)
        beside = sorted(level_with, key=lambda wall: (-wall.height, wall.id))
        # Even on the GM's own layer it has left a gap in a wall that the players see.
        if not beside and door.layer not in public:
            continue
        like = (
            beside[0]
            if beside
            else raised(make_piece("wall", door.points, layer=door.layer), door.bottom)
        )
        if door.door == "open":
            shown.append(replace(door, secret=False, name="", layer=like.layer))
        elif not any(wall.shape().buffer(0.01).covers(door.shape()) for wall in beside):
            shown.append(replace(like, points=door.points))
    return shown
