"""The quick style: terrain redrawn along the edges of cells, with every step kept as it is.

An edge is drawn wherever the terrain crosses the step between its two cells. That settles hexes.
On squares a line through a corner would also stop both diagonal steps there, so where the terrain
leaves one of them open, the line keeps a little clear of the corner.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from engine.copy_guide.same_routes import Probes
from engine.copy_guide.shapes import curved, extent
from engine.mat.geometry.join_lines import exact
from engine.mat.geometry.outlines import ellipse
from engine.mat.model.grids import Grid, HexGrid
from engine.mat.model.real_mat import Dash
from engine.mat.model.terrain import Going, Piece
from engine.mat.model.units import EPSILON, Cell, Point

_ROUNDING = 0.25
"""So far off its corners, a flight of rounded edges is one straight slant."""
_SHORT = 0.06
_INTRICATE = 7
_SMALL = 2.0
"""A smaller ring is quicker to tell as a ring."""
_ASIDE = ((0, 0), *product((-1, 1), (-1, 1)), (-1, 0), (1, 0), (0, -1), (0, 1))
_SLANTS = (1, -1)
"""The diagonal steps through a corner: down to the right, and up to the right."""
_Step = tuple[Cell, Cell]
_Edge = tuple[Point, Point]


class Redrawn(NamedTuple):
    edges: list[tuple[Piece, Point, Point]]
    rest: list[Piece]
    """Those that whole cells cannot show, such as a pillar on a corner."""


class _Barrier(NamedTuple):
    """All the walls of a kind, or one door."""

    piece: Piece
    edges: set[_Edge]
    stopped: dict[Point, set[int]]
    """The diagonal steps that it stops at each corner."""


def along_cells(grid: Grid, pieces: Sequence[Piece], kind_of: Callable[[Piece], str]) -> Redrawn:
    kinds: dict[tuple[str, Going, bool], list[Piece]] = defaultdict(list)
    for piece in pieces:
        kinds[kind_of(piece), piece.going, piece.area].append(piece)
    redrawn = Redrawn([], [])
    for alike in kinds.values():
        probes = Probes(grid, alike, beyond=True)
        walls: list[tuple[Piece, set[_Step]]] = []
        doors = []
        for piece in alike:
            if not (steps := _steps_across(grid, probes, piece)):
                redrawn.rest.append(_rounder(probes, piece))
            elif piece.door:
                doors.append(_barrier(grid, piece, steps))
            else:
                walls.append((piece, steps))
        crossed = {step for _, steps in walls for step in steps}
        wall = _barrier(grid, walls[0][0] if walls else alike[0], crossed)
        redrawn.edges.extend(_placed(grid, wall, doors))
    return redrawn


def _rounder(probes: Probes, piece: Piece) -> Piece:
    """A small, intricate area such as a statue is a ring, if that stops the same steps."""
    if not piece.area or len(piece.points) < _INTRICATE or not 0 < extent(piece.points) < _SMALL:
        return piece
    left, top, right, bottom = shapely.MultiPoint(piece.points).bounds
    ring = replace(piece, points=ellipse((left, top), (right, bottom)), holes=())
    return ring if sorted(probes.touched(ring)) == sorted(probes.touched(piece)) else piece


def _steps_across(grid: Grid, probes: Probes, piece: Piece) -> set[_Step]:
    """A cell that it fills has a step to itself. None at all if it takes no edge to draw."""
    rim = piece.outlines()[0]
    if rim[0] == rim[-1] and 0 < extent(rim) < _SMALL and all(curved(grid, rim)):
        return set()
    steps = {(probes.cells[a], probes.cells[b]) for a, b in probes.touched(piece)}
    filled = {a for a, b in steps if a == b}
    solid = piece.going == "impassable" and not piece.door
    if filled and not (solid or piece.area):
        return set()
    if piece.area and not solid:
        # Only the middle of a cell decides its going.
        steps = {(a, b) for a, b in steps if a in filled or b in filled}
    return steps if any(_edge(grid, *step) for step in steps) else set()


def _edge(grid: Grid, cell: Cell, beside: Cell) -> _Edge | None:
    shared = sorted({*map(exact, grid.corners(cell))} & {*map(exact, grid.corners(beside))})
    return (shared[0], shared[1]) if len(shared) == 2 else None


def _barrier(grid: Grid, piece: Piece, steps: set[_Step]) -> _Barrier:
    filled = {a for a, b in steps if a == b}
    barrier = _Barrier(piece, set(), defaultdict(set))
    for a, b in steps:
        if edge := _edge(grid, a, b):
            if not (a in filled and b in filled):
                barrier.edges.add(edge)
        elif a != b:
            corner = (float(max(a[0], b[0])), float(max(a[1], b[1])))
            barrier.stopped[corner].add((b[0] - a[0]) * (b[1] - a[1]))
    return barrier


def _placed(
    grid: Grid, wall: _Barrier, doors: list[_Barrier]
) -> Iterator[tuple[Piece, Point, Point]]:
    lines = [(barrier, edge) for barrier in (wall, *doors) for edge in sorted(barrier.edges)]
    ends = [dict(zip(edge, edge, strict=True)) for _, edge in lines]
    meeting: dict[Point, list[int]] = defaultdict(list)
    for number, (_, edge) in enumerate(lines):
        for corner in edge:
            meeting[corner].append(number)
    inner = shapely.box(0.5, 0.5, grid.columns - 0.5, grid.rows - 0.5)
    for corner, numbers in meeting.items():
        if not isinstance(grid, HexGrid) and shapely.intersects_xy(inner, *corner):
            places = _near(corner, [lines[number] for number in numbers], wall)
            for number, place in zip(numbers, places, strict=True):
                ends[number][corner] = place
    for (barrier, edge), placed in zip(lines, ends, strict=True):
        yield barrier.piece, placed[edge[0]], placed[edge[1]]


def _near(corner: Point, lines: list[tuple[_Barrier, _Edge]], wall: _Barrier) -> list[Point]:
    """Where each line ends, so that it stops just what its terrain does. As many as can, meet."""
    walled = wall.stopped.get(corner, set())
    if len(walled) == 2 or (wall.piece.area and wall.piece.going != "impassable"):
        return [corner] * len(lines)

    def suits(number: int, aside: tuple[int, int]) -> bool:
        barrier, (start, end) = lines[number]
        way = (start[0] + end[0] - 2 * corner[0], start[1] + end[1] - 2 * corner[1])
        met = {s for s in _SLANTS if (aside[1] - s * aside[0]) * (way[1] - s * way[0]) <= 0}
        if barrier is wall:
            return met == walled
        return met | walled == barrier.stopped.get(corner, set()) | walled

    places: dict[int, Point] = {}
    while waiting := [number for number in range(len(lines)) if number not in places]:
        choices = [(aside, [n for n in waiting if suits(n, aside)]) for aside in _ASIDE]
        (x, y), suited = max(choices, key=lambda choice: len(choice[1]))
        of_wall = [number for number in suited if lines[number][0] is wall]
        far, suited = (_ROUNDING, of_wall) if len(of_wall) == 2 else (_SHORT, suited)
        places |= dict.fromkeys(suited, (corner[0] + far * x, corner[1] + far * y))
    return [places[number] for number in range(len(lines))]


def edge_of(grid: Grid, dash: Dash) -> _Edge | None:
    """The corners at its start and end, if it runs along one edge of a cell."""
    if dash.form in ("curve", "sketch", "writing"):
        return None
    start, end = (exact(grid.nearest_corner(point)) for point in (dash.start, dash.end))
    side = math.dist(*grid.corners((0, 0))[:2])
    off = (abs(a - b) for a, b in zip((*start, *end), (*dash.start, *dash.end), strict=True))
    aside = (0.0,) if isinstance(grid, HexGrid) else (0.0, _SHORT, _ROUNDING)
    ruled = all(any(abs(each - far) < 10 * EPSILON for far in aside) for each in off)
    return (start, end) if ruled and abs(math.dist(start, end) - side) < 10 * EPSILON else None
