"""How a Trench Crusade table will play: who can be charged or shot next turn, and how surely."""

from statistics import median_low

import numpy as np
from msgspec.structs import replace

from engine.mat import EPSILON, Figure
from engine.play import Message, State, msg, name_of
from engine.play.analysis import Analyst, Threat, Walks, Work, part_of
from engine.play.analysis.analyst import Menace
from engine.play.analysis.spots import USUAL, Flags, Floats, Lookout, Spots, lengths, spread_out
from engine.play.analysis.walks import with_doors_open
from engine.trench.analysis_lattice import PITCH, Gait, Lattice
from engine.trench.dice import SUCCESS, chance_of
from engine.trench.limits import MAX_CHARGE, charge_inches, movement, shot_is_heavy
from engine.trench.measure import MELEE_RANGE, engaged_with
from engine.trench.profiles import Weapon, keywords_of, profile_of
from engine.trench.routes.standing import no_room
from engine.trench.rules import rules_of
from engine.trench.shots import ignores

_FIRING_POSITIONS = 40
_ROLL = chance_of(SUCCESS, 0)


class _Targets:
    """A usual model in each cell, and then the enemy's own."""

    def __init__(self, spots: Spots, enemies: list[Figure]) -> None:
        count = len(spots.cells)
        self.points = np.concatenate([spots.points, np.reshape([e.at for e in enemies], (-1, 2))])
        self.levels = np.concatenate([spots.levels, [enemy.z for enemy in enemies]])
        self.radii = np.array([USUAL.radius] * count + [enemy.radius for enemy in enemies])
        self.tops = self.levels + ([USUAL.height] * count + [enemy.height for enemy in enemies])

    def gaps(self, model: Figure) -> Floats:
        level = np.maximum(0.0, lengths(self.points - model.at) - self.radii - model.radius)
        return np.asarray(np.hypot(level, self.levels - model.z))


class _Attacker:
    def __init__(
        self, state: State, model: Figure, lattice: Lattice, targets: _Targets, lookout: Lookout
    ) -> None:
        self._state, self._model, self._book = state, model, rules_of(state).book
        self._lattice, self._targets, self._lookout = lattice, targets, lookout
        self._move = movement(state, model)

    def chances(self) -> Work[tuple[Floats, Floats]]:
        """Of getting each target into melee, and of hitting it with one shot."""
        model, lattice = self._model, self._lattice
        beside = (self._targets.gaps(model) <= MELEE_RANGE + EPSILON) & self._sees(model)
        engage, shoot = beside.astype(float), np.zeros(len(beside))
        if engaged_with(self._state.mat, model):
            return engage, shoot
        most = self._move + charge_inches(self._state, model, 6) + 3 * MELEE_RANGE
        starts = lattice.costs_from(model.at, model.z, most)
        routes = []
        for rolls in (False, True):
            cost, rolled = yield from part_of(lattice.spread(starts, rolls=rolls, most=most), 0, 9)
            routes.append((cost, _ROLL**rolled))
        seen_after_a_dash = self._sees(model)
        for there, chance, inches in self._positions(routes):
            seen = self._sees(there)
            if inches <= self._move + EPSILON:
                seen_after_a_dash |= seen
            for weapon in profile_of(model).weapons:
                if weapon.shoots and not (inches and shot_is_heavy(self._state, model, weapon)):
                    shoot = np.maximum(shoot, chance * seen * self._to_hit(there, weapon))
            yield 0.5
        for cost, footing in routes:
            needed, made = self._to_reach(cost, footing)
            in_range = self._targets.gaps(model) <= MAX_CHARGE + EPSILON
            at_once = self._charge(needed, self._sees(model)) * in_range
            dashing = _ROLL * self._charge(needed - self._move, seen_after_a_dash)
            engage = np.maximum(engage, made * np.maximum(at_once, dashing))
            yield 0.9
        return engage, shoot

    def _sees(self, there: Figure) -> Flags:
        targets = self._targets
        return self._lookout.sees(there.at, there.z + there.height, targets.points, targets.tops)

    def _positions(self, routes: list[tuple[Floats, Floats]]) -> list[tuple[Figure, float, float]]:
        """Where it might shoot from, the chance of getting there, and the inches moved."""
        lattice, found = self._lattice, [(self._model, 1.0, 0.0)]
        taken = np.zeros(len(lattice.points), bool)
        for inches, dash in ((self._move, 1.0), (2 * self._move, _ROLL)):
            for cost, footing in routes:
                places = np.flatnonzero((cost <= inches + EPSILON) & ~taken)
                taken[places] = True
                places = places[np.argsort(-cost[places], kind="stable")]
                spots = np.column_stack([lattice.points[places], lattice.levels[places]])
                for chosen in spread_out(spots, _FIRING_POSITIONS).tolist():
                    (x, y, z), place = spots[chosen].tolist(), places[chosen]
                    there = replace(self._model, at=(x, y), z=z)
                    found.append((there, dash * footing[place], cost[place]))
        return found

    def _to_hit(self, there: Figure, weapon: Weapon) -> Floats:
        keywords, targets = keywords_of(there, weapon), self._targets
        gaps = targets.gaps(there)
        in_range = gaps <= weapon.range + EPSILON
        if "FLAMETHROWER" in keywords:
            return in_range.astype(float)
        net = profile_of(there).ranged + keywords.count("DICE")
        steps = np.ones(len(gaps), int)
        if not ignores(self._book, keywords, "LONG RANGE") and "SHOTGUN" not in keywords:
            steps -= gaps > weapon.range / 2 + EPSILON
        if "IGNORE ELEVATED POSITION" not in keywords:
            large = targets.radii >= replace(USUAL, base_mm=50).radius
            needed = np.where(large, self._book.elevated_from_over_large, self._book.elevated_from)
            steps += there.z - targets.levels >= needed - EPSILON
        odds = np.array([chance_of(SUCCESS, net + change) for change in (-1, 0, 1)])
        return np.asarray(odds[steps] * in_range)

    def _to_reach(self, cost: Floats, footing: Floats) -> tuple[Floats, Floats]:
        """The inches that bring it within 1" of each target, and the chance of the rolls there."""
        targets, lattice = self._targets, self._lattice
        place = lattice.nearest(targets.points)
        straight = lengths(targets.points - self._model.at)
        # A target off the lattice is as much farther as it is in a straight line.
        farther = straight - lengths(lattice.points[place] - self._model.at)
        arm = MELEE_RANGE + self._model.radius + targets.radii
        return cost[place] + np.clip(farther, -PITCH, PITCH) - arm, footing[place]

    def _charge(self, needed: Floats, seen: Flags) -> Floats:
        inches = [charge_inches(self._state, self._model, die) for die in range(1, 7)]
        chance = (needed[:, None] <= np.add(inches, EPSILON)).mean(axis=1)
        return np.asarray(chance * np.where(seen, 1.0, _ROLL * self._book.may_charge_unseen))


