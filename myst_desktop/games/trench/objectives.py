"""Objectives on the mat: the reach of each, and who holds it now."""

from collections.abc import Iterator

from PySide6.QtGui import QPainter
from shapely import LineString

from engine.mat import Mat, Piece, Point, Token
from engine.play import State
from engine.trench import Holding, holdings
from engine.trench.scoring.markers import Marker, all_markers, title_of
from engine.trench.scoring.objectives import claim_on, holding_line
from engine.trench.state import rules_of
from myst_desktop.games.trench.shading import is_in_view
from myst_desktop.i18n.wording import shortened, tr, word
from myst_desktop.painting.colours import DARK, MUTED
from myst_desktop.painting.label_layout import Label
from myst_desktop.painting.overlay import Overlay
from myst_desktop.painting.paint import DOTTED, SOLID, draw_line, draw_ring, screen_pen, shape_path
from myst_desktop.painting.tags import Tag

_CLEAR_OF_A_TOKEN = 0.45
_LONGEST = 30


def paint_objectives(
    painter: QPainter, state: State, level: float, lifted: int | None = None
) -> None:
    """Each in view with its reach. A token is joined to the models within it."""
    mat = state.mat
    for held in holdings(state):
        if _shows(mat, held.marker, level):
            _paint_reach(painter, mat, held, mat)
            for model in held.near if isinstance(held.marker.thing, Token) else ():
                if model.id != lifted:
                    draw_line(painter, (held.marker.at, model.at), mat.side(model.side).colour, 2.5)


def _shows(mat: Mat, marker: Marker, level: float | None) -> bool:
    thing = marker.thing
    return level is None or not isinstance(thing, Token) or is_in_view(mat, thing, level)


def _spot(marker: Marker, shown: Mat) -> Point:
    """On the player screen, a token may lie on the plot of its storey."""
    token = shown.find(marker.id)
    return token.at if isinstance(token, Token) else marker.at


def _paint_reach(painter: QPainter, mat: Mat, held: Holding, shown: Mat) -> None:
    colour = mat.side(held.sides[0]).colour if len(held.sides) == 1 else MUTED
    pixels, style = (2.5, SOLID) if held.near or held.sides else (1.2, DOTTED)
    if isinstance(held.marker.thing, Token):
        draw_ring(painter, _spot(held.marker, shown), held.objective.reach, colour, pixels, style)
    else:
        outline = shape_path(held.marker.shape.buffer(held.objective.reach))
        painter.strokePath(outline, screen_pen(painter, colour, pixels, style))


def holder_text(mat: Mat, held: Holding) -> str:
    if held.sides:
        return tr("Held by {sides}", sides=[mat.side(side).name for side in held.sides])
    contested = len({model.side for model in held.near}) > 1
    return tr("Contested") if contested else tr("Not held")


def objective_line(state: State, held: Holding) -> str:
    if held.is_proposed:
        return word(holding_line(state, held))
    name, holder = title_of(state.mat, held.marker), holder_text(state.mat, held)
    return tr(
        "{name}, {points} VP: {holder}", name=name, points=held.objective.points, holder=holder
    )


def objective_labels(state: State, level: float | None, shown: Mat) -> Iterator[Label]:
    """Holders and claims are named, since a colour alone is not enough."""
    mat, objectives = state.mat, {each.marker.id: each for each in holdings(state)}
    noted = {*objectives, *rules_of(state).ledger.claims}
    for marker in (each for each in all_markers(state) if each.id in noted) if noted else ():
        held = objectives.get(marker.id)
        tags = [_standing(mat, held)] if held else []
        claim = claim_on(state, marker.id)
        if claim and not (held and held.objective.held == "claim"):
            side = mat.side(claim.side)
            tags.append((tr("Claimed by {side}", side=side.name), side.colour))
        made = tuple(Tag(shortened(text, 2 * _LONGEST), colour) for text, colour in tags if text)
        if made and _shows(mat, marker, level):
            top = _top(marker, held.objective.reach if held else 0.0, shown)
            named = isinstance(marker.thing, Token) and bool(held and tags[0][0])
            yield Label(top, made, of=marker.id if named else None)


def _standing(mat: Mat, held: Holding) -> tuple[str, str]:
    """One tag, with its colour. A token that nobody is near needs none."""
    marker, points = held.marker, held.objective.points
    name = shortened(marker.name, _LONGEST) if isinstance(marker.thing, Piece | Token) else ""
    parts = [name, tr("{points} VP", points=points) * bool(points)]
    if held.sides:
        parts += (shortened(mat.side(side).name, _LONGEST) for side in held.sides)
    elif len({model.side for model in held.near}) > 1:
        parts.append(holder_text(mat, held))
    elif isinstance(marker.thing, Token):
        parts = []
    colour = mat.side(held.sides[0]).colour if len(held.sides) == 1 else DARK
    return " · ".join(filter(None, parts)), colour


def _top(marker: Marker, reach: float, shown: Mat) -> Point:
    """On its outline a tag is clear of the models that hold it, and plainly its own."""
    x, y = _spot(marker, shown)
    if isinstance(marker.thing, Token):
        return x, y - max(reach, _CLEAR_OF_A_TOKEN)
    above = marker.shape.buffer(reach) & LineString([(x, y), (x, marker.shape.bounds[1] - reach)])
    return x, y if above.is_empty else above.bounds[1]


class ObjectivesForPlayers(Overlay):
    def __init__(self, standing: State, flat: Mat) -> None:
        self._state, self._flat = standing, flat
        self._labels = list(objective_labels(standing, None, flat))

    def paint(self, painter: QPainter) -> None:
        for held in holdings(self._state):
            _paint_reach(painter, self._state.mat, held, self._flat)

    def labels(self) -> list[Label]:
        return self._labels
