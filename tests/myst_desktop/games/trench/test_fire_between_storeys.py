"""Shots, blasts, objectives and analyses in a ruin with an upper floor, through the window."""

import pytest
from msgspec.structs import replace

from engine.mat import Token, Zone
from engine.play import State
from engine.trench import TrenchRules, holdings
from myst_desktop.features.analysis.panel import AnalysisPanel
from tests.engine.mat.storeyed import box, mat_of, on
from tests.engine.trench.battle import EDITIONS, gun, model

RUIN = (
    on(3, "floor", box(4, 4, 12, 12)),
    on(0, "wall", ((12, 4), (12, 12))),
    on(3, "wall", ((12, 4), (12, 7))),
    on(3, "window", ((12, 7), (12, 9))),
    on(3, "wall", ((12, 9), (12, 12))),
)


def upstairs(thing):
    return replace(thing, z=3.0)


def ruin(*things, edition="final"):
    mat = mat_of(0, 3, width=36, height=24).put(*RUIN, *things)
    return State(mat=mat, rules=TrenchRules(edition=edition), playing=True)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_shot_from_an_upstairs_window_has_elevation_and_the_reply_meets_cover(open_app, edition):
    ada, rex = upstairs(model("Ada", 11.45, 8, gun())), model("Rex", 20, 8, gun())
    gm = open_app(ruin(ada, rex, edition=edition))
    gm.click("Ada")
    gm.key("Shift+F")
    assert "+1 die: elevated" in gm.prompt() and "cover" not in gm.prompt()
    gm.roll("111")
    gm.key("N")
    gm.click("Rex")
    gm.key("Shift+F")
    assert "−1 die: cover" in gm.prompt() and "window" in gm.prompt()
    assert "elevated" not in gm.prompt()


def test_a_blast_is_aimed_at_the_storey_in_view_and_a_floor_shields(open_app):
    ada = replace(model("Ada", 5, 8, gun("BLAST 4")), z=3.0)
    gm = open_app(ruin(ada, upstairs(model("Rex", 10, 10.5)), model("Sam", 9, 8)))
    gm.key("PgUp")
    gm.click("Ada")
    gm.key("Shift+F")
    gm.click((9, 8))
    gm.roll("44")
    assert "catches Rex" in gm.log() and "Sam" not in gm.log()


def test_an_objective_is_held_only_from_its_own_floor():
    flag = upstairs(Token(at=(8, 8), kind="objective"))
    state = ruin(flag, upstairs(model("Ada", 9, 8)), model("Rex", 8, 8))
    assert [each.name for each in holdings(state)[0].near] == ["Ada"]


def test_exposure_shows_the_storey_in_view(open_app, qtbot):
    gm = open_app(ruin(Zone(points=box(30, 0, 36, 24), side=2)))
    gm.menu("analysis:exposure")
    panel = gm.window.findChild(AnalysisPanel)
    qtbot.waitUntil(lambda: panel.reading is not None, timeout=60_000)
    below = panel.reading.heat.cells
    gm.key("PgUp")
    qtbot.waitUntil(lambda: panel.reading is not None, timeout=60_000)
    above = panel.reading.heat.cells
    assert set(above) == {(x, y) for x in range(4, 12) for y in range(4, 12)}
    # Behind the window upstairs, and behind the blind wall under it.
    assert (above[11, 8].text, below[11, 8].text, below[20, 8].text) == ("100", "", "100")
