"""Clear sheets over the drawing, and the parts of the screen that have to be put together again."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import ceil, floor

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from myst_desktop.painting.boxes import Box, box_round, rect_round

_BAND = 128
"""In pixels."""


class Damage:
    """All the boxes that are added, covered by one box in each band across the screen."""

    def __init__(self) -> None:
        self._bands: dict[int, Box] = {}

    def add(self, boxes: Iterable[Box], within: Box) -> None:
        for left, top, right, bottom in boxes:
            left, right = max(left, within[0]), min(right, within[2])
            top, bottom = max(top, within[1]), min(bottom, within[3])
            for band in range(top // _BAND, -(-bottom // _BAND)) if top < bottom else ():
                part = (left, max(top, band * _BAND), right, min(bottom, (band + 1) * _BAND))
                if left < right:
                    self._bands[band] = box_round([part, self._bands.get(band, part)])

    def take(self) -> list[Box]:
        boxes, self._bands = list(self._bands.values()), {}
        return boxes


class Film:
    def __init__(self) -> None:
        self.picture = QPixmap()

    @contextmanager
    def wiped(self, like: QPixmap, parts: Iterable[Box]) -> Iterator[QPainter]:
        """A painter, once those parts are clear. One of another size is replaced by a clear one."""
        ratio = like.devicePixelRatio()
        if (self.picture.size(), self.picture.devicePixelRatio()) != (like.size(), ratio):
            self.picture, parts = QPixmap(like.size()), ()
            self.picture.fill(Qt.GlobalColor.transparent)
            self.picture.setDevicePixelRatio(ratio)
        with QPainter(self.picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            for part in parts:
                # By clipping, so that a fractional scale rounds as it will for what is painted.
                painter.setClipRect(rect := rect_round(part))
                painter.fillRect(rect.adjusted(-1, -1, 1, 1), Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.setClipping(False)
            yield painter

    def painted(self) -> list[Box]:
        """Boxes round all that is not clear. Reading it costs far less than blending it all."""
        image, boxes = self.picture.toImage(), []
        if image.isNull():
            return []
        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
        ratio = image.devicePixelRatio()
        for top in range(0, len(pixels), _BAND // 2):
            band = pixels[top : top + _BAND // 2]
            if len(columns := np.bitwise_or.reduce(band).nonzero()[0]):
                edges = (int(columns[0]) - 1, top - 1, int(columns[-1]) + 2, top + len(band) + 1)
                left, high, right, low = (each / ratio for each in edges)
                boxes.append((floor(left), floor(high), ceil(right), ceil(low)))
        return boxes
