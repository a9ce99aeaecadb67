"""When a sentence fires: at a point in the battle, or when a model does or undergoes something."""

from typing import ClassVar

from msgspec import Struct

from engine.play.sentences.clauses import Occasion, Use, When
from engine.trench.events import BattleEvent, ModelEvent, MoraleEvent, cause_of


class Happens(Struct, When, frozen=True, tag="trench.when.model"):
    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")

    event: ModelEvent = "activation_begins"

    def matches(self, occasion: Occasion) -> bool:
        return occasion.event.kind == self.event


class InBattle(Struct, When, frozen=True, tag="trench.when.battle"):
    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")

    event: BattleEvent = "turn_end"

    def matches(self, occasion: Occasion) -> bool:
        return occasion.event.kind == self.event


class AfterMorale(Struct, When, frozen=True, tag="trench.when.morale"):
    """For an ability, only its own warband's."""

    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")

    event: MoraleEvent = "morale_failed"

    def matches(self, occasion: Occasion) -> bool:
        event, owner = occasion.event, occasion.owner
        return event.kind == self.event and (owner is None or owner.side == cause_of(event).side)
