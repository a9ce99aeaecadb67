"""Myst: an inn of three storeys under fog, small enough for them to lie side by side."""

from collections.abc import Iterable

import shapely

from engine.files import Scenario
from engine.mat import Figure, Grid, Mat, Path, Piece, Storey, Thing, Token, Writing, raised
from engine.mat import make_piece as piece
from engine.mat.editing.make_terrain import cut_opening
from engine.mat.fog.known_ground import Fog
from engine.mat.geometry.outlines import closed
from engine.myst import Weapon
from engine.play import Game, State
from engine.play.commands.fog import SetFog
from examples import party
from examples.drawing import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blob,
    box,
    curve,
    disc,
    lines,
    note,
    outlines,
    ready_to_play,
    ruled,
)
from examples.party import CROSSBOW, KNIFE, MACE, SWORD, character, check, person

CELLAR, UPSTAIRS = -3.0, 3.0
STOREYS = (Storey(level=CELLAR), Storey(), Storey(level=UPSTAIRS))
HOUSE = box(1, 2, 13, 11)

BRIEFING = """\
The travellers are at supper in the Heron when a chair goes over upstairs. Two guests have come \
for the ledger of the toll clerk in the far bedroom. The innkeeper is locked in his own cellar, \
and the man behind the bar is not his cousin.

Page Up and Page Down show the other storeys, also in the middle of a drag: a character finds the \
stairs by itself. Each storey has its own fog. The archer on the gallery can see the common room \
over the railing."""


def walls(
    paths: Iterable[Path], doors: Iterable[Path], windows: Iterable[Path] = ()
) -> list[Piece]:
    built = [piece("wall", path) for path in paths]
    openings = [*(piece("door", at) for at in doors), *(piece("window", at) for at in windows)]
    for opening in openings:
        cut = [wall for wall in built if wall.shape().covers(opening.shape())]
        built = [*(wall for wall in built if wall not in cut), *cut_opening(cut, opening)[0]]
    return built + openings


def furniture(name: str, *cells: tuple[int, int, int, int]) -> list[Piece]:
    return [
        piece("furniture", box(x + 0.12, y + 0.12, x + wide - 0.12, y + deep - 0.12), name=name)
        for x, y, wide, deep in cells
    ]


def cellar() -> list[Thing]:
    casks = ((6.5, 9.5), (6.5, 10.5), (7.5, 10.5), (9.5, 10.5))
    return [
        *walls((closed(box(3, 5, 13, 11)), ((6, 5), (6, 11))), doors=(((6, 7), (6, 8)),)),
        piece("stairs", box(12, 9, 13, 11)),
        *(piece("furniture", disc(x, y, 0.4), name="cask") for x, y in casks),
        *furniture("wine rack", (7, 5, 4, 1)),
        piece("shallow_water", blob(9.4, 7.9, 1.2, 0.8), name="spilt ale"),
        note(3.5, 5.5, "4", "The innkeeper is tied up behind the barred door. He has every key."),
    ]


def ground_floor() -> list[Thing]:
    partitions = (closed(HOUSE), ((9, 2), (9, 11)), ((9, 7), (13, 7)))
    doors = (((4, 11), (5, 11)), ((9, 5), (9, 6)), ((10, 7), (11, 7)), ((13, 4), (13, 5)))
    windows = (((2, 11), (3, 11)), ((6, 11), (8, 11)), ((1, 7), (1, 9)), ((10, 2), (12, 2)))
    return [
        *walls(partitions, doors, windows),
        piece("stairs", box(1, 2, 2, 4)),
        piece("low_wall", ((5, 4), (8, 4)), name="bar"),
        *furniture("table", (2, 8, 2, 1), (6, 7, 1, 2), (10, 3, 2, 1)),
        piece("fire", blob(8.5, 9.5, 0.4), name="hearth"),
        outlines(disc(9.6, 10.4, 0.35), disc(10.5, 10.4, 0.35), pen="brown"),
        note(8.5, 2.5, "1", "The barman pours with the wrong hand, and keeps a mace by the tap."),
        note(9.5, 7.5, "2", "The pantry. Someone is kicking a door, down the stairs."),
    ]


