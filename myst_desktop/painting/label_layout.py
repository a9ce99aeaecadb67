"""Where every label of a frame goes, so that none hides a figure or another label.

Things and overlays only say what their labels are. Those of things are placed once for each view.
Those of overlays are placed for each frame, and a thing's label that they cover is left out.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import cast

from msgspec import Struct
from PySide6.QtCore import QLineF, QRect
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from engine.mat import Point
from myst_desktop.painting.boxes import Box, Boxes, box_of, count_met, meets_any, rect_round, square
from myst_desktop.painting.colours import DARK
from myst_desktop.painting.tags import CellNumber, PointerTag, Tag

Side = tuple[int, int]
ABOVE, BELOW, BELOW_RIGHT = (0, -1), (0, 1), (1, 1)
FAR = 14

_SIDES = (ABOVE, BELOW, (1, 0), (-1, 0), (1, -1), (-1, -1), BELOW_RIGHT, (-1, 1))
_STEP = 16
_MOST_MISSES = 40
"""Once so many have found no room, the frame is full, and the rest try only their first place."""
# What a place costs: for each side tried before it, each step away, and each label it displaces.
_SIDE_COST, _STEP_COST, _LABEL_COST = 0.4, 4.0, 5.0
_LEADER_PEN = QPen(QColor(DARK), 1)
_Disc = tuple[float, float, float]
"""The x, y and radius of what a label names, in pixels."""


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


def pointer_label(
    at: Point, text: str, colour: str = DARK, radius: float = 0.0, side: Side = ABOVE
) -> Label:
    """The large one by what is being dragged. Below, it leaves room for the pointer's arrow."""
    gap = 14 if side == BELOW else 10
    return Label(at, (PointerTag(text, colour),), radius, side, gap, steps=FAR, needed=True)


class Place(Struct, frozen=True, eq=False):
    """On screen. Tags that are narrower than the box keep to the end nearest what they name."""

    edges: Box
    across: int = 0
    is_brief: bool = False
    leader: QLineF | None = None

    @property
    def box(self) -> QRect:
        return rect_round(self.edges)

    def holds(self, label: Label) -> bool:
        width, height = _size(label.brief if self.is_brief else label.tags)
        left, top, right, bottom = self.edges
        return width <= right - left and height == bottom - top


class Placed(Struct, frozen=True, eq=False):
    place: Place
    tags: tuple[Tag, ...]
    of: int | None = None
    opacity: float = 1.0


class Lasting(Struct, frozen=True):
    """All that the places of the things' labels depend on. Earlier labels have the first choice."""

    world: QTransform
    room: QRect
    bases: Sequence[tuple[Point, float]] = ()
    labels: Sequence[Label] = ()
    reserved: Sequence[QRect] = ()


