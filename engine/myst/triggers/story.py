"""What the GM has prepared to happen, and what the party is there for."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.play.sentences.clauses import NamedRule

MAX_TRIGGERS = 200
Outcome = Literal["open", "met", "lost"]


class Story(Struct, frozen=True, kw_only=True, omit_defaults=True):
    triggers: Annotated[tuple[NamedRule, ...], Meta(max_length=MAX_TRIGGERS)] = ()
    goal: NamedRule | None = None
    """Its name says it in a line. Its sentences, or any trigger's, may settle the `outcome`."""
    outcome: Outcome = "open"

    def __post_init__(self) -> None:
        for rule in self.rules():
            for sentence in rule.sentences:
                if sentence.optional or any("trigger" not in c.uses for c in sentence.clauses()):
                    raise ValueError(f"{rule.name} is not a trigger of Myst")

    def rules(self) -> tuple[NamedRule, ...]:
        return (*self.triggers, self.goal) if self.goal else self.triggers
