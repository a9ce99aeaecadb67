"""What a file from Watabou's Dwellings says: each floor's rooms, openings and stairs, in cells."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.files.errors import FileProblem
from engine.files.importers.text import Fields, fields, flag, folded, items, line, number
from engine.mat import Cell
from engine.mat.model.limits import MAX_STOREYS
from engine.play import msg

MAX_CELLS = 5000
MAX_PARTS = 1000
"""Of each other kind, on all floors together."""
STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}

Edge = tuple[Cell, Cell]
"""The two cells that it parts, the upper or left one first."""


class Room(NamedTuple):
    name: str
    cells: list[Cell]


@dataclass
class Floor:
    rooms: list[Room] = field(default_factory=list)
    room_at: dict[Cell, int] = field(default_factory=dict)
    doors: dict[Edge, str] = field(default_factory=dict)
    """With each one's `type`, which may be empty."""
    windows: set[Edge] = field(default_factory=set)

    def add_room(self, name: str, cells: list[Cell]) -> None:
        """A cell that is listed twice stays in its first room."""
        if own := [cell for cell in dict.fromkeys(cells) if cell not in self.room_at]:
            self.room_at |= dict.fromkeys(own, len(self.rooms))
            self.rooms.append(Room(name, own))

    def walls(self) -> set[Edge]:
        """The outline of every room, before any opening is cut."""
        return {
            edge(cell, beside)
            for cell, room in self.room_at.items()
            for beside in around(cell)
            if self.room_at.get(beside) != room
        }


@dataclass
class House:
    floors: dict[int, Floor]
    """By number: 0 is the ground floor, and -1 the basement."""
    flights: set[tuple[int, Cell]]
    """Each leads up from that floor to the next."""
    exit: Edge | None
    spiral: tuple[Cell, Cell] | None
    """The landing, and the cell across the wall from it."""


def edge(cell: Cell, beside: Cell) -> Edge:
    return (min(cell, beside), max(cell, beside))


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS.values()]


def is_a_house(top: Fields) -> bool:
    floors = items(top.get("floors"))
    return "floors" in top and ("exit" in top or any("rooms" in fields(f) for f in floors[:1]))


def read_house(top: Fields) -> House:
    """Raises FileProblem."""
    listed = items(top.get("floors"))
    if len(listed) > MAX_STOREYS:
        raise FileProblem("import.too_many_floors", most=MAX_STOREYS)
    written = [fields(each) for each in listed]
    _check_counts(written)
    way_out, spiral = (top.get(key) and _sides(top[key], key) for key in ("exit", "spiral"))
    house = House({}, set(), edge(*way_out) if way_out else None, spiral or None)
    for place, each in enumerate(written):
        level = _whole(each.get("level", place), "floors")
        if level in house.floors:
            raise FileProblem("import.floor_twice", level=level)
        if (floor := _floor(each)).rooms:
            house.floors[level] = floor
        for flight in map(fields, items(each.get("stairs"))):
            foot = level if flag(flight.get("up"), missing=True) else level - 1
            house.flights.add((foot, _cell(flight.get("cell"), "stairs")))
    if not house.floors:
        raise FileProblem("import.empty_house")
    if max(0, *house.floors) - min(0, *house.floors) >= MAX_STOREYS:
        raise FileProblem("import.too_many_floors", most=MAX_STOREYS)
    return house


def _check_counts(floors: list[Fields]) -> None:
    for kind in ("rooms", "doors", "windows", "stairs"):
        if sum(len(items(floor.get(kind))) for floor in floors) > MAX_PARTS:
            raise FileProblem("import.too_many_pieces", most=MAX_PARTS)
    rooms = (fields(room) for floor in floors for room in items(floor.get("rooms")))
    if sum(len(items(room.get("cells"))) for room in rooms) > MAX_CELLS:
        raise FileProblem("import.too_many_cells", most=MAX_CELLS)


def _floor(written: Fields) -> Floor:
    floor = Floor()
    for room in map(fields, items(written.get("rooms"))):
        cells = [_cell(each, "rooms") for each in items(room.get("cells"))]
        floor.add_room(line(room.get("name")), cells)
    for door in map(fields, items(written.get("doors"))):
        floor.doors[edge(*_sides(door.get("edge", door), "doors"))] = line(door.get("type"))
    floor.windows = {edge(*_sides(each, "windows")) for each in items(written.get("windows"))}
    return floor


def _sides(value: object, where: str) -> tuple[Cell, Cell]:
    """A cell, and its neighbour towards `dir`."""
    known = fields(value)
    (x, y), towards = _cell(known.get("cell"), where), folded(line(known.get("dir")))
    if towards not in (*STEPS, "north", "east", "south", "west"):
        raise FileProblem.damaged(msg("import.not_a_direction", where=where))
    dx, dy = STEPS[towards[0]]
    return (x, y), (x + dx, y + dy)


def _cell(value: object, where: str) -> Cell:
    known = fields(value)
    return (_whole(known.get("j"), where), _whole(known.get("i"), where))


def _whole(value: object, where: str) -> int:
    if not (read := number(value, where)).is_integer():
        raise FileProblem.damaged(msg("import.not_whole", where=where))
    return int(read)
