"""What an injury roll is made of, and its odds."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from engine.mat import EPSILON, Figure
from engine.play import Chance, Message, State, msg, verbatim
from engine.trench.clauses.modifiers import (
    Characteristic,
    Ignore,
    InjuryDice,
    InjuryPoints,
    TreatAs,
)
from engine.trench.dice import INJURIES, Injury, Outcome, injury_odds, rerolled
from engine.trench.editions import Edition
from engine.trench.events import Cause, Source, attack_by, caused_by
from engine.trench.keywords import Keywords, read_keywords
from engine.trench.kit import armour_dice, proof_armour
from engine.trench.modifiers_for import Context, line_key, modifiers_for, rule_name, with_lines
from engine.trench.pools import (
    Modifier,
    Pool,
    present,
    rolled_again,
    success_roll,
    sum_of,
    weigh_pool,
    with_abilities,
)
from engine.trench.profiles import Weapon, profile_of
from engine.trench.state import TrenchRules, rules_of
from engine.trench.traits import Traits, each_once

_BLOODY = ("FIRE", "GAS", "SHRAPNEL")
_FALL_STEP = 3
_ROLLS: dict[Source, tuple[str, ...]] = {
    "fall": ("fall",),
    "terrain": ("terrain",),
    "mine": ("terrain",),
}
Saving = Literal["GOLEM", "TOUGH"]


@dataclass(frozen=True)
class Swap:
    """One result of the table that counts as another."""

    key: str
    """That of its line in the prompt, or its keyword."""
    reason: Message
    result: Injury
    instead: Injury


@dataclass(frozen=True)
class Harm:
    dice: Sequence[Modifier]
    flat: Sequence[Modifier]
    context: Context = field(compare=False)
    weigh: Callable[[State, Context], "Harm"] = field(compare=False)
    """The same roll in another state, or as a bloodbath."""
    deadly: bool = False
    bloody: tuple[str, ...] = ()
    """The keywords that each leave one more blood marker."""
    infects: bool = False
    bloodbath_price: int = 6
    keeps_blood: bool = False
    """None of the target's blood may be spent on it."""
    summed: int = 2
    swaps: tuple[Swap, ...] = ()
    """In the order that they apply."""
    again: tuple[tuple[str, str], ...] = ()
    """Each result that is rolled again, with the line that says so."""

    @property
    def cause(self) -> Cause:
        return self.context.cause

    @property
    def keep(self) -> int:
        return self.summed + self.deadly + ("bloodbath" in self.cause.facts)

    def as_bloodbath(self, state: State) -> "Harm":
        return self.weigh(state, replace(self.context, cause=self.cause.adding(bloodbath=True)))

    def swapped(self, result: Injury) -> tuple[Injury, list[Swap]]:
        """What that result of the table comes to, and by which swaps."""
        made = []
        for swap in self.swaps:
            if swap.result == result:
                result = swap.instead
                made.append(swap)
        return result, made

    def odds(self, book: Edition) -> dict[Injury, float]:
        rolled = injury_odds(sum_of(self.dice), flat_modifier(book, sum_of(self.flat)), self.keep)
        odds = dict.fromkeys(INJURIES, 0.0)
        for result, share in rerolled(rolled, dict(self.again)).items():
            odds[self.swapped(result)[0]] += share
        return odds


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
    ticks: Mapping[str, bool] = field(default_factory=dict)
    """The abilities' lines, as they were on the roll to hit."""

    @property
    def weapon_name(self) -> Message:
        return verbatim(self.weapon.name) if self.weapon else msg("trench.dice.unarmed")

    def cause(self, rules: TrenchRules, *, critical: bool = False) -> Cause:
        cause = attack_by(rules, self.attacker, self.weapon, self.facts, melee=self.melee)
        return cause.adding(critical=critical)

    def _context(self, state: State, *, critical: bool = False) -> Context:
        rolls = ("attack", "fight" if self.melee else "shoot")
        cause = self.cause(rules_of(state), critical=critical)
        return Context(self.attacker, rolls, self.target, cause, ticks=self.ticks)

    def traits(self, state: State) -> tuple[Traits, Traits]:
        """The attacker's and the target's, on the roll to hit."""
        bearing = modifiers_for(state, self._context(state))
        return bearing.of_roller(self.attacker), bearing.of_target(self.target)

    def keywords(self, state: State) -> Keywords:
        own, theirs = self.traits(state)
        return own.keywords(self.weapon).against(theirs.keywords())

    def to_hit(self, state: State) -> Context:
        return success_roll(state, self._context(state), risky="RISKY" in self.keywords(state))

    def pool(self, state: State, modifiers: Iterable[Modifier], *, standing_up: bool) -> Pool:
        return weigh_pool(state, self.to_hit(state), modifiers, standing_up=standing_up)

    def harm(self, state: State, *, critical: bool = False) -> Harm:
        context = replace(self._context(state, critical=critical), injury=True)
        weigh = partial(_harm, self.target, self.weapon_name, self.dice)
        return weigh(with_lines(state, self.ticks), context)

    def odds(self, state: State, to_hit: dict[Outcome, float]) -> tuple[Chance, ...]:
        """Through to its injury, with no markers spent then."""
        book, hit, critical = rules_of(state).book, to_hit["success"], to_hit["critical"]
        plain, better = (self.harm(state, critical=each).odds(book) for each in (False, True))
        ends: tuple[Injury, ...] = ("down", "out")
        down, out = (hit * plain[end] + critical * better[end] for end in ends)
        return (
            Chance(msg("trench.odds.hit"), hit + critical, "good"),
            Chance(msg("trench.odds.critical"), critical),
            Chance(msg("trench.injury.down"), down),
            Chance(msg("trench.injury.out"), out),
        )


