"""Writes the Myst example: four travellers against six bandits who hold a river crossing.

The characters' numbers and the table for shots belong to this scenario, not to the rules.
"""

import math
from pathlib import Path

from engine.files import SUFFIX, Scenario, save_scenario
from engine.mat import Figure, Mat, Piece, Point, Side, Stroke, Thing, Writing, Zone, make_piece
from engine.myst import Character, MystRules, Settings, Skill, Weapon
from engine.myst.items import Deed
from engine.myst.rules import Band
from engine.play import Game, SetPlaying, State

TARGET = Path(__file__).parents[1] / "resources" / "examples" / f"toll-at-wren-ford{SUFFIX}"
PARTY, BANDITS = 1, 2
EAST, SOUTH, WEST = 0.0, 90.0, 180.0

BRIEFING = (
    "Red Maud's gang has taken the toll house and charges whatever a traveller carries. "
    "The party must get over the river, by the bridge or through the muddy ford. "
    "Move freely until someone draws a weapon; from then on the order matters. "
    "The gang runs if Maud falls."
)

SWORD = Weapon(name="sword", reach=5)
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


def blob(x: float, y: float, wide: float, tall: float | None = None) -> list[Point]:
    """A rounded outline, as uneven as one drawn by hand."""
    angles = [2 * math.pi * number / 18 for number in range(18)]
    swell = [1 + 0.08 * math.sin(3 * a + x) + 0.05 * math.cos(5 * a + y) for a in angles]
    return [
        (round(x + wide * s * math.cos(a), 2), round(y + (tall or wide) * s * math.sin(a), 2))
        for a, s in zip(angles, swell, strict=True)
    ]


def river(top: float, bottom: float) -> list[Point]:
    ys = [top + (bottom - top) * number / 12 for number in range(13)]
    bends = [(round(13 + 1.1 * math.sin((y - 11.5) / 3.4), 2), round(y, 2)) for y in ys]
    return [*((x - 1.35, y) for x, y in bends), *((x + 1.35, y) for x, y in reversed(bends))]


def terrain() -> list[Piece]:
    trees = [
        (2.5, 2.5, 1.1),
        (6.5, 3.5, 0.9),
        (8.5, 19.5, 1.1),
        (2.5, 20.5, 0.9),
        (23.5, 20.5, 1.1),
    ]
    bushes = [(8.4, 7.0, 1.3, 0.9), (5.0, 17.4, 1.2, 0.8), (17.6, 17.6, 1.3, 0.9)]
    return [
        make_piece("swamp", blob(8.4, 1.8, 1.7, 1.4)),
        make_piece("mud", blob(10.2, 15.6, 1.9, 1.7)),
        make_piece("mud", blob(8.2, 11.0, 1.1, 0.9)),
        make_piece("deep_water", river(0, 10)),
        make_piece("deep_water", river(13, 15)),
        make_piece("shallow_water", river(15, 18), name="ford"),
        make_piece("deep_water", river(18, 23)),
        make_piece("low_wall", [(11, 10), (15, 10)], name="parapet"),
        make_piece("low_wall", [(11, 13), (15, 13)], name="parapet"),
        make_piece("wall", [(17, 5), (17, 3), (23, 3), (23, 9), (21, 9)]),
        make_piece("wall", [(19, 9), (17, 9), (17, 7)]),
        make_piece("door", [(19, 9), (21, 9)]),
        make_piece("window", [(17, 5), (17, 7)]),
        make_piece("low_wall", [(19, 14), (24, 14), (24, 18)]),
        make_piece("rubble", blob(17.0, 10.4, 0.95, 0.8), name="barricade"),
        make_piece("thorns", blob(20.0, 21.2, 1.7, 1.1)),
        make_piece("fire", blob(21.5, 16.5, 0.5), name="campfire"),
        make_piece("rock", blob(5.5, 7.5, 0.6)),
        *(make_piece("tree", blob(*each)) for each in trees),
        *(make_piece("bush", blob(*each)) for each in bushes),
    ]


def ink() -> list[Thing]:
    def verge(start: float, end: float, y: float) -> tuple[Point, ...]:
        xs = (start + (end - start) * number / 20 for number in range(21))
        return tuple((round(x, 2), round(y + 0.16 * math.sin(x * 0.8 + y), 2)) for x in xs)

    road = tuple(verge(a, b, y) for a, b in ((0.2, 11), (15, 25.8)) for y in (10.0, 13.0))
    planks = tuple(((11.25 + n / 2, 10.15), (11.25 + n / 2, 12.85)) for n in range(8))
    return [
        Stroke(paths=road, pen="brown", width=0.06),
        Stroke(paths=planks, pen="brown", width=0.04),
        Writing(at=(20.0, 2.3), text="Toll house"),
        Writing(at=(16.8, 15.6), text="Ford", pen="blue"),
        Zone(points=((1, 9), (7, 9), (7, 15), (1, 15)), side=PARTY),
    ]


def character(agility: int, athletics: int, melee: int, ranged: int, *arms: Weapon) -> Character:
    secondaries = {"athletics": athletics, "melee": melee, "ranged": ranged, "defence": melee - 2}
    return Character(primaries={"agility": agility}, secondaries=secondaries, weapons=arms)


def figures() -> list[Figure]:
    caster = Character(
        primaries={"agility": 11, "Will": 17},
        secondaries={"athletics": 7, "melee": 18, "defence": 22, "Weather lore": 28},
        weapons=(KNIFE,),
    )
    cast = [
        ("Ada", PARTY, "F12", EAST, character(15, 14, 32, 18, SWORD)),
        ("Bruno", PARTY, "E14", EAST, character(11, 10, 36, 12, MACE)),
        ("Cora", PARTY, "D11", EAST, character(17, 15, 22, 33, KNIFE, BOW)),
        ("Dario", PARTY, "C13", EAST, caster),
        ("Red Maud", BANDITS, "R12", WEST, character(14, 12, 35, 20, SWORD)),
        ("Thug 1", BANDITS, "O11", WEST, character(10, 9, 30, 10, MACE)),
        ("Thug 2", BANDITS, "O13", WEST, character(12, 8, 29, 10, MACE)),
        ("Lookout", BANDITS, "R6", WEST, character(13, 10, 20, 29, KNIFE, CROSSBOW)),
        ("Poacher", BANDITS, "T16", WEST, character(15, 13, 21, 28, KNIFE, BOW)),
        ("Gaffer", BANDITS, "W16", SOUTH, character(8, 4, 24, 10, KNIFE)),
    ]
    grid = Mat().grid
    return [
        Figure(name=name, side=side, at=grid.centre(grid.named(cell)), facing=facing, sheet=sheet)
        for name, side, cell, facing, sheet in cast
    ]


def scenario() -> Scenario:
    sides = (
        Side(id=PARTY, name="Party", colour="#2f6fb5", players=True),
        Side(id=BANDITS, name="Bandits", colour="#c2452d"),
    )
    mat = Mat(width=26, height=23, sides=sides).put(*terrain(), *ink(), *figures())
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
    )
    rules = MystRules(settings=settings, deeds=(MIST,))
    state = State(mat=mat, rules=rules, title="The Toll at Wren Ford", briefing=BRIEFING)
    return Scenario(Game(state=state).do(SetPlaying(True)), {})


if __name__ == "__main__":
    save_scenario(TARGET, scenario())
