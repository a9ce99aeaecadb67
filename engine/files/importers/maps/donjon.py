"""donjon's dungeons and caves: squares of ten feet, each a mask of bits that the file names."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.files.errors import FileProblem
from engine.files.importers.maps.door_checks import door_warnings
from engine.files.importers.maps.floor_plan import MAX_PARTS, Passage, laid_out, walls_round
from engine.files.importers.result import (
    MAX_PIECES,
    Choices,
    Found,
    check_mat_size,
    counted,
    size_remarks,
)
from engine.files.importers.text import Fields, fields, folded, items, line, number, prose
from engine.mat import EPSILON, Piece, Point, Stroke, Token, Zone
from engine.mat.geometry.outlines import path_of
from engine.play import msg

Square = tuple[int, int]
"""Its column and row."""

_LONGEST_SIDE = 400
_DOORS = ("door", "locked", "trapped", "secret", "portcullis")
_STAIRS = ("stairup", "stairdown")
_FLOOR = ("room", "corridor", "arch", *_DOORS, *_STAIRS)
_WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_CELLS_FOR_A_PARTY = 10


class _Plan:
    def __init__(self, top: Fields, size: int) -> None:
        """`size` is that of one square, in the mat's cells."""
        rows = [items(row) for row in items(top.get("cells"))]
        longest = max(map(len, rows), default=0)
        if max(longest, len(rows)) > _LONGEST_SIDE:
            check_mat_size(longest * size, len(rows) * size)
        self.size = size
        self.bleed = _whole(fields(top.get("settings")).get("bleed") or 0, "settings")
        bits = fields(top.get("cellbit"))
        self._bits = {key: _mask(bits[key], "cell_bit") for key in _FLOOR if key in bits}
        self._cells = np.zeros((len(rows), longest), np.int64)
        for y, row in enumerate(rows):
            self._cells[y, : len(row)] = [_mask(each or 0, "cells") for each in row]

    def has(self, square: Square, *kinds: str) -> bool:
        (x, y), (rows, columns) = square, self._cells.shape
        return 0 <= x < columns and 0 <= y < rows and bool(self._cells[y, x] & self._any(kinds))

    def squares(self, *kinds: str) -> list[Square]:
        found = np.argwhere(self._cells & self._any(kinds))
        _check_count(len(found))
        return [(x, y) for y, x in found.tolist()]

    def floor(self) -> BaseGeometry:
        dug = np.pad((self._cells & self._any(_FLOOR)) != 0, 1).astype(np.int8)
        rows, columns = np.nonzero(dug)
        if not len(rows):
            raise FileProblem("import.no_rooms")
        check_mat_size(*(int(np.ptp(each) + 1) * self.size for each in (columns, rows)))
        # Each corner begins a wall. They are counted before anything slow is done.
        _check_count(int(np.abs(np.diff(np.diff(dug, axis=0))).sum()), MAX_PIECES)
        (ys, starts), (_, ends) = (np.nonzero(np.diff(dug) == step) for step in (1, -1))
        left, top, right, bottom = (each * self.size for each in (starts, ys - 1, ends, ys))
        strips = shapely.box(left, top, right, bottom)
        return shapely.union_all(strips).simplify(EPSILON)

    def listed(self, entry: Fields, where: str, *, shifted: bool = True) -> Square:
        """The cells have a margin that the lists do not count, but for the corridors' marks."""
        x, y = (_whole(entry.get(key), where) + self.bleed * shifted for key in ("col", "row"))
        return (x, y)

    def passage(self, square: Square, way: Point = (0, 1)) -> Passage:
        return Passage((square[0] * self.size, square[1] * self.size), way, self.size)

    def through(self, square: Square) -> Passage:
        """Leading away from the room beside it, along the floor."""
        x, y = square

        def fit(way: Square) -> tuple[int, bool]:
            behind, ahead = (x - way[0], y - way[1]), (x + way[0], y + way[1])
            return self.has(behind, *_FLOOR) + self.has(ahead, *_FLOOR), self.has(behind, "room")

        return self.passage(square, max(_WAYS.values(), key=fit))

    def _any(self, kinds: tuple[str, ...]) -> int:
        return int(np.bitwise_or.reduce([self._bits.get(kind, 0) for kind in kinds]))


def _mask(value: object, where: str) -> int:
    with suppress(ValueError, OverflowError):
        if isinstance(value, int | float | str):
            return int(float(value)) & 0xFFFFFFFF
    raise FileProblem.damaged(msg("import.not_a_number", where=where))


def _whole(value: object, where: str) -> int:
    return int(number(value, where))


def _check_count(count: int, most: int = MAX_PARTS) -> None:
    if count > most:
        raise FileProblem("import.too_many_pieces", most=most)


def _entries(value: object) -> list[Fields]:
    """Of a list, whose nulls are skipped."""
    _check_count(len(items(value)))
    return [fields(each) for each in items(value) if isinstance(each, dict)]


