"""What one model's attacks are worth against another. The referee gives every chance in it.

The two are stood on a bare table, so their own abilities count and other models' auras do not.
A whole model taken Out of Action is worth 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from engine.mat import Figure, Mat, landscape, make_piece
from engine.mat.derived import derived, derived_many
from engine.mat.geometry.arrays import Floats
from engine.play import State, verbatim
from engine.trench.actions.legality import MAX_CHARGE, shot_is_heavy, why_not_strike
from engine.trench.combat.injury_odds import Blow
from engine.trench.combat.melee import melee_blow, melee_modifiers
from engine.trench.computer.board import INCHES, SIGHTS
from engine.trench.dice import Injury
from engine.trench.measure import MELEE_RANGE
from engine.trench.movement.charge_die import charge_odds
from engine.trench.pools import Modifier, Pool, chance_to_pass, sum_of
from engine.trench.profiles import Weapon
from engine.trench.shots import Shot, short_range, weigh_shot
from engine.trench.state import Acting, Status, TrenchRules, rules_of
from engine.trench.traits import traits_of

WOUNDS: dict[Injury, float] = {"none": 0.0, "minor": 0.12, "down": 0.42, "out": 1.0}
_DOWN_AGAIN = 0.25
_MOST_SPENT = 2
_ROUND_A_CORNER = 0.4
"""The chance that a move brings into sight someone who is not in sight now."""
_FROM_ABOVE = 4.0
_GAPS = np.arange(INCHES)
_LINE = 10.0
"""The target touches it, and the attacker stands beyond it."""
_BARE = Mat()
_WALLED = _BARE.put(make_piece("sandbags", [(_LINE, 0), (_LINE, 2 * _LINE)], id=3))

Plight = tuple[int, bool, bool]
"""A model's blood and infection, whether it is Down, and whether its TOUGH is spent."""
UNHURT: Plight = (0, False, False)


def plight_of(status: Status) -> Plight:
    return min(6, status.blood + status.infection), status.down, status.tough_used


@dataclass(frozen=True)
class Chances:
    """By the case of the attack, as a `View` gives it."""

    shots: Sequence[Floats]
    """For each of the duel's guns."""
    fight: float
    charge: Floats
    menace: Floats
    """The best that it could do in one activation, with a move first."""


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
    def chances(self, plight: Plight) -> Chances:
        shots = [self._by_case(gun, plight) for gun in self.guns]
        fight = self._fight(plight)
        unseen = self._rules.book.may_charge_unseen * self._unseen
        charge = np.outer([unseen, *[1.0] * len(SIGHTS)], self.charge_chances * fight)
        menace = charge.copy()
        menace[0] = np.maximum(charge[0], _ROUND_A_CORNER * charge[1])
        menace[:, : int(MELEE_RANGE) + 1] = fight
        for gun, table in zip(self.guns, shots, strict=True):
            now = table.reshape(-1, INCHES)
            nearer = np.maximum(0, _GAPS - max(0, int(self._traits.move) - 1))
            moved = np.maximum(now, now[:, nearer] * (0.3 if gun.heavy else 0.9))
            moved[0] = _ROUND_A_CORNER * moved[1] * (0.3 if gun.heavy else 1)
            menace[:, 2:] = np.maximum(menace, moved)[:, 2:]
        return Chances(shots, fight, charge.ravel(), menace.ravel())

    @cached_property
    def _unseen(self) -> float:
        return chance_to_pass(self._state, self._attacker, "unseen")

    @cached_property
    def charge_chances(self) -> Floats:
        """Over open ground, by the whole inches between the two."""
        inches, shares = np.transpose(charge_odds(self._state, self._attacker))
        reaches = (_GAPS[:, None] - MELEE_RANGE <= inches) @ shares
        return np.asarray(reaches * (_GAPS <= MAX_CHARGE))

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

    def _by_case(self, gun: Gun, plight: Plight) -> Floats:
        shot, table = self._shot(gun.weapon), np.zeros((1 + len(SIGHTS), INCHES))
        pool, wounds = shot.pool(self._state), self._wounds(shot.blow, plight)
        if "FLAMETHROWER" in self._traits.keywords(gun.weapon):
            pool = changed(pool, passed=True)
        long, cover, high = self._changes(gun.weapon)
        for way, (covered, above) in enumerate(SIGHTS, start=1):
            for reach, dice in ((gun.range, long), (short_range(gun.range), 0)):
                once = _expected(pool, dice + cover * covered + high * above, wounds)
                table[way, : int(reach) + 1] = 1 - (1 - once) ** gun.shots
        if gun.blast:
            table[:, : int(gun.blast) + 1] = 0
        return table.ravel() * (shot.why_not is None)

    @derived_many(64)
    def strike(self, weapon: Weapon | None, off_hand: bool, plight: Plight) -> float:
        acting = Acting(model=self._attacker.id)
        blow = melee_blow(self._state, self._attacker, weapon, self._target, acting, off_hand)
        modifiers = melee_modifiers(self._state, blow, acting, off_hand=off_hand)
        pool = blow.pool(self._state, modifiers, standing_up=True)
        once = _expected(pool, 0, self._wounds(blow, plight))
        return 1 - (1 - once) ** max(1, self._traits.keywords(weapon).count("CLEAVE"))

    def _fight(self, plight: Plight) -> float:
        if why_not_strike(self._state, self._attacker):
            return 0.0
        held: Sequence[Weapon | None] = self._traits.melee_weapons or (None,)
        first, *rest = sorted(held, key=lambda weapon: -self.strike(weapon, False, plight))
        second = max((self.strike(weapon, True, plight) for weapon in rest), default=0.0)
        return 1 - (1 - self.strike(first, False, plight)) * (1 - second)

    @derived
    def _in(self, plight: Plight) -> State:
        status = Status(blood=plight[0], down=plight[1], tough_used=plight[2])
        return replace(self._state, rules=replace(self._rules, models={self._target.id: status}))

    def _wounds(self, blow: Blow, plight: Plight) -> tuple[float, float]:
        """Of a hit and of a critical hit, with the target's markers spent on them."""
        state, (markers, down, _) = self._in(plight), plight
        worth = {**WOUNDS, "down": _DOWN_AGAIN} if down else WOUNDS
        found = []
        for critical in (False, True):
            harm = blow.harm(state, critical=critical)
            if markers >= harm.bloodbath_price:
                harm = harm.as_bloodbath(state)
            elif markers:
                spent = Modifier("blood", verbatim(""), min(markers, _MOST_SPENT))
                harm = changed(harm, dice=[*harm.dice, spent])
            odds = harm.odds(rules_of(state).book)
            blood = len(harm.bloody) * WOUNDS["minor"] * (1 - odds["out"])
            found.append(min(1.0, blood + sum(worth[each] * p for each, p in odds.items())))
        return found[0], found[1]


def _expected(pool: Pool, more_dice: int, wounds: tuple[float, float]) -> float:
    odds = pool.odds(sum_of(pool.modifiers) + more_dice)
    return odds["success"] * wounds[0] + odds["critical"] * wounds[1]


def _stand_in(model: Figure, number: int, x: float) -> Figure:
    bare = Figure(id=number, name="", side=number, at=(_LINE + x, _LINE), sheet=model.sheet)
    return replace(bare, base_mm=model.base_mm, height=model.height)
