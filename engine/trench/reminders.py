"""What the GM is reminded of beside a roll: the rules that the app does not apply."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.mat import Figure
from engine.play import Message, State, msg, name_of, verbatim
from engine.play.sentences.clauses import NamedRule
from engine.trench.clauses.models import Nearby
from engine.trench.clauses.modifiers import Remind, reminder_of
from engine.trench.keywords import read_keywords
from engine.trench.modifiers_for import Context, modifiers_for
from engine.trench.profiles import profile_of
from engine.trench.rule_texts import aura_in, is_english, passage


@dataclass(frozen=True)
class Concerned:
    """An ability of a model in a roll, or an aura that reaches one."""

    owner: Figure
    rule: NamedRule
    as_target: bool = False
    aura: Nearby | None = None

    def passage(self, context: Context) -> str | None:
        weapon, weapons = context.cause.weapon, profile_of(self.owner).weapons
        # A weapon's rule is for its own attacks, unless it says that it guards its bearer.
        named = [each for each in weapons if each.name == self.rule.name]
        if named and not (is_english(self.rule.text) if self.as_target else weapon in named):
            return None
        return passage(self.rule.text, context, as_target=self.as_target)


def is_left_to_the_gm(rule: NamedRule) -> bool:
    return all(set(each.effects) <= {Remind()} for each in rule.sentences)


def models_in(state: State, context: Context) -> list[tuple[Figure, bool]]:
    """With whether each is the roll's target."""
    rollers = [(event.actor, False) for event in context.events(state)[0] if event.actor]
    target = context.target
    return [*rollers, *([(target, True)] if target and state.mat.find(target.id) else [])]


def concerned(state: State, context: Context) -> Iterator[Concerned]:
    """Older files hold abilities among the keywords, with no text."""
    models = models_in(state, context)
    for model, as_target in models:
        profile = profile_of(model)
        names = read_keywords(profile.keywords).reminders
        for rule in (*profile.abilities, *(NamedRule(name=name) for name in names)):
            if aura_in(rule.text) is None or "morale" in context.rolls:
                yield Concerned(model, rule, as_target)
    for owner in state.mat.figures_in_play() if "morale" not in context.rolls else ():
        for rule in profile_of(owner).abilities:
            if aura := aura_in(rule.text):
                reached = (target for m, target in models if aura.reaches(state, owner, m))
                yield from (Concerned(owner, rule, as_target, aura) for as_target in reached)


def reminders(state: State, context: Context) -> tuple[Message, ...]:
    """For the model that rolls, and for its target."""
    weapon, names = context.cause.weapon, dict[Figure, list[str]]()
    notes: dict[str, Message] = {}
    for each in concerned(state, context):
        text = None if each.rule.sentences else each.passage(context)
        if text:
            notes.setdefault(each.rule.name + text, reminder_of(each.owner, each.rule.name, text))
        elif text is not None and "morale" not in context.rolls:
            names.setdefault(each.owner, []).append(each.rule.name)
    if weapon is not None and context.roller is not None:
        names.setdefault(context.roller, []).extend(read_keywords(weapon.keywords).reminders)
    bearing = modifiers_for(state, context)
    asked = (c for c in (*bearing.own, *bearing.theirs) if Remind() in c.sentence.effects)
    guess = weapon is not None and weapon.guessed and not context.injury
    return (
        *(
            msg("trench.roll.reminder", name=name_of(model), words=tuple(map(verbatim, once)))
            for model, words in names.items()
            if (once := dict.fromkeys(words))
        ),
        *notes.values(),
        *(reminder_of(cause.owner, cause.rule.name, cause.rule.text) for cause in asked),
        *([msg("trench.roll.guessed", weapon=verbatim(weapon.name))] if weapon and guess else []),
    )
