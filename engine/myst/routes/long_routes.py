"""Routes of any length, for exploring and for closing on someone far away.

They weigh the ground but not facing, and the search goes only as far as it is asked to.
"""

import heapq
from collections.abc import Iterator
from itertools import count

from engine.mat import Figure, Mat
from engine.mat.geometry.sites import (
    Site,
    site_of,
)
from engine.myst.items import ROUND_PM
from engine.myst.routes.step_costs import CROWD_PM, GROUND_PM, Footing, is_diagonal

_DIAGONAL = 1.5
_DOOR = ROUND_PM
"""A way round a shut door is taken only if it is short."""


class LongRoutes:
    def __init__(
        self, mat: Mat, figure: Figure, start: Site | None = None, *, doors: bool = True
    ) -> None:
        """With `doors`, routes go on through shut ones."""
        self.footing = Footing(mat, figure, "multiply")
        self._opened = Footing(mat, figure, "multiply", doors_open=doors)
        self._start = start or site_of(mat, figure)
        self._found: list[Site] = []
        self._before: dict[Site, Site] = {}
        self.costs: dict[Site, float] = {}
        self._heap = [(0.0, 0.0, self._start, self._start)]

    def cells(self) -> Iterator[Site]:
        """Every cell that a route leads to, the nearest first."""
        for number in count():
            if number == len(self._found) and not self._grow():
                return
            yield self._found[number]

    def path(self, goal: Site) -> list[Site]:
        """From the start to the goal. Empty if nothing leads there."""
        while goal not in self._before:
            if not self._grow():
                return []
        path = [goal]
        while path[-1] != self._start:
            path.append(self._before[path[-1]])
        return path[::-1]

    def up_to_a_door(self, path: list[Site]) -> list[Site]:
        steps = range(1, len(path))
        shut = (n for n in steps if self.footing.exit_to(path[n - 1], path[n]) is None)
        return path[: next(shut, len(path))]

    def behind_doors(self, cell: Site) -> list[Site]:
        """Its neighbours that only a shut door keeps it from."""
        open_now = self.footing.terrain.exits(cell)
        return [to for to in self._opened.terrain.exits(cell) if to not in open_now]

    def _grow(self) -> bool:
        while self._heap:
            cost, _, cell, before = heapq.heappop(self._heap)
            if cell not in self._before:
                self._before[cell], self.costs[cell] = before, cost
                self._found.append(cell)
                self._step_from(cell, cost)
                return True
        return False

    def _step_from(self, cell: Site, cost: float) -> None:
        footing = self.footing
        open_now = footing.terrain.exits(cell)
        for way in self._opened.terrain.exits(cell).values():
            if way.to not in self._before:
                pm = max(GROUND_PM[way.going], CROWD_PM if way.to in footing.crowd else 0)
                step = pm * (_DIAGONAL if is_diagonal(footing.grid, way.direction) else 1.0)
                step += 0 if way.to in open_now else _DOOR
                heapq.heappush(self._heap, (cost + step, step, way.to, cell))
