"""The ruler, which measures as the game does."""

import math
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from engine.mat import Figure, Point
from myst_desktop.i18n.wording import noop, tr
from myst_desktop.painting.colours import DARK, PAPER
from myst_desktop.painting.label_layout import Label, pointer_label
from myst_desktop.painting.paint import draw_line, draw_ring, zoom_of
from myst_desktop.tools.storey_edits import with_storey_keys
from myst_desktop.tools.tool import ENTER_KEYS, Pointer, Tool, ToolContext


class RulerTool(Tool):
    key = "ruler"

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._points: list[Point] = []
        """The waypoints, and last the end that follows the pointer."""
        self._levels = (0.0, 0.0)
        """Of the storeys that it starts and ends on."""
        self._measuring = False
        self._pressed_at: Point = (0.0, 0.0)

    @property
    def busy(self) -> bool:
        return self._measuring

    def reading(self) -> str:
        if not self._points:
            return ""
        mat, ui, (start, end) = self.session.mat, self.session.ui, self._levels
        along = ui.measure(mat, self._points)
        if start == end:
            return along
        ends = zip((self._points[0], self._points[-1]), self._levels, strict=True)
        first, last = (Figure(name="", at=at, z=z, base_mm=0, height=0) for at, z in ends)
        text = noop("{along}, and {rise} up: {straight} in a straight line")
        if end < start:
            text = noop("{along}, and {rise} down: {straight} in a straight line")
        rise = self.session.unit.text(abs(end - start))
        return tr(text, along=along, rise=rise, straight=ui.distance(mat, first, last))

    def hint(self) -> str:
        keys = tr("Drag to measure. W or a click adds a waypoint; Backspace takes it back.")
        return with_storey_keys(self.session, f"{self.reading()}    {keys}".strip())

    def _spot(self, pointer: Pointer) -> Point:
        grid = self.session.mat.grid
        on_cells = self.session.state.rules.on_cells
        return grid.centre(grid.cell_at(pointer.at)) if on_cells else pointer.at

    def press(self, pointer: Pointer) -> None:
        self._pressed_at = pointer.at
        if self._measuring:
            self.move(pointer)
            self._points.append(self._points[-1])
        else:
            self._points, self._measuring = [self._spot(pointer)] * 2, True
            self._levels = (self.session.level, self.session.level)

    def move(self, pointer: Pointer) -> None:
        if self._measuring:
            self._points[-1] = self._spot(pointer)
            self._levels = (self._levels[0], self.session.level)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        if math.dist(self._pressed_at, pointer.at) > self.context.reach:
            self._measuring = False

    def double_click(self, pointer: Pointer) -> None:
        self._measuring = False

    def press_key(self, key: Qt.Key, *, shift: bool) -> bool:
        if not self._measuring:
            return False
        if key == Qt.Key.Key_W:
            self._points.append(self._points[-1])
        elif key == Qt.Key.Key_Backspace and len(self._points) > 2:
            del self._points[-2]
        elif key in ENTER_KEYS:
            self._measuring = False
        return True

    def cancel(self) -> None:
        self._points, self._measuring = [], False

    def paint(self, painter: QPainter) -> None:
        if self._points:
            draw_line(painter, self._points, PAPER, 5)
            draw_line(painter, self._points, DARK, 2)
            for point in self._points:
                draw_ring(painter, point, 3 / zoom_of(painter), DARK, 3)

    def labels(self) -> Iterator[Label]:
        if self._points:
            yield pointer_label(self._points[-1], self.reading())
