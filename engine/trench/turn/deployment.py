"""Putting models on the table: in their zone, as infiltrators, or on a later turn."""

from collections.abc import Callable, Iterable

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.mat import EPSILON, Figure, Mat, Point, Zone
from engine.mat.geometry.outlines import ground_of, united
from engine.mat.model.units import Coordinate
from engine.play import (
    Mark,
    Message,
    Option,
    Question,
    Refused,
    Spot,
    State,
    Table,
    msg,
    name_of,
)
from engine.play.overrule import Objection, Overrulable, insist
from engine.play.sentences.wording import clause_message
from engine.play.stand_in import computer_sides
from engine.play.targets import Footprint
from engine.trench.clauses.modifiers import Deploys
from engine.trench.events import happen
from engine.trench.kit import load_ammunition
from engine.trench.measure import gap, in_melee_range, tenths, within
from engine.trench.place_names import place_at
from engine.trench.profiles import profile_of
from engine.trench.routes.standing import levels_in_view, moved, no_room, snapped, spots_around
from engine.trench.shots import why_hidden
from engine.trench.state import MAX_MARKERS, rules_of, update, update_status
from engine.trench.traits import keywords_now, traits_of
from engine.trench.turn.initiative import roll_off
from engine.trench.turn.sides import (
    in_play,
    in_reserve,
    in_turn_order,
    next_after,
    side_name,
    taking_part,
)

INFILTRATOR_DISTANCE = 8.0


def zones_of(mat: Mat, side: int) -> list[Zone]:
    return [zone for zone in mat.deployment_zones() if zone.side == side]


def zone_of(mat: Mat, side: int) -> BaseGeometry:
    """The whole table for a side that has none."""
    zones = zones_of(mat, side)
    return ground_of(*zones) if zones else mat.rectangle()


def infiltrates(state: State, model: Figure) -> bool:
    return rules_of(state).scenario.infiltrators and "INFILTRATOR" in keywords_now(state, model)


def undeployed(state: State) -> list[Figure]:
    waiting = [model for model in in_reserve(state) if not profile_of(model).arrives_late]
    full = {side for side in {model.side for model in waiting} if has_enough(state, side)}
    return [model for model in waiting if model.side not in full]


def has_enough(state: State, side: int) -> bool:
    most = rules_of(state).scenario.deployed_first
    return bool(most) and len(in_play(state, side)) >= most


def _next_wave(state: State) -> list[Figure]:
    """Infiltrators wait for everyone else."""
    waiting = undeployed(state)
    return [model for model in waiting if not infiltrates(state, model)] or waiting


def _may_start(state: State) -> list[int]:
    """The side that is named, or else the largest warbands, from the first player's on."""
    rules, sides = rules_of(state), {model.side for model in _next_wave(state)}
    order = [side for side in in_turn_order(state, rules.first) if side in sides]
    for named in (rules.scenario.deploys_first, rules.first_to_deploy):
        if named is not None and named in sides:
            return [named]
    sizes = {side: len(taking_part(state, side)) for side in order}
    return [side for side in order if sizes[side] == max(sizes.values())]


def roll_off_to_deploy(table: Table) -> None:
    if rules_of(table).book.equals_roll_off_to_deploy and len(equal := _may_start(table.state)) > 1:
        update(table, first_to_deploy=roll_off(table, equal, msg("trench.deploy.roll_off")))


def to_deploy(state: State) -> list[Figure]:
    """Those whose turn it is."""
    rules, waiting = rules_of(state), _next_wave(state)
    sides = {model.side for model in waiting}
    side: int | None
    if rules.last is None:
        side = next(iter(_may_start(state)), None)
    elif rules.scenario.deploys_all_at_once and rules.last in sides:
        side = rules.last
    else:
        side = next_after(state, rules.last, waiting)
    return [model for model in waiting if model.side == side]


def why_not_yet(state: State, model: Figure) -> Message | None:
    """Of a model that is off the table."""
    profile, phase = profile_of(model), rules_of(state).phase
    if phase == "over":
        return msg("trench.why.over")
    if phase == "battle":
        early = profile.arrives > state.round
        return msg("trench.deploy.later", turn=profile.arrives) if early else None
    if phase != "deployment":
        return msg("trench.deploy.not_yet")
    if profile.arrives_late:
        return msg("trench.deploy.late")
    if has_enough(state, model.side):
        most = rules_of(state).scenario.deployed_first
        return msg("trench.deploy.enough", side=side_name(state, model.side), most=most)
    due = to_deploy(state)
    if model in due:
        return None
    if infiltrates(state, model) and not infiltrates(state, due[0]):
        return msg("trench.deploy.infiltrators_last")
    return msg("trench.deploy.other_side", side=side_name(state, due[0].side))


