"""What a sentence costs in markers. It counts only while that can be paid."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.play import Table, msg, verbatim
from engine.play.sentences.clauses import Gate, Occasion, Sentence
from engine.play.targets import pick_target
from engine.trench.clauses.modifiers import Modifies
from engine.trench.combat.targets import Candidate, best_first
from engine.trench.keywords import is_among
from engine.trench.markers import give_markers
from engine.trench.profiles import profile_of
from engine.trench.state import MAX_MARKERS, Marker, rules_of
from engine.trench.traits import traits_seen_by

Amount = Annotated[int, Meta(ge=1, le=MAX_MARKERS)]
Paid = Literal["blessings", "blood", "infection", "takes_blood", "others_blood", "others_infection"]
_PAID: dict[Paid, tuple[bool, Marker, int]] = {
    "blessings": (False, "blessings", -1),
    "blood": (False, "blood", -1),
    "infection": (False, "infection", -1),
    "takes_blood": (False, "blood", 1),
    "others_blood": (True, "blood", -1),
    "others_infection": (True, "infection", -1),
}
"""Whether they are the other model's, which markers, and whether it gains or loses them."""


def decider_of(occasion: Occasion) -> Figure | None:
    return occasion.owner or occasion.event.actor


def may_take_blood(occasion: Occasion, model: Figure) -> bool:
    """A GOLEM's own side can never take blood from it."""
    friendly = occasion.owner is not None and occasion.owner.side == model.side
    return not (friendly and "GOLEM" in traits_seen_by(occasion, model).keywords())


def may_give_blood(occasion: Occasion, model: Figure) -> bool:
    return not traits_seen_by(occasion, model).may("bleeding")


class Paying(Modifies, Gate):
    """On a roll it is paid when its line counts."""

    __slots__ = ()

    def suits(self, sentence: Sentence) -> bool:
        return True


class Price(Struct, Paying, frozen=True, tag="trench.do.price"):
    amount: Amount = 1
    markers: Paid = "blessings"

    def _change(self, occasion: Occasion) -> tuple[Figure | None, Marker, int]:
        others, marker, sign = _PAID[self.markers]
        return occasion.event.other if others else occasion.event.actor, marker, sign * self.amount

    def _can_be_paid(self, occasion: Occasion) -> bool:
        model, marker, by = self._change(occasion)
        allowed = may_take_blood if by < 0 else may_give_blood
        if model is None or (marker == "blood" and not allowed(occasion, model)):
            return False
        return 0 <= rules_of(occasion.state).status(model.id).held(marker) + by <= MAX_MARKERS

    def is_open(self, occasion: Occasion) -> bool:
        """An earlier choice may have still to say who the other model is."""
        chosen_first = not isinstance(occasion.sentence.effects[0], Modifies)
        return (chosen_first and _PAID[self.markers][0]) or self._can_be_paid(occasion)

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        model, marker, by = self._change(occasion)
        if model is None or not self._can_be_paid(replace(occasion, state=table.state)):
            return ()
        give_markers(table, model, marker, by, verbatim(occasion.rule.name))
        return (occasion,)


class BloodPrice(Struct, Paying, frozen=True, tag="trench.do.blood_price"):
    """Gathered from models anywhere on the table: all of it, or none."""

    amount: Amount = 1
    whose: Literal["any", "friend", "enemy"] = "any"
    unless: str = ""
    """Keywords, with commas between, of models whose blood will not do."""

    def _donors(self, occasion: Occasion) -> dict[int, int]:
        """The blood that each has."""
        payer, rules = decider_of(occasion), rules_of(occasion.state)
        found = {}
        for model in occasion.state.mat.figures_in_play():
            kin = "friend" if payer and payer.side == model.side else "enemy"
            barred = self.unless.strip() and is_among(self.unless, profile_of(model).all_keywords)
            if self.whose in ("any", kin) and not barred and may_take_blood(occasion, model):
                found[model.id] = rules.status(model.id).blood
        return {model: blood for model, blood in found.items() if blood}

    def is_open(self, occasion: Occasion) -> bool:
        return sum(self._donors(occasion).values()) >= self.amount

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        name = occasion.rule.name
        if not self.is_open(replace(occasion, state=table.state)):
            return ()
        for left in range(self.amount, 0, -1):
            donors = [*map(table.figure, self._donors(replace(occasion, state=table.state)))]
            title = msg("trench.rule.whose_blood", rule=name, left=left)
            targets, payer = best_first([*map(Candidate, donors)]), decider_of(occasion)
            donor = pick_target(table, title, targets, decider=payer) or donors[0]
            give_markers(table, donor, "blood", -1, verbatim(name))
        return (occasion,)
