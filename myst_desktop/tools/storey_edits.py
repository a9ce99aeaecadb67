"""Going from storey to storey, and adding one."""

from collections.abc import Iterable

from PySide6.QtCore import Qt

from engine.mat import Piece
from engine.mat.editing.stacking import level_beside
from engine.mat.geometry.stair_heads import leads_nowhere
from engine.mat.model.storeys import STOREY_HEIGHT
from engine.play import AddStorey, msg
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr, word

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


def with_storey_keys(session: Session, hint: str) -> str:
    return f"{hint} {tr('Page Up, Page Down: storey.')}" if len(session.mat.storeys) > 1 else hint


def mention_dead_ends(session: Session, ids: Iterable[int]) -> None:
    """On a mat with one storey, stairs are often only scenery."""
    mat = session.mat
    made = map(mat.find, ids) if len(mat.storeys) > 1 else ()
    if any(isinstance(thing, Piece) and leads_nowhere(mat, thing) for thing in made):
        session.notify(word(msg("piece.leads_nowhere")))