def yard() -> list[Thing]:
    verges = (
        curve((0, 19.8), (7, 19.2), (16, 20.2), (26, 20)),
        curve((0, 22.3), (7, 21.7), (16, 22.7), (26, 22.5)),
    )
    return [
        lines(verges, "brown", 0.07),
        lines(
            (curve((4, 11.2), (3.6, 15), (4, 19.4)), curve((5, 11.2), (5.6, 15), (6, 19.3))),
            "brown",
        ),
        piece("rock", disc(9.5, 13.5, 0.7), name="well", height=0.75),
        piece("mud", blob(8.6, 15.1, 1.4, 0.8)),
        piece("tree", blob(1.6, 14.6, 1.0)),
        Writing(at=(7, 0.9), text="The Heron", size=0.9),
    ]


def first_floor() -> list[Thing]:
    well = box(3, 7, 8, 10)
    partitions = (closed(HOUSE), ((3, 2), (3, 5), (9, 5)), ((6, 2), (6, 5)), ((9, 2), (9, 11)))
    doors = (((4, 5), (5, 5)), ((7, 5), (8, 5)), ((9, 5), (9, 6)), ((11, 7), (12, 7)))
    windows = (((4, 2), (5, 2)), ((7, 2), (8, 2)), ((10, 11), (12, 11)), ((4, 11), (6, 11)))
    boards = shapely.Polygon(HOUSE, [well]) - shapely.box(1, 2, 2, 4)
    return [
        piece("floor", HOUSE, holes=(well,)),
        *walls((*partitions, ((9, 7), (13, 7))), doors, windows),
        piece("low_wall", closed(well), name="railing", height=0.5),
        *furniture("bed", (3, 2, 1, 2), (8, 2, 1, 2), (12, 2, 1, 2), (12, 9, 1, 2)),
        lines(ruled(boards, 0.5), "brown", 0.015),
        Token(at=(9.5, 10.5), kind="objective", label="Ledger", pen="green"),
        note(12.5, 7.5, "3", "The clerk has barred his door. It holds Sallow for two rounds."),
    ]


def cast(grid: Grid) -> list[Figure]:
    stool = Weapon(name="stool", reach=2, damage="1d6", damage_type="impact")
    meek = "#74309f"
    return [
        *party.travellers(grid, "C8 D10 F8 H9 E10", NORTH),
        person(grid, "Barman", "G4", SOUTH, character(9, 12, 31, 8, MACE)),
        person(grid, "Archer", "C7", EAST, character(13, 9, 22, 27, KNIFE, CROSSBOW), z=UPSTAIRS),
        person(grid, "Sallow", "L7", SOUTH, character(16, 13, 35, 14, SWORD), z=UPSTAIRS),
        person(grid, "Clerk", "K10", NORTH, character(8, 4, 12, 5, stool), z=UPSTAIRS, colour=meek),
        person(grid, "Jailer", "H8", WEST, character(10, 9, 26, 8, KNIFE), z=CELLAR),
        person(grid, "Innkeeper", "E9", EAST, character(7, 6, 18, 5, stool), z=CELLAR, colour=meek),
    ]


def scenario() -> Scenario:
    mat = Mat(width=26, height=23, sides=party.sides("Guests and staff"), storeys=STOREYS)
    mat = mat.put(
        *(raised(thing, CELLAR) for thing in cellar()),
        *ground_floor(),
        *yard(),
        *(raised(thing, UPSTAIRS) for thing in first_floor()),
        *cast(mat.grid),
    )
    rules = party.rules((check("Force a door", 42), check("Vault the bar", 36)))
    state = State(mat=mat, rules=rules, title="Night at the Heron", briefing=BRIEFING)
    state = party.under_orders(
        state,
        "attack",
        Archer="shoot",
        Sallow="guard",
        Jailer="guard",
        Clerk="flee",
        Innkeeper="flee",
    )
    return ready_to_play(Game(state=state).do(SetFog(Fog(on=True))).state)
