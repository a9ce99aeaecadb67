"""Finding what is under the pointer. Things on hidden or locked layers cannot be picked."""

import shapely
from shapely.geometry.base import BaseGeometry

from engine.mat import Counter, Figure, Mat, Piece, Point, Stroke, Template, Thing, Token, Zone
from engine.mat.editing.grouping import groups, outline_of, with_their_groups
from engine.play import State
from myst_desktop.canvas.extents import Drawn, shape_of
from myst_desktop.canvas.sprite_factory import is_shown
from myst_desktop.core.session import Session
from myst_desktop.tools.tool import ToolContext


def drawn_near(context: ToolContext, area: BaseGeometry) -> list[Drawn]:
    """Ink and terrain that may touch an area, as the view shows them now."""
    drawing = context.view.mat_scene.drawing
    free = {layer.id for layer in drawing.mat.layers if layer.visible and not layer.locked}
    return [thing for thing in drawing.near(area.bounds) if thing.layer in free]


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
    free = [t for t in lying if is_shown(mat, t) and not mat.layer(t.layer).locked]
    found: list[Thing] = []
    for thing in (*drawn_near(context, area), *free):
        shape = shape_of(mat, thing)
        nib = thing.width / 2 if isinstance(thing, Stroke) else 0.0
        if shapely.dwithin(shape.boundary if isinstance(thing, Zone) else shape, area, nib):
            found.append(thing)
    return found


def thing_at(context: ToolContext, point: Point) -> Thing | None:
    """Small things win over the large ones that they lie on."""
    near = things_touching(context, shapely.Point(point).buffer(context.reach))
    return max(reversed(near), key=lambda thing: _precedence(thing, point), default=None)


def group_around(context: ToolContext, point: Point) -> Piece | None:
    """While preparing, the bare ground inside a house picks one of its parts."""
    session, spot = context.session, shapely.Point(point)
    for parts in () if session.state.playing else reversed(groups(session.mat).values()):
        here = [p for p in session.mat.on_storey(parts, session.level) if _is_free(session.mat, p)]
        if here and outline_of(here).contains(spot):
            return here[0]
    return None


def picked_with(session: Session, thing: Thing) -> list[int]:
    """Its whole group, unless the GM is already at work on that group's parts."""
    whole, chosen = with_their_groups(session.mat, [thing.id]), set(session.selection)
    return [thing.id] if 0 < len(chosen.intersection(whole)) < len(whole) else whole


def _is_free(mat: Mat, thing: Thing) -> bool:
    return is_shown(mat, thing) and not mat.layer(thing.layer).locked


def figure_at(context: ToolContext, point: Point) -> Figure | None:
    """Also on a locked layer, since pointing at it changes nothing."""
    mat = context.session.mat
    return next((f for f in reversed(mat.figures) if f.holds(point) and is_shown(mat, f)), None)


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
        return 5
    if isinstance(thing, Template):
        return 2
    return 1 if isinstance(thing, Piece) and thing.area else 3
