"""Asking for an injury roll, with its markers, its bloodbath and the results that are swapped."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from engine.mat import Figure
from engine.play import (
    Answer,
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
from engine.play.dice import OddsWhenRead
from engine.trench.ability_lines import AbilityLines
from engine.trench.combat.injury_odds import Harm, Swap, flat_modifier
from engine.trench.dice import Injury, injury
from engine.trench.editions import Edition
from engine.trench.pools import Modifier, present, sum_of
from engine.trench.profiles import MAX_BONUS
from engine.trench.reminders import reminders
from engine.trench.rolls import (
    built_in,
    dice_fields,
    dice_in_use,
    gm_dice_field,
    itemised,
    kept_of,
    log_switched_off,
    marker_fields,
    roll_again,
    shown_dice,
    spend_markers,
    spendable,
    switched_on,
)
from engine.trench.state import Status, rules_of, update_status

_KEY = "trench.injury"
_NOTES = {"GOLEM": msg("trench.injury.golem_note"), "TOUGH": msg("trench.injury.tough_note")}


def _name(harm: Harm, result: Injury) -> Message:
    return {
        "none": msg("trench.injury.none"),
        "minor": msg("trench.injury.infection") if harm.infects else msg("trench.injury.minor"),
        "down": msg("trench.injury.down"),
        "out": msg("trench.injury.out"),
    }[result]


def roll_injury(table: Table, model: Figure, harm: Harm, source: Message) -> tuple[Injury, Harm]:
    """The result, and the harm as it was rolled."""
    state, book = table.state, rules_of(table).book
    status = spendable(rules_of(table).status(model.id), keeps_blood=harm.keeps_blood)
    lines = AbilityLines(table, _KEY, harm.context, lambda each: harm.weigh(each, harm.context))

    def settled(values: Values) -> Harm:
        return settled_once(tuple(values.items()))

    @cache
    def settled_once(given: tuple[tuple[str, int | str], ...]) -> Harm:
        values = dict(given)
        used = lines.weighed(values)
        if values.get("bloodbath"):
            used = used.as_bloodbath(lines.state(values))
        by_hand = Modifier("gm_flat", msg("trench.dice.gm"), int(values["gm_flat"]))
        dice = dice_in_use(used.dice, {**values, **_spent(status, used, values)[0]}, blood_gives=1)
        return replace(used, dice=dice, flat=switched_on(used.flat, values) + present(by_hand))

    proposed = lines.weighed({})
    title = msg("trench.injury.title", name=name_of(model), cause=source)
    saving = (_NOTES[swap.key] for swap in proposed.swaps if swap.key in _NOTES)
    answer = table.ask(
        Question(
            key=_KEY,
            title=title,
            notes=(*saving, *reminders(state, harm.context)),
            fields=_fields(status, proposed, lines.fields()),
            throw=lambda values: _throw(book, settled(values)),
            marks=(Mark(model.at, msg("trench.mark.injury"), model.radius + 0.15, "bad"),),
            detail=harm.context,
        )
    )
    values: Values = answer.values
    log_switched_off(table, (*proposed.dice, *proposed.flat), values)
    spend_markers(table, model.id, {**values, **_spent(status, lines.weighed(values), values)[1]})
    if values.get("bloodbath"):
        table.say("trench.injury.bloodbath_spent", price=lines.weighed(values).bloodbath_price)
    ticks = {**harm.context.ticks, **lines.settle(values)}
    rolled = injury(_throw(book, settled(values)).total(answer.said))
    values = lines.called_for(values, lambda each: rolled in dict(each.again))
    if line := dict(settled(values).again).get(rolled):
        table.log(_told(book, title, replace(settled(values), swaps=()), answer))
        lines.use_waiting([line])
        second = _throw(book, replace(settled(values), again=()))
        title, answer = roll_again(table, title, second)
        rolled = injury(second.total(answer.said))
    used = settled(values := lines.called_for(values, lambda each: each.swapped(rolled)[0]))
    result, swaps = used.swapped(rolled)
    table.log(_told(book, title, used, answer), "warning" if result in ("down", "out") else "plain")
    lines.use_waiting((swap.key for swap in swaps), quietly=True)
    if any(swap.key == "TOUGH" for swap in swaps):
        update_status(table, model.id, tough_used=True)
    return result, replace(used, context=replace(used.context, ticks=ticks))


def _spent(status: Status, harm: Harm, values: Values) -> tuple[dict[str, int], dict[str, int]]:
    """The blood and infection that buy dice, and all that goes. A bloodbath takes blood first."""
    price = harm.bloodbath_price if values.get("bloodbath") else 0
    bath = {"blood": min(price, status.blood), "infection": max(0, price - status.blood)}
    left = {
        "blood": status.blood - bath["blood"],
        "infection": status.infection - bath["infection"],
    }
    dice = {marker: min(int(values.get(marker, 0)), most) for marker, most in left.items()}
    return dice, {marker: dice[marker] + bath[marker] for marker in dice}


def _throw(book: Edition, harm: Harm) -> Throw:
    odds = OddsWhenRead(lambda: [Chance(_name(harm, r), p) for r, p in harm.odds(book).items()])
    points = flat_modifier(book, sum_of(harm.flat))
    return kept_of(sum_of(harm.dice), harm.keep, points, odds, partial(_verdict, harm))


def _told(book: Edition, title: Message, harm: Harm, answer: Answer) -> Message:
    throw = _throw(book, harm)
    total, dice = throw.total(answer.said), shown_dice(harm.dice, throw, answer)
    if harm.flat:
        parts = itemised(harm.flat)
        if [each.amount for each in harm.flat] == [throw.bonus]:
            dice = msg("trench.injury.with_one", dice=dice, part=parts[0])
        else:
            dice = msg("trench.injury.with_points", dice=dice, points=throw.bonus or 0, parts=parts)
    result = _verdict(harm, total)
    return msg("trench.roll.result", title=title, total=total, result=result, dice=dice)


def _verdict(harm: Harm, total: int) -> Message:
    result, swaps = harm.swapped(injury(total))
    match swaps:
        case []:
            return _name(harm, result)
        case [Swap("TOUGH")]:
            return msg("trench.injury.down_by_tough")
        case [Swap("GOLEM")]:
            return msg("trench.injury.down_by_golem")
    was, why = _name(harm, injury(total)), tuple(swap.reason for swap in swaps)
    return msg("trench.injury.instead", result=_name(harm, result), was=was, why=why)


def _fields(status: Status, harm: Harm, lines: Sequence[Field]) -> tuple[Field, ...]:
    flat = [
        Switch(m.key, msg("trench.injury.points", amount=m.amount, reason=m.reason))
        for m in built_in(harm.flat)
    ]
    bloodbath = Switch("bloodbath", msg("trench.injury.bloodbath", price=harm.bloodbath_price), 0)
    return (
        *dice_fields(harm.dice),
        *flat,
        *lines,
        *([bloodbath] if status.blood + status.infection >= harm.bloodbath_price else []),
        *marker_fields(status, blood_gives=1),
        gm_dice_field(),
        Number("gm_flat", msg("trench.injury.gm_points"), 0, -MAX_BONUS, MAX_BONUS),
    )
