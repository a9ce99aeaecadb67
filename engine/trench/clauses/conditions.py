"""What must be so of the attack or of a model. With `so` off, it must not be."""

from typing import Annotated, ClassVar, Literal, Self

import shapely
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import MAX_BASE_MM, Figure, landscape
from engine.play import State
from engine.play.sentences.clauses import If, Occasion, Sentence, Use
from engine.trench.clauses.fitting import fits
from engine.trench.clauses.models import Around, Inches, Whom, has_keyword, is_marked, meant
from engine.trench.events import AttackFact, MoveFact, Source, cause_of, has_charged
from engine.trench.keywords import is_among
from engine.trench.measure import engaged_with, gap, within
from engine.trench.shots import TOUCHING, why_hidden
from engine.trench.state import MAX_MARKERS, Marker, rules_of
from engine.trench.traits import traits_seen_by

Standing = Literal[
    "down", "charged", "moved", "engaged", "active", "activated", "terrain", "elevated", "shaken"
]
_LEAST_TERRAIN = 0.5
Count = Annotated[int, Meta(ge=1, le=MAX_MARKERS)]


class Condition(Struct, If, frozen=True, kw_only=True):
    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")

    so: bool = True

    def suits(self, sentence: Sentence) -> bool:
        return fits(self, sentence.when)

    def holds(self, occasion: Occasion) -> bool:
        return self.is_so(occasion) == self.so

    def is_so(self, occasion: Occasion) -> bool | None:
        """None if there is nobody to ask it of, so that neither it nor its opposite holds."""
        raise NotImplementedError


class AttackIs(Condition, frozen=True, tag="trench.if.attack"):
    fact: AttackFact = "melee"

    def is_so(self, occasion: Occasion) -> bool:
        return self.fact in occasion.event.facts


class CauseIs(Condition, frozen=True, tag="trench.if.cause"):
    source: Source = "attack"

    def is_so(self, occasion: Occasion) -> bool:
        return self.source in occasion.event.facts


class MoveIs(Condition, frozen=True, tag="trench.if.move"):
    fact: MoveFact = "dash"

    def is_so(self, occasion: Occasion) -> bool:
        return self.fact in occasion.event.facts


class AsFarAs(Condition, frozen=True, tag="trench.if.as_far_as"):
    """Of a move, a charge or a fall."""

    inches: Inches = 3.0

    def is_so(self, occasion: Occasion) -> bool:
        return within(self.inches, cause_of(occasion.event).inches)


class AttackHas(Condition, frozen=True, tag="trench.if.attack_has"):
    keyword: str = ""

    def is_so(self, occasion: Occasion) -> bool:
        cause = cause_of(occasion.event)
        if cause.by is None or not cause.is_attack:
            return is_among(self.keyword, cause.keywords)
        return is_among(self.keyword, traits_seen_by(occasion, cause.by).written(cause.weapon))


class WeaponIs(Condition, frozen=True, tag="trench.if.weapon"):
    name: str = ""
    """Any part of it."""

    def is_so(self, occasion: Occasion) -> bool:
        weapon = cause_of(occasion.event).weapon
        return weapon is not None and self.name.strip().casefold() in weapon.name.casefold()


class OfModel(Condition, frozen=True, kw_only=True):
    whom: Whom = "it"

    def is_so(self, occasion: Occasion) -> bool | None:
        model = meant(occasion, self.whom)
        return None if model is None else self.fits(occasion.state, model)

    def fits(self, state: State, model: Figure) -> bool:
        raise NotImplementedError


class ModelIs(OfModel, frozen=True, tag="trench.if.model"):
    standing: Standing = "down"

    def fits(self, state: State, model: Figure) -> bool:
        rules = rules_of(state)
        acting = rules.acting_of(model.id)
        return {
            "down": lambda: rules.status(model.id).down,
            "charged": lambda: has_charged(rules, model),
            "moved": lambda: acting is not None and bool({"move", "dash"} & {*acting.used}),
            "engaged": lambda: bool(engaged_with(state.mat, model)),
            "active": lambda: acting is not None,
            "activated": lambda: model.id in rules.activated,
            "terrain": lambda: _touches_terrain(state, model),
            "elevated": lambda: within(rules.book.elevated_from, model.z),
            "shaken": lambda: rules.warband(model.side).shaken,
        }[self.standing]()


def _touches_terrain(state: State, model: Figure) -> bool:
    near = landscape(state.mat).near(shapely.Point(model.at), model.radius + TOUCHING)
    return any(
        within(model.z + _LEAST_TERRAIN, piece.height)
        and not piece.is_overhead(model.z + model.height)
        for piece, _ in near
    )


class ModelHas(OfModel, frozen=True, tag="trench.if.keyword"):
    keyword: str = ""

    def is_so(self, occasion: Occasion) -> bool | None:
        model = meant(occasion, self.whom)
        return None if model is None else has_keyword(model, self.keyword, occasion)


class IsMarked(OfModel, frozen=True, tag="trench.if.marked"):
    def is_so(self, occasion: Occasion) -> bool | None:
        model = meant(occasion, self.whom)
        return None if model is None else is_marked(occasion, model)


class BaseIs(OfModel, frozen=True, tag="trench.if.base"):
    """So large or larger."""

    mm: Annotated[int, Meta(ge=1, le=MAX_BASE_MM)] = 40

    def fits(self, state: State, model: Figure) -> bool:
        return model.base_mm >= self.mm


class Holds(OfModel, frozen=True, tag="trench.if.markers"):
    count: Count = 1
    marker: Marker = "blood"

    def fits(self, state: State, model: Figure) -> bool:
        return rules_of(state).status(model.id).held(self.marker) >= self.count


class HasNearby(Around, If, frozen=True, tag="trench.if.nearby"):
    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")

    so: bool = True
    whom: Whom = "it"
    count: Annotated[int, Meta(ge=1, le=20)] = 1
    mm: Annotated[int, Meta(ge=0, le=MAX_BASE_MM)] = 0
    """The least base that counts."""

    def proposed_for(self, sentence: Sentence) -> Self:
        """A model is its own friend, so that would always hold."""
        return replace(self, kin="other_friend")

    def holds(self, occasion: Occasion) -> bool:
        model = meant(occasion, self.whom)
        if model is None:
            return False
        found = sum(each.base_mm >= self.mm for each in self.found(occasion.state, model))
        return (found >= self.count) == self.so


class OtherIs(Condition, frozen=True, tag="trench.if.other"):
    relation: Literal["enemy", "seen", "owner", "nearest"] = "enemy"

    def is_so(self, occasion: Occasion) -> bool | None:
        model, other = meant(occasion, "it"), occasion.event.other
        if model is None or other is None:
            return None
        if self.relation == "owner":
            return occasion.owner is not None and other.id == occasion.owner.id
        if self.relation == "nearest":
            others = occasion.state.mat.enemies_of(model)
            return all(within(gap(model, other), gap(model, each)) for each in others)
        if self.relation == "seen":
            return why_hidden(occasion.state, model, other) is None
        return model.side != other.side


class OtherWithin(Condition, frozen=True, tag="trench.if.other_within"):
    inches: Inches = 1.0
    whom: Literal["it", "owner"] = "it"

    def is_so(self, occasion: Occasion) -> bool | None:
        model, other = meant(occasion, self.whom), occasion.event.other
        return None if model is None or other is None else within(gap(model, other), self.inches)
