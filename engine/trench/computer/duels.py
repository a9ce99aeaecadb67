"""What one model's attacks are worth against another. The referee gives every chance in it.

The two are stood on a bare table, so their own abilities count and other models' auras do not.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from functools import cached_property, partial

import numpy as np
from msgspec.structs import replace

from engine.mat import Figure, Mat, landscape, make_piece
from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import Floats
from engine.play import State
from engine.trench.actions.legality import MAX_CHARGE, shot_is_heavy, why_not_strike
from engine.trench.combat.injury_odds import Blow
from engine.trench.combat.melee import melee_blow, melee_modifiers
from engine.trench.computer.board import INCHES, SIGHTS
from engine.trench.computer.wounds import Plight, Wound, wound_of
from engine.trench.measure import MELEE_RANGE
from engine.trench.movement.charge_die import charge_odds
from engine.trench.pools import Pool, chance_to_pass, sum_of
from engine.trench.profiles import Weapon
from engine.trench.shots import Shot, short_range, weigh_shot
from engine.trench.state import Acting, TrenchRules
from engine.trench.traits import traits_of

_ROUND_A_CORNER = 0.4
"""The chance that a move brings into sight someone who is not in sight now."""
_STAYS_PUT = 0.25
"""The chance that an enemy has reasons to attack from where it stands."""
_FROM_ABOVE = 4.0
_GAPS = np.arange(INCHES)
_LINE = 10.0
"""The target touches it, and the attacker stands beyond it."""
_BARE = Mat()
_WALLED = _BARE.put(make_piece("sandbags", [(_LINE, 0), (_LINE, 2 * _LINE)], id=3))


@dataclass(frozen=True)
class Chances:
    """By the case of the attack, as a `View` gives it."""

    shots: Sequence[Floats]
    """For each of the duel's guns."""
    fight: float
    charge: Floats
    menace: Floats
    """The best that it could do in one activation, with a move first."""
    threat: Floats
    """What it is expected to do."""


@dataclass(frozen=True)
class Gun:
    number: int
    """Its place among the model's weapons."""
    weapon: Weapon
    range: float
    shots: int
    blast: float
    heavy: bool
    assault: bool
    ends_activation: float
    """The chance that firing it does."""


