"""Sentences that a model carries out as an action of its activation."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec import Struct

from engine.mat import Figure, Thing
from engine.play import State
from engine.play.sentences.clauses import Occasion, Use, When
from engine.play.sentences.firing import key_of

ACTING = "action"
"""The kind of its event."""
Replaces = Literal["nothing", "move", "dash", "shoot", "fight"]


class Action(Struct, When, frozen=True, kw_only=True):
    """It is offered beside Move and Shoot whenever the sentence's conditions hold."""

    replaces: Replaces = "nothing"

    def matches(self, occasion: Occasion) -> bool:
        """A model takes one action at a time, so its event names the sentence."""
        return occasion.event.kind == ACTING and key_of(occasion) in occasion.event.facts

    def things(self, state: State, model: Figure) -> Iterable[Thing | None]:
        """It is offered once for each, which is then the `thing` of its event."""
        return (None,)


class AsAction(Action, frozen=True, tag="trench.when.action"):
    uses: ClassVar[tuple[Use, ...]] = ("ability", "scenario")

    repeatable: bool = False
