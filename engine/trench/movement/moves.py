"""Carrying out a planned move: the retreat's free attacks, the Move, then the Dash."""

from dataclasses import replace

from engine.mat import Figure
from engine.play import Option, Table, msg, name_of
from engine.trench.actions.activations import begin_action, can_move_on
from engine.trench.actions.legality import dash_inches, movement
from engine.trench.combat.melee import parting_blows
from engine.trench.events import caused_by, happen
from engine.trench.measure import engaged_with
from engine.trench.movement.reach import Leg, Plan
from engine.trench.movement.rolls_on_route import outcome_marks, travel
from engine.trench.place_names import place_at
from engine.trench.rolls import Roll, Rolled, make_roll
from engine.trench.routes.route import Route
from engine.trench.routes.standing import moved
from engine.trench.state import OpenMove, update_acting
from engine.trench.turn.sides import is_active


def carry_out(table: Table, model: Figure, plan: Plan) -> None:
    first, *later = plan.legs
    if first.stage.needs_roll and not roll_dash(table, model, first.route).success:
        return
    before, said = table.state, len(table.entries)
    if not _take(table, model, first) or not later:
        return
    (second,) = later
    if second.stage.needs_roll:
        options = [Option("stop", msg("trench.dash.stop"))]
        whole = first.stage.inches == movement(before, model) == second.stage.inches
        if whole and not (first.hazards or first.retreat):
            options.insert(0, Option("dash_first", msg("trench.dash.first")))
        rolled = roll_dash(table, table.figure(model.id), second.route, tuple(options))
        if rolled.option == "dash_first":
            table.state, table.entries[said:] = before, []
            _dash_first(table, model, first, second)
        if not rolled.success:
            return
    _take(table, table.figure(model.id), second)


def _dash_first(table: Table, model: Figure, first: Leg, second: Leg) -> None:
    """The same route with its two actions swapped, so that a failure leaves it at the start."""
    model = moved(table.mat, model, first.route.start, first.level)
    table.put(model)
    if roll_dash(table, model, first.route + second.route).success:
        dash = replace(first, stage=replace(first.stage, action="dash", begun=False))
        move = replace(second, stage=replace(second.stage, action="move"))
        if _take(table, model, dash):
            _take(table, table.figure(model.id), move)


def roll_dash(
    table: Table, model: Figure, way: Route | None = None, options: tuple[Option, ...] = ()
) -> Rolled:
    stays = msg("trench.roll.failure_leaves", place=place_at(table.mat, model.at, model.z))
    roll = Roll(
        key="trench.dash",
        title=msg("trench.dash.title", name=name_of(model)),
        risky=True,
        notes=(stays,),
        marks=outcome_marks(model, model.at, way) if way else (),
        options=options,
    )
    rolled = make_roll(table, model, roll)
    if rolled.success:
        begin_action(table, model, "dash")
        inches = dash_inches(table.state, model)
        update_acting(
            table,
            model.id,
            open_move=OpenMove(action="dash", origin=model.at, inches=inches, level=model.z),
        )
    elif rolled.option is None and is_active(table, model.id):
        # An ability has let it go on, but not try again.
        begin_action(table, model, "dash")
    return rolled


def _take(table: Table, model: Figure, leg: Leg) -> bool:
    """False if the model was stopped on the way."""
    stage = leg.stage
    begin_action(table, model, stage.action)
    if stage.begun and (model.at, model.z) != (leg.route.start, leg.level):
        table.say("trench.move.adjusted", name=name_of(model))
    model = moved(table.mat, model, leg.route.start, leg.level)
    if leg.retreat and not stage.retreat:
        table.put(model)
        parting_blows(table, model, engaged_with(table.mat, model))
        if not can_move_on(table, model.id) or table.figure(model.id).at != model.at:
            if table.figure(model.id).on_mat:
                table.say("trench.retreat.stopped", name=name_of(model))
            return False
    verb = msg("trench.verb.dashes") if stage.action == "dash" else msg("trench.verb.moves")
    if leg.retreat:
        verb = msg("trench.verb.retreats")
    if not travel(table, model, leg.route, leg.hazards, verb):
        return False
    update_acting(table, model.id, open_move=_still_open(leg))
    there, cause = (
        table.figure(model.id),
        caused_by("retreat" if leg.retreat else stage.action, inches=leg.route.cost),
    )
    happen(table, "move_ends", there, cause=cause)
    return can_move_on(table, model.id) and table.figure(model.id) == there


def _still_open(leg: Leg) -> OpenMove | None:
    """What follows its last roll can be adjusted."""
    last = leg.hazards[-1] if leg.hazards else None
    if last is not None and last.kind == "landing":
        return None
    done = 0 if last is None else last.step + (last.kind != "danger")
    settled = Route(leg.route.start, leg.route.steps[:done])
    if last is not None and last.contact:
        settled, _ = leg.route.split(last.contact.paid)
    return OpenMove(
        action=leg.stage.action,
        origin=settled.end,
        level=settled.end_level(leg.level),
        inches=max(0.0, leg.stage.inches - settled.cost),
        retreat=leg.retreat,
        braved_danger=leg.stage.braved_danger or any(h.kind == "danger" for h in leg.hazards),
    )
