"""Painting a model's reach, its route and the rolls along it."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen
from shapely.geometry.base import BaseGeometry

from engine.mat import Figure, Grid, Mat, Point, Token, landscape
from engine.trench.combat.targets import Candidate
from engine.trench.measure import MELEE_RANGE
from engine.trench.movement.rolls_on_route import Hazard, HazardKind
from engine.trench.routes.route import Route
from engine.trench.scoring.reaching import Watched
from myst_desktop.i18n.wording import noop, percent, tr
from myst_desktop.painting.colours import BAD, REACH, RISKY, faded
from myst_desktop.painting.label_layout import BELOW, Label
from myst_desktop.painting.paint import (
    DOTTED,
    cells_path,
    draw_discs,
    hairline,
    hatch,
    line_path,
    screen_pen,
    shape_path,
)
from myst_desktop.painting.route_lines import draw_dots, draw_route
from myst_desktop.painting.tags import Tag
from myst_desktop.settings import settings

_SQUARES = "trench/squares"
_ROLL_NAMES: dict[HazardKind, str] = {
    "dash": noop("Dash"),
    "danger": noop("dangerous ground"),
    "climb": noop("climb"),
    "jump": noop("jump"),
    "plunge": noop("injury roll for the drop"),
    "dive": noop("dive"),
    "landing": noop("dangerous landing"),
    "mine": noop("injury roll for a mine"),
    "unseen": noop("unseen target"),
}


def shows_squares() -> bool:
    return bool(settings().value(_SQUARES, False, bool))


def toggle_squares() -> None:
    settings().setValue(_SQUARES, not shows_squares())


def roll_name(roll: Hazard) -> str:
    if roll.contact and isinstance(roll.contact.mine, Watched):
        return tr("comes near {marker}", marker=roll.contact.mine.marker.name)
    return tr(_ROLL_NAMES[roll.kind])


def cells_in(grid: Grid, area: BaseGeometry) -> list[tuple[int, int]]:
    """Those on whose centre the base can be stood."""
    if area.is_empty:
        return []
    cells = list(grid.cells_near(area.bounds))
    x, y = np.array([grid.centre(cell) for cell in cells]).reshape(-1, 2).T
    # The area's arcs are chords, which fall a hair short of a centre exactly at the limit.
    inside = np.asarray(shapely.intersects_xy(area.buffer(0.005, quad_segs=1), x, y))
    return [cell for cell, yes in zip(cells, inside, strict=True) if yes]


def paint_reach(
    painter: QPainter, walk: BaseGeometry, risky: BaseGeometry, grid: Grid | None
) -> None:
    """With a grid, whole cells are shaded, and the true area is only outlined."""
    outlines = shape_path(walk), shape_path(risky)
    fills: Sequence[QPainterPath] = outlines
    if grid is not None:
        sure = cells_in(grid, walk)
        fills = cells_path(grid, sure), cells_path(grid, set(cells_in(grid, risky)) - set(sure))
    painter.fillPath(fills[0], faded(REACH, 0.2))
    hatch(painter, fills[1], RISKY)
    if grid is not None:
        squares = line_path(*map(grid.corners, sure), closed=True)
        painter.strokePath(squares, screen_pen(painter, faded(REACH, 0.45), 1))
    painter.strokePath(outlines[1], screen_pen(painter, RISKY, 1))
    # Rounding hundreds of slight corners takes time, and does not show.
    edge = QPen(screen_pen(painter, REACH, 1.6))
    edge.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    painter.strokePath(outlines[0], edge)


def paint_faint_reach(painter: QPainter, walk: BaseGeometry, risky: BaseGeometry) -> None:
    """On a storey that is not in view."""
    for area, colour in ((risky, RISKY), (walk, REACH)):
        outline = shape_path(area)
        painter.fillPath(outline, faded(colour, 0.06))
        painter.strokePath(outline, screen_pen(painter, faded(colour, 0.55), 1, DOTTED))


def is_in_view(mat: Mat, thing: Figure | Token, level: float) -> bool:
    """On the storey at that height, or on what a model set down from there would come to."""
    if mat.storey_at(level) == mat.storey_at(thing.z):
        return True
    land = landscape(mat)
    return land.elevation(thing.at, level) == land.elevation(thing.at, thing.z)


def paint_melee_zones(painter: QPainter, enemies: Iterable[Figure]) -> None:
    painter.setPen(hairline(BAD, DOTTED))
    painter.setBrush(faded(BAD, 0.1))
    draw_discs(painter, ((enemy.at, enemy.radius + MELEE_RANGE) for enemy in enemies))


def paint_route(
    painter: QPainter, route: Route, rolls: Sequence[Hazard], waypoints: Sequence[Point] = ()
) -> None:
    """Solid as far as the first roll, and dashed from there."""
    points = route.points
    due = {roll.at for roll in rolls}
    sure = next((n for n, point in enumerate(points) if point in due), len(points) - 1)
    draw_route(painter, points, 3, [(slice(sure), REACH, False), (slice(sure, None), RISKY, True)])
    draw_dots(painter, (route.start, *waypoints), REACH)
    if rolls:
        draw_dots(painter, due, RISKY, hollow=True)


def roll_labels(rolls: Sequence[Hazard]) -> Iterator[Label]:
    for number, roll in enumerate(rolls, 1):
        text = f"{number}. " * (len(rolls) > 1) + roll_name(roll)
        yield Label(roll.at, (Tag(text, RISKY),), side=BELOW, gap=12)


def odds_label(charge: Candidate) -> Label:
    """Under the enemy. In a crowd, the chance alone has room."""
    model, chance = charge.model, charge.chance or 0
    tag, brief = Tag(tr("Charge {chance:%}", chance=chance), BAD), Tag(percent(chance), BAD)
    return Label(model.at, (tag,), model.radius, BELOW, gap=-2, brief=(brief,))
