"""Painting lines of fire. Each verdict has its own line style as well as its colour."""

import math

from PySide6.QtGui import QPainter

from engine.mat import Figure, LineOfFire, Verdict, bearing, towards
from engine.play import msg
from myst_desktop.canvas.colours import GOOD, MUTED, RISKY, faded
from myst_desktop.canvas.paint import DASHED, DOTTED, SOLID, draw_line, draw_tag
from myst_desktop.wording import word

VERDICT_COLOURS: dict[Verdict, str] = {"clear": GOOD, "obstructed": RISKY, "blocked": MUTED}
_STYLES = {"clear": (SOLID, 1.8), "obstructed": (DASHED, 1.6), "blocked": (DOTTED, 1.0)}


def verdict_name(verdict: Verdict) -> str:
    return word(msg(f"sight.{verdict}"))


def paint_fire_line(painter: QPainter, shooter: Figure, line: LineOfFire) -> None:
    """From base edge to base edge."""
    target, angle = line.target, bearing(shooter.at, line.target.at)
    if math.dist(shooter.at, target.at) > shooter.radius + target.radius:
        ends = towards(shooter.at, angle, shooter.radius), towards(target.at, angle, -target.radius)
        style, pixels = _STYLES[line.verdict]
        draw_line(painter, ends, faded(VERDICT_COLOURS[line.verdict], 0.8), pixels, style)


def paint_fire_label(painter: QPainter, line: LineOfFire, text: str) -> None:
    (x, y), colour = line.target.at, VERDICT_COLOURS[line.verdict]
    draw_tag(painter, (x, y - line.target.radius), text, colour, pixels=10, anchor=(0.5, 1))
