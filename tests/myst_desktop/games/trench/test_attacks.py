"""The action bar and the prompts of an attack."""

import pytest

from engine.mat import make_piece
from tests.engine.trench.battle import across, blade, gun, model, table

FAR_OFF = model("Zed", 34, 22)


def bar(gm):
    return gm.text_of(gm.window.workspace.strip)


def status(gm, name):
    return gm.session.state.rules.status(gm.figure(name).id)


def test_the_worked_example(open_app):
    shooter = model("Ada", 2, 10, gun("+1 DICE"), ranged=2)
    things = across("low_wall", 19.5), shooter, model("Rex", 20, 10)
    gm = open_app(table(*things, statuses={"Ada": {"blood": 2}}))
    gm.click("Ada")
    gm.push("Gun")
    for line in ("+2 dice: Ranged", "+1 die: Gun", "−1 die: cover", "long range at 17″"):
        assert line in gm.prompt()
    gm.push("More: Spend blood")
    gm.push("More: Spend blood")
    assert "Net −1: 3 dice, the 2 lowest" in gm.prompt() and "31.9%" in gm.prompt()
    gm.roll("551")
    assert "6, failure (5 5 1, keeping 1 5;" in gm.log() and status(gm, "Ada").blood == 0


def test_a_plain_shot_takes_three_inputs_from_its_target_to_its_injury(open_app):
    gm = open_app(
        table(model("Ada", 5, 10, gun("+8 DICE")), model("Rex", 12, 10), model("Sam", 12, 14))
    )
    gm.click("Ada")
    gm.push("Gun")
    gm.click("Sam")
    assert "blood" not in gm.prompt().lower()
    gm.key("Enter")
    gm.key("Enter")
    assert "Injury to Sam (Gun): " in gm.log() and not gm.prompt()


def test_a_modifier_can_be_switched_off_and_an_impossible_die_is_refused(open_app):
    gm = open_app(table(model("Ada", 2, 10, gun()), model("Rex", 20, 10)))
    gm.click("Ada")
    gm.key("Shift+F")
    gm.push("long range")
    gm.roll("47")
    assert "7" in gm.window.workspace.side.prompt.error.text() and "58.3%" in gm.prompt()
    gm.roll("44")
    assert "Not counted: −1 long range" in gm.log() and "Injury to Rex" in gm.prompt()


def test_a_refused_shot_can_be_allowed(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun("HEAVY")), model("Rex", 20, 10)))
    gm.drag("Ada", (8, 10))
    gm.key("Shift+F")
    assert "HEAVY: it has already moved." in bar(gm) and not gm.prompt()
    gm.key("Shift+A")
    assert "Ada shoots Rex" in gm.prompt()


def test_a_blast_at_a_point_scatters_where_the_opponent_clicks(open_app):
    things = model("Ada", 5, 10, gun("BLAST 1", "SCATTER")), model("Rex", 14, 14), FAR_OFF
    gm = open_app(table(*things, edition="final"))
    gm.click("Ada")
    gm.push("Gun")
    rim = gm.view.to_screen((14.8, 10.0)).toPoint()
    before = gm.view.viewport().grab().toImage().pixelColor(rim)
    gm.move((14, 10))
    assert gm.view.viewport().grab().toImage().pixelColor(rim).red() < before.red() - 15
    gm.click((14, 10))
    gm.roll("12")
    assert "scatters 4″" in gm.prompt()
    gm.click((14, 20))
    gm.roll("44")
    assert status(gm, "Rex").down


def test_two_weapons_and_a_bloodbath(open_app):
    ada = model("Ada", 5, 10, blade(name="Dirk"), blade(name="Axe"))
    gm = open_app(table(ada, model("Rex", 6, 10), FAR_OFF, statuses={"Rex": {"blood": 6}}))
    gm.click("Ada")
    gm.push("Fight")
    gm.choose("Main weapon", "Axe")
    gm.key("Enter")
    gm.roll("11")
    assert "(Dirk)" in gm.prompt() and "−1 die: off-hand" in gm.prompt()
    gm.roll("444")
    gm.push("Bloodbath")
    gm.roll("333")
    assert status(gm, "Rex").out


def test_the_gm_corrects_an_injury_from_the_panel(open_app):
    gm = open_app(table(model("Ada", 5, 10), model("Rex", 12, 10), FAR_OFF))
    gm.click("Rex")
    gm.push("Down")
    gm.fill("Blessings", 2)
    assert (status(gm, "Rex").down, status(gm, "Rex").blessings) == (True, 2)
    assert gm.session.game.journal[-1].kind == "overruled"


def test_names_stay_text(open_app):
    name = "<b>A&B</b>"
    gm = open_app(table(model(name, 5, 10, gun(), side=1), model("Rex", 12, 10)))
    gm.click(name)
    assert name in bar(gm)
    gm.push("Gun")
    assert f"{name} shoots Rex" in gm.prompt()


