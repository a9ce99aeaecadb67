"""Asking the GM to point at a model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.mat import Figure, Point
from engine.play import Mark, Message, Option, Question, Refused, Spot, Table, msg, name_of
from engine.trench.measure import gap
from engine.trench.objections import Objection, insist

_CLICK_MARGIN = 0.3


@dataclass(frozen=True)
class Candidate:
    model: Figure
    chance: float | None = None
    why_not: Message | None = None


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


def target_marks(candidates: Sequence[Candidate]) -> tuple[Mark, ...]:
    return tuple(
        Mark(each.model.at, _odds_label(each), each.model.radius + 0.15, "good")
        for each in candidates
        if each.why_not is None
    )


def _odds_label(candidate: Candidate) -> Message:
    if candidate.chance is None:
        return name_of(candidate.model)
    return msg("trench.mark.chance", chance=candidate.chance)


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
    best = max(offered, key=lambda c: (c.why_not is None, c.model.id == preferred, c.chance or 0))

    def settle(point: Point) -> Point:
        chosen = clicked(candidates, point)
        if chosen is None:
            raise Refused("trench.target.click_one")
        if chosen.why_not is not None and not overruled:
            raise Objection(chosen.why_not)
        return chosen.model.at

    options = [Option("stop", msg("trench.target.stop"))] * may_stop
    options += [Option("any", msg("trench.target.any"))] * (len(offered) < len(candidates))
    answer = table.ask(
        Question(
            key="trench.target",
            title=title,
            notes=(msg("trench.target.click_one"),),
            spot=Spot(best.model.at, settle, name_of(best.model)),
            options=tuple(options),
            marks=target_marks(candidates),
        )
    )
    if answer.option == "any":
        return pick_target(table, title, candidates, overruled=True, may_stop=may_stop)
    chosen = clicked(candidates, answer.point) if answer.point else None
    if chosen is None:
        return None
    return named_target(table, candidates, chosen.model.id, overruled=overruled)
