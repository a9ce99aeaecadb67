"""How a Trench Crusade table will play: who can be charged or shot next turn, and how surely."""

from statistics import median_low
from weakref import WeakValueDictionary

import numpy as np
from msgspec.structs import replace

from engine.mat import EPSILON, Figure
from engine.mat.derived import derived
from engine.mat.geometry.arrays import Flags, Floats, distinct, lengths
from engine.play import Message, State, msg, name_of
from engine.play.analysis import Analyst, Threat, Walks, Work, part_of
from engine.play.analysis.analyst import Destination, Menace
from engine.play.analysis.spots import NOWHERE, USUAL, Rays, Spots, spread_out
from engine.play.analysis.walks import with_doors_open
from engine.trench.actions.activations import in_danger
from engine.trench.actions.legality import MAX_CHARGE, charge_inches, movement, shot_is_heavy
from engine.trench.analysis.held_ground import held_ground
from engine.trench.analysis.lattice import Lattice, Rings
from engine.trench.analysis.lattice_arrays import in_lots
from engine.trench.measure import MELEE_RANGE, engaged_with
from engine.trench.modifiers_for import Context, line_key, modifiers_for
from engine.trench.movement.charge_die import charge_odds
from engine.trench.movement.charges import weigh_charge
from engine.trench.movement.reach import mover_of, reach_of
from engine.trench.pools import chance_to_pass
from engine.trench.profiles import Profile, Weapon, profile_of
from engine.trench.routes.mover import SLACK, Mover
from engine.trench.routes.route import Route
from engine.trench.routes.standing import is_in_a_gap, no_room
from engine.trench.shots import short_range, weigh_shot
from engine.trench.state import rules_of
from engine.trench.traits import traits_of

_FIRING_POSITIONS = 40
_RINGS_A_STEP = 100
_SHOTS_WEIGHED = 4
"""Of a model's best-looking shots at each enemy."""


class _Targets:
    """A usual model in each cell, and then the enemy's own."""

    def __init__(self, spots: Spots, enemies: list[Figure]) -> None:
        self.enemies = dict(enumerate(enemies, start=len(spots.cells)))
        levels, level = np.unique(spots.levels, return_inverse=True)
        self.kinds = [*(replace(USUAL, z=z) for z in levels.tolist()), *enemies]
        self.kind = np.append(level, len(levels) + np.arange(len(enemies))).astype(np.intp)
        self.points = np.concatenate([spots.points, np.reshape([e.at for e in enemies], (-1, 2))])
        sizes = np.reshape([(k.z, k.radius, k.z + k.height) for k in self.kinds], (-1, 3))
        self.levels, self.radii, self.tops = sizes[self.kind].T

    def gaps(self, model: Figure) -> Floats:
        level = np.maximum(0.0, lengths(self.points - model.at) - self.radii - model.radius)
        return np.asarray(np.hypot(level, self.levels - model.z))

    def figure(self, number: int) -> Figure:
        x, y = self.points[number].tolist()
        return replace(self.kinds[int(self.kind[number])], at=(x, y))

    def rings(self, lattice: Lattice, wanted: Flags) -> Work[Rings]:
        found = [(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0))]
        for kind in distinct(self.kind[wanted]).tolist():
            for numbers in in_lots(np.flatnonzero(wanted & (self.kind == kind)), _RINGS_A_STEP):
                ring = lattice.rings(self.points[numbers], self.kinds[kind], charging=True)
                found.append((numbers[ring.target], ring.place, ring.more))
                yield 0.0
        return Rings(*map(np.concatenate, zip(*found, strict=True)))


