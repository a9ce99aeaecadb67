"""Refusals that the GM can overrule, and pointing at a figure."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import NamedTuple, TypeVar

from engine.mat import Figure, Point
from engine.myst.rules import myst
from engine.play import Mark, Message, Option, Question, Refused, Spot, Table, msg, name_of

AnyCommand = TypeVar("AnyCommand")


class Candidate(NamedTuple):
    figure: Figure
    label: Message
    mark: Mark


def candidate(figure: Figure) -> Candidate:
    return Candidate(
        figure, name_of(figure), Mark(figure.at, name_of(figure), figure.span / 2, "good")
    )


class Declined(Exception):
    """The GM let a refusal stand."""


def in_play(run: Callable[[AnyCommand, Table], None]) -> Callable[[AnyCommand, Table], None]:
    """For the `run` of a command that spends or rolls. If it is declined, nothing has happened."""

    @wraps(run)
    def guarded(command: AnyCommand, table: Table) -> None:
        before = table.state
        if not before.playing:
            raise Refused("myst.no.preparing")
        try:
            run(command, table)
        except Declined:
            table.state = before
            table.entries.clear()

    return guarded


def actor(table: Table, figure_id: int) -> Figure:
    figure = table.figure(figure_id)
    if all(each.id != figure_id for each in table.mat.figures_in_play()):
        raise Refused("myst.no.not_in_play", name=name_of(figure))
    return figure


def object_to(table: Table, *objections: Message | None) -> bool:
    """Refuses with the reasons, unless the GM overrules them. True if there were any."""
    reasons = tuple(each for each in objections if each is not None)
    if not reasons:
        return False
    options = (
        Option("accept", msg("myst.ruling.accept")),
        Option("overrule", msg("myst.ruling.overrule")),
    )
    question = Question(
        key="myst.objection", title=msg("myst.ruling.title"), notes=reasons, options=options
    )
    if table.ask(question).option != "overrule":
        raise Declined
    for reason in reasons:
        table.log(msg("myst.ruling.overruled", why=reason), "overruled")
    return True


def sprinted(table: Table, figure: Figure, *, redeclares: bool = False) -> Message | None:
    """An action that `redeclares` may still take the place of a sprint that is only declared."""
    rules = myst(table)
    if rules.sprints(figure.id) or (rules.sprint_due(figure.id) and not redeclares):
        return msg("myst.no.sprinted", name=name_of(figure))
    return None


def in_melee(table: Table, figure: Figure) -> Message | None:
    opponents = tuple(name_of(table.figure(key)) for key in myst(table).opponents(figure.id))
    if opponents:
        return msg("myst.no.in_melee", name=name_of(figure), opponents=opponents)
    return None


def pick_figure(
    table: Table, title: Message, chooser: Figure, likely: Sequence[Candidate]
) -> Figure:
    """Any other figure in play. The first of the `likely` ones is proposed, and the rest listed."""
    grid = table.mat.grid
    others = [each for each in table.mat.figures_in_play() if each.id != chooser.id]
    if not others:
        raise Refused("myst.no.nobody_else")
    if len(others) == 1:
        return others[0]

    def figure_at(point: Point) -> Figure:
        for figure in (*(each.figure for each in likely), *others):
            if figure.at == point or grid.cell_at(point) in figure.cells(grid):
                return figure
        raise Refused("myst.no.pick_a_figure")

    first = likely[0] if likely else candidate(others[0])
    question = Question(
        key="myst.target",
        title=title,
        notes=(msg("myst.pick.hint"),),
        spot=Spot(first.figure.at, lambda point: figure_at(point).at, first.label),
        options=tuple(Option(str(each.figure.id), each.label) for each in likely[1:]),
        marks=tuple(each.mark for each in likely),
    )
    answer = table.ask(question)
    if answer.option:
        return table.figure(int(answer.option))
    return figure_at(answer.point or first.figure.at)
