"""What a blow is worth. These are the player's estimates, and never a rule."""

from functools import lru_cache

from engine.mat import Figure, Mat
from engine.mat.model.figures import OUT_OF_THE_FIGHT
from engine.myst.damage import blow_with
from engine.myst.measure import straight_between
from engine.myst.odds import chance_to_beat, chance_to_win
from engine.myst.sheet import Armour, Character, DamageType, Deed, Extent, Weapon, sheet_of
from engine.myst.wounds import LOCATION_SHARES
from engine.play import read_formula
from engine.play.dice import distribution

_SHARES: dict[Extent, float] = {"total": 1.0, "any": 0.4, **dict(LOCATION_SHARES.items())}
"""About how much of all the damage taken counts towards a limit."""
_MOST_EXACT = 200
IN_A_DUEL = 0.5
"""One against one, only the holder of priority strikes."""


def usable(figure: Figure, *, ranged: bool) -> list[Weapon]:
    """Its weapons of one kind that have their dice, and whose abilities it has."""
    sheet = sheet_of(figure)
    armed = (each for each in sheet.weapons if each.ranged == ranged and each.damage)
    return [each for each in armed if sheet.bonus(each.skill) is not None]


def attack_bonus(figure: Figure, weapon: Weapon) -> int:
    return (sheet_of(figure).bonus(weapon.skill) or 0) + (0 if weapon.ranged else weapon.reach)


def mean_damage(attacker: Figure, weapon: Weapon, target: Figure) -> float:
    """Of one hit, after armour."""
    blow = blow_with(attacker, weapon, None)
    return _mean_damage(blow.dice, blow.bonus, blow.damage_type, sheet_of(target).armour)


def spell_damage(spell: Deed, target: Figure) -> float:
    return _mean_damage(spell.damage, 0, spell.damage_type, sheet_of(target).armour)


@lru_cache(maxsize=4096)
def _mean_damage(
    formula: str, bonus: int, against: DamageType | None, armour: tuple[Armour, ...]
) -> float:
    dice, wearer = read_formula(formula), Character(armour=armour)
    totals = {dice.count * (dice.sides + 1) / 2: 1.0}
    if 0 < dice.count * dice.sides <= _MOST_EXACT:
        totals = {total: float(p) for total, p in distribution(dice.count, dice.sides).items()}
    return sum(
        share * chance * max(0, total + dice.bonus + bonus - wearer.protection(location, against))
        for location, share in LOCATION_SHARES.items()
        for total, chance in totals.items()
    )


def melee_harm(attacker: Figure, weapon: Weapon, target: Figure) -> float:
    """The damage to expect from one attack."""
    sheet = sheet_of(target)
    hits = chance_to_win(attack_bonus(attacker, weapon), sheet.bonus(sheet.defence) or 0)
    return hits * mean_damage(attacker, weapon, target)


def best_blow(attacker: Figure, target: Figure) -> tuple[float, Weapon | None]:
    """With the weapon that gives it. None if it has nothing to fight with at close quarters."""
    blows = ((melee_harm(attacker, each, target), each) for each in usable(attacker, ranged=False))
    return max(blows, key=lambda blow: blow[0], default=(0.0, None))


def chance_of_priority(figure: Figure, rival: Figure) -> float:
    own, theirs = best_blow(figure, rival)[1], best_blow(rival, figure)[1]
    if own is None or theirs is None:
        return float(own is not None)
    return chance_to_beat(attack_bonus(figure, own), attack_bonus(rival, theirs))


def toughness(figure: Figure) -> float:
    """About how much more damage puts it out of the fight."""
    sheet = sheet_of(figure)
    limits = (each for each in sheet.wound_limits if each.condition == OUT_OF_THE_FIGHT)
    left = ((each.damage - sheet.damage_in(each.where)) / _SHARES[each.where] for each in limits)
    return max(1.0, min(left, default=1000.0))


def is_outclassed(mat: Mat, figure: Figure) -> bool:
    """At close quarters it does less than half of what the best of its side does."""
    friends, foes = [f for f in mat.fighters() if f.side == figure.side], mat.enemies_of(figure)
    if len(friends) < 2 or not foes:
        return False
    foe = min(foes, key=lambda each: straight_between(mat, figure, each))
    own = best_blow(figure, foe)[0]
    return any(2 * own < best_blow(each, foe)[0] for each in friends)


def worth(target: Figure, to: Figure) -> float:
    """Of a point of damage on an enemy: most on one who is dangerous and nearly down."""
    shots = (mean_damage(target, each, to) / 2 for each in usable(target, ranged=True))
    return (2 + max([best_blow(target, to)[0], *shots])) / toughness(target)
