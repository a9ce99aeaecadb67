"""How a template looks: its outline, the cells that it covers and who it catches."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform
from shapely.geometry.base import BaseGeometry

from engine.mat import Bounds, Cell, Grid, Point, Template
from myst_desktop.canvas.colours import PEN_COLOURS, faded
from myst_desktop.canvas.lettering import draw_tag, tag_size
from myst_desktop.canvas.paint import (
    DASHED,
    SOLID,
    cells_path,
    draw_ring,
    screen_pen,
    shape_path,
    zoom_of,
)
from myst_desktop.canvas.sprites import COUNTER_COLOUR, Badge, Sprite
from myst_desktop.wording import tr

_MOST_NAMES = 8


@dataclass(frozen=True)
class TemplateSprite(Sprite):
    template: Template
    origin: Point
    shape: BaseGeometry
    grid: Grid
    cells: tuple[Cell, ...]
    title: str
    caught: tuple[str, ...]
    badges: tuple[Badge, ...]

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
        painter.fillPath(cells_path(self.grid, self.cells), faded(colour, 0.17))
        style = SOLID if self.template.follows is None else DASHED
        painter.strokePath(outline, screen_pen(painter, faded(colour, 0.9), 1.8, style))
        draw_ring(painter, self.origin, 2 / zoom_of(painter), colour)

    def caption(self) -> str:
        if not self.caught:
            return self.title
        names = list(self.caught[:_MOST_NAMES])
        if len(self.caught) > _MOST_NAMES:
            names.append(tr("{count} more", count=len(self.caught) - _MOST_NAMES))
        return tr("{template}: {names}", template=self.title, names=names)

    def _top(self) -> Point:
        left, top, right, _ = self._outline_bounds()
        return ((left + right) / 2, top)

    def label_places(self, world: QTransform) -> list[QRectF]:
        sizes = [tag_size(text, 10) for text in (self.caption(), *(b.text for b in self.badges))]
        width, height = max(s.width() for s in sizes), sum(s.height() for s in sizes)
        foot = world.map(QPointF(*self._top()))
        return [QRectF(foot.x() - width / 2, foot.y() - height, width, height)]

    def paint_labels(self, painter: QPainter) -> None:
        at, colour = self._top(), PEN_COLOURS[self.template.pen]
        up = draw_tag(painter, at, self.caption(), colour, pixels=10, anchor=(0.5, 1)).height()
        for badge in self.badges:
            size = draw_tag(
                painter, at, badge.text, COUNTER_COLOUR, pixels=10, anchor=(0.5, 1), offset=(0, -up)
            )
            up += size.height()