class Duel:
    def __init__(self, rules: TrenchRules, attacker: Figure, target: Figure) -> None:
        self._rules = TrenchRules(edition=rules.edition, scenario=rules.scenario)
        self._target = _stand_in(target, 2, -target.radius)
        self._attacker = _stand_in(attacker, 1, attacker.radius + 0.5)
        self._state = self._on(_BARE)
        self._traits = traits_of(self._state, self._attacker)

    def _on(self, mat: Mat) -> State:
        # The bare mat then keeps its terrain's index for every duel.
        landscape(mat)
        return State(mat=mat.put(self._attacker, self._target), rules=self._rules)

    @cached_property
    def guns(self) -> list[Gun]:
        numbered = enumerate(self._traits.weapons)
        return [self._gun(number, weapon) for number, weapon in numbered if weapon.shoots]

    def _gun(self, number: int, weapon: Weapon) -> Gun:
        keywords, pool = self._traits.keywords(weapon), self._shot(weapon).pool(self._state)
        return Gun(
            number,
            weapon,
            self._traits.range(weapon),
            max(1, keywords.count("AUTOMATIC")) * (1 + ("SHOOT TWICE" in keywords)),
            keywords.size("BLAST"),
            shot_is_heavy(self._state, self._attacker, weapon),
            "ASSAULT" in keywords,
            1.0 if "RELOAD" in keywords else (1 - pool.chance) * pool.risky,
        )

    @derived_many(64)
    def chances(self, plight: Plight, has_acted: bool) -> Chances:
        """Against a target in that plight, which has had its activation or not."""
        shots = [self._by_case(number, plight, has_acted) for number in range(len(self.guns))]
        fight = self._fight(plight, has_acted)
        charge = self._charges * fight
        at_once, menace = charge.copy(), charge.copy()
        menace[0] = np.maximum(charge[0], _ROUND_A_CORNER * charge[1])
        nearer = np.maximum(0, _GAPS - max(0, int(self._traits.move) - 1))
        for gun, table in zip(self.guns, shots, strict=True):
            now = table.reshape(-1, INCHES)
            moved = np.maximum(now, now[:, nearer] * (0.3 if gun.heavy else 0.9))
            moved[0] = _ROUND_A_CORNER * moved[1] * (0.3 if gun.heavy else 1)
            at_once, menace = np.maximum(at_once, now), np.maximum(menace, moved)
        at_once[:, : int(MELEE_RANGE) + 1] = menace[:, : int(MELEE_RANGE) + 1] = fight
        threat = menace + _STAYS_PUT * (at_once - menace)
        return Chances(shots, fight, charge.ravel(), menace.ravel(), threat.ravel())

    @cached_property
    def _charges(self) -> Floats:
        """The chance of one over open ground, by the way of being seen and the whole inches."""
        inches, shares = np.transpose(charge_odds(self._state, self._attacker))
        reaches = (_GAPS[:, None] - MELEE_RANGE <= inches) @ shares * (_GAPS <= MAX_CHARGE)
        may = self._rules.book.may_charge_unseen
        unseen = chance_to_pass(self._state, self._attacker, "unseen") if may else 0.0
        return np.outer([unseen, *[1.0] * len(SIGHTS)], reaches)

    @derived_many(64)
    def _shot(self, weapon: Weapon) -> Shot:
        return weigh_shot(self._state, self._attacker, weapon, self._target)

    @derived_many(64)
    def _changes(self, weapon: Weapon) -> tuple[int, int, int]:
        """The dice that long range, cover and height each add to the roll to hit."""
        attacker, target, reach = self._attacker, self._target, self._traits.range(weapon)
        far = replace(attacker, at=(attacker.at[0] + reach - 0.6, attacker.at[1]))
        high = replace(attacker, z=_FROM_ABOVE)
        walled = self._on(_WALLED)
        plain, long, cover, above = (
            sum_of(weigh_shot(state, shooter, weapon, target).pool(state).modifiers)
            for state, shooter in (
                (self._state, attacker),
                (self._state, far),
                (walled, attacker),
                (self._state, high),
            )
        )
        # Height also makes the range longer, which is counted apart.
        return long - plain, cover - plain, max(0, above - plain)

    @derived_many(64)
    def _hits(self, number: int) -> Floats:
        """For that one of the guns, by case: the chances of a hit and of a critical hit."""
        gun, table = self.guns[number], np.zeros((1 + len(SIGHTS), INCHES, 2))
        shot = self._shot(gun.weapon)
        pool = shot.pool(self._state)
        if "FLAMETHROWER" in self._traits.keywords(gun.weapon):
            pool = changed(pool, passed=True)
        long, cover, high = self._changes(gun.weapon)
        for way, (covered, above) in enumerate(SIGHTS, start=1):
            for reach, dice in ((gun.range, long), (short_range(gun.range), 0)):
                table[way, : int(reach) + 1] = _odds(pool, dice + cover * covered + high * above)
        if gun.blast:
            table[:, : int(gun.blast) + 1] = 0
        return table.reshape(-1, 2) * (shot.why_not is None)

    def _by_case(self, number: int, plight: Plight, has_acted: bool) -> Floats:
        gun, hits = self.guns[number], self._hits(number)
        plain, critical = (w.worth(has_acted) for w in self._shot_wounds(number, plight))
        return np.asarray(1 - (1 - hits[:, 0] * plain - hits[:, 1] * critical) ** gun.shots)

    @derived_many(256)
    def _shot_wounds(self, number: int, plight: Plight) -> list[Wound]:
        return self._wounds(self._shot(self.guns[number].weapon).blow, plight)

    @derived_many(64)
    def _swing(self, weapon: Weapon | None, off_hand: bool) -> tuple[Blow, tuple[float, float]]:
        acting = Acting(model=self._attacker.id)
        blow = melee_blow(self._state, self._attacker, weapon, self._target, acting, off_hand)
        modifiers = melee_modifiers(self._state, blow, acting, off_hand=off_hand)
        return blow, _odds(blow.pool(self._state, modifiers, standing_up=True))

    @derived_many(256)
    def _swing_wounds(self, weapon: Weapon | None, off_hand: bool, plight: Plight) -> list[Wound]:
        return self._wounds(self._swing(weapon, off_hand)[0], plight)

    def strike(
        self, weapon: Weapon | None, plight: Plight, has_acted: bool, *, off_hand: bool = False
    ) -> float:
        hits, wounds = (
            self._swing(weapon, off_hand)[1],
            self._swing_wounds(weapon, off_hand, plight),
        )
        once = sum(hit * wound.worth(has_acted) for hit, wound in zip(hits, wounds, strict=True))
        return 1 - (1 - once) ** max(1, self._traits.keywords(weapon).count("CLEAVE"))

    def _fight(self, plight: Plight, has_acted: bool) -> float:
        if why_not_strike(self._state, self._attacker):
            return 0.0
        held: Sequence[Weapon | None] = self._traits.melee_weapons or (None,)
        strike = partial(self.strike, plight=plight, has_acted=has_acted)
        first, *rest = sorted(held, key=strike, reverse=True) if held[1:] else held
        second = max((strike(weapon, off_hand=True) for weapon in rest), default=0.0)
        return 1 - (1 - strike(first)) * (1 - second)

    @derived
    def _in(self, plight: Plight) -> State:
        statuses = {self._target.id: plight.as_status()}
        return replace(self._state, rules=replace(self._rules, models=statuses))

    def _wounds(self, blow: Blow, plight: Plight) -> list[Wound]:
        """Of a hit and of a critical hit."""
        return [wound_of(self._in(plight), blow, critical=each) for each in (False, True)]


def _odds(pool: Pool, more_dice: int = 0) -> tuple[float, float]:
    odds = pool.odds(sum_of(pool.modifiers) + more_dice)
    return odds["success"], odds["critical"]


def _stand_in(model: Figure, number: int, x: float) -> Figure:
    bare = Figure(id=number, name="", side=number, at=(_LINE + x, _LINE), sheet=model.sheet)
    return replace(bare, base_mm=model.base_mm, height=model.height)
