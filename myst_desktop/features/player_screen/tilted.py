"""The players' view at a tilt. It turns as the GM's does, and keeps its own zoom."""

import math

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from engine.play import State
from engine.play.on_vinyl import is_found
from myst_desktop.core.pictures import Pictures
from myst_desktop.features.tilted_view.camera import Camera
from myst_desktop.features.tilted_view.picture import REST_MS, TiltedPicture
from myst_desktop.painting.paint import bounds_of

_MARGIN = 16


class TiltedForPlayers:
    def __init__(self, pictures: Pictures, window: QWidget) -> None:
        self._picture = TiltedPicture(pictures, QColor("black"))
        self._camera, self._up_to = Camera(), math.inf
        self._rest = QTimer(singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(window.update)
        self._window = window

    def look(self, tilt: tuple[float, float] | None, up_to: float) -> None:
        self._up_to = up_to
        if tilt is not None and Camera(*tilt) != self._camera:
            self._camera = Camera(*tilt)
            self._rest.start()

    def paint(self, painter: QPainter, view: State, known: QRectF) -> None:
        """Fitted to the `known` ground, if there is any."""
        mat, picture, room = view.mat, self._picture, QRectF(self._window.rect())
        # The GM may be looking at a cellar that they have not found.
        unfound = self._up_to < 0 and not (
            mat.on_storey(mat.things(), self._up_to) and is_found(view, self._up_to)
        )
        picture.show(view, math.inf if unfound else self._up_to)
        whole = QRectF(0, 0, mat.width, mat.height)
        bounds = bounds_of(whole if (known & whole).isEmpty() else known & whole)
        inner = room.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        camera = self._camera.fitted(bounds, picture.low, picture.high, inner)
        ratio, fine = self._window.devicePixelRatioF(), not self._rest.isActive()
        painter.drawImage(room, picture.image(camera, room, ratio, "black", fine=fine))
