"""Watabou's One Page Dungeon. It stores floors, so the walls are their outline."""

import math
from collections import deque
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from engine.files.errors import FileProblem
from engine.files.importers.maps.door_checks import door_warnings
from engine.files.importers.maps.floor_plan import (
    MAX_PARTS,
    Passage,
    cells_round,
    laid_out,
    walls_round,
)
from engine.files.importers.result import (
    Choices,
    Found,
    check_mat_size,
    counted,
    size_remarks,
)
from engine.files.importers.text import Fields, fields, flag, items, line, number, point, prose
from engine.mat import (
    EPSILON,
    Path,
    Piece,
    Point,
    Stroke,
    Thing,
    Token,
    Zone,
    make_piece,
    reshaped,
)
from engine.mat.geometry.outlines import ellipse, rectangle
from engine.play import msg

_PORTCULLIS = 4
_SECRET = 6
_OPENINGS = (0, 2)
_WAY_OUT = 3
_STAIRS = (8, 9)
_COLUMN_RADIUS = 0.15
_ROOM_FOR_A_PARTY = 8


class _Room(NamedTuple):
    box: shapely.Polygon
    is_round: bool

    def outline(self) -> Path:
        left, top, right, bottom = self.box.bounds
        return (ellipse if self.is_round else rectangle)((left, top), (right, bottom))


def read_dungeon(top: Fields, choices: Choices) -> Found:
    rects, ways, notes, columns, water = lists = [
        items(top.get(key)) for key in ("rects", "doors", "notes", "columns", "water")
    ]
    if max(map(len, lists)) > MAX_PARTS:
        raise FileProblem("import.too_many_pieces", most=MAX_PARTS)
    rooms = [room for each in rects if (room := _room(fields(each)))]
    floor = _floor(rooms, [point(each, "doors") for each in ways])
    check_mat_size(*cells_round(floor)[1:])

    pools = shapely.union_all([_cell(point(each, "water")) for each in water]) & floor
    puddle = make_piece("shallow_water", rectangle((0, 0), (1, 1)))
    walls = walls_round(floor)
    passages = [_passage(fields(each)) for each in ways]
    doors = [thing for thing in passages if isinstance(thing, Piece)]
    inside = floor.envelope
    pillars = [_column(at) for each in columns if _on(inside, at := point(each, "columns"))]
    pins = [pin for each in notes if _on(inside, (pin := _note(fields(each))).at)]
    wet = reshaped(puddle, pools.simplify(EPSILON))
    things: list[Thing] = [*wet, *walls, *pillars, *filter(None, passages), *pins]
    start = _start(rooms, [fields(each) for each in ways])
    things += start

    mat, pictures = laid_out(floor, things, choices)
    width, height = mat.width, mat.height
    assumed = size_remarks(width, height)
    if inked := sum(isinstance(thing, Stroke) for thing in passages):
        assumed.append(msg("import.stairs_as_ink", count=inked))
    if wet:
        assumed.append(msg("import.shallow_water"))
    if start:
        assumed.append(msg("import.start_zone"))
    strays = len(columns) + len(notes) - len(pillars) - len(pins)
    counts = counted(
        walls=len(walls), doors=len(doors), pillars=len(pillars), pools=len(wet), notes=len(pins)
    )
    return Found(
        msg("import.source.watabou"),
        mat,
        pictures=pictures,
        title=line(top.get("title")),
        briefing=prose(top.get("story")),
        read=(msg("import.size", width=width, height=height), *counts),
        assumed=(*door_warnings(mat), *assumed),
        left_out=(msg("import.strays", count=strays),) if strays else (),
        offers=frozenset(["turned", "shaded"]),
    )


def _on(area: BaseGeometry, at: Point) -> bool:
    return area.intersects(shapely.Point(at))


def _cell(at: Point) -> shapely.Polygon:
    return shapely.box(*at, at[0] + 1, at[1] + 1)