class _Attacker:
    def __init__(self, state: State, model: Figure, targets: _Targets, rays: Rays) -> None:
        self._state, self._model, self._targets, self._rays = state, model, targets, rays
        self._move, self._charge_most = movement(state, model), charge_inches(state, model, 6)
        self.most = self._move + max(self._move, self._charge_most)
        self._traits = traits_of(state, model)
        # The lattice counts the rolls on a way, but not their kinds. Most are climbs.
        self._dash, self._roll = (chance_to_pass(state, model, kind) for kind in ("dash", "climb"))
        self._to_hit: dict[object, float] = {}

    def chances(self, lattice: Lattice, rings: Rings) -> Work[tuple[Floats, Floats]]:
        """Of getting each target into melee, and of hitting it with one shot."""
        model, targets = self._model, self._targets
        seen, gaps = self._sees(model), targets.gaps(model)
        engage = ((gaps <= MELEE_RANGE + EPSILON) & seen).astype(float)
        if engaged_with(self._state.mat, model):
            return engage, np.zeros(len(engage))
        lead = Route(model.at)
        if no_room(self._state.mat, model, in_gap=True):
            lead = reach_of(self._state, model).stretch().router.relief.lead
        starts = lattice.costs_from(lead.end, model.z, self.most) + lead.cost
        routes = yield from _routes(lattice, starts, self.most, self._move or np.inf)
        shoot, seen_after_a_dash = yield from self._shots(lattice, routes)
        for route in (yield from _routes(lattice, starts, self._charge_most, np.inf)):
            needed, rolls = rings.least(*route, len(engage))
            in_range = gaps <= MAX_CHARGE + EPSILON
            in_range[list(targets.enemies)] = False
            engage = np.maximum(engage, self._roll**rolls * self._charge(needed, seen) * in_range)
        for route in routes:
            needed, rolls = rings.least(*route, len(engage))
            after_a_dash = self._charge(needed - self._move, seen_after_a_dash)
            engage = np.maximum(engage, self._dash * self._roll**rolls * after_a_dash)
        for number, enemy in targets.enemies.items():
            charge = weigh_charge(self._state, model, enemy)
            engage[number] = max(engage[number], 0.0 if charge.why_not else charge.chance or 0.0)
            yield 0.9
        return engage, shoot

    def _sees(self, there: Figure) -> Flags:
        targets = self._targets
        return self._rays.sees(there.at, there.z + there.height, targets.points, targets.tops)

    def _shots(
        self, lattice: Lattice, routes: list[tuple[Floats, Floats]]
    ) -> Work[tuple[Floats, Flags]]:
        """The chance of a hit on each target, and whether one move brings it into sight."""
        state, model, enemies = self._state, self._model, self._targets.enemies
        shoot, in_sight = np.zeros(len(self._targets.points)), self._sees(model)
        weapons = self._traits.ranged_weapons
        tried, hopes = [], []
        for there, chance, inches in self._positions(lattice, routes):
            seen = self._sees(there)
            in_sight |= seen & (inches <= self._move + SLACK)
            for weapon in (w for w in weapons if not (inches and shot_is_heavy(state, model, w))):
                hits = chance * seen * self._hits(there, weapon)
                shoot = np.maximum(shoot, hits)
                tried.append((there, weapon, chance))
                hopes.append(hits[list(enemies)])
            yield 0.5
        # The enemy's own models get the referee's word, with cover and glimpses.
        for (number, enemy), hope in zip(enemies.items(), np.transpose(hopes), strict=False):
            hopeful = [n for n in np.argsort(-hope, kind="stable")[:_SHOTS_WEIGHED] if hope[n]]
            shoot[number] = 0.0
            for there, weapon, chance in (tried[n] for n in {*range(len(weapons)), *hopeful}):
                shot = weigh_shot(state, there, weapon, enemy)
                shoot[number] = max(
                    shoot[number], 0 if shot.why_not else chance * shot.chance(state)
                )
        return shoot, in_sight

    def _positions(
        self, lattice: Lattice, routes: list[tuple[Floats, Floats]]
    ) -> list[tuple[Figure, float, float]]:
        """Where it might shoot from, the chance of getting there, and the inches moved."""
        found, taken = [(self._model, 1.0, 0.0)], ~lattice.standing
        for inches, dash in ((self._move, 1.0), (2 * self._move, self._dash)):
            for cost, rolled in routes:
                places = np.flatnonzero((cost[: len(taken)] <= inches + EPSILON) & ~taken)
                taken[places] = True
                places = places[np.argsort(-cost[places], kind="stable")]
                spots = np.column_stack([lattice.places[places], lattice.heights[places]])
                for chosen in spread_out(spots, _FIRING_POSITIONS).tolist():
                    (x, y, z), place = spots[chosen].tolist(), places[chosen]
                    there = replace(self._model, at=(x, y), z=z)
                    found.append((there, dash * self._roll ** rolled[place], cost[place]))
        return found

    def _hits(self, there: Figure, weapon: Weapon) -> Floats:
        """The referee weighs one shot for each kind of target, at short range and at long."""
        targets, gaps = self._targets, self._targets.gaps(there)
        reach = self._traits.range(weapon)
        in_range = np.flatnonzero(gaps <= reach + EPSILON)
        cases = 2 * targets.kind[in_range] + (gaps[in_range] > short_range(reach) + EPSILON)
        odds, hits = np.zeros(2 * len(targets.kinds)), np.zeros(len(gaps))
        for case, first in zip(*np.unique(cases, return_index=True), strict=True):
            target = replace(targets.figure(in_range[first]), id=USUAL.id)
            # An aura or a condition may make one place better to shoot from than another.
            bearing = modifiers_for(self._state, Context(there, ("attack", "shoot", "any"), target))
            if (key := (weapon, there.z, case, *map(line_key, bearing.own))) not in self._to_hit:
                shot = weigh_shot(self._state, there, weapon, target)
                self._to_hit[key] = shot.chance(self._state)
            odds[case] = self._to_hit[key]
        hits[in_range] = odds[cases]
        return hits

    def _charge(self, needed: Floats, seen: Flags) -> Floats:
        inches, shares = np.transpose(charge_odds(self._state, self._model))
        chance = np.round((needed[:, None] <= inches + 2 * SLACK) @ shares, 12)
        unseen = chance_to_pass(self._state, self._model, "unseen")
        unseen *= rules_of(self._state).book.may_charge_unseen
        return np.asarray(chance * np.where(seen, 1.0, unseen))


