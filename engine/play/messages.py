"""What the engine says. It is data: the desktop words and translates it."""

from msgspec import Struct

from engine.mat import Figure, Mat, Piece, Point, WholePiece

LENGTH = "length"
_FLOORS = ("cellar", "ground", "first", "second", "third")


class Message(Struct, frozen=True, omit_defaults=True):
    """A key and its values. A string value is the user's own text, shown exactly as it is."""

    key: str
    values: "dict[str, str | int | float | Message | tuple[Message, ...]]" = {}


Value = str | int | float | Message | tuple[Message, ...]


def msg(key: str, /, **values: Value) -> Message:
    return Message(key, values)


def verbatim(text: str) -> Message:
    """The user's own text, where a Message is expected."""
    return msg("verbatim", text=text)


def length(cells: float) -> Message:
    """A height or a size, which the desktop gives in the game's unit."""
    return msg(LENGTH, cells=cells)


class Refused(Exception):
    """A command or an answer that cannot be taken. Nothing has changed."""

    def __init__(self, key: str, /, **values: Value) -> None:
        super().__init__(key, values)
        self.message = Message(key, values)


def place_name(mat: Mat, point: Point, z: float | None = None) -> Message:
    """A point in the mat's own coordinates: a cell, or inches from the left and top edges.

    With a height, its storey is named too where there are several.
    """
    if z is not None and len(mat.storeys) > 1:
        return msg("place.on_storey", place=place_name(mat, point), storey=storey_name(mat, z))
    cell = mat.grid.cell_at(point)
    if mat.grid_kind != "none" and mat.grid.contains(cell):
        return verbatim(mat.grid.name(cell))
    return msg("place.inches", x=round(point[0], 1), y=round(point[1], 1))


def storey_name(mat: Mat, z: float) -> Message:
    """Of the storey that a height belongs to: the GM's own, or else the one its place gives it."""
    storey = mat.storey_at(z)
    number = mat.storeys.index(storey) - mat.storeys.index(mat.storey_at(0))
    if storey.name:
        return verbatim(storey.name)
    if -1 <= number < len(_FLOORS) - 1:
        return msg(f"storey.{_FLOORS[number + 1]}")
    return msg("storey.numbered" if number > 0 else "storey.deeper", number=abs(number))


def name_of(thing: Piece | WholePiece | Figure) -> Message:
    return verbatim(thing.name) if thing.name else _unnamed(thing)


def _unnamed(thing: Piece | WholePiece | Figure) -> Message:
    if isinstance(thing, WholePiece):
        return msg(f"terrain.{thing.kind}")
    return msg(f"terrain.{thing.preset}") if isinstance(thing, Piece) else msg("figure.unnamed")
