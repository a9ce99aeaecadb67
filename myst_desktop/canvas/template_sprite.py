"""How a template looks: its outline, the cells that it covers and who it catches."""

from functools import cached_property

from msgspec import Struct
from PySide6.QtGui import QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from engine.mat import Bounds, Cell, Grid, Point, Template
from myst_desktop.canvas.sprites import COUNTER_COLOUR, Sprite
from myst_desktop.i18n.wording import shortened, tr
from myst_desktop.painting.colours import PEN_COLOURS, faded
from myst_desktop.painting.label_layout import FAR, Label
from myst_desktop.painting.paint import (
    DASHED,
    SOLID,
    cells_path,
    draw_ring,
    screen_pen,
    shape_path,
    zoom_of,
)
from myst_desktop.painting.tags import Tag

_MOST_NAMES = 8


class TemplateSprite(Sprite, Struct, frozen=True, dict=True):
    template: Template
    origin: Point
    shape: BaseGeometry
    grid: Grid
    cells: tuple[Cell, ...]
    title: str
    caught: tuple[str, ...]
    counters: tuple[str, ...]

    def bounds(self) -> Bounds:
        left, top, right, bottom = self._outline_bounds()
        # A covered cell reaches past the outline.
        rim = 0.6 if self.cells else 0.0
        return (left - rim, top - rim, right + rim, bottom + rim)

    def _outline_bounds(self) -> Bounds:
        return (*self.origin, *self.origin) if self.shape.is_empty else self.shape.bounds

    def paint(self, painter: QPainter) -> None:
        colour = PEN_COLOURS[self.template.pen]
        outline = shape_path(self.shape)
        painter.fillPath(outline, faded(colour, 0.07 if self.cells else 0.18))
        painter.fillPath(self._covered, faded(colour, 0.17))
        style = SOLID if self.template.follows is None else DASHED
        painter.strokePath(outline, screen_pen(painter, faded(colour, 0.9), 1.8, style))
        draw_ring(painter, self.origin, 2 / zoom_of(painter), colour)

    @cached_property
    def _covered(self) -> QPainterPath:
        return cells_path(self.grid, self.cells)

    def caption(self) -> str:
        title = shortened(self.title, 40)
        if not self.caught:
            return title
        names = [shortened(name, 24) for name in self.caught[:_MOST_NAMES]]
        if len(self.caught) > _MOST_NAMES:
            names.append(tr("{count} more", count=len(self.caught) - _MOST_NAMES))
        return tr("{template}: {names}", template=title, names=names)

    def label(self, zoom: float) -> Label:
        left, top, right, _ = self._outline_bounds()
        caption = Tag(self.caption(), PEN_COLOURS[self.template.pen])
        tags = (*(Tag(text, COUNTER_COLOUR) for text in self.counters), caption)
        return Label(((left + right) / 2, top), tags, steps=FAR, of=self.template.id)
