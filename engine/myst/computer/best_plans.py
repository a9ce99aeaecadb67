"""One figure's round, played by the odds: whom to strike, and whether to shoot instead."""

from collections.abc import Iterator
from itertools import islice

from engine.mat import Figure
from engine.mat.derived import derived
from engine.mat.geometry.sites import Site, site_of
from engine.myst.computer.aims import quarry
from engine.myst.computer.plans import PlainPlan
from engine.myst.computer.waking import is_asleep
from engine.myst.computer.weighing import IN_A_DUEL, best_blow, is_outclassed, mean_damage, worth
from engine.myst.items import ATTACK_PM, ROUND_PM
from engine.myst.order.plans import pursuit
from engine.myst.sheet import Weapon, sheet_of
from engine.myst.shooting import chance_to_hit
from engine.myst.state import OrderKind
from engine.play.contest import Choice

_QUARRY = 3.0
"""What an enemy is worth beside any other, if its fall wins the game."""
_UNANSWERED = 1.8
"""What a blow is worth beside any other, if its target is busy with a friend."""


class BestPlan(PlainPlan):
    def best_first(self) -> Iterator[Choice]:
        figure, players = self.figure, self.mat.side(self.figure.side).players
        is_the_prize = not self.order and figure.id in quarry(self.state, not players)
        if is_the_prize and self._foes and self._hangs_back():
            return self._sheltering()
        return super().best_first()

    def _role(self) -> OrderKind:
        kind = super()._role()
        return "attack" if kind == "guard" and self._is_picked_off() else kind

    def _sheltering(self) -> Iterator[Choice]:
        """Among its friends and out of the enemy's reach, until the way is clear."""
        yield from self._on_an_errand(lambda _: False)
        friends = (each for each in self.mat.fighters() if each.side == self.figure.side)
        ends = [site_of(self.mat, self._expected(f)) for f in friends if f.id != self.figure.id]

        def risk(cell: Site) -> tuple[float, float]:
            return self._exposure(cell)[0], sum(self._apart(cell, end) for end in ends)

        yield from self._moving(min(self._ends, key=risk), "myst.computer.shelters")
        yield self.staying("myst.computer.shelters")

    def _is_picked_off(self) -> bool:
        """A guard does not stand at its post to be shot."""
        before = self.state.start and self.state.start.mat.find(self.figure.id)
        return (
            isinstance(before, Figure) and sheet_of(before).damage != sheet_of(self.figure).damage
        )

    def _hangs_back(self) -> bool:
        """A weak fighter starts no melee of its own while a friend is doing something."""
        friends = (each.id for each in self.mat.fighters() if each.side == self.figure.side)
        covered = any(self.rules.opponents(key) or self.rules.status(key).plan for key in friends)
        return covered and is_outclassed(self.mat, self.figure)

    def _fighting(self, *, shoots: bool) -> Iterator[Choice]:
        awake = [each for each in self._foes if not is_asleep(self.state, each)]
        shot = self._best_shot(self.here)
        if shoots and not (shot and shot[0]):
            yield from self._shooting()
        ordered_to = self.order is not None and self.order.kind == "shoot"
        near = [] if self._far_off else awake
        wary = bool(near) and self._hangs_back()
        targets = list(filter(self._is_busy, near)) if wary else near
        charge = None if shot and ordered_to else self._best_charge(targets)
        if shot and (charge is None or shot[0] >= charge[0]):
            yield from filter(None, [self.shot_from(self.here)])
        if charge:
            _, goal, target = charge
            why = "myst.computer.joins" if self._is_busy(target) else "myst.computer.weighs"
            yield from self._charge(goal, target, why)
        if not shoots:
            yield from self._shooting()
        if wary:
            yield self.staying("myst.computer.hangs_back")
        yield from self._closing(awake)

    def _best_charge(self, foes: list[Figure]) -> tuple[float, Site, Figure] | None:
        """What it is worth in a round, counting the rounds of walking; the cell; and the enemy."""
        if not (foes and self.blades):
            return None
        routes, beside = self._routes, self._next_to(foes)
        found: dict[int, tuple[float, Site, Figure]] = {}
        furthest = None
        for cell in islice(routes.cells(), self.most_cells):
            cost = routes.costs[cell]
            if len(found) == len(foes) or (furthest is not None and cost > furthest):
                break
            if not (beside(cell) and self.is_free(cell)):
                continue
            furthest = furthest or cost + ROUND_PM
            rounds = 1 + max(0, cost - ATTACK_PM) / ROUND_PM + cost / 100
            for foe in self._beside(cell, [each for each in foes if each.id not in found]):
                share = _UNANSWERED * IN_A_DUEL if self._is_busy(foe) else IN_A_DUEL
                value = best_blow(self.figure, foe)[0] * share * self._worth(foe)
                found[foe.id] = (value / rounds, cell, foe)
            beside = self._next_to([each for each in foes if each.id not in found])
        return max(found.values(), key=lambda each: each[0], default=None)

    def _is_busy(self, foe: Figure) -> bool:
        friends = (each for each in self.mat.fighters() if each.side == self.figure.side)
        plans = (pursuit(self.rules.status(each.id).plan) for each in friends)
        return bool(self.rules.opponents(foe.id)) or any(p and p.target == foe.id for p in plans)

    def _worth(self, foe: Figure) -> float:
        wins = foe.id in quarry(self.state, self.mat.side(self.figure.side).players)
        return worth(foe, self.figure) * (_QUARRY if wins else 1.0)

    @derived
    def _best_shot(self, cell: Site) -> tuple[float, Figure, Weapon, float] | None:
        """What it is worth, at whom, with what, and its chance."""
        shooter, best = self._at(cell), None
        hits = [
            (mean_damage(shooter, weapon, foe) * self._worth(foe), foe, weapon)
            for foe, weapon in self._shots(shooter)
        ]
        for value, foe, weapon in sorted(hits, key=lambda hit: -hit[0]):
            if best and best[0] >= value:
                break
            chance = chance_to_hit(self.rules, self.mat, shooter, foe, weapon) or 0.0
            if best is None or chance * value > best[0]:
                best = (chance * value, foe, weapon, chance)
        return best

    def shot_from(self, cell: Site) -> Choice | None:
        if (shot := self._best_shot(cell)) is None:
            return None
        _, foe, weapon, chance = shot
        return self._loosing(foe, weapon, "myst.computer.shoots_best", chance=chance)
