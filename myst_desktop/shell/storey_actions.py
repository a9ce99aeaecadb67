"""The Storeys menu."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.mat.editing.stacking import level_beside
from myst_desktop.core.actions import Action
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.panels.storey_switch import edit_storeys
from myst_desktop.tools.storey_edits import add_storey, look
from myst_desktop.tools.storey_selection import next_level, select_above_and_below, send


def storey_actions(window: QWidget, session: Session) -> Iterator[Action]:
    row = partial(Action, menu="mat", submenu=tr("Storeys"))

    def has_storey(way: int) -> bool:
        return level_beside(session.mat, session.level, way) is not None

    def can_send(way: int) -> bool:
        return next_level(session, way) is not None

    yield row("add_storey", tr("Add a storey above"), partial(add_storey, session, 1))
    yield row("add_cellar", tr("Add a cellar"), partial(add_storey, session, -1))
    yield row("storeys", tr("Edit the storeys…"), partial(edit_storeys, window, session))
    for key, text, keys, way in (
        ("storey_up", tr("Show the storey above"), "PgUp", 1),
        ("storey_down", tr("Show the storey below"), "PgDown", -1),
    ):
        yield row(key, text, partial(look, session, way), (keys,), enabled=partial(has_storey, way))
    on_selection = partial(row, on_selection=True)
    for key, text, keys, way in (
        ("send_up", tr("Send a storey up"), "Shift+PgUp", 1),
        ("send_down", tr("Send a storey down"), "Shift+PgDown", -1),
    ):
        yield on_selection(
            key, text, partial(send, session, way), (keys,), enabled=partial(can_send, way)
        )
    yield on_selection(
        "select_column",
        tr("Select above and below too"),
        partial(select_above_and_below, session),
        ("Ctrl+Shift+A",),
        enabled=lambda: bool(session.selection) and len(session.mat.storeys) > 1,
    )
