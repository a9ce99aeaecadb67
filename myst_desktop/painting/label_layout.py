"""Where every label of a frame goes, so that none hides a figure or another label.

Things and overlays only say what their labels are. Those of things are placed once for each view.
Those of overlays are placed for each frame, and a thing's label that they cover is left out.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import product
from typing import Generic, NamedTuple, TypeVar, cast

from msgspec import Struct
from PySide6.QtCore import QLineF, QRect
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from engine.mat import Point
from myst_desktop.painting.colours import DARK
from myst_desktop.painting.paint import region_of
from myst_desktop.painting.tags import CellNumber, PointerTag, Tag

Side = tuple[int, int]
ABOVE, BELOW, BELOW_RIGHT = (0, -1), (0, 1), (1, 1)
FAR = 14

_SIDES = (ABOVE, BELOW, (1, 0), (-1, 0), (1, -1), (-1, -1), BELOW_RIGHT, (-1, 1))
_STEP, _BUCKET = 16, 64
_Buckets = Sequence[tuple[int, int]]
_MOST_MISSES = 40
"""Once so many have found no room, the frame is full, and the rest try only their first place."""
# What a place costs: for each side tried before it, each step away, and each label it displaces.
_SIDE_COST, _STEP_COST, _LABEL_COST = 0.4, 4.0, 5.0
_LEADER_PEN = QPen(QColor(DARK), 1)
T = TypeVar("T")


class Label(Struct, frozen=True):
    at: Point
    tags: tuple[Tag, ...]
    """From top to bottom."""
    radius: float = 0.0
    """Of what it names, in mat units."""
    side: Side = ABOVE
    """Where it goes if there is room."""
    gap: int = 0
    """In pixels."""
    steps: int = 4
    """How far it may be moved, with a line to what it names, before it is left out."""
    brief: tuple[Tag, ...] = ()
    """Shown instead, when the tags have no room beside what they name."""
    of: int | None = None
    """The id of its thing. An overlay's label of that thing replaces the thing's own."""
    needed: bool = False
    """It is shown even if its point is out of view, or there is no room anywhere."""
    opacity: float = 1.0


def pointer_label(at: Point, text: str, colour: str = DARK, radius: float = 0.0) -> Label:
    """The large one by what is being dragged."""
    return Label(at, (PointerTag(text, colour),), radius, gap=10, steps=FAR, needed=True)


class Place(Struct, frozen=True, eq=False, dict=True):
    """On screen. Tags that are narrower than the box keep to the end nearest what they name."""

    box: QRect
    size: tuple[int, int]
    across: int = 0
    is_brief: bool = False
    leader: QLineF | None = None

    @cached_property
    def corner(self) -> tuple[int, int]:
        return self.box.left(), self.box.top()

    def holds(self, label: Label) -> bool:
        width, height = _size(label.brief if self.is_brief else label.tags)
        return width <= self.size[0] and height == self.size[1]


class Placed(Struct, frozen=True, eq=False):
    place: Place
    tags: tuple[Tag, ...]
    of: int | None = None
    opacity: float = 1.0


class _Base(NamedTuple):
    x: float
    y: float
    radius: float
    box: QRect


class _Boxes(Generic[T]):
    """Finds what lies in a part of the screen without looking at all the rest."""

    def __init__(self) -> None:
        self._buckets: defaultdict[tuple[int, int], list[tuple[QRect, T]]] = defaultdict(list)

    def add(self, box: QRect, item: T, buckets: _Buckets = ()) -> None:
        for key in buckets or _buckets_of(box):
            self._buckets[key].append((box, item))

    def touching(self, box: QRect, buckets: _Buckets = ()) -> list[T]:
        """One that spans several buckets may be listed several times."""
        if not self._buckets:
            return []
        near, meets, keys = self._buckets.get, box.intersects, buckets or _buckets_of(box)
        return [item for key in keys for each, item in near(key, ()) if meets(each)]


def _edges_of(box: QRect) -> tuple[int, int, int, int]:
    return cast(tuple[int, int, int, int], box.getCoords())


def _buckets_of(box: QRect) -> _Buckets:
    left, top, right, bottom = _edges_of(box)
    across = range(left // _BUCKET, right // _BUCKET + 1)
    return list(product(across, range(top // _BUCKET, bottom // _BUCKET + 1)))


class LabelLayout:
    def __init__(
        self,
        world: QTransform,
        room: QRect,
        bases: Iterable[tuple[Point, float]] = (),
        labels: Iterable[Label] = (),
        numbers: Iterable[CellNumber] = (),
        reserved: Sequence[QRect] = (),
    ) -> None:
        """Earlier labels have the first choice. Numbers stay in their cells, or are left out."""
        self._world, self._room, self._reserved = world, room, list(reserved)
        self._edges = _edges_of(room)
        self._zoom = math.sqrt(abs(world.determinant()))
        self._bases: _Boxes[_Base] = _Boxes()
        self._labels: _Boxes[Placed] = _Boxes()
        self._numbers: _Boxes[Placed] = _Boxes()
        self._misses = 0
        self._based: dict[Point, float] = dict(bases)
        self._homes: dict[tuple[Point, Side, int], Place | None] = {}
        self._covers: dict[Place, list[Placed]] = {}
        for at, radius in self._based.items():
            base = self._base(at, radius)
            if (box := base.box & room).isValid():
                self._bases.add(box, base)
        self.labels: list[Placed] = []
        for label in labels:
            if place := self._search(label, self._reserved, None):
                self.labels.append(_placed(label, place))
                self._labels.add(place.box, self.labels[-1])
        self._by_thing = {each.of: each for each in self.labels if each.of is not None}
        self.numbers = list(self._free(numbers))

    def _free(self, numbers: Iterable[CellNumber]) -> Iterator[Placed]:
        rivals, reserved = (self._labels, self._numbers, self._bases), region_of(self._reserved)
        for number in numbers:
            (width, height), (x, y) = number.size(), self._pixel(number.at)
            box = QRect(round(x - width / 2), round(y - height / 2), width, height)
            if reserved.intersects(box) or not box.intersects(self._room):
                continue
            buckets = _buckets_of(box)
            if not any(each.touching(box, buckets) for each in rivals):
                placed = Placed(Place(box, (width, height)), (number,))
                self._numbers.add(box, placed, buckets)
                yield placed

    def arrange(self, labels: Sequence[Label]) -> tuple[list[Placed], set[Placed]]:
        """The overlays' labels for one frame, and the lasting labels and numbers that they cover.

        Each keeps its place from frame to frame, and only steps aside while that is taken.
        """
        self._misses = 0
        keys = [(each.at, each.side, each.gap) for each in labels]
        self._homes = homes = {key: self._homes[key] for key in keys if key in self._homes}
        loose = [
            self._base(e.at, e.radius).box for e in labels if e.radius and e.at not in self._based
        ]
        covered = {self._by_thing[each.of] for each in labels if each.of in self._by_thing}
        covered.update(*map(self._labels.touching, loose))
        shown, covers, taken, fresh = [], {}, self._reserved + loose, loose
        for key, label in zip(keys, labels, strict=True):
            place = homes.get(key)
            homeless = key not in homes or (place is not None and not place.holds(label))
            # Those of the last frame are known to be clear of each other.
            rivals = fresh if place in self._covers and place not in covers else taken
            if homeless or (place and any(map(place.box.intersects, rivals))):
                others = [home.box for home in homes.values() if home and home is not place]
                place = self._search(label, taken, others)
                if homeless:
                    homes[key] = place
            if place:
                if (under := self._covers.get(place)) is None:
                    where = (place.box, _buckets_of(place.box))
                    under = self._labels.touching(*where) + self._numbers.touching(*where)
                    fresh.append(place.box)
                taken.append(place.box)
                shown.append(_placed(label, place))
                covers[place] = under
        self._covers = covers
        return shown, covered.union(*covers.values())

    def _pixel(self, at: Point) -> Point:
        return cast(Point, self._world.map(float(at[0]), float(at[1])))

    def _base(self, at: Point, radius: float) -> _Base:
        (x, y), radius = self._pixel(at), radius * self._zoom
        return _Base(x, y, radius, _square(x, y, radius))

    def _search(self, label: Label, taken: list[QRect], homes: list[QRect] | None) -> Place | None:
        """The cheapest place. With `homes` it is an overlay's label, which may displace others."""
        marked = self._based.get(label.at, 0.0) if label.radius else 0.0
        own = self._base(label.at, max(label.radius, marked))
        if not (label.needed or _square(own.x, own.y, own.radius + 2).intersects(self._room)):
            return None
        hurried = self._misses > _MOST_MISSES and not label.needed
        forms = [(label.tags, 0), (label.brief, label.steps)]
        for tags, steps in forms if label.brief else [(label.tags, label.steps)]:
            size, best, least = _size(tags), None, math.inf
            choices = _choices(label.side, steps, stacks=not label.radius)
            for cost, side, step in choices[:1] if hurried else choices:
                if cost >= least:
                    break
                box = self._beside(own, size, side, label.gap + step * _STEP)
                if any(map(box.intersects, taken)):
                    continue
                cost += _LABEL_COST * sum(map(box.intersects, homes or ()))
                if cost < least:
                    cost += self._cost(box, label.of, displaces=homes is not None)
                    if cost < least:
                        best, least = (box, side, step), cost
            if best is not None:
                box, side, step = best
                leader = _leader(own, box) if step or side != label.side else None
                return Place(box, size, side[0], tags is not label.tags, leader)
        self._misses += 1
        return Place(self._beside(own, size, label.side, label.gap), size) if label.needed else None

    def _beside(self, own: _Base, size: tuple[int, int], side: Side, gap: int) -> QRect:
        (width, height), (across, down), (left, top, right, bottom) = size, side, self._edges
        away = own.radius + bool(own.radius) + gap / math.hypot(across, down)
        x = round(own.x + across * away + (across - 1) * width / 2)
        y = round(own.y + down * away + (down - 1) * height / 2)
        x, y = max(left, min(x, right + 1 - width)), max(top, min(y, bottom + 1 - height))
        return QRect(x, y, width, height)

    def _cost(self, box: QRect, of: int | None, *, displaces: bool) -> float:
        if self._bases.touching(box, buckets := _buckets_of(box)):
            return math.inf
        under = {e for e in self._labels.touching(box, buckets) if of is None or e.of != of}
        return math.inf if under and not displaces else _LABEL_COST * len(under)


