"""Myst on hexes: hidden archers in a mountain pass, and a second wave that closes the trap."""

import shapely

from engine.files import Scenario
from engine.mat import Figure, Grid, Layer, Mat, Piece, Thing, Writing
from engine.mat import make_piece as piece
from engine.mat.geometry.outlines import lines_of
from engine.myst import Weapon
from engine.myst.triggers.effects import SettleGoal
from engine.myst.triggers.figures import OneFigure
from engine.myst.triggers.moments import Befalls
from engine.myst.triggers.places import ComesNear
from engine.play import State
from engine.play.sentences.clauses import Sentence
from examples import party
from examples.drawing import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    areas,
    blob,
    box,
    curve,
    lines,
    note,
    ready_to_play,
)
from examples.party import BOW, KNIFE, MACE, PARTY, SPEAR, character, check, person

PASS, REARGUARD = 1, 2
TABLE = shapely.box(0, 0, 26, 23)
ROAD = curve((-1, 19), (6, 17), (11, 11.5), (18, 11), (22, 6), (27, 4.5))

BRIEFING = """\
The party is taking a salt merchant's wagon through Crow Gap. A pine lies across the road, and it \
did not fall by itself. They win by getting the merchant off the mat to the east.

The archers are hidden from the players: reveal each as it shoots. Press F6 for an ordered \
round when the first arrow flies. The rearguard comes up the road by itself at the start of \
round 3. The raiders scatter if Hesk falls, and her bear then attacks whoever is nearest."""


def ground() -> list[Piece]:
    north = curve((0, 9), (4, 9.5), (6, 5), (11, 5.5), (13, 2.5), (17, 2.5), (18, 0))
    south = curve((10, 23), (12, 19.5), (17, 19.5), (20, 16), (24, 16.5), (26, 13))
    heights = shapely.Polygon((*north, (0, 0))) | shapely.Polygon((*south, (26, 23)))
    # Only the cliff's face is drawn, which saves the GM's marker.
    crags = heights & shapely.MultiLineString((north, south)).buffer(1.6)
    brook = shapely.LineString(curve((19.5, -1), (19, 4), (23, 9), (27, 10.5))).buffer(0.6)
    trees = ((1.8, 12.2, 1.1), (4.6, 12.3, 0.8), (7.2, 21.3, 1.1), (23.6, 1.8, 1.2))
    bushes = ((9.5, 8.3, 1.5, 0.9), (15.0, 6.7, 1.6, 1.0), (14.0, 15.4, 1.7, 1.0))
    trunk = shapely.LineString(((16.2, 8.6), (17.6, 13.0))).buffer(0.42)
    return [
        *areas("slope", (heights.buffer(1.7) - heights) & TABLE, "scree"),
        *areas("rock", crags, "crag"),
        *areas("shallow_water", brook & TABLE, "brook"),
        *areas("bush", trunk, "fallen pine"),
        *(piece("tree", blob(*each)) for each in (*trees, (22.6, 12.2, 1.0))),
        *(piece("bush", blob(*each)) for each in (*bushes, (19.4, 13.9, 1.1, 0.8))),
        *(piece("rock", blob(*each), height=1.0) for each in ((12.5, 8.2, 0.5), (10, 16.9, 0.55))),
        piece("mud", blob(13.2, 11.6, 1.3, 0.9)),
        piece("thorns", blob(3.4, 21.6, 1.7, 0.9)),
    ]


def ink() -> list[Thing]:
    verges = lines_of(shapely.LineString(ROAD).buffer(1.5).boundary & TABLE)
    wheels = [((x, y), (x + 0.6, y)) for x in (4.5, 5.9) for y in (15.9, 17.3)]
    crows = [
        curve((x, y), (x + side / 2, y - 0.3), (x + side, y - 0.1))
        for x, y in ((7.3, 1.4), (8.4, 2.4), (9.4, 1.2))
        for side in (-0.5, 0.5)
    ]
    wagon = box(4.3, 16.05, 6.7, 17.15)
    return [
        lines(verges, "brown", 0.06),
        piece("building", wagon, name="wagon", height=1.0),
        lines(wheels, width=0.16),
        lines((((6.7, 16.35), (7.6, 16.2)), ((6.7, 16.85), (7.7, 16.7))), "brown", 0.08),
        Writing(at=(3.3, 2.0), text="Crow Gap", size=1.1),
        lines(crows, width=0.06),
        Writing(at=(23.9, 5.4), text="To the inn", pen="brown", size=0.55, angle=-22.0),
        note(17.5, 14.7, "Pine", "Two successes at “Heave the pine” clear the road."),
        note(24.5, 3.9, "East", "From here on the merchant is safe."),
    ]


def cast(grid: Grid) -> list[Figure]:
    archer, raider = character(14, 12, 20, 27, KNIFE, BOW), character(12, 11, 28, 10, SPEAR)
    bear = character(9, 16, 38, 0, Weapon(name="paws", reach=3, damage="2d6", damage_type="cut"))
    posts = enumerate((("J10", SOUTH), ("O8", SOUTH), ("N18", NORTH)), start=1)
    return [
        *party.travellers(grid, "K15 I16 I18 G17 C20", EAST),
        person(grid, "Merchant", "C22", EAST, character(8, 4, 12, 8, KNIFE), PARTY),
        person(grid, "Hesk", "T11", WEST, character(15, 14, 36, 22, SPEAR, BOW)),
        person(grid, "Bear", "T13", WEST, bear, base_mm=50.0, height=1.5),
        *(person(grid, f"Archer {n}", *post, archer, hidden=True) for n, post in posts),
        person(grid, "Raider 1", "A21", EAST, raider, layer=REARGUARD),
        person(grid, "Raider 2", "A23", EAST, character(10, 9, 30, 8, MACE), layer=REARGUARD),
    ]


def scenario() -> Scenario:
    layers = (
        Layer(id=PASS, name="The pass"),
        Layer(id=REARGUARD, name="Rearguard", in_play=False, arrives=3),
    )
    mat = Mat(
        width=26, height=23, grid_kind="hex_pointy", sides=party.sides("Raiders"), layers=layers
    )
    mat = mat.put(*ground(), *ink(), *cast(mat.grid))
    rules = party.rules([check("Heave the pine", 42)])
    state = State(mat=mat, rules=rules, title="Ambush at Crow Gap", briefing=BRIEFING)
    merchant = OneFigure(next(each.id for each in mat.figures if each.name == "Merchant"))
    way_out = ComesNear(metres=3.0, thing=mat.tokens[-1].id)
    state = party.with_a_goal(
        state,
        "Get the merchant out to the east",
        Sentence(when=way_out, who=merchant, effects=(SettleGoal("met"),)),
        Sentence(when=Befalls("out"), who=merchant, effects=(SettleGoal("lost"),)),
    )
    return ready_to_play(party.under_orders(state, "attack", Archer="shoot"))
