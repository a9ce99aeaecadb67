"""The work of the Storeys menu."""

from PySide6.QtCore import Qt

from engine.mat.editing.stacking import level_beside
from engine.mat.model.storeys import STOREY_HEIGHT
from engine.play import AddStorey
from myst_desktop.core.session import Session

STOREY_KEYS = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}


def look(session: Session, way: int) -> None:
    """At the storey above, or with -1 below."""
    if (level := level_beside(session.mat, session.level, way)) is not None:
        session.show_storey(level)


def add_storey(session: Session, way: int) -> None:
    """Over the highest, or with -1 under the lowest."""
    level = session.mat.storeys[-1 if way > 0 else 0].level + way * STOREY_HEIGHT
    if session.do(AddStorey(level)):
        session.show_storey(level)
