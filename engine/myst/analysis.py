"""How a Myst scene will play: who can be attacked next round, and how long crossing it takes."""

import math
from collections import defaultdict

import numpy as np
from msgspec.structs import replace

from engine.mat import Cell, Figure, Mat, Point, cell_map, landscape
from engine.myst.items import ATTACK_PM, ROUND_PM
from engine.myst.measure import adjacent, cells_between
from engine.myst.reach import Reach
from engine.myst.rules import DiagonalRule, held_fast, myst
from engine.myst.sheet import Weapon, sheet_of
from engine.myst.shooting import reloading
from engine.myst.steps import GROUND_PM, Footing, Stance, Terrain, diagonal_extra, is_diagonal
from engine.play import Message, State, msg, name_of
from engine.play.analysis import Analyst, Camp, Threat, Walks, Work
from engine.play.analysis.analyst import Menace
from engine.play.analysis.spots import USUAL, Lookout, Spots
from engine.play.analysis.walks import Arrivals, with_doors_open

_CELLS_A_STEP = 32


class _CellWalks(Walks):
    """Facing is left out: one side of turning is free in every cell."""

    area_each = 1.0
    arm = 1.5

    def __init__(self, mat: Mat, rule: DiagonalRule) -> None:
        self.mat, self._rule = mat, rule
        self._cells = list(mat.grid.cells_near((0, 0, mat.width, mat.height)))
        self.points = np.array([mat.grid.centre(cell) for cell in self._cells]).reshape(-1, 2)
        self.standing = self.on_ground = np.zeros(len(self._cells), bool)
        self.beside = np.full((len(self._cells), len(mat.grid.steps)), -1)
        self._steps: list[list[tuple[int, int, bool]]] = [[] for _ in self._cells]

    def survey(self) -> Work[None]:
        ground, grid = cell_map(self.mat), self.mat.grid
        terrain, numbers = Terrain(ground, 1), {cell: n for n, cell in enumerate(self._cells)}
        for number, cell in enumerate(self._cells):
            self.standing[number] = ground.usable(cell)
            for direction, way in terrain.exits(cell).items() if ground.usable(cell) else ():
                self.beside[number, direction] = numbers[way.to]
                step = (numbers[way.to], GROUND_PM[way.going], is_diagonal(grid, direction))
                self._steps[number].append(step)
            if number % _CELLS_A_STEP == 0:
                yield number / len(self._cells)

    def arrivals(self, camp: Camp) -> Work[Arrivals]:
        """Round by round, since spare PM are lost and the count of diagonals starts afresh."""
        cost, rounds = np.full((2, len(self._cells)), np.inf)
        frontier = np.flatnonzero(self.starts(camp)).tolist()
        cost[frontier] = rounds[frontier] = played = 0
        while frontier:
            played += 1
            reached = self._in_one_round(frontier)
            frontier = [place for place in reached if math.isinf(rounds[place])]
            rounds[frontier] = played
            cost[frontier] = [ROUND_PM * (played - 1) + reached[place] for place in frontier]
            yield float(np.isfinite(rounds).mean())
        return Arrivals(cost, rounds)

    def _in_one_round(self, starts: list[int]) -> dict[int, int]:
        buckets: defaultdict[int, set[tuple[int, bool]]] = defaultdict(set)
        buckets[0] = {(place, False) for place in starts}
        least: dict[int, int] = {}
        done: set[tuple[int, bool]] = set()
        for spent in range(ROUND_PM + 1):
            for place, odd in buckets[spent] - done:
                least.setdefault(place, spent)
                for onward, pm, diagonal in self._steps[place]:
                    extra = diagonal_extra(pm, self._rule) if diagonal and odd else 0
                    buckets[spent + pm + extra].add((onward, odd != diagonal))
            done |= buckets[spent]
        return least

    def journey_to(self, arrivals: Arrivals, point: Point) -> tuple[float, float]:
        near = self.at_hand(point)
        return arrivals.cost[near].min(initial=math.inf), arrivals.rounds[near].min(
            initial=math.inf
        )

    def describe(self, cost: float) -> Message:
        return msg("myst.pm", pm=int(cost))


