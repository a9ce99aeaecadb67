"""A guess at what a sentence's effects are worth to a side, in models. It carries none out."""

from collections.abc import Sequence

from engine.play import State
from engine.play.sentences.clauses import Do, Event, Gate, Occasion, Otherwise
from engine.play.sentences.firing import occasions
from engine.trench.clauses.effects import (
    ActAgain,
    AddMarkers,
    Attacks,
    Becomes,
    Injure,
    MarkModel,
    MoveMarkers,
    OnModel,
    RemoveMarkers,
    TakesTheHit,
)
from engine.trench.clauses.gates import (
    ForEach,
    OnADie,
    PickModels,
    RollsFor,
    WasCritical,
    with_other,
)
from engine.trench.clauses.models import is_marked, meant
from engine.trench.clauses.moves import MoveModel
from engine.trench.clauses.prices import BloodPrice, Price
from engine.trench.dice import CRITICAL, SUCCESS, chance_of
from engine.trench.scoring.clauses.arrivals import Leave
from engine.trench.scoring.clauses.at_markers import (
    ClaimIt,
    LetGo,
    MineGoesOff,
    PlaceMarkers,
    RemoveIt,
    TakeUp,
)
from engine.trench.scoring.clauses.blanks import marker_meant, side_meant, sides_meant
from engine.trench.scoring.clauses.moments import LEAVES
from engine.trench.scoring.clauses.points import EndBattle, NthTime, Scores
from engine.trench.scoring.ledger import Award
from engine.trench.scoring.objectives import claim_on
from engine.trench.state import MAX_MARKERS, Marker, rules_of

POINT = 0.5
"""One victory point."""
_VICTORY = 10.0
_MARKERS: dict[Marker, float] = {"blessings": 0.08, "blood": -0.11, "infection": -0.13}
_COUNTS = {"all": MAX_MARKERS, "D3": 2, "D6": 3}
_BECOMING = {"standing": 0.25, "down": -0.35, "out": -1.0, "activated": -0.25, "ready": 0.25}
_FOR_THE_MODEL = {Injure: -0.4, Attacks: 0.25, ActAgain: 0.15, TakesTheHit: 0.01}


def turns_left(state: State) -> int:
    """After this one."""
    return max(0, rules_of(state).scenario.turns - state.round)


def balance(awards: Sequence[Award], side: int) -> float:
    return POINT * sum(each.points if each.side == side else -each.points for each in awards)


def worth_of_event(state: State, event: Event, side: int) -> float:
    """By the scenario's rules."""
    among = [(None, rule) for rule in rules_of(state).scenario.rules]
    return sum(worth_of(each, side) for each in occasions(state, event, among))


def worth_of(occasion: Occasion, side: int, effects: Sequence[Do] | None = None) -> float:
    effects, total = occasion.sentence.effects if effects is None else effects, 0.0
    for number, effect in enumerate(effects):
        if isinstance(effect, Otherwise):
            break
        if isinstance(effect, Gate):
            return total + _beyond(effect, effects[number + 1 :], occasion, side)
        if isinstance(effect, OnModel):
            total += _on_model(effect, occasion, side)
        else:
            total += _on_the_scenario(effect, occasion, side)
    return total


def _beyond(gate: Gate, rest: Sequence[Do], occasion: Occasion, side: int) -> float:
    if isinstance(gate, ForEach | PickModels):
        each = [worth_of(with_other(occasion, m), side, rest) for m in gate.models(occasion)]
        return sum(sorted(each)[-gate.most :] if isinstance(gate, PickModels) else each)
    chance, price = float(gate.is_open(occasion)), 0.0
    match gate:
        case RollsFor():
            passes = chance_of(SUCCESS, gate.dice)
            chance = passes if gate.wanted == "success" else 1 - passes
        case OnADie():
            chance = (7 - gate.least) / 6
        case WasCritical():
            chance = chance_of(CRITICAL, 0) / chance_of(SUCCESS, 0)
        case NthTime():
            chance = 1 / gate.count
        case Price() | BloodPrice():
            gains = isinstance(gate, Price) and gate.markers == "blood"
            price = gate.amount * _MARKERS["blessings"] * (-1 if gains else 1)
    other = next((rest[n + 1 :] for n, each in enumerate(rest) if isinstance(each, Otherwise)), ())
    passed = worth_of(occasion, side, rest) - price
    return chance * passed + (1 - chance) * worth_of(occasion, side, other)


def _count(written: str) -> int:
    return _COUNTS.get(written) or int(written)


def _on_model(effect: OnModel, occasion: Occasion, side: int) -> float:
    if (model := meant(occasion, effect.whom)) is None:
        return 0.0
    rules, sign = rules_of(occasion.state), 1 if model.side == side else -1
    status = rules.status(model.id)
    match effect:
        case AddMarkers():
            room = MAX_MARKERS - status.held(effect.marker)
            return sign * _MARKERS[effect.marker] * min(room, _count(effect.count))
        case RemoveMarkers() | MoveMarkers():
            marker = "blood" if effect.marker == "either" else effect.marker
            held = status.held(marker) + status.infection * (effect.marker == "either")
            count, each = min(held, _count(effect.count)), -sign * _MARKERS[marker]
            if isinstance(effect, MoveMarkers) and (taker := meant(occasion, effect.to)):
                each += _MARKERS[effect.becoming] * (1 if taker.side == side else -1)
            return count * each
        case Becomes():
            acted = model.id in rules.activated
            so = {"standing": not status.down, "down": status.down, "ready": not acted}
            already = so.get(effect.state, effect.state == "activated" and acted)
            return 0.0 if already else sign * _BECOMING[effect.state]
        case MarkModel():
            # Whoever has such an ability is taken to gain by it.
            return 0.0 if is_marked(occasion, model) else 0.1
        case MoveModel():
            return 0.04
    return sign * next((w for kind, w in _FOR_THE_MODEL.items() if isinstance(effect, kind)), 0.0)


def _on_the_scenario(effect: Do, occasion: Occasion, side: int) -> float:
    state, actor = occasion.state, occasion.event.actor
    sign, rules = 1 if side_meant(occasion) == side else -1, rules_of(state)
    match effect:
        case Scores():
            return balance(effect.awards(occasion), side)
        case ClaimIt() if marker := marker_meant(occasion):
            claim, objective = claim_on(state, marker.id), marker.thing.objective
            if claim and claim.side == side_meant(occasion):
                return 0.0
            lasting = effect.until == "game" and objective and objective.scored == "turn_end"
            turns = 1 + 0.5 * min(2, turns_left(state)) * bool(lasting)
            points = objective.points if objective else 1
            return sign * POINT * points * turns * (2 if claim else 1)
        case TakeUp():
            return sign * POINT
        case LetGo() if effect.how != "other_drops":
            return -sign * POINT
        case RemoveIt() | PlaceMarkers() | LetGo():
            return sign * 0.2 * POINT
        case MineGoesOff():
            return sign * _FOR_THE_MODEL[Injure]
        case Leave() if occasion.event.kind != LEAVES:
            missed = 0.15 * turns_left(state)
            return worth_of_event(state, Event(LEAVES, actor), side) - sign * missed
        case EndBattle() if effect.result == "points":
            rivals = (each.points for s, each in rules.warbands.items() if s != side)
            return _VICTORY if rules.warband(side).points > max(rivals, default=0) else 0.0
        case EndBattle() if effect.result != "draw" and effect.result != "points":
            return _VICTORY if side in sides_meant(occasion, effect.result) else -_VICTORY
    return 0.0
