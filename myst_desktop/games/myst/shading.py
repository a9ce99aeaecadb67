"""Painting a reach and a route."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtGui import QPainter, QPainterPath

from engine.mat import Cell, Figure, Path, Point, bearing, towards
from engine.myst import Outlook
from engine.myst.items import Engagement, Item, Shot, Step
from engine.myst.order.plans import stance_of, standing
from engine.myst.state import myst
from engine.play import State
from myst_desktop.canvas.sprites import initials
from myst_desktop.painting.colours import BAD, PAPER, REACH, RISKY, faded
from myst_desktop.painting.paint import (
    DASHED,
    DOTTED,
    SOLID,
    draw_line,
    draw_ring,
    hatch,
    line_path,
    screen_pen,
    zoom_of,
)
from myst_desktop.painting.tags import CellNumber
from myst_desktop.painting.text import draw_text

_NUMBERS_FROM_ZOOM = 12
_NUMBER, _RISKY_NUMBER = "#17467d", "#7d4100"


def paint_reach(painter: QPainter, outlook: Outlook, waypoints: Sequence[Cell] = ()) -> None:
    """Darker and outlined where 3 PM remain to engage or shoot; hatched where it takes a sprint."""
    ends, attack = outlook.ends(waypoints), outlook.can_attack_within
    cells = [(_corners(outlook, cell), pm) for cell, pm in ends.items()]
    walked = [corners for corners, pm in cells if pm <= outlook.pm]
    ready = [corners for corners, pm in cells if pm <= attack]
    sprinted = [corners for corners, pm in cells if pm > outlook.pm]
    painter.fillPath(line_path(*walked, closed=True), faded(REACH, 0.15))
    painter.fillPath(line_path(*ready, closed=True), faded(REACH, 0.17))
    hatch(painter, line_path(*sprinted, closed=True), RISKY)
    painter.strokePath(_border(walked), screen_pen(painter, faded(REACH, 0.55), 1.2))
    painter.strokePath(_border(ready), screen_pen(painter, faded(REACH, 0.9), 2.2))


def reach_numbers(
    outlook: Outlook, zoom: float, waypoints: Sequence[Cell] = ()
) -> Iterator[CellNumber]:
    """What it costs to end in each cell."""
    if zoom >= _NUMBERS_FROM_ZOOM:
        pixels = round(min(16, max(9, zoom * 0.42)))
        for cell, pm in outlook.ends(waypoints).items():
            if pm:
                colour = _RISKY_NUMBER if pm > outlook.pm else _NUMBER
                yield CellNumber(str(pm), colour, pixels, at=outlook.point(cell))


def _corners(outlook: Outlook, cell: Cell) -> Path:
    """A big figure's reach is shown where its middle would be."""
    (x, y), (middle_x, middle_y) = outlook.grid.centre(cell), outlook.point(cell)
    return tuple(
        (round(a + middle_x - x, 4), round(b + middle_y - y, 4))
        for a, b in outlook.grid.corners(cell)
    )


def _border(cells: Iterable[Path]) -> QPainterPath:
    """The edges that belong to one cell only."""
    edges = Counter(
        tuple(sorted((corners[number - 1], corner)))
        for corners in cells
        for number, corner in enumerate(corners)
    )
    return line_path(*(edge for edge, count in edges.items() if count == 1))


def paint_plan(
    painter: QPainter, state: State, figure: Figure, plan: Sequence[Item], *, dashed: bool = False
) -> None:
    """Its route in its side's colour, a ring where it ends, and a line to its target."""
    mat = state.mat
    colour, points = mat.side(figure.side).colour, [figure.at]
    for item in plan:
        if isinstance(item, Step):
            points.append(mat.grid.stand(item.to, figure.span))
        elif isinstance(item, Shot | Engagement):
            draw_line(painter, [points[-1], mat.figure(item.target).at], BAD, 2, DOTTED)
    if len(points) > 1:
        paint_route(painter, points, colour, dashed=dashed)
        there = standing(mat, figure, stance_of(mat, myst(state), figure).after(plan))
        paint_destination(painter, there, colour)


def paint_destination(painter: QPainter, there: Figure, colour: str) -> None:
    """A figure as it will stand: a ring, its facing and its initials."""
    at, radius = there.at, there.span * 0.42
    draw_ring(painter, at, radius, colour, 1.6, DASHED)
    notch = [towards(at, there.facing, radius), towards(at, there.facing, radius + 0.16)]
    draw_line(painter, notch, colour, 3)
    draw_text(painter, at, initials(there.name), zoom_of(painter) * 0.38, colour)


def paint_route(
    painter: QPainter, points: Sequence[Point], colour: str, *, dashed: bool = False
) -> None:
    """From the rim of the base at its start to the rim at its end."""
    if len(points) < 2:
        return
    start = towards(points[0], bearing(points[0], points[1]), 0.4)
    back = bearing(points[-1], points[-2])
    tip = towards(points[-1], back, 0.45)
    line = [start, *points[1:-1], tip]
    draw_line(painter, line, faded(PAPER, 0.75), 5)
    draw_line(painter, line, colour, 2.5, DASHED if dashed else SOLID)
    draw_line(
        painter, [towards(tip, back - 32, 0.28), tip, towards(tip, back + 32, 0.28)], colour, 2.5
    )
