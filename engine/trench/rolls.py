"""Asking for a model's roll, with its dice itemised and its markers on offer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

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
    name_of,
    verbatim,
)
from engine.trench.dice import CRITICAL, SUCCESS, chance_of, dice_count, outcome
from engine.trench.profiles import MAX_BONUS, Weapon, keywords_of
from engine.trench.state import Status, rules_of, update_status
from engine.trench.turn.sides import end_activation, is_active


@dataclass(frozen=True)
class Modifier:
    """So many dice, or points, for a reason. The GM can switch each one off."""

    key: str
    reason: Message
    amount: int


@dataclass(frozen=True, kw_only=True)
class Roll:
    key: str
    title: Message
    modifiers: Sequence[Modifier] = ()
    risky: bool = False
    is_attack: bool = False
    """Only an attack can be critical."""
    weapon: Weapon | None = None
    notes: tuple[Message, ...] = ()
    marks: tuple[Mark, ...] = ()
    options: tuple[Option, ...] = ()
    """Ways of not rolling."""
    odds: Callable[[int], tuple[Chance, ...]] | None = None
    """For the net dice, in place of the plain chance of success."""


@dataclass(frozen=True)
class Rolled:
    total: int
    option: str | None = None
    risky: bool = False

    @property
    def success(self) -> bool:
        return self.total >= SUCCESS

    @property
    def critical(self) -> bool:
        return self.total >= CRITICAL


def present(*modifiers: Modifier) -> list[Modifier]:
    return [modifier for modifier in modifiers if modifier.amount]


def switched_on(modifiers: Iterable[Modifier], values: Values) -> list[Modifier]:
    return [modifier for modifier in modifiers if values.get(modifier.key, 1)]


def sum_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def dice_fields(modifiers: Iterable[Modifier]) -> list[Field]:
    return [
        Switch(m.key, msg("trench.roll.dice", amount=m.amount, reason=m.reason)) for m in modifiers
    ]


def gm_dice_field() -> Number:
    return Number("gm_dice", msg("trench.roll.gm_dice"), 0, -MAX_BONUS, MAX_BONUS)


def marker_fields(status: Status, blood_gives: int) -> list[Field]:
    """Only for markers that the model has."""
    blood = msg("trench.roll.blood", held=status.blood, each=blood_gives)
    blessings = msg("trench.roll.blessings", held=status.blessings, each=-blood_gives)
    fields = (
        Number("blood", blood, high=status.blood),
        Number("blessings", blessings, high=status.blessings),
    )
    return [field for field in fields if field.high]


def dice_in_use(
    modifiers: Iterable[Modifier], values: Values, blood_gives: int = -1
) -> list[Modifier]:
    """Those left on, those added by hand, and the markers spent."""
    blood, blessings, by_hand = (int(values.get(k, 0)) for k in ("blood", "blessings", "gm_dice"))
    return switched_on(modifiers, values) + present(
        Modifier("gm_dice", msg("trench.dice.gm"), by_hand),
        Modifier("blood", msg("trench.dice.blood"), blood * blood_gives),
        Modifier("blessings", msg("trench.dice.blessings"), -blessings * blood_gives),
    )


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


def log_switched_off(table: Table, modifiers: Iterable[Modifier], answer: Answer) -> None:
    if off := [modifier for modifier in modifiers if not answer.number(modifier.key)]:
        table.log(msg("trench.roll.switched_off", parts=itemised(off)), "overruled")


def spend_markers(table: Table, model: int, blood: int, blessings: int) -> None:
    if blood or blessings:
        held = rules_of(table).status(model)
        update_status(table, model, blood=held.blood - blood, blessings=held.blessings - blessings)


def reminders(model: Figure, weapon: Weapon | None = None) -> tuple[Message, ...]:
    """The keywords and abilities that the app does not apply, and a weapon that is a guess."""
    words = tuple(map(verbatim, keywords_of(model, weapon).reminders))
    notes = [msg("trench.roll.reminder", name=name_of(model), words=words)] if words else []
    if weapon is not None and weapon.guessed:
        notes.append(msg("trench.roll.guessed", weapon=verbatim(weapon.name)))
    return tuple(notes)


def keyword_dice(model: Figure) -> int:
    """A model's own +/- DICE go on every roll that it takes."""
    return keywords_of(model).count("DICE")


