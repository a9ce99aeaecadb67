"""The first scene: the dead come to the inn for what was taken from them."""

import shapely
from msgspec.structs import replace

from engine.mat import Counter, Figure, Grid, Layer, Mat, Template, Thing, Writing
from engine.mat import make_piece as piece
from engine.mat.geometry.outlines import lines_of
from engine.myst.triggers.effects import SettleGoal
from engine.myst.triggers.moments import NoneLeft
from engine.play import State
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
)
from examples.evening.cast import FOES, GUARD, HOUND, rules, when
from examples.party import KNIFE, PARTY, character, person

INN, SMALL_THINGS, LATE = 1, 2, 3

BRIEFING = """\
A tinker has paid for his supper with a candle that burns green and will not be blown out. He had \
it from the old king's barrow, and now the king's hounds are in the yard. Dario has the candle. \
Drive them off, and carry it back before it burns down.

This file holds the whole evening, in three scenes. When the fight is over, walk the party to the \
right edge, which leads to the road. Their wounds go with them, and so does the candle with the \
rounds that it has left. A guard climbs in at the kitchen in round 3."""


def house() -> list[Thing]:
    walls = (
        ((13, 5), (13, 1), (1, 1), (1, 3)),
        ((1, 4), (1, 10), (6, 10)),
        ((7, 10), (10, 10)),
        ((11, 10), (13, 10), (13, 7)),
        ((4, 1), (4, 2)),
        ((4, 3), (4, 8)),
        ((4, 9), (4, 10)),
        ((1, 6), (4, 6)),
    )
    windows = (((1, 3), (1, 4)), ((6, 10), (7, 10)), ((10, 10), (11, 10)))
    tables = (disc(8.5, 5.5, 0.47), disc(11.5, 2.5, 0.47), box(7.1, 8.1, 9.9, 8.9))
    barrels = (disc(x, y, 0.38) for x, y in ((1.5, 6.6), (2.4, 6.5), (1.5, 7.5), (1.5, 9.4)))
    return [
        *(piece("wall", wall) for wall in walls),
        *(piece("window", window) for window in windows),
        piece("door", ((13, 5), (13, 7)), door="open", name="front door"),
        piece("door", ((4, 2), (4, 3)), door="open"),
        piece("door", ((4, 8), (4, 9))),
        piece("furniture", box(5.1, 3.05, 5.9, 6.95), name="bar"),
        piece("furniture", box(2.1, 5.1, 3.9, 5.9), name="kitchen table"),
        *(piece("furniture", table, name="table") for table in tables),
        *(piece("furniture", barrel, name="barrel") for barrel in barrels),
        piece("fire", blob(8.5, 1.5, 0.6, 0.34), name="hearth"),
        lines([((7.4, 1), (7.4, 2)), ((9.6, 1), (9.6, 2))], width=0.12),
    ]


def yard() -> list[Thing]:
    path = shapely.LineString(curve((12, 6), (15.5, 6.2), (17, 5), (20, 5.2))).buffer(1.0)
    return [
        lines(lines_of(path.boundary & shapely.box(13.05, 0, 19, 11)), "brown", 0.06),
        piece("tree", blob(17.2, 1.9, 1.2), name="elder"),
        piece("mud", blob(15.4, 6.2, 0.9, 0.6)),
        piece("deep_water", disc(15.5, 9.5, 0.42), name="well"),
        piece("bush", blob(17.8, 9.3, 0.9, 1.1)),
        outlines(disc(15.5, 9.5, 0.6)),
        Writing(at=(7.0, 0.5), text="The Crooked Lantern", size=0.6),
        note(
            4.5, 6.5, "Host", "Mother Quill knows the rhyme: “A light at his head, he stays abed.”"
        ),
        note(3.5, 9.5, "Store", "The tinker hides here. He will tell of a crawlway by the pool."),
    ]


def small_things() -> list[Thing]:
    stools = ((6.35, 3.5), (6.35, 4.5), (10.6, 2.6), (11.9, 3.4), (7.6, 9.4), (9.3, 9.4))
    marks = (
        outlines(disc(5.5, 3.7, 0.12), disc(5.45, 5.2, 0.12), disc(8.3, 8.5, 0.2), pen="brown"),
        outlines(*(disc(x, y, 0.17) for x, y in stools), pen="brown"),
        lines([((13, 3.5), (13.8, 3.5), (13.75, 3.8)), ((13, 4), (13.4, 3.5))], width=0.07),
        outlines(
            ((13.55, 3.8), (14, 3.9), (13.9, 4.5), (13.4, 4.38)),
            disc(13.7, 4.16, 0.09),
            pen="orange",
        ),
    )
    return [replace(each, layer=SMALL_THINGS) for each in marks]


def cast(grid: Grid) -> list[Figure]:
    tinker = character(12, 9, 14, 8, KNIFE)
    return [
        *party.travellers(grid, "K6 K8 J5 H6 I7", EAST),
        person(grid, "Tinker", "C9", NORTH, tinker, PARTY, colour="#74309f"),
        person(grid, "Hound 1", "P5", WEST, HOUND),
        person(grid, "Hound 2", "Q7", WEST, HOUND),
        person(grid, "Guard", "B4", SOUTH, GUARD, layer=LATE),
    ]


def with_the_candle(mat: Mat) -> Mat:
    dario = next(each for each in mat.figures if each.name == "Dario")
    light = Template(shape="circle", origin=dario.at, size=1.6, follows=dario.id, pen="green")
    mat = mat.put(replace(light, label="Light"))
    return mat.put(Counter(label="Grave-candle", rounds=18, on=mat.templates[0].id))


def state() -> State:
    layers = (
        Layer(id=INN, name="The inn"),
        Layer(id=SMALL_THINGS, name="Cups, stools and the sign", locked=True),
        Layer(id=LATE, name="At the kitchen window", in_play=False, arrives=3),
    )
    mat = Mat(width=19, height=11, sides=party.sides(FOES), layers=layers)
    mat = with_the_candle(mat.put(*house(), *yard(), *small_things(), *cast(mat.grid)))
    goal = when("Drive the dead from the inn", NoneLeft("gm"), SettleGoal("met"))
    scene = State(mat=mat, rules=rules(goal), title="The Crooked Lantern", briefing=BRIEFING)
    return party.under_orders(scene, "attack")
