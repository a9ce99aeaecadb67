"""Universal VTT maps, as Dungeondraft, Dungeon Alchemist and Arkenforge write them."""

import binascii
import math
from collections import Counter
from itertools import pairwise

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.files.errors import FileProblem
from engine.files.importers.maps.door_checks import door_warnings
from engine.files.importers.maps.doorways import fitted
from engine.files.importers.result import (
    MAX_PIECES,
    MAX_POINTS,
    Choices,
    Found,
    check_mat_size,
    counted,
    size_remarks,
)
from engine.files.importers.text import PICTURE, Fields, fields, flag, items, line, number, point
from engine.files.scenario import picture_name
from engine.mat import TERRAIN_PRESETS, Background, Mat, Path, Piece, Point, make_piece, welded
from engine.mat.editing.close_gaps import WELD_GAP
from engine.mat.geometry.outlines import lines_of, rounded
from engine.play import Message, msg

_LARGEST_OBJECT = 9.0
"""In squares. A larger outline is more likely a room than a pillar."""
_STRAIGHT = 0.002
_ON_A_LINE = 0.05
_MOST_ENDS_IN_A_SQUARE = 200


def read_uvtt(top: Fields, choices: Choices) -> Found:
    resolution = fields(top.get("resolution"))
    if "mapsize" not in resolution:
        raise FileProblem("import.no_map_size")
    size = point(resolution["mapsize"], "map_size")
    corner = point(resolution.get("maporigin") or [0, 0], "map_origin")
    if min(size) < 0.5:
        raise FileProblem("import.no_map_size")
    check_mat_size(*size)
    written, own_pieces = _own_pieces(top)
    portals = [fields(each) for each in items(top.get("portals"))]
    origin = _grid_origin(corner, written)
    margin = (corner[0] - origin[0], corner[1] - origin[1])
    width, height = (math.ceil(side + gap - 0.01) for side, gap in zip(size, margin, strict=True))
    check_mat_size(width, height)
    frame = shapely.box(0, 0, width, height)

    walls = _paths(written, origin, "line_of_sight")
    objects = _paths(top.get("objectslineofsight"), origin, "objects_line_of_sight")
    if max(len(portals), len(objects), len(own_pieces)) > MAX_PIECES:
        raise FileProblem("import.too_many_pieces", most=MAX_PIECES)
    secrets = [each for each in own_pieces if "bounds" in each]
    portals = sorted([*portals, *secrets], key=_own_order)
    doors = [door for each in portals if (door := _door(each, origin, frame, choices))]
    pointlike = sum(_span(each, origin) is None for each in portals)
    doors_outside = len(portals) - len(doors) - pointlike
    pillars, outlines = _sorted_objects(objects, doors, frame)
    pillars += [solid for each in own_pieces if (solid := _solid(each, origin))]
    segments, outside = _clipped([*walls, *outlines], frame)
    _check_density([*pillars, *doors])
    mended: list[Message] = []
    # What the GM drew here comes back as it was drawn.
    if "myst" not in top and not any("myst" in each for each in portals):
        segments, doors, mended = fitted(
            segments, doors, pillars, Mat(width=width, height=height), for_bases=choices.wide_doors
        )
    merged = shapely.line_merge(shapely.GeometryCollection(segments))
    lines = lines_of(shapely.simplify(merged, _STRAIGHT, preserve_topology=False))
    terrain = [*(make_piece("wall", path) for path in lines), *pillars, *doors]
    _check_density(terrain)
    mat = Mat(width=width, height=height).put(*terrain)
    mat = mat.put(*welded(mat.terrain, range(mat.next_id)))

    picture, left_out = _picture(top.get("image"))
    pictures = {picture_name(picture): picture} if picture else {}
    for name in pictures:
        background = Background(picture=name, at=margin, size=size)
        mat = replace(mat, background=background)
    if outside:
        left_out.append(msg("import.clipped_walls", count=outside))
    if doors_outside:
        left_out.append(msg("import.clipped_doors", count=doors_outside))
    if pointlike:
        left_out.append(msg("import.doors_of_no_length", count=pointlike))
    if lights := len(items(top.get("lights"))):
        left_out.append(msg("import.lights", count=lights))

    unsure = sum(
        _is_ambiguous(each) and _door(each, origin, frame, choices) is not None for each in portals
    )
    assumed = [*door_warnings(mat), *size_remarks(width, height), *mended]
    if any(margin):
        assumed.append(msg("import.part_cells"))
    if unsure:
        key = "import.as_windows" if choices.windows else "import.as_open_doors"
        assumed.append(msg(key, count=unsure))
    if not lines and not pillars:
        assumed.append(msg("import.no_walls"))
    windows = sum(door.preset == "window" for door in doors)
    counts = {"walls": len(lines), "pillars": len(pillars), "windows": windows}
    read = [
        msg("import.size", width=width, height=height),
        *([msg("import.picture")] if picture else []),
        *counted(**counts, doors=len(doors) - windows),
    ]
    narrow = any(
        each.key in ("import.door_stops.bases", "import.doors_widened") for each in assumed
    )
    return Found(
        msg("import.source.uvtt"),
        mat,
        pictures=pictures,
        read=tuple(read),
        assumed=tuple(assumed),
        left_out=tuple(left_out),
        offers=frozenset(["windows"] * bool(unsure) + ["wide_doors"] * narrow),
    )


