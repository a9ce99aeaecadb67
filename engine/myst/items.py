"""The things that PM are spent on. A route is a row of them, and so is a plan."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.mat import Cell
from engine.mat.geometry.sites import (
    Site,
    site_at,
    site_level,
)
from engine.mat.model.units import Coordinate
from engine.myst.sheet import MAX_PM as MAX_PM
from engine.myst.sheet import PM as PM
from engine.myst.sheet import Deed as Deed
from engine.play import Message, msg

ROUND_PM = 6
ATTACK_PM = 3

Facing = Annotated[int, Meta(ge=0, le=5)]
Glance = Literal["both_ways", "full_circle"]


class Extra(Struct, frozen=True):
    """Why a step costs more than 1 PM."""

    why: Message
    pm: PM


class Step(Struct, frozen=True, tag="step"):
    to: Cell
    facing: Facing
    pm: PM
    diagonal: bool = False
    extras: tuple[Extra, ...] = ()
    level: Coordinate = 0.0

    @property
    def site(self) -> Site:
        return site_at(self.to, self.level)


class Turn(Struct, frozen=True, tag="turn"):
    """Turning on the spot. A look is a turn through several sides."""

    facing: Facing
    sides: Annotated[int, Meta(ge=0, le=6)]
    pm: PM
    look: Glance | None = None


class Opening(Struct, frozen=True, tag="opening"):
    """Opening a door on the way, at the GM's price."""

    door: int
    pm: PM


class Pause(Struct, frozen=True, tag="pause"):
    pm: PM = 1


class Shot(Struct, frozen=True, tag="shot"):
    target: int
    weapon: str = ""
    beside: tuple[int, ...] = ()
    """The enemies already next to the shooter when the shot was planned."""
    pm: PM = ATTACK_PM


class Engagement(Struct, frozen=True, tag="engagement"):
    target: int
    weapon: str = ""
    pm: PM = ATTACK_PM
    follows: Cell | None = None
    """Where the target stood when the route to it was found, if the route is to follow it."""
    level: Coordinate = 0.0
    """Of that cell."""

    def following(self, site: Site) -> "Engagement":
        return replace(self, follows=site[:2], level=site_level(site))


Movement = Step | Turn | Opening
Action = Shot | Engagement | Deed
Item = Step | Turn | Opening | Pause | Shot | Engagement | Deed


def price(items: Iterable[Item]) -> int:
    return sum(item.pm for item in items)


def reasons(route: Iterable[Movement]) -> tuple[Message, ...]:
    """What a route's price is made of: "3 steps", "+1 second diagonal", "+1 mud"."""
    steps = 0
    whys: list[Message] = []
    costs: list[int] = []
    for item in route:
        steps += isinstance(item, Step)
        why = msg("myst.why.door") if isinstance(item, Opening) else msg("myst.why.turning")
        whole = (Extra(why, item.pm),) if item.pm else ()
        for extra in item.extras if isinstance(item, Step) else whole:
            if extra.why not in whys:
                whys.append(extra.why)
                costs.append(0)
            costs[whys.index(extra.why)] += extra.pm
    extras = (msg("myst.why.extra", pm=pm, why=why) for why, pm in zip(whys, costs, strict=True))
    if steps == 0:
        return tuple(extras)
    return (msg("myst.why.step") if steps == 1 else msg("myst.why.steps", steps=steps), *extras)
