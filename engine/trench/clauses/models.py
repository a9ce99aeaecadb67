"""Which models a sentence is about."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from engine.mat import Figure
from engine.play import State
from engine.play.sentences.clauses import Occasion, Use, Who
from engine.trench.keywords import is_among
from engine.trench.measure import gap, within
from engine.trench.profiles import MAX_RANGE, profile_of
from engine.trench.shots import why_hidden
from engine.trench.state import rules_of
from engine.trench.traits import traits_seen_by

Inches = Annotated[float, Meta(ge=0, le=MAX_RANGE)]
Whom = Literal["it", "other", "owner"]
"""The event's actor; its target, its attacker or the model picked; the model with the ability."""
Kin = Literal["friend", "other_friend", "enemy", "any", "other"]
"""A model counts as its own friend."""


def meant(occasion: Occasion, whom: Whom) -> Figure | None:
    """As it stands now, unless the event only supposes where it stands."""
    event = occasion.event
    if whom == "owner":
        is_actor = event.actor and occasion.owner and event.actor.id == occasion.owner.id
        return event.actor if is_actor else occasion.owner
    return event.other if whom == "other" else event.actor or occasion.owner


def has_keyword(model: Figure, keyword: str, occasion: Occasion | None = None) -> bool:
    """Everyone has a blank one. The names of its abilities and its kit count as keywords.

    With an occasion, so do those that abilities grant it.
    """
    profile = profile_of(model)
    written = traits_seen_by(occasion, model).written() if occasion else profile.all_keywords
    names = (each.name for group in (profile.abilities, profile.kit) for each in group)
    return is_among(keyword, (*written, *names))


def marker_of(occasion: Occasion) -> int:
    return occasion.owner.id if occasion.owner else 0


def is_marked(occasion: Occasion, model: Figure) -> bool:
    """By this rule, of this owner."""
    marks = rules_of(occasion.state).status(model.id).marks
    return any((each.rule, each.by) == (occasion.rule.name, marker_of(occasion)) for each in marks)


def is_kin(model: Figure, other: Figure, kin: Kin) -> bool:
    if model.id == other.id:
        return kin in ("friend", "any")
    return kin in ("any", "other") or (kin == "enemy") == (model.side != other.side)


class Around(Struct, frozen=True):
    """The blanks of every clause that looks round a model."""

    kin: Kin = "friend"
    inches: Inches = 4.0
    in_sight: bool = False
    keyword: str = ""

    def reaches(self, state: State, centre: Figure, model: Figure) -> bool:
        if not (is_kin(centre, model, self.kin) and has_keyword(model, self.keyword)):
            return False
        return model.id == centre.id or (
            within(gap(centre, model), self.inches)
            and not (self.in_sight and why_hidden(state, centre, model))
        )

    def found(self, state: State, centre: Figure) -> list[Figure]:
        """The nearest first."""
        rules = rules_of(state)
        models = (each for each in state.mat.figures_in_play() if not rules.status(each.id).out)
        near = (each for each in models if self.reaches(state, centre, each))
        return sorted(near, key=lambda each: gap(centre, each))


class Nearby(Around, Who, frozen=True, tag="trench.who.nearby"):
    """An aura."""

    uses: ClassVar[tuple[Use, ...]] = ("ability",)

    adds_up: bool = False
    """Whether it counts again for each owner that reaches the model."""

    def covers(self, occasion: Occasion, figure: Figure) -> bool:
        owner = meant(occasion, "owner")
        return owner is not None and self.reaches(occasion.state, owner, figure)


class MarkedModels(Struct, Who, frozen=True, tag="trench.who.marked"):
    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")

    def covers(self, occasion: Occasion, figure: Figure) -> bool:
        return is_marked(occasion, figure)


class Anywhere(Struct, Who, frozen=True, tag="trench.who.anywhere"):
    uses: ClassVar[tuple[Use, ...]] = ("ability",)

    kin: Kin = "friend"
    keyword: str = ""

    def covers(self, occasion: Occasion, figure: Figure) -> bool:
        owner = occasion.owner
        related = owner is not None and is_kin(owner, figure, self.kin)
        return related and has_keyword(figure, self.keyword, occasion)
