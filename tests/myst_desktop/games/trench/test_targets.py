"""Each target's chance on the mat, the click that attacks it, and the fight after a charge."""

import pytest
from msgspec.structs import replace

from myst_desktop.games.trench import drag
from myst_desktop.painting.colours import GOOD, MUTED, RISKY
from tests.engine.trench.battle import across, blade, gun, model, table

FAR_OFF = model("Zed", 35, 23)


def rested(qtbot, gm, place):
    """The label of each line of fire, once the pointer has rested there."""
    gm.move(place)
    qtbot.waitUntil(lambda: not gm.window.workspace.toolbox.select.warm_up.running)
    return {line.target.name: text for line, text in gm.lifted.lines}


def written(gm):
    gm.view.viewport().grab()
    return [tag.text for each in gm.view.overlays() for at in each.labels() for tag in at.tags]


def test_the_drag_gives_the_chance_that_the_prompt_will(open_app, qtbot):
    enemies = model("Rex", 14, 10), model("Sam", 10, 16), FAR_OFF
    gm = open_app(table(model("Ada", 2, 10, gun()), across("low_wall", 13.5), *enemies))
    gm.press("Ada")
    said = rested(qtbot, gm, (6, 10))
    # 7 or more on 2D6 is 21 in 36, and on the lowest two of three 69 in 216.
    assert said["Rex"] == "7″ · cover · Hit 31.9%" and said["Sam"].endswith("″ · Hit 58.3%")
    assert said["Zed"].startswith("out of range")
    colours = {tag.text: tag.colour for label in gm.lifted.labels() for tag in label.tags}
    assert [colours[said[name]] for name in ("Sam", "Rex", "Zed")] == [GOOD, RISKY, MUTED]
    gm.release((6, 10))
    gm.click("Rex")
    assert "−1 die: cover" in gm.prompt() and "31.9%" in gm.prompt()


def test_the_drag_takes_the_best_weapon_that_may_still_be_used(open_app, qtbot):
    cannon = replace(gun("HEAVY", "+2 DICE"), name="Cannon")
    pistol = replace(gun(inches=12), name="Pistol")
    ada = model("Ada", 2, 10, cannon, pistol, gun())
    gm = open_app(table(ada, model("Rex", 14, 10), edition="final"))
    gm.press("Ada")
    assert rested(qtbot, gm, (4, 10))["Rex"] == "9″ · Gun · Hit 58.3%"


def test_a_model_that_may_not_shoot_is_told_only_what_it_sees(open_app, qtbot):
    gm = open_app(table(model("Ada", 2, 10, gun("HEAVY")), model("Rex", 14, 10)))
    gm.press("Ada")
    assert rested(qtbot, gm, (4, 10))["Rex"] == "clear · 9″"


def test_no_shot_is_weighed_while_the_pointer_moves(open_app, monkeypatch):
    gm = open_app(table(model("Ada", 2, 10, gun()), model("Rex", 14, 10)))
    weighed = []
    monkeypatch.setattr(drag, "shot_label", lambda *given: weighed.append(given))
    monkeypatch.setattr("myst_desktop.tools.figure_drag._REST_MS", 60_000)
    gm.drag("Ada", (3, 10), (4, 11), (5, 10))
    assert gm.figure("Ada").at != (2, 10) and not weighed


def test_only_the_active_model_attacks_by_a_click(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10), FAR_OFF))
    gm.click("Ada")
    gm.click("Rex")
    assert gm.session.selected_figure.name == "Rex" and not gm.prompt()
    gm.drag("Ada", (6, 10))
    assert "Hit 58.3%" in written(gm) and "Click a ringed enemy" in gm.text_of(gm.window)
    gm.move("Rex")
    assert "Click to shoot: 5″ · Hit 58.3%" in written(gm)
    gm.click("Rex")
    gm.roll("1 1")
    assert "Ada shoots Rex" in gm.log() and gm.session.selected_figure.name == "Ada"
    gm.click("Rex")
    assert gm.session.selected_figure.name == "Rex" and not gm.prompt()


def test_a_ringed_enemy_can_still_be_dragged_and_one_out_of_range_selected(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10), FAR_OFF))
    gm.drag("Ada", (6, 10))
    gm.click("Zed")
    assert gm.session.selected_figure.name == "Zed" and not gm.prompt()
    gm.click("Ada")
    gm.drag("Rex", (15, 10))
    assert "Activation: Rex" in gm.log() and "shoots" not in gm.log()


@pytest.mark.parametrize("leave", [lambda gm: gm.key("Esc"), lambda gm: gm.push("do not fight")])
def test_leaving_the_fight_keeps_the_charge_and_a_click_fights_later(open_app, leave):
    gm = open_app(table(model("Ada", 5, 10, blade()), model("Rex", 15, 10), FAR_OFF))
    gm.drag("Ada", "Rex")
    gm.roll("5")
    leave(gm)
    assert not gm.prompt() and gm.figure("Ada").at == pytest.approx((14, 10), abs=0.05)
    gm.click("Rex")
    assert "Ada attacks Rex" in gm.prompt()


@pytest.mark.parametrize(("kit", "die"), [((blade(),), "1"), ((), "5")])
def test_no_fight_follows_a_charge_that_falls_short_or_has_no_weapon(open_app, kit, die):
    gm = open_app(table(model("Ada", 5, 10, *kit), model("Rex", 15, 10), edition="final"))
    gm.drag("Ada", "Rex")
    gm.roll(die)
    assert not gm.prompt() and gm.figure("Ada").at[0] > 11
