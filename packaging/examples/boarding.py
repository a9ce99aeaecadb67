"""Myst on the sea-green mat: two ships grappled together, with three planks between them."""

import shapely
from msgspec.structs import replace

from engine.files import Scenario
from engine.mat import Figure, Grid, Layer, Mat, Path, Piece, Template, Thing, Writing, towards
from engine.mat import make_piece as piece
from engine.mat.geometry.outlines import lines_of
from engine.myst.triggers.conditions import AreThere
from engine.myst.triggers.effects import SettleGoal
from engine.myst.triggers.figures import OneFigure
from engine.myst.triggers.moments import AnyRoundStarts, Befalls
from engine.play import State
from engine.play.sentences.clauses import Sentence
from examples import party
from examples.drawing import (
    NORTH,
    SOUTH,
    WEST,
    areas,
    blob,
    box,
    curve,
    disc,
    lines,
    note,
    outlines,
    ready_to_play,
    ruled,
    tidy,
)
from examples.party import BOW, CROSSBOW, KNIFE, MACE, PARTY, SWORD, character, check, person

SHIPS, BELOW, BOARDS, SECRET = 1, 2, 3, 4
WHEEL = (3.5, 15.5)

BRIEFING = """\
The corsair Shrike has grappled the Marigold, and the party are her only fighting passengers. \
They win by felling Captain Sorrel, or by cutting all three grapples so that the ships drift \
apart. They lose if the corsairs hold the wheel at the end of a round.

“Cut a grapple”, “Tip a plank” and “Swing across” are ready under Check or spell. Whoever fails a \
swing or stands on a tipped plank is in the sea: Alt-drag them there. The Shrike's watch below \
comes on deck by itself at the start of round 3."""


def hull(stern: float, bow: float, keel: float, half: float) -> shapely.Polygon:
    """With its bow to the east."""
    bends = ((stern, 0.66), (stern + 1, 1), (stern + 5, 1), (bow - 8, 1), (bow - 3, 1), (bow, 0))
    port = curve(*((x, keel - half * share) for x, share in bends))
    return shapely.Polygon([*port, *((x, 2 * keel - y) for x, y in reversed(port))])


MARIGOLD, SHRIKE = hull(1.0, 23.6, 15.5, 3.5), hull(3.0, 23.0, 6.5, 2.5)
PLANKS = shapely.union_all([shapely.box(x, 9, x + 1, 12) for x in (8, 12, 16)])


def ships() -> list[Piece]:
    afloat = shapely.union_all([MARIGOLD, SHRIKE, PLANKS])
    rails = (MARIGOLD | SHRIKE).boundary - PLANKS.buffer(0.01, join_style="mitre")
    masts = ((10.5, 15.5), (17.5, 15.5), (9.5, 6.5), (16.5, 6.5))
    casks = ((13.5, 18.5), (14.5, 18.5), (19.5, 16.5), (12.5, 4.5))
    return [
        *areas("sea", shapely.box(0, 0, 26, 23) - afloat),
        *areas("deck", afloat),
        *(
            piece("low_wall", tidy(rail), name="rail")
            for rail in lines_of(shapely.line_merge(rails))
        ),
        piece("low_wall", ((6, 13), (6, 18)), name="quarterdeck rail"),
        *(piece("pillar", disc(*at, 0.4), name="mast") for at in masts),
        *(piece("pillar", disc(*at, 0.33), name="cask", height=0.75) for at in casks),
        piece("chasm", box(13, 15, 15, 17), name="open hold"),
        piece("fire", blob(8.2, 17.8, 0.9, 0.65), name="burning sail"),
        piece("rock", blob(23.6, 21.2, 1.1, 0.7), name="reef"),
        piece("rock", blob(21.4, 21.9, 0.6, 0.45), name="reef"),
    ]


