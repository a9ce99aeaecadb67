"""The parts of a sentence. Each kind of clause is a frozen Struct with a hand-written tag.

Its fields are its blanks, and their types tell the editor what to offer. All have defaults.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, get_args, get_type_hints

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Figure, Mat, Thing

if TYPE_CHECKING:
    from engine.play.state import State
    from engine.play.table import Table

MAX_CLAUSES = 20
MAX_SENTENCES = 20
Use = Literal["ability", "scenario", "trigger"]
"""A model's ability, a Trench Crusade scenario's rule, or a Myst scenario's trigger."""
Often = Literal["always", "activation", "turn", "game"]


class Names(Struct, frozen=True):
    """Marks a blank that holds an id: `Annotated[int | None, Names("zone")]`."""

    kinds: str
    """Words from: figure, side, layer, piece, ground, door, token, zone, template."""

    @property
    def are_things(self) -> bool:
        """A side or a layer is not, and so stands alone in `kinds`."""
        return self.kinds not in ("side", "layer")


class Suggested(Struct, frozen=True):
    """Marks a text blank with what to propose for it: `Annotated[str, Suggested(names_on)]`."""

    texts: Callable[[State], Sequence[str]]


class Event(Struct, frozen=True):
    """Something that happens, or a roll that is being weighed."""

    kind: str
    actor: Figure | None = None
    """Who does it or undergoes it. A sentence's `who` is about this figure."""
    other: Figure | None = None
    """Its target, or its attacker."""
    thing: Thing | None = None
    facts: frozenset[str] = frozenset()
    detail: object = None


class Occasion(Struct, frozen=True):
    """One sentence meeting one event."""

    state: State
    event: Event
    rule: NamedRule
    number: int
    owner: Figure | None = None
    """Whose ability it is. None for the scenario's."""

    @property
    def sentence(self) -> Sentence:
        return self.rule.sentences[self.number]


class Clause:
    __slots__ = ()

    uses: ClassVar[tuple[Use, ...]] = ()
    """Where the editor offers it."""

    def suits(self, sentence: Sentence) -> bool:
        """Whether it can make any difference there. The editor offers only those that can."""
        return True

    def proposed_for(self, sentence: Sentence) -> Self:
        """As the editor first fills it in there."""
        return self

    def names_nothing(self, state: State) -> bool:
        """For one that knows things by name. Ids are checked for it."""
        return False


class When(Clause):
    __slots__ = ()

    weighed: ClassVar[bool] = False
    """It is read when a roll or a profile is worked out, and never fires."""
    has_actor: ClassVar[bool] = True
    """It happens to a figure, so that a sentence's `who` can narrow it."""
    may_ask: ClassVar[bool] = True
    """A prompt may open when it fires, so that its sentence can be optional."""

    def begun(self) -> Sentence:
        """What the editor proposes for a new sentence."""
        return Sentence(when=self)

    def matches(self, occasion: Occasion) -> bool:
        raise NotImplementedError


class Who(Clause):
    __slots__ = ()

    def suits(self, sentence: Sentence) -> bool:
        return sentence.when.has_actor

    def covers(self, occasion: Occasion, figure: Figure) -> bool:
        raise NotImplementedError


class If(Clause):
    __slots__ = ()

    def holds(self, occasion: Occasion) -> bool:
        raise NotImplementedError


class Do(Clause):
    """An effect. Whoever weighs a roll reads those that change it; the rest are an `Act`."""

    __slots__ = ()

    def suits(self, sentence: Sentence) -> bool:
        return sentence.when.weighed


class Act(Do):
    """An effect that changes the game when its sentence fires. It may ask questions."""

    __slots__ = ()

    def suits(self, sentence: Sentence) -> bool:
        return not sentence.when.weighed

    def sets_off(self, when: When) -> bool:
        """Whether it may itself bring that about."""
        return False

    def apply(self, table: Table, occasion: Occasion) -> None:
        raise NotImplementedError


class Gate(Act):
    """The effects after it depend on it: a price, a roll, or a choice of models."""

    __slots__ = ()

    picks_models: ClassVar[bool] = False
    """Each is then "the other model"."""

    def is_open(self, occasion: Occasion) -> bool:
        """False if it is already plain that it would let nothing through."""
        return True

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        """The rest is carried out once for each. With none, what follows `Otherwise` is."""
        raise NotImplementedError


class Otherwise(Struct, Act, frozen=True, tag="rule.do.otherwise"):
    """What follows it is carried out only if the last gate before it let nothing through."""

    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario", "trigger")

    def suits(self, sentence: Sentence) -> bool:
        return any(isinstance(effect, Gate) for effect in sentence.effects)


class Sentence(Struct, frozen=True, kw_only=True, omit_defaults=True):
    when: When
    who: Who | None = None
    """None for an ability's own model, or for anyone at all in a scenario's rule."""
    conditions: Annotated[tuple[If, ...], Meta(max_length=MAX_CLAUSES)] = ()
    effects: Annotated[tuple[Do, ...], Meta(max_length=MAX_CLAUSES)] = ()
    once_each: Often = "always"
    optional: bool = False

    def clauses(self) -> tuple[Clause, ...]:
        return (self.when, *filter(None, [self.who]), *self.conditions, *self.effects)


class NamedRule(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An ability, or a rule of a scenario. With no sentences it is left to the GM."""

    name: str
    text: str = ""
    """In the words of its book."""
    sentences: Annotated[tuple[Sentence, ...], Meta(max_length=MAX_SENTENCES)] = ()

    @property
    def is_taught(self) -> bool:
        """A sentence that has no effect yet does not count."""
        return any(each.effects for each in self.sentences)


def missing_from(state: State, sentence: Sentence) -> bool:
    """Whether it names something that is not on this mat."""
    return any(clause.names_nothing(state) for clause in sentence.clauses()) or any(
        not is_there(state.mat, names, number) for names, number in named_in(sentence)
    )


@cache
def names_in(kind: type) -> dict[str, Names]:
    """The blanks that hold ids."""
    hints = get_type_hints(kind, include_extras=True)
    marks = ((field, mark) for field, hint in hints.items() for mark in get_args(hint))
    return {field: mark for field, mark in marks if isinstance(mark, Names)}


def named_in(sentence: Sentence) -> Iterator[tuple[Names, int]]:
    for clause in sentence.clauses():
        kind: type = type(clause)
        for field, names in names_in(kind).items():
            if (number := getattr(clause, field)) is not None:
                yield names, number


def renumbered(rule: NamedRule, ids: Mapping[int, int]) -> NamedRule:
    """Naming those things by their new ids."""

    def anew(clause: Any) -> Any:
        kind: type = type(clause)
        things = (field for field, names in names_in(kind).items() if names.are_things)
        new = {field: ids[old] for field in things if (old := getattr(clause, field)) in ids}
        return replace(clause, **new) if new else clause

    sentences = (
        replace(
            each,
            when=anew(each.when),
            who=each.who and anew(each.who),
            conditions=tuple(map(anew, each.conditions)),
            effects=tuple(map(anew, each.effects)),
        )
        for each in rule.sentences
    )
    return replace(rule, sentences=tuple(sentences))


def is_there(mat: Mat, names: Names, number: int) -> bool:
    if not names.are_things:
        return any(each.id == number for each in getattr(mat, f"{names.kinds}s"))
    return mat.find(number) is not None
