"""Painting lines of fire. Each verdict has its own line style as well as its colour."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QTransform

from engine.mat import Figure, LineOfFire, Verdict
from engine.play import msg
from myst_desktop.canvas.colours import GOOD, MUTED, PAPER, RISKY
from myst_desktop.canvas.lettering import blank_image, font
from myst_desktop.canvas.paint import hairline, zoom_of
from myst_desktop.wording import word

VERDICT_COLOURS: dict[Verdict, str] = {"clear": GOOD, "obstructed": RISKY, "blocked": MUTED}
_DASHES: dict[Verdict, list[float]] = {"clear": [], "obstructed": [7, 4], "blocked": [2, 4]}
_LABEL_PIXELS, _LABEL_HEIGHT, _PAD, _TAIL = 10, 15, 4, 3
_STRIP = 400


def verdict_name(verdict: Verdict) -> str:
    return word(msg(f"sight.{verdict}"))


def paint_fire_lines(painter: QPainter, shooter: Figure, lines: Sequence[LineOfFire]) -> None:
    """From base edge to base edge. Hairlines side by side paint far faster than a wide pen."""
    x, y = shooter.at
    half = 0.45 / zoom_of(painter) / painter.device().devicePixelRatioF()
    widths = round(2 * painter.device().devicePixelRatioF())
    drawn: dict[Verdict, list[QLineF]] = {verdict: [] for verdict in _DASHES}
    for line in lines:
        (to_x, to_y), far = line.target.at, line.target.radius
        length, near = math.hypot(to_x - x, to_y - y), shooter.radius
        if length > near + far:
            dx, dy = (to_x - x) / length, (to_y - y) / length
            middle = QLineF(x + dx * near, y + dy * near, to_x - dx * far, to_y - dy * far)
            if line.verdict == "blocked" and len(lines) > 1:
                drawn["blocked"].append(middle)
            else:
                asides = (half * n for n in range(1 - widths, widths, 2))
                drawn[line.verdict] += [middle.translated(-dy * a, dx * a) for a in asides]
    for verdict, hairlines in drawn.items():
        if hairlines:
            painter.setPen(_pen(verdict))
            painter.drawLines(hairlines)


@lru_cache
def _pen(verdict: Verdict) -> QPen:
    pen = hairline(VERDICT_COLOURS[verdict])
    if _DASHES[verdict]:
        pen.setDashPattern(_DASHES[verdict])
    return pen


class FireLabels:
    """A label by each target. Their places are chosen once, so that they neither meet nor jump."""

    def __init__(self) -> None:
        self._world = QTransform()
        self._places: list[tuple[int, int]] = []
        self.taken: list[QRect] = []
        """On screen: each label, and each target's base."""

    def paint(self, painter: QPainter, labelled: Sequence[tuple[LineOfFire, str]]) -> None:
        world = painter.worldTransform()
        if world != self._world or len(labelled) != len(self._places):
            targets = [line.target for line, _ in labelled]
            labels = _places(world, targets, painter.device().height())
            self._world, self._places = world, [(each.center().x(), each.top()) for each in labels]
            self.taken = [*labels, *(_base(world, target) for target in targets)]
        ratio = painter.device().devicePixelRatioF()
        painter.setWorldTransform(QTransform())
        for (middle, top), (line, text) in zip(self._places, labelled, strict=True):
            # In two halves, which recur far more often than whole labels do.
            head, before = _half(text[:-_TAIL], line.verdict, ratio, True)
            tail, after = _half(text[-_TAIL:], line.verdict, ratio, False)
            joint = middle + (before - after) // 2
            painter.drawImage(joint - before, top, head)
            painter.drawImage(joint, top, tail)
        painter.setWorldTransform(world)


def _base(world: QTransform, figure: Figure) -> QRect:
    (x, y), radius = figure.at, figure.radius
    return world.mapRect(QRectF(x - radius, y - radius, 2 * radius, 2 * radius)).toRect()


def _places(world: QTransform, targets: list[Figure], lowest: int) -> list[QRect]:
    """Above each base, or failing that at a free height. Just below is left to the game."""
    width = _width(f"{verdict_name('obstructed')} · 00.0 m") + 2 * _PAD
    taken: list[QRect] = []
    for target in targets:
        above = world.map(QPointF(target.at[0], target.at[1] - target.radius)).toPoint()
        usual = QRect(above.x() - width // 2, above.y() - _LABEL_HEIGHT, width, _LABEL_HEIGHT)
        below = round(2 * target.radius * world.m11()) + _LABEL_HEIGHT
        shifts = (0, -_LABEL_HEIGHT, below + _LABEL_HEIGHT, -2 * _LABEL_HEIGHT)
        tried = (usual.translated(0, shift) for shift in shifts if usual.bottom() + shift < lowest)
        taken.append(next((r for r in tried if not any(map(r.intersects, taken))), usual))
    return taken


def _width(text: str) -> int:
    return round(QFontMetricsF(font(_LABEL_PIXELS)).horizontalAdvance(text))


@lru_cache(maxsize=2048)
def _half(text: str, verdict: Verdict, ratio: float, is_left: bool) -> tuple[QImage, int]:
    """Rounded at its outer end only, and its width."""
    width = _width(text) + _PAD
    image = blank_image(width, _LABEL_HEIGHT, ratio)
    with QPainter(image) as painter:
        painter.drawImage(0 if is_left else width - _STRIP, 0, _strip(verdict, ratio))
        painter.setFont(font(_LABEL_PIXELS))
        painter.setPen(QColor(PAPER))
        painter.drawText(_PAD if is_left else 0, 11, text)
    return image, width


@lru_cache
def _strip(verdict: Verdict, ratio: float) -> QImage:
    image = blank_image(_STRIP, _LABEL_HEIGHT, ratio)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(VERDICT_COLOURS[verdict]))
        painter.drawRoundedRect(QRectF(0, 0, _STRIP, _LABEL_HEIGHT), 5, 5)
    return image
