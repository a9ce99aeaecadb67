"""Setting a map's doors in its walls, so that each one can be walked through once it is open."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.files.importers.maps.door_checks import SURROUNDINGS, hindrances
from engine.mat import EPSILON, Mat, Path, Piece, Point
from engine.mat.editing.close_gaps import WELD_GAP
from engine.mat.geometry.outlines import lines_of, path_of, rounded
from engine.play import Message, msg

_DEPTH = 0.45
"""A wall or a portal this near a door is in its doorway, since nobody could stand in between."""
_LEAST_WIDTH = 1.0
_SLIVER = 0.002
_PARALLEL = math.cos(math.radians(30))


class _Axis(NamedTuple):
    """Measures along a portal from its first end, and across it."""

    start: Point
    end: Point

    @classmethod
    def of(cls, portal: Piece) -> "_Axis":
        return cls(portal.points[0], portal.points[-1])

    @property
    def length(self) -> float:
        return math.dist(*self)

    def measure(self, path: Path) -> tuple[list[float], list[float]]:
        (x, y), (dx, dy) = self.start, self._unit()
        along = [(px - x) * dx + (py - y) * dy for px, py in path]
        return along, [(py - y) * dx - (px - x) * dy for px, py in path]

    def stretch(self, low: float, high: float) -> Path:
        (x, y), (dx, dy) = self.start, self._unit()
        return rounded(tuple((x + dx * each, y + dy * each) for each in (low, high)))

    def doorway(self) -> BaseGeometry:
        return shapely.LineString(self).buffer(_DEPTH, cap_style="flat")

    def _unit(self) -> Point:
        (x1, y1), (x2, y2) = self
        return ((x2 - x1) / self.length, (y2 - y1) / self.length)


def fitted(
    segments: list[BaseGeometry],
    portals: list[Piece],
    solids: list[Piece],
    mat: Mat,
    *,
    for_bases: bool,
) -> tuple[list[BaseGeometry], list[Piece], list[Message]]:
    """The wall segments and the portals as they should be, and what it took."""
    if not portals:
        return segments, portals, []
    portals, spare = _unstacked(portals)
    walls = _Walls(segments)
    cut = sum(map(walls.cut, portals))
    if spare:
        walls = _Walls([*walls.segments(), *map(shapely.LineString, spare)])
        for portal in portals:
            walls.cut(portal)
    pieces, widened = [*portals, *solids], 0
    tree = shapely.STRtree([piece.shape() for piece in pieces])
    for number, door in enumerate(portals):
        if door.preset == "door":
            near = tree.query(door.shape(), "dwithin", SURROUNDINGS)
            others = [pieces[n].shape() for n in near if n != number]
            pieces[number] = walls.widened(
                door, others, mat, {"cells", "bases"} if for_bases else {"cells"}
            )
            widened += pieces[number] is not door
    remarks = (
        msg("import.doors_merged", count=len(spare)),
        msg("import.doors_cut", count=cut),
        msg("import.doors_widened", count=widened),
    )
    return walls.segments(), pieces[: len(portals)], [r for r in remarks if r.values["count"]]


def _unstacked(portals: Sequence[Piece]) -> tuple[list[Piece], list[Path]]:
    """One portal to a doorway, and the lines of those given up, which are wall from here on."""
    tree = shapely.STRtree([each.shape() for each in portals])
    kept: dict[int, Piece] = {}
    owners: dict[int, int] = {}
    spare: list[Path] = []

    def rank(number: int) -> tuple[bool, bool, float]:
        portal = portals[number]
        return (portal.preset != "door", portal.door != "closed", -_Axis.of(portal).length)

    for number in sorted(range(len(portals)), key=rank):
        portal = portals[number]
        near = tree.query(portal.shape(), "dwithin", _DEPTH).tolist()
        for owner in sorted({owners[n] for n in near if n in owners}):
            if both := _as_one(kept[owner], portal):
                spare.append(portal.points)
                kept[owner], owners[number] = both, owner
                break
        else:
            kept[number], owners[number] = portal, number
    return [kept[number] for number in sorted(kept)], spare


def _as_one(first: Piece, second: Piece) -> Piece | None:
    """Copies, a door and its frame, or leaves that overlap or are too narrow to pass singly."""
    axis, width = _Axis.of(first), _Axis.of(second).length
    along, across = axis.measure(second.points)
    low, high = sorted(along)
    if high - low < _PARALLEL * width or abs(sum(across)) > 2 * _DEPTH:
        return None
    shared, narrower = min(high, axis.length) - max(low, 0), min(width, axis.length)
    if first.preset != second.preset:
        return first if shared > narrower / 2 else None
    leaves = first.preset == "door" and shared > -WELD_GAP and narrower < _LEAST_WIDTH - WELD_GAP
    if shared <= WELD_GAP and not leaves:
        return None
    return replace(first, points=axis.stretch(min(low, 0), max(high, axis.length)))


class _Walls:
    """A map's wall segments, while doorways are cut in them."""

    def __init__(self, segments: Sequence[BaseGeometry]) -> None:
        self._tree = shapely.STRtree(segments)
        self._left = [[each] for each in segments]

    def segments(self) -> list[BaseGeometry]:
        return [each for parts in self._left for each in parts]

    def cut(self, portal: Piece) -> bool:
        """Whether any wall lay under it."""
        changes = self._without(portal)
        for number, parts in changes.items():
            self._left[number] = parts
        return bool(changes)

    def widened(
        self, door: Piece, others: Sequence[BaseGeometry], mat: Mat, wanted: set[str]
    ) -> Piece:
        """The door at the width of a cell, where that lets more of `wanted` through."""
        near = self._near(door, SURROUNDINGS)

        def walls(changes: dict[int, list[BaseGeometry]]) -> list[BaseGeometry]:
            return [*(each for n in near for each in changes.get(n, self._left[n])), *others]

        best, least = door, hindrances(door, walls({}), mat)
        for trial in _wider(door) if least & wanted else ():
            left, axis = walls(self._without(trial)), _Axis.of(trial)
            # Grown past a partition, it would open into the next room.
            middle = shapely.LineString(axis.stretch(WELD_GAP, axis.length - WELD_GAP))
            if middle.dwithin(shapely.GeometryCollection(left), _SLIVER):
                continue
            if (found := hindrances(trial, left, mat)) < least:
                best, least = trial, found
            if not least:
                break
        if best is not door:
            self.cut(best)
        return best

    def _near(self, portal: Piece, distance: float) -> list[int]:
        # An earlier cut may have carried a segment up to the depth of a doorway from its place.
        return sorted(self._tree.query(portal.shape(), "dwithin", distance + _DEPTH).tolist())

    def _without(self, portal: Piece) -> dict[int, list[BaseGeometry]]:
        """The segments that change. Each cut end is led to the portal, so that nothing leaks."""
        axis, near = _Axis.of(portal), self._near(portal, _DEPTH)
        doorway = axis.doorway()
        walls = shapely.GeometryCollection([each for n in near for each in self._left[n]])
        inside = shapely.intersection(shapely.get_parts(walls), doorway).tolist()
        runs = [path for each in inside for path in lines_of(each) if _is_clear_of_ends(axis, path)]
        merged = lines_of(shapely.line_merge(shapely.MultiLineString(runs)))
        under = shapely.MultiLineString([run for run in merged if _lies_along(axis, run)])
        if under.is_empty:
            return {}
        gone = under.buffer(EPSILON, cap_style="flat", join_style="mitre")
        changes: dict[int, list[BaseGeometry]] = {}
        for number in near:
            if any(each.dwithin(under, EPSILON) for each in self._left[number]):
                rest = [path for each in self._left[number] for path in lines_of(each - gone)]
                rest = [path for path in map(rounded, rest) if _is_a_line(path)]
                ends = [shapely.Point(end) for path in rest for end in (path[0], path[-1])]
                cut_ends = (end for end in ends if end.dwithin(under, _SLIVER))
                jambs = (_jamb(end, axis) for end in cut_ends)
                changes[number] = [*map(shapely.LineString, [*rest, *filter(_is_a_line, jambs)])]
        return changes


