"""MINED terrain and markers: where a move sets one off, and what it does."""

from dataclasses import dataclass

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Mat, Piece, Token, landscape
from engine.mat.derived import derived
from engine.play import State, Table, msg, name_of, place_name
from engine.trench.combat.injuries import injure
from engine.trench.combat.injury_odds import terrain_harm
from engine.trench.routes.route import Route, Step
from engine.trench.scoring.reaching import Watched, come_near, watched
from engine.trench.state import rules_of
from engine.trench.traits import keywords_now

_CONTACT = 0.02
"""A base that has snapped against a piece stands a hair from it."""


@dataclass(frozen=True)
class Contact:
    mine: int | Watched
    """A MINED thing's id, or a marker that a rule of the scenario watches."""
    step: int
    paid: float
    """The inches of the whole route that are spent by then."""


@derived
def _mined(mat: Mat) -> list[Piece | Token]:
    things: tuple[Piece | Token, ...] = (*mat.terrain, *mat.tokens)
    return mat.in_play(thing for thing in things if thing.mined)


def mines_on(state: State, model: Figure, route: Route) -> list[Contact]:
    """Each that the base moves into contact with or into the reach of, in order."""
    if not (route.steps and (_mined(state.mat) or watched(state))):
        return []
    mat, keywords = state.mat, keywords_now(state, model)
    flies = "FLYING" in keywords
    spared = "MINED" in keywords.negated or (flies and rules_of(state).book.flyers_ignore_danger)
    mines: list[Piece | Token | Watched] = [*(() if spared else _mined(mat)), *watched(state)]
    found = (_first_contact(mat, mine, model.radius, route, flies=flies) for mine in mines)
    return sorted(filter(None, found), key=lambda contact: contact.paid)


def _shape(mine: Piece | Token | Watched) -> BaseGeometry:
    if isinstance(mine, Watched):
        return mine.marker.shape
    return mine.shape() if isinstance(mine, Piece) else shapely.Point(mine.at)


def _heights(mat: Mat, mine: Piece | Token | Watched) -> tuple[float, float]:
    """Between which a base sets it off."""
    if isinstance(mine, Watched):
        return mine.marker.bottom - mine.reach, mine.marker.top + mine.reach
    inner = _shape(mine).representative_point()
    top = landscape(mat).elevation((inner.x, inner.y), mine.z)
    return (min(mine.z, top), max(top, mine.height)) if isinstance(mine, Piece) else (top, top)


def _first_contact(
    mat: Mat, mine: Piece | Token | Watched, radius: float, route: Route, *, flies: bool
) -> Contact | None:
    shape, key = _shape(mine), mine if isinstance(mine, Watched) else mine.id
    reach = radius + max(_CONTACT, mine.reach if isinstance(mine, Watched) else 0)
    if not shape.dwithin(shapely.LineString(route.points), reach):
        return None
    zone, (foot, top) = shape.buffer(reach), _heights(mat, mine)
    # A marker may stay where it is, and must not answer again as the halted move goes on.
    if isinstance(mine, Watched) and shape.dwithin(shapely.Point(route.start), reach + _CONTACT):
        zone = shape.buffer(reach + 2 * _CONTACT)

    def level_with(z: float) -> bool:
        return foot - EPSILON <= z <= top + EPSILON

    def share_before_contact(step: Step) -> float | None:
        start, end = shapely.Point(step.start), shapely.Point(step.end)
        if not level_with(step.end_z) or (level_with(step.z) and zone.intersects(start)):
            return None
        if not step.is_walked or step.length < EPSILON:
            return 1.0 if zone.intersects(end) else None
        inside = zone.intersection(shapely.LineString([start, end]))
        return None if inside.is_empty else start.distance(inside) / step.length

    if flies:
        first, last = route.steps[0], route.steps[-1]
        flight = Step(route.start, route.end, first.z, last.end_z, route.cost, "fly")
        lands = share_before_contact(flight) is not None
        return Contact(key, len(route.steps), route.cost) if lands else None
    paid = 0.0
    for number, step in enumerate(route.steps):
        if (share := share_before_contact(step)) is not None:
            return Contact(key, number + (not step.is_walked), paid + share * step.cost)
        paid += step.cost
    return None


def detonate(table: Table, model: Figure, trigger: int | Watched) -> None:
    """Nothing happens if it has gone off already, as in the Move before a Dash."""
    if isinstance(trigger, Watched):
        come_near(table, model, trigger)
    elif isinstance(mine := table.mat.find(trigger), Piece | Token) and mine.mined:
        table.put(replace(mine, mined=False))
        blow_up(table, model)


def blow_up(table: Table, model: Figure) -> None:
    if "MINED" not in keywords_now(table.state, model).negated:
        place = place_name(table.mat, model.at)
        table.log(msg("trench.mine.detonates", name=name_of(model), place=place), "warning")
        harm = terrain_harm(table.state, model, keywords=("SHRAPNEL",), source="mine")
        injure(table, model, harm, msg("trench.mine.cause"))