def terrain_harm(
    state: State,
    model: Figure,
    fall: float = 0.0,
    keywords: tuple[str, ...] = (),
    *,
    source: Source = "terrain",
    by: Figure | None = None,
    name: Message | None = None,
) -> Harm:
    """Any injury that no attack deals."""
    fall_dice = math.floor(fall / _FALL_STEP + EPSILON)
    dice = [Modifier("fall", msg("trench.dice.fall", inches=round(fall, 1)), fall_dice)]
    cause = caused_by(source, by, inches=fall, keywords=keywords)
    context = Context(by if source == "rule" else None, _ROLLS.get(source, ()), model, cause, True)
    return _harm(model, name or msg("trench.danger.cause"), dice, state, context)


def _harm(
    target: Figure, source: Message, dice: Sequence[Modifier], state: State, context: Context
) -> Harm:
    rules, cause, bearing = rules_of(state), context.cause, modifiers_for(state, context)
    theirs, profile = bearing.of_target(target), profile_of(target)
    keywords, own = read_keywords(cause.keywords), theirs.keywords()
    if cause.is_attack and cause.by is not None:
        keywords = bearing.of_roller(cause.by).keywords(cause.weapon)
    keywords, critical = keywords.against(own), "critical" in cause.facts
    bare = "IGNORE ARMOUR" in keywords or (critical and "IGNORE ARMOUR ON CRITICAL" in keywords)
    bare |= any(each.modifier == "armour" for _, each in bearing.on_the_roll(Ignore))
    proof = max(theirs.armour, proof_armour(profile))
    armour = proof if bare else theirs.armour
    pierced = min(proof - armour, keywords.count("ARMOUR PIERCING"))
    down = rules.status(target.id).down
    down &= "melee" in cause.facts or not rules.book.down_die_only_in_melee
    critical_dice = critical * (2 if "CRITICAL" in keywords else 1)
    kit = enumerate(armour_dice(profile, ignored=bare))
    all_dice = (
        Modifier("weapon", source, keywords.count("INJURY DICE")),
        Modifier("critical", msg("trench.dice.critical"), critical_dice),
        *dice,
        Modifier("target_down", msg("trench.dice.target_down"), int(down)),
        *(Modifier(f"kit {n}", verbatim(name), amount) for n, (name, amount) in kit),
    )
    flat = (
        Modifier("armour", msg("trench.dice.armour"), armour),
        Modifier("piercing", msg("trench.dice.piercing"), pierced),
        Modifier("weapon_flat", source, keywords.count("INJURY MODIFIER")),
    )
    saving = _saving(own, rules.status(target.id).tough_used, "bloodbath" in cause.facts)
    swaps = [Swap(saving, verbatim(saving), "out", "down")] if saving else []
    for rule, each in bearing.on_the_result(TreatAs):
        swaps.append(Swap(line_key(rule), rule_name(rule), each.result, each.instead))
    of_the_roll = [cause for cause, _ in bearing.on_the_roll(Characteristic)]
    changed = Traits(target, each_once(of_the_roll)).changed
    fireproof = rules.book.demons_negate_fire and "DEMONIC" in own
    return Harm(
        dice=with_abilities(bearing, all_dice, InjuryDice),
        flat=[*present(*flat), *with_abilities(bearing, (), InjuryPoints)],
        context=context,
        weigh=partial(_harm, target, source, dice),
        deadly="DEADLY" in keywords,
        bloody=tuple(k for k in _BLOODY if k in keywords and not (fireproof and k == "FIRE")),
        infects="INFECTION MARKERS" in keywords,
        bloodbath_price=int(changed("bloodbath", 3 if rules.status(target.id).down else 6)),
        keeps_blood=theirs.may("blood_spent"),
        summed=int(changed("injury_kept", 2)),
        swaps=tuple(swaps),
        again=rolled_again(bearing, INJURIES),
    )


def _saving(keywords: Keywords, tough_used: bool, bloodbath: bool) -> Saving | None:
    """The keyword that turns its Out of Action into Down."""
    if "GOLEM" in keywords:
        return None if bloodbath else "GOLEM"
    return "TOUGH" if "TOUGH" in keywords and not tough_used else None


def flat_modifier(book: Edition, points: int) -> int:
    return int(max(points, book.worst_injury_modifier))
