"""Teaching an ability from a die that the GM has added by hand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat
from engine.play import State
from engine.play.sentences.clauses import Do, If, NamedRule, Sentence, When
from engine.play.table import Table, Unobtrusive
from engine.trench.clauses.conditions import AttackHas, AttackIs, ModelHas, ModelIs, WeaponIs
from engine.trench.clauses.models import Nearby
from engine.trench.clauses.modifiers import Dice, InjuryDice, InjuryPoints
from engine.trench.clauses.weighed import Attacked, InjuryRoll, RollKind, Rolls
from engine.trench.events import AttackFact
from engine.trench.keywords import PLAIN, read_keywords
from engine.trench.modifiers_for import Context
from engine.trench.profiles import MAX_RANGE, Profile, profile_of
from engine.trench.reminders import passage
from engine.trench.state import rules_of
from engine.trench.traits import keywords_now

_FACTS: dict[AttackFact, str] = {
    "long": r"long range",
    "short": r"short range",
    "cover": r"\bcover|obstacle",
    "elevated": r"elevat|high(er)? ground",
    "charged": r"\bcharg",
    "dive": r"\bdiv(e|ing)",
    "off_hand": r"off.hand",
    "critical": r"critical",
    "parting": r"retreat",
}
_AURA = re.compile(r"(friendly|enemy|friends?|enem(?:y|ies))[^.]*?within ([0-9]{1,2})", re.I)
_EXCEPTION = re.compile(r"\b(?:unless|except|not appl|does not|do not)[^.]*", re.I)


@dataclass(frozen=True)
class Pupil:
    """An ability that the die may be a rule of. One with no name is still to be made."""

    model: Figure
    rule: NamedRule
    as_target: bool = False
    aura: Nearby | None = None


def pupils(state: State, context: Context) -> list[Pupil]:
    """The likeliest first: those left to the GM whose text speaks of this roll."""
    roller, target = context.roller, context.target
    rollers = [roller] if roller else [event.actor for event in context.events(state)[0]]
    own = [(each, False) for each in rollers if each]
    if target is not None and state.mat.find(target.id):
        own.append((target, True))
    found = [Pupil(m, rule, as_target) for m, as_target in own for rule in _abilities_of(m)]
    found = [*_auras(state, own), *found] if roller or target else found

    def unlikely(each: Pupil) -> tuple[bool, int]:
        said = passage(each.rule, context, as_target=each.as_target)
        return bool(each.rule.sentences), 2 if said is None else not said

    new = [Pupil(model, NamedRule(name=""), as_target) for model, as_target in own[:2]]
    return [*sorted(found, key=unlikely), *new]


def _abilities_of(model: Figure) -> list[NamedRule]:
    profile = profile_of(model)
    among_keywords = (NamedRule(name=name) for name in read_keywords(profile.keywords).reminders)
    return [*profile.abilities, *among_keywords]


def _auras(state: State, own: Sequence[tuple[Figure, bool]]) -> Iterator[Pupil]:
    """Abilities of anyone near enough, going by the distance that their text gives."""
    for owner in state.mat.figures_in_play():
        for rule in profile_of(owner).abilities:
            if not rule.sentences and (said := _AURA.search(rule.text)):
                friendly = said[1].lower().startswith("friend")
                aura = Nearby("friend" if friendly else "enemy", min(float(said[2]), MAX_RANGE))
                reached = (pair for pair in own if aura.reaches(state, owner, pair[0]))
                yield from (Pupil(owner, rule, as_target, aura) for _, as_target in reached)


def conditions_of(state: State, context: Context, pupil: Pupil) -> dict[If, bool]:
    """What is so of this roll, and whether the ability's text makes that look like its reason."""
    text, facts, cause = pupil.rule.text, context.cause.facts, context.cause

    def says(pattern: str) -> bool:
        return re.search(pattern, text, re.I) is not None

    found: dict[If, bool] = {}
    if cause.is_attack:
        kind: AttackFact = "melee" if "melee" in facts else "ranged"
        either = says(r"\battack|\binjur") and says(r"\bmelee") == says(r"\branged|\bshoot")
        found[AttackIs(fact=kind)] = not either
    found |= {AttackIs(fact=fact): says(word) for fact, word in _FACTS.items() if fact in facts}
    if cause.weapon is not None and not pupil.as_target:
        name = cause.weapon.name
        found[WeaponIs(name=name)] = name == pupil.rule.name or says(re.escape(name))
    if (other := context.roller if pupil.as_target else context.target) is not None:
        if rules_of(state).status(other.id).down:
            found[ModelIs(whom="other")] = says(r"\bdown\b")
        keywords = keywords_now(state, other)
        named = (each for each in (*sorted(keywords.tags), *keywords.sizes) if each in text)
        found |= {ModelHas(whom="other", keyword=each): True for each in named}
    if pupil.as_target:
        exceptions = " ".join(_EXCEPTION.findall(text))
        spared = (AttackHas(so=False, keyword=each) for each in PLAIN if each in exceptions)
        found |= dict.fromkeys(spared, True)
    return found


def lesson(
    context: Context, pupil: Pupil, conditions: Sequence[If], dice: int, points: int = 0
) -> Sentence:
    """Whether the attack is melee or ranged goes into its `when`, where it reads better."""
    melee, ranged = (AttackIs(fact=each) in conditions for each in ("melee", "ranged"))
    kept = (each for each in conditions if each not in (AttackIs(), AttackIs(fact="ranged")))
    amounts: list[Do] = [InjuryDice(dice) if context.injury else Dice(dice)] * bool(dice)
    return Sentence(
        when=_when(context, pupil, melee=melee, ranged=ranged),
        who=pupil.aura,
        conditions=tuple(kept),
        effects=(*amounts, *[InjuryPoints(points)] * bool(points)),
    )


def _when(context: Context, pupil: Pupil, *, melee: bool, ranged: bool) -> When:
    attack = Attacked("fight" if melee else "shoot" if ranged else "attack")
    if context.injury:
        role = InjuryRoll("suffers" if pupil.as_target else "makes")
        causes = [attack.attack] if melee or ranged else {"fall", "terrain"} & {*context.rolls}
        return replace(role, cause=next(iter(causes), "anything"))
    if pupil.as_target:
        return attack
    if "attack" in context.rolls:
        return Rolls(attack.attack)
    return replace(Rolls(), roll=next(k for k in context.rolls if k in get_args(RollKind)))


class Teach(Struct, Unobtrusive, frozen=True):
    """Gives models new abilities, in the prepared start too: a rehearsal does not untrain them.

    An open prompt gains their lines. Dice that have fallen stay as they were.
    """

    profiles: dict[int, Profile]
    """By model. Only their abilities and keywords are taken."""

    def run(self, table: Table) -> None:
        state, start = table.state, table.state.start
        start = start and replace(start, mat=self._taught(start.mat))
        table.state = replace(state, mat=self._taught(state.mat), start=start)

    def _taught(self, mat: Mat) -> Mat:
        return mat.put(
            *(
                replace(model, sheet=replace(own, abilities=new.abilities, keywords=new.keywords))
                for model in mat.figures
                for own, new in [(profile_of(model), self.profiles.get(model.id))]
                if new is not None
            )
        )
