"""Where a figure can go, and by which route.

No turn costs more than 1 PM, so arriving in a cell 1 PM later is never cheaper, whatever the
facing. The search therefore keeps, for each cell and diagonal parity, only the least cost and the
set of facings that have it. Routes are traced back through those costs when they are asked for.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from engine.mat import Grid
from engine.mat.derived import derived
from engine.mat.geometry.sites import (
    Site,
    site_level,
)
from engine.myst.items import Movement
from engine.myst.routes.step_costs import (
    BACKWARD_PM,
    CROWD_PM,
    GROUND_PM,
    Footing,
    Stance,
    Terrain,
    diagonal_extra,
    is_diagonal,
    manners,
    sides_between,
    turn_to,
    turning_pm,
)
from engine.myst.settings import DiagonalRule

_NEVER = 1000
_ROW = 1 << 16
_MARGIN = _ROW // 2
_LEVEL = 1 << 40


class _Edges(dict[int, tuple[tuple[int, int, int, int], ...]]):
    """For each node, its steps: direction, next node, price, and price with someone in the way."""

    def __init__(self, terrain: Terrain, rule: DiagonalRule) -> None:
        self._terrain = terrain
        self._nodes: dict[Site, int] = {}
        self._prices = {
            going: (*plain, *(each + diagonal_extra(each, rule) for each in plain))
            for going, pm in GROUND_PM.items()
            for plain in [(pm, max(CROWD_PM, pm))]
        }
        """Free and crowded, and then the same for a 2nd diagonal."""
        self._diagonals = [is_diagonal(terrain.grid, n) for n in range(len(terrain.grid.steps))]
        levels = terrain.cells.levels
        self.lifts = {level: (n - levels.index(0)) * _LEVEL for n, level in enumerate(levels)}
        """What each level adds to a node."""
        self._levels = {lift // _LEVEL: level for level, lift in self.lifts.items()}
        self.backs = {
            here // _LEVEL: [
                (direction, there - here - 2 * (dy * _ROW + dx), self._diagonals[direction])
                for direction, (dx, dy) in enumerate(terrain.grid.steps)
                for there in self.lifts.values()
            ]
            for here in self.lifts.values()
        }
        """For each level, the steps that could end on it: what leads back to their first node."""

    def node(self, site: Site, parity: int = 0) -> int:
        lift = self.lifts[site[2]] if len(site) == 3 else 0
        return (site[1] * _ROW + site[0] + _MARGIN) * 2 + parity + lift

    def site(self, node: int) -> Site:
        lift = (node + _LEVEL // 2) // _LEVEL
        y, x = divmod((node - lift * _LEVEL) >> 1, _ROW)
        return (x - _MARGIN, y, self._levels[lift]) if lift else (x - _MARGIN, y)

    def __missing__(self, node: int) -> tuple[tuple[int, int, int, int], ...]:
        """Both parities at once, since a search nearly always comes to both."""
        even, odd, nodes, prices = [], [], self._nodes, self._prices
        for to, way in self._terrain.exits(self.site(node)).items():
            direction = way.direction
            after = nodes.get(to) or nodes.setdefault(to, self.node(to))
            free, crowded, dearer, dearest = prices[way.going]
            if self._diagonals[direction]:
                even.append((direction, after + 1, free, crowded))
                odd.append((direction, after, dearer, dearest))
            else:
                even.append((direction, after, free, crowded))
                odd.append((direction, after + 1, free, crowded))
        self[node & ~1], self[node | 1] = tuple(even), tuple(odd)
        return self[node]


class _Turns(dict[int, list[tuple[int, int]]]):
    """For a set of facings, as bits: what each direction adds at least, and the facings after.

    One bit past the real facings stands for the start, where some sides may be turned already.
    """

    def __init__(self, grid: Grid, facing: int, turned: int, backward: bool) -> None:
        count = len(grid.facings)
        self.sides = [
            [sides_between(grid, old, new) for new in range(count)]
            for old in (*range(count), facing)
        ]
        self.pm = [
            [turning_pm(grid, sides, turned if old == count else 0) for sides in row]
            for old, row in enumerate(self.sides)
        ]
        self.manners = [
            [(new, back) for new, back in manners(grid, direction) if back or not backward]
            for direction in range(len(grid.steps))
        ]

    def __missing__(self, mask: int) -> list[tuple[int, int]]:
        rows = [row for old, row in enumerate(self.pm) if mask >> old & 1]
        best = []
        for ways in self.manners:
            extras = {new: min(row[new] for row in rows) + back * BACKWARD_PM for new, back in ways}
            least = min(extras.values(), default=_NEVER)
            best.append((least, sum(1 << new for new, extra in extras.items() if extra == least)))
        self[mask] = best
        return best


_edges = derived(_Edges)
_turns = lru_cache(maxsize=128)(_Turns)


class _Way(NamedTuple):
    """One way of arriving somewhere."""

    score: tuple[int, int, int, int]
    """Length, bends, backward steps and sides turned: the straightest, then the most forward."""
    node: int
    facing: int
    direction: int
    before: "_Way | None"


class Reach:
    """The least PM to every cell within `pm`, optionally by backward steps only."""

    def __init__(
        self,
        footing: Footing,
        start: Stance,
        pm: int,
        *,
        backward: bool = False,
        seeds: dict[tuple[int, int], list[_Way]] | None = None,
    ) -> None:
        self.footing, self.start, self.pm = footing, start, pm
        grid = footing.grid
        self._edges = _edges(footing.terrain, footing.rule)
        self._turns = _turns(grid, start.facing, start.turned, backward)
        self._node, self._site = self._edges.node, self._edges.site
        self._crowd = {
            node + parity for node in map(self._node, footing.crowd) for parity in (0, 1)
        }
        first = self._node(start.cell, start.diagonals % 2)
        standing = _Way((0, 0, 0, 0), first, len(grid.facings), -1, None)
        self._seeds = {(first, 0): [standing]} if seeds is None else seeds
        self._ways: dict[tuple[int, int], list[_Way]] = {}
        self._step = cache(footing.step)
        self._best = self._search()
        self.costs: dict[Site, int] = {}
        """Every cell it can enter, whether or not it may stop there."""
        for node in sorted(self._best, key=self._best.__getitem__, reverse=True):
            self.costs[self._site(node)] = self._best[node]

    @classmethod
    def from_any(cls, footing: Footing, cells: Sequence[Site], pm: int) -> "Reach":
        """From whichever of the cells is best, facing whichever way is best."""
        facings = range(len(footing.grid.facings))
        seeds = {
            (node, 0): [_Way((0, 0, 0, 0), node, facing, -1, None) for facing in facings]
            for node in map(_edges(footing.terrain, footing.rule).node, cells)
        }
        return cls(footing, Stance(cells[0], 0), pm, seeds=seeds)

    def ends(self) -> dict[Site, int]:
        """The cells where a move may end, the start included."""
        crowd, start = self.footing.crowd, self.start.cell
        return {cell: pm for cell, pm in self.costs.items() if cell not in crowd or cell == start}

    def via(self, waypoint: Site, *, backward: bool = False) -> "Reach":
        """The reach onward from a waypoint. Prices still count from the start."""
        seeds = {key: self._ways_to(*key) for key in self._arrivals(waypoint)}
        return Reach(self.footing, self.start, self.pm, backward=backward, seeds=seeds)

    def route(self, cell: Site, facing: int | None = None) -> tuple[Movement, ...] | None:
        """The cheapest route, ending with `facing` if given. That last turn may exceed `pm`."""
        turns = self._turns

        def rank(found: tuple[int, _Way]) -> tuple[int, ...]:
            cost, way = found
            if facing is None:
                return (cost, *way.score)
            sides = way.score[3] + turns.sides[way.facing][facing]
            return (cost + turns.pm[way.facing][facing], *way.score[:3], sides)

        # Only a last turn can make a dearer arrival the better one, and it costs 1 PM at most.
        most = self.costs.get(cell, _NEVER) + (facing is not None)
        arrivals = (key for key in self._arrivals(cell) if key[1] <= most)
        ways = [(key[1], way) for key in arrivals for way in self._ways_to(*key)]
        return self._priced(min(ways, key=rank)[1], facing) if ways else None

    def _search(self) -> dict[int, int]:
        pm, edges, turns, crowd = self.pm, self._edges, self._turns, self._crowd
        best: dict[int, int] = {}
        facings: dict[int, int] = {}
        buckets: list[list[int]] = [[] for _ in range(pm + 1)]
        for (node, cost), ways in sorted(self._seeds.items()):
            if ways and node not in best:
                best[node], facings[node] = cost, sum({1 << way.facing for way in ways})
                buckets[cost].append(node)
        for cost in range(pm):
            for node in buckets[cost]:
                if best[node] != cost:
                    continue
                turning = turns[facings[node]]
                for direction, after, free, crowded in edges[node]:
                    extra, mask = turning[direction]
                    total = cost + extra + (crowded if after in crowd else free)
                    if total <= pm:
                        known = best.get(after, _NEVER)
                        if total < known:
                            best[after], facings[after] = total, mask
                            buckets[total].append(after)
                        elif total == known:
                            facings[after] |= mask
        return best

    def _arrivals(self, cell: Site) -> Iterator[tuple[int, int]]:
        if site_level(cell) not in self._edges.lifts:
            return
        for node in (self._node(cell, 0), self._node(cell, 1)):
            if node in self._best:
                for cost in range(self._best[node], min(self._best[node] + 1, self.pm) + 1):
                    yield node, cost

    def _ways_to(self, node: int, cost: int) -> list[_Way]:
        """The best way of arriving at exactly this cost, for each facing and last direction."""
        if (node, cost) not in self._ways:
            found = [*self._seeds.get((node, cost), ()), *self._last_steps(node, cost)]
            found.sort(key=lambda way: way.score, reverse=True)
            self._ways[node, cost] = list({(w.facing, w.direction): w for w in found}.values())
        return self._ways[node, cost]

    def _last_steps(self, node: int, cost: int) -> Iterator[_Way]:
        for direction, back, diagonal in self._edges.backs[(node + _LEVEL // 2) // _LEVEL]:
            before = (node ^ diagonal) + back
            least = self._best.get(before, _NEVER)
            if least >= cost:
                continue
            for _, after, free, crowded in self._edges[before]:
                if after == node:
                    left = cost - (crowded if node in self._crowd else free)
                    for earlier in range(least, min(least + 1, left) + 1):
                        if ways := self._ways_to(before, earlier):
                            yield from self._continued(ways, node, direction, left - earlier)

    def _continued(self, ways: list[_Way], node: int, direction: int, extra: int) -> Iterator[_Way]:
        turns, stride = self._turns, 14 if is_diagonal(self.footing.grid, direction) else 10
        for way in ways:
            for facing, back in turns.manners[direction]:
                if turns.pm[way.facing][facing] + back * BACKWARD_PM == extra:
                    length, bends, backs, sides = way.score
                    bends += direction != way.direction
                    sides += turns.sides[way.facing][facing]
                    score = (length + stride, bends, backs + back, sides)
                    yield _Way(score, node, facing, direction, way)

    def _priced(self, last: _Way, facing: int | None) -> tuple[Movement, ...]:
        legs: list[tuple[int | None, Site | None]] = [(facing, None)]
        while last.before is not None:
            legs.append((last.facing, self._site(last.node)))
            last = last.before
        route: list[Movement] = []
        stance = self.start
        for side, cell in reversed(legs):
            if side is not None and side != stance.facing:
                route.append(turn_to(self.footing.grid, stance, side))
                stance = stance.after(route[-1:])
            if cell and (step := self._step(stance, cell)):
                route.append(step)
                stance = stance.after((step,))
        return tuple(route)
