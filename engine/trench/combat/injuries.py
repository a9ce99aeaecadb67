"""What follows an injury roll: blood, Down, Out of Action, and falls."""

import dataclasses
from collections.abc import Mapping

from msgspec.structs import replace

from engine.mat import EPSILON, Figure, Point
from engine.play import Mark, Message, Table, msg, name_of
from engine.trench.combat.injury_odds import Blow, Harm, terrain_harm
from engine.trench.combat.injury_roll import roll_injury
from engine.trench.dice import Injury
from engine.trench.events import UNCAUSED, Cause, befall, caused_by, happen
from engine.trench.markers import add_markers
from engine.trench.measure import tenths
from engine.trench.movement.ledges import landing, ledge_beside
from engine.trench.place_names import place_at
from engine.trench.rolls import Roll, make_roll
from engine.trench.scoring.tracking import note_casualty
from engine.trench.state import Marker, Status, rules_of, update, update_acting, update_status
from engine.trench.traits import keywords_now, traits_of
from engine.trench.turn.sides import check_defeat, end_activation, is_active, side_name


def is_there(table: Table, model: Figure) -> bool:
    """An ability may have taken it out since it was aimed at."""
    return table.figure(model.id).on_mat and not rules_of(table).status(model.id).out


def land_hit(table: Table, blow: Blow, *, critical: bool) -> Mapping[str, bool]:
    """Returns the abilities' lines as they were left, for the next that the same blast catches."""
    if not is_there(table, blow.target):
        return blow.ticks
    befall(table, "hits", blow.target, blow.cause(rules_of(table), critical=critical))
    if (instead := rules_of(table).status(blow.target.id).hit_goes_to) is not None:
        update_status(table, blow.target.id, hit_goes_to=None)
        if not instead:
            return blow.ticks
        blow = dataclasses.replace(blow, target=table.figure(instead))
    harm = blow.harm(table.state, critical=critical)
    return injure(table, blow.target, harm, blow.weapon_name).context.ticks


def injure(table: Table, model: Figure, harm: Harm, source: Message) -> Harm:
    """Returns the harm as it was rolled."""
    if is_there(table, model):
        result, harm = roll_injury(table, model, harm, source)
        if result == "out":
            take_out(table, model, harm.cause, wounded=True)
        else:
            _survive(table, model, harm, result)
    return harm


def _survive(table: Table, model: Figure, harm: Harm, result: Injury) -> None:
    marker: Marker = "infection" if harm.infects else "blood"
    held = rules_of(table).status(model.id).held(marker)
    if result == "minor":
        bleed(table, model, marker, 1)
    for keyword in harm.bloody:
        if bleed(table, model, marker, 1):
            key = "trench.injury.infected" if harm.infects else "trench.injury.bloody"
            table.say(key, keyword=keyword, name=name_of(model))
    if result == "down":
        take_down(table, model, harm.cause, injured=marker)
    gained = max(0, rules_of(table).status(model.id).held(marker) - held)
    cause = dataclasses.replace(harm.cause, markers=gained)
    if result != "none":
        befall(table, "wounds", model, cause)
    if is_there(table, model) and gained and not harm.infects:
        befall(table, "draws_blood", model, cause)
    if is_there(table, model):
        happen(table, "survives", model, cause.by, cause)


def bleed(table: Table, model: Figure, marker: Marker, count: int) -> int:
    spared = marker == "blood" and traits_of(table.state, model).may("bleeding")
    return 0 if spared else add_markers(table, model.id, marker, count)


def take_down(
    table: Table, model: Figure, cause: Cause = UNCAUSED, *, injured: Marker | None = None
) -> None:
    """With its blood and the roll at a ledge. An injury roll says which markers it leaves."""
    book, was_down = rules_of(table).book, rules_of(table).status(model.id).down
    if book.ledge_roll_precedes_down and not was_down:
        _roll_at_ledge(table, model, cause.by)
    status = rules_of(table).status(model.id)
    if status.out:
        return
    if injured or book.any_down_is_an_injury:
        bleed(table, model, injured or "blood", 1 + status.down)
    put_down(table, model)
    if not status.down:
        befall(table, "puts_down", model, cause)
    if not (book.ledge_roll_precedes_down or was_down):
        _roll_at_ledge(table, model, cause.by)


