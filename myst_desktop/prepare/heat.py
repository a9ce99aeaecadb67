"""An analysis drawn on the mat: shaded cells with their numbers, lanes and flags."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from engine.mat import Bounds, Cell, Grid, Point
from myst_desktop.canvas.colours import BAD, DARK, PAPER, faded
from myst_desktop.canvas.lettering import draw_tag, draw_text
from myst_desktop.canvas.overlay import Overlay
from myst_desktop.canvas.paint import (
    DASHED,
    cells_path,
    draw_line,
    draw_ring,
    hatch,
    rect_of,
    screen_pen,
    zoom_of,
)

_NUMBER_SPACING = 34
"""In pixels: zoomed out, only every second or third cell carries its number."""


@dataclass(frozen=True)
class Shade:
    colour: str
    strength: float
    text: str = ""
    hatched: bool = False


@dataclass(frozen=True, eq=False)
class Heat(Overlay):
    grid: Grid
    cells: Mapping[Cell, Shade] = field(default_factory=dict)
    lanes: Sequence[tuple[Point, Point, str]] = ()
    frame: tuple[Bounds, str] | None = None
    flags: Sequence[tuple[Point, str]] = ()

    def paint_ground(self, painter: QPainter) -> None:
        alike: defaultdict[tuple[str, float, bool], list[Cell]] = defaultdict(list)
        shown = painter.worldTransform().inverted()[0].mapRect(painter.viewport().toRectF())
        shown.adjust(-1, -1, 1, 1)
        in_view = [c for c in self.cells if shown.contains(QPointF(*self.grid.centre(c)))]
        for cell in in_view:
            shade = self.cells[cell]
            alike[shade.colour, round(shade.strength, 2), shade.hatched].append(cell)
        for (colour, strength, hatched), cells in alike.items():
            area = cells_path(self.grid, cells)
            painter.fillPath(area, faded(colour, strength))
            if hatched:
                painter.setOpacity(0.45)
                hatch(painter, area, colour)
                painter.setOpacity(1.0)
        every = int(_NUMBER_SPACING / zoom_of(painter)) + 1
        for cell in in_view:
            column, row = self.grid.column_and_row(cell)
            if self.cells[cell].text and column % every == row % every == every // 2:
                draw_text(painter, self.grid.centre(cell), self.cells[cell].text, 10, DARK)

    def paint(self, painter: QPainter) -> None:
        if self.frame is not None:
            bounds, text = self.frame
            painter.setPen(screen_pen(painter, DARK, 1.5, DASHED))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(rect_of(bounds))
            draw_tag(painter, ((bounds[0] + bounds[2]) / 2, bounds[1]), text)
        for start, end, _ in self.lanes:
            draw_line(painter, (start, end), PAPER, 4)
            draw_line(painter, (start, end), DARK, 1.8)
        for start, end, text in self.lanes:
            at = (0.15 * start[0] + 0.85 * end[0], 0.15 * start[1] + 0.85 * end[1])
            draw_tag(painter, at, text, DARK)
        for at, text in self.flags:
            draw_ring(painter, at, 0.85, BAD, 2.5, DASHED)
            draw_tag(painter, (at[0], at[1] - 0.85), text, BAD, anchor=(0.5, 1))
