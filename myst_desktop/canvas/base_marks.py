"""Where a figure's marks go on its base."""

from PySide6.QtGui import QPainter

from engine.mat import Figure, Point, towards
from engine.mat.model.units import angle_between
from myst_desktop.core.game_ui import FigureStatus
from myst_desktop.painting.colours import PAPER
from myst_desktop.painting.marks import StateMark, paint_mark, paint_pips
from myst_desktop.painting.paint import zoom_of

FARTHEST = 1.8
"""How many radii from the middle of a base its marks can reach."""

_SIZE, _LARGEST = 0.29, 0.55
"""A mark's radius, in radii of the base. It grows on a small base, to keep `_LEAST_PIXELS`."""
_LEAST_PIXELS = 6.0
_CORNERS, _EDGES = (315, 225, 45, 135), (0, 180, 270)
"""Bearings. The corners come first, since they stay within the figure's own cell."""
_NOTCH, _FOOT, _UNDER_THE_PIPS = 25, 90, 65


def _pips_on_top(figure: Figure, status: FigureStatus) -> bool:
    """At the foot they would hide which way it faces."""
    return status.pips is not None and angle_between(figure.facing, _FOOT) < _UNDER_THE_PIPS


def _laid_out(
    figure: Figure, status: FigureStatus, zoom: float
) -> tuple[float, list[tuple[StateMark, Point]]]:
    """The marks' radius, and their places. The last place counts those that have none."""
    radius, marks = figure.radius, status.marks
    size = min(max(_SIZE * radius, _LEAST_PIXELS / zoom), _LARGEST * radius)
    corners = _CORNERS[:2] if status.pips or size >= _LARGEST * radius else _CORNERS
    bearings = [*corners, *_EDGES] if size < 0.31 * radius else [*corners]
    if _pips_on_top(figure, status):
        bearings = [-each % 360 for each in bearings]
    bearings.sort(key=lambda each: angle_between(each, figure.facing) < _NOTCH)
    if len(marks) > len(bearings) and not marks[len(bearings)].minor:
        kept = len(bearings) - 1
        marks = (*marks[:kept], StateMark("disc", "", PAPER, f"+{len(marks) - kept}"))
    places = (towards(figure.at, each, 0.48 * radius + size) for each in bearings)
    return size, list(zip(marks, places, strict=False))


def marked_radius(figure: Figure, status: FigureStatus, zoom: float) -> float:
    """Half the side of the square that holds the base and its marks."""
    if not status.marks:
        return figure.radius
    size, placed = _laid_out(figure, status, zoom)
    reach = max(abs(at[axis] - figure.at[axis]) for _, at in placed for axis in (0, 1))
    return max(figure.radius, reach + size)


def paint_marks(painter: QPainter, figure: Figure, status: FigureStatus) -> None:
    if status.pips:
        (x, y), down = figure.at, -0.72 if _pips_on_top(figure, status) else 0.72
        paint_pips(painter, status.pips, (x, y + down * figure.radius), 1.7 * figure.radius)
    size, placed = _laid_out(figure, status, zoom_of(painter))
    for mark, at in placed:
        paint_mark(painter, mark, at, size)
