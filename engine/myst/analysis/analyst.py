"""How a Myst scene will play: who can be attacked next round, and how long crossing it takes."""

import math
from collections.abc import Iterator
from itertools import compress

import numpy as np
from msgspec.structs import replace

from engine.mat import EPSILON, Cell, Figure, Mat, Point, landscape, placed
from engine.mat.geometry.arrays import Indices
from engine.mat.geometry.cell_stack import cell_stack, sites_of
from engine.mat.geometry.sites import (
    Site,
    cell_levels,
    site_level,
    site_of,
    sites_at,
)
from engine.myst.items import ATTACK_PM, ROUND_PM
from engine.myst.measure import adjacent, metres_between
from engine.myst.order.plans import standing
from engine.myst.routes.reach import Reach
from engine.myst.routes.step_costs import Footing, Stance
from engine.myst.settings import DiagonalRule
from engine.myst.sheet import Weapon, sheet_of
from engine.myst.shooting import no_shot, reloading
from engine.myst.state import myst
from engine.myst.status import held_fast
from engine.play import Message, State, msg, name_of
from engine.play.analysis import Analyst, Camp, Threat, Walks, Work
from engine.play.analysis.analyst import Menace
from engine.play.analysis.spots import NOWHERE, USUAL, Rays, Spots
from engine.play.analysis.walks import Arrivals, with_doors_open

_CELLS_A_STEP = 32


def _sites(mat: Mat) -> Iterator[Site]:
    """Every cell of the lowest ground, and of each other level those that have a floor."""
    land, cells = landscape(mat), list(mat.grid.cells_near((0, 0, mat.width, mat.height)))
    points, (lowest, *higher) = list(map(mat.grid.centre, cells)), cell_levels(land)
    yield from sites_at(cells, lowest)
    for level in higher:
        floored = land.surfaces.heights(points, level) >= level - EPSILON
        yield from sites_at(compress(cells, floored.tolist()), level)


def _is_aloft(mat: Mat, site: Site) -> bool:
    """On a roof, or a floor that is no storey's. Nobody need be able to get there."""
    land, level = landscape(mat), site_level(site)
    if level <= 0 or level not in land.levels:
        return level not in land.levels
    return not any(p.floor and p.height == level for p in land.under(mat.grid.centre(site[:2])))