class LabelLayout:
    def __init__(self, lasting: Lasting) -> None:
        self.lasting = lasting
        self._world, self._room = lasting.world, box_of(lasting.room)
        self._reserved = list(map(box_of, lasting.reserved))
        self._zoom = math.sqrt(abs(self._world.determinant()))
        self._solid: Boxes[Placed | None] = Boxes()
        """The things' labels, and None for each base."""
        self._misses = 0
        self._based: dict[Point, float] = dict(lasting.bases)
        for at, radius in self._based.items():
            box = box_of(rect_round(square(*self._disc(at, radius))) & lasting.room)
            if box[0] < box[2]:
                self._solid.add(box, None)
        self.labels: list[Placed] = []
        for label in lasting.labels:
            if place := self._search(label, self._reserved, None):
                self.labels.append(_placed(label, place))
                self._solid.add(place.edges, self.labels[-1])
        self._by_thing = {each.of: each for each in self.labels if each.of is not None}
        self.number(())

    def number(self, numbers: Iterable[CellNumber]) -> None:
        """In place of any before. They stay in their cells, or are left out."""
        self.numbers: list[Placed] = []
        self._numbers: Boxes[Placed] = Boxes()
        self._homes: dict[tuple[Point, Side, int], Place | None] = {}
        self._covers: dict[Place, list[Placed]] = {}
        for number in numbers:
            (width, height), (x, y, _) = number.size(), self._disc(number.at, 0.0)
            left, top = round(x - width / 2), round(y - height / 2)
            box = (left, top, left + width, top + height)
            shown = meets_any(box, (self._room,)) and not meets_any(box, self._reserved)
            if shown and not (self._solid.touching(box) or self._numbers.touching(box)):
                self.numbers.append(Placed(Place(box), (number,)))
                self._numbers.add(box, self.numbers[-1])

    def arrange(self, labels: Sequence[Label]) -> tuple[list[Placed], set[Placed]]:
        """The overlays' labels for one frame, and the lasting labels and numbers that they cover.

        Each keeps its place from frame to frame, and only steps aside while that is taken.
        """
        self._misses, known, before = 0, self._homes, self._covers
        keys = [(each.at, each.side, each.gap) for each in labels]
        self._homes = homes = {key: known[key] for key in keys if key in known}
        loose = [
            square(*self._disc(each.at, each.radius))
            for each in labels
            if each.radius and each.at not in self._based
        ]
        covered = {self._by_thing[each.of] for each in labels if each.of in self._by_thing}
        covered.update(*map(self._labels_in, loose))
        shown, taken, fresh = [], self._reserved + loose, loose
        self._covers = covers = {}
        for key, label in zip(keys, labels, strict=True):
            place = homes.get(key)
            homeless = not place.holds(label) if place else key not in homes
            # Those of the last frame are known to be clear of each other.
            rivals = fresh if place in before and place not in covers else taken
            if homeless or (place and meets_any(place.edges, rivals)):
                others = [home.edges for home in homes.values() if home and home is not place]
                place = self._search(label, taken, others)
                if homeless:
                    homes[key] = place
            if place:
                if (under := before.get(place)) is None:
                    under = self.touching(place.edges)
                    fresh.append(place.edges)
                taken.append(place.edges)
                shown.append(_placed(label, place))
                covers[place] = under
        return shown, covered.union(*covers.values())

    def touching(self, box: Box) -> list[Placed]:
        """The lasting labels and numbers there. One may be listed several times."""
        return self._labels_in(box) + self._numbers.touching(box)

    def _labels_in(self, box: Box) -> list[Placed]:
        return [each for each in self._solid.touching(box) if each]

    def _disc(self, at: Point, radius: float) -> _Disc:
        x, y = cast(Point, self._world.map(float(at[0]), float(at[1])))
        return (x, y, radius * self._zoom)

    def _search(self, label: Label, taken: list[Box], homes: list[Box] | None) -> Place | None:
        """The cheapest place. With `homes` it is an overlay's label, which may displace others."""
        marked = self._based.get(label.at, 0.0) if label.radius else 0.0
        x, y, radius = own = self._disc(label.at, max(label.radius, marked))
        if not (label.needed or meets_any(square(x, y, radius + 2), (self._room,))):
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
                if meets_any(box, taken):
                    continue
                cost += _LABEL_COST * count_met(box, homes) if homes else 0
                if cost < least:
                    cost += self._cost(box, label.of, displaces=homes is not None)
                    if cost < least:
                        best, least = (box, side, step), cost
            if best is not None:
                box, side, step = best
                leader = _leader(own, box) if step or side != label.side else None
                return Place(box, side[0], tags is not label.tags, leader)
        self._misses += 1
        return Place(self._beside(own, size, label.side, label.gap)) if label.needed else None

    def _beside(self, own: _Disc, size: tuple[int, int], side: Side, gap: int) -> Box:
        (width, height), (across, down), (left, top, right, bottom) = size, side, self._room
        away = own[2] + bool(own[2]) + gap / math.hypot(across, down)
        x = round(own[0] + across * away + (across - 1) * width / 2)
        y = round(own[1] + down * away + (down - 1) * height / 2)
        if not (left <= x <= right - width and top <= y <= bottom - height):
            x, y = max(left, min(x, right - width)), max(top, min(y, bottom - height))
        return (x, y, x + width, y + height)

    def _cost(self, box: Box, of: int | None, *, displaces: bool) -> float:
        if not (met := self._solid.touching(box)):
            return 0.0
        under = {each for each in met if each and (of is None or each.of != of)}
        return math.inf if None in met or (under and not displaces) else _LABEL_COST * len(under)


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


def _leader(own: _Disc, box: Box) -> QLineF:
    """From the label into what it names, so that nobody need guess whose it is."""
    (x, y, radius), (left, top, right, bottom) = own, box
    line = QLineF(max(left, min(x, right)), max(top, min(y, bottom)), x, y)
    line.setLength(max(0.0, line.length() - radius))
    return line


def paint_leaders(painter: QPainter, labels: Iterable[Placed]) -> None:
    """With a painter in pixels."""
    if leaders := [each.place.leader for each in labels if each.place.leader is not None]:
        painter.setPen(_LEADER_PEN)
        painter.drawLines(leaders)


def paint_labels(painter: QPainter, labels: Iterable[Placed]) -> None:
    """With a painter in pixels."""
    ratio, hints = painter.device().devicePixelRatioF(), painter.renderHints()
    # At a fractional scale a widget may begin within a pixel, and smoothing would show each seam.
    painter.setRenderHints(hints, False)
    for each in labels:
        (left, top, right, _), share = each.place.edges, (1 - each.place.across) / 2
        if each.opacity < 1:
            painter.setOpacity(each.opacity)
        for tag in each.tags:
            width, height = tag.size()
            tag.paint(painter, left + int((right - left - width) * share), top, ratio)
            top += height
        if each.opacity < 1:
            painter.setOpacity(1.0)
    painter.setRenderHints(hints)
