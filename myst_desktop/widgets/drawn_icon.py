"""An icon that is drawn only when it is first shown, at the size that it is shown."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPixmap

Draw = Callable[[QPainter], None]
"""It draws in a square of side 1."""
_DISABLED_ALPHA = 90


def drawn_icon(draw: Draw) -> QIcon:
    return QIcon(_Engine(draw))


class _Engine(QIconEngine):
    def __init__(self, draw: Draw) -> None:
        super().__init__()
        self._draw = draw
        self._drawn: dict[tuple[int, QIcon.Mode], QPixmap] = {}

    def clone(self) -> QIconEngine:
        return _Engine(self._draw)

    def actualSize(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QSize:
        return size.boundedTo(size.transposed())

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        side = max(1, min(size.width(), size.height()))
        if (side, mode) not in self._drawn:
            self._drawn[side, mode] = self._picture(side, mode)
        return self._drawn[side, mode]

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        size = rect.size() * painter.device().devicePixelRatioF()
        painter.drawPixmap(rect, self.pixmap(size, mode, state))

    def _picture(self, side: int, mode: QIcon.Mode) -> QPixmap:
        picture = QPixmap(side, side)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(side, side)
            self._draw(painter)
        if mode == QIcon.Mode.Disabled:
            with QPainter(picture) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                painter.fillRect(picture.rect(), QColor(0, 0, 0, _DISABLED_ALPHA))
        return picture