class MystAnalyst(Analyst):
    def walks(self, state: State, side: int) -> Work[Walks]:
        walks = _CellWalks(with_doors_open(state.mat), myst(state).settings.diagonal_rule)
        yield from walks.survey()
        return walks

    def pace(self, state: State, side: int) -> Message:
        return msg("myst.analysis.pace", pm=ROUND_PM)

    def misplaced(self, state: State, figure: Figure) -> Message | None:
        mat, anchor = state.mat, figure.anchor(state.mat.grid)
        cells = cell_map(mat, standing_in=mat.grid.cell_at(figure.at))
        if not cells.fits(anchor, figure.span):
            return msg("analysis.in_terrain", name=name_of(figure))
        for other in mat.figures_in_play():
            if other.id < figure.id and set(other.cells(mat.grid)) & set(figure.cells(mat.grid)):
                return msg("analysis.on_another", name=name_of(figure), other=name_of(other))
        return None

    def threat(self, state: State, side: int) -> Work[Threat]:
        """An attack leaves 3 PM for moving, and a sprinter may not attack, so nothing is rolled."""
        mat = state.mat
        spots, lookout = Spots(mat), Lookout(mat)
        levels = dict(zip(spots.cells, spots.levels.tolist(), strict=True))
        engage: dict[Cell, Menace] = {}
        shoot: dict[Cell, Menace] = {}
        own = [f for f in mat.fighters() if f.side == side and not held_fast(f)]
        for number, figure in enumerate(own):
            sure, farthest = Menace(1.0, figure), _range_in_cells(mat, figure)
            for there in _within_an_attack(state, figure):
                covered = there.cells(mat.grid)
                for cell in {n for each in covered for n in mat.grid.neighbours(each)}:
                    if cell in levels and cell not in engage:
                        target = replace(USUAL, at=mat.grid.centre(cell), z=levels[cell])
                        if adjacent(mat, there, target):
                            engage[cell] = sure
                if farthest:
                    tops = spots.levels + USUAL.height
                    seen = lookout.sees(there.at, there.z + there.height, spots.points, tops)
                    for cell in (spots.cells[each] for each in np.flatnonzero(seen).tolist()):
                        if cell not in shoot and any(
                            cells_between(mat.grid, each, cell) <= farthest for each in covered
                        ):
                            shoot[cell] = sure
                yield number / len(own)
        enemies = [figure for figure in mat.fighters() if figure.side != side]
        engaged, shot = (
            {f.id: found[cell] for f in enemies for cell in f.cells(mat.grid) if cell in found}
            for found in (engage, shoot)
        )
        basis = msg("myst.analysis.threat", pm=ROUND_PM - ATTACK_PM)
        return Threat(engage, shoot, engaged, shot, basis)


def _within_an_attack(state: State, figure: Figure) -> list[Figure]:
    """The figure in each cell where it can stop with enough PM left to attack."""
    mat, rules, grid = state.mat, myst(state), state.mat.grid
    start = Stance(figure.anchor(grid), grid.side_facing(figure.facing))
    spare = 0 if rules.opponents(figure.id) else ROUND_PM - ATTACK_PM
    reach = Reach(Footing(mat, figure, rules.settings.diagonal_rule), start, spare)
    points = (grid.stand(cell, figure.span) for cell in reach.ends())
    return [replace(figure, at=at, z=landscape(mat).elevation(at)) for at in points]


def _range_in_cells(mat: Mat, figure: Figure) -> float:
    """Of its best ranged weapon that is loaded next round. 0 if it has none."""

    def loaded(weapon: Weapon) -> bool:
        waiting = reloading(mat, figure, weapon)
        return waiting is None or waiting.values.get("rounds") in (0, 1)

    ranges = (w.range or math.inf for w in sheet_of(figure).weapons if w.ranged and loaded(w))
    return max(ranges, default=0.0) / mat.scale * (1 + 1e-9)
