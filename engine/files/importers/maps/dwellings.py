"""Watabou's Dwellings: a house of several storeys, brought in as one piece."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import shapely
from msgspec.structs import replace

from engine.files.importers.maps.door_checks import door_warnings
from engine.files.importers.maps.house_plan import (
    Edge,
    Floor,
    House,
    Room,
    around,
    edge,
    read_house,
)
from engine.files.importers.result import Found, at_most, check_mat_size, counted, size_remarks
from engine.files.importers.text import Fields, folded
from engine.mat import (
    EPSILON,
    Cell,
    Mat,
    Path,
    Piece,
    Thing,
    Transform,
    Writing,
    make_piece,
    raised,
    reshaped,
    transformed,
)
from engine.mat.editing.make_terrain import cells_shape
from engine.mat.geometry.outlines import lines_of, rectangle
from engine.mat.model.grids import make_grid
from engine.mat.model.groups import Group
from engine.mat.model.storeys import STOREY_HEIGHT, Storey
from engine.play import Message, msg, storey_name, verbatim

MARGIN = 2
"""Cells of open ground round the house, so that its front door leads somewhere."""
_DOOR, _NO_DOOR = "regular", ("", "doorway", "null")
_SQUARES = make_grid("square", 1, 1)
_LETTER_SIZES, _LETTER_WIDTH = (0.2, 0.4), 0.6


def read_dwelling(top: Fields) -> Found:
    house = read_house(top)
    spiral = _add_spiral(house)
    if house.exit and 0 in house.floors:
        house.floors[0].doors[house.exit] = _DOOR
    xs, ys = zip(*(cell for floor in house.floors.values() for cell in floor.room_at), strict=True)
    width, height = (max(each) - min(each) + 1 + 2 * MARGIN for each in (xs, ys))
    check_mat_size(width, height)
    strays = _drop_strays(house)

    how, group = Transform(shift=(MARGIN - min(xs), MARGIN - min(ys))), Group(kind="house")
    things = [
        transformed(raised(thing, level * STOREY_HEIGHT), how)
        for level in sorted(house.floors)
        for thing in _storey(house, level)
    ]
    storeys = tuple(Storey(level=n * STOREY_HEIGHT) for n in sorted({0, *house.floors}))
    mat = Mat(width=width, height=height, storeys=storeys).put(
        *(replace(each, group=group) if isinstance(each, Piece) else each for each in things)
    )
    made = Counter(piece.preset for piece in mat.terrain)
    rooms = sum(len(floor.rooms) for floor in house.floors.values())
    read = [
        msg("import.size", width=width, height=height),
        msg("import.count.rooms", count=rooms, storeys=len(house.floors)),
        *counted(walls=made["wall"], doors=made["door"], windows=made["window"], pillars=0),
        *([msg("import.count.stairs", count=made["stairs"])] if made["stairs"] else []),
    ]
    assumed = [
        *door_warnings(mat),
        *_out_of_reach(house, mat),
        *size_remarks(width, height),
        msg("import.house", margin=MARGIN),
        *_door_remarks(house),
        *([msg("import.spiral")] if spiral else []),
    ]
    return Found(
        msg("import.source.dwellings"),
        mat,
        read=tuple(read),
        assumed=at_most(assumed),
        left_out=(msg("import.house_strays", count=strays),) if strays else (),
    )


def _add_spiral(house: House) -> bool:
    """A turret of one cell, which is part of its landing's room on each floor that it serves."""
    if house.spiral is None:
        return False
    landing, turret = house.spiral
    served = sorted(level for level, floor in house.floors.items() if landing in floor.room_at)
    # The basement has stairs of its own, as a rule.
    served = [n for n in served if n >= 0 or all(foot != n for foot, _ in house.flights)]
    feet = [low for low, high in pairwise(served) if high == low + 1]
    built_on = any(turret in house.floors[level].room_at for level in served)
    if built_on or (house.exit and turret in house.exit):
        turret = landing
    for level in {*feet, *(foot + 1 for foot in feet)}:
        floor = house.floors[level]
        floor.room_at[turret] = floor.room_at[landing]
    house.flights |= {(foot, turret) for foot in feet}
    return bool(feet)


