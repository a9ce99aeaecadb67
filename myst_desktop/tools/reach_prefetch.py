"""Working a figure's reach out while the pointer rests on it, so that picking it up is instant."""

from collections.abc import Iterator

from engine.mat import Figure, lines_of_fire
from myst_desktop.core.session import Session
from myst_desktop.core.tasks import IdleTask

_REST_MS = 40
"""A pointer that only sweeps over a figure starts nothing."""


class ReachPrefetch(IdleTask):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._figure: Figure | None = None
        session.changed.connect(self.stop)

    def point_at(self, figure: Figure | None) -> None:
        session = self._session
        if figure is self._figure:
            return
        self.stop()
        if figure and session.question is None and figure in session.mat.fighters():
            self._figure = figure
            self.start(self._steps(figure), _REST_MS)

    def stop(self) -> None:
        self._figure = None
        self.cancel()

    def _steps(self, figure: Figure) -> Iterator[None]:
        state = self._session.state
        yield from self._session.ui.warm_up(state, figure)
        lines_of_fire(state.mat, figure, state.mat.enemies_of(figure))
