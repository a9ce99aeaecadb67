"""Trench Crusade, final edition: a shelled town of ruined storeys, roofs and gantries."""

import shapely

from engine.files import Scenario
from engine.mat import (
    Figure,
    Mat,
    Objective,
    Piece,
    Side,
    Storey,
    Thing,
    Token,
    Writing,
    Zone,
    raised,
)
from engine.mat import make_piece as piece
from engine.mat.building.kinds import build_piece
from engine.mat.building.plot import Design
from engine.mat.geometry.outlines import lines_of
from engine.play import State
from engine.play.sentences.clauses import NamedRule, Sentence
from engine.trench import Profile, TrenchRules
from engine.trench import Scenario as Terms
from engine.trench.clauses.actions import AsAction
from engine.trench.clauses.effects import AddMarkers, MarkModel
from engine.trench.clauses.gates import PickModels, RollsFor
from engine.trench.clauses.models import MarkedModels, Nearby
from engine.trench.clauses.modifiers import Dice, InjuryDice
from engine.trench.clauses.weighed import Attacked, InjuryRoll, Rolls
from engine.trench.scenario import ScenarioEffect
from engine.trench.scoring.clauses.at_markers import ClaimIt
from engine.trench.scoring.clauses.moments import AtMarker, SideHolds
from engine.trench.scoring.clauses.places import IsClaimed
from engine.trench.scoring.clauses.points import Deed, NthTime
from engine.trench.scoring.patterns import sentence
from examples.drawing import (
    BLUE,
    NORTH,
    RED,
    SOUTH,
    blob,
    box,
    curve,
    disc,
    lines,
    outlines,
    ready_to_play,
    ruled,
)
from examples.warbands import deployed, model

LAMPLIGHTERS, TITHE = 1, 2
SIDE, ZONE = 36, 7
STOREYS = (Storey(), Storey(level=3.0), Storey(level=6.0))

BRIEFING = """\
Three signal lamps still stand in Vesper Cross: on the clock tower, on the granary and in the \
square. The Lamplighters must show a light to the relief column, and the Ashen Tithe has come to \
keep the town dark.

Both warbands are deployed, so pick a model and drag it. Height decides this fight. Ladders are \
safe, walls need a climb, and the alleys between the roofs can be jumped. A gantry crosses the \
street to each tall ruin. Page Up and Page Down show the other storeys."""

SPECIAL_RULES = (
    "A model within 1″ of a lamp may take it over. At the end of each turn, a side scores 1 VP "
    "for each lamp that it took last."
)
LAMP = Objective(points=1, held="claim")
TAKE_OVER = NamedRule(
    name="Take over",
    text="A lamp stays with the side that last lit or shuttered it, with or without a guard.",
    sentences=(sentence(AtMarker(), IsClaimed(so=False, by="side"), ClaimIt()),),
)
ALL_THREE = NamedRule(
    name="Master of the lamps",
    text="The first side to have all three lamps at the end of a turn scores 2 VP.",
    sentences=(
        sentence(
            SideHolds(held="claim"),
            NthTime(count=3, of="markers", by="side", within="turn"),
            Deed(points=2),
        ),
    ),
)

RALLY = NamedRule(
    name="Rally",
    text="A RISKY action with +1 DICE. If it succeeds, a friend within 6″ gets one blessing.",
    sentences=(
        sentence(
            AsAction(),
            RollsFor(dice=1),
            PickModels("friend", 6),
            AddMarkers(whom="other", marker="blessings"),
        ),
    ),
)
STRIKE_TOGETHER = NamedRule(
    name="Strike together",
    text="Friends within 3″, and Anvil too, have +1 DICE on their melee attacks.",
    sentences=(Sentence(when=Rolls("fight"), who=Nearby("friend", 3), effects=(Dice(1),)),),
)
SOOT = NamedRule(
    name="Black with soot",
    text="Shots at Sweep have -1 DICE.",
    sentences=(sentence(Attacked("shoot"), Dice(-1)),),
)
NAME_THE_DEBTOR = NamedRule(
    name="Name the debtor",
    text="As an action, name an enemy in sight within 12″. Shots at it have +1 DICE this turn.",
    sentences=(
        sentence(AsAction(), PickModels("enemy", 12, True), MarkModel(whom="other")),
        Sentence(when=Attacked("shoot"), who=MarkedModels(), effects=(Dice(1),)),
    ),
)
LEATHER_APRON = NamedRule(
    name="Leather apron",
    text="Injury rolls for shots at the Snuffer have -1 DICE.",
    sentences=(sentence(InjuryRoll(cause="shoot"), InjuryDice(-1)),),
)


