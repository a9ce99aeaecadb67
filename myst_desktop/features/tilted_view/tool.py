"""Holds the tool's place while the tilted view is open, so that keys and bars are its own."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from myst_desktop.features.host import Host
from myst_desktop.features.tilted_view.menu import TOOL
from myst_desktop.features.tilted_view.view import TiltedView
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.tools.options import tick
from myst_desktop.tools.tool import Tool

_ARROWS = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class TiltTool(Tool):
    key, title, icon = TOOL, noop("Tilted view"), "box"

    def __init__(self, host: Host) -> None:
        super().__init__(host.workspace.toolbox.context)
        self._host, self._workspace = host, host.workspace
        self.view = TiltedView(self.session, self._workspace.view)
        self.view.turned.connect(self._tell_the_players)
        self._workspace.toolbox.tool_changed.connect(self._on_tool)
        self.session.storey_changed.connect(self._on_storey)

    def hint(self) -> str:
        return tr("Drag or arrows: turn and tilt. Right-drag: pan. Wheel: zoom. F10 or Esc: close.")

    def options(self) -> Sequence[QWidget]:
        if len(self.session.mat.storeys) == 1:
            return ()
        box = tick(
            tr("Lift off the storeys above"),
            self._host.lifting or self.session.level < 0,
            self._lift,
        )
        box.setEnabled(self.session.level >= 0)
        return (box,)

    def press_key(self, key: Qt.Key, *, shift: bool) -> bool:
        if key in _ARROWS:
            self.view.step(*_ARROWS[key])
        return key in _ARROWS

    def turn(self, notches: int) -> None:
        self.view.step(notches, 0)

    def _on_tool(self) -> None:
        wanted = self._workspace.toolbox.active is self
        if wanted == self.view.isHidden():
            if wanted:
                self._lift(False)
            self.view.setVisible(wanted)
            self._workspace.in_sight = self.view if wanted else self._workspace.view
            self.context.show_options()

    def _on_storey(self) -> None:
        """Whoever picks a storey wants to see into it."""
        if not self.view.isHidden():
            self._lift(True)
            self.context.show_options()

    def _lift(self, lifting: bool) -> None:
        self._host.lifting = lifting
        self.view.lift_above(self._host.lifted_above)
        self._workspace.view.setFocus()
        self._tell_the_players()

    def _tell_the_players(self) -> None:
        self._host.tilt = (self.view.camera.turn, self.view.camera.tilt)
        self._host.for_players_changed.emit()