def _gait(state: State, model: Figure) -> Gait:
    hurts_from = rules_of(state).book.jump_down_hurts_from
    return Gait(model.radius, profile_of(model).move, hurts_from, "FLYING" in keywords_of(model))


def _usual_gait(state: State, side: int) -> Gait:
    """On foot, with the side's middle Movement and base."""
    models = [model for model in state.mat.figures if model.side == side] or [USUAL]
    moves = [profile_of(model).move for model in models if profile_of(model).move]
    radius, move = (
        median_low(m.radius for m in models),
        median_low(moves or [profile_of(USUAL).move]),
    )
    return Gait(radius, move, rules_of(state).book.jump_down_hurts_from)


class TrenchAnalyst(Analyst):
    def walks(self, state: State, side: int) -> Work[Walks]:
        lattice = Lattice(with_doors_open(state.mat), _usual_gait(state, side))
        yield from lattice.survey()
        return lattice

    def pace(self, state: State, side: int) -> Message:
        return msg("trench.analysis.pace", inches=_usual_gait(state, side).move)

    def misplaced(self, state: State, figure: Figure) -> Message | None:
        why = no_room(state.mat, figure, in_gap=figure.z < 0)
        return (
            None if why is None else msg("trench.analysis.no_room", name=name_of(figure), why=why)
        )

    def threat(self, state: State, side: int) -> Work[Threat]:
        state = replace(state, rules=replace(rules_of(state), acting=()))
        mat = state.mat
        own = [model for model in mat.figures_in_play() if model.side == side]
        enemies = [model for model in mat.figures_in_play() if model.side != side]
        spots, lookout = Spots(mat), Lookout(mat)
        targets = _Targets(spots, enemies)
        lattices = {gait: Lattice(mat, gait) for gait in {_gait(state, m) for m in own}}
        steps = len(lattices) + len(own)
        for number, lattice in enumerate(lattices.values()):
            yield from part_of(lattice.survey(), number, steps)
        best, by = np.zeros((2, len(targets.points))), np.zeros((2, len(targets.points)), int)
        for number, model in enumerate(own):
            attacker = _Attacker(state, model, lattices[_gait(state, model)], targets, lookout)
            chances = np.array(
                (yield from part_of(attacker.chances(), len(lattices) + number, steps))
            )
            by[chances > best] = number
            best = np.maximum(best, chances)
        engage, shoot = (
            [Menace(chance, own[n]) if chance else None for chance, n in zip(a, b, strict=True)]
            for a, b in zip(best.tolist(), by.tolist(), strict=True)
        )
        cells, ids = spots.cells, [enemy.id for enemy in enemies]
        return Threat(
            {cell: each for cell, each in zip(cells, engage, strict=False) if each},
            {cell: each for cell, each in zip(cells, shoot, strict=False) if each},
            {key: each for key, each in zip(ids, engage[len(cells) :], strict=True) if each},
            {key: each for key, each in zip(ids, shoot[len(cells) :], strict=True) if each},
            msg("trench.analysis.threat"),
        )
