"""Mines and the keywords of dangerous terrain, from the inspector to the log."""

import pytest

from tests.engine.trench.battle import box, model, table

THINGS = box("mud", 8, 8, 10, 12, going="open"), model("Ada", 5, 10), model("Zed", 30, 20)


def inspecting(open_app):
    gm = open_app(table(*THINGS, edition="final"))
    gm.click((9, 8))
    gm.window.show_page("inspector")
    gm.settle()
    return gm


def test_a_piece_is_mined_in_the_inspector_and_goes_off_in_a_drag(open_app):
    gm = inspecting(open_app)
    gm.push("Mined")
    gm.drag((5, 10), (11, 10))
    gm.roll("12")
    assert "Ada sets off a mine" in gm.log()
    assert gm.figure("Ada").at == pytest.approx((11, 10), abs=0.1)
    assert not gm.mat.terrain[0].mined


def test_only_dangerous_terrain_asks_for_keywords(open_app):
    gm = inspecting(open_app)
    with pytest.raises(LookupError):
        gm.control("Its keywords")
    gm.push("Dangerous")
    gm.fill("Its keywords", "GAS")
    gm.drag((5, 10), (9, 10))
    gm.roll("12")
    gm.roll("12")
    assert "GAS: one more blood marker on Ada" in gm.log()
