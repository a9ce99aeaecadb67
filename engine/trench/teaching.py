"""Teaching an ability from a die that the GM has added by hand."""

import re
from collections.abc import Sequence
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Mat
from engine.play import State
from engine.play.sentences.clauses import Do, If, NamedRule, Occasion, Sentence, When
from engine.play.table import Table, Unobtrusive
from engine.trench.clauses.conditions import AttackHas, AttackIs, ModelHas, ModelIs, WeaponIs
from engine.trench.clauses.models import Whom
from engine.trench.clauses.modifiers import Dice, InjuryDice, InjuryPoints
from engine.trench.clauses.weighed import Attacked, InjuryRoll, RollKind, Rolls
from engine.trench.events import AttackFact
from engine.trench.keywords import PLAIN, TAGS, is_of_a_model, is_tag
from engine.trench.modifiers_for import Context
from engine.trench.profiles import Profile, profile_of
from engine.trench.reminders import Concerned, concerned, models_in
from engine.trench.rule_texts import exceptions_in, is_of_every_roll, kind_of_attack, says
from engine.trench.state import rules_of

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


def pupils(state: State, context: Context, amount: int) -> list[Concerned]:
    """The abilities that may give so many dice, the likeliest first. Those with no name are new."""

    def unlikely(each: Concerned) -> tuple[bool, ...]:
        said = each.passage(context)
        gives_them = says(said or "", rf"{'[+]' if amount > 0 else '[-−–]'} ?{abs(amount)}")
        helps_owner = each.as_target == (amount < 0)
        return bool(each.rule.sentences), said is None, not gives_them, not said, not helps_owner

    models = models_in(state, context)[:2]
    new = [Concerned(model, NamedRule(name=""), as_target) for model, as_target in models]
    return [*sorted(concerned(state, context), key=unlikely), *sorted(new, key=unlikely)]


def conditions_of(state: State, context: Context, pupil: Concerned) -> dict[If, bool]:
    """What is so of this roll, and whether the ability's text makes that look like its reason."""
    text, cause = pupil.passage(context) or "", context.cause
    exceptions = exceptions_in(text)
    plain = text.replace(exceptions, "")
    found: dict[If, bool] = {}
    if cause.is_attack:
        kind: AttackFact = "melee" if "melee" in cause.facts else "ranged"
        found[AttackIs(fact=kind)] = not text or kind_of_attack(plain) is not None
    found |= {AttackIs(fact=f): says(plain, word) for f, word in _FACTS.items() if f in cause.facts}
    if cause.weapon is not None and not pupil.as_target:
        name = cause.weapon.name
        found[WeaponIs(name=name)] = name == pupil.rule.name or says(plain, re.escape(name))
    other = context.roller if pupil.as_target else context.target
    if other is not None and rules_of(state).status(other.id).down:
        found[ModelIs(whom="other")] = "Down" in plain
    for part, so in ((plain, True), (exceptions, False)):
        named = [each for each in (*TAGS, *PLAIN) if re.search(rf"(?<!NEGATE )\b{each}\b", part)]
        of_models = [each for each in named if is_tag(each) or is_of_a_model(each)]
        if keywords := [each for each in named if each not in of_models]:
            found[AttackHas(so=so, keyword=", ".join(keywords))] = True
        if of_models := [each for each in of_models if each != "ACTION"]:
            whom: Whom = "it" if pupil.aura else "other"
            found[ModelHas(so=so, whom=whom, keyword=", ".join(of_models))] = True
    # One that does not hold now cannot be why the GM added the die.
    event = context.events(state)[pupil.as_target][0]
    occasion = Occasion(state, event, pupil.rule, 0, pupil.owner)
    return {condition: on for condition, on in found.items() if condition.holds(occasion)}


def lesson(
    context: Context, pupil: Concerned, conditions: Sequence[If], dice: int, points: int = 0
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


def _when(context: Context, pupil: Concerned, *, melee: bool, ranged: bool) -> When:
    attack = Attacked("fight" if melee else "shoot" if ranged else "attack")
    if context.injury:
        role = InjuryRoll("suffers" if pupil.as_target else "makes")
        causes = [attack.attack] if melee or ranged else {"fall", "terrain"} & {*context.rolls}
        return replace(role, cause=next(iter(causes), "anything"))
    if pupil.as_target:
        return attack
    if "any" in context.rolls and is_of_every_roll(pupil.rule.text):
        return Rolls("any")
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
