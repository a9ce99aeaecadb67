"""Boxes of pixels as tuples: a frame compares hundreds, and asking Qt is several times slower."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QRect

Box = tuple[int, int, int, int]
"""Left, top, right and bottom. The last two are just outside it."""
T = TypeVar("T")
_BUCKET = 64


def box_of(rect: QRect) -> Box:
    return (rect.x(), rect.y(), rect.x() + rect.width(), rect.y() + rect.height())


def rect_round(box: Box) -> QRect:
    left, top, right, bottom = box
    return QRect(left, top, right - left, bottom - top)


def box_round(boxes: Iterable[Box]) -> Box:
    """There must be one at least."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return (min(lefts), min(tops), max(rights), max(bottoms))


def square(x: float, y: float, half: float) -> Box:
    left, top, side = round(x - half), round(y - half), round(2 * half)
    return (left, top, left + side, top + side)


def meets_any(box: Box, others: Iterable[Box]) -> bool:
    left, top, right, bottom = box
    for other in others:
        if other[0] < right and left < other[2] and other[1] < bottom and top < other[3]:
            return True
    return False


def count_met(box: Box, others: Iterable[Box]) -> int:
    left, top, right, bottom = box
    return len([1 for a, b, c, d in others if a < right and left < c and b < bottom and top < d])


class Boxes(Generic[T]):
    """Finds what lies in a part of the screen without looking at all the rest."""

    def __init__(self) -> None:
        self._buckets: defaultdict[tuple[int, int], list[tuple[Box, T]]] = defaultdict(list)

    def add(self, box: Box, item: T) -> None:
        left, top, right, bottom = box
        for column in range(left // _BUCKET, (right - 1) // _BUCKET + 1):
            for row in range(top // _BUCKET, (bottom - 1) // _BUCKET + 1):
                self._buckets[column, row].append((box, item))

    def touching(self, box: Box) -> list[T]:
        """One that spans several buckets may be listed several times."""
        found: list[T] = []
        if buckets := self._buckets:
            left, top, right, bottom = box
            for column in range(left // _BUCKET, (right - 1) // _BUCKET + 1):
                for row in range(top // _BUCKET, (bottom - 1) // _BUCKET + 1):
                    for (a, b, c, d), item in buckets.get((column, row), ()):
                        if a < right and left < c and b < bottom and top < d:
                            found.append(item)
        return found
