"""Houses, ruins and corner ruins.

A wall is planned as a string, with a letter for each inch: see `_LETTERS`. A space is a gap.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise

from engine.mat.building.plot import Design, Draw, Plot, between
from engine.mat.geometry.outlines import rectangle
from engine.mat.model.presets import make_piece
from engine.mat.model.storeys import raised
from engine.mat.model.terrain import Piece
from engine.mat.model.units import Point

_LETTERS = {"#": "wall", "o": "window", "D": "door", "=": "ruined_wall", "_": "low_wall"}
_TO_THE_CEILING = "#oD"
_OPENING = 2
"""A 50 mm base just passes."""
_LEAST_FLOOR = 3


def house(plot: Plot, design: Design) -> list[Piece]:
    """Four walls with windows on every storey, and a door in front."""
    wide, deep, levels = plot.columns, plot.rows, design.levels()
    side, back, parts = _pierced(deep), _pierced(wide), []
    for level, ceiling in pairwise(levels):
        front = back if level else _with_a_door(back)
        parts += _walls(plot, side + back + side[::-1] + front[::-1], level, ceiling)
    for number, (below, level) in enumerate(pairwise(levels if design.roof else levels[:-1])):
        parts.append(raised(make_piece("floor", rectangle((0, 0), (wide, deep))), level))
        parts.append(_way_up(plot, design, number, below))
    if design.roof:
        parts += _walls(plot, "_" * 2 * (wide + deep), levels[-1], levels[-1])
    return _floors_first(parts)


def ruined_building(plot: Plot, design: Design) -> list[Piece]:
    """The back left corner stands tallest. The opposite one has fallen, and lies as rubble."""
    wide, deep, draw = plot.columns, plot.rows, design.draw
    fallen = (between(draw, 2, max(2, wide // 2)), between(draw, 2, max(2, deep // 2)))
    right = _falling(deep - fallen[1] + 1).ljust(deep)
    front = _with_a_doorway(wide - fallen[0] + 1, draw).ljust(wide)
    left, back = _pierced(deep), _pierced(wide)
    if wide >= 7 and draw() < 0.6:
        back = _breached(back)
    elif deep >= 7:
        left = _breached(left)
    parts = [_rubble(plot, fallen, draw)]
    parts += _walls(plot, left[::-1] + back + right + front[::-1], 0, design.levels()[1])
    across = max(_LEAST_FLOOR, wide - between(draw, 0, wide // 3))
    down = max(_LEAST_FLOOR, deep - between(draw, 1 + deep // 6, deep // 2))
    return _floors_first([*parts, *_upper_storeys(plot, design, across, down)])


def corner_ruin(plot: Plot, design: Design) -> list[Piece]:
    """Two walls. With a second storey, a scrap of floor hangs between them."""
    wide, deep = plot.columns, plot.rows
    plan = _crumbling(deep)[::-1] + _crumbling(wide)
    parts = _walls(plot, plan, 0, design.levels()[1])
    scrap = (max(_LEAST_FLOOR, size - 2) for size in (wide, deep))
    return _floors_first([*parts, *_upper_storeys(plot, design, *scrap)])


def _upper_storeys(plot: Plot, design: Design, across: int, down: int) -> Iterator[Piece]:
    """Each is smaller than the last, and has walls only at the back and the left."""
    levels, draw = design.levels(), design.draw
    for number, (level, ceiling) in enumerate(pairwise(levels[1:])):
        yield raised(make_piece("floor", _broken_floor(across, down, draw)), level)
        yield _way_up(plot, design, number, levels[number])
        plan = _crumbling(down)[::-1].rjust(plot.rows) + _crumbling(across)
        yield from _walls(plot, plan, level, ceiling)
        across = max(_LEAST_FLOOR, across - between(draw, 1, 1 + across // 4))
        down = max(_LEAST_FLOOR, down - 1)


def _walls(plot: Plot, plan: str, level: float, ceiling: float) -> list[Piece]:
    """The plan runs clockwise from the front left corner."""
    wide, deep = plot.columns, plot.rows
    ring = [(0, deep - n) for n in range(deep)] + [(n, 0) for n in range(wide)]
    ring += [(wide, n) for n in range(deep)] + [(wide - n, deep) for n in range(wide + 1)]
    parts, start = [], 0
    for letter, run in groupby(plan):
        end = start + len(list(run))
        if letter in _LETTERS:
            bends = [(x, y) for x, y in ring[start + 1 : end] if x in (0, wide) and y in (0, deep)]
            tall = {"height": ceiling - level} if letter in _TO_THE_CEILING else {}
            piece = make_piece(_LETTERS[letter], (ring[start], *bends, ring[end]), **tall)
            parts.append(raised(piece, level))
        start = end
    return parts


def _pierced(length: int) -> str:
    """A wall with windows evenly along it, and masonry at both ends."""
    plan, count = ["#"] * length, (length + 1) // 4 if length >= _OPENING + 2 else 0
    for number in range(count):
        start = round(length * (number + 0.5) / count - _OPENING / 2)
        plan[start : start + _OPENING] = "o" * _OPENING
    return "".join(plan)


def _with_a_door(plan: str) -> str:
    """In place of the middle window."""
    stretches = plan.split("o" * _OPENING)
    half = len(stretches) // 2
    before, after = (("o" * _OPENING).join(each) for each in (stretches[:half], stretches[half:]))
    return before + "D" * _OPENING + after


def _breached(plan: str) -> str:
    """Its last window has been knocked through."""
    before, _, after = plan.rpartition("o" * _OPENING)
    return before + " " * _OPENING + after


def _crumbling(length: int) -> str:
    """It stands tall at its start, and is broken at its end."""
    broken = 0 if length == _OPENING + 2 else 1 + (length >= 8)
    return _pierced(length - broken) + "=" * broken


def _falling(length: int) -> str:
    """It comes down to a stump."""
    tall = length - 2 if length >= 6 else length // 3
    return _pierced(tall) + "=" * (length - tall - 1) + "_"


def _with_a_doorway(length: int, draw: Draw) -> str:
    start = between(draw, 1, max(1, length - _OPENING - 2))
    rest = length - start - _OPENING
    return "#" + "=" * (start - 1) + " " * _OPENING + "=" * (rest - 1) + "_" * (rest > 0)


def _broken_floor(across: int, down: int, draw: Draw) -> list[Point]:
    """The back left corner of a floor, with its far corner torn off."""
    torn = (max(1.0, across * 0.4), max(1.0, down * 0.4))
    edge = _ragged((across, down - torn[1]), (across - torn[0], down), draw)
    return [(0, 0), (across, 0), *edge, (0, down)]


def _rubble(plot: Plot, fallen: tuple[int, int], draw: Draw) -> Piece:
    wide, deep = plot.columns, plot.rows
    left, top = wide - fallen[0] - 0.4, deep - fallen[1] - 0.4
    inner = (left + 0.25 * fallen[0], top + 0.25 * fallen[1])
    edge = _ragged((left, deep), inner, draw)[:-1] + _ragged(inner, (wide, top), draw)
    return make_piece("rubble", [*edge, (wide, deep - 0.6), (wide - 0.6, deep)])


def _ragged(start: Point, end: Point, draw: Draw) -> list[Point]:
    """A line with teeth too small to cut a cell off."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    count = max(2, round(1.2 * max(abs(dx), abs(dy))))
    teeth = ((n / count, (0.06 + 0.12 * draw()) * (-1) ** n) for n in range(1, count))
    return [start, *((x + dx * t + out, y + dy * t + out) for t, out in teeth), end]


def _way_up(plot: Plot, design: Design, number: int, level: float) -> Piece:
    """Near the back left corner, where every floor is. No flight is over the one before."""
    if design.way_up == "ladder":
        # An inch from the walls, so that a wide base can stand at it.
        box = rectangle((1, 1), (2, 2)) if number % 2 == 0 else rectangle((2, 1), (3, 2))
    else:
        width = 1.25 if plot.grid == "none" else 1
        box = rectangle((0, width), (width, 3))
        box = tuple((y, x) for x, y in box) if number % 2 else box
    return raised(make_piece(design.way_up, box), level)


def _floors_first(parts: list[Piece]) -> list[Piece]:
    """What is drawn later lies on top."""
    return sorted(parts, key=lambda part: (part.z, not part.floor, not part.area))
