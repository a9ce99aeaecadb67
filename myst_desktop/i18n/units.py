"""Lengths and heights in a game's own unit. Files and the engine count them in cells."""

from typing import NamedTuple

from engine.play import Message
from engine.play.messages import LENGTH, verbatim
from myst_desktop.i18n.wording import number, with_values


class Unit(NamedTuple):
    symbol: str
    per_cell: float

    @property
    def suffix(self) -> str:
        """Letters stand apart from their number, and an inch mark does not."""
        return f" {self.symbol}" if self.symbol[:1].isalpha() else self.symbol

    def text(self, cells: float) -> str:
        return number(cells * self.per_cell) + self.suffix

    def cells(self, typed: float) -> float:
        """A binary fraction if it is converted, so that heights still add up exactly."""
        return typed if self.per_cell == 1 else round(typed / self.per_cell * 512) / 512

    def applied(self, message: Message) -> Message:
        """With each of the engine's lengths in this unit."""
        if message.key == LENGTH and isinstance(cells := message.values["cells"], int | float):
            return verbatim(self.text(cells))
        return with_values(message, lambda v: self.applied(v) if isinstance(v, Message) else v)