def too_near(infiltrator: Figure, enemy: Figure) -> bool:
    return gap(infiltrator, enemy) < INFILTRATOR_DISTANCE - EPSILON


def is_inside_zone(mat: Mat, model: Figure) -> bool:
    zone, centre = zone_of(mat, model.side), shapely.Point(model.at)
    return zone.covers(centre) and zone.boundary.distance(centre) >= model.radius - EPSILON


def _allows(state: State, model: Figure, ability: Deploys) -> bool:
    mat, (x, y) = state.mat, model.at
    if any(within(gap(model, enemy), ability.apart) for enemy in mat.enemies_of(model)):
        return False
    match ability.where:
        case "edge":
            return within(min(x, y, mat.width - x, mat.height - y) - model.radius, ability.inches)
        case "beyond_zone":
            beyond = zone_of(mat, model.side).distance(shapely.Point(model.at))
            return within(beyond + model.radius, ability.inches)
    friends = (m for m in mat.figures_in_play() if m.side == model.side and m.id != model.id)
    return any(within(gap(model, friend), ability.inches) for friend in friends)


def around(model: Figure, others: Iterable[Figure], inches: float) -> BaseGeometry:
    """Where the middle of its base is within so many inches of them, on the flat."""
    return united(shapely.Point(m.at).buffer(m.radius + model.radius + inches) for m in others)


def near_an_edge(mat: Mat, model: Figure, inches: float) -> BaseGeometry:
    return mat.rectangle() - mat.rectangle().buffer(-model.radius - inches)


def allowed_places(state: State, model: Figure) -> BaseGeometry:
    """Where its abilities let the middle of its base be, to be shaded. `_allows` decides."""
    mat, places = state.mat, []
    for _, ability in traits_of(state, model).effects(Deploys):
        if ability.where == "edge":
            area = near_an_edge(mat, model, ability.inches)
        elif ability.where == "beyond_zone":
            area = zone_of(mat, model.side).buffer(ability.inches - model.radius)
        else:
            friends = (m for m in in_play(state, model.side) if m.id != model.id)
            area = around(model, friends, ability.inches)
        places.append(area - around(model, mat.enemies_of(model), ability.apart))
    return united(places) & mat.rectangle().buffer(-model.radius)


def why_not_there(state: State, model: Figure) -> Message | None:
    """Of a model at a place where it has room."""
    mat = state.mat
    enemies, inside = mat.enemies_of(model), is_inside_zone(mat, model)
    if any(_allows(state, model, each) for _, each in traits_of(state, model).effects(Deploys)):
        return None
    if not infiltrates(state, model) or (inside and zones_of(mat, model.side)):
        if near := next((enemy for enemy in enemies if in_melee_range(model, enemy)), None):
            return msg("trench.move.near_enemy", name=name_of(near))
        return None if inside else msg("trench.deploy.outside_zone")
    for enemy in enemies:
        if too_near(model, enemy):
            inches = tenths(gap(model, enemy))
            return msg("trench.deploy.too_near", name=name_of(enemy), inches=inches)
    for enemy in enemies:
        if why_hidden(state, enemy, model) is None:
            return msg("trench.deploy.seen", name=name_of(enemy))
    return None


def set_down(mat: Mat, model: Figure, point: Point, level: float | None, *, snaps: bool) -> Figure:
    """On the storey in view, with room if it can be had. It `snaps` even when it has room."""
    tried = []
    for z in levels_in_view(mat, model, point, level):
        spots = (point, snapped(mat, model, point, z))[snaps:]
        tried += [moved(mat, model, spot, z) for spot in spots]
    return next((there for there in tried if no_room(mat, there) is None), tried[len(spots) - 1])


def _proposed(state: State, model: Figure) -> Figure | None:
    """Where the GM prepared it, or else the nearest room to the middle of its zone."""
    zone = zone_of(state.mat, model.side)
    middle = shapely.get_coordinates(zone.representative_point()).tolist()
    for spot in (model.at, *(s for x, y in middle for s in spots_around((x, y), 6))):
        there = moved(state.mat, model, spot, None if spot is model.at else 0.0)
        if no_room(state.mat, there) is None and why_not_there(state, there) is None:
            return there
    return None


class Arriving(Footprint, frozen=True):
    """The `detail` of the question of where a model deploys."""

    model: Figure
    ground: Callable[[], BaseGeometry] | None = None
    """What its base may cover, where that is not its side's zone."""


