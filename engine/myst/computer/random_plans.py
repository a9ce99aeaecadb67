"""One figure's round, played on a whim."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from engine.mat import Figure
from engine.myst.computer.plans import PlainPlan
from engine.play import State
from engine.play.contest import Choice, Draw

T = TypeVar("T")


def any_of(options: Sequence[T], draw: Draw) -> T:
    return options[int(draw() * len(options))]


class RandomPlan(PlainPlan):
    def __init__(self, state: State, figure: Figure, draw: Draw) -> None:
        super().__init__(state, figure)
        self._draw = draw

    def best_first(self) -> Iterator[Choice]:
        """One who has nothing to do does not wander, or no stalemate would ever show."""
        plain = super().best_first()
        first = next(plain, None)
        if first is None or first.command == self.staying().command:
            return
        whim = any_of(("walk", "attack", "plain"), self._draw)
        if whim == "walk":
            yield from self._moving(any_of(list(self._ends), self._draw), "myst.computer.whim")
        elif whim == "attack" and self._foes and self._role() != "flee":
            foe = any_of(self._foes, self._draw)
            if goal := self._nearest(self._next_to([foe])):
                yield from self._charge(goal, foe, "myst.computer.whim")
        yield first
        yield from plain
