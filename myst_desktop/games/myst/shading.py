"""Painting a reach and a route."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from PySide6.QtGui import QPainter

from engine.mat import Cell, Figure, Mat, bearing, towards
from engine.mat.derived import derived
from engine.mat.geometry.sites import (
    Site,
    site_level,
    site_of,
)
from engine.myst import Outlook
from engine.myst.items import Engagement, Item, Shot, Step
from engine.myst.order.plans import stance_of, standing
from engine.myst.state import myst
from engine.play import State
from myst_desktop.painting.colours import BAD, REACH, RISKY, faded
from myst_desktop.painting.initials import initials_on
from myst_desktop.painting.paint import (
    DASHED,
    DOTTED,
    cells_path,
    draw_line,
    draw_ring,
    hatch,
    saved,
    screen_pen,
    zoom_of,
)
from myst_desktop.painting.route_lines import draw_route
from myst_desktop.painting.tags import CellNumber
from myst_desktop.painting.text import draw_text

_NUMBERS_FROM_ZOOM = 12
_ELSEWHERE = 0.35
_NUMBER, _RISKY_NUMBER = "#17467d", "#7d4100"


def is_in_view(mat: Mat, z: float, level: float | None) -> bool:
    """With no `level`, every storey is."""
    return level is None or mat.storey_at(z) == mat.storey_at(level)


@derived
def _ends_in_view(
    outlook: Outlook, waypoints: tuple[Site, ...], level: float | None
) -> tuple[dict[Cell, int], dict[Cell, int]]:
    """The price of each cell on the storey in view, and of those that only other storeys have."""
    mat, ends, cells = outlook.mat, outlook.ends(waypoints), outlook.footing.terrain.cells
    if len(cells.levels) == 1:
        return {site[:2]: pm for site, pm in ends.items()}, {}
    level = site_level(outlook.start.cell) if level is None else level
    in_view = {each for each in cells.levels if is_in_view(mat, each, level)}
    here: dict[Cell, int] = {}
    elsewhere: dict[Cell, int] = {}
    for site, pm in ends.items():
        cell, levels = site[:2], cells.joined(site, outlook.figure.span)
        if in_view.isdisjoint(levels):
            elsewhere[cell] = min(pm, elsewhere.get(cell, pm))
        else:
            meant = outlook.meant(cell, level, waypoints) if cell in here else site
            here[cell] = ends.get(meant, pm)
    return here, {cell: pm for cell, pm in elsewhere.items() if cell not in here}


def paint_reach(
    painter: QPainter, outlook: Outlook, waypoints: Sequence[Site] = (), level: float | None = None
) -> None:
    """Darker and outlined where 3 PM remain to engage or shoot; hatched where it takes a sprint."""
    here, elsewhere = _ends_in_view(outlook, tuple(waypoints), level)
    if elsewhere:
        with faintly(painter):
            _paint_ends(painter, outlook, elsewhere)
    _paint_ends(painter, outlook, here)


@contextmanager
def faintly(painter: QPainter, faint: bool = True) -> Iterator[None]:
    """For what is on a storey that is not in view."""
    with saved(painter):
        painter.setOpacity(painter.opacity() * (_ELSEWHERE if faint else 1))
        yield


def _paint_ends(painter: QPainter, outlook: Outlook, ends: dict[Cell, int]) -> None:
    grid, attack = outlook.grid, outlook.can_attack_within
    walked = cells_path(grid, (cell for cell, pm in ends.items() if pm <= outlook.pm))
    ready = cells_path(grid, (cell for cell, pm in ends.items() if pm <= attack))
    sprinted = cells_path(grid, (cell for cell, pm in ends.items() if pm > outlook.pm))
    # A big figure's reach is shown where its middle would be.
    (x, y), (middle_x, middle_y) = grid.centre((0, 0)), outlook.point((0, 0))
    for path in (walked, ready, sprinted):
        path.translate(middle_x - x, middle_y - y)
    painter.fillPath(walked, faded(REACH, 0.15))
    painter.fillPath(ready, faded(REACH, 0.17))
    hatch(painter, sprinted, RISKY)
    painter.strokePath(walked, screen_pen(painter, faded(REACH, 0.55), 1.2))
    painter.strokePath(ready, screen_pen(painter, faded(REACH, 0.9), 2.2))


def reach_numbers(
    outlook: Outlook, zoom: float, waypoints: Sequence[Site] = (), level: float | None = None
) -> Iterator[CellNumber]:
    """What it costs to end in each cell of the storey in view."""
    if zoom >= _NUMBERS_FROM_ZOOM:
        pixels = round(min(16, max(9, zoom * 0.42)))
        for cell, pm in _ends_in_view(outlook, tuple(waypoints), level)[0].items():
            if pm:
                colour = _RISKY_NUMBER if pm > outlook.pm else _NUMBER
                yield CellNumber(str(pm), colour, pixels, at=outlook.point(cell))


def paint_plan(
    painter: QPainter,
    state: State,
    figure: Figure,
    plan: Sequence[Item],
    level: float | None,
    *,
    dashed: bool = False,
) -> None:
    """Its route in its side's colour, a ring where it ends, and a line to its target."""
    if not plan:
        return
    mat = state.mat
    colour, sites = mat.side(figure.side).colour, [site_of(mat, figure)]
    for item in plan:
        if isinstance(item, Step):
            sites.append(item.site)
        elif isinstance(item, Shot | Engagement):
            start, target = mat.grid.stand(sites[-1][:2], figure.span), mat.figure(item.target)
            seen = any(is_in_view(mat, z, level) for z in (site_level(sites[-1]), target.z))
            with faintly(painter, not seen):
                draw_line(painter, [start, target.at], BAD, 2, DOTTED)
    if len(sites) > 1:
        paint_route(painter, mat, figure, sites, level, colour, dashed=dashed)
        there = standing(mat, figure, stance_of(mat, myst(state), figure).after(plan))
        with faintly(painter, not is_in_view(mat, there.z, level)):
            paint_destination(painter, mat, there, colour)


