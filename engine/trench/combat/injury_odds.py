"""What an injury roll is made of, and its odds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.mat import EPSILON, Figure
from engine.play import Chance, Message, msg, verbatim
from engine.trench.dice import CRITICAL, SUCCESS, Injury, chance_of, injury_odds
from engine.trench.editions import Edition
from engine.trench.events import UNCAUSED, Cause, Source, attack_by, caused_by
from engine.trench.keywords import Keywords, read_keywords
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
    cause: Cause = UNCAUSED


@dataclass(frozen=True)
class Blow:
    """An attack as its target meets it."""

    attacker: Figure
    weapon: Weapon | None
    target: Figure
    melee: bool = False
    dice: Sequence[Modifier] = ()
    """Injury dice for the circumstances, such as a diving charge."""
    facts: frozenset[str] = frozenset()

    @property
    def keywords(self) -> Keywords:
        return keywords_of(self.attacker, self.weapon).against(keywords_of(self.target))

    @property
    def weapon_name(self) -> Message:
        return verbatim(self.weapon.name) if self.weapon else msg("trench.dice.unarmed")

    def cause(self, rules: TrenchRules, *, critical: bool = False) -> Cause:
        cause = attack_by(rules, self.attacker, self.weapon, self.facts, melee=self.melee)
        return cause.adding(critical=critical)

    def harm(self, rules: TrenchRules, *, critical: bool = False) -> Harm:
        dice = [*self.dice, _down_die(rules, self.target, melee=self.melee)]
        cause = self.cause(rules, critical=critical)
        return _harm(rules, self.target, self.keywords, self.weapon_name, dice, cause)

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


def terrain_harm(
    rules: TrenchRules,
    model: Figure,
    fall: float = 0.0,
    keywords: tuple[str, ...] = (),
    *,
    source: Source = "terrain",
    by: Figure | None = None,
) -> Harm:
    fall_dice = math.floor(fall / _FALL_STEP + EPSILON)
    dice = [
        Modifier("fall", msg("trench.dice.fall", inches=round(fall, 1)), fall_dice),
        _down_die(rules, model, melee=False),
    ]
    felt = read_keywords(keywords).against(keywords_of(model))
    cause = caused_by(source, by, inches=fall, keywords=keywords)
    return _harm(rules, model, felt, msg("trench.danger.cause"), dice, cause)


def _harm(
    rules: TrenchRules,
    target: Figure,
    keywords: Keywords,
    source: Message,
    dice: Sequence[Modifier],
    cause: Cause,
) -> Harm:
    critical = "critical" in cause.facts
    critical_dice = critical * (2 if "CRITICAL" in keywords else 1)
    bare = "IGNORE ARMOUR" in keywords or (critical and "IGNORE ARMOUR ON CRITICAL" in keywords)
    armour = 0 if bare else profile_of(target).armour
    pierced = min(-armour, keywords.count("ARMOUR PIERCING"))
    fireproof = rules.book.demons_negate_fire and "DEMONIC" in keywords_of(target)
    return Harm(
        dice=present(
            Modifier("weapon", source, keywords.count("INJURY DICE")),
            Modifier("critical", msg("trench.dice.critical"), critical_dice),
            *dice,
        ),
        flat=present(
            Modifier("armour", msg("trench.dice.armour"), armour),
            Modifier("piercing", msg("trench.dice.piercing"), pierced),
            Modifier("weapon_flat", source, keywords.count("INJURY MODIFIER")),
        ),
        deadly="DEADLY" in keywords,
        bloody=tuple(k for k in _BLOODY if k in keywords and not (fireproof and k == "FIRE")),
        cause=cause,
    )


def _down_die(rules: TrenchRules, target: Figure, *, melee: bool) -> Modifier:
    applies = rules.status(target.id).down and (melee or not rules.book.down_die_only_in_melee)
    return Modifier("target_down", msg("trench.dice.target_down"), int(applies))


def flat_modifier(book: Edition, points: int) -> int:
    return int(max(points, book.worst_injury_modifier))


def dice_kept(*, deadly: bool, bloodbath: bool) -> int:
    return 2 + deadly + bloodbath


def saved_by(
    rules: TrenchRules, model: Figure, *, bloodbath: bool = False
) -> Literal["GOLEM", "TOUGH"] | None:
    """The keyword that would turn its Out of Action into Down."""
    keywords = keywords_of(model)
    if "GOLEM" in keywords and not bloodbath:
        return "GOLEM"
    return "TOUGH" if "TOUGH" in keywords and not rules.status(model.id).tough_used else None


def harm_odds(
    rules: TrenchRules, target: Figure, harm: Harm, *, bloodbath: bool = False
) -> dict[Injury, float]:
    keep = dice_kept(deadly=harm.deadly, bloodbath=bloodbath)
    odds = injury_odds(sum_of(harm.dice), flat_modifier(rules.book, sum_of(harm.flat)), keep)
    if saved_by(rules, target, bloodbath=bloodbath):
        odds["down"], odds["out"] = odds["down"] + odds["out"], 0.0
    return odds
