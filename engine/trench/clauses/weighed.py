"""When a modifier counts: always, on a roll, against an attack, or on an injury roll."""

from typing import ClassVar, Literal

from msgspec import Struct

from engine.play.sentences.clauses import Occasion, Use, When

STANDING, ROLLING, TARGETED, INJURING, INJURED = WEIGHED = (
    "standing",
    "rolling",
    "targeted",
    "injuring",
    "injured",
)
"""The kinds of event that are weighed and never fired. A roll's kind is among its facts."""
RollKind = Literal[
    "attack",
    "shoot",
    "fight",
    "dash",
    "climb",
    "jump",
    "dive",
    "danger",
    "action",
    "risky",
    "any",
    "charge",
    "morale",
]
""""any" is every success roll of a model's own, so neither the charge die nor morale."""


def rolls_to(roll: str) -> str:
    """The fact that names a roll."""
    return f"roll {roll}"


class Weighed(When):
    __slots__ = ()

    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")
    weighed: ClassVar[bool] = True


class Always(Struct, Weighed, frozen=True, tag="trench.when.always"):
    def matches(self, occasion: Occasion) -> bool:
        return occasion.event.kind in WEIGHED


class Rolls(Struct, Weighed, frozen=True, tag="trench.when.rolls"):
    """An attack lasts through its injury roll."""

    roll: RollKind = "attack"

    def matches(self, occasion: Occasion) -> bool:
        event = occasion.event
        return event.kind in (ROLLING, INJURING) and rolls_to(self.roll) in event.facts


class Attacked(Struct, Weighed, frozen=True, tag="trench.when.attacked"):
    attack: Literal["attack", "shoot", "fight"] = "attack"

    def matches(self, occasion: Occasion) -> bool:
        event = occasion.event
        return event.kind in (TARGETED, INJURED) and rolls_to(self.attack) in event.facts


class InjuryRoll(Struct, Weighed, frozen=True, tag="trench.when.injury_roll"):
    role: Literal["suffers", "makes"] = "suffers"
    cause: Literal["anything", "attack", "shoot", "fight", "fall", "terrain"] = "anything"

    def matches(self, occasion: Occasion) -> bool:
        event = occasion.event
        return event.kind == (INJURED if self.role == "suffers" else INJURING) and (
            self.cause == "anything" or rolls_to(self.cause) in event.facts
        )
