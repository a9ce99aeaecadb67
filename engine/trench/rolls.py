"""Asking for a model's roll, with its dice itemised and its markers on offer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import msgspec

from engine.mat import Figure
from engine.play import (
    Answer,
    Chance,
    Field,
    Mark,
    Message,
    Number,
    Option,
    Question,
    State,
    Switch,
    Table,
    Throw,
    Values,
    msg,
)
from engine.play.dice import OddsWhenRead
from engine.trench.ability_lines import AbilityLines
from engine.trench.dice import CRITICAL, SUCCESS, Outcome, dice_count, outcome
from engine.trench.events import happen
from engine.trench.kit import use_kit
from engine.trench.markers import MARKERS, add_markers
from engine.trench.modifiers_for import LINE, Context
from engine.trench.pools import Modifier, Pool, success_roll, sum_of, weigh_pool
from engine.trench.profiles import MAX_BONUS
from engine.trench.reminders import reminders
from engine.trench.state import Status, rules_of
from engine.trench.turn.sides import end_activation, is_active

_KINDS = {"extra": "action"}
Odds = Callable[[State, dict[Outcome, float]], tuple[Chance, ...]]


def chance_of_success(state: State, odds: dict[Outcome, float]) -> tuple[Chance, ...]:
    return (Chance(msg("trench.odds.success"), odds["success"] + odds["critical"], "good"),)


@dataclass(frozen=True, kw_only=True)
class Roll:
    key: str
    """Its last word is the kind of roll that sentences know it as."""
    title: Message
    modifiers: Sequence[Modifier] = ()
    risky: bool = False
    notes: tuple[Message, ...] = ()
    fields: tuple[Field, ...] = ()
    marks: tuple[Mark, ...] = ()
    options: tuple[Option, ...] = ()
    """Ways of not rolling."""
    context: Context | None = None
    """For an attack, or a warband's roll."""
    weigh: Callable[[State], Pool] | None = None
    """In place of `modifiers` and `risky`, where an ability could change which there are."""
    odds: Odds = chance_of_success


@dataclass(frozen=True)
class Rolled:
    total: int
    option: str | None = None
    risky: bool = False
    values: Values = field(default_factory=dict)
    ticks: Mapping[str, bool] = field(default_factory=dict)
    """The abilities' lines, for the injury roll that follows."""

    @property
    def success(self) -> bool:
        return self.total >= SUCCESS

    @property
    def critical(self) -> bool:
        return self.total >= CRITICAL


def switched_on(modifiers: Iterable[Modifier], values: Values) -> list[Modifier]:
    return [modifier for modifier in modifiers if values.get(modifier.key, 1)]


def built_in(modifiers: Iterable[Modifier]) -> list[Modifier]:
    """Abilities have lines of their own."""
    return [modifier for modifier in modifiers if not modifier.key.startswith(LINE)]


def dice_fields(modifiers: Iterable[Modifier]) -> list[Field]:
    return [
        Switch(m.key, msg("trench.roll.dice", amount=m.amount, reason=m.reason))
        for m in built_in(modifiers)
    ]


def gm_dice_field() -> Number:
    return Number("gm_dice", msg("trench.roll.gm_dice"), 0, -MAX_BONUS, MAX_BONUS)


def spendable(status: Status, *, keeps_blood: bool) -> Status:
    return msgspec.structs.replace(status, blood=0) if keeps_blood else status


def marker_fields(status: Status, blood_gives: int) -> list[Field]:
    """Only for markers that the model has."""
    return [
        Number(marker, msg(f"trench.roll.{marker}", held=held, each=each), high=held)
        for marker in MARKERS
        for held, each in [(status.held(marker), _die_for(marker, blood_gives))]
        if held
    ]


def _die_for(marker: str, blood_gives: int) -> int:
    return -blood_gives if marker == "blessings" else blood_gives


def dice_in_use(
    modifiers: Iterable[Modifier], values: Values, blood_gives: int = -1
) -> list[Modifier]:
    """Those left on, those added by hand, and the markers spent."""
    used = switched_on(modifiers, values)
    if by_hand := int(values.get("gm_dice", 0)):
        used.append(Modifier("gm_dice", msg("trench.dice.gm"), by_hand))
    return used + [
        Modifier(m, msg(f"trench.dice.{m}"), int(values[m]) * _die_for(m, blood_gives))
        for m in MARKERS
        if values.get(m)
    ]


def itemised(modifiers: Sequence[Modifier]) -> tuple[Message, ...]:
    return tuple(msg("trench.roll.item", amount=m.amount, reason=m.reason) for m in modifiers)


def throw_summary(net: int, keep: int = 2) -> Message:
    if net == 0:
        return msg("trench.roll.plain", keep=keep)
    values = {"net": net, "count": dice_count(net, keep), "keep": keep}
    return msg("trench.roll.highest", **values) if net > 0 else msg("trench.roll.lowest", **values)


def shown_dice(modifiers: Sequence[Modifier], throw: Throw, answer: Answer) -> Message:
    """What was rolled, as far as it was told, and why there were so many dice."""
    dice = throw.worded(answer.said)
    return msg("trench.roll.because", dice=dice, parts=itemised(modifiers)) if modifiers else dice


def log_switched_off(table: Table, modifiers: Iterable[Modifier], values: Values) -> None:
    if off := [modifier for modifier in built_in(modifiers) if not values.get(modifier.key, 1)]:
        table.log(msg("trench.roll.switched_off", parts=itemised(off)), "overruled")


def spend_markers(table: Table, model: int, values: Values) -> None:
    for marker in MARKERS:
        add_markers(table, model, marker, -int(values.get(marker, 0)))