def houses() -> list[Piece]:
    blocks = (
        ("clock tower", (5, 15, 9, 19), 4.5),
        ("guildhall", (5, 9, 11, 15), 3.0),
        ("granary", (27, 16, 32, 21), 4.0),
        ("stable", (27, 21, 32, 26), 2.0),
        ("bakery", (13, 8.5, 16, 12), 3.0),
        ("inn", (20.5, 24, 25, 27.5), 3.0),
        ("gatehouse", (22, 2, 26, 5.5), 2.0),
        ("forge", (10, 30.5, 14, 34), 2.0),
    )
    ladders = (
        *((7.5, 8.2, 8.5, 9), (6.5, 19, 7.5, 19.8), (29, 15.2, 30, 16), (29, 26, 30, 26.8)),
        *((14, 7.7, 15, 8.5), (22, 27.5, 23, 28.3), (21.2, 3.2, 22, 4.2), (14, 31.8, 14.8, 32.8)),
    )
    return [
        *(piece("building", box(*at), name=name, height=height) for name, at, height in blocks),
        *(piece("ladder", box(*at)) for at in ladders),
    ]


def with_tall_ruins(mat: Mat) -> Mat:
    """One for each side, alike but for half a turn, with a gantry to the roof across the street."""
    for start, end, turn, span in (
        ((21, 8), (28, 13), 1, (16, 9, 24.5, 10.6)),
        ((8, 23), (15, 28), 3, (11.5, 25.4, 20.5, 27)),
    ):
        mat = mat.put(*build_piece("ruin", start, end, design=Design(storeys=3), turn=turn))
        mat = mat.put(raised(piece("floor", box(*span), name="gantry"), 3))
    return mat


def ruins() -> list[Piece]:
    walls = (((29.5, 10), (29.5, 12.5), (32, 12.5)), ((32, 8.5), (34, 8.5), (34, 10.5)))
    barricades = (
        *(((12.2, 16), (12.2, 19)), ((23.8, 17), (23.8, 20))),
        *(((16.8, 7.4), (19.2, 7.4)), ((16.8, 28.6), (19.2, 28.6))),
    )
    sewer = ((0, 21.2), (2.4, 21.6), (5.2, 21.4), (7.6, 22.3), (5, 23.2), (2.2, 23), (0, 23.2))
    return [
        piece("rubble", box(29.5, 8.5, 34, 12.5)),
        *(piece("ruined_wall", wall) for wall in walls),
        *(piece("low_wall", line, name="barricade") for line in barricades),
        piece("chasm", sewer, name="broken sewer"),
        piece("hill", blob(4.2, 27.2, 3.0, 2.1), name="churchyard"),
        piece("shallow_water", disc(18, 18, 1.7), name="fountain"),
        piece("mud", blob(15.0, 14.6, 1.2, 1.0), name="crater"),
        piece("mud", blob(21.0, 21.5, 1.2, 1.0), name="crater"),
        piece("fire", blob(31.8, 10.5, 0.9)),
        piece("gas", blob(2.2, 12.5, 1.5, 1.9)),
        piece("barbed_wire", box(32.4, 17.6, 35.8, 18.8)),
        *(piece("tree", blob(*at)) for at in ((33.8, 29, 1.0), (2.4, 4.2, 1.1), (33, 3, 0.9))),
    ]


