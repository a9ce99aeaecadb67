"""Esc in a run of ticks takes back only the payment that the prompt is about."""

from PySide6.QtCore import QObject

from engine.myst.running import KeepSettled, Run
from myst_desktop.shell.session import Session


class RunKeeper(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._game = session, session.game
        session.changed.connect(self._check)

    def _check(self) -> None:
        session = self._session
        before, self._game = self._game, session.game
        if before.pending is None or not isinstance(before.pending.command, Run):
            return
        # Undo also closes the prompt, but it leaves something to redo.
        if session.game == before.cancel() and not session.history.can_redo:
            session.do(KeepSettled(before.pending.command, before.pending.answers))