def _paths(value: object, origin: Point, where: str) -> list[Path]:
    """In the mat's own coordinates, without repeated points."""
    if value and not isinstance(value, list):
        raise FileProblem.damaged(msg("import.not_a_number", where=where))
    lines = [items(each) for each in items(value)]
    if sum(map(len, lines)) > MAX_POINTS:
        raise FileProblem("import.too_many_points", most=MAX_POINTS)
    paths = []
    for written in lines:
        points = (point(each, where) for each in written)
        path = rounded(tuple((x - origin[0], y - origin[1]) for x, y in points))
        path = (*path[:1], *(after for before, after in pairwise(path) if after != before))
        if len(path) > 1:
            paths.append(path)
    return paths


def _grid_origin(corner: Point, written: object) -> Point:
    """A crop may begin in the middle of a cell. The walls then show where the grid lines are."""
    if corner[0].is_integer() and corner[1].is_integer():
        return corner
    points = [each for path in _paths(written, (0, 0), "line_of_sight") for each in path]

    def best(axis: int) -> float:
        def on_lines(start: float) -> int:
            return sum(abs(math.remainder(each[axis] - start, 1)) < _ON_A_LINE for each in points)

        return max(corner[axis], float(math.floor(corner[axis])), key=on_lines)

    return (best(0), best(1))


def _own_pieces(top: Fields) -> tuple[object, list[Fields]]:
    """The walls, and the solids and secret doors that our export adds after them as more walls."""
    written, own = top.get("lineofsight"), fields(top.get("myst"))
    if not own or not isinstance(written, list):
        return written, []
    walls = int(number(own.get("walls"), "myst"))
    pieces = [fields(each) for each in items(own.get("pieces"))]
    added = [
        path for each in pieces for path in items(each.get("outlines")) or [each.get("bounds")]
    ]
    # If another program has changed the walls since, only they can be trusted.
    return (written[:walls], pieces) if written[walls:] == added else (written, [])


def _own_order(portal: Fields) -> float:
    return number(fields(portal.get("myst")).get("order", 0), "portals")


def _solid(piece: Fields, origin: Point) -> Piece | None:
    rings = [path[:-1] for path in _paths(piece.get("outlines"), origin, "myst")]
    if not rings or min(map(len, rings)) < 3:
        return None
    usual = TERRAIN_PRESETS.get(line(piece.get("preset")))
    preset = (
        usual.preset
        if usual and usual.area and usual.height and usual.going == "impassable"
        else "pillar"
    )
    return make_piece(preset, rings[0], holes=tuple(rings[1:]))


