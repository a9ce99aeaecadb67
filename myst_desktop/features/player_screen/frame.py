"""The dashed frame on the GM's mat."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from myst_desktop.features.player_screen.window import PlayerWindow
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import SELECTED
from myst_desktop.painting.label_layout import BELOW_RIGHT, Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, screen_pen
from myst_desktop.painting.tags import Tag


class ScreenFrame(Overlay):
    """Shows the GM which part of the mat is on a screen at true scale."""

    def __init__(self, window: PlayerWindow, held: Callable[[], bool]) -> None:
        self._window, self._held = window, held

    def _box(self) -> QRectF | None:
        window = self._window
        if window.isVisible() and window.setup.scale == "true" and not self._held():
            return window.world().inverted()[0].mapRect(QRectF(window.rect()))
        return None

    def paint(self, painter: QPainter) -> None:
        if (box := self._box()) is not None:
            painter.setPen(screen_pen(painter, SELECTED, 1.5, DASHED))
            painter.drawRect(box)

    def labels(self) -> Iterator[Label]:
        if (box := self._box()) is not None:
            tag = Tag(tr("Player screen"), SELECTED, 11)
            yield Label((box.left(), box.top()), (tag,), side=BELOW_RIGHT)
