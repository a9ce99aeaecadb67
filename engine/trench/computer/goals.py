"""The places that the scenario pays a model to be in, and what it pays for an enemy."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec.structs import replace

from engine.mat import Figure, Objective, Point
from engine.mat.geometry.arrays import Flags, Floats, lengths
from engine.play import Message, State, msg
from engine.play.analysis.spots import NOWHERE
from engine.play.sentences.clauses import Do, Event, NamedRule, Occasion
from engine.trench.actions.ability_actions import ability_actions
from engine.trench.clauses.moments import Happens
from engine.trench.computer.board import Board
from engine.trench.computer.effects import POINT, turns_left, worth_of, worth_of_event
from engine.trench.events import Cause, attack_by, event_of
from engine.trench.scoring.clauses.moments import EachModel, MarkerHit, SideHolds
from engine.trench.scoring.clauses.places import StandsIn
from engine.trench.scoring.counting import Moment, counted_at
from engine.trench.scoring.hits import hit_event
from engine.trench.scoring.marker_attacks import MarkerAttack, marker_attacks
from engine.trench.scoring.markers import Marker, markers, title_of
from engine.trench.scoring.objectives import Holding, holding, holdings
from engine.trench.scoring.reaching import watched
from engine.trench.state import rules_of

_A_GUARD, _A_START = 0.03, 0.6
"""The share of an objective for a model that does not tip it: when it is ours, and when not."""
_HITS = 0.5
_NO_REPLY = 1.2
"""In the last turn points count for more, and models for less."""
_MOMENTS: tuple[Moment, ...] = ("turn_end", "game_end")


@dataclass(frozen=True)
class Region:
    inside: Flags
    inches: Floats
    """From each post."""
    spot: Point | None
    """Where to go in place of its post, if no post is quite near enough."""


@dataclass(frozen=True)
class Goal:
    name: Message
    region: Region
    holds: Callable[[Figure], bool]
    now: float
    """For being there at the end of this activation."""
    later: float
    """For being there in the turns to come."""


def goals_of(state: State, model: Figure, board: Board) -> list[Goal]:
    found = [
        _holding(state, model, board, each, POINT * each.objective.points, each.objective.scored)
        for each in holdings(state)
    ]
    if rules_of(state).scenario.rules:
        found += (*_held_by_rules(state, model, board), *_by_rules(state, model, board))
    return [each for each in found if each and (each.now > 0 or each.later > 0)]


def has_points(state: State) -> bool:
    """Without any, only a rout wins."""
    return bool(rules_of(state).scenario.rules) or any(h.objective.points for h in holdings(state))


def _region(
    board: Board, key: Hashable, holds: Callable[[Figure], bool], at: Point | None
) -> Region:
    def made() -> Region:
        usable = np.flatnonzero(board.has_room).tolist()
        inside, spot = np.zeros(len(board.posts), bool), None
        inside[usable] = [holds(board.at(board.model, post)) for post in usable]
        if at is not None and not inside.any():
            inside[(lengths(board.centres - at) + 99 * ~board.has_room).argmin()], spot = True, at
        return Region(inside, board.ways.to_any(inside), spot)

    return board.kept(key, made)


def _round(board: Board, marker: Marker, reach: float) -> tuple[Region, Callable[[Figure], bool]]:
    holds = partial(marker.reaches, inches=reach)
    return _region(board, (marker.thing, marker.top, reach), holds, marker.at), holds


def _spread(state: State, turn_end: float, game_end: float) -> tuple[float, float]:
    """What those counts make a place worth now, and later."""
    left = turns_left(state)
    if not left:
        return _NO_REPLY * (turn_end + game_end), 0.0
    return turn_end, 0.8 * min(2, left) * turn_end + game_end * 0.8**left


def _holding(
    state: State, model: Figure, board: Board, held: Holding, worth: float, moment: Moment
) -> Goal | None:
    objective, marker = held.objective, held.marker
    if objective.held == "claim" or worth <= 0:
        return None
    worth *= _tipping(state, model, held, objective)
    now, later = _spread(state, *(worth * (moment == each) for each in _MOMENTS))
    return Goal(title_of(state.mat, marker), *_round(board, marker, objective.reach), now, later)


def _tipping(state: State, model: Figure, held: Holding, objective: Objective) -> float:
    """By how many times its points the score moves if the model is there."""
    others = [each for each in held.near if each.id != model.id]
    if not others:
        return 1.0
    there = replace(model, at=held.marker.at, z=held.marker.top if held.marker.top < 99 else 0)
    without, with_it = (
        sum(
            1 if side == model.side else -1
            for side in holding(state, held.marker, objective, m).sides
        )
        for m in (others, [*others, there])
    )
    return max(with_it - without, _A_GUARD if without > 0 else _A_START)


def _named_places(state: State, model: Figure, board: Board) -> Iterator[Goal]:
    """Wherever a rule's clause speaks of, with no worth as yet."""
    rules = rules_of(state).scenario.rules
    clauses = [each for rule in rules for s in rule.sentences for each in s.clauses()]
    named = (c for c in clauses if hasattr(c, "marker") and not isinstance(c, Do | SideHolds))
    reaches = dict.fromkeys(
        (c.marker, getattr(c, "reach", isinstance(c, MarkerHit))) for c in named
    )
    found = {(m.id, float(reach)): m for name, reach in reaches for m in markers(state, name)}
    for (_, reach), marker in found.items():
        yield Goal(title_of(state.mat, marker), *_round(board, marker, reach), 0.0, 0.0)
    occasion = Occasion(state, Event(""), NamedRule(name=""), 0)
    zones = tuple(state.mat.deployment_zones())
    asked = (s.conditions for rule in rules for s in rule.sentences)
    grounds = (tuple(c for c in each if isinstance(c, StandsIn)) for each in asked)
    for ground in filter(None, dict.fromkeys(grounds)):

        def holds(there: Figure, ground: tuple[StandsIn, ...] = ground) -> bool:
            ours = replace(there, side=model.side)
            return all(each.fits(occasion, ours) == each.so for each in ground)

        region = _region(board, (ground, model.side, zones), holds, None)
        yield Goal(msg("trench.computer.ground"), region, holds, 0.0, 0.0)


