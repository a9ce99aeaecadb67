"""Spending markers and ticking optional lines on a roll, by the odds that its prompt shows."""

from collections.abc import Sequence

from engine.play import Number, Question, State, Values
from engine.trench.computer.duels import WOUNDS
from engine.trench.computer.effects import turns_left
from engine.trench.modifiers_for import Context

_STAKES = {
    "trench.injury.out": WOUNDS["out"],
    "trench.injury.down": WOUNDS["down"],
    "trench.injury.minor": WOUNDS["minor"],
    "trench.odds.success": 0.3,
    "trench.odds.reaches": 0.4,
    "trench.odds.hit": 0.02,
}
_PRICES = {"blood": 0.07, "infection": 0.09, "blessings": 0.06, "bloodbath": 0.15}
"""What each must gain to be spent now rather than kept."""
_A_LINE = 0.02


def spent_on(
    state: State, question: Question, keys: Sequence[str], side: int
) -> dict[str, int | str]:
    """One marker at a time, for as long as the next is worth its price."""
    throw, roll = question.throw, question.detail
    if throw is None:
        return {}
    sign = 1
    if isinstance(roll, Context) and (model := roll.target if roll.injury else roll.roller):
        sign = 1 if (model.side == side) != roll.injury else -1

    def worth(values: Values) -> float:
        return sign * sum(_STAKES.get(c.label.key, 0) * c.probability for c in throw(values).odds)

    values = question.defaults()
    best, thrift = worth(values), 1.0 if turns_left(state) else 0.4
    for each in (each for each in question.fields if each.key in keys):
        for count in range(1, 1 + (each.high if isinstance(each, Number) else 1)):
            more = worth(tried := {**values, each.key: count})
            if more - best <= thrift * _PRICES.get(each.key, _A_LINE):
                break
            values, best = tried, more
    return {key: values[key] for key in keys}
