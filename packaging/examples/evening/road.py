"""The second scene: a ford, a ring of stones, and the door in the hill."""

import shapely

from engine.mat import Figure, Grid, Mat, Thing, Writing, Zone, towards
from engine.mat import make_piece as piece
from engine.mat.geometry.outlines import lines_of
from engine.myst.triggers.effects import Reveal, SettleGoal, ShowNote
from engine.myst.triggers.figures import OfSides
from engine.myst.triggers.moments import DoorMoves
from engine.myst.triggers.places import ComesNear
from engine.play import State
from examples import party
from examples.drawing import NORTH, WEST, areas, blob, box, curve, lines, note, tidy
from examples.evening.cast import FOES, GUARD, HOUND, rules, when
from examples.party import BOW, KNIFE, PARTY, character, person

TABLE = shapely.box(0, 0, 26, 11)
ROAD = curve((-1, 5), (4, 5), (8, 7), (13, 6.5), (17, 5), (22, 5.5))

BRIEFING = """\
A mile on, the road fords a black brook and ends at a door in the hill. The king's huntsman waits \
among the standing stones, hidden until he shoots or they come near. He wants the candle put \
out, for he likes being awake. His hounds will not cross the water.

The door leads to the barrow, and the left edge back to the inn. On a mat of 26 by 23 this scene \
fits below the inn: once that is drawn, the copy guide (Ctrl+G) has you wipe nothing."""


def ground() -> list[Thing]:
    brook = shapely.LineString(curve((12, -1), (9.5, 3), (11, 7), (9, 12))).buffer(0.95)
    ford = shapely.LineString(ROAD).buffer(1.25)
    mound = (
        curve((26, 0.6), (23, 0.8), (22, 3), (22, 5)),
        curve((22, 6), (22, 8), (23, 10.2), (26, 10.4)),
    )
    stones = (towards((17.5, 5.5), 30 + 60 * n, 3.2) for n in range(6))
    trees = ((1.6, 1.4, 1.1), (5.0, 1.3, 0.9), (2.6, 9.4, 1.2), (13.0, 9.9, 0.8))
    verges = lines_of(ford.boundary & shapely.box(0, 0, 21.6, 11) - brook)
    slope = [(towards((26, 5.5), a, 2.4), towards((26, 5.5), a, 3.3)) for a in range(110, 251, 14)]
    return [
        *areas("deep_water", (brook - ford) & TABLE, "brook"),
        *areas("shallow_water", brook & ford, "ford"),
        *(piece("wall", tidy(side), name="barrow") for side in mound),
        piece("door", ((22, 5), (22, 6)), name="barrow door"),
        *(piece("pillar", blob(int(x) + 0.5, int(y) + 0.5, 0.4), name="stone") for x, y in stones),
        *(piece("tree", blob(*each)) for each in trees),
        piece("bush", blob(6.9, 3.2, 1.2, 0.8)),
        piece("bush", blob(13.3, 2.0, 1.0, 1.1)),
        piece("thorns", blob(6.2, 9.7, 1.4, 0.8)),
        lines(verges, "brown", 0.06),
        lines(slope, "green", 0.06),
        Writing(at=(1.7, 3.25), text="To the inn", pen="brown", size=0.5),
        Zone(points=box(0, 4, 3, 7), side=PARTY),
        note(17.5, 5.5, "Stones", "Six kings, by the carvings. The seventh stone was never set."),
        note(21.5, 7.5, "Door", "The wind has slammed it. “Shift the slab” opens it."),
    ]


def cast(grid: Grid) -> list[Figure]:
    huntsman = character(14, 12, 24, 28, KNIFE, BOW)
    return [
        person(grid, "Huntsman", "S2", WEST, huntsman, hidden=True),
        person(grid, "Hound 3", "O6", WEST, HOUND),
        person(grid, "Hound 4", "P9", NORTH, HOUND),
        person(grid, "Doorward", "U6", WEST, GUARD),
    ]


def state() -> State:
    mat = Mat(width=26, height=11, sides=party.sides(FOES))
    mat = mat.put(*ground(), *cast(mat.grid))
    huntsman = next(each.id for each in mat.figures if each.hidden)
    door = next(each.id for each in mat.terrain if each.door)
    horn = ShowNote("A horn sounds among the stones, and the huntsman draws his bow.")
    near = ComesNear(metres=7.5, thing=mat.tokens[0].id)
    ambush = when("The horn", near, Reveal(huntsman), horn, who=OfSides("players"))
    goal = when("Open the door in the hill", DoorMoves("open", door), SettleGoal("met"))
    scene = State(mat=mat, rules=rules(goal, ambush), title="The Barrow Road", briefing=BRIEFING)
    return party.under_orders(scene, "guard", Huntsman="shoot")