def _by_rules(state: State, model: Figure, board: Board) -> Iterator[Goal]:
    """The model is supposed to stand in each place, and the rules are asked what that gives."""
    away = replace(model, at=NOWHERE.at, on_mat=True)
    usual, counts = _deeds(state, away), _counts(state, away)
    for goal in _named_places(state, model, board):
        inside = np.flatnonzero(goal.region.inside)
        if not len(inside):
            continue
        post = int(inside[lengths(board.centres[inside] - model.at).argmin()])
        there = board.at(away, post)
        there = replace(there, at=goal.region.spot or there.at)
        deed = max(0.0, _deeds(state, there) - usual) + _on_arrival(state, model, there)
        gains = (now - before for now, before in zip(_counts(state, there), counts, strict=True))
        now, later = _spread(state, *gains)
        later += 0.8 * deed * bool(turns_left(state))
        yield Goal(goal.name, goal.region, goal.holds, now + deed, later)


def _counts(state: State, model: Figure) -> list[float]:
    """What the rules that look at each model give for this one, at each of the moments."""
    return [
        sum(
            worth_of_event(state, Event(repr(when), model), model.side)
            for when in counted_at(state, moment)
            if isinstance(when, EachModel) and when.which != "out"
        )
        for moment in _MOMENTS
    ]


def _held_by_rules(state: State, model: Figure, board: Board) -> Iterator[Goal | None]:
    for when in (each for moment in _MOMENTS for each in counted_at(state, moment)):
        if isinstance(when, SideHolds) and when.held != "claim":
            way = Objective(held=when.held, reach=when.reach)
            for marker in markers(state, when.marker):
                event = Event(repr(when), thing=marker.thing, detail=Cause(side=model.side))
                worth = worth_of_event(state, event, model.side)
                yield _holding(state, model, board, holding(state, marker, way), worth, when.moment)


def _deeds(state: State, model: Figure) -> float:
    actions = (a.occasion for a in ability_actions(state, model) if a.occasion.owner is None)
    attacks = (worth_of_attack(state, model, each) for each in marker_attacks(state, model))
    return max([0.0, *(worth_of(each, model.side) for each in actions), *attacks])


def worth_of_attack(state: State, model: Figure, attack: MarkerAttack) -> float:
    melee = attack.weapon is None
    cause = attack_by(rules_of(state), model, attack.weapon, frozenset(), melee=melee)
    event = hit_event(attack.marker, cause.adding(critical=True, blast=not melee))
    return _HITS * worth_of_event(state, event, model.side)


def _on_arrival(state: State, model: Figure, there: Figure) -> float:
    return sum(
        worth_of_event(state, each.event(there), model.side)
        for each in watched(state)
        if each.marker.reaches(there, each.reach) and not each.marker.reaches(model, each.reach)
    )


def bounties(state: State, model: Figure) -> dict[int, float]:
    """What the scenario adds for taking each enemy out: by its rules, and for what it holds."""
    rules, found = rules_of(state), dict[int, float]()
    whens = {each.when: None for rule in rules.scenario.rules for each in rule.sentences}
    counted = [w for w in whens if isinstance(w, EachModel) and w.which == "out"]
    paid = counted or any(isinstance(when, Happens) for when in whens)
    for enemy in state.mat.enemies_of(model) if paid else ():
        cause = attack_by(rules, model, None, frozenset(), melee=False)
        events = [
            event_of("puts_out", model, enemy, cause),
            event_of("goes_out", enemy, model, cause),
        ]
        events += [Event(repr(when), enemy) for when in counted]
        found[enemy.id] = max(0.0, sum(worth_of_event(state, e, model.side) for e in events))
    for held in holdings(state):
        rivals = [each for each in held.near if each.side != model.side]
        for enemy in rivals if held.objective.held != "claim" else ():
            found[enemy.id] = found.get(enemy.id, 0.0) + POINT * held.objective.points / len(rivals)
    for load in rules.ledger.loads:
        found[load.model] = found.get(load.model, 0.0) + POINT
    return found
