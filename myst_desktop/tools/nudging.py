"""Moving and turning the selection by the keys."""

from collections.abc import Callable, Sequence

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt

from engine.mat import Figure, Mat, Template, Thing, Transform, Writing, landscape, transformed
from engine.play import Edit, Place, Refused, State
from myst_desktop.core.game_ui import Drag
from myst_desktop.core.session import Session
from myst_desktop.tools.turning import arrow_step, pivot_and_notch, turned_facing


def step(session: Session, things: Sequence[Thing], key: Qt.Key, *, shift: bool) -> None:
    how = Transform(shift=arrow_step(session.mat, key, shift=shift))
    figure = session.selected_figure
    if figure is None:
        session.do_made(lambda: Edit(tuple(transformed(thing, how) for thing in things)))
    elif obeys_rules(session, figure):
        _move_by_the_rules(session, figure, lambda drag: drag.move_to(how.point(drag.figure.at)))
    else:
        session.do(Place(figure.id, how.point(figure.at)))


def turn(session: Session, things: Sequence[Thing], notches: int) -> None:
    figure = session.selected_figure
    if figure is None:
        session.do_made(lambda: Edit(_turned(session.state, things, notches)))
    elif obeys_rules(session, figure):
        _move_by_the_rules(session, figure, lambda drag: drag.turn(notches))
    else:
        facing = turned_facing(session.state, figure.facing, notches)
        session.do(Place(figure.id, figure.at, facing))


def climb(session: Session, figure: Figure, level: float) -> None:
    """By the rules, to the same spot on that storey. Stairs may count as being on both."""

    def go(drag: Drag) -> None:
        drag.level = level
        drag.move_to(figure.at)

    _move_by_the_rules(session, figure, go)
    if _is_joined_to(session.mat, figure, level):
        session.show_storey(level)


def _is_joined_to(mat: Mat, figure: Figure, level: float) -> bool:
    """Whether it stands on stairs between its own storey and that one."""
    spot, ends = shapely.Point(figure.at), {mat.level_of(figure), level}
    return any(
        {mat.storey_at(z).level for z in (each.low, each.high)} == ends and each.shape.covers(spot)
        for each in landscape(mat).stairs
    )


def _turned(state: State, things: Sequence[Thing], notches: int) -> tuple[Thing, ...]:
    """Figures on their own each turn where they stand. Anything else turns as one piece."""
    figures = [thing for thing in things if isinstance(thing, Figure)]
    if len(figures) == len(things):
        return tuple(replace(f, facing=turned_facing(state, f.facing, notches)) for f in figures)
    pivot, notch = pivot_and_notch(state, things)
    if all(isinstance(thing, Writing) for thing in things):
        notch = 90
    if len(things) == 1 and isinstance(things[0], Template):
        pivot = things[0].origin
    return tuple(transformed(thing, Transform(pivot, degrees=notch * notches)) for thing in things)


def obeys_rules(session: Session, figure: Figure) -> bool:
    return session.state.playing and not session.quiet and figure in session.mat.fighters()


def _move_by_the_rules(session: Session, figure: Figure, act: Callable[[Drag], None]) -> None:
    """A key is a very short drag, so it costs exactly what the drag would."""
    try:
        if session.question is not None:
            raise Refused("prompt.open")
        drag = session.ui.pick_up(session, figure)
        if len(session.mat.storeys) > 1:
            steps_off = _is_joined_to(session.mat, figure, session.level)
            drag.level = session.level if steps_off else session.mat.level_of(figure)
        drag.move_to(drag.figure.at)
        act(drag)
        if (command := drag.command()) is not None:
            session.do(command)
    except Refused as refusal:
        session.refuse(refusal)
