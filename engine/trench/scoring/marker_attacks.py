"""The attacks that a model could make on tokens, by the scenario's rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.mat import Figure, Token
from engine.play import State
from engine.play.sentences.firing import occasions
from engine.trench.actions.legality import why_not_fight, why_not_shoot
from engine.trench.combat.blasts import blast_radius, point_target
from engine.trench.combat.injury_odds import Blow
from engine.trench.combat.melee import melee_candidate
from engine.trench.events import Cause
from engine.trench.profiles import Weapon
from engine.trench.scoring.clauses.moments import MarkerHit
from engine.trench.scoring.hits import as_target, hit_event
from engine.trench.scoring.markers import Marker, markers
from engine.trench.shots import weigh_shot
from engine.trench.state import rules_of
from engine.trench.traits import traits_of


@dataclass(frozen=True)
class MarkerAttack:
    marker: Marker
    target: Figure
    weapon: Weapon | None
    """None for its Fight."""


def marker_attacks(state: State, model: Figure) -> Iterator[MarkerAttack]:
    """Those that it may make now, and whose hit a rule would answer."""
    rules = rules_of(state)
    whens = (each.when for rule in rules.scenario.rules for each in rule.sentences)
    names = (when.marker for when in whens if isinstance(when, MarkerHit))
    tokens = {m.id: m for name in names for m in markers(state, name) if isinstance(m.thing, Token)}
    for marker in tokens.values():
        target = as_target(point_target(state.mat, marker.at, marker.top), marker)
        answered = (
            None if blow.melee else blow.weapon
            for blow in _blows(state, model, target)
            if any(occasions(state, hit_event(marker, _cause(state, blow))))
        )
        yield from (MarkerAttack(marker, target, weapon) for weapon in dict.fromkeys(answered))


def _cause(state: State, blow: Blow) -> Cause:
    """At its best, so that a rule that asks for a critical can be tried for."""
    cause = blow.cause(rules_of(state), critical=True)
    return cause.adding(blast=not blow.melee and blast_radius(state, blow) > 0)


def _blows(state: State, model: Figure, target: Figure) -> Iterator[Blow]:
    traits = traits_of(state, model)
    if not (why_not_fight(state, model) or melee_candidate(state, model, target).why_not):
        for held in traits.melee_weapons or (None,):
            yield Blow(model, held, target, melee=True)
    for weapon in traits.ranged_weapons:
        if why_not_shoot(state, model, weapon) is None:
            shot = weigh_shot(state, model, weapon, target)
            yield from [] if shot.why_not else [shot.blow]
