"""Myst: a crypt to explore under fog, with a secret room and a flood held back on a layer."""

from typing import Any

import shapely
from msgspec.structs import replace

from engine.files import Scenario
from engine.mat import Figure, Grid, Layer, Mat, Piece, Thing, Token, Writing
from engine.mat import make_piece as piece
from engine.mat.fog.known_ground import Fog
from engine.mat.geometry.outlines import lines_of
from engine.myst import SetStory, Weapon
from engine.myst.triggers.conditions import FigureIs
from engine.myst.triggers.effects import MoveLayer, Reveal, SetCounter, SettleGoal, ShowNote, Stop
from engine.myst.triggers.figures import OneFigure
from engine.myst.triggers.moments import Befalls, CounterRunsOut, NoneLeft
from engine.myst.triggers.places import ComesNear, EntersRoom
from engine.play import Game, State
from engine.play.commands.fog import SetFog
from engine.play.sentences.clauses import Do, NamedRule, Sentence, When
from examples import party
from examples.drawing import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blob,
    box,
    disc,
    lines,
    note,
    outlines,
    ready_to_play,
    rock_hatching,
    ruled,
    tidy,
)
from examples.party import CROSSBOW, KNIFE, MACE, SWORD, character, check, person

CRYPT, NOTES, FLOOD, HATCHING = 1, 2, 3, 4

BRIEFING = """\
Grave robbers have dragged the sexton into the crypt of Saint Orrin, to make him show them the \
silver. Bring him out alive, and do not let them ring the bell.

Fog is on: the players' screen shows only what their figures have seen. Click a door to open \
it. Each room's note appears as the party walks in, and the triggers below see to the ghoul and \
to Vane. If the bell rings in another way, bring the layer "The bell rings" into play."""

FLOOR = shapely.union_all(
    [
        *(shapely.box(*room) for room in ((1, 16, 7, 22), (1, 6, 8, 12), (2, 1, 7, 4))),
        *(shapely.box(*room) for room in ((10, 16, 18, 22), (10, 4, 18, 14), (20, 3, 25, 8))),
        *(shapely.box(*way) for way in ((3, 12, 5, 16), (7, 18, 10, 20), (8, 8, 10, 10))),
        *(shapely.box(*way) for way in ((13, 14, 15, 16), (18, 18, 21, 20), (4, 4, 5, 6))),
        *(shapely.box(*way) for way in ((18, 5, 20, 6), (22, 8, 23, 14))),
        shapely.Point(14, 4).buffer(3, quad_segs=6),
        shapely.Polygon(blob(22.3, 17.2, 2.9, 4.5)),
    ]
)


def masonry() -> list[Piece]:
    walls = lines_of(FLOOR.boundary.simplify(0.01))
    doors = (((3, 12), (5, 12)), ((10, 18), (10, 20)), ((13, 14), (15, 14)), ((4, 4), (5, 4)))
    return [
        *(piece("wall", tidy(wall)) for wall in walls),
        *(piece("door", door) for door in doors),
        piece("door", ((10, 8), (10, 10)), door="open"),
        piece("door", ((18, 5), (18, 6)), secret=True),
        piece("door", ((22, 8), (23, 8)), secret=True),
        *(piece("pillar", disc(x, y, 0.36)) for x in (11.5, 16.5) for y in (6.5, 9.5, 12.5)),
    ]


def furniture() -> list[Thing]:
    tombs = [box(x + 0.12, y + 0.1, x + 0.88, y + 1.9) for x in (11, 16) for y in (16, 20)]
    tombs.append(box(13.1, 20.12, 14.9, 20.88))
    crosses = [
        path
        for x, y in ((11.5, 17), (16.5, 17), (11.5, 21), (16.5, 21))
        for path in (((x, y - 0.5), (x, y + 0.5)), ((x - 0.2, y - 0.2), (x + 0.2, y - 0.2)))
    ]
    rock = (FLOOR.buffer(0.62) - FLOOR) & shapely.box(0.1, 0.1, 25.9, 22.9)
    pews = [((x, y), (x + 1.2, y)) for x in (12.2, 14.6) for y in (8, 11)]
    chests = (box(23.15, 3.2, 24.8, 3.9), box(24.1, 5.1, 24.8, 6.4), box(2.2, 1.2, 3.9, 1.9))
    return [
        *(piece("rock", tomb, name="tomb", height=0.75) for tomb in tombs),
        *(piece("low_wall", pew, name="pew") for pew in pews),
        piece("deep_water", blob(22.9, 17.6, 1.3, 2.1), name="cistern"),
        piece("mud", blob(22.3, 14.1, 1.1, 0.8)),
        piece("rubble", blob(19.0, 19.0, 1.0, 0.85)),
        piece("rubble", blob(6.8, 10.9, 0.95, 0.85), name="spoil heap"),
        piece("fire", blob(3.5, 8.5, 0.45), name="brazier"),
        lines(crosses),
        lines(ruled(shapely.box(2, 20.05, 6, 21.9), 0.33)),
        lines((((2, 20.1), (2, 22)), ((6, 20.1), (6, 22)), ((11, 4), (17, 4)))),
        lines([((11.3, 4.3), (16.7, 4.3))]),
        outlines(*chests, box(1.25, 6.3, 3.1, 7.0), box(1.25, 9.9, 1.95, 11.7), pen="brown"),
        outlines(disc(14, 2.4, 0.85), disc(14, 2.4, 0.55), disc(14, 2.4, 0.12), pen="orange"),
        Token(at=(22.5, 4.5), kind="objective", label="Silver", pen="green"),
        replace(rock_hatching(rock), layer=HATCHING),
    ]


