"""Gaps and raised ground, through the window."""

import pytest

from engine.mat import Token
from myst_desktop.features.analysis.panel import AnalysisPanel
from tests.engine.trench.analysis.test_analyst import facing_zones
from tests.engine.trench.battle import box, model, table
from tests.gm import ALT


def test_a_model_nudged_in_a_chasm_stays_at_the_bottom_and_moves_on(open_app):
    gm = open_app(table(box("chasm", 4, 4, 14, 10), model("Ada", 7, 7), model("Zed", 30, 20)))
    gm.press("Ada", keys=ALT)
    gm.move((9, 7))
    gm.release((7.2, 7))
    assert (gm.figure("Ada").at, gm.figure("Ada").z) == (pytest.approx((7.2, 7), abs=0.05), -3)
    gm.drag("Ada", (11, 7))
    assert (gm.figure("Ada").at, gm.figure("Ada").z) == (pytest.approx((11, 7), abs=0.1), -3)


def test_a_model_walks_up_on_to_a_raised_wooden_floor(open_app):
    gm = open_app(
        table(box("deck", 8, 4, 14, 10, height=3), model("Ada", 7, 7), model("Zed", 30, 20))
    )
    gm.drag("Ada", (9, 7))
    assert gm.figure("Ada").z == 3 and "5″" in gm.log()


@pytest.mark.parametrize("preset", ["building", "deck"])
def test_contact_counts_the_climb_from_both_sides(open_app, qtbot, preset):
    block, goal = box(preset, 15, 9, 21, 15, height=3), Token(at=(18, 12), kind="objective")
    gm = open_app(facing_zones(block, goal))
    gm.menu("analysis:contact")
    panel = gm.window.findChild(AnalysisPanel)
    qtbot.waitUntil(lambda: panel.reading is not None, timeout=60_000)
    ours, theirs = (panel.table.item(0, column).text() for column in (1, 2))
    assert ours == theirs and "16″" in ours


def test_alt_is_offered_for_a_model_that_cannot_move_only_when_it_works(open_app):
    gm = open_app(table(model("Ada", 7, 7), model("Zed", 30, 20)))
    gm.drag("Ada", (16, 7))
    assert gm.prompt()
    gm.press("Zed")
    gm.move((28, 20))
    assert gm.lifted.label() == "Answer the prompt first, or cancel it with Esc."
    gm.release((28, 20))
