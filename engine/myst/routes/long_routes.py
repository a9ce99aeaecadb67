"""Routes of any length, for exploring and for closing on someone far away.

They weigh the ground but not facing, and the search goes only as far as it is asked to.
"""

import heapq
from collections.abc import Iterator
from itertools import count

from engine.mat import Figure, Mat
from engine.mat.derived import derived
from engine.mat.geometry.sites import (
    Site,
    site_of,
)
from engine.myst.items import ROUND_PM
from engine.myst.measure import cells_between
from engine.myst.routes.step_costs import CROWD_PM, GROUND_PM, Footing, Terrain, is_diagonal

_DIAGONAL = 1.5
_EAGER = 1.05
"""A little over 1, so that of the many equal routes over open ground only one is followed."""
_DOOR = ROUND_PM
"""A way round a shut door is taken only if it is short."""


class LongRoutes:
    def __init__(
        self,
        mat: Mat,
        figure: Figure,
        start: Site | None = None,
        *,
        doors: bool = True,
        heading_for: Site | None = None,
    ) -> None:
        """With `doors`, routes go on through shut ones.

        A search that is `heading_for` a far cell looks that way first, and not at the nearest.
        """
        self._heading_for = heading_for
        self.footing = Footing(mat, figure, "multiply")
        self._opened = Footing(mat, figure, "multiply", doors_open=doors)
        self._steps = _steps(self.footing.terrain, self._opened.terrain)
        self.meets_doors = self._opened.terrain is not self.footing.terrain
        """Whether the mat has any shut door that a route may go through."""
        self._start = start or site_of(mat, figure)
        self._found: list[Site] = []
        self._before: dict[Site, Site] = {}
        self.costs: dict[Site, float] = {}
        self._heap = [(0.0, 0.0, self._start, self._start, 0.0)]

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
        heap, known, crowd = self._heap, self._before, self.footing.crowd
        grid, aim = self.footing.grid, self._heading_for
        while heap:
            _, _, cell, before, cost = heapq.heappop(heap)
            if cell in known:
                continue
            known[cell], self.costs[cell] = before, cost
            self._found.append(cell)
            for to, free, crowded in self._steps[cell]:
                if to not in known:
                    step = crowded if to in crowd else free
                    rest = cells_between(grid, to, aim) * _EAGER if aim else 0.0
                    heapq.heappush(heap, (cost + step + rest, step, to, cell, cost + step))
            return True
        return False


class _Steps(dict[Site, list[tuple[Site, float, float]]]):
    """From each cell: where a step leads, its weight, and its weight with someone in the way."""

    def __init__(self, terrain: Terrain, opened: Terrain) -> None:
        self._terrain, self._opened = terrain, opened

    def __missing__(self, cell: Site) -> list[tuple[Site, float, float]]:
        open_now, steps = self._terrain.exits(cell), []
        for way in self._opened.exits(cell).values():
            length = _DIAGONAL if is_diagonal(self._terrain.grid, way.direction) else 1.0
            pm, door = GROUND_PM[way.going], 0 if way.to in open_now else _DOOR
            steps.append((way.to, pm * length + door, max(pm, CROWD_PM) * length + door))
        self[cell] = steps
        return steps


_steps = derived(_Steps)