class _CellWalks(Walks):
    area_each = 1.0
    arm = 1.5

    def __init__(self, mat: Mat, rule: DiagonalRule) -> None:
        self.mat = mat
        self._footing = Footing(replace(mat, figures=()), NOWHERE, rule)
        self._cells = list(_sites(mat))
        self._numbers = {cell: number for number, cell in enumerate(self._cells)}
        self.points = np.array([mat.grid.centre(each[:2]) for each in self._cells]).reshape(-1, 2)
        self.levels = landscape(mat).surfaces.heights(
            self.points, list(map(site_level, self._cells))
        )
        self.standing, self.on_ground = np.zeros((2, len(self._cells)), bool)

    def survey(self) -> Work[None]:
        terrain, beside = self._footing.terrain, list[list[int]]()
        for number, site in enumerate(self._cells):
            stands = terrain.cells.landing(site[:2], site_level(site)) == site
            self.standing[number] = stands
            self.on_ground[number] = stands and not _is_aloft(self.mat, site)
            beside.append([self._numbers[to] for to in terrain.exits(site)] if stands else [])
            if number % _CELLS_A_STEP == 0:
                yield number / len(self._cells)
        self.beside = np.full((len(beside), max(map(len, beside), default=0)), -1)
        for number, places in enumerate(beside):
            self.beside[number, : len(places)] = places

    def arrivals(self, camp: Camp) -> Work[Arrivals]:
        """Round by round, since spare PM are lost and the count of diagonals starts afresh."""
        cost, rounds = np.full((2, len(self._cells)), np.inf)
        frontier = np.flatnonzero(self.starts(camp)).tolist()
        cost[frontier] = rounds[frontier] = played = 0
        while frontier:
            reach = Reach.from_any(self._footing, [self._cells[n] for n in frontier], ROUND_PM)
            reached = {self._numbers[cell]: pm for cell, pm in reach.costs.items()}
            frontier = [place for place in reached if math.isinf(rounds[place])]
            cost[frontier] = [ROUND_PM * played + reached[place] for place in frontier]
            rounds[frontier] = played = played + 1
            yield float(np.isfinite(rounds).mean())
        return Arrivals(cost, rounds)

    def at_hand(self, point: Point, level: float = 0.0) -> Indices:
        """The cells from which a figure standing there could be engaged."""
        mat, grid = self.mat, self.mat.grid
        goal = placed(mat, USUAL, point, on_cells=True, level=level)
        # An objective on a tree or a pillar is the thing itself.
        under = mat.on_storey(landscape(mat).under(goal.at), goal.z)
        bare = mat.without(p.id for p in under if p.thickness and not p.can_be_stood_on)
        cell, levels = grid.cell_at(point), cell_levels(landscape(mat))
        near = [
            number
            for level in levels
            for site in sites_at((cell, *grid.neighbours(cell)), level)
            if (number := self._numbers.get(site)) is not None
            and adjacent(
                bare, replace(USUAL, at=grid.centre(site[:2]), z=float(self.levels[number])), goal
            )
        ]
        return np.array(near, np.intp)

    def journey_to(
        self, arrivals: Arrivals, point: Point, level: float = 0.0
    ) -> tuple[float, float]:
        near = self.at_hand(point, level)
        cost, rounds = arrivals.cost[near], arrivals.rounds[near]
        return cost.min(initial=math.inf), rounds.min(initial=math.inf)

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
        mat, site = state.mat, site_of(state.mat, figure)
        if not cell_stack(mat, figure).fits(site, figure.span):
            return msg("analysis.in_terrain", name=name_of(figure))
        own = set(sites_at(figure.cells(mat.grid), site_level(site)))
        for other in mat.figures_in_play():
            if other.id < figure.id and own.intersection(sites_of(mat, other)):
                return msg("analysis.on_another", name=name_of(figure), other=name_of(other))
        return None

    def threat(self, state: State, side: int, level: float = 0.0) -> Work[Threat]:
        """An attack leaves 3 PM for moving, and a sprinter may not attack, so nothing is rolled."""
        mat = state.mat
        spots, rays = Spots(mat, level), Rays(mat)
        usual = {
            cell: replace(USUAL, at=mat.grid.centre(cell), z=z)
            for cell, z in zip(spots.cells, spots.levels.tolist(), strict=True)
        }
        engage: dict[Cell, Menace] = {}
        shoot: dict[Cell, Menace] = {}
        engaged: dict[int, Menace] = {}
        shot: dict[int, Menace] = {}
        own = [f for f in mat.fighters() if f.side == side and not held_fast(f)]
        for number, figure in enumerate(own):
            sure, weapon = Menace(1.0, figure), _best_weapon(state, figure)
            for there in _within_an_attack(state, figure):
                covered = there.cells(mat.grid)
                for cell in {n for each in covered for n in mat.grid.neighbours(each)}:
                    if cell in usual and cell not in engage and adjacent(mat, there, usual[cell]):
                        engage[cell] = sure
                if weapon:
                    tops = spots.levels + USUAL.height
                    seen = rays.sees(there.at, there.z + there.height, spots.points, tops)
                    for cell in (spots.cells[each] for each in np.flatnonzero(seen).tolist()):
                        if cell not in shoot and weapon.carries(
                            metres_between(mat, there, usual[cell])
                        ):
                            shoot[cell] = sure
                for enemy in mat.enemies_of(figure):
                    if enemy.id not in engaged and adjacent(mat, there, enemy):
                        engaged[enemy.id] = sure
                    if weapon and enemy.id not in shot and not no_shot(mat, there, enemy, weapon):
                        shot[enemy.id] = sure
                yield number / len(own)
        basis = msg("myst.analysis.threat", pm=ROUND_PM - ATTACK_PM)
        return Threat(engage, shoot, engaged, shot, basis)


def _within_an_attack(state: State, figure: Figure) -> list[Figure]:
    """The figure in each cell where it can stop with enough PM left to attack."""
    mat, rules, grid = state.mat, myst(state), state.mat.grid
    start = Stance(site_of(mat, figure), grid.side_facing(figure.facing))
    spare = 0 if rules.opponents(figure.id) else ROUND_PM - ATTACK_PM
    reach = Reach(Footing(mat, figure, rules.settings.diagonal_rule), start, spare)
    return [standing(mat, figure, start._replace(cell=cell)) for cell in reach.ends()]


def _best_weapon(state: State, figure: Figure) -> Weapon | None:
    """The farthest-reaching that it could shoot next round."""

    def loaded(weapon: Weapon) -> bool:
        waiting = reloading(state.mat, figure, weapon)
        return waiting is None or waiting.values.get("rounds") in (0, 1)

    if myst(state).opponents(figure.id):
        return None
    ready = (each for each in sheet_of(figure).weapons if each.ranged and loaded(each))
    return max(ready, key=lambda each: each.range or math.inf, default=None)
