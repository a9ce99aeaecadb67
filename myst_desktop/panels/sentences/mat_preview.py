"""A small picture of the mat beside a list of its things, since the editor covers the real one."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from engine.mat import Thing
from engine.play import State
from engine.play.players_view import without_fog
from engine.play.sentences.named_things import middle_of
from myst_desktop.canvas.thumbnails import thumbnail
from myst_desktop.core.pictures import Pictures
from myst_desktop.widgets.failures import reports_failure
from myst_desktop.widgets.theme import theme

_ROOM = QSize(400, 360)
_MOST_THINGS = 3000
"""A mat with more would keep the list from opening at once."""


def can_preview(state: State) -> bool:
    return sum(map(len, state.mat.shelves())) <= _MOST_THINGS


class MatPreview(QWidget):
    """It rings one of the things, and shows that one's storey. The pointer picks the nearest."""

    pointed = Signal(int)
    picked = Signal()

    def __init__(self, state: State, ids: Sequence[int]) -> None:
        super().__init__()
        mat = state.mat
        self._state, self._things = without_fog(state), mat.find_all(ids)
        self._ringed: Thing | None = None
        self._level = mat.level_of(self._things[0])
        self._images: dict[float, QImage] = {}
        self._zoom = min(_ROOM.width() / mat.width, _ROOM.height() / mat.height)
        self.setFixedSize(math.ceil(mat.width * self._zoom), math.ceil(mat.height * self._zoom))
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def ring(self, thing_id: int | None) -> None:
        self._ringed = self._state.mat.find(thing_id)
        if self._ringed is not None:
            self._level = self._state.mat.level_of(self._ringed)
        self.update()

    def _in_view(self) -> list[Thing]:
        return self._state.mat.on_storey(self._things, self._level)

    def _spot(self, thing: Thing) -> QPointF:
        return QPointF(*middle_of(thing)[0]) * self._zoom

    def _image(self) -> QImage:
        if self._level not in self._images:
            (blank := Pictures()).leave_blank(self._state.mat)
            ratio = self.devicePixelRatioF()
            self._images[self._level] = thumbnail(
                self._state, blank, _ROOM, ratio, None, self._level
            )
        return self._images[self._level]

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        image, accent = self._image(), QColor(theme().accent)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawImage(0, 0, image)
            painter.setPen(QPen(accent, 1.5))
            for thing in self._in_view():
                painter.drawEllipse(self._spot(thing), 8, 8)
            if self._ringed is not None:
                for colour, width in ((QColor("white"), 7), (accent, 4)):
                    painter.setPen(QPen(colour, width))
                    painter.drawEllipse(self._spot(self._ringed), 15, 15)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        def distance(thing: Thing) -> float:
            return math.hypot(*(self._spot(thing) - event.position()).toTuple())

        if nearest := min(self._in_view(), key=distance, default=None):
            self.pointed.emit(nearest.id)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self.picked.emit()