def put_down(table: Table, model: Figure) -> None:
    update_status(table, model.id, down=True)
    update_acting(table, model.id, open_move=None)
    if is_active(table, model.id) and rules_of(table).book.down_ends_activation:
        end_activation(table, msg("trench.activation.put_down", name=name_of(model)))


def take_out(
    table: Table, model: Figure, cause: Cause = UNCAUSED, *, wounded: bool = False
) -> None:
    """It leaves the table last, so that its abilities still answer its going."""
    update_status(table, model.id, out=True)
    note_casualty(table, model, cause.by, cause.weapon, cause.facts)
    if wounded:
        befall(table, "wounds", model, cause)
    befall(table, "puts_out", model, cause)
    if is_active(table, model.id):
        end_activation(table)
    rules = rules_of(table)
    was = rules.status(model.id)
    gone = Status(out=True, tough_used=was.tough_used, used_kit=was.used_kit, marks=was.marks)
    update(table, models={**rules.models, model.id: gone})
    table.put(replace(table.figure(model.id), on_mat=False))
    wiped_out = msg("trench.battle.wiped_out", side=side_name(table.state, model.side))
    check_defeat(table, model.side, wiped_out)


def fall(
    table: Table,
    model: Figure,
    point: Point,
    hurts_from: float,
    level: float | None = None,
    by: Figure | None = None,
) -> None:
    """From where the model is, to the nearest room round `point`, at `level` if that is known."""
    _hurt_by_fall(table, model, _drop(table, model, point, level), hurts_from, by)


def fail_dive(table: Table, model: Figure, point: Point, level: float) -> None:
    book, height = rules_of(table).book, _drop(table, model, point, level)
    table.log(msg("trench.dive.down", name=name_of(model)), "warning")
    cause = caused_by("fall", inches=height)
    if book.failed_dive_is_down_first:
        take_down(table, model, cause)
    _hurt_by_fall(table, model, height, book.fall_hurts_from)
    if not book.failed_dive_is_down_first:
        take_down(table, model, cause)


def _drop(table: Table, model: Figure, point: Point, level: float | None) -> float:
    """The height fallen."""
    landed = landing(table.mat, model, point, level)
    table.put(landed)
    height = model.z - landed.z
    place = place_at(table.mat, landed.at, landed.z, even_on_the_table=True)
    table.say("trench.fall.lands", name=name_of(model), inches=tenths(height), place=place)
    return height


def _hurt_by_fall(
    table: Table, model: Figure, height: float, hurts_from: float, by: Figure | None = None
) -> None:
    if is_there(table, model):
        happen(table, "falls", model, by, caused_by("fall", by, inches=height))
    rules, model = rules_of(table), table.figure(model.id)
    flies = "FLYING" in keywords_now(table.state, model) and not rules.book.falls_hurt_flyers
    spared = flies or traits_of(table.state, model).may("falling")
    if model.on_mat and height >= hurts_from - EPSILON and not spared:
        harm = terrain_harm(table.state, model, height, source="fall", by=by)
        injure(table, model, harm, msg("trench.fall.cause"))


def _roll_at_ledge(table: Table, model: Figure, by: Figure | None) -> None:
    model = table.figure(model.id)
    below = ledge_beside(table.mat, model)
    if below is None or not is_there(table, model):
        return
    roll = Roll(
        key="trench.ledge",
        title=msg("trench.fall.ledge", name=name_of(model)),
        marks=(Mark(below.at, msg("trench.mark.falls_here"), model.radius, "bad"),),
    )
    if not make_roll(table, model, roll).success:
        fall(table, model, below.at, rules_of(table).book.fall_hurts_from, by=by)
