"""The GM's rulings and table for shots, where the chapter gives no number."""

from typing import Literal

from msgspec import Struct

from engine.myst.items import PM
from engine.myst.sheet import Metres, Modifier

DiagonalRule = Literal["multiply", "add"]
Factor = Literal["base", "cover", "screen", "people", "visibility", "moving", "running"]


class Band(Struct, frozen=True):
    """What a shot of up to `metres` adds to the difficulty."""

    metres: Metres
    modifier: Modifier


class Settings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    diagonal_rule: DiagonalRule = "multiply"
    lead_rule: bool = False
    full_defence: Modifier = 10
    poor_visibility: bool = False
    door_pm: PM | None = None
    """What opening a door on the way costs. The chapter gives no number, so the GM is asked."""
    factors: dict[Factor, Modifier] = {}
    """The GM's own table for shots. The chapter gives no numbers, so it starts empty."""
    bands: tuple[Band, ...] = ()