def _drop_strays(house: House) -> int:
    """Openings that are in no wall, and stairs with no room at one end. Returns how many."""
    strays = int(house.exit is not None and 0 not in house.floors)
    for floor in house.floors.values():
        walls = floor.walls()
        strays += len(floor.doors.keys() - walls) + len(floor.windows - walls)
        floor.doors = {place: kind for place, kind in floor.doors.items() if place in walls}
        floor.windows = (floor.windows & walls) - floor.doors.keys()
    loose = {
        (foot, cell)
        for foot, cell in house.flights
        if any(cell not in house.floors.get(n, Floor()).room_at for n in (foot, foot + 1))
    }
    house.flights -= loose
    return strays + len(loose)


def _storey(house: House, level: int) -> Iterator[Thing]:
    """As if it stood on the table, with what lies lowest first."""
    floor = house.floors[level]
    if level > 0:
        boards = make_piece("floor", rectangle((0, 0), (1, 1)))
        yield from reshaped(boards, cells_shape(_SQUARES, floor.room_at))
    for foot, cell in sorted(house.flights):
        if foot == level:
            yield make_piece("stairs", _SQUARES.corners(cell))
    solid = floor.walls() - floor.doors.keys() - floor.windows
    for upright in (False, True):
        run = [_line(each) for each in sorted(solid) if (each[0][1] == each[1][1]) == upright]
        straight = shapely.line_merge(shapely.MultiLineString(run)).simplify(EPSILON)
        yield from (make_piece("wall", line) for line in lines_of(straight))
    yield from (make_piece("window", _line(each)) for each in sorted(floor.windows))
    for place, kind in sorted(floor.doors.items()):
        if folded(kind) not in _NO_DOOR:
            yield make_piece("door", _line(place))
    steps = {cell for foot, cell in house.flights if level in (foot, foot + 1)}
    yield from (_name(room, steps) for room in floor.rooms if room.name)


def _line(between: Edge) -> Path:
    (_, above), (x, y) = between
    return ((x, y), (x, y + 1)) if above == y else ((x, y), (x + 1, y))


def _name(room: Room, steps: set[Cell]) -> Writing:
    """Along the room's longest row clear of the stairs, and of those the nearest to its middle."""
    cells = set(room.cells) - steps or set(room.cells)
    middle = sum(y for _, y in cells) / len(cells)
    rows = []
    for x, y in sorted(cell for cell in cells if (cell[0] - 1, cell[1]) not in cells):
        length = 1
        while (x + length, y) in cells:
            length += 1
        rows.append((length, x, y))
    length, x, y = max(rows, key=lambda row: (row[0], -abs(row[2] - middle)))
    least, most = _LETTER_SIZES
    size = min(most, max(least, (length - 0.3) / (_LETTER_WIDTH * len(room.name))))
    return Writing(at=(x + length / 2, y + 0.5), text=room.name, pen="brown", size=round(size, 2))


def _door_remarks(house: House) -> Iterator[Message]:
    kinds = [kind for floor in house.floors.values() for kind in floor.doors.values()]
    if gaps := sum(folded(kind) in _NO_DOOR for kind in kinds):
        yield msg("import.doorways", count=gaps)
    if unknown := sorted({kind for kind in kinds if folded(kind) not in (_DOOR, *_NO_DOOR)}):
        yield msg("import.unknown_doors", names=", ".join(unknown[:5]))


def _out_of_reach(house: House, mat: Mat) -> Iterator[Message]:
    """The rooms that no doors and stairs lead to from outside."""
    ground = house.floors.get(0, Floor())
    outer = [way for way in ground.doors if not all(cell in ground.room_at for cell in way)]
    waiting = [(0, cell) for way in outer for cell in way if cell in ground.room_at]
    if not waiting:
        yield msg("import.door_stops.no_entrance")
        return
    seen = set(waiting)
    while waiting:
        level, cell = waiting.pop()
        floor = house.floors[level]
        onward = {
            (level, beside)
            for beside in around(cell)
            if (room := floor.room_at.get(beside)) is not None
            and (room == floor.room_at[cell] or edge(cell, beside) in floor.doors)
        }
        onward |= {
            (n, cell) for n in (level - 1, level + 1) if (min(n, level), cell) in house.flights
        }
        waiting += onward - seen
        seen |= onward
    for level, floor in sorted(house.floors.items()):
        shut = [room for room in floor.rooms if any((level, c) not in seen for c in room.cells)]
        if shut:
            names = tuple(verbatim(room.name or "?") for room in shut[:10])
            storey = storey_name(mat, level * STOREY_HEIGHT)
            yield msg("import.door_stops.rooms", storey=storey, names=names)
