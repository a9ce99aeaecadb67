"""What a rule asks the GM, and the answers it gets.

A question is never saved: running its command again asks it again. Answers are saved.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.mat import Figure, Point
from engine.play.dice import Said, Throw
from engine.play.messages import Message, Refused

Values = Mapping[str, int | str]


@dataclass(frozen=True)
class Option:
    key: str
    label: Message
    listed: bool = False
    """One of a numbered list beside a spot to pick, such as a target."""


@dataclass(frozen=True)
class Number:
    """A field for a whole number."""

    key: str
    label: Message
    value: int = 0
    low: int = 0
    high: int = 999

    def accepts(self, value: int | str) -> bool:
        return isinstance(value, int) and self.low <= value <= self.high


@dataclass(frozen=True)
class Switch:
    """A field that is 1 or 0."""

    key: str
    label: Message
    value: int = 1

    def accepts(self, value: int | str) -> bool:
        return value in (0, 1)


@dataclass(frozen=True)
class Pick:
    """A field that holds the key of one of its options."""

    key: str
    label: Message
    options: tuple[Option, ...]
    value: str

    def accepts(self, value: int | str) -> bool:
        return any(option.key == value for option in self.options)


@dataclass(frozen=True)
class Text:
    key: str
    label: Message
    value: str = ""

    def accepts(self, value: int | str) -> bool:
        return isinstance(value, str)


Field = Number | Switch | Pick | Text


@dataclass(frozen=True)
class Spot:
    """A place to pick on the mat."""

    proposed: Point | None
    settle: Callable[[Point], Point]
    """The exact place that a click means. Raises Refused where it may not be."""
    accept: Message
    """The words on the button that takes the proposed place."""
    settle_on_storey: Callable[[Point, float | None], tuple[Point, float]] | None = None
    """Where the storey matters: it also takes the level in view, and gives the spot's height."""
    proposed_level: float | None = None

    @classmethod
    def on_storeys(
        cls,
        proposed: Figure | None,
        settle: Callable[[Point, float | None], tuple[Point, float]],
        accept: Message,
    ) -> "Spot":
        """It proposes where that figure stands. The answer has a `level`."""
        at, level = (proposed.at, proposed.z) if proposed else (None, None)
        return cls(at, lambda point: settle(point, None)[0], accept, settle, level)

    def meant(self, point: Point, level: float | None) -> tuple[Point, float | None]:
        if self.settle_on_storey is None:
            return self.settle(point), None
        return self.settle_on_storey(point, level)


@dataclass(frozen=True)
class Mark:
    """Something to point out on the mat while the question is open."""

    at: Point
    label: Message
    radius: float = 0.5
    tone: Literal["good", "bad", "plain"] = "plain"
    route: tuple[Point, ...] = ()


class Answer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Dice, an option or a point, with the values of the question's fields."""

    question: str = ""
    """The key of the question that it answered."""
    faces: tuple[int, ...] = ()
    """All the dice, or only those that are kept."""
    total: int | None = None
    """The whole roll, bonuses included, typed in place of the dice."""
    dice_sum: int | None = None
    """What the kept dice add up to, typed in their place."""
    also: tuple[int, ...] = ()
    """The faces of the throw's `also` dice. The rule asks for any that are missing."""
    option: str | None = None
    point: Point | None = None
    level: float | None = None
    """With a point: the height that it is meant at, such as the storey in view."""
    values: dict[str, int | str] = {}
    unasked: bool = False
    """The app gave it, with no prompt."""

    @classmethod
    def of(cls, said: Said) -> "Answer":
        return cls(**said._asdict())

    @property
    def said(self) -> Said:
        return Said(self.faces, self.dice_sum, self.total, self.also)

    def number(self, key: str) -> int:
        return int(self.values[key])

    def text(self, key: str) -> str:
        return str(self.values[key])


@dataclass(frozen=True, kw_only=True)
class Question:
    """Answered by rolling its `throw`, picking its `spot` or taking one of its `options`.

    With none of those it is a form, answered by its fields alone. With options only, the first is
    the default.
    """

    key: str
    title: Message
    notes: tuple[Message, ...] = ()
    fields: tuple[Field, ...] = ()
    throw: Callable[[Values], Throw] | None = None
    """Takes the fields' values, so that dice and odds follow them as the GM changes them."""
    spot: Spot | None = None
    options: tuple[Option, ...] = ()
    marks: tuple[Mark, ...] = ()
    risky: bool = False
    detail: object = None
    """For the game's own overlay or prompt."""
    by: Figure | None = None
    """Who rolls or decides it, and so which side. None where only the GM can answer, as for a
    missing number or a ruling."""
    decider: Figure | None = None
    """The same, for a choice that is put to a person even when it is the GM's side's to make."""
    routine: bool = False
    """What it proposes is nearly always right, so it may be taken unasked and changed later."""
    secret: bool = False
    """The other sides must not learn the answer."""

    @property
    def choices(self) -> tuple[Option, ...]:
        """The options that are numbered, in their order."""
        only_options = self.throw is None and self.spot is None
        return tuple(each for each in self.options if only_options or each.listed)

    def defaults(self) -> dict[str, int | str]:
        return {field.key: field.value for field in self.fields}

    def checked(self, answer: Answer) -> Answer:
        """The answer with defaults filled in and its point settled. Raises Refused."""
        return replace(self._filled_in(answer), unasked=answer.unasked)

    def _filled_in(self, answer: Answer) -> Answer:
        values = {f.key: answer.values.get(f.key, f.value) for f in self.fields}
        for field in self.fields:
            if not field.accepts(values[field.key]):
                raise Refused("answer.bad_value", field=field.label, value=values[field.key])
        if answer.option is not None:
            if all(option.key != answer.option for option in self.options):
                raise Refused("answer.no_such_option")
            return Answer(question=self.key, values=values, option=answer.option)
        if self.throw is not None:
            self.throw(values).check(answer.said)
            return replace(Answer.of(answer.said), question=self.key, values=values)
        if self.spot is not None:
            point = answer.point or self.spot.proposed
            if point is None:
                raise Refused("answer.pick_a_spot")
            level = answer.level if answer.point else self.spot.proposed_level
            point, level = self.spot.meant(point, level)
            return Answer(question=self.key, values=values, point=point, level=level)
        default = self.options[0].key if self.options else None
        return Answer(question=self.key, values=values, option=default)
