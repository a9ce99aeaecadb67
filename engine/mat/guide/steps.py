"""Chaining dashes into the fewest strokes, in the order that keeps a hand off wet ink."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import pairwise

import shapely

from engine.mat.guide.real_mat import OPENINGS, SEAT_TURNS, Dash, Form, Seat
from engine.mat.joining import straight_on
from engine.mat.things import PENS, Pen
from engine.mat.transform import Transform
from engine.mat.units import Path, Point, angle_between, bearing

STAINING_PENS: tuple[Pen, ...] = ("red", "purple", "yellow")
_MOST_TO_READ = 9.0
_LONGEST_CURVE = 9.0
_WORTH_WASHING = 12
_Trail = list[tuple[Point, Dash, Point]]


@dataclass(frozen=True)
class Leg:
    form: Form
    points: Path
    dashes: tuple[Dash, ...]


@dataclass(frozen=True)
class Step:
    """As much of one stroke as can be read at a glance."""

    legs: tuple[Leg, ...]
    wipe: bool = False
    carries_on: bool = False
    """The marker stays down from the step before."""
    wash: bool = False
    """Nothing on the mat is worth keeping."""

    @property
    def dashes(self) -> tuple[Dash, ...]:
        return tuple(dash for leg in self.legs for dash in leg.dashes)

    @property
    def pen(self) -> Pen:
        return self.legs[0].dashes[0].pen


def steps(wanted: Set[Dash], drawn: Set[Dash], seat: Seat) -> list[Step]:
    """What to wipe, and then what to draw: pen by pen, from the far edge towards the GM."""
    view = Transform(degrees=SEAT_TURNS[seat])
    stale = drawn - wanted
    if len(stale) >= _WORTH_WASHING and len(drawn & wanted) * 4 < len(stale):
        legs = tuple(Leg(dash.form, (dash.start, dash.end), (dash,)) for dash in drawn)
        return [Step(legs, wipe=True, wash=True), *_steps(wanted, view, wipe=False)]
    return [*_steps(stale, view, wipe=True), *_steps(wanted - drawn, view, wipe=False)]


def count_strokes(guide: Iterable[Step]) -> int:
    return sum(not step.wipe and not step.carries_on for step in guide)


def _steps(dashes: Set[Dash], view: Transform, *, wipe: bool) -> Iterator[Step]:
    kinds: dict[tuple[Pen, str, bool], list[Dash]] = defaultdict(list)
    strokes: list[list[Leg]] = []
    for dash in sorted(dashes, key=lambda d: (d.start, d.end, d.form, d.pen, d.what, d.text)):
        if dash.form == "writing":
            strokes.append([Leg(dash.form, (dash.start,), (dash,))])
        else:
            kinds[dash.pen, dash.what, dash.form == "sketch"].append(dash)
    for (_, _, sketched), alike in kinds.items():
        strokes += _sketches(alike) if sketched else map(_legs, _trails(alike, view))

    def order(legs: list[Leg]) -> tuple[int, tuple[float, float]]:
        farthest = min(_far_first(view, point) for leg in legs for point in leg.points)
        return PENS.index(legs[0].dashes[0].pen), farthest

    for stroke in sorted(strokes, key=order):
        for number, legs in enumerate(_pages(stroke)):
            yield Step(tuple(legs), wipe, carries_on=number > 0)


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


def _length(leg: Leg) -> float:
    return sum(math.dist(*pair) for pair in pairwise(leg.points))


def _pages(legs: list[Leg]) -> Iterator[list[Leg]]:
    page: list[Leg] = []
    words = 0.0
    for leg in legs:
        if page and words + _words(leg) > _MOST_TO_READ:
            yield page
            page, words = [], 0.0
        page.append(leg)
        words += _words(leg)
    yield page


def _words(leg: Leg) -> float:
    """How long it takes to read, where "6 right" is 1."""
    (x1, y1), (x2, y2) = leg.points[0], leg.points[-1]
    if leg.form == "curve":
        return 2 + _length(leg) / 2
    if abs(_length(leg) - 1 / math.sqrt(3)) < 1e-4 and leg.form not in OPENINGS:
        return 0.6  # The edge of a hex.
    return 1 if x1 == x2 or y1 == y2 else 3