def _routes(
    lattice: Lattice, starts: Floats, most: float, pause: float
) -> Work[list[tuple[Floats, Floats]]]:
    """The costs and the rolls, first going round all risks and then taking them."""
    found = []
    for rolls in (False, True):
        spread = lattice.spread(
            np.where(starts <= most, starts, np.inf), rolls=rolls, most=most, pause=pause
        )
        found.append((yield from part_of(spread, 0, 9)))
    return found


def _gait(state: State, model: Figure) -> object:
    """Models that have the same one can share a lattice."""
    mover = mover_of(state, model, movement(state, model))
    alone = is_in_a_gap(state.mat, model) or mover.airborne or in_danger(state, model)
    gait = (model.base_mm, model.height, mover.movement, mover.flying, mover.negated)
    return model.id if alone else gait


def lattice_for(state: State, model: Figure) -> Lattice:
    alone = _gait(state, model) == model.id
    stand_in = model if alone else replace(model, id=NOWHERE.id, at=NOWHERE.at)
    mover = mover_of(state, model, movement(state, model)).as_if(stand_in)
    return Lattice(state, mover, model.at if alone else None)


def _usual_mover(state: State, side: int) -> Mover:
    """On foot, with the side's middle Movement and base, the doors open and nobody in the way."""
    models = [model for model in state.mat.figures if model.side == side] or [USUAL]
    moves = [profile_of(model).move for model in models if profile_of(model).move]
    model = replace(NOWHERE, base_mm=median_low(each.base_mm for each in models))
    empty = replace(state, mat=with_doors_open(replace(state.mat, figures=())))
    return mover_of(empty, model, median_low(moves or [Profile().move]))


@derived
def _in_use(state: State) -> WeakValueDictionary[tuple[float, float], Lattice]:
    """Sides of the same base and Movement share one, which is too large to keep afterwards."""
    return WeakValueDictionary()


class TrenchAnalyst(Analyst):
    def held_ground(self, state: State) -> list[Destination]:
        return held_ground(state)

    def walks(self, state: State, side: int) -> Work[Walks]:
        mover = _usual_mover(state, side)
        lattice = _in_use(state).get(key := (mover.model.base_mm, mover.movement))
        if lattice is None:
            lattice = Lattice(state, mover)
            yield from lattice.survey()
            _in_use(state)[key] = lattice
        return lattice

    def pace(self, state: State, side: int) -> Message:
        return msg("trench.analysis.pace", inches=_usual_mover(state, side).movement)

    def misplaced(self, state: State, figure: Figure) -> Message | None:
        why = no_room(state.mat, figure, in_gap=is_in_a_gap(state.mat, figure))
        return (
            None if why is None else msg("trench.analysis.no_room", name=name_of(figure), why=why)
        )

    def threat(self, state: State, side: int, level: float = 0.0) -> Work[Threat]:
        state = replace(state, rules=replace(rules_of(state), acting=()))
        mat = state.mat
        own = [model for model in mat.figures_in_play() if model.side == side]
        enemies = [model for model in mat.figures_in_play() if model.side != side]
        spots, rays = Spots(mat, level), Rays(mat)
        targets = _Targets(spots, enemies)
        attackers = [_Attacker(state, model, targets, rays) for model in own]
        gaits = [_gait(state, model) for model in own]
        steps, step = len(set(gaits)) + len(own), 0
        best, by = np.zeros((2, len(targets.points))), np.zeros((2, len(targets.points)), int)
        for gait in dict.fromkeys(gaits):
            alike = [number for number, each in enumerate(gaits) if each == gait]
            lattice = lattice_for(state, own[alike[0]])
            yield from part_of(lattice.survey(), step, steps)
            near = (targets.gaps(own[n]) <= attackers[n].most + MELEE_RANGE + SLACK for n in alike)
            step += 1
            rings = yield from part_of(targets.rings(lattice, np.any([*near], axis=0)), step, steps)
            for number in alike:
                chances = attackers[number].chances(lattice, rings)
                found, step = np.array((yield from part_of(chances, step, steps))), step + 1
                by[found > best] = number
                best = np.maximum(best, found)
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
