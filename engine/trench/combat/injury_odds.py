"""What an injury roll is made of, and its odds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.mat import EPSILON, Figure
from engine.play import Chance, Message, msg, verbatim
from engine.trench.dice import CRITICAL, SUCCESS, Injury, chance_of, injury_odds
from engine.trench.editions import Edition
from engine.trench.keywords import Keywords
from engine.trench.profiles import Weapon, keywords_of, profile_of
from engine.trench.rolls import Modifier, present, sum_of
from engine.trench.state import TrenchRules

_BLOODY = ("FIRE", "GAS", "SHRAPNEL")
_FALL_STEP = 3


@dataclass(frozen=True)
class Harm:
    dice: Sequence[Modifier]
    flat: Sequence[Modifier]
    deadly: bool = False
    bloody: tuple[str, ...] = ()
    """The keywords that each leave one more blood marker."""


@dataclass(frozen=True)
class Blow:
    """An attack as its target meets it."""

    attacker: Figure
    weapon: Weapon | None
    target: Figure
    melee: bool = False
    dice: Sequence[Modifier] = ()
    """Injury dice for the circumstances, such as a diving charge."""

    @property
    def keywords(self) -> Keywords:
        return keywords_of(self.attacker, self.weapon).against(keywords_of(self.target))

    @property
    def weapon_name(self) -> Message:
        return verbatim(self.weapon.name) if self.weapon else msg("trench.dice.unarmed")

    def harm(self, rules: TrenchRules, *, critical: bool = False) -> Harm:
        keywords = self.keywords
        critical_dice = critical * (2 if "CRITICAL" in keywords else 1)
        bare = "IGNORE ARMOUR" in keywords or (critical and "IGNORE ARMOUR ON CRITICAL" in keywords)
        armour = 0 if bare else profile_of(self.target).armour
        pierced = min(-armour, keywords.count("ARMOUR PIERCING"))
        return Harm(
            dice=present(
                Modifier("weapon", self.weapon_name, keywords.count("INJURY DICE")),
                Modifier("critical", msg("trench.dice.critical"), critical_dice),
                *self.dice,
                _down_die(rules, self.target, melee=self.melee),
            ),
            flat=present(
                Modifier("armour", msg("trench.dice.armour"), armour),
                Modifier("piercing", msg("trench.dice.piercing"), pierced),
                Modifier("weapon_flat", self.weapon_name, keywords.count("INJURY MODIFIER")),
            ),
            deadly="DEADLY" in keywords,
            bloody=tuple(keyword for keyword in _BLOODY if keyword in keywords),
        )

    def odds(self, rules: TrenchRules, net: int) -> tuple[Chance, ...]:
        """Of an attack with so many net dice, through to its injury, with no markers spent then."""
        hit, critical = chance_of(SUCCESS, net), chance_of(CRITICAL, net)
        plain, better = (
            harm_odds(rules, self.target, self.harm(rules, critical=each)) for each in (False, True)
        )
        ends: tuple[Injury, ...] = ("down", "out")
        down, out = ((hit - critical) * plain[end] + critical * better[end] for end in ends)
        return (
            Chance(msg("trench.odds.hit"), hit, "good"),
            Chance(msg("trench.odds.critical"), critical),
            Chance(msg("trench.injury.down"), down),
            Chance(msg("trench.injury.out"), out),
        )


def terrain_harm(rules: TrenchRules, model: Figure, fall: float = 0.0) -> Harm:
    fall_dice = math.floor(fall / _FALL_STEP + EPSILON)
    return Harm(
        dice=present(
            Modifier("fall", msg("trench.dice.fall", inches=round(fall, 1)), fall_dice),
            _down_die(rules, model, melee=False),
        ),
        flat=present(Modifier("armour", msg("trench.dice.armour"), profile_of(model).armour)),
    )


def _down_die(rules: TrenchRules, target: Figure, *, melee: bool) -> Modifier:
    applies = rules.status(target.id).down and (melee or not rules.book.down_die_only_in_melee)
    return Modifier("target_down", msg("trench.dice.target_down"), int(applies))


def flat_modifier(book: Edition, points: int) -> int:
    return int(max(points, book.worst_injury_modifier))


def dice_kept(*, deadly: bool, bloodbath: bool) -> int:
    return 2 + deadly + bloodbath


def is_tough(rules: TrenchRules, model: Figure) -> bool:
    return "TOUGH" in keywords_of(model) and not rules.status(model.id).tough_used


def harm_odds(
    rules: TrenchRules, target: Figure, harm: Harm, *, bloodbath: bool = False
) -> dict[Injury, float]:
    keep = dice_kept(deadly=harm.deadly, bloodbath=bloodbath)
    odds = injury_odds(sum_of(harm.dice), flat_modifier(rules.book, sum_of(harm.flat)), keep)
    if is_tough(rules, target):
        odds["down"], odds["out"] = odds["down"] + odds["out"], 0.0
    return odds
