"""A second view, laid over the mat, so that a simulated game never touches the real one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPainter, QWheelEvent

from engine.mat import Figure
from engine.play import State
from myst_desktop.canvas.scene import MatScene
from myst_desktop.canvas.view import MatView
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import DARK
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, draw_line, draw_ring
from myst_desktop.panels.workspace import Workspace
from myst_desktop.tools.navigation import Navigation


@dataclass(frozen=True, eq=False)
class _Moves(Overlay):
    """Where each figure that has just moved came from."""

    moves: Sequence[tuple[Figure, Figure]]

    def paint(self, painter: QPainter) -> None:
        for before, after in self.moves:
            draw_ring(painter, before.at, before.radius, DARK, 1.5, DASHED)
            (x, y), (to_x, to_y), far = before.at, after.at, math.dist(before.at, after.at)
            if far > 2 * after.radius:
                shares = (after.radius / far, 1 - after.radius / far)
                ends = [(x + share * (to_x - x), y + share * (to_y - y)) for share in shares]
                draw_line(painter, ends, DARK, 1.5, DASHED)


class ReplayView(MatView):
    def __init__(self, workspace: Workspace, state: State) -> None:
        session, self._over = workspace.session, workspace.view
        super().__init__(MatScene(state, session.ui, session.pictures, session.level))
        self.mat_scene.setParent(self)
        self.setParent(self._over)
        self.setAccessibleName(tr("The simulated game"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setGeometry(self._over.rect())
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self._ui, self._marks = session.ui, list[Overlay]()
        self.overlays = lambda: self._marks
        self._navigation = Navigation(self, lambda notches: None)
        # There is nothing to pick up, so any button pans.
        self._navigation.space_held = True
        self._over.installEventFilter(self)
        self.viewport().installEventFilter(self)

    def show_step(self, before: State, after: State) -> None:
        were = {figure.id: figure for figure in before.mat.figures_in_play()}
        pairs = ((were.get(each.id, each), each) for each in after.mat.figures if each.id in were)
        moves = _Moves([(old, new) for old, new in pairs if old.at != new.at])
        self._marks = [*filter(None, [self._ui.for_players(after, after.mat)]), moves]
        self.show_state(after)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._over:
            if event.type() == QEvent.Type.Resize:
                self.setGeometry(self._over.rect())
            return False
        if isinstance(event, QWheelEvent):
            self._navigation.wheel(event)
        elif isinstance(event, QNativeGestureEvent):
            self._navigation.pinch(event)
        elif not isinstance(event, QMouseEvent):
            return super().eventFilter(watched, event)
        elif event.type() == QEvent.Type.MouseMove:
            self._navigation.move(event)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._navigation.release()
        else:
            self._navigation.press(event)
        event.accept()
        return True