def notes() -> list[Thing]:
    rooms = (
        (6.5, 16.5, "1", "The stair. Muddy prints lead north. From the east comes a drip."),
        (7.5, 6.5, "2", "The robbers' camp. Its door is barred, and “Force a door” warns them."),
        (6.5, 1.5, "3", "The sexton is tied up here. He knows of both secret doors."),
        (17.5, 16.5, "4", "The ossuary. A ghoul behind the far tomb takes whoever comes last."),
        (10.5, 13.5, "5", "The nave. Wounded, Vane makes for the rope and rings the bell."),
        (20.5, 7.5, "6", "The treasury: forty silver cups. Take one, and the bell rings itself."),
        (20.5, 17.5, "7", "The cistern. Faces lie under the water. A crawlway leads north."),
    )
    marked = (*(note(*room) for room in rooms), Writing(at=(22.4, 1.4), text="Saint Orrin"))
    return [replace(each, layer=NOTES) for each in marked]


def cast(grid: Grid) -> list[Figure]:
    pick = Weapon(name="pick", reach=3, damage="1d8+1", damage_type="point")
    claws = Weapon(name="claws", reach=1, damage="1d8", damage_type="cut")
    fists = Weapon(name="fists", damage="1d4", damage_type="impact")
    return [
        *party.travellers(grid, "D18 E18 C19 E20 F19", NORTH),
        person(grid, "Robber 1", "C9", EAST, character(10, 9, 26, 8, pick)),
        person(grid, "Robber 2", "F8", WEST, character(12, 8, 25, 22, KNIFE, CROSSBOW)),
        person(grid, "Sexton", "D3", SOUTH, character(7, 3, 10, 5, fists), colour="#74309f"),
        person(grid, "Vane", "O6", SOUTH, character(16, 13, 36, 24, SWORD, CROSSBOW)),
        person(grid, "Mule", "M10", WEST, character(9, 14, 33, 8, MACE)),
        person(grid, "Ghoul", "R22", WEST, character(16, 18, 31, 0, claws), hidden=True),
    ]


def flood(grid: Grid) -> list[Thing]:
    dead = character(
        7, 5, 30, 0, Weapon(name="cold hands", reach=1, damage="1d6", damage_type="impact")
    )
    rising = enumerate(("U16", "V20", "W21"), start=1)
    return [
        piece("shallow_water", blob(14, 11.6, 3.5, 2.0), name="flood", layer=FLOOD),
        *(person(grid, f"Drowned {n}", cell, WEST, dead, layer=FLOOD) for n, cell in rising),
    ]


def story(mat: Mat) -> SetStory:
    named = {each.name: each.id for each in mat.figures} | {t.label: t.id for t in mat.tokens}

    def rule(name: str, *sentences: Sentence, text: str = "") -> NamedRule:
        return NamedRule(name=name, text=text, sentences=sentences)

    def once(when: When, *effects: Do, who: str = "", **more: Any) -> Sentence:
        begun = replace(when.begun(), effects=effects, **more)
        return replace(begun, who=OneFigure(named[who])) if who else begun

    rooms = (*(EntersRoom(token=named[n]) for n in "23456"), ComesNear(thing=named["7"]))
    ghoul, rope = named["Ghoul"], "Vane reaches the rope"
    triggers = (
        rule("A new room", *(once(room, ShowNote()) for room in rooms)),
        rule(
            "The ghoul",
            once(ComesNear(metres=4.5, thing=ghoul), Stop(), Reveal(ghoul), ShowNote()),
            text="Something unfolds from behind the far tomb.",
        ),
        rule(
            "The bell",
            once(Befalls("wounded"), SetCounter(rope, 2), who="Vane"),
            once(
                CounterRunsOut(rope),
                ShowNote(),
                MoveLayer(FLOOD),
                conditions=(FigureIs(named["Vane"]),),
            ),
            text="The nave floods, and the drowned come up until someone cuts the rope.",
        ),
    )
    goal = rule(
        "Bring the sexton out alive",
        once(EntersRoom(token=named["1"]), SettleGoal("met"), who="Sexton"),
        once(Befalls("out"), SettleGoal("lost"), who="Sexton"),
        once(NoneLeft("players"), SettleGoal("lost")),
    )
    return SetStory(triggers, goal)


def scenario() -> Scenario:
    layers = (
        Layer(id=CRYPT, name="Crypt"),
        Layer(id=HATCHING, name="Rock hatching", locked=True),
        Layer(id=NOTES, name="GM's notes", gm_only=True),
        Layer(id=FLOOD, name="The bell rings", in_play=False),
    )
    mat = Mat(width=26, height=23, sides=party.sides("Robbers and dead"), layers=layers)
    mat = mat.put(*masonry(), *furniture(), *notes(), *cast(mat.grid), *flood(mat.grid))
    rules = party.rules((check("Force a door", 42), check("Cut the rope", 38)), dark=True)
    state = State(mat=mat, rules=rules, title="The Drowned Bell", briefing=BRIEFING)
    state = party.under_orders(state, "attack", Vane="guard", Sexton="flee")
    return ready_to_play(Game(state=state).do(story(mat)).do(SetFog(Fog(on=True))).state)
