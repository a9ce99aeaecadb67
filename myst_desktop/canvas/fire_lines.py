"""Painting lines of fire. Each verdict has its own line style as well as its colour."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engine.mat import Figure, LineOfFire, Verdict
from engine.play import msg
from myst_desktop.i18n.wording import word
from myst_desktop.painting.colours import GOOD, MUTED, RISKY
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.paint import SOLID, zoom_of
from myst_desktop.painting.tags import DistanceTag

VERDICT_COLOURS: dict[Verdict, str] = {"clear": GOOD, "obstructed": RISKY, "blocked": MUTED}
_DASHES: dict[Verdict, list[float]] = {"clear": [], "obstructed": [7, 4], "blocked": [2, 4]}
_PIXELS = 1.8
_SMOOTH = QPainter.RenderHint.Antialiasing


def verdict_name(verdict: Verdict) -> str:
    return word(msg(f"sight.{verdict}"))


def paint_fire_lines(painter: QPainter, shooter: Figure, lines: Sequence[LineOfFire]) -> None:
    """From base edge to base edge."""
    (x, y), near = shooter.at, shooter.radius
    drawn: dict[Verdict, list[QLineF]] = {verdict: [] for verdict in _DASHES}
    for line in lines:
        (to_x, to_y), far = line.target.at, line.target.radius
        length = math.hypot(to_x - x, to_y - y)
        if length > near + far:
            dx, dy = (to_x - x) / length, (to_y - y) / length
            ends = QLineF(x + dx * near, y + dy * near, to_x - dx * far, to_y - dy * far)
            drawn[line.verdict].append(ends)
    for verdict, alike in drawn.items():
        if alike:
            # Sparse dots look the same unsmoothed, and most lines of a drag are blocked.
            faint = verdict == "blocked" and len(lines) > 1
            painter.setRenderHint(_SMOOTH, not faint)
            painter.setPen(_pen(verdict, 0.0 if faint else _PIXELS / zoom_of(painter)))
            painter.drawLines(alike)
    painter.setRenderHint(_SMOOTH)


@lru_cache
def _pen(verdict: Verdict, width: float) -> QPen:
    """With flat ends, Qt paints a line without working out its outline."""
    pen = QPen(QColor(VERDICT_COLOURS[verdict]), width, SOLID, Qt.PenCapStyle.FlatCap)
    if _DASHES[verdict]:
        pen.setDashPattern([pixels / (_PIXELS if width else 1) for pixels in _DASHES[verdict]])
    return pen


def fire_label(target: Figure, text: str, verdict: Verdict, initials: str) -> Label:
    """In a crowd it gives only whose it is, and the number with which its text ends."""
    colour = VERDICT_COLOURS[verdict]
    brief = DistanceTag(f"{initials}: {text.rpartition(' · ')[2]}", colour)
    return Label(target.at, (DistanceTag(text, colour),), target.radius, steps=3, brief=(brief,))