def rigging() -> list[Thing]:
    def yard(x: float, keel: float, half: float) -> Path:
        return ((x + 0.5, keel - half), (x - 0.5, keel + half))

    boards = (MARIGOLD | SHRIKE).buffer(-0.15)
    grapples = [curve((x, 8.7), (x + 0.7, 10.3), (x + 0.4, 12.4)) for x in (6.2, 10.2, 14.2)]
    spars = [yard(10.5, 15.5, 4.4), yard(17.5, 15.5, 4.1), yard(9.5, 6.5, 3.3), yard(16.5, 6.5, 3)]
    spokes = [(towards(WHEEL, a, -0.5), towards(WHEEL, a, 0.5)) for a in (0, 45, 90, 135)]
    return [
        replace(lines(ruled(boards, 0.5), "brown", 0.018), layer=BOARDS),
        lines(ruled(PLANKS, 0.33), "brown", 0.04),
        lines((*spars, ((23.4, 15.5), (25.6, 15.5)), ((22.8, 6.5), (25.2, 6.5))), "brown", 0.14),
        lines(grapples, "red", 0.07),
        outlines(disc(*WHEEL, 0.36), box(12, 6, 14, 7)),
        lines(spokes),
        lines(ruled(shapely.box(12, 6, 14, 7), 0.25, 90)),
        Writing(at=(13.0, 2.3), text="Shrike", pen="red", size=1.0),
        Writing(at=(13.5, 20.8), text="Marigold", pen="blue", size=1.0),
        note(
            2.5, 17.5, "Wheel", "The corsairs win if they alone stand next to it as a round ends."
        ),
    ]


def cast(grid: Grid) -> list[Figure]:
    corsair, sailor = character(13, 14, 28, 12, SWORD), character(11, 13, 21, 12, KNIFE)
    boarders = enumerate(("I10", "M9", "Q10"), start=1)
    below = enumerate(("M7", "N7"), start=4)
    return [
        *party.travellers(grid, "M14 I14 E14 L18 Q14", NORTH),
        person(grid, "Pilot", "C16", NORTH, sailor, PARTY),
        person(grid, "Sorrel", "F7", SOUTH, character(16, 15, 38, 26, SWORD, CROSSBOW)),
        person(grid, "Bosun", "K8", SOUTH, character(10, 12, 34, 10, MACE)),
        person(grid, "Lookout", "T7", WEST, character(15, 16, 19, 29, KNIFE, BOW)),
        *(person(grid, f"Corsair {n}", cell, SOUTH, corsair) for n, cell in boarders),
        *(person(grid, f"Corsair {n}", cell, SOUTH, corsair, layer=BELOW) for n, cell in below),
    ]


def scenario() -> Scenario:
    layers = (
        Layer(id=SHIPS, name="Ships"),
        Layer(id=BOARDS, name="Deck boards", locked=True),
        Layer(id=BELOW, name="The watch below", in_play=False, arrives=3),
        Layer(id=SECRET, name="Next to the wheel", gm_only=True, locked=True),
    )
    mat = Mat(width=26, height=23, surface="sea", sides=party.sides("Corsairs"), layers=layers)
    mat = mat.put(*ships(), *rigging(), *cast(mat.grid))
    mat = mat.put(Template(shape="circle", origin=WHEEL, size=1.5, label="Wheel", layer=SECRET))
    deeds = (check("Cut a grapple", 40), check("Tip a plank", 44), check("Swing across", 42, 4))
    title = "Boarding the Marigold"
    state = State(mat=mat, rules=party.rules(deeds), title=title, briefing=BRIEFING)
    sorrel = OneFigure(next(each.id for each in mat.figures if each.name == "Sorrel"))
    helm = mat.templates[0].id
    held = (AreThere("some", "gm", helm), AreThere("none", "players", helm))
    state = party.with_a_goal(
        state,
        "Fell Sorrel, and keep the wheel",
        Sentence(when=Befalls("out"), who=sorrel, effects=(SettleGoal("met"),)),
        Sentence(when=AnyRoundStarts(), conditions=held, effects=(SettleGoal("lost"),)),
    )
    return ready_to_play(party.under_orders(state, "attack", Lookout="shoot"))
