"""Trench Crusade: an assault from trench to trench, over a ruined pumping station."""

import math

from engine.files import Scenario
from engine.mat import Figure, Mat, Objective, Piece, Point, Side, Thing, Token, Writing, Zone
from engine.mat import make_piece as piece
from engine.play import State
from engine.play.sentences.clauses import NamedRule
from engine.trench import Effect, ExtraAction, Profile, TrenchRules
from engine.trench import Scenario as Terms
from engine.trench.clauses.gates import RollsFor
from engine.trench.scoring.clauses.at_markers import ClaimIt
from engine.trench.scoring.clauses.moments import AtMarker, EachModel
from engine.trench.scoring.clauses.places import IsClaimed, StandsIn
from engine.trench.scoring.clauses.points import Deed
from engine.trench.scoring.patterns import sentence
from examples.drawing import BLUE, EAST, RED, WEST, box, ready_to_play
from examples.warbands import deployed, model

WARDENS, CHOIR = 1, 2
WIDTH, HEIGHT = 36, 24
PUMP, SLUICE = Objective(points=2), Objective(points=1)

BRIEFING = """\
Whoever holds Pump House Nine decides whose trenches flood. The Sluice Wardens go over the top to \
seize the pump, the valve and the gate before the Cinder Choir can.

Both warbands are deployed, so pick a model and drag it. The trenches and sandbags give cover, \
the wire and the gas are dangerous, and the pump stands on the roof, up a ladder."""


def crater(x: float, y: float, radius: float, squash: float = 0.85) -> list[Point]:
    turns = (math.tau * step / 12 for step in range(12))
    rim = ((turn, radius * (1 + 0.1 * math.sin(3 * turn + x + y))) for turn in turns)
    return [
        (round(x + far * math.cos(turn), 2), round(y + far * squash * math.sin(turn), 2))
        for turn, far in rim
    ]


def trench(x: float, top: float, bottom: float, towards: int) -> list[Point]:
    """Two inches wide, with a firing bay that juts towards the enemy."""
    third = (bottom - top) / 3
    spine = [(0, top), (0, top + third), (1, top + third), (1, bottom - third), (0, bottom - third)]
    front = [(x + towards * (out + 1), y) for out, y in (*spine, (0, bottom))]
    return [*front, (x - towards, bottom), (x - towards, top)]


def terrain() -> list[Piece]:
    ditch = [(16.6, 16.2), (18.6, 16.0), (19.2, 19.5), (18.4, 24), (16.5, 24), (17.2, 19.6)]
    return [
        piece("trench", trench(5, 6, 18, 1)),
        piece("trench", trench(31, 6, 18, -1)),
        piece("mud", crater(11.5, 14.8, 2.0)),
        piece("mud", crater(24.5, 9.4, 2.0)),
        piece("mud", crater(22.6, 21.6, 1.4)),
        piece("hill", crater(10.5, 21.0, 2.8, 0.7), name="slag heap"),
        piece("chasm", ditch, name="sluice"),
        piece("barbed_wire", box(9.6, 8, 11.2, 12)),
        piece("barbed_wire", box(24.8, 12.5, 26.4, 16.5)),
        piece("building", box(16, 9, 20, 13), name="pump house"),
        piece("ladder", box(17.5, 8.2, 18.5, 9)),
        piece("ladder", box(17.5, 13, 18.5, 13.8)),
        piece("building", box(25, 2, 29, 4.5), name="coal store", height=2.0),
        piece("rubble", box(13, 2, 18, 6)),
        piece("ruined_wall", [(13, 4), (13, 2), (18, 2), (18, 3.5)]),
        piece("ruined_wall", [(13, 6), (15.5, 6)]),
        piece("ruined_wall", [(26, 19), (26, 22), (29, 22)]),
        piece("low_wall", [(8, 3), (8, 5.5)], name="sandbags"),
        piece("low_wall", [(14, 10), (14, 12.5)], name="sandbags"),
        piece("low_wall", [(22, 11.5), (22, 14)], name="sandbags"),
        piece("low_wall", [(21.5, 17), (21.5, 19.5)], name="sandbags"),
        piece("pillar", crater(21.5, 6, 0.7, 1), name="chimney"),
        piece("gas", crater(14.4, 18.3, 1.2)),
    ]


