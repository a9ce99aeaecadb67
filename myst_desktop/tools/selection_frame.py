"""What marks the selection on the mat, and offers its handles."""

import math
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.mat import Figure, Piece, Point, Stroke, Template, Thing, Zone
from engine.mat.editing.grouping import riders
from engine.mat.geometry.transform import paths_of
from myst_desktop.canvas.extents import shape_of
from myst_desktop.canvas.sprite_factory import is_shown
from myst_desktop.painting.colours import PAPER, SELECTED, faded
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DASHED, polygon, screen_pen, shape_path, zoom_of
from myst_desktop.tools.handles import (
    Handle,
    arrow_handles,
    box_handles,
    is_an_arrow,
    point_handles,
    template_handles,
)
from myst_desktop.tools.picking import in_hand
from myst_desktop.tools.tool import Pointer, ToolContext

_MOST_OUTLINED = 300


class SelectionFrame(Overlay):
    """For one selection of one state, at one zoom."""

    def __init__(self, context: ToolContext, *, editing_points: bool) -> None:
        self._context, self._mat = context, context.session.mat
        self.things = [t for t in context.session.selected if is_shown(self._mat, t)]
        held = in_hand(context.session.state, self.things)
        self.movable = [t for t in held if not self._mat.layer(t.layer).locked]
        self.movable += riders(self._mat, self.movable)
        self.snaps = self._mat.grid_kind != "none" and any(
            isinstance(thing, Piece | Zone) for thing in held
        )
        self.handles = self._handles(self.movable, editing_points) if self.movable else []

    def _handles(self, things: list[Thing], editing_points: bool) -> list[Handle]:
        session = self._context.session
        # In play on cells, figures are walked or given orders. Handles would only be in the way.
        party = len(things) > 1 and all(isinstance(thing, Figure) for thing in things)
        if party and session.state.playing and session.state.rules.on_cells:
            return []
        if len(things) == 1:
            only = things[0]
            if isinstance(only, Template):
                return template_handles(self._mat, only)
            if isinstance(only, Stroke) and is_an_arrow(only):
                return arrow_handles(only, self._snap)
            is_segment = isinstance(only, Piece | Stroke) and sum(map(len, paths_of(only))) == 2
            if paths_of(only) and (editing_points or is_segment):
                return point_handles(only, self._snap, with_new=editing_points)
        return box_handles(self._context.session.state, things, self._snap, self._context.reach)

    def _snap(self, pointer: Pointer) -> Point:
        snaps = self.snaps and not pointer.alt
        return self._mat.grid.nearest_corner(pointer.at) if snaps else pointer.at

    def handle_at(self, point: Point) -> Handle | None:
        nearest = min(self.handles, key=lambda each: math.dist(each.at, point), default=None)
        near_enough = nearest and math.dist(nearest.at, point) <= 1.3 * self._context.reach
        return nearest if near_enough else None

    def paint(self, painter: QPainter) -> None:
        pen = screen_pen(painter, faded(SELECTED, 0.85), 2)
        for outline in self._outlines:
            painter.strokePath(outline, pen)
        corners = [handle.at for handle in self.handles if handle.kind == "scale"]
        if len(corners) == 4:
            painter.setPen(screen_pen(painter, SELECTED, 1, DASHED))
            painter.drawPolygon(polygon(corners))
        size = 4 / zoom_of(painter)
        painter.setPen(screen_pen(painter, SELECTED, 1.5))
        for handle in self.handles:
            painter.setBrush(QColor(SELECTED if handle.kind == "new_point" else PAPER))
            x, y = handle.at
            if handle.kind in ("scale", "point"):
                painter.drawRect(QRectF(x - size, y - size, 2 * size, 2 * size))
            else:
                radius = size * (1.2 if handle.kind == "turn" else 0.6)
                painter.drawEllipse(QPointF(x, y), radius, radius)

    @cached_property
    def _outlines(self) -> list[QPainterPath]:
        """Apart, since Qt strokes one long path far more slowly."""
        paths = []
        for thing in self.things[:_MOST_OUTLINED]:
            paths.append(path := QPainterPath())
            if isinstance(thing, Figure):
                thing = self._context.view.mat_scene.elsewhere.get(thing.id, thing)
                path.addEllipse(QPointF(*thing.at), thing.radius + 0.06, thing.radius + 0.06)
            else:
                path.addPath(shape_path(shape_of(self._mat, thing)))
        return paths
