"""The side panel and the log, which fold away together."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from myst_desktop.i18n.wording import tr
from myst_desktop.panels.workspace import Workspace
from myst_desktop.widgets.basic import fill, holder


class Docks:
    _workspace: Workspace

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._side, self._log = _dock(window, "side"), _dock(window, "log")
        self._side.setTitleBarWidget(QWidget())
        self._no_title = QWidget(self._log)
        self.folded = False

    def show(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._side.setWindowTitle(tr("Panels"))
        self._log.setWindowTitle(tr("Log"))
        fill(self._side.widget(), workspace.side)
        fill(self._log.widget(), workspace.log)
        workspace.handle.clicked.connect(self.toggle)
        workspace.side.wanted.connect(self.unfold)
        workspace.show_folded(self.folded)

    def reset(self) -> None:
        self.unfold()
        for dock in (self._side, self._log):
            self._window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        self._window.resizeDocks([self._side], [340], Qt.Orientation.Horizontal)
        self._window.resizeDocks([self._side, self._log], [510, 185], Qt.Orientation.Vertical)

    def unfold(self) -> None:
        if self.folded:
            self.toggle()

    def toggle(self) -> None:
        self.folded = not self.folded
        self._workspace.show_folded(self.folded)
        self.refresh()
        self._workspace.view.refit()

    def refresh(self) -> None:
        """While folded, they come out for as long as a prompt is open."""
        session = self._workspace.session
        peeking = self.folded and session.game.pending is not None
        self._workspace.view.held = peeking
        out = peeking or not self.folded
        self._side.setVisible(out)
        # While preparing, an empty log would only take room from the sheets.
        self._log.setVisible(out and (session.state.playing or bool(session.game.entries)))
        title = self._no_title if session.state.playing else None
        if self._log.titleBarWidget() is not title:
            self._log.setTitleBarWidget(title)  # type: ignore[arg-type]


def _dock(window: QMainWindow, name: str) -> QDockWidget:
    dock = QDockWidget(window)
    dock.setObjectName(name)
    dock.setWidget(holder())
    dock.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetMovable)
    return dock