def markings() -> list[Thing]:
    return [
        Zone(points=box(0, 0, 8, HEIGHT), side=WARDENS),
        Zone(points=box(WIDTH - 8, 0, WIDTH, HEIGHT), side=CHOIR),
        Token(at=(18.0, 11.0), kind="objective", label="Pump", pen="green", objective=PUMP),
        Token(at=(16.0, 4.0), kind="objective", label="Valve", pen="green", objective=SLUICE),
        Token(at=(20.3, 21.0), kind="objective", label="Gate", pen="green", objective=SLUICE),
        Writing(at=(18.0, 14.7), text="Pump House Nine"),
    ]


def wardens() -> list[Figure]:
    bless = ExtraAction(name="Say the litany", dice=1, risky=True)
    captain = Profile(ranged=1, melee=2, armour=-1, keywords=("LEADER", "TOUGH"), actions=(bless,))
    ranker, scout = Profile(ranged=1), Profile(ranged=2, keywords=("INFILTRATOR", "SKIRMISHER"))
    porter = Profile(move=5.0, ranged=1, armour=-2, keywords=("STRONG",))
    return [
        model("Captain Orsa", (6.2, 12.0), captain, "pistol sword", 32.0),
        model("Bram", (7.45, 4.2), ranker, "bolt_action_rifle bayonet"),
        model("Ilse", (5.0, 8.0), ranker, "shotgun frag_grenade knife"),
        model("Old Tobit", (5.0, 16.0), porter, "machine_gun club", 32.0),
        model("Wick", (6.5, 20.5), scout, "sniper_rifle knife"),
    ]


def choir() -> list[Figure]:
    hymn = Effect(when="turn_start", text="Give one blessing to a friend within 6″.")
    cantor = Profile(
        ranged=1, melee=1, armour=-1, keywords=("LEADER", "FEAR", "TOUGH"), effects=(hymn,)
    )
    ringer = Profile(melee=2, armour=-2, keywords=("STRONG", "TOUGH"))
    singer = Profile(ranged=1, armour=-1)
    moth = Profile(move=8.0, melee=1, keywords=("FLYING",))
    return [
        model("The Cantor", (29.8, 12.0), cantor, "submachine_gun axe", 32.0),
        model("Bellringer", (29.2, 19.8), ringer, "great_hammer", 40.0),
        model("Alto", (31.0, 8.0), singer, "semi_automatic_rifle knife"),
        model("Bass", (31.0, 16.0), singer, "flamethrower club"),
        model("Tenor", (30.2, 3.4), singer, "bolt_action_rifle bayonet"),
        model("Soot Moth", (33.5, 12.0), moth, "polearm", 32.0),
    ]


def deeds() -> tuple[NamedRule, ...]:
    cranks = (IsClaimed(so=False), RollsFor(risky=False), ClaimIt(), Deed(points=2))
    across = (StandsIn(ground="enemy_zone"), StandsIn(ground="trench"), Deed(once="each_side"))
    return (
        NamedRule(
            name="Start the pump",
            text="A model within 1″ of the pump may roll to start it. The first scores 2 VP.",
            sentences=(sentence(AtMarker(marker="Pump"), *cranks),),
        ),
        NamedRule(
            name="Wet feet",
            text="1 VP, once a side, for ending a turn in the enemy's trench.",
            sentences=(sentence(EachModel(), *across),),
        ),
    )


def scenario() -> Scenario:
    sides = (
        Side(id=WARDENS, name="Sluice Wardens", colour=BLUE, players=True),
        Side(id=CHOIR, name="Cinder Choir", colour=RED),
    )
    mat = Mat(width=WIDTH, height=HEIGHT, sides=sides).put(*terrain(), *markings())
    mat = deployed(deployed(mat, WARDENS, EAST, wardens()), CHOIR, WEST, choir())
    terms = Terms(
        turns=4,
        extra_turn_on=5,
        special_rules="At the end of each turn, the side with more models within 1″ scores 2 VP "
        "for the pump, and 1 VP each for the valve and the gate. Orsa's litany gives a friend "
        "within 6″ one blessing.",
        rules=deeds(),
    )
    rules = TrenchRules(scenario=terms, first=WARDENS)
    return ready_to_play(State(mat=mat, rules=rules, title="Pump House Nine", briefing=BRIEFING))
