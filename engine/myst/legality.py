"""Who may act, what bars an action, and whom it can be aimed at."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Protocol, TypeVar

from engine.mat import Figure
from engine.myst.state import acting, myst
from engine.play import Mark, Message, Refused, Table, msg, name_of
from engine.play.targets import Target, pick_target

AnyCommand = TypeVar("AnyCommand")


def candidate(figure: Figure) -> Target:
    return Target(
        figure, name_of(figure), Mark(figure.at, name_of(figure), figure.span / 2, "good")
    )


def in_play(run: Callable[[AnyCommand, Table], None]) -> Callable[[AnyCommand, Table], None]:
    """For the `run` of a command that spends or rolls."""

    @wraps(run)
    def guarded(command: AnyCommand, table: Table) -> None:
        if not table.state.playing:
            raise Refused("myst.no.preparing")
        run(command, table)

    return guarded


class _ByOne(Protocol):
    @property
    def figure(self) -> int: ...


ByOne = TypeVar("ByOne", bound=_ByOne)


def figure_acts(run: Callable[[ByOne, Table], None]) -> Callable[[ByOne, Table], None]:
    """As `in_play`, for a command whose prompts are about its `figure`."""

    @in_play
    @wraps(run)
    def marked(command: ByOne, table: Table) -> None:
        with acting(table, command.figure):
            run(command, table)

    return marked


def on_the_mat(table: Table, figure_id: int) -> Figure:
    figure = table.figure(figure_id)
    if all(each.id != figure_id for each in table.mat.figures_in_play()):
        raise Refused("myst.no.not_in_play", name=name_of(figure))
    return figure


def actor(table: Table, figure_id: int) -> Figure:
    figure = on_the_mat(table, figure_id)
    if why := is_out(figure):
        raise Refused(why.key, **why.values)
    return figure


def is_out(figure: Figure) -> Message | None:
    return msg("myst.hit.is_out", name=name_of(figure)) if figure.is_out else None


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


def pick_figure(table: Table, title: Message, chooser: Figure, likely: Sequence[Target]) -> Figure:
    """Any other figure in play. The first of the `likely` ones is proposed, and the rest listed."""
    taken = {chooser.id, *(each.figure.id for each in likely)}
    rest = [Target(f, name_of(f)) for f in table.mat.figures_in_play() if f.id not in taken]
    picked = pick_target(table, title, [*likely, *rest])
    if picked is None:
        raise Refused("myst.no.nobody_else")
    return picked
