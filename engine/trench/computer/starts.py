"""The prepared start: whether it can be played out, how it begins, and its fair swaps."""

import shapely
from msgspec.structs import replace

from engine.mat import Figure, Mat, Point
from engine.mat.derived import derived
from engine.play import Game, Message, SetPlaying, State, msg
from engine.play.players_view import without_fog
from engine.trench.measure import engaged_with
from engine.trench.profiles import profile_of
from engine.trench.routes.standing import is_in_a_gap, nearest_room
from engine.trench.state import rules_of
from engine.trench.turn.deployment import is_inside_zone, zone_of
from engine.trench.turn.setup import SwapZones, sides_with_zones
from engine.trench.turn.sides import fighting_sides, in_turn_order, taking_part

MOST_MODELS = 200
_FARTHEST_SHIFT = 12.0


def why_not_played(state: State) -> Message | None:
    if rules_of(state).phase == "over":
        return msg("trench.computer.over")
    if len(fighting_sides(state)) < 2:
        return msg("trench.computer.one_side")
    if (count := len(taking_part(state))) > MOST_MODELS:
        return msg("trench.computer.too_many", count=count, most=MOST_MODELS)
    return None


def _has_not_begun(state: State) -> bool:
    rules = rules_of(state)
    untouched = not (rules.activated or rules.ledger.awards or rules.ledger.casualties)
    return rules.phase == "battle" and state.round == 1 and untouched


@derived
def begun(state: State) -> State:
    """A battle that was laid out with no set-up still rolls for who goes first, and deploys a
    warband that is off the table."""
    fresh, rules = without_fog(state), rules_of(state)
    placed = {model.side for model in state.mat.figures_in_play()}
    due = {model.side for model in taking_part(state) if not profile_of(model).arrives_late}
    if rules.phase not in ("battle", "deployment"):
        return replace(fresh, playing=False)
    if _has_not_begun(state) and (rules.first is None or due - placed):
        phase = "initiative" if rules.first is None else "abilities"
        fresh = replace(fresh, rules=replace(rules, phase=phase), playing=False)
        if due - placed:
            return fresh
    return Game(state=fresh).do(SetPlaying(True)).state


def keeps_its_places(state: State) -> bool:
    """Whether the models begin where they stand: in play already, or with no zones to go to."""
    on_table = (m.on_mat or profile_of(m).arrives_late for m in taking_part(state))
    return state.playing or (not sides_with_zones(state.mat) and all(on_table))


def variations(state: State) -> dict[str, State]:
    found = {"zones": _zones_swapped(state), "first": _first_swapped(state)}
    return {name: each for name, each in found.items() if each is not None}


def _first_swapped(state: State) -> State | None:
    """None where the dice decide it."""
    rules, sides = rules_of(state), fighting_sides(state)
    first = rules.scenario.goes_first if rules.first is None else rules.first
    if first is None or rules.activated or len(sides) < 2:
        return None
    other = next(side for side in in_turn_order(state, first)[1:] if side in sides)
    if rules.scenario.goes_first is not None:
        rules = replace(rules, scenario=replace(rules.scenario, goes_first=other))
    return replace(state, rules=replace(rules, first=None if rules.first is None else other))


def _zones_swapped(state: State) -> State | None:
    """Each warband keeps its formation. With no zones, it goes to where the next one stands."""
    old, zoned = state.mat, sides_with_zones(state.mat)
    sides = [side for side in fighting_sides(state) if len(zoned) < 2 or side in zoned]
    mat = Game(state=state).do(SwapZones()).state.mat if len(zoned) > 1 else old
    models = [model for model in old.figures_in_play() if model.side in sides]
    if len(zoned) > 1:
        ends = {side: (_middle(old, side), _middle(mat, side)) for side in sides}
    elif all(any(model.side == side for model in models) for side in sides):
        camps = [shapely.MultiPoint([m.at for m in models if m.side == s]).centroid for s in sides]
        pairs = zip(sides, camps, camps[1:] + camps[:1], strict=True)
        ends = {side: ((a.x, a.y), (b.x, b.y)) for side, a, b in pairs}
    else:
        return None
    mat = mat.put(*(replace(model, on_mat=False) for model in models))
    for model in models:
        zone_kept = len(zoned) > 1 and is_inside_zone(old, model)
        there = _set_down(mat, _turned(old, model, *ends[model.side]), in_zone=zone_kept)
        if there is None:
            return None
        mat = mat.put(there)
    return replace(state, mat=mat)


def _middle(mat: Mat, side: int) -> Point:
    middle = zone_of(mat, side).centroid
    return middle.x, middle.y


def _turned(mat: Mat, model: Figure, old: Point, new: Point) -> Figure:
    """Half a turn about the point between the two camps, which keeps its front to the enemy."""
    x, y = (a + b - c for a, b, c in zip(old, new, model.at, strict=True))
    at = min(max(x, 0.0), mat.width), min(max(y, 0.0), mat.height)
    return replace(model, at=at, facing=(model.facing + 180) % 360)


def _set_down(mat: Mat, model: Figure, *, in_zone: bool) -> Figure | None:
    def suits(there: Figure) -> bool:
        inside = not in_zone or is_inside_zone(mat, there)
        return inside and not (is_in_a_gap(mat, there) or engaged_with(mat, there))

    return nearest_room(mat, model, _FARTHEST_SHIFT, suits)
