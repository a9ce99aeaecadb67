"""The actions that abilities and the scenario's rules give a model."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from engine.mat import Figure, Piece, Token, Zone
from engine.mat.derived import derived
from engine.play import Message, State, Table, msg, name_of, verbatim
from engine.play.sentences.clauses import Event, NamedRule, Occasion
from engine.play.sentences.firing import can_begin, fire, key_of, occasions
from engine.trench.actions.legality import acting_now, why_not_take
from engine.trench.clauses.actions import ACTING, Action, AsAction
from engine.trench.clauses.gates import RollsFor
from engine.trench.kit import use_kit
from engine.trench.modifiers_for import line_key
from engine.trench.profiles import StandardAction
from engine.trench.scoring.markers import marker_of, told_apart


@dataclass(frozen=True)
class AbilityAction:
    occasion: Occasion
    replaces: StandardAction | None
    why_not: Message | None

    @property
    def key(self) -> str:
        """How `Acting.used` records it."""
        return line_key(self.occasion)

    @property
    def thing(self) -> int | None:
        thing = self.occasion.event.thing
        return None if thing is None else thing.id

    @property
    def risky(self) -> bool:
        return any(isinstance(e, RollsFor) and e.risky for e in self.occasion.sentence.effects)

    @property
    def label(self) -> Message:
        rule, thing = self.occasion.rule, self.occasion.event.thing
        if isinstance(thing, Token | Zone | Piece):
            at = told_apart(self.occasion.state, marker_of(self.occasion.state.mat, thing))
            return msg("trench.rule.at", rule=rule.name, at=at)
        actions = [n for n, each in enumerate(rule.sentences) if isinstance(each.when, Action)]
        if len(actions) == 1:
            return verbatim(rule.name)
        return verbatim(f"{rule.name} {actions.index(self.occasion.number) + 1}")


@derived
def _with_actions(state: State) -> list[tuple[Figure | None, NamedRule]]:
    rules = state.rules.named_rules(state.mat)
    return [each for each in rules if any(isinstance(s.when, Action) for s in each[1].sentences)]


def ability_actions(state: State, model: Figure) -> Iterator[AbilityAction]:
    """Those whose conditions hold."""
    for owner, rule in _with_actions(state):
        for number, sentence in enumerate(rule.sentences):
            if isinstance(when := sentence.when, Action):
                key = key_of(Occasion(state, Event(ACTING), rule, number, owner))
                for thing in when.things(state, model):
                    event = Event(ACTING, model, thing=thing, facts=frozenset([key]))
                    for occasion in occasions(state, event, [(owner, rule)]):
                        yield _offered(occasion, model, when)


def _offered(occasion: Occasion, model: Figure, when: Action) -> AbilityAction:
    replaces = None if when.replaces == "nothing" else when.replaces
    state, key = occasion.state, line_key(occasion)
    again = isinstance(when, AsAction) and when.repeatable and key in acting_now(state, model).used
    why_not = None if again else why_not_take(state, model, key, replaces)
    if why_not is None and not can_begin(occasion):
        why_not = msg("trench.why.cannot_begin")
    return AbilityAction(occasion, replaces, why_not)


def take(table: Table, action: AbilityAction) -> None:
    occasion = action.occasion
    if (model := occasion.event.actor) is not None:
        table.say("trench.extra.title", name=name_of(model), action=action.label)
        use_kit(table, occasion.owner or model, occasion.rule.name)
        fire(table, replace(occasion.event, actor=table.figure(model.id)))
