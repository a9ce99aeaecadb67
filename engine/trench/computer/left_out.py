"""The names of what only a GM can apply, and a simulation therefore leaves out."""

from collections.abc import Iterator

from engine.mat import Figure
from engine.play import Message, State, msg
from engine.play.sentences.clauses import NamedRule, missing_from
from engine.trench.clauses.gates import IfChosen
from engine.trench.clauses.modifiers import Remind
from engine.trench.keywords import read_keywords
from engine.trench.profiles import profile_of
from engine.trench.scoring.clauses.moments import Ticked
from engine.trench.state import rules_of
from engine.trench.turn.sides import taking_part


def left_out(state: State) -> list[str]:
    """Each once, in the GM's own words."""
    scenario = rules_of(state).scenario
    names = [name for model in taking_part(state) for name in _of_model(state, model)]
    names += (rule.name for rule in scenario.rules if _needs_the_gm(state, rule))
    for piece in state.mat.in_play(state.mat.terrain):
        if piece.dangerous:
            names += read_keywords(tuple(piece.danger_keywords.split(","))).reminders
    names += (*(effect.text for effect in scenario.effects), scenario.special_rules)
    return list(dict.fromkeys(filter(None, map(str.strip, names))))


def untaught(state: State) -> Iterator[Message]:
    """For each side that has abilities with no sentences, how many."""
    for side in state.mat.sides:
        own = (profile_of(each).abilities for each in taking_part(state) if each.side == side.id)
        if names := {rule.name for rules in own for rule in rules if not rule.sentences}:
            yield msg("trench.computer.untaught_of", side=side.name, count=len(names))


def _of_model(state: State, model: Figure) -> Iterator[str]:
    profile = profile_of(model)
    yield from (rule.name for rule in profile.abilities if _needs_the_gm(state, rule))
    carried = (*(each.keywords for each in profile.weapons), *(k.keywords for k in profile.kit))
    for written in (profile.keywords, *carried):
        yield from read_keywords(written).reminders
    yield from (action.name for action in profile.actions)
    yield from (effect.text for effect in profile.effects)
    yield profile.arrives_when


def _needs_the_gm(state: State, rule: NamedRule) -> bool:
    """For all of it or for a part."""
    return not rule.sentences or any(
        not sentence.effects
        or missing_from(state, sentence)
        or any(isinstance(clause, Remind | Ticked | IfChosen) for clause in sentence.clauses())
        for sentence in rule.sentences
    )
