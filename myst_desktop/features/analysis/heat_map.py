"""An analysis drawn on the mat: shaded cells with their numbers, lanes and flags."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product, starmap

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from engine.mat import Bounds, Cell, Grid, Point
from myst_desktop.painting.colours import BAD, DARK, PAPER, faded
from myst_desktop.painting.label_layout import FAR, Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import (
    DASHED,
    bounds_of,
    cells_path,
    draw_line,
    draw_ring,
    hatch,
    rect_of,
    screen_pen,
)
from myst_desktop.painting.tags import CellNumber, Tag

_FLAG_RADIUS = 0.85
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

    @cached_property
    def _areas(self) -> dict[tuple[str, float, bool], QPainterPath]:
        alike: defaultdict[tuple[str, float, bool], list[Cell]] = defaultdict(list)
        for cell, shade in self.cells.items():
            alike[shade.colour, int(100 * shade.strength + 0.5) / 100, shade.hatched].append(cell)
        return {look: cells_path(self.grid, cells) for look, cells in alike.items()}

    def paint_ground(self, painter: QPainter) -> None:
        for (colour, strength, hatched), area in self._areas.items():
            painter.fillPath(area, faded(colour, strength))
            if hatched:
                painter.setOpacity(0.45)
                hatch(painter, area, colour)
                painter.setOpacity(1.0)

    def numbers(self, zoom: float, shown: QRectF) -> Iterator[CellNumber]:
        every = int(_NUMBER_SPACING / zoom) + 1
        left, top, right, bottom = bounds_of(shown)
        corners = [self.grid.cell_at((x, y)) for x in (left, right) for y in (top, bottom)]
        columns, rows = (
            [n for n in range(min(ends) - 1, max(ends) + 2) if n % every == every // 2]
            for ends in zip(*map(self.grid.column_and_row, corners), strict=True)
        )
        for cell in starmap(self.grid.cell, product(columns, rows)):
            if (shade := self.cells.get(cell)) and shade.text:
                yield CellNumber(shade.text, DARK, at=self.grid.centre(cell))

    def paint(self, painter: QPainter) -> None:
        if self.frame is not None:
            painter.setPen(screen_pen(painter, DARK, 1.5, DASHED))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(rect_of(self.frame[0]))
        for start, end, _ in self.lanes:
            draw_line(painter, (start, end), PAPER, 4)
            draw_line(painter, (start, end), DARK, 1.8)
        for at, _ in self.flags:
            draw_ring(painter, at, _FLAG_RADIUS, BAD, 2.5, DASHED)

    def labels(self) -> Iterator[Label]:
        for at, text in self.flags:
            yield Label(at, (Tag(text, BAD, 11),), _FLAG_RADIUS, steps=FAR)
        for start, end, text in self.lanes:
            at = (0.15 * start[0] + 0.85 * end[0], 0.15 * start[1] + 0.85 * end[1])
            yield Label(at, (Tag(text, DARK, 11),), gap=-8)
        if self.frame is not None:
            (left, top, right, _), text = self.frame
            yield Label(((left + right) / 2, top), (Tag(text, pixels=11),), gap=-8)