class Deploy(Overrulable, frozen=True, tag="trench.deploy"):
    """Brings a model on or, until the battle begins, shifts one that is on already."""

    model: int
    at: Point | None = None
    """None to ask."""
    then_the_rest: bool = False
    """Goes on to ask for each model in its turn, up to one of the computer's.

    Cancelling keeps those that are placed.
    """
    level: Coordinate | None = None
    """It stands on the first surface at or under this height. None is the model's own height."""

    def run(self, table: Table) -> None:
        model, state = table.figure(self.model), table.state
        if not (model.on_mat and rules_of(table).phase == "deployment"):
            if model not in in_reserve(state):
                raise Refused("trench.deploy.not_waiting", name=name_of(model))
            insist(table, why_not_yet(state, model), overruled=self.overruled)
        goes_on = self.then_the_rest and rules_of(table).phase == "deployment"
        point, level, anywhere = self.at, self.level, self.overruled
        while True:
            while point is None:
                answer = table.ask(_where(table.state, model, anywhere=anywhere, goes_on=goes_on))
                point, level = answer.point, answer.level
                if answer.option == "stop":
                    return
                if answer.option == "anywhere":
                    anywhere = True
                elif answer.option is not None:
                    model = table.figure(int(answer.option))
            _place(table, moved(table.mat, model, point, level), overruled=anywhere)
            due = to_deploy(table.state) if goes_on else ()
            if not due or due[0].side in computer_sides(table.state):
                return
            table.checkpoint()
            model, point, anywhere = due[0], None, False


def _place(table: Table, model: Figure, *, overruled: bool) -> None:
    there = replace(model, on_mat=True)
    if why := no_room(table.mat, there):
        raise Refused(why.key, **why.values)
    insist(table, why_not_there(table.state, there), overruled=overruled)
    set_on_table(table, model)


def set_on_table(table: Table, model: Figure) -> None:
    """Where it stands, which has been checked."""
    table.put(there := replace(model, on_mat=True))
    if rules_of(table).phase == "deployment" and not model.on_mat:
        update(table, last=model.side)
    table.say(
        "trench.deploy.placed", name=name_of(model), place=place_at(table.mat, there.at, there.z)
    )
    if rules_of(table).phase == "battle":
        bless(table, model)
        happen(table, "deployed", model)


def bless(table: Table, model: Figure) -> None:
    """For a model that has just joined the battle: its BLESSED markers, and its AMMUNITION."""
    load_ammunition(table, model)
    due = min(MAX_MARKERS, keywords_now(table.state, model).count("BLESSED"))
    if due > rules_of(table).status(model.id).blessings:
        update_status(table, model.id, blessings=due)
        table.say("trench.deploy.blessed", name=name_of(model), markers=due)


def _where_it_may_go(state: State, model: Figure) -> Message:
    zoned = zones_of(state.mat, model.side)
    if infiltrates(state, model):
        return msg("trench.deploy.infiltrate") if zoned else msg("trench.deploy.unseen")
    return msg("trench.deploy.in_zone") if zoned else msg("trench.deploy.no_zone")


def _where(state: State, model: Figure, *, anywhere: bool, goes_on: bool) -> Question:
    mat = state.mat

    def settle(point: Point, level: float | None) -> tuple[Point, float]:
        there = set_down(mat, model, point, level, snaps=False)
        if why := no_room(mat, there):
            raise Refused(why.key, **why.values)
        if not anywhere and (why := why_not_there(state, there)):
            raise Objection(why)
        return there.at, there.z

    notes = [_where_it_may_go(state, model)]
    for cause, each in traits_of(state, model).effects(Deploys):
        also = (clause_message(each, mat),)
        notes.append(msg("trench.rule.line", rule=cause.rule.name, effects=also))
    options = [] if anywhere else [Option("anywhere", msg("trench.deploy.anywhere"))]
    if goes_on:
        others = [each for each in to_deploy(state) if each.id != model.id]
        options.insert(0, Option("stop", msg("trench.deploy.stop")))
        options += [Option(str(each.id), name_of(each), listed=True) for each in others]
        side, left = side_name(state, model.side), len(undeployed(state))
        notes.insert(0, msg("trench.deploy.left", side=side, count=left))
        notes += [msg("trench.deploy.or_another")] * bool(others)
    proposed = _proposed(state, model)
    return Question(
        key="trench.deploy",
        title=msg("trench.deploy.title", name=name_of(model)),
        notes=tuple(notes),
        spot=Spot.on_storeys(proposed, settle, msg("trench.deploy.accept")),
        options=tuple(options),
        marks=(Mark(proposed.at, name_of(model), model.radius, "good"),) if proposed else (),
        detail=Arriving(model.radius, model),
    )
