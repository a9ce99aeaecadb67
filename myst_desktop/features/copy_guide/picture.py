"""The real mat as the GM sees it, with the current stroke lit."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from engine.copy_guide.steps import Step, small_ring
from engine.mat import Figure, Point, bearing, towards
from engine.mat.geometry.arrays import flat_points, lengths, runs
from engine.mat.model.real_mat import OPENINGS, Dash
from myst_desktop.canvas.cell_names import band_for, paint_cell_names
from myst_desktop.canvas.sprites import FigureSprite, TokenSprite
from myst_desktop.canvas.terrain import paint_piece
from myst_desktop.canvas.vinyl import paint_grid, paint_surface
from myst_desktop.core.game_ui import FigureStatus
from myst_desktop.features.copy_guide.current_step import Progress
from myst_desktop.i18n.wording import tr
from myst_desktop.painting.colours import BAD, DARK, PAPER, PEN_COLOURS, RISKY, TABLE, faded
from myst_desktop.painting.initials import initials_on
from myst_desktop.painting.paint import (
    DOTTED,
    draw_ring,
    hairline,
    line_path,
    polygon,
    round_pen,
    saved,
    screen_pen,
    zoom_of,
)
from myst_desktop.painting.text import draw_tag
from myst_desktop.widgets.failures import reports_failure

_LIT = "#ffd400"
_NAMES = 10
_AROUND = 3
_MOST_WIDE_DASHES = 6000
"""More are drawn as hairlines, since Qt would take seconds over them."""


class GuidePicture(QWidget):
    """Dragging shifts the scenario on the mat."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress
        self._grasped: QPointF | None = None
        self._pulled = QPointF()
        self._close_up = False
        self.setAccessibleName(tr("Your mat, from your seat"))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        progress.changed.connect(self.update)

    def set_close_up(self, on: bool) -> None:
        self._close_up = on
        self.update()

    def world(self) -> QTransform:
        guide = self._progress.guide
        turned = QTransform().rotate(guide.directions.view.degrees)
        box = turned.mapRect(QRectF(0, 0, guide.mat.width, guide.mat.height))
        if self._close_up and (step := self._progress.step) is not None:
            lit = polygon(point for d in step.dashes for point in (d.start, d.end)).boundingRect()
            box &= turned.mapRect(lit.adjusted(-_AROUND, -_AROUND, _AROUND, _AROUND))
        room = QRectF(self.rect()).adjusted(band_for(_NAMES), band_for(_NAMES), -10, -8)
        zoom = max(0.1, min(room.width() / box.width(), room.height() / box.height()))
        shift = room.center() - box.center() * zoom
        return turned * QTransform(zoom, 0, 0, zoom, shift.x(), shift.y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._grasped = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grasped is not None:
            to_mat = self.world().inverted()[0]
            pulled = to_mat.map(event.position()) - to_mat.map(self._grasped)
            self._pulled = QPointF(pulled.toPoint())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pulled, self._pulled, self._grasped = self._pulled, QPointF(), None
        if not pulled.isNull():
            self._progress.shift_by(pulled.x(), pulled.y())

    @reports_failure
    def paintEvent(self, event: QPaintEvent) -> None:
        progress, guide = self._progress, self._progress.guide
        drawn = guide.ink(progress.session.state.real_mat)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(TABLE))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setWorldTransform(self.world())
            paint_surface(painter, guide.mat)
            paint_grid(painter, guide.mat, (0, 0, guide.mat.width, guide.mat.height))
            _paint_dashes(painter, drawn, 0.9)
            painter.translate(self._pulled)
            _paint_dashes(painter, guide.wanted.missing(drawn), 0.28)
            for spot in guide.wanted.disputed:
                draw_ring(painter, spot, 0.3, faded(RISKY, 0.7), 1.2, DOTTED)
            if progress.step is None:
                self._paint_miniatures(painter)
            elif not progress.step.wash:
                self._paint_step(painter, progress.step)
            painter.resetTransform()
            room = QRectF(self.rect())
            paint_cell_names(painter, guide.mat, self.world(), room, _NAMES, QColor(TABLE))

    def _paint_step(self, painter: QPainter, step: Step) -> None:
        path = line_path(*((dash.start, dash.end) for dash in step.dashes))
        glow = faded(BAD, 0.45) if step.wipe else faded(_LIT, 0.85)
        painter.strokePath(path, round_pen(glow, max(0.5, 13 / zoom_of(painter))))
        _paint_dashes(painter, step.dashes, 1.0)
        if step.scene is not None:
            return
        first, last = step.legs[0], step.legs[-1]
        if first.form == "writing":
            draw_ring(painter, first.points[0], 1, glow, 6)
        if first.form in ("writing", "sketch") or small_ring(step.legs):
            return
        size, start = 7 / zoom_of(painter), first.points[0]
        painter.setPen(screen_pen(painter, PAPER, 1.5))
        painter.setBrush(QColor(DARK))
        painter.drawEllipse(QPointF(*start), size * 0.8, size * 0.8)
        ways = [(first.points[0], first.points[1]), (last.points[-2], last.points[-1])]
        for (x1, y1), (x2, y2) in ways:
            middle: Point = ((x1 + x2) / 2, (y1 + y2) / 2)
            heading = bearing((x1, y1), (x2, y2))
            painter.drawPolygon(polygon(towards(middle, heading + n, size) for n in (0, 130, 230)))
        painter.setBrush(Qt.BrushStyle.NoBrush)

    def _paint_miniatures(self, painter: QPainter) -> None:
        state = self._progress.session.state
        parts = (part for each in self._progress.guide.pieces(state) for part in each.parts)
        for part in sorted(parts, key=lambda part: (part.z, not part.floor, not part.area)):
            paint_piece(painter, part, unit=self._progress.session.unit)
        for thing in self._progress.guide.miniatures(state):
            if isinstance(thing, Figure):
                colour = state.mat.side(thing.side).colour
                letters = initials_on(state.mat, thing)
                FigureSprite(thing, colour, FigureStatus(), letters, None).paint(painter)
            else:
                TokenSprite(replace(thing, label="")).paint(painter)


