"""What must be so of the side, the turn, or a model's part in the battle so far."""

from typing import Annotated, ClassVar, Literal

from engine.mat import Figure
from engine.play import State
from engine.play.sentences.clauses import Names, Occasion, Use
from engine.trench.clauses.conditions import Condition
from engine.trench.profiles import Turn
from engine.trench.scoring.clauses.blanks import (
    SCENARIO,
    Which,
    lacks_roles,
    model_meant,
    side_meant,
    sides_meant,
)
from engine.trench.scoring.scoreboard import ledger_of
from engine.trench.shots import cover_of
from engine.trench.state import rules_of


class OfScenario(Condition, frozen=True, kw_only=True):
    uses: ClassVar[tuple[Use, ...]] = SCENARIO


class OfOneModel(OfScenario, frozen=True, kw_only=True):
    whom: Which = "it"

    def is_so(self, occasion: Occasion) -> bool | None:
        model = model_meant(occasion, self.whom)
        return None if model is None else self.fits(occasion, model)

    def fits(self, occasion: Occasion, model: Figure) -> bool:
        raise NotImplementedError


class RoleIs(OfScenario, frozen=True, tag="trench.if.role"):
    role: Literal["attacker", "defender"] = "attacker"

    def names_nothing(self, state: State) -> bool:
        return lacks_roles(state, self.role)

    def is_so(self, occasion: Occasion) -> bool | None:
        side = side_meant(occasion)
        return None if side is None else side in sides_meant(occasion, self.role)


class SideIs(OfScenario, frozen=True, tag="trench.if.side"):
    side: Annotated[int | None, Names("side")] = None

    def is_so(self, occasion: Occasion) -> bool | None:
        side = side_meant(occasion)
        return None if side is None else side == self.side


class TurnIs(Condition, frozen=True, tag="trench.if.turn"):
    turn: Turn = 2
    span: Literal["later", "earlier", "exactly"] = "later"

    def is_so(self, occasion: Occasion) -> bool:
        now = occasion.state.round
        return now == self.turn or self.span == ("later" if now > self.turn else "earlier")


class RecordIs(OfOneModel, frozen=True, tag="trench.if.record"):
    fact: Literal["began_down", "killer", "covered"] = "began_down"

    def fits(self, occasion: Occasion, model: Figure) -> bool:
        state, event = occasion.state, occasion.event
        rules = rules_of(state)
        if self.fact == "began_down":
            acting = rules.acting_of(model.id)
            return acting is not None and acting.began_down
        if self.fact == "killer":
            # The kill that this event is about is not an earlier one.
            present = {each.id for each in (event.actor, event.other) if each}
            earlier = (each for each in ledger_of(state).casualties if each.model not in present)
            return any(each.by == model.id and each.is_a_kill for each in earlier)
        opposite = model_meant(occasion, "other" if self.whom == "it" else "it")
        return opposite is not None and cover_of(rules.book, state.mat, opposite, model) is not None
