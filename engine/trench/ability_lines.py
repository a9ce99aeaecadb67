"""The lines that abilities add to a roll's prompt, and what ticking them uses up."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from engine.play import Message, Refused, State, Switch, Table, Values, msg
from engine.play.sentences.clauses import Do, Occasion
from engine.play.sentences.firing import is_ticked, is_used, use_up
from engine.play.sentences.wording import clause_message
from engine.trench.clauses.modifiers import (
    Dice,
    InjuryDice,
    InjuryPoints,
    Remind,
    Reroll,
    Risk,
    TreatAs,
)
from engine.trench.clauses.prices import Paying
from engine.trench.kit import use_kit
from engine.trench.modifiers_for import Context, line_key, on_offer, rule_name, with_lines

W = TypeVar("W")
_ON_A_SUCCESS_ROLL, _ON_AN_INJURY_ROLL = (Dice, Risk), (InjuryDice, InjuryPoints, TreatAs)


class AbilityLines(Generic[W]):
    """One for each sentence that makes a difference to what `weigh` gives."""

    def __init__(
        self, table: Table, question: str, context: Context, weigh: Callable[[State], W]
    ) -> None:
        self._table, self._context, self._weigh = table, context, weigh
        self._state = with_lines(table.state, context.ticks)
        offered = {line_key(each): each for each in on_offer(self._state, context)}
        self._proposed = {key: is_ticked(each) for key, each in offered.items()}
        self._weighed: dict[tuple[bool, ...], W] = {}
        self.lines = {key: each for key, each in offered.items() if self._matters(key)}
        if (recorded := table.recorded(question)) is not None:
            # It was taught later in the same action, and must not change dice that have fallen.
            for key in self.lines.keys() - recorded.values.keys():
                self._proposed[key] = False
                del self.lines[key]

    def _matters(self, key: str) -> bool:
        """Beside the others, or alone: of two that do the same, neither would show otherwise."""
        none = dict.fromkeys(self._proposed, 0)
        return any(
            self.weighed({**others, key: 1}) != self.weighed({**others, key: 0})
            for others in ({}, none)
        )

    def _ticks(self, values: Values) -> dict[str, bool]:
        return {key: bool(values.get(key, on)) for key, on in self._proposed.items()}

    def state(self, values: Values) -> State:
        return with_lines(self._state, self._ticks(values))

    def weighed(self, values: Values) -> W:
        ticks = tuple(self._ticks(values).values())
        if ticks not in self._weighed:
            self._weighed[ticks] = self._weigh(self.state(values))
        return self._weighed[ticks]

    def fields(self) -> list[Switch]:
        return [
            Switch(key, self._label(each), int(self._proposed[key]))
            for key, each in self.lines.items()
        ]

    def _felt(self, cause: Occasion) -> list[Do]:
        """Its effects, less those for the other roll of an attack."""
        elsewhere = _ON_A_SUCCESS_ROLL if self._context.injury else _ON_AN_INJURY_ROLL
        unsaid = (*elsewhere, Remind, *[Paying] * (self._context.has_paid_for(cause)))
        return [each for each in cause.sentence.effects if not isinstance(each, unsaid)]

    def _label(self, cause: Occasion) -> Message:
        name, effects = rule_name(cause), self._felt(cause)
        match effects:
            case [Dice(amount) | InjuryDice(amount)]:
                return msg("trench.roll.dice", amount=amount, reason=name)
            case [InjuryPoints(amount)]:
                return msg("trench.injury.points", amount=amount, reason=name)
        words = tuple(clause_message(each, self._state.mat) for each in effects)
        return msg("trench.rule.line", rule=name, effects=words)

    def settle(self, values: Values) -> dict[str, bool]:
        """Pays for those that are ticked, but for any that waits to see the dice.

        Returns what the injury roll of the same attack is to keep.
        """
        kept = {}
        for key, cause in self.lines.items():
            if not values[key]:
                kept[key] = False
                if self._proposed[key]:
                    self._table.log(msg("trench.rule.unticked", rule=rule_name(cause)), "overruled")
            elif not self._waits(cause):
                kept[key] = True
                self._use([key])
        return kept

    def _waits(self, cause: Occasion) -> bool:
        return all(
            isinstance(each, Reroll | TreatAs | Paying) or each == Risk("forgiven")
            for each in self._felt(cause)
        )

    def called_for(self, values: Values, result: Callable[[W], object]) -> Values:
        """The values, with any optional line that the dice have made worth using."""
        for key, cause in self.lines.items():
            ticked = {**values, key: 1}
            if values[key] or not (cause.sentence.optional and self._waits(cause)):
                continue
            matters = result(self.weighed(ticked)) != result(self.weighed(values))
            if matters and is_used(self._table, cause, self._label(cause)):
                values = ticked
        return values

    def use_waiting(self, keys: Iterable[str], *, quietly: bool = False) -> None:
        waiting = [key for key in keys if key in self.lines and self._waits(self.lines[key])]
        self._use(dict.fromkeys(waiting), quietly=quietly)

    def _use(self, keys: Iterable[str], *, quietly: bool = False) -> None:
        table = self._table
        for cause in (self.lines[key] for key in keys):
            if self._context.has_paid_for(cause):
                continue
            if not quietly and self._label(cause).key == "trench.rule.line":
                table.log(self._label(cause))
            for price in (each for each in cause.sentence.effects if isinstance(each, Paying)):
                if not price.through(table, cause):
                    raise Refused("trench.rule.cannot_pay", rule=rule_name(cause))
            use_up(table, cause)
            if cause.owner is not None:
                use_kit(table, cause.owner, cause.rule.name)
