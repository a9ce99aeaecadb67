"""Spending markers and ticking optional lines on a roll, by the odds that its prompt shows."""

from collections.abc import Sequence

from engine.play import Number, Question, State, Values
from engine.trench.computer.effects import turns_left
from engine.trench.computer.goals import has_points
from engine.trench.computer.wounds import WOUNDS
from engine.trench.modifiers_for import Context

_STAKES = {
    "trench.injury.out": WOUNDS["out"],
    "trench.injury.down": 0.42,
    "trench.injury.minor": WOUNDS["minor"],
    "trench.injury.infection": WOUNDS["minor"],
    "trench.odds.success": 0.3,
    "trench.odds.reaches": 0.4,
    "trench.odds.hit": 0.02,
}
_PRICES = {"blood": 0.09, "infection": 0.11, "blessings": 0.06}
"""What each must gain to be spent now rather than kept."""
_A_LINE, _ON_AN_INJURY, _IN_THE_LAST_TURN = 0.02, 0.01, 0.6
_HOARDING = 2.5
"""Where only a rout wins, an enemy's blood is kept for injuring it."""


def spent_on(
    state: State, question: Question, keys: Sequence[str], side: int
) -> dict[str, int | str]:
    """One marker at a time, for as long as the next is worth its price."""
    throw, roll = question.throw, question.detail
    if throw is None:
        return {}
    sign, injury = 1, isinstance(roll, Context) and roll.injury
    if isinstance(roll, Context) and (model := roll.target if roll.injury else roll.roller):
        sign = 1 if (model.side == side) != roll.injury else -1

    def worth(values: Values) -> float:
        return sign * sum(_STAKES.get(c.label.key, 0) * c.probability for c in throw(values).odds)

    def filled(values: Values) -> tuple[float, Values]:
        """Its worth, less what it has cost."""
        best, paid = worth(values), 0.0
        for each in fields:
            price = _price(state, each.key, on_an_injury=injury)
            for count in range(1, 1 + (each.high if isinstance(each, Number) else 1)):
                more = worth(tried := {**values, each.key: count})
                if more - best <= price:
                    break
                values, best, paid = tried, more, paid + price
        return best - paid, values

    fields = [each for each in question.fields if each.key in keys and each.key != "bloodbath"]
    starts = [question.defaults()]
    if "bloodbath" in keys:
        # It takes the same markers, so the two ways of spending them are compared whole.
        starts.append({**starts[0], "bloodbath": 1})
    values = max(map(filled, starts), key=lambda each: each[0])[1]
    return {key: values[key] for key in keys}


def _price(state: State, key: str, *, on_an_injury: bool) -> float:
    if key in ("blood", "infection") and on_an_injury:
        return _ON_AN_INJURY
    price = _PRICES.get(key, _A_LINE) * (1.0 if turns_left(state) else _IN_THE_LAST_TURN)
    return price * _HOARDING if key in ("blood", "infection") and not has_points(state) else price