def own_modifiers(state: State, model: Figure) -> list[Modifier]:
    down = rules_of(state).status(model.id).down
    return present(Modifier("down", msg("trench.dice.down"), -down))


def ruling_options() -> tuple[Option, ...]:
    return (Option("pass", msg("trench.roll.pass")), Option("fail", msg("trench.roll.fail")))


def pool(net: int, keep: int = 2) -> Throw:
    summary = throw_summary(net, keep)
    return Throw(dice_count(net, keep), 6, summary, summed=True, keep=keep, highest=net >= 0)


def outcome_name(total: int, *, attack: bool = False) -> Message:
    return {
        "failure": msg("trench.outcome.failure"),
        "success": msg("trench.outcome.success"),
        "critical": msg("trench.dice.critical") if attack else msg("trench.outcome.success"),
    }[outcome(total)]


def success_throw(
    net: int, odds: tuple[Chance, ...] | None = None, *, attack: bool = False
) -> Throw:
    plain = (Chance(msg("trench.odds.success"), chance_of(SUCCESS, net), "good"),)
    verdict = partial(outcome_name, attack=attack)
    return replace(pool(net), odds=plain if odds is None else odds, verdict=verdict)


def settle_roll(
    table: Table,
    title: Message,
    modifiers: Sequence[Modifier],
    answer: Answer,
    *,
    attack: bool = False,
) -> int:
    """Logs the roll and gives its total. A ruling counts as the nearest total that fits it."""
    if answer.option is not None:
        passed = answer.option == "pass"
        result = msg("trench.outcome.success") if passed else msg("trench.outcome.failure")
        table.log(msg("trench.roll.ruled", title=title, result=result), "overruled")
        return SUCCESS if passed else SUCCESS - 1
    log_switched_off(table, modifiers, answer)
    used = dice_in_use(modifiers, answer.values)
    throw = pool(sum_of(used))
    total = throw.total(answer.said)
    result, dice = outcome_name(total, attack=attack), shown_dice(used, throw, answer)
    table.say("trench.roll.result", title=title, total=total, result=result, dice=dice)
    return total


def make_roll(table: Table, model: Figure, roll: Roll) -> Rolled:
    """A failed RISKY roll ends the activation or, outside one, only the action."""
    rules = rules_of(table)
    at_stake = roll.risky or rules.warband(model.side).shaken
    risky = at_stake and is_active(table, model.id)
    modifiers = [*roll.modifiers, *own_modifiers(table.state, model)]
    if not roll.is_attack:
        # An attack counts them with its weapon's.
        modifiers += present(Modifier("keyword", name_of(model), keyword_dice(model)))

    def throw(values: Values) -> Throw:
        net = sum_of(dice_in_use(modifiers, values))
        return success_throw(net, roll.odds(net) if roll.odds else None, attack=roll.is_attack)

    warning = msg("trench.roll.risky") if roll.risky else msg("trench.roll.shaken")
    markers = marker_fields(rules.status(model.id), blood_gives=-1)
    answer = table.ask(
        Question(
            key=roll.key,
            title=roll.title,
            notes=(*roll.notes, *([warning] if risky else []), *reminders(model, roll.weapon)),
            fields=(*dice_fields(modifiers), *markers, gm_dice_field()),
            throw=throw,
            options=(*roll.options, *ruling_options()),
            marks=roll.marks,
            risky=risky,
        )
    )
    if any(option.key == answer.option for option in roll.options):
        return Rolled(0, answer.option)
    total = settle_roll(table, roll.title, modifiers, answer, attack=roll.is_attack)
    rolled = Rolled(total, risky=at_stake)
    blood, blessings = (int(answer.values.get(key, 0)) for key in ("blood", "blessings"))
    spend_markers(table, model.id, blood, blessings)
    if risky and not rolled.success:
        end_activation(table, msg("trench.activation.risky_failed"))
    return rolled
