"""Chaining dashes into the fewest strokes, in the order that keeps a hand off wet ink."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import shapely

from engine.copy_guide.dashes import Wanted
from engine.copy_guide.shapes import extent
from engine.copy_guide.whole_cells import edge_of
from engine.mat.geometry.join_lines import exact, straight_on
from engine.mat.geometry.transform import Transform
from engine.mat.model.grids import Grid, HexGrid
from engine.mat.model.real_mat import SEAT_TURNS, Dash, Form, Seat
from engine.mat.model.things import PENS, Pen
from engine.mat.model.units import Path, Point, angle_between, bearing

STAINING_PENS: tuple[Pen, ...] = ("red", "purple", "yellow")
_MOST_TO_READ = 9.0
_LONGEST_CURVE = 9.0
_WORTH_WASHING = 12
_SMALL = 2.0
_MOST_ALIKE = 8
_Trail = list[tuple[Point, Dash, Point]]


@dataclass(frozen=True)
class Leg:
    form: Form
    points: Path
    dashes: tuple[Dash, ...]
    clear: tuple[bool, bool] | None = None
    """In the quick style, whether it keeps clear of the corners that it runs from and to."""
    closes: bool = False
    """It ends where its stroke began, on a rounded corner, where there must be no gap."""


@dataclass(frozen=True)
class Step:
    """As much of one stroke as can be read at a glance."""

    legs: tuple[Leg, ...]
    wipe: bool = False
    carries_on: bool = False
    """The marker stays down from the step before."""
    wash: bool = False
    """Nothing on the mat is worth keeping."""
    copies: tuple[tuple[Leg, ...], ...] = ()
    """The same small stroke elsewhere, such as the other pillars of a hall."""
    scene: str | None = None
    """The title of another scene, all of whose ink in these dashes' area is wiped at once."""
    same_pen: bool = False
    """It draws what the step before does, which the quick style leaves unsaid."""

    @property
    def dashes(self) -> tuple[Dash, ...]:
        legs = (leg for stroke in (self.legs, *self.copies) for leg in stroke)
        return tuple(dash for leg in legs for dash in leg.dashes)


class Ring(NamedTuple):
    middle: Point
    across: float
    """To the nearest quarter."""


def is_ring(legs: Sequence[Leg]) -> bool:
    return legs[0].points[0] == legs[-1].points[-1] and all(leg.form == "curve" for leg in legs)


def small_ring(legs: Sequence[Leg]) -> Ring | None:
    """One that is best given by its middle and its size."""
    points = [point for leg in legs for point in leg.points]
    if not is_ring(legs) or extent(points) >= _SMALL:
        return None
    left, top, right, bottom = shapely.LineString(points).bounds
    middle = ((left + right) / 2, (top + bottom) / 2)
    return Ring(middle, max(0.25, round(extent(points) * 4) / 4))


def steps(
    wanted: Wanted, drawn: Set[Dash], seat: Seat, grid: Grid, *, quick: bool, alone: bool = True
) -> list[Step]:
    """What to wipe, and then what to draw: pen by pen, from the far edge towards the GM.

    A wash is only for a scene that is `alone` on the mat.
    """
    dictated = partial(_steps, view=Transform(degrees=SEAT_TURNS[seat]), grid=grid, quick=quick)
    stale = wanted.stale(drawn)
    if alone and len(stale) >= _WORTH_WASHING and (len(drawn) - len(stale)) * 4 < len(stale):
        legs = tuple(Leg(dash.form, (dash.start, dash.end), (dash,)) for dash in drawn)
        return [Step(legs, wipe=True, wash=True), *dictated(wanted.dashes, wipe=False)]
    return [*dictated(stale, wipe=True), *dictated(wanted.missing(drawn), wipe=False)]


def reading(guide: Iterable[Step], grid: Grid) -> float:
    """How long they take to read, where "6 right" is 1."""
    on_hexes = isinstance(grid, HexGrid)
    return sum(
        (0.5 if step.legs[0].clear else 4) + sum(_words(leg, on_hexes) for leg in step.legs)
        for step in guide
        if not step.wash and step.scene is None
    )


