"""One figure's round so far, and what is left of its plan after an edit."""

from collections.abc import Container
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.items import PM, ROUND_PM, Engagement, Item, Shot

Fall = Literal["none", "possible", "likely"]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Total = Annotated[int, Meta(ge=-100_000, le=100_000)]


def held_fast(figure: Figure) -> bool:
    return "immobile" in figure.conditions or "paralysed" in figure.conditions


class Status(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One figure's round so far."""

    pm: PM = ROUND_PM
    lead: PM = 0
    spent: Count = 0
    diagonals: Count = 0
    turned: Count = 0
    """Sides turned in the cell where it stands."""
    moved: bool = False
    acted: bool = False
    acted_free: bool = False
    """It did something that cost no PM, such as a check. That only rules out a sprint."""
    sprinted: bool = False
    fall: Fall = "none"
    """The risk from its sprint, until the GM has ruled on it."""
    holds_still: bool = False
    """It shot without the penalty for moving."""
    attacks_faced: tuple[Total, ...] = ()
    triples_faced: tuple[Total, ...] = ()
    """The totals of the attacks on it that succeeded by a triple."""
    plan: tuple[Item, ...] = ()
    paid: PM = 0
    """Towards the first item of the plan."""
    planned: bool = False
    """Whether an empty plan means waiting, rather than that nobody has thought about it."""


def replanned(status: Status, here: dict[int, Figure], moved: bool) -> Status:
    """A plan cannot outlive the cell it starts from, nor its target."""
    if moved:
        return replace(status, turned=0, plan=(), paid=0, planned=False)
    plan = []
    for item in status.plan:
        if (kept := naming_only(item, here)) is None:
            break
        plan.append(kept)
    return replace(status, plan=tuple(plan), paid=status.paid if plan else 0)


def naming_only(item: Item | None, figures: Container[int]) -> Item | None:
    """None if it is aimed at anyone else."""
    if isinstance(item, Shot | Engagement) and item.target not in figures:
        return None
    if isinstance(item, Shot):
        return replace(item, beside=tuple(key for key in item.beside if key in figures))
    return item
