"""Long calculations, done a few milliseconds at a time."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[float, None, T]
"""Yields how far it has got, from 0 to 1, and returns its result. To cancel it, stop asking."""


def finished(work: Work[T], between_steps: Callable[[], object] = lambda: None) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        between_steps()


def part_of(work: Work[T], number: float, count: float) -> Work[T]:
    """As step `number`, counted from 0, of so many."""
    while True:
        try:
            yield (number + next(work)) / count
        except StopIteration as end:
            result: T = end.value
            return result