def _steps(
    dashes: Set[Dash], *, view: Transform, grid: Grid, quick: bool, wipe: bool
) -> Iterator[Step]:
    on_hexes = isinstance(grid, HexGrid)
    kinds: dict[tuple[Pen, str, bool, bool], list[Dash]] = defaultdict(list)
    strokes: list[list[Leg]] = []
    for dash in sorted(dashes, key=lambda d: (d.start, d.end, d.form, d.pen, d.what, d.text)):
        if dash.form == "writing":
            strokes.append([Leg(dash.form, (dash.start,), (dash,))])
        else:
            whole = quick and edge_of(grid, dash) is not None
            kinds[dash.pen, dash.what, dash.form == "sketch", whole].append(dash)
    for (_, _, sketched, whole), alike in kinds.items():
        told = partial(_quick_legs, grid) if whole else _legs
        strokes += _sketches(alike) if sketched else map(told, _trails(alike, view))

    def order(legs: list[Leg]) -> tuple[int, tuple[float, float]]:
        farthest = min(_far_first(view, point) for leg in legs for point in leg.points)
        return PENS.index(legs[0].dashes[0].pen), farthest

    before = None
    for stroke, *copies in _batches(sorted(strokes, key=order)):
        for number, legs in enumerate(_pages(stroke, on_hexes)):
            pen = (legs[0].dashes[0].pen, legs[0].dashes[0].what)
            same = quick and pen == before
            yield Step(
                tuple(legs), wipe, number > 0, copies=tuple(map(tuple, copies)), same_pen=same
            )
            # The GM sheet lists sketches apart, so no step may lean on one for its pen.
            before = None if legs[0].form == "sketch" else pen


def _batches(strokes: list[list[Leg]]) -> list[list[list[Leg]]]:
    """Small strokes that are alike go with the first of their kind."""
    batches: list[list[list[Leg]]] = []
    filling: dict[Hashable, list[list[Leg]]] = {}
    for stroke in strokes:
        kind = _likeness(stroke)
        if kind is None or kind not in filling or len(filling[kind]) == _MOST_ALIKE:
            filling[kind] = []
            batches.append(filling[kind])
        filling[kind].append(stroke)
    return batches


def _likeness(legs: list[Leg]) -> Hashable:
    """Equal for strokes that take the same words but for the cell. None for one of a kind."""
    dash, (x0, y0) = legs[0].dashes[0], legs[0].points[0]
    if ring := small_ring(legs):
        return (dash.pen, dash.what, ring.across)
    points = [point for leg in legs for point in leg.points]
    plain = all(leg.form == "line" and _is_square(leg) for leg in legs)
    if not plain or len(legs) > 4 or extent(points) > _SMALL or dash.what in ("", "wall"):
        return None
    shape = tuple((round(x - math.floor(x0), 2), round(y - math.floor(y0), 2)) for x, y in points)
    return (dash.pen, dash.what, shape, tuple(leg.clear for leg in legs))


def _is_square(leg: Leg) -> bool:
    """Whether it is level or upright."""
    (x1, y1), (x2, y2) = leg.points[0], leg.points[-1]
    return x1 == x2 or y1 == y2


def _far_first(view: Transform, point: Point) -> tuple[float, float]:
    x, y = view.point(point)
    return (round(y, 4), round(x, 4))


def _sketches(dashes: list[Dash]) -> list[list[Leg]]:
    """Those that lie together are copied together."""
    lines = [shapely.LineString([dash.start, dash.end]) for dash in dashes]
    blots = shapely.get_parts(shapely.union_all([line.buffer(0.4, quad_segs=2) for line in lines]))
    tree = shapely.STRtree(lines)
    groups = [[dashes[n] for n in sorted(tree.query(b, predicate="intersects"))] for b in blots]
    return [
        [Leg("sketch", tuple(p for d in group for p in (d.start, d.end)), tuple(group))]
        for group in groups
    ]