def _jamb(cut_end: shapely.Point, axis: _Axis) -> Path:
    """To the portal's end if that is near, so that it takes nothing from the portal's width."""
    start, nearest = path_of(shapely.shortest_line(cut_end, shapely.LineString(axis)))
    end = min(axis, key=lambda each: math.dist(each, nearest))
    return rounded((start, end if math.dist(end, nearest) < _DEPTH / 2 else nearest))


def _is_a_line(path: Path) -> bool:
    return math.dist(path[0], path[-1]) > _SLIVER


def _is_clear_of_ends(axis: _Axis, path: Path) -> bool:
    """A jamb lies on the very edge of the doorway, and stays."""
    along, _ = axis.measure(path)
    return max(along) > _SLIVER and min(along) < axis.length - _SLIVER


def _lies_along(axis: _Axis, path: Path) -> bool:
    along, across = (max(each) - min(each) for each in axis.measure(path))
    return along > max(across, WELD_GAP / 5)


def _wider(door: Piece) -> Iterator[Piece]:
    """Grown both ways, and then each way alone, for a door that a corner hems in."""
    axis = _Axis.of(door)
    for extra in (_LEAST_WIDTH - axis.length, _DEPTH):
        if EPSILON < extra < _LEAST_WIDTH - WELD_GAP * 2:
            for before in (extra / 2, 0, extra):
                yield replace(door, points=axis.stretch(-before, axis.length + extra - before))