def read_donjon(top: Fields, choices: Choices) -> Found:
    plan = _Plan(top, 1 if choices.halved else 2)
    floor = plan.floor()
    walls = walls_round(floor)
    doors = [_door(plan, square) for square in plan.squares(*_DOORS)]
    exits = [(plan.listed(each, "egress"), each) for each in _entries(top.get("egress"))]
    ink = [plan.through(square).stairs() for square in plan.squares(*_STAIRS)]
    ink += [_way_out(plan, square, each) for square, each in exits if plan.has(square, *_FLOOR)]
    written: dict[Square, Token] = {}
    for count, (square, label, text) in enumerate(_notes(plan, top), 1):
        _check_count(count)
        written[square] = _note(plan, square, label, text, written.get(square))
    notes = [note for square, note in written.items() if plan.has(square, *_FLOOR)]
    start = _start(plan, [*(square for square, _ in exits), *plan.squares("stairup")])

    mat, pictures = laid_out(floor, [*walls, *doors, *ink, *notes, *start], choices)
    assumed = [*door_warnings(mat), *size_remarks(mat.width, mat.height)]
    assumed.append(msg("import.donjon_halved" if choices.halved else "import.donjon_scale"))
    if guarded := len(plan.squares("locked", "trapped")):
        assumed.append(msg("import.locks_and_traps", count=guarded))
    if ink:
        assumed.append(msg("import.stairs_as_ink", count=len(ink)))
    if start:
        assumed.append(msg("import.start_at_way_in"))
    rooms = _entries(top.get("rooms"))
    if shaped := sum(bool(r.get("polygon")) or r.get("shape") == "circle" for r in rooms):
        assumed.append(msg("import.rooms_squared", count=shaped))
    strays = len(written) - len(notes)
    counts = counted(walls=len(walls), doors=len(doors), pillars=0, notes=len(notes))
    return Found(
        msg("import.source.donjon"),
        mat,
        pictures=pictures,
        title=line(fields(top.get("settings")).get("name")),
        briefing="\n".join([*_lines(top.get("details")), *_lines(top.get("wanderingmonsters"))]),
        read=(msg("import.size", width=mat.width, height=mat.height), *counts),
        assumed=tuple(assumed),
        left_out=(msg("import.strays", count=strays),) if strays else (),
        offers=frozenset(["turned", "shaded", "halved"]),
    )


def _door(plan: _Plan, square: Square) -> Piece:
    secret, bars = plan.has(square, "secret"), plan.has(square, "portcullis")
    return plan.through(square).door(secret=secret, bars=bars)


def _way_out(plan: _Plan, square: Square, entry: Fields) -> Stroke:
    return plan.passage(square, _WAYS.get(folded(line(entry.get("dir"))), (0, 1))).way_out()


def _notes(plan: _Plan, top: Fields) -> Iterator[tuple[Square, str, str]]:
    """The square, label and text of each, in the file's own words."""
    for room in _entries(top.get("rooms")):
        contents = fields(room.get("contents"))
        said = [prose(contents.get("summary")), *_lines(contents.get("detail"))]
        for side, listed in fields(room.get("doors")).items():
            for door in _entries(listed):
                about = filter(None, (prose(door.get(key)) for key in ("desc", "trap", "secret")))
                text, square = "; ".join(about), plan.listed(door, "doors")
                said.append(f"{side.capitalize()}: {text}")
                if door.get("trap") or plan.has(square, "locked", "trapped", "secret"):
                    yield square, "", text
        yield _middle(plan, room), line(room.get("id")), "\n".join(filter(None, said))
    for key, feature in fields(top.get("corridorfeatures")).items():
        about_it = fields(feature)
        text = prose(about_it.get("detail")) or prose(about_it.get("summary"))
        for mark in _entries(about_it.get("marks")):
            yield plan.listed(mark, "corridor_features", shifted=False), line(key), text
    for kind, arrow in zip(_STAIRS, "↑↓", strict=True):
        yield from ((square, arrow, "") for square in plan.squares(kind))


def _lines(value: object) -> list[str]:
    """An object's texts, each after its key. Lists of them have "--" for a rule."""
    lines = []
    for key, each in value.items() if isinstance(value, dict) else ():
        parts = [prose(part) for part in (each if isinstance(each, list) else [each])]
        if text := "; ".join(part for part in parts if part.strip("-")):
            lines.append(f"{line(key).replace('_', ' ').capitalize()}: {text}")
    return lines


def _middle(plan: _Plan, room: Fields) -> Square:
    x, y = plan.listed(room, "rooms")
    east, south = (room.get(key) for key in ("east", "south"))
    if east is None or south is None:
        return (x, y)
    right, bottom = plan.listed({"col": east, "row": south}, "rooms")
    return ((x + right) // 2, (y + bottom) // 2)


def _note(plan: _Plan, square: Square, label: str, text: str, earlier: Token | None) -> Token:
    """Both rooms list the door between them, and it gets one note."""
    if earlier is not None:
        label = earlier.label or label
        text = earlier.text if text in earlier.text else f"{earlier.text}\n{text}".strip()
    return Token(at=plan.passage(square).at(0), kind="note", label=label, text=text)


def _start(plan: _Plan, ways_in: list[Square]) -> list[Zone]:
    """The floor next to the first way in, short of any door."""
    taken = [square for square in ways_in if plan.has(square, *_FLOOR)][:1]
    for x, y in taken:
        for beside in ((x + dx, y + dy) for dx, dy in _WAYS.values()):
            free = plan.has(beside, *_FLOOR) and not plan.has(beside, *_DOORS)
            if free and beside not in taken and len(taken) * plan.size**2 < _CELLS_FOR_A_PARTY:
                taken.append(beside)
    corners = np.array(taken).reshape(-1, 2).T * plan.size
    area = shapely.union_all(shapely.box(*corners, *(corners + plan.size))).simplify(EPSILON)
    return [Zone(points=path_of(area.exterior)[:-1])] if isinstance(area, shapely.Polygon) else []
