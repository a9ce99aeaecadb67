"""The injury roll and what follows it: blood, Down, Out of Action, and falls."""

from dataclasses import replace as changed
from functools import partial

from msgspec.structs import replace

from engine.mat import EPSILON, Figure, Point
from engine.play import (
    Chance,
    Field,
    Mark,
    Message,
    Number,
    Question,
    Switch,
    Table,
    Throw,
    Values,
    msg,
    name_of,
)
from engine.trench.combat.injury_odds import (
    Blow,
    Harm,
    dice_kept,
    flat_modifier,
    harm_odds,
    saved_by,
    terrain_harm,
)
from engine.trench.dice import Injury, injury
from engine.trench.events import UNCAUSED, Cause, befall, caused_by, happen
from engine.trench.measure import tenths
from engine.trench.movement.ledges import landing, ledge_beside
from engine.trench.place_names import place_at
from engine.trench.profiles import MAX_BONUS, keywords_of
from engine.trench.rolls import (
    Modifier,
    Roll,
    dice_fields,
    dice_in_use,
    gm_dice_field,
    itemised,
    log_switched_off,
    make_roll,
    marker_fields,
    pool,
    present,
    reminders,
    shown_dice,
    spend_markers,
    sum_of,
    switched_on,
    throw_summary,
)
from engine.trench.state import MAX_MARKERS, Status, rules_of, update, update_acting, update_status
from engine.trench.turn.sides import check_defeat, end_activation, is_active, side_name


def injury_name(result: Injury) -> Message:
    return {
        "none": msg("trench.injury.none"),
        "minor": msg("trench.injury.minor"),
        "down": msg("trench.injury.down"),
        "out": msg("trench.injury.out"),
    }[result]


def is_there(table: Table, model: Figure) -> bool:
    """An ability may have taken it out since it was aimed at."""
    return table.figure(model.id).on_mat and not rules_of(table).status(model.id).out


def land_hit(table: Table, blow: Blow, *, critical: bool) -> None:
    if is_there(table, blow.target):
        befall(table, "hits", blow.target, blow.cause(rules_of(table), critical=critical))
        injure(table, blow.target, blow.harm(rules_of(table), critical=critical), blow.weapon_name)


def injure(table: Table, model: Figure, harm: Harm, source: Message) -> None:
    if not is_there(table, model):
        return
    result, bloodbath = _roll_injury(table, model, harm, source)
    cause = harm.cause.adding(bloodbath=bloodbath)
    if result == "out":
        take_out(table, model, cause, wounded=True)
        return
    if result == "minor":
        _bleed(table, model, 1)
    for keyword in harm.bloody:
        if _bleed(table, model, 1):
            table.say("trench.injury.bloody", keyword=keyword, name=name_of(model))
    if result == "down":
        take_down(table, model, cause, injured=True)
    if result != "none":
        befall(table, "wounds", model, cause)


def _bleed(table: Table, model: Figure, markers: int) -> bool:
    """False if it can hold no more."""
    held = rules_of(table).status(model.id).blood
    update_status(table, model.id, blood=min(MAX_MARKERS, held + markers))
    return held < MAX_MARKERS


def take_down(
    table: Table, model: Figure, cause: Cause = UNCAUSED, *, injured: bool = False
) -> None:
    """With its blood and the roll at a ledge. `injured` is for the result of an injury roll."""
    book, was_down = rules_of(table).book, rules_of(table).status(model.id).down
    if book.ledge_roll_precedes_down and not was_down:
        _roll_at_ledge(table, model, cause.by)
    status = rules_of(table).status(model.id)
    if status.out:
        return
    if injured or book.any_down_is_an_injury:
        _bleed(table, model, 1 + status.down)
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
    if wounded:
        befall(table, "wounds", model, cause)
    befall(table, "puts_out", model, cause)
    if is_active(table, model.id):
        end_activation(table)
    rules = rules_of(table)
    gone = Status(out=True, tough_used=rules.status(model.id).tough_used)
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
    flies = "FLYING" in keywords_of(model) and not rules.book.falls_hurt_flyers
    if model.on_mat and height >= hurts_from - EPSILON and not flies:
        harm = terrain_harm(rules, model, height, source="fall", by=by)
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


