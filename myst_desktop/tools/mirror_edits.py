"""The Edit menu's copies for the other half of the mat."""

import math
from collections.abc import Iterator
from functools import partial

from engine.mat import Writing
from engine.mat.editing.grouping import riders
from engine.mat.editing.mirroring import Mirrored, Way, middle_of, mirrored
from engine.play import Edit, place_name
from myst_desktop.canvas.sprite_factory import is_shown
from myst_desktop.core.actions import Action
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import noop, tr

_WAYS: dict[Way, str] = {
    "half_turn": noop("Half a turn round the centre"),
    "left_right": noop("Mirrored left to right"),
    "top_bottom": noop("Mirrored top to bottom"),
}


def mirror_actions(session: Session) -> Iterator[Action]:
    for way, name in _WAYS.items():
        yield Action(
            f"mirror:{way}",
            tr(name),
            partial(copy_across, session, way),
            menu="edit",
            submenu=tr("Copy to the other half"),
            enabled=lambda: bool(session.selection),
            on_selection=True,
        )


def copy_across(session: Session, way: Way) -> None:
    """The copies join the selection, so that a second mirror fills all four quarters."""
    mat, selection, result = session.mat, session.selection, Mirrored()
    free = [thing for thing in session.selected if not mat.layer(thing.layer).locked]

    def edit() -> Edit:
        nonlocal result
        names = (each for each in riders(mat, free) if isinstance(each, Writing))
        result = mirrored(mat, (thing.id for thing in (*free, *names)), way)
        return Edit(tuple(result.made))

    if not session.do_made(edit):
        return
    made = (thing.id for thing in result.made if is_shown(session.mat, thing))
    session.select([*selection, *made])
    remarks = [tr("Things on a locked layer stay.")] if len(free) < len(selection) else []
    if remarks := [*remarks, *_remarks(session, result, way)]:
        session.notify("\n".join(remarks))


def _remarks(session: Session, result: Mirrored, way: Way) -> Iterator[str]:
    if result.not_doubled:
        yield tr(
            "{count} {count:thing lies|things lie} in the middle, or {count:has its|have their} "
            "copy already, and {count:is|are} not doubled.",
            count=result.not_doubled,
        )
    if result.no_room:
        names = [figure.name for figure in result.no_room[:5]]
        yield tr("No copy of {names}: its place is taken, or off the mat.", names=names)
    mat = session.mat
    x, y = middle = middle_of(mat)
    off = math.hypot(
        (x - mat.width / 2) * (way != "top_bottom"), (y - mat.height / 2) * (way != "left_right")
    )
    if result.made and off >= 0.05:
        yield tr(
            "So that hexes fall on hexes, the middle is taken to run through {cell}, {off} "
            "from the true one.",
            cell=place_name(mat, middle),
            off=session.unit.text(round(off, 1)),
        )