def markings() -> list[Thing]:
    square = shapely.Point(18, 18).buffer(3.4) - shapely.Point(18, 18).buffer(1.95)
    graves = [
        path
        for x, y in ((2.6, 26.5), (3.2, 28.3), (5.6, 26.3), (5.8, 28.1))
        for path in (((x, y - 0.4), (x, y + 0.4)), ((x - 0.25, y - 0.12), (x + 0.25, y - 0.12)))
    ]
    streets = shapely.MultiLineString(
        (
            curve((18, -1), (18.6, 8), (18, 18), (17.4, 28), (18, 37)),
            curve((18, 18), (24, 14.2), (37, 14.2)),
            curve((18, 18), (12, 22), (6, 22.2), (-1, 22.2)),
        )
    )
    paved = streets.buffer(1.2, cap_style="flat") | shapely.Point(18, 18).buffer(3.4)
    names = (
        ("Guildhall", (3.3, 9.4)),
        ("Bakery", (14.5, 12.6)),
        ("Inn", (22.8, 23.3)),
        ("Stable", (33.3, 23.5)),
    )
    lamps = (("Tower", (8.3, 17.7)), ("Square", (18.0, 18.0)), ("Granary", (31.0, 20.0)))
    return [
        Zone(points=box(0, SIDE - ZONE, SIDE, SIDE), side=LAMPLIGHTERS),
        Zone(points=box(0, 0, SIDE, ZONE), side=TITHE),
        lines((*ruled(square, 0.8, 45), *ruled(square, 0.8, 135)), "brown", 0.025),
        outlines(disc(18, 18, 1.9), pen="brown"),
        lines(lines_of(paved.boundary & shapely.box(0, 0, SIDE, SIDE)), "brown", 0.07),
        *(Writing(at=at, text=name, pen="brown") for name, at in names),
        lines(graves, width=0.08),
        Writing(at=(10.5, 1.7), text="Vesper Cross", size=1.4),
        *(
            Token(at=at, kind="objective", label=name, pen="green", objective=LAMP)
            for name, at in lamps
        ),
    ]


def lamplighters() -> list[Figure]:
    leader = Profile(ranged=1, melee=2, armour=-1, keywords=("LEADER", "TOUGH"), abilities=(RALLY,))
    ranker = Profile(ranged=1, armour=-1)
    sweep = Profile(move=8.0, melee=1, keywords=("SKIRMISHER",), abilities=(SOOT,))
    smith = Profile(
        move=5.0, melee=2, armour=-2, keywords=("STRONG",), abilities=(STRIKE_TOGETHER,)
    )
    return [
        model("Provost Hale", (18.0, 30.0), leader, "pistol sword", 32.0),
        model("Marit", (11.0, 31.4), Profile(ranged=2, armour=-1), "sniper_rifle knife"),
        model("Sweep", (8.2, 30.0), sweep, "pistol axe"),
        model("Jory", (23.0, 30.2), ranker, "semi_automatic_rifle bayonet"),
        model("Tallow", (29.5, 30.0), ranker, "shotgun frag_grenade knife"),
        model("Anvil", (26.0, 32.5), smith, "great_hammer", 40.0),
    ]


def tithe() -> list[Figure]:
    assessor = Profile(
        ranged=1, melee=2, armour=-1, keywords=("LEADER", "FEAR"), abilities=(NAME_THE_DEBTOR,)
    )
    bailiff, rook = Profile(armour=-1), Profile(melee=1, keywords=("FLYING",))
    hound = Profile(move=8.0, melee=1, armour=-1)
    return [
        model("Assessor", (18.0, 6.0), assessor, "pistol great_sword", 32.0),
        model("Tallyman", (25.0, 4.6), Profile(ranged=1, keywords=("STRONG",)), "machine_gun club"),
        model("Bailiff 1", (8.0, 6.0), bailiff, "bolt_action_rifle bayonet"),
        model("Bailiff 2", (13.0, 5.8), bailiff, "submachine_gun knife"),
        model("Snuffer", (28.5, 6.0), Profile(abilities=(LEATHER_APRON,)), "flamethrower club"),
        model("Rook", (5.0, 5.4), rook, "polearm", 32.0),
        model("Lurcher", (31.5, 5.8), hound, "axe"),
    ]


def scenario() -> Scenario:
    sides = (
        Side(id=LAMPLIGHTERS, name="Lamplighters", colour=BLUE, players=True),
        Side(id=TITHE, name="Ashen Tithe", colour=RED),
    )
    mat = Mat(width=SIDE, height=SIDE, grid_kind="none", sides=sides, storeys=STOREYS)
    mat = with_tall_ruins(mat.put(*houses(), *ruins(), *markings()))
    mat = deployed(deployed(mat, LAMPLIGHTERS, NORTH, lamplighters()), TITHE, SOUTH, tithe())
    drift = ScenarioEffect(when="turn_end", text="The gas drifts 2″ to the south.")
    terms = Terms(
        turns=5, special_rules=SPECIAL_RULES, effects=(drift,), rules=(TAKE_OVER, ALL_THREE)
    )
    rules = TrenchRules(edition="final", scenario=terms, first=LAMPLIGHTERS)
    title = "Vesper Cross"
    return ready_to_play(State(mat=mat, rules=rules, title=title, briefing=BRIEFING))