@pytest.mark.parametrize("keywords", [(), ("BLAST 1",)])
def test_targets_are_listed_by_name_and_enter_spares_a_friend_in_melee(open_app, keywords):
    enemies = model("Rex", 10, 10), model("Sam", 20, 16), model("Tom", 20, 4)
    gm = open_app(table(model("Ada", 5, 10, gun(*keywords)), model("Bo", 11, 10), *enemies))
    gm.click("Ada")
    gm.push("Gun")
    assert "Rex: into a melee" in gm.prompt()
    gm.key("Enter")
    assert "Ada shoots Sam" in gm.prompt()
    assert gm.control("Real dice").placeholderText() == "Type 3 dice or the total"
    gm.key("Ctrl+Z")
    gm.push("Tom: 31.9%")
    assert "Ada shoots Tom" in gm.prompt()


@pytest.mark.parametrize("kit", [(), (gun("HEAVY"),)])
def test_a_charge_asks_for_no_die_that_could_change_nothing(open_app, kit):
    gm = open_app(table(model("Ada", 5, 10, *kit), model("Rex", 11, 10)))
    gm.drag("Ada", "Rex")
    assert "Ada attacks Rex" in gm.prompt() and "no D6" in gm.log()
    assert gm.figure("Ada").at == pytest.approx((10, 10), abs=0.01)


@pytest.mark.parametrize(
    ("kit", "x", "said"),
    [
        ((), 13.5, "The D6 decides how close it gets"),
        ((), 16, "at least a 3 on the D6"),
        ((gun("HEAVY"),), 16, "It needs 9″, and goes 6″"),
    ],
)
def test_a_charge_says_what_is_at_stake(open_app, kit, x, said):
    gm = open_app(table(model("Ada", 5, 10, *kit), model("Rex", x, 10)))
    gm.drag("Ada", "Rex")
    assert said in gm.prompt()


def test_a_long_target_name_does_not_widen_the_panel(open_app):
    long = model("Reverend " * 9, 12, 10)
    gm = open_app(table(model("Ada", 5, 10, gun()), long, model("Sam", 20, 14)))
    width = gm.window.workspace.side.width()
    gm.click("Ada")
    gm.push("Gun")
    assert gm.window.workspace.side.width() == width
    assert gm.control(long.name).width() < width


def test_the_banner_says_down_and_why_when_tough_saves_a_model(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun()), model("Rex", 12, 10, "TOUGH")))
    gm.click("Ada")
    gm.push("Gun")
    gm.roll("44")
    gm.roll("55")
    assert "10, Down instead of out, because it is TOUGH" in gm.notice()
    assert "Out of Action" not in gm.notice() and status(gm, "Rex").down


def test_a_fireteam_is_activated_together_from_the_bar(open_app):
    gm = open_app(table(model("Ada", 5, 10, "FIRETEAM"), model("Bo", 5, 14, "FIRETEAM"), FAR_OFF))
    gm.click("Ada")
    gm.push("With Bo")
    gm.drag("Ada", (8, 10))
    gm.drag("Bo", (8, 14))
    assert "Activation: Ada, Bo" in gm.log() and len(gm.session.state.rules.acting) == 2
    assert gm.figure("Bo").at == pytest.approx((8, 14), abs=0.1)


def test_a_second_shoot_action_can_wait_until_after_a_move(open_app):
    gm = open_app(table(model("Ada", 5, 10, gun("SHOOT TWICE")), model("Rex", 12, 10)))
    gm.click("Ada")
    gm.push("Gun")
    gm.roll("11")
    gm.push("Not now")
    gm.drag("Ada", (7, 10))
    gm.push("Gun")
    gm.roll("11")
    gm.key("Shift+F")
    assert "It has already shot." in bar(gm) and not gm.prompt()


@pytest.mark.parametrize(("setting", "verdict"), [(False, "obstructed"), (True, "blocked")])
def test_lines_of_fire_agree_with_the_referee_about_a_hidden_model(open_app, setting, verdict):
    things = model("Ada", 4, 10, gun()), model("Sam", 9, 10), model("Rex", 14, 10)
    gm = open_app(table(*things, models_block_sight=setting))
    gm.press("Ada")
    gm.move((5, 10))
    assert {line.target.name: line.verdict for line, _ in gm.lifted.lines}["Rex"] == verdict
    gm.key("Esc")
    gm.release((5, 10))
    gm.key("I")
    gm.drag("Ada", "Rex")
    assert gm.window.hint.text().startswith(verdict)


def test_targets_are_listed_together_best_first_and_a_digit_picks_one(open_app):
    enemies = model("Rex", 12.5, 4), model("Sam", 25, 10), model("Tom", 14, 14)
    low_wall = make_piece("low_wall", [(12, 2), (12, 6)])
    gm = open_app(table(model("Ada", 5, 10, gun()), low_wall, model("Una", 25, 16), *enemies))
    gm.click("Ada")
    gm.push("Gun")
    listed = ["Tom: 58.3%", "Rex: 31.9%", "Sam: 31.9%", "Una: 31.9%"]
    buttons = [gm.control(name) for name in listed]
    assert len({button.parentWidget() for button in buttons}) == 1
    assert [button.y() for button in buttons] == sorted(button.y() for button in buttons)
    assert not gm.window.workspace.side.prompt.primary.isVisible()
    gm.key("3")
    assert "Ada shoots Sam" in gm.prompt()
