"""Following the game, but not the ink: Myst's panels show nothing that a marker changes."""

from PySide6.QtCore import QObject, Signal

from engine.play import State
from myst_desktop.shell.session import Session


def _refereed(state: State) -> object:
    """All that the referee reads. Unchanged parts compare by identity, and so at once."""
    mat = state.mat
    things = (mat.figures, mat.terrain, mat.zones, mat.counters, mat.layers, mat.sides)
    return (state.rules, state.playing, state.round, mat.grid, mat.scale, things)


class Watcher(QObject):
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._seen = self._look()
        session.changed.connect(self._check)

    def _look(self) -> object:
        return (_refereed(self._session.state), self._session.game.pending)

    def _check(self) -> None:
        seen, self._seen = self._seen, self._look()
        if seen != self._seen:
            self.changed.emit()