@cache
def _choices(first: Side, steps: int, *, stacks: bool) -> list[tuple[float, Side, int]]:
    """Cheapest first: its own side, the opposite one, and the rest. Those of points stack."""
    sides = dict.fromkeys((first, (-first[0], -first[1]), *_SIDES))
    choices = [
        (step * _STEP_COST + tried * _SIDE_COST, side, step)
        for step in range(steps + 1)
        for tried, side in enumerate(sides)
    ]
    return sorted([*choices, (_SIDE_COST / 2, first, 1)]) if stacks else choices


def _size(tags: tuple[Tag, ...]) -> tuple[int, int]:
    if len(tags) == 1:
        return tags[0].size()
    widths, heights = zip(*(tag.size() for tag in tags), strict=True)
    return max(widths), sum(heights)


def _placed(label: Label, place: Place) -> Placed:
    return Placed(place, label.brief if place.is_brief else label.tags, label.of, label.opacity)


def _square(x: float, y: float, half: float) -> QRect:
    return QRect(round(x - half), round(y - half), round(2 * half), round(2 * half))


def _nearest(box: QRect, base: _Base) -> Point:
    x = max(box.left(), min(base.x, box.right() + 1))
    return (x, max(box.top(), min(base.y, box.bottom() + 1)))


def _leader(own: _Base, box: QRect) -> QLineF:
    """From the label into what it names, so that nobody need guess whose it is."""
    line = QLineF(*_nearest(box, own), own.x, own.y)
    line.setLength(max(0.0, line.length() - own.radius))
    return line


def paint_leaders(painter: QPainter, labels: Iterable[Placed]) -> None:
    """With a painter in pixels."""
    if leaders := [each.place.leader for each in labels if each.place.leader is not None]:
        painter.setPen(_LEADER_PEN)
        painter.drawLines(leaders)


def paint_labels(painter: QPainter, labels: Iterable[Placed]) -> None:
    """With a painter in pixels."""
    ratio = painter.device().devicePixelRatioF()
    for each in labels:
        place = each.place
        (left, top), share = place.corner, (1 - place.across) / 2
        if each.opacity < 1:
            painter.setOpacity(each.opacity)
        for tag in each.tags:
            width, height = tag.size()
            tag.paint(painter, left + int((place.size[0] - width) * share), top, ratio)
            top += height
        if each.opacity < 1:
            painter.setOpacity(1.0)
