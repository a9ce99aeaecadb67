"""The last scene: a cave under fog, and the king's chamber behind it."""

import shapely
from msgspec.structs import replace

from engine.mat import Figure, Grid, Layer, Mat, Thing, Token, Zone
from engine.mat import make_piece as piece
from engine.mat.fog.known_ground import Fog
from engine.mat.geometry.outlines import lines_of
from engine.myst.triggers.effects import ShowNote
from engine.myst.triggers.moments import DoorMoves
from engine.play import State
from engine.play.sentences.clauses import NamedRule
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
    rock_hatching,
    ruled,
    tidy,
)
from examples.evening.cast import BRONZE, FOES, GUARD, HOUND, rules, when
from examples.party import PARTY, character, person

BARROW, HATCHING = 1, 2

BRIEFING = """\
The king is sitting up on his bier, and cannot think why it is so dark. Whoever succeeds at “Set \
the candle” beside the socket at his head puts the whole household back to sleep. If the candle \
has burnt down, they must fight him for it.

Fog is on, and the players' screen shows this scene only when you say so. To copy the cave, try \
the copy guide's quick style. The door by the steps leads back to the road."""

CAVE = shapely.union_all(
    [
        shapely.Polygon(blob(8.6, 8.6, 4.2, 3.4)),
        shapely.Polygon(blob(7.6, 2.4, 2.9, 1.5)),
        shapely.Polygon(blob(13.4, 13.2, 3.3, 1.7)),
        shapely.LineString(curve((10, 7), (11.2, 4), (9, 2.6))).buffer(0.85),
        shapely.LineString(curve((9, 10), (9.5, 13), (12, 13.3))).buffer(0.85),
    ]
)
TOMB = shapely.union_all(
    [
        shapely.box(*each)
        for each in ((1, 7, 6, 10), (12, 7, 16, 9), (16, 3, 23, 11), (18, 1, 21, 3))
    ]
    + [shapely.box(18, 11, 19, 14), shapely.box(16, 13, 19, 14)]
)
FLOOR = CAVE.buffer(0.3).buffer(-0.3) | TOMB


def stone() -> list[Thing]:
    rock = (FLOOR.buffer(0.6) - FLOOR) & shapely.box(0.1, 0.1, 23.9, 15.9)
    teeth = ((7.5, 7.5, 0.42), (10.5, 9.5, 0.45))
    return [
        *(piece("wall", tidy(wall)) for wall in lines_of(FLOOR.boundary.simplify(0.01))),
        piece("door", ((16, 7), (16, 9)), name="bronze doors"),
        piece("door", ((18, 11), (19, 11)), secret=True),
        piece("door", ((1, 8), (1, 9)), name="barrow door"),
        lines(ruled(shapely.box(1.1, 7.05, 3, 9.95), 0.4, 90)),
        *(piece("pillar", disc(x, y, 0.36)) for x in (17.5, 21.5) for y in (4.5, 9.5)),
        *(piece("rock", blob(*each), name="stalagmite") for each in teeth),
        piece("furniture", box(19.1, 3.1, 19.9, 5.9), name="bier"),
        piece("shallow_water", blob(13.2, 13.5, 1.8, 0.9), name="pool"),
        piece("rubble", blob(6.4, 2.4, 1.1, 0.7), name="bones"),
        replace(rock_hatching(rock), layer=HATCHING),
    ]


def furnishings() -> list[Thing]:
    crown = ((19.25, 3.75), (19.2, 3.3), (19.37, 3.5), (19.5, 3.25), (19.63, 3.5), (19.8, 3.3))
    coins = (disc(x, y, 0.1) for x, y in ((22.4, 6.4), (22.6, 6.7), (22.3, 6.9), (22.6, 7.3)))
    return [
        outlines((*crown, (19.75, 3.75)), *coins, pen="orange"),
        lines([((19.5, 4.1), (19.5, 5.6)), ((19.3, 4.45), (19.7, 4.45))]),
        Token(at=(19.5, 1.5), kind="objective", label="Socket", pen="blue"),
        Zone(points=box(3, 7, 6, 10), side=PARTY),
        note(9.5, 2.5, "1", "The kennel. The last hound is old, and can be bought with a bone."),
        note(15.5, 12.5, "2", "The pool. The tinker's pack lies here, by a crawlway to the tomb."),
        note(22.5, 3.5, "3", "The chamber. The king talks first. He only wants to sleep."),
    ]


def cast(grid: Grid) -> list[Figure]:
    king = character(11, 9, 39, 0, replace(BRONZE, name="king's sword", reach=5, damage="2d6+1"))
    return [
        person(grid, "Old king", "U5", SOUTH, king, colour="#8a6a12"),
        person(grid, "Housecarl 1", "R7", WEST, GUARD),
        person(grid, "Housecarl 2", "T9", NORTH, GUARD),
        person(grid, "Old hound", "I3", EAST, HOUND),
    ]


def state() -> State:
    layers = (
        Layer(id=BARROW, name="Barrow"),
        Layer(id=HATCHING, name="Rock hatching", locked=True),
    )
    mat = Mat(width=24, height=16, sides=party.sides(FOES), layers=layers)
    mat = mat.put(*stone(), *furnishings(), *cast(mat.grid))
    title = "The King's Barrow"
    doors = next(each.id for each in mat.terrain if each.name == "bronze doors")
    asks = ShowNote("A dry voice asks, quite politely: “Who has taken my light?”")
    goal = NamedRule(name="Set the candle at the king's head")
    story = rules(goal, when("The king speaks", DoorMoves("open", doors), asks))
    scene = State(mat=mat, rules=story, title=title, briefing=BRIEFING, fog=Fog(on=True))
    return party.under_orders(scene, "guard")