def paint_destination(painter: QPainter, mat: Mat, there: Figure, colour: str) -> None:
    """A figure as it will stand: a ring, its facing and its initials."""
    at, radius = there.at, there.span * 0.42
    draw_ring(painter, at, radius, colour, 1.6, DASHED)
    notch = [towards(at, there.facing, radius), towards(at, there.facing, radius + 0.16)]
    draw_line(painter, notch, colour, 3)
    draw_text(painter, at, initials_on(mat, there), zoom_of(painter) * 0.38, colour)


def paint_route(
    painter: QPainter,
    mat: Mat,
    figure: Figure,
    sites: Sequence[Site],
    level: float | None,
    colour: str,
    *,
    dashed: bool = False,
) -> None:
    """From the rim of the base at its start to the rim at its end. Other storeys' are faint."""
    if len(sites) < 2:
        return
    points = [mat.grid.stand(site[:2], figure.span) for site in sites]
    start = towards(points[0], bearing(points[0], points[1]), 0.4)
    back = bearing(points[-1], points[-2])
    tip = towards(points[-1], back, 0.45)
    line = [start, *points[1:-1], tip]
    # A step is made on the storey where it ends.
    for seen, run in groupby(
        range(1, len(line)), lambda n: is_in_view(mat, site_level(sites[n]), level)
    ):
        steps = list(run)
        part = line[steps[0] - 1 : steps[-1] + 1]
        with faintly(painter, not seen):
            parts = [(slice(len(steps)), colour, dashed)]
            if part[-1] is tip:
                part += [towards(tip, back - 32, 0.28), tip, towards(tip, back + 32, 0.28)]
                parts.append((slice(-2, None), colour, False))
            draw_route(painter, part, 2.5, parts)
