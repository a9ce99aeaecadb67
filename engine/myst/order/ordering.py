"""What an ordered round remembers: the declarations, the places and the PM paid so far."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Figure
from engine.myst.items import Item
from engine.myst.sheet import Modifier
from engine.myst.status import Total, naming_only
from engine.play import Message
from engine.play.dice import Said

Intent = Literal["none", "engage", "shoot", "deed", "sprint"]
Tick = Annotated[int, Meta(ge=-100, le=1_000_000)]


class Declaration(Struct, frozen=True, kw_only=True, omit_defaults=True):
    moves: bool = True
    intent: Intent = "none"
    name: str = ""
    """Of the weapon or the deed."""
    aimed: bool = False
    """The action was declared by planning it, and so goes if the plan loses it."""
    faces: tuple[Annotated[int, Meta(ge=1, le=10)], ...] = ()
    dice_sum: Annotated[int, Meta(ge=3, le=30)] | None = None
    total: Total | None = None
    """The order roll, typed whole in place of `faces`."""
    modifier: Modifier = 0
    """The GM's own, on the order roll."""
    again: tuple[tuple[Annotated[int, Meta(ge=-1, le=1)], Total], ...] = ()
    """The `Result`s of its rolls for ties, kept when the GM goes back to the plans."""

    @property
    def rolled(self) -> bool:
        return self.said != Said()

    @property
    def said(self) -> Said:
        return Said(self.faces, self.dice_sum, self.total)


class Beat(Struct, frozen=True, omit_defaults=True):
    """One PM paid: a box of the timeline."""

    figure: int
    tick: Tick
    item: Item | None = None
    """None while it has nothing to do."""
    lands: bool = False
    trouble: Message | None = None


class Ordering(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A round in which the order matters. Until there are `places`, people are declaring."""

    declarations: dict[int, Declaration] = {}
    left_out: tuple[int, ...] = ()
    """Those whom the GM took out of the order. They stay out from round to round."""
    totals: dict[int, Total] = {}
    best: int | None = None
    places: tuple[int, ...] = ()
    past: tuple[Beat, ...] = ()


def only_among(ordering: Ordering, here: dict[int, Figure], listed: set[int]) -> Ordering | None:
    """Past beats may still name those who are `listed` but out of the fight."""
    places = tuple(key for key in ordering.places if key in here)
    if ordering.places and not places:
        return None
    return Ordering(
        declarations={key: each for key, each in ordering.declarations.items() if key in here},
        left_out=tuple(key for key in ordering.left_out if key in here),
        totals={key: total for key, total in ordering.totals.items() if key in here},
        best=ordering.best if ordering.best in here else None,
        places=places,
        past=tuple(
            replace(beat, item=naming_only(beat.item, listed))
            for beat in ordering.past
            if beat.figure in here
        ),
    )