def _paint_dashes(painter: QPainter, dashes: Iterable[Dash], opacity: float) -> None:
    lines: dict[str, list[tuple[Point, Point]]] = defaultdict(list)
    others, not_lines = [], {*OPENINGS, "writing"}
    for dash in dashes:
        if dash.form in not_lines:
            others.append(dash)
        else:
            lines[PEN_COLOURS[dash.pen]].append((dash.start, dash.end))
    with saved(painter):
        painter.setOpacity(opacity)
        for colour, segments in sorted(lines.items()):
            width = max(0.12, 2 / zoom_of(painter))
            if sum(map(len, lines.values())) <= _MOST_WIDE_DASHES:
                painter.strokePath(line_path(*segments), round_pen(colour, width))
            else:
                _paint_thinly(painter, segments, colour)
        for dash in others:
            if dash.form == "writing":
                draw_tag(painter, dash.start, dash.text[:40])
                continue
            end = dash.end
            if dash.form.startswith("open"):
                end = towards(dash.start, bearing(dash.start, end) - 70, 0.9)
            for colour, width in ((DARK, 0.34), ("#d9b382" if "door" in dash.form else PAPER, 0.2)):
                pen = round_pen(colour, width)
                pen.setCapStyle(Qt.PenCapStyle.FlatCap)
                painter.setPen(pen)
                painter.drawLine(QLineF(*dash.start, *end))


def _paint_thinly(painter: QPainter, segments: list[tuple[Point, Point]], colour: str) -> None:
    """Pixel by pixel from arrays, since making a QLineF for each takes longer than drawing it."""
    starts, ends = flat_points(segments).reshape(-1, 2, 2).transpose(1, 0, 2)
    shown = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.viewport()))
    seen = (np.maximum(starts, ends) >= shown.topLeft().toTuple()).all(axis=1)
    seen &= (np.minimum(starts, ends) <= shown.bottomRight().toTuple()).all(axis=1)
    starts, ways = starts[seen], (ends - starts)[seen]
    pixels = np.ceil(lengths(ways) * zoom_of(painter)).astype(np.intp)
    line, step = runs(pixels)
    xs, ys = np.ascontiguousarray((starts[line] + ways[line] * (step / pixels[line])[:, None]).T)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(hairline(colour))
        painter.drawPointsNp(xs, ys)