def ruling_options() -> tuple[Option, ...]:
    return (Option("pass", msg("trench.roll.pass")), Option("fail", msg("trench.roll.fail")))


def kept_of(
    net: int,
    keep: int = 2,
    points: int = 0,
    odds: Sequence[Chance] = (),
    verdict: Callable[[int], Message] | None = None,
) -> Throw:
    summary = throw_summary(net, keep)
    if points:
        summary = msg("trench.injury.then_add", dice=summary, points=points)
    count, highest = dice_count(net, keep), net >= 0
    return Throw(
        count,
        6,
        summary,
        odds,
        summed=True,
        keep=keep,
        highest=highest,
        bonus=points,
        verdict=verdict,
    )


def outcome_name(total: int, *, attack: bool = False) -> Message:
    return {
        "failure": msg("trench.outcome.failure"),
        "success": msg("trench.outcome.success"),
        "critical": msg("trench.dice.critical") if attack else msg("trench.outcome.success"),
    }[outcome(total)]


def roll_again(table: Table, title: Message, throw: Throw) -> tuple[Message, Answer]:
    title = msg("trench.roll.again", title=title)
    return title, table.ask(Question(key="trench.reroll", title=title, throw=lambda _: throw))


def make_roll(table: Table, model: Figure | None, roll: Roll) -> Rolled:
    """A failed RISKY roll ends the activation or, outside one, only the action.

    With no model it is a warband's roll.
    """
    state = table.state
    kind = _KINDS.get(last := roll.key.rpartition(".")[2], last)
    context = roll.context or success_roll(state, Context(model, (kind,)), risky=roll.risky)
    weigh = roll.weigh or partial(weigh_pool, context=context, given=roll.modifiers)
    lines, attack = AbilityLines(table, roll.key, context, weigh), "attack" in context.rolls

    def throw(values: Values, *, second: bool = False) -> Throw:
        pool = lines.weighed(values)
        net = sum_of(dice_in_use(pool.modifiers, values))
        pool = replace(pool, again=()) if second else pool
        odds = OddsWhenRead(lambda: roll.odds(lines.state(values), pool.odds(net)))
        return kept_of(net, odds=odds, verdict=partial(outcome_name, attack=attack))

    proposed, active = lines.weighed({}), model is not None and is_active(table, model.id)
    ends = active and proposed.risky and not proposed.forgiven_by
    shaken = model is not None and rules_of(table).warband(model.side).shaken and not roll.risky
    warning = msg("trench.roll.shaken") if shaken else msg("trench.roll.risky")
    held = rules_of(state).status(model.id) if model else Status()
    markers = marker_fields(spendable(held, keeps_blood=proposed.keeps_blood), blood_gives=-1)
    fields = (*dice_fields(proposed.modifiers), *lines.fields(), *markers, gm_dice_field())
    if proposed.passed and not roll.options:
        table.say("trench.roll.spared", title=roll.title)
        return Rolled(
            SUCCESS, ticks=lines.settle({each.key: each.value for each in lines.fields()})
        )
    answer = table.ask(
        Question(
            key=roll.key,
            title=roll.title,
            notes=(*roll.notes, *[warning] * ends, *reminders(state, context)),
            fields=(*fields, *roll.fields),
            throw=throw,
            options=(*roll.options, *ruling_options()),
            marks=roll.marks,
            risky=ends,
            detail=context,
        )
    )
    if any(option.key == answer.option for option in roll.options):
        return Rolled(0, answer.option)
    values: Values = answer.values
    if model is not None:
        spend_markers(table, model.id, values)
        use_kit(table, model, context.cause.weapon)
    ticks = lines.settle(values)
    if answer.option is not None:
        total = _ruled(table, roll.title, passed=answer.option == "pass")
    elif lines.weighed(values).passed:
        table.say("trench.roll.spared", title=roll.title)
        total = SUCCESS
    else:
        log_switched_off(table, proposed.modifiers, values)
        used = dice_in_use(lines.weighed(values).modifiers, values)
        total = _told(table, roll.title, used, throw(values), answer)
        values = lines.called_for(values, lambda pool: outcome(total) in dict(pool.again))
        if line := dict(lines.weighed(values).again).get(outcome(total)):
            lines.use_waiting([line])
            second = throw(values, second=True)
            title, answer = roll_again(table, roll.title, second)
            total = _told(table, title, used, second, answer)
    rolled = Rolled(total, None, lines.weighed(values).risky, values, ticks)
    if model is None or not rolled.risky:
        return rolled
    if rolled.success:
        happen(table, "passes_risky", model)
        return rolled
    values = lines.called_for(values, lambda pool: bool(pool.forgiven_by))
    if forgiven_by := lines.weighed(values).forgiven_by:
        lines.use_waiting(forgiven_by[:1])
        return replace(rolled, risky=False)
    if active:
        end_activation(table, msg("trench.activation.risky_failed"))
    return rolled


def _ruled(table: Table, title: Message, *, passed: bool) -> int:
    """A ruling counts as the nearest total that fits it."""
    result = msg("trench.outcome.success") if passed else msg("trench.outcome.failure")
    table.log(msg("trench.roll.ruled", title=title, result=result), "overruled")
    return SUCCESS if passed else SUCCESS - 1


def _told(
    table: Table, title: Message, used: Sequence[Modifier], throw: Throw, answer: Answer
) -> int:
    total = throw.total(answer.said)
    result, dice = throw.outcome(total) or outcome_name(total), shown_dice(used, throw, answer)
    table.say("trench.roll.result", title=title, total=total, result=result, dice=dice)
    return total
