"""How the things that lie on the mat look. Each sprite is a value: equal ones paint alike."""

from dataclasses import dataclass, field

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from engine.mat import Bounds, Counter, Figure, Point, Token, Zone, towards
from myst_desktop.canvas.base_marks import FARTHEST, marked_radius, paint_marks
from myst_desktop.canvas.extents import TOKEN_RADIUS
from myst_desktop.core.game_ui import FigureStatus
from myst_desktop.i18n.wording import shortened
from myst_desktop.painting.colours import DARK, PAPER, PEN_COLOURS, faded, readable_on
from myst_desktop.painting.label_layout import BELOW, BELOW_RIGHT, Label
from myst_desktop.painting.paint import (
    DASHED,
    SOLID,
    draw_ring,
    line_path,
    polygon,
    round_pen,
    saved,
    screen_pen,
    zoom_of,
)
from myst_desktop.painting.tags import Tag
from myst_desktop.painting.text import draw_text

COUNTER_COLOUR = "#ffd97a"
CONDITION_COLOUR = "#5b3d86"
_NAMES_FROM_ZOOM = 44
_PIPS = {
    1: (4,),
    2: (0, 8),
    3: (0, 4, 8),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


class Sprite:
    __slots__ = ()

    def bounds(self) -> Bounds:
        """Of all that `paint` paints."""
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def label(self, zoom: float) -> Label | None:
        """`zoom` is in pixels a cell."""
        raise NotImplementedError


def _around(at: Point, radius: float) -> Bounds:
    return (at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius)


@dataclass(frozen=True)
class FigureSprite(Sprite):
    figure: Figure
    side_colour: str
    status: FigureStatus
    initials: str
    portrait: QImage | None = field(compare=False)

    def bounds(self) -> Bounds:
        reach = FARTHEST if self.status.marks else 1.25
        return _around(self.figure.at, reach * self.figure.radius + 0.16)

    def paint(self, painter: QPainter) -> None:
        figure, centre = self.figure, QPointF(*self.figure.at)
        radius = figure.radius * 0.96
        colour = figure.colour or self.side_colour
        with saved(painter):
            if self.status.active:
                # Wide enough to show under the selection's ring.
                painter.setPen(round_pen(faded("#ffc400", 0.9), 0.16))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(centre, radius + 0.08, radius + 0.08)
            painter.setOpacity(painter.opacity() * (0.5 if self.status.spent else 1))
            painter.setPen(Qt.PenStyle.NoPen)
            if not figure.hidden:
                painter.setBrush(faded(DARK, 0.3))
                painter.drawEllipse(centre + QPointF(0.04, 0.06), radius, radius)
            painter.setBrush(faded(colour, 0.5 if figure.hidden else 1))
            rim = QColor(self.side_colour).darker(150)
            painter.setPen(round_pen(rim, radius * 0.14, DASHED if figure.hidden else SOLID))
            painter.drawEllipse(centre, radius * 0.93, radius * 0.93)
            self._paint_face(painter, radius * 0.82, colour)
            notch = [towards(figure.at, figure.facing + turn, radius * 0.72) for turn in (-24, 24)]
            painter.setPen(round_pen(rim, radius * 0.07))
            painter.setBrush(QColor(PAPER))
            painter.drawPolygon(polygon([*notch, towards(figure.at, figure.facing, radius * 1.2)]))
        paint_marks(painter, figure, self.status)

    def _paint_face(self, painter: QPainter, radius: float, colour: str) -> None:
        if self.portrait is None or self.portrait.isNull():
            text = self.initials
            pixels = zoom_of(painter) * radius * (1.1 if len(text) < 3 else 2.55 / len(text))
            pixels *= 0.85 if self.status.shown else 1
            draw_text(painter, self.figure.at, text, pixels, readable_on(colour))
            return
        side = min(self.portrait.width(), self.portrait.height())
        fit = QTransform().translate(*self.figure.at).scale(2 * radius / side, 2 * radius / side)
        brush = QBrush(self.portrait)
        brush.setTransform(fit.translate(-self.portrait.width() / 2, -self.portrait.height() / 2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawEllipse(QPointF(*self.figure.at), radius, radius)

    def label(self, zoom: float) -> Label | None:
        """A name is left out where it has no room, since the initials tell as much."""
        if zoom < _NAMES_FROM_ZOOM or not self.figure.name:
            return None
        name = Tag(shortened(self.figure.name, 24))
        # The gap is for the rings that select it and point it out.
        return Label(self.figure.at, (name,), self.figure.radius, BELOW, round(zoom / 8), steps=0)

    def radius(self, zoom: float) -> float:
        """Of what labels keep clear of."""
        return marked_radius(self.figure, self.status, zoom)


class TokenSprite(Sprite, Struct, frozen=True):
    token: Token

    def bounds(self) -> Bounds:
        return _around(self.token.at, 0.5)

    def paint(self, painter: QPainter) -> None:
        token, colour = self.token, PEN_COLOURS[self.token.pen]
        (x, y), half = token.at, TOKEN_RADIUS * 0.85
        painter.setPen(round_pen(QColor(colour).darker(150), 0.05))
        painter.setBrush(QColor(PAPER if token.kind == "objective" else colour))
        if token.kind == "note":
            painter.setPen(round_pen(DARK, 0.035))
            painter.setBrush(QColor("#fff09a"))
            painter.drawRect(QRectF(x - half, y - half, 2 * half, 2 * half))
            painter.drawLines([QLineF(x - 0.2, y + n, x + 0.2, y + n) for n in (-0.16, 0, 0.16)])
            return
        if token.kind == "die":
            painter.drawRoundedRect(QRectF(x - half, y - half, 2 * half, 2 * half), 0.12, 0.12)
            self._paint_face(painter, readable_on(colour))
            return
        painter.drawEllipse(QPointF(x, y), TOKEN_RADIUS, TOKEN_RADIUS)
        if token.kind == "objective":
            flag = [
                (x - 0.14, y + 0.27),
                (x - 0.14, y - 0.27),
                (x + 0.25, y - 0.12),
                (x - 0.14, y + 0.04),
            ]
            painter.setBrush(QColor(colour))
            painter.drawPolygon(polygon(flag))
        else:
            draw_ring(painter, token.at, TOKEN_RADIUS * 0.62, faded(PAPER, 0.7), 1.2)

    def _paint_face(self, painter: QPainter, colour: str) -> None:
        x, y = self.token.at
        if self.token.face not in _PIPS:
            draw_text(painter, (x, y), str(self.token.face), 0.42 * zoom_of(painter), colour)
            return
        pips = QPainterPath()
        for pip in _PIPS[self.token.face]:
            pips.addEllipse(
                QPointF(x + (pip % 3 - 1) * 0.19, y + (pip // 3 - 1) * 0.19), 0.07, 0.07
            )
        painter.fillPath(pips, QColor(colour))

    def label(self, zoom: float) -> Label | None:
        return _caption(self.token)


class CounterSprite(Sprite, Struct, frozen=True):
    """A counter that lies on the mat by itself."""

    counter: Counter

    def bounds(self) -> Bounds:
        return _around(self.counter.at, 0.5)

    def paint(self, painter: QPainter) -> None:
        at = self.counter.at
        painter.setPen(round_pen(DARK, 0.05, DASHED if self.counter.paused else SOLID))
        painter.setBrush(QColor(COUNTER_COLOUR))
        painter.drawPolygon(polygon(towards(at, 22.5 + 45 * n, 0.46) for n in range(8)))
        draw_text(painter, at, str(self.counter.rounds), max(9, 0.5 * zoom_of(painter)))

    def label(self, zoom: float) -> Label | None:
        return _caption(self.counter)


def _caption(thing: Token | Counter) -> Label | None:
    tag = Tag(shortened(thing.label, 40))
    return Label(thing.at, (tag,), TOKEN_RADIUS, BELOW, of=thing.id) if thing.label else None


class ZoneSprite(Sprite, Struct, frozen=True):
    zone: Zone
    colour: str
    title: str

    def bounds(self) -> Bounds:
        xs, ys = zip(*self.zone.points, strict=True)
        return (min(xs), min(ys), max(xs), max(ys))

    def paint(self, painter: QPainter) -> None:
        path = line_path(self.zone.points, closed=True)
        painter.fillPath(path, faded(self.colour, 0.06))
        pen = screen_pen(painter, faded(self.colour, 0.7), 1.5, Qt.PenStyle.DashDotLine)
        painter.strokePath(path, pen)

    def label(self, zoom: float) -> Label | None:
        corner, tag = min(self.zone.points, key=sum), Tag(shortened(self.title, 40), self.colour)
        return Label(corner, (tag,), side=BELOW_RIGHT, gap=4)
