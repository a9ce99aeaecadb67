"""Asking the GM to point at a model."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.mat import Figure, Point
from engine.play import Answer, Mark, Message, Option, Question, Refused, Spot, Table, msg, name_of
from engine.trench.measure import gap
from engine.trench.objections import Objection, insist

_CLICK_MARGIN = 0.3


@dataclass(frozen=True)
class Candidate:
    model: Figure
    chance: float | None = None
    why_not: Message | None = None
    beside_friends: bool = False
    """It is in melee with the shooter's own side, whom the shot may hit."""


@dataclass(frozen=True)
class Footprint:
    """A question's `detail`: what will cover the picked spot, such as a blast or a base."""

    radius: float


def clicked(candidates: Sequence[Candidate], point: Point) -> Candidate | None:
    under = [each for each in candidates if each.model.holds(point, _CLICK_MARGIN)]
    return min(
        under, key=lambda c: (math.dist(c.model.at, point), c.why_not is not None), default=None
    )


def nearest_first(model: Figure, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Of targets with equal chances, the first is the one proposed."""
    return sorted(candidates, key=lambda each: gap(model, each.model))


def best_of(candidates: Sequence[Candidate], preferred: int | None = None) -> Candidate | None:
    """The one that Enter takes."""
    return max(
        candidates,
        key=lambda c: (not c.why_not, c.model.id == preferred, not c.beside_friends, c.chance or 0),
        default=None,
    )


def target_question(
    title: Message,
    offered: Sequence[Candidate],
    best: Candidate | None,
    settle: Callable[[Point], Point],
    *,
    may_stop: bool,
    may_overrule: bool,
) -> Question:
    """The targets are also listed by name, since their marks overlap in a crowd."""
    legal = [each for each in offered if each.why_not is None]
    options = [Option("stop", msg("trench.target.stop"))] * may_stop
    options += [Option(str(each.model.id), _listed(each)) for each in legal if each is not best]
    options += [Option("any", msg("trench.target.any"))] * may_overrule
    accept = _listed(best) if best else msg("trench.shoot.here")
    return Question(
        key="trench.target",
        title=title,
        notes=(msg("trench.target.click_one"),),
        spot=Spot(best.model.at if best else None, settle, accept),
        options=tuple(options),
        marks=tuple(map(_mark, legal)),
    )


def listed_choice(candidates: Sequence[Candidate], answer: Answer) -> Candidate | None:
    return next((each for each in candidates if str(each.model.id) == answer.option), None)


def _listed(candidate: Candidate) -> Message:
    name, chance = name_of(candidate.model), candidate.chance
    if chance is None or candidate.why_not:
        return name
    if candidate.beside_friends:
        return msg("trench.target.in_melee", name=name)
    return msg("trench.target.with_chance", name=name, chance=chance)


def _mark(candidate: Candidate) -> Mark:
    model, chance = candidate.model, candidate.chance
    label = name_of(model) if chance is None else msg("trench.mark.chance", chance=chance)
    return Mark(model.at, label, model.radius + 0.15, "bad" if candidate.beside_friends else "good")


def named_target(
    table: Table, candidates: Sequence[Candidate], target: int, *, overruled: bool
) -> Figure:
    for each in candidates:
        if each.model.id == target:
            insist(table, each.why_not, overruled=overruled)
            return each.model
    raise Refused("trench.target.not_an_enemy")


def pick_target(
    table: Table,
    title: Message,
    candidates: Sequence[Candidate],
    *,
    overruled: bool = False,
    may_stop: bool = False,
    preferred: int | None = None,
) -> Figure | None:
    """None if the GM stops, or nobody is left. A choice of one asks nothing."""
    legal = [each for each in candidates if each.why_not is None]
    if not legal and not (overruled and candidates):
        return None
    offered = candidates if overruled else legal
    if len(offered) == 1 and not may_stop:
        return named_target(table, offered, offered[0].model.id, overruled=overruled)

    def settle(point: Point) -> Point:
        chosen = clicked(candidates, point)
        if chosen is None:
            raise Refused("trench.target.click_one")
        if chosen.why_not is not None and not overruled:
            raise Objection(chosen.why_not)
        return chosen.model.at

    best, barred = best_of(offered, preferred), len(offered) < len(candidates)
    answer = table.ask(
        target_question(title, offered, best, settle, may_stop=may_stop, may_overrule=barred)
    )
    if answer.option == "any":
        return pick_target(table, title, candidates, overruled=True, may_stop=may_stop)
    chosen = clicked(candidates, answer.point) if answer.point else listed_choice(legal, answer)
    if chosen is None:
        return None
    return named_target(table, candidates, chosen.model.id, overruled=overruled)
