"""Who and what the three scenes share."""

from engine.myst import MystRules, Weapon
from examples import party
from examples.party import character, check

FOES = "The king's household"
HOUND = character(16, 17, 27, 0, Weapon(name="teeth", reach=1, damage="1d6", damage_type="cut"))
BRONZE = Weapon(name="bronze blade", reach=4, damage="1d8+1", damage_type="cut")
GUARD = character(9, 8, 29, 0, BRONZE)


def rules() -> MystRules:
    checks = (check("Bar the door", 36), check("Shift the slab", 42), check("Set the candle", 34))
    return party.rules(checks)
