"""Myst: four travellers against six bandits who hold a river crossing. The tour plays on it."""

import math

from engine.files import Scenario
from engine.mat import Figure, Grid, Mat, Piece, Point, Stroke, Thing, Writing, Zone, make_piece
from engine.play import State
from examples import party
from examples.drawing import EAST, SOUTH, WEST, blob, ready_to_play
from examples.party import BOW, CROSSBOW, KNIFE, MACE, PARTY, SWORD, character, person

BRIEFING = (
    "Red Maud's gang has taken the toll house and charges whatever a traveller carries. "
    "The party must get over the river, by the bridge or through the muddy ford. "
    "Move freely until someone draws a weapon; from then on the order matters. "
    "The gang runs if Maud falls."
)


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


def cast(grid: Grid) -> list[Figure]:
    return [
        *party.travellers(grid, "F12 E14 D11 C13", EAST),
        person(grid, "Red Maud", "R12", WEST, character(14, 12, 35, 20, SWORD)),
        person(grid, "Thug 1", "O11", WEST, character(10, 9, 30, 10, MACE)),
        person(grid, "Thug 2", "O13", WEST, character(12, 8, 29, 10, MACE)),
        person(grid, "Lookout", "R6", WEST, character(13, 10, 20, 29, KNIFE, CROSSBOW)),
        person(grid, "Poacher", "T16", WEST, character(15, 13, 21, 28, KNIFE, BOW)),
        person(grid, "Gaffer", "W16", SOUTH, character(8, 4, 24, 10, KNIFE)),
    ]


def scenario() -> Scenario:
    mat = Mat(width=26, height=23, sides=party.sides("Bandits"))
    mat = mat.put(*terrain(), *ink(), *cast(mat.grid))
    title = "The Toll at Wren Ford"
    state = State(mat=mat, rules=party.rules(), title=title, briefing=BRIEFING)
    return ready_to_play(
        party.under_orders(
            state, "attack", Maud="guard", Lookout="shoot", Poacher="shoot", Gaffer="flee"
        )
    )
