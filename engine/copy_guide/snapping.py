"""Simplifying terrain and moving it on to the grid, wherever that changes no route."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from engine.copy_guide.same_routes import Probes
from engine.copy_guide.shapes import curved, simpler, steady_axis
from engine.mat.geometry.transform import Transform, transformed
from engine.mat.model.grids import Grid, HexGrid
from engine.mat.model.terrain import Piece
from engine.mat.model.units import EPSILON, Path, Point

_LATTICES = (1.0, 0.25, 0.1, 0.01)
"""Each is tried where the one before would change a route. After the last, nothing moves."""
_FREE_MEASURE = _LATTICES.index(0.1)
_SLIPS = ((0.0, 0.0), (0.005, 0.005), (-0.005, -0.005))
"""Hex corners lie at no round distance, so a place told from one is off by up to so much."""
_SMALL = 0.9
_LONGER_THAN_A_HEX = 1.2
_Coordinate = tuple[Point, int]


class Snapped(NamedTuple):
    pieces: list[Piece]
    disputed: list[Point]
    """Centres of the cells where going on to the grid changes a route."""


def snapped(grid: Grid, pieces: Sequence[Piece], *, on_cells: bool, anyway: bool) -> Snapped:
    """Free measure has no cells to keep to, so there lines go to the nearest tenth of an inch."""
    if not on_cells:
        simple = [_redrawn(p, [list(simpler(path))[-2] for path in p.outlines()]) for p in pieces]
        return Snapped(_Corners(grid, simple, _FREE_MEASURE).moved(), [])
    probes = Probes(grid, pieces)
    slips = _SLIPS if isinstance(grid, HexGrid) else _SLIPS[:1]

    def read(drawing: Sequence[Piece]) -> set[tuple[int, int, Point]]:
        slipped = ((s, [transformed(p, Transform(shift=s)) for p in drawing]) for s in slips)
        return {(*found, slip) for slip, each in slipped for found in probes.read(each)}

    truth = read(pieces)
    corners = _Corners(grid, [_simplest(probes, piece, anyway) for piece in pieces], 0)
    disputed: list[Point] = []
    while faults := {found[0] for found in read(corners.moved()) ^ truth}:
        cells = sorted({probes.cells[probes.ends[probe][0]] for probe in faults})
        disputed = disputed or [grid.centre(cell) for cell in cells]
        if anyway:
            break
        if not corners.hold_back(shapely.GeometryCollection([probes.shapes[n] for n in faults])):
            return Snapped(list(pieces), disputed)
    return Snapped(corners.moved(), disputed)


def _redrawn(piece: Piece, outlines: Sequence[Path]) -> Piece:
    if not piece.area:
        return replace(piece, points=outlines[0])
    return replace(piece, points=outlines[0][:-1], holes=tuple(ring[:-1] for ring in outlines[1:]))


def _simplest(probes: Probes, piece: Piece, anyway: bool) -> Piece:
    first, *holes = piece.outlines()
    ways = [(first[0], first[-1]), first] if piece.door else simpler(first)
    for way in ways:
        simple = _redrawn(piece, [way, *holes])
        if anyway or len(way) == len(first) or probes.read([simple]) == probes.read([piece]):
            return simple
    return piece


class _Corners:
    """The pieces' corners. Those along one wall share a coordinate, so the wall stays straight."""

    def __init__(self, grid: Grid, pieces: Sequence[Piece], level: int) -> None:
        self._grid, self._pieces = grid, pieces
        self._hexes = isinstance(grid, HexGrid)
        self._segments = [s for p in pieces for path in p.outlines() for s in pairwise(path)]
        self._tree = shapely.STRtree([shapely.LineString(each) for each in self._segments])
        self._points = sorted({point for segment in self._segments for point in segment})
        self._leaders: dict[_Coordinate, _Coordinate] = {}
        fixed, small = self._delicate()
        self._squared: set[Point] = set()
        """On hexes, the corners of level and upright walls. They go on quarter inches."""
        self._tie(fixed)
        members: dict[_Coordinate, list[_Coordinate]] = defaultdict(list)
        for coordinate in ((point, axis) for point in self._points for axis in (0, 1)):
            members[self._leader(coordinate)].append(coordinate)
        self._values = {key: median(p[axis] for p, axis in tied) for key, tied in members.items()}
        self._pinned = {
            self._leader((point, axis)): point[axis]
            for point in sorted(self._squared)
            if math.dist(grid.nearest_corner(point), point) < 0.01
            for axis in (0, 1)
        }
        """A wall with one end on a hex's corner keeps in line with that."""
        self._levels = dict.fromkeys(members, level)
        for key, tied in members.items():
            if all(point in fixed for point, _ in tied):
                self._levels[key] = len(_LATTICES)
            elif all(point in small for point, _ in tied):
                self._levels[key] = max(level, 1)

    def _delicate(self) -> tuple[set[Point], set[Point]]:
        """The points inside curves, and those of things that the grid would shrink to nothing."""
        fixed: set[Point] = set()
        small: set[Point] = set()
        for piece in self._pieces:
            for path in piece.outlines():
                bends = pairwise([True, *curved(self._grid, path), True])
                if len(path) > 2:
                    fixed |= {p for p, both in zip(path, bends, strict=True) if all(both)}
                left, top, right, bottom = shapely.LineString(path).bounds
                if path[0] == path[-1] and min(right - left, bottom - top) < _SMALL:
                    small |= set(path) if max(right - left, bottom - top) < 2 else set()
        return fixed, small

    def _tie(self, fixed: set[Point]) -> None:
        spots = shapely.points(self._points)
        touching = self._tree.query(spots, predicate="dwithin", distance=0.02)
        for point, segment in touching.T.tolist():
            start, end = self._segments[segment]
            axis = steady_axis(start, end)
            if axis is None or fixed & {start, end, self._points[point]}:
                continue
            if self._hexes:
                if math.dist(start, end) < _LONGER_THAN_A_HEX:
                    continue
                self._squared.add(self._points[point])
            self._leaders[self._leader((self._points[point], axis))] = self._leader((start, axis))

    def _leader(self, coordinate: _Coordinate) -> _Coordinate:
        while (above := self._leaders.get(coordinate, coordinate)) != coordinate:
            coordinate = above
        return coordinate

    def _value(self, point: Point, axis: int) -> float:
        key = self._leader((point, axis))
        level = self._levels[key]
        if level >= len(_LATTICES):
            return point[axis]
        if self._hexes:
            corner, squared = self._grid.nearest_corner(point), point in self._squared
            if math.dist(corner, point) < (0.3 if level == 0 and not squared else 0.01):
                return corner[axis]
            if key in self._pinned:
                return self._pinned[key] if level == 0 else point[axis]
            level = max(level, 1 if squared else _FREE_MEASURE)
        return round(math.floor(self._values[key] / _LATTICES[level] + 0.5) * _LATTICES[level], 2)

    def _place(self, point: Point) -> Point:
        return (self._value(point, 0), self._value(point, 1))

    def moved(self) -> list[Piece]:
        return [
            _redrawn(piece, [tuple(map(self._place, path)) for path in piece.outlines()])
            for piece in self._pieces
        ]

    def hold_back(self, faults: shapely.GeometryCollection) -> bool:
        """Moves what is near the faults less far. False if nothing there has moved at all."""
        blamed: set[_Coordinate] = set()
        for reach in (0.3, 0.75):
            for number in self._tree.query(faults, predicate="dwithin", distance=reach):
                segment = self._segments[number]
                steady = None if self._hexes else steady_axis(*segment)
                for point in segment:
                    near = steady is None or faults.distance(shapely.Point(point)) <= reach
                    blamed |= {
                        self._leader((point, axis))
                        for axis in (0, 1)
                        if (near or axis == steady)
                        and abs(self._value(point, axis) - point[axis]) > EPSILON / 10
                    }
            if blamed:
                break
        if self._hexes:
            blamed |= {(point, 1 - axis) for point, axis in blamed if point not in self._squared}
        for key in blamed:
            self._levels[key] += 1
        return bool(blamed)
