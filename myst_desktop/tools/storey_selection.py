"""Sending the selection to another storey, and stretching it over all of them."""

import shapely

from engine.mat import Figure, Thing, placed
from engine.mat.editing.grouping import riders
from engine.mat.editing.placement import in_free_cells
from engine.mat.editing.stacking import level_beside, sent, shown_on
from engine.play import Edit, name_of, storey_name
from myst_desktop.canvas.extents import bounds_around
from myst_desktop.canvas.sprite_factory import is_shown
from myst_desktop.core.session import Session
from myst_desktop.i18n.wording import tr
from myst_desktop.tools import nudging
from myst_desktop.tools.picking import in_hand
from myst_desktop.tools.storey_edits import mention_dead_ends

_LEEWAY = 0.15


def _held(session: Session) -> list[Thing]:
    mat = session.mat
    free = [t for t in session.selected if is_shown(mat, t) and not mat.layer(t.layer).locked]
    return in_hand(session.state, free)


def _own_level(session: Session, things: list[Thing]) -> float:
    """That of the storey in view if any of them is on it, and otherwise the first one's."""
    levels = [shown_on(session.mat, thing) for thing in things]
    return session.level if session.level in levels else levels[0]


def next_level(session: Session, way: int) -> float | None:
    """Where `send` would take the selection."""
    if len(session.mat.storeys) == 1 or not (things := _held(session)):
        return None
    return level_beside(session.mat, _own_level(session, things), way)


def send(session: Session, way: int) -> None:
    """A storey up, or with -1 down. In Play a lone figure goes by the rules."""
    mat, things, figure = session.mat, _held(session), session.selected_figure
    if (level := next_level(session, way)) is None:
        return
    rise = level - _own_level(session, things)
    moved = [sent(mat, thing, rise) for thing in (*things, *riders(mat, things))]
    built = mat.put(*moved)
    figures = [placed(built, t, t.at, on_cells=False) for t in moved if isinstance(t, Figure)]
    if len(figures) == len(moved) and all(mat.level_of(each) != level for each in figures):
        text = tr(
            "{name} has nothing to stand on there: {storey}.",
            name=name_of(figures[0]),
            storey=storey_name(mat, level),
        )
        session.notify(text)
        return
    if figure is not None and nudging.obeys_rules(session, figure):
        nudging.climb(session, figure, level)
        return
    if session.state.rules.on_cells:
        figures = in_free_cells(built, figures)
    if session.do(Edit((*moved, *figures))):
        session.show_storey(level)
        mention_dead_ends(session, (thing.id for thing in moved))


def select_above_and_below(session: Session) -> None:
    """Adds all that lies within the selection's bounds, on any storey."""
    mat = session.mat
    box = shapely.box(*bounds_around(mat, session.selected)).buffer(_LEEWAY).envelope
    free = (t for t in mat.things() if is_shown(mat, t) and not mat.layer(t.layer).locked)
    within = (t.id for t in free if box.covers(shapely.box(*bounds_around(mat, [t]))))
    session.select((*session.selection, *within))
