"""Which side decides a question, or each of its fields. The rest is the GM's."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from engine.mat import Figure, towards
from engine.play import Answer, Question, Refused, State
from engine.trench.modifiers_for import LINE, Context
from engine.trench.state import rules_of
from engine.trench.turn.deployment import Arriving
from engine.trench.turn.sides import fighting_sides, in_turn_order, side_name

_OF_THE_ACTIVE_SIDE = ("trench.target", "trench.stand", "trench.declare", "trench.carry_on")
_OF_ITS_OPPONENT = ("trench.scatter", "trench.jump_side", "trench.dodge")
_WAYS_OUT = ("stop", "stay", "skip")
_TURNS = (*range(0, 360, 30), *range(0, 360, 2))


@dataclass(frozen=True)
class Says:
    whole: int | None = None
    """The side that gives the whole answer."""
    fields: Mapping[int, Sequence[str]] = field(default_factory=dict)
    """Otherwise, the keys of the fields that each side sets."""
    roller: int | None = None


def says_in(state: State, question: Question) -> Says:
    key, detail = question.key, question.detail
    if isinstance(detail, Context):
        return _in_a_roll(state, question, detail)
    if key == "trench.retreat":
        return _by_side([(state.mat.figure(int(f.key)).side, f.key) for f in question.fields])
    if decider := detail.model if isinstance(detail, Arriving) else question.by or question.decider:
        return Says(decider.side)
    if key == "trench.initiative":
        return Says(int(question.options[0].key))
    if key == "trench.secret":
        named = question.title.values["side"]
        return Says(next((s.id for s in state.mat.sides if side_name(state, s.id) == named), None))
    acting = rules_of(state).acting
    active = state.mat.figure(acting[0].model).side if acting else None
    if key in _OF_THE_ACTIVE_SIDE:
        return Says(active)
    if active is not None and key in _OF_ITS_OPPONENT:
        charged = state.mat.find(acting[0].charged_at) if key == "trench.dodge" else None
        return Says(charged.side if isinstance(charged, Figure) else opponent_of(state, active))
    if key == "trench.charge":
        return _by_side(_optional_lines(state, question, active), active)
    return Says(roller=active)


def opponent_of(state: State, side: int) -> int | None:
    """Of several, the next to play."""
    fighting = fighting_sides(state)
    return next((each for each in in_turn_order(state, side)[1:] if each in fighting), None)


def _in_a_roll(state: State, question: Question, roll: Context) -> Says:
    """The owner spends a model's blessings, and the opponent its blood and infection."""
    model, other = (roll.target, roll.roller) if roll.injury else (roll.roller, roll.target)
    own = roll.cause.side if model is None else model.side
    roller = roll.roller.side if roll.roller else own
    keys = _optional_lines(state, question, roller)
    for each in question.fields:
        if each.key in ("blessings", "flee"):
            keys.append((own, each.key))
        elif each.key in ("blood", "infection", "bloodbath") and own is not None:
            hostile = other is not None and other.side != own and other.id > 0
            keys.append((other.side if other and hostile else opponent_of(state, own), each.key))
    return _by_side(keys, roller)


def _optional_lines(
    state: State, question: Question, roller: int | None
) -> list[tuple[int | None, str]]:
    """One that is ticked already is no choice: only the GM may untick it."""
    keys = [f.key for f in question.fields if f.key.startswith(LINE) and not f.value]
    owners = (state.mat.find(int(key.split()[1])) for key in keys)
    sides = (owner.side if isinstance(owner, Figure) else roller for owner in owners)
    return list(zip(sides, keys, strict=True))


def _by_side(keys: Sequence[tuple[int | None, str]], roller: int | None = None) -> Says:
    fields: dict[int, list[str]] = {}
    for side, key in keys:
        if side is not None:
            fields.setdefault(side, []).append(key)
    return Says(None, fields, roller)


def as_proposed(question: Question) -> Answer:
    """Where no spot is proposed, a lawful way out, or else the first direction that will do."""
    spot = question.spot
    if spot is None or spot.proposed is not None:
        return Answer()
    if way_out := next((each.key for each in question.options if each.key in _WAYS_OUT), None):
        return Answer(option=way_out)
    for degrees in _TURNS if question.key == "trench.scatter" else ():
        with suppress(Refused):
            return Answer(point=spot.settle(towards(question.marks[0].at, degrees, 1)))
    return Answer()
