"""What a token, a zone or a piece of terrain is worth to the side that holds it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_WORTH = 99
MAX_REACH = 99
Held = Literal["presence", "majority", "on_top", "alone", "claim"]
"""By each side with a model in reach; by the side with the most; the same, but a side that alone
stands on it wins; by a side with no enemy in reach; by the side that has claimed it."""
Reach = Annotated[float, Meta(ge=0, le=MAX_REACH)]
"""In inches from its edge, or from a token's centre. With 0 a model must stand in it or on it."""


class Objective(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Each part of a group carries the same, so it goes wherever they are copied."""

    points: Annotated[int, Meta(ge=0, le=MAX_WORTH)] = 1
    scored: Literal["turn_end", "game_end"] = "turn_end"
    held: Held = "majority"
    reach: Reach = 1.0