def _room(rect: Fields) -> _Room | None:
    x, y, w, h = (round(number(rect.get(key), "rects"), 2) for key in "xywh")
    if w <= 0 or h <= 0:
        return None
    return _Room(shapely.box(x, y, x + w, y + h), flag(rect.get("rotunda")))


def _floor(rooms: list[_Room], door_cells: list[Point]) -> BaseGeometry:
    if not rooms:
        raise FileProblem("import.no_rooms")
    square = [*map(_cell, door_cells), *(room.box for room in rooms if not room.is_round)]
    left, top, right, bottom = shapely.total_bounds([*square, *(r.box for r in rooms)]).tolist()
    check_mat_size(right - left, bottom - top)
    beside = shapely.STRtree(square)
    parts: list[BaseGeometry] = list(square)
    for room in (each for each in rooms if each.is_round):
        parts.append(shapely.Polygon(room.outline()))
        parts += [_porch(room.box, square[n]) for n in beside.query(room.box, "touches")]
    return shapely.union_all(parts).simplify(EPSILON)


def _porch(room: BaseGeometry, neighbour: BaseGeometry) -> BaseGeometry:
    """A circle meets a doorway at one point at most, so the passage is carried on to its middle."""
    sill, middle = room & neighbour, room.centroid
    left, top, right, bottom = sill.bounds
    shift = (middle.x - left, 0.0) if bottom - top > right - left else (0.0, middle.y - top)
    porch = (sill | affinity.translate(sill, *shift)).envelope
    return porch if porch.area else shapely.Polygon()


def _door_cell(door: Fields) -> Point:
    return point({key: door.get(key) for key in "xy"}, "doors")


def _door_kind(door: Fields) -> int:
    return int(number(door.get("type", 1), "doors"))


def _passage(door: Fields) -> Piece | Stroke | None:
    dx, dy = point(door.get("dir") or [0, 1], "doors")
    way = (math.copysign(1, dx), 0) if abs(dx) > abs(dy) else (0, math.copysign(1, dy))
    passage, kind = Passage(_door_cell(door), way), _door_kind(door)
    if kind in _OPENINGS:
        return None
    if kind == _WAY_OUT:
        return passage.way_out()
    if kind in _STAIRS:
        return passage.stairs()
    return passage.door(secret=kind == _SECRET, bars=kind == _PORTCULLIS)


def _start(rooms: list[_Room], ways: list[Fields]) -> list[Zone]:
    """The first room on the way in. Of several ways out, that is the one at the origin."""
    exits = [_door_cell(each) for each in ways if _door_kind(each) == _WAY_OUT]
    if not exits:
        return []
    parts = [*rooms, *(_Room(_cell(_door_cell(each)), is_round=False) for each in ways)]
    tree = shapely.STRtree([part.box for part in parts])
    waiting = deque([_Room(_cell(min(exits, key=lambda at: math.hypot(*at))), is_round=False)])
    seen: set[int] = set()
    while waiting:
        part = waiting.popleft()
        left, top, right, bottom = part.box.bounds
        if part.box.area >= _ROOM_FOR_A_PARTY and min(right - left, bottom - top) > 1:
            return [Zone(points=part.outline())]
        for beside in sorted(set(tree.query(part.box).tolist()) - seen):
            if (part.box & parts[beside].box).length:  # A shared corner is no way through.
                seen.add(beside)
                waiting.append(parts[beside])
    return []


def _column(at: Point) -> Piece:
    """It stands at the top-left corner of its cell, which is what makes a colonnade symmetric."""
    (x, y), r = at, _COLUMN_RADIUS
    return make_piece("pillar", ellipse((x - r, y - r), (x + r, y + r)))


def _note(note: Fields) -> Token:
    return Token(
        at=point(note.get("pos"), "notes"),
        kind="note",
        label=line(note.get("ref")),
        text=prose(note.get("text")),
    )