def _is_ambiguous(portal: Fields) -> bool:
    return not flag(portal.get("closed"), missing=True) and "myst" not in portal


def _span(portal: Fields, origin: Point) -> BaseGeometry | None:
    """From jamb to jamb. None if it has no length."""
    paths = _paths([portal.get("bounds")], origin, "portals")
    if not paths or paths[0][0] == paths[0][-1]:
        return None
    return shapely.LineString([paths[0][0], paths[0][-1]])


def _door(portal: Fields, origin: Point, frame: BaseGeometry, choices: Choices) -> Piece | None:
    """Only `bounds` can be trusted. Our own exports add what the format cannot say."""
    if (span := _span(portal, origin)) is None:
        return None
    on_mat = lines_of(span & frame)
    if not on_mat or math.dist(on_mat[0][0], on_mat[0][-1]) < min(WELD_GAP, span.length / 2):
        return None
    own, closed = fields(portal.get("myst")), flag(portal.get("closed"), missing=True)
    window = flag(own.get("window")) or (choices.windows and _is_ambiguous(portal))
    shut = flag(own.get("shut"), missing=closed or window)
    see_through = flag(own.get("seethrough"), missing=shut and not closed)
    return make_piece(
        "window" if window else "door",
        on_mat[0],
        door="closed" if shut else "open",
        sight="open" if window or see_through else "blocks",
        secret=flag(own.get("secret")),
    )


def _sorted_objects(
    objects: list[Path], doors: list[Piece], frame: BaseGeometry
) -> tuple[list[Piece], list[Path]]:
    """Small closed outlines are solid. The rest are walls, as some programs keep walls here."""
    doorways = shapely.STRtree([door.shape() for door in doors])
    pillars, outlines = [], []
    for path in objects:
        ring = path[:-1] if path[0] == path[-1] else path
        if len(ring) >= 3 and math.dist(path[0], path[-1]) < WELD_GAP:
            shape = shapely.Polygon(ring)
            solid = shape.is_valid and shape.area < _LARGEST_OBJECT and frame.covers(shape)
            if solid and not len(doorways.query(shape, "dwithin", WELD_GAP)):
                pillars.append(make_piece("pillar", ring))
                continue
        outlines.append(path)
    return pillars, outlines


def _clipped(paths: list[Path], frame: BaseGeometry) -> tuple[list[BaseGeometry], int]:
    """The wall segments on the mat, and how many lay off it."""
    segments = list(dict.fromkeys(tuple(sorted(pair)) for path in paths for pair in pairwise(path)))
    if not segments:
        return [], 0
    clipped = shapely.intersection(shapely.linestrings(segments), frame)
    kept = clipped[shapely.length(clipped) > 0]
    return list(kept), len(segments) - len(kept)


def _check_density(terrain: list[Piece]) -> None:
    """Welding compares each end with its neighbours, which a heap of walls would make endless."""
    if len(terrain) > MAX_PIECES:
        raise FileProblem("import.too_many_pieces", most=MAX_PIECES)
    ends = Counter((int(x), int(y)) for p in terrain for x, y in (p.points[0], p.points[-1]))
    if max(ends.values(), default=0) > _MOST_ENDS_IN_A_SQUARE:
        raise FileProblem("import.too_dense", most=_MOST_ENDS_IN_A_SQUARE)


def _picture(value: object) -> tuple[bytes, list[Message]]:
    """A path or an address in its place is never opened."""
    if not isinstance(value, str) or not value.strip():
        return b"", [msg("import.no_picture")]
    if value.startswith("data:"):
        value = value.partition(",")[2]
    try:
        data = binascii.a2b_base64(value + "==")
    except ValueError:
        data = b""
    if PICTURE.match(data):
        return data, []
    is_path = len(value) < 2000 and "." in value
    return b"", [msg("import.picture_elsewhere" if is_path else "import.bad_picture")]
