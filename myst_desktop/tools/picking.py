"""Finding what is under the pointer. Things on hidden or locked layers cannot be picked."""

import math
from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Counter, Figure, Mat, Piece, Point, Stroke, Template, Thing, Token, Zone
from engine.mat.editing.grouping import groups, outline_of, with_their_groups
from engine.mat.editing.stacking import shown_on
from engine.play import State
from myst_desktop.canvas.extents import Drawn, shape_of
from myst_desktop.canvas.sprite_factory import is_shown
from myst_desktop.core.session import Session
from myst_desktop.tools.tool import ToolContext

_DOOR = 5
"""Its precedence. Anything less gives way to a figure on another storey."""


def drawn_near(context: ToolContext, area: BaseGeometry) -> list[Drawn]:
    """Ink and terrain that may touch an area, as the view shows them now."""
    drawing = context.view.mat_scene.drawing
    free = {layer.id for layer in drawing.mat.layers if layer.visible and not layer.locked}
    return [thing for thing in drawing.near(area.bounds) if thing.layer in free]


def is_in_view(session: Session, thing: Thing) -> bool:
    return bool(those_in_view(session, [thing]))


def those_in_view(session: Session, things: Iterable[Thing]) -> list[Thing]:
    """On the storey in view, and on a visible layer."""
    mat, level = session.mat, session.level
    shown = [thing for thing in things if is_shown(mat, thing)]
    return [t for t in shown if shown_on(mat, t) == level] if len(mat.storeys) > 1 else shown


def things_touching(context: ToolContext, area: BaseGeometry) -> list[Thing]:
    """From the lowest to the topmost. A zone is touched only by its edge."""
    mat = context.session.mat
    left, top, right, bottom = area.bounds
    standing: tuple[Token | Counter | Figure, ...] = (*mat.tokens, *mat.counters, *mat.figures)
    small = [
        thing
        for thing in standing
        for (x, y), reach in [(thing.at, thing.radius if isinstance(thing, Figure) else 1)]
        if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach
    ]
    lying = (*mat.zones, *mat.templates, *small)
    free = [t for t in lying if is_in_view(context.session, t) and not mat.layer(t.layer).locked]
    found: list[Thing] = []
    for thing in (*drawn_near(context, area), *free):
        shape = shape_of(mat, thing)
        nib = thing.width / 2 if isinstance(thing, Stroke) else 0.0
        if shapely.dwithin(shape.boundary if isinstance(thing, Zone) else shape, area, nib):
            found.append(thing)
    return found


def thing_at(context: ToolContext, point: Point) -> Thing | None:
    """Small things win over the large ones that they lie on."""
    figure = figure_at(context, point, anywhere=False)
    if figure is not None and not context.session.mat.layer(figure.layer).locked:
        return figure
    near = things_touching(context, shapely.Point(point).buffer(context.reach))
    best = max(reversed(near), key=lambda thing: _precedence(thing, point), default=None)
    if best is None or _precedence(best, point) < _DOOR:
        figure = _figure_elsewhere(context, point)
        if figure is not None and not context.session.mat.layer(figure.layer).locked:
            return figure
    return best


def group_around(context: ToolContext, point: Point) -> Piece | None:
    """While preparing, the bare ground inside a house picks one of its parts."""
    session, spot = context.session, shapely.Point(point)
    for parts in () if session.state.playing else reversed(groups(session.mat).values()):
        here = [p for p in session.mat.on_storey(parts, session.level) if _is_free(session.mat, p)]
        here = [part for part in here if part.thickness]
        if here and outline_of(here).contains(spot):
            return here[0]
    return None


def picked_with(session: Session, thing: Thing) -> list[int]:
    """Its whole group, unless the GM is already at work on that group's parts."""
    whole, chosen = with_their_groups(session.mat, [thing.id]), set(session.selection)
    return [thing.id] if 0 < len(chosen.intersection(whole)) < len(whole) else whole


def _is_free(mat: Mat, thing: Thing) -> bool:
    return is_shown(mat, thing) and not mat.layer(thing.layer).locked


def figure_at(context: ToolContext, point: Point, *, anywhere: bool = True) -> Figure | None:
    """Also on a locked layer, since pointing at it changes nothing. The storey in view is first."""
    session = context.session
    under = (f for f in reversed(session.mat.figures) if f.holds(point) and is_in_view(session, f))
    return next(under, None) or (_figure_elsewhere(context, point) if anywhere else None)


def _figure_elsewhere(context: ToolContext, point: Point) -> Figure | None:
    shown = (each for each in context.view.mat_scene.elsewhere.values() if each.holds(point))
    nearest = min(shown, key=lambda each: math.dist(each.at, point), default=None)
    found = context.session.mat.find(nearest.id) if nearest else None
    return found if isinstance(found, Figure) else None


def in_hand(state: State, things: list[Thing]) -> list[Thing]:
    """In Play, figures are taken without the walls and all else that lies round them."""
    figures: list[Thing] = [thing for thing in things if isinstance(thing, Figure)]
    return figures if figures and state.playing else things


def _precedence(thing: Thing, point: Point) -> int:
    if isinstance(thing, Figure):
        return 7 if thing.holds(point) else 4
    if isinstance(thing, Token | Counter):
        return 6
    if isinstance(thing, Piece) and thing.door is not None:
        return _DOOR
    if isinstance(thing, Template):
        return 2
    return 1 if isinstance(thing, Piece) and thing.area else 3
