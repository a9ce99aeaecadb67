"""The travellers of the Myst examples, their weapons, and the table for shots that they use."""

from collections.abc import Iterable
from typing import Any

from engine.mat import Figure, Grid, Side
from engine.myst import Character, MystRules, Settings, Skill, Weapon
from engine.myst.items import Deed
from engine.myst.state import Band
from examples.drawing import BLUE, RED

PARTY, FOES = 1, 2

SWORD = Weapon(name="sword", reach=5)
SPEAR = Weapon(name="spear", reach=7)
MACE = Weapon(name="mace", reach=4)
KNIFE = Weapon(name="knife")
BOW = Weapon(name="bow", ranged=True, range=45.0)
CROSSBOW = Weapon(name="crossbow", ranged=True, range=36.0, reload=2)
MIST = Deed(
    name="River mist",
    pm=3,
    skill=Skill("Will", "Weather lore"),
    difficulty=55,
    area="circle",
    size=3.0,
    duration="1d4+1",
)


def character(agility: int, athletics: int, melee: int, ranged: int, *arms: Weapon) -> Character:
    secondaries = {"athletics": athletics, "melee": melee, "ranged": ranged, "defence": melee - 2}
    return Character(primaries={"agility": agility}, secondaries=secondaries, weapons=arms)


TRAVELLERS = {
    "Ada": character(15, 14, 32, 18, SWORD),
    "Bruno": character(11, 10, 36, 12, MACE),
    "Cora": character(17, 15, 22, 33, KNIFE, BOW),
    "Dario": Character(
        primaries={"agility": 11, "Will": 17},
        secondaries={"athletics": 7, "melee": 18, "defence": 22, "Weather lore": 28},
        weapons=(KNIFE,),
    ),
    "Elsa": character(14, 12, 29, 26, SPEAR, CROSSBOW),
}


def sides(foes: str) -> tuple[Side, Side]:
    return (
        Side(id=PARTY, name="Party", colour=BLUE, players=True),
        Side(id=FOES, name=foes, colour=RED),
    )


def person(
    grid: Grid, name: str, cell: str, facing: float, sheet: Character, side: int = FOES, **more: Any
) -> Figure:
    span = Figure(name=name, at=(0, 0), **more).span
    at, facing = grid.stand(grid.named(cell), span), grid.facing_angle(grid.side_facing(facing))
    return Figure(name=name, side=side, at=at, facing=facing, sheet=sheet, **more)


def travellers(grid: Grid, cells: str, facing: float) -> list[Figure]:
    """As many of them as there are cells."""
    places = zip(TRAVELLERS.items(), cells.split(), strict=False)
    return [person(grid, name, cell, facing, sheet, PARTY) for (name, sheet), cell in places]


def check(name: str, difficulty: int, pm: int = 3) -> Deed:
    """A roll of Agility and Athletics, ready to pick by its name."""
    return Deed(name=name, pm=pm, difficulty=difficulty)


def rules(deeds: Iterable[Deed] = (), *, dark: bool = False) -> MystRules:
    """The numbers for shots belong to these scenarios, not to the rules."""
    settings = Settings(
        factors={
            "base": 58,
            "cover": 10,
            "screen": 5,
            "people": 5,
            "moving": 5,
            "running": 15,
            "visibility": 10,
        },
        bands=(Band(9.0, 0), Band(24.0, 5), Band(45.0, 15)),
        poor_visibility=dark,
    )
    return MystRules(settings=settings, deeds=(MIST, *deeds))
