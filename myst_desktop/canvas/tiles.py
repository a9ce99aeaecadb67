"""The drawing, cached in tiles so that its size does not slow a frame."""

import time

from msgspec import Struct
from PySide6.QtCore import QPoint, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform

from engine.mat import Bounds
from myst_desktop.canvas.drawing import Drawing
from myst_desktop.canvas.vinyl import paint_surface
from myst_desktop.painting.boxes import box_of
from myst_desktop.painting.colours import TABLE
from myst_desktop.painting.paint import bounds_of, rect_of

_SIDE = 256
_THINNEST_STRIP = 16
_MOST_TILES = 240
_MOST_STOREYS = 3
"""Besides the table."""
_MOST_PATCHES = 200
SECONDS_A_FRAME, _SECONDS_AT_FIRST = 0.012, 0.07
_MOST_AT_ONCE = 1000
"""A tile with more marks on it is painted in strips, over several frames."""


class _Tile(Struct):
    pixmap: QPixmap
    stale: QRect
    """The part to paint again, in device pixels from the mat's corner."""


class Tiles:
    """What one frame has no time to paint is stretched from the last, and sharpened later."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._storeys: dict[float, dict[tuple[int, int], _Tile]] = {}
        """The one in view is last. Those seen lately are kept, so that switching is instant."""
        self._scale = 0.0
        self._last = QPixmap()
        self._last_world = QTransform()
        self._last_is_current = self._switched = False
        self.patience = _SECONDS_AT_FIRST
        """For the next frame. The first has no other to stand in for what it leaves out."""
        self.sharp = False
        self.changes = 0
        self.repainted = QRect()
        """The part of the last `picture` that differs from the one before."""

    @property
    def _tiles(self) -> dict[tuple[int, int], _Tile]:
        return self._storeys.setdefault(self._drawing.level, {})

    def switch(self) -> None:
        """The drawing shows another storey."""
        level = self._drawing.level
        self._storeys[level] = self._storeys.pop(level, {})
        for old in [each for each in self._storeys if each][:-_MOST_STOREYS]:
            del self._storeys[old]
        self._switched, self.sharp = True, False
        self.changes += 1

    def forget(self) -> None:
        self._last = QPixmap()
        self.invalidate(None)

    def invalidate(self, changed: list[Bounds] | None) -> None:
        """None means everywhere."""
        if changed == []:
            return
        self.changes += 1
        self._last_is_current = False
        if changed is None or len(changed) > _MOST_PATCHES:
            self._storeys.clear()
            return
        to_pixels = QTransform.fromScale(self._scale, self._scale)
        for bounds in changed:
            patch = to_pixels.mapRect(rect_of(bounds)).toAlignedRect().adjusted(-2, -2, 2, 2)
            left, top, right, bottom = (each // _SIDE for each in box_of(patch))
            for tiles in self._storeys.values():
                for key, tile in tiles.items():
                    if left <= key[0] <= right and top <= key[1] <= bottom:
                        tile.stale |= patch & _place(key)

    def picture(self, size: QSize, scale: float, origin: QPoint) -> QPixmap:
        """All in device pixels: `scale` a cell, with the mat's corner at `origin`."""
        world = QTransform(scale, 0, 0, scale, origin.x(), origin.y())
        same_view = world == self._last_world and size == self._last.size() and not self._switched
        self._switched = False
        self.repainted = QRect()
        if same_view and self._last_is_current and self.sharp:
            return self._last
        if scale != self._scale:
            self._storeys.clear()
            self._scale = scale
        shown = QRect(-origin, size)
        keys = [
            (column, row)
            for row in range(shown.top() // _SIDE, shown.bottom() // _SIDE + 1)
            for column in range(shown.left() // _SIDE, shown.right() // _SIDE + 1)
        ]
        fresh = self._refresh(keys, shown.center())
        if same_view:
            self.repainted = fresh.translated(origin)
        else:
            self._last, self._last_world = self._stretched(size, world), world
            self.repainted = self._last.rect()
        self._assemble(keys, origin)
        self._last_is_current = True
        return self._last

    def _refresh(self, keys: list[tuple[int, int]], middle: QPoint) -> QRect:
        """Returns the bounds of what it had time to paint."""
        if len(self._tiles) > _MOST_TILES:
            self._storeys = {
                level: {key: tiles[key] for key in keys if key in tiles}
                for level, tiles in self._storeys.items()
            }
        due = [key for key in keys if key not in self._tiles or self._tiles[key].stale.isValid()]
        due.sort(key=lambda key: (_place(key).center() - middle).manhattanLength(), reverse=True)
        deadline, self.patience = time.perf_counter() + self.patience, SECONDS_A_FRAME
        fresh = QRect()
        while due and time.perf_counter() < deadline:
            fresh |= tile.stale if (tile := self._tiles.get(due[-1])) else _place(due[-1])
            if self._paint(due[-1]):
                due.pop()
        self.sharp = not due
        return fresh

    def _paint(self, key: tuple[int, int]) -> bool:
        """Whether that finished it."""
        drawing, place, table = self._drawing, _place(key), None
        if drawing.shows_the_table:
            # It holds most of the ink, so the storeys above reuse its tiles.
            table = self._storeys.get(0.0, {}).get(key)
            if table is None or table.stale.isValid():
                level, drawing.level = drawing.level, 0.0
                self._paint(key)
                drawing.level = level
                return False
        tile = self._tiles.get(key) or _Tile(QPixmap(_SIDE, _SIDE), place)
        to_cells = QTransform.fromScale(1 / self._scale, 1 / self._scale)
        marks = self._drawing.count_near(bounds_of(to_cells.mapRect(QRectF(tile.stale))))
        height = max(_THINNEST_STRIP, tile.stale.height() // (1 + marks // _MOST_AT_ONCE))
        rest = tile.stale.adjusted(0, height, 0, 0)
        stale = tile.stale.adjusted(0, 0, 0, -max(0, rest.height()))
        tile.stale = rest if rest.isValid() else QRect()
        self._tiles[key] = tile
        with QPainter(tile.pixmap) as painter:
            painter.translate(-place.topLeft())
            painter.setClipRect(stale)
            painter.fillRect(stale, QColor(TABLE))
            if table is not None:
                painter.drawPixmap(place.topLeft(), table.pixmap)
            painter.scale(self._scale, self._scale)
            bounds = bounds_of(to_cells.mapRect(QRectF(stale)))
            drawing.paint(painter, bounds, over_the_table=table is not None)
        return not rest.isValid()

    def _stretched(self, size: QSize, world: QTransform) -> QPixmap:
        picture = QPixmap(size)
        if not self.sharp:
            with QPainter(picture) as painter:
                painter.fillRect(picture.rect(), QColor(TABLE))
                painter.setWorldTransform(world)
                paint_surface(painter, self._drawing.mat)
                painter.setWorldTransform(self._last_world.inverted()[0] * world)
                painter.drawPixmap(0, 0, self._last)
        return picture

    def _assemble(self, keys: list[tuple[int, int]], origin: QPoint) -> None:
        wanted = self.repainted.translated(-origin)
        with QPainter(self._last) as painter:
            painter.translate(origin)
            for key in keys:
                if (tile := self._tiles.get(key)) and (part := _place(key) & wanted).isValid():
                    painter.setClipRegion(QRegion(part) - tile.stale)
                    painter.drawPixmap(_place(key).topLeft(), tile.pixmap)


def _place(key: tuple[int, int]) -> QRect:
    return QRect(key[0] * _SIDE, key[1] * _SIDE, _SIDE, _SIDE)