def _roll_injury(table: Table, model: Figure, harm: Harm, cause: Message) -> tuple[Injury, bool]:
    """The result, and whether it was a bloodbath."""
    rules = rules_of(table)
    status = rules.status(model.id)
    price = 3 if status.down else 6

    def settled(values: Values) -> tuple[Harm, bool, int]:
        """The harm as the GM has set it, whether it is a bloodbath, and the blood for dice."""
        bloodbath = bool(values.get("bloodbath"))
        blood = min(int(values.get("blood", 0)), status.blood - price * bloodbath)
        by_hand = Modifier("gm_flat", msg("trench.dice.gm"), int(values["gm_flat"]))
        dice = dice_in_use(harm.dice, {**values, "blood": blood}, blood_gives=1)
        flat = switched_on(harm.flat, values) + present(by_hand)
        return changed(harm, dice=dice, flat=flat), bloodbath, blood

    def throw(values: Values) -> Throw:
        used, bloodbath, _ = settled(values)
        net, keep = sum_of(used.dice), dice_kept(deadly=harm.deadly, bloodbath=bloodbath)
        summary = throw_summary(net, keep)
        if points := flat_modifier(rules.book, sum_of(used.flat)):
            summary = msg("trench.injury.then_add", dice=summary, points=points)
        odds = harm_odds(rules, model, used, bloodbath=bloodbath)
        chances = tuple(Chance(injury_name(result), share) for result, share in odds.items())
        verdict = partial(_verdict, saved_by(rules, model, bloodbath=bloodbath))
        return changed(
            pool(net, keep), summary=summary, odds=chances, bonus=points, verdict=verdict
        )

    notes = {"GOLEM": msg("trench.injury.golem_note"), "TOUGH": msg("trench.injury.tough_note")}
    saving = [notes[keyword]] if (keyword := saved_by(rules, model)) else []
    title = msg("trench.injury.title", name=name_of(model), cause=cause)
    answer = table.ask(
        Question(
            key="trench.injury",
            title=title,
            notes=(*saving, *reminders(model)),
            fields=_injury_fields(status, harm, price),
            throw=throw,
            marks=(Mark(model.at, msg("trench.mark.injury"), model.radius + 0.15, "bad"),),
        )
    )
    used, bloodbath, blood = settled(answer.values)
    thrown = throw(answer.values)
    log_switched_off(table, (*harm.dice, *harm.flat), answer)
    spend_markers(
        table, model.id, blood + price * bloodbath, int(answer.values.get("blessings", 0))
    )
    if bloodbath:
        table.say("trench.injury.bloodbath_spent", price=price)
    points = flat_modifier(rules.book, sum_of(used.flat))
    total, dice = thrown.total(answer.said), shown_dice(used.dice, thrown, answer)
    if used.flat:
        dice = msg("trench.injury.with_points", dice=dice, points=points, parts=itemised(used.flat))
    result, saved = injury(total), saved_by(rules, model, bloodbath=bloodbath)
    if result == "out" and saved:
        result = "down"
        if saved == "TOUGH":
            update_status(table, model.id, tough_used=True)
    verdict = _verdict(saved, total)
    line = msg("trench.roll.result", title=title, total=total, result=verdict, dice=dice)
    table.log(line, "warning" if result in ("down", "out") else "plain")
    return result, bloodbath


def _verdict(saved: str | None, total: int) -> Message:
    if injury(total) != "out" or saved is None:
        return injury_name(injury(total))
    by_tough = saved == "TOUGH"
    return msg("trench.injury.down_by_tough") if by_tough else msg("trench.injury.down_by_golem")


def _injury_fields(status: Status, harm: Harm, price: int) -> tuple[Field, ...]:
    flat = [
        Switch(m.key, msg("trench.injury.points", amount=m.amount, reason=m.reason))
        for m in harm.flat
    ]
    bloodbath = Switch("bloodbath", msg("trench.injury.bloodbath", price=price), 0)
    return (
        *dice_fields(harm.dice),
        *flat,
        *([bloodbath] if status.blood >= price else []),
        *marker_fields(status, blood_gives=1),
        gm_dice_field(),
        Number("gm_flat", msg("trench.injury.gm_points"), 0, -MAX_BONUS, MAX_BONUS),
    )
