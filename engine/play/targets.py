"""Asking the GM to point at a figure, or at the ground."""

import math
from collections.abc import Callable, Sequence

from msgspec import Struct

from engine.mat import Figure, Mat, Point
from engine.play.messages import Message, Refused, msg
from engine.play.overrule import Objection, insist
from engine.play.questions import Mark, Option, Question, Spot
from engine.play.state import State
from engine.play.table import Table

_CLICK_MARGIN = 0.3


class Target(Struct, frozen=True):
    figure: Figure
    label: Message
    mark: Mark | None = None
    """One with no mark can be clicked, but is not listed."""
    why_not: Message | None = None


class Footprint(Struct, frozen=True):
    """A question's `detail`: what will cover the picked spot, such as a blast or a base."""

    radius: float


class Ground(Struct, frozen=True):
    """For an attack that may also be aimed where nobody stands."""

    target_at: Callable[[Point, float], Target]
    hint: Message
    range: Mark
    footprint: Footprint


def pick_target(
    table: Table,
    title: Message,
    targets: Sequence[Target],
    *,
    overruled: bool = False,
    stop: Message | None = None,
    ground: Ground | None = None,
    decider: Figure | None = None,
) -> Figure | None:
    """Give them best first. The first allowed is proposed, and a choice of one asks nothing.

    None if nobody can be picked, or the GM takes the option worded by `stop`.
    """
    legal = [each for each in targets if each.why_not is None]
    offered = targets if overruled and not ground else legal
    if not ground and not offered:
        return None
    if not ground and not stop and len(offered) == 1:
        return _taken(table, offered[0], overruled)

    def meant(point: Point, level: float | None) -> Target:
        target = _clicked(table.state, targets, point, level)
        if ground is not None and (target is None or _elsewhere(table.mat, target, level)):
            spot = ground.target_at(point, level or 0.0)
            # A floor in view is meant, rather than someone above or below it.
            if target is None or _elsewhere(table.mat, target, spot.figure.z):
                return spot
        if target is None:
            raise Refused("target.click_one")
        return target

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        target = meant(point, level)
        if target.why_not is not None and not overruled:
            raise Objection(target.why_not)
        return target.figure.at, target.figure.z

    first = next(iter(legal or offered), None)
    # They are also listed by name, since their marks overlap in a crowd.
    listed = {str(each.figure.id): each for each in legal if each.mark}
    options = [Option("stop", stop)] if stop else []
    options += [Option(key, each.label, listed=True) for key, each in listed.items()]
    if not overruled and (ground or len(legal) < len(targets)):
        options.append(Option("any", msg("target.any")))
    marks = tuple(each.mark for each in legal if each.mark)
    proposed, accept = (first.figure, first.label) if first else (None, msg("target.ground"))
    question = Question(
        key=f"{table.state.rules.key}.target",
        title=title,
        notes=(ground.hint if ground else msg("target.hint"),),
        spot=Spot.on_storeys(proposed, settle, accept),
        options=tuple(options),
        marks=(ground.range, *marks) if ground else marks,
        detail=ground.footprint if ground else None,
        decider=decider,
    )
    answer = table.ask(question)
    if answer.option == "any":
        return pick_target(table, title, targets, overruled=True, stop=stop, ground=ground)
    chosen = meant(answer.point, answer.level) if answer.point else listed.get(answer.option or "")
    return _taken(table, chosen, overruled) if chosen else None


def _taken(table: Table, target: Target, overruled: bool) -> Figure:
    insist(table, target.why_not, overruled=overruled)
    return target.figure


def _elsewhere(mat: Mat, target: Target, level: float | None) -> bool:
    return level is not None and mat.level_of(target.figure) != mat.storey_at(level).level


def _clicked(
    state: State, targets: Sequence[Target], point: Point, level: float | None
) -> Target | None:
    grid = state.mat.grid

    def is_under(figure: Figure) -> bool:
        if state.rules.on_cells:
            return figure.at == point or grid.cell_at(point) in figure.cells(grid)
        return figure.holds(point, _CLICK_MARGIN)

    return min(
        (each for each in targets if is_under(each.figure)),
        key=lambda each: (
            _elsewhere(state.mat, each, level),
            math.dist(each.figure.at, point),
            each.why_not is not None,
        ),
        default=None,
    )
