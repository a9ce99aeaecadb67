"""Effects that count once for each of something: markers, points of armour, or wounds just made."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.play import Table
from engine.play.sentences.clauses import Gate, Occasion, Sentence
from engine.trench.clauses.modifiers import Modifies
from engine.trench.events import cause_of
from engine.trench.profiles import profile_of
from engine.trench.state import rules_of


class Times(Struct, Modifies, Gate, frozen=True, tag="trench.do.times"):
    """On a roll it multiplies the sentence's dice. Otherwise it repeats what follows."""

    what: Literal["blood", "infection", "blessings", "armour", "inflicted"] = "blood"
    of: Literal["it", "other"] = "it"
    most: Annotated[int, Meta(ge=1, le=6)] = 6

    def suits(self, sentence: Sentence) -> bool:
        return True

    def count(self, occasion: Occasion) -> int:
        event = occasion.event
        model = event.actor if self.of == "it" else event.other
        if model is None:
            return 0
        if self.what == "inflicted":
            return min(self.most, cause_of(event).markers)
        if self.what == "armour":
            return min(self.most, -profile_of(model).armour)
        return min(self.most, rules_of(occasion.state).status(model.id).held(self.what))

    def through(self, table: Table, occasion: Occasion) -> Sequence[Occasion]:
        return [occasion] * self.count(occasion)
