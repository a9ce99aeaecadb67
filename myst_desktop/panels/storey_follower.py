"""Keeping in view the storey where things happen."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace
from PySide6.QtCore import QObject

from engine.mat import Figure, Mat, Thing
from engine.mat.editing.stacking import shown_on
from engine.play import Question
from myst_desktop.core.session import Session
from myst_desktop.tools.toolbox import Toolbox


class StoreyFollower(QObject):
    """It turns to another storey only when nothing of what it follows is on the one in view."""

    def __init__(self, session: Session, toolbox: Toolbox) -> None:
        super().__init__(toolbox)
        self._session, self._toolbox = session, toolbox
        self._mat = self._before = session.mat
        self._active: set[int] = set()
        self._asked: object = None
        self._on_change()
        session.changed.connect(self._on_change)
        session.retraced.connect(self._on_retraced)
        session.selection_changed.connect(self._on_selection)
        session.storey_changed.connect(self._let_go)

    def _show(self, mat: Mat, things: Iterable[Thing]) -> bool:
        """False if there are none."""
        levels = [self._session.mat.storey_at(shown_on(mat, thing)).level for thing in things]
        if levels and self._session.level not in levels:
            self._session.show_storey(levels[0])
        return bool(levels)

    def _on_selection(self) -> None:
        if len(self._session.mat.storeys) > 1:
            self._show(self._session.mat, filter(_is_on_the_mat, self._session.selected))

    def _on_change(self) -> None:
        session, mat = self._session, self._session.mat
        self._before, self._mat = self._mat, mat
        if len(mat.storeys) == 1:
            return
        question, pending = session.question, session.game.pending
        asked, self._asked = self._asked, question and (question.key, pending)
        fighters = mat.fighters() if session.state.playing else ()
        acting = [f for f in fighters if session.ui.status(session.state, f).active]
        were, self._active = self._active, {figure.id for figure in acting}
        for things in (
            _asked_about(mat, question) if question and asked != self._asked else (),
            self._moved(),
            (figure for figure in acting if figure.id not in were),
        ):
            if self._show(mat, things):
                return

    def _moved(self) -> Iterator[Thing]:
        """Figures that have gone somewhere, and whatever of the selection has changed storey."""
        mat, before, selection = self._mat, self._before, set(self._session.selection)
        for thing in mat.changed_since(before).things():
            old = before.find(thing.id)
            if isinstance(thing, Figure) and isinstance(old, Figure):
                # One that only sinks with its floor, or rises with its storey, is not acting.
                went = (old.at, old.on_mat) != (thing.at, thing.on_mat)
                alone = mat.terrain is before.terrain and mat.storeys is before.storeys
                if thing.on_mat and alone and (went or old.z != thing.z):
                    yield thing
            elif old and thing.id in selection and before.level_of(old) != mat.level_of(thing):
                yield thing

    def _on_retraced(self) -> None:
        mat, before = self._mat, self._before
        if len(mat.storeys) > 1 and self._session.question is None:
            gone = (t for t in before.changed_since(mat).things() if mat.find(t.id) is None)
            if not self._show(mat, filter(_is_on_the_mat, mat.changed_since(before).things())):
                self._show(before, gone)

    def _let_go(self) -> None:
        """What can no longer be seen is not left selected, where Delete would take it."""
        session = self._session
        if not self._toolbox.active.busy and not any(
            isinstance(thing, Figure) or shown_on(session.mat, thing) == session.level
            for thing in session.selected
        ):
            session.select([])


def _is_on_the_mat(thing: Thing) -> bool:
    return not isinstance(thing, Figure) or thing.on_mat


def _asked_about(mat: Mat, question: Question) -> list[Figure]:
    """Whom it points out. Failing that, or while there is a place to pick, who decides it."""
    spots = {mark.at for mark in question.marks}
    marked = [figure for figure in mat.figures_in_play() if figure.at in spots]
    decider = [f for f in mat.figures_in_play() if question.by and f.id == question.by.id]
    if decider and not marked and question.spot and question.spot.proposed_level is not None:
        return [replace(decider[0], z=question.spot.proposed_level)]
    return [*decider, *marked] if question.spot else marked or decider