def _trails(dashes: list[Dash], view: Transform) -> list[_Trail]:
    """As Euler showed, the fewest is one for each two points where an odd number of lines meet."""
    unused: dict[Point, list[Dash]] = defaultdict(list)
    for dash in dashes:
        unused[dash.start].append(dash)
        unused[dash.end].append(dash)
    points = sorted(unused, key=lambda point: _far_first(view, point))
    trails = [_walk(point, unused, view) for point in points if len(unused[point]) % 2]
    for trail in trails:
        _take_in_loops(trail, unused, view)
    for point in points:
        if unused[point]:
            trails.append(_walk(point, unused, view))
            _take_in_loops(trails[-1], unused, view)
    return trails


def _walk(at: Point, unused: dict[Point, list[Dash]], view: Transform) -> _Trail:
    """Straight on wherever it can. It sets out towards the GM's right."""
    trail: _Trail = []
    heading = -view.degrees
    while unused[at]:
        ways = [(dash.end if dash.start == at else dash.start, dash) for dash in unused[at]]
        bends = [round(angle_between(heading, bearing(at, end)), 3) for end, _ in ways]
        end, dash = ways[bends.index(min(bends))]
        unused[at].remove(dash)
        unused[end].remove(dash)
        trail.append((at, dash, end))
        at, heading = end, bearing(at, end)
    return trail


def _take_in_loops(trail: _Trail, unused: dict[Point, list[Dash]], view: Transform) -> None:
    number = 0
    while number < len(trail):
        trail[number:number] = _walk(trail[number][0], unused, view)
        number += 1


def _legs(trail: _Trail) -> list[Leg]:
    legs: list[Leg] = []
    for start, dash, end in trail:
        last = legs[-1] if legs and legs[-1].form == dash.form else None
        if last and dash.form == "line" and straight_on(last.points[0], start, end):
            legs[-1] = Leg("line", (last.points[0], end), (*last.dashes, dash))
        elif last and dash.form == "curve" and _length(last) < _LONGEST_CURVE:
            legs[-1] = Leg("curve", (*last.points, end), (*last.dashes, dash))
        else:
            legs.append(Leg(dash.form, (start, end), (dash,)))
    return legs


def _quick_legs(grid: Grid, trail: _Trail) -> list[Leg]:
    """From corner to corner. Doors in a row are one wide door."""
    legs: list[Leg] = []
    for start, dash, end in trail:
        first, last = (exact(grid.nearest_corner(point)) for point in (start, end))
        clear = (math.dist(first, start) > 1e-4, math.dist(last, end) > 1e-4)
        before = legs[-1] if legs and legs[-1].form == dash.form else None
        if before and before.clear and straight_on(before.points[0], first, last):
            points, dashes = (before.points[0], last), (*before.dashes, dash)
            legs[-1] = Leg(dash.form, points, dashes, (before.clear[0], clear[1]))
        else:
            legs.append(Leg(dash.form, (first, last), (dash,), clear))
    legs[-1] = replace(legs[-1], closes=clear[1] and trail[0][0] == trail[-1][2])
    return legs


def _length(leg: Leg) -> float:
    return sum(math.dist(*pair) for pair in pairwise(leg.points))


def _pages(legs: list[Leg], on_hexes: bool) -> Iterator[list[Leg]]:
    page: list[Leg] = []
    words = 0.0
    for leg in legs:
        zigzag = on_hexes and len(page) > 1 and _is_an_edge(leg) and _way(leg) == _way(page[-2])
        more = 0.1 if zigzag else _words(leg, on_hexes)
        # The last few words are not worth a step of their own.
        if page and words + more > _MOST_TO_READ + 2 * (leg is legs[-1]):
            yield page
            page, words = [], 0.0
        page.append(leg)
        words += more
    yield page


def _words(leg: Leg, on_hexes: bool) -> float:
    """How long it takes to read, where "6 right" is 1."""
    if leg.form == "curve":
        return 2 + _length(leg) / 2
    if leg.clear:
        return 0.6 if len(leg.dashes) == 1 else 1
    if not on_hexes:
        return 1 if _is_square(leg) else 3
    return 1 if _is_an_edge(leg) else 2 if _is_square(leg) else 4


def _is_an_edge(leg: Leg) -> bool:
    """Of a hex."""
    return abs(_length(leg) - 1 / math.sqrt(3)) < 1e-4


def _way(leg: Leg) -> int:
    return round(bearing(leg.points[0], leg.points[-1]))
